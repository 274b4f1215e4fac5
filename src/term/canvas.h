/* A screenful of characters. Frames are drawn here, and only the rows that changed are sent. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include "base/output.h"
#include "base/text.h"

struct cell {
    char bytes[11]; /* a character with its accents; empty for the right half of a wide one */
    unsigned char style;
};

struct canvas {
    int width, height;
    struct cell *cells;
    bool color, unicode;
    int cursor_x, cursor_y; /* the cursor is hidden while cursor_x is negative */
};

/* Makes it blank, at a new size. */
void canvas_clear(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* Writes text that stops at column `limit` or the edge, and returns the column after it. */
int canvas_write(struct canvas *canvas, int x, int y, int limit, enum style style,
                 const char *text);

/* Adds the output that turns `shown` into `canvas`, and makes `shown` a copy of it. */
void canvas_update(const struct canvas *canvas, struct canvas *shown, struct text *output);

#endif
