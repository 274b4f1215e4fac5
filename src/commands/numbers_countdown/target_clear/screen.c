/* Draws Target Clear: the track as one queue, the danger at its head, and the hand. */
#include "commands/numbers_countdown/target_clear/target_clear.h"

#include <inttypes.h>
#include <string.h>

enum { TRACK_ROW = 2, URGENT_SLOTS = 2 };

/* A track too long for one row snakes back and forth over two or four. */
struct track_layout {
    int cell, per_row, rows, left;
};

static struct track_layout lay_out(const struct target_clear *game, const struct view *view)
{
    struct track_layout layout = {(int)strlen(as_integer(game->progress->largest_target).text) + 1,
                                  GAMES_TRACK_SLOTS, 1, 0};
    while (layout.cell * layout.per_row > view->area.width && layout.per_row % 2 == 0) {
        layout.per_row /= 2;
        layout.rows *= 2;
    }
    if ((layout.cell + 1) * layout.per_row <= view->area.width)
        layout.cell++;
    layout.left = (view->area.width - layout.cell * layout.per_row) / 2;
    return layout;
}

static struct box slot_box(struct track_layout layout, int slot)
{
    int row = slot / layout.per_row;
    int column = row % 2 == 0 ? slot % layout.per_row : layout.per_row - 1 - slot % layout.per_row;
    return (struct box){layout.left + column * layout.cell, TRACK_ROW + row, layout.cell - 1, 1};
}

static void draw_rails(struct view *view, struct track_layout layout)
{
    int width = layout.cell * layout.per_row;
    view_repeat(view, layout.left, TRACK_ROW - 1, width, STYLE_DIM, glyph(view, "─", "-"));
    if (layout.rows == 1)
        view_repeat(view, layout.left, TRACK_ROW + 1, width, STYLE_DIM, glyph(view, "─", "-"));
    for (int row = 0; row + 1 < layout.rows; row++) {
        bool at_right = row % 2 == 0;
        int x = at_right ? layout.left + width : layout.left - 2;
        view_print(view, x, TRACK_ROW + row, STYLE_BOLD, "%s",
                   at_right ? glyph(view, "◀╮", "<+") : glyph(view, "╭▶", "+>"));
        view_print(view, x, TRACK_ROW + row + 1, STYLE_BOLD, "%s",
                   at_right ? glyph(view, "─╯", "-+") : glyph(view, "╰─", "+-"));
    }
}

static int leading_slot(const struct games_target_clear_board *board)
{
    int slot = 0;
    while (slot < GAMES_TRACK_SLOTS && board->track[slot] == 0)
        slot++;
    return slot;
}

/* The targets that `aim` would clear are shown in reverse. */
static void draw_track(const struct games_target_clear_board *board, struct view *view,
                       struct track_layout layout, struct games_fraction aim)
{
    int leader = leading_slot(board);
    draw_rails(view, layout);
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++) {
        int64_t target = board->track[slot];
        struct box box = slot_box(layout, slot);
        if (target == 0) {
            view_print(view, box.x + box.width - 1, box.y, STYLE_DIM, "%s", glyph(view, "·", "."));
            continue;
        }
        enum style style = STYLE_PLAIN;
        if (slot == leader)
            style = slot < URGENT_SLOTS ? STYLE_BAD : STYLE_ACCENT;
        if (slot == leader && box.y == TRACK_ROW)
            view_repeat(view, box.x, TRACK_ROW - 1, box.width, style, glyph(view, "▼", "v"));
        view_print(view, box.x, box.y, games_distance(aim, target) == 0 ? STYLE_SELECTED : style,
                   "%*" PRId64, box.width, target);
    }
}

