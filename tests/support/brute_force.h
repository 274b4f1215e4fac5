/* The textbook solver for television rules: it shares no code with the real one. */
#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include <stdbool.h>
#include <stdint.h>

#include "games/solver.h"

struct brute_answer {
    int64_t distance;
    int tiles;
};

/* Joins any two numbers in any way, and goes on with what is left. Up to six tiles or so. */
struct brute_answer brute_force(const struct games_puzzle *puzzle);

#endif
