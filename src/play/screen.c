/*
 * The full-screen front end: it turns keys, clicks and the passing of time into moves. Letters
 * always go to the input line, and Enter plays it. Only other keys and clicks play at once.
 */
#include "play/screen.h"

#include <inttypes.h>
#include <string.h>

#include "cli/questions.h"
#include "play/front_ends.h"
#include "store/scores.h"
#include "term/frame.h"
#include "term/terminal.h"

enum { TURNS_BETWEEN_FRAMES = 1000, LATE_KEY_MILLISECONDS = 500 };

static void set_message(struct screen *screen, enum style style, const char *text)
{
    text_set(&screen->message, text);
    screen->message_style = style;
    screen->is_refusal = false;
}

static uint32_t hash_of_line(const struct screen *screen)
{
    return text_hash(screen->editor.text, screen->editor.length);
}

static void show_refusal(struct screen *screen, const char *reason)
{
    set_message(screen, STYLE_BAD, capitalised(reason).text);
    screen->is_refusal = true;
    screen->line_hash = hash_of_line(screen);
}

static void show_warnings(struct screen *screen)
{
    struct text *warnings = &screen->session.warnings;
    if (warnings->length == 0)
        return;
    set_message(screen, STYLE_BAD, trim_end(warnings->bytes));
    terminal_add_note(warnings->bytes);
    text_cut(warnings, 0);
}

static void fill_corner(struct screen *screen)
{
    const struct play *play = &screen->session.play;
    screen->corner = phrase_printf("%s", session_is_practice(&screen->session) ? "practice" : "");
    if (!play->game->unit.one)
        return;
    struct scores scores;
    struct fault fault; /* it is reported if there comes a score to record */
    if (scores_read(&scores, &fault)) {
        const struct score *score = scores_find(&scores, play->setup.name.bytes);
        if (score)
            screen->corner = phrase_printf("best %s", in_units(score->best, play->game->unit).text);
    }
    scores_free(&scores);
}

static void show_ending(struct screen *screen)
{
    const struct session *session = &screen->session;
    const int64_t *contests = session->contests;
    bool is_best = session->sitting.is_best;
    if (session->share.length > 0) {
        set_message(screen, STYLE_ACCENT, session->share.bytes);
        char *streak = strstr(screen->message.bytes, " streak");
        if (streak) /* or a narrow window could part it from its number */
            streak[0] = '\n';
        return;
    }
    if (play_is_for_child(&session->play)) {
        set_message(screen, STYLE_GOOD, is_best ? "That is your best yet!" : "");
        return;
    }
    if (session->play.game->never_repeats) {
        set_message(screen, STYLE_BOLD, session->summary.bytes);
        return;
    }
    set_message(screen, is_best ? STYLE_GOOD : STYLE_PLAIN, is_best ? "A new personal best! " : "");
    if (contests[WON] + contests[LOST] + contests[DRAWN] > 1)
        text_printf(&screen->message, "Matches: %" PRId64 " won, %" PRId64 " lost%s. ",
                    contests[WON], contests[LOST],
                    contests[DRAWN] > 0 ? phrase_printf(", %" PRId64 " drawn", contests[DRAWN]).text
                                        : "");
    if (!screen->wants_next)
        text_printf(&screen->message, "(seed %" PRIu64 ")", session->play.setup.seed);
}

/* A game that was never played leaves nothing behind. */
static void finish_game(struct screen *screen)
{
    if (screen->finished)
        return;
    screen->finished = true;
    struct session *session = &screen->session;
    session_finish(session);
    if (session->play.begun || play_is_over(&session->play) || session->sitting.first_attempt) {
        struct text note = {0};
        text_printf(&note, "%s%s: %s\n%s", session->play.game->title,
                    session_is_practice(session) ? " (practice)" : "", session->summary.bytes,
                    session->last_words.bytes);
        terminal_add_note(note.bytes);
        text_free(&note);
    }
    show_ending(screen);
    fill_corner(screen);
    show_warnings(screen);
}

