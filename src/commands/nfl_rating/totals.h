/* The steps that need every row: counting each pass once, adding up, and comparing with an era. */
#ifndef COMMANDS_NFL_RATING_TOTALS_H
#define COMMANDS_NFL_RATING_TOTALS_H

#include "commands/nfl_rating/passer.h"

/* summaries.c */

/* Below so many attempts, rows are often alike or add up by chance. */
enum { TELLING_ATTEMPTS = 10 };
bool is_telling(const struct passer *passer);

/* Figures in millionths, which may wrap round: they are only ever compared. Starts as {0}. */
struct sum {
    uint64_t figures[FIGURES];
    int64_t rows;
};

void sum_add(struct sum *sum, const struct passer *passer);

/* Leaves out the rows that sum others up, and says where that is in doubt. */
void leave_out_summaries(struct passer_list *rows);

/* repeats.c */

/* Leaves out each "2TM" row if the rows for its teams are there, and add up to it. */
void leave_out_combined_seasons(struct passer_list *rows);

/* Where a file has several tables, leaves out what would count twice, and says which were used. */
void leave_out_other_tables(struct passer_list *rows, unsigned by);

/* totals.c */

/* Gives a number to each different set of labels, in order of first appearance. */
struct groups {
    unsigned by; /* the labels that tell them apart */
    struct group {
        struct games_passing passing;
        size_t key;  /* where its labels are, among the keys */
        uint32_t id; /* a hash of the id that came with its name, or 0 */
        uint8_t places;
        bool has_figures, has_namesake;
    } * list;
    size_t count, capacity;
    struct text keys, key;
    uint32_t *slots; /* a hash table of places in the list, counting from 1 */
    size_t slot_count;
    int64_t nameless_line; /* the first that could be either of two namesakes, or 0 */
};

/* The group that a passer belongs to. If there is none, it is made or else this gives NULL. */
struct group *group_for(struct groups *groups, const struct passer *passer, bool make);
void groups_free(struct groups *groups);

/* Starts with only its first two set. */
struct totals {
    const struct request *request;
    struct report *report;
    struct groups groups, pools;

    /* With --relative, a chain for each total of its attempts in each pool */
    struct share {
        size_t pool;
        size_t next; /* counting from 1, so that 0 ends a chain */
        int64_t attempts;
        int places;
    } * shares;
    size_t *first_shares;
    size_t share_count, share_capacity, first_capacity;

    size_t next; /* the place of the next row or total to give */
    char relative[GAMES_NUMBER_SIZE];
};

/* Takes in the rows. With --by it frees them, as the totals are all that is still needed. */
void totals_start(struct totals *totals, struct passer_list *rows);

/* Gives each row or total in turn, rated. False after the last. */
bool totals_next(struct totals *totals, const struct passer_list *rows, struct passer *passer);
void totals_free(struct totals *totals);

#endif
