/* The words for each status. */
#include "games/status.h"

#include <stddef.h>

static const char *const phrases[] = {
    [GAMES_OK] = "no error",
    [GAMES_NO_MEMORY] = "out of memory",
    [GAMES_INVALID] = "an argument is out of range",
    [GAMES_STOPPED] = "stopped on request",
    [GAMES_OVERFLOW] = "overflow: the value does not fit in 64 bits",
    [GAMES_DIVISION_BY_ZERO] = "division by zero",
    [GAMES_UNKNOWN_NAME] = "unknown name",
    [GAMES_AMBIGUOUS_NAME] = "ambiguous name",
    [GAMES_NOT_A_NUMBER] = "not a whole number",
    [GAMES_UNKNOWN_SYMBOL] = "unknown symbol",
    [GAMES_EXPECTED_NUMBER] = "expected a number",
    [GAMES_EXPECTED_OPERATOR] = "expected an operator",
    [GAMES_MISSING_OPERAND] = "an operator needs two numbers before it",
    [GAMES_UNCLOSED_BRACKET] = "a bracket is never closed",
    [GAMES_UNOPENED_BRACKET] = "a bracket was never opened",
    [GAMES_TOO_DEEP] = "brackets are more than 64 deep",
    [GAMES_TOO_LONG] = "the expression is longer than 4 KiB",
    [GAMES_NO_SUCH_TILE] = "a number is not among the tiles",
    [GAMES_TILE_USED_UP] = "a tile is used too often",
    [GAMES_TOO_FEW_TILES] = "too few tiles",
    [GAMES_TOO_MANY_TILES] = "too many tiles",
    [GAMES_STEP_NOT_POSITIVE] = "a step is not positive",
    [GAMES_STEP_NOT_WHOLE] = "a step is not a whole number",
    [GAMES_NO_ATTEMPTS] = "no attempts, so no rating",
    [GAMES_NEGATIVE_COUNT] = "a count is negative",
    [GAMES_TOO_MANY_COMPLETIONS] = "more completions than attempts",
    [GAMES_TOO_MANY_TOUCHDOWNS] = "more touchdowns than completions",
    [GAMES_TOO_MANY_INTERCEPTIONS] = "more interceptions than incomplete passes",
    [GAMES_BELOW_ZERO] = "the population would pass zero",
    [GAMES_NEVER_REACHED] = "the population never reaches that figure",
    [GAMES_WRONG_RESULT] = "a stated result is wrong",
    [GAMES_AMBIGUOUS_PRODUCT] = "a product with no sign after a division can be read two ways",
    [GAMES_NO_BRACKETS] = "the strict rules allow no brackets",
    [GAMES_MIXED_NUMBER] = "a number before a fraction can mean a sum or a product",
    [GAMES_TOO_MANY_READINGS] = "the working can be read in too many ways",
    [GAMES_TOO_RARE] = "there are too few puzzles of that kind",
};

const char *games_status_text(enum games_status status)
{
    return (size_t)status < sizeof phrases / sizeof *phrases ? phrases[status] : "unknown status";
}
