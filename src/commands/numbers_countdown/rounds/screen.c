/* Draws a game of rounds: the target and the desk, and afterwards each player's working. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

enum { COLUMN_WIDTH = 20, TABLE_WIDTH = 52 };

bool rounds_would_score(const struct rounds *game, const struct games_working *working,
                        struct games_number result)
{
    const struct games_rounds_board *board = game->board;
    int64_t declared = board->seats[board->seat].declared;
    if (declared > 0 || board->rules.kind == GAMES_ROUNDS_SPRINT)
        return games_distance(result.value, declared > 0 ? declared : board->puzzle.target) == 0;
    return games_level_points(board->rules.level, working, result) > 0;
}

/*
 * A child or a sprinter who has missed just tries a new sum. Anyone else may have used a tile twice
 * by mistake, so their steps give way only to a line that gets there.
 */
struct preview rounds_preview(const struct rounds *game, const char *typed, bool *is_anew)
{
    const struct games_rounds_board *board = game->board;
    const struct games_seat *seat = &board->seats[board->seat];
    struct games_working fresh = games_working_start(&board->puzzle);
    struct preview preview = preview_typing(typed, game->notation, &seat->working);
    *is_anew = false;
    if (!preview.is_legal && seat->working.step_count > 0 && !is_step_move(typed)) {
        struct preview anew = preview_typing(typed, game->notation, &fresh);
        int64_t goal = seat->declared > 0 ? seat->declared : board->puzzle.target;
        if (rounds_is_for_child(game) || board->rules.kind == GAMES_ROUNDS_SPRINT)
            *is_anew = anew.is_legal || (*preview.fault.message && !*anew.fault.message);
        else
            *is_anew = anew.is_legal && games_distance(anew.result.value, goal) == 0 &&
                       games_working_is_answer(&fresh, anew.result.tiles);
        preview = *is_anew ? anew : preview;
    }
    if (!games_level_allows(board->rules.level, &preview.working))
        fault_set(&preview.fault, ONLY_ADD);
    else if (rounds_is_for_child(game))
        child_reword_fault(game, &preview.fault);
    return preview;
}

/* On the screen an expression is a step. A lone number is an answer only if it would score. */
const char *rounds_line_prefix(const void *state, const char *line)
{
    const struct rounds *game = state;
    const struct games_working *working = &game->board->seats[game->board->seat].working;
    if (game->board->phase == GAMES_PHASE_DEALING || after_word(line, "declare") ||
        after_word(line, "lesson") || is_step_move(line))
        return "";
    if (rounds_is_declaring(game))
        return "declare ";
    bool is_anew = false;
    struct preview preview = rounds_preview(game, line, &is_anew);
    if (is_anew)
        return "anew ";
    bool is_lone_number = preview.working.step_count == working->step_count;
    return !preview.is_legal ||
                   (is_lone_number && rounds_would_score(game, working, preview.result))
               ? ""
               : "step ";
}

/* What to do now, where the puzzle alone does not say. */
static struct phrase prompt_for(const struct rounds *game)
{
    const struct games_seat *seat = &game->board->seats[game->board->seat];
    struct games_number latest;
    bool has_step = games_working_latest(&seat->working, &latest);
    struct phrase so_far = has_step
                               ? phrase_printf("That makes %s. ", as_fraction(latest.value).text)
                               : (struct phrase){""};
    if (seat->declared > 0)
        return phrase_printf("%s%s %" PRId64 ".", so_far.text,
                             rounds_addressed(game, "show how you make").text, seat->declared);
    if (rounds_is_for_child(game) && has_step)
        return phrase_printf("%s%s", so_far.text,
                             seat->working.count > 1 ? "Keep going, or go back."
                                                     : "Go back, and try again.");
    return game->board->rules.rival == GAMES_RIVAL_HUMAN
               ? rounds_addressed(game, "it is your turn.")
               : (struct phrase){""};
}

