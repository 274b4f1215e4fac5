/* What every full screen has: a title bar, a key legend, and a page of text. */
#ifndef TERM_FRAME_H
#define TERM_FRAME_H

#include "term/view.h"

/*
 * Draws the title bar on a blank canvas, and gives the room under it.
 * If the window is too small it says so instead, and returns false.
 */
bool frame_begin(struct canvas *canvas, struct controls *controls, const char *title,
                 const char *corner, bool may_zoom, struct view *page);

struct legend_entry {
    uint32_t key;
    const char *label; /* NULL ends the list */
};

/* Draws a row of keys and what they do. Each can be clicked. */
void frame_legend(struct view *page, int y, const struct legend_entry *entries);

#define LEGEND(...) ((const struct legend_entry[]){__VA_ARGS__, {0}})

/* Fills the page with prose, scrolled by `*scroll` lines, which is kept within the text. */
void frame_text(struct view *page, const char *prose, int *scroll);

/* How many lines a key scrolls down, or up if that is negative. 0 if it does not scroll. */
int scroll_step(uint32_t key);

/* Adds a key's step to `*scroll`. False if it has none. */
bool scroll_by_key(uint32_t key, int *scroll);

#endif
