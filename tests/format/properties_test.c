/* Seeded properties: what is written reads back, decoration changes nothing, and damage to one
 * puzzle leaves it invalid and its neighbours as they were. */
#include <stdio.h>
#include <stdlib.h>

#include <nonet/write.h>

#include "core/puzzle.h"
#include "support/grids.h"
#include "support/unit.h"
#include "transcript.h"

#define PICK(random, ...) \
    (WORDS(__VA_ARGS__)[random_below(random, sizeof WORDS(__VA_ARGS__) / sizeof(char *) - 1)])

enum { ROUNDS = 600, MOST_GRIDS = 5 };

typedef struct sample {
    FILE *input, *expected;
    char *input_text, *expected_text;
    size_t input_size, expected_size;
} sample;

static void start_sample(sample *s)
{
    s->input = open_memstream(&s->input_text, &s->input_size);
    s->expected = open_memstream(&s->expected_text, &s->expected_size);
}

static void expect_grid(sample *s, const nonet_grid *grid)
{
    char line[NONET_LINE_SIZE] = "invalid";
    if (grid)
        nonet_grid_format(grid, line);
    fprintf(s->expected, "%s\n", line);
}

/* Compares the records, with no regard for notices or for the causes of invalid ones. */
static void check_sample(sample *s, size_t piece_size)
{
    fclose(s->input);
    fclose(s->expected);
    char *got =
        transcript_of((slice){s->input_text, s->input_size}, (feeding){.piece_size = piece_size});
    slice expected = slice_of(s->expected_text);
    bool same = true;
    for (slice rest = slice_of(got); rest.size;) {
        slice line = slice_split(&rest, "\n");
        slice word = slice_split(&line, " ");
        if (!slice_is(word, "notice") && !slice_is(word, "progress")) {
            slice wanted = slice_split(&expected, "\n");
            same &= word.size == wanted.size && memcmp(word.at, wanted.at, word.size) == 0;
        }
    }
    if (!same || expected.size)
        fprintf(stderr, "%s\ngave\n%s\n", s->input_size < 4096 ? s->input_text : "a long input",
                got);
    assert_true(same && expected.size == 0);
    free(got);
    free(s->input_text);
    free(s->expected_text);
}

static nonet_grid random_puzzle(random_stream *random)
{
    return random_solvable_grid(random, 22 + (int)random_below(random, 30));
}

static const nonet_format written_formats[] = {
    NONET_FORMAT_GRID, NONET_FORMAT_JSON,       NONET_FORMAT_SDK,      NONET_FORMAT_SDM,
    NONET_FORMAT_SS,   NONET_FORMAT_OPENSUDOKU, NONET_FORMAT_LEETCODE, NONET_FORMAT_LINK,
    NONET_FORMAT_ISS,  NONET_FORMAT_FPUZZLES,
};

static void write_record(FILE *out, const nonet_puzzle *puzzle, nonet_format format, uint64_t index)
{
    char text[8192];
    size_t length;
    assert_int_equal(nonet_puzzle_write(puzzle, format, index, text, sizeof text, &length, NULL),
                     NONET_OK);
    assert_int_equal(length, strlen(text));
    fputs(text, out);
}

TEST(exports_read_back)
{
    for (int round = 0; round < ROUNDS; round++) {
        random_stream random = random_start(1, (uint64_t)round);
        nonet_format format =
            written_formats[round % (sizeof written_formats / sizeof *written_formats)];
        sample s;
        start_sample(&s);
        fputs(nonet_format_header(format), s.input);
        for (uint64_t i = 0, count = 1 + random_below(&random, MOST_GRIDS); i < count; i++) {
            nonet_grid grid = random_solvable_grid(&random, (int)random_below(&random, 82));
            if (random_below(&random, 4) == 0)
                grid.cells[random_below(&random, NONET_CELLS)] = 7; /* perhaps a clash */
            const nonet_grid *written = random_below(&random, 6) ? &grid : NULL;
            nonet_puzzle *puzzle = NULL;
            if (written)
                assert_int_equal(nonet_puzzle_from_grid(written, &puzzle), NONET_OK);
            write_record(s.input, puzzle, format, i);
            nonet_puzzle_free(puzzle);
            expect_grid(&s, written);
        }
        fputs(nonet_format_footer(format), s.input);
        check_sample(&s, 0);
    }
}

