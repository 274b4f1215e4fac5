/* The full-screen front end: screen.c plays, and screen_draw.c draws. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "play/ending.h"
#include "term/editor.h"

struct screen {
    struct session session;
    struct ending ending;        /* once `finished` */
    int64_t contests[DRAWN + 1]; /* how many of this game and its rematches ended in each way */
    bool *wants_next;            /* as in the arguments */

    struct canvas canvas;
    struct controls controls; /* as last drawn, which is what gives the keys their meaning */
    const char *keys;         /* the game's lines on its keys, as last drawn */
    struct phrase corner;     /* of the title bar: the personal best, or that this is practice */
    struct editor editor;
    struct text message;
    enum style message_style;
    bool is_refusal;    /* the message is about the typed line, and goes when that changes */
    uint32_t line_hash; /* of the line that was refused */
    int scroll;         /* of the rules */

    int64_t ignore_keys_for; /* milliseconds, after a clock has run out */
    bool clock_waits;        /* for a first key */
    bool showing_rules, too_small, pasting, finished, leaving;
};

static inline struct turn screen_turn(const struct screen *screen)
{
    return whose_turn(&screen->session.play);
}

/* Opens the session and starts its game, or reports why it cannot. */
bool screen_open(struct screen *screen, const struct arguments *arguments, struct report *report);
void screen_close(struct screen *screen);

void screen_take_key(struct screen *screen, struct key key);

/* Lets time pass. A turn whose time is then up ends, unless a key came just in time. */
void screen_pass_time(struct screen *screen, int64_t milliseconds, bool key_came);

/* Draws on a blank canvas. The keys and clicks that follow go by what was drawn. */
void screen_draw(struct screen *screen);

/* Whether a clock is waiting for a first key, and whether a puzzle is covered until then. */
bool screen_awaits_start(const struct screen *screen);
bool screen_hides_puzzle(const struct screen *screen);

#endif
