/* What play at a terminal leaves in the user's state folder: history, bests and unfinished games.
 */
#ifndef PLAY_RECORDS_H
#define PLAY_RECORDS_H

#include "play/replay.h"

/* The saves that we keep of our own accord. */
#define DAILY_SAVE "daily"
#define UNFINISHED_SAVE "unfinished"

struct records {
    bool counts; /* this is the first attempt at today's daily game */
    bool in_round;
    int64_t game_start, round_start, hints_before_round;
    bool is_best;   /* once the game has ended, as are the next two */
    int64_t streak; /* 0 unless it was a daily game */
    bool kept_for_later;
};

/* Whether these arguments ask for today's daily game, and it has yet to be finished. */
bool is_first_daily_attempt(const struct arguments *arguments);

/* Gives the path of the daily game's save, having removed any earlier day's. */
bool prepare_daily_save(const struct arguments *arguments, struct text *path, struct fault *fault);

/* Reads which game one of our own saves holds, as "numbers-countdown tv". False if there is none.
 */
bool peek_own_save(const char *name, struct text *path, struct text *game, uint64_t *seed);

void records_begin(struct records *records, const struct play *play);

/* Call this after every turn. It adds a round to the history if one has just ended. */
bool records_note_turn(struct records *records, const struct play *play, struct fault *fault);

/* Adds the game to the history, and keeps its score if that is a best. */
bool records_note_end(struct records *records, const struct play *play,
                      const struct outcome *outcome, struct fault *fault);

/* Saves a game that was left unfinished, if it is a long one, for the menu to continue. */
bool records_keep_unfinished(struct records *records, const struct play *play, struct fault *fault);

#endif
