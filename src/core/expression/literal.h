/*
 * Literals: values that are written out, such as 7, -7 or 7/2, as against worked out. In reverse
 * Polish notation a literal may take several tokens: -7/2 is 0 7 - 2 /, with an unwritten 0.
 */
#ifndef CORE_EXPRESSION_LITERAL_H
#define CORE_EXPRESSION_LITERAL_H

#include "games/rpn.h"

/* Whether a token is the 0 that games_rpn_scan supplies before a minus sign. */
static inline bool is_unwritten_zero(struct games_token token)
{
    return !token.symbol && token.length == 0 && token.number == 0;
}

/* How many tokens at the start spell a value in its lowest terms; 0 if they do not. */
size_t games_literal_length(const struct games_token *tokens, size_t count,
                            struct games_fraction value);

/* A fraction in any terms, such as 6/4 or -(3/2), that is not a whole number. */
struct fraction_literal {
    struct games_fraction value;
    size_t length;              /* in tokens; 0 if there is no such fraction */
    struct games_token top;     /* the number above the bar */
    struct games_token bar;     /* the sign that divides it */
    struct games_token product; /* in 7*24/7 the *, which comes in the middle of its tokens */
};

/* The fraction that the tokens start with. */
struct fraction_literal games_fraction_literal(const struct games_token *tokens, size_t count);

#endif
