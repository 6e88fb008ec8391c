/* Text written into a caller's buffer as snprintf does it: what does not fit is only counted. */
#ifndef NONET_CORE_BUFFER_H
#define NONET_CORE_BUFFER_H

#include <stddef.h>

#define NONET_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct text_buffer {
    char *text; /* always ends with a NUL, unless `size` is 0 */
    size_t size;
    size_t length; /* of all that was written, whether it fitted or not */
} text_buffer;

text_buffer nonet_buffer_start(char *text, size_t size);
void nonet_buffer_append(text_buffer *out, const char *text, size_t length);
void nonet_buffer_printf(text_buffer *out, const char *format, ...) NONET_PRINTF(2);

#endif
