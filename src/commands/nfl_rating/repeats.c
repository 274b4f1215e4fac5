/*
 * A traded player's season is a row for team "2TM" or "TOT", and a row for each team. Some tables
 * leave the teams out, so the combined row is a repeat only once the others add up to it.
 */
#include "commands/nfl_rating/repeats.h"

#include <stdlib.h>
#include <string.h>

#include "commands/nfl_rating/totals.h"

struct season {
    struct total teams, combined;
    int64_t rows;
    size_t combined_place;
    int64_t combined_line; /* 0 if there is no such row */
};

static bool adds_up(const struct season *season)
{
    return season->combined_line != 0 && season->rows > 0 &&
           memcmp(season->teams.figures, season->combined.figures, sizeof season->teams.figures) ==
               0;
}

/* Without years, one season is told from the next only by its combined row. */
static void add_row(struct season *season, const struct passer *passer, size_t place)
{
    struct fault unused; /* a sum that is too large adds up to nothing */
    if (!passer_is_combined(passer)) {
        season->rows++;
        total_add(&season->teams, passer, &unused);
        return;
    }
    season->combined = (struct total){0};
    total_add(&season->combined, passer, &unused);
    season->combined_place = place;
    season->combined_line = passer->line;
    if (passer_year(passer) == 0 && !(season->rows > 1 && adds_up(season))) {
        season->teams = (struct total){0};
        season->rows = 0;
    }
}

void mark_repeats(struct ledger *ledger)
{
    struct totals traded = {.by = BY(NAME) | BY(SEASON) | BY(SOURCE)};
    struct passer passer;
    for (size_t next = 0; ledger_read(ledger, &next, &passer);)
        if (passer_is_combined(&passer))
            total_for(&traded, &passer, true);

    struct season *seasons = allocate(traded.count, sizeof *seasons);
    for (size_t place = 0, next = 0; traded.count > 0 && ledger_read(ledger, &next, &passer);
         place = next) {
        const struct total *found = total_for(&traded, &passer, false);
        if (!found || !passer.has_figures || passer.is_summary)
            continue;
        struct season *season = &seasons[found - traded.list];
        add_row(season, &passer, place);
        if (adds_up(season)) {
            ledger_mark_summary(ledger, season->combined_place);
            *season = (struct season){0};
        }
    }

    size_t i = 0;
    while (i < traded.count && (seasons[i].combined_line == 0 || seasons[i].rows == 0))
        i++;
    if (i < traded.count)
        remark("warning: the other rows of its season do not add up to line %s, so all are counted",
               grouped(seasons[i].combined_line).text);
    free(seasons);
    totals_free(&traded);
}
