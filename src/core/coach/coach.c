/* Chooses the answer to show for a puzzle, and rates the puzzle by how often people solve it. */
#include "games/coach.h"

#include <limits.h>
#include <string.h>

#include "core/coach/appeal.h"
#include "core/coach/reason.h"

enum games_status games_puzzle_needs(struct games_solver *solver, const struct games_puzzle *puzzle,
                                     enum games_technique *needs)
{
    struct games_puzzle whole = *puzzle;
    whole.fractions = false; /* answers with fractions have no technique, and are slow to list */
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    enum games_status status = games_solve_all(solver, &whole, &solutions, &count);
    *needs = GAMES_NO_TECHNIQUE;
    for (size_t i = 0; status == GAMES_OK && i < count && solutions[i].distance == 0; i++) {
        enum games_technique technique = games_solution_technique(&whole, &solutions[i]);
        if (i == 0 || technique < *needs)
            *needs = technique;
    }
    return status;
}

static bool has_television_rules(const struct games_puzzle *puzzle)
{
    return !puzzle->fractions && puzzle->least_tiles <= 1;
}

/* Any answer that meets a preference beats any that does not. */
static int merit_of(const struct games_solution *solution, const struct part *answer,
                    struct games_preference preference)
{
    enum { PREFERRED = 10000 };
    int merit = games_appeal_of(answer);
    if (preference.avoided_signs && !strpbrk(solution->expression, preference.avoided_signs))
        merit += 2 * PREFERRED;
    return games_outline_technique(answer) == preference.technique ? merit + PREFERRED : merit;
}

/* Fills in all of the advice but its difficulty, by judging every answer. */
static enum games_status advise_by_appeal(struct games_solver *solver,
                                          const struct games_puzzle *puzzle,
                                          struct games_preference preference,
                                          struct games_advice *advice)
{
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    enum games_status status = games_solve_all(solver, puzzle, &solutions, &count);
    if (status != GAMES_OK)
        return status;

    struct outline outline;
    int best = INT_MIN;
    for (size_t i = 0; i < count; i++) {
        const struct part *answer = games_outline_solution(&outline, puzzle, &solutions[i]);
        enum games_technique technique = games_outline_technique(answer);
        if (solutions[i].distance == 0 && (i == 0 || technique < advice->needs))
            advice->needs = technique;
        int merit = merit_of(&solutions[i], answer, preference);
        if (merit > best && solutions[i].value == advice->easiest.value) {
            best = merit;
            advice->easiest = solutions[i];
            advice->technique = technique;
        }
    }
    games_explain_approach(puzzle, advice);
    return GAMES_OK;
}

/* There are too many answers to list, so the solver's own stands. */
static void advise_on_many_tiles(const struct games_puzzle *puzzle, struct games_advice *advice)
{
    advice->difficulty = GAMES_OUT_OF_REACH;
    advice->technique = games_solution_technique(puzzle, &advice->easiest);
    games_explain_approach(puzzle, advice);
}

/* Where every tile must be used or fractions may be, the weights that were fitted to 24 choose. */
enum games_status games_advise(struct games_solver *solver, struct games_ease *ease,
                               const struct games_puzzle *puzzle,
                               struct games_preference preference, struct games_advice *advice)
{
    *advice = (struct games_advice){0};
    enum games_status status = games_solve(solver, puzzle, &advice->easiest);
    if (status != GAMES_OK)
        return status;
    if (puzzle->tile_count > GAMES_MAX_LISTED_TILES) {
        advise_on_many_tiles(puzzle, advice);
        return GAMES_OK;
    }
    struct games_working start = games_working_start(puzzle);
    status = games_ease_weigh(ease, &start, !preference.avoided_signs);
    if (status != GAMES_OK)
        return status;
    advice->difficulty = games_ease_difficulty(ease, puzzle->target);
    if (has_television_rules(puzzle))
        return advise_by_appeal(solver, puzzle, preference, advice);

    games_ease_answer(ease, advice->easiest.value, &advice->easiest);
    advice->technique = games_solution_technique(puzzle, &advice->easiest);
    games_explain_last_step(advice);
    return games_puzzle_needs(solver, puzzle, &advice->needs);
}

