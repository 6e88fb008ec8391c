target_sources(nonet_objects PRIVATE
  block.c
  cells.c
  claims.c
  codes.c
  cutting.c
  document.c
  edges.c
  encoding.c
  extent.c
  fast_lines.c
  findings.c
  fold.c
  fpuzzles_read.c
  fpuzzles_write.c
  hodoku.c
  json.c
  json_tokens.c
  line.c
  link.c
  literal.c
  lz_string.c
  names.c
  opensudoku.c
  pencil.c
  prose.c
  reader.c
  reading.c
  readings.c
  row.c
  row_cells.c
  segment.c
  solo.c
  source.c
  spaced.c
  stack.c
  table.c
  text.c
  tokens.c
  write.c)

# jsmn is one header. It is copied, so that a cross compiler sees it and no other header of the host.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${JSMN_HEADER} ${PROJECT_BINARY_DIR}/jsmn/jsmn.h COPYONLY)
target_include_directories(nonet_objects SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/jsmn)
