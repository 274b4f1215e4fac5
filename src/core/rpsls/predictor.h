/*
 * Predicts the player's next move from a table of habits. Each habit counts what the player did in
 * each situation of one kind, measured round the circle from some anchor. For example, one counts
 * the step from their own last move after each result, and so learns "after a win you stay put".
 *
 * The habits' forecasts are combined in two stages. First they are averaged into a blend, in which
 * those that have predicted well lately get the weight. Then the blend and every habit are
 * multiplied together, each raised to a power that is learnt in play, so that weak signs add up.
 *
 * It is all done in whole numbers, so that every platform plays the same moves. A chance is out of
 * CERTAINTY, and its surprise is -log2 of it.
 */
#ifndef CORE_RPSLS_PREDICTOR_H
#define CORE_RPSLS_PREDICTOR_H

#include "core/rpsls/clues.h"

enum { CERTAINTY = 1 << 16 };

/* How many sightings of a situation a habit remembers, roughly. */
enum { BRIEF = 5, LONG = 80 };

struct habit {
    uint8_t clues[SITUATION_CLUES];
    uint8_t anchor; /* a clue that is a move, or NO_CLUE to count the moves themselves */
    uint8_t memory;

    /*
     * In the phrase, 1, 2 and 3 stand for the player's latest moves, M for the computer's last, A
     * for the anchor, R for the last result, X for the expected move and S for the step to it.
     */
    const char *phrase;
};

/* Each habit gives a forecast, and the blend gives one more. */
enum { HABITS = 44, BLEND = HABITS, FORECASTS };

extern const struct habit games_habits[HABITS];

/* It starts as all zero. */
struct predictor {
    int32_t counts[HABITS][SITUATIONS][GAMES_RPSLS_MOVES];
    int32_t recent_surprise[HABITS];
    int32_t powers[FORECASTS]; /* less the 1 that the blend starts with */

    /* What games_predict works out */
    int32_t surprises[FORECASTS][GAMES_RPSLS_MOVES];
    int32_t chances[GAMES_RPSLS_MOVES];
    int likeliest;
    const struct habit *reason; /* one that supports the likeliest move, or NULL */
};

void games_predict(struct predictor *predictor, const struct past *past);

/* Learns the move that the latest prediction was about, before it is added to the past. */
void games_predictor_learn(struct predictor *predictor, const struct past *past, int move);

#endif
