/* Draws a game of FizzBuzz: the seats or lives, what has been said, and buttons for the answers. */
#include "commands/fizzbuzz/fizzbuzz.h"

#include <string.h>

#include "base/unicode.h"

enum {
    MOST_RULES_FOR_BUTTONS = 2,
    SEATS_SHOWN = 4,
    TURN_ROW = 5,
    BUTTON_ROW = 7,
    RULES_ROW = 12,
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
    return true;
}

/* With many rules an answer is typed, and a click on a word adds it. */
static void draw_words(const struct games_fizzbuzz_rules *rules, struct view *view)
{
    int x = 2;
    int y = BUTTON_ROW + 1;
    for (int i = 0; i < rules->count; i++) {
        const char *word = rules->list[i].word;
        struct phrase label = phrase_printf("[%s %s]", grouped(rules->list[i].number).text, word);
        int width = display_width(label.text, strlen(label.text));
        if (x + width > view->area.width - 2) {
            x = 2;
            y++;
        }
        if (y > BUTTON_ROW + 3)
            return;
        view_print(view, x, y, STYLE_ACCENT, "%s", label.text);
        view_button(view, (struct box){x, y, width, 1}, 0, word);
        x += width + 2;
    }
    view->note = phrase_printf("Type the number, or the first letter of each word.");
    view->note_style = STYLE_DIM;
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
    } else {
        draw_prompt(game, view, position);
        view_clock(view, TURN_ROW + 1);
        if (!draw_buttons(rules, view, position.count, !fizzbuzz_is_computer(game, position.seat)))
            draw_words(rules, view);
        view_centre(view, RULES_ROW - 1, STYLE_BAD, "%s", text_string(&game->mishap));
    }

    struct text footer = {0};
    if (!game->arcade || position.over) /* or it would give the count away */
        text_printf(&footer, "%s   ",
                    counted(game->progress->right_answers, "right answer", "right answers").text);
    if (rules->count <= MOST_RULES_FOR_BUTTONS || !game->arcade)
        fizzbuzz_add_rules(rules, &footer);
    view_paragraph(view, RULES_ROW, 2, STYLE_PLAIN, text_string(&footer));
    text_free(&footer);
}
