/* Taking over the terminal, and giving it back as it was however the program ends. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/wait.h"
#include "term/canvas.h"
#include "term/keys.h"

bool terminal_has_color(void);

/* Whether it can draw with box characters, arrows and the like, and not only with ASCII. */
bool terminal_has_symbols(void);

/* Whether both input and output are a terminal that can show a full screen. */
bool terminal_is_capable(void);

/* The window's size, or 80 by 24 if output goes elsewhere. */
void terminal_size(int *width, int *height);

/* Calls may nest: only the outermost pair switches screens. */
void terminal_enter(void);

/* If a signal asked the program to end in the meantime, this is where it does. */
void terminal_leave(void);

/* Keeps a line to print once the normal screen is back. */
void terminal_add_note(const char *line);

/* Makes a canvas blank, at the size of the window. */
void terminal_fit(struct canvas *canvas);

void terminal_show(const struct canvas *canvas);

/* Waits so long, or FOREVER, for a key. Once it has given KEY_CLOSED, it always will. */
struct key terminal_read(int milliseconds);

/* Waits for one key, on whichever screen is showing. */
void terminal_wait_for_key(void);

/* Whether more keys came along with the last one, as they do in a paste. */
bool terminal_has_more_keys(void);

#endif
