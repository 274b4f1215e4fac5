/* How readily a person finds each answer to a numbers puzzle. It is the same on every platform. */
#ifndef GAMES_EASE_H
#define GAMES_EASE_H

#include "games/working.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GAMES_EASE_REACH = 1000, /* how far from the target it looks */
    GAMES_OUT_OF_REACH = -1
};

struct games_ease;

/* NULL if memory is short. */
struct games_ease *games_ease_new(void);
void games_ease_free(struct games_ease *ease);

/*
 * Weighs every way on from the numbers to hand, in a millisecond or so. Fails with GAMES_NO_MEMORY,
 * or with GAMES_TOO_MANY_TILES for more than GAMES_MAX_LISTED_TILES.
 */
enum games_status games_ease_weigh(struct games_ease *ease, const struct games_working *from,
                                   bool may_divide);

/* The same, but only for values within `reach` of the target. It is fastest with 0. */
enum games_status games_ease_weigh_within(struct games_ease *ease, const struct games_working *from,
                                          bool may_divide, int64_t reach);

/* 0 or more, and 10 more for a value that is half as readily found; or GAMES_OUT_OF_REACH. */
int games_ease_difficulty(const struct games_ease *ease, int64_t value);

/* The nearest value to the target whose difficulty is at most `most`, or 0 if there is none. */
int64_t games_ease_nearest(const struct games_ease *ease, int most);

/* The way to a value that a person would most readily find. False if it is out of reach. */
bool games_ease_answer(const struct games_ease *ease, int64_t value,
                       struct games_solution *solution);

#ifdef __cplusplus
}
#endif

#endif
