/*
 * Scores an answer by what contestants choose when a puzzle has several: few tiles, few
 * multiplications, a round lead, and a main term that lands near. The points are a conditional
 * logit, fitted to the television show; docs/performance.md says how. No seeded draw but those of
 * training may depend on them, so they are free to improve.
 */
#include "core/coach/appeal.h"

#include "core/checked.h"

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
    for (int i = 0; i < part->count; i++)
        if (part->kind == PART_PRODUCT && part->members[i].inverse)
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

int games_appeal_of(const struct part *answer)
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
