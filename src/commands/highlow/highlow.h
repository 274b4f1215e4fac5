/* A game of higher or lower in progress, with the computer in either role or both. */
#ifndef COMMANDS_HIGHLOW_HIGHLOW_H
#define COMMANDS_HIGHLOW_HIGHLOW_H

#include "games/highlow.h"
#include "play/game.h"

enum highlow_option { MIN, MAX, STRATEGY, LIES, SECRET };

struct highlow {
    struct games_highlow_game *core;
    const struct games_highlow_board *board;
    bool person_guesses;
    int par;
};

extern const struct game highlow_answering_game, highlow_guessing_game;

/* Reads "higher", "No, bigger!" and the like. */
bool highlow_read_answer(const struct games_highlow_board *board, const char *text,
                         enum games_highlow_answer *answer, struct fault *fault);

/* What to run instead, if numbers were given where the answers go. */
void highlow_advise_on_slip(const struct arguments *arguments, struct text *advice);

const char *highlow_answer_word(enum games_highlow_answer answer);

/* "Think of a number from 1 to 100." */
struct phrase highlow_opening(const struct highlow *game);

/* "51 to 74, or with a lie 1 to 49" */
void highlow_add_field(const struct games_highlow_board *board, struct text *text);

/* How a game ended, or where it stopped. */
void highlow_add_ending(const struct highlow *game, struct text *text);

/* "30 was too low: 70 left (halving: 50 at most)", for the turn so many ago. */
struct phrase highlow_review(const struct games_highlow_board *board, int ago);

void highlow_draw(const void *state, struct view *view);

#endif
