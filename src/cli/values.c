/* Reads whole numbers, decimals and choices, and suggests the nearest word to a typo. */
#include "cli/values.h"

#include <string.h>
#include <strings.h>

static struct phrase describe_range(int64_t least, int64_t most)
{
    if (least == INT64_MIN && most == INT64_MAX)
        return phrase_printf("that fits in 64 bits");
    if (most == INT64_MAX)
        return phrase_printf("of at least %s that fits in 64 bits", grouped(least).text);
    return phrase_printf("from %s to %s", grouped(least).text, grouped(most).text);
}

bool read_integer(const char *text, const char *what, int64_t least, int64_t most, int64_t *value,
                  struct fault *fault)
{
    enum games_status status = games_integer_parse(text, value);
    if (status == GAMES_NOT_A_NUMBER)
        return fault_set(fault, "%s must be a whole number, not %s", what, quoted(text).text);
    if (status != GAMES_OK || *value < least || *value > most)
        return fault_set(fault, "%s must be a whole number %s, not %s", what,
                         describe_range(least, most).text, quoted(text).text);
    return true;
}

enum games_status parse_decimal(const char *text, struct games_fraction *value)
{
    enum { MAX_PLACES = 18 };
    size_t whole_length = strcspn(text, ".");
    const char *decimals = text + whole_length + (text[whole_length] == '.');
    size_t places = strlen(decimals);
    if (whole_length >= GAMES_NUMBER_SIZE || strspn(decimals, "0123456789") != places)
        return GAMES_NOT_A_NUMBER;

    bool no_whole_digits = places > 0 && strspn(text, "+-") == whole_length;
    struct phrase whole =
        phrase_printf("%.*s%s", (int)whole_length, text, no_whole_digits ? "0" : "");
    *value = (struct games_fraction){0, 1};
    enum games_status status = games_integer_parse(whole.text, &value->numerator);
    if (status != GAMES_OK)
        return status;
    while (places > 0 && decimals[places - 1] == '0')
        places--;
    if (places > MAX_PLACES)
        return GAMES_OVERFLOW;

    int64_t part = 0;
    int64_t scale = 1;
    for (size_t i = 0; i < places; i++, scale *= 10)
        part = part * 10 + (decimals[i] - '0');

    /* The sign may be any kind of minus, and "-0" has lost it. */
    bool negative = whole.text[0] != '+' && !is_ascii_digit(whole.text[0]);
    return games_fraction_apply(*value, negative ? '-' : '+', games_fraction_make(part, scale),
                                value);
}

enum { LONGEST_WORD = 32 };

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int change = strncasecmp(&a[i - 1], &b[j - 1], 1) != 0;
            cost[i][j] =
                smaller(cost[i - 1][j - 1] + change, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

/* A word is near if a third of its letters or fewer are wrong, or if one word holds the other. */
void suggest(struct suggestion *suggestion, const char *known)
{
    int typed_length = (int)strnlen(suggestion->typed, LONGEST_WORD);
    int known_length = (int)strnlen(known, LONGEST_WORD);
    int distance = edit_distance(suggestion->typed, typed_length, known, known_length);
    bool is_part = (typed_length >= 3 && strstr(known, suggestion->typed)) ||
                   (known_length >= 3 && starts_with(suggestion->typed, known));
    if (distance > (known_length + 2) / 3 && !is_part)
        return;
    distance = is_part ? smaller(distance, 2) : distance;
    if (!suggestion->best.text[0] || distance < suggestion->distance) {
        suggestion->best = phrase_printf("%s", known);
        suggestion->distance = distance;
    }
}

struct phrase did_you_mean(const struct suggestion *suggestion, const char *prefix,
                           const char *otherwise)
{
    if (!suggestion->best.text[0])
        return phrase_printf("%s", otherwise);
    return phrase_printf("; did you mean '%s%s'?", prefix, suggestion->best.text);
}

int find_choice(const char *name, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (*choices[i] && strcasecmp(name, choices[i]) == 0)
            return i;
    return -1;
}

bool read_choice(const char *text, const char *what, const char *const *choices, int64_t *index,
                 struct fault *fault)
{
    *index = find_choice(text, choices);
    return *index >= 0 || fault_set(fault, "%s must be %s, not %s", what,
                                    list_choices(choices).text, quoted(text).text);
}

struct phrase join_choices(const char *const *choices, const char *joint, const char *last_joint)
{
    if (!*choices[0])
        choices++;
    struct phrase list = phrase_printf("%s", *choices);
    while (*++choices)
        list = phrase_printf("%s%s%s", list.text, choices[1] ? joint : last_joint, *choices);
    return list;
}

struct phrase list_choices(const char *const *choices)
{
    return join_choices(choices, ", ", " or ");
}
