/* The full-screen front end: it turns keys and the passing of time into moves. */
#include "play/screen.h"

#include <string.h>

#include "play/frame.h"
#include "play/front_ends.h"
#include "play/scores.h"
#include "term/terminal.h"

enum { TURNS_BETWEEN_FRAMES = 1000, LATE_KEY_MILLISECONDS = 500 };

static void set_message(struct screen *screen, enum style style, const char *text)
{
    text_set(&screen->message, text);
    screen->message_style = style;
}

static void show_warning(struct screen *screen)
{
    struct text *warning = &screen->session.warning;
    if (warning->length == 0)
        return;
    set_message(screen, STYLE_BAD, warning->bytes);
    terminal_add_note(warning->bytes);
    text_cut(warning, 0);
}

static void look_up_best(struct screen *screen)
{
    const struct session *session = &screen->session;
    struct scores scores;
    struct fault fault; /* it is reported if there comes a score to record */
    const struct score *score = scores_read(&scores, &fault) && session->game->unit
                                    ? scores_find(&scores, session->rule_set.bytes)
                                    : NULL;
    screen->best = score ? score_text(score->best, session->game->unit) : (struct phrase){""};
    scores_free(&scores);
}

static void finish_game(struct screen *screen)
{
    if (screen->finished)
        return;
    screen->finished = true;
    bool is_best = false;
    terminal_add_note(session_finish(&screen->session, &is_best).text);
    if (is_best) {
        set_message(screen, STYLE_GOOD, "A new personal best!");
        look_up_best(screen);
    }
    show_warning(screen);
}

/* Plays the turns that take no time, so that no key falls between them, and starts the clock. */
static void next_turn(struct screen *screen)
{
    struct session *session = &screen->session;
    struct turn turn = session_turn(session);
    for (int i = 0;
         i < TURNS_BETWEEN_FRAMES && turn.kind == TURN_COMPUTER && turn.milliseconds == 0; i++) {
        text_cut(&screen->message, 0);
        session->game->advance(session->state, session->report);
        turn = session_turn(session);
    }
    screen->time_left = turn.milliseconds;
    if (turn.kind == TURN_OVER)
        finish_game(screen);
    show_warning(screen);
}

static void advance(struct screen *screen)
{
    set_message(screen, STYLE_PLAIN, "");
    screen->session.game->advance(screen->session.state, screen->session.report);
    next_turn(screen);
}

static void start_game(struct screen *screen)
{
    screen->finished = false;
    set_message(screen, STYLE_PLAIN, screen->session.resumed ? "Resuming the saved game." : "");
    look_up_best(screen);
    session_start(&screen->session);
    next_turn(screen);
}

static void start_another_game(struct screen *screen)
{
    struct session next;
    if (!session_open(&next, screen->arguments, screen->session.report, true)) {
        session_close(&next);
        screen->leaving = true;
        return;
    }
    session_close(&screen->session);
    screen->session = next;
    start_game(screen);
}

static enum reply submit(struct screen *screen, const char *move)
{
    struct session *session = &screen->session;
    struct line line;
    struct fault fault;
    line_from_text(&line, move);

    /* The drawing shows what a move did. Of all that a game says, only a hint is needed here. */
    bool is_hint = is_one_of(line.text, "hint");
    set_message(screen, is_hint ? STYLE_ACCENT : STYLE_PLAIN, "");
    session->report->hushed = !is_hint;
    enum reply reply = session_submit(session, &line, &fault);
    session->report->hushed = true;

    if (reply == REPLY_REFUSED) {
        if (session_turn(session).penalty) {
            session_penalise(session);
            reply = REPLY_PLAYED;
        }
        set_message(screen, STYLE_BAD, capitalised(fault.message).text);
    }
    if (reply == REPLY_PLAYED)
        next_turn(screen);
    screen->showing_rules = reply == REPLY_HELP && !screen->pasting;
    screen->leaving = reply == REPLY_QUIT;
    return reply;
}

/* A line is meant for the player's next turn, however early it comes. */
static void submit_typed_line(struct screen *screen)
{
    const char *text = screen->editor.text;
    for (int i = 0;
         i < TURNS_BETWEEN_FRAMES && *text && session_turn(&screen->session).kind != TURN_PLAYER &&
         !screen->finished && !is_one_of(text, "quit|q");
         i++)
        advance(screen);
    bool playable = session_turn(&screen->session).kind == TURN_PLAYER || is_one_of(text, "quit|q");
    bool worth_mending = playable && submit(screen, text) == REPLY_REFUSED && !screen->pasting &&
                         !terminal_has_more_keys() && screen->view.takes_text;
    if (!worth_mending)
        editor_accept(&screen->editor);
}