/* Plays the turns that take no time, so that no key falls between them. */
static void next_turn(struct screen *screen)
{
    struct session *session = &screen->session;
    struct turn turn = play_turn(&session->play);
    for (int i = 0;
         i < TURNS_BETWEEN_FRAMES && turn.kind == TURN_COMPUTER && turn.milliseconds == 0; i++) {
        session_play_computer(session);
        turn = play_turn(&session->play);
    }
    if (turn.kind == TURN_OVER && !turn.may_undo)
        finish_game(screen);
    show_warnings(screen);
}

static void play_computer(struct screen *screen)
{
    if (!screen->is_refusal)
        set_message(screen, STYLE_PLAIN, "");
    session_play_computer(&screen->session);
    next_turn(screen);
}

static void show_hint(struct screen *screen)
{
    set_message(screen, STYLE_ACCENT, "Hint: ");
    text_put(&screen->message, screen->session.play.advice.bytes);
}

static void start_game(struct screen *screen)
{
    screen->finished = false;
    fill_corner(screen);
    session_start(&screen->session);
    set_message(screen, STYLE_PLAIN, screen->session.opening.bytes);
    if (screen->session.play.advice.length > 0)
        show_hint(screen);
    next_turn(screen);
}

static void start_rematch(struct screen *screen, bool restarts)
{
    finish_game(screen);
    session_rematch(&screen->session, restarts);
    start_game(screen);
}

static enum reply submit(struct screen *screen, const char *move)
{
    struct session *session = &screen->session;
    struct line line;
    struct fault fault;
    line_from_text(&line, move);
    set_message(screen, STYLE_PLAIN, "");
    enum reply reply = session_submit(session, &line, &fault);
    if (reply == REPLY_HINT)
        show_hint(screen);
    if (reply == REPLY_REFUSED && play_turn(&session->play).penalty) {
        session_penalise(session);
        reply = REPLY_PLAYED;
        set_message(screen, STYLE_BAD, capitalised(fault.message).text);
    }
    if (reply == REPLY_REFUSED)
        show_refusal(screen, fault.message);
    if (reply == REPLY_PLAYED)
        next_turn(screen);
    screen->showing_rules = reply == REPLY_HELP && !screen->pasting;
    screen->leaving = reply == REPLY_QUIT;
    return reply;
}

struct phrase screen_sequel(const struct screen *screen)
{
    if (screen->wants_next)
        return phrase_printf("next puzzle");
    if (*screen->session.restart_place.text)
        return phrase_printf("retry %s", screen->session.restart_place.text);
    return phrase_printf("%s", "");
}

static void take_sequel(struct screen *screen)
{
    if (screen->wants_next)
        *screen->wants_next = screen->leaving = true;
    else if (*screen->session.restart_place.text)
        start_rematch(screen, true);
}

static void enter_after_end(struct screen *screen, const char *line)
{
    if (is_one_of(line, "undo|u") && play_turn(&screen->session.play).may_undo)
        submit(screen, "undo");
    else if (is_one_of(line, "again|a|new|rematch"))
        start_rematch(screen, false);
    else if (is_one_of(line, "next|retry|") && !screen->pasting)
        take_sequel(screen);
    else if (is_one_of(line, "help"))
        screen->showing_rules = true;
    else if (*line && !screen->pasting && !is_one_of(line, "no|n"))
        set_message(screen, STYLE_PLAIN,
                    "This game is over. Press Tab to play again, or Esc to leave.");
}

static enum reply enter_move(struct screen *screen, const char *line)
{
    const struct play *play = &screen->session.play;
    struct text move = {0};
    if (play->game->line_prefix && *line && *line != '#' &&
        !session_is_request(&screen->session, line))
        text_put(&move, play->game->line_prefix(play->state, line));
    text_put(&move, line);
    enum reply reply = submit(screen, move.bytes);
    text_free(&move);
    return reply;
}

/*
 * A line that is typed in a break or pasted is meant for the person's next turn. One that is typed
 * in the computer's pause would answer a move that nobody has seen. False if it is refused.
 */
