/* What every stage of the reader yields, the memory behind it, and the ways to make one. */
#ifndef NONET_FORMAT_RECORD_H
#define NONET_FORMAT_RECORD_H

#include <nonet/read.h>

#include "core/puzzle.h"
#include "format/slice.h"

enum { MAX_LINE = 1 << 20, MAX_DOCUMENT = 64 << 20, MAX_DEPTH = 64, MAX_RECORDS = 1000000 };

enum { FEWEST_GIVENS = 17 }; /* of any proper classic puzzle */

typedef enum message_id {
    MESSAGE_NONE,
#define MESSAGE(id, english) MESSAGE_##id,
#include "format/messages.def"
#undef MESSAGE
} message_id;

/* What a key, a heading or a title calls a grid. A later one has the better claim to the puzzle. */
typedef enum grid_name {
    NAMED_SOLUTION,
    NAMED_PROGRESS,
    NAMED_NOTHING,
    NAMED_BOARD,
    NAMED_ORIGINAL,
    NAMED_PUZZLE,
} grid_name;

/* Records are values that nobody frees. What they point to is in the pool, which frees it once the
 * reader has delivered all records up to the line on which it was made. */
typedef struct pool {
    struct pool_block *oldest, *newest;
    uint64_t line;
    bool out_of_memory;
} pool;

typedef struct origin {
    pool *pool;
    uint64_t line;
} origin;

typedef struct record {
    nonet_record_kind kind;
    uint64_t line;
    uint8_t side;
    uint8_t name; /* a grid_name */
    bool marks_are_candidates;
    bool is_called_classic; /* so what the rest of a document says of rules is about others */
    bool is_stand_in;       /* invalid only if the members or items beside it hold no better */

    const uint8_t *givens;
    const nonet_puzzle *puzzle; /* NULL if the givens say all */
    const uint8_t *entries;
    const nonet_candidates *marks;

    message_id message; /* on a puzzle, a notice that follows it */
    uint32_t row, count;
    int line_offset;  /* of that notice */
    const char *text; /* for a flaw, its English follows the NUL */

    const char *input;
    const nonet_field *fields;
    size_t field_count;
} record;

typedef struct record_list {
    record *items;
    size_t count, capacity;
} record_list;

/* Growing text, with a NUL after it once anything has been added. */
typedef struct text_store {
    char *bytes;
    size_t size, capacity;
} text_store;

static inline slice stored(const text_store *store)
{
    return store->size ? (slice){store->bytes, store->size} : EMPTY_SLICE;
}

/* record.c. If memory runs out, these say so in the pool, and return NULL or false or do nothing.
 */
void *nonet_pool_copy(pool *p, const void *data, size_t size); /* zeros for NULL; adds a NUL */
void nonet_pool_free_before(pool *p, uint64_t line);
bool nonet_store_reserve(pool *p, text_store *store, size_t more);
void nonet_store_add(pool *p, text_store *store, slice text);
void nonet_records_add(pool *p, record_list *list, record found);

record nonet_record_quote(pool *p, record found, slice text);
record nonet_record_of_givens(origin at, const uint8_t *givens, int side);

/* Takes over the result of a call that makes a puzzle or else fills in `error`. */
record nonet_record_of_puzzle(origin at, nonet_status status, nonet_puzzle *puzzle,
                              const nonet_error *error);

/* Each may be NULL. A given's entry and marks are dropped, and so are arrays of zeros. */
void nonet_record_set_progress(pool *p, record *found, const uint8_t *entries,
                               const nonet_candidates *marks);

/* Fills in the message's members of `out`, with `english` as room for its text. */
void nonet_record_describe(const record *found, nonet_record *out,
                           char english[NONET_MESSAGE_SIZE]);

static inline record invalid(origin at, message_id message, size_t count)
{
    return (record){NONET_RECORD_INVALID,    at.line, 9, NAMED_NOTHING, .message = message,
                    .count = (uint32_t)count};
}

