/* FizzBuzz: the answers, a fast listing of them, and the game of saying them in turn. */
#ifndef GAMES_FIZZBUZZ_H
#define GAMES_FIZZBUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

enum games_fizzbuzz_kind {
    GAMES_FIZZBUZZ_NUMBER,
    GAMES_FIZZBUZZ_FIZZ,
    GAMES_FIZZBUZZ_BUZZ,
    GAMES_FIZZBUZZ_FIZZBUZZ
};

/* What a count is under the usual rules. */
enum games_fizzbuzz_kind games_fizzbuzz_classify(int64_t count);

enum {
    GAMES_FIZZBUZZ_MAX_RULES = 16,
    GAMES_FIZZBUZZ_MAX_WORD = 64, /* bytes */
    GAMES_FIZZBUZZ_ANSWER_SIZE = GAMES_FIZZBUZZ_MAX_RULES * GAMES_FIZZBUZZ_MAX_WORD + 1,
    GAMES_FIZZBUZZ_MAX_SEATS = 32
};

struct games_fizzbuzz_rule {
    int64_t number; /* 1 or more */
    char word[GAMES_FIZZBUZZ_MAX_WORD + 1];
};

struct games_fizzbuzz_rules {
    int count;
    struct games_fizzbuzz_rule list[GAMES_FIZZBUZZ_MAX_RULES];
    bool digits; /* a rule also fires when the count contains its number */
    int64_t start;
    int64_t step; /* not 0 */
};

/* Fizz for 3 and Buzz for 5, counting from 1 in ones. */
struct games_fizzbuzz_rules games_fizzbuzz_usual_rules(void);

/* Whether the rules are just Fizz for 3 and Buzz for 5, whatever their start and step. */
bool games_fizzbuzz_has_usual_words(const struct games_fizzbuzz_rules *rules);

/* The set of rules that fire on a count: bit 0 for the first rule, and so on. */
uint32_t games_fizzbuzz_fired(const struct games_fizzbuzz_rules *rules, int64_t count);

/* Writes the words of a set of rules, or the count if the set is empty. Returns the length. */
size_t games_fizzbuzz_spell(const struct games_fizzbuzz_rules *rules, uint32_t fired, int64_t count,
                            char answer[GAMES_FIZZBUZZ_ANSWER_SIZE]);

/* Steps a count on. False, with the count unchanged, if it would pass `last` or 64 bits. */
bool games_fizzbuzz_step(const struct games_fizzbuzz_rules *rules, int64_t last, int64_t *count);

/* The answers from the rules' start to `last`, one a line, a block at a time. */
struct games_fizzbuzz_listing;

/* NULL if memory is short. */
struct games_fizzbuzz_listing *games_fizzbuzz_listing_new(const struct games_fizzbuzz_rules *rules,
                                                          int64_t last);
void games_fizzbuzz_listing_free(struct games_fizzbuzz_listing *listing);

/* Points `block` at whole lines, valid until the next call. Returns their length; 0 at the end. */
size_t games_fizzbuzz_listing_next(struct games_fizzbuzz_listing *listing, const char **block);

struct games_fizzbuzz_seats {
    int count;
    uint32_t computers;  /* bit 0 is set if the first seat is a computer's, and so on */
    bool limited;        /* if not, the limit is 100 once only computers are left */
    int64_t limit;       /* past this count a computer forfeits */
    int32_t slip_chance; /* how often a computer errs, in 100,000 */
};

struct games_fizzbuzz_position {
    int64_t count;
    int seat;     /* whose turn it is, from 0 */
    uint32_t out; /* the set of seats that are out */
    bool over;
    int winner; /* a seat, or -1 */
};

struct games_fizzbuzz_match;

/* NULL if memory is short. */
struct games_fizzbuzz_match *games_fizzbuzz_match_new(const struct games_fizzbuzz_rules *rules,
                                                      const struct games_fizzbuzz_seats *seats,
                                                      uint64_t seed);
void games_fizzbuzz_match_free(struct games_fizzbuzz_match *match);

/*
 * The arcade game: one person with three lives, from the usual rules, with a new one every stage.
 * The other functions serve it too. NULL if memory is short.
 */
struct games_fizzbuzz_match *games_fizzbuzz_arcade_new(uint64_t seed);

enum { GAMES_FIZZBUZZ_STAGE = 20 }; /* counts */

struct games_fizzbuzz_progress {
    const struct games_fizzbuzz_rules *rules; /* those in force now */
    int64_t right_answers;                    /* by people */
    int lives;                                /* in the arcade game, as are the next two */
    int64_t stage;                            /* from 1 */
    int64_t milliseconds;                     /* for this answer */
};

const struct games_fizzbuzz_progress *
games_fizzbuzz_match_view(const struct games_fizzbuzz_match *match);

struct games_fizzbuzz_position
games_fizzbuzz_match_position(const struct games_fizzbuzz_match *match);

/* Sets `fired` to what the computer says now. False if it is past its limit and must forfeit. */
bool games_fizzbuzz_match_think(struct games_fizzbuzz_match *match, uint32_t *fired);

/* Ends a turn with an answer. A wrong one puts the seat out, and the count goes on either way. */
void games_fizzbuzz_match_answer(struct games_fizzbuzz_match *match, bool correct);

/* Puts the seat out, and leaves its count to the next one. */
void games_fizzbuzz_match_forfeit(struct games_fizzbuzz_match *match);

#ifdef __cplusplus
}
#endif

#endif
