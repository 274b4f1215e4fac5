/* The solver, against brute force and published figures, and its limits. */
#include "games/solver.h"
#include "base/text.h"
#include "games/countdown.h"
#include "support/brute_force.h"
#include "support/digest.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct games_solver *solver;

static bool gives(const char *expression, const struct games_puzzle *puzzle, int64_t value)
{
    static struct games_rpn rpn;
    struct games_verdict verdict;
    return games_rpn_convert(expression, &rpn, NULL, NULL) == GAMES_OK &&
           games_referee(puzzle, &rpn, &verdict) == GAMES_OK && verdict.value.numerator == value &&
           verdict.value.denominator == 1;
}

/* Needless means that the value is the same without it, whatever the numbers happen to be. */
static void check_brackets_are_needed(const char *expression)
{
    for (const char *open = strchr(expression, '('); open; open = strchr(open + 1, '(')) {
        bool holds_sum = false;
        const char *close = open + 1;
        for (int depth = 1; (depth += (*close == '(') - (*close == ')')) > 0; close++)
            holds_sum = holds_sum || (depth == 1 && (*close == '+' || *close == '-'));
        bool after_product = open > expression + 1 && open[-1] == ' ' && strchr("*/", open[-2]);
        bool before_product = close[1] == ' ' && strchr("*/", close[2]);
        bool after_minus = open > expression + 1 && open[-2] == '-';
        if (holds_sum ? !after_product && !before_product && !after_minus
                      : !after_product || open[-2] != '/')
            fail_msg("%s has a needless bracket", expression);
    }
}

static struct games_solution solve(struct games_puzzle puzzle)
{
    struct games_solution solution = {0};
    assert_int_equal(games_solve(solver, &puzzle, &solution), GAMES_OK);
    if (!gives(solution.expression, &puzzle, solution.value))
        fail_msg("%s is not a legal way to %d", solution.expression, (int)solution.value);
    assert_int_equal(solution.distance, llabs(solution.value - puzzle.target));
    check_brackets_are_needed(solution.expression);
    return solution;
}

static void compare_with_brute_force(struct games_puzzle puzzle)
{
    struct games_solution solution = solve(puzzle);
    struct brute_answer expected = brute_force(&puzzle);
    assert_int_equal(solution.distance, expected.distance);
    assert_int_equal(solution.step_count + 1, expected.tiles);
}

TEST(agrees_with_brute_force_on_television_rounds)
{
    struct games_random random = games_random_seeded(1);
    for (int i = 0; i < 100; i++)
        compare_with_brute_force(games_tv_deal(&random, i % 5));
}

TEST(agrees_with_brute_force_on_odd_puzzles)
{
    static const int64_t sizes[] = {3, 12, 1000, 1000000, INT64_C(4000000000000000000)};
    struct games_random random = games_random_seeded(2);
    for (int i = 0; i < 1500; i++) {
        struct games_puzzle puzzle = {.tile_count = i % 25 == 0 ? 6 : 1 + i % 5};
        puzzle.target = games_random_between(&random, 1, sizes[games_random_up_to(&random, 4)]);
        puzzle.least_tiles = (int)games_random_between(&random, 0, puzzle.tile_count);
        int64_t largest = sizes[games_random_up_to(&random, 2)];
        for (int tile = 0; tile < puzzle.tile_count; tile++)
            puzzle.tiles[tile] = games_random_between(&random, 1, largest);
        compare_with_brute_force(puzzle);
    }
}

TEST(gives_the_published_answers)
{
    assert_int_equal(
        solve((struct games_puzzle){952, {25, 50, 75, 100, 3, 6}, 6, 1, false}).distance, 0);
    assert_int_equal(solve((struct games_puzzle){831, {1, 3, 7, 10, 25, 50}, 6, 1, false}).distance,
                     1);
    assert_int_equal(solve((struct games_puzzle){4, {12, 1, 2}, 3, 1, false}).distance, 0);
    assert_int_equal(solve((struct games_puzzle){999, {1, 1, 2, 2, 3, 3}, 6, 1, false}).value, 81);
    assert_true(solve((struct games_puzzle){24, {3, 3, 8, 8}, 4, 4, false}).distance > 0);
    assert_string_equal(solve((struct games_puzzle){24, {3, 3, 8, 8}, 4, 4, true}).expression,
                        "8 / (3 - 8 / 3)");
}