typedef struct style {
    const char *empty, *left, *between_cells, *between_boxes, *right, *line_end;
    const char *rule;  /* between bands, or NULL */
    const char *frame; /* above and below, or NULL */
    const char *title; /* above each grid, or NULL */
    const char *after; /* below each grid, or NULL */
} style;

static style random_drawing(random_stream *random)
{
    style s = {
        .empty = PICK(random, ".", "0", "_", "-", "x", "*", "?", "\u00b7"),
        .left = PICK(random, "", "", "  ", "| ", "\t", "\u2502", "> "),
        .between_cells = PICK(random, "", " ", "  ", ",", ", ", "\u00a0"),
        .line_end = PICK(random, "\n", "\r\n", "\r", " \n"),
        .rule = PICK(random, NULL, "", "------+-------+------", "-----------",
                     "=====", "\u2500\u253c\u2500"),
        .frame = PICK(random, NULL, NULL, "+-------+-------+-------+", ".-------.-------."),
        .title = PICK(random, NULL, "Grid 07", "# rated 4.2 on 1.2.2003", "No. 123456",
                      "Sudoku 9x9 (30 clues)", "\u6570\u72ec 12", "3"),
        .after = "",
    };
    s.between_boxes = PICK(random, s.between_cells, " ", " | ", "|", "\t", " \u2551 ");
    s.right = strchr(s.left, '|') ? " |" : "";
    return s;
}

static style random_sheet(random_stream *random)
{
    style s = {
        .empty = PICK(random, "", "", "0", "."),
        .left = "",
        .between_cells = PICK(random, ",", ";", "\t", ", "),
        .line_end = PICK(random, "\n", "\r\n"),
        .rule = PICK(random, NULL, NULL, ""),
        .title = PICK(random, NULL, "Puzzle 2,,,,,,,,", "Monday"),
        .after = "",
    };
    s.between_boxes = s.between_cells;
    s.right = PICK(random, "", s.between_cells);
    return s;
}

typedef enum damage { NO_DAMAGE, ROW_LOST, ROW_DOUBLED, CELL_LOST, CELL_DOUBLED, DAMAGES } damage;

static void put_line(FILE *out, const style *s, const char *text)
{
    if (text)
        fprintf(out, "%s%s", text, s->line_end);
}

static void draw_row(FILE *out, const style *s, const uint8_t *cells, int width)
{
    fputs(s->left, out);
    for (int column = 0; column < width; column++) {
        fputs(column == 0 ? "" : column % 3 ? s->between_cells : s->between_boxes, out);
        if (cells[column % 9])
            fputc('0' + cells[column % 9], out);
        else
            fputs(s->empty, out);
    }
    put_line(out, s, s->right);
}

static void draw(FILE *out, const style *s, const nonet_grid *grid, damage harm, int harmed_row)
{
    put_line(out, s, s->title);
    put_line(out, s, s->frame);
    for (int row = 0; row < 9; row++) {
        damage here = row == harmed_row ? harm : NO_DAMAGE;
        put_line(out, s, row == 3 || row == 6 ? s->rule : NULL);
        for (int copies = 1 - (here == ROW_LOST) + (here == ROW_DOUBLED); copies > 0; copies--)
            draw_row(out, s, grid->cells + 9 * row,
                     9 - (here == CELL_LOST) + (here == CELL_DOUBLED));
    }
    put_line(out, s, s->frame);
    put_line(out, s, s->after);
}

static void check_drawn_grids(uint64_t seed, bool damaged)
{
    for (int round = 0; round < ROUNDS; round++) {
        random_stream random = random_start(seed, (uint64_t)round);
        style look = round % 3 ? random_drawing(&random) : random_sheet(&random);
        uint32_t count = 1 + random_below(&random, MOST_GRIDS);
        uint32_t harmed = damaged ? random_below(&random, count) : count;
        sample s;
        start_sample(&s);
        for (uint32_t i = 0; i < count; i++) {
            nonet_grid grid = random_puzzle(&random);
            damage harm =
                i == harmed ? (damage)(1 + random_below(&random, DAMAGES - 1)) : NO_DAMAGE;
            if (harm) /* an empty row at the edge could be a rule or padding, and so hide the damage
                       */
                grid.cells[0] = grid.cells[80] = 1 + (uint8_t)random_below(&random, 9);
            draw(s.input, &look, &grid, harm,
                 (int)random_below(&random, harm == CELL_LOST ? 8 : 9));
            expect_grid(&s, harm ? NULL : &grid);
        }
        check_sample(&s, random_below(&random, 100));
    }
}

