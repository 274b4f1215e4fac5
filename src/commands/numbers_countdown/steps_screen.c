/* Draws the numbers to hand, the signs, what is being typed, and the steps taken so far. */
#include "commands/numbers_countdown/steps.h"

#include <string.h>

enum { TILE_HEIGHT = 3, LEAST_TILE_WIDTH = 7, SIGN_WIDTH = 5 };

void draw_tiles(struct view *view, int y, const struct games_working *working, unsigned used)
{
    int width = 0;
    for (int i = 0; i < working->count; i++) {
        int needed = (int)strlen(as_fraction(working->numbers[i].value).text) + 2;
        width = needed > width ? needed : width;
    }
    if (width > LEAST_TILE_WIDTH - 2 && working->count * (width + 3) <= view->area.width)
        width += 2;
    width = width > LEAST_TILE_WIDTH ? width : LEAST_TILE_WIDTH;
    int x = (view->area.width - working->count * (width + 1) + 1) / 2;
    for (int i = 0; i < working->count; i++, x += width + 1) {
        struct games_number number = working->numbers[i];
        struct box box = {x, y, width, TILE_HEIGHT};
        bool is_made = (number.tiles & (number.tiles - 1)) != 0;
        enum style unused = is_made ? STYLE_ACCENT : STYLE_BOLD;
        view_box(view, box, (number.tiles & used) ? STYLE_DIM : unused,
                 as_fraction(number.value).text);
        if (!(number.tiles & used))
            view_button(view, box, 0, phrase_printf("%s ", operand_text(number.value).text).text);
    }
}

/* With these and the tiles, a whole round can be played by mouse. */
static void draw_signs(struct view *view, int y, bool brackets)
{
    static const struct {
        const char *unicode, *ascii, *typed;
        uint32_t key;
    } signs[] = {{"+", "+", "+ ", 0},
                 {"−", "-", "- ", 0},
                 {"×", "*", "* ", 0},
                 {"÷", "/", "/ ", 0},
                 {"(", "(", "(", 0},
                 {")", ")", ") ", 0},
                 {"←", "<", "", KEY_CONTROL('W')},
                 {"OK", "OK", "", KEY_ENTER}};
    int count = (int)COUNT_OF(signs) - (brackets ? 0 : 2);
    int x = (view->area.width - count * (SIGN_WIDTH + 1)) / 2;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (!brackets && strchr("()", *signs[i].ascii))
            continue;
        int end = view_print(view, x, y, STYLE_PLAIN, "[ %s ]",
                             glyph(view, signs[i].unicode, signs[i].ascii));
        view_button(view, (struct box){x, y, end - x, 1}, signs[i].key, signs[i].typed);
        x = end + 1;
    }
}

static void note_preview(struct view *view, const struct preview *preview)
{
    const struct fault *fault = &preview->fault;
    if (fault->message[0]) { /* the mark shows the place better than the message would */
        view->note = phrase_printf(
            "%.*s", (int)(fault->source ? fault->cause_length : strlen(fault->message)),
            fault->message);
        view->note_style = STYLE_BAD;
        view->mark_offset = fault->offset;
        view->mark_length = fault->length;
    } else if (preview->has_value) {
        view->note = phrase_printf("= %s", as_fraction(preview->result.value).text);
        view->note_style = STYLE_PLAIN;
    }
}

struct preview draw_desk(struct view *view, int y, struct games_notation notation,
                         const struct games_working *working)
{
    struct preview preview = preview_typing(view->typed, notation, working);
    draw_tiles(view, y, working, preview.used);
    draw_signs(view, y + TILE_HEIGHT, !notation.strict && !notation.postfix);
    view->input_row = y + TILE_HEIGHT + 1;
    view->message_row = BOARD_HEIGHT - 2;
    note_preview(view, &preview);
    if (preview.fault.message[0])
        preview.has_value = false;

    int first_row = view->input_row + 2;
    int hidden = working->step_count - (view->message_row - first_row);
    for (int step = hidden > 0 ? hidden : 0, row = first_row; step < working->step_count; step++)
        view_print(view, view->area.width / 2 - 8, row++, STYLE_PLAIN, "%s",
                   step_text(working->steps[step]).text);
    if (working->step_count > 0)
        view_bind(view, KEY_BACKSPACE, "undo", "undo");
    return preview;
}
