/*
 * How the solver works. For each small set of tiles we list the values it makes (tile_sets.c).
 * Large sets are never listed. Their last step joins a value of a small part with one of the
 * rest, so we undo that step on the window of values that would beat the best so far, and ask
 * the rest for a value in the new window, until the rest is small enough to look up (nearest.c).
 * Trying sets in order of size gives the fewest tiles. The same walk back then finds the way
 * there with the smallest values (derive.c). Fractions, and lists of all solutions, need whole
 * expressions and not just their values, so for those we build them up (enumerate.c).
 * formula.c writes an answer out, and solver.c calls each of these in turn. None of the
 * searches calls another, and each leaves its failure in `sets->status`.
 */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "core/solver/tile_sets.h"

struct nearest {
    uint64_t distance;
    int size; /* the fewest tiles that come so near */
};

/* How near to a puzzle's target its tiles come in whole numbers. */
struct nearest games_find_nearest(struct tile_sets *sets, const struct games_puzzle *puzzle);

/* Writes out the way to come so near that keeps the values on the way smallest. */
void games_derive(struct tile_sets *sets, uint64_t target, struct nearest nearest,
                  struct games_solution *solution);

struct solution_list {
    struct games_solution *items;
    size_t count, capacity;
};

/*
 * Fills a list with all the nearest solutions, best first, or with the best alone. `distance` is
 * that of games_find_nearest, or UINT64_MAX for a puzzle with fractions.
 */
void games_enumerate(struct tile_sets *sets, const struct games_puzzle *puzzle, uint64_t distance,
                     bool all, struct solution_list *solutions);

struct games_solver {
    struct tile_sets sets;
    struct solution_list solutions;
};

#endif
