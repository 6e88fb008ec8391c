/* Splits the text of a row into its cells, however many they are. */
#ifndef NONET_FORMAT_ROW_CELLS_H
#define NONET_FORMAT_ROW_CELLS_H

#include "format/row.h"

#define DECORATION BLANKS BARS ",;&+=[](){}\"'`\\>"

enum { FEWEST_SOUND_CELLS = 7 }; /* in a row that has slips too */

/* Sets the cells, groups, width and separator, and clears all else but the line. Returns false if
 * too little of the text is cells. */
bool nonet_row_split(span text, row *r);

/* The same for a spreadsheet's row in which some cell is an error such as "#REF!", and no other. */
bool nonet_row_split_errors(span text, row *r);

#endif
