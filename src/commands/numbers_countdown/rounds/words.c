/* Puts a game of rounds into words and events: deals, results, hints and the end. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>

#include "cli/dates.h"

void rounds_say_puzzle(const struct rounds *game, struct report *report)
{
    const struct games_puzzle *puzzle = &game->board->puzzle;
    say_styled(report, STYLE_BOLD, "Round %" PRId64 ": make %" PRId64 " from %s",
               game->board->round, puzzle->target,
               numbers_text(puzzle->tiles, puzzle->tile_count).text);
}

static void report_offers(const struct rounds *game, struct report *report)
{
    if (*rounds_lesson_offer(game).text)
        say(report, "%s Type lesson to see it.", rounds_lesson_offer(game).text);
    if (*rounds_retry_offer(game).text)
        say(report, "%s Type retry for that.", rounds_retry_offer(game).text);
    if (!game->training)
        return;
    const struct games_puzzle *missed = games_training_offer(game->training);
    if (games_training_view(game->training)->is_retry)
        say(report, "This is a second try, so it is not rated.");
    field_technique(report, "lesson", lesson_on_offer(game));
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
    enum games_rival rival = game->board->rules.rival;
    if (rival == GAMES_RIVAL_HUMAN)
        return phrase_printf("Player %d", seat + 1);
    return capitalised(seat == 0 ? "you" : rival_names[rival]);
}

struct phrase rounds_addressed(const struct rounds *game, const char *words)
{
    if (game->board->rules.rival != GAMES_RIVAL_HUMAN)
        return capitalised(words);
    return phrase_printf("%s, %s", rounds_seat_name(game, game->board->seat).text, words);
}

static struct phrase describe_answer(const struct rounds *game, const struct games_seat *seat)
{
    const struct games_puzzle *puzzle = &game->board->puzzle;
    struct phrase value = as_fraction(seat->answer.value);
    int64_t distance = games_distance(seat->answer.value, puzzle->target);
    if (seat->declared > 0 && !seat->done)
        return phrase_printf("declared %" PRId64 ", which is further away", seat->declared);
    if (seat->declared > 0 && !seat->answered)
        return phrase_printf("declared %" PRId64 ", but did not make it", seat->declared);
    if (seat->declared > 0 && games_distance(seat->answer.value, seat->declared) > 0)
        return phrase_printf("declared %" PRId64 ", but made %s", seat->declared, value.text);
    if (!seat->answered)
        return phrase_printf("%s", game->timed_out && seat == game->board->seats ? "time is up"
                                                                                 : "passed");
    if (!games_working_is_answer(&seat->working, seat->answer.tiles))
        return phrase_printf("%s leaves some cards out", value.text);
    if (puzzle->fractions && distance > 0)
        return phrase_printf("%s is not %" PRId64, value.text, puzzle->target);
    return phrase_printf("%s is %s", value.text, distance_text(distance).text);
}

struct phrase rounds_result(const struct rounds *game, int seat)
{
    const struct games_seat *at = &game->board->seats[seat];
    if (rounds_is_for_child(game))
        return child_result(game, seat);
    bool beaten = at->answered && at->points == 0 && game->board->seats[!seat].points > 0 &&
                  games_answer_points(&at->working, at->answer) > 0 && at->declared == 0;
    struct phrase words = phrase_printf(
        "%s%s%s",
        game->timed_out && seat == 0 && at->answered && at->declared == 0 ? "time is up, and " : "",
        describe_answer(game, at).text, beaten ? ", but beaten" : "");
    struct phrase points = counted(at->points, "point", "points");
    if (game->board->rules.kind == GAMES_ROUNDS_SPRINT)
        return phrase_printf("%s.", capitalised(words.text).text);
    if (game->board->rules.rival == GAMES_RIVAL_NONE)
        return phrase_printf("%s: %s.", capitalised(words.text).text, points.text);
    return phrase_printf("%s: %s. %s.", rounds_seat_name(game, seat).text, words.text, points.text);
}

struct phrase rounds_best_line(const struct rounds *game)
{
    const struct games_solution *best = &game->board->best;
    return phrase_printf("%s: %" PRId64 " = %s",
                         best->distance > 0 ? "The nearest possible" : "The easiest answer",
                         best->value, in_notation(best->expression, game->notation).text);
}

static void say_way_to_child(const struct rounds *game, struct report *report)
{
    struct text way = {0};
    child_add_way(game, report->unicode, &way);
    say(report, "%s%s", games_seat_is_exact(&game->board->seats[0]) ? "" : way.bytes,
        games_seat_is_exact(&game->board->seats[0]) ? "" : "\n");
    text_free(&way);
}

static void say_review(const struct rounds *game, struct report *report)
{
    struct text review = {0};
    add_review(&review, &game->board->puzzle, games_rounds_advice(game->core), report->unicode);
    say(report, "%s", rounds_best_line(game).text);
    say_wrapped(report, review.bytes);
    say(report, "%s%s", game->training ? training_change(game).text : "",
        game->training ? "\n" : "");
    text_free(&review);
}

/* An answer that was built in steps has no one expression, so it is given as working. */
static void add_rival_working(const struct rounds *game, struct text *text)
{
    const struct games_working *working = &game->board->seats[1].working;
    if (game->board->rules.rival == GAMES_RIVAL_HUMAN)
        for (int step = 0; step < working->step_count; step++)
            text_printf(text, "%s%s", step > 0 ? ", " : "", step_text(working->steps[step]).text);
    if (text->length == 0)
        text_put(text, text_string(&game->rival_expression));
}

