#include "format/block.h"

#include "core/houses.h"

typedef struct sheet {
    char cells[NONET_CELLS];
    nonet_digits groups[NONET_CELLS];
} sheet;

/* Where the nine columns lie in wider rows. */
typedef struct placement {
    int margin;
    int box_gap;
} placement;

static int index_of(placement p, int column)
{
    return p.margin + column + p.box_gap * (column / 3);
}

static void copy_row(sheet *s, int r, const row *from, placement p)
{
    for (int column = 0; column < 9; column++) {
        int index = index_of(p, column);
        s->cells[9 * r + column] = (char)(index < from->width ? from->cells[index] : CELL_BLANK);
        s->groups[9 * r + column] = index < from->width ? from->groups[index] : 0;
    }
}

/* Blank throughout, or the rows' numbers or letters. Chess players skip the letter I. */
static bool is_margin(const row *const rows[9], int index)
{
    char column[9];
    for (int r = 0; r < 9; r++)
        column[r] = rows[r]->cells[index];
    return span_run((span){column, 9}, BLANK_CELL) == 9 ||
           span_any((span){column, 9}, span_is,
                    WORDS("123456789", "012345678", "987654321", "abcdefghi", "abcdefghj"));
}

static bool fits(const row *const rows[9], placement p)
{
    for (int index = 0, column = 0; index < rows[0]->width; index++) {
        if (column < 9 && index == index_of(p, column))
            column++;
        else if (!is_margin(rows, index))
            return false;
    }
    return true;
}

/* For rows of one width. Returns the number of different readings, and gives the leftmost, since
 * a separator at the end of each row is commoner than a margin. Labels are never cells. */
static int place_columns(const row *const rows[9], sheet *s)
{
    int count = 0, margin = 0;
    for (int index = 0; index + 9 < rows[0]->width && is_margin(rows, index); index++)
        margin = rows[0]->cells[index] == CELL_BLANK ? margin : index + 1;
    for (placement p = {0, 0}; p.box_gap <= 1; p.box_gap++) {
        for (p.margin = margin; index_of(p, 8) < rows[0]->width; p.margin++) {
            sheet found;
            if (!fits(rows, p))
                continue;
            for (int r = 0; r < 9; r++)
                copy_row(&found, r, rows[r], p);
            if (count == 0)
                *s = found;
            count += count == 0 || memcmp(found.cells, s->cells, NONET_CELLS) != 0;
        }
    }
    return count;
}

/* Rows that spell out their empty cells may differ in the separators at their ends. */
static bool trim_rows(const row *const rows[9], sheet *s)
{
    for (int r = 0; r < 9; r++) {
        span cells = span_trim(cells_of(rows[r]), BLANK_CELL);
        if (cells.size != 9 || span_count(cells, BLANK_CELL) > 0)
            return false;
        copy_row(s, r, rows[r], (placement){(int)(cells.at - rows[r]->cells), 0});
    }
    return true;
}

/* A paste from a spreadsheet whose trailing tabs have been stripped. Returns the number of
 * readings: if only the last row is short, the text may have been trimmed or a cell lost. */
static int pad_rows(const row *const rows[9], sheet *s)
{
    int short_rows = 0, blank_ends = 0;
    for (int r = 0; r < 9; r++) {
        span cells = cells_of(rows[r]);
        bool tabbed = rows[r]->separator == '\t' || cells.size == 1;
        if (!tabbed || cells.size > 9 || span_run(cells, "123456789" BLANK_CELL) < cells.size)
            return 0;
        short_rows += cells.size < 9;
        blank_ends += span_last(cells) == CELL_BLANK;
        copy_row(s, r, rows[r], (placement){0, 0});
    }
    span all = {s->cells, NONET_CELLS}, last = cells_of(rows[8]);
    if (span_count(all, DIGITS) <= 9 || span_count(all, BLANK_CELL) < FEWEST_GIVENS)
        return 0;
    if (short_rows == 1 && last.size < 9 && span_last(last) != CELL_BLANK)
        return 2;
    return short_rows > 1 && blank_ends == 0;
}

static int count_of_width(const row *const rows[9], int width)
{
    int count = 0;
    for (int r = 0; r < 9; r++)
        count += rows[r]->width == width;
    return count;
}

/* Blames the first row that differs from most, whose width may include margins. */
static reading blame_row(const row *const rows[9])
{
    int usual = 9;
    for (int r = 0; r < 9; r++)
        if (rows[r]->width > 9 && count_of_width(rows, rows[r]->width) == 8)
            usual = rows[r]->width;
    int r = 0;
    while (r < 8 && rows[r]->width == usual)
        r++;
    int width = rows[r]->width - (usual - 9);
    reading found = invalid_record(rows[r]->line, CAUSE_ROW_LENGTH, width > 0 ? (size_t)width : 0);
    found.row = (uint32_t)r + 1;
    return found;
}

/* Pencil marks list several digits in some cells. Where other cells are empty it takes more of
 * those, or a player's entry, to rule out a slip of the hand. */
static bool read_pencil_marks(sheet *s, bool tests_lone, block *b)
{
    int undecided = 0, entered = 0, empty = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (is_given(s->cells[cell]))
            s->groups[cell] = digit_bit(s->cells[cell] - '0');
        if (!(s->groups[cell] & ALL_DIGITS) && !is_one_of(s->cells[cell], ".0" BLANK_CELL))
            return false;
        empty += s->groups[cell] == 0;
        entered += (s->groups[cell] & GROUP_ENTERED) != 0;
        undecided += (s->groups[cell] & (s->groups[cell] - 1)) != 0;
    }
    if (!entered && undecided < (empty ? 9 : 2))
        return false;
    int left_out = nonet_pencil_read(s->groups, tests_lone, &b->record.grid);
    b->notice.cause = left_out ? CAUSE_LONE_CANDIDATES : CAUSE_PENCIL_MARKS;
    b->notice.count = (uint32_t)left_out;
    b->pencilled = true;
    return true;
}

static bool all_pictures(const row *const rows[9])
{
    for (int r = 0; r < 9; r++)
        if (!*rows[r]->picture)
            return false;
    return true;
}

block nonet_block_read(const row *const rows[9], lone_digits lone)
{
    uint64_t line = rows[0]->line;
    block b = {.record = {READING_PUZZLE, .line = line}, .notice = notice(line, CAUSE_NONE, 0)};
    sheet s;
    int ways = count_of_width(rows, rows[0]->width) == 9 ? place_columns(rows, &s) : 0;
    if (ways == 0)
        ways = trim_rows(rows, &s) ? 1 : pad_rows(rows, &s);
    if (ways > 0) {
        bool tests_lone = lone == LONE_BY_LAYOUT ? !rows[0]->barred : lone == LONE_CANDIDATE;
        if (!read_pencil_marks(&s, tests_lone, &b))
            b.record = nonet_cells_read(s.cells, line);
        if (b.record.kind == READING_INVALID)
            b.record.line = rows[b.record.row - 1]->line;
    } else if (!all_pictures(rows) || (ways = nonet_spaced_read(rows, &b.record.grid)) == 0) {
        b.record = blame_row(rows);
    }
    if (ways > 1 && b.record.kind == READING_PUZZLE)
        b.notice.cause = CAUSE_COLUMNS_GUESSED;
    return b;
}
