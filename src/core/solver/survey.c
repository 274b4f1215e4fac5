/*
 * Works out which targets each television selection reaches, as a bit for each target. Selections
 * share their smaller sets, which are listed once. The lists for five tiles would overflow the
 * processor's caches, so they are not kept: each is joined with every possible sixth tile as soon
 * as it is built. Then each selection tries its other splits, on the targets that are still
 * unreached.
 */
#include "games/countdown.h"

#include <assert.h>
#include <stdlib.h>

#include "core/dealer.h"
#include "core/solver/solver.h"
#include "core/solver/window.h"

enum { SELECTIONS = 13243, WORDS = GAMES_TV_MOST_TARGET / 64 + 1, MOST_MARKED = 64 * WORDS - 1 };

struct selection {
    uint32_t tiles;          /* a bit for each television tile */
    uint64_t reached[WORDS]; /* a bit for each value */
};

/* Of two twins, a selection with just one holds the first. */
static bool is_selection(uint32_t tiles)
{
    const uint32_t first_twins = 0x55555;
    return (tiles >> 1 & ~tiles & first_twins) == 0;
}

/* Steps from 0 through the selections of one size, in rising order, and back to 0. */
static uint32_t next_selection(uint32_t tiles, int size)
{
    if (tiles == 0)
        return (1U << size) - 1;
    do { /* Gosper's step to the next number with as many bits set */
        uint32_t lowest = tiles & (0 - tiles);
        uint32_t carried = tiles + lowest;
        tiles = carried | (carried ^ tiles) / lowest >> 2;
    } while (!is_selection(tiles));
    return tiles < 1U << TV_ALL_TILES ? tiles : 0;
}

static void prepare_sets(struct tile_sets *sets, uint32_t tiles)
{
    int64_t values[GAMES_TV_TILES];
    int count = 0;
    for (int tile = 0; tile < TV_ALL_TILES; tile++)
        if (tiles >> tile & 1)
            values[count++] = tv_tile(tile);
    games_sets_prepare(sets, values, count);
}

/* Adding a number to every small value of a list is a shift of its bits, and so is subtracting. */
static void mark_shifted(uint64_t *restrict reached, const uint64_t *restrict bits, uint64_t by)
{
    uint64_t words = by / 64;
    uint64_t shift = by % 64;
    reached[words] |= bits[0] << shift;
    for (uint64_t i = words + 1; i < WORDS; i++)
        reached[i] |= bits[i - words] << shift | bits[i - words - 1] >> 1 >> (63 - shift);
    for (uint64_t i = 0; i < WORDS; i++)
        reached[i] |= bits[i + words] >> shift | bits[i + words + 1] << 1 << (63 - shift);
}

/* Marks what one operation makes of `known` and each value of a list, within a window. */
static inline void mark_each(uint64_t *reached, struct window unreached, enum operation operation,
                             uint64_t known, const struct value_list *rest)
{
    struct window window = preimage(operation, known, unreached, rest->values[rest->count - 1]);
    if (window_is_empty(window))
        return;
    const uint64_t *end = rest->values + rest->count;
    for (const uint64_t *at = first_at_least(rest, window.low); at < end && *at <= window.high;
         at++) {
        uint64_t value = operate(operation, known, *at); /* an inexact division marks 0 */
        reached[value / 64] |= UINT64_C(1) << value % 64;
    }
}

/* Marks the targets that are one step from `known` and a value of a list. */
static void mark_steps(uint64_t *reached, uint64_t known, const struct value_list *rest)
{
    struct window unreached = {GAMES_TV_LEAST_TARGET, GAMES_TV_MOST_TARGET};
    if (known <= MOST_MARKED)
        mark_shifted(reached, rest->small, known);

    /* Skip the words at the start in which every target is reached already. */
    while (unreached.low <= unreached.high &&
           ~reached[unreached.low / 64] >> unreached.low % 64 == 0)
        unreached.low += 64 - unreached.low % 64;

    if (known > MOST_MARKED)
        mark_each(reached, unreached, UNKNOWN_MINUS_KNOWN, known, rest);
    if (known > 1) {
        mark_each(reached, unreached, KNOWN_MINUS_UNKNOWN, known, rest);
        mark_each(reached, unreached, UNKNOWN_TIMES_KNOWN, known, rest);
        mark_each(reached, unreached, UNKNOWN_OVER_KNOWN, known, rest);
        mark_each(reached, unreached, KNOWN_OVER_UNKNOWN, known, rest);
    }
}

