/*
 * A game is its setup and its log: a line for each thing that has happened, such as "move rock".
 * Its state, its hints and its time all follow from those lines, whether they are happening now or
 * are read back from a save. So a resumed game cannot differ from an unbroken one.
 */
#ifndef PLAY_LOG_H
#define PLAY_LOG_H

#include "play/game.h"
#include "play/setup.h"

enum entry_kind {
    ENTRY_MOVE,     /* a person's */
    ENTRY_COMPUTER, /* the computer's choice */
    ENTRY_CLOCK,    /* time ran out; its text is what had been typed */
    ENTRY_HINT,
    ENTRY_TIME,  /* milliseconds that a person spent on their turn */
    ENTRY_RANKED /* "no" once the game can set no record */
};

struct entry {
    enum entry_kind kind;
    const char *text;
};

/* What a game or a round has taken so far. */
struct effort {
    int64_t hints, milliseconds;
};

/* A game in play, as its log makes it. */
struct play {
    const struct game *game;
    struct setup setup;
    void *state;
    struct effort effort, round_effort;
    int64_t clock_used; /* milliseconds */
    bool in_round;
    bool begun;         /* a person has moved, or asked for a hint */
    struct text advice; /* the last hint, until the next move */
};

/* Makes the state that a game begins with, once it has its setup. Free it afterwards either way. */
bool play_begin(struct play *play, struct fault *fault);
void play_free(struct play *play);

struct turn play_turn(const struct play *play);
bool play_is_over(const struct play *play);
bool play_is_for_child(const struct play *play);

/* Applies an entry, or changes nothing and says why not. Every turn goes through here. */
bool log_apply(struct play *play, struct entry entry, struct report *report, struct fault *fault);

void log_write(struct entry entry, struct text *log);

/* Applies the lines of a log, and reports nothing. */
bool log_replay(struct play *play, char *lines, struct fault *fault);

#endif
