/*
 * The game's screen. With one or two rules, each possible answer has a button and an arrow key.
 * With more, and always in the arcade, where the rules pile up, an answer is built from a button
 * for each word.
 */
#include <string.h>

#include "base/unicode.h"
#include "commands/fizzbuzz/fizzbuzz.h"

enum { RECENT_ROW = 2, TURN_ROW = 5, BUTTON_ROW = 7, MISTAKE_ROW = 12, FOOTER_ROW = 13 };

static int width_of(const char *text)
{
    return display_width(text, strlen(text));
}

/* With more seats than fit, shows the group that has the turn. */
static void draw_seats(const struct fizzbuzz *game, struct view *view)
{
    enum { MOST_SHOWN = 4, SEAT_WIDTH = 15 };
    int first = game->now.seat - game->now.seat % MOST_SHOWN;
    int shown = game->seats.count - first < MOST_SHOWN ? game->seats.count - first : MOST_SHOWN;
    for (int seat = first; seat < first + shown; seat++) {
        bool out = game->now.out >> seat & 1;
        enum style style = out ? STYLE_DIM : STYLE_PLAIN;
        if (seat == game->now.seat && !game->now.over)
            style = STYLE_SELECTED;
        int middle = view->area.width / 2 + (2 * (seat - first) + 1 - shown) * SEAT_WIDTH / 2;
        view_print_around(
            view, middle, 0, style,
            phrase_printf(out ? "%s out" : " %s ", fizzbuzz_seat_name(game, seat).text).text);
    }
}

static void draw_lives(const struct games_fizzbuzz_progress *progress, struct view *view)
{
    int x = view_print(view, view->area.width / 2 - 11, 0, STYLE_BOLD, "Stage %s   Lives ",
                       grouped(progress->stage).text);
    view_repeat(view, x, 0, progress->lives, STYLE_BAD, glyph(view, "♥ ", "* "));
}

/* The latest answer is boxed in the middle, and the earlier ones trail off to its left. */
static void draw_recent(const struct fizzbuzz *game, struct view *view)
{
    const struct past_answer *latest = game->recent;
    if (!*latest->said.text)
        return;
    int width = width_of(latest->said.text) + 6;
    if (width > view->area.width)
        width = view->area.width;
    int x = view->area.width / 2 - width / 2;
    view_box(view, (struct box){x, RECENT_ROW - 1, width, 3},
             latest->correct ? STYLE_BOLD : STYLE_BAD, latest->said.text);
    for (const struct past_answer *past = latest + 1; past < latest + RECENT_ANSWERS; past++) {
        x -= width_of(past->said.text) + 2;
        if (x >= 0)
            view_print(view, x, RECENT_ROW, past->correct ? STYLE_DIM : STYLE_BAD, "%s",
                       past->said.text);
    }
}

/* After its first stage the arcade game leaves the counting to the player. */
static void draw_prompt(const struct fizzbuzz *game, struct view *view)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *newest = &rules->list[rules->count - 1];
    struct phrase name = fizzbuzz_seat_name(game, game->now.seat);
    struct phrase count = grouped(game->now.count);
    bool hides_count = game->progress->stage > 1;
    if (fizzbuzz_is_computer(game, game->now.seat))
        view_centre(view, TURN_ROW, STYLE_DIM, "%s is thinking...", name.text);
    else if (hides_count && game->now.count % GAMES_FIZZBUZZ_STAGE == 1)
        view_centre(view, TURN_ROW, STYLE_SELECTED, " New rule: %s for %s! Keep count yourself. ",
                    newest->word, grouped(newest->number).text);
    else if (hides_count)
        view_centre(view, TURN_ROW, STYLE_BOLD, "What comes next?");
    else if (fizzbuzz_is_you(game, game->now.seat))
        view_centre(view, TURN_ROW, STYLE_BOLD, "Your turn: the count is %s", count.text);
    else
        view_centre(view, TURN_ROW, STYLE_BOLD, "%s's turn: the count is %s", name.text,
                    count.text);
}

/* False, with nothing drawn, if the buttons do not fit. */
static bool draw_answer_buttons(const struct fizzbuzz *game, struct view *view)
{
    enum { LEAST_WIDTH = 12 };
    static const uint32_t keys[] = {KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP}; /* by rules fired */
    int buttons = 1 << game->progress->rules->count;
    if (buttons > (int)COUNT_OF(keys))
        return false;
    char answers[COUNT_OF(keys)][GAMES_FIZZBUZZ_ANSWER_SIZE];
    int widths[COUNT_OF(keys)] = {0};
    int total = buttons - 1;
    for (int fired = 0; fired < buttons; fired++) {
        games_fizzbuzz_spell(game->progress->rules, (uint32_t)fired, game->now.count,
                             answers[fired]);
        int width = width_of(answers[fired]) + 4;
        widths[fired] = width > LEAST_WIDTH ? width : LEAST_WIDTH;
        total += widths[fired];
    }
    if (total > view->area.width)
        return false;

    bool enabled = !fizzbuzz_is_computer(game, game->now.seat);
    int x = (view->area.width - total) / 2;
    for (int i = 1; i <= buttons; i++) {
        int fired = i % buttons; /* the bare number comes last */
        struct box box = {x, BUTTON_ROW, widths[fired], 3};
        view_box(view, box, enabled ? STYLE_ACCENT : STYLE_DIM, answers[fired]);
        view_print_around(view, x + box.width / 2, BUTTON_ROW + 3, enabled ? STYLE_BOLD : STYLE_DIM,
                          key_name(view, keys[fired]).text);
        view_bind(view, keys[fired], "", answers[fired]);
        view_button(view, box, keys[fired], "");
        x += box.width + 1;
    }
    view->keys = "Arrows     each say the answer on their button\n"
                 "Enter      says what you have typed, such as fb\n";
    return true;
}

