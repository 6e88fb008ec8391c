/* A model is a shape restated in the few forms that the solver can propagate: peers, tables for
 * pairs, clauses and propagators. Its variables are the cells, followed by any that the forms add.
 * The cells' digits always settle those, so both have the same number of solutions. */
#ifndef NONET_SOLVE_GENERAL_MODEL_H
#define NONET_SOLVE_GENERAL_MODEL_H

#include "core/shape.h"
#include "solve/general/masks.h"
#include "solve/general/solver.h"

/* Says that the variable takes one of the values. */
typedef struct literal {
    int variable;
    mask values;
} literal;

/* At least one of the literals holds. Each has a different variable. */
typedef struct fixed_clause {
    const struct fixed_clause *next;
    int size;
    literal literals[];
} fixed_clause;

/* One direction of a constraint on a pair of cells. */
typedef struct arc {
    const struct arc *next; /* from the same cell */
    int from, to;
    const mask *forward;  /* a union table: the digits of `to` that go with those of `from` */
    const mask *backward; /* and the other way round */
} arc;

typedef struct propagator propagator;

typedef enum form { FORM_HOUSE, FORM_COMBINATIONS, FORM_SUM, FORM_SANDWICH, FORM_SAME_DIGITS } form;

typedef struct propagator_kind {
    form form;

    /* Narrows domains, and returns false on a conflict. Once all of its cells are settled, it must
     * find a conflict unless the constraint holds. */
    bool (*propagate)(solver *s, const propagator *p);

    /* Says why `values` were removed from `variable`, by calling blame() for earlier removals.
     * The domains are as they were just before. Returns the values that this rules out, which may
     * be more. `detail` is the propagator's own note. */
    mask (*explain)(solver *s, const propagator *p, int variable, mask values, int detail);
} propagator_kind;

/* Each kind has a struct that starts with this one. */
struct propagator {
    const propagator_kind *kind;
    propagator *next;
    int number;
    int size;
    uint16_t *variables; /* a change to one of these wakes it */
};

enum { FULL_STAKE = 1024 };

typedef struct model {
    const shape *shape;
    int side, cell_count;
    mask all_digits;
    bool impossible; /* seen to have no solution */
    bool out_of_memory;

    int variable_count;
    mask *domains; /* by variable */
    int *stakes;   /* by variable: its shares of its constraints, which guide the first guesses */

    int words;        /* in a set of cells */
    uint64_t *peers;  /* by cell, a set */
    const arc **arcs; /* by variable, a list */
    const fixed_clause *clauses;
    propagator *newest;
    int propagator_count;

    /* Made last, from the above. */
    const propagator **propagators; /* by number */
    int wake_words;
    uint64_t *wakes;  /* by variable, a set of propagators */
    int *peer_starts; /* by cell, into the list */
    uint16_t *peer_list;

    struct equation *equations; /* the sums so far, to derive more from */
    struct memory_block *memory;
    size_t bytes;
} model;

/* Makes the model of the whole shape or, if `only` is not NULL, of that constraint alone. Returns
 * NULL if memory runs out. */
model *nonet_model_create(const shape *s, const nonet_constraint *only);
void nonet_model_free(model *m);

static inline const uint64_t *peers_of(const model *m, int cell)
{
    return m->peers + cell * m->words;
}

/* The rest builds a model. A function that runs out of memory notes that in the model, and returns
 * NULL if it returns a pointer. */

/* Zeroed memory that lasts as long as the model. */
void *nonet_model_allocate(model *m, size_t size);
const mask *nonet_model_union_table(model *m, const mask *by_value, int count);

/* Adds a variable with the values from 0 to count - 1. Each constraint may add one, and
 * MAX_DERIVED more are spare. */
int nonet_model_add_variable(model *m, int count);
enum { MAX_DERIVED = 256 };

/* Adds a propagator whose struct has `bytes` bytes. It has room for one variable more. */
void *nonet_model_add_propagator(model *m, const propagator_kind *kind, size_t bytes,
                                 const uint16_t *cells, int count);

bool nonet_model_all_differ(const model *m, const uint16_t *cells, int count);

/* The cells become peers. If there are `side` of them, they are a house. */
void nonet_model_add_group(model *m, const uint16_t *cells, int count);
void nonet_model_add_house(model *m, const uint16_t *cells);

/* partners[v] holds the values of `second` that go with the value v of `first`. */
void nonet_model_add_pair(model *m, int first, int second, const mask *partners);

enum { MAX_FIXED_CLAUSE = 4 }; /* literals */
void nonet_model_add_clause(model *m, const literal *literals, int count);

/* The cells, which are peers, hold exactly the digits of one of the combinations. */
enum { MAX_COMBINATIONS = 32 };
void nonet_model_add_combinations(model *m, const uint16_t *cells, int count, const mask *list,
                                  int combination_count);

/* Lists the sets of `size` digits from `usable` that have the sum, but no more than `room`. */
int nonet_list_combinations(mask usable, int size, int sum, mask *list, int room);

/* The digits, each times the weight of its cell, add up to the total. */
typedef struct equation {
    struct equation *next;
    int total;
    int16_t weights[MAX_VARIANT_CELLS];
} equation;

void nonet_model_add_sum(model *m, const equation *e);
void nonet_model_add_sandwich(model *m, const uint16_t *cells, int sum);

/* Two lists of `count` cells hold the same digits, repeats counted. */
void nonet_model_add_same_digits(model *m, const uint16_t *first, const uint16_t *second, int count,
                                 bool may_repeat);

/* Adds what a constraint says besides its groups. */
void nonet_model_add_constraint(model *m, const nonet_constraint *c);

/* These add what follows from several constraints together. */
void nonet_model_derive_leftovers(model *m);
void nonet_model_derive_sums(model *m);

#endif
