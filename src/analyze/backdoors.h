#ifndef NONET_ANALYZE_BACKDOORS_H
#define NONET_ANALYZE_BACKDOORS_H

#include <nonet/analyze.h>

/* Adds NONET_BACKDOOR to the `findings` of a puzzle with that one solution. */
nonet_status nonet_find_backdoors(const nonet_puzzle *puzzle, const uint8_t *solution,
                                  uint8_t *findings, const nonet_options *options);

#endif
