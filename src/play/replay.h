/* A game's state, as its setup and its log's entries make it. */
#ifndef PLAY_REPLAY_H
#define PLAY_REPLAY_H

#include "play/game.h"
#include "play/log.h"
#include "play/setup.h"

struct play {
    const struct game *game;
    struct setup setup;
    void *state;
    struct log log;
    bool keeps_log; /* something may need it, so this is no mere stream */
    int64_t hints;
    struct text advice; /* the last hint */
};

/* Makes the state that a game begins with. */
bool play_begin(struct play *play, struct fault *fault);

/* Applies an entry and logs it, or changes nothing and says why not. Every turn goes through here.
 */
bool play_entry(struct play *play, struct entry entry, struct report *report, struct fault *fault);

/* Applies a list of entries, a line each, without a word. */
bool play_again(struct play *play, char *lines, struct fault *fault);

void play_free(struct play *play);

#endif
