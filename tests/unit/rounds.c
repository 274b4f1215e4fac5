/* The model of difficulty, the levels that it deals, and who scores in a round. */
#include "games/rounds.h"
#include "support/test.h"

#include <string.h>

static int difficulty_of(struct games_puzzle puzzle, struct games_solution *solution)
{
    struct games_ease *ease = games_ease_new();
    struct games_working start = games_working_start(&puzzle);
    assert_int_equal(games_ease_weigh(ease, &start, true), GAMES_OK);
    int difficulty = games_ease_difficulty(ease, puzzle.target);
    assert_int_equal(games_ease_answer(ease, puzzle.target, solution),
                     difficulty != GAMES_OUT_OF_REACH);
    games_ease_free(ease);
    return difficulty;
}

TEST(the_model_reaches_just_what_the_solver_does)
{
    struct games_solver *solver = games_solver_new();
    struct games_random random = games_random_seeded(3);
    for (int i = 0; i < 120; i++) {
        struct games_puzzle puzzle = i % 4 ? games_24_deal(&random) : games_tv_deal(&random, i % 5);
        struct games_solution exact;
        struct games_solution easiest;
        assert_int_equal(games_solve(solver, &puzzle, &exact), GAMES_OK);
        assert_int_equal(difficulty_of(puzzle, &easiest) != GAMES_OUT_OF_REACH,
                         exact.distance == 0);
        static struct games_rpn rpn;
        struct games_verdict verdict;
        if (exact.distance == 0)
            assert_true(games_rpn_convert(easiest.expression, &rpn, NULL, NULL) == GAMES_OK &&
                        games_referee(&puzzle, &rpn, &verdict) == GAMES_OK &&
                        verdict.value.numerator == puzzle.target);
    }
    games_solver_free(solver);
}

/* From a hand that nearly everyone solves to the best known of the hardest. */
TEST(the_nearest_value_is_within_a_difficulty)
{
    struct games_ease *ease = games_ease_new();
    struct games_working start =
        games_working_start(&(struct games_puzzle){13, {3, 4}, 2, 1, false});
    assert_int_equal(games_ease_weigh(ease, &start, true), GAMES_OK);
    int of_twelve = games_ease_difficulty(ease, 12);
    assert_int_equal(games_ease_nearest(ease, of_twelve), 12);
    assert_true(games_ease_nearest(ease, of_twelve - 1) < 12);
    assert_int_equal(games_ease_nearest(ease, -1), 0);
    games_ease_free(ease);
}

TEST(famous_puzzles_come_in_their_known_order)
{
    static const struct games_puzzle hands[] = {{24, {1, 1, 4, 6}, 4, 4, true},
                                                {24, {2, 3, 5, 12}, 4, 4, true},
                                                {24, {3, 3, 8, 8}, 4, 4, true}};
    struct games_solution solution;
    assert_true(difficulty_of(hands[0], &solution) + 50 < difficulty_of(hands[1], &solution));
    assert_true(difficulty_of(hands[0], &solution) + 50 < difficulty_of(hands[2], &solution));
    int famous =
        difficulty_of((struct games_puzzle){952, {25, 50, 75, 100, 3, 6}, 6, 1, false}, &solution);
    assert_true(
        difficulty_of((struct games_puzzle){603, {25, 50, 75, 100, 3, 6}, 6, 1, false}, &solution) +
            100 <
        famous);
    assert_string_equal(solution.expression, "100 * 6 + 3");
}

static void pass(struct games_rounds *game)
{
    const struct games_rounds_board *board = games_rounds_view(game);
    games_rounds_answer(game, &board->seats[board->seat].working, NULL);
}

