/* The full-screen front end's state, shared by the code that plays and the code that draws. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include <stdbool.h>

#include "play/session.h"
#include "term/editor.h"

struct screen {
    const struct arguments *arguments;
    struct session session;
    struct canvas canvas;
    struct view view; /* as last drawn, which is what gives the keys their meaning */
    struct editor editor;
    struct text message;
    enum style message_style;
    struct phrase best; /* the personal best, or empty */
    int64_t time_left;  /* of this turn's pause or clock */
    int64_t deaf_until; /* an answer that comes just too late must not dismiss the result */
    int scroll;
    bool showing_rules, too_small, pasting, finished, leaving;
};

void screen_draw(struct screen *screen);

#endif
