/* Hints, techniques and levels in words. All text is UTF-8. */
#ifndef NONET_HINT_WORDING_H
#define NONET_HINT_WORDING_H

#include "hint/hint.h"

typedef enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_CROATIAN,
    LANGUAGE_CHINESE, /* Simplified */
    LANGUAGE_COUNT,
} language;

/* Each language's ISO 639-1 code, and then NULL. */
extern const char *const nonet_language_codes[LANGUAGE_COUNT + 1];

/* Each of the three stages gives away more than the one before. */
typedef enum hint_part {
    HINT_WHERE,     /* one line: where to look */
    HINT_TECHNIQUE, /* one line: the technique's name and its idea */
    HINT_REASONING, /* lines parted by '\n', of which the last is the conclusion */
    HINT_TITLE,     /* not a stage, but a heading such as "Hidden single" or "Mistake" */
} hint_part;

/* Works like snprintf: returns the length of the whole text, and stores what fits, with a NUL, if
 * `size` is not 0. Most texts are under 1 kB, but a chain can take tens of kB. */
size_t nonet_hint_write(const hint *h, hint_part part, language tongue, char *text, size_t size);

/* Static strings, as they are written within a sentence. Levels count from 0 for beginner. */
const char *nonet_technique_name_in(language tongue, technique t);
const char *nonet_level_name_in(language tongue, int level);

#endif
