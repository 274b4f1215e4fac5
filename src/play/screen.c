/*
 * The full-screen front end: it turns keys, clicks and the passing of time into moves. Letters
 * always go to the input line, and Enter plays it. Only clicks, and the keys that the game bound as
 * it was last drawn, play at once. Nothing here but `wait_and_act` waits or reads the time, so a
 * test can give a screen its keys and its milliseconds.
 */
#include "play/screen.h"

#include <inttypes.h>
#include <string.h>

#include "cli/questions.h"
#include "play/front_ends.h"
#include "store/scores.h"
#include "term/frame.h"
#include "term/terminal.h"

enum {
    TURNS_BETWEEN_FRAMES = 1000, /* so that computers which play each other can be interrupted */
    LATE_KEY_MILLISECONDS = 500
};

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
    struct fault fault;
    scores_read(&scores, &fault); /* a fault is reported if there comes a score to record */
    const struct score *score = scores_find(&scores, play->setup.name.bytes);
    if (score)
        screen->corner = phrase_printf("best %s", in_units(score->best, play->game->unit).text);
    scores_free(&scores);
}

static void show_match_results(struct screen *screen)
{
    const int64_t *contests = screen->contests;
    if (contests[WON] + contests[LOST] + contests[DRAWN] < 2)
        return;
    text_printf(&screen->message, "Matches: %" PRId64 " won, %" PRId64 " lost", contests[WON],
                contests[LOST]);
    if (contests[DRAWN] > 0)
        text_printf(&screen->message, ", %" PRId64 " drawn", contests[DRAWN]);
    text_put(&screen->message, ". ");
}

static void show_ending(struct screen *screen)
{
    const struct play *play = &screen->session.play;
    const struct outcome *outcome = &screen->ending.outcome;
    bool is_best = screen->ending.is_best;
    if (outcome->share.length > 0) {
        set_message(screen, STYLE_ACCENT, outcome->share.bytes);
        char *streak = strstr(screen->message.bytes, " streak");
        if (streak) /* or a narrow window could part the word from its number */
            streak[0] = '\n';
    } else if (play_is_for_child(play)) {
        set_message(screen, STYLE_GOOD, is_best ? "That is your best yet!" : "");
    } else if (play->game->never_repeats) {
        set_message(screen, STYLE_BOLD, text_string(&outcome->summary));
    } else {
        set_message(screen, is_best ? STYLE_GOOD : STYLE_PLAIN,
                    is_best ? "A new personal best! " : "");
        show_match_results(screen);
        if (!screen->wants_next)
            text_printf(&screen->message, "(seed %" PRIu64 ")", play->setup.seed);
    }
}

/* Leaves the result for the normal screen, unless the game was never played. */
static void leave_note(const struct screen *screen)
{
    const struct session *session = &screen->session;
    if (!session->play.begun && !play_is_over(&session->play) && !session->first_attempt)
        return;
    struct text note = {0};
    text_printf(&note, "%s%s: %s\n%s", session->play.game->title,
                session_is_practice(session) ? " (practice)" : "",
                text_string(&screen->ending.outcome.summary),
                text_string(&screen->ending.last_words));
    terminal_add_note(note.bytes);
    text_free(&note);
}

static void finish_game(struct screen *screen)
{
    if (screen->finished)
        return;
    screen->finished = true;
    screen->ending = end_sitting(&screen->session);
    screen->contests[screen->ending.outcome.contest]++;
    leave_note(screen);
    show_ending(screen);
    fill_corner(screen);
    show_warnings(screen);
}

