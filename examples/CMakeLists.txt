add_executable(leetcode37 leetcode37.c)
target_link_libraries(leetcode37 PRIVATE nonet_static)
set_target_properties(leetcode37 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
