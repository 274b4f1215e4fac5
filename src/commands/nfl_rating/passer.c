/* A passer's labels, figures and rating, and how many of them are packed into a list. */
#include "commands/nfl_rating/passer.h"

#include <string.h>

const char *const meaning_names[MEANINGS] = {
    [COMPLETIONS] = "completions",
    [ATTEMPTS] = "attempts",
    [YARDS] = "yards",
    [TOUCHDOWNS] = "touchdowns",
    [INTERCEPTIONS] = "interceptions",
    [NAME] = "name",
    [SEASON] = "year",
    [WEEK] = "week",
    [TEAM] = "team",
    [OPPONENT] = "opponent",
    [SOURCE] = "file",
};

struct passer passer_new(int64_t line)
{
    return (struct passer){.labels = {"", "", "", "", "", ""},
                           .id = "",
                           .line = line,
                           .table = NO_TABLE,
                           .relative = ""};
}

int year_in(const char *label)
{
    enum { FIRST_OF_LAST_CENTURY = 50 };
    while (*label == '*' || *label == '+' || *label == ' ')
        label++;
    size_t apostrophe = *label == '\'';
    if (*label == '\xE2' && (starts_with(label, "\u2019") || starts_with(label, "\u2018")))
        apostrophe = strlen("\u2019");
    size_t digits = 0;
    int year = 0;
    for (label += apostrophe; digits < 5 && is_ascii_digit(label[digits]); digits++)
        year = year * 10 + (label[digits] - '0');
    if (digits == 2 && apostrophe > 0)
        return year + (year < FIRST_OF_LAST_CENTURY ? 2000 : 1900);
    return digits == 4 ? year : 0;
}

int passer_year(const struct passer *passer)
{
    return year_in(label_of(passer, SEASON));
}

/* As in "Ann Lee*+\LeeAn00". */
size_t passer_name_length(const struct passer *passer)
{
    const char *name = label_of(passer, NAME);
    size_t length = strcspn(name, "\\");
    while (length > 1 && strchr("*+ ", name[length - 1]))
        length--;
    return length;
}

bool passer_is_combined(const struct passer *passer)
{
    const char *team = label_of(passer, TEAM);
    return is_ascii_digit(*team) ? is_one_of(team + 1, "TM| teams") : strcmp(team, "TOT") == 0;
}

/* A word `belongs` if a summary may have it, as with every word of "17 Game Avg". */
static enum wording word_wording(const char *word, bool after_count, bool *belongs)
{
    *belongs = true;
    if (is_one_of(word,
                  "opp|opps|opponent|opponents|avg|average|averages|mean|median|defense|rank"))
        return SAYS_OTHERS;
    if (is_one_of(word, "total|totals|subtotal|sum|combined|career|overall|stats|offense") ||
        (after_count && is_one_of(word, "yr|yrs|years|season|seasons|games")))
        return SAYS_TOTAL;
    *belongs =
        is_ascii_digit(*word) || is_one_of(word, "team|tm|league|grand|regular|season|game|per|g|"
                                                 "all|nfl|college|sub|lg");
    return SAYS_NOTHING;
}

/* A person may be called Overall, so all of the words must belong, or the last be "Total". */
enum wording read_wording(const char *label)
{
    enum wording strongest = SAYS_NOTHING;
    bool all_belong = true;
    char word[16] = "";
    for (const char *at = label + strspn(label, "*_ "); *at && all_belong;
         at += strspn(at, " .,:/-*_()'")) {
        bool after_count = is_ascii_digit(*word) && strlen(word) < 4;
        size_t length = strcspn(at, " .,:/-*_()'");
        size_t kept = length < sizeof word ? length : sizeof word - 1;
        memcpy(word, at, kept);
        word[kept] = '\0';
        at += length;
        enum wording wording = word_wording(word, after_count, &all_belong);
        strongest = wording > strongest ? wording : strongest;
    }
    if (all_belong)
        return strongest;
    const char *last = strrchr(label, ' ');
    if (!last || !is_one_of(last + 1, "total|totals|subtotal|total:|totals:"))
        return SAYS_NOTHING;
    return SAYS_TOTAL;
}

int64_t power_of_ten(int places)
{
    int64_t power = 1;
    for (; places > 0; places--)
        power *= 10;
    return power;
}

int64_t passer_scale(const struct passer *passer)
{
    return power_of_ten(passer->places);
}

void passer_figure(const struct passer *passer, int figure, char digits[GAMES_NUMBER_SIZE])
{
    if (!passer->has_figures)
        *digits = '\0';
    else if (passer->places == 0)
        games_integer_format(passer->figures[figure], digits);
    else
        games_fraction_decimal(games_fraction_make(passer->figures[figure], passer_scale(passer)),
                               passer->places, false, digits);
}

struct games_passing passer_passing(const struct passer *passer)
{
    const int64_t *figures = passer->figures;
    return (struct games_passing){figures[COMPLETIONS], figures[ATTEMPTS], figures[YARDS],
                                  figures[TOUCHDOWNS], figures[INTERCEPTIONS]};
}

bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault)
{
    struct games_passing passing = passer_passing(passer);
    enum games_status status = games_rating(&passing, formula, &passer->rating);
    passer->rated = status == GAMES_OK;
    if (status == GAMES_OK || (status == GAMES_NO_ATTEMPTS && !passer->is_stat_line))
        return true;
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "a figure is past the limit of %s",
                         grouped(GAMES_PASSING_MAX / passer_scale(passer)).text);
    const char *name = passer->labels[0];
    char digits[FIGURES][GAMES_NUMBER_SIZE];
    for (int figure = 0; figure < FIGURES; figure++)
        passer_figure(passer, figure, digits[figure]);
    fault_set(fault, "%s%s%s (completions %s, attempts %s, touchdowns %s, interceptions %s)",
              *name ? quoted(name).text : "", *name ? ": " : "", games_status_text(status),
              digits[COMPLETIONS], digits[ATTEMPTS], digits[TOUCHDOWNS], digits[INTERCEPTIONS]);
    fault->kind = games_status_text(status);
    return false;
}
