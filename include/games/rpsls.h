/* Rock, paper, scissors, lizard, Spock: the rules, a match, and opponents to play it against. */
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

/* Things that a player may do more often than chance would have it. */
enum games_rpsls_act {
    GAMES_RPSLS_PLAYS, /* one particular move */
    GAMES_RPSLS_STAYS,
    GAMES_RPSLS_SWITCHES,
    GAMES_RPSLS_BEATS_OWN, /* it plays what beats its own last move */
    GAMES_RPSLS_LOSES_TO_OWN,
    GAMES_RPSLS_COPIES_RIVAL,
    GAMES_RPSLS_BEATS_RIVAL
};

struct games_rpsls_habit {
    enum games_rpsls_act act;
    int move;                     /* for GAMES_RPSLS_PLAYS */
    int after_move, after_result; /* of the round before; -1 for any */
    int64_t times, chances;
};

enum { GAMES_RPSLS_HABITS = 3 };

/*
 * Finds the player's strongest habits in a match, strongest first, and returns how many stand out.
 * Random play shows one in fewer than one match in ten.
 */
int games_rpsls_match_habits(const struct games_rpsls_match *match, bool classic,
                             struct games_rpsls_habit habits[GAMES_RPSLS_HABITS]);

/* The adaptive opponent. It takes constant time and memory a round. */
struct games_rpsls_opponent;

/* NULL if memory is short. */
struct games_rpsls_opponent *games_rpsls_opponent_new(bool classic);
void games_rpsls_opponent_free(struct games_rpsls_opponent *opponent);

struct games_rpsls_bet {
    int move;
    int expected;      /* the player's likeliest move, or -1 if this move is a random one */
    const char *habit; /* why, in general words addressed to the player; a constant */
};

/* Chooses the next move, from earlier rounds alone. */
struct games_rpsls_bet games_rpsls_opponent_choose(const struct games_rpsls_opponent *opponent,
                                                   struct games_random *random);

struct games_rpsls_reason {
    char text[96];
};

/* Why it is about to choose as it will, with the moves named: "after rock you play paper". */
struct games_rpsls_reason games_rpsls_opponent_reason(const struct games_rpsls_opponent *opponent);

/* Learns from a finished round. Both moves must be in play. */
void games_rpsls_opponent_learn(struct games_rpsls_opponent *opponent, int player, int computer);

/* The built-in bots are numbered from 0. All after these two have a habit that can be spotted. */
enum { GAMES_RPSLS_RANDOM_BOT, GAMES_RPSLS_ADAPTIVE_BOT };

/* Both are NULL past the last bot. A habit is a phrase such as "copies your last move". */
const char *games_rpsls_bot_name(int kind);
const char *games_rpsls_bot_habit(int kind);

struct games_rpsls_bot;

/* NULL if there is no such bot, or if memory is short. */
struct games_rpsls_bot *games_rpsls_bot_new(int kind, bool classic);
void games_rpsls_bot_free(struct games_rpsls_bot *bot);

/* Only the adaptive bot gives a `habit`, and a reason that is not empty. */
struct games_rpsls_bet games_rpsls_bot_choose(const struct games_rpsls_bot *bot,
                                              struct games_random *random);
struct games_rpsls_reason games_rpsls_bot_reason(const struct games_rpsls_bot *bot);
void games_rpsls_bot_learn(struct games_rpsls_bot *bot, int rival, int own);

/* A rung of the ladder is won with 8 wins in 10 rounds running, by round 30. */
enum {
    GAMES_RPSLS_RUNGS = 8,
    GAMES_RPSLS_RUNG_WINS = 8,
    GAMES_RPSLS_RUNG_SPAN = 10,
    GAMES_RPSLS_RUNG_ROUNDS = 30
};

/* Puts a bot on each rung: the plainer habits in any order, then the subtler, then `adaptive`. */
void games_rpsls_ladder_deal(struct games_random *random, int bots[GAMES_RPSLS_RUNGS]);

/* The player's wins in the latest rounds, up to GAMES_RPSLS_RECENT of them. */
int games_rpsls_recent_wins(const struct games_rpsls_score *score, int rounds);

/* GAMES_RPSLS_TIE while the player has not won the rung, but still could. */
enum games_rpsls_result games_rpsls_rung_winner(const struct games_rpsls_score *score);

#ifdef __cplusplus
}
#endif

#endif
