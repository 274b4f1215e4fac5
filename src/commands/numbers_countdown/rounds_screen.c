#include "commands/numbers_countdown/rounds.h"

#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/tiles.h"

enum { TARGET_ROW = 2, TILE_ROW = 6, RESULT_ROW = 10, DIGIT_WIDTH = 3, DIGIT_HEIGHT = 3 };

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

static void draw_answering(const struct rounds *game, struct view *view)
{
    struct games_fraction value;
    bool legal = draw_tiles_in_play(view, TILE_ROW, &game->puzzle, game->notation, &value);
    int64_t distance = legal ? distance_from(value, game->puzzle.target) : INT64_MAX;
    if (legal && (game->television || distance == 0)) {
        view->note = phrase_printf("%s, %s", view->note.text, distance_text(distance).text);
        view->note_style = games_tv_points(distance) > 0 ? STYLE_GOOD : STYLE_PLAIN;
    }
    view_clock(view, RESULT_ROW + 1);
}

static void draw_result(const struct rounds *game, struct view *view)
{
    draw_tiles(view, TILE_ROW, &game->puzzle, 0);
    view_centre(view, RESULT_ROW, game->last_points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
                game->last_result.text);
    view_paragraph(view, RESULT_ROW + 2, 2, STYLE_PLAIN, rounds_best_answer(game).text);
}

void rounds_draw(const void *state, struct view *view)
{
    const struct rounds *game = state;
    view_centre(view, 0, STYLE_BOLD, "Make %" PRId64 "     Round %s of %s     Score %s",
                game->puzzle.target, grouped(game->round).text, grouped(game->round_count).text,
                grouped(game->score).text);
    draw_target(view, game->puzzle.target);
    if (game->answering)
        draw_answering(game, view);
    else
        draw_result(game, view);
}