TEST(each_level_deals_only_its_own_band)
{
    for (enum games_rounds_kind kind = GAMES_ROUNDS_TV; kind <= GAMES_ROUNDS_24; kind++) {
        for (enum games_level level = GAMES_LEVEL_CHILD; level <= GAMES_LEVEL_EXPERT; level++) {
            struct games_rounds *game = games_rounds_new(
                &(struct games_rounds_rules){.kind = kind, .level = level, .rounds = 5}, 9);
            const struct games_rounds_board *board = games_rounds_view(game);
            for (int large = 0; large <= GAMES_TV_LARGE_TILES; large++, pass(game)) {
                assert_int_equal(games_rounds_deal(game, large), GAMES_OK);
                assert_int_equal(board->best.distance, 0);
                if (level == GAMES_LEVEL_CHILD)
                    assert_true(board->puzzle.tile_count == 4 && board->puzzle.target <= 50 &&
                                !strchr(board->best.expression, '/'));
                else
                    assert_int_equal(games_level_of(kind, board->difficulty), level);
            }
            assert_int_equal(board->phase, GAMES_PHASE_OVER);
            games_rounds_free(game);
        }
    }
    assert_null(games_rounds_new(&(struct games_rounds_rules){.rounds = 0}, 1));
}

static void answer_with(struct games_rounds *game, const char *text)
{
    const struct games_rounds_board *board = games_rounds_view(game);
    struct games_working working = board->seats[board->seat].working;
    struct games_verdict verdict;
    assert_int_equal(games_working_read(&working, text, (struct games_notation){0}, &verdict, NULL),
                     GAMES_OK);
    games_rounds_answer(game, &working, &(struct games_number){verdict.value, verdict.used});
}

TEST(only_the_nearer_of_two_scores)
{
    static const struct {
        int64_t declared[2];
        const char *answers[2]; /* in the order in which they are shown */
        int points[2];
    } cases[] = {
        {{0, 0}, {"100+2", "100+3"}, {0, 10}},    {{0, 0}, {"100+2", "100+4"}, {7, 7}},
        {{0, 0}, {"100+4*3", "1+2"}, {5, 0}},     {{102, 103}, {"100+3", NULL}, {0, 10}},
        {{102, 103}, {"100+4", "100+2"}, {7, 0}}, {{102, 104}, {"100+2", "100+4"}, {7, 7}}};
    struct games_rounds_rules rules = {.rounds = 1,
                                       .rival = GAMES_RIVAL_HUMAN,
                                       .puzzle = {103, {100, 1, 2, 3, 4, 5}, 6, 1, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rounds *game = games_rounds_new(&rules, 1);
        assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
        for (int seat = 0; seat < 2 && cases[i].declared[0]; seat++)
            games_rounds_declare(game, cases[i].declared[seat]);
        for (int shown = 0; shown < 2 && cases[i].answers[shown]; shown++)
            answer_with(game, cases[i].answers[shown]);
        const struct games_rounds_board *board = games_rounds_view(game);
        assert_int_equal(board->phase, GAMES_PHASE_OVER);
        assert_true(board->seats[0].score == cases[i].points[0] &&
                    board->seats[1].score == cases[i].points[1]);
        games_rounds_free(game);
    }
}

static void assert_nothing_nearer_is_in_sight(const struct games_puzzle *puzzle,
                                              const struct games_solution *solution)
{
    struct games_working working = games_working_start(puzzle);
    struct games_verdict verdict;
    assert_int_equal(games_working_read(&working, solution->expression, (struct games_notation){0},
                                        &verdict, NULL),
                     GAMES_OK);
    for (int i = 0; i < puzzle->tile_count; i++)
        if (!(verdict.used >> i & 1) && puzzle->tiles[i] < 2 * solution->distance)
            fail_msg("%s leaves a %d", solution->expression, (int)puzzle->tiles[i]);
    for (int i = 0; i < working.step_count; i++)
        if (games_distance(working.steps[i].result, puzzle->target) < solution->distance)
            fail_msg("%s was nearer on the way", solution->expression);
}

TEST(opponents_are_exact_about_as_often_as_promised_and_miss_as_people_do)
{
    enum { ROUNDS = 150 };
    static const int percent[] = {25, 55, 80};
    for (int i = 0; i < 3; i++) {
        struct games_rounds *game = games_rounds_new(
            &(struct games_rounds_rules){.rounds = ROUNDS,
                                         .rival = (enum games_rival)(GAMES_RIVAL_NOVICE + i)},
            4);
        const struct games_rounds_board *board = games_rounds_view(game);
        int exact = 0;
        int slips = 0;
        int triumphs = 0;
        int passes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            struct games_solution solution;
            assert_int_equal(games_rounds_deal(game, 2), GAMES_OK);
            bool answers = games_rounds_think(game, &solution);
            bool is_exact = answers && solution.distance == 0;
            enum games_level level = games_level_of(GAMES_ROUNDS_TV, board->difficulty);
            exact += is_exact;
            passes += !answers;
            slips += !is_exact && board->best.distance == 0 && level <= GAMES_LEVEL_MEDIUM;
            triumphs += is_exact && level >= GAMES_LEVEL_HARD;
            if (answers)
                assert_nothing_nearer_is_in_sight(&board->puzzle, &solution);
        }
        assert_in_range(100 * exact / ROUNDS, percent[i] - 10, percent[i] + 10);
        assert_true(slips > 0 && triumphs > 0 && passes < ROUNDS / 20);
        games_rounds_free(game);
    }
}

