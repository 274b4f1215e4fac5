/* Lays out a game's screen: its own drawing, then the message, the input line and the legend. */
#include "play/screen.h"

#include <inttypes.h>
#include <string.h>

#include "cli/unicode.h"
#include "play/frame.h"

enum { FOOTER_ROWS = 5, MESSAGE_ROWS = 2, INPUT_WIDTH = 56 };

static void draw_rules(struct screen *screen, struct view *page)
{
    struct text rules = {0};
    text_put(&rules, screen->session.mode->rules);
    if (screen->session.game->unit)
        text_put(&rules, "\n\nA game with a hint or a chosen seed sets no personal best.");
    frame_rules(page, rules.bytes, &screen->scroll);
    text_free(&rules);
}

static void draw_game(struct screen *screen, const struct view *page, struct turn turn)
{
    struct view *view = &screen->view;
    int spare = page->area.height - FOOTER_ROWS - VIEW_LEAST_HEIGHT;
    *view = (struct view){.canvas = page->canvas, .area = page->area, .typed = screen->editor.text};
    view->area.y += (spare + 1) / 2;
    view->area.height = VIEW_LEAST_HEIGHT + spare / 2;
    if (turn.kind == TURN_PLAYER) {
        view->clock_total = turn.milliseconds;
        view->clock_left = screen->time_left > 0 ? screen->time_left : 0;
    }
    screen->session.game->draw(screen->session.state, view);
}

/* Scrolls a long line sideways, so that the cursor stays in view. */
static void draw_input(const struct screen *screen, struct view *page, int y)
{
    const struct editor *editor = &screen->editor;
    const struct view *view = &screen->view;
    int left = (page->area.width - INPUT_WIDTH) / 2;
    size_t first =
        editor->cursor > (size_t)4 * INPUT_WIDTH ? editor->cursor - (size_t)4 * INPUT_WIDTH : 0;
    while (is_utf8_continuation(editor->text[first]) ||
           display_width(editor->text + first, editor->cursor - first) > INPUT_WIDTH - 3)
        first++;

    int x = view_print(page, left, y, STYLE_ACCENT, "> ");
    page->canvas->cursor_x =
        page->area.x + x + display_width(editor->text + first, editor->cursor - first);
    page->canvas->cursor_y = page->area.y + y;
    for (size_t at = first; at < editor->length && x < left + INPUT_WIDTH;) {
        size_t length = utf8_read(editor->text + at, editor->length - at).length;
        bool marked = at >= view->mark_offset && at < view->mark_offset + view->mark_length;
        x = view_print(page, x, y, marked ? STYLE_FAULT : STYLE_BOLD, "%.*s", (int)length,
                       editor->text + at);
        at += length;
    }
    view_print(page, left + 2, y + 1, view->note_style, "%s", view->note.text);
}

static void draw_bindings(const struct view *view, struct view *page, int y)
{
    struct text legend = {0};
    for (int i = 0; i < view->binding_count; i++)
        text_printf(&legend, "%s%c %s", i > 0 ? "|" : "", view->bindings[i].keys.text[0],
                    view->bindings[i].label.text);
    frame_legend(page, y, text_string(&legend));
    text_free(&legend);
}

static const char *general_keys(const struct screen *screen, struct turn turn)
{
    if (turn.kind == TURN_OVER)
        return "n new game|? rules|q leave";
    if (turn.kind == TURN_BREAK)
        return "Enter next round|? rules|q quit";
    if (!screen->view.takes_text)
        return turn.kind == TURN_PLAYER ? "Tab hint|? rules|q quit" : "? rules|q quit";
    return turn.penalty ? "Enter play|? rules|q,Enter quit"
                        : "Enter play|Tab hint|? rules|q,Enter quit";
}

void screen_draw(struct screen *screen)
{
    const struct session *session = &screen->session;
    struct phrase corner =
        phrase_printf("%s%s%sseed %" PRIu64, screen->best.text[0] ? "best " : "", screen->best.text,
                      screen->best.text[0] ? "   " : "", session->save.seed);
    struct view page;
    screen->too_small = !frame_begin(&screen->canvas, session->game->title, corner.text, &page);
    if (screen->too_small)
        return;
    if (screen->showing_rules) {
        draw_rules(screen, &page);
        return;
    }

    struct turn turn = session_turn(session);
    int footer = page.area.height - FOOTER_ROWS;
    draw_game(screen, &page, turn);
    bool typing = screen->view.takes_text;
    view_paragraph(&page, footer, MESSAGE_ROWS + !typing, screen->message_style,
                   text_string(&screen->message));
    if (typing)
        draw_input(screen, &page, footer + MESSAGE_ROWS);
    else
        draw_bindings(&screen->view, &page, page.area.height - 2);
    frame_legend(&page, page.area.height - 1, general_keys(screen, turn));
}
