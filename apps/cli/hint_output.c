#include "hint_output.h"

#include <string.h>

#include "results.h"
#include "verdicts.h"

enum { COLUMN_COUNT = 7 };
const char *const hint_columns[COLUMN_COUNT + 1] = {"puzzle",    "status", "step",     "kind",
                                                    "technique", "rating", "reasoning"};

char *hint_text(chunk *c, const nonet_hint *h, nonet_hint_part part, nonet_language language)
{
    for (size_t size = 1024;;) {
        char *text = chunk_scratch(c, size);
        size_t length = nonet_hint_write(h, part, language, text, size);
        if (length < size)
            return text;
        size = length + 1;
    }
}

void write_hint_lines(chunk *c, const nonet_hint *h, nonet_hint_part part, nonet_language language,
                      const char *indent)
{
    for (char *rest = hint_text(c, h, part, language); rest;) {
        chunk_puts(c, indent);
        write_line(c, strsep(&rest, "\n"));
    }
}

void write_hint_json(chunk *c, const nonet_hint *h, nonet_language language, char opening)
{
    size_t length = nonet_hint_write_json(h, language, NULL, 0);
    char *text = chunk_extend(c, length);
    nonet_hint_write_json(h, language, text, length + 1);
    text[0] = opening;
}

void write_hint_csv(chunk *c, size_t index, int number, const nonet_hint *h,
                    nonet_language language)
{
    const nonet_step *s = nonet_hint_step(h);
    write_row(c, (value[]){record_value(c, index), text_value("unique"),
                           number_value((uint64_t)number),
                           text_value(nonet_hint_kind_name(s->kind)), text_value(s->technique),
                           s->rating ? tenths_value((uint64_t)s->rating) : text_value(NULL),
                           text_value(hint_text(c, h, NONET_HINT_REASONING, language))});
}

bool write_hintless(chunk *c, size_t index, nonet_status status, const char *ending)
{
    if (status != NONET_NO_SOLUTION && status != NONET_NOT_UNIQUE)
        return chunk_succeeded(c, status);
    const char *verdict = verdict_name(status == NONET_NO_SOLUTION ? 0 : 2, 2);
    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, verdict);
        write_line(c, "}");
    } else if (c->format == FORMAT_CSV) {
        write_row(c, (value[COLUMN_COUNT]){record_value(c, index), text_value(verdict)});
    } else {
        chunk_printf(c, "%s%s", verdict, ending);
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
