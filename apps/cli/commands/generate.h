/* `nonet generate` first turns its flags into a generator, and then runs that. */
#ifndef NONET_CLI_GENERATE_H
#define NONET_CLI_GENERATE_H

#include <nonet/generate.h>

#include "arguments.h"

/* In the order of their enumerations, ending with NULL. */
extern const char *const symmetry_names[];
extern const char *const method_names[];

/* Reads a level, a rating, or a range of either into the request. Exits if it is none of them. */
void parse_difficulty(const char *text, nonet_request *request);

/* `patterns_path` may be NULL. Returns NULL after reporting why the request cannot be met. */
nonet_generator *create_generator(nonet_request request, const char *patterns_path,
                                  const arguments *args);

#endif
