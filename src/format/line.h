/* The formats that hold a whole puzzle on one line. Text is folded ASCII. Each function returns
 * whether the text is of its kind, and only then gives a result. */
#ifndef NONET_FORMAT_LINE_H
#define NONET_FORMAT_LINE_H

#include "format/readings.h"

/* 81 cells, in one piece or in equal groups, among any other fields. Adds one record, or several
 * with a notice. `label` receives the text before the first grid. */
bool nonet_line_read(span text, uint64_t line, readings *out, span *label);

/* Text in which nonet_line_read found nothing, but which was meant as a puzzle. */
bool nonet_line_read_damaged(span text, uint64_t line, reading *found);

/* Reads the next code of its kind in `*rest`, and moves past it. */
typedef bool code_reader(span *rest, uint64_t line, reading *found);
code_reader nonet_link_read, nonet_solo_read, nonet_hodoku_read;

#endif