static void report_rival(const struct rounds *game, struct report *report)
{
    const struct games_seat *rival = &game->board->seats[1];
    struct text working = {0};
    add_rival_working(game, &working);
    field_value(report, "opponent_value", rival->answered ? &rival->answer.value : NULL);
    field_text(report, "opponent_expression", rival->answered ? working.bytes : NULL);
    field_integer(report, "opponent_points", rival->points);
    field_integer(report, "opponent_score", rival->score);
    say(report, "%s", rounds_result(game, 1).text);
    if (rival->points > 0 && game->board->rules.rival != GAMES_RIVAL_HUMAN &&
        !rounds_is_for_child(game))
        say(report, "  %s", working.bytes);
    text_free(&working);
}

void rounds_report_result(const struct rounds *game, struct report *report)
{
    const struct games_rounds_board *board = game->board;
    const struct games_seat *seat = &board->seats[0];
    event_open(report, "result");
    field_value(report, "value", seat->answered ? &seat->answer.value : NULL);
    if (game->must_declare)
        field_optional(report, "declared", seat->declared > 0, seat->declared);
    field_integer(report, "points", seat->points);
    field_integer(report, "score", seat->score);
    field_integer(report, "best_value", board->best.value);
    field_text(report, "best_expression", board->best.expression);
    field_optional(report, "difficulty", board->difficulty != GAMES_OUT_OF_REACH,
                   board->difficulty);
    field_technique(report, "technique",
                    seat->answered ? games_answer_technique(&seat->working, seat->answer)
                                   : GAMES_NO_TECHNIQUE);
    field_advice(report, &board->puzzle, games_rounds_advice(game->core));
    if (game->training)
        field_integer(report, "rating", training_rating(game));
    say_styled(report, seat->points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
               rounds_result(game, 0).text);
    if (board->rules.rival != GAMES_RIVAL_NONE)
        report_rival(game, report);
    event_close(report);
    if (rounds_is_for_child(game))
        say_way_to_child(game, report);
    else if (board->rules.kind != GAMES_ROUNDS_SPRINT)
        say_review(game, report);
}

void rounds_hint(void *state, struct report *report, struct text *advice)
{
    struct rounds *game = state;
    struct games_advice coach = {0};
    const struct games_solution *way = &coach.easiest;
    bool dealt = game->board->phase != GAMES_PHASE_DEALING;
    if (dealt && games_rounds_hint(game->core, &coach) != GAMES_OK)
        die_out_of_memory();
    bool in_full = way->value > 0 && game->hinted;
    struct phrase expression = in_notation(way->expression, game->notation);
    game->hinted = true;
    field_optional(report, "target", way->value > 0, way->value);
    field_text(report, "expression", in_full ? expression.text : NULL);
    if (!dealt) {
        text_put(advice, "one or two large tiles give the easiest rounds.");
    } else if (rounds_is_for_child(game)) {
        child_hint(way, in_full, report->unicode || report->json, advice);
    } else if (way->value == 0) {
        const struct games_seat *seat = &game->board->seats[game->board->seat];
        text_printf(advice, "%" PRId64 " %s.",
                    seat->declared > 0 ? seat->declared : game->board->best.value,
                    seat->working.step_count > 0 ? "is out of reach from here, so undo a step"
                                                 : "cannot be made, so pass");
    } else if (way->step_count == 0) {
        text_printf(advice, "you have %" PRId64 " already, so just give that.", way->value);
    } else if (in_full) {
        text_printf(advice, "%" PRId64 " = %s", way->value, expression.text);
    } else {
        if (way->distance > 0 && game->board->seats[game->board->seat].declared == 0)
            text_printf(advice, "the nearest is %" PRId64 "; ", way->value);
        add_typeset(advice, coach.idea, report->unicode || report->json);
        text_put(advice, ". Ask again for the answer.");
    }
}

