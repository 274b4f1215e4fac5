/* Building an answer a step at a time, as all the games do: the moves, and their drawing. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_STEPS_H
#define COMMANDS_NUMBERS_COUNTDOWN_STEPS_H

#include "commands/numbers_countdown/expressions.h"
#include "term/view.h"

#define ABOUT_STEPS                                                                                \
    "Type a whole answer with + - * /, or pass. To build one, type step 50-1 and then step *8; "   \
    "undo takes a step back, and done answers."

#define KEYS_FOR_STEPS                                                                             \
    "Enter      works out your line, such as 50-1 or then *8\n"                                    \
    "A click    types a tile or a sign\n"                                                          \
    "Backspace  on an empty line, takes back a step\n"

/* Whether a text starts with + - * or /, in any of their usual spellings. */
bool starts_with_sign(const char *text);

/* What follows a first word such as "step", or NULL if the line has another. */
const char *after_word(const char *line, const char *word);

/* Whether a line is a word such as "undo", even as it might be pasted. */
bool is_move_word(const char *line, const char *word);

/* Whether a line is `step ...`, `anew ...` or `undo`. */
bool is_step_move(const char *line);

struct move {
    enum { MOVE_PASS, MOVE_STEP, MOVE_ANSWER } kind;
    struct games_number answer;
};

/*
 * Reads a pass, a step or an answer, and applies it to a working; or changes nothing and says why
 * not. A strict notation has no steps, and takes an empty line as a pass.
 */
bool read_move(const char *line, struct games_notation notation, struct games_working *working,
               struct move *move, struct report *report, struct fault *fault);

/* Lists the steps from `first_new` on, and then the numbers that are left. */
void report_steps(const struct games_working *working, int first_new, struct report *report);

/* What some half-typed text comes to. */
struct preview {
    bool is_legal;                /* all of it, as it stands */
    struct games_working working; /* with as much of it applied as is legal */
    bool has_value;
    struct games_number result;
    unsigned used;      /* the tiles that it has taken */
    struct fault fault; /* the message is empty while more typing could make the text legal */
};

struct preview preview_typing(const char *typed, struct games_notation notation,
                              const struct games_working *so_far);

/* steps_screen.c. Each part takes more rows on a zoomed board. */

int target_rows(const struct view *view);
int tile_rows(const struct view *view);

void draw_target(struct view *view, int y, int64_t target);

/* Draws the numbers that are left, with those in `used` dimmed. */
void draw_tiles(struct view *view, int y, const struct games_working *working, unsigned used,
                bool can_be_clicked);

/* The signs that a notation has, of "+-*()/". */
const char *signs_of(struct games_notation notation);

/*
 * Fills the rows down to the message with buttons for some signs, the input line with what it comes
 * to, and the steps so far. It also binds undo.
 */
void draw_input(struct view *view, int y, const char *signs, const struct games_working *working,
                const struct preview *preview);

#endif
