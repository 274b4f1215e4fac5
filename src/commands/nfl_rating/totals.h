/* The steps that need every row: counting each pass once, adding up, and comparing with an era. */
#ifndef COMMANDS_NFL_RATING_TOTALS_H
#define COMMANDS_NFL_RATING_TOTALS_H

#include "commands/nfl_rating/passer.h"

/* groups.c */

/* Keeps a value for each different set of labels. Starts with only `by` and `value_size` set. */
struct groups {
    unsigned by; /* the set of labels that tell groups apart */
    size_t value_size;
    size_t count;
    int64_t ambiguous_line; /* the first that could be either of two namesakes, or 0 */

    struct group *list;
    char *values;
    size_t list_capacity, value_capacity;
    struct text keys, sought;
    uint32_t *slots; /* a hash table of indexes into the list, counting from 1 */
    size_t slot_count;
};

enum if_missing { RETURN_NULL, MAKE_GROUP /* with a value of all zeros */ };

/* Returns the value of a passer's group. Values last until another group is made. */
void *groups_find(struct groups *groups, const struct passer *passer, enum if_missing if_missing);

/* Groups are indexed in the order in which they were made. */
void *groups_value(const struct groups *groups, size_t index);
void groups_get_labels(const struct groups *groups, size_t index, struct passer *passer);
void groups_free(struct groups *groups);

/* summaries.c */

/* Below so many attempts, rows are often alike or add up by chance. */
enum { SIGNIFICANT_ATTEMPTS = 10 };

/* Figures in millionths, which may wrap round: they are only ever compared. Starts as {0}. */
struct sum {
    uint64_t figures[FIGURES];
    int64_t rows;
};

struct sum sum_of(const struct passer *passer);
void sum_add(struct sum *sum, const struct passer *passer);
bool have_same_figures(const struct sum *one, const struct sum *other);

/* Leaves out the rows that sum others up, and warns of those that may. */
void leave_out_summaries(struct passer_list *rows);

/* repeats.c */

/* Leaves out each "2TM" row if the rows for its teams are there, and add up to it. */
void leave_out_combined_seasons(struct passer_list *rows);

/* Where a file has several tables, leaves out what would count twice, and says which were used. */
void leave_out_repeated_tables(struct passer_list *rows, unsigned by);

/* totals.c */

typedef void passer_taker(void *context, const struct passer *passer);

/* Hands over the totals, or the rows if only --relative is wanted, with ratings. Frees the rows. */
void add_up(struct passer_list *rows, const struct request *request, struct report *report,
            passer_taker *take, void *context);

#endif
