/*
 * What the referee (working.c) and the reader of written working (reader.c) share: a reading.
 * Wherever some text could mean two things, either of them asks the reading which to take. So a
 * reading is a list of answers, and other readings are found by changing those.
 */
#ifndef CORE_EXPRESSION_WORKING_H
#define CORE_EXPRESSION_WORKING_H

#include "core/expression/literal.h"
#include "games/working.h"

enum { READING_MAX_CHOICES = 64 };

struct reading {
    const struct games_plain *plain;
    struct games_notation notation;
    bool is_usual;    /* the usual reading takes the first meaning that fits, and is never asked */
    uint64_t choices; /* bit n is the answer to question n */
    int asked;

    /* Results that were stated in other than their lowest terms, as in 3/4 + 3/4 = 6/4 */
    struct fraction_literal spellings[GAMES_MAX_TILES];
    int spelling_count;
};

/* Asks the next question. Returns whether this reading takes the second of two meanings. */
static inline bool reading_takes_second(struct reading *reading)
{
    int question = reading->asked++;
    return question < READING_MAX_CHOICES && (reading->choices >> question & 1);
}

static inline bool lacks_number(enum games_status status)
{
    return status == GAMES_NO_SUCH_TILE || status == GAMES_TILE_USED_UP;
}

/* Whether a fraction is in its lowest terms, or in terms that an earlier result was stated in. */
bool games_reading_knows_spelling(const struct reading *reading,
                                  const struct fraction_literal *literal);

/* games_working_apply, for an expression that is part of a reading. */
enum games_status games_reading_apply(struct reading *reading, struct games_working *working,
                                      const struct games_rpn *rpn, struct games_verdict *verdict);

#endif
