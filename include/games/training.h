/*
 * Training for the television round: a player's rating and record, and rounds that suit them. Its
 * deals may improve from release to release.
 */
#ifndef GAMES_TRAINING_H
#define GAMES_TRAINING_H

#include "games/rounds.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GAMES_RECENT_ROUNDS = 20, GAMES_HIGHEST_RATING = 4000 };

/* How a player has done in the rounds that need one technique. */
struct games_technique_record {
    int64_t rounds, wins;
    uint32_t recent_misses; /* a bit for each of the last GAMES_RECENT_ROUNDS, the latest lowest */
    bool is_introduced;     /* it has come up in training */
};

struct games_skill {
    int rating; /* from 0 to GAMES_HIGHEST_RATING */
    int64_t rounds;
    struct games_technique_record records[GAMES_TECHNIQUE_DIVIDE + 1]; /* by technique */
};

/* A newcomer's. */
struct games_skill games_skill_start(void);

/* Counts a round, unless it is unrated. An exact answer with no hint wins. `needs` may be none. */
void games_skill_add(struct games_skill *skill, int puzzle_rating, enum games_technique needs,
                     bool won);

/* How many recent rounds a record has, and how many of them were won. */
int games_recent_rounds(const struct games_technique_record *record);
int games_recent_wins(const struct games_technique_record *record);

/* How often its next round may be expected to be missed. */
int games_miss_percent(const struct games_technique_record *record);

/* The technique that has been missed most often of late, or none if none has been. */
enum games_technique games_skill_weakest(const struct games_skill *skill);

struct games_training_board {
    struct games_skill skill;
    int64_t wins;
    int change; /* of the rating, in the last round to end */

    /* For the round in play, or the one that has just ended */
    bool is_retry;               /* so it is not rated */
    enum games_technique lesson; /* the one on offer, if any */
};

struct games_training;

/* Trains with a television game, which must outlast it. NULL if memory is short. */
struct games_training *games_training_new(struct games_rounds *game,
                                          const struct games_skill *skill, uint64_t seed);
void games_training_free(struct games_training *training);

const struct games_training_board *games_training_view(const struct games_training *training);

/*
 * Picks the next puzzle, and changes nothing: one that the player solves about 70% of the time, and
 * more often one that needs what they miss. Fails with GAMES_NO_MEMORY.
 */
enum games_status games_training_pick(const struct games_training *training,
                                      struct games_puzzle *puzzle);

/* Begins the next round with a puzzle. It fails as games_rounds_set_puzzle does. */
enum games_status games_training_deal(struct games_training *training,
                                      const struct games_puzzle *puzzle);

/* A missed puzzle that may be played in place of this round's, until a hint or a step; or NULL. */
const struct games_puzzle *games_training_offer(const struct games_training *training);

/* Takes that offer, or fails with GAMES_INVALID. The puzzle that gives way is picked next. */
enum games_status games_training_retry(struct games_training *training);

/* As games_rounds_rating, but a second try is unrated too. */
int games_training_puzzle_rating(const struct games_training *training);

/* Call this once when a round has ended. */
void games_training_review(struct games_training *training);

#ifdef __cplusplus
}
#endif

#endif
