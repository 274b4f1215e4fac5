/*
 * Lists solutions by building the expressions of each set of tiles from those of its two parts.
 * Each is built once, in one standard form: a sum is (a + b + ...) - (c + d + ...) with the terms
 * in the order in which they were made, and a product likewise. That form is whole and positive
 * throughout if any other form is.
 *
 * In whole numbers, we first work backwards from the nearest value, and mark the values of each set
 * that are on some way to it. For 603 from 100, 6, 3 and 2, the set {100, 6} is of use as 600 but
 * not as 106. Only expressions with marked values are built, which are a small share of them all.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
#include "core/solver/formula.h"
#include "core/solver/solver.h"
#include "core/solver/window.h"

enum { MAX_LISTED_SETS = 1 << GAMES_MAX_LISTED_TILES };

struct expression {
    struct formula formula;
    size_t serial;    /* how many were made before it */
    size_t last_term; /* the serial of its right operand */
};

struct expression_list {
    struct expression *items;
    size_t count, capacity;
};

struct marked_values {
    uint64_t *items;
    size_t count, capacity;
};

struct enumeration {
    struct tile_sets *sets;
    const struct games_puzzle *puzzle;
    struct solution_list *solutions;
    bool all;
    uint64_t distance; /* the least that is known to be possible */
    size_t made;
    struct marked_values marked[MAX_LISTED_SETS];
    struct expression_list expressions[MAX_LISTED_SETS];
};

/* An array with room for one more item; or NULL, with the status set and the old array kept. */
static void *with_room(struct enumeration *work, void *items, size_t count, size_t *capacity,
                       size_t item_size)
{
    if (count < *capacity)
        return items;
    size_t wanted = count == 0 ? 16 : 2 * count;
    void *grown = realloc(items, wanted * item_size);
    if (grown)
        *capacity = wanted;
    else
        work->sets->status = GAMES_NO_MEMORY;
    return grown;
}

static bool is_marked(const struct marked_values *marked, uint64_t value)
{
    for (size_t i = 0; i < marked->count; i++)
        if (marked->items[i] == value)
            return true;
    return false;
}

/* Returns whether a set makes a value. If so, marks it and every value on the way to it. */
static bool mark_ways(struct enumeration *work, unsigned set, uint64_t value)
{
    struct tile_sets *sets = work->sets;
    struct marked_values *marked = &work->marked[set];
    if (is_ruled_out(sets, set, value, listed_size(sets->tile_count)))
        return false;
    if (sets->size[set] == 1 || is_marked(marked, value))
        return true;

    struct window goal = {value, value};
    bool is_made = false;
    for (struct split split = {0}; next_split(sets, set, &split);) {
        const struct value_list *part = values_of(sets, split.part);
        for (size_t i = 0; i < part->count; i++) {
            for (enum operation operation = 0; operation < OPERATIONS; operation++) {
                struct window unknown =
                    preimage(operation, part->values[i], goal, sets->ceiling[split.rest]);
                if (!window_is_empty(unknown) && mark_ways(work, split.rest, unknown.low))
                    is_made |= mark_ways(work, split.part, part->values[i]);
            }
        }
    }
    if (!is_made)
        return false;

    uint64_t *items =
        with_room(work, marked->items, marked->count, &marked->capacity, sizeof *items);
    if (items) {
        marked->items = items;
        items[marked->count++] = value;
    }
    return true;
}

