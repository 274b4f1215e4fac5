/* Adding up the rows of each name. */
#ifndef COMMANDS_NFL_RATING_TOTALS_H
#define COMMANDS_NFL_RATING_TOTALS_H

#include "commands/nfl_rating/passer.h"

struct totals {
    struct passer **list; /* in order of first appearance */
    size_t count, capacity;
    size_t *slots; /* a hash table of places in the list, from 1 */
    size_t slot_count;
    struct text name;
    struct text combined; /* the name and season of the last row for a season with several teams */
    int64_t left_out, first_left_out;
};

/* False if a total grows too large. */
bool totals_add(struct totals *totals, const struct passer *passer, struct fault *fault);

void totals_free(struct totals *totals);

#endif
