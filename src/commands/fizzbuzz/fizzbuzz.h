/* What the files of the fizzbuzz command share. */
#ifndef COMMANDS_FIZZBUZZ_FIZZBUZZ_H
#define COMMANDS_FIZZBUZZ_FIZZBUZZ_H

#include "games/fizzbuzz.h"
#include "play/game.h"

enum fizzbuzz_option { PLAYERS, RULE, DIGITS, START, STEP, LIMIT, MISTAKES, DELAY, CLOCK, ARCADE };
enum { RECENT_ANSWERS = 8 };

#define ABOUT_MISTAKES                                                                             \
    "A wrong word or number puts you out, and the last player in wins. A typo costs nothing."

struct fizzbuzz {
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_match *match;
    const struct games_fizzbuzz_progress *progress;
    struct games_fizzbuzz_position now;
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE]; /* the answer that is due now */
    bool arcade;
    int64_t delay, clock; /* in milliseconds */

    struct past_answer {
        struct phrase said;
        bool correct;
    } recent[RECENT_ANSWERS]; /* latest first; those not yet used are empty */
    struct text mistake;      /* the latest mistake or forfeit, as a sentence */
};

/* fizzbuzz.c */

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct fault *fault);

/* "Fizz for 3, Buzz for 5" */
void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text);

void fizzbuzz_spell_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
                           char answer[GAMES_FIZZBUZZ_ANSWER_SIZE]);
void fizzbuzz_explain_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
                             struct report *report);

/* listing.c */

void fizzbuzz_list(const struct arguments *arguments, struct report *report);

/* answer.c */

/* Sets `said` to what a player meant, spelled as the rules would spell it. False for a typo. */
bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said);

/* game.c */

extern const struct game fizzbuzz_game;

bool fizzbuzz_is_computer(const struct fizzbuzz *game, int seat);

/* Whether a seat is that of the only person playing. */
bool fizzbuzz_is_you(const struct fizzbuzz *game, int seat);

/* "You" or "Computer", with a seat number if there are several of its kind. */
struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat);

/* Who won, or where the game stopped. */
struct phrase fizzbuzz_ending(const struct fizzbuzz *game);

/* screen.c */

void fizzbuzz_draw(const void *state, struct view *view);

#endif
