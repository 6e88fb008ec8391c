/* Puzzles in the formats of other programs. The reader reads each of them back. */
#ifndef NONET_FORMAT_WRITE_H
#define NONET_FORMAT_WRITE_H

#include <nonet/grid.h>

typedef enum export_format {
    EXPORT_SDK,
    EXPORT_SDM,
    EXPORT_SS,
    EXPORT_OPENSUDOKU,
    EXPORT_LEETCODE,
    EXPORT_LINK, /* from the '#' on: the address of the studio goes before it */
} export_format;

enum { EXPORT_RECORD_SIZE = 384 };

/* Writes one record of a file, with its last newline and a NUL. `index` counts records from 0. A
 * grid of NULL gives a record that keeps the place of an invalid one. */
void nonet_export_record(export_format format, const nonet_grid *grid, uint64_t index,
                         char text[EXPORT_RECORD_SIZE]);

/* What stands before the first record and after the last; often empty. */
const char *nonet_export_header(export_format format);
const char *nonet_export_footer(export_format format);

#endif
