/* What one passer's labels say, and what its figures come to. */
#include "commands/nfl_rating/passer.h"

#include <assert.h>
#include <string.h>

#define WORD_GAPS " .,:/-*_()'"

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
    return (struct passer){
        .labels =
            {[NAME] = "", [SEASON] = "", [WEEK] = "", [TEAM] = "", [OPPONENT] = "", [SOURCE] = ""},
        .id = "",
        .line = line,
        .table = NO_TABLE,
        .relative = ""};
}

struct passer passer_new_stat_line(int64_t line)
{
    struct passer passer = passer_new(line);
    passer.has_figures = passer.is_stat_line = true;
    return passer;
}

unsigned passer_labels(const struct passer *passer)
{
    unsigned labels = 0;
    for (int label = NAME; label < MEANINGS; label++)
        if (*passer->labels[label])
            labels |= BIT(label);
    return labels;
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
    return year_in(passer->labels[SEASON]);
}

static enum role role_of_word(const char *word, bool follows_count)
{
    if (is_one_of(word,
                  "opp|opps|opponent|opponents|avg|average|averages|mean|median|defense|rank"))
        return COMPARISON_ROW;
    if (is_one_of(word, "total|totals|subtotal|sum|combined|career|overall|stats|offense") ||
        (follows_count && is_one_of(word, "yr|yrs|years|season|seasons|games")))
        return TOTAL_ROW;
    return ORDINARY_ROW;
}

/* Whether a word may stand beside one that gives a role, as in "17 Game Avg". */
static bool is_qualifier(const char *word)
{
    return is_ascii_digit(*word) ||
           is_one_of(word, "team|tm|league|grand|regular|season|game|per|g|all|nfl|college|sub|lg");
}

static bool ends_in_total(const char *label)
{
    const char *space = strrchr(label, ' ');
    return space && is_one_of(space + 1, "total|totals|subtotal|total:|totals:");
}

/* A person may be called Overall, so any unknown word makes a name, unless "Total" follows. */
enum role role_in(const char *label)
{
    enum role strongest = ORDINARY_ROW;
    char word[16] = "";
    for (const char *at = label + strspn(label, "*_ "); *at; at += strspn(at, WORD_GAPS)) {
        bool follows_count = is_ascii_digit(*word) && strlen(word) < 4; /* and not a year */
        size_t length = strcspn(at, WORD_GAPS);
        size_t kept = length < sizeof word ? length : sizeof word - 1;
        memcpy(word, at, kept);
        word[kept] = '\0';
        at += length;

        enum role role = role_of_word(word, follows_count);
        if (role == ORDINARY_ROW && !is_qualifier(word))
            return ends_in_total(label) ? TOTAL_ROW : ORDINARY_ROW;
        if (role > strongest)
            strongest = role;
    }
    return strongest;
}

size_t passer_name_length(const struct passer *passer)
{
    const char *name = passer->labels[NAME];
    size_t length = strcspn(name, "\\");
    while (length > 1 && strchr("*+ ", name[length - 1]))
        length--;
    return length;
}

bool passer_is_combined(const struct passer *passer)
{
    const char *team = passer->labels[TEAM];
    return is_ascii_digit(*team) ? is_one_of(team + 1, "TM| teams") : strcmp(team, "TOT") == 0;
}

int64_t power_of_ten(int places)
{
    static const int64_t powers[MOST_PLACES + 1] = {1, 10, 100, 1000, 10000, 100000, 1000000};
    assert(places >= 0 && places <= MOST_PLACES);
    return powers[places];
}

int64_t passer_scale(const struct passer *passer)
{
    return power_of_ten(passer->places);
}

bool passer_has_passes(const struct passer *passer)
{
    return passer->has_figures && passer->figures[ATTEMPTS] > 0;
}

bool passer_has_attempts(const struct passer *passer, int64_t least)
{
    return passer->has_figures && passer->figures[ATTEMPTS] / passer_scale(passer) >= least;
}

const char *passer_figure(const struct passer *passer, enum meaning figure,
                          char digits[GAMES_NUMBER_SIZE])
{
    if (!passer->has_figures)
        *digits = '\0';
    else if (passer->places == 0)
        games_integer_format(passer->figures[figure], digits);
    else
        games_fraction_decimal(games_fraction_make(passer->figures[figure], passer_scale(passer)),
                               passer->places, false, digits);
    return digits;
}

struct games_passing passer_passing(const struct passer *passer)
{
    const int64_t *figures = passer->figures;
    return (struct games_passing){figures[COMPLETIONS], figures[ATTEMPTS], figures[YARDS],
                                  figures[TOUCHDOWNS], figures[INTERCEPTIONS]};
}

bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault)
{
    if (!passer->has_figures)
        return true;
    struct games_passing passing = passer_passing(passer);
    enum games_status status = games_rating(&passing, formula, &passer->rating);
    passer->is_rated = status == GAMES_OK;
    if (status == GAMES_OK || (status == GAMES_NO_ATTEMPTS && !passer->is_stat_line))
        return true;
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "a figure is past the limit of %s",
                         grouped(GAMES_PASSING_MAX / passer_scale(passer)).text);

    const char *name = passer->labels[NAME];
    char digits[FIGURES][GAMES_NUMBER_SIZE];
    for (enum meaning figure = 0; figure < FIGURES; figure++)
        passer_figure(passer, figure, digits[figure]);
    fault_set(fault, "%s%s%s (completions %s, attempts %s, touchdowns %s, interceptions %s)",
              *name ? quoted(name).text : "", *name ? ": " : "", games_status_text(status),
              digits[COMPLETIONS], digits[ATTEMPTS], digits[TOUCHDOWNS], digits[INTERCEPTIONS]);
    fault->kind = games_status_text(status);
    return false;
}
