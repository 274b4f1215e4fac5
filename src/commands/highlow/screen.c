#include "commands/highlow/highlow.h"

#include <string.h>

enum { MARGIN = 4, LINE_ROW = 6, CLUE_ROW = 11 };

static int column_of(const struct highlow *game, const struct view *view, int64_t number)
{
    double span = (double)((uint64_t)game->max - (uint64_t)game->min);
    double along = span > 0 ? (double)((uint64_t)number - (uint64_t)game->min) / span : 0.5;
    return MARGIN + (int)(along * (view->area.width - 2 * MARGIN - 1) + 0.5);
}

static void draw_number_line(const struct highlow *game, struct view *view)
{
    int right = view->area.width - MARGIN;
    view_repeat(view, MARGIN, LINE_ROW, right - MARGIN, STYLE_DIM, glyph(view, "·", "."));
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(game->search, runs);
    for (int lies = 1; lies >= 0; lies--) { /* where runs share a column, the likelier one shows */
        for (size_t i = 0; i < count; i++) {
            int from = column_of(game, view, runs[i].first);
            if (runs[i].lies == lies)
                view_repeat(view, from, LINE_ROW, column_of(game, view, runs[i].last) - from + 1,
                            lies ? STYLE_ACCENT : STYLE_GOOD,
                            lies ? glyph(view, "─", "-") : glyph(view, "█", "#"));
        }
    }
    struct phrase most = grouped(game->max);
    view_print(view, MARGIN, LINE_ROW + 1, STYLE_PLAIN, "%s", grouped(game->min).text);
    view_print(view, right - (int)strlen(most.text), LINE_ROW + 1, STYLE_PLAIN, "%s", most.text);

    if (game->guesses > 0) {
        int x = column_of(game, view, game->guess);
        view_print_around(view, x, LINE_ROW - 2, STYLE_BOLD, grouped(game->guess).text);
        view_print(view, x, LINE_ROW - 1, STYLE_BOLD, "%s", glyph(view, "▼", "v"));
    }
    if (!highlow_is_over(game))
        view_paragraph(view, LINE_ROW + 2, 2, STYLE_PLAIN,
                       phrase_printf("Still possible: %s", highlow_describe_field(game).text).text);
}

static bool is_lie(const struct highlow *game, int ago)
{
    return game->recent[ago].turn == highlow_find_lie(game).turn;
}

static struct phrase clue_label(const struct highlow *game, int ago)
{
    struct games_highlow_clue clue = game->recent[ago];
    return phrase_printf("%s %s%s", grouped(clue.guess).text, highlow_answer_word(clue.answer),
                         is_lie(game, ago) ? " (the lie)" : "");
}

/* Flows the guesses from one so long ago over the rows, and returns how many rows they take. */
static int flow_clues(const struct highlow *game, struct view *view, int oldest, bool drawing)
{
    int x = MARGIN;
    int row = 0;
    for (int ago = oldest; ago >= 0; ago--) {
        struct phrase label = clue_label(game, ago);
        int width = (int)strlen(label.text);
        if (x + width > view->area.width - MARGIN) {
            x = MARGIN;
            row++;
        }
        if (drawing)
            view_print(view, x, CLUE_ROW + row, is_lie(game, ago) ? STYLE_FAULT : STYLE_PLAIN, "%s",
                       label.text);
        x += width + 3;
    }
    return row + 1;
}

static void draw_clues(const struct highlow *game, struct view *view)
{
    int oldest = game->recent_count - 1;
    while (oldest > 0 && flow_clues(game, view, oldest, false) > view->area.height - CLUE_ROW)
        oldest--;
    flow_clues(game, view, oldest, true);
}

static void draw_question(const struct highlow *game, struct view *view)
{
    const char *liar = game->player_guesses ? " I may lie once." : " You may lie once.";
    view_paragraph(view, 0, 2, STYLE_PLAIN,
                   phrase_printf("%s%s", highlow_opening(game).text, game->lies ? liar : "").text);
    if (!game->player_guesses)
        view_centre(view, 2, STYLE_BOLD, "Guess %s: is your number %s?",
                    grouped(game->guesses).text, grouped(game->guess).text);
    else if (game->guesses > 0)
        view_centre(view, 2, STYLE_BOLD, "%s than %s. Try again.",
                    game->recent[0].answer == GAMES_HIGHLOW_HIGHER ? "Higher" : "Lower",
                    grouped(game->guess).text);
    else
        view_centre(view, 2, STYLE_BOLD, "What is it?");

    view->takes_text = game->player_guesses;
    if (game->knows_secret)
        return;
    bool linear = game->strategy == GAMES_HIGHLOW_LINEAR;
    view_bind(view, linear ? "hn+" : "h+", "higher", "higher")->special = KEY_UP;
    view_bind(view, "l-", "lower", "lower")->special = KEY_DOWN;
    view_bind(view, "y=", "yes", "yes");
}

void highlow_draw(const void *state, struct view *view)
{
    const struct highlow *game = state;
    if (highlow_is_over(game)) {
        struct text ending = {0};
        highlow_add_ending(game, &ending);
        view_paragraph(view, 1, 3, game->found ? STYLE_GOOD : STYLE_BAD, ending.bytes);
        text_free(&ending);
    } else {
        draw_question(game, view);
    }
    draw_number_line(game, view);
    draw_clues(game, view);
}
