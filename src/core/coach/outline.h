/*
 * An answer as a person sees it, whatever the order and grouping in which it was written. It is a
 * tile, a sum of terms, or a product of factors, and so is each of those. 75 + 7 * (100 - (4 - 1))
 * is a sum of two terms. Its main term is the larger, the product. The lead is that term's largest
 * factor, which here is a sum again: of 100, 1, and 4 taken away.
 */
#ifndef CORE_COACH_OUTLINE_H
#define CORE_COACH_OUTLINE_H

#include "games/coach.h"

enum { LARGEST_SMALL_TILE = 10 };

/* The coach's models of television hold only for these. */
static inline bool has_television_rules(const struct games_puzzle *puzzle)
{
    return !puzzle->fractions && puzzle->least_tiles <= 1;
}

struct part {
    enum { PART_TILE, PART_SUM, PART_PRODUCT } kind;
    int64_t value;
    unsigned tiles; /* which, as in a games_number */
    int tile_count;
    int count;
    struct member {
        const struct part *part;
        bool inverse;           /* it is taken away, or divided by */
    } members[GAMES_MAX_TILES]; /* the inverse ones last, and otherwise the largest first */
};

struct outline {
    struct part parts[2 * GAMES_MAX_TILES - 1];
};

/* Each gives the whole answer, within `outline`; or NULL if a step is not whole and positive. */
const struct part *games_outline_answer(struct outline *outline,
                                        const struct games_working *working, unsigned tiles);
const struct part *games_outline_solution(struct outline *outline,
                                          const struct games_puzzle *puzzle,
                                          const struct games_solution *solution);

enum games_technique games_outline_technique(const struct part *answer);

/*
 * reason.c writes the reason and the idea of `advice->easiest`: as getting near and closing the
 * gap, with the answer rewritten in that order; or, for puzzles such as 24, from the last step.
 */
void games_explain_approach(const struct games_puzzle *puzzle, struct games_advice *advice);
void games_explain_last_step(struct games_advice *advice);

static inline const struct part *main_term(const struct part *answer)
{
    return answer->kind == PART_SUM ? answer->members[0].part : answer;
}

static inline const struct part *lead_of(const struct part *term)
{
    return term->kind == PART_PRODUCT ? term->members[0].part : term;
}

static inline bool is_large_tile(const struct part *part)
{
    return part->kind == PART_TILE && part->value > LARGEST_SMALL_TILE;
}

static inline int count_inverse(const struct part *part)
{
    int count = 0;
    for (int i = 0; i < part->count; i++)
        count += part->members[i].inverse;
    return count;
}

#endif
