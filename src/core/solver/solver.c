/* The solver as the library offers it: checks a puzzle, searches, and writes the answer out. */
#include "core/solver/solver.h"

#include <stdlib.h>

#include "core/checked.h"

enum { CACHE_BYTES = 8 << 20 }; /* what is kept from one puzzle to the next */

struct games_solver *games_solver_new(void)
{
    return calloc(1, sizeof(struct games_solver));
}

void games_solver_free(struct games_solver *solver)
{
    if (!solver)
        return;
    games_sets_clear_cache(&solver->sets);
    free(solver->solutions.items);
    free(solver);
}

void games_solver_watch(struct games_solver *solver, games_progress *progress, void *context)
{
    solver->sets.progress = progress;
    solver->sets.context = context;
}

int64_t games_value_limit(const struct games_puzzle *puzzle)
{
    int64_t limit = 1;
    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] == INT64_MAX || !checked_multiply(limit, puzzle->tiles[i] + 1, &limit))
            return 0;
    return limit;
}

/* Checks a puzzle, and starts on its sets. */
static enum games_status prepare(struct tile_sets *sets, const struct games_puzzle *puzzle,
                                 int most_tiles)
{
    if (puzzle->tile_count < 1 || puzzle->tile_count < puzzle->least_tiles)
        return GAMES_TOO_FEW_TILES;
    if (puzzle->tile_count > most_tiles)
        return GAMES_TOO_MANY_TILES;
    if (puzzle->target < 1)
        return GAMES_INVALID;

    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] < 1)
            return GAMES_INVALID;

    /* No value, numerator or denominator can pass this limit, so the search checks nothing. */
    if (games_value_limit(puzzle) == 0)
        return GAMES_OVERFLOW;

    if (sets->cached_bytes > CACHE_BYTES)
        games_sets_clear_cache(sets);
    games_sets_prepare(sets, puzzle->tiles, puzzle->tile_count);
    return GAMES_OK;
}

enum games_status games_solve(struct games_solver *solver, const struct games_puzzle *puzzle,
                              struct games_solution *solution)
{
    struct tile_sets *sets = &solver->sets;
    enum games_status status =
        prepare(sets, puzzle, puzzle->fractions ? GAMES_MAX_LISTED_TILES : GAMES_MAX_TILES);
    if (status != GAMES_OK)
        return status;

    if (puzzle->fractions) {
        games_enumerate(sets, puzzle, UINT64_MAX, false, &solver->solutions);
        if (sets->status == GAMES_OK)
            *solution = solver->solutions.items[0];
        return sets->status;
    }
    struct nearest nearest = games_find_nearest(sets, puzzle);
    if (sets->status == GAMES_OK)
        games_derive(sets, (uint64_t)puzzle->target, nearest, solution);
    return sets->status;
}

enum games_status games_solve_all(struct games_solver *solver, const struct games_puzzle *puzzle,
                                  const struct games_solution **solutions, size_t *count)
{
    struct tile_sets *sets = &solver->sets;
    enum games_status status = prepare(sets, puzzle, GAMES_MAX_LISTED_TILES);
    if (status != GAMES_OK)
        return status;

    uint64_t distance = puzzle->fractions ? UINT64_MAX : games_find_nearest(sets, puzzle).distance;
    games_enumerate(sets, puzzle, distance, true, &solver->solutions);
    *solutions = solver->solutions.items;
    *count = solver->solutions.count;
    return sets->status;
}
