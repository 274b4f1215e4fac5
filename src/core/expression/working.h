/*
 * One way to read some working. Wherever the text could mean two things, the reader asks which,
 * and so a reading is the list of answers to those questions.
 */
#ifndef CORE_EXPRESSION_WORKING_H
#define CORE_EXPRESSION_WORKING_H

#include "core/expression/literal.h"
#include "games/working.h"

enum { READING_MAX_CHOICES = 64 };

struct reading {
    const struct games_plain *plain;
    struct games_notation notation;
    bool is_usual;    /* it asks nothing, and gives everything the first meaning that fits */
    uint64_t choices; /* bit n is the answer to question n */
    int asked;
    size_t reached; /* how far into the text it was legal */

    /* Results that were stated in other than their lowest terms, as in 3/4 + 3/4 = 6/4 */
    struct fraction_literal spellings[GAMES_MAX_TILES];
    int spelling_count;
};

/* Whether this reading takes the second of two meanings. */
static inline bool reading_takes_second(struct reading *reading)
{
    int question = reading->asked++;
    return question < READING_MAX_CHOICES && (reading->choices >> question & 1);
}

static inline bool was_stated(const struct reading *reading, const struct fraction_literal *literal)
{
    for (int i = 0; i < reading->spelling_count; i++)
        if (reading->spellings[i].top.number == literal->top.number &&
            games_fraction_compare(reading->spellings[i].value, literal->value) == 0)
            return true;
    return false;
}

static inline bool lacks_number(enum games_status status)
{
    return status == GAMES_NO_SUCH_TILE || status == GAMES_TILE_USED_UP;
}

/* A token of the plain text, moved to its place in the text as it was given. */
static inline struct games_token token_as_given(const struct games_plain *plain,
                                                struct games_token token)
{
    uint16_t start = plain->origins[token.offset];
    if (token.length > 0)
        token.length = (uint16_t)(plain->origins[token.offset + token.length - 1] + 1 - start);
    token.offset = start;
    return token;
}

/* games_working_apply, for an expression that is part of a reading. */
enum games_status games_reading_apply(struct reading *reading, struct games_working *working,
                                      const struct games_rpn *rpn, struct games_verdict *verdict);

/* games_working_read, in just one way. A failure may leave the working changed. */
enum games_status games_reading_follow(struct reading *reading, struct games_working *working,
                                       struct games_verdict *verdict,
                                       const struct games_working_observer *observer);

#endif
