/* The games that are played in rounds: television, 24, the daily game, training and the sprint. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H
#define COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H

#include "commands/numbers_countdown/sheets.h"
#include "commands/numbers_countdown/steps.h"
#include "games/calendar.h"
#include "games/training.h"

enum { ROUNDS_REMEMBERED = 10, MOST_COUNTS_LISTED = 1000 };

#define ONLY_ADD "Use only + and - here."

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
    struct sheet sheet; /* empty if each round is dealt as it comes */
    struct games_notation notation;
    bool is_unrated; /* its puzzles are from a file, or in a shape of the player's own */
    bool must_declare;
    bool asks_large;
    struct setting large;
    struct text counts_chosen; /* "1,3": the answers to that question */
    bool keeps_secret;         /* it may be resumed, so leaving shows no answer */
    int64_t clock;
    uint64_t seed; /* for a daily game, its date */
    enum games_technique drill;

    bool is_training;
    struct games_skill first_skill;
    struct games_training *training; /* once the log has that skill */
    enum games_technique open_lesson;

    bool moved;         /* in this seat's turn, so its clock is already running */
    bool clock_stopped; /* two people have had their time */
    bool hinted;        /* since the working last changed */
    bool timed_out;
    struct text rival_expression; /* the second seat's final answer, as it was written */
    struct past_round past[ROUNDS_REMEMBERED]; /* latest first */
    int past_count;
    int64_t exact_count;
};

/*
 * Reads the options that say what is dealt, for the games and for `deal`. If they call for a whole
 * sheet it fills that in too, from `lines` or from the seed. Free the sheet either way.
 */
bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       const char *lines, uint64_t seed, struct games_rounds_rules *rules,
                       struct sheet *sheet, struct fault *fault);

/* How many large tiles a round has, counting from 0. */
int large_wanted(const struct setting *large, enum games_technique drill, int64_t round);

/* Makes a game the drill that the options ask for, if any, or says why it cannot be dealt. */
bool set_up_drill(struct games_rounds *core, const struct setting *settings, struct fault *fault);
bool check_drill(const struct games_rounds *core, enum games_technique drill, int large,
                 struct fault *fault);

/* Says on stderr if --large has more counts than there are rounds. */
void note_unused_counts(const struct arguments *arguments, int64_t rounds);

/* The parts of a game of rounds that the sprint is built from. */
bool rounds_create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault);
void rounds_destroy(void *state);
void rounds_note_idle(const void *state, const struct arguments *arguments);
void rounds_recap(const void *state, struct report *report);
bool rounds_move(void *state, const char *text, struct report *report, struct fault *fault);
void rounds_time_up(void *state, const char *typed, struct report *report);
const char *rounds_line_prefix(const void *state, const char *line);

/* Whether someone is being asked what they have, before they show how. */
bool rounds_is_declaring(const struct rounds *game);

bool rounds_is_for_child(const void *state);

/* Whether a result would score, for the seat that has the turn. */
bool rounds_would_score(const struct rounds *game, const struct games_working *working,
                        struct games_number result);

/* What a line on the screen comes to. `is_anew` is set if it makes sense only from the first tiles.
 */
struct preview rounds_preview(const struct rounds *game, const char *typed, bool *is_anew);

/* "You", "Champion" or "Player 2" */
struct phrase rounds_seat_name(const struct rounds *game, int seat);

/* A sentence for whoever has the turn: "Player 2, show how", or with one person "Show how". */
struct phrase rounds_addressed(const struct rounds *game, const char *words);

/* "950 is 2 away: 7 points.", for a round that is over. */
struct phrase rounds_result(const struct rounds *game, int seat);

/* "The easiest answer: 603 = 100 * 6 + 3" */
struct phrase rounds_best_line(const struct rounds *game);

/* A row of the table of rounds, for the one so many ago; or with -1 its headings. */
struct phrase rounds_table_row(const struct rounds *game, int ago);

/* How a daily game went, with nothing that gives an answer away. "?" marks a hint. */
void rounds_add_share(const struct rounds *game, bool unicode, struct text *text);

/* What a drill or training offers in this round, or nothing. */
struct phrase rounds_lesson_offer(const struct rounds *game);
struct phrase rounds_retry_offer(const struct rounds *game);

void rounds_say_puzzle(const struct rounds *game, struct report *report);
void rounds_report_deal(const struct rounds *game, struct report *report);
void rounds_report_result(const struct rounds *game, struct report *report);
void rounds_hint(void *state, struct report *report, struct text *advice);
void rounds_finish(const void *state, struct report *report, struct outcome *outcome);
bool rounds_describe(const void *state, struct round_record *round);
void rounds_draw(const void *state, struct view *view);

/* Draws the round in play, below the top row. */
void rounds_draw_puzzle(const struct rounds *game, struct view *view);

/* How the game ended, or where it stopped. */
struct phrase rounds_summary(const struct rounds *game);

/* child.c: the words for a starter or a child, in place of the usual ones */

const char *child_rules(const struct rounds *game, struct text *rules);
void child_reword_fault(const struct rounds *game, struct fault *fault);
void child_hint(const struct games_solution *way, bool in_full, bool unicode, struct text *advice);
struct phrase child_result(const struct rounds *game, int seat);

/* "One way: 7 + 5 = 12, then 12 - 3 = 9" */
void child_add_way(const struct rounds *game, bool unicode, struct text *text);

/* lessons.c */

enum games_technique lesson_on_offer(const struct rounds *game);

/* Plays the move "lesson NAME", whose name may be empty. */
bool lesson_open(struct rounds *game, const char *name, struct report *report, struct fault *fault);
void lesson_draw(enum games_technique technique, struct view *view);

/* training.c */

void training_recall(void *state, struct text *warnings);
int training_rating(const struct rounds *game);

/* Writes the computer's move: first the player's skill, and after that each puzzle. */
void training_choose(const struct rounds *game, struct text *move);

/* These play those two moves, and the move "retry". */
bool training_begin(struct rounds *game, const char *text, struct fault *fault);
bool training_deal(struct rounds *game, const char *text, struct fault *fault);
bool training_retry(struct rounds *game, struct fault *fault);

/* "Rating 1180 (+80).", for a round that is over. */
struct phrase training_change(const struct rounds *game);

/* How so many rounds went, and what to do next. */
struct phrase training_summary(const struct rounds *game, int64_t rounds);
void training_add_remarks(const struct rounds *game, int64_t rounds, struct text *remarks);

#endif
