/* Passer ratings in American football, as exact fractions. */
#ifndef GAMES_RATING_H
#define GAMES_RATING_H

#include <stdbool.h>
#include <stddef.h>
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

/* Adds figures to a sum. Fails with GAMES_OVERFLOW past GAMES_PASSING_MAX, and changes nothing. */
enum games_status games_passing_add(struct games_passing *sum, const struct games_passing *more);

/* All the passing of one era, and how many of a passer's attempts were made in it. */
struct games_pool {
    struct games_passing passing;
    int64_t attempts;
};

/*
 * How far a rating is above the pools' ratings, weighted by the passer's attempts in each. The
 * exact value can outgrow a fraction, so it is written as games_fraction_decimal would write it.
 * `order` is the same value, cut to 18 digits if need be, for sorting. Fails as games_rating does,
 * or with GAMES_NO_MEMORY.
 */
enum games_status games_rating_relative(struct games_fraction rating,
                                        const struct games_pool *pools, size_t count,
                                        enum games_formula formula, int places, bool truncate,
                                        char text[GAMES_NUMBER_SIZE], struct games_fraction *order);

#ifdef __cplusplus
}
#endif

#endif