TEST(a_drill_deals_and_shows_only_its_technique)
{
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++) {
        struct games_rounds *game = games_rounds_new(&(struct games_rounds_rules){.rounds = 4}, 2);
        games_rounds_drill(game, each);
        for (int round = 0; round < 4; round++, pass(game)) {
            assert_int_equal(games_rounds_deal(game, games_drill_large(each)), GAMES_OK);
            assert_int_equal(games_rounds_advice(game)->needs, each);
            assert_int_equal(games_rounds_advice(game)->technique, each);
        }
        games_rounds_free(game);
    }
}

static bool drills(enum games_technique technique, enum games_level level, int large)
{
    struct games_rounds *game =
        games_rounds_new(&(struct games_rounds_rules){.level = level, .rounds = 1}, 1);
    games_rounds_drill(game, technique);
    enum games_status status = games_rounds_deal(game, large);
    assert_int_equal(status, games_rounds_can_deal(game, large));
    assert_true(status != GAMES_OK || games_rounds_advice(game)->needs == technique);
    games_rounds_free(game);
    return status == GAMES_OK;
}

TEST(every_drill_that_is_allowed_can_be_dealt)
{
    int allowed = 0;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++)
        for (enum games_level level = GAMES_LEVEL_ANY; level <= GAMES_LEVEL_EXPERT; level++)
            for (int large = 0; large <= GAMES_TV_LARGE_TILES; large++)
                allowed += drills(each, level, large);
    assert_true(allowed >= 100);
    assert_false(drills(GAMES_TECHNIQUE_DIVIDE + 1, GAMES_LEVEL_ANY, 1));
}

TEST(a_turn_is_settled_with_the_nearest_value_and_the_game_stays_over)
{
    static const struct games_puzzle puzzle = {52, {10, 5, 2, 7}, 4, 1, false};
    static const struct {
        const char *steps;
        struct games_number typed;
        int64_t value;
    } cases[] = {{"10*5=50, 50+7", {{2, 1}, 4}, 50}, {"10*5", {{52, 1}, 7}, 52}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rounds *game = games_rounds_new(&(struct games_rounds_rules){.rounds = 1}, 1);
        const struct games_seat *seat = games_rounds_view(game)->seats;
        assert_int_equal(games_rounds_set_puzzle(game, &puzzle), GAMES_OK);
        struct games_working working = seat->working;
        struct games_verdict verdict;
        struct games_number latest;
        assert_false(games_working_latest(&working, &latest));
        games_working_read(&working, cases[i].steps, (struct games_notation){0}, &verdict, NULL);
        assert_true(games_working_latest(&working, &latest) && latest.tiles == verdict.used);
        games_rounds_settle(game, &working, &cases[i].typed);
        assert_int_equal(seat->answer.value.numerator, cases[i].value);
        assert_int_equal(games_seat_is_exact(seat), cases[i].value == puzzle.target);
        assert_int_equal(games_rounds_set_puzzle(game, &puzzle), GAMES_INVALID);
        games_rounds_free(game);
    }
}

TEST(a_split_cannot_be_dealt_without_a_large_tile)
{
    struct games_rounds *game = games_rounds_new(&(struct games_rounds_rules){.rounds = 1}, 2);
    games_rounds_drill(game, GAMES_TECHNIQUE_SPLIT);
    assert_int_equal(games_rounds_deal(game, 0), GAMES_TOO_RARE);
    assert_int_equal(games_rounds_deal(game, 5), GAMES_INVALID);
    assert_int_equal(games_rounds_view(game)->round, 0);
    games_rounds_free(game);
}

