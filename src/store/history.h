/* The file of every game and round played at a terminal. docs/formats.md describes it. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "cli/report.h"
#include "games/coach.h"

struct history_entry {
    int64_t day; /* local, since 1 January 1970 */
    bool is_round;
    const char *game;    /* the command and its mode */
    const char *level;   /* of a round; "-" if it has none */
    const char *outcome; /* such as "exact", "missed", "won" or "left" */
    bool scored;
    int64_t score, milliseconds;
    const char *again; /* the command line that plays it again, less the word "games" */

    /* A game has a line for each time that it is left, and one for its end. */
    enum { SITTING_UNKNOWN, FIRST_SITTING, LATER_SITTING } sitting;
    bool unranked; /* it had a hint or a chosen seed or puzzle, or was practice */

    const char *pace; /* of a sprint: the milliseconds to each solve, as "1200,3400"; or NULL */

    /* Of a round that counts towards the player's rating */
    int rating; /* the puzzle's, or GAMES_UNRATED */
    enum games_technique needs;
};

/* The entry's strings last only for the call. */
typedef void history_visitor(void *context, const struct history_entry *entry);

/*
 * Visits the user's history, oldest first. A missing file has no entries. Damaged lines are skipped
 * and the file is repaired. That adds a line to `warnings`, which the caller must show, as the next
 * reader will find no damage.
 */
bool history_read(history_visitor *visit, void *context, struct text *warnings,
                  struct fault *fault);

/* Adds an entry, in a time that does not grow with a sound file. A failure is a warning too. */
bool history_add(const struct history_entry *entry, struct text *warnings);

#endif
