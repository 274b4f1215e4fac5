/* Passers that must wait for the end of the input, packed to about the size that they came in. */
#ifndef COMMANDS_NFL_RATING_LEDGER_H
#define COMMANDS_NFL_RATING_LEDGER_H

#include "commands/nfl_rating/passer.h"

struct ledger {
    struct text bytes;
    size_t count;
    const char **sources; /* the names of the files, which are not copied */
    size_t source_count, source_capacity;
};

void ledger_add(struct ledger *ledger, const struct passer *passer);

/*
 * Reads the passer at a place, and moves the place on. The first is at 0, and it is false after
 * the last. The passer comes back unrated, and its text lasts until the ledger grows.
 */
bool ledger_read(const struct ledger *ledger, size_t *place, struct passer *passer);

void ledger_mark_summary(struct ledger *ledger, size_t place);
void ledger_free(struct ledger *ledger);

#endif
