/* A mask is read as a puzzle, once each x has become a digit. To the reader an x is an empty cell.
 */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "generate.h"
#include "input_text.h"

enum { MOST_BYTES = 1 << 16, SHORTEST_GRID = 16 };

/* Returns the size, or 0 after reporting why there is nothing. */
static size_t load(const char *argument, char *bytes)
{
    FILE *file = strcmp(argument, "-") == 0 ? stdin : fopen(argument, "rb");
    size_t size = strnlen(argument, MOST_BYTES);
    if (file) {
        size = fread(bytes, 1, MOST_BYTES, file);
        if (!size)
            report("--mask: %s: %s", argument, ferror(file) ? strerror(errno) : "it is empty");
        fclose(file);
    } else if (size >= SHORTEST_GRID) {
        memcpy(bytes, argument, size);
    } else {
        report("--mask: %s: %s", argument, strerror(errno));
        size = 0;
    }
    return size;
}

/* Leaves alone an x that is part of a word. */
static void turn_crosses_into_digits(char *bytes, size_t size)
{
    for (size_t start = 0, end; start < size; start = end + 1) {
        bool is_word = false;
        for (end = start; end < size && (isalpha((uint8_t)bytes[end]) || !bytes[end]); end++)
            is_word |= !strchr("xXoO", bytes[end]);
        for (size_t i = start; i < end && !is_word; i++)
            if (bytes[i] == 'x' || bytes[i] == 'X')
                bytes[i] = '1';
    }
}

static int read_first_grid(nonet_reader *reader, uint8_t *mask)
{
    for (const nonet_record *found; (found = nonet_reader_next(reader));) {
        if (found->kind == NONET_RECORD_PUZZLE) {
            nonet_puzzle_givens(found->puzzle, mask);
            return nonet_puzzle_side(found->puzzle);
        }
        if (found->kind == NONET_RECORD_XML) {
            parse_xml(reader, found);
        } else if (found->kind != NONET_RECORD_NOTICE) {
            report("--mask is neither a file with a grid in it nor a grid: %s", found->message);
            return -1;
        }
    }
    return 0;
}

int read_mask(const char *argument, uint8_t mask[NONET_MAX_CELLS])
{
    static char bytes[MOST_BYTES];
    const size_t size = load(argument, bytes);
    if (!size)
        return 0;
    turn_crosses_into_digits(bytes, size);
    nonet_reader *reader;
    decoder text;
    if (nonet_reader_create(NULL, &reader) != NONET_OK || !decoder_start(&text, NULL))
        exit_for_lack_of_memory();
    decoder_feed(&text, reader, bytes, size);
    int side = read_first_grid(reader, mask);
    if (!side) {
        decoder_feed(&text, reader, bytes, 0);
        side = read_first_grid(reader, mask);
    }
    decoder_end(&text);
    nonet_reader_free(reader);
    return side > 0 ? side : 0;
}
