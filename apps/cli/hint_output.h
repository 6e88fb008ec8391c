/* What `hint` and `explain` share: a hint in each format. */
#ifndef NONET_CLI_HINT_OUTPUT_H
#define NONET_CLI_HINT_OUTPUT_H

#include "chunk.h"
#include "hint/wording.h"

/* The keys of CSV, which has a row for each hint. */
extern const char *const hint_columns[];

/* The text lasts until the chunk's scratch memory is next used. */
char *hint_text(chunk *c, const hint *h, hint_part part, language tongue);

/* Writes a part of the hint, with `indent` before each of its lines. */
void write_hint_lines(chunk *c, const hint *h, hint_part part, language tongue, const char *indent);

/* Writes the hint's keys and values, without the braces around them. */
void write_hint_json(chunk *c, const hint *h, language tongue);

/* `number` counts a puzzle's hints from 1. */
void write_hint_csv(chunk *c, size_t index, int number, const hint *h, language tongue);

/* Deals with a record for which nonet_hint_find failed, and returns whether the run goes on. */
bool write_hintless(chunk *c, size_t index, nonet_status status);

/* Keeps the place of a record that could not be read. */
void write_invalid_hint(chunk *c);

#endif
