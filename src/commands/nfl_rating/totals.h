/* Adding up the rows that share a name, a team, a year or a file. */
#ifndef COMMANDS_NFL_RATING_TOTALS_H
#define COMMANDS_NFL_RATING_TOTALS_H

#include "commands/nfl_rating/passer.h"

#define BY(meaning) (1U << (meaning))

/* The labels that --by can name. */
#define TOTAL_LABELS "name|team|year|file"
static const enum meaning total_labels[] = {NAME, TEAM, SEASON, SOURCE};

struct total {
    int64_t figures[FIGURES];
    size_t key;  /* where its labels are, among the keys */
    uint32_t id; /* a hash of the id that came with its name, or 0 */
    uint8_t places;
    bool has_figures, has_namesake;
};

struct totals {
    unsigned by;        /* the labels that tell totals apart */
    struct total *list; /* in order of first appearance */
    size_t count, capacity;
    struct text keys, key;
    uint32_t *slots; /* a hash table of places in the list, counting from 1 */
    size_t slot_count;
    int64_t nameless_line; /* the first that could be either of two namesakes, or 0 */
};

/* The total that a passer belongs to. If there is none, it is made or else this gives NULL. */
struct total *total_for(struct totals *totals, const struct passer *passer, bool make);

/* False if the total would grow too large. */
bool total_add(struct total *total, const struct passer *passer, struct fault *fault);

/* A total as an unrated passer. Its labels last until another total is made. */
struct passer total_as_passer(const struct totals *totals, const struct total *total);

void totals_free(struct totals *totals);

#endif