static void draw_status(const struct rounds *game, struct view *view)
{
    const struct games_rounds_board *board = game->board;
    struct text status = {0};
    if (board->phase == GAMES_PHASE_OVER && board->rules.rival != GAMES_RIVAL_NONE &&
        !rounds_is_for_child(game)) {
        view_centre(view, 0, STYLE_SELECTED, " %s ", rounds_summary(game).text);
        return;
    }
    if (board->phase == GAMES_PHASE_ANSWERING && board->seats[board->seat].declared > 0 &&
        view->clock_total > 0) {
        view_centre(view, 0, STYLE_SELECTED, " %s ", prompt_for(game).text);
        return;
    }
    text_printf(&status, "Round %s of %s   ", grouped(board->round > 0 ? board->round : 1).text,
                grouped(board->rules.rounds).text);
    if (game->training && games_training_view(game->training)->is_retry)
        text_put(&status, "Second try");
    else if (game->is_training)
        text_printf(&status, "Rating %d", training_rating(game));
    else if (board->rules.rival == GAMES_RIVAL_NONE && rounds_is_for_child(game))
        text_printf(&status, "Stars %" PRId64, game->exact_count);
    else if (board->rules.rival == GAMES_RIVAL_NONE)
        text_printf(&status, "Score %" PRId64, board->seats[0].score);
    else
        text_printf(&status, "%s %" PRId64 "  %s %" PRId64, rounds_seat_name(game, 0).text,
                    board->seats[0].score, rounds_seat_name(game, 1).text, board->seats[1].score);
    if (board->round > 0)
        text_printf(&status, "   Make %" PRId64, board->puzzle.target);
    view_centre(view, 0, STYLE_BOLD, "%s", status.bytes);
    text_free(&status);
}

static void draw_keypad(struct view *view, int y)
{
    enum { WIDTH = 48 };
    int x = (view->area.width - WIDTH) / 2;
    for (const char *digit = "1234567890"; *digit; digit++) {
        view_button(view, (struct box){x, y, 3, 1}, (uint32_t)*digit, "");
        x = view_print(view, x, y, STYLE_PLAIN, "[%c] ", *digit);
    }
    view_button(view, (struct box){x, y, 3, 1}, KEY_BACKSPACE, "");
    x = view_print(view, x, y, STYLE_PLAIN, "[%s] ", glyph(view, "←", "<"));
    view_button(view, (struct box){x, y, 4, 1}, KEY_ENTER, "");
    view_print(view, x, y, STYLE_PLAIN, "[OK]");
}

static void draw_declaring(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    draw_tiles(view, y, &board->seats[0].working, 0, false);
    y += tile_rows(view);
    if (board->seat == 1 && board->seats[0].declared > 0)
        view_centre(view, y, STYLE_PLAIN, "Player 1 declares %" PRId64 ".",
                    board->seats[0].declared);
    else if (game->clock_stopped)
        view_centre(view, y, STYLE_BAD, "Time is up.");
    else if (board->seat == 0)
        view_centre(view, y, STYLE_PLAIN, "%s",
                    board->rules.rival == GAMES_RIVAL_HUMAN
                        ? "Both of you: work it out, and keep it to yourselves."
                        : "Work it out in your head, or on paper.");
    view_centre(view, y + 1, STYLE_BOLD, "%s",
                rounds_addressed(game, "what number do you declare?").text);
    draw_keypad(view, y + 2);
    view->input_row = y + 3;
    view_bind(view, '!', "pass", "declare pass");
    view->keys = "Enter      declares the number that you have typed\n"
                 "!          passes\n";
}

/* They stand where the steps will, and their keys do nothing else while the line is empty. */
static void draw_offers(const struct rounds *game, struct view *view)
{
    struct phrase lesson = rounds_lesson_offer(game);
    struct phrase retry = rounds_retry_offer(game);
    view_centre(view, view->input_row + 3, STYLE_ACCENT, "%s", lesson.text);
    view_centre(view, view->input_row + 4, STYLE_ACCENT, "%s", retry.text);
    if (*retry.text)
        view_bind(view, KEY_LEFT, "retry", "retry");
    if (*lesson.text)
        view_bind(view, KEY_RIGHT, "lesson", "lesson");
}

