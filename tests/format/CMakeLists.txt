# The reader's tests need the decoder and the XML parser that come with the command.
if(NONET_CLI)
  add_library(test_transcript STATIC transcript.c)
  target_include_directories(test_transcript PUBLIC .)
  target_compile_definitions(test_transcript PUBLIC _POSIX_C_SOURCE=200809L)
  target_link_libraries(test_transcript PUBLIC nonet_documents)

  nonet_unit_test(cases test_transcript)
  nonet_unit_test(properties test_transcript)
endif()
nonet_unit_test(read)
nonet_shell_test(input)
