/* Adding up the rows of each person. */
#ifndef COMMANDS_NFL_RATING_TOTALS_H
#define COMMANDS_NFL_RATING_TOTALS_H

#include "commands/nfl_rating/passer.h"

/* Rows of one person's season. One of them may be a "2TM" row that the others repeat. */
struct season {
    uint32_t hash; /* of its year, or 0 if that is unknown */
    int rows;
    int64_t sum[FIGURES], first_line;
    int64_t combined[FIGURES], combined_line; /* line 0 if there is no such row */
};

struct person {
    struct passer *sum;
    bool has_id, has_namesake;
    struct season season;
};

struct totals {
    struct person *list; /* in order of first appearance */
    size_t count, capacity;
    struct slot {
        char *key;
        size_t person;
    } * slots; /* a hash table, by name and by name with id */
    size_t slot_count, key_count;
    struct text name, key;
    int64_t left_out, first_left_out;
    int64_t unmatched_line, nameless_line; /* the first of each doubt, or 0 */
};

/* False if a total grows too large. */
bool totals_add(struct totals *totals, const struct passer *passer, struct fault *fault);

/* Says what was left out, and what was in doubt. */
void totals_remark(const struct totals *totals);

void totals_free(struct totals *totals);

#endif
