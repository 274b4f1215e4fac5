/* Draws a game of rounds: the target and the desk, and afterwards each player's working. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <string.h>

enum {
    TARGET_ROW = 1,
    CLOCK_ROW = 4,
    TILE_ROW = 5,
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 3,
    COLUMN_WIDTH = 20,
    TABLE_WIDTH = 52
};

/* The target in large digits, as on the television's seven-segment board. */
static void draw_target(struct view *view, int64_t target)
{
    static const char *const lines[10][DIGIT_HEIGHT] = {
        {"┏━┓", "┃ ┃", "┗━┛"}, {"╺┓ ", " ┃ ", "╺┻╸"}, {"╺━┓", "┏━┛", "┗━╸"}, {"╺━┓", " ━┫", "╺━┛"},
        {"╻ ╻", "┗━┫", "  ╹"}, {"┏━╸", "┗━┓", "╺━┛"}, {"┏━╸", "┣━┓", "┗━┛"}, {"╺━┓", "  ┃", "  ╹"},
        {"┏━┓", "┣━┫", "┗━┛"}, {"┏━┓", "┗━┫", "╺━┛"}};
    static const char *const ascii[DIGIT_HEIGHT] = {" _     _  _     _  _  _  _  _ ",
                                                    "| |  | _| _||_||_ |_   ||_||_|",
                                                    "|_|  ||_  _|  | _||_|  ||_| _|"};
    struct phrase digits = as_integer(target);
    int x = (view->area.width - (int)strlen(digits.text) * (DIGIT_WIDTH + 1) + 1) / 2;
    for (const char *digit = digits.text; *digit; digit++, x += DIGIT_WIDTH + 1) {
        size_t value = (size_t)(*digit - '0');
        for (int row = 0; row < DIGIT_HEIGHT; row++)
            view_print(view, x, TARGET_ROW + row, STYLE_ACCENT, "%s",
                       glyph(view, lines[value][row],
                             phrase_printf("%.3s", ascii[row] + DIGIT_WIDTH * value).text));
    }
}

static void draw_status(const struct rounds *game, struct view *view)
{
    const struct games_rounds_board *board = game->board;
    struct text status = {0};
    text_printf(&status, "Round %s of %s   ", grouped(board->round > 0 ? board->round : 1).text,
                grouped(board->rules.rounds).text);
    if (board->rules.rival == GAMES_RIVAL_NONE)
        text_printf(&status, "Score %" PRId64, board->seats[0].score);
    else
        text_printf(&status, "%s %" PRId64 "  %s %" PRId64, rounds_seat_name(game, 0).text,
                    board->seats[0].score, rounds_seat_name(game, 1).text, board->seats[1].score);
    if (board->round > 0)
        text_printf(&status, "   Make %" PRId64, board->puzzle.target);
    view_centre(view, 0, STYLE_BOLD, "%s", status.bytes);
    text_free(&status);
}

static void draw_declaring(const struct rounds *game, struct view *view)
{
    const struct games_rounds_board *board = game->board;
    draw_tiles(view, TILE_ROW, &board->seats[0].working, 0);
    view->input_row = TILE_ROW + 6;
    if (board->seat == 1 && board->seats[0].declared > 0)
        view_centre(view, TILE_ROW + 3, STYLE_PLAIN, "Player 1 declares %" PRId64 ".",
                    board->seats[0].declared);
    if (view->clock_total > 0)
        view_centre(view, TILE_ROW + 3, STYLE_PLAIN,
                    "Both of you: work it out, and keep it to yourselves.");
    view_centre(view, TILE_ROW + 4, STYLE_BOLD, "%s, what number do you declare?",
                rounds_seat_name(game, board->seat).text);
    view_bind(view, '!', "pass", "declare pass");
}

static void draw_answering(const struct rounds *game, struct view *view)
{
    const struct games_seat *seat = &game->board->seats[game->board->seat];
    const struct games_working *working = &seat->working;
    if (seat->declared > 0)
        view_centre(view, CLOCK_ROW, STYLE_BOLD, "%s, show how you make %" PRId64 ".",
                    rounds_seat_name(game, game->board->seat).text, seat->declared);
    struct preview preview = draw_desk(view, TILE_ROW, game->notation, working);
    int points = preview.has_value ? games_answer_points(working, preview.result) : 0;
    if (preview.has_value && (points > 0 || !working->puzzle.fractions)) {
        view->note = phrase_printf(
            "%s, %s", view->note.text,
            distance_text(games_distance(preview.result.value, working->puzzle.target)).text);
        view->note_style = points > 0 ? STYLE_GOOD : STYLE_PLAIN;
    }
    struct games_number nearest;
    if (games_working_nearest(working, &nearest) && !working->puzzle.fractions &&
        seat->declared == 0)
        view_bind(
            view, '=',
            phrase_printf("declare %s (%s)", as_fraction(nearest.value).text,
                          distance_text(games_distance(nearest.value, working->puzzle.target)).text)
                .text,
            "done");
    view_bind(view, '!', "pass", "pass");
}

