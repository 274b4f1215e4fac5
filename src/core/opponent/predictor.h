/*
 * Predicts one side's next move as a mixture of habits. A habit counts what that side did in each
 * situation, measured round the circle from some anchor, such as its own last move. Habits that
 * have predicted well lately get the weight. It is all whole numbers, so every platform agrees.
 */
#ifndef CORE_OPPONENT_PREDICTOR_H
#define CORE_OPPONENT_PREDICTOR_H

#include <stdint.h>

#include "games/rpsls.h"

enum {
    CERTAINTY = 1 << 16,
    HABITS = 37,
    MAX_SITUATIONS = 625, /* four signs, of five values each */
    RECENT_ROUNDS = 4
};

/* Moves that may tell what a side plays next. */
enum anchor {
    NO_ANCHOR,
    OWN_LAST,
    OTHER_LAST,
    OWN_RAREST,
    OTHER_RAREST,
    OTHER_FAVOURITE,
    OWN_AFTER_OWN_RUN, /* what followed when its latest moves were last seen, and so on */
    OTHER_AFTER_OWN_RUN,
    OWN_AFTER_OTHER_RUN,
    OTHER_AFTER_OTHER_RUN,
    OWN_AFTER_JOINT_RUN,
    OTHER_AFTER_JOINT_RUN,
    OUTGUESS, /* what it would play if it ran a predictor against the other side */
    ANCHORS
};

/* The game as one side sees it. Moves are places on a circle of three or five. */
struct viewpoint {
    int moves;
    int beat; /* the round's place in a bar of six, which shows rhythms of two and of three */
    int own[RECENT_ROUNDS], other[RECENT_ROUNDS]; /* latest first */
    int anchors[ANCHORS];
};

struct predictor {
    int32_t counts[HABITS][MAX_SITUATIONS][GAMES_RPSLS_MOVES];
    int32_t surprise[HABITS];
};

struct forecast {
    int32_t chances[GAMES_RPSLS_MOVES]; /* out of CERTAINTY */
    int likeliest;
    const char *habit; /* the one that did most to make it so */
};

struct forecast games_predict(const struct predictor *predictor, const struct viewpoint *view);
void games_predictor_learn(struct predictor *predictor, const struct viewpoint *view, int move);

#endif