/* Under television rules, the numbers to hand are just a smaller puzzle. */
static enum games_status advise_on_rest(struct games_solver *solver, struct games_ease *ease,
                                        const struct games_working *from, int64_t value,
                                        struct games_preference preference,
                                        struct games_advice *advice)
{
    struct games_puzzle rest = {.target = value, .tile_count = from->count, .least_tiles = 1};
    for (int i = 0; i < from->count; i++)
        rest.tiles[i] = from->numbers[i].value.numerator;
    enum games_status status = games_advise(solver, ease, &rest, preference, advice);
    const char *signs = preference.avoided_signs ? preference.avoided_signs : "";
    if (status != GAMES_OK || advice->easiest.distance > 0 ||
        strpbrk(advice->easiest.expression, signs))
        *advice = (struct games_advice){.difficulty = GAMES_OUT_OF_REACH};
    else
        advice->easiest.distance =
            games_distance((struct games_fraction){value, 1}, from->puzzle.target);
    return status;
}

enum games_status games_advise_from(struct games_solver *solver, struct games_ease *ease,
                                    const struct games_working *from, int64_t value,
                                    struct games_preference preference, struct games_advice *advice)
{
    if (has_television_rules(&from->puzzle))
        return advise_on_rest(solver, ease, from, value, preference, advice);
    *advice = (struct games_advice){.difficulty = GAMES_OUT_OF_REACH};
    enum games_status status = games_ease_weigh(ease, from, !preference.avoided_signs);
    if (status != GAMES_OK || !games_ease_answer(ease, value, &advice->easiest))
        return status;
    advice->difficulty = games_ease_difficulty(ease, from->puzzle.target);
    games_explain_last_step(advice);
    return GAMES_OK;
}

/*
 * A logistic regression on the television show, turned into rating points. At equal difficulty,
 * contestants do worst with two or three large tiles.
 */
int games_puzzle_rating(const struct games_puzzle *puzzle, int difficulty)
{
    enum { LARGEST_TILE = 100, POINTS_FOR_100_DIFFICULTY = 772, MOST_DIFFICULTY = 10000 };
    static const int at_no_difficulty[GAMES_TV_LARGE_TILES + 1] = {351, 391, 525, 502, 305};
    if (difficulty < 0 || difficulty > MOST_DIFFICULTY || !has_television_rules(puzzle) ||
        puzzle->tile_count != GAMES_TV_TILES || puzzle->target < GAMES_TV_LEAST_TARGET ||
        puzzle->target > GAMES_TV_MOST_TARGET)
        return GAMES_UNRATED;
    int large = 0;
    for (int i = 0; i < puzzle->tile_count; i++) {
        large += puzzle->tiles[i] > LARGEST_SMALL_TILE;
        if (puzzle->tiles[i] > LARGEST_TILE || large > GAMES_TV_LARGE_TILES)
            return GAMES_UNRATED;
    }
    return at_no_difficulty[large] + difficulty * POINTS_FOR_100_DIFFICULTY / 100;
}

/* 1000 / (1 + 10^(-lead / 400)), from a table so that every platform agrees. */
int games_chance_per_mille(int player, int puzzle)
{
    enum { SPACING = 50, MOST_LEAD = 999 };
    static const int chances[] = {500, 571, 640, 703, 760, 808, 849, 882, 909, 930, 947,
                                  960, 969, 977, 983, 987, 990, 993, 994, 996, 997};
    if (player < puzzle)
        return 1000 - games_chance_per_mille(puzzle, player);
    int64_t lead = (int64_t)player - puzzle < MOST_LEAD ? player - puzzle : MOST_LEAD;
    const int *below = &chances[lead / SPACING];
    return below[0] + (below[1] - below[0]) * (int)(lead % SPACING) / SPACING;
}

int games_contestants_chance(const struct games_puzzle *puzzle, int difficulty)
{
    int rating = games_puzzle_rating(puzzle, difficulty);
    if (rating == GAMES_UNRATED)
        return GAMES_UNRATED;
    int percent = (games_chance_per_mille(GAMES_TV_RATING, rating) + 5) / 10;
    if (percent == 0 || percent == 100) /* neither is ever sure */
        return percent == 0 ? 1 : 99;
    return percent;
}
