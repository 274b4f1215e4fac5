/*
 * How readily a person takes one step of arithmetic. The weights for small numbers are fitted to
 * how often people solve hands of 24. Those for large ones follow what players of the television
 * round do: multiply a large tile to get near, and then adjust.
 *
 * The levels deal by these weights, so changing any of them changes seeded draws.
 */
#ifndef CORE_STEP_WEIGHT_H
#define CORE_STEP_WEIGHT_H

#include "games/solver.h"

enum {
    CERTAIN_STEP_BITS = 11, /* a weight is a chance, out of 2^11 */
    ORDINARY_STEP = 64,
    TIMES_TABLE = 12,
    SMALL_RESULT = 30,
    LARGE_NUMBER = 100
};

/* The rest are percentages. */

static inline bool is_round(int64_t number)
{
    return number % 25 == 0 || number % 10 == 0;
}

static inline int product_percent(int64_t larger, int64_t smaller)
{
    if (larger <= TIMES_TABLE || smaller <= 1 || (smaller == 2 && larger <= SMALL_RESULT / 2))
        return 120;
    if (smaller > TIMES_TABLE)
        return is_round(larger) || is_round(smaller) ? 30 : 4;
    if (larger % 25 == 0)
        return 250;
    if (is_round(larger) || smaller == 10)
        return 120;
    return larger < LARGE_NUMBER ? 50 : 35;
}

static inline int whole_step_percent(int64_t larger, int64_t smaller, char symbol)
{
    if (symbol == '*')
        return product_percent(larger, smaller);
    if (symbol == '/')
        return larger > LARGE_NUMBER ? 15 : 100;
    if (larger >= LARGE_NUMBER)
        return smaller <= TIMES_TABLE || is_round(smaller) ? 160 : 80;
    return symbol == '-' ? 120 : 100;
}

/* Zeros, twins and ones catch the eye, while the numbers are small. */
static inline int salience_percent(int64_t larger, int64_t smaller)
{
    if (larger > SMALL_RESULT)
        return 100;
    if (smaller == 0)
        return 300;
    if (larger == smaller)
        return 200;
    return smaller == 1 ? 250 : 100;
}

/* People seldom pass `ceiling`, and they look for a last product but not for a last division. */
static inline uint64_t step_weight(const struct games_step *step, int64_t ceiling, bool is_last)
{
    int64_t left = step->left.numerator;
    int64_t right = step->right.numerator;
    int64_t larger = left > right ? left : right;
    int64_t smaller = left > right ? right : left;
    bool whole = step->left.denominator == 1 && step->right.denominator == 1 &&
                 step->result.denominator == 1;
    int64_t kind = whole ? whole_step_percent(larger, smaller, step->symbol) : 10;
    int64_t salience = whole ? salience_percent(larger, smaller) : 100;
    int64_t weight = ORDINARY_STEP * kind * salience;
    if (step->result.numerator > ceiling &&
        step->result.numerator / step->result.denominator > ceiling)
        weight /= 4;
    if (is_last && step->symbol == '*')
        weight = weight * 13 / 10;
    if (is_last && step->symbol == '/')
        weight = weight * 3 / 10;
    const int64_t two_percentages = 10000;
    return weight < two_percentages ? 1 : (uint64_t)(weight / two_percentages);
}

#endif