static void type_key(struct screen *screen, uint32_t key)
{
    if (key == KEY_ENTER)
        submit_typed_line(screen);
    else if (key == KEY_ESCAPE)
        editor_accept(&screen->editor);
    else
        editor_press(&screen->editor, key);
}

static void press_single_key(struct screen *screen, struct key key, enum turn_kind turn)
{
    const struct binding *binding = view_binding_for(&screen->view, key);
    bool listening = monotonic_now() >= screen->deaf_until;
    if (binding && turn == TURN_PLAYER)
        submit(screen, binding->move.text);
    else if (key.code == 'q' || key.code == 'Q')
        screen->leaving = true;
    else if (listening && turn == TURN_BREAK && (key.code == KEY_ENTER || key.code == ' '))
        advance(screen);
    else if (listening && turn == TURN_OVER && (key.code == 'n' || key.code == 'N'))
        start_another_game(screen);
}

/* Where a terminal does not mark pastes, the next round's answer arrives in a rush in the break. */
static bool is_typing(const struct screen *screen, uint32_t key, enum turn_kind turn)
{
    bool in_a_rush = terminal_has_more_keys() && key != KEY_ENTER && key != 'q';
    return screen->view.takes_text ||
           (turn == TURN_BREAK && (in_a_rush || screen->editor.length > 0));
}

static void press_in_game(struct screen *screen, struct key key)
{
    struct turn turn = session_turn(&screen->session);
    if (key.code == '?') {
        screen->showing_rules = true;
    } else if (key.code == KEY_TAB) {
        if (turn.kind == TURN_PLAYER && !turn.penalty)
            submit(screen, "hint");
    } else if (is_typing(screen, key.code, turn.kind)) {
        type_key(screen, key.code);
    } else {
        press_single_key(screen, key, turn.kind);
    }
}

static void press(struct screen *screen, struct key key)
{
    if (key.code == KEY_CLOSED || (key.code == KEY_CONTROL('D') && screen->editor.length == 0)) {
        screen->leaving = true;
    } else if (key.code == KEY_PASTE_START || key.code == KEY_PASTE_END) {
        screen->pasting = key.code == KEY_PASTE_START;
        if (!screen->pasting && !screen->view.takes_text) /* there is no line to finish it on */
            submit_typed_line(screen);
    } else if (screen->pasting) { /* pasted text is lines of moves, never single keys */
        type_key(screen, key.code);
    } else if (screen->too_small) {
        screen->leaving = key.code == 'q';
    } else if (screen->showing_rules) {
        screen->showing_rules = frame_scroll(key.code, &screen->scroll);
    } else {
        press_in_game(screen, key);
    }
}

/* What the player has typed when the clock runs out counts, if it is a move. */
static void time_is_up(struct screen *screen)
{
    if (session_turn(&screen->session).kind != TURN_PLAYER) {
        advance(screen);
        return;
    }
    if (submit(screen, screen->editor.text) != REPLY_PLAYED && !screen->leaving)
        advance(screen);
    editor_accept(&screen->editor);
    screen->deaf_until = monotonic_now() + LATE_KEY_MILLISECONDS;
}

/* Time stands still while the game is out of sight. */
static bool time_is_running(const struct screen *screen, struct turn turn)
{
    return !screen->too_small && !screen->showing_rules &&
           (turn.kind == TURN_COMPUTER || (turn.kind == TURN_PLAYER && turn.milliseconds > 0));
}

static void wait_and_act(struct screen *screen)
{
    int64_t before = monotonic_now();
    screen_draw(screen);
    if (!terminal_has_more_keys())
        terminal_show(&screen->canvas);

    /* A clock needs drawing again only when its second changes. */
    bool running = time_is_running(screen, session_turn(&screen->session));
    int64_t to_next_second = screen->time_left > 0 ? (screen->time_left - 1) % 1000 + 1 : 0;
    struct key key = terminal_read(running ? (int)to_next_second : FOREVER);
    if (running && key.code != KEY_RESUMED)
        screen->time_left -= monotonic_now() - before;

    if (key.code == KEY_TIME_UP && screen->time_left <= 0)
        time_is_up(screen);
    else if (key.code < KEY_TIME_UP || key.code == KEY_CLOSED)
        press(screen, key);
}

void play_on_screen(const struct arguments *arguments, struct report *report)
{
    struct screen screen = {.arguments = arguments,
                            .canvas = {.color = report->color, .unicode = report->unicode}};
    if (session_open(&screen.session, arguments, report, false)) {
        report->hushed = true;
        report->sink = &screen.message;
        terminal_enter();
        start_game(&screen);
        while (!screen.leaving)
            wait_and_act(&screen);
        finish_game(&screen);
        terminal_leave();
        report->sink = NULL;
    }
    session_close(&screen.session);
    canvas_free(&screen.canvas);
    editor_free(&screen.editor);
    text_free(&screen.message);
}
