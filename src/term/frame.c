/* Draws the parts that the menu and the games have in common. */
#include "term/frame.h"

#include <string.h>

#include "base/unicode.h"

enum {
    LEAST_WIDTH = BOARD_LEAST_WIDTH,
    LEAST_HEIGHT = BOARD_HEIGHT + 2,
    MOST_WIDTH = 100,
    MOST_HEIGHT = 24
};

static int at_most(int value, int most)
{
    return value < most ? value : most;
}

static int at_least(int value, int least)
{
    return value > least ? value : least;
}

/* The largest scale at which tiles in large digits fit a window, or 0. */
static int zoom_for(int width, int height)
{
    enum { COLUMNS_A_ZOOM = 48, MOST_ZOOM = 6 };
    int zoom = width < 80 ? 0 : at_most(width / COLUMNS_A_ZOOM, MOST_ZOOM);
    while (zoom > 0 && LEAST_HEIGHT + zoom_rows(zoom) > height)
        zoom--;
    return zoom;
}

bool frame_begin(struct canvas *canvas, struct controls *controls, const char *title,
                 const char *corner, bool may_zoom, struct view *page)
{
    int width = canvas->width;
    int height = canvas->height;
    controls->binding_count = 0;
    controls->button_count = 0;
    *page = (struct view){.canvas = canvas, .controls = controls, .area = {0, 0, width, height}};
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
        struct phrase message = phrase_printf(
            "Window too small.\nIt needs %dx%d, and is %dx%d.\nEnlarge it, or Esc to leave.",
            LEAST_WIDTH, LEAST_HEIGHT, width, height);
        view_paragraph(page, height > 6 ? height / 2 - 2 : 0, height, STYLE_PLAIN, message.text);
        return false;
    }

    struct box *area = &page->area;
    page->zoom = may_zoom ? zoom_for(width, height) : 0;
    area->width = page->zoom > 0 ? width : at_most(width, MOST_WIDTH);
    area->height = at_most(height, MOST_HEIGHT + zoom_rows(page->zoom));
    area->x = (width - area->width) / 2;
    area->y = (height - area->height) / 2;
    view_repeat(page, 0, 0, area->width, STYLE_SELECTED, " ");
    int corner_x = area->width - 1 - display_width(corner, strlen(corner));
    if (view_print(page, 1, 0, STYLE_SELECTED, "%s", title) < corner_x)
        view_print(page, corner_x, 0, STYLE_SELECTED, "%s", corner);
    area->y++;
    area->height--;
    return true;
}

void frame_legend(struct view *page, int y, const struct legend_entry *entries)
{
    int count = 0;
    int width = 0;
    for (; entries[count].label; count++) {
        struct phrase shown =
            phrase_printf("%s %s", key_name(page, entries[count].key).text, entries[count].label);
        width += display_width(shown.text, strlen(shown.text));
    }
    int gap = width + 3 * (count - 1) <= page->area.width ? 3 : 2;
    int x = at_least((page->area.width - width - gap * (count - 1)) / 2, 0);
    for (int i = 0; i < count; i++) {
        int end = view_print(page, x, y, STYLE_BOLD, "%s", key_name(page, entries[i].key).text);
        end = view_print(page, end, y, STYLE_PLAIN, " %s", entries[i].label);
        view_button(page, (struct box){x, y, end - x, 1}, entries[i].key, "");
        x = end + gap;
    }
}

void frame_text(struct view *page, const char *prose, int *scroll)
{
    int width = at_most(page->area.width - 4, 76);
    int rows = page->area.height - 3;
    struct text lines = {0};
    text_add_wrapped(&lines, prose, 0, width);
    int rows_over = at_least((int)count_newlines(lines.bytes) - rows, 0);
    *scroll = at_most(at_least(*scroll, 0), rows_over);

    const char *line = lines.bytes;
    for (int row = -*scroll; row < rows && *line; row++) {
        int length = (int)strcspn(line, "\n");
        if (row >= 0)
            view_print(page, (page->area.width - width) / 2, row + 1, STYLE_PLAIN, "%.*s", length,
                       line);
        line += length + 1;
    }
    text_free(&lines);

    int y = page->area.height - 1;
    struct legend_entry more = {KEY_PAGE_DOWN, *scroll < rows_over ? "more" : "(the end)"};
    if (rows_over > 0)
        frame_legend(page, y,
                     LEGEND({KEY_UP, "up"}, {KEY_DOWN, "down"}, more, {KEY_ESCAPE, "back"}));
    else
        frame_legend(page, y, LEGEND({KEY_ESCAPE, "back"}));
}

int scroll_step(uint32_t key)
{
    enum { A_PAGE = LEAST_HEIGHT - 5, A_NOTCH = 3, ALL_THE_WAY = 10000 };
    static const struct {
        uint32_t key;
        int lines;
    } steps[] = {{KEY_UP, -1},
                 {'k', -1},
                 {KEY_DOWN, 1},
                 {'j', 1},
                 {KEY_WHEEL_UP, -A_NOTCH},
                 {KEY_WHEEL_DOWN, A_NOTCH},
                 {KEY_PAGE_UP, -A_PAGE},
                 {KEY_PAGE_DOWN, A_PAGE},
                 {' ', A_PAGE},
                 {KEY_HOME, -ALL_THE_WAY},
                 {KEY_END, ALL_THE_WAY}};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i].key == key)
            return steps[i].lines;
    return 0;
}

bool scroll_by_key(uint32_t key, int *scroll)
{
    *scroll += scroll_step(key);
    return scroll_step(key) != 0;
}
