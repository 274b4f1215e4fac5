/* The line that a player types on, with the shell's editing keys and a history. */
#ifndef TERM_EDITOR_H
#define TERM_EDITOR_H

#include "base/input.h"

enum { HISTORY_LINES = 50 };

/* Starts as {0}. */
struct editor {
    char text[MAX_LINE + 8]; /* just over the limit, so that a line that is too long is refused */
    size_t length, cursor;   /* in bytes */
    char *history[HISTORY_LINES + 1]; /* the line being written, then earlier ones, latest first */
    int recalled;                     /* the index in `history` of the line shown */
};

void editor_press(struct editor *editor, uint32_t key);

/* Inserts text at the cursor. */
void editor_type(struct editor *editor, const char *text);

void editor_clear(struct editor *editor);

/* Moves the line into the history, and starts a new one. */
void editor_accept(struct editor *editor);

void editor_free(struct editor *editor);

#endif
