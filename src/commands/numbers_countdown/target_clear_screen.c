#include "commands/numbers_countdown/target_clear.h"

#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/tiles.h"

enum { TRACK_ROW = 3, HAND_ROW = 9, URGENT_SLOTS = 2 };

/* A track too long for one row is folded into two or four. */
struct track_layout {
    int cell, per_row, left;
};

static struct track_layout lay_out(const struct target_clear *game, const struct view *view)
{
    struct track_layout layout = {(int)strlen(as_integer(game->largest_target).text) + 1,
                                  GAMES_TRACK_SLOTS, 0};
    if ((layout.cell + 1) * layout.per_row <= view->area.width && layout.cell < 4)
        layout.cell++;
    while (layout.cell * layout.per_row > view->area.width && layout.per_row % 2 == 0)
        layout.per_row /= 2;
    layout.left = (view->area.width - layout.cell * layout.per_row) / 2;
    return layout;
}

static int leading_slot(const struct games_target_clear_board *board)
{
    int slot = 0;
    while (slot < GAMES_TRACK_SLOTS && board->track[slot] == 0)
        slot++;
    return slot;
}

/* Shows the targets that `aim` would clear in reverse, and returns how many they are. */
static int draw_track(const struct target_clear *game, struct view *view, int64_t aim)
{
    const struct games_target_clear_board *board = games_target_clear_view(game->core);
    struct track_layout layout = lay_out(game, view);
    int rows = GAMES_TRACK_SLOTS / layout.per_row;
    int leader = leading_slot(board);
    int hits = 0;
    view_repeat(view, layout.left, TRACK_ROW - 1, layout.cell * layout.per_row, STYLE_DIM,
                glyph(view, "─", "-"));
    view_repeat(view, layout.left, TRACK_ROW + rows, layout.cell * layout.per_row, STYLE_DIM,
                glyph(view, "─", "-"));
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++) {
        int64_t target = board->track[slot];
        int x = layout.left + slot % layout.per_row * layout.cell;
        enum style style = target ? STYLE_PLAIN : STYLE_DIM;
        if (slot == leader) {
            style = slot < URGENT_SLOTS ? STYLE_BAD : STYLE_ACCENT;
            view_repeat(view, x, slot < layout.per_row ? TRACK_ROW - 1 : TRACK_ROW + rows,
                        layout.cell - 1, style,
                        slot < layout.per_row ? glyph(view, "▼", "v") : glyph(view, "▲", "^"));
        }
        if (target && target == aim) {
            style = STYLE_SELECTED;
            hits++;
        }
        if (target)
            view_print(view, x, TRACK_ROW + slot / layout.per_row, style, "%*" PRId64,
                       layout.cell - 1, target);
        else
            view_print(view, x + layout.cell - 2, TRACK_ROW + slot / layout.per_row, style, "%s",
                       glyph(view, "·", "."));
    }
    return hits;
}

static void draw_danger(const struct target_clear *game, struct view *view)
{
    const struct games_target_clear_board *board = games_target_clear_view(game->core);
    int leader = leading_slot(board);
    int y = TRACK_ROW + 1 + GAMES_TRACK_SLOTS / lay_out(game, view).per_row;
    if (board->over)
        view_centre(view, y, STYLE_BAD, "Game over: %" PRId64 " reached the end of the track.",
                    board->track[0]);
    else if (leader == 0)
        view_centre(view, y, STYLE_BAD, "Last chance: clear %" PRId64 " this turn!",
                    board->track[0]);
    else if (leader < GAMES_TRACK_SLOTS)
        view_centre(view, y, leader < URGENT_SLOTS ? STYLE_BAD : STYLE_PLAIN,
                    "%d turns left to clear %" PRId64, leader + 1, board->track[leader]);
    else
        view_centre(view, y, STYLE_GOOD, "The track is clear!");
}

void target_clear_draw(const void *state, struct view *view)
{
    const struct target_clear *game = state;
    const struct games_target_clear_board *board = games_target_clear_view(game->core);
    struct games_puzzle puzzle = games_target_clear_puzzle(game->core);
    struct games_fraction value = {0, 1};
    bool aiming = false;
    if (board->over)
        draw_tiles(view, HAND_ROW, &puzzle, ~0U);
    else
        aiming = draw_tiles_in_play(view, HAND_ROW, &puzzle, game->notation, &value) &&
                 value.denominator == 1;

    int hits = draw_track(game, view, aiming ? value.numerator : 0);
    if (hits > 0) {
        view->note = phrase_printf("%s, which clears %s", view->note.text,
                                   counted(hits, "target", "targets").text);
        view->note_style = STYLE_GOOD;
    }
    draw_danger(game, view);
    view_centre(view, 0, STYLE_BOLD, "Score %s     Turn %s", grouped(board->score).text,
                grouped(game->turns + !board->over).text);
    view_centre(view, HAND_ROW + 4, game->last_hits > 0 ? STYLE_GOOD : STYLE_PLAIN, "%s",
                game->last_turn.text);
}
