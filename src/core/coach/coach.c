/*
 * Chooses the answer to show for a puzzle. Under television rules, every answer is scored by what
 * contestants choose when a puzzle has several: few tiles, few multiplications, a round lead, and a
 * main term that lands near (see outline.h). So for 603, 6 * 100 + 3 beats 6 * (75 + 25) + 3. Each
 * 10 points more make an answer 2.7 times as likely. The points are a conditional logit, fitted to
 * the television show; docs/performance.md says how. No seeded draw but those of training may
 * depend on them, so they are free to improve.
 *
 * Where every tile must be used or fractions may be, ease.c chooses, as it was fitted to 24.
 */
#include "games/coach.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "core/checked.h"
#include "core/coach/outline.h"

enum {
    /* For each one in the answer */
    TILE = -10,
    SUBTRACTION = -2,
    MULTIPLICATION = -9,
    DIVISION = -5,
    SUM_OR_PRODUCT = -5,
    DOUBLING_PAST_THE_ANSWER = -7,

    /* For the main term */
    TILE_IN_TERM = -7,
    BINARY_DIGIT_OF_GAP = -4,
    NO_GAP = -8, /* evens out the step from no digit to one */
    ROUND_LEAD = 17,
    LEAD_OF_HUNDRED = 12,
    MADE_LEAD = -9,
    TIMES_TEN = 10,

    /* Not fitted: the show has few such rounds, and small puzzles have many */
    SINGLE_STEP = 50
};

static const int technique_points[] = {
    [GAMES_TECHNIQUE_ADD] = 14,  [GAMES_TECHNIQUE_ADJUST] = 0, [GAMES_TECHNIQUE_FACTOR] = -1,
    [GAMES_TECHNIQUE_SPLIT] = 6, [GAMES_TECHNIQUE_NESTED] = 1, [GAMES_TECHNIQUE_DIVIDE] = 6};

static int binary_digits(uint64_t number)
{
    int digits = 0;
    for (; number > 0; number /= 2)
        digits++;
    return digits;
}

static int work_points(const struct part *part)
{
    if (part->kind == PART_TILE)
        return TILE;
    int inverse = count_inverse(part);
    int points = SUM_OR_PRODUCT;
    if (part->kind == PART_SUM)
        points += SUBTRACTION * inverse;
    else
        points += MULTIPLICATION * (part->count - inverse - 1) + DIVISION * inverse;
    for (int i = 0; i < part->count; i++)
        points += work_points(part->members[i].part);
    return points;
}

/* The largest value on the way, if each product multiplies before it divides. */
static int64_t peak_of(const struct part *part)
{
    int64_t peak = part->value;
    for (int i = 0; part->kind == PART_PRODUCT && i < part->count; i++)
        if (part->members[i].inverse)
            peak *= part->members[i].part->value;
    for (int i = 0; i < part->count; i++) {
        int64_t inner = peak_of(part->members[i].part);
        peak = inner > peak ? inner : peak;
    }
    return peak;
}

static bool uses_ten(const struct part *term)
{
    for (int i = 0; i < term->count; i++)
        if (!term->members[i].inverse && term->members[i].part->value == 10)
            return true;
    return false;
}

static int product_points(const struct part *term)
{
    const struct part *lead = lead_of(term);
    bool has_hundred = lead->value == 100 || main_term(lead)->value == 100;
    return ROUND_LEAD * (lead->value % 25 == 0) + LEAD_OF_HUNDRED * has_hundred +
           MADE_LEAD * (lead->kind != PART_TILE) + TIMES_TEN * uses_ten(term);
}

static int appeal_of(const struct part *answer)
{
    const struct part *term = main_term(answer);
    uint64_t gap = gap_between(term->value, answer->value);
    int points = technique_points[games_outline_technique(answer)] + work_points(answer);
    points += DOUBLING_PAST_THE_ANSWER * binary_digits((uint64_t)(peak_of(answer) / answer->value));
    points += TILE_IN_TERM * term->tile_count;
    points += gap == 0 ? NO_GAP : BINARY_DIGIT_OF_GAP * binary_digits(gap);
    points += SINGLE_STEP * (answer->tile_count <= 2);
    return term->kind == PART_PRODUCT ? points + product_points(term) : points;
}

