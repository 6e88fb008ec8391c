/* What came with a puzzle in the input, copied out of the reader so that it can travel in a chunk.
 */
#ifndef NONET_CLI_EXTRAS_H
#define NONET_CLI_EXTRAS_H

#include <nonet/read.h>

typedef struct extras {
    const nonet_candidates *candidates; /* those of a pencil-mark grid, or NULL */
    const char *line;                   /* the record's own, or NULL */
    size_t field_count;
    nonet_field fields[];
} extras;

/* Returns one block for the caller to free, or NULL if the record has nothing of the kind. */
extras *extras_copy(const nonet_record *found);

/* The field of that name which is the `occurrence`th with it, from 0; or NULL. */
const nonet_field *extras_find(const extras *e, const char *name, int occurrence);

#endif
