/* What a JSON key, a column's heading or a title says about the grid that it names. */
#ifndef NONET_FORMAT_NAMES_H
#define NONET_FORMAT_NAMES_H

#include "format/span.h"

/* In rising order of their claim to name the puzzle. */
typedef enum name_role {
    ROLE_DERIVED, /* a solution, or a player's progress */
    ROLE_NONE,
    ROLE_BOARD,
    ROLE_ORIGINAL, /* the puzzle beside a board, but beside a puzzle only its source */
    ROLE_PUZZLE,
} name_role;

name_role nonet_name_role(span name);

/* Each returns the name of a variant of Sudoku, or NULL. A field such as "cages" belongs to one
 * variant; prose must say more, since "killer" is also a level and "diagonal" a symmetry. */
const char *nonet_variant_of_field(span name);
const char *nonet_variant_in_prose(span text);

#endif
