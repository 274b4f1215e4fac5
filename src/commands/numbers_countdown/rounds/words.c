/* Puts a game of rounds into words and events: deals, results, hints and the end. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>

#include "cli/dates.h"

void rounds_say_puzzle(const struct rounds *game, struct report *report)
{
    const struct games_puzzle *puzzle = &game->board->puzzle;
    say_styled(report, STYLE_BOLD, "Round %" PRId64 ": make %" PRId64 " from %s",
               game->board->round, puzzle->target, tiles_text(puzzle).text);
}

static void report_offers(const struct rounds *game, struct report *report)
{
    struct phrase lesson = lesson_offer_text(game);
    struct phrase retry = training_offer_text(game);
    if (*lesson.text)
        say(report, "%s Type lesson to see it.", lesson.text);
    if (*retry.text)
        say(report, "%s Type retry for that.", retry.text);
    if (!game->training)
        return;
    const struct games_puzzle *missed = games_training_offer(game->training);
    if (games_training_view(game->training)->is_retry)
        say(report, "This is a second try, so it is not rated.");
    field_text(report, "lesson", games_technique_name(lesson_on_offer(game)));
    field_optional(report, "retry", missed != NULL, missed ? missed->target : 0);
}

void rounds_report_deal(const struct rounds *game, struct report *report)
{
    const struct games_puzzle *puzzle = &game->board->puzzle;
    rounds_say_puzzle(game, report);
    event_open(report, "deal");
    field_integer(report, "round", game->board->round);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "target", puzzle->target);
    report_offers(game, report);
    event_close(report);
}

struct phrase rounds_seat_name(const struct rounds *game, int seat)
{
    if (has_two_people(game))
        return phrase_printf("Player %d", seat + 1);
    return capitalised(seat == 0 ? "you" : rival_names[game->board->rules.rival]);
}

struct phrase rounds_addressed(const struct rounds *game, const char *words)
{
    if (!has_two_people(game))
        return capitalised(words);
    return phrase_printf("%s, %s", rounds_seat_name(game, game->board->seat).text, words);
}

static struct phrase describe_value(const struct games_seat *seat)
{
    const struct games_puzzle *puzzle = &seat->working.puzzle;
    struct phrase value = as_fraction(seat->answer.value);
    int64_t distance = games_distance(seat->answer.value, puzzle->target);
    if (!games_working_is_answer(&seat->working, seat->answer.tiles))
        return phrase_printf("%s leaves some cards out", value.text);
    if (puzzle->fractions && distance > 0)
        return phrase_printf("%s is not %" PRId64, value.text, puzzle->target);
    return phrase_printf("%s is %s", value.text, distance_text(distance).text);
}

static struct phrase describe_declared(const struct games_seat *seat)
{
    if (!seat->done)
        return phrase_printf("declared %" PRId64 ", which is further away", seat->declared);
    if (!seat->answered)
        return phrase_printf("declared %" PRId64 ", but did not make it", seat->declared);
    if (games_distance(seat->answer.value, seat->declared) > 0)
        return phrase_printf("declared %" PRId64 ", but made %s", seat->declared,
                             as_fraction(seat->answer.value).text);
    return describe_value(seat);
}

static struct phrase describe_answer(const struct rounds *game, int index)
{
    const struct games_seat *seat = &game->board->seats[index];
    if (seat->declared > 0)
        return describe_declared(seat);
    bool timed_out = index == 0 && game->timed_out;
    if (!seat->answered)
        return phrase_printf("%s", timed_out ? "time is up" : "passed");
    bool was_near = games_answer_points(&seat->working, seat->answer) > 0;
    bool was_beaten = was_near && seat->points == 0 && game->board->seats[!index].points > 0;
    return phrase_printf("%s%s%s", timed_out ? "time is up, and " : "", describe_value(seat).text,
                         was_beaten ? ", but beaten" : "");
}

struct phrase rounds_result(const struct rounds *game, int seat)
{
    struct phrase name = rounds_seat_name(game, seat);
    if (is_for_child(game))
        return child_result(game, seat, name.text);
    struct phrase answer = describe_answer(game, seat);
    struct phrase points = counted(game->board->seats[seat].points, "point", "points");
    if (is_sprint(game))
        return phrase_printf("%s.", capitalised(answer.text).text);
    if (!has_rival(game))
        return phrase_printf("%s: %s.", capitalised(answer.text).text, points.text);
    return phrase_printf("%s: %s. %s.", name.text, answer.text, points.text);
}

struct phrase rounds_best_line(const struct rounds *game)
{
    const struct games_solution *best = &game->board->best;
    return phrase_printf("%s: %" PRId64 " = %s",
                         best->distance > 0 ? "The nearest possible" : "The easiest answer",
                         best->value, in_notation(best->expression, game->notation).text);
}

static void say_review(const struct rounds *game, struct report *report)
{
    struct text review = {0};
    if (is_for_child(game)) {
        child_add_way(game, report->unicode, &review);
        if (review.length > 0)
            say_text(report, review.bytes);
    } else {
        add_review(&review, &game->board->puzzle, games_rounds_advice(game->core), report->unicode);
        say_text(report, rounds_best_line(game).text);
        say_wrapped(report, review.bytes);
    }
    if (game->training)
        say_text(report, training_change(game).text);
    say_text(report, "");
    text_free(&review);
}

static void report_rival(const struct rounds *game, struct report *report)
{
    const struct games_seat *rival = &game->board->seats[1];
    struct text working = {0};
    /* A person may have answered in several moves, so their answer is given as its steps. */
    for (int i = 0; has_two_people(game) && i < rival->working.step_count; i++)
        text_printf(&working, "%s%s", i > 0 ? ", " : "", step_text(rival->working.steps[i]).text);
    if (working.length == 0)
        text_put(&working, text_string(&game->rival_expression));

    field_value(report, "opponent_value", rival->answered ? &rival->answer.value : NULL);
    field_text(report, "opponent_expression", rival->answered ? working.bytes : NULL);
    field_integer(report, "opponent_points", rival->points);
    field_integer(report, "opponent_score", rival->score);
    say(report, "%s", rounds_result(game, 1).text);
    if (rival->points > 0 && !has_two_people(game) && !is_for_child(game))
        say(report, "  %s", working.bytes);
    text_free(&working);
}

