/* `nonet generate` first turns its flags into a generator, and then runs that. */
#ifndef NONET_CLI_GENERATE_H
#define NONET_CLI_GENERATE_H

#include <nonet/generate.h>

#include "arguments.h"
#include "seed.h"

/* In the order of their enumerations, ending with NULL. */
extern const char *const symmetry_names[];
extern const char *const method_names[];
const char *const *variant_names(void);

static inline bool is_classic(const nonet_request *request)
{
    return request->side == 9 && !request->variants;
}

/* Reads names with commas between them into the request. Exits if one is unknown. */
void parse_rules(const char *text, nonet_request *request);

/* Reads a level, a rating, or a range of either into the request. Exits if it is none of them. */
void parse_difficulty(const char *text, nonet_request *request);

/* `patterns_path` may be NULL. Returns NULL after reporting why the request cannot be met. */
nonet_generator *create_generator(nonet_request request, const char *patterns_path,
                                  const arguments *args);

/* Reads a file or a grid's text, and returns the side; or 0 after reporting a fault. */
int read_mask(const char *argument, uint8_t mask[NONET_MAX_CELLS]);

typedef struct order {
    const nonet_generator *generator;
    seed seed;
    uint64_t start;
    uint64_t count;
    double timeout;
    bool with_ratings;
} order;

/* Makes the puzzles and writes them. */
exit_status produce(const order *wanted, const nonet_request *request, const arguments *args);

#endif