TEST(no_hint_for_a_child_divides_even_after_a_step)
{
    enum { ROUNDS = 150 };
    for (enum games_rounds_kind kind = GAMES_ROUNDS_TV; kind <= GAMES_ROUNDS_24; kind++) {
        struct games_rounds *game = games_rounds_new(
            &(struct games_rounds_rules){
                .kind = kind, .level = GAMES_LEVEL_CHILD, .rounds = ROUNDS},
            6);
        const struct games_rounds_board *board = games_rounds_view(game);
        int ways = 0;
        for (int round = 0; round < ROUNDS; round++) {
            assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
            struct games_working working = board->seats[0].working;
            struct games_rpn step = {3,
                                     {{.number = board->puzzle.tiles[0]},
                                      {.number = board->puzzle.tiles[1]},
                                      {.symbol = '*'}}};
            struct games_verdict verdict;
            struct games_advice advice;
            assert_int_equal(games_working_apply(&working, &step, &verdict), GAMES_OK);
            games_rounds_work(game, &working);
            assert_int_equal(games_rounds_hint(game, &advice), GAMES_OK);
            assert_true(!strchr(advice.easiest.expression, '/') && !strchr(advice.idea, '/'));
            ways += advice.easiest.value > 0;
        }
        assert_true(ways > 10);
        games_rounds_free(game);
    }
}

TEST(a_near_miss_in_24_earns_nothing)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){24, {1, 2, 4, 6}, 4, 4, true});
    assert_int_equal(games_answer_points(&working, (struct games_number){{23, 1}, 15}), 0);
    assert_int_equal(games_answer_points(&working, (struct games_number){{24, 1}, 12}), 0);
    assert_int_equal(games_answer_points(&working, (struct games_number){{24, 1}, 15}), 10);
}

static struct games_rounds *sprint_with_seed(uint64_t seed)
{
    return games_rounds_new(&(struct games_rounds_rules){.kind = GAMES_ROUNDS_SPRINT}, seed);
}

TEST(a_sprint_grows_from_two_tiles_to_six_and_is_always_solvable)
{
    enum { ROUNDS = 70, STRETCH = 10 };
    struct games_rounds *game = sprint_with_seed(4);
    const struct games_rounds_board *board = games_rounds_view(game);
    int totals[ROUNDS / STRETCH] = {0};
    for (int round = 1; round <= ROUNDS; round++) {
        assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
        assert_int_equal(board->puzzle.tile_count,
                         2 + (round >= 3) + (round >= 10) + (round >= 18) + (round >= 27));
        assert_int_equal(games_rounds_rating(game), GAMES_UNRATED);
        totals[(round - 1) / STRETCH] += board->difficulty;
        answer_with(game, board->best.expression);
        assert_int_equal(board->seats[0].score, round);
    }
    for (int i = 1; i < 6; i++)
        assert_true(totals[i] > totals[i - 1]);
    assert_true(totals[6] <= 200 * STRETCH);
    games_rounds_stop(game);
    assert_int_equal(board->phase, GAMES_PHASE_OVER);
    games_rounds_free(game);
}

TEST(a_near_answer_is_a_miss_in_a_sprint_and_the_third_ends_it)
{
    struct games_rounds *game = sprint_with_seed(1);
    const struct games_rounds_board *board = games_rounds_view(game);
    for (int misses = 1; misses <= 3; misses++) {
        assert_int_equal(board->phase, GAMES_PHASE_DEALING);
        games_rounds_set_puzzle(game, &(struct games_puzzle){12, {5, 6, 7}, 3, 1, false});
        answer_with(game, "5+6");
        assert_int_equal(games_sprint_misses(game), misses);
    }
    assert_true(board->phase == GAMES_PHASE_OVER && board->seats[0].score == 0);
    games_rounds_free(game);
}

