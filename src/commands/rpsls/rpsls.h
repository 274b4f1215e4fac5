/* A game of rpsls in progress. */
#ifndef COMMANDS_RPSLS_RPSLS_H
#define COMMANDS_RPSLS_RPSLS_H

#include "games/rpsls.h"
#include "play/game.h"

enum { REMEMBERED_ROUNDS = 20 };

struct round {
    int player;
    struct games_rpsls_bet computer;
    enum games_rpsls_result result;
};

struct rpsls {
    bool classic;
    int64_t best_of; /* 0 to play on until the player leaves */
    int *fixed_moves;
    size_t fixed_count;
    struct games_rpsls_opponent *adaptive;
    struct games_random random;

    int64_t rounds;
    int64_t tally[3]; /* of each result */
    int64_t streak, best_streak;
    struct round recent[REMEMBERED_ROUNDS]; /* latest first */
};

/* GAMES_RPSLS_TIE until one side has won the match. */
enum games_rpsls_result rpsls_match_winner(const struct rpsls *game);

/* "Spock vaporizes rock" */
struct phrase rpsls_verdict(struct round round);

void rpsls_draw(const void *state, struct view *view);

#endif