static bool uses_avoided_sign(const struct games_solution *solution,
                              struct games_preference preference)
{
    return preference.avoided_signs && strpbrk(solution->expression, preference.avoided_signs);
}

/* Any answer that meets a preference beats any that does not. */
static int merit_of(const struct games_solution *solution, const struct part *answer,
                    struct games_preference preference)
{
    enum { PREFERRED = 10000 };
    int merit = appeal_of(answer);
    if (uses_avoided_sign(solution, preference))
        merit -= 2 * PREFERRED;
    if (games_outline_technique(answer) == preference.technique)
        merit += PREFERRED;
    return merit;
}

static enum games_technique simpler(enum games_technique so_far, enum games_technique next)
{
    return so_far == GAMES_NO_TECHNIQUE || next < so_far ? next : so_far;
}

enum games_status games_puzzle_needs(struct games_solver *solver, const struct games_puzzle *puzzle,
                                     enum games_technique *needs)
{
    struct games_puzzle whole = *puzzle;
    whole.fractions = false; /* answers with fractions have no technique, and are slow to list */
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    *needs = GAMES_NO_TECHNIQUE;
    enum games_status status = games_solve_all(solver, &whole, &solutions, &count);
    for (size_t i = 0; status == GAMES_OK && i < count && solutions[i].distance == 0; i++)
        *needs = simpler(*needs, games_solution_technique(&whole, &solutions[i]));
    return status;
}

/* Replaces the solver's answer with the most appealing to the same value, and explains that. */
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
        assert(answer);
        enum games_technique technique = games_outline_technique(answer);
        if (solutions[i].distance == 0)
            advice->needs = simpler(advice->needs, technique);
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

enum games_status games_advise(struct games_solver *solver, struct games_ease *ease,
                               const struct games_puzzle *puzzle,
                               struct games_preference preference, struct games_advice *advice)
{
    *advice = (struct games_advice){.difficulty = GAMES_OUT_OF_REACH};
    struct games_solution *easiest = &advice->easiest;
    enum games_status status = games_solve(solver, puzzle, easiest);
    if (status != GAMES_OK)
        return status;
    if (puzzle->tile_count > GAMES_MAX_LISTED_TILES) { /* too many answers to choose among */
        advice->technique = games_solution_technique(puzzle, easiest);
        games_explain_approach(puzzle, advice);
        return GAMES_OK;
    }

    struct games_working start = games_working_start(puzzle);
    status = games_ease_weigh_within(ease, &start, !preference.avoided_signs, easiest->distance);
    if (status != GAMES_OK)
        return status;
    advice->difficulty = games_ease_difficulty(ease, puzzle->target);
    if (has_television_rules(puzzle))
        return advise_by_appeal(solver, puzzle, preference, advice);

    games_ease_answer(ease, easiest->value, easiest);
    advice->technique = games_solution_technique(puzzle, easiest);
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
    struct games_solution *easiest = &advice->easiest;
    if (status == GAMES_OK && easiest->distance == 0 && !uses_avoided_sign(easiest, preference))
        easiest->distance = (int64_t)gap_between(value, from->puzzle.target);
    else
        *advice = (struct games_advice){.difficulty = GAMES_OUT_OF_REACH};
    return status;
}

enum games_status games_advise_from(struct games_solver *solver, struct games_ease *ease,
                                    const struct games_working *from, int64_t value,
                                    struct games_preference preference, struct games_advice *advice)
{
    if (has_television_rules(&from->puzzle))
        return advise_on_rest(solver, ease, from, value, preference, advice);

    *advice = (struct games_advice){.difficulty = GAMES_OUT_OF_REACH};
    int64_t reach = games_distance((struct games_fraction){value, 1}, from->puzzle.target);
    enum games_status status =
        games_ease_weigh_within(ease, from, !preference.avoided_signs, reach);
    if (status != GAMES_OK || !games_ease_answer(ease, value, &advice->easiest))
        return status;
    advice->difficulty = games_ease_difficulty(ease, from->puzzle.target);
    games_explain_last_step(advice);
    return GAMES_OK;
}
