/* The kernel for AVX-512 with byte permutations, which rotate a plane faster: Ice Lake, Zen 4 and
 * later. */
#include "solve/kernels/wide.h"

#include "solve/kernels/schedule.h"

const solve_kernel nonet_avx512_vbmi_kernel = {search_puzzle, search_batch};
