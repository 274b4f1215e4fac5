/* Draws text, boxes, large digits and a clock in an area of the canvas, and notes the controls. */
#include "term/view.h"

#include <assert.h>
#include <string.h>

#include "base/unicode.h"

const char *glyph(const struct view *view, const char *unicode, const char *ascii)
{
    return view->canvas->unicode ? unicode : ascii;
}

static int write_at(struct view *view, int x, int y, enum style style, const char *text)
{
    struct box area = view->area;
    if (y < 0 || y >= area.height)
        return x;
    int right = area.x + area.width;
    int end = canvas_write(view->canvas, area.x + x, area.y + y, right, style, text);
    if (x < area.width && x + display_width(text, strlen(text)) > area.width)
        canvas_write(view->canvas, right - 3, area.y + y, right, style, "...");
    return end - area.x;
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
    for (int row = 0; row < rows && rest; row++) {
        const char *line = split_off(&rest, '\n');
        bool is_cut = row == rows - 1 && rest && rest[strspn(rest, "\n")];
        view_centre(view, y + row, style, "%s%s", line, is_cut ? "..." : "");
    }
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

enum { DIGIT_COLUMNS = 4, DIGIT_ROWS = 5 }; /* of dots; the last column is a gap */

/* A dot of a large digit is square: `scale` columns across, and as many half rows down. */
struct box large_size(const char *number, int scale)
{
    return (struct box){.width = ((int)strlen(number) * DIGIT_COLUMNS - 1) * scale,
                        .height = (DIGIT_ROWS * scale + 1) / 2};
}

static bool has_dot(const char *number, int column, int row)
{
    static const char characters[] = "0123456789-/";
    /* clang-format off */
    static const char *const dots[DIGIT_ROWS] = {
        "### ##  ### ### # # ### ### ### ### ###       # ",
        "# #  #    #   # # # #   #     # # # # #       # ",
        "# #  #  ### ### ### ### ###   # ### ### ###  #  ",
        "# #  #  #     #   #   # # #   # # #   #     #   ",
        "### ### ### ###   # ### ###   # ### ###     #   "};
    /* clang-format on */
    const char *found = strchr(characters, number[column / DIGIT_COLUMNS]);
    assert(found && *found);
    return row < DIGIT_ROWS &&
           dots[row][(found - characters) * DIGIT_COLUMNS + column % DIGIT_COLUMNS] == '#';
}

void view_large(struct view *view, struct box box, enum style style, const char *number, int scale)
{
    const char *halves[2][2] = {{" ", glyph(view, "▄", "o")}, /* by upper dot, then lower dot */
                                {glyph(view, "▀", "\""), glyph(view, "█", "#")}};
    struct box size = large_size(number, scale);
    int left = box.x + (box.width - size.width) / 2;
    int top = box.y + (box.height - size.height) / 2;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            bool upper = has_dot(number, x / scale, 2 * y / scale);
            bool lower = has_dot(number, x / scale, (2 * y + 1) / scale);
            write_at(view, left + x, top + y, style, halves[upper][lower]);
        }
    }
}

void view_clock(struct view *view, int y)
{
    enum { LENGTH = 30, HURRY_SECONDS = 5 };
    if (view->clock_total == 0)
        return;
    int64_t seconds = (view->clock_left + 999) / 1000;
    int filled = (int)((LENGTH * view->clock_left + view->clock_total - 1) / view->clock_total);
    enum style style = seconds <= HURRY_SECONDS && filled <= LENGTH / 2 ? STYLE_BAD : STYLE_GOOD;
    int x = (view->area.width - LENGTH - 5) / 2;
    view_repeat(view, x, y, filled, style, glyph(view, "━", "="));
    view_repeat(view, x + filled, y, LENGTH - filled, STYLE_DIM, glyph(view, "·", "."));
    if (view->clock_total / 1000 < 100)
        view_print(view, x + LENGTH, y, style, " %2d s", (int)seconds);
    else
        view_print(view, x + LENGTH, y, style, " %s", as_minutes(view->clock_left + 999).text);
}

void view_bind(struct view *view, uint32_t key, const char *label, const char *move)
{
    struct controls *controls = view->controls;
    assert(controls->binding_count < MAX_BINDINGS);
    assert(key >= 0x80 || !is_ascii_letter((char)key));
    controls->bindings[controls->binding_count++] =
        (struct binding){key, phrase_printf("%s", label), phrase_printf("%s", move)};
}

void view_button(struct view *view, struct box box, uint32_t key, const char *text)
{
    struct controls *controls = view->controls;
    assert(controls->button_count < MAX_BUTTONS && strlen(text) < sizeof controls->buttons->text);
    struct button *button = &controls->buttons[controls->button_count++];
    *button = (struct button){
        {view->area.x + box.x, view->area.y + box.y, box.width, box.height}, key, ""};
    memcpy(button->text, text, strlen(text));
}

const struct binding *binding_for(const struct controls *controls, uint32_t key)
{
    for (int i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].key == key)
            return &controls->bindings[i];
    return NULL;
}

const struct button *button_under(const struct controls *controls, struct key key)
{
    if (key.code != KEY_CLICK)
        return NULL;
    for (int i = 0; i < controls->button_count; i++) {
        struct box box = controls->buttons[i].box;
        if (key.x >= box.x && key.x < box.x + box.width && key.y >= box.y &&
            key.y < box.y + box.height)
            return &controls->buttons[i];
    }
    return NULL;
}

struct phrase key_name(const struct view *view, uint32_t key)
{
    static const struct {
        uint32_t key;
        const char *unicode, *ascii;
    } names[] = {{KEY_UP, "↑", "Up"},
                 {KEY_DOWN, "↓", "Down"},
                 {KEY_LEFT, "←", "Left"},
                 {KEY_RIGHT, "→", "Right"},
                 {KEY_TAB, "Tab", "Tab"},
                 {KEY_ENTER, "Enter", "Enter"},
                 {KEY_ESCAPE, "Esc", "Esc"},
                 {KEY_BACKSPACE, "Bksp", "Bksp"},
                 {KEY_PAGE_DOWN, "PgDn", "PgDn"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return phrase_printf("%s", glyph(view, names[i].unicode, names[i].ascii));
    return phrase_printf("%c", (char)key);
}
