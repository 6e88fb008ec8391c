#include "format/table.h"

#include "format/names.h"

/* More words than these in a heading make the line a sentence. */
enum { MOST_WORDS = 5, MOST_WORDS_FOR_PUZZLE = 2 };

static span next_column(span *rest, char separator)
{
    bool quoted = false;
    size_t size = 0;
    for (; size < rest->size && (quoted || rest->at[size] != separator); size++)
        quoted ^= rest->at[size] == '"';
    span field = span_head(*rest, size);
    *rest = span_from(*rest, size + 1);
    return field;
}

/* Headings such as "puzzle_id" and "clues" mention the puzzle, but stand over numbers. */
static name_role role_of_heading(span heading)
{
    name_role role = nonet_name_role(heading);
    bool numeric = span_is(span_from(heading, heading.size - 3), "_id") ||
                   span_any(heading, span_has,
                            WORDS(" id", "leid", "#", "num", "count", "name", "index", "rating",
                                  "givens", "clues"));
    return role > ROLE_NONE && numeric ? ROLE_NONE : role;
}

bool nonet_table_read_header(table *t, span text)
{
    table found = {.separator = span_char(text, span_until(text, ",;\t|"))};
    name_role best = ROLE_NONE;
    size_t named = 0;
    bool shared = false;
    for (; found.separator && text.size; found.columns++) {
        span heading = span_trim(next_column(&text, found.separator), BLANKS "\"'");
        name_role role = role_of_heading(heading);
        if (is_digit(span_char(heading, 0)) ||
            span_count(heading, " ") >= (role > ROLE_NONE ? MOST_WORDS_FOR_PUZZLE : MOST_WORDS))
            return false;
        shared = role == best ? true : role > best ? false : shared;
        if (role > best) {
            best = role;
            found.column = found.columns;
        }
        if (!found.variant)
            found.variant = nonet_variant_of_field(heading);
        named += heading.size > 0;
    }
    if (best == ROLE_NONE || shared || named < 2)
        return false;
    *t = found;
    return true;
}

bool nonet_table_field(const table *t, span text, span *field)
{
    if (!t->separator || !memchr(text.at, t->separator, text.size))
        return false;
    for (size_t column = 0; column <= t->column; column++)
        *field = next_column(&text, t->separator);
    if (field->size >= 2 && field->at[0] == '"' && span_last(*field) == '"')
        *field = (span){field->at + 1, field->size - 2};
    return true;
}
