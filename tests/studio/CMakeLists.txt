if(NONET_STUDIO AND NONET_CLI)
  nonet_shell_test(play)

  # The page's tests are in web/tests, beside the npm packages that they import.
  add_test(NAME studio.page
    COMMAND ${NODE_PROGRAM} node_modules/@playwright/test/cli.js test
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(studio.page PROPERTIES
    ENVIRONMENT NONET_BUILD=${PROJECT_BINARY_DIR}
    COST 100)
endif()
