/* Lays out a game's screen: its own drawing, then the message, the input line and the legend. */
#include "play/screen.h"

#include <string.h>

#include "base/unicode.h"
#include "term/frame.h"

enum { MESSAGE_ROWS = 2, INPUT_WIDTH = 56 };

/* What Enter does once the game is over. Empty if it does nothing. */
static struct phrase sequel_label(const struct screen *screen)
{
    const char *place = screen->ending.outcome.restart_place.text;
    if (screen->wants_next)
        return (struct phrase){"next puzzle"};
    return *place ? phrase_printf("retry %s", place) : (struct phrase){""};
}

static void add_keys(const struct screen *screen, struct text *text)
{
    struct turn turn = screen_turn(screen);
    text_printf(text, "\n\n%s", screen->keys ? screen->keys : "");
    if (turn.kind == TURN_BREAK)
        text_put(text, "Enter      goes on\n");
    if (turn.kind == TURN_OVER && *sequel_label(screen).text)
        text_printf(text, "Enter      %s\n", sequel_label(screen).text);
    if (turn.kind == TURN_OVER)
        text_put(text, "Tab        starts a new game\n");
    if (turn.kind == TURN_PERSON && !turn.penalty)
        text_put(text, "Tab        gives a hint\n");
    text_put(text, play_is_for_child(&screen->session.play)
                       ? "Esc        stops the game"
                       : "Esc        erases the line, or leaves the game");
}

static void draw_rules(struct screen *screen, struct view *page)
{
    const struct play *play = &screen->session.play;
    struct text rules = {0};
    add_rules_in_play(play, &rules);
    add_keys(screen, &rules);
    if (play->game->unit.one && !play_is_for_child(play))
        text_put(&rules, "\n\nA hint or a chosen seed rules out a personal best.");
    frame_text(page, rules.bytes, &screen->scroll);
    text_free(&rules);
}

bool screen_awaits_start(const struct screen *screen)
{
    struct turn turn = screen_turn(screen);
    return screen->clock_waits && turn.kind == TURN_PERSON && turn.milliseconds > 0;
}

/* A round's time is recorded, so its puzzle must not be seen before that time starts. */
bool screen_hides_puzzle(const struct screen *screen)
{
    return screen_awaits_start(screen) && screen->session.play.in_round;
}

static void draw_cover(const struct screen *screen, struct view *page)
{
    int64_t seconds = (session_time_left(&screen->session) + 999) / 1000;
    int middle = page->area.height / 2;
    view_centre(page, middle - 2, STYLE_BOLD, "You have %s%s.",
                counted(seconds, "second", "seconds").text,
                screen->session.play.clock_used > 0 ? " left" : "");
    view_centre(page, middle, STYLE_ACCENT, "Press any key when you are ready.");
    frame_legend(page, page->area.height - 1, LEGEND({KEY_ENTER, "start"}, {KEY_ESCAPE, "leave"}));
}

static struct view draw_board(struct screen *screen, const struct view *page, struct turn turn)
{
    int height = BOARD_HEIGHT + zoom_rows(page->zoom);
    struct view view = *page;
    view.area.y += (page->area.height - height) / 2;
    view.area.height = height;
    view.typed = screen->editor.text;
    view.has_next_game = *sequel_label(screen).text;
    view.message_row = height - 4;
    view.input_row = height - 2;
    if (turn.kind == TURN_PERSON) {
        view.clock_total = turn.milliseconds;
        view.clock_left = session_time_left(&screen->session);
    }
    screen->session.play.game->draw(screen->session.play.state, &view);
    return view;
}

/* Where the visible part of a long line starts, so that the cursor stays in view. */
static size_t first_byte_shown(const struct editor *editor)
{
    enum { MOST_BYTES_SHOWN = 4 * INPUT_WIDTH };
    size_t first = editor->cursor > MOST_BYTES_SHOWN ? editor->cursor - MOST_BYTES_SHOWN : 0;
    while (is_utf8_continuation(editor->text[first]) ||
           display_width(editor->text + first, editor->cursor - first) > INPUT_WIDTH - 3)
        first++;
    return first;
}