static int compare_selections(const void *left, const void *right)
{
    const struct selection *a = left;
    const struct selection *b = right;
    return (a->tiles > b->tiles) - (a->tiles < b->tiles);
}

/* The selections are in rising order of their tiles. */
static void join_five_with_each_tile(struct tile_sets *sets, struct selection *selections,
                                     uint32_t five)
{
    prepare_sets(sets, five);
    struct value_list *list = games_sets_build(sets, (1U << (GAMES_TV_TILES - 1)) - 1);
    for (int tile = 0; list && tile < TV_ALL_TILES; tile++) {
        struct selection key = {.tiles = five | 1U << tile};
        if (key.tiles == five || !is_selection(key.tiles))
            continue;
        struct selection *six =
            bsearch(&key, selections, SELECTIONS, sizeof key, compare_selections);
        assert(six);
        mark_shifted(six->reached, list->small, 0);
        mark_steps(six->reached, (uint64_t)tv_tile(tile), list);
    }
    free(list);
}

static void join_other_splits(struct tile_sets *sets, struct selection *selection)
{
    prepare_sets(sets, selection->tiles);
    for (struct split split = {0}; next_split(sets, (1U << GAMES_TV_TILES) - 1, &split);) {
        if (sets->size[split.part] == 1)
            continue;
        const struct value_list *part = values_of(sets, split.part);
        const struct value_list *rest = values_of(sets, split.rest);
        if (sets->status != GAMES_OK)
            return;
        mark_shifted(selection->reached, part->small, 0);
        mark_shifted(selection->reached, rest->small, 0);
        for (size_t i = 0; i < part->count; i++)
            mark_steps(selection->reached, part->values[i], rest);
    }
}

static void tally(struct games_survey *survey, const struct selection *selection)
{
    int count = 0;
    for (unsigned target = GAMES_TV_LEAST_TARGET; target <= GAMES_TV_MOST_TARGET; target++) {
        int reached = (int)(selection->reached[target / 64] >> target % 64 & 1);
        survey->reached_by[target - GAMES_TV_LEAST_TARGET] += reached;
        count += reached;
    }
    survey->selections++;
    survey->reaching_all += count == GAMES_TV_TARGETS;
    survey->reaching_none += count == 0;
}

enum games_status games_tv_survey(struct games_solver *solver, struct games_survey *survey)
{
    struct selection *selections = calloc(SELECTIONS, sizeof *selections);
    if (!selections)
        return GAMES_NO_MEMORY;
    uint32_t six = 0;
    for (int i = 0; i < SELECTIONS; i++)
        selections[i].tiles = six = next_selection(six, GAMES_TV_TILES);
    assert(six != 0 && next_selection(six, GAMES_TV_TILES) == 0);

    struct tile_sets *sets = &solver->sets;
    bool goes_on = true;
    for (uint32_t five = 0; goes_on && (five = next_selection(five, GAMES_TV_TILES - 1)) != 0;) {
        join_five_with_each_tile(sets, selections, five);
        goes_on = games_sets_report(sets, GAMES_TV_TILES - 1, (int)(100 * five >> TV_ALL_TILES));
    }
    *survey = (struct games_survey){0};
    for (int done = 0; goes_on && done < SELECTIONS; done++) {
        join_other_splits(sets, &selections[done]);
        tally(survey, &selections[done]);
        goes_on = games_sets_report(sets, GAMES_TV_TILES, 100 * done / SELECTIONS);
    }
    free(selections);
    return sets->status;
}
