#include "solve/general/lanes/sweep.h"

const sweep_kernel nonet_portable_sweep = {make_table, sweep};
