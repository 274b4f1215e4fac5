/* A game of rounds on the screen: what a typed line means there, the puzzle, and the results. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

enum { COLUMN_WIDTH = 20, TABLE_WIDTH = 42, MATCH_TABLE_WIDTH = 52 };

static int64_t goal_of(const struct rounds *game)
{
    int64_t declared = seat_in_turn(game)->declared;
    return declared > 0 ? declared : game->board->puzzle.target;
}

static bool would_score(const struct rounds *game, struct games_number result)
{
    const struct games_seat *seat = seat_in_turn(game);
    if (seat->declared > 0 || is_sprint(game))
        return games_distance(result.value, goal_of(game)) == 0;
    return games_level_points(game->board->rules.level, &seat->working, result) > 0;
}

/*
 * Whether a line that does not follow from the steps so far is to replace them. A child or a
 * sprinter who has missed just tries a new sum. Anyone else may have used a tile twice by mistake,
 * so their steps give way only to a line that reaches the goal.
 */
static bool starts_anew(const struct rounds *game, const char *typed)
{
    const struct games_working *working = &seat_in_turn(game)->working;
    if (working->step_count == 0 || is_step_move(typed))
        return false;
    struct preview following = preview_typing(typed, game->notation, working);
    if (following.is_legal)
        return false;
    struct games_working start = games_working_start(&game->board->puzzle);
    struct preview anew = preview_typing(typed, game->notation, &start);
    if (is_for_child(game) || is_sprint(game))
        return anew.is_legal || (*following.fault.message && !*anew.fault.message);
    return anew.is_legal && games_distance(anew.result.value, goal_of(game)) == 0 &&
           games_working_is_answer(&start, anew.result.tiles);
}

static struct games_working working_before(const struct rounds *game, const char *typed)
{
    if (starts_anew(game, typed))
        return games_working_start(&game->board->puzzle);
    return seat_in_turn(game)->working;
}

struct preview rounds_preview(const struct rounds *game, const char *typed)
{
    struct games_working before = working_before(game, typed);
    struct preview preview = preview_typing(typed, game->notation, &before);
    if (!games_level_allows(game->board->rules.level, &preview.working))
        fault_set(&preview.fault, ONLY_ADD);
    else if (is_for_child(game))
        child_reword_fault(game, &preview.fault);
    return preview;
}

static bool asks_for_number(const struct rounds *game)
{
    enum declaring declaring = declaring_now(game);
    return declaring == ASKED_TO_DECLARE || declaring == MUST_DECLARE;
}

/* On the screen an expression is a step. A lone number is an answer only if it would score. */
const char *rounds_line_prefix(const void *state, const char *line)
{
    const struct rounds *game = state;
    bool names_its_move =
        after_word(line, "declare") || after_word(line, "lesson") || is_step_move(line);
    if (!is_in_round(game) || names_its_move)
        return "";
    if (asks_for_number(game))
        return "declare ";
    if (starts_anew(game, line))
        return "anew ";
    struct preview preview = rounds_preview(game, line);
    if (!preview.is_legal)
        return "";
    bool is_lone_number = preview.working.step_count == seat_in_turn(game)->working.step_count;
    return is_lone_number && would_score(game, preview.result) ? "" : "step ";
}

/* What to do now, where the puzzle alone does not say. */
static struct phrase prompt_for(const struct rounds *game)
{
    const struct games_seat *seat = seat_in_turn(game);
    struct games_number latest;
    struct phrase so_far = {""};
    if (games_working_latest(&seat->working, &latest))
        so_far = phrase_printf("That makes %s. ", as_fraction(latest.value).text);

    if (seat->declared > 0)
        return phrase_printf("%s%s %" PRId64 ".", so_far.text,
                             rounds_addressed(game, "show how you make").text, seat->declared);
    if (is_for_child(game) && seat->working.step_count > 0)
        return phrase_printf("%s%s", so_far.text,
                             seat->working.count > 1 ? "Keep going, or go back."
                                                     : "Go back, and try again.");
    if (has_two_people(game))
        return rounds_addressed(game, "it is your turn.");
    return (struct phrase){""};
}

