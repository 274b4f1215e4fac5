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

static bool has_shape(const struct games_token *tokens, size_t count, const char *shape)
{
    for (size_t i = 0; shape[i]; i++)
        if (i == count || !fits(tokens[i], shape[i]))
            return false;
    return true;
}

/* The token that a letter of the shape stands for; an empty one if the shape lacks the letter. */
static struct games_token token_for(const struct games_token *tokens, const char *shape,
                                    char letter)
{
    const char *place = strchr(shape, letter);
    return place ? tokens[place - shape] : (struct games_token){0};
}

/* The value as it is written, and so perhaps not in its lowest terms. */
static struct games_fraction read_terms(const struct games_token *tokens, const char *shape)
{
    struct games_fraction terms = {1, 1};
    for (size_t i = 0; shape[i]; i++) {
        if (shape[i] == 'T')
            terms.numerator *= tokens[i].number;
        else if (shape[i] == 'B')
            terms.denominator = tokens[i].number;
        else if (shape[i] == '-')
            terms.numerator = -terms.numerator;
    }
    return terms;
}

size_t games_literal_length(const struct games_token *tokens, size_t count,
                            struct games_fraction value)
{
    const char *shape = value.numerator < 0 ? "0T-B/" : "TB/";
    if (value.denominator == 1)
        shape = value.numerator < 0 ? "0T-" : "T";
    if (!has_shape(tokens, count, shape))
        return 0;
    struct games_fraction written = read_terms(tokens, shape);
    bool matches = written.numerator == value.numerator && written.denominator == value.denominator;
    return matches ? strlen(shape) : 0;
}

static struct fraction_literal read_fraction(const struct games_token *tokens, const char *shape)
{
    struct games_fraction written = read_terms(tokens, shape);
    if (written.denominator <= 0 || written.numerator % written.denominator == 0)
        return (struct fraction_literal){.length = 0};
    return (struct fraction_literal){
        .value = games_fraction_make(written.numerator, written.denominator),
        .length = strlen(shape),
        .top = token_for(tokens, shape, 'T'),
        .bar = token_for(tokens, shape, '/'),
        .product = token_for(tokens, shape, '*')};
}

struct fraction_literal games_fraction_literal(const struct games_token *tokens, size_t count)
{
    /* 2/3, -2/3, -(2/3), 2/-3, and the ends of 5*2/3 and 5*-2/3 */
    static const char *const shapes[] = {"TB/", "0T-B/", "0TB/-", "T0B-/", "T*B/", "0T-*B/"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (has_shape(tokens, count, shapes[i]))
            return read_fraction(tokens, shapes[i]);
    return (struct fraction_literal){.length = 0};
}
