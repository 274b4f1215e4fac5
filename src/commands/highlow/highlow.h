/* A game of higher or lower in progress, with the computer in either role or both. */
#ifndef COMMANDS_HIGHLOW_HIGHLOW_H
#define COMMANDS_HIGHLOW_HIGHLOW_H

#include "games/highlow.h"
#include "play/game.h"

enum highlow_option { MIN, MAX, STRATEGY, LIES, SECRET };

enum { REMEMBERED_CLUES = 80 }; /* more than the binary strategy ever needs */

struct highlow {
    int64_t min, max;
    int lies;
    enum games_highlow_strategy strategy;
    bool player_guesses;
    struct games_highlow *search;
    struct games_random random;

    bool knows_secret; /* so the computer gives the answers */
    int64_t secret;
    int64_t lie_turn; /* the answer that it falsifies, or 0 */

    int64_t guess;
    int64_t guesses;
    bool awaits_answer, found;
    struct games_highlow_clue recent[REMEMBERED_CLUES]; /* latest first */
    int recent_count;
};

extern const struct game highlow_answering_game, highlow_guessing_game;

bool highlow_is_over(const struct highlow *game);

/* The false answer. Its turn is 0 if there was none, or if the number is not yet found. */
struct games_highlow_clue highlow_find_lie(const struct highlow *game);

const char *highlow_answer_word(enum games_highlow_answer answer);

/* "Think of a number from 1 to 100." */
struct phrase highlow_opening(const struct highlow *game);

/* "51 to 74, or with a lie 1 to 49" */
struct phrase highlow_describe_field(const struct highlow *game);

/* The last word on a game, finished or not. */
void highlow_add_ending(const struct highlow *game, struct text *text);

void highlow_draw(const void *state, struct view *view);

#endif
