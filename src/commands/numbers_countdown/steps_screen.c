/* Draws a target, the tiles, the signs, what is being typed, and the steps so far. */
#include "commands/numbers_countdown/steps.h"

#include <string.h>

enum { SMALL_ROWS = 3, USUAL_TILE_WIDTH = 7, BUTTON_WIDTH = 9 };

/* The height of a box for digits at some scale, where 0 is ordinary text. */
static int box_rows(int scale)
{
    return scale > 0 ? large_size("0", scale).height + 2 : SMALL_ROWS;
}

static int target_scale(const struct view *view)
{
    return view->zoom > 0 ? view->zoom + 1 : 0;
}

int target_rows(const struct view *view)
{
    return box_rows(target_scale(view));
}

int tile_rows(const struct view *view)
{
    return box_rows(view->zoom);
}

/* As on the television's seven-segment board. */
static void draw_small_target(struct view *view, int y, const char *digits)
{
    enum { WIDTH = 3 };
    static const char *const lines[10][SMALL_ROWS] = {
        {"┏━┓", "┃ ┃", "┗━┛"}, {"╺┓ ", " ┃ ", "╺┻╸"}, {"╺━┓", "┏━┛", "┗━╸"}, {"╺━┓", " ━┫", "╺━┛"},
        {"╻ ╻", "┗━┫", "  ╹"}, {"┏━╸", "┗━┓", "╺━┛"}, {"┏━╸", "┣━┓", "┗━┛"}, {"╺━┓", "  ┃", "  ╹"},
        {"┏━┓", "┣━┫", "┗━┛"}, {"┏━┓", "┗━┫", "╺━┛"}};
    static const char *const ascii[SMALL_ROWS] = {" _     _  _     _  _  _  _  _ ",
                                                  "| |  | _| _||_||_ |_   ||_||_|",
                                                  "|_|  ||_  _|  | _||_|  ||_| _|"};
    int x = (view->area.width - (int)strlen(digits) * (WIDTH + 1) + 1) / 2;
    if (x < 0) {
        view_centre(view, y + 1, STYLE_ACCENT, "%s", digits);
        return;
    }
    for (const char *digit = digits; *digit; digit++, x += WIDTH + 1) {
        size_t value = (size_t)(*digit - '0');
        for (int row = 0; row < SMALL_ROWS; row++)
            view_print(view, x, y + row, STYLE_ACCENT, "%s",
                       glyph(view, lines[value][row],
                             phrase_printf("%.3s", ascii[row] + WIDTH * value).text));
    }
}

void draw_target(struct view *view, int y, int64_t target)
{
    struct phrase digits = as_integer(target);
    int scale = target_scale(view);
    while (scale > 0 && large_size(digits.text, scale).width > view->area.width)
        scale--;
    if (scale == 0)
        draw_small_target(view, y, digits.text);
    else
        view_large(view, (struct box){0, y, view->area.width, target_rows(view)}, STYLE_ACCENT,
                   digits.text, scale);
}

struct tile_size {
    int scale;       /* of large digits, or 0 for ordinary ones */
    int least_width; /* with ordinary digits; at 0 they lose their padding too */
};

static int tile_width(struct games_number number, struct tile_size size)
{
    struct phrase text = as_fraction(number.value);
    if (size.scale > 0)
        return large_size(text.text, size.scale).width + 2 * size.scale + 2;
    int width = (int)strlen(text.text) + (size.least_width > 0 ? 4 : 2);
    return width > size.least_width ? width : size.least_width;
}

static int row_width(const struct games_working *working, struct tile_size size)
{
    int width = working->count - 1;
    for (int i = 0; i < working->count; i++)
        width += tile_width(working->numbers[i], size);
    return width;
}

static enum style tile_style(struct games_number number, unsigned used)
{
    if (number.tiles & used)
        return STYLE_DIM;
    bool is_result = (number.tiles & (number.tiles - 1)) != 0; /* it has two or more tiles */
    return is_result ? STYLE_ACCENT : STYLE_BOLD;
}

