#include "format/prose.h"

#include "format/cells.h"

/* "#12 53..7..." numbers a puzzle. Any other puzzle after a '#' has been commented out. */
static bool is_numbered_puzzle(span text)
{
    span number = span_from(text, 1);
    span after = span_skip(number, DIGITS);
    span cells = span_skip(span_from(after, span_starts(after, ". ")), BLANKS ":,;)");
    return after.size < number.size && cells.size < after.size &&
           span_run(cells, DIGITS EMPTY_MARKS) > NONET_CELLS - 9;
}

bool nonet_is_comment(span text)
{
    text = span_skip(text, BLANKS);
    if (span_starts(text, "\"#"))
        return true; /* after a spreadsheet has quoted it */
    if (span_starts(text, "#"))
        return !is_numbered_puzzle(text) && !span_starts(text, "#p=") &&
               !span_starts(text, "#/?") && !span_starts(text, "#seed=");
    return span_any(text, span_starts, WORDS("//", "%", "/*")) ||
           (span_starts(text, "; ") && is_letter(span_char(text, 2)));
}

bool nonet_is_gnome_code(span comment)
{
    span code = span_trim(comment, BLANKS);
    return span_starts(code, "#") && code.size >= 20 && code.size <= NONET_CELLS &&
           !span_holds(code, BLANKS) && !span_has(code, "://") &&
           span_count(code, DIGITS ".#-=") < code.size / 2;
}

bool nonet_is_sdk_extra(span text)
{
    return span_any(span_trim(text, BLANKS), span_is,
                    WORDS("[state]", "[pencilmarks]", "[colours]", "[colors]", "[solution]"));
}

bool nonet_is_label(span text)
{
    text = span_trim(text, BLANKS ",;\"");
    if (span_has(text, "..") && span_count(text, DIGITS) >= 4)
        return false; /* a labelled puzzle, cut short */
    size_t number = span_run(text, DIGITS);
    bool counted =
        number > 0 && is_one_of(span_char(text, number), " .)") &&
        is_letter(span_char(span_from(text, number + 1), span_char(text, number) != ' '));
    bool marked_up = is_one_of(span_char(text, 0), "[<`=*~(") || span_starts(text, "--");
    return counted || marked_up || span_last(text) == ':' || span_has(text, ": ") ||
           span_has(text, "://") ||
           span_any(text, span_starts,
                    WORDS("puzzle", "sudoku", "grid", "board", "game", "level", "problem", "no.",
                          "solution", "solved", "answer", "the solution", "there are", "there is",
                          "easy", "medium", "hard", "expert", "very ", "beginner", "extreme",
                          "total", "end", "page", "source", "copyright", "generated", "exported"));
}

bool nonet_is_sentence(span text)
{
    return span_count(text, " ") >= 3 ||
           (is_letter(text.at[0]) && is_one_of(span_last(text), ".!?,"));
}

bool nonet_is_mostly_figures(span text)
{
    size_t letters = 0;
    for (size_t i = 0; i < text.size; i++)
        letters += is_letter(text.at[i]);
    size_t figures = span_count(text, DIGITS ".");
    return figures + span_count(text, "#_") >= 9 && figures > letters;
}
