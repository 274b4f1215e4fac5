/* What the parts of the rpsls command share: its options, and a game in progress. */
#ifndef COMMANDS_RPSLS_RPSLS_H
#define COMMANDS_RPSLS_RPSLS_H

#include "games/rpsls.h"
#include "play/game.h"

enum rpsls_mode { MATCH_MODE, LADDER_MODE, ARENA_MODE };
enum rpsls_option { BEST_OF, CLASSIC, OPPONENT, COMPUTER, RUNG, BOT, PROGRAM, ROUNDS, CLOCK };
enum { NO_MOVE = -1, NO_BOT = -1 };

/* The core's number for a bot, or NO_BOT. */
int rpsls_bot_named(const char *name);

#define ABOUT_MOVES                                                                                \
    "A move is its name, its number, or enough of its name to tell it from the others. "           \
    "Ties count for neither side, and do not end a run of wins."

struct rpsls {
    bool classic;
    int64_t best_of; /* 0 to play on until the player leaves */
    struct games_rpsls_match *match;
    int waiting_move; /* the player's, until the other side has moved */

    int *fixed_moves;
    size_t fixed_count;
    int bot_kind;
    struct games_rpsls_bot *bot; /* NULL if a second person plays */
    struct games_random random;
    struct games_rpsls_bet bet; /* the computer's latest */
    struct games_rpsls_reason reason;

    int rung; /* from 1, or 0 off the ladder */
    int first_rung;
    int ladder[GAMES_RPSLS_RUNGS];
    int64_t earlier_tally[3]; /* on the rungs below */
};

extern const struct game rpsls_game, ladder_game;

void run_arena(const struct arguments *arguments, struct report *report);

/* The parts of a match that the ladder is built from. */
bool rpsls_create(void *state, const struct arguments *arguments, uint64_t seed,
                  struct fault *fault);
void rpsls_meet_bot(struct rpsls *game, int kind);
void rpsls_destroy(void *state);
struct turn rpsls_turn(const void *state);
void rpsls_choose(void *state, struct text *move);
bool rpsls_move(void *state, const char *text, struct report *report, struct fault *fault);
void rpsls_hint(void *state, struct report *report, struct text *advice);
void rpsls_add_tally(const struct rpsls *game, struct report *report, struct text *words);

bool rpsls_read_move(const char *text, bool classic, int *move, struct fault *fault);

/* "rock beats lizard, scissors" */
struct phrase rpsls_what_it_beats(int move, bool classic);

/* "Spock vaporizes rock" */
struct phrase rpsls_verdict(struct games_rpsls_round round);

/* Adds the player's strongest habits as sentences, if there have been rounds enough to tell. */
void rpsls_add_habits(const struct rpsls *game, struct text *words);

/* "That bot is called 'copycat'. It copies your last move." */
struct phrase rpsls_unmasked(const struct rpsls *game);

void rpsls_draw(const void *state, struct view *view);

#endif
