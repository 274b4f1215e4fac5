/*
 * How the solver works. For each small set of tiles we list the values it makes (tile_sets.c).
 * Large sets are never listed. Their last step joins a value of a small part with one of the
 * rest, so we undo that step on the window of values that would beat the best so far, and ask
 * the rest for a value in the new window, until the rest is small enough to look up (nearest.c).
 * Trying sets in order of size gives the fewest tiles. The same walk back then finds the way
 * there with the smallest values (derive.c). Fractions, and lists of all solutions, need whole
 * expressions and not just their values, so for those we build them up (enumerate.c).
 * formula.c writes an answer out, and solver.c calls each of these in turn.
 */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "core/solver/search.h"

struct games_solver {
    struct tile_sets sets;
    struct solution_list solutions;
};

#endif
