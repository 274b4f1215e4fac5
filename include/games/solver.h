/* The exact solver for the numbers games. */
#ifndef GAMES_SOLVER_H
#define GAMES_SOLVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/number.h"
#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GAMES_MAX_TILES = 10,
    GAMES_MAX_LISTED_TILES = 6, /* with fractions, and for listing every solution */
    GAMES_EXPRESSION_SIZE = 128
};

/* The target and the tiles are at least 1. Each tile may be used once. */
struct games_puzzle {
    int64_t target;
    int64_t tiles[GAMES_MAX_TILES];
    int tile_count;
    int least_tiles; /* how many an answer must use; `tile_count` for all of them */
    bool fractions;  /* if not, every step is a positive whole number */
};

struct games_step {
    struct games_fraction left, right, result;
    char symbol;
};

struct games_solution {
    int64_t value; /* a positive whole number, even if there are fractions on the way */
    int64_t distance;
    int step_count;
    struct games_step steps[GAMES_MAX_TILES - 1];
    char expression[GAMES_EXPRESSION_SIZE];
};

/* The product of each tile plus one, which no value can pass; or 0 if that passes 64 bits. */
int64_t games_value_limit(const struct games_puzzle *puzzle);

/* A solver keeps its work for later puzzles, within a few MiB. Use one for each thread. */
struct games_solver;

/* NULL if memory is short. */
struct games_solver *games_solver_new(void);
void games_solver_free(struct games_solver *solver);

/* Called often during long work with answers of so many tiles. Returning false stops the work. */
typedef bool games_progress(void *context, int tiles, int percent);
void games_solver_watch(struct games_solver *solver, games_progress *progress, void *context);

/*
 * Finds the nearest value by the fewest tiles, and among equals keeps the values on the way small.
 * Fails with GAMES_TOO_FEW_TILES, GAMES_TOO_MANY_TILES, GAMES_INVALID, GAMES_NO_MEMORY,
 * GAMES_STOPPED, or GAMES_OVERFLOW if the product of each tile plus one passes 64 bits.
 */
enum games_status games_solve(struct games_solver *solver, const struct games_puzzle *puzzle,
                              struct games_solution *solution);

/*
 * Lists every way to the nearest value, best first, without reorderings. Useless steps are left
 * out unless `least_tiles` may need them. The list lasts until the solver is next used.
 */
enum games_status games_solve_all(struct games_solver *solver, const struct games_puzzle *puzzle,
                                  const struct games_solution **solutions, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
