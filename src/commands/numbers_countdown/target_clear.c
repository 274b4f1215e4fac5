/* Target Clear in the turn loop: its options, its words and its screen. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/steps.h"
#include "games/target_clear.h"

struct target_clear {
    struct games_target_clear *core;
    const struct games_target_clear_board *board;
    const struct games_target_clear_progress *progress;
    struct games_ease *ease;
    struct games_notation notation;
    int64_t turn_limit; /* 0 for none */

    struct games_working working; /* this turn's */
    bool hinted;                  /* since the working last changed */
    int last_hits;
    struct phrase last_turn;  /* what happened */
    struct phrase missed_way; /* after a loss: how the target that ended it could have been made */
};

static bool check_level(const struct setting *settings, struct fault *fault)
{
    int64_t level = settings[LEVEL].number;
    if (level < LEVEL_EASY || level == LEVEL_EXPERT)
        return fault_set(fault,
                         "--level must be easy, medium, hard or rising in Target Clear, not %s",
                         quoted(settings[LEVEL].text).text);
    if (level == LEVEL_RISING && (settings[MAX_NUMBER].given || settings[MAX_TARGET].given))
        return fault_set(fault, "--level rising sets its own numbers and targets, so give no "
                                "--max-number or --max-target");
    return true;
}

static struct games_target_clear *new_core(const struct setting *settings, uint64_t seed)
{
    static const int core_levels[] = {[LEVEL_EASY] = 0, [LEVEL_MEDIUM] = 1, [LEVEL_HARD] = 2};
    int64_t level = settings[LEVEL].number;
    if (level == LEVEL_RISING)
        return games_target_clear_rising_new(seed);
    assert(level >= LEVEL_EASY && level <= LEVEL_HARD);
    struct games_target_clear_rules rules = games_target_clear_level(core_levels[level]);
    rules.training = settings[TRAINING].given;
    if (settings[MAX_TARGET].given)
        rules.max_target = settings[MAX_TARGET].number;
    if (settings[MAX_NUMBER].given) {
        rules.max_number = settings[MAX_NUMBER].number;
        rules.large_percent = 0;
    }
    return games_target_clear_new(&rules, seed);
}

static void start_turn(struct target_clear *game)
{
    struct games_puzzle puzzle = games_target_clear_puzzle(game->core);
    game->working = games_working_start(&puzzle);
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct target_clear *game = state;
    const struct setting *settings = arguments->options;
    if (!check_level(settings, fault))
        return false;
    game->core = check_allocation(new_core(settings, seed));
    game->turn_limit = settings[TURNS].number;
    games_target_clear_limit(game->core, game->turn_limit);
    game->board = games_target_clear_view(game->core);
    game->progress = games_target_clear_progress(game->core);
    game->ease = check_allocation(games_ease_new());
    game->notation =
        (struct games_notation){.postfix = settings[RPN].given, .strict = settings[STRICT].given};
    start_turn(game);
    return true;
}

static void destroy(void *state)
{
    struct target_clear *game = state;
    games_target_clear_free(game->core);
    games_ease_free(game->ease);
}

static void note_idle_level(const void *state, const struct arguments *arguments)
{
    (void)state;
    if (arguments->options[MAX_NUMBER].given && arguments->options[MAX_TARGET].given)
        note_ignored(arguments, "level", "with both --max-number and --max-target");
}

static void show_board(const void *state, struct report *report)
{
    const struct target_clear *game = state;
    const struct games_target_clear_board *board = game->board;
    field_numbers(report, "targets", board->track, GAMES_TRACK_SLOTS);
    field_numbers(report, "hand", board->hand, GAMES_HAND_SIZE);
    field_integer(report, "score", board->score);
    if (game->progress->stage > 0)
        field_integer(report, "stage", game->progress->stage);
    if (board->over || report->json)
        return;

    if (game->progress->stage > 0 && game->progress->turns % GAMES_RISING_STAGE == 0)
        say_styled(report, STYLE_ACCENT, "Stage %" PRId64 ": new targets go up to %" PRId64 ".",
                   game->progress->stage, game->progress->largest_target);
    struct text track = {0};
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++)
        text_printf(&track, " %s", board->track[slot] ? as_integer(board->track[slot]).text : "_");
    say(report, "Track:%s\nHand:  %s\nScore: %" PRId64, track.bytes,
        tiles_text(&game->working.puzzle).text, board->score);
    text_free(&track);
}

static void recap(const void *state, struct report *report)
{
    const struct target_clear *game = state;
    if (game->working.step_count > 0)
        report_steps(&game->working, 0, report);
}

static struct turn turn(const void *state)
{
    const struct target_clear *game = state;
    return (struct turn){.kind = game->board->over ? TURN_OVER : TURN_PERSON,
                         .penalty = game->notation.strict ? "pass" : NULL};
}