/* Returns the column for the next button. */
static int draw_key_button(struct view *view, int x, const char *label, uint32_t key)
{
    int end = view_print(view, x, BUTTON_ROW, STYLE_BOLD, "[ %s ]", label);
    view_button(view, (struct box){x, BUTTON_ROW, end - x, 1}, key, "");
    return end + 2;
}

static struct phrase word_label(const struct games_fizzbuzz_rule *rule)
{
    return phrase_printf("[%s: %s]", rule->word, grouped(rule->number).text);
}

/* Centres the words from `first` on, as many as fit on a row. Returns the first one left over. */
static int draw_word_row(const struct games_fizzbuzz_rules *rules, int first, struct view *view,
                         int y)
{
    int total = width_of(word_label(&rules->list[first]).text);
    int end = first + 1;
    for (; end < rules->count; end++) {
        int wider = total + 1 + width_of(word_label(&rules->list[end]).text);
        if (wider > view->area.width - 2)
            break;
        total = wider;
    }
    int x = total < view->area.width ? (view->area.width - total) / 2 : 0;
    for (int i = first; i < end; i++) {
        struct phrase label = word_label(&rules->list[i]);
        view_print(view, x, y, STYLE_ACCENT, "%s", label.text);
        view_button(view, (struct box){x, y, width_of(label.text), 1}, 0, rules->list[i].word);
        x += width_of(label.text) + 1;
    }
    return end;
}

/* The button for the number does not show it, as that would give the count away. */
static void draw_word_buttons(const struct fizzbuzz *game, struct view *view)
{
    enum { KEY_BUTTONS_WIDTH = 42 };
    struct phrase number = phrase_printf("%s just the number", key_name(view, KEY_DOWN).text);
    int x = (view->area.width - KEY_BUTTONS_WIDTH) / 2;
    x = draw_key_button(view, x, number.text, KEY_DOWN);
    x = draw_key_button(view, x, "erase", KEY_CONTROL('U'));
    draw_key_button(view, x, "OK", KEY_ENTER);
    view_bind(view, KEY_DOWN, "", as_integer(game->now.count).text);

    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    for (int next = 0, y = BUTTON_ROW + 1; next < rules->count && y < MISTAKE_ROW; y++)
        next = draw_word_row(rules, next, view, y);
    view->note = phrase_printf("Type or click each word that is due, and then Enter.");
    view->note_style = STYLE_DIM;
    view->keys = "Down       says just the number\n"
                 "Letters    type the words; first letters will do\n"
                 "A click    types a word\n"
                 "Enter      says what you have typed\n";
}

static void draw_footer(const struct fizzbuzz *game, struct view *view, bool with_rules)
{
    const struct games_fizzbuzz_progress *progress = game->progress;
    bool hides_score = game->arcade && !game->now.over; /* it would give the count away */
    struct text footer = {0};
    if (progress->right_answers > 0 && !hides_score)
        text_put(&footer, counted(progress->right_answers, "right answer", "right answers").text);
    if (footer.length > 0 && (with_rules || progress->rules->digits))
        text_put(&footer, "   ");
    if (with_rules)
        fizzbuzz_add_rules(progress->rules, &footer);
    else if (progress->rules->digits)
        text_put(&footer, "Digits count too");
    view_centre(view, FOOTER_ROW, STYLE_PLAIN, "%s", text_string(&footer));
    text_free(&footer);
}

void fizzbuzz_draw(const void *state, struct view *view)
{
    const struct fizzbuzz *game = state;
    if (game->arcade)
        draw_lives(game->progress, view);
    else
        draw_seats(game, view);
    draw_recent(game, view);
    if (game->now.over) {
        view_paragraph(view, BUTTON_ROW - 1, 2, STYLE_BAD, text_string(&game->mistake));
        view_centre(view, BUTTON_ROW + 1, STYLE_BOLD, "%s", fizzbuzz_ending(game).text);
        draw_footer(game, view, false);
        return;
    }
    draw_prompt(game, view);
    view_clock(view, TURN_ROW + 1);
    bool has_answer_buttons = !game->arcade && draw_answer_buttons(game, view);
    if (!has_answer_buttons)
        draw_word_buttons(game, view);
    view_centre(view, MISTAKE_ROW, STYLE_BAD, "%s", text_string(&game->mistake));
    draw_footer(game, view, has_answer_buttons); /* word buttons show the rules themselves */
}
