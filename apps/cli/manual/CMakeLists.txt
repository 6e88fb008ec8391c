# The man page and the completions are made by asking the program, so it must be able to run here.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(made "")
foreach(name nonet.1 nonet.bash nonet.zsh)
  add_custom_command(OUTPUT ${name}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/generate.sh $<TARGET_FILE:nonet>
            ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in ${name}
    DEPENDS nonet generate.sh ${name}.in
    VERBATIM)
  list(APPEND made ${name})
endforeach()
add_custom_target(manual ALL DEPENDS ${made})

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nonet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nonet.bash RENAME nonet
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nonet.zsh RENAME _nonet
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
