/*
 * Predicts the player's next move in two stages. First the habits are blended, and those that have
 * predicted well lately get the weight. Then the blend and every habit are multiplied together,
 * each raised to a power that is learnt in play, so that weak signs can add up.
 */
#ifndef CORE_RPSLS_PREDICTOR_H
#define CORE_RPSLS_PREDICTOR_H

#include "core/rpsls/habits.h"

enum { BLEND = HABITS, OPINIONS };

/* It starts as all zero. */
struct predictor {
    int32_t counts[HABITS][SITUATIONS][GAMES_RPSLS_MOVES];
    int32_t record[HABITS];   /* each habit's recent surprise */
    int32_t powers[OPINIONS]; /* less the 1 that the blend starts with */

    /* The forecast. Chances are out of CERTAINTY. */
    int32_t surprises[OPINIONS][GAMES_RPSLS_MOVES];
    int32_t chances[GAMES_RPSLS_MOVES];
    int likeliest;
    int reason; /* a habit that bears it out, or -1 */
};

void games_predict(struct predictor *predictor, const struct past *past);

/* Learns the move that the latest forecast was about, before it is added to the past. */
void games_predictor_learn(struct predictor *predictor, const struct past *past, int move);

#endif
