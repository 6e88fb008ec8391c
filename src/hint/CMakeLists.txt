target_sources(nonet_objects PRIVATE
  arrows.c
  catalogue.c
  drawing.c
  evidence.c
  hint.c
  languages/chinese.c
  languages/croatian.c
  languages/english.c
  reasons/chains.c
  reasons/premises.c
  reasons/single_digit.c
  reasons/singles.c
  reasons/subsets.c
  reasons/uniqueness.c
  reasons/wings.c
  wording.c
  writer.c)
