/* Data sets in CSV and its kin, whose header says which column holds the puzzle. */
#ifndef NONET_FORMAT_TABLE_H
#define NONET_FORMAT_TABLE_H

#include "format/readings.h"

typedef struct table {
    char separator; /* 0 while there is no header */
    size_t column;
    size_t columns;
    const char *variant; /* if a column such as "cages" gives one away */
} table;

/* Returns whether the text is a header, and only then changes `t`. */
bool nonet_table_read_header(table *t, span text);

/* Returns whether the text has the fields of a row. If so, gives the puzzle's, without quotes. */
bool nonet_table_field(const table *t, span text, span *field);

#endif
