/* What `hint` and `explain` share: a hint in each format. */
#ifndef NONET_CLI_HINT_OUTPUT_H
#define NONET_CLI_HINT_OUTPUT_H

#include <nonet/hint.h>

#include "chunk.h"
#include "core/puzzle.h"

/* The keys of CSV, which has a row for each hint. */
extern const char *const hint_columns[];

/* The text lasts until the chunk's scratch memory is next used. */
char *hint_text(chunk *c, const nonet_hint *h, nonet_hint_part part, nonet_language language);

/* Writes a part of the hint, with `indent` before each of its lines. */
void write_hint_lines(chunk *c, const nonet_hint *h, nonet_hint_part part, nonet_language language,
                      const char *indent);

/* Writes the hint's object, with `opening` in place of its first brace. */
void write_hint_json(chunk *c, const nonet_hint *h, nonet_language language, char opening);

/* `number` counts a puzzle's hints from 1. */
void write_hint_csv(chunk *c, size_t index, int number, const nonet_hint *h,
                    nonet_language language);

/* Deals with a record for which nonet_hint_find failed, and returns whether the run goes on. In
 * the formats for people, `ending` follows the verdict. */
bool write_hintless(chunk *c, size_t index, nonet_status status, const char *ending);

/* Keeps the place of a record that could not be read. */
void write_invalid_hint(chunk *c);

#endif