static struct phrase short_answer(const struct games_seat *seat)
{
    return phrase_printf("%6s %3d", seat->answered ? as_fraction(seat->answer.value).text : "-",
                         seat->points);
}

struct phrase rounds_table_row(const struct rounds *game, int ago)
{
    bool alone = game->board->rules.rival == GAMES_RIVAL_NONE;
    if (ago < 0)
        return phrase_printf("%2s %6s  %-19s %10s%*s", "#", "Target", "Tiles",
                             rounds_seat_name(game, 0).text, alone ? 0 : 11,
                             alone ? "" : rounds_seat_name(game, 1).text);
    const struct past_round *round = &game->past[ago];
    const char *aside = game->training && round->helped ? " hint" : "";
    return phrase_printf("%2" PRId64 " %6" PRId64 "  %-19s %s%s%s", round->number,
                         round->puzzle.target,
                         numbers_text(round->puzzle.tiles, round->puzzle.tile_count).text,
                         short_answer(&round->seats[0]).text, alone ? "" : " ",
                         alone ? aside : short_answer(&round->seats[1]).text);
}

static int64_t rounds_played(const struct rounds *game)
{
    return game->past_count > 0 ? game->past[0].number : 0;
}

static struct phrase match_summary(const struct rounds *game)
{
    const struct games_seat *seats = game->board->seats;
    int leader = seats[1].score > seats[0].score;
    struct phrase name = rounds_seat_name(game, leader);
    if (game->board->phase != GAMES_PHASE_OVER)
        return phrase_printf("Stopped after %s: %s %" PRId64 ", %s %" PRId64 ".",
                             counted(rounds_played(game), "round", "rounds").text,
                             rounds_seat_name(game, 0).text, seats[0].score,
                             rounds_seat_name(game, 1).text, seats[1].score);
    if (rounds_is_for_child(game))
        return seats[0].score == seats[1].score ? phrase_printf("It is a tie!")
                                                : phrase_printf("%s won!", name.text);
    if (seats[0].score == seats[1].score)
        return phrase_printf("The match is a draw, at %" PRId64 " each.", seats[0].score);
    return phrase_printf("%s %s the match, %" PRId64 " to %" PRId64 ".", name.text,
                         is_one_of(name.text, "you") ? "win" : "wins", seats[leader].score,
                         seats[!leader].score);
}

struct phrase rounds_summary(const struct rounds *game)
{
    int64_t played = rounds_played(game);
    int64_t score = game->board->seats[0].score;
    struct phrase points =
        score > 0 ? counted(score, "point", "points") : (struct phrase){"no points"};
    if (game->training)
        return training_summary(game, played);
    if (played == 0)
        return phrase_printf("Stopped in the first round.");
    if (game->board->rules.rival != GAMES_RIVAL_NONE)
        return match_summary(game);
    if (rounds_is_for_child(game) && game->exact_count == 0)
        return phrase_printf("Good try!");
    if (rounds_is_for_child(game))
        return phrase_printf("You got %s out of %s.", grouped(game->exact_count).text,
                             grouped(played).text);
    if (game->board->phase != GAMES_PHASE_OVER)
        return phrase_printf("Stopped after %s of %s rounds, with %s.", grouped(played).text,
                             grouped(game->board->rules.rounds).text, points.text);
    if (played == 1)
        return phrase_printf("You scored %s.", points.text);
    return phrase_printf("You scored %s in %s rounds.", points.text, grouped(played).text);
}

