/* Holds a frame as cells, and works out the output that turns the last frame into it. */
#include "term/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"
#define MOVE_CURSOR "\033[%d;%dH" /* to a row and a column, from 1 */
#define ERASE_REST_OF_ROW "\033[K"

static const struct cell blank = {" ", STYLE_PLAIN};

static struct cell *row_of(const struct canvas *canvas, int y)
{
    assert(y >= 0 && y < canvas->height);
    return canvas->cells + (size_t)y * (size_t)canvas->width;
}

void canvas_clear(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    free(canvas->cells);
    canvas->cells = allocate(count, sizeof *canvas->cells);
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = blank;
    canvas->width = width;
    canvas->height = height;
    canvas->cursor_x = canvas->cursor_y = -1;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

/* An accent that has no room is dropped. */
static void add_to_cell(struct cell *cell, uint32_t code)
{
    size_t used = strlen(cell->bytes);
    if (used + 4 < sizeof cell->bytes)
        utf8_write(code, cell->bytes + used);
}

static void put_character(struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    struct cell *row = row_of(canvas, y);
    int end = x + character_width(code);

    /* Half of a wide character cannot stay. */
    if (x > 0 && !row[x].bytes[0])
        row[x - 1] = blank;
    if (end < canvas->width && !row[end].bytes[0])
        row[end] = blank;
    for (int column = x; column < end; column++)
        row[column] = (struct cell){.style = (unsigned char)style};
    add_to_cell(&row[x], code);
}

/* A terminal that we draw on in ASCII may still show the letters of somebody's name. */
static bool can_show(const struct canvas *canvas, struct character character)
{
    return !is_control(character) && (character.code < 0x80 || canvas->unicode || locale_is_utf8());
}

int canvas_write(struct canvas *canvas, int x, int y, int limit, enum style style, const char *text)
{
    if (y < 0 || y >= canvas->height)
        return x;
    limit = limit < canvas->width ? limit : canvas->width;
    for (size_t left = strlen(text); left > 0;) {
        struct character character = utf8_read(text, left);
        text += character.length;
        left -= character.length;
        uint32_t code = can_show(canvas, character) ? character.code : '?';
        int width = character_width(code);
        if (x + width > limit)
            break;
        if (width > 0 && x >= 0)
            put_character(canvas, x, y, style, code);
        else if (width == 0 && x > 0 && row_of(canvas, y)[x - 1].bytes[0])
            add_to_cell(&row_of(canvas, y)[x - 1], code);
        x += width;
    }
    return x;
}

static void add_row(const struct canvas *canvas, int y, struct text *output)
{
    const struct cell *row = row_of(canvas, y);
    int end = canvas->width;
    while (end > 0 && memcmp(&row[end - 1], &blank, sizeof blank) == 0)
        end--;

    text_printf(output, MOVE_CURSOR, y + 1, 1);
    enum style style = STYLE_PLAIN;
    for (int x = 0; x < end; x++) {
        if (row[x].style != style)
            text_put(output, style_sequence(row[x].style, canvas->color));
        style = row[x].style;
        text_put(output, row[x].bytes);
    }
    if (style != STYLE_PLAIN)
        text_put(output, style_sequence(STYLE_PLAIN, false));
    if (end < canvas->width) /* in the last column this would erase what was just written */
        text_put(output, ERASE_REST_OF_ROW);
}

void canvas_update(const struct canvas *canvas, struct canvas *shown, struct text *output)
{
    bool resized = shown->width != canvas->width || shown->height != canvas->height;
    bool cursor_moved = canvas->cursor_x != shown->cursor_x || canvas->cursor_y != shown->cursor_y;
    if (resized)
        canvas_clear(shown, canvas->width, canvas->height);
    shown->cursor_x = canvas->cursor_x;
    shown->cursor_y = canvas->cursor_y;

    size_t row_size = (size_t)canvas->width * sizeof(struct cell);
    struct text rows = {0};
    for (int y = 0; y < canvas->height; y++) {
        if (resized || memcmp(row_of(canvas, y), row_of(shown, y), row_size) != 0)
            add_row(canvas, y, &rows);
        memcpy(row_of(shown, y), row_of(canvas, y), row_size);
    }
    if (rows.length > 0 || cursor_moved) {
        text_printf(output, HIDE_CURSOR "%s", text_string(&rows));
        if (canvas->cursor_x >= 0)
            text_printf(output, MOVE_CURSOR SHOW_CURSOR, canvas->cursor_y + 1,
                        canvas->cursor_x + 1);
    }
    text_free(&rows);
}
