/* The kernel for the first AVX-512 CPUs, which cannot permute bytes. */
#include "solve/kernels/wide.h"

#include "solve/kernels/schedule.h"

const solve_kernel nonet_avx512_kernel = {search_puzzle, search_batch};
