/*
 * The games that are played in rounds: television, 24, the daily game, training and the sprint.
 *
 * The core's board (games/rounds.h) has the puzzle, the two seats, whose turn it is and the scores.
 * These files make text moves of it. A round is the computer's move that deals, such as "2" for two
 * large tiles; then perhaps "declare 102"; then steps, and an answer from each seat. A sprint wraps
 * such a game in one of its own.
 *
 * The files are listed below in order: each calls only those before it.
 */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H
#define COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H

#include <assert.h>

#include "commands/numbers_countdown/sheets.h"
#include "commands/numbers_countdown/steps.h"
#include "games/training.h"

enum { ROUNDS_REMEMBERED = 10 };

/* A finished round, for the table at the end. */
struct past_round {
    struct games_puzzle puzzle;
    struct games_seat seats[2];
    bool was_hinted;
};

struct rounds {
    struct games_rounds *core;
    const struct games_rounds_board *board;

    /* From the options */
    struct sheet sheet; /* empty if each round is dealt as it comes */
    struct games_notation notation;
    struct setting large;
    enum games_technique drill;
    int64_t clock;       /* milliseconds for a round, or 0 */
    uint64_t seed;       /* for a daily game, its date */
    bool asks_large;     /* --ask-large */
    bool declares_first; /* --declare */
    bool is_unrated;     /* its puzzles are from a file, or in a shape of the player's own */
    bool may_be_resumed;

    bool is_training;
    struct games_skill first_skill;
    struct games_training *training; /* NULL until the log has that skill */

    /* The turn in play */
    bool clock_runs_on; /* it has had a move already */
    bool hinted;        /* since the working last changed */
    enum games_technique open_lesson;

    /* The round in play, or the one that has just ended */
    bool thinking_is_over;        /* the clock ran out before anyone had declared */
    bool timed_out;               /* it ran out on the first seat's answer */
    struct text rival_expression; /* the second seat's answer, as it was written */

    /* The rounds so far */
    struct past_round past[ROUNDS_REMEMBERED]; /* each at its number, modulo the size */
    int64_t exact_count;
    struct text counts_chosen; /* "1,3": the answers to --ask-large */
};

static inline bool is_for_child(const struct rounds *game)
{
    return is_childs_level(game->board->rules.level);
}

static inline bool is_sprint(const struct rounds *game)
{
    return game->board->rules.kind == GAMES_ROUNDS_SPRINT;
}

static inline bool has_rival(const struct rounds *game)
{
    return game->board->rules.rival != GAMES_RIVAL_NONE;
}

static inline bool has_two_people(const struct rounds *game)
{
    return game->board->rules.rival == GAMES_RIVAL_HUMAN;
}

static inline bool is_over(const struct rounds *game)
{
    return game->board->phase == GAMES_PHASE_OVER;
}

static inline bool is_in_round(const struct rounds *game)
{
    return game->board->phase != GAMES_PHASE_DEALING && !is_over(game);
}

static inline const struct games_seat *seat_in_turn(const struct rounds *game)
{
    return &game->board->seats[game->board->seat];
}

static inline int64_t rounds_played(const struct rounds *game)
{
    return game->board->round - is_in_round(game);
}

/* The number of the first of the last `count` rounds, or of as many as are remembered. */
static inline int64_t first_of_last(const struct rounds *game, int count)
{
    int64_t first =
        rounds_played(game) + 1 - (count < ROUNDS_REMEMBERED ? count : ROUNDS_REMEMBERED);
    return first > 1 ? first : 1;
}

static inline const struct past_round *past_round(const struct rounds *game, int64_t number)
{
    assert(number >= first_of_last(game, ROUNDS_REMEMBERED) && number <= rounds_played(game));
    return &game->past[number % ROUNDS_REMEMBERED];
}

/* Whether the seat in turn says its number before it shows how. */
enum declaring {
    CANNOT_DECLARE,
    MAY_DECLARE,      /* two children are not asked, and just answer in turn */
    ASKED_TO_DECLARE, /* two adults are, but in a pipe they too may just answer */
    MUST_DECLARE
};

static inline enum declaring declaring_now(const struct rounds *game)
{
    const struct games_rounds_board *board = game->board;
    if (board->phase == GAMES_PHASE_DECLARING)
        return MUST_DECLARE;
    bool has_begun =
        board->seat > 0 || board->seats[0].declared > 0 || board->seats[0].working.step_count > 0;
    if (!is_in_round(game) || has_begun)
        return CANNOT_DECLARE;
    if (game->declares_first || game->thinking_is_over)
        return MUST_DECLARE;
    if (!has_two_people(game))
        return CANNOT_DECLARE;
    return is_for_child(game) ? MAY_DECLARE : ASKED_TO_DECLARE;
}

