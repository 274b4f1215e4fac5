/* The saves that long games get without asking, each in a named slot of the state folder. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "games/calendar.h"
#include "store/save.h"

/* "numbers-countdown-tv", for a mode's title. Only a first attempt has a `day`. */
struct phrase autosave_slot(const char *title, const struct games_date *day);

/* Whether a slot holds a game. */
bool autosave_exists(const char *slot);

/* Whether a slot holds a game that no other terminal is playing. */
bool autosave_is_waiting(const char *slot);

/* Opens a slot's latest game that can be opened, or an empty save if the slot has no game. */
bool autosave_open(struct save *save, const char *slot, struct text *lines, struct fault *fault);

/* Opens an empty save beside those in a slot, so that a new game endangers no other. */
bool autosave_add(struct save *save, const char *slot, struct fault *fault);

/* Removes a slot's other games, except any being played. Says whether it removed one. */
bool autosave_remove_others(const char *slot, const struct save *kept);

/* Moves an earlier release's saves into slots, and removes the daily games from before a day. */
void autosave_tidy(struct games_date earliest);

#endif