static bool enter_line(struct screen *screen, const char *line)
{
    struct session *session = &screen->session;
    if (is_quit(line) && session_is_request(session, line)) {
        screen->leaving = true;
        return true;
    }
    if (!*line && play_turn(&session->play).kind == TURN_BREAK) {
        play_computer(screen);
        return true;
    }
    if (*line && play_turn(&session->play).kind == TURN_COMPUTER && !screen->pasting) {
        show_refusal(screen, "That came before your turn, so it was not played.");
        return true;
    }
    for (int i = 0; i < TURNS_BETWEEN_FRAMES && *line && !play_is_over(&session->play) &&
                    play_turn(&session->play).kind != TURN_PERSON;
         i++)
        play_computer(screen);
    if (play_is_over(&session->play))
        enter_after_end(screen, line);
    else if (play_turn(&session->play).kind == TURN_PERSON &&
             (*line || play_turn(&session->play).penalty))
        return enter_move(screen, line) != REPLY_REFUSED;
    return true;
}

static void press_enter(struct screen *screen)
{
    char line[sizeof screen->editor.text];
    memcpy(line, screen->editor.text, screen->editor.length + 1);
    bool hidden = play_turn(&screen->session.play).hidden;
    bool refused = !enter_line(screen, trim(line));
    if (hidden)
        editor_clear(&screen->editor);
    else if (!refused || screen->pasting ||
             terminal_has_more_keys()) /* or it stays, to be mended */
        editor_accept(&screen->editor);
    screen->line_hash = hash_of_line(screen);
}

static void press_tab(struct screen *screen, struct turn turn)
{
    if (turn.kind == TURN_OVER)
        start_rematch(screen, false);
    else if (turn.kind == TURN_PERSON && !turn.penalty)
        submit(screen, "hint");
}

static void press_in_game(struct screen *screen, uint32_t key)
{
    struct turn turn = play_turn(&screen->session.play);
    bool nothing_typed = screen->editor.length == 0;
    const struct binding *binding = nothing_typed ? binding_for(&screen->controls, key) : NULL;
    if (key == '?')
        screen->showing_rules = true;
    else if (key == KEY_TAB)
        press_tab(screen, turn);
    else if (key == KEY_ENTER)
        press_enter(screen);
    else if (key == KEY_ESCAPE && nothing_typed)
        screen->leaving = true;
    else if (key == KEY_ESCAPE)
        editor_clear(&screen->editor);
    else if (!binding)
        editor_press(&screen->editor, key);
    else if (turn.kind == TURN_PERSON || turn.may_undo)
        submit(screen, binding->move.text);
}

/* The rest of an answer that came just too late must not dismiss the result. */
static bool is_late(struct screen *screen, uint32_t key)
{
    if (screen->deaf_for <= 0 || key == KEY_ESCAPE ||
        play_turn(&screen->session.play).kind == TURN_PERSON)
        return false;
    screen->deaf_for = key == KEY_ENTER ? 0 : LATE_KEY_MILLISECONDS;
    return true;
}

static void press(struct screen *screen, uint32_t key)
{
    if (key == KEY_CLOSED || (key == KEY_CONTROL('D') && screen->editor.length == 0))
        screen->leaving = true;
    else if (key == KEY_PASTE_START || key == KEY_PASTE_END)
        screen->pasting = key == KEY_PASTE_START;
    else if (screen->pasting && key == KEY_ENTER)
        press_enter(screen);
    else if (screen->pasting) /* pasted text is lines of moves, never single keys */
        editor_press(&screen->editor, key);
    else if (screen->too_small)
        screen->leaving = key == KEY_ESCAPE;
    else if (screen->showing_rules)
        screen->showing_rules = frame_scroll(key, &screen->scroll);
    else if (!is_late(screen, key))
        press_in_game(screen, key);
}

static void click(struct screen *screen, struct key place)
{
    const struct button *button = button_under(&screen->controls, place);
    if (!button)
        return;
    if (button->key == 0) {
        editor_type(&screen->editor, button->text);
        return;
    }
    if (button->key != KEY_BACKSPACE && binding_for(&screen->controls, button->key))
        editor_clear(&screen->editor);
    press(screen, button->key);
}

static void time_is_up(struct screen *screen)
{
    if (play_turn(&screen->session.play).kind != TURN_PERSON) {
        play_computer(screen);
        return;
    }
    set_message(screen, STYLE_PLAIN, "");
    screen->showing_rules = false;
    session_time_up(&screen->session, screen->editor.text);
    if (!play_turn(&screen->session.play).same_line)
        editor_accept(&screen->editor);
    screen->deaf_for = LATE_KEY_MILLISECONDS;
    next_turn(screen);
}

