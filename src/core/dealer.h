/* Dealing puzzles: from the television game's tiles, and of a level. */
#ifndef CORE_DEALER_H
#define CORE_DEALER_H

#include "games/rounds.h"

/* The television game's tiles in rising order: two each of 1 to 10, then 25, 50, 75 and 100. */
enum { TV_SMALL_TILES = 20, TV_ALL_TILES = TV_SMALL_TILES + GAMES_TV_LARGE_TILES };

static inline int64_t tv_tile(int64_t index)
{
    return index < TV_SMALL_TILES ? index / 2 + 1 : 25 * (index - TV_SMALL_TILES + 1);
}

/* Draws so many tiles from those, with the large ones first. The puzzle has no target yet. */
struct games_puzzle games_tv_tiles(struct games_random *random, int size, int large);

enum { RECENT_TARGETS = 8 };

struct dealer {
    struct games_random random;
    struct games_solver *solver;
    struct games_ease *ease;
    int64_t recent_targets[RECENT_TARGETS]; /* of a sprint, going round */
    int64_t drill_searches; /* the hands and targets that drills have tried, as a measure of work */
};

struct band {
    int least, most;
};

/* The difficulties of a level, from a child's to an expert's. */
struct band games_level_band(enum games_rounds_kind kind, enum games_level level);

enum { CHILD_TILES = 4, CHILD_MOST_TILE = 10, CHILD_MOST_TARGET = 50 };

/* Targets that are still to be drawn. */
struct targets {
    int64_t list[GAMES_TV_TARGETS];
    int64_t count;
};

/* Draws one of at least one. */
int64_t games_dealer_take_target(struct dealer *dealer, struct targets *targets);

/* Deals the puzzle for a round, counted from 1. */
enum games_status games_dealer_deal(struct dealer *dealer, const struct games_rounds_rules *rules,
                                    int64_t round, int large, struct games_puzzle *puzzle);

/* Deals a television puzzle that needs a technique, which must have passed the check below. */
enum games_status games_dealer_drill(struct dealer *dealer, const struct games_rounds_rules *rules,
                                     enum games_technique technique, int large,
                                     struct games_puzzle *puzzle);

/* Whether such puzzles are common enough to find at once. */
bool games_dealer_can_drill(enum games_technique technique, enum games_level level, int large);

#endif
