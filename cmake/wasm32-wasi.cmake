# A toolchain file for WebAssembly with SIMD, from clang and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang CACHE STRING "A clang that can target wasm32-wasi")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Cache entries, so that CFLAGS and LDFLAGS meant for the host stay out.
set(CMAKE_C_FLAGS "-msimd128 -mbulk-memory" CACHE STRING "Flags for the WebAssembly compiler")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "Flags for the WebAssembly linker")
