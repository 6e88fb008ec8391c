/* Lines that hold no cells: comments, sections, titles and statistics. Text is folded ASCII. */
#ifndef NONET_FORMAT_PROSE_H
#define NONET_FORMAT_PROSE_H

#include "format/span.h"

bool nonet_is_comment(span text);

/* Whether a comment could instead be the code by which GNOME Sudoku shares a puzzle. */
bool nonet_is_gnome_code(span comment);

/* Whether the text opens a section of an .sdk file that looks like a grid but is not the puzzle. */
bool nonet_is_sdk_extra(span text);

/* Whether the text reads as a heading or a statistic, and so is no failed attempt at a puzzle. */
bool nonet_is_label(span text);

bool nonet_is_sentence(span text);

/* Whether the text has at least a row's worth of digits and dots, and little else. */
bool nonet_is_mostly_figures(span text);

#endif