static const char *signs_needed(const struct rounds *game)
{
    if (!rounds_is_for_child(game))
        return signs_of(game->notation);
    return game->board->rules.level == GAMES_LEVEL_STARTER ? "+-" : "+-*";
}

static const char *keys_needed(const struct rounds *game, bool takes_nearest)
{
    if (rounds_is_for_child(game))
        return "Click on the numbers, or type a sum like 3 + 4.\n\n"
               "Enter      tries your sum\n"
               "Backspace  goes back\n"
               "!          is a pass, if it is too hard\n";
    return takes_nearest ? KEYS_FOR_STEPS
               "=          answers with your nearest result\n!          passes\n"
                         : KEYS_FOR_STEPS "!          passes\n";
}

static void draw_answering(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    const struct games_seat *seat = &board->seats[board->seat];
    const struct games_working *working = &seat->working;
    struct games_working start = games_working_start(&board->puzzle);
    bool is_anew = false;
    struct preview preview = rounds_preview(game, view->typed, &is_anew);
    if (rounds_is_for_child(game) || *preview.fault.message) /* a child is to do the sum */
        preview.has_value = false;
    size_t length = strlen(view->typed);
    bool awaits_sign = rounds_is_for_child(game) && !game->notation.postfix && length > 1 &&
                       is_ascii_digit(view->typed[length - 2]) && view->typed[length - 1] == ' ';
    draw_tiles(view, y, is_anew ? &start : working, preview.used, !awaits_sign);
    draw_input(view, y + tile_rows(view), signs_needed(game), is_anew ? &start : working, &preview);

    if (awaits_sign && !*preview.fault.message)
        view->note = phrase_printf("Now pick a sign, like +. Or press OK.");

    bool scores = preview.has_value && rounds_would_score(game, working, preview.result);
    if (preview.has_value && seat->declared == 0 && (scores || !board->puzzle.fractions))
        view->note = phrase_printf(
            "%s, %s", view->note.text,
            distance_text(games_distance(preview.result.value, board->puzzle.target)).text);
    if (scores)
        view->note_style = STYLE_GOOD;

    struct games_number nearest;
    bool takes_nearest = !board->puzzle.fractions && seat->declared == 0 &&
                         board->rules.kind != GAMES_ROUNDS_SPRINT &&
                         board->rules.level != GAMES_LEVEL_STARTER;
    if (takes_nearest && games_working_nearest(working, &nearest)) {
        struct phrase value = as_fraction(nearest.value);
        struct phrase distance = distance_text(games_distance(nearest.value, board->puzzle.target));
        view_bind(view, '=',
                  (rounds_is_for_child(game)
                       ? phrase_printf("stop at %s", value.text)
                       : phrase_printf("answer %s (%s)", value.text, distance.text))
                      .text,
                  "done");
    }
    if (working->step_count == 0)
        draw_offers(game, view);
    view_bind(view, '!', "pass", "pass");
    view->keys = keys_needed(game, takes_nearest);
}

void rounds_draw_puzzle(const struct rounds *game, struct view *view)
{
    int clock_row = 1 + target_rows(view);
    draw_target(view, 1, game->board->puzzle.target);
    view_clock(view, clock_row);
    if (rounds_is_declaring(game)) {
        draw_declaring(game, view, clock_row + 1);
        return;
    }
    if (view->clock_total == 0)
        view_centre(view, clock_row, STYLE_BOLD, "%s", prompt_for(game).text);
    draw_answering(game, view, clock_row + 1);
}

static void draw_steps(struct view *view, int x, int y, const char *heading,
                       const struct games_step *steps, int count)
{
    view_print(view, x, y, STYLE_BOLD, "%s", heading);
    for (int step = 0; step < count; step++)
        view_print(view, x, y + 1 + step, STYLE_PLAIN, "%s", step_text(steps[step]).text);
}

