/* A game of FizzBuzz in progress, and the options that the game and the listing share. */
#ifndef COMMANDS_FIZZBUZZ_FIZZBUZZ_H
#define COMMANDS_FIZZBUZZ_FIZZBUZZ_H

#include "games/fizzbuzz.h"
#include "play/game.h"

enum fizzbuzz_option { PLAYERS, RULE, DIGITS, START, STEP, LIMIT, MISTAKES, DELAY, CLOCK };

enum { REMEMBERED_SAYINGS = 8 };

struct saying {
    struct phrase said;
    bool correct;
};

struct fizzbuzz {
    struct games_fizzbuzz_rules rules;
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_match *match;
    int64_t delay, clock;                     /* in milliseconds */
    int64_t streak;                           /* right answers by people */
    struct saying recent[REMEMBERED_SAYINGS]; /* latest first */
    int recent_count;
    struct phrase last_exit; /* why the last seat to go out did */
};

extern const struct game fizzbuzz_game;

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct report *report);

/* Reads what a player typed as the words or number that they meant. */
bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, int64_t count, const char *text,
                          struct text *said, bool *correct, struct fault *fault);

/* "Fizz for 3, Buzz for 5" */
struct phrase fizzbuzz_describe_rules(const struct games_fizzbuzz_rules *rules);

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
