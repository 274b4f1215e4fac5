/* A game of rpsls in progress, and the command's options. */
#ifndef COMMANDS_RPSLS_RPSLS_H
#define COMMANDS_RPSLS_RPSLS_H

#include "games/rpsls.h"
#include "play/game.h"

enum rpsls_option { BEST_OF, CLASSIC, OPPONENT, COMPUTER };
enum { OPPONENT_RANDOM, OPPONENT_ADAPTIVE };
enum { NO_MOVE = -1 };

struct rpsls {
    bool classic;
    int64_t best_of; /* 0 to play on until the player leaves */
    struct games_rpsls_match *match;
    int waiting_move; /* the player's, until the other side has moved */

    int *fixed_moves;
    size_t fixed_count;
    struct games_rpsls_opponent *adaptive;
    struct games_random random;
    struct games_rpsls_bet bet; /* the computer's latest */
};

extern const struct game rpsls_game;

/* "Spock vaporizes rock" */
struct phrase rpsls_verdict(struct games_rpsls_round round);

void rpsls_draw(const void *state, struct view *view);

#endif
