/* One passer: its labels and figures, and its rating. */
#include "commands/nfl_rating/passer.h"

#include <stdlib.h>
#include <string.h>

struct passer passer_new(int64_t line)
{
    return (struct passer){.labels = {"", "", "", "", "", ""}, .id = "", .line = line};
}

int passer_year(const struct passer *passer)
{
    const char *season = label_of(passer, SEASON);
    return strspn(season, "0123456789") == 4 ? (int)strtol(season, NULL, 10) : 0;
}

bool passer_is_combined(const struct passer *passer)
{
    const char *team = label_of(passer, TEAM);
    return is_ascii_digit(*team) ? is_one_of(team + 1, "TM| teams") : strcmp(team, "TOT") == 0;
}

int64_t passer_scale(const struct passer *passer)
{
    int64_t scale = 1;
    for (int place = 0; place < passer->places; place++)
        scale *= 10;
    return scale;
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
