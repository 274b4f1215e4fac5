/* The part of the screen that a game draws on, and the keys and buttons that it offers there. */
#ifndef TERM_VIEW_H
#define TERM_VIEW_H

#include "term/canvas.h"
#include "term/keys.h"

/* A game's board is at least this wide, and exactly this high unless it is zoomed. */
enum { BOARD_LEAST_WIDTH = 60, BOARD_HEIGHT = 18, MAX_BINDINGS = 8, MAX_BUTTONS = 48 };

struct box {
    int x, y, width, height;
};

/*
 * A key that plays a move at once, while nothing is typed. It is never a letter: whoever types a
 * whole word must get that one move, and not one for each of its letters.
 */
struct binding {
    uint32_t key;
    struct phrase label; /* for the legend; empty to stay out of it */
    struct phrase move;
};

/* A place where a click presses a key, or types some text. */
struct button {
    struct box box; /* on the canvas */
    uint32_t key;
    char text[80];
};

struct controls {
    struct binding bindings[MAX_BINDINGS];
    struct button buttons[MAX_BUTTONS];
    int binding_count, button_count;
};

struct view {
    struct canvas *canvas;
    struct controls *controls;
    struct box area; /* on the canvas. Everything else is relative to it. */

    /* For the game to read */
    int zoom; /* 0, or in a large window the scale at which its tiles have room */
    const char *typed;
    bool has_next_game;              /* once the game is over, Enter goes on to another */
    int64_t clock_left, clock_total; /* in milliseconds; 0 without a clock */

    /* For the game to set, if the defaults do not suit */
    int message_row, input_row; /* each has the row below it too */
    const char *keys;           /* lines on the keys of this screen, for the page of rules */
    struct phrase note;         /* shown under the typed text, in place of the bindings */
    enum style note_style;
    size_t mark_offset, mark_length; /* the part of the typed text that is wrong */
};

/* Chooses between a drawing character and its ASCII stand-in. */
const char *glyph(const struct view *view, const char *unicode, const char *ascii);

/* Returns the column after the text. Text that does not fit ends in an ellipsis. */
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

/* The rows that a zoom adds to the board: enough for large tiles, a larger target, and buttons. */
static inline int zoom_rows(int zoom)
{
    return zoom > 0 ? 3 + 5 * zoom : 0;
}

/* The room that a number takes in large digits, at a scale from 1. It may have a - or a /. */
struct box large_size(const char *number, int scale);

/* Draws it in the middle of a box. */
void view_large(struct view *view, struct box box, enum style style, const char *number, int scale);

/* The time left, as a shrinking bar. Draws nothing without a clock. */
void view_clock(struct view *view, int y);

void view_bind(struct view *view, uint32_t key, const char *label, const char *move);

/* Makes a place clickable: it presses `key`, or if that is 0 it types `text`. */
void view_button(struct view *view, struct box box, uint32_t key, const char *text);

/* Each returns NULL if there is none. Only a click can be on a button. */
const struct binding *binding_for(const struct controls *controls, uint32_t key);
const struct button *button_under(const struct controls *controls, struct key key);

/* "Tab", "←" */
struct phrase key_name(const struct view *view, uint32_t key);

#endif
