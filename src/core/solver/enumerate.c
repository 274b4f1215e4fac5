/*
 * Builds every distinct expression over a few tiles. Each is built once, in one standard form:
 * a sum is (a + b + ...) - (c + d + ...) with the terms in the order in which they were made,
 * and a product likewise. That form is whole and positive throughout if any other form is.
 */
#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
#include "core/solver/formula.h"
#include "core/solver/search.h"

struct expression {
    struct formula formula;
    size_t serial;
    size_t last_term; /* the serial of its right operand */
};

struct shelf {
    struct expression *items;
    size_t count, capacity;
};

struct enumeration {
    struct tile_sets *sets;
    struct solution_list *solutions;
    const struct games_puzzle *puzzle;
    bool all;
    unsigned every_tile;
    uint64_t distance;
    size_t made;
    struct shelf shelves[1 << GAMES_MAX_LISTED_TILES]; /* one for each set of tiles */
};

/* Makes room for one more item. Returns the array, or NULL with the old one kept. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    size_t wanted = count == 0 ? 16 : 2 * count;
    void *grown = realloc(items, wanted * item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

static int count_fractions(const struct games_solution *solution)
{
    int count = 0;
    for (int i = 0; i < solution->step_count; i++)
        count += solution->steps[i].result.denominator != 1;
    return count;
}

static struct games_fraction peak_of(const struct games_solution *solution)
{
    struct games_fraction peak = {0, 1};
    for (int i = 0; i < solution->step_count - 1; i++)
        if (games_fraction_compare(solution->steps[i].result, peak) > 0)
            peak = solution->steps[i].result;
    return peak;
}

static int compare_solutions(const void *left, const void *right)
{
    const struct games_solution *a = left;
    const struct games_solution *b = right;
    int order = a->step_count - b->step_count;
    if (order == 0)
        order = count_fractions(a) - count_fractions(b);
    if (order == 0)
        order = games_fraction_compare(peak_of(a), peak_of(b));
    return order != 0 ? order : strcmp(a->expression, b->expression);
}

static void keep_solution(struct enumeration *work, const struct games_solution *solution)
{
    struct solution_list *list = work->solutions;
    if (!work->all && list->count > 0) {
        if (compare_solutions(solution, &list->items[0]) < 0)
            list->items[0] = *solution;
        return;
    }
    struct games_solution *items =
        with_room(list->items, list->count, &list->capacity, sizeof *items);
    if (!items) {
        work->sets->status = GAMES_NO_MEMORY;
        return;
    }
    list->items = items;
    items[list->count++] = *solution;
}

static void offer(struct enumeration *work, const struct formula *formula)
{
    uint64_t distance = gap_between(formula->value.numerator, work->puzzle->target);
    if (formula->value.denominator != 1 || formula->value.numerator == 0 ||
        distance > work->distance ||
        (work->puzzle->least_tiles <= 1 && games_formula_is_wasteful(formula)))
        return;
    if (distance < work->distance)
        work->solutions->count = 0;
    work->distance = distance;

    struct games_solution solution;
    games_formula_present(formula, work->puzzle->target, &solution);
    keep_solution(work, &solution);
}

static void add(struct enumeration *work, unsigned set, struct expression expression)
{
    struct tile_sets *sets = work->sets;
    if (sets->size[set] >= work->puzzle->least_tiles)
        offer(work, &expression.formula);
    if (set == work->every_tile) /* nothing is built on these, and they are the most */
        return;

    struct shelf *shelf = &work->shelves[set];
    struct expression *items =
        with_room(shelf->items, shelf->count, &shelf->capacity, sizeof *items);
    if (!items) {
        sets->status = GAMES_NO_MEMORY;
        return;
    }
    expression.serial = work->made++;
    shelf->items = items;
    items[shelf->count++] = expression;
}

static bool is_standard(const struct expression *left, char symbol, const struct expression *right)
{
    char inverse = symbol == '+' || symbol == '-' ? '-' : '/';
    if (left->formula.symbol == inverse || right->formula.symbol == inverse)
        return false;
    if (symbol == inverse)
        return true;
    size_t last_term = left->formula.symbol == symbol ? left->last_term : left->serial;
    return right->formula.symbol != symbol && last_term <= right->serial;
}

