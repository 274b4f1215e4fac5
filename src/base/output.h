/* Standard output. Every write is checked, and one that fails ends the program with a message. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/text.h"

void output_write(const char *bytes, size_t count);
void output_flush(void);

/* Writes a text out, and empties it. */
void output_text(struct text *text);

bool output_is_terminal(void);

enum style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_ACCENT,
    STYLE_SELECTED,
    STYLE_FAULT
};

/* The escape sequence that switches to a style from any other. */
const char *style_sequence(enum style style, bool color);

#endif