/* Returns the row below them. */
static int draw_results(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    for (int i = 0; i < (board->rules.rival == GAMES_RIVAL_NONE ? 1 : 2); i++)
        view_centre(view, y++, board->seats[i].points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
                    rounds_result(game, i).text);
    if (game->training)
        view_centre(view, y++, STYLE_BOLD, "%s", training_change(game).text);
    return y;
}

static int steps_shown(const struct games_rounds_board *board, int seat)
{
    return seat == 0 || board->seats[seat].points > 0 ? board->seats[seat].working.step_count : 0;
}

static int working_rows(const struct games_rounds_board *board)
{
    int steps = board->best.step_count;
    for (int seat = 0; seat < 2; seat++)
        steps = steps_shown(board, seat) > steps ? steps_shown(board, seat) : steps;
    return 1 + steps;
}

/* Each working that was shown, beside the easiest. */
static void draw_workings(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    int columns = 1 + (steps_shown(board, 0) > 0) + (steps_shown(board, 1) > 0);
    int x = (view->area.width - columns * COLUMN_WIDTH) / 2 + 1;
    for (int seat = 0; seat < 2; seat++) {
        if (steps_shown(board, seat) == 0)
            continue;
        draw_steps(view, x, y, rounds_seat_name(game, seat).text, board->seats[seat].working.steps,
                   steps_shown(board, seat));
        x += COLUMN_WIDTH;
    }
    struct phrase nearest = phrase_printf("Nearest: %" PRId64, board->best.value);
    draw_steps(view, x, y, board->best.distance > 0 ? nearest.text : "The easiest way",
               board->best.steps, board->best.step_count);
}

/* The coach's words, in lines that fit. Returns how many. */
static int wrap_review(const struct rounds *game, const struct view *view, struct text *lines)
{
    struct text review = {0};
    add_review(&review, &game->board->puzzle, games_rounds_advice(game->core),
               view->canvas->unicode);
    text_add_wrapped(lines, review.bytes, 0, view->area.width - 2);
    text_free(&review);
    return (int)count_newlines(lines->bytes);
}

