target_sources(nonet_objects PRIVATE
  calls.c
  clauses.c
  combinations.c
  derive.c
  houses.c
  learn.c
  model.c
  prune.c
  rules.c
  run.c
  same_digits.c
  sandwich.c
  search.c
  state.c
  sums.c)