static struct phrase describe_turn(const struct games_number *answer, int hits)
{
    struct phrase points = counted(games_target_clear_points(hits), "point", "points");
    if (!answer)
        return phrase_printf("Passed: %s.", points.text);
    if (hits == 0)
        return phrase_printf("%s is not on the track: %s.", as_fraction(answer->value).text,
                             points.text);
    return phrase_printf("%s clears %s: +%s.", as_fraction(answer->value).text,
                         counted(hits, "target", "targets").text, points.text);
}

/* The easiest way to the leftmost target in reach, among the first `slots`. Value 0 if none is. */
static struct games_solution easiest_way(const struct target_clear *game,
                                         const struct games_working *from, int slots)
{
    struct games_solution way;
    if (games_target_clear_easiest(game->core, game->ease, from, slots, &way) != GAMES_OK)
        die_out_of_memory();
    return way;
}

static struct phrase describe_missed_way(const struct target_clear *game)
{
    struct games_working hand = games_working_start(&game->working.puzzle);
    struct games_solution way = easiest_way(game, &hand, 1);
    if (way.value == 0)
        return phrase_printf("It could not be made from %s.", hand_text(&hand).text);
    return phrase_printf("You could have played %s.",
                         in_notation(way.expression, game->notation).text);
}

static void end_turn(struct target_clear *game, const struct games_number *answer,
                     struct report *report)
{
    struct games_verdict verdict = {0};
    if (answer)
        verdict = (struct games_verdict){.value = answer->value, .used = answer->tiles};
    game->last_hits = games_target_clear_play(game->core, answer ? &verdict : NULL);
    game->last_turn = describe_turn(answer, game->last_hits);
    if (game->progress->lost)
        game->missed_way = describe_missed_way(game);
    else
        start_turn(game);

    say_styled(report, game->last_hits > 0 ? STYLE_GOOD : STYLE_BAD, "%s", game->last_turn.text);
    say(report, "%s", "");
    event_open(report, "turn");
    field_integer(report, "turn", game->progress->turns);
    field_value(report, "value", answer ? &answer->value : NULL);
    field_integer(report, "hits", game->last_hits);
    show_board(game, report);
    event_close(report);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct target_clear *game = state;
    struct move move;
    if (!read_move(text, game->notation, &game->working, &move, report, fault))
        return false;
    game->hinted = false;
    if (move.kind != MOVE_STEP)
        end_turn(game, move.kind == MOVE_ANSWER ? &move.answer : NULL, report);
    return true;
}

/* On the screen a line plays the turn if its value is on the track, and is otherwise a step. */
static const char *line_prefix(const void *state, const char *line)
{
    const struct target_clear *game = state;
    struct preview preview = preview_typing(line, game->notation, &game->working);
    if (game->notation.strict || !preview.is_legal || is_step_move(line))
        return "";
    return games_target_clear_hits(game->core, preview.result.value) > 0 ? "" : "step ";
}

static void hint(void *state, struct report *report, struct text *advice)
{
    struct target_clear *game = state;
    struct games_solution way = easiest_way(game, &game->working, GAMES_TRACK_SLOTS);
    bool in_full = way.value > 0 && game->hinted;
    struct phrase expression = in_notation(way.expression, game->notation);
    game->hinted = true;
    field_optional(report, "target", way.value > 0, way.value);
    field_text(report, "expression", in_full ? expression.text : NULL);
    if (in_full)
        text_printf(advice, "%" PRId64 " = %s", way.value, expression.text);
    else if (way.value > 0)
        text_printf(advice, "%" PRId64 " is within reach. Ask again to see how.", way.value);
    else if (game->working.step_count > 0)
        text_put(advice, "no target is within reach from here, so undo a step.");
    else
        text_put(advice, "no target is within reach of this hand, so pass.");
}

