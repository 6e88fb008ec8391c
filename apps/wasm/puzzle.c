/* Questions about a grid alone, and the example puzzles. */
#include <nonet/nonet.h>

#include "core/houses.h"
#include "export.h"
#include "game/diagnosis.h"
#include "logic/rate.h"
#include "reply.h"

EXPORT(bool, cells_are_peers, int a, int b)
{
    return are_peers(a, b);
}

/* `digits` is null unless the text is exactly a grid. */
EXPORT(const char *, grid_parse, const char *text)
{
    nonet_grid grid;
    reply_start();
    if (nonet_grid_parse(text, strlen(text), &grid, NULL) == NONET_OK)
        reply_grid("digits", &grid);
    else
        reply_text("digits", NULL);
    return reply_finish();
}

EXPORT(const char *, grid_diagnose, const char *cells)
{
    static const char *const verdicts[] = {
        [NONET_NONE] = "none", [NONET_UNIQUE] = "unique", [NONET_MULTIPLE] = "multiple"};
    nonet_grid grid = grid_argument(cells);
    grid_diagnosis diagnosis = nonet_diagnose_grid(&grid);
    reply_start();
    reply_text("verdict", verdicts[diagnosis.verdict]);
    reply_grid("solution", &diagnosis.solution);
    reply_open_array("atFault");
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (diagnosis.at_fault[cell])
            reply_number(NULL, cell);
    reply_close_array();
    return reply_finish();
}

/* Gives a lower bound past the level `highest`, or where nested chains are needed. `level` is null
 * unless the puzzle is proper. */
EXPORT(const char *, grid_rate, const char *cells, nonet_level highest)
{
    nonet_grid grid = grid_argument(cells);
    nonet_rating rating = NONET_RATING_INIT;
    bool rated =
        nonet_rate_without_nesting(&grid, nonet_level_ceiling(highest), &rating, NULL) == NONET_OK;
    reply_start();
    reply_text("level", rated ? nonet_level_name(rating.level) : NULL);
    reply_number("tenths", rating.er);
    reply_bool("lowerBound", rating.lower_bound);
    return reply_finish();
}

/* Answers with the name itself, not JSON. */
EXPORT(const char *, level_name, nonet_language tongue, nonet_level level)
{
    return nonet_level_name_in(tongue, level);
}

EXPORT(const char *, examples, void)
{
    reply_start();
    reply_open_array("puzzles");
    nonet_grid puzzle;
    for (size_t i = 0; nonet_example(i, &puzzle); i++)
        reply_grid(NULL, &puzzle);
    reply_close_array();
    return reply_finish();
}
