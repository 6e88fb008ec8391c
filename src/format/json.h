/* Finds the puzzles in a tree of arrays and objects, from its events. */
#ifndef NONET_FORMAT_JSON_H
#define NONET_FORMAT_JSON_H

#include "format/claims.h"
#include "format/reader.h"
#include "format/row.h"

/* An array or object that is still open. */
typedef struct json_level {
    bool is_object;
    uint64_t line;
    size_t first; /* where its records start among the claims */

    /* Of an object, and of the member that is being read. */
    const char *variant;
    size_t member_first;
    name_role role;
    const char *key_variant; /* the variant that has such a key, or NULL */
    bool names_kind;         /* whether the key is such as "type" */
    bool expects_grid;       /* whether it is such as "puzzle" */
    bool had_content;        /* whether the value was true, or not empty */

    /* Of an array. */
    size_t scalars, rows, others; /* its children, by what they turned out to be */
    size_t sound_cells;
    size_t wide_rows; /* of about nine cells */
    size_t first_width, same_width;
    size_t odd_row, odd_width; /* the first row that is not nine wide, counted from 1 */
    bool has_objects;          /* with puzzles in them */
    char cells[NONET_CELLS];
    uint64_t lines[9]; /* of each row of those */

    /* Of scalars that are laid out in lines. */
    uint64_t last_line;
    size_t line_count;
    bool ragged; /* whether a line ends within a row */
} json_level;

typedef struct json_reader {
    json_level levels[READER_MAX_DEPTH + 1]; /* the first stands for the document */
    int depth;
    claims found;
    readings scratch;
} json_reader;

void nonet_json_start(json_reader *j);
void nonet_json_event(json_reader *j, json_event event, span text, uint64_t line);

/* Sends the events of an array or dictionary in the style of Python, JavaScript, C or the like,
 * whose brackets are balanced. */
void nonet_literal_read(json_reader *j, span text, uint64_t line);

#endif