static struct phrase score_text(const struct rounds *game)
{
    const struct games_seat *seats = game->board->seats;
    if (game->training && games_training_view(game->training)->is_retry)
        return phrase_printf("Second try");
    if (game->is_training)
        return phrase_printf("Rating %d", training_rating(game));
    if (has_rival(game))
        return phrase_printf("%s %" PRId64 "  %s %" PRId64, rounds_seat_name(game, 0).text,
                             seats[0].score, rounds_seat_name(game, 1).text, seats[1].score);
    if (is_for_child(game))
        return phrase_printf("Stars %" PRId64, game->exact_count);
    return phrase_printf("Score %" PRId64, seats[0].score);
}

static void draw_status(const struct rounds *game, struct view *view)
{
    const struct games_rounds_board *board = game->board;
    struct phrase rounds = grouped(board->rules.rounds);
    bool is_showing_how = board->phase == GAMES_PHASE_ANSWERING && seat_in_turn(game)->declared > 0;
    if (is_over(game) && has_rival(game) && !is_for_child(game))
        view_centre(view, 0, STYLE_SELECTED, " %s ", rounds_summary(game).text);
    else if (is_showing_how && view->clock_total > 0) /* the clock has the prompt's usual row */
        view_centre(view, 0, STYLE_SELECTED, " %s ", prompt_for(game).text);
    else if (board->round == 0)
        view_centre(view, 0, STYLE_BOLD, "Round 1 of %s   %s", rounds.text, score_text(game).text);
    else
        view_centre(view, 0, STYLE_BOLD, "Round %s of %s   %s   Make %" PRId64,
                    grouped(board->round).text, rounds.text, score_text(game).text,
                    board->puzzle.target);
}

/* Returns the column of the next key. */
static int draw_key(struct view *view, int x, int y, const char *label, uint32_t key)
{
    int end = view_print(view, x, y, STYLE_PLAIN, "[%s]", label);
    view_button(view, (struct box){x, y, end - x, 1}, key, "");
    return end + 1;
}

static void draw_keypad(struct view *view, int y)
{
    enum { WIDTH = 48 };
    int x = (view->area.width - WIDTH) / 2;
    for (const char *digit = "1234567890"; *digit; digit++)
        x = draw_key(view, x, y, phrase_printf("%c", *digit).text, (uint32_t)*digit);
    x = draw_key(view, x, y, glyph(view, "←", "<"), KEY_BACKSPACE);
    draw_key(view, x, y, "OK", KEY_ENTER);
}

static void draw_declaring(const struct rounds *game, struct view *view, int y)
{
    const struct games_rounds_board *board = game->board;
    draw_tiles(view, y, &board->seats[0].working, 0, false);
    y += tile_rows(view);
    if (board->seats[0].declared > 0)
        view_centre(view, y, STYLE_PLAIN, "Player 1 declares %" PRId64 ".",
                    board->seats[0].declared);
    else if (game->thinking_is_over)
        view_centre(view, y, STYLE_BAD, "Time is up.");
    else if (board->seat == 0)
        view_centre(view, y, STYLE_PLAIN, "%s",
                    has_two_people(game) ? "Both of you: work it out, and keep it to yourselves."
                                         : "Work it out in your head, or on paper.");
    view_centre(view, y + 1, STYLE_BOLD, "%s",
                rounds_addressed(game, "what number do you declare?").text);
    draw_keypad(view, y + 2);
    view->input_row = y + 3;
    view_bind(view, '!', "pass", "declare pass");
    view->keys = "Enter      declares the number that you have typed\n"
                 "!          passes\n";
}

/* The offers take the rows of the steps. The arrow keys are free while the line is empty. */
static void draw_offers(const struct rounds *game, struct view *view)
{
    struct phrase lesson = lesson_offer_text(game);
    struct phrase retry = training_offer_text(game);
    view_centre(view, view->input_row + 3, STYLE_ACCENT, "%s", lesson.text);
    view_centre(view, view->input_row + 4, STYLE_ACCENT, "%s", retry.text);
    if (*retry.text)
        view_bind(view, KEY_LEFT, "retry", "retry");
    if (*lesson.text)
        view_bind(view, KEY_RIGHT, "lesson", "lesson");
}

