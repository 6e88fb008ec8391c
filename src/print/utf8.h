/* Reads UTF-8 one character at a time. */
#ifndef NONET_PRINT_UTF8_H
#define NONET_PRINT_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { NOT_UTF8 = -1 };

/* Returns the character at *next, which must be before `end`, and moves past it. A byte that starts
 * no valid sequence is skipped alone, as NOT_UTF8. */
int32_t nonet_utf8_next(const char **next, const char *end);

/* Whether a character is for a machine rather than for a reader. Each is printed as a space. */
static inline bool is_control_character(int32_t c)
{
    return (c >= 0 && c < ' ') || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 ||
           c == 0xfffe || c == 0xffff;
}

#endif
