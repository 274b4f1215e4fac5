/* An expression as a tree, and how to write it as a person would. */
#ifndef CORE_SOLVER_FORMULA_H
#define CORE_SOLVER_FORMULA_H

#include <stdbool.h>

#include "games/solver.h"

enum { FORMULA_MAX_NODES = 2 * GAMES_MAX_TILES - 1 };

struct formula {
    struct games_fraction value;
    const struct formula *left, *right;
    char symbol; /* '\0' for a tile */
};

/* Whether some part of a formula could give way to one of its own pieces, as in 5 * 1 or 10 - 5. */
bool games_formula_is_wasteful(const struct formula *formula);

/* Writes a formula out. Formulas that differ only in order and grouping come out the same. */
void games_formula_present(const struct formula *formula, int64_t target,
                           struct games_solution *solution);

#endif
