/* Bots for the adaptive opponent to play against, from the trivial to the tournament-grade. */
#ifndef TESTS_SUPPORT_SPARRING_H
#define TESTS_SUPPORT_SPARRING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SPARRING_ROUNDS = 1000 };

struct bout;

struct sparring_bot {
    const char *name;
    int (*choose)(struct bout *bout);
    bool predictable; /* it follows a fixed rule, so the opponent should crush it */
};

extern const struct sparring_bot sparring_bots[];
extern const size_t sparring_bot_count;

/* The opponent's wins minus losses per round, averaged over bouts with seeds from 1. */
double spar(const struct sparring_bot *bot, bool classic, int bouts);

#endif