static const char *signs_offered(const struct rounds *game)
{
    if (!is_for_child(game))
        return signs_of(game->notation);
    return game->board->rules.level == GAMES_LEVEL_STARTER ? "+-" : "+-*";
}

static const char *help_on_keys(const struct rounds *game, bool offers_nearest)
{
    if (is_for_child(game))
        return "Click on the numbers, or type a sum like 3 + 4.\n\n"
               "Enter      tries your sum\n"
               "Backspace  goes back\n"
               "!          is a pass, if it is too hard\n";
    if (offers_nearest)
        return KEYS_FOR_STEPS "=          answers with your nearest result\n"
                              "!          passes\n";
    return KEYS_FOR_STEPS "!          passes\n";
}

static void bind_nearest(const struct rounds *game, struct view *view)
{
    struct games_number nearest;
    if (!games_working_nearest(&seat_in_turn(game)->working, &nearest))
        return;
    struct phrase value = as_fraction(nearest.value);
    struct phrase distance =
        distance_text(games_distance(nearest.value, game->board->puzzle.target));
    struct phrase label = is_for_child(game)
                              ? phrase_printf("stop at %s", value.text)
                              : phrase_printf("answer %s (%s)", value.text, distance.text);
    view_bind(view, '=', label.text, "done");
}

static bool near_answer_scores(const struct rounds *game)
{
    return !game->board->puzzle.fractions && seat_in_turn(game)->declared == 0 &&
           !is_sprint(game) && game->board->rules.level != GAMES_LEVEL_STARTER;
}

/* Adds to the note on the line's value how near it is. */
static void note_distance(const struct rounds *game, struct view *view, struct games_number result)
{
    const struct games_puzzle *puzzle = &game->board->puzzle;
    bool scores = would_score(game, result);
    if (seat_in_turn(game)->declared == 0 && (scores || !puzzle->fractions))
        view->note =
            phrase_printf("%s, %s", view->note.text,
                          distance_text(games_distance(result.value, puzzle->target)).text);
    if (scores)
        view->note_style = STYLE_GOOD;
}

/* A click on a tile types its number and a space. A child must then click on a sign. */
static bool awaits_sign(const struct rounds *game, const char *typed)
{
    size_t length = strlen(typed);
    bool ends_with_tile =
        length > 1 && is_ascii_digit(typed[length - 2]) && typed[length - 1] == ' ';
    return ends_with_tile && is_for_child(game) && !game->notation.postfix;
}

static void draw_answering(const struct rounds *game, struct view *view, int y)
{
    struct games_working working = working_before(game, view->typed);
    struct preview preview = rounds_preview(game, view->typed);
    bool has_fault = *preview.fault.message != '\0';
    bool needs_sign = awaits_sign(game, view->typed);
    if (has_fault || is_for_child(game)) /* a child is to work the sum out */
        preview.has_value = false;
    draw_tiles(view, y, &working, preview.used, !needs_sign);
    draw_input(view, y + tile_rows(view), signs_offered(game), &working, &preview);
    if (needs_sign && !has_fault)
        view->note = phrase_printf("Now pick a sign, like +. Or press OK.");
    if (preview.has_value)
        note_distance(game, view, preview.result);

    if (near_answer_scores(game))
        bind_nearest(game, view);
    if (seat_in_turn(game)->working.step_count == 0)
        draw_offers(game, view);
    view_bind(view, '!', "pass", "pass");
    view->keys = help_on_keys(game, near_answer_scores(game));
}