void rounds_report_result(const struct rounds *game, struct report *report)
{
    const struct games_rounds_board *board = game->board;
    const struct games_seat *seat = &board->seats[0];
    event_open(report, "result");
    field_value(report, "value", seat->answered ? &seat->answer.value : NULL);
    if (game->declares_first)
        field_optional(report, "declared", seat->declared > 0, seat->declared);
    field_integer(report, "points", seat->points);
    field_integer(report, "score", seat->score);
    field_integer(report, "best_value", board->best.value);
    field_text(report, "best_expression", board->best.expression);
    field_optional(report, "difficulty", board->difficulty != GAMES_OUT_OF_REACH,
                   board->difficulty);
    enum games_technique used =
        seat->answered ? games_answer_technique(&seat->working, seat->answer) : GAMES_NO_TECHNIQUE;
    field_text(report, "technique", games_technique_name(used));
    field_advice(report, &board->puzzle, games_rounds_advice(game->core));
    if (game->training)
        field_integer(report, "rating", training_rating(game));
    say_styled(report, seat->points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
               rounds_result(game, 0).text);
    if (has_rival(game))
        report_rival(game, report);
    event_close(report);
    if (!is_sprint(game))
        say_review(game, report);
}

static void add_hint(const struct rounds *game, const struct games_advice *coach, bool unicode,
                     struct text *advice)
{
    const struct games_seat *seat = seat_in_turn(game);
    const struct games_solution *way = &coach->easiest;
    int64_t goal = seat->declared > 0 ? seat->declared : game->board->best.value;
    if (way->value == 0 && seat->working.step_count > 0) {
        text_printf(advice, "%" PRId64 " is out of reach from here, so undo a step.", goal);
    } else if (way->value == 0) {
        text_printf(advice, "%" PRId64 " cannot be made, so pass.", goal);
    } else if (way->step_count == 0) {
        text_printf(advice, "you have %" PRId64 " already, so just give that.", way->value);
    } else if (game->hinted) {
        text_printf(advice, "%" PRId64 " = %s", way->value,
                    in_notation(way->expression, game->notation).text);
    } else {
        if (way->distance > 0 && seat->declared == 0)
            text_printf(advice, "the nearest is %" PRId64 "; ", way->value);
        add_typeset(advice, coach->idea, unicode);
        text_put(advice, ". Ask again for the answer.");
    }
}