/* Negative values are never needed: turning a subtraction round gives the same answers. */
static void join_fractions(struct enumeration *work, unsigned set, const struct expression *left,
                           const struct expression *right)
{
    for (const char *symbol = "+-*/"; *symbol; symbol++) {
        struct games_fraction value;
        if (is_standard(left, *symbol, right) &&
            games_fraction_apply(left->formula.value, *symbol, right->formula.value, &value) ==
                GAMES_OK &&
            value.numerator >= 0)
            add(work, set,
                (struct expression){.formula = {value, &left->formula, &right->formula, *symbol},
                                    .last_term = right->serial});
    }
}

static inline void try_whole(struct enumeration *work, unsigned set, const struct expression *left,
                             char symbol, const struct expression *right, int64_t value)
{
    if (value > 0 && is_standard(left, symbol, right))
        add(work, set,
            (struct expression){.formula = {{value, 1}, &left->formula, &right->formula, symbol},
                                .last_term = right->serial});
}

/* The same in whole numbers, which the solver has checked cannot overflow. */
static void join(struct enumeration *work, unsigned set, const struct expression *left,
                 const struct expression *right)
{
    if (work->puzzle->fractions) {
        join_fractions(work, set, left, right);
        return;
    }
    int64_t a = left->formula.value.numerator;
    int64_t b = right->formula.value.numerator;
    try_whole(work, set, left, '+', right, a + b);
    try_whole(work, set, left, '-', right, a - b);
    try_whole(work, set, left, '*', right, a * b);
    if (a >= b && a % b == 0)
        try_whole(work, set, left, '/', right, a / b);
}

/* Nothing is built on a last step, so most pairs can be passed over at a glance. */
static inline bool may_come_near(const struct enumeration *work, const struct expression *one,
                                 const struct expression *other)
{
    uint64_t a = (uint64_t)one->formula.value.numerator;
    uint64_t b = (uint64_t)other->formula.value.numerator;
    uint64_t larger = a > b ? a : b;
    uint64_t smaller = a > b ? b : a;
    uint64_t least =
        (uint64_t)work->puzzle->target - work->distance; /* it may wrap, as may the rest */
    uint64_t width = 2 * work->distance;
    return a + b - least <= width || larger - smaller - least <= width || a * b - least <= width ||
           larger / smaller - least <= width;
}

static void fill_shelf(struct enumeration *work, unsigned set)
{
    const struct tile_sets *sets = work->sets;
    bool is_last = set == work->every_tile && !work->puzzle->fractions;
    if (sets->size[set] == 1)
        add(work, set, (struct expression){.formula.value = {(int64_t)only_tile(sets, set), 1}});

    for (struct split split = {0}; sets->status == GAMES_OK && next_split(sets, set, &split);) {
        const struct shelf *part = &work->shelves[split.part];
        const struct shelf *rest = &work->shelves[split.rest];
        for (size_t i = 0; i < part->count; i++) {
            for (size_t j = 0; j < rest->count; j++) {
                if (is_last && !may_come_near(work, &part->items[i], &rest->items[j]))
                    continue;
                join(work, set, &part->items[i], &rest->items[j]);
                if (part != rest)
                    join(work, set, &rest->items[j], &part->items[i]);
            }
        }
    }
}

/* Dividing by 1 is presented as multiplying by it, so a few solutions come out twice. */
static void sort_and_drop_repeats(struct solution_list *list)
{
    qsort(list->items, list->count, sizeof *list->items, compare_solutions);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (strcmp(list->items[i].expression, list->items[kept - 1].expression) != 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

void games_enumerate(struct tile_sets *sets, const struct games_puzzle *puzzle, uint64_t distance,
                     bool all, struct solution_list *solutions)
{
    struct enumeration work = {.sets = sets,
                               .puzzle = puzzle,
                               .solutions = solutions,
                               .all = all,
                               .every_tile = (1U << puzzle->tile_count) - 1,
                               .distance = distance};
    solutions->count = 0;
    for (int size = 1; size <= puzzle->tile_count && (all || work.distance > 0); size++)
        for (unsigned set = 0; (set = next_set(sets, set, size)) != 0;)
            fill_shelf(&work, set);

    for (size_t i = 0; i < sizeof work.shelves / sizeof *work.shelves; i++)
        free(work.shelves[i].items);
    if (solutions->count > 1)
        sort_and_drop_repeats(solutions);
}