void rounds_draw_puzzle(const struct rounds *game, struct view *view)
{
    int clock_row = 1 + target_rows(view);
    draw_target(view, 1, game->board->puzzle.target);
    view_clock(view, clock_row);
    if (asks_for_number(game)) {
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
    enum style missed = is_for_child(game) ? STYLE_BOLD : STYLE_BAD;
    for (int seat = 0; seat < (has_rival(game) ? 2 : 1); seat++)
        view_centre(view, y++, game->board->seats[seat].points > 0 ? STYLE_GOOD : missed, "%s",
                    rounds_result(game, seat).text);
    if (game->training)
        view_centre(view, y++, STYLE_BOLD, "%s", training_change(game).text);
    return y;
}

/* The second seat's working is shown only if it scored. */
static int steps_shown(const struct games_rounds_board *board, int seat)
{
    return seat == 0 || board->seats[seat].points > 0 ? board->seats[seat].working.step_count : 0;
}

static int working_rows(const struct games_rounds_board *board)
{
    int steps = board->best.step_count;
    for (int seat = 0; seat < 2; seat++)
        if (steps_shown(board, seat) > steps)
            steps = steps_shown(board, seat);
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

/* Adds the coach's words in lines that fit, and returns how many there are. */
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
    bool has_gap = spare > y - 1; /* a spare row is left, to go above the review */
    draw_results(game, view, y);
    draw_workings(game, view, y + RESULT_ROWS);
    y += RESULT_ROWS + working_rows(board) + has_gap;
    view_paragraph(view, y, end - y, STYLE_ACCENT, review.bytes);
    text_free(&review);
}

static void draw_table(const struct rounds *game, struct view *view, int y)
{
    int x = (view->area.width - (has_rival(game) ? MATCH_TABLE_WIDTH : TABLE_WIDTH)) / 2;
    view_print(view, x, y++, STYLE_BOLD, "%s", rounds_table_heading(game).text);
    int room = view->message_row - y;
    for (int64_t number = first_of_last(game, room); number <= rounds_played(game); number++)
        view_print(view, x, y++, STYLE_PLAIN, "%s", rounds_table_row(game, number).text);
}

/* A star for each of the latest rounds that was solved, and a dot for each that was not. */
static void draw_stars(const struct rounds *game, struct view *view, int y)
{
    int64_t first = first_of_last(game, ROUNDS_REMEMBERED);
    int x = view->area.width / 2 - (int)(rounds_played(game) + 1 - first);
    for (int64_t number = first; number <= rounds_played(game); number++, x += 2) {
        if (games_seat_is_exact(&past_round(game, number)->seats[0]))
            view_print(view, x, y, STYLE_GOOD, "%s", glyph(view, "★", "*"));
        else
            view_print(view, x, y, STYLE_DIM, "%s", glyph(view, "·", "."));
    }
}

static void draw_review_for_child(const struct rounds *game, struct view *view)
{
    enum { BUTTON_WIDTH = 14 };
    struct games_working start = games_working_start(&game->board->puzzle);
    int y = 1 + target_rows(view) + tile_rows(view);
    draw_target(view, 1, game->board->puzzle.target);
    draw_tiles(view, 1 + target_rows(view), &start, 0, false);
    draw_results(game, view, y);

    struct text way = {0};
    child_add_way(game, view->canvas->unicode, &way);
    view_paragraph(view, y + 2, 2, STYLE_ACCENT, text_string(&way));
    text_free(&way);

    draw_stars(game, view, y + 4);
    if (is_over(game))
        view_centre(view, y + 5, STYLE_BOLD, "%s", rounds_summary(game).text);

    struct box button = {(view->area.width - BUTTON_WIDTH) / 2, y + 6, BUTTON_WIDTH, 3};
    bool goes_on = !is_over(game) || view->has_next_game;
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
    if (game->board->seats[1].points > 0 && !has_two_people(game))
        view_centre(view, y++, STYLE_PLAIN, "%s", text_string(&game->rival_expression));
    view_centre(view, y++, STYLE_PLAIN, "%s", rounds_best_line(game).text);
    view_paragraph(view, y, rows, STYLE_ACCENT, review.bytes);
    draw_table(game, view, y + rows + 1);
    text_free(&review);
}

static void draw_between_rounds(const struct rounds *game, struct view *view)
{
    int question_row = view->message_row - 3;
    bool asks = game->asks_large && !is_over(game);
    if (rounds_played(game) == 0)
        question_row = view->area.height / 3;
    else if (is_for_child(game))
        draw_review_for_child(game, view);
    else if (is_over(game) && rounds_played(game) > 1)
        draw_ending(game, view);
    else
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
    if (is_in_round(game))
        rounds_draw_puzzle(game, view);
    else
        draw_between_rounds(game, view);
}
