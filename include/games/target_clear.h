/* Target Clear: hit the targets on a moving track before one reaches its end. */
#ifndef GAMES_TARGET_CLEAR_H
#define GAMES_TARGET_CLEAR_H

#include <stdbool.h>
#include <stdint.h>

#include "games/ease.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GAMES_TRACK_SLOTS = 20, GAMES_HAND_SIZE = 5 };

struct games_target_clear_rules {
    bool training; /* a fixed track and hand; the other members are then unused */
    int64_t max_number, max_target;
    int large_percent; /* how often a new number is 25, 50, 75 or 100 instead */
};

struct games_target_clear_board {
    int64_t track[GAMES_TRACK_SLOTS]; /* 0 is an empty slot */
    int64_t hand[GAMES_HAND_SIZE];
    int64_t score;
    bool over;
};

/* The rules of easy, medium and hard, which are levels 0 to 2. */
struct games_target_clear_rules games_target_clear_level(int level);

enum { GAMES_RISING_STAGE = 10 }; /* turns */

struct games_target_clear_progress {
    int64_t turns;
    bool lost;              /* the game is over because a target reached the end */
    int64_t stage;          /* from 1 in a rising game, and otherwise 0 */
    int64_t largest_target; /* that can be on the track now */
};

struct games_target_clear;

/* NULL if memory is short. */
struct games_target_clear *games_target_clear_new(const struct games_target_clear_rules *rules,
                                                  uint64_t seed);

/* A game that gets harder in stages. Its targets depend on the seed alone. NULL as above. */
struct games_target_clear *games_target_clear_rising_new(uint64_t seed);
void games_target_clear_free(struct games_target_clear *game);

const struct games_target_clear_board *
games_target_clear_view(const struct games_target_clear *game);

const struct games_target_clear_progress *
games_target_clear_progress(const struct games_target_clear *game);

/* Ends the game after so many turns, if it lasts that long. */
void games_target_clear_limit(struct games_target_clear *game, int64_t turns);

/* How many targets a value would clear, and what a turn with so many hits adds to the score. */
int games_target_clear_hits(const struct games_target_clear *game, struct games_fraction value);
int games_target_clear_points(int hits);

/* The hand and its rules, for games_referee. */
struct games_puzzle games_target_clear_puzzle(const struct games_target_clear *game);

/* Plays a turn with an answer that the referee accepted, or passes with NULL. Returns the hits. */
int games_target_clear_play(struct games_target_clear *game, const struct games_verdict *answer);

/* Solves the leftmost target within reach. The hint's value is 0 if there is none. */
enum games_status games_target_clear_hint(const struct games_target_clear *game,
                                          struct games_solver *solver, struct games_solution *hint);

/* A hint that goes on from some working, by the way easiest to find, within the first `slots`. */
enum games_status games_target_clear_easiest(const struct games_target_clear *game,
                                             struct games_ease *ease,
                                             const struct games_working *from, int slots,
                                             struct games_solution *hint);

#ifdef __cplusplus
}
#endif

#endif
