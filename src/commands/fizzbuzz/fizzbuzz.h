/* A game of FizzBuzz in progress, and the options that the game and the listing share. */
#ifndef COMMANDS_FIZZBUZZ_FIZZBUZZ_H
#define COMMANDS_FIZZBUZZ_FIZZBUZZ_H

#include "games/fizzbuzz.h"
#include "play/game.h"

enum fizzbuzz_option { PLAYERS, RULE, DIGITS, START, STEP, LIMIT, MISTAKES, DELAY, CLOCK, ARCADE };

enum { REMEMBERED_SAYINGS = 8 };

#define ABOUT_MISTAKES                                                                             \
    "A wrong word or number puts you out, and the last player in wins. A typo costs nothing."

struct saying {
    struct phrase said;
    bool correct;
};

struct fizzbuzz {
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_match *match;
    const struct games_fizzbuzz_progress *progress;
    bool arcade;
    int64_t delay, clock;                     /* in milliseconds */
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE];   /* the answer for the count */
    struct saying recent[REMEMBERED_SAYINGS]; /* latest first */
    int recent_count;
    struct text mishap; /* the last mistake or forfeit */
};

extern const struct game fizzbuzz_game;

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct fault *fault);

/* Reads what a player typed as the words or number that they meant. */
bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said, struct fault *fault);

/* "Fizz for 3, Buzz for 5" */
void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text);

/* The rules in full, with the words in play. See `own_rules` in play/game.h. */
const char *fizzbuzz_own_rules(const void *state, struct text *text);

/* Explains the right answer for a count. */
void fizzbuzz_explain(const struct games_fizzbuzz_rules *rules, int64_t count,
                      struct report *report);

bool fizzbuzz_is_computer(const struct fizzbuzz *game, int seat);

/* "You" or "Computer", with a seat number if there are several of its kind. */
struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat);

/* "You win!" */
struct phrase fizzbuzz_ending(const struct fizzbuzz *game);

void fizzbuzz_draw(const void *state, struct view *view);

#endif
