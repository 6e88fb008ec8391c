if(NOT TARGET manual)
  return()
endif()

nonet_shell_test(manual)

# This builds the project afresh, whatever the options of this build are.
nonet_shell_test(clone)
set_tests_properties(install.clone PROPERTIES LABELS slow COST 100)