static void draw_steps(struct view *view, int x, int y, const char *heading,
                       const struct games_step *steps, int count)
{
    view_print(view, x, y, STYLE_BOLD, "%s", heading);
    for (int step = 0; step < count; step++)
        view_print(view, x, y + 1 + step, STYLE_PLAIN, "%s", step_text(steps[step]).text);
}

/* The results, then each working that was shown beside the easiest. Takes 8 rows. */
static void draw_lesson(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    int seats = board->rules.rival == GAMES_RIVAL_NONE ? 1 : 2;
    bool shown[2] = {false, false};
    for (int i = 0; i < seats; i++) {
        const struct games_seat *seat = &board->seats[i];
        view_centre(view, y + i, seat->points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
                    rounds_result(game, i).text);
        shown[i] = seat->working.step_count > 0 && (i == 0 || seat->points > 0);
    }
    int x = (view->area.width - (1 + shown[0] + shown[1]) * COLUMN_WIDTH) / 2 + 1;
    for (int i = 0; i < seats; i++) {
        if (!shown[i])
            continue;
        draw_steps(view, x, y + 2, rounds_seat_name(game, i).text, board->seats[i].working.steps,
                   board->seats[i].working.step_count);
        x += COLUMN_WIDTH;
    }
    struct phrase nearest = phrase_printf("Nearest: %" PRId64, board->best.value);
    draw_steps(view, x, y + 2, board->best.distance > 0 ? nearest.text : "The easiest way",
               board->best.steps, board->best.step_count);
}

static void draw_table(const struct rounds *game, struct view *view, int y)
{
    int room = view->message_row - y - 1;
    int shown = game->past_count < room ? game->past_count : room;
    int x = (view->area.width - TABLE_WIDTH) / 2 +
            (game->board->rules.rival == GAMES_RIVAL_NONE ? 5 : 0);
    view_print(view, x, y, STYLE_BOLD, "%s", rounds_table_row(game, -1).text);
    for (int row = 0; row < shown; row++)
        view_print(view, x, y + 1 + row, STYLE_PLAIN, "%s",
                   rounds_table_row(game, shown - 1 - row).text);
}

static void ask_for_large(struct view *view, int y)
{
    view_centre(view, y, STYLE_ACCENT, "How many large? They are 25, 50, 75 and 100.");
    view->input_row = y + 1;
    static const char *const labels[] = {"none", "one", "two", "three", "all four"};
    for (int large = 0; large <= GAMES_TV_LARGE_TILES; large++)
        view_bind(view, (uint32_t)('0' + large), labels[large], as_integer(large).text);
}

static void draw_between_rounds(const struct rounds *game, struct view *view)
{
    const struct games_rounds_board *board = game->board;
    bool has_table = board->phase == GAMES_PHASE_OVER && game->past_count > 1;
    if (has_table) {
        draw_lesson(game, view, 1);
        draw_table(game, view, 10);
        return;
    }
    if (board->round > 0) {
        struct games_working start = games_working_start(&board->puzzle);
        draw_tiles(view, 1, &start, 0);
        draw_lesson(game, view, 5);
    }
    if (board->phase == GAMES_PHASE_DEALING && game->asks_large)
        ask_for_large(view, board->round > 0 ? 13 : 6);
}

void rounds_draw(const void *state, struct view *view)
{
    const struct rounds *game = state;
    view->message_row = BOARD_HEIGHT - 2;
    draw_status(game, view);
    if (game->board->phase == GAMES_PHASE_DEALING || game->board->phase == GAMES_PHASE_OVER) {
        draw_between_rounds(game, view);
        return;
    }
    draw_target(view, game->board->puzzle.target);
    view_clock(view, CLOCK_ROW);
    if (rounds_is_declaring(game))
        draw_declaring(game, view);
    else
        draw_answering(game, view);
}