/* Plays the turns that take no time, so that no key falls between them. */
static void next_turn(struct screen *screen)
{
    struct turn turn = screen_turn(screen);
    for (int played = 0; played < TURNS_BETWEEN_FRAMES; played++) {
        if (turn.kind != TURN_COMPUTER || turn.milliseconds > 0)
            break;
        session_play_computer(&screen->session);
        turn = screen_turn(screen);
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
    fill_corner(screen);
    session_start(&screen->session);
    set_message(screen, STYLE_PLAIN, "");
    session_add_opening(&screen->session, &screen->message);
    if (screen->session.play.advice.length > 0)
        show_hint(screen);
    next_turn(screen);
}

static void start_rematch(struct screen *screen, const char *restart_option)
{
    finish_game(screen);
    session_rematch(&screen->session, restart_option);
    ending_free(&screen->ending);
    screen->finished = false;
    start_game(screen);
}

/* False if the move is refused with no penalty, and so can be corrected. */
static bool submit(struct screen *screen, const char *move)
{
    struct line line;
    struct fault fault;
    line_from_text(&line, move);
    set_message(screen, STYLE_PLAIN, "");
    screen->showing_rules = false; /* a paste can come while they are showing */
    switch (session_submit(&screen->session, &line, &fault)) {
    case REPLY_IDLE:
        break;
    case REPLY_PLAYED:
        next_turn(screen);
        break;
    case REPLY_REFUSED:
        if (!screen_turn(screen).penalty) {
            show_refusal(screen, fault.message);
            return false;
        }
        session_penalise(&screen->session);
        set_message(screen, STYLE_BAD, capitalised(fault.message).text);
        next_turn(screen);
        break;
    case REPLY_HELP:
        screen->showing_rules = !screen->pasting;
        break;
    case REPLY_HINT:
        show_hint(screen);
        break;
    case REPLY_QUIT:
        screen->leaving = true;
        break;
    }
    return true;
}

/* Enter alone goes on to the menu's next puzzle, or restarts a lost game part of the way in. */
static void enter_after_end(struct screen *screen, const char *line)
{
    const char *restart_option = screen->ending.outcome.restart_option.text;
    bool goes_on = !*line || is_one_of(line, "next|retry");
    if (is_one_of(line, "undo|u") && screen_turn(screen).may_undo)
        submit(screen, "undo");
    else if (is_one_of(line, "again|a|new|rematch"))
        start_rematch(screen, "");
    else if (is_one_of(line, "help"))
        screen->showing_rules = true;
    else if (screen->pasting) /* the rest of a paste is moves that the game did not need */
        return;
    else if (goes_on && screen->wants_next)
        *screen->wants_next = screen->leaving = true;
    else if (goes_on && *restart_option)
        start_rematch(screen, restart_option);
    else if (!goes_on && !is_one_of(line, "no|n"))
        set_message(screen, STYLE_PLAIN,
                    "This game is over. Press Tab to play again, or Esc to leave.");
}

static bool enter_move(struct screen *screen, const char *line)
{
    const struct play *play = &screen->session.play;
    bool is_move = *line != '#' && !session_is_request(&screen->session, line);
    struct text move = {0};
    if (is_move && play->game->line_prefix)
        text_put(&move, play->game->line_prefix(play->state, line));
    text_put(&move, line);
    bool accepted = submit(screen, move.bytes);
    text_free(&move);
    return accepted;
}

static void enter_blank_line(struct screen *screen)
{
    struct turn turn = screen_turn(screen);
    if (turn.kind == TURN_BREAK)
        play_computer(screen);
    else if (turn.kind == TURN_OVER)
        enter_after_end(screen, "");
    else if (turn.penalty)
        submit(screen, "");
}

/*
 * A line that is typed in a break or pasted is meant for the person's next turn. One that is typed
 * in the computer's pause would answer a move that nobody has seen. False if it can be corrected.
 */
static bool enter_line(struct screen *screen, const char *line)
{
    if (is_quit(line) && session_is_request(&screen->session, line)) {
        screen->leaving = true;
        return true;
    }
    enum turn_kind kind = screen_turn(screen).kind;
    if (kind == TURN_COMPUTER && !screen->pasting) {
        show_refusal(screen, "That came before your turn, so it was not played.");
        return true;
    }
    for (int played = 0; played < TURNS_BETWEEN_FRAMES; played++) {
        if (kind == TURN_PERSON || kind == TURN_OVER)
            break;
        play_computer(screen);
        kind = screen_turn(screen).kind;
    }
    if (kind == TURN_PERSON)
        return enter_move(screen, line);
    if (kind == TURN_OVER)
        enter_after_end(screen, line);
    return true;
}

/*
 * A refused sum stays to be corrected, unless it is secret or more lines are on their way. A
 * refused word is quicker to type again.
 */
static void press_enter(struct screen *screen)
{
    char copy[sizeof screen->editor.text];
    const char *line = trim(memcpy(copy, screen->editor.text, screen->editor.length + 1));
    bool hidden = screen_turn(screen).hidden;
    bool accepted = true;
    if (*line)
        accepted = enter_line(screen, line);
    else
        enter_blank_line(screen);
    bool takes_sums = screen->session.play.game->has_tiles;
    if (hidden)
        editor_clear(&screen->editor);
    else if (accepted || !takes_sums || screen->pasting || terminal_has_more_keys())
        editor_accept(&screen->editor);
    screen->line_hash = hash_of_line(screen);
}

static void press_tab(struct screen *screen, struct turn turn)
{
    if (turn.kind == TURN_OVER)
        start_rematch(screen, "");
    else if (turn.kind == TURN_PERSON && !turn.penalty)
        submit(screen, "hint");
}

static void press_in_game(struct screen *screen, uint32_t key)
{
    struct turn turn = screen_turn(screen);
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
static bool ignore_late_key(struct screen *screen, uint32_t key)
{
    if (screen->ignore_keys_for <= 0 || key == KEY_ESCAPE ||
        screen_turn(screen).kind == TURN_PERSON)
        return false;
    screen->ignore_keys_for = key == KEY_ENTER ? 0 : LATE_KEY_MILLISECONDS;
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
        screen->showing_rules = scroll_by_key(key, &screen->scroll);
    else if (!ignore_late_key(screen, key))
        press_in_game(screen, key);
}

static void click(struct screen *screen, const struct button *button)
{
    if (button->key == 0) {
        editor_type(&screen->editor, button->text);
        return;
    }
    if (button->key != KEY_BACKSPACE && binding_for(&screen->controls, button->key))
        editor_clear(&screen->editor); /* a bound key plays only while nothing is typed */
    press(screen, button->key);
}

static void time_is_up(struct screen *screen)
{
    if (screen_turn(screen).kind != TURN_PERSON) {
        play_computer(screen);
        return;
    }
    set_message(screen, STYLE_PLAIN, "");
    screen->showing_rules = false;
    session_time_up(&screen->session, screen->editor.text);
    if (!screen_turn(screen).same_line)
        editor_accept(&screen->editor);
    screen->ignore_keys_for = LATE_KEY_MILLISECONDS;
    next_turn(screen);
}

/* Time stands still while the game is out of sight, except in a race. */
static bool time_is_running(const struct screen *screen)
{
    if (screen_awaits_start(screen))
        return false;
    return screen->session.play.game->is_race || !(screen->too_small || screen->showing_rules);
}

static bool has_deadline(const struct screen *screen)
{
    struct turn turn = screen_turn(screen);
    return turn.kind == TURN_COMPUTER || (turn.kind == TURN_PERSON && turn.milliseconds > 0);
}

void screen_pass_time(struct screen *screen, int64_t milliseconds, bool key_came)
{
    screen->ignore_keys_for -= milliseconds;
    if (!time_is_running(screen))
        return;
    screen->session.waited += milliseconds;
    if (has_deadline(screen) && session_time_left(&screen->session) == 0 && !key_came)
        time_is_up(screen);
}

/* The key that uncovers a puzzle does nothing else, unless it leaves or starts a paste. */
static bool only_uncovers_puzzle(const struct screen *screen, uint32_t key)
{
    return screen_hides_puzzle(screen) && key != KEY_ESCAPE && key != KEY_CLOSED &&
           key != KEY_CONTROL('D') && key != KEY_PASTE_START;
}

void screen_take_key(struct screen *screen, struct key key)
{
    bool is_wheel = key.code == KEY_WHEEL_UP || key.code == KEY_WHEEL_DOWN;
    if (key.code == KEY_UNKNOWN || (is_wheel && !screen->showing_rules))
        return;
    const struct button *button = button_under(&screen->controls, key);
    bool only_uncovers = only_uncovers_puzzle(screen, button ? button->key : key.code);
    if (screen_turn(screen).kind != TURN_COMPUTER)
        screen->clock_waits = false;
    if (only_uncovers)
        return;
    if (button)
        click(screen, button);
    else if (key.code != KEY_CLICK)
        press(screen, key.code);
    if (screen->is_refusal && screen->line_hash != hash_of_line(screen))
        set_message(screen, STYLE_PLAIN, "");
}

bool screen_open(struct screen *screen, const struct arguments *arguments, struct report *report)
{
    *screen = (struct screen){.canvas = {.color = report->color, .unicode = report->unicode},
                              .clock_waits = arguments->from_menu,
                              .wants_next = arguments->wants_next};
    if (!session_open(&screen->session, arguments, report)) {
        session_close(&screen->session);
        return false;
    }
    report->silent = true;
    report->sink = &screen->message; /* for what --explain has to say */
    start_game(screen);
    return true;
}

void screen_close(struct screen *screen)
{
    finish_game(screen);
    screen->session.report->sink = NULL;
    ending_free(&screen->ending);
    session_close(&screen->session);
    canvas_free(&screen->canvas);
    editor_free(&screen->editor);
    text_free(&screen->message);
}

/* A clock needs drawing again only when its second changes. */
static int time_to_next_frame(const struct screen *screen)
{
    if (!time_is_running(screen) || !has_deadline(screen))
        return FOREVER;
    int64_t left = session_time_left(&screen->session);
    return left > 0 ? (int)((left - 1) % 1000 + 1) : 0;
}

static void wait_and_act(struct screen *screen)
{
    int64_t before = monotonic_now();
    terminal_fit(&screen->canvas);
    screen_draw(screen);
    if (!terminal_has_more_keys())
        terminal_show(&screen->canvas);
    struct key key = terminal_read(time_to_next_frame(screen));
    if (key.code != KEY_RESUMED || screen->session.play.game->is_race)
        screen_pass_time(screen, monotonic_now() - before, key.code != KEY_TIME_UP);
    if (!only_wakes(key))
        screen_take_key(screen, key);
}

void play_on_screen(const struct arguments *arguments, struct report *report)
{
    struct screen screen;
    if (!screen_open(&screen, arguments, report))
        return;
    terminal_enter();
    while (!screen.leaving)
        wait_and_act(&screen);
    screen_close(&screen);
    terminal_leave();
}
