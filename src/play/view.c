#include "play/view.h"

#include <string.h>

#include "cli/unicode.h"

const char *glyph(const struct view *view, const char *unicode, const char *ascii)
{
    return view->canvas->unicode ? unicode : ascii;
}

static int write_at(struct view *view, int x, int y, enum style style, const char *text)
{
    struct box area = view->area;
    if (y < 0 || y >= area.height)
        return x;
    return canvas_write(view->canvas, area.x + x, area.y + y, area.x + area.width, style, text) -
           area.x;
}

int view_print(struct view *view, int x, int y, enum style style, const char *format, ...)
{
    struct text text = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(&text, format, values);
    va_end(values);
    x = write_at(view, x, y, style, text_string(&text));
    text_free(&text);
    return x;
}

void view_print_around(struct view *view, int middle, int y, enum style style, const char *text)
{
    int width = display_width(text, strlen(text));
    int x = middle - width / 2;
    if (x + width > view->area.width)
        x = view->area.width - width;
    write_at(view, x > 0 ? x : 0, y, style, text);
}

void view_centre(struct view *view, int y, enum style style, const char *format, ...)
{
    struct text text = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(&text, format, values);
    va_end(values);
    view_print_around(view, view->area.width / 2, y, style, text_string(&text));
    text_free(&text);
}

void view_paragraph(struct view *view, int y, int rows, enum style style, const char *prose)
{
    struct text lines = {0};
    text_add_wrapped(&lines, prose, 0, view->area.width - 2);
    char *rest = lines.bytes;
    for (int row = 0; row < rows && rest; row++)
        view_centre(view, y + row, style, "%s", split_off(&rest, '\n'));
    text_free(&lines);
}

void view_repeat(struct view *view, int x, int y, int count, enum style style, const char *piece)
{
    for (; count > 0; count--)
        x = write_at(view, x, y, style, piece);
}

void view_box(struct view *view, struct box box, enum style style, const char *label)
{
    bool spent = style == STYLE_DIM;
    const char *across = spent ? glyph(view, "┄", ".") : glyph(view, "─", "-");
    const char *down = spent ? glyph(view, "┆", ":") : glyph(view, "│", "|");
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    for (int y = box.y; y <= bottom; y++) {
        if (y == box.y || y == bottom)
            view_repeat(view, box.x, y, box.width, style, across);
        write_at(view, box.x, y, style, down);
        write_at(view, right, y, style, down);
    }
    write_at(view, box.x, box.y, style, glyph(view, "╭", "+"));
    write_at(view, right, box.y, style, glyph(view, "╮", "+"));
    write_at(view, box.x, bottom, style, glyph(view, "╰", "+"));
    write_at(view, right, bottom, style, glyph(view, "╯", "+"));

    int spare = box.width - 2 - display_width(label, strlen(label));
    canvas_write(view->canvas, view->area.x + box.x + 1 + (spare > 0 ? (spare + 1) / 2 : 0),
                 view->area.y + box.y + box.height / 2, view->area.x + right, style, label);
}

void view_clock(struct view *view, int y)
{
    enum { LENGTH = 30, HURRY_SECONDS = 5 };
    if (view->clock_total == 0)
        return;
    int64_t seconds = (view->clock_left + 999) / 1000;
    int filled = (int)((LENGTH * view->clock_left + view->clock_total - 1) / view->clock_total);
    enum style style = seconds <= HURRY_SECONDS ? STYLE_BAD : STYLE_GOOD;
    int x = (view->area.width - LENGTH - 5) / 2;
    view_repeat(view, x, y, filled, style, glyph(view, "━", "="));
    view_repeat(view, x + filled, y, LENGTH - filled, STYLE_DIM, glyph(view, "·", "."));
    view_print(view, x + LENGTH, y, style, " %2s s", grouped(seconds).text);
}

struct binding *view_bind(struct view *view, const char *keys, const char *label, const char *move)
{
    view->binding_count += view->binding_count < MAX_BINDINGS;
    struct binding *binding = &view->bindings[view->binding_count - 1];
    *binding = (struct binding){.keys = phrase_printf("%s", keys),
                                .label = phrase_printf("%s", label),
                                .move = phrase_printf("%s", move)};
    return binding;
}

static bool is_inside(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

static bool stands_for(const struct view *view, const struct binding *binding, struct key key)
{
    if (key.code == KEY_CLICK)
        return is_inside(binding->button, key.x - view->area.x, key.y - view->area.y);
    if (key.code == 0)
        return false;
    return key.code == binding->special ||
           (key.code < 0x80 && strchr(binding->keys.text, (int)lower_case(key.code)));
}

const struct binding *view_binding_for(const struct view *view, struct key key)
{
    for (int i = 0; i < view->binding_count; i++)
        if (stands_for(view, &view->bindings[i], key))
            return &view->bindings[i];
    return NULL;
}
