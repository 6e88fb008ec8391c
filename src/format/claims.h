/* The records of a document, and which of an object's members holds its puzzle. */
#ifndef NONET_FORMAT_CLAIMS_H
#define NONET_FORMAT_CLAIMS_H

#include "format/names.h"
#include "format/readings.h"

enum { MOST_CLAIMS = 1000000 };

/* Records, each with the role of the key that it stands under. */
typedef struct claims {
    readings list;
    uint8_t *roles;
    size_t role_capacity;
    bool too_many;
} claims;

void nonet_claims_add(claims *c, reading found);

/* Stands for a key such as "puzzle" with no grid under it. Since that may hold a title or a number,
 * the record gives way to any other but a solution, until it is confirmed as one of a list. */
void nonet_claims_add_vacancy(claims *c, uint64_t line);

/* Stands for a scalar after a record in an array. It is a record too if that is a list of puzzles,
 * and not a tuple such as [puzzle, solution, level]. */
void nonet_claims_add_gap(claims *c, uint64_t line);

/* The records from `first` on are those of one array. Settles its vacancies and gaps. */
void nonet_claims_confirm(claims *c, size_t first);

/* Gives the records from `first` on the role of their key. */
void nonet_claims_name(claims *c, size_t first, name_role role);

/* The records from `first` on are those of one object. Drops its solutions, states and other grids
 * that only accompany its puzzle. */
void nonet_claims_choose(claims *c, size_t first);

void nonet_claims_free(claims *c);

#endif
