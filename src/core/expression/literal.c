/* Knows a fraction in reverse Polish notation, in each of the ways that it is written. */
#include "core/expression/literal.h"

#include <string.h>

/* In a shape T and B are the top and the bottom, and 0 is the unwritten 0 before a minus sign. */
static bool has_shape(const struct games_token *tokens, size_t count, const char *shape)
{
    for (size_t i = 0; shape[i]; i++) {
        if (i == count)
            return false;
        bool fits = tokens[i].symbol        ? shape[i] == tokens[i].symbol
                    : tokens[i].length == 0 ? shape[i] == '0'
                                            : shape[i] == 'T' || shape[i] == 'B';
        if (!fits)
            return false;
    }
    return true;
}

static struct fraction_literal read_shape(const struct games_token *tokens, const char *shape)
{
    struct fraction_literal literal = {.top = tokens[strcspn(shape, "T")],
                                       .bar = tokens[strcspn(shape, "/")]};
    if (strchr(shape, '*'))
        literal.product = tokens[strcspn(shape, "*")];
    struct games_fraction top = {strchr(shape, '0') ? -literal.top.number : literal.top.number, 1};
    struct games_fraction bottom = {tokens[strcspn(shape, "B")].number, 1};
    if (games_fraction_apply(top, '/', bottom, &literal.value) == GAMES_OK &&
        literal.value.denominator != 1)
        literal.length = strlen(shape);
    return literal;
}

struct fraction_literal games_fraction_literal(const struct games_token *tokens, size_t count)
{
    /* 2/3, -2/3, -(2/3), 2/-3, and the ends of 5*2/3 and 5*-2/3 */
    static const char *const shapes[] = {"TB/", "0T-B/", "0TB/-", "T0B-/", "T*B/", "0T-*B/"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (has_shape(tokens, count, shapes[i]))
            return read_shape(tokens, shapes[i]);
    return (struct fraction_literal){.length = 0};
}
