#include "commands/fizzbuzz/fizzbuzz.h"

#include <string.h>

#include "cli/unicode.h"

enum { MOST_RULES_FOR_BUTTONS = 2, SEATS_SHOWN = 4, BUTTON_ROW = 8, LEAST_BUTTON_WIDTH = 12 };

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

/* A rule's key is its word's first letter, unless that is taken. */
static struct phrase keys_for(const struct games_fizzbuzz_rules *rules, uint32_t fired)
{
    if (fired == 0 || fired == 3)
        return phrase_printf("%s", fired == 0 ? "n " : "z");
    char initials[MOST_RULES_FOR_BUTTONS] = {0};
    bool usable = true;
    for (int i = 0; i < rules->count && i < MOST_RULES_FOR_BUTTONS; i++) {
        initials[i] = (char)lower_case((uint8_t)rules->list[i].word[0] & 0x7FU);
        usable = usable && is_ascii_letter(rules->list[i].word[0]) && !strchr("nqz", initials[i]);
    }
    return phrase_printf("%c", (usable && initials[0] != initials[1] ? initials : "as")[fired - 1]);
}

/* A button for each set of rules, with the number last. */
static void draw_buttons(const struct fizzbuzz *game, struct view *view, int64_t count,
                         bool enabled)
{
    int buttons = 1 << game->rules.count;
    int widths[1 << MOST_RULES_FOR_BUTTONS] = {0};
    char answers[1 << MOST_RULES_FOR_BUTTONS][GAMES_FIZZBUZZ_ANSWER_SIZE];
    int total = buttons - 1;
    for (int i = 0; i < buttons; i++) {
        size_t length =
            games_fizzbuzz_spell(&game->rules, (uint32_t)((i + 1) % buttons), count, answers[i]);
        int width = display_width(answers[i], length) + 4;
        widths[i] = width > LEAST_BUTTON_WIDTH ? width : LEAST_BUTTON_WIDTH;
        total += widths[i];
    }
    if (total > view->area.width) {
        view->takes_text = true;
        return;
    }

    struct box box = {(view->area.width - total) / 2, BUTTON_ROW, 0, 3};
    for (int i = 0; i < buttons; i++, box.x += box.width + 1) {
        struct phrase keys = keys_for(&game->rules, (uint32_t)((i + 1) % buttons));
        box.width = widths[i];
        view_box(view, box, enabled ? STYLE_ACCENT : STYLE_DIM, answers[i]);
        view_print_around(view, box.x + box.width / 2, BUTTON_ROW + 3,
                          enabled ? STYLE_BOLD : STYLE_DIM, phrase_printf("%c", keys.text[0]).text);
        view_bind(view, keys.text, i == buttons - 1 ? "the number" : answers[i], answers[i])
            ->button = box;
    }
    view->canvas->wants_mouse = true;
}

static void draw_turn(const struct fizzbuzz *game, struct view *view,
                      struct games_fizzbuzz_position position)
{
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    bool computer = fizzbuzz_is_computer(game, position.seat);
    if (computer)
        view_centre(view, BUTTON_ROW - 2, STYLE_DIM, "%s is thinking...", name.text);
    else if (strcmp(name.text, "You") == 0)
        view_centre(view, BUTTON_ROW - 2, STYLE_BOLD, "Your turn: the count is %s",
                    grouped(position.count).text);
    else
        view_centre(view, BUTTON_ROW - 2, STYLE_BOLD, "%s's turn: the count is %s", name.text,
                    grouped(position.count).text);
    view_clock(view, BUTTON_ROW - 1);

    if (game->rules.count > MOST_RULES_FOR_BUTTONS)
        view->takes_text = true;
    else
        draw_buttons(game, view, position.count, !computer);
    view_centre(view, BUTTON_ROW + 4, STYLE_BAD, "%s", game->last_exit.text);
}

void fizzbuzz_draw(const void *state, struct view *view)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    draw_seats(game, view, position);
    draw_sayings(game, view, 3);
    if (position.over) {
        view_paragraph(view, BUTTON_ROW - 1, 2, STYLE_BAD, game->last_exit.text);
        view_centre(view, BUTTON_ROW + 1, STYLE_BOLD, "%s", fizzbuzz_ending(game).text);
    } else {
        draw_turn(game, view, position);
    }
    view_centre(view, BUTTON_ROW + 5, STYLE_PLAIN, "Streak %s   %s", grouped(game->streak).text,
                fizzbuzz_describe_rules(&game->rules).text);
}