void rounds_add_share(const struct rounds *game, bool unicode, struct text *text)
{
    static const char *const marks[][3] = {{"-", "+", "#"}, {"○", "◐", "●"}};
    text_printf(text, "Daily numbers %s ", date_text(date_from_number(game->seed)).text);
    for (int ago = game->past_count - 1; ago >= 0; ago--) {
        int points = game->past[ago].seats[0].points;
        text_printf(text, " %s%s", marks[unicode][(points > 0) + (points == games_tv_points(0))],
                    game->past[ago].helped ? "?" : "");
    }
    text_printf(text, "  %" PRId64 "/%d", game->board->seats[0].score,
                GAMES_DAILY_ROUNDS * games_tv_points(0));
}

static enum contest contest_of(const struct games_rounds_board *board)
{
    if (board->rules.rival == GAMES_RIVAL_NONE || board->phase != GAMES_PHASE_OVER)
        return NO_CONTEST;
    if (board->seats[0].score == board->seats[1].score)
        return DRAWN;
    return board->seats[0].score > board->seats[1].score ? WON : LOST;
}

void rounds_finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct rounds *game = state;
    const struct games_rounds_board *board = game->board;
    bool daily = board->rules.kind == GAMES_ROUNDS_DAILY;
    field_integer(report, "score", board->seats[0].score);
    field_integer(report, "rounds", rounds_played(game));
    field_bool(report, "game_over", board->phase == GAMES_PHASE_OVER);
    if (board->rules.rival != GAMES_RIVAL_NONE)
        field_integer(report, "opponent_score", board->seats[1].score);
    *outcome = (struct outcome){.contest = contest_of(board),
                                .scored = board->rules.rival != GAMES_RIVAL_HUMAN,
                                .score = board->seats[0].score};
    if (daily)
        rounds_add_share(game, report->unicode || report->json, &outcome->share);
    if (game->counts_chosen.length > 0 && board->round <= MOST_COUNTS_LISTED) {
        outcome->asked = "ask-large";
        text_printf(&outcome->answers, "--large %s", game->counts_chosen.bytes);
    }

    /* A game that can be taken up again must not have its answer given away. */
    if (rounds_played(game) < board->round && !game->keeps_secret && !report->interactive &&
        !rounds_is_for_child(game))
        say(report, "%s", rounds_best_line(game).text);
    for (int row = -1; game->past_count > 1 && !rounds_is_for_child(game) && row < game->past_count;
         row++)
        say(report, "%s", rounds_table_row(game, row < 0 ? row : game->past_count - 1 - row).text);
    if (game->training) {
        field_integer(report, "rating", training_rating(game));
        training_add_remarks(game, rounds_played(game), &outcome->remarks);
    }
    if (game->drill != GAMES_NO_TECHNIQUE && rounds_played(game) > 0 && !game->is_unrated &&
        games_rounds_rating(game->core) != GAMES_UNRATED)
        text_put(&outcome->remarks, "Drills count towards your rating: see 'games stats'.");
    text_put(&outcome->summary, rounds_summary(game).text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

/* A round between two people says nothing about either one's progress. */
bool rounds_describe(const void *state, struct round_record *round)
{
    const struct rounds *game = state;
    const struct games_rounds_board *board = game->board;
    const struct games_seat *seat = &board->seats[0];
    const struct games_puzzle *puzzle = &board->puzzle;
    round->points = seat->points;
    round->rating = game->training ? games_training_puzzle_rating(game->training)
                                   : games_rounds_rating(game->core);
    if (game->is_unrated)
        round->rating = GAMES_UNRATED;
    round->needs = games_rounds_advice(game->core)->needs;
    round->exact = games_seat_is_exact(seat);
    bool for_child = rounds_is_for_child(game);
    if (for_child || board->difficulty != GAMES_OUT_OF_REACH)
        round->level = phrase_printf(
            "%s", level_name(for_child ? board->rules.level
                                       : games_level_of(board->rules.kind, board->difficulty)));

    struct phrase tiles =
        phrase_printf("--tiles %s%s%s", tiles_option(puzzle).text, for_child ? " --level " : "",
                      for_child ? round->level.text : "");
    if (board->rules.kind == GAMES_ROUNDS_24)
        round->again = phrase_printf("numbers-countdown 24 %s", tiles.text);
    else
        round->again = phrase_printf("numbers-countdown tv --target %" PRId64 " %s --clock 0",
                                     puzzle->target, tiles.text);
    return board->rules.rival != GAMES_RIVAL_HUMAN;
}
