/* What the files of the highlow command share. */
#ifndef COMMANDS_HIGHLOW_HIGHLOW_H
#define COMMANDS_HIGHLOW_HIGHLOW_H

#include "games/highlow.h"
#include "play/game.h"

struct highlow {
    struct games_highlow_game *core;
    const struct games_highlow_board *board;
    const char *moves; /* as in `struct game` */
    bool person_guesses, person_answers;
    int par;
};

/* words.c */

struct answer_words {
    const char *word;
    const char *verdict; /* on the guess */
    const char *spellings;
};

/* By `enum games_highlow_answer`. */
extern const struct answer_words highlow_answers[];

bool highlow_read_answer(const struct games_highlow_board *board, const char *text,
                         enum games_highlow_answer *answer, struct fault *fault);

/* "Think of a number from 1 to 100." */
struct phrase highlow_opening(const struct highlow *game);

/* The numbers that are still possible: "51 to 74, or with a lie 1 to 49". */
struct phrase highlow_candidates(const struct games_highlow_board *board);

/* " 1.   30 was too low:   70 left (halving: 50 at most)" */
struct phrase highlow_review(const struct games_highlow_board *board,
                             struct games_highlow_turn turn);

/* Adds who won, or which answers conflict, or where the game stopped. */
void highlow_add_ending(const struct highlow *game, struct text *text);

/* screen.c */

void highlow_draw(const void *state, struct view *view);

#endif
