/* Dealing puzzles of a level. */
#ifndef CORE_DEALER_H
#define CORE_DEALER_H

#include "games/rounds.h"

struct dealer {
    struct games_random random;
    struct games_solver *solver;
    struct games_ease *ease;
};

/* Deals the puzzle for a round, counted from 1. */
enum games_status games_dealer_deal(struct dealer *dealer, const struct games_rounds_rules *rules,
                                    int64_t round, int large, struct games_puzzle *puzzle);

#endif
