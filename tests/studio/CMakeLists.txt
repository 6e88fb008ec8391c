if(NONET_STUDIO AND NONET_CLI)
  nonet_shell_test(play)

  # The page's tests are in web/tests, beside the npm packages that they import.
  # Each run empties its output folder, so the two must not share one.
  set(playwright ${NODE_PROGRAM} node_modules/@playwright/test/cli.js test)
  add_test(NAME studio.page COMMAND ${playwright} --grep-invert @slow)
  add_test(NAME studio.sweeps
    COMMAND ${playwright} --grep @slow --output ${PROJECT_BINARY_DIR}/page-sweeps)
  set_tests_properties(studio.page studio.sweeps PROPERTIES
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web
    ENVIRONMENT NONET_BUILD=${PROJECT_BINARY_DIR}
    COST 100)
  set_tests_properties(studio.sweeps PROPERTIES LABELS slow)
endif()