/* Fills the rows above `end`. The tiles have whatever room the rest leaves them. */
static void draw_review(const struct rounds *game, struct view *view, int end)
{
    enum { RESULT_ROWS = 2 };
    const struct games_rounds_board *board = game->board;
    struct text review = {0};
    int spare = end - 1 - RESULT_ROWS - working_rows(board) - wrap_review(game, view, &review);
    struct games_working start = games_working_start(&board->puzzle);
    int y = 1;
    if (view->zoom > 0 && spare >= target_rows(view) + tile_rows(view)) {
        draw_target(view, y, board->puzzle.target);
        y += target_rows(view);
    }
    if (spare >= tile_rows(view)) {
        draw_tiles(view, y, &start, 0, false);
        y += tile_rows(view);
    } else if (spare > 0) {
        view_centre(view, y++, STYLE_BOLD, "from %s", hand_text(&start).text);
    }
    bool has_gap = spare > y - 1;
    draw_results(game, view, y);
    draw_workings(game, view, y + RESULT_ROWS);
    y += RESULT_ROWS + working_rows(board) + has_gap;
    view_paragraph(view, y, end - y, STYLE_ACCENT, review.bytes);
    text_free(&review);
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

/* A star for each of the latest rounds that was solved. */
static void draw_stars(const struct rounds *game, struct view *view, int y)
{
    int x = view->area.width / 2 - game->past_count;
    for (int ago = game->past_count - 1; ago >= 0; ago--, x += 2) {
        bool is_solved = games_seat_is_exact(&game->past[ago].seats[0]);
        view_print(view, x, y, is_solved ? STYLE_GOOD : STYLE_DIM, "%s",
                   is_solved ? glyph(view, "★", "*") : glyph(view, "·", "."));
    }
}

static void child_draw_result(const struct rounds *game, struct view *view)
{
    enum { BUTTON_WIDTH = 14 };
    const struct games_rounds_board *board = game->board;
    struct games_working start = games_working_start(&board->puzzle);
    int y = 1;
    draw_target(view, y, board->puzzle.target);
    draw_tiles(view, y += target_rows(view), &start, 0, false);
    y += tile_rows(view);
    for (int seat = 0; seat < (board->rules.rival == GAMES_RIVAL_NONE ? 1 : 2); seat++)
        view_centre(view, y + seat, board->seats[seat].points > 0 ? STYLE_GOOD : STYLE_BOLD, "%s",
                    child_result(game, seat).text);

    struct text way = {0};
    if (!games_seat_is_exact(&board->seats[0]))
        child_add_way(game, view->canvas->unicode, &way);
    view_paragraph(view, y + 2, 2, STYLE_ACCENT, text_string(&way));
    text_free(&way);

    bool is_over = board->phase == GAMES_PHASE_OVER;
    struct box button = {(view->area.width - BUTTON_WIDTH) / 2, y + 6, BUTTON_WIDTH, 3};
    draw_stars(game, view, y + 4);
    if (is_over)
        view_centre(view, y + 5, STYLE_BOLD, "%s", rounds_summary(game).text);
    bool goes_on = !is_over || view->has_sequel;
    view_box(view, button, STYLE_ACCENT, goes_on ? "Next" : "Play again");
    view_button(view, button, goes_on ? KEY_ENTER : KEY_TAB, "");
}

static void ask_for_large(struct view *view, int y)
{
    view->keys = "0 to 4     choose how many of the tiles are large\n";
    view_centre(view, y, STYLE_ACCENT, "How many large tiles, of 25, 50, 75 and 100?");
    view->input_row = y + 1;
    for (int large = 0; large <= GAMES_TV_LARGE_TILES; large++)
        view_bind(view, (uint32_t)('0' + large), "large", as_integer(large).text);
}

/* With the table to show, the last round's best answer gets one line. */
static void draw_ending(const struct rounds *game, struct view *view)
{
    struct text review = {0};
    int rows = wrap_review(game, view, &review);
    int y = draw_results(game, view, 1);
    if (game->board->seats[1].points > 0 && game->board->rules.rival != GAMES_RIVAL_HUMAN)
        view_centre(view, y++, STYLE_PLAIN, "%s", text_string(&game->rival_expression));
    view_centre(view, y++, STYLE_PLAIN, "%s", rounds_best_line(game).text);
    view_paragraph(view, y, rows, STYLE_ACCENT, review.bytes);
    draw_table(game, view, y + rows + 1);
    text_free(&review);
}

static void draw_between_rounds(const struct rounds *game, struct view *view)
{
    int question_row = game->board->round > 0 ? view->message_row - 3 : view->area.height / 3;
    const struct games_rounds_board *board = game->board;
    bool asks = board->phase == GAMES_PHASE_DEALING && game->asks_large;
    if (rounds_is_for_child(game) && board->round > 0)
        child_draw_result(game, view);
    else if (board->phase == GAMES_PHASE_OVER && game->past_count > 1)
        draw_ending(game, view);
    else if (board->round > 0)
        draw_review(game, view, asks ? question_row : view->message_row);
    if (asks)
        ask_for_large(view, question_row);
}

void rounds_draw(const void *state, struct view *view)
{
    const struct rounds *game = state;
    view->message_row = view->area.height - 2;
    if (game->open_lesson != GAMES_NO_TECHNIQUE) {
        lesson_draw(game->open_lesson, view);
        return;
    }
    draw_status(game, view);
    if (game->board->phase == GAMES_PHASE_DEALING || game->board->phase == GAMES_PHASE_OVER)
        draw_between_rounds(game, view);
    else
        rounds_draw_puzzle(game, view);
}
