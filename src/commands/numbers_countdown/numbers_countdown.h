/* What the parts of numbers-countdown share: its options, and the entry to each mode. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_NUMBERS_COUNTDOWN_H
#define COMMANDS_NUMBERS_COUNTDOWN_NUMBERS_COUNTDOWN_H

#include "games/rounds.h"
#include "play/game.h"

enum countdown_option {
    TRAINING,
    STRICT,
    LEVEL,
    SIZE,
    MAX_NUMBER,
    MAX_TARGET,
    TURNS,
    LARGE,
    ASK_LARGE,
    SOLVABLE,
    TECHNIQUE,
    CLOCK,
    ROUNDS,
    OPPONENT,
    DECLARE,
    DATE,
    USE_ALL,
    FRACTIONS,
    ALL,
    EASIEST,
    TARGET,
    TILES,
    PUZZLES,
    COUNT,
    ANSWERS,
    HTML,
    CSV,
    RPN
};

/* The values of --level. */
enum {
    LEVEL_STARTER,
    LEVEL_CHILD,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_RISING
};

/* The choices of --level, --opponent and --technique. */
extern const char *const level_names[], *const rival_names[], *const technique_names[];

/* The level that --level names, or GAMES_LEVEL_ANY if that is none or is rising. */
enum games_level level_wanted(const struct setting *settings);
const char *level_name(enum games_level level);

static inline bool is_childs_level(enum games_level level)
{
    return level == GAMES_LEVEL_STARTER || level == GAMES_LEVEL_CHILD;
}

/* The technique that --technique names, if any. */
enum games_technique drill_wanted(const struct setting *settings);

/* Whether --clock has its default of 30 seconds, and --rounds its default of 1. */
bool has_usual_clock(const struct arguments *arguments);
bool has_usual_rounds(const struct arguments *arguments);

#define TELEVISION_RULES                                                                           \
    "The television round. Get as near to the target as you can with + - * / and the "             \
    "tiles, each at most once. Every step must give a positive whole number. Exact "               \
    "scores 10, within 5 scores 7, and within 10 scores 5. You may pass."

#define CHILD_RULES(ways)                                                                          \
    "Can you make the top number from the ones in the boxes? You can " ways                        \
    ". Use each box just one time."
#define STARTER_WAYS "add and take away"
#define CHILD_WAYS "add, take away and use times"

extern const struct game target_clear_game, television_game, twenty_four_game, daily_game,
    training_game, sprint_game;

void countdown_solve(const struct arguments *arguments, struct report *report);
void countdown_eval(const struct arguments *arguments, struct report *report);
void countdown_check(const struct arguments *arguments, struct report *report);
void countdown_deal(const struct arguments *arguments, struct report *report);
void countdown_survey(const struct arguments *arguments, struct report *report);

/* slips.c */

/* What to run instead, if a game's operands are a target and tiles, or a hand of cards. */
void advise_on_puzzle(const struct arguments *arguments, struct text *advice);
void advise_on_hand(const struct arguments *arguments, struct text *advice);

/* Says on stderr if --tiles seems to have been given a list with spaces, and so only its first. */
void note_spaced_tiles(const struct arguments *arguments);

#endif
