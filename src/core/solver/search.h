/*
 * The three searches over a puzzle's sets of tiles, none of which calls another. Each leaves its
 * failure in `sets->status`. solver.h explains how they fit together.
 */
#ifndef CORE_SOLVER_SEARCH_H
#define CORE_SOLVER_SEARCH_H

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

#endif
