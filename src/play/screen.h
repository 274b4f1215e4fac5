/* The full-screen front end's state, shared by the code that plays and the code that draws. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include <stdbool.h>

#include "play/session.h"
#include "term/editor.h"

struct screen {
    struct session session;
    struct canvas canvas;
    struct controls controls; /* as last drawn, which is what gives the keys their meaning */
    struct editor editor;
    struct text message;
    enum style message_style;
    bool is_refusal;      /* the message is about the line, and goes when that changes */
    uint32_t line_hash;   /* of the line that it is about */
    const char *keys;     /* the game's lines on its keys, as last drawn */
    bool *wants_next;     /* as in the arguments */
    struct phrase corner; /* the personal best, or that this is practice */
    int64_t deaf_for;     /* an answer that comes just too late must not dismiss the result */
    bool clock_waits;     /* for a first key */
    int scroll;
    bool showing_rules, too_small, pasting, finished, leaving;
};

/* Opens the session, or reports why it cannot. Close the screen afterwards either way. */
bool screen_open(struct screen *screen, const struct arguments *arguments, struct report *report);
void screen_close(struct screen *screen);

/* Whether a clock is waiting for a first key, and whether a puzzle is covered until then. */
bool screen_awaits_start(const struct screen *screen);
bool screen_hides_puzzle(const struct screen *screen);

/* What Enter does once the game is over, for the legend. Empty if it does nothing. */
struct phrase screen_sequel(const struct screen *screen);

/* Draws on a blank canvas. The keys and clicks that follow go by what was drawn. */
void screen_draw(struct screen *screen);

void screen_take_key(struct screen *screen, struct key key);

/* Lets time pass. A turn whose time is then up ends, unless a key came in the nick of time. */
void screen_pass_time(struct screen *screen, int64_t milliseconds, bool key_came);

#endif
