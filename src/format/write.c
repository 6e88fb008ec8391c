#include "format/write.h"

#include <string.h>

/* Every format is its cells with fixed text between them. */
typedef struct style {
    const char *between_records;
    const char *before, *after;
    const char *between_cells, *between_boxes, *between_rows, *between_bands;
    const char *invalid;
    char empty;
} style;

static const style styles[] = {
    [EXPORT_SDK] = {"\n[Puzzle]\n", "", "\n", "", "", "\n", "\n", "invalid\n", '.'},
    [EXPORT_SDM] = {"", "", "\n", "", "", "", "", "invalid\n", '0'},
    [EXPORT_SS] = {"\n", "", "\n", "", "|", "\n", "\n-----------\n", "invalid\n", '.'},
    [EXPORT_OPENSUDOKU] = {"", "  <game data=\"", "\"/>\n", "", "", "", "", "  <game/>\n", '0'},
    [EXPORT_LEETCODE] = {"", "[[\"", "\"]]\n", "\",\"", "\",\"", "\"],[\"", "\"],[\"", "invalid\n",
                         '.'},
    [EXPORT_LINK] = {"", "#p=", "\n", "", "", "", "", "invalid\n", '.'},
};

static char *put(char *out, const char *text)
{
    size_t size = strlen(text);
    return (char *)memcpy(out, text, size + 1) + size;
}

static const char *text_before(const style *s, int cell)
{
    if (cell % 9 != 0)
        return cell % 3 == 0 ? s->between_boxes : s->between_cells;
    return cell == 0 ? s->before : cell % 27 == 0 ? s->between_bands : s->between_rows;
}

void nonet_export_record(export_format format, const nonet_grid *grid, uint64_t index,
                         char text[EXPORT_RECORD_SIZE])
{
    const style *s = &styles[format];
    char *out = put(text, index > 0 ? s->between_records : "");
    for (int cell = 0; grid && cell < NONET_CELLS; cell++) {
        out = put(out, text_before(s, cell));
        *out++ = (char)(grid->cells[cell] ? '0' + grid->cells[cell] : s->empty);
    }
    put(out, grid ? s->after : s->invalid);
}

const char *nonet_export_header(export_format format)
{
    static const char opensudoku[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                     "<opensudoku>\n"
                                     "  <name>Nonet</name>\n";
    return format == EXPORT_OPENSUDOKU ? opensudoku : "";
}

const char *nonet_export_footer(export_format format)
{
    return format == EXPORT_OPENSUDOKU ? "</opensudoku>\n" : "";
}
