/* The part of the screen that a game draws on, and the keys that it offers while it does. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "term/canvas.h"
#include "term/keys.h"

/* A game may count on at least this much room. */
enum { VIEW_LEAST_WIDTH = 60, VIEW_LEAST_HEIGHT = 14, MAX_BINDINGS = 8 };

struct box {
    int x, y, width, height;
};

struct binding {
    struct phrase keys; /* characters that play it, in lower case; the legend shows the first */
    uint32_t special;   /* one more key, such as KEY_UP, or 0 */
    struct box button;  /* where a click plays it */
    struct phrase label, move;
};

struct view {
    struct canvas *canvas;
    struct box area; /* on the canvas. Everything else is relative to it. */

    /* For the game to read */
    const char *typed;
    int64_t clock_left, clock_total; /* in milliseconds; 0 without a clock */

    /* For the game to set */
    struct binding bindings[MAX_BINDINGS];
    int binding_count;
    bool takes_text;
    struct phrase note; /* shown under the typed text */
    enum style note_style;
    size_t mark_offset, mark_length; /* the part of the typed text that is wrong */
};

/* Chooses between a drawing character and its ASCII stand-in. */
const char *glyph(const struct view *view, const char *unicode, const char *ascii);

/* Returns the column after the text. */
int view_print(struct view *view, int x, int y, enum style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

void view_print_around(struct view *view, int middle, int y, enum style style, const char *text);
void view_centre(struct view *view, int y, enum style style, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Centres prose on up to `rows` rows. */
void view_paragraph(struct view *view, int y, int rows, enum style style, const char *prose);

void view_repeat(struct view *view, int x, int y, int count, enum style style, const char *piece);

/* A frame with a label in its middle. A dim one is dotted, so it looks spent on any terminal. */
void view_box(struct view *view, struct box box, enum style style, const char *label);

/* The time left, as a shrinking bar. Draws nothing without a clock. */
void view_clock(struct view *view, int y);

/* Offers a move on some keys. The caller may add to the binding that it returns. */
struct binding *view_bind(struct view *view, const char *keys, const char *label, const char *move);

/* The binding that a key or click stands for, or NULL. */
const struct binding *view_binding_for(const struct view *view, struct key key);

#endif