TEST(keeps_the_values_on_the_way_small)
{
    assert_string_equal(solve((struct games_puzzle){175, {100, 7, 4}, 3, 1, false}).expression,
                        "100 / 4 * 7");
    assert_string_equal(solve((struct games_puzzle){150, {75, 4, 2}, 3, 3, false}).expression,
                        "75 * (4 - 2)");
    assert_string_equal(solve((struct games_puzzle){539, {77, 91, 13}, 3, 1, false}).expression,
                        "91 / 13 * 77");
}

TEST(handles_ten_tiles)
{
    struct games_puzzle puzzle = {997, {25, 50, 75, 100, 3, 6, 7, 9, 8, 10}, 10, 10, false};
    assert_int_equal(solve(puzzle).distance, 0);
    puzzle.target = INT64_MAX; /* nothing beats the product of them all */
    puzzle.least_tiles = 1;
    assert_int_equal(solve(puzzle).value, INT64_C(850500000000));
}

TEST(solves_1362_hands_of_24)
{
    int hands = 0;
    int solvable = 0;
    for (int code = 0; code < 13 * 13 * 13 * 13; code++) {
        struct games_puzzle hand = {
            24,
            {code % 13 + 1, code / 13 % 13 + 1, code / 169 % 13 + 1, code / 2197 + 1},
            4,
            4,
            true};
        if (hand.tiles[0] <= hand.tiles[1] && hand.tiles[1] <= hand.tiles[2] &&
            hand.tiles[2] <= hand.tiles[3]) {
            hands++;
            solvable += solve(hand).distance == 0;
        }
    }
    assert_int_equal(hands, 1820);
    assert_int_equal(solvable, 1362);
}

TEST(surveys_every_selection)
{
    struct games_survey survey;
    assert_int_equal(games_tv_survey(solver, &survey), GAMES_OK);
    int from_101 = 0;
    for (int i = 1; i < GAMES_TV_TARGETS; i++) {
        from_101 += survey.reached_by[i];
        assert_true(survey.reached_by[i] > 9017 || i + 100 == 947);
    }
    assert_int_equal(survey.selections, 13243);
    assert_int_equal(from_101, 10858746);
    assert_int_equal(from_101 + survey.reached_by[0], 10871986);
    assert_int_equal(survey.reached_by[947 - 100], 9017);
    assert_int_equal(survey.reaching_all, 1226);
    assert_int_equal(survey.reaching_none, 1);
}

static size_t count_all(struct games_puzzle puzzle)
{
    struct games_solution best = solve(puzzle);
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    assert_int_equal(games_solve_all(solver, &puzzle, &solutions, &count), GAMES_OK);
    assert_int_equal(solutions[0].step_count, best.step_count);
    for (size_t i = 0; i < count; i++) {
        assert_true(gives(solutions[i].expression, &puzzle, solutions[i].value));
        assert_int_equal(solutions[i].distance, best.distance);
        check_brackets_are_needed(solutions[i].expression);
    }
    return count;
}