/* The first hint gives an idea, and the second the answer. */
void rounds_hint(void *state, struct report *report, struct text *advice)
{
    struct rounds *game = state;
    struct games_advice coach = {0};
    if (is_in_round(game) && games_rounds_hint(game->core, &coach) != GAMES_OK)
        die_out_of_memory();
    const struct games_solution *way = &coach.easiest;
    bool in_full = way->value > 0 && game->hinted;
    field_optional(report, "target", way->value > 0, way->value);
    struct phrase expression = in_notation(way->expression, game->notation);
    field_text(report, "expression", in_full ? expression.text : NULL);

    bool unicode = report->unicode || report->json;
    if (!is_in_round(game))
        text_put(advice, "one or two large tiles give the easiest rounds.");
    else if (is_for_child(game))
        child_hint(way, in_full, unicode, advice);
    else
        add_hint(game, &coach, unicode, advice);
    game->hinted = true;
}

struct phrase rounds_table_heading(const struct rounds *game)
{
    struct phrase heading = phrase_printf("%2s %6s  %-19s %10s", "#", "Target", "Tiles",
                                          rounds_seat_name(game, 0).text);
    if (!has_rival(game))
        return heading;
    return phrase_printf("%s %10s", heading.text, rounds_seat_name(game, 1).text);
}

static struct phrase answer_cells(const struct games_seat *seat)
{
    struct phrase value = seat->answered ? as_fraction(seat->answer.value) : (struct phrase){"-"};
    return phrase_printf("%6s %3d", value.text, seat->points);
}

struct phrase rounds_table_row(const struct rounds *game, int64_t number)
{
    const struct past_round *round = past_round(game, number);
    struct phrase row =
        phrase_printf("%2" PRId64 " %6" PRId64 "  %-19s %s", number, round->puzzle.target,
                      tiles_text(&round->puzzle).text, answer_cells(&round->seats[0]).text);
    if (has_rival(game))
        return phrase_printf("%s %s", row.text, answer_cells(&round->seats[1]).text);
    return phrase_printf("%s%s", row.text, game->training && round->was_hinted ? " hint" : "");
}

static struct phrase match_summary(const struct rounds *game)
{
    const struct games_seat *seats = game->board->seats;
    if (!is_over(game))
        return phrase_printf("Stopped after %s: %s %" PRId64 ", %s %" PRId64 ".",
                             counted(rounds_played(game), "round", "rounds").text,
                             rounds_seat_name(game, 0).text, seats[0].score,
                             rounds_seat_name(game, 1).text, seats[1].score);
    bool is_draw = seats[0].score == seats[1].score;
    int winner = seats[1].score > seats[0].score;
    struct phrase name = rounds_seat_name(game, winner);
    if (is_for_child(game))
        return is_draw ? phrase_printf("It is a tie!") : phrase_printf("%s won!", name.text);
    if (is_draw)
        return phrase_printf("The match is a draw, at %" PRId64 " each.", seats[0].score);
    return phrase_printf("%s %s the match, %" PRId64 " to %" PRId64 ".", name.text,
                         is_one_of(name.text, "you") ? "win" : "wins", seats[winner].score,
                         seats[!winner].score);
}

struct phrase rounds_summary(const struct rounds *game)
{
    int64_t played = rounds_played(game);
    int64_t score = game->board->seats[0].score;
    struct phrase points =
        score > 0 ? counted(score, "point", "points") : (struct phrase){"no points"};
    if (game->training)
        return training_summary(game);
    if (played == 0)
        return phrase_printf("Stopped in the first round.");
    if (has_rival(game))
        return match_summary(game);
    if (is_for_child(game) && game->exact_count == 0)
        return phrase_printf("Good try!");
    if (is_for_child(game))
        return phrase_printf("You got %s out of %s.", grouped(game->exact_count).text,
                             grouped(played).text);
    if (!is_over(game))
        return phrase_printf("Stopped after %s of %s rounds, with %s.", grouped(played).text,
                             grouped(game->board->rules.rounds).text, points.text);
    if (played == 1)
        return phrase_printf("You scored %s.", points.text);
    return phrase_printf("You scored %s in %s rounds.", points.text, grouped(played).text);
}

static const char *share_mark(int points, bool unicode)
{
    if (points == games_tv_points(0))
        return unicode ? "●" : "#";
    if (points > 0)
        return unicode ? "◐" : "+";
    return unicode ? "○" : "-";
}

