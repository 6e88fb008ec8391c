# A program of its own, because loading the decoders would slow the start of every other command.
find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)

add_executable(nonet-picture decode.c main.c)
target_link_libraries(nonet-picture PRIVATE nonet_static JPEG::JPEG PNG::PNG)
set_target_properties(nonet-picture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS nonet-picture DESTINATION ${NONET_HELPER_DIR})
