/*
 * What the turn loop needs of a game. A game is a state and text moves. It reports what each move
 * did and can draw its state, and it never knows where a move came from.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cli/command.h"
#include "cli/report.h"
#include "play/view.h"

enum turn_kind {
    TURN_PLAYER,
    TURN_COMPUTER,
    TURN_BREAK, /* between rounds: a person says when to go on, and a pipe goes on at once */
    TURN_OVER
};

struct turn {
    enum turn_kind kind;
    int64_t
        milliseconds; /* at a terminal: the computer's pause, or the player's clock; 0 for none */
    const char *penalty; /* if set, there are no hints, and a line that is no move plays this one */
};

struct outcome {
    struct phrase summary;
    bool scored;
    int64_t score;
};

struct game {
    const char *title;
    const char *moves; /* what to type, in one sentence */
    const char *unit;  /* what a personal best counts; NULL if the game has none */
    bool fewer_is_better;
    size_t state_size;

    /* Sets up a zeroed state, or reports a usage error. `destroy` is called either way. */
    bool (*create)(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report);
    void (*destroy)(void *state);

    /* Adds fields to the open start event, and sets the scene. */
    void (*start)(const void *state, struct report *report);

    struct turn (*turn)(const void *state);

    /* Plays a move, or changes nothing and says why not. */
    bool (*move)(void *state, const char *text, struct report *report, struct fault *fault);

    /* Ends a turn that no move ends: the computer's, a break, or one whose clock ran out. */
    void (*advance)(void *state, struct report *report);

    /* Adds fields to the open hint event, and gives the advice. It must not change the game. */
    struct phrase (*hint)(void *state, struct report *report);

    /* Adds fields to the open end event, and says the last word. */
    struct outcome (*finish)(const void *state, struct report *report);

    void (*draw)(const void *state, struct view *view);
};

#endif
