/* A value that is written out and not worked out: 7, 7/2, -7 or -7/2. */
#ifndef CORE_EXPRESSION_LITERAL_H
#define CORE_EXPRESSION_LITERAL_H

#include "games/rpn.h"

/* Whether tokens in reverse Polish order start with a value written out. Returns how many do. */
static inline size_t literal_length(const struct games_token *tokens, size_t count,
                                    struct games_fraction value)
{
    bool negative = value.numerator < 0;
    size_t length = negative ? 3 : 1;
    if (count < length || tokens[0].symbol ||
        (tokens[0].length == 0 && !negative && value.numerator == 0 && count > 1))
        return 0;
    if (negative && (tokens[0].length > 0 || tokens[1].symbol || tokens[2].symbol != '-'))
        return 0;
    if ((negative ? -tokens[1].number : tokens[0].number) != value.numerator)
        return 0;
    if (value.denominator == 1)
        return length;
    bool divided = count >= length + 2 && !tokens[length].symbol &&
                   tokens[length].number == value.denominator && tokens[length + 1].symbol == '/';
    return divided ? length + 2 : 0;
}

/* A fraction in any terms, such as 6/4 or -(3/2), that is not a whole number. */
struct fraction_literal {
    struct games_fraction value;
    size_t length;              /* in tokens; 0 if there is no such fraction */
    struct games_token top;     /* the number above the bar */
    struct games_token bar;     /* the sign that divides it */
    struct games_token product; /* in 7*24/7 the *, which comes in the middle of its tokens */
};

static inline bool is_in_lowest_terms(const struct fraction_literal *literal)
{
    int64_t top = literal->top.number;
    return top == literal->value.numerator || -top == literal->value.numerator;
}

/* Finds the one that some tokens in reverse Polish order start with. */
struct fraction_literal games_fraction_literal(const struct games_token *tokens, size_t count);

#endif
