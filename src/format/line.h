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

#endif