/* How a daily game went, with nothing that gives an answer away. "?" marks a hint. */
static void add_share(const struct rounds *game, bool unicode, struct text *text)
{
    text_printf(text, "Daily numbers %s ", date_text(date_from_number(game->seed)).text);
    for (int64_t number = 1; number <= rounds_played(game); number++) {
        const struct past_round *round = past_round(game, number);
        text_printf(text, " %s%s", share_mark(round->seats[0].points, unicode),
                    round->was_hinted ? "?" : "");
    }
    text_printf(text, "  %" PRId64 "/%d", game->board->seats[0].score,
                GAMES_DAILY_ROUNDS * games_tv_points(0));
}

static enum contest contest_of(const struct rounds *game)
{
    const struct games_seat *seats = game->board->seats;
    if (!has_rival(game) || !is_over(game))
        return NO_CONTEST;
    if (seats[0].score == seats[1].score)
        return DRAWN;
    return seats[0].score > seats[1].score ? WON : LOST;
}

/* The rating of the latest puzzle, or GAMES_UNRATED. */
static int puzzle_rating(const struct rounds *game)
{
    if (game->is_unrated)
        return GAMES_UNRATED;
    if (game->training)
        return games_training_puzzle_rating(game->training);
    return games_rounds_rating(game->core);
}

static void fill_outcome(const struct rounds *game, bool unicode, struct outcome *outcome)
{
    enum { MOST_COUNTS_LISTED = 1000 };
    const struct games_rounds_board *board = game->board;
    *outcome = (struct outcome){.contest = contest_of(game),
                                .scored = !has_two_people(game),
                                .score = board->seats[0].score};
    text_put(&outcome->summary, rounds_summary(game).text);
    if (board->rules.kind == GAMES_ROUNDS_DAILY)
        add_share(game, unicode, &outcome->share);
    if (game->counts_chosen.length > 0 && board->round <= MOST_COUNTS_LISTED) {
        outcome->asked = "ask-large";
        text_printf(&outcome->answers, "--large %s", game->counts_chosen.bytes);
    }
    if (game->training)
        training_add_remarks(game, &outcome->remarks);
    if (game->drill != GAMES_NO_TECHNIQUE && rounds_played(game) > 0 &&
        puzzle_rating(game) != GAMES_UNRATED)
        text_put(&outcome->remarks, "Drills count towards your rating: see 'games stats'.");
}

static void say_ending(const struct rounds *game, struct report *report)
{
    /* A game that can be taken up again must not have its answer given away. */
    if (is_in_round(game) && !game->may_be_resumed && !report->interactive)
        say_text(report, rounds_best_line(game).text);
    if (rounds_played(game) < 2)
        return;
    say_text(report, rounds_table_heading(game).text);
    for (int64_t number = first_of_last(game, ROUNDS_REMEMBERED); number <= rounds_played(game);
         number++)
        say_text(report, rounds_table_row(game, number).text);
}

void rounds_finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct rounds *game = state;
    field_integer(report, "score", game->board->seats[0].score);
    field_integer(report, "rounds", rounds_played(game));
    field_bool(report, "game_over", is_over(game));
    if (has_rival(game))
        field_integer(report, "opponent_score", game->board->seats[1].score);
    if (game->training)
        field_integer(report, "rating", training_rating(game));
    fill_outcome(game, report->unicode || report->json, outcome);
    if (!is_for_child(game))
        say_ending(game, report);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

static struct phrase command_to_replay(const struct rounds *game)
{
    const struct games_rounds_board *board = game->board;
    struct phrase options = phrase_printf("--tiles %s", tiles_option(&board->puzzle).text);
    if (is_for_child(game))
        options = phrase_printf("%s --level %s", options.text, level_name(board->rules.level));
    if (board->rules.kind == GAMES_ROUNDS_24)
        return phrase_printf("numbers-countdown 24 %s", options.text);
    return phrase_printf("numbers-countdown tv --target %" PRId64 " %s --clock 0",
                         board->puzzle.target, options.text);
}

/* A round between two people says nothing about either one's progress. */
bool rounds_describe(const void *state, struct round_record *round)
{
    const struct rounds *game = state;
    const struct games_rounds_board *board = game->board;
    round->exact = games_seat_is_exact(&board->seats[0]);
    round->points = board->seats[0].points;
    round->again = command_to_replay(game);
    round->rating = puzzle_rating(game);
    round->needs = games_rounds_advice(game->core)->needs;
    if (is_for_child(game))
        round->level = phrase_printf("%s", level_name(board->rules.level));
    else if (board->difficulty != GAMES_OUT_OF_REACH)
        round->level =
            phrase_printf("%s", level_name(games_level_of(board->rules.kind, board->difficulty)));
    return !has_two_people(game);
}
