/*
 * The saves that we keep of our own accord, in the state folder. Each has a slot, named for its
 * mode or, for a first attempt at the daily game, for its date too.
 */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "games/calendar.h"
#include "store/save.h"

/* "numbers-countdown-tv", for a mode's title. `day` is NULL but for a first attempt. */
struct phrase autosave_slot(const char *title, const struct games_date *day);

/* Whether a slot holds a game. */
bool autosave_exists(const char *slot);

/* Whether it holds one that no other terminal is playing. */
bool autosave_is_waiting(const char *slot);

/* Opens the latest of its games that can be opened, or an empty save if it has none. */
bool autosave_open(struct save *save, const char *slot, struct text *lines, struct fault *fault);

/* Opens an empty save beside those in a slot, so that a new game endangers no other. */
bool autosave_add(struct save *save, const char *slot, struct fault *fault);

/* Removes a slot's other games, but for any that are being played. Says whether it removed one. */
bool autosave_remove_others(const char *slot, const struct save *kept);

/* Moves an earlier release's saves into slots, and removes the daily games from before a day. */
void autosave_tidy(struct games_date earliest);

#endif
