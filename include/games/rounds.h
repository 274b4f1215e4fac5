/* The numbers games that are played in rounds: television, 24, the daily game and the sprint. */
#ifndef GAMES_ROUNDS_H
#define GAMES_ROUNDS_H

#include "games/coach.h"

#ifdef __cplusplus
extern "C" {
#endif

enum games_level {
    GAMES_LEVEL_ANY,
    GAMES_LEVEL_CHILD,
    GAMES_LEVEL_EASY,
    GAMES_LEVEL_MEDIUM,
    GAMES_LEVEL_HARD,
    GAMES_LEVEL_EXPERT,
    GAMES_LEVEL_STARTER /* below a child's: only + and -, and only an exact answer scores */
};

enum games_rounds_kind {
    GAMES_ROUNDS_TV,
    GAMES_ROUNDS_24,

    /* These two take no notice of the other rules. */
    GAMES_ROUNDS_DAILY, /* five television rounds from easy to expert */
    GAMES_ROUNDS_SPRINT /* ever harder puzzles, for a point each if exact, until the third miss */
};

enum { GAMES_DAILY_ROUNDS = 5, GAMES_SPRINT_MISSES = 3, GAMES_SPRINT_SECONDS = 180 };

/* Who has the second seat. */
enum games_rival {
    GAMES_RIVAL_NONE,
    GAMES_RIVAL_NOVICE,
    GAMES_RIVAL_REGULAR,
    GAMES_RIVAL_CHAMPION,
    GAMES_RIVAL_PERFECT,
    GAMES_RIVAL_HUMAN
};

struct games_rounds_rules {
    enum games_rounds_kind kind;
    enum games_level level; /* all but GAMES_LEVEL_ANY deal only solvable puzzles */
    bool solvable;
    int64_t rounds;
    enum games_rival rival;
    struct games_puzzle puzzle; /* if it has tiles, it is dealt every time */
};

/* The level whose band a difficulty falls in, from easy to expert. */
enum games_level games_level_of(enum games_rounds_kind kind, int difficulty);

/* The points for a legal result. With fractions, as in 24, only an exact one scores. */
int games_answer_points(const struct games_working *working, struct games_number result);

/* The signs that a level's puzzles and hints do without, such as "/"; or NULL. */
const char *games_level_avoids(enum games_level level);

/* Whether a level allows every step of a working, and the points for a result at that level. */
bool games_level_allows(enum games_level level, const struct games_working *working);
int games_level_points(enum games_level level, const struct games_working *working,
                       struct games_number result);

enum games_rounds_phase {
    GAMES_PHASE_DEALING,
    GAMES_PHASE_ANSWERING,
    GAMES_PHASE_DECLARING, /* two people each say what they have, before the nearer shows how */
    GAMES_PHASE_OVER
};

struct games_seat {
    int64_t score;
    struct games_working working; /* this round's, as are the rest */
    int64_t declared;             /* 0 if nothing was */
    bool done, answered;
    struct games_number answer;
    int points;
};

/* Whether a seat's answer hit the target, with enough of the tiles. */
bool games_seat_is_exact(const struct games_seat *seat);

struct games_rounds_board {
    struct games_rounds_rules rules;
    enum games_rounds_phase phase;
    int64_t round; /* from 1, once one has been dealt */
    struct games_puzzle puzzle;
    struct games_solution best; /* the nearest possible value, by the way easiest to find */
    int difficulty;             /* as in the advice */
    int seat;                   /* whose turn it is */
    struct games_seat seats[2];
};

struct games_rounds;

/* NULL if the rules are out of range, or if memory is short. */
struct games_rounds *games_rounds_new(const struct games_rounds_rules *rules, uint64_t seed);
void games_rounds_free(struct games_rounds *game);

const struct games_rounds_board *games_rounds_view(const struct games_rounds *game);

/* Makes a television game a drill, whose puzzles all need one technique. */
void games_rounds_drill(struct games_rounds *game, enum games_technique technique);

/* The number of large tiles that best suits a drill. */
int games_drill_large(enum games_technique technique);

/*
 * GAMES_TOO_RARE if a drill has too few puzzles at its level with so many large tiles, and
 * GAMES_INVALID for a starter, whose puzzles come from games_sheet_deal.
 */
enum games_status games_rounds_can_deal(const struct games_rounds *game, int large);

/*
 * Deals the next round, with 0 to 4 large tiles where there are any. Fails with GAMES_NO_MEMORY, or
 * as games_rounds_can_deal does.
 */
enum games_status games_rounds_deal(struct games_rounds *game, int large);

/* Draws the next round's puzzle, without beginning that round or working out its advice. */
enum games_status games_rounds_draw(struct games_rounds *game, int large,
                                    struct games_puzzle *puzzle);

/*
 * Makes a puzzle the next round, or in the middle of a round starts that again with it. Fails as
 * games_advise does, or with GAMES_INVALID once the game is over, and then changes nothing.
 */
enum games_status games_rounds_set_puzzle(struct games_rounds *game,
                                          const struct games_puzzle *puzzle);

/* The advice on the latest puzzle. */
const struct games_advice *games_rounds_advice(const struct games_rounds *game);

/* Replaces the working of the seat that has the turn. Reaching its goal ends the turn. */
void games_rounds_work(struct games_rounds *game, const struct games_working *working);

/* Ends a seat's turn with one of its working's results, or with NULL to pass. */
void games_rounds_answer(struct games_rounds *game, const struct games_working *working,
                         const struct games_number *answer);

/*
 * Ends a seat's turn with the nearest result in its working, or with `typed` if that is not NULL
 * and is nearer. With neither, the seat passes.
 */
void games_rounds_settle(struct games_rounds *game, const struct games_working *working,
                         const struct games_number *typed);

/*
 * Advice on reaching the best value, or the declared one, from the steps taken and within what the
 * level allows. Its easiest way has the value 0 if that is out of reach. Fails with
 * GAMES_NO_MEMORY.
 */
enum games_status games_rounds_hint(struct games_rounds *game, struct games_advice *advice);

/* The latest puzzle's rating, or GAMES_UNRATED if it was chosen, in a sprint, or for two people. */
int games_rounds_rating(const struct games_rounds *game);

/* Whether the latest round had a hint. */
bool games_rounds_was_hinted(const struct games_rounds *game);

/*
 * Says what a person has before they show how, as two people do in turn. Working that does not come
 * to it scores nothing. A value of 0 passes.
 */
void games_rounds_declare(struct games_rounds *game, int64_t value);

/* Ends the game at once, as a sprint's clock does. The round in play scores nothing. */
void games_rounds_stop(struct games_rounds *game);

/* How many of the rounds that are over in a sprint were missed. */
int games_sprint_misses(const struct games_rounds *game);

/* What a computer in the second seat finds, or false for nothing. Later deals are unaffected. */
bool games_rounds_think(const struct games_rounds *game, struct games_solution *solution);

#ifdef __cplusplus
}
#endif

#endif
