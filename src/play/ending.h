/* What a sitting leaves behind: its last event, its records, and the words that sum it up. */
#ifndef PLAY_ENDING_H
#define PLAY_ENDING_H

#include "play/session.h"

struct ending {
    struct outcome outcome; /* its `share` is empty unless the game is over */
    bool is_best;
    struct text last_words; /* the lines after the summary, down to the command that repeats it */
};

/* Ends a sitting, whether the game is over or left. Trouble with a file is only a warning. */
struct ending end_sitting(struct session *session);
void ending_free(struct ending *ending);

#endif