TEST(a_starter_scores_only_by_adding_and_taking_away_exactly)
{
    static const struct {
        const char *answer;
        int points;
    } cases[] = {{"7+3-4", 10}, {"7", 0}, {"3+4", 0}, {"(7-4)*2", 0}, {"4/2+7-3", 0}};
    const struct games_rounds_rules rules = {
        .level = GAMES_LEVEL_STARTER, .rounds = 9, .puzzle = {6, {2, 3, 4, 7}, 4, 1, false}};
    struct games_rounds *game = games_rounds_new(&rules, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
        assert_null(strpbrk(games_rounds_view(game)->best.expression, "*/"));
        answer_with(game, cases[i].answer);
        assert_int_equal(games_rounds_view(game)->seats[0].points, cases[i].points);
    }
    games_rounds_free(game);
}

TEST(one_person_scores_only_what_they_declared)
{
    static const struct {
        int64_t declared;
        const char *working;
        int points;
    } cases[] = {
        {102, "100+2", 7}, {102, "100+1", 0}, {102, "100+3", 0}, {103, "100+3", 10}, {0, NULL, 0}};
    const struct games_rounds_rules rules = {.rounds = 9,
                                             .puzzle = {103, {100, 1, 2, 3}, 4, 1, false}};
    struct games_rounds *game = games_rounds_new(&rules, 1);
    const struct games_rounds_board *board = games_rounds_view(game);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
        games_rounds_declare(game, cases[i].declared);
        if (cases[i].working)
            answer_with(game, cases[i].working);
        assert_int_equal(board->phase, GAMES_PHASE_DEALING);
        assert_int_equal(board->seats[0].points, cases[i].points);
        assert_int_equal(games_seat_is_exact(&board->seats[0]), cases[i].points == 10);
    }
    games_rounds_free(game);
}

static void assert_refused(struct games_rounds_rules rules)
{
    rules.rounds = 1;
    assert_null(games_rounds_new(&rules, 1));
}

TEST(rules_that_are_out_of_range_are_refused)
{
    assert_refused((struct games_rounds_rules){.kind = GAMES_ROUNDS_SPRINT + 1});
    assert_refused((struct games_rounds_rules){.level = GAMES_LEVEL_STARTER + 1});
    assert_refused((struct games_rounds_rules){.rival = GAMES_RIVAL_HUMAN + 1});
    assert_refused((struct games_rounds_rules){.puzzle.tile_count = GAMES_MAX_TILES + 1});
}

