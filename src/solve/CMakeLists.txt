target_sources(nonet_objects PRIVATE backtrack.c dispatch.c refute.c solve.c)

include(CheckSymbolExists)

# Ask the compiler rather than the system, so that cross and 32-bit builds get it right.
check_symbol_exists(__x86_64__ "" NONET_X86_64)
check_symbol_exists(__aarch64__ "" NONET_AARCH64)

# nonet_kernel(NAME [FLAG...]): only a kernel's own file may use its instruction set.
function(nonet_kernel name)
  target_sources(nonet_objects PRIVATE kernels/${name}.c)
  set_source_files_properties(kernels/${name}.c TARGET_DIRECTORY nonet_objects
                              PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

nonet_kernel(portable)
if(NONET_X86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512vl)
  nonet_kernel(avx2 ${avx2})
  nonet_kernel(avx512 ${avx512})
  nonet_kernel(avx512_vbmi ${avx512} -mavx512vbmi)
elseif(NONET_AARCH64)
  nonet_kernel(neon)
endif()
