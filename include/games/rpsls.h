/* Rock, paper, scissors, lizard, Spock: the rules, and an opponent that learns. */
#ifndef GAMES_RPSLS_H
#define GAMES_RPSLS_H

#include <stdbool.h>
#include <stdint.h>

#include "games/random.h"
#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Round this circle, each move beats the two before it and loses to the two after it. */
enum games_rpsls_move {
    GAMES_RPSLS_ROCK,
    GAMES_RPSLS_SPOCK,
    GAMES_RPSLS_PAPER,
    GAMES_RPSLS_LIZARD,
    GAMES_RPSLS_SCISSORS
};
enum { GAMES_RPSLS_MOVES = 5 };

enum games_rpsls_result { GAMES_RPSLS_TIE, GAMES_RPSLS_PLAYER, GAMES_RPSLS_COMPUTER };

/* Wherever it appears, `classic` leaves out lizard and Spock. */
bool games_rpsls_in_play(int number, bool classic);

/*
 * Reads a name in any letter case, an unambiguous start of one, or a move's number. Fails with
 * GAMES_UNKNOWN_NAME or GAMES_AMBIGUOUS_NAME.
 */
enum games_status games_rpsls_name_to_number(const char *name, bool classic, int *number);

/* NULL for a number that is no move. */
const char *games_rpsls_number_to_name(int number);

enum games_rpsls_result games_rpsls_winner(int player, int computer);

/* What one move does to the other ("crushes"), or NULL if it does not beat it. */
const char *games_rpsls_verb(int winner, int loser);

int games_rpsls_random_move(struct games_random *random, bool classic);

/* The first move in play that beats a move. */
int games_rpsls_beater(int move, bool classic);

enum { GAMES_RPSLS_RECENT = 20 };

struct games_rpsls_round {
    int player, computer;
    enum games_rpsls_result result;
};

/* A match so far. "Computer" is the second seat, whoever sits in it. */
struct games_rpsls_score {
    int64_t rounds;
    int64_t tally[3];               /* of each result */
    int64_t streak, best_streak;    /* of the player's wins; a tie does not end one */
    int64_t wins_needed;            /* 0 if the match has no end */
    enum games_rpsls_result winner; /* GAMES_RPSLS_TIE until one side has won the match */
    struct games_rpsls_round recent[GAMES_RPSLS_RECENT]; /* latest first */
};

struct games_rpsls_match;

/* A `best_of` 0 has no end. NULL if it is negative, or if memory is short. */
struct games_rpsls_match *games_rpsls_match_new(int64_t best_of);
void games_rpsls_match_free(struct games_rpsls_match *match);

const struct games_rpsls_score *games_rpsls_match_view(const struct games_rpsls_match *match);
void games_rpsls_match_play(struct games_rpsls_match *match, int player, int computer);

/* The adaptive opponent. It takes constant time and memory a round. */
struct games_rpsls_opponent;

/* NULL if memory is short. */
struct games_rpsls_opponent *games_rpsls_opponent_new(bool classic);
void games_rpsls_opponent_free(struct games_rpsls_opponent *opponent);

struct games_rpsls_bet {
    int move;
    int expected;      /* the player's likeliest move, or -1 if this move is a random one */
    const char *habit; /* why, as a phrase addressed to the player */
};

/* Chooses the next move, from earlier rounds alone. */
struct games_rpsls_bet games_rpsls_opponent_choose(const struct games_rpsls_opponent *opponent,
                                                   struct games_random *random);

/* Learns from a finished round. Both moves must be in play. */
void games_rpsls_opponent_learn(struct games_rpsls_opponent *opponent, int player, int computer);

#ifdef __cplusplus
}
#endif

#endif