TEST(decoration_changes_nothing)
{
    check_drawn_grids(2, false);
}

TEST(a_damaged_grid_is_invalid_and_moves_no_other)
{
    check_drawn_grids(3, true);
}

TEST(a_damaged_line_is_invalid_and_moves_no_other)
{
    for (int round = 0; round < ROUNDS; round++) {
        random_stream random = random_start(4, (uint64_t)round);
        const char *before = PICK(&random, "", "", "7,", "0af3c2e19b44 ", "  ", "\"");
        const char *after = PICK(&random, "", "", " # 3 hard", "\t4.2", ",x,11.9/1.2/1.2", "\"");
        sample s;
        start_sample(&s);
        for (int i = 0; i < MOST_GRIDS; i++) {
            nonet_grid grid = random_puzzle(&random);
            char cells[NONET_LINE_SIZE];
            nonet_grid_format(&grid, cells);
            const char *slip = PICK(&random, NULL, NULL, "", "..", "a", "x", "!");
            int at = 1 + (int)random_below(&random, NONET_CELLS - 2);
            fprintf(s.input, "%s%.*s%s%s%s\n", before, at, cells, slip ? slip : "",
                    cells + at + (slip != NULL), after);
            expect_grid(&s, slip ? NULL : &grid);
        }
        check_sample(&s, random_below(&random, 300));
    }
}

TEST(a_lost_row_in_a_long_unbroken_run_costs_one_grid)
{
    const style bare = {".", "", "", "", "", "\n", .rule = NULL};
    for (int harmed = 0; harmed < 100; harmed += 9) {
        random_stream random = random_start(5, (uint64_t)harmed);
        sample s;
        start_sample(&s);
        for (int i = 0; i < 100; i++) {
            nonet_grid grid = random_solvable_grid(&random, 60);
            draw(s.input, &bare, &grid, i == harmed ? ROW_LOST : NO_DAMAGE, 4);
            expect_grid(&s, i == harmed ? NULL : &grid);
        }
        check_sample(&s, 0);
    }
}

/* So many rows are cut in parts, and no cut may hide what lies beside a grid. */
TEST(a_doubled_row_under_an_empty_one_is_found_anywhere_in_a_long_run)
{
    const style sheet = {"", "", ",", ",", "", "\n", .rule = NULL};
    for (int harmed = 1; harmed < 40; harmed++) {
        random_stream random = random_start(6, (uint64_t)harmed);
        sample s;
        start_sample(&s);
        for (int i = 0; i < 40; i++) {
            nonet_grid grid = random_solvable_grid(&random, 60);
            memset(grid.cells, 0, 9);
            /* The first grid is short, so that a part ends just after an empty row. */
            damage harm = i == 0 ? ROW_LOST : i == harmed ? ROW_DOUBLED : NO_DAMAGE;
            draw(s.input, &sheet, &grid, harm, 4);
            put_line(s.input, &sheet, "");
            expect_grid(&s, harm ? NULL : &grid);
        }
        check_sample(&s, 0);
    }
}

/* Sparse puzzles have empty rows, which look just like the blank rows between them. */
TEST(stacked_spreadsheets_with_empty_rows_read_whole)
{
    for (int round = 0; round < 30; round++) {
        random_stream random = random_start(7, (uint64_t)round);
        const style sheet = {"", "", ",", ",", "", "\n", .rule = NULL};
        int count = 2 + (int)random_below(&random, 60);
        sample s;
        start_sample(&s);
        for (int i = 0; i < count; i++) {
            nonet_grid grid = random_solvable_grid(&random, 30);
            for (int emptied = 0; emptied < 3; emptied++)
                memset(grid.cells + 9 * random_below(&random, 9), 0, 9);
            put_line(s.input, &sheet, i > 0 ? ",,,,,,,," : NULL);
            draw(s.input, &sheet, &grid, NO_DAMAGE, 0);
            expect_grid(&s, &grid);
        }
        check_sample(&s, 0);
    }
}

/* As in a proper puzzle, there are 17 givens or more, and no second empty row in that band. */
static nonet_grid random_grid_with_empty_edge(random_stream *random)
{
    for (;;) {
        nonet_grid grid = random_solvable_grid(random, 22);
        memset(grid.cells + 9 * 8 * random_below(random, 2), 0, 9);
        int givens[9] = {0}, total = 0;
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            givens[cell / 9] += grid.cells[cell] != 0;
            total += grid.cells[cell] != 0;
        }
        if (total >= 17 && givens[1] && givens[7])
            return grid;
    }
}

