if(TARGET python_package)
  nonet_python_test(python)
  nonet_python_test(recipe)
endif()
