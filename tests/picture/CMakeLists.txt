if(NONET_PICTURES AND NONET_PDF)
  nonet_shell_test(pages)
  nonet_shell_test(photos)
endif()
