#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

static size_t *slot_for(const struct totals *totals, const char *name)
{
    size_t at = text_hash(name, strlen(name)) % totals->slot_count;
    while (totals->slots[at] && strcmp(totals->list[totals->slots[at] - 1]->labels[0], name) != 0)
        at = (at + 1) % totals->slot_count;
    return &totals->slots[at];
}

static void make_room(struct totals *totals)
{
    totals->list =
        reserve(totals->list, &totals->capacity, totals->count + 1, sizeof(struct passer *));
    if (totals->slot_count > 2 * totals->count)
        return;
    free(totals->slots);
    totals->slot_count = 4 * totals->count + 61;
    totals->slots = allocate(totals->slot_count, sizeof *totals->slots);
    for (size_t i = 0; i < totals->count; i++)
        *slot_for(totals, totals->list[i]->labels[0]) = i + 1;
}

static struct passer *total_for(struct totals *totals, const char *name)
{
    make_room(totals);
    size_t *slot = slot_for(totals, name);
    if (!*slot) {
        struct passer total = passer_new(NO_LINE);
        total.labels[0] = name;
        totals->list[totals->count++] = passer_copy(&total);
        *slot = totals->count;
    }
    return totals->list[*slot - 1];
}

/* Pro Football Reference marks a season's honours after the name, as in "Tom Brady*+". */
static const char *plain_name(struct totals *totals, const char *name)
{
    size_t length = strlen(name);
    while (length > 1 && strchr("*+ ", name[length - 1]))
        length--;
    text_cut(&totals->name, 0);
    text_add(&totals->name, name, length);
    return totals->name.bytes;
}

/* A traded player's season is a row for team "2TM" or "TOT", and then a row for each team. */
static bool repeats_combined_row(struct totals *totals, const struct passer *passer,
                                 const char *name)
{
    const char *team = passer->labels[TEAM - NAME];
    const char *season = passer->labels[SEASON - NAME];
    const char *combined = text_string(&totals->combined);
    if (is_one_of(team, "TOT|2TM|3TM|4TM|5TM")) {
        text_cut(&totals->combined, 0);
        text_printf(&totals->combined, "%s\n%s", name, season);
        return false;
    }
    size_t length = strlen(name);
    if (starts_with(combined, name) && combined[length] == '\n' &&
        (!*season || strcmp(combined + length + 1, season) == 0))
        return true;
    text_cut(&totals->combined, 0);
    return false;
}

bool totals_add(struct totals *totals, const struct passer *passer, struct fault *fault)
{
    const char *name = plain_name(totals, passer->labels[0]);
    if (passer->is_summary || repeats_combined_row(totals, passer, name)) {
        if (passer->has_figures && totals->left_out++ == 0)
            totals->first_left_out = passer->line;
        return true;
    }
    if (!passer->has_figures && !*name)
        return true;
    struct passer *total = total_for(totals, name);
    if (!passer->has_figures)
        return true;

    /* Each figure is within the limit, so no sum of two can overflow. */
    for (int figure = 0; figure < FIGURES; figure++)
        if (llabs(total->figures[figure] + passer->figures[figure]) > GAMES_PASSING_MAX)
            return fault_set(fault, "this row takes a total past the limit of %s",
                             grouped(GAMES_PASSING_MAX).text);
    for (int figure = 0; figure < FIGURES; figure++)
        total->figures[figure] += passer->figures[figure];
    total->has_figures = true;
    return true;
}

void totals_free(struct totals *totals)
{
    for (size_t i = 0; i < totals->count; i++)
        free(totals->list[i]);
    free(totals->list);
    free(totals->slots);
    text_free(&totals->name);
    text_free(&totals->combined);
}
