#include "cli/grid.h"

#include <stdlib.h>
#include <string.h>

#include "cli/unicode.h"

enum {
    BATCH_CELLS = 1 << 17,
    BATCH_BYTES = 1 << 20,
    WIDEST_COLUMN = 64, /* a longer cell sticks out, rather than stretch every row */
    GAP = 2
};

void grid_add(struct grid *grid, const char *cell)
{
    size_t start = grid->cells.length;
    size_t plain = 0;
    while (cell[plain] >= ' ' && cell[plain] <= '~')
        plain++;
    int width = (int)plain;
    if (cell[plain] == '\0') {
        text_add(&grid->cells, cell, plain);
    } else {
        text_add_visible(&grid->cells, cell, strlen(cell), "");
        width = display_width(grid->cells.bytes + start, grid->cells.length - start);
    }
    if (grid->size_count == grid->size_capacity)
        grid->sizes =
            reserve(grid->sizes, &grid->size_capacity, grid->size_count + 1, sizeof *grid->sizes);
    grid->sizes[grid->size_count++] =
        (struct grid_cell){(unsigned)(grid->cells.length - start), (unsigned)width};

    int *widest = &grid->widths[grid->next_column];
    if (width > *widest)
        *widest = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
    if (++grid->next_column < grid->column_count)
        return;
    grid->next_column = 0;
    if (grid->size_count >= BATCH_CELLS || grid->cells.length >= BATCH_BYTES)
        grid_flush(grid);
}

/* The width to print each column at, or 0 to leave it out. Returns the width of a whole row. */
static int choose_widths(const struct grid *grid, int widths[GRID_MAX_COLUMNS])
{
    int total = -GAP;
    for (int i = 0; i < grid->column_count; i++) {
        int heading = (int)strlen(grid->columns[i].heading);
        widths[i] = grid->widths[i] > 0 && heading > grid->widths[i] ? heading : grid->widths[i];
        total += widths[i] > 0 ? widths[i] + GAP : 0;
    }
    for (int i = grid->column_count - 1; i >= 0 && total > grid->room; i--) {
        if (grid->columns[i].optional && widths[i] > 0) {
            total -= widths[i] + GAP;
            widths[i] = 0;
        }
    }
    return total;
}

/* Writes a row over spaces, and returns the length of its cells. */
static size_t add_row(const struct grid *grid, const char *cells, const struct grid_cell *sizes,
                      struct text *lines)
{
    size_t length = 0;
    for (int i = 0; i < grid->column_count; i++)
        length += sizes[i].length;
    size_t at = lines->length;
    size_t end = at;
    text_repeat(lines, ' ', (int)length + grid->row_width + GAP);

    for (int i = 0; i < grid->column_count; cells += sizes[i++].length) {
        if (grid->printed_widths[i] == 0)
            continue;
        int spare = grid->printed_widths[i] - (int)sizes[i].width;
        size_t padding = spare > 0 ? (size_t)spare : 0;
        size_t start = at + (grid->columns[i].numeric ? padding : 0);
        memcpy(lines->bytes + start, cells, sizes[i].length);
        end = sizes[i].length > 0 ? start + sizes[i].length : end;
        at += padding + sizes[i].length + GAP;
    }
    text_cut(lines, end);
    return length;
}

static void add_headings(const struct grid *grid, struct text *lines)
{
    struct text cells = {0};
    struct grid_cell sizes[GRID_MAX_COLUMNS] = {{0}};
    for (int i = 0; i < grid->column_count; i++) {
        text_put(&cells, grid->columns[i].heading);
        sizes[i].length = sizes[i].width = (unsigned)strlen(grid->columns[i].heading);
    }
    text_put(lines, grid->color ? style_sequence(STYLE_BOLD, true) : "");
    add_row(grid, text_string(&cells), sizes, lines);
    text_printf(lines, "%s\n", grid->color ? style_sequence(STYLE_PLAIN, true) : "");
    text_free(&cells);
}

void grid_flush(struct grid *grid)
{
    struct text lines = {0};
    int widths[GRID_MAX_COLUMNS] = {0};
    grid->row_width = choose_widths(grid, widths);
    if (memcmp(widths, grid->printed_widths, sizeof widths) != 0) {
        memcpy(grid->printed_widths, widths, sizeof widths);
        add_headings(grid, &lines);
    }
    const char *cells = grid->cells.bytes;
    for (size_t at = 0; at < grid->size_count; at += (size_t)grid->column_count) {
        cells += add_row(grid, cells, grid->sizes + at, &lines);
        text_add(&lines, "\n", 1);
        if (lines.length >= BATCH_BYTES / 16)
            output_text(&lines);
    }
    output_text(&lines);
    text_free(&lines);
    text_cut(&grid->cells, 0);
    grid->size_count = 0;
}

void grid_free(struct grid *grid)
{
    text_free(&grid->cells);
    free(grid->sizes);
}
