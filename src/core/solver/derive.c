/*
 * Finds the way to a value that is known to be in reach, with the smallest values on the way. A
 * way's peak is the largest value that it works out before its last step. We take any way, by
 * undoing last steps as nearest.c does, and then ask for one with a lower peak until there is none.
 * For 175 from 100, 7 and 4, that may find 100 * 7 / 4 first, and then 100 / 4 * 7. Each operand of
 * the last step is then derived in the same way.
 */
#include <assert.h>

#include "core/solver/formula.h"
#include "core/solver/solver.h"
#include "core/solver/window.h"

/* Ten tiles can make a value in billions of ways. After so many tries, the best so far will do. */
enum { MAX_TRIES = 4000000 };

#define NO_LIMIT UINT64_MAX

/*
 * Answers are written with no needless bracket, so (a - b) + (c - d) would come out as
 * a - b + c - d, with a larger value on the way. We therefore never add two sums or multiply two
 * products: one operand is barred from ending in that kind of step.
 */
enum bar { NO_BAR, NO_SUM, NO_PRODUCT };

static enum bar bar_against(enum operation operation)
{
    char symbol = symbol_of(operation);
    return symbol == '+' || symbol == '-' ? NO_SUM : NO_PRODUCT;
}

/* A value to make from a set of tiles. */
struct goal {
    unsigned set;
    uint64_t value;
    enum bar bar;
};

/* A last step. Its peak is the largest value that had to be worked out before it. */
struct way {
    enum operation operation;
    struct goal known, unknown; /* with no sets if the value is a tile */
    uint64_t peak;
};

struct derivation {
    struct tile_sets *sets;
    int listed; /* the size of the largest sets whose values are listed */
    long tries;
    int node_count;
    struct formula nodes[FORMULA_MAX_NODES];
};

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static bool find_way(struct derivation *derivation, struct goal goal, uint64_t limit,
                     struct way *way);

/* Whether an operand can be made with no step above the limit. If so, raises the peak to suit. */
static bool can_make_operand(struct derivation *derivation, struct goal goal, uint64_t limit,
                             uint64_t *peak)
{
    struct way way;
    if (derivation->sets->size[goal.set] == 1) /* a tile is not worked out, so it may be larger */
        return find_way(derivation, goal, limit, &way);
    if (goal.value > limit || !find_way(derivation, goal, limit, &way))
        return false;
    *peak = larger(*peak, larger(goal.value, way.peak));
    return true;
}

/* Whether both operands of a step can be made. If so, the step becomes `way`. */
static bool try_operands(struct derivation *derivation, struct way trial, uint64_t limit,
                         struct way *way)
{
    if (!can_make_operand(derivation, trial.unknown, limit, &trial.peak) ||
        !can_make_operand(derivation, trial.known, limit, &trial.peak))
        return false;
    *way = trial;
    return true;
}

/* The same, with the bar on one operand of a + or a *, and then on the other. */
static bool try_step(struct derivation *derivation, struct way step, uint64_t limit,
                     struct way *way)
{
    bool commutes = step.operation == UNKNOWN_PLUS_KNOWN || step.operation == UNKNOWN_TIMES_KNOWN;
    if (!commutes || derivation->sets->size[step.known.set] == 1)
        return try_operands(derivation, step, limit, way);
    struct way other = step;
    step.known.bar = other.unknown.bar = bar_against(step.operation);
    return try_operands(derivation, step, limit, way) ||
           try_operands(derivation, other, limit, way);
}

static bool find_way_by_split(struct derivation *derivation, struct split split, struct goal goal,
                              uint64_t limit, struct way *way)
{
    struct tile_sets *sets = derivation->sets;
    const struct value_list *part = values_of(sets, split.part);
    for (size_t i = 0; i < part->count; i++) {
        uint64_t known = part->values[i];
        if (known > limit && sets->size[split.part] > 1)
            break;
        for (enum operation operation = 0; operation < OPERATIONS; operation++) {
            struct window unknown =
                preimage(operation, known, (struct window){goal.value, goal.value},
                         sets->ceiling[split.rest]);
            if (window_is_empty(unknown) || bar_against(operation) == goal.bar ||
                is_ruled_out(sets, split.rest, unknown.low, derivation->listed))
                continue;
            struct way step = {
                operation, {split.part, known, NO_BAR}, {split.rest, unknown.low, NO_BAR}, 0};
            if (try_step(derivation, step, limit, way))
                return true;
        }
    }
    return false;
}

/* Finds any way whose peak is within the limit, and leaves `way` alone if there is none. */
static bool find_way(struct derivation *derivation, struct goal goal, uint64_t limit,
                     struct way *way)
{
    struct tile_sets *sets = derivation->sets;
    if (limit != NO_LIMIT && ++derivation->tries > MAX_TRIES)
        return false;
    if (is_ruled_out(sets, goal.set, goal.value, derivation->listed))
        return false;
    if (sets->size[goal.set] == 1) {
        *way = (struct way){0};
        return true;
    }
    for (struct split split = {0}; next_split(sets, goal.set, &split);)
        if (find_way_by_split(derivation, split, goal, limit, way))
            return true;
    return false;
}

/* Replaces a way with the best one that has a lower peak, and says whether there was one. */
static bool improve(struct derivation *derivation, struct goal goal, struct way *way)
{
    bool improved = false;
    while (way->peak > 0) {
        uint64_t limit = way->peak == NO_LIMIT ? NO_LIMIT : way->peak - 1;
        if (!find_way(derivation, goal, limit, way))
            break;
        improved = true;
    }
    return improved;
}

static struct way best_way(struct derivation *derivation, struct goal goal)
{
    struct way way = {.peak = NO_LIMIT};
    derivation->tries = 0;
    improve(derivation, goal, &way);
    return way;
}

static const struct formula *build_formula(struct derivation *derivation, uint64_t value,
                                           struct way way)
{
    assert(derivation->node_count < FORMULA_MAX_NODES);
    struct formula *node = &derivation->nodes[derivation->node_count++];
    *node = (struct formula){.value = {(int64_t)value, 1}};
    if (way.known.set == 0)
        return node;

    const struct formula *known =
        build_formula(derivation, way.known.value, best_way(derivation, way.known));
    const struct formula *unknown =
        build_formula(derivation, way.unknown.value, best_way(derivation, way.unknown));
    node->symbol = symbol_of(way.operation);
    node->left = known_is_first(way.operation) ? known : unknown;
    node->right = known_is_first(way.operation) ? unknown : known;
    return node;
}

void games_derive(struct tile_sets *sets, uint64_t target, struct nearest nearest,
                  struct games_solution *solution)
{
    struct derivation derivation = {.sets = sets, .listed = listed_size(nearest.size)};
    uint64_t below = nearest.distance < target ? target - nearest.distance : 0;
    uint64_t above = target + nearest.distance;
    struct way way = {.peak = NO_LIMIT};
    uint64_t value = 0;
    for (unsigned set = 0; (set = next_set(sets, set, nearest.size)) != 0;) {
        if (!games_sets_report(sets, nearest.size, 100))
            return;
        if (below > 0 && improve(&derivation, (struct goal){set, below, NO_BAR}, &way))
            value = below;
        if (above != below && above <= sets->ceiling[set] &&
            improve(&derivation, (struct goal){set, above, NO_BAR}, &way))
            value = above;
    }
    const struct formula *formula = build_formula(&derivation, value, way);
    if (sets->status == GAMES_OK)
        games_formula_present(formula, (int64_t)target, solution);
}
