/* Passer ratings in American football, as exact fractions. */
#ifndef GAMES_RATING_H
#define GAMES_RATING_H

#include <stdbool.h>
#include <stdint.h>

#include "games/number.h"
#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No figure may be further from zero than this, which keeps all the arithmetic within 64 bits. */
#define GAMES_PASSING_MAX INT64_C(1000000000000000)

struct games_passing {
    int64_t completions, attempts, yards, touchdowns, interceptions;
};

enum games_formula { GAMES_FORMULA_NFL, GAMES_FORMULA_NCAA };

/* Fails with the reason if the figures are impossible, and with GAMES_NO_ATTEMPTS if empty. */
enum games_status games_rating(const struct games_passing *passing, enum games_formula formula,
                               struct games_fraction *rating);

/* Whether figures that can be rated could also be a real passer's, going by yards a completion. */
bool games_passing_is_plausible(const struct games_passing *passing);

enum { GAMES_RATING_PARTS = 4 }; /* for completions, yards, touchdowns and interceptions */

struct games_rating_part {
    struct games_fraction raw;
    struct games_fraction counted; /* the NFL holds each part within 0 to 2.375 */
};

/* Fails as games_rating does. */
enum games_status games_rating_parts(const struct games_passing *passing,
                                     enum games_formula formula,
                                     struct games_rating_part parts[GAMES_RATING_PARTS]);

/* The least that earns the NFL's perfect 158.3 from 1 to GAMES_PASSING_MAX attempts. */
struct games_passing games_rating_perfect(int64_t attempts);

#ifdef __cplusplus
}
#endif

#endif
