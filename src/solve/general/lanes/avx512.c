#include "solve/general/lanes/sweep.h"

const sweep_kernel nonet_avx512_sweep = {make_table, sweep};
