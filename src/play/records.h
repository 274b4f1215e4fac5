/* What play at a terminal adds to the history and the personal bests. */
#ifndef PLAY_RECORDS_H
#define PLAY_RECORDS_H

#include "play/log.h"
#include "store/streak.h"

/* Trouble with a file never stops a game. Each function adds a line to `warnings` instead. */

/* What one sitting of a game means for the records. */
struct sitting {
    bool resumed;
    bool first_attempt; /* at a daily game, so it counts for the streak */
    bool kept;          /* it is unfinished, and its save is up to date */

    /* Once it has been recorded */
    bool is_best;
    int64_t streak;
};

/* Adds the round that has just ended. Practice is not rated. */
void records_add_round(const struct play *play, bool is_practice, struct text *warnings);

/* Adds a sitting, and keeps its score if that is a best. False if it is not in the history. */
bool records_add_game(const struct play *play, const struct outcome *outcome,
                      struct sitting *sitting, struct text *warnings);

#endif