/* In the middle of such a stack, damage may cost a neighbour, but never makes another puzzle. */
TEST(a_damaged_stack_of_sparse_spreadsheets_invents_nothing)
{
    enum { GRIDS = 16 };
    for (int round = 0; round < 100; round++) {
        random_stream random = random_start(9, (uint64_t)round);
        const style sheet = {"", "", ",", ",", "", "\n", .rule = NULL};
        char lines[GRIDS][NONET_LINE_SIZE];
        sample s;
        start_sample(&s);
        for (int i = 0; i < GRIDS; i++) {
            nonet_grid grid = random_grid_with_empty_edge(&random);
            nonet_grid_format(&grid, lines[i]);
            put_line(s.input, &sheet, i > 0 ? ",,,,,,,," : NULL);
            damage harm = i != GRIDS / 2 ? NO_DAMAGE : round % 2 ? ROW_LOST : ROW_DOUBLED;
            draw(s.input, &sheet, &grid, harm, (int)random_below(&random, 9));
        }
        fclose(s.input);
        fclose(s.expected);
        char *got = transcript_of((slice){s.input_text, s.input_size}, (feeding){0});
        int records = 0, puzzles = 0;
        for (slice rest = slice_of(got); rest.size;) {
            slice line = slice_split(&rest, "\n");
            assert_true(records < GRIDS || slice_starts(line, "notice"));
            if (line.size == NONET_CELLS)
                assert_memory_equal(line.at, lines[records], NONET_CELLS);
            puzzles += line.size == NONET_CELLS;
            records += !slice_starts(line, "notice");
        }
        assert_int_equal(records, GRIDS);
        assert_true(puzzles >= GRIDS / 2);
        free(got);
        free(s.input_text);
        free(s.expected_text);
    }
}

TEST(every_size_reads_back)
{
    for (int round = 0; round < 14 * (int)(sizeof written_formats / sizeof *written_formats);
         round++) {
        random_stream random = random_start(8, (uint64_t)round);
        nonet_format format = written_formats[round / 14];
        int side = round % 14 == 13 ? 25 : 4 + round % 14, height = box_height_for(side);
        nonet_puzzle *puzzle;
        assert_int_equal(nonet_puzzle_create(side, &puzzle), NONET_OK);
        for (int cell = 0, row; row = cell / side, row < side; cell++)
            if (row == 0 || random_below(&random, 3) == 0)
                nonet_puzzle_set_given(
                    puzzle, cell,
                    1 + (row % height * (side / height) + row / height + cell + round) % side);
        char line[NONET_MAX_CELLS + 1];
        size_t length;
        bool fits = nonet_puzzle_write(puzzle, format, 0, NULL, 0, &length, NULL) == NONET_OK;
        bool is_rules = format == NONET_FORMAT_ISS || format == NONET_FORMAT_FPUZZLES;
        assert_int_equal(fits,
                         format == NONET_FORMAT_OPENSUDOKU ? side == 9 : !is_rules || side < 25);
        nonet_puzzle_format(puzzle, line, sizeof line);
        sample s;
        start_sample(&s);
        fputs(nonet_format_header(format), s.input);
        for (uint64_t i = 0; i < 3; i++) {
            write_record(s.input, fits ? puzzle : NULL, format, i);
            fprintf(s.expected, "%s\n", fits ? line : "invalid");
        }
        fputs(nonet_format_footer(format), s.input);
        check_sample(&s, 0);
        nonet_puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exports_read_back),
        cmocka_unit_test(every_size_reads_back),
        cmocka_unit_test(stacked_spreadsheets_with_empty_rows_read_whole),
        cmocka_unit_test(a_damaged_stack_of_sparse_spreadsheets_invents_nothing),
        cmocka_unit_test(decoration_changes_nothing),
        cmocka_unit_test(a_damaged_grid_is_invalid_and_moves_no_other),
        cmocka_unit_test(a_damaged_line_is_invalid_and_moves_no_other),
        cmocka_unit_test(a_lost_row_in_a_long_unbroken_run_costs_one_grid),
        cmocka_unit_test(a_doubled_row_under_an_empty_one_is_found_anywhere_in_a_long_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
