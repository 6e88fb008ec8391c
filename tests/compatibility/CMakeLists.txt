# A program that sees only the headers of a release, and runs on today's shared library.
if(TARGET nonet_shared)
  add_executable(compatibility_release_1_test release_1_test.c)
  target_include_directories(compatibility_release_1_test PRIVATE release-1 ..)
  target_link_libraries(compatibility_release_1_test PRIVATE
    $<TARGET_SONAME_FILE:nonet_shared> ${CMOCKA_LIBRARY})
  set_target_properties(compatibility_release_1_test PROPERTIES BUILD_RPATH ${PROJECT_BINARY_DIR})
  add_dependencies(compatibility_release_1_test nonet_shared)
  add_test(NAME compatibility.release_1 COMMAND compatibility_release_1_test)
endif()
