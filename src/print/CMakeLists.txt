target_sources(nonet_objects PRIVATE
  describe.c
  figure.c
  figure/areas.c
  figure/clues.c
  figure/lines.c
  figure/pen.c
  legend.c
  mark.c
  phrases.c)

add_library(nonet_print STATIC layout.c svg.c title.c)
target_link_libraries(nonet_print PUBLIC nonet_internal)
