/*
 * How the solver works. For each small set of tiles we list the values it makes (tile_sets.c).
 * Large sets are never listed. Their last step joins a value of a small part with one of the
 * rest, so we undo that step on the window of values that would beat the best so far, and ask
 * the rest for a value in the new window, until the rest is small enough to look up (nearest.c).
 * Trying sets in order of size gives the fewest tiles. The same walk back then finds the way
 * there with the smallest values (derive.c). Fractions, and lists of all solutions, need whole
 * expressions and not just their values, so for those we build every one (enumerate.c).
 */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "core/solver/tile_sets.h"

struct games_solver {
    struct tile_sets sets;
    struct games_solution *solutions;
    size_t solution_count, solution_capacity;
};

struct nearest {
    uint64_t distance;
    int size; /* the fewest tiles that come so near */
};

/* The largest sets to list when searching sets of some size. Timing decided these. */
static inline int listed_size(int size)
{
    static const int sizes[GAMES_MAX_TILES + 1] = {0, 1, 2, 3, 4, 4, 4, 5, 6, 6, 6};
    return sizes[size];
}

struct nearest games_find_nearest(struct tile_sets *sets, uint64_t target, int least_tiles);

void games_derive(struct tile_sets *sets, uint64_t target, struct nearest nearest,
                  struct games_solution *solution);

/* Fills the solver's list with all the nearest solutions, or with the best alone. */
void games_enumerate(struct games_solver *solver, const struct games_puzzle *puzzle, bool all);

#endif