TEST(only_television_rounds_can_be_drilled_and_a_starter_needs_a_puzzle)
{
    static const struct {
        struct games_rounds_rules rules;
        enum games_technique drill;
        int large;
    } cases[] = {{{.rounds = 1, .level = GAMES_LEVEL_STARTER}, GAMES_NO_TECHNIQUE, 1},
                 {{.rounds = 1, .level = GAMES_LEVEL_STARTER, .puzzle.tile_count = GAMES_MAX_TILES},
                  GAMES_TECHNIQUE_ADD,
                  1},
                 {{.rounds = 1, .kind = GAMES_ROUNDS_24}, GAMES_TECHNIQUE_ADD, 1},
                 {{.rounds = 1}, GAMES_TECHNIQUE_ADD, -1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rounds *game = games_rounds_new(&cases[i].rules, 1);
        games_rounds_drill(game, cases[i].drill);
        assert_int_equal(games_rounds_deal(game, cases[i].large), GAMES_INVALID);
        games_rounds_free(game);
    }
}

static struct games_rounds *round_of(struct games_puzzle puzzle, enum games_level level,
                                     enum games_rival rival, uint64_t seed)
{
    struct games_rounds_rules rules = {
        .level = level, .rounds = 1, .rival = rival, .puzzle = puzzle};
    struct games_rounds *game = games_rounds_new(&rules, seed);
    assert_int_equal(games_rounds_deal(game, 0), GAMES_OK);
    return game;
}

static const struct games_puzzle near_100 = {103, {100, 1, 2, 3}, 4, 1, false};

TEST(the_nearer_declaration_is_shown_first)
{
    static const struct {
        int64_t declared[2];
        int first;
    } cases[] = {{{102, 104}, 0}, {{101, 102}, 1}, {{0, 900}, 1}, {{900, 0}, 0}, {{0, 0}, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rounds *game = round_of(near_100, GAMES_LEVEL_ANY, GAMES_RIVAL_HUMAN, 1);
        const struct games_rounds_board *board = games_rounds_view(game);
        games_rounds_declare(game, cases[i].declared[0]);
        assert_int_equal(board->phase, GAMES_PHASE_DECLARING);
        games_rounds_declare(game, cases[i].declared[1]);
        bool both_pass = cases[i].declared[0] + cases[i].declared[1] == 0;
        assert_int_equal(board->phase, both_pass ? GAMES_PHASE_OVER : GAMES_PHASE_ANSWERING);
        assert_true(both_pass || board->seat == cases[i].first);
        games_rounds_free(game);
    }
}

TEST(a_declared_value_is_the_goal_of_hints_and_of_working)
{
    struct games_rounds *game = round_of(near_100, GAMES_LEVEL_ANY, GAMES_RIVAL_NONE, 1);
    const struct games_rounds_board *board = games_rounds_view(game);
    struct games_working working = board->seats[0].working;
    struct games_verdict verdict;
    struct games_advice advice;
    games_rounds_declare(game, 105);
    assert_int_equal(games_rounds_hint(game, &advice), GAMES_OK);
    assert_true(advice.easiest.value == 105 && games_rounds_was_hinted(game));

    games_working_read(&working, "100+3", (struct games_notation){0}, &verdict, NULL);
    games_rounds_work(game, &working);
    assert_int_equal(board->phase, GAMES_PHASE_ANSWERING);
    games_working_read(&working, "103+2", (struct games_notation){0}, &verdict, NULL);
    games_rounds_work(game, &working);
    assert_true(board->phase == GAMES_PHASE_OVER && board->seats[0].points == 7);
    games_rounds_free(game);
}

TEST(a_typed_number_settles_a_turn_only_if_it_is_nearer_and_could_score)
{
    static const struct {
        bool fractions;
        int64_t typed, settled;
    } cases[] = {{false, 104, 104}, {false, 105, 101}, {true, 104, 101}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_puzzle puzzle = {103, {100, 1, cases[i].typed}, 3, 1, cases[i].fractions};
        struct games_rounds *game = round_of(puzzle, GAMES_LEVEL_ANY, GAMES_RIVAL_NONE, 1);
        struct games_working working = games_working_start(&puzzle);
        struct games_verdict verdict;
        games_working_read(&working, "100+1", (struct games_notation){0}, &verdict, NULL);
        games_rounds_settle(game, &working, &working.numbers[1]);
        assert_int_equal(games_rounds_view(game)->seats[0].answer.value.numerator,
                         cases[i].settled);
        games_rounds_free(game);
    }
}

static int misses_in_40(struct games_puzzle puzzle, enum games_level level, enum games_rival rival)
{
    int misses = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct games_rounds *game = round_of(puzzle, level, rival, seed);
        struct games_solution solution;
        bool answers = games_rounds_think(game, &solution);
        assert_true(level != GAMES_LEVEL_STARTER || !answers || solution.distance == 0);
        misses += !answers || solution.distance > 0;
        games_rounds_free(game);
    }
    return misses;
}

TEST(a_perfect_rival_never_misses_and_a_starters_rival_passes_when_it_does)
{
    const struct games_puzzle puzzle = {6, {19, 17, 12, 8}, 4, 1, false};
    assert_int_equal(misses_in_40(puzzle, GAMES_LEVEL_ANY, GAMES_RIVAL_PERFECT), 0);
    assert_int_equal(misses_in_40(puzzle, GAMES_LEVEL_ANY, GAMES_RIVAL_NONE), 0);
    assert_in_range(misses_in_40(puzzle, GAMES_LEVEL_STARTER, GAMES_RIVAL_NOVICE), 1, 39);
}

TEST(a_turn_with_no_steps_and_nothing_typed_is_a_pass)
{
    struct games_rounds *game = round_of(near_100, GAMES_LEVEL_ANY, GAMES_RIVAL_HUMAN, 1);
    const struct games_seat *seats = games_rounds_view(game)->seats;
    struct games_working start = games_working_start(&near_100);
    games_rounds_settle(game, &start, NULL);
    games_rounds_settle(game, &start, &start.numbers[0]);
    assert_true(!seats[0].answered && seats[1].points == 7);
    games_rounds_free(game);
}

TEST(a_puzzle_that_is_refused_changes_nothing)
{
    struct games_rounds *game = round_of(near_100, GAMES_LEVEL_ANY, GAMES_RIVAL_NONE, 1);
    assert_int_not_equal(games_rounds_set_puzzle(game, &(struct games_puzzle){.target = 5}),
                         GAMES_OK);
    assert_int_equal(games_rounds_view(game)->puzzle.target, near_100.target);
    games_rounds_free(game);
}

/* A shared seed must give the same game on every platform. */
TEST(a_rival_always_gives_the_same_answers)
{
    struct games_rounds *game = games_rounds_new(
        &(struct games_rounds_rules){.rounds = 40, .rival = GAMES_RIVAL_NOVICE}, 8);
    uint64_t digest = 0;
    for (int round = 0; round < 40; round++) {
        struct games_solution solution;
        assert_int_equal(games_rounds_deal(game, round % 5), GAMES_OK);
        digest = 31 * digest + (games_rounds_think(game, &solution) ? (uint64_t)solution.value : 0);
    }
    assert_int_equal(digest, UINT64_C(0xB039A20250BA16B8));
    games_rounds_free(game);
}

TEST(a_puzzle_is_rated_only_if_it_was_dealt_to_one_person)
{
    const struct games_rounds_rules cases[] = {
        {.rounds = 1, .rival = GAMES_RIVAL_NOVICE},
        {.rounds = 1, .rival = GAMES_RIVAL_HUMAN},
        {.rounds = 1, .puzzle = {103, {100, 1, 2, 3, 4, 5}, 6, 1, false}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rounds *game = games_rounds_new(&cases[i], 1);
        assert_int_equal(games_rounds_deal(game, 1), GAMES_OK);
        assert_int_equal(games_rounds_rating(game) == GAMES_UNRATED, i > 0);
        games_rounds_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_reaches_just_what_the_solver_does),
        cmocka_unit_test(the_nearest_value_is_within_a_difficulty),
        cmocka_unit_test(famous_puzzles_come_in_their_known_order),
        cmocka_unit_test(each_level_deals_only_its_own_band),
        cmocka_unit_test(only_the_nearer_of_two_scores),
        cmocka_unit_test(opponents_are_exact_about_as_often_as_promised_and_miss_as_people_do),
        cmocka_unit_test(a_drill_deals_and_shows_only_its_technique),
        cmocka_unit_test(every_drill_that_is_allowed_can_be_dealt),
        cmocka_unit_test(a_turn_is_settled_with_the_nearest_value_and_the_game_stays_over),
        cmocka_unit_test(a_split_cannot_be_dealt_without_a_large_tile),
        cmocka_unit_test(no_hint_for_a_child_divides_even_after_a_step),
        cmocka_unit_test(a_near_miss_in_24_earns_nothing),
        cmocka_unit_test(a_sprint_grows_from_two_tiles_to_six_and_is_always_solvable),
        cmocka_unit_test(a_near_answer_is_a_miss_in_a_sprint_and_the_third_ends_it),
        cmocka_unit_test(a_starter_scores_only_by_adding_and_taking_away_exactly),
        cmocka_unit_test(one_person_scores_only_what_they_declared),
        cmocka_unit_test(rules_that_are_out_of_range_are_refused),
        cmocka_unit_test(only_television_rounds_can_be_drilled_and_a_starter_needs_a_puzzle),
        cmocka_unit_test(the_nearer_declaration_is_shown_first),
        cmocka_unit_test(a_declared_value_is_the_goal_of_hints_and_of_working),
        cmocka_unit_test(a_typed_number_settles_a_turn_only_if_it_is_nearer_and_could_score),
        cmocka_unit_test(a_perfect_rival_never_misses_and_a_starters_rival_passes_when_it_does),
        cmocka_unit_test(a_turn_with_no_steps_and_nothing_typed_is_a_pass),
        cmocka_unit_test(a_puzzle_that_is_refused_changes_nothing),
        cmocka_unit_test(a_rival_always_gives_the_same_answers),
        cmocka_unit_test(a_puzzle_is_rated_only_if_it_was_dealt_to_one_person),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
