/* Takes the dress off the numbers in a table's cells: wrappers, footnotes, groups and decimals. */
#include "commands/nfl_rating/cells.h"

#include <string.h>

#include "cli/values.h"

size_t unmarked_length(const char *cell, const char *others)
{
    enum { LONGEST_NOTE = 16 };
    size_t length = strlen(cell);
    while (length > 1 && !is_ascii_letter(cell[length - 1])) {
        size_t open = length - 1;
        while (open > 0 && length - open < LONGEST_NOTE && cell[open] != '[')
            open--;
        const char *last_three = length > 3 ? cell + length - 3 : "";
        if (cell[length - 1] == ']' && open > 0 && cell[open] == '[')
            length = open;
        else if (starts_with(last_three, "\u2020") || starts_with(last_three, "\u2021"))
            length -= 3;
        else if (cell[length - 1] == ' ' || strchr(others, cell[length - 1]))
            length--;
        else
            break;
    }
    return length;
}

/* Spreadsheets keep a number as text by writing ="185" or '185. Stars make it bold, or a record. */
static struct phrase unwrapped(const char *cell)
{
    size_t length = strlen(cell);
    if (length > 3 && starts_with(cell, "=\"") && cell[length - 1] == '"')
        return phrase_printf("%.*s", (int)length - 3, cell + 2);
    cell += *cell == '\'' ? 1 : strspn(cell, "*");
    return phrase_printf("%.*s", (int)unmarked_length(cell, "*^#"), cell);
}

/* A count is whole, so decimals can only be zeros: "31.0", "31,00", "2.450,0". */
static void drop_zero_decimals(char *number, struct number_style style)
{
    size_t length = strlen(number);
    size_t at = length;
    while (at > 0 && number[at - 1] == '0')
        at--;
    if (at < 2 || at == length || !strchr(".,", number[at - 1]))
        return;
    char *mark = number + at - 1;
    bool could_be_group = length - at == 3 && !style.three_decimals && *number != '0' &&
                          strpbrk(number, ".,") == mark && mark - number <= 3;
    if (!could_be_group && strchr(number, *mark) == mark)
        *mark = '\0';
}

static bool read_dressed_count(const char *cell, struct number_style style, int64_t *value)
{
    struct phrase number = unwrapped(cell);
    drop_zero_decimals(number.text, style);
    for (char *dot = number.text; style.dots_may_group && (dot = strchr(dot, '.')) != NULL;)
        *dot = '_';
    return strlen(cell) < sizeof number.text && games_integer_parse(number.text, value) == GAMES_OK;
}

bool read_count(const char *cell, struct number_style style, int64_t *value)
{
    return (!style.three_decimals && games_integer_parse(cell, value) == GAMES_OK) ||
           read_dressed_count(cell, style, value);
}

bool read_millionths(const char *cell, char mark, int64_t *value)
{
    struct phrase number = unwrapped(cell);
    for (char *at = number.text; *at; at++)
        if (*at == '.' || *at == ',')
            *at = *at == mark ? '.' : '_';
    char *point = strchr(number.text, '.');
    size_t places = point ? strspn(point + 1, "0123456789") : 0;
    if (places > MOST_PLACES && point[1 + places] == '\0')
        point[1 + MOST_PLACES] = '\0';
    struct games_fraction exact;
    if (parse_decimal(number.text, &exact) != GAMES_OK ||
        games_fraction_apply(exact, '*', (struct games_fraction){1000000, 1}, &exact) != GAMES_OK)
        return false;
    *value = exact.numerator;
    return true;
}

bool has_three_decimals(const char *interceptions)
{
    size_t digits = 0;
    while (is_ascii_digit(interceptions[digits]))
        digits++;
    return interceptions[digits] && is_one_of(interceptions + digits, ".000|,000");
}
