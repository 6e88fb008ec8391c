/* A stretch of text that someone else owns. Letters and case are ASCII's, whatever the locale. */
#ifndef NONET_FORMAT_SPAN_H
#define NONET_FORMAT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct span {
    const char *at;
    size_t size;
} span;

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

static inline bool is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

static inline span span_of(const char *text)
{
    return (span){text, strlen(text)};
}

/* The first `size` bytes, and what follows them. A size past the end stands for the end. */
static inline span span_head(span s, size_t size)
{
    return (span){s.at, size < s.size ? size : s.size};
}

static inline span span_from(span s, size_t size)
{
    size = span_head(s, size).size;
    return (span){s.at + size, s.size - size};
}

/* NUL outside the span. */
static inline char span_char(span s, size_t index)
{
    return (char)(index < s.size ? s.at[index] : '\0');
}

static inline char span_last(span s)
{
    return span_char(s, s.size - 1);
}

/* The length of the opening run of characters that are in `set`, or that are not. */
static inline size_t span_run(span s, const char *set)
{
    size_t length = 0;
    while (length < s.size && is_one_of(s.at[length], set))
        length++;
    return length;
}

static inline size_t span_until(span s, const char *set)
{
    size_t length = 0;
    while (length < s.size && !is_one_of(s.at[length], set))
        length++;
    return length;
}

/* Whether any character of `set` occurs. */
static inline bool span_holds(span s, const char *set)
{
    while (*set && !memchr(s.at, *set, s.size))
        set++;
    return *set != '\0';
}

static inline size_t span_count(span s, const char *set)
{
    size_t count = 0;
    for (size_t i = 0; i < s.size; i++)
        count += is_one_of(s.at[i], set);
    return count;
}

static inline span span_skip(span s, const char *set)
{
    return span_from(s, span_run(s, set));
}

static inline span span_trim(span s, const char *set)
{
    s = span_skip(s, set);
    while (is_one_of(span_last(s), set))
        s.size--;
    return s;
}

/* Takes the text before the next of `separators` from `*rest`, and drops that separator. */
static inline span span_split(span *rest, const char *separators)
{
    span part = span_head(*rest, span_until(*rest, separators));
    *rest = span_from(*rest, part.size + 1);
    return part;
}

/* These ignore the case of `s`; the word to match is in lower case. */
static inline bool span_starts(span s, const char *word)
{
    size_t i = 0;
    while (word[i] && lower_case(span_char(s, i)) == word[i])
        i++;
    return !word[i];
}

static inline bool span_is(span s, const char *word)
{
    return span_starts(s, word) && s.size == strlen(word);
}

/* The offset of the word, or the size of the span. */
static inline size_t span_find(span s, const char *word)
{
    size_t offset = 0;
    while (offset < s.size &&
           (lower_case(s.at[offset]) != *word || !span_starts(span_from(s, offset), word)))
        offset++;
    return offset;
}

static inline bool span_has(span s, const char *word)
{
    return span_find(s, word) < s.size;
}

/* Whether `test` holds for any of `words`, which ends with NULL. */
static inline bool span_any(span s, bool (*test)(span, const char *), const char *const *words)
{
    while (*words && !test(s, *words))
        words++;
    return *words != NULL;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define BLANKS " \t"
#define WHITE_SPACE " \t\r\n"
#define DIGITS "0123456789"

#endif