TEST(lists_each_solution_once_and_without_useless_steps)
{
    static const struct {
        struct games_puzzle puzzle;
        size_t count;
    } cases[] = {{{1111, {1, 10, 100, 1000}, 4, 1, false}, 1}, /* in any order */
                 {{49, {7, 7, 7}, 3, 1, false}, 1},            /* of any twins */
                 {{5, {5, 1, 9, 9}, 4, 1, false}, 1},          /* no * 1, no + 9 - 9 */
                 {{5, {10, 5}, 2, 1, false}, 1},               /* no 10 - 5 */
                 {{4, {2, 2}, 2, 1, false}, 2},                /* + and * differ */
                 {{5, {5, 1}, 2, 2, false}, 1},                /* / 1 is * 1 */
                 {{9, {9, 2}, 2, 2, false}, 2},                /* 7 and 11 are as near */
                 {{2, {4, 3}, 2, 1, false}, 2},                /* and so are 1 and 3 */
                 {{1, {7, 5}, 2, 2, false}, 1},                /* 0 is no answer */
                 {{1, {5, 5, 2}, 3, 3, true}, 1},              /* 2 - 5 / 5 */
                 {{20, {3, 4}, 2, 1, false}, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(count_all(cases[i].puzzle), cases[i].count);
    struct games_random random = games_random_seeded(3);
    for (int i = 0; i < 10; i++)
        assert_true(count_all(games_tv_deal(&random, i % 5)) > 0);
}

static void digest_answers(uint64_t *digest, struct games_puzzle puzzle)
{
    digest_text(digest, solve(puzzle).expression);
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    if (games_solve_all(solver, &puzzle, &solutions, &count) != GAMES_OK)
        return;
    for (size_t i = 0; i < count; i++)
        digest_text(digest, solutions[i].expression);
}

/* Which answers are given, in what order and form. The digest is what release 1.1 gives. */
TEST(answers_are_those_released)
{
    uint64_t digest = 0;
    struct games_random random = games_random_seeded(4);
    for (int i = 0; i < 600; i++) {
        struct games_puzzle puzzle = i % 3 ? games_tv_deal(&random, i % 5) : games_24_deal(&random);
        if (i % 10 == 1)
            puzzle.least_tiles = puzzle.tile_count;
        if (i % 30 == 2)
            puzzle.tiles[puzzle.tile_count++] = 13;
        digest_answers(&digest, puzzle);
    }
    assert_int_equal(digest, UINT64_C(0xecb180f0ea7dfa97));
}

/* Each of these leaves about 2 MiB of lists, so the cache is cleared more than once. */
TEST(stays_right_when_its_cache_is_cleared)
{
    for (int64_t first = 23; first < 35; first++) {
        struct games_puzzle puzzle = {INT64_MAX, {first, 2, 3, 5, 7, 11, 13, 17}, 8, 1, false};
        assert_int_equal(solve(puzzle).value, first * 510510);
    }
}

TEST(refuses_what_it_cannot_do)
{
    static const struct {
        struct games_puzzle puzzle;
        enum games_status status;
    } cases[] = {{{5, {0}, 0, 0, false}, GAMES_TOO_FEW_TILES},
                 {{5, {2, 3}, 2, 3, false}, GAMES_TOO_FEW_TILES},
                 {{1, {1}, 1, 1, false}, GAMES_OK},
                 {{5, {INT64_MAX - 1}, 1, 1, false}, GAMES_OK},
                 {{5, {INT64_MAX}, 1, 1, false}, GAMES_OVERFLOW},
                 {{5, {1, 1, 1, 1, 1, 1}, 6, 0, true}, GAMES_OK},
                 {{5, {1}, 11, 0, false}, GAMES_TOO_MANY_TILES},
                 {{5, {1, 1, 1, 1, 1, 1, 1}, 7, 0, true}, GAMES_TOO_MANY_TILES},
                 {{5, {3, 0}, 2, 0, false}, GAMES_INVALID},
                 {{0, {3}, 1, 0, false}, GAMES_INVALID},
                 {{8589934593, {4294967297, 4294967297}, 2, 0, false}, GAMES_OVERFLOW}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_solution solution;
        assert_int_equal(games_solve(solver, &cases[i].puzzle, &solution), cases[i].status);
    }
}

struct watcher {
    int stop_tiles, stop_percent; /* it stops the work on reaching both */
    int tiles, percent;           /* as last reported */
};

static bool watch(void *context, int tiles, int percent)
{
    struct watcher *watcher = context;
    assert_in_range(tiles, watcher->tiles, GAMES_MAX_TILES);
    assert_in_range(percent, tiles == watcher->tiles ? watcher->percent : 0, 100);
    watcher->tiles = tiles;
    watcher->percent = percent;
    return tiles != watcher->stop_tiles || percent < watcher->stop_percent;
}

TEST(reports_rising_progress_and_stops_when_asked)
{
    struct games_puzzle puzzle = {999, {1, 2, 3, 4, 5, 6}, 6, 6, false};
    struct games_solution solution;
    struct games_survey survey;
    const struct games_solution *solutions = NULL;
    size_t count = 0;
    struct watcher watcher = {6, 50, 0, 0};
    games_solver_watch(solver, watch, &watcher);
    assert_int_equal(games_solve(solver, &puzzle, &solution), GAMES_STOPPED);
    assert_int_equal(watcher.percent, 100 * 16 / 31); /* six tiles split in 31 ways */
    watcher = (struct watcher){6, 50, 0, 0};
    assert_int_equal(games_solve_all(solver, &puzzle, &solutions, &count), GAMES_STOPPED);
    watcher = (struct watcher){6, 100, 0, 0}; /* while the answer is worked out */
    assert_int_equal(games_solve(solver, &puzzle, &solution), GAMES_STOPPED);
    for (int tiles = 5; tiles <= 6; tiles++) {
        watcher = (struct watcher){tiles, 1, 0, 0};
        assert_int_equal(games_tv_survey(solver, &survey), GAMES_STOPPED);
        assert_true(watcher.tiles == tiles && watcher.percent == 1);
    }
    games_solver_watch(solver, NULL, NULL);
    assert_int_equal(solve(puzzle).distance, brute_force(&puzzle).distance);
}

/* The least peak of any way to the target in so many steps, written with no needless bracket. */
struct term {
    int64_t value;
    char kind; /* '+' for a sum, '*' for a product, or 0 for a tile */
};

static int64_t least_peak(const struct term *terms, int count, int steps, int64_t target)
{
    int64_t least = INT64_MAX;
    for (int pair = 0; pair < count * count * 4; pair++) {
        int i = pair / 4 / count;
        int j = pair / 4 % count;
        int64_t a = terms[i].value;
        int64_t b = terms[j].value;
        const struct term results[] = {
            {a + b, '+'}, {a * b, '*'}, {a - b, '+'}, {a % b ? 0 : a / b, '*'}};
        struct term made = results[pair % 4];
        if (i == j || made.value <= 0 || made.value >= least ||
            (pair % 4 < 2 && terms[j].kind == made.kind))
            continue;
        struct term rest[GAMES_MAX_TILES] = {made};
        for (int k = 0, kept = 1; k < count; k++)
            if (k != i && k != j)
                rest[kept++] = terms[k];
        int64_t peak = made.value == target ? 0 : INT64_MAX;
        if (steps > 1)
            peak = least_peak(rest, count - 1, steps - 1, target);
        peak = peak > made.value ? peak : made.value;
        least = peak < least ? peak : least;
    }
    return least;
}

TEST(no_answer_as_short_has_smaller_values)
{
    struct games_random random = games_random_seeded(12);
    for (int i = 0; i < 40; i++) {
        struct games_puzzle puzzle =
            i == 0 ? (struct games_puzzle){952, {25, 50, 75, 100, 3, 6}, 6, 1, false}
                   : games_tv_deal(&random, 4 - i % 3);
        struct games_solution solution = solve(puzzle);
        struct term tiles[GAMES_TV_TILES];
        int64_t peak = 0;
        for (int k = 0; k < GAMES_TV_TILES; k++)
            tiles[k] = (struct term){puzzle.tiles[k], 0};
        for (int k = 0; k < solution.step_count; k++)
            peak = solution.steps[k].result.numerator > peak ? solution.steps[k].result.numerator
                                                             : peak;
        if (solution.step_count > 0)
            assert_int_equal(
                peak, least_peak(tiles, GAMES_TV_TILES, solution.step_count, solution.value));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force_on_television_rounds),
        cmocka_unit_test(agrees_with_brute_force_on_odd_puzzles),
        cmocka_unit_test(gives_the_published_answers),
        cmocka_unit_test(keeps_the_values_on_the_way_small),
        cmocka_unit_test(handles_ten_tiles),
        cmocka_unit_test(solves_1362_hands_of_24),
        cmocka_unit_test(surveys_every_selection),
        cmocka_unit_test(lists_each_solution_once_and_without_useless_steps),
        cmocka_unit_test(answers_are_those_released),
        cmocka_unit_test(stays_right_when_its_cache_is_cleared),
        cmocka_unit_test(refuses_what_it_cannot_do),
        cmocka_unit_test(reports_rising_progress_and_stops_when_asked),
        cmocka_unit_test(no_answer_as_short_has_smaller_values),
    };
    solver = games_solver_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    games_solver_free(solver);
    return failed;
}
