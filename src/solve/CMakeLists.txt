target_sources(nonet_objects PRIVATE backtrack.c dispatch.c refute.c solve.c)

include(CheckSymbolExists)

# Ask the compiler rather than the system, so that cross and 32-bit builds get it right.
check_symbol_exists(__x86_64__ "" NONET_X86_64)
check_symbol_exists(__aarch64__ "" NONET_AARCH64)

# nonet_kernel(FILE [FLAG...]): only a kernel's own file may use its instruction set.
function(nonet_kernel file)
  # These checks take most of the time to compile unrolled code, and a bad pointer still fails under ASan.
  if(NONET_SANITIZE MATCHES address)
    list(APPEND ARGN -fno-sanitize=null,alignment,pointer-overflow,object-size)
  endif()
  target_sources(nonet_objects PRIVATE ${file})
  set_source_files_properties(${file} TARGET_DIRECTORY nonet_objects
                              PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

nonet_kernel(kernels/portable.c)
if(NONET_X86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512vl)
  nonet_kernel(kernels/avx2.c ${avx2})
  nonet_kernel(kernels/avx512.c ${avx512})
  nonet_kernel(kernels/avx512_vbmi.c ${avx512} -mavx512vbmi)
elseif(NONET_AARCH64)
  nonet_kernel(kernels/neon.c)
endif()
