/* What every full screen has: a title bar, a key legend, and a page for the rules. */
#ifndef PLAY_FRAME_H
#define PLAY_FRAME_H

#include <stdbool.h>

#include "play/view.h"

/*
 * Clears the canvas to the window's size, draws the title bar, and gives the room under it.
 * If the window is too small it says so instead, and returns false.
 */
bool frame_begin(struct canvas *canvas, const char *title, const char *corner, struct view *page);

/* Draws a legend such as "r rock|p paper", with each key in bold. */
void frame_legend(struct view *page, int y, const char *entries);

/* Fills the page with prose, scrolled by `*scroll` lines, which is kept within the text. */
void frame_rules(struct view *page, const char *prose, int *scroll);

/* Scrolls the rules if the key is one that does, and says whether it was. */
bool frame_scroll(uint32_t key, int *scroll);

#endif
