/* Draws a game of FizzBuzz: the seats or lives, what has been said, and buttons for the answers. */
#include "commands/fizzbuzz/fizzbuzz.h"

#include <string.h>

#include "base/unicode.h"

enum {
    MOST_RULES_FOR_BUTTONS = 2,
    SEATS_SHOWN = 4,
    TURN_ROW = 5,
    BUTTON_ROW = 7,
    MISHAP_ROW = 12,
    FOOTER_ROW = 13,
    LEAST_BUTTON_WIDTH = 12
};

/* With more seats than fit, shows the group that has the turn. */
static void draw_seats(const struct fizzbuzz *game, struct view *view,
                       struct games_fizzbuzz_position position)
{
    enum { SEAT_WIDTH = 15 };
    int first = position.seat - position.seat % SEATS_SHOWN;
    int shown = game->seats.count - first < SEATS_SHOWN ? game->seats.count - first : SEATS_SHOWN;
    for (int seat = first; seat < first + shown; seat++) {
        bool out = position.out >> seat & 1;
        bool active = seat == position.seat && !position.over;
        enum style idle = out ? STYLE_DIM : STYLE_PLAIN;
        int middle = view->area.width / 2 + (2 * (seat - first) + 1 - shown) * SEAT_WIDTH / 2;
        view_print_around(
            view, middle, 0, active ? STYLE_SELECTED : idle,
            phrase_printf(out ? "%s out" : " %s ", fizzbuzz_seat_name(game, seat).text).text);
    }
}

/* The latest saying is in the middle, and the earlier ones trail off to its left. */
static void draw_sayings(const struct fizzbuzz *game, struct view *view, int y)
{
    int x = view->area.width / 2;
    for (int ago = 0; ago < game->recent_count; ago++) {
        const struct saying *saying = &game->recent[ago];
        int width = display_width(saying->said.text, strlen(saying->said.text));
        int box_width = width + 6 < view->area.width ? width + 6 : view->area.width;
        if (ago == 0) {
            x -= box_width / 2;
            view_box(view, (struct box){x, y - 1, box_width, 3},
                     saying->correct ? STYLE_BOLD : STYLE_BAD, saying->said.text);
        } else if ((x -= width + 2) >= 0) {
            view_print(view, x, y, saying->correct ? STYLE_DIM : STYLE_BAD, "%s",
                       saying->said.text);
        }
    }
}

static void draw_lives(const struct games_fizzbuzz_progress *progress, struct view *view)
{
    int x = view_print(view, view->area.width / 2 - 11, 0, STYLE_BOLD, "Stage %s   Lives ",
                       grouped(progress->stage).text);
    view_repeat(view, x, 0, progress->lives, STYLE_BAD, glyph(view, "♥ ", "* "));
}

/* A button for each set of rules, with the number last. False if they do not fit. */
static bool draw_buttons(const struct games_fizzbuzz_rules *rules, struct view *view, int64_t count,
                         bool enabled)
{
    static const uint32_t keys[] = {KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP}; /* for each set */
    if (rules->count > MOST_RULES_FOR_BUTTONS)
        return false;
    int buttons = 1 << rules->count;
    int widths[COUNT_OF(keys)] = {0};
    char answers[COUNT_OF(keys)][GAMES_FIZZBUZZ_ANSWER_SIZE];
    int total = buttons - 1;
    for (int fired = 0; fired < buttons; fired++) {
        size_t length = games_fizzbuzz_spell(rules, (uint32_t)fired, count, answers[fired]);
        int width = display_width(answers[fired], length) + 4;
        widths[fired] = width > LEAST_BUTTON_WIDTH ? width : LEAST_BUTTON_WIDTH;
        total += widths[fired];
    }
    if (total > view->area.width)
        return false;

    struct box box = {(view->area.width - total) / 2, BUTTON_ROW, 0, 3};
    for (int i = 1; i <= buttons; i++, box.x += box.width + 1) {
        int fired = i % buttons;
        box.width = widths[fired];
        view_box(view, box, enabled ? STYLE_ACCENT : STYLE_DIM, answers[fired]);
        view_print_around(view, box.x + box.width / 2, BUTTON_ROW + 3,
                          enabled ? STYLE_BOLD : STYLE_DIM, key_name(view, keys[fired]).text);
        view_bind(view, keys[fired], "", answers[fired]);
        view_button(view, box, keys[fired], "");
    }
    view->keys = "Arrows     each say the answer on their button\n"
                 "Enter      says what you have typed, such as fb\n";
    return true;
}

static int draw_control(struct view *view, int x, const char *label, uint32_t key)
{
    int end = view_print(view, x, BUTTON_ROW, STYLE_BOLD, "[ %s ]", label);
    view_button(view, (struct box){x, BUTTON_ROW, end - x, 1}, key, "");
    return end + 2;
}