static struct phrase summary_of(const struct target_clear *game)
{
    const char *ending = game->progress->lost ? "Game over" : "Finished";
    if (game->progress->turns == 0)
        return phrase_printf("Stopped before the first turn.");
    return phrase_printf("%s after %s with %s.", game->board->over ? ending : "Stopped",
                         counted(game->progress->turns, "turn", "turns").text,
                         counted(game->board->score, "point", "points").text);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct target_clear *game = state;
    const struct games_target_clear_board *board = game->board;
    field_integer(report, "score", board->score);
    field_bool(report, "game_over", board->over);
    *outcome = (struct outcome){.scored = true,
                                .score = board->score,
                                .is_endless = game->turn_limit == 0 && game->progress->stage == 0};
    text_put(&outcome->summary, summary_of(game).text);
    if (game->progress->lost)
        say(report, "%" PRId64 " reached the end of the track. %s", board->track[0],
            game->missed_way.text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

enum { TRACK_ROW = 2, URGENT_SLOTS = 2 };

/* A track too long for one row winds back and forth over two or four. */
struct track_layout {
    int slot_width, per_row, rows, left;
};

static struct track_layout lay_out(const struct target_clear *game, const struct view *view)
{
    int digits = (int)strlen(as_integer(game->progress->largest_target).text);
    struct track_layout layout = {
        .slot_width = digits + 1, .per_row = GAMES_TRACK_SLOTS, .rows = 1};
    while (layout.slot_width * layout.per_row > view->area.width && layout.per_row % 2 == 0) {
        layout.per_row /= 2;
        layout.rows *= 2;
    }
    if ((layout.slot_width + 1) * layout.per_row <= view->area.width)
        layout.slot_width++;
    layout.left = (view->area.width - layout.slot_width * layout.per_row) / 2;
    return layout;
}

static struct box slot_box(struct track_layout layout, int slot)
{
    int row = slot / layout.per_row;
    int column = row % 2 == 0 ? slot % layout.per_row : layout.per_row - 1 - slot % layout.per_row;
    return (struct box){layout.left + column * layout.slot_width, TRACK_ROW + row,
                        layout.slot_width - 1, 1};
}

static void draw_rails(struct view *view, struct track_layout layout)
{
    int width = layout.slot_width * layout.per_row;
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

/* The slot of the leftmost target, or GAMES_TRACK_SLOTS if the track is empty. */
static int leading_slot(const struct games_target_clear_board *board)
{
    int slot = 0;
    while (slot < GAMES_TRACK_SLOTS && board->track[slot] == 0)
        slot++;
    return slot;
}

/* The targets that `aim` would clear are highlighted. */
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

static void draw_turns_left(const struct target_clear *game, struct view *view, int y)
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

static void bind_keys(const struct target_clear *game, struct view *view)
{
    struct games_number latest;
    if (games_working_latest(&game->working, &latest))
        view_bind(view, '=', phrase_printf("play %s", as_fraction(latest.value).text).text, "done");
    else
        view_bind(view, '!', "pass", "pass");

    if (game->notation.strict)
        view->keys = "Enter      plays your line; an empty one is a pass\n"
                     "A click    types a number or a sign\n";
    else
        view->keys = KEYS_FOR_STEPS "=          plays your latest result, hit or miss\n"
                                    "!          passes, if you have taken no step\n";
}

/* Returns the value that Enter would play, or 0. */
static struct games_fraction draw_hand(const struct target_clear *game, struct view *view, int y)
{
    const struct games_working *working = &game->working;
    struct preview preview = preview_typing(view->typed, game->notation, working);
    draw_tiles(view, y, working, preview.used, true);
    draw_input(view, y + tile_rows(view), signs_of(game->notation), working, &preview);
    bind_keys(game, view);
    if (working->step_count == 0)
        view_centre(view, view->input_row + 3, game->last_hits > 0 ? STYLE_GOOD : STYLE_PLAIN, "%s",
                    game->last_turn.text);

    if (!preview.has_value || *preview.fault.message ||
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

static void draw(const void *state, struct view *view)
{
    const struct target_clear *game = state;
    struct track_layout layout = lay_out(game, view);
    int y = TRACK_ROW + (layout.rows > 2 ? layout.rows : 2);
    view->message_row = view->area.height - 2;
    draw_status(game, view);
    draw_turns_left(game, view, y++);

    if (view->zoom > 0) {
        int leader = leading_slot(game->board);
        if (leader < GAMES_TRACK_SLOTS)
            draw_target(view, y, game->board->track[leader]);
        y += target_rows(view);
    }
    struct games_fraction aim = {0, 1};
    if (game->board->over) {
        draw_tiles(view, y, &game->working, ~0U, false);
        view_paragraph(view, y + tile_rows(view) + 1, 2, STYLE_BOLD, game->missed_way.text);
    } else {
        aim = draw_hand(game, view, y);
    }
    draw_track(game->board, view, layout, aim);
}

const struct game target_clear_game = {
    .title = "Target Clear",
    .moves = "Hit a target with two or more numbers from your hand. " ABOUT_STEPS,
    .unit = {"point", "points"},
    .is_autosaved = true,
    .has_tiles = true,
    .state_size = sizeof(struct target_clear),
    .create = create,
    .destroy = destroy,
    .note_ignored = note_idle_level,
    .advise_on_operands = advise_on_puzzle,
    .start = show_board,
    .recap = recap,
    .turn = turn,
    .move = take_move,
    .hint = hint,
    .finish = finish,
    .draw = draw,
    .line_prefix = line_prefix,
};
