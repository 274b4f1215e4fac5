/*
 * What the past rounds say about the player's next move, reduced to clues. A clue is a small
 * number, such as the player's last move or the move that the computer has played most. Moves are
 * places on a circle of three or five.
 */
#ifndef CORE_RPSLS_CLUES_H
#define CORE_RPSLS_CLUES_H

#include <assert.h>
#include <stdint.h>

#include "games/rpsls.h"

/* "You" are the player, and "I" am the computer. */
enum side { YOU, ME, BOTH };

/* Counts of one side's moves in the present situation, as a rival might keep them. */
enum tally {
    MINE,
    MINE_AFTER_1,
    MINE_AFTER_2,
    MINE_AFTER_ROUND,
    MINE_LATELY_AFTER_2,
    MINE_LATELY_AFTER_ROUND,
    YOURS,
    YOURS_AFTER_3,
    TALLIES
};

enum clue {
    NO_CLUE, /* always 0 */
    YOUR_1,  /* your last move, and the two before it */
    YOUR_2,
    YOUR_3,
    MY_1,
    MY_2,
    RESULT_1, /* how far round the circle my last move was from yours */
    RESULT_2,
    STEP_1, /* how far round the circle your last move was from your one before */
    STEP_2,
    STEP_3,
    ROUND_OF_SIX, /* the round's number modulo 6, which shows rhythms of two and of three */
    LAST_SUM,     /* of the last round's two moves, round the circle */
    YOUR_RAREST,
    MY_RAREST,
    YOURS_AFTER_RUN, /* what followed when your latest moves were last seen, or mine, or both */
    MINE_AFTER_RUN = YOURS_AFTER_RUN + BOTH + 1,
    COMMONEST = MINE_AFTER_RUN + BOTH + 1, /* move in each tally */
    RANKING = COMMONEST + TALLIES, /* where each tally's rarest move is, and its ties: 0 to 15 */
    CLUES = RANKING + TALLIES
};

/* Up to four clues, which together name a situation. One that can exceed 4 must come first. */
enum { SITUATION_CLUES = 4, SITUATIONS = 625, TALLY_SITUATIONS = 125 };

enum { HISTORY = 1024 }; /* rounds */

struct past {
    int moves; /* 3 or 5 */
    uint64_t rounds;
    uint8_t history[BOTH][HISTORY];  /* latest first */
    uint8_t runs[BOTH + 1][HISTORY]; /* how many of the latest moves match those so long ago */
    int64_t tallies[TALLIES][TALLY_SITUATIONS][GAMES_RPSLS_MOVES];
    int clues[CLUES];
};

/* How far round the circle it is from one move to another. */
static inline int places(const struct past *past, int from, int to)
{
    return to >= from ? to - from : to - from + past->moves;
}

/* The number of the present situation, among those that some clues tell apart. */
static inline int situation(const struct past *past, const uint8_t clues[SITUATION_CLUES])
{
    int index = 0;
    for (int i = 0; i < SITUATION_CLUES && clues[i] != NO_CLUE; i++)
        index = index * GAMES_RPSLS_MOVES + past->clues[clues[i]];
    assert(index < SITUATIONS);
    return index;
}

/* Adds a round to a past that began as all zero but for `moves`. */
void games_past_add(struct past *past, int yours, int mine);

#endif