static void draw_input(const struct editor *editor, struct view *view, bool hidden)
{
    int left = (view->area.width - INPUT_WIDTH) / 2;
    int x = view_print(view, left, view->input_row, STYLE_ACCENT, "> ");
    view->canvas->cursor_x = view->area.x + x;
    view->canvas->cursor_y = view->area.y + view->input_row;
    if (hidden)
        return;
    size_t first = first_byte_shown(editor);
    view->canvas->cursor_x += display_width(editor->text + first, editor->cursor - first);
    for (size_t at = first; at < editor->length && x < left + INPUT_WIDTH;) {
        size_t length = utf8_read(editor->text + at, editor->length - at).length;
        bool marked = at >= view->mark_offset && at < view->mark_offset + view->mark_length;
        x = view_print(view, x, view->input_row, marked ? STYLE_FAULT : STYLE_BOLD, "%.*s",
                       (int)length, editor->text + at);
        at += length;
    }
}

/* The game's note on what is typed, or failing that a legend of its own keys. */
static void draw_under_input(struct view *view)
{
    if (view->note.text[0]) {
        view_print(view, (view->area.width - INPUT_WIDTH) / 2 + 2, view->input_row + 1,
                   view->note_style, "%s", view->note.text);
        return;
    }
    struct legend_entry entries[MAX_BINDINGS + 1] = {{0}};
    int count = 0;
    for (int i = 0; i < view->controls->binding_count; i++) {
        const struct binding *binding = &view->controls->bindings[i];
        if (binding->label.text[0])
            entries[count++] = (struct legend_entry){binding->key, binding->label.text};
    }
    frame_legend(view, view->input_row + 1, entries);
}

/* A rematch has a fresh seed, unless it is of the daily game. */
static const char *rematch_label(const struct arguments *arguments)
{
    if (arguments->mode->is_daily)
        return "practise it again";
    return arguments->common[COMMON_DAILY].given ? "a new, random game" : "play again";
}

static void draw_general_keys(const struct screen *screen, struct view *page, struct turn turn)
{
    bool for_child = play_is_for_child(&screen->session.play);
    struct phrase sequel = sequel_label(screen);
    struct legend_entry entries[5] = {{0}};
    int count = 0;
    if (turn.kind == TURN_OVER && *sequel.text)
        entries[count++] = (struct legend_entry){KEY_ENTER, sequel.text};
    if (turn.kind == TURN_OVER)
        entries[count++] =
            (struct legend_entry){KEY_TAB, rematch_label(&screen->session.play.setup.arguments)};
    if (turn.kind == TURN_BREAK)
        entries[count++] = (struct legend_entry){KEY_ENTER, "go on"};
    if (turn.kind == TURN_PERSON)
        entries[count++] = (struct legend_entry){KEY_ENTER, for_child ? "OK" : "play"};
    if (turn.kind == TURN_PERSON && !turn.penalty)
        entries[count++] = (struct legend_entry){KEY_TAB, "hint"};
    entries[count++] = (struct legend_entry){'?', for_child ? "help" : "rules"};
    entries[count] = (struct legend_entry){KEY_ESCAPE, for_child ? "stop" : "leave"};
    frame_legend(page, page->area.height - 1, entries);
}

static void draw_game(struct screen *screen, struct view *page)
{
    struct turn turn = screen_turn(screen);
    struct view board = draw_board(screen, page, turn);
    screen->keys = board.keys;
    if (screen->message.length == 0 && screen_awaits_start(screen))
        view_centre(&board, board.message_row, STYLE_ACCENT,
                    "The clock starts with your first key.");
    view_paragraph(&board, board.message_row, MESSAGE_ROWS, screen->message_style,
                   text_string(&screen->message));

    bool expects_line = turn.kind == TURN_PERSON || turn.kind == TURN_COMPUTER || turn.may_undo;
    if (expects_line || screen->editor.length > 0) {
        if (screen->is_refusal && board.note_style == STYLE_BAD) /* the message says it in full */
            board.note = (struct phrase){" "};
        draw_input(&screen->editor, &board, turn.hidden);
        draw_under_input(&board);
    }
    draw_general_keys(screen, page, turn);
}

void screen_draw(struct screen *screen)
{
    const struct play *play = &screen->session.play;
    const char *title = play_is_for_child(play) ? "Make the number" : play->game->title;
    struct view page;
    screen->too_small = !frame_begin(&screen->canvas, &screen->controls, title, screen->corner.text,
                                     play->game->has_tiles, &page);
    if (screen->too_small)
        return;
    if (screen->showing_rules)
        draw_rules(screen, &page);
    else if (screen_hides_puzzle(screen))
        draw_cover(screen, &page);
    else
        draw_game(screen, &page);
}