static void mark_ways_to_nearest(struct enumeration *work)
{
    const struct tile_sets *sets = work->sets;
    uint64_t target = (uint64_t)work->puzzle->target;
    for (unsigned set = 1; set < 1U << sets->tile_count; set++) {
        if (sets->canonical[set] != set || sets->size[set] < work->puzzle->least_tiles)
            continue;
        if (work->distance < target)
            mark_ways(work, set, target - work->distance);
        if (work->distance > 0 && target + work->distance <= sets->ceiling[set])
            mark_ways(work, set, target + work->distance);
    }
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

/* Keeps a formula as a solution, if it is a positive whole number as near as any so far. */
static void offer(struct enumeration *work, const struct formula *formula)
{
    if (formula->value.denominator != 1 || formula->value.numerator == 0)
        return;
    uint64_t distance = gap_between(formula->value.numerator, work->puzzle->target);
    if (distance > work->distance)
        return;
    if (work->puzzle->least_tiles <= 1 && games_formula_is_wasteful(formula))
        return;
    struct solution_list *list = work->solutions;
    if (distance < work->distance)
        list->count = 0;
    work->distance = distance;

    struct games_solution *items =
        with_room(work, list->items, list->count, &list->capacity, sizeof *items);
    if (!items)
        return;
    list->items = items;
    games_formula_present(formula, work->puzzle->target, &items[list->count]);
    if (work->all || list->count == 0)
        list->count++;
    else if (compare_solutions(&items[1], &items[0]) < 0)
        items[0] = items[1];
}

static void add_expression(struct enumeration *work, unsigned set, struct expression expression)
{
    int size = work->sets->size[set];
    if (size >= work->puzzle->least_tiles)
        offer(work, &expression.formula);
    if (size == work->sets->tile_count) /* nothing is built on these, and they are the most */
        return;

    struct expression_list *list = &work->expressions[set];
    struct expression *items =
        with_room(work, list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        expression.serial = work->made++;
        list->items = items;
        items[list->count++] = expression;
    }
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

/*
 * Works out a step's value, and returns whether that is of use. A negative one never is, as turning
 * a subtraction round gives the same answers.
 */
static bool work_out(const struct enumeration *work, unsigned set, enum operation operation,
                     struct formula *step)
{
    struct games_fraction left = step->left->value;
    struct games_fraction right = step->right->value;
    if (work->puzzle->fractions)
        return games_fraction_apply(left, step->symbol, right, &step->value) == GAMES_OK &&
               step->value.numerator >= 0;
    uint64_t value = operate(operation, (uint64_t)right.numerator, (uint64_t)left.numerator);
    step->value = (struct games_fraction){(int64_t)value, 1};
    return is_marked(&work->marked[set], value);
}

/* Adds `left + right`, `left - right`, `left * right` and `left / right`, where they are of use. */
static void join(struct enumeration *work, unsigned set, const struct expression *left,
                 const struct expression *right)
{
    for (enum operation operation = 0; operation < OPERATIONS; operation++) {
        struct formula step = {
            .left = &left->formula, .right = &right->formula, .symbol = symbol_of(operation)};
        if (!known_is_first(operation) && is_standard(left, step.symbol, right) &&
            work_out(work, set, operation, &step))
            add_expression(work, set, (struct expression){step, .last_term = right->serial});
    }
}

static void build_expressions(struct enumeration *work, unsigned set)
{
    const struct tile_sets *sets = work->sets;
    if (sets->size[set] == 1) {
        struct formula tile = {.value = {(int64_t)only_tile(sets, set), 1}};
        add_expression(work, set, (struct expression){.formula = tile});
    }
    for (struct split split = {0}; sets->status == GAMES_OK && next_split(sets, set, &split);) {
        const struct expression_list *part = &work->expressions[split.part];
        const struct expression_list *rest = &work->expressions[split.rest];
        for (size_t i = 0; i < part->count; i++) {
            for (size_t j = 0; j < rest->count; j++) {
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
    assert(puzzle->tile_count <= GAMES_MAX_LISTED_TILES);
    struct enumeration work = {
        .sets = sets, .puzzle = puzzle, .solutions = solutions, .all = all, .distance = distance};
    solutions->count = 0;
    if (!puzzle->fractions && sets->status == GAMES_OK)
        mark_ways_to_nearest(&work);
    for (int size = 1; size <= puzzle->tile_count && (all || work.distance > 0); size++)
        for (unsigned set = 0; (set = next_set(sets, set, size)) != 0;)
            build_expressions(&work, set);

    for (unsigned set = 0; set < MAX_LISTED_SETS; set++) {
        free(work.marked[set].items);
        free(work.expressions[set].items);
    }
    if (solutions->count > 1)
        sort_and_drop_repeats(solutions);
}
