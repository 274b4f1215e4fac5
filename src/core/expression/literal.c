/*
 * Recognises literals by the shape of their tokens. In a shape, T and B are the numbers at the top
 * and the bottom, 0 is the unwritten zero, and a sign stands for itself. So -2/3 is "0T-B/".
 */
#include "core/expression/literal.h"

#include <string.h>

static bool fits(struct games_token token, char letter)
{
    if (token.symbol)
        return letter == token.symbol;
    if (is_unwritten_zero(token))
        return letter == '0';
    return letter == 'T' || letter == 'B';
}

/* The literal as it is written, perhaps not in its lowest terms; of length 0 in any other shape. */
static struct fraction_literal read_shape(const struct games_token *tokens, size_t count,
                                          const char *shape)
{
    struct fraction_literal literal = {.value = {1, 1}, .length = strlen(shape)};
    for (size_t i = 0; shape[i]; i++) {
        if (i == count || !fits(tokens[i], shape[i]))
            return (struct fraction_literal){.length = 0};
        if (shape[i] == 'T')
            literal.top = tokens[i];
        else if (shape[i] == 'B')
            literal.value.denominator = tokens[i].number;
        else if (shape[i] == '-')
            literal.value.numerator = -1;
        else if (shape[i] == '/')
            literal.bar = tokens[i];
        else if (shape[i] == '*')
            literal.product = tokens[i];
    }
    literal.value.numerator *= literal.top.number;
    return literal;
}

size_t games_literal_length(const struct games_token *tokens, size_t count,
                            struct games_fraction value)
{
    const char *shape = value.numerator < 0 ? "0T-B/" : "TB/";
    if (value.denominator == 1)
        shape = value.numerator < 0 ? "0T-" : "T";
    struct fraction_literal written = read_shape(tokens, count, shape);
    bool matches = written.value.numerator == value.numerator &&
                   written.value.denominator == value.denominator;
    return matches ? written.length : 0;
}

struct fraction_literal games_fraction_literal(const struct games_token *tokens, size_t count)
{
    /* 2/3, -2/3, -(2/3), 2/-3, and the ends of 5*2/3 and 5*-2/3 */
    static const char *const shapes[] = {"TB/", "0T-B/", "0TB/-", "T0B-/", "T*B/", "0T-*B/"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        struct fraction_literal literal = read_shape(tokens, count, shapes[i]);
        struct games_fraction terms = literal.value;
        if (terms.denominator > 0 && terms.numerator % terms.denominator != 0) {
            literal.value = games_fraction_make(terms.numerator, terms.denominator);
            return literal;
        }
    }
    return (struct fraction_literal){.length = 0};
}