void draw_tiles(struct view *view, int y, const struct games_working *working, unsigned used,
                bool can_be_clicked)
{
    struct tile_size size = {view->zoom, USUAL_TILE_WIDTH};
    while (size.scale > 0 && row_width(working, size) > view->area.width)
        size.scale--;
    while (size.least_width > 0 && row_width(working, size) > view->area.width)
        size.least_width--;

    struct box box = {.x = (view->area.width - row_width(working, size)) / 2,
                      .y = y + (tile_rows(view) - box_rows(size.scale)) / 2,
                      .height = box_rows(size.scale)};
    for (int i = 0; i < working->count; i++) {
        struct games_number number = working->numbers[i];
        struct phrase label = as_fraction(number.value);
        enum style style = tile_style(number, used);
        box.width = tile_width(number, size);
        view_box(view, box, style, size.scale > 0 ? "" : label.text);
        if (size.scale > 0)
            view_large(view, box, style, label.text, size.scale);
        if (can_be_clicked && !(number.tiles & used))
            view_button(view, box, 0, phrase_printf("%s ", operand_text(number.value).text).text);
        box.x += box.width + 1;
    }
}

const char *signs_of(struct games_notation notation)
{
    return notation.strict || notation.postfix ? "+-*/" : "+-*/()";
}

/* Returns the column of the next button. */
static int draw_button(struct view *view, int x, int y, const char *label, uint32_t key,
                       const char *typed)
{
    struct box box = {x, y, BUTTON_WIDTH - 1, SMALL_ROWS};
    if (view->zoom > 0)
        view_box(view, box, STYLE_PLAIN, label);
    else
        box = (struct box){x, y, view_print(view, x, y, STYLE_PLAIN, "[ %s ]", label) - x, 1};
    view_button(view, box, key, typed);
    return x + box.width + 1;
}

/* With these and the tiles, a whole round can be played by mouse. Returns the row below them. */
static int draw_signs(struct view *view, int y, const char *wanted)
{
    enum { SMALL_WIDTH = 6 };
    static const struct {
        const char *unicode, *ascii, *typed;
    } signs[] = {{"+", "+", "+ "}, {"−", "-", "- "}, {"×", "*", "* "},
                 {"÷", "/", "/ "}, {"(", "(", "("},  {")", ")", ") "}};
    int count = (int)strlen(wanted) + 2; /* with the buttons for Backspace and Enter */
    int x = (view->area.width - count * (view->zoom > 0 ? BUTTON_WIDTH : SMALL_WIDTH)) / 2;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strchr(wanted, *signs[i].ascii))
            x = draw_button(view, x, y, glyph(view, signs[i].unicode, signs[i].ascii), 0,
                            signs[i].typed);
    x = draw_button(view, x, y, glyph(view, "←", "<"),
                    *view->typed ? KEY_CONTROL('W') : KEY_BACKSPACE, "");
    draw_button(view, x, y, "OK", KEY_ENTER, "");
    return y + (view->zoom > 0 ? SMALL_ROWS : 1);
}

static void note_preview(struct view *view, const struct preview *preview)
{
    const struct fault *fault = &preview->fault;
    if (*fault->message) {
        /* The place is marked on the line, so the note need not give its column. */
        size_t length = fault->source ? fault->cause_length : strlen(fault->message);
        view->note = phrase_printf("%.*s", (int)length, fault->message);
        view->note_style = STYLE_BAD;
        view->mark_offset = fault->offset;
        view->mark_length = fault->length;
    } else if (preview->has_value) {
        view->note = phrase_printf("= %s", as_fraction(preview->result.value).text);
        view->note_style = STYLE_PLAIN;
    }
}

void draw_input(struct view *view, int y, const char *signs, const struct games_working *working,
                const struct preview *preview)
{
    view->input_row = draw_signs(view, y, signs);
    note_preview(view, preview);

    int row = view->input_row + 2;
    int hidden = working->step_count - (view->message_row - row); /* the latest steps are kept */
    for (int step = hidden > 0 ? hidden : 0; step < working->step_count; step++)
        view_print(view, view->area.width / 2 - 8, row++, STYLE_PLAIN, "%s",
                   step_text(working->steps[step]).text);
    if (working->step_count > 0)
        view_bind(view, KEY_BACKSPACE, "undo", "undo");
}