static void draw_danger(const struct target_clear *game, struct view *view, int y)
{
    const struct games_target_clear_board *board = game->board;
    int leader = leading_slot(board);
    if (game->progress->lost)
        view_centre(view, y, STYLE_BAD, "Game over: %" PRId64 " reached the end of the track.",
                    board->track[0]);
    else if (board->over)
        view_centre(view, y, STYLE_GOOD, "You lasted to the end, and scored %s.",
                    counted(board->score, "point", "points").text);
    else if (leader == 0)
        view_centre(view, y, STYLE_BAD, "Last chance: clear %" PRId64 " this turn!",
                    board->track[0]);
    else if (leader < GAMES_TRACK_SLOTS)
        view_centre(view, y, leader < URGENT_SLOTS ? STYLE_BAD : STYLE_PLAIN,
                    "%d turns left to clear %" PRId64, leader + 1, board->track[leader]);
    else
        view_centre(view, y, STYLE_GOOD, "The track is clear!");
}

static void draw_status(const struct target_clear *game, struct view *view)
{
    const struct games_target_clear_progress *progress = game->progress;
    struct text status = {0};
    text_printf(&status, "Score %s   Turn %s", grouped(game->board->score).text,
                grouped(progress->turns + !game->board->over).text);
    if (game->turn_limit > 0)
        text_printf(&status, " of %s", grouped(game->turn_limit).text);
    if (progress->stage > 0)
        text_printf(&status, "   Stage %" PRId64 ": up to %" PRId64, progress->stage,
                    progress->largest_target);
    bool is_new_stage = progress->stage > 1 && progress->turns % GAMES_RISING_STAGE == 0;
    view_centre(view, 0, is_new_stage ? STYLE_SELECTED : STYLE_BOLD, " %s ", status.bytes);
    text_free(&status);
}

/* Returns the value that Enter would play, or 0. */
static struct games_fraction draw_hand(const struct target_clear *game, struct view *view, int y)
{
    const struct games_working *working = &game->working;
    struct preview preview = preview_typing(view->typed, game->notation, working);
    draw_desk(view, y, signs_of(game->notation), working, &preview);
    view->keys = game->notation.strict ? "Enter      plays your line; an empty one is a pass\n"
                                         "A click    types a number or a sign\n"
                                       : KEYS_FOR_STEPS
                     "=          plays your latest result, hit or miss\n"
                     "!          passes, if you have taken no step\n";
    if (working->step_count == 0)
        view_centre(view, view->input_row + 3, game->last_hits > 0 ? STYLE_GOOD : STYLE_PLAIN, "%s",
                    game->last_turn.text);
    struct games_number latest;
    if (games_working_latest(working, &latest))
        view_bind(view, '=', phrase_printf("play %s", as_fraction(latest.value).text).text, "done");
    else
        view_bind(view, '!', "pass", "pass");
    if (!preview.has_value || preview.fault.message[0] ||
        !games_working_is_answer(working, preview.result.tiles))
        return (struct games_fraction){0, 1};
    int hits = games_target_clear_hits(game->core, preview.result.value);
    if (hits > 0) {
        view->note = phrase_printf("%s, which clears %s", view->note.text,
                                   counted(hits, "target", "targets").text);
        view->note_style = STYLE_GOOD;
    }
    return preview.result.value;
}

void target_clear_draw(const void *state, struct view *view)
{
    const struct target_clear *game = state;
    struct track_layout layout = lay_out(game, view);
    int danger_row = TRACK_ROW + (layout.rows > 2 ? layout.rows : 2);
    struct games_fraction aim = {0, 1};
    int y = danger_row + 1;
    int leader = leading_slot(game->board);
    if (view->zoom > 0 && leader < GAMES_TRACK_SLOTS)
        draw_target(view, y, game->board->track[leader]);
    y += view->zoom > 0 ? target_rows(view) : 0;
    if (game->board->over) {
        draw_tiles(view, y, &game->working, ~0U, false);
        view_paragraph(view, y + tile_rows(view) + 1, 2, STYLE_BOLD, game->lesson.text);
        view->message_row = view->area.height - 2;
    } else {
        aim = draw_hand(game, view, y);
    }
    draw_track(game->board, view, layout, aim);
    draw_danger(game, view, danger_row);
    draw_status(game, view);
}
