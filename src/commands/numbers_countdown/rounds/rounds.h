/* The games that are played in rounds: the television round, 24, and the daily game. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H
#define COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H

#include "commands/numbers_countdown/numbers_countdown.h"
#include "commands/numbers_countdown/steps.h"
#include "games/calendar.h"
#include "games/rounds.h"

enum { ROUNDS_REMEMBERED = 10, MOST_COUNTS_LISTED = 1000 };

/* A finished round, for the table at the end. */
struct past_round {
    int64_t number;
    struct games_puzzle puzzle;
    struct games_seat seats[2];
    bool helped;
};

struct rounds {
    struct games_rounds *core;
    const struct games_rounds_board *board;
    struct games_notation notation;
    struct setting large;
    bool asks_large;
    struct text counts_chosen; /* "1,3": the answers to that question */
    bool keeps_secret;         /* it may be resumed, so leaving shows no answer */
    int64_t clock;
    struct games_date date; /* of a daily game */

    bool moved;         /* in this seat's turn, so its clock is already running */
    bool clock_stopped; /* two people have had their time */
    bool hinted;        /* since the working last changed */
    bool helped;        /* a hint was taken in this round */
    bool timed_out;
    struct text rival_expression; /* the second seat's final answer, as it was written */
    struct past_round past[ROUNDS_REMEMBERED]; /* latest first */
    int past_count;
};

/* Reads the options that say what is dealt, for the games and for `deal`. */
bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       struct games_rounds_rules *rules, struct fault *fault);

/* Says on stderr if --large has more counts than there are rounds. */
void note_unused_counts(const struct arguments *arguments, int64_t rounds);

/* Whether two people are yet to say what they have, or are saying it. */
bool rounds_is_declaring(const struct rounds *game);

/* "You", "Champion" or "Player 2" */
struct phrase rounds_seat_name(const struct rounds *game, int seat);

/* "950 is 2 away: 7 points.", for a round that is over. */
struct phrase rounds_result(const struct rounds *game, int seat);

/* "The easiest answer", or "The nearest possible". */
const char *rounds_best_title(const struct rounds *game);

/* A row of the table of rounds, for the one so many ago; or with -1 its headings. */
struct phrase rounds_table_row(const struct rounds *game, int ago);

/* "17 points in 3 rounds." */
struct phrase rounds_summary(const struct rounds *game);

/* How a daily game went, with nothing that gives an answer away. "?" marks a hint. */
void rounds_add_share(const struct rounds *game, bool unicode, struct text *text);

void rounds_report_deal(const struct games_rounds_board *board, struct report *report);
void rounds_report_result(const struct rounds *game, struct report *report);
void rounds_hint(void *state, struct report *report, struct text *advice);
void rounds_finish(const void *state, struct report *report, struct outcome *outcome);
bool rounds_describe(const void *state, struct round_record *round);
void rounds_draw(const void *state, struct view *view);

#endif
