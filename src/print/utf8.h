/* The characters of a text that is to be printed. */
#ifndef NONET_PRINT_UTF8_H
#define NONET_PRINT_UTF8_H

#include <stdbool.h>

#include "core/utf8.h"

/* Whether a character is for a machine rather than for a reader. Each is printed as a space. */
static inline bool is_control_character(int32_t c)
{
    return (c >= 0 && c < ' ') || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 ||
           c == 0xfffe || c == 0xffff;
}

#endif