/* Time stands still while the game is out of sight, except in a race. */
static bool time_is_running(const struct screen *screen)
{
    bool is_hidden = screen->too_small || screen->showing_rules;
    return (!is_hidden || screen->session.play.game->is_race) && !screen_awaits_start(screen);
}

static bool has_deadline(const struct screen *screen)
{
    struct turn turn = play_turn(&screen->session.play);
    return turn.kind == TURN_COMPUTER || (turn.kind == TURN_PERSON && turn.milliseconds > 0);
}

void screen_pass_time(struct screen *screen, int64_t milliseconds, bool key_came)
{
    screen->deaf_for -= milliseconds;
    if (!time_is_running(screen))
        return;
    screen->session.waited += milliseconds;
    if (has_deadline(screen) && session_time_left(&screen->session) == 0 && !key_came)
        time_is_up(screen);
}

/* The key that uncovers a puzzle does nothing else, unless it leaves or starts a paste. */
static bool only_starts_round(const struct screen *screen, uint32_t key)
{
    return screen_hides_puzzle(screen) && key != KEY_ESCAPE && key != KEY_CLOSED &&
           key != KEY_CONTROL('D') && key != KEY_PASTE_START;
}

void screen_take_key(struct screen *screen, struct key key)
{
    bool is_wheel = key.code == KEY_WHEEL_UP || key.code == KEY_WHEEL_DOWN;
    if (key.code == KEY_UNKNOWN || (is_wheel && !screen->showing_rules))
        return;
    const struct button *button =
        key.code == KEY_CLICK ? button_under(&screen->controls, key) : NULL;
    bool is_used_up = only_starts_round(screen, button ? button->key : key.code);
    if (play_turn(&screen->session.play).kind != TURN_COMPUTER)
        screen->clock_waits = false;
    if (is_used_up)
        return;
    if (key.code == KEY_CLICK)
        click(screen, key);
    else
        press(screen, key.code);
    if (screen->is_refusal && screen->line_hash != hash_of_line(screen))
        set_message(screen, STYLE_PLAIN, "");
}

bool screen_open(struct screen *screen, const struct arguments *arguments, struct report *report)
{
    *screen = (struct screen){.canvas = {.color = report->color, .unicode = report->unicode},
                              .clock_waits = arguments->from_menu,
                              .wants_next = arguments->wants_next};
    if (!session_open(&screen->session, arguments, report))
        return false;
    report->hushed = true;
    report->sink = &screen->message;
    start_game(screen);
    return true;
}

void screen_close(struct screen *screen)
{
    if (screen->session.report->sink)
        finish_game(screen);
    screen->session.report->sink = NULL;
    session_close(&screen->session);
    canvas_free(&screen->canvas);
    editor_free(&screen->editor);
    text_free(&screen->message);
}

static void wait_and_act(struct screen *screen)
{
    int64_t before = monotonic_now();
    terminal_fit(&screen->canvas);
    screen_draw(screen);
    if (!terminal_has_more_keys())
        terminal_show(&screen->canvas);

    /* A clock needs drawing again only when its second changes. */
    int64_t left = session_time_left(&screen->session);
    int64_t to_next_second = left > 0 ? (left - 1) % 1000 + 1 : 0;
    struct key key = terminal_read(
        time_is_running(screen) && has_deadline(screen) ? (int)to_next_second : FOREVER);
    if (key.code != KEY_RESUMED || screen->session.play.game->is_race)
        screen_pass_time(screen, monotonic_now() - before, key.code != KEY_TIME_UP);
    if (key.code < KEY_TIME_UP || key.code == KEY_CLOSED)
        screen_take_key(screen, key);
}

void play_on_screen(const struct arguments *arguments, struct report *report)
{
    struct screen screen;
    if (!screen_open(&screen, arguments, report)) {
        screen_close(&screen);
        return;
    }
    terminal_enter();
    while (!screen.leaving)
        wait_and_act(&screen);
    screen_close(&screen);
    terminal_leave();
}