/* The number has a key and a button of its own, which do not give the count away. */
static void draw_controls(struct view *view, int64_t count)
{
    enum { WIDTH = 42 };
    struct phrase number = phrase_printf("%s just the number", key_name(view, KEY_DOWN).text);
    int x = draw_control(view, (view->area.width - WIDTH) / 2, number.text, KEY_DOWN);
    x = draw_control(view, x, "erase", KEY_CONTROL('U'));
    draw_control(view, x, "OK", KEY_ENTER);
    view_bind(view, KEY_DOWN, "", as_integer(count).text);
    view->note = phrase_printf("Type or click each word that is due, and then Enter.");
    view->note_style = STYLE_DIM;
    view->keys = "Down       says just the number\n"
                 "Letters    type the words; first letters will do\n"
                 "A click    types a word\n"
                 "Enter      says what you have typed\n";
}

static struct phrase word_label(const struct games_fizzbuzz_rule *rule)
{
    return phrase_printf("[%s: %s]", rule->word, grouped(rule->number).text);
}

/* Centres as many words as fit on a row, from one of them on, and returns the next. */
static int draw_word_row(const struct games_fizzbuzz_rules *rules, int first, struct view *view,
                         int y)
{
    int widths[GAMES_FIZZBUZZ_MAX_RULES];
    int total = -1;
    int end = first;
    for (; end < rules->count; end++) {
        struct phrase label = word_label(&rules->list[end]);
        widths[end] = display_width(label.text, strlen(label.text));
        if (end > first && total + 1 + widths[end] > view->area.width - 2)
            break;
        total += 1 + widths[end];
    }
    int x = total < view->area.width ? (view->area.width - total) / 2 : 0;
    for (int i = first; i < end; x += widths[i++] + 1) {
        view_print(view, x, y, STYLE_ACCENT, "%s", word_label(&rules->list[i]).text);
        view_button(view, (struct box){x, y, widths[i], 1}, 0, rules->list[i].word);
    }
    return end;
}

/* The arcade's rules outgrow the arrow keys, so there an answer is built this way from the start.
 */
static void draw_words(const struct games_fizzbuzz_rules *rules, struct view *view, int64_t count)
{
    draw_controls(view, count);
    for (int next = 0, y = BUTTON_ROW + 1; next < rules->count && y < MISHAP_ROW; y++)
        next = draw_word_row(rules, next, view, y);
}

/* After its first stage the arcade game leaves the counting to the player. */
static void draw_prompt(const struct fizzbuzz *game, struct view *view,
                        struct games_fizzbuzz_position position)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *newest = &rules->list[rules->count - 1];
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    bool counting = game->progress->stage <= 1;
    if (fizzbuzz_is_computer(game, position.seat))
        view_centre(view, TURN_ROW, STYLE_DIM, "%s is thinking...", name.text);
    else if (!counting && position.count % GAMES_FIZZBUZZ_STAGE == 1)
        view_centre(view, TURN_ROW, STYLE_SELECTED, " New rule: %s for %s! Keep count yourself. ",
                    newest->word, grouped(newest->number).text);
    else if (!counting)
        view_centre(view, TURN_ROW, STYLE_BOLD, "What comes next?");
    else if (strcmp(name.text, "You") == 0)
        view_centre(view, TURN_ROW, STYLE_BOLD, "Your turn: the count is %s",
                    grouped(position.count).text);
    else
        view_centre(view, TURN_ROW, STYLE_BOLD, "%s's turn: the count is %s", name.text,
                    grouped(position.count).text);
}

/* The words of an answer that is built up show their own rules. */
static void draw_footer(const struct fizzbuzz *game, struct view *view, bool over, bool with_rules)
{
    struct text footer = {0};
    if (game->progress->right_answers > 0 &&
        (!game->arcade || over)) /* or it would give the count away */
        text_put(&footer,
                 counted(game->progress->right_answers, "right answer", "right answers").text);
    if (footer.length > 0 && (with_rules || game->progress->rules->digits))
        text_put(&footer, "   ");
    if (with_rules)
        fizzbuzz_add_rules(game->progress->rules, &footer);
    else if (game->progress->rules->digits)
        text_put(&footer, "Digits count too");
    view_centre(view, FOOTER_ROW, STYLE_PLAIN, "%s", text_string(&footer));
    text_free(&footer);
}

void fizzbuzz_draw(const void *state, struct view *view)
{
    const struct fizzbuzz *game = state;
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (game->arcade)
        draw_lives(game->progress, view);
    else
        draw_seats(game, view, position);
    draw_sayings(game, view, 2);
    if (position.over) {
        view_paragraph(view, BUTTON_ROW - 1, 2, STYLE_BAD, text_string(&game->mishap));
        view_centre(view, BUTTON_ROW + 1, STYLE_BOLD, "%s", fizzbuzz_ending(game).text);
        draw_footer(game, view, true, false);
        return;
    }
    draw_prompt(game, view, position);
    view_clock(view, TURN_ROW + 1);
    bool has_buttons = !game->arcade && draw_buttons(rules, view, position.count,
                                                     !fizzbuzz_is_computer(game, position.seat));
    if (!has_buttons)
        draw_words(rules, view, position.count);
    view_centre(view, MISHAP_ROW, STYLE_BAD, "%s", text_string(&game->mishap));
    draw_footer(game, view, false, has_buttons);
}
