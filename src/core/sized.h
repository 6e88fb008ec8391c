/* Public structs that start with their own size, so that they can gain fields. These two functions
 * let a program and a library of different versions exchange them. */
#ifndef NONET_CORE_SIZED_H
#define NONET_CORE_SIZED_H

#include <nonet/base.h>

/* Copies the caller's struct into `ours`, with zero for the fields that the caller lacks, or for
 * all of them if `theirs` is NULL. Fails if its size was never set, or if it sets a field that
 * this version does not know. */
nonet_status nonet_sized_import(void *ours, size_t our_size, const void *theirs);

/* Copies the fields that both sides have into the caller's struct, and keeps its size. */
nonet_status nonet_sized_export(void *theirs, const void *ours, size_t our_size);

#endif