static inline record refusal(origin at, message_id message, slice text)
{
    return nonet_record_quote(at.pool, invalid(at, message, 0), text);
}

static inline record as_notice(record found)
{
    found.kind = NONET_RECORD_NOTICE;
    return found;
}

static inline bool is_puzzle(const record *found)
{
    return found->kind == NONET_RECORD_PUZZLE;
}

static inline bool takes_place(const record *found)
{
    return is_puzzle(found) || found->kind == NONET_RECORD_INVALID;
}

static inline bool is_full_grid(const record *found)
{
    return is_puzzle(found) && !memchr(found->givens, 0, (size_t)found->side * found->side);
}

/* cells.c. Every format is brought to one symbol a cell: a character of the text, the byte 10 to 25
 * for that number, or one of these two. */
#define BLANK_CELL "\1" /* an empty field, or a word such as "null" */
#define OTHER_CELL "\2" /* any other word or number */
#define EMPTY_MARKS ".0_-*?xXoO"

static inline bool is_given(char c)
{
    return c >= '1' && c <= '9';
}

static inline bool is_cell(char c)
{
    return is_digit(c) || is_one_of(c, EMPTY_MARKS);
}

static inline bool is_large_number(char symbol)
{
    return symbol >= 10 && symbol <= NONET_MAX_SIDE;
}

/* The symbol for a whole field, such as "5", "5.0", "12", "" or "None". */
char nonet_cell_of_word(slice word);

/* The side of a grid that has so many cells, or 0. */
int nonet_side_of(size_t cell_count);

/* The puzzle of any size, or the Sukaku; or an invalid record that says what is wrong. */
record nonet_cells_read(origin at, slice cells);
record nonet_cells_read_among(origin at, slice text, const char *separators);

/* A cell that is named by its place, with rows and columns counted from 0 or from 1. */
typedef struct placed_cell {
    int row, column, digit;
    bool is_entry;
    nonet_candidates marks;
} placed_cell;

record nonet_cells_place(origin at, const placed_cell *cells, size_t count);
record nonet_triples_read(origin at, slice digits, bool columns_first); /* of up to 81 cells */

/* Tells a grid in groups of three digits from 27 such cells, by how little it clashes. */
bool nonet_is_full_grid(origin at, const char digits[NONET_CELLS]);

/* Whether both are puzzles, and `later` has all the givens of `puzzle` and no rules of its own. */
bool nonet_record_extends(const record *later, const record *puzzle);

/* The number of givens that repeat an earlier one in their row, column or box. */
int nonet_count_repeats(const uint8_t *givens, int side);
int nonet_count_givens(const record *found);

static inline bool is_clean(record found)
{
    return is_puzzle(&found) && nonet_count_repeats(found.givens, found.side) == 0;
}

/* Whether 81 digits could be a ninth of a Sukaku: each is in the column of its own number. */
bool nonet_lists_candidates(const uint8_t *givens);

/* names.c */
enum { NAME_SIZE = 32 };

/* Leaves `kept` alone if there is no name. */
static inline void keep_name(char kept[NAME_SIZE], slice name)
{
    name = slice_head(name, NAME_SIZE - 1);
    if (name.size)
        ((char *)memcpy(kept, name.at, name.size))[name.size] = '\0';
}

grid_name nonet_name_of(slice text);

/* The first word that names a rule beyond the classic ones, or else an empty slice. */
slice nonet_rule_in(slice text);

/* The same for a column or a member: its name if that is a rule, or what it says of the rules. */
slice nonet_rule_in_field(slice name, slice value);

bool nonet_means_classic(slice kind);

/* Of the records from `first` on, which are the fields of one row or object, keeps the puzzles. */
void nonet_records_choose(pool *p, record_list *list, size_t first);

/* Make a record, or those from `first` on, invalid for a rule that cannot be read, if there is one.
 */
record nonet_record_refuse(pool *p, record found, slice rule);
void nonet_records_refuse(pool *p, record_list *list, size_t first, slice rule);

#endif
