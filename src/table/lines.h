/*
 * An input as lines of UTF-8, which can be looked at before they are taken. Looking ahead waits for
 * the lines or for the end, never for a time, so a slow pipe is read just as a file is.
 */
#ifndef TABLE_LINES_H
#define TABLE_LINES_H

#include "base/input.h"

/* Starts with only its input set. */
struct lines {
    struct input *input;
    int64_t taken;
    struct text held; /* for each line a line_status, its text and a NUL */
    size_t first;
};

/* Starts as {0}, which is before the first line that has not been taken. */
struct line_cursor {
    const char *text;    /* lasts until the next look at any line */
    const char *problem; /* why it cannot be read, or NULL. Its text is then empty. */
    size_t bytes;        /* of the lines up to and including this one */
    int64_t count;       /* likewise */
};

/* Moves a cursor on to the next line. False at the end. */
bool lines_next(struct lines *lines, struct line_cursor *cursor);

/* Takes every line up to and including the cursor's. */
void lines_take(struct lines *lines, struct line_cursor cursor);

#endif
