/* Whole numbers as people write them, and exact fractions. */
#ifndef GAMES_NUMBER_H
#define GAMES_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GAMES_NUMBER_SIZE = 48, /* holds any text that this header's functions write, with its NUL */
    GAMES_MAX_DECIMALS = 20
};

/*
 * Reads all of `text` as a whole number: an optional sign, then digits, which may be grouped in
 * threes by commas, underscores, apostrophes or spaces. Fails with GAMES_NOT_A_NUMBER or
 * GAMES_OVERFLOW.
 */
enum games_status games_integer_parse(const char *text, int64_t *value);

/* Writes plain digits and returns how many bytes they took. */
size_t games_integer_format(int64_t value, char text[GAMES_NUMBER_SIZE]);

/* In lowest terms with a positive denominator, so equal values have equal members. */
struct games_fraction {
    int64_t numerator, denominator;
};

/* Reduces a fraction. Needs a positive denominator. */
struct games_fraction games_fraction_make(int64_t numerator, int64_t denominator);

/* Applies '+', '-', '*' or '/'. Fails with GAMES_OVERFLOW or GAMES_DIVISION_BY_ZERO. */
enum games_status games_fraction_apply(struct games_fraction left, char symbol,
                                       struct games_fraction right, struct games_fraction *result);

/* Negative, zero or positive, as for qsort. Exact for all values. */
int games_fraction_compare(struct games_fraction left, struct games_fraction right);

/* Writes "7/2", or "7" for a whole number, and returns its length. */
size_t games_fraction_format(struct games_fraction value, char text[GAMES_NUMBER_SIZE]);

/*
 * Writes a decimal of 0 to GAMES_MAX_DECIMALS places and returns its length. Halves round away
 * from zero, unless `truncate` asks for the rest to be cut.
 */
size_t games_fraction_decimal(struct games_fraction value, int places, bool truncate,
                              char text[GAMES_NUMBER_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
