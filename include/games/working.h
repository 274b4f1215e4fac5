/* An answer in the numbers games as people write it: in steps, each with its result. */
#ifndef GAMES_WORKING_H
#define GAMES_WORKING_H

#include <stddef.h>

#include "games/countdown.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A tile, or a number that was made from some. Bit 0 of `tiles` is the puzzle's first tile. */
struct games_number {
    struct games_fraction value;
    unsigned tiles;
};

/* A puzzle part of the way through. It is a plain value: keep a copy to be able to go back. */
struct games_working {
    struct games_puzzle puzzle;
    int count, step_count;
    struct games_number numbers[GAMES_MAX_TILES]; /* those to hand */
    struct games_step steps[GAMES_MAX_TILES - 1];
    unsigned step_tiles[GAMES_MAX_TILES - 1]; /* what went into each step */
    unsigned line_starts; /* bit n is set if step n is the first of some text that was read */
};

struct games_working games_working_start(const struct games_puzzle *puzzle);

/* Works an expression out, and replaces its numbers with the result. Failure changes nothing. */
enum games_status games_working_apply(struct games_working *working, const struct games_rpn *rpn,
                                      struct games_verdict *verdict);

/* Told of each expression that does some work, and where in the text it starts. */
struct games_working_observer {
    void *context;
    void (*worked)(void *context, size_t offset, const struct games_rpn *rpn);
};

enum { GAMES_MAX_READINGS = 1000 };

/*
 * Reads and applies "(7+3)*6", "60 = (7+3)*6", "7+3=10, 10*6=60" or "7+3=10*6=60", and whatever
 * games_plain_read turns into those. The verdict is for the last result, and after
 * GAMES_WRONG_RESULT has the right value. Failure changes nothing. With no `working`, any numbers
 * may be used.
 *
 * Text that can be read in several ways is legal if one of the first GAMES_MAX_READINGS is. The
 * observer, which may be NULL, is told only of the reading that is accepted.
 */
enum games_status games_working_read(struct games_working *working, const char *text,
                                     struct games_notation notation, struct games_verdict *verdict,
                                     const struct games_working_observer *observer);

enum games_purpose { GAMES_AS_WORKING, GAMES_AS_STEP, GAMES_AS_ANSWER };

/*
 * Reads as games_working_read does, but a step must join some numbers and an answer must use enough
 * of the tiles. If no legal reading does, the status is GAMES_TOO_FEW_TILES.
 */
enum games_status games_working_read_as(struct games_working *working, const char *text,
                                        struct games_notation notation, enum games_purpose purpose,
                                        struct games_verdict *verdict);

/*
 * Reads as much of some half-typed text as is legal once its brackets are closed, and returns how
 * many bytes that is: 0, with nothing changed, if there is none.
 */
size_t games_working_read_start(struct games_working *working, const char *text,
                                struct games_notation notation, struct games_verdict *verdict);

/* Takes back the steps of the last text that made any. False if there are none. */
bool games_working_undo(struct games_working *working);

/* The result nearest to the target, even if it has been used since. False if there are no steps. */
bool games_working_nearest(const struct games_working *working, struct games_number *nearest);

/* The result of the last step. False if there are no steps. */
bool games_working_latest(const struct games_working *working, struct games_number *latest);

/* How far a value is from a target, or INT64_MAX if it is a fraction or negative. */
int64_t games_distance(struct games_fraction value, int64_t target);

/* Whether a result used enough tiles to be the puzzle's answer. */
bool games_working_is_answer(const struct games_working *working, unsigned tiles);

#ifdef __cplusplus
}
#endif

#endif
