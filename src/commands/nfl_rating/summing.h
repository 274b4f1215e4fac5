/* The steps that need every row: totals, and ratings against the pooled rating of an era. */
#ifndef COMMANDS_NFL_RATING_SUMMING_H
#define COMMANDS_NFL_RATING_SUMMING_H

#include "commands/nfl_rating/ledger.h"
#include "commands/nfl_rating/totals.h"

struct summing {
    struct report *report;
    enum games_formula formula;
    bool relative;
    struct totals totals; /* `by` is 0 to keep the rows as they are */
    struct totals pools;
    double *baselines; /* for each total, its rows' pooled ratings times their attempts */
    size_t baseline_capacity;
    size_t next; /* the place of the next row or total to give */
};

/* Takes in the rows. With totals it empties the ledger, as they are all that is still needed. */
void summing_start(struct summing *summing, struct ledger *ledger);

/* Gives each row or total in turn, rated. False after the last. */
bool summing_next(struct summing *summing, const struct ledger *ledger, struct passer *passer);

void summing_free(struct summing *summing);

#endif
