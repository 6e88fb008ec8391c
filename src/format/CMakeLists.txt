target_sources(nonet_objects PRIVATE
  block.c
  cells.c
  codes.c
  cut.c
  fast_lines.c
  fold.c
  found.c
  fpuzzles_keys.c
  fpuzzles_read.c
  fpuzzles_write.c
  json.c
  json_grids.c
  json_tokens.c
  line.c
  literal.c
  lz_string.c
  names.c
  reader.c
  record.c
  row.c
  scanner.c
  sequence.c
  solo.c
  stacked.c
  table.c
  take.c
  text.c
  write.c
  xml.c)

# jsmn is one header. It is copied, so that a cross compiler sees it and no other header of the host.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${JSMN_HEADER} ${PROJECT_BINARY_DIR}/jsmn/jsmn.h COPYONLY)
target_include_directories(nonet_objects SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/jsmn)
