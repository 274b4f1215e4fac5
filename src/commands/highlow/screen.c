/* The screen of highlow: the question, a number line, and the answers so far. */
#include <string.h>

#include "commands/highlow/highlow.h"

enum { MARGIN = 4, LINE_ROW = 6, CLUE_ROW = 11, CLUE_ROWS = 3, REVIEW_ROW = 4, REVIEW_WIDTH = 54 };

static int column_of(const struct games_highlow_rules *rules, const struct view *view,
                     int64_t number)
{
    double span = (double)((uint64_t)rules->max - (uint64_t)rules->min);
    double along = span > 0 ? (double)((uint64_t)number - (uint64_t)rules->min) / span : 0.5;
    return MARGIN + (int)(along * (view->area.width - 2 * MARGIN - 1) + 0.5);
}

/* Marks the numbers that are possible if there have been exactly so many lies. */
static void draw_runs(const struct games_highlow_board *board, struct view *view, int lies,
                      enum style style, const char *mark)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(board->search, runs);
    for (size_t i = 0; i < count; i++) {
        int from = column_of(&board->rules, view, runs[i].first);
        int to = column_of(&board->rules, view, runs[i].last);
        if (runs[i].lies == lies)
            view_repeat(view, from, LINE_ROW, to - from + 1, style, mark);
    }
}

static void draw_number_line(const struct games_highlow_board *board, struct view *view)
{
    /* Where runs share a column, the likelier one is drawn last and shows. */
    int right = view->area.width - MARGIN;
    view_repeat(view, MARGIN, LINE_ROW, right - MARGIN, STYLE_DIM, glyph(view, "·", "."));
    draw_runs(board, view, 1, STYLE_ACCENT, glyph(view, "─", "-"));
    draw_runs(board, view, 0, STYLE_GOOD, glyph(view, "█", "#"));

    struct phrase most = grouped(board->rules.max);
    view_print(view, MARGIN, LINE_ROW + 1, STYLE_PLAIN, "%s", grouped(board->rules.min).text);
    view_print(view, right - (int)strlen(most.text), LINE_ROW + 1, STYLE_PLAIN, "%s", most.text);
    if (board->guesses > 0) {
        int x = column_of(&board->rules, view, board->guess);
        view_print_around(view, x, LINE_ROW - 2, STYLE_BOLD, grouped(board->guess).text);
        view_print(view, x, LINE_ROW - 1, STYLE_BOLD, "%s", glyph(view, "▼", "v"));
    }
    if (board->over)
        return;
    struct text caption = {0};
    text_printf(&caption, "Still possible: %s", highlow_candidates(board).text);
    view_paragraph(view, LINE_ROW + 2, 2, STYLE_PLAIN, caption.bytes);
    text_free(&caption);
}

/* Lays out the latest `count` clues like words in a paragraph. Returns the rows that they take. */
static int lay_out_clues(const struct games_highlow_board *board, struct view *view, int count,
                         bool drawing)
{
    int x = MARGIN;
    int row = 0;
    for (int ago = count - 1; ago >= 0; ago--) {
        struct games_highlow_clue clue = board->recent[ago].clue;
        bool is_lie = clue.turn == board->lie.turn;
        struct phrase label =
            phrase_printf("%s %s%s", grouped(clue.guess).text, highlow_answers[clue.answer].verdict,
                          is_lie ? " (the lie)" : "");
        int width = (int)strlen(label.text);
        if (x + width > view->area.width - MARGIN) {
            x = MARGIN;
            row++;
        }
        if (drawing)
            view_print(view, x, CLUE_ROW + row, is_lie ? STYLE_FAULT : STYLE_PLAIN, "%s",
                       label.text);
        x += width + 3;
    }
    return row + 1;
}

static void draw_clues(const struct games_highlow_board *board, struct view *view)
{
    int count = board->recent_count;
    while (lay_out_clues(board, view, count, false) > CLUE_ROWS)
        count--;
    lay_out_clues(board, view, count, true);
}

static void draw_review(const struct games_highlow_board *board, struct view *view)
{
    view->message_row = BOARD_HEIGHT - 1;
    int room = view->message_row - REVIEW_ROW - 1;
    int shown = board->recent_count < room ? board->recent_count : room;
    for (int row = 0; row < shown; row++) {
        struct games_highlow_turn past = board->recent[shown - 1 - row];
        bool wasteful = past.clue.answer != GAMES_HIGHLOW_YES && past.left > past.halving;
        view_print(view, (view->area.width - REVIEW_WIDTH) / 2, REVIEW_ROW + row,
                   wasteful ? STYLE_BAD : STYLE_PLAIN, "%s", highlow_review(board, past).text);
    }
}

static void draw_question(const struct highlow *game, struct view *view)
{
    const struct games_highlow_board *board = game->board;
    const char *liar = game->person_guesses ? " I may lie once." : " You may lie once.";
    view_paragraph(
        view, 0, 2, STYLE_PLAIN,
        phrase_printf("%s%s", highlow_opening(game).text, board->rules.lies ? liar : "").text);
    if (!game->person_guesses)
        view_centre(view, 2, STYLE_BOLD, "Guess %s: is your number %s?",
                    grouped(board->guesses).text, grouped(board->guess).text);
    else if (board->guesses > 0)
        view_centre(view, 2, STYLE_BOLD, "%s than %s. This is guess %s, and par is %d.",
                    capitalised(highlow_answers[board->recent[0].clue.answer].word).text,
                    grouped(board->guess).text, grouped(board->guesses + 1).text, game->par);
    else
        view_centre(view, 2, STYLE_BOLD, "What is it? Par is %s.",
                    counted(game->par, "guess", "guesses").text);
}

static void offer_keys(const struct highlow *game, struct view *view)
{
    if (game->person_guesses)
        view->keys = "Enter      guesses the number that you have typed\n";
    if (!game->person_answers)
        return;
    view->keys = "Up         says that your number is higher\n"
                 "Down       says that it is lower\n"
                 "Right      says that the guess is right\n"
                 "Left       takes back your last answer\n"
                 "Enter      plays an answer that you have typed\n";
    view_bind(view, KEY_UP, "higher", "higher");
    view_bind(view, KEY_DOWN, "lower", "lower");
    view_bind(view, KEY_RIGHT, "yes", "yes");
    view_bind(view, KEY_LEFT, "undo", "undo");
}

static void draw_ending(const struct highlow *game, struct view *view)
{
    struct text ending = {0};
    highlow_add_ending(game, &ending);
    view_paragraph(view, 0, 4, game->board->found ? STYLE_GOOD : STYLE_BAD, ending.bytes);
    text_free(&ending);
    if (game->board->found)
        return;
    view_centre(view, LINE_ROW + 3, STYLE_ACCENT, "Was that a slip? You can take it back.");
    view->keys = "Left       takes back your last answer\n";
    view_bind(view, KEY_LEFT, "undo", "undo");
}

void highlow_draw(const void *state, struct view *view)
{
    const struct highlow *game = state;
    if (game->board->over) {
        draw_ending(game, view);
    } else {
        draw_question(game, view);
        offer_keys(game, view);
    }
    if (game->board->over && game->person_guesses) {
        draw_review(game->board, view);
    } else {
        draw_number_line(game->board, view);
        draw_clues(game->board, view);
    }
}
