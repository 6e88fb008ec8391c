cmake_minimum_required(VERSION 3.21)

file(STRINGS include/nonet/base.h version_line REGEX "define NONET_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(nonet VERSION ${version} DESCRIPTION "A Sudoku engine and studio" LANGUAGES C)

option(NONET_CLI "Build the nonet command (needs jansson and expat)" ON)
option(NONET_PDF "Build the PDF helper (needs pangocairo)" ON)
option(NONET_STUDIO "Build the studio (needs clang, wasi-libc and Node)" ON)
option(NONET_TESTS "Build the tests (needs cmocka)" ON)
option(NONET_WERROR "Treat warnings as errors" OFF)
set(NONET_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(cmake/compiler.cmake)

add_subdirectory(src)

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
