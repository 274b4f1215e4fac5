/* Adds up each person's rows, without counting any twice or mixing up two people. */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

static struct slot *slot_for(const struct totals *totals, const char *key)
{
    size_t at = text_hash(key, strlen(key)) % totals->slot_count;
    while (totals->slots[at].key && strcmp(totals->slots[at].key, key) != 0)
        at = (at + 1) % totals->slot_count;
    return &totals->slots[at];
}

/* Makes room for one more person, and for two more keys. */
static void make_room(struct totals *totals)
{
    totals->list =
        reserve(totals->list, &totals->capacity, totals->count + 1, sizeof *totals->list);
    if (totals->slot_count > 2 * totals->key_count)
        return;
    struct slot *old = totals->slots;
    size_t old_count = totals->slot_count;
    totals->slot_count = 4 * totals->key_count + 61;
    totals->slots = allocate(totals->slot_count, sizeof *totals->slots);
    for (size_t i = 0; i < old_count; i++)
        if (old[i].key)
            *slot_for(totals, old[i].key) = old[i];
    free(old);
}

static void add_key(struct totals *totals, const char *key, size_t person)
{
    *slot_for(totals, key) = (struct slot){require(strdup(key)), person};
    totals->key_count++;
}

static size_t add_person(struct totals *totals, const char *name)
{
    struct passer sum = passer_new(NO_LINE);
    sum.labels[0] = name;
    totals->list[totals->count] = (struct person){.sum = passer_copy(&sum)};
    return totals->count++;
}

/* The first person of a name takes the first id that comes with it. Another id is another person.
 */
static struct person *person_for(struct totals *totals, const char *name, const char *id)
{
    make_room(totals);
    if (!slot_for(totals, name)->key)
        add_key(totals, name, add_person(totals, name));
    size_t first = slot_for(totals, name)->person;
    if (!*id || !*name)
        return &totals->list[first];

    text_cut(&totals->key, 0);
    text_printf(&totals->key, "%s\\%s", name, id);
    if (!slot_for(totals, totals->key.bytes)->key) {
        bool is_namesake = totals->list[first].has_id;
        add_key(totals, totals->key.bytes, is_namesake ? add_person(totals, name) : first);
        totals->list[first].has_id = true;
        totals->list[first].has_namesake = is_namesake;
    }
    return &totals->list[slot_for(totals, totals->key.bytes)->person];
}

/* Pro Football Reference puts a season's honours and an id after a name: "Ann Lee*+\LeeAn00". */
static const char *plain_name(struct totals *totals, const char *name, const char **id)
{
    size_t length = strcspn(name, "\\");
    if (name[length])
        *id = name + length + 1;
    while (length > 1 && strchr("*+ ", name[length - 1]))
        length--;
    text_cut(&totals->name, 0);
    text_add(&totals->name, name, length);
    return totals->name.bytes;
}

static void leave_out(struct totals *totals, int rows, int64_t first_line)
{
    if (totals->left_out == 0)
        totals->first_left_out = first_line;
    totals->left_out += rows;
}

static void end_season(struct totals *totals, struct season *season, uint32_t next)
{
    bool unmatched = season->combined_line != 0 && season->rows > 0 && season->hash != 0;
    if (unmatched && totals->unmatched_line == 0)
        totals->unmatched_line = season->combined_line;
    *season = (struct season){.hash = next};
}

/*
 * A traded player's season is a row for team "2TM" or "TOT", and a row for each team. Some tables
 * leave the teams out, so they are repeats only once they add up. Returns whether they just have.
 */
static bool completes_repeat(struct totals *totals, struct season *season,
                             const struct passer *passer)
{
    const char *year = passer->labels[SEASON - NAME];
    size_t digits = strspn(year, "0123456789"); /* honours may follow it */
    uint32_t hash = digits > 0 ? text_hash(year, digits) : season->hash;
    if (hash != season->hash)
        end_season(totals, season, hash);

    if (is_one_of(passer->labels[TEAM - NAME], "TOT|2TM|3TM|4TM|5TM")) {
        if (season->rows < 2 || memcmp(season->sum, passer->figures, sizeof season->sum) != 0)
            end_season(totals, season, hash);
        memcpy(season->combined, passer->figures, sizeof season->combined);
        season->combined_line = passer->line;
    } else {
        if (season->rows == 0)
            season->first_line = passer->line;
        season->rows += season->rows < INT32_MAX;
        for (int figure = 0; figure < FIGURES; figure++)
            season->sum[figure] += passer->figures[figure];
    }
    return season->combined_line != 0 && season->rows > 0 &&
           memcmp(season->sum, season->combined, sizeof season->sum) == 0;
}

static bool add_figures(struct totals *totals, struct person *person, const struct passer *passer,
                        struct fault *fault)
{
    /* Each figure is within the limit, so no sum of two can overflow. */
    int64_t *sums = person->sum->figures;
    for (int figure = 0; figure < FIGURES; figure++)
        if (llabs(sums[figure] + passer->figures[figure]) > GAMES_PASSING_MAX)
            return fault_set(fault, "this row takes a total past the limit of %s",
                             grouped(GAMES_PASSING_MAX).text);

    struct season *season = &person->season;
    bool repeats = completes_repeat(totals, season, passer);
    for (int figure = 0; figure < FIGURES; figure++)
        sums[figure] += passer->figures[figure] - (repeats ? season->sum[figure] : 0);
    person->sum->has_figures = true;
    if (repeats) {
        leave_out(totals, season->rows, season->first_line);
        *season = (struct season){.hash = season->hash};
    }
    return true;
}

bool totals_add(struct totals *totals, const struct passer *passer, struct fault *fault)
{
    const char *id = passer->id;
    const char *name = plain_name(totals, passer->labels[0], &id);
    if (passer->is_summary) {
        leave_out(totals, passer->has_figures, passer->line);
        return true;
    }
    if (!passer->has_figures && !*name)
        return true;
    struct person *person = person_for(totals, name, id);
    if (!*id && person->has_namesake && totals->nameless_line == 0)
        totals->nameless_line = passer->line;
    return !passer->has_figures || add_figures(totals, person, passer, fault);
}

void totals_remark(const struct totals *totals)
{
    if (totals->left_out > 0)
        remark("the totals leave out %s that other rows already count, such as line %s",
               counted(totals->left_out, "row", "rows").text, grouped(totals->first_left_out).text);

    struct totals ended = *totals;
    for (size_t i = 0; i < totals->count; i++) {
        struct season last = totals->list[i].season;
        end_season(&ended, &last, 0);
    }
    if (ended.unmatched_line != 0)
        remark("warning: the other rows of its season do not add up to line %s, so all are counted",
               grouped(ended.unmatched_line).text);
    if (totals->nameless_line != 0)
        remark("warning: line %s has no id, and was added to the first of the people with its name",
               grouped(totals->nameless_line).text);
}

void totals_free(struct totals *totals)
{
    for (size_t i = 0; i < totals->count; i++)
        free(totals->list[i].sum);
    for (size_t i = 0; i < totals->slot_count; i++)
        free(totals->slots[i].key);
    free(totals->list);
    free(totals->slots);
    text_free(&totals->name);
    text_free(&totals->key);
}
