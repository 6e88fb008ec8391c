/* Game ids of Solo, from Simon Tatham's puzzle collection: parameters such as "3x3", then ':' and
 * the grid, or '#' and a seed. */
#include "format/cells.h"
#include "format/codes.h"

static size_t take_number(span *text)
{
    size_t number = 0;
    for (int digits = 0; digits < 2 && is_digit(span_char(*text, 0)); digits++) {
        number = 10 * number + (size_t)(text->at[0] - '0');
        *text = span_from(*text, 1);
    }
    return number;
}

/* A letter is a run of 1 to 26 empty cells, and '_' stands between givens. */
static reading read_description(span text, uint64_t line)
{
    char cells[NONET_CELLS];
    size_t count = 0;
    memset(cells, '.', sizeof cells);
    for (size_t length; text.size; text = span_from(text, length)) {
        length = is_digit(text.at[0]) ? span_run(text, DIGITS) : 1;
        if (is_letter(text.at[0]))
            count += (size_t)(lower_case(text.at[0]) - 'a') + 1;
        else if (text.at[0] != '_' && count++ < NONET_CELLS)
            cells[count - 1] = (char)(length == 1 && text.at[0] != '0' ? text.at[0] : CELL_OTHER);
    }
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : invalid_record(line, CAUSE_CELL_COUNT, count);
}

static bool is_description(span text)
{
    size_t marks = 0;
    for (size_t i = 0; i < text.size; i++)
        marks += is_letter(text.at[i]) || text.at[i] == '_';
    return marks > 0 && span_holds(text, DIGITS) && !span_holds(text, ".");
}

static const char *variant_of(span options, span body)
{
    span_split(&body, ",");
    bool has_cages =
        span_has(body, ",") && span_holds(span_split(&body, ","), "_") && body.size > 9;
    if (span_has(options, "j"))
        return "jigsaw";
    if (span_has(options, "k") || has_cages)
        return "killer";
    return span_has(options, "x") ? "diagonal" : NULL;
}

static bool read_id(span id, uint64_t line, reading *found)
{
    span rest = id;
    size_t side = take_number(&rest);
    bool boxed = span_starts(rest, "x") && is_digit(span_char(rest, 1));
    if (boxed) {
        rest = span_from(rest, 1);
        side *= take_number(&rest);
    }
    span options = span_head(rest, span_until(span_head(rest, 12), ":#"));
    char joint = span_char(rest, options.size);
    span body = span_from(rest, options.size + 1);
    if (!side || !(boxed || span_starts(options, "j")) || body.size == 0 ||
        !(joint == '#' || (joint == ':' && (is_description(body) || options.size))))
        return false;

    const char *variant = variant_of(options, body);
    if (variant)
        *found = refusal(line, CAUSE_VARIANT, variant);
    else if (side != 9)
        *found = invalid_record(line, CAUSE_OTHER_SIZE, side);
    else if (joint == '#')
        *found = refusal(line, CAUSE_SEED, "Solo");
    else
        *found = read_description(span_split(&body, ",;"), line);
    return true;
}

bool nonet_solo_read(span *rest, uint64_t line, reading *found)
{
    span text = *rest;
    if (span_until(text, ":#") == text.size)
        return false;
    while (text.size) {
        span word = span_trim(span_split(&text, BLANKS "\"'`"), ",;.()<>");
        for (int fields = 0; word.size && fields < 4; fields++) {
            if (is_digit(word.at[0]) && read_id(word, line, found)) {
                *rest = text;
                return true;
            }
            span_split(&word, ",;#");
        }
    }
    return false;
}
