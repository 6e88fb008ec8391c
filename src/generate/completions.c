/* A stem has a hundred or more possible givens, but few need the solver. Whenever that finds two
 * solutions, every digit that they share is ruled out as well. Which two it finds affects only how
 * much work is saved, never the answer. */
#include "generate/completions.h"

#include <assert.h>

#include "generate/narrow.h"
#include "logic/sets.h"

enum { ENOUGH_QUESTIONS = 64, MAX_QUESTIONS = ENOUGH_QUESTIONS + MAX_STEMS };

/* Does this given complete this stem? */
typedef struct question {
    stem *about;
    uint8_t cell;
    uint8_t digit;
    bool solved_once;
    nonet_grid first_solution;
} question;

typedef struct question_round {
    question questions[MAX_QUESTIONS];
    nonet_grid puzzles[MAX_QUESTIONS];
    uint64_t counts[MAX_QUESTIONS];
    size_t count;
} question_round;

int nonet_stem_start(stem *s, const nonet_grid *puzzle, int cell)
{
    *s = (stem){.grid = *puzzle};
    s->grid.cells[cell] = 0;
    nonet_narrow_candidates(&s->grid, s->undecided);
    int slack = 0;
    for (int other = 0; other < NONET_CELLS; other++) {
        const int spare = count_of(s->undecided[other]) - 1;
        slack += spare;
        if (spare == 0)
            s->undecided[other] = 0; /* all the solutions agree here */
    }
    s->undecided[cell] &= ~digit_bit(puzzle->cells[cell]);
    return slack;
}

/* Returns false if the stem has nothing left to ask. */
static bool add_question(question_round *r, stem *s)
{
    while (s->next_cell < NONET_CELLS && !s->undecided[s->next_cell])
        s->next_cell++;
    if (s->next_cell == NONET_CELLS)
        return false;
    question *q = &r->questions[r->count];
    q->about = s;
    q->cell = (uint8_t)s->next_cell;
    q->digit = (uint8_t)first_digit(s->undecided[q->cell]);
    q->solved_once = false;
    s->undecided[q->cell] &= ~digit_bit(q->digit);
    r->puzzles[r->count] = s->grid;
    r->puzzles[r->count++].cells[q->cell] = q->digit;
    return true;
}

/* A stem saves most by asking one question at a time, and the solver is fastest with many. */
static bool gather_questions(question_round *r, stem *stems, size_t count)
{
    r->count = 0;
    for (bool asking = true; asking && r->count < ENOUGH_QUESTIONS;) {
        asking = false;
        for (size_t i = 0; i < count; i++)
            asking |= add_question(r, &stems[i]);
    }
    return r->count > 0;
}

static void learn_from_solution(size_t index, const nonet_grid *solution, void *context)
{
    question *q = &((question_round *)context)->questions[index];
    if (!q->solved_once) {
        q->first_solution = *solution;
        q->solved_once = true;
        return;
    }
    nonet_digits *undecided = q->about->undecided;
    for (int cell = q->about->next_cell; cell < NONET_CELLS; cell++) {
        const unsigned shared = solution->cells[cell] == q->first_solution.cells[cell];
        undecided[cell] &= ~(shared << (solution->cells[cell] - 1));
    }
}

bool nonet_stems_complete(task *t, stem *stems, size_t count)
{
    assert(count <= MAX_STEMS);
    question_round r;
    while (gather_questions(&r, stems, count)) {
        const solve_batch batch = {.puzzles = r.puzzles,
                                   .count = r.count,
                                   .limit = 2,
                                   .counts = r.counts,
                                   .visit = learn_from_solution,
                                   .context = &r};
        if (!nonet_task_solve(t, &batch))
            return false;
        for (size_t i = 0; i < r.count; i++)
            if (r.counts[i] == 1)
                r.questions[i].about->completions[r.questions[i].cell] |=
                    digit_bit(r.questions[i].digit);
    }
    return nonet_task_continues(t);
}
