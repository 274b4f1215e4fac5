/* The rules of the numbers games: refereeing an answer, the television round, and 24. */
#ifndef GAMES_COUNTDOWN_H
#define GAMES_COUNTDOWN_H

#include <stdbool.h>
#include <stdint.h>

#include "games/random.h"
#include "games/rpn.h"
#include "games/solver.h"

#ifdef __cplusplus
extern "C" {
#endif

struct games_verdict {
    struct games_fraction value;
    unsigned used;            /* the tiles taken, first copies first: bit 0 is the first tile */
    struct games_token fault; /* the number or operator that broke a rule */
    struct games_step step;   /* the step that was not positive, or not whole */
};

/* Judges an answer by a puzzle's rules, whatever its target. `used` is set even on failure. */
enum games_status games_referee(const struct games_puzzle *puzzle, const struct games_rpn *answer,
                                struct games_verdict *verdict);

enum {
    GAMES_TV_TILES = 6,
    GAMES_TV_LARGE_TILES = 4,
    GAMES_TV_LEAST_TARGET = 100,
    GAMES_TV_MOST_TARGET = 999,
    GAMES_TV_TARGETS = GAMES_TV_MOST_TARGET - GAMES_TV_LEAST_TARGET + 1
};

/* Deals a television round with 0 to 4 large tiles. */
struct games_puzzle games_tv_deal(struct games_random *random, int large);

/* The points for an answer so far from the target. */
int games_tv_points(int64_t distance);

/* Deals four cards from 1 to 13 that may or may not make 24. */
struct games_puzzle games_24_deal(struct games_random *random);

struct games_survey {
    int selections;
    int reaching_all, reaching_none;
    int reached_by[GAMES_TV_TARGETS]; /* how many selections reach each target, from 100 up */
};

/* Works out which targets every possible television selection reaches. */
enum games_status games_tv_survey(struct games_solver *solver, struct games_survey *survey);

#ifdef __cplusplus
}
#endif

#endif
