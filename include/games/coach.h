/* How people solve a numbers puzzle: their techniques, and the answer that they would find. */
#ifndef GAMES_COACH_H
#define GAMES_COACH_H

#include "games/ease.h"

#ifdef __cplusplus
extern "C" {
#endif

/* From the simplest to the hardest. docs/techniques.md defines them. */
enum games_technique {
    GAMES_NO_TECHNIQUE,
    GAMES_TECHNIQUE_ADD,    /* 100 + 75 + 3 * 2 */
    GAMES_TECHNIQUE_ADJUST, /* 75 * 6 - (5 - 1) */
    GAMES_TECHNIQUE_FACTOR, /* 9 * 8 * (4 + 3) */
    GAMES_TECHNIQUE_SPLIT,  /* (100 - 3) * 7 + 75 */
    GAMES_TECHNIQUE_NESTED, /* ((75 - 3) * 4 + 1) * 3 */
    GAMES_TECHNIQUE_DIVIDE  /* (75 * 50 - 100) / 25 */
};

/* "add" and so on, or NULL for a value that is no technique. */
const char *games_technique_name(enum games_technique technique);

/* The inverse, for a name in lower case. */
enum games_technique games_technique_named(const char *name);

/* The technique of one of a working's results. It has none if a step is not whole and positive. */
enum games_technique games_answer_technique(const struct games_working *working,
                                            struct games_number answer);

/* The same for one of a puzzle's solutions. */
enum games_technique games_solution_technique(const struct games_puzzle *puzzle,
                                              const struct games_solution *solution);

/*
 * The simplest technique among the exact answers that games_solve_all lists, or none if there is no
 * such answer. It fails as that does.
 */
enum games_status games_puzzle_needs(struct games_solver *solver, const struct games_puzzle *puzzle,
                                     enum games_technique *needs);

enum { GAMES_ADVICE_SIZE = 512 };

struct games_advice {
    struct games_solution easiest; /* the way to the nearest value that people find most readily */
    enum games_technique technique;
    enum games_technique needs;
    int difficulty; /* GAMES_OUT_OF_REACH with no exact answer, or too many tiles to weigh */

    /* In English and ASCII */
    char reason[GAMES_ADVICE_SIZE]; /* how a person gets there, in a sentence or two */
    char idea[GAMES_ADVICE_SIZE]; /* a hint, with no capital or full stop, that leaves some work */
};

/* What an answer should do, if one that does so gets as near. Start it as {0}. */
struct games_preference {
    enum games_technique technique;
    const char *avoided_signs; /* "/" or with "*" too, or NULL for none */
};

/*
 * Gives advice on a puzzle, and fails as games_solve does. With more than
 * GAMES_MAX_LISTED_TILES the easiest answer is the shortest, and the puzzle needs no technique.
 */
enum games_status games_advise(struct games_solver *solver, struct games_ease *ease,
                               const struct games_puzzle *puzzle,
                               struct games_preference preference, struct games_advice *advice);

/*
 * The same from part of the way through, towards a value. The easiest way's own value is 0 if the
 * steps have put that out of reach. This too leaves nothing of use in `ease`.
 */
enum games_status games_advise_from(struct games_solver *solver, struct games_ease *ease,
                                    const struct games_working *from, int64_t value,
                                    struct games_preference preference,
                                    struct games_advice *advice);

/*
 * Ratings are on the Elo scale, where 400 points are odds of ten to one. The two contestants of a
 * television round are together rated GAMES_TV_RATING.
 */
enum { GAMES_TV_RATING = 1500, GAMES_UNRATED = 0 };

/* GAMES_UNRATED unless the puzzle has an exact answer, and the shape and rules of television's. */
int games_puzzle_rating(const struct games_puzzle *puzzle, int difficulty);

/* In how many of 1,000 tries a player with one rating solves a puzzle with another. */
int games_chance_per_mille(int player, int puzzle);

/* In what percentage of such rounds a contestant is exact: from 1 to 99, or GAMES_UNRATED. */
int games_contestants_chance(const struct games_puzzle *puzzle, int difficulty);

#ifdef __cplusplus
}
#endif

#endif