/* setup.c */

/*
 * Reads the options that say what is dealt, for the games and for `deal`. If they call for a whole
 * sheet it fills that in too, from `lines` or from the seed. Free the sheet either way.
 */
bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       const char *lines, uint64_t seed, struct games_rounds_rules *rules,
                       struct sheet *sheet, struct fault *fault);

/* How many large tiles a round has. The first round is 0. */
int large_wanted(const struct setting *large, enum games_technique drill, int64_t round);

/* Whether a drill can be dealt with so many large tiles. */
bool check_drill(const struct games_rounds *core, enum games_technique drill, int large,
                 struct fault *fault);

/* Makes a game the drill that the options ask for, if any, or says why it cannot be dealt. */
bool set_up_drill(struct games_rounds *core, const struct setting *settings, struct fault *fault);

/* Says on stderr if --large has more counts than there are rounds. */
void note_unused_counts(const struct arguments *arguments, int64_t rounds);

bool rounds_create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault);
void rounds_destroy(void *state);
void rounds_note_idle(const void *state, const struct arguments *arguments);

/* child.c: the words for a starter or a child, in place of the usual ones */

#define ONLY_ADD "Use only + and - here."

/* Adds the rules, and returns the sentence that says what to type. */
const char *child_rules(const struct rounds *game, struct text *rules);
void child_reword_fault(const struct rounds *game, struct fault *fault);
void child_hint(const struct games_solution *way, bool in_full, bool unicode, struct text *advice);
struct phrase child_result(const struct rounds *game, int seat, const char *name);

/* "One way: 7 + 5 = 12, then 12 - 3 = 9", or nothing if the child found one. */
void child_add_way(const struct rounds *game, bool unicode, struct text *text);

/* lessons.c */

enum games_technique lesson_on_offer(const struct rounds *game);

/* The sentence that offers it, or nothing. */
struct phrase lesson_offer_text(const struct rounds *game);

/* Plays the move "lesson NAME", whose name may be empty. */
bool lesson_open(struct rounds *game, const char *name, struct report *report, struct fault *fault);
void lesson_draw(enum games_technique technique, struct view *view);

/* training.c */

void training_load_records(void *state, struct text *warnings);
int training_rating(const struct rounds *game);

/* Writes the computer's move: first the player's skill, and after that each puzzle. */
void training_choose(const struct rounds *game, struct text *move);

/* These play those two moves, and the move "retry". */
bool training_begin(struct rounds *game, const char *text, struct fault *fault);
bool training_deal(struct rounds *game, const char *text, struct fault *fault);
bool training_retry(struct rounds *game, struct fault *fault);

/* The sentence that offers a retry, or nothing. */
struct phrase training_offer_text(const struct rounds *game);

/* "Rating 1180 (+80).", for a round that is over. */
struct phrase training_change(const struct rounds *game);

/* How the session went, and what to do next. */
struct phrase training_summary(const struct rounds *game);
void training_add_remarks(const struct rounds *game, struct text *remarks);

/* words.c */

/* "You", "Champion" or "Player 2" */
struct phrase rounds_seat_name(const struct rounds *game, int seat);

/* A sentence for whoever has the turn: "Player 2, show how", or with one person "Show how". */
struct phrase rounds_addressed(const struct rounds *game, const char *words);

/* "950 is 2 away: 7 points.", for a round that is over. */
struct phrase rounds_result(const struct rounds *game, int seat);

/* "The easiest answer: 603 = 100 * 6 + 3" */
struct phrase rounds_best_line(const struct rounds *game);

struct phrase rounds_table_heading(const struct rounds *game);
struct phrase rounds_table_row(const struct rounds *game, int64_t number);

/* How the game ended, or where it stopped. */
struct phrase rounds_summary(const struct rounds *game);

void rounds_say_puzzle(const struct rounds *game, struct report *report);
void rounds_report_deal(const struct rounds *game, struct report *report);
void rounds_report_result(const struct rounds *game, struct report *report);
void rounds_hint(void *state, struct report *report, struct text *advice);
void rounds_finish(const void *state, struct report *report, struct outcome *outcome);
bool rounds_describe(const void *state, struct round_record *round);

/* screen.c */

/* What a line on the screen comes to, for the seat that has the turn. */
struct preview rounds_preview(const struct rounds *game, const char *typed);
const char *rounds_line_prefix(const void *state, const char *line);

/* Draws the round in play, below the top row. */
void rounds_draw_puzzle(const struct rounds *game, struct view *view);
void rounds_draw(const void *state, struct view *view);

/* rounds.c, for the sprint */

void rounds_recap(const void *state, struct report *report);
bool rounds_move(void *state, const char *text, struct report *report, struct fault *fault);
void rounds_time_up(void *state, const char *typed, struct report *report);

#endif
