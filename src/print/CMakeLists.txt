# Page layout is for the project's own programs, so it stays out of libnonet.
add_library(nonet_print STATIC layout.c svg.c title.c utf8.c)
target_include_directories(nonet_print PUBLIC ${PROJECT_SOURCE_DIR}/include ..)
