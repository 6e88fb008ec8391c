# A toolchain file for a command that runs on any Linux.
set(CMAKE_C_COMPILER musl-gcc)
