#include "hint_output.h"

#include <string.h>

#include "hint/drawing.h"
#include "results.h"
#include "verdicts.h"

enum { COLUMN_COUNT = 7 };
const char *const hint_columns[COLUMN_COUNT + 1] = {"puzzle",    "status", "step",     "kind",
                                                    "technique", "rating", "reasoning"};

char *hint_text(chunk *c, const hint *h, hint_part part, language tongue)
{
    for (size_t size = 1024;;) {
        char *text = chunk_scratch(c, size);
        size_t length = nonet_hint_write(h, part, tongue, text, size);
        if (length < size)
            return text;
        size = length + 1;
    }
}

void write_hint_lines(chunk *c, const hint *h, hint_part part, language tongue, const char *indent)
{
    for (char *rest = hint_text(c, h, part, tongue); rest;) {
        chunk_puts(c, indent);
        write_line(c, strsep(&rest, "\n"));
    }
}

static value kind_value(const hint *h)
{
    static const char *const names[] = {[HINT_STEP] = "step",
                                        [HINT_WRONG_DIGIT] = "wrong_digit",
                                        [HINT_WRONG_STRIKE] = "wrong_removal",
                                        [HINT_SOLVED] = "solved"};
    return text_value(names[h->kind]);
}

static value technique_value(const hint *h)
{
    return text_value(h->kind == HINT_STEP ? nonet_technique_name(h->step.technique) : NULL);
}

/* Techniques that are not on the scale have none. */
static value rating_value(const hint *h)
{
    bool is_rated = h->kind == HINT_STEP && h->step.value;
    return is_rated ? tenths_value((uint64_t)h->step.value) : text_value(NULL);
}

/* Starts an item of the array that is open. */
static void start_item(chunk *c)
{
    if (c->text[c->text_size - 1] != '[')
        chunk_puts(c, ",");
}

static void write_candidate(chunk *c, int cell, int digit)
{
    chunk_printf(c, "{\"cell\":\"r%dc%d\",\"digit\":%d}", row_of(cell) + 1, column_of(cell) + 1,
                 digit);
}

/* Writes the candidates that have a role from `first` to `last`. */
static void write_candidates(chunk *c, const char *key, const hint_drawing *drawing,
                             candidate_role first, candidate_role last)
{
    chunk_printf(c, ",\"%s\":[", key);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        for (int digit = 1; digit <= 9; digit++) {
            candidate_role role = drawing->roles[cell][digit - 1];
            if (role >= first && role <= last) {
                start_item(c);
                write_candidate(c, cell, digit);
            }
        }
    }
    chunk_puts(c, "]");
}

static void write_links(chunk *c, const hint *h)
{
    size_t count = nonet_hint_arrows(h, NULL, 0);
    hint_arrow *arrows = chunk_scratch(c, count * sizeof *arrows);
    nonet_hint_arrows(h, arrows, count);
    chunk_puts(c, ",\"links\":[");
    for (size_t i = 0; i < count; i++) {
        start_item(c);
        chunk_puts(c, "{\"from\":");
        write_candidate(c, arrows[i].from_cell, arrows[i].from_digit);
        chunk_puts(c, ",\"to\":");
        write_candidate(c, arrows[i].to_cell, arrows[i].to_digit);
        write_member(c, "strong", bool_value(arrows[i].strong));
        write_member(c, "branch", number_value(arrows[i].branch));
        chunk_puts(c, "}");
    }
    chunk_puts(c, "]");
}

void write_hint_json(chunk *c, const hint *h, language tongue)
{
    chunk_puts(c, "\"kind\":");
    write_value(c, kind_value(h));
    write_member(c, "technique", technique_value(h));
    write_member(c, "rating", rating_value(h));
    write_member(c, "where", text_value(hint_text(c, h, HINT_WHERE, tongue)));
    write_member(c, "idea", text_value(hint_text(c, h, HINT_TECHNIQUE, tongue)));
    chunk_puts(c, ",\"reasoning\":[");
    for (char *rest = hint_text(c, h, HINT_REASONING, tongue); rest;) {
        start_item(c);
        write_value(c, text_value(strsep(&rest, "\n")));
    }
    chunk_puts(c, "]");

    hint_drawing drawing;
    nonet_hint_draw(h, &drawing);
    write_candidates(c, "placements", &drawing, ROLE_PLACED, ROLE_PLACED);
    write_candidates(c, "eliminations", &drawing, ROLE_ELIMINATED, ROLE_ELIMINATED);
    write_candidates(c, "mistakes", &drawing, ROLE_MISTAKE, ROLE_MISTAKE);
    write_candidates(c, "pattern", &drawing, ROLE_PATTERN, ROLE_ON);
    write_links(c, h);
}

void write_hint_csv(chunk *c, size_t index, int number, const hint *h, language tongue)
{
    write_row(c, (value[]){grid_value(&c->grids[index]), text_value("unique"),
                           number_value((uint64_t)number), kind_value(h), technique_value(h),
                           rating_value(h), text_value(hint_text(c, h, HINT_REASONING, tongue))});
}

bool write_hintless(chunk *c, size_t index, nonet_status status)
{
    if (status != NONET_NO_SOLUTION && status != NONET_NOT_UNIQUE)
        return chunk_succeeded(c, status);
    const char *verdict = verdict_name(status == NONET_NO_SOLUTION ? 0 : 2, 2);
    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, verdict);
        write_line(c, "}");
    } else if (c->format == FORMAT_CSV) {
        write_row(c, (value[COLUMN_COUNT]){grid_value(&c->grids[index]), text_value(verdict)});
    } else {
        chunk_printf(c, "%s\n\n", verdict);
    }
    (status == NONET_NO_SOLUTION ? note_no_solution : note_multiple)(c, index);
    chunk_raise_status(c, EXIT_NEGATIVE);
    return true;
}

void write_invalid_hint(chunk *c)
{
    write_invalid(c);
    if (c->format == FORMAT_LINE)
        write_line(c, "");
}
