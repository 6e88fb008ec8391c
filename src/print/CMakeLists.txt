# Page layout is for the project's own programs, so it stays out of libnonet.
add_library(nonet_print STATIC layout.c svg.c title.c)
target_link_libraries(nonet_print PUBLIC nonet_internal)
