/* Writes puzzles in the formats of other programs. <nonet/read.h> reads each of them back. A file
 * is the format's header, its records, and its footer. */
#ifndef NONET_WRITE_H
#define NONET_WRITE_H

#include <nonet/read.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes record `index` of a file, counted from 0, with its last newline. A `puzzle` of NULL gives
 * a record that keeps the place of an invalid one. A link starts at its '#', and the address of the
 * studio goes before it.
 *
 * Like snprintf, stores what fits in `size` bytes, with a NUL, and gives the whole `*length`.
 *
 * Returns NONET_UNSUPPORTED if the format cannot say the puzzle, and then `error`, which may be
 * NULL, names the rule or the size. Returns NONET_BAD_ARGUMENT for the formats that are only read:
 * AUTO, SDX, HODOKU and SOLO. May return NONET_OUT_OF_MEMORY. */
NONET_API nonet_status nonet_puzzle_write(const nonet_puzzle *puzzle, nonet_format format,
                                          uint64_t index, char *text, size_t size, size_t *length,
                                          nonet_error *error);

/* Static strings, which are often empty. */
NONET_API const char *nonet_format_header(nonet_format format);
NONET_API const char *nonet_format_footer(nonet_format format);

#ifdef __cplusplus
}
#endif

#endif
