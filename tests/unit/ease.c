/* The weights of steps, the difficulties that they add up to, and the likeliest answers. */
#include "games/ease.h"
#include "base/text.h"
#include "support/digest.h"
#include "support/test.h"

static struct games_ease *ease;

static void weigh(struct games_puzzle puzzle, bool may_divide)
{
    struct games_working start = games_working_start(&puzzle);
    assert_int_equal(games_ease_weigh(ease, &start, may_divide), GAMES_OK);
}

/* A lone step of weight 512 has no difficulty, and each halving of that adds 10. */
static int difficulty_for(int weight, int steps)
{
    int difficulty = 90 + 110 * (steps - 1);
    int power = 1;
    for (; 2 * power <= weight; power *= 2)
        difficulty -= 10;
    return difficulty - 10 * (weight - power) / power;
}

TEST(each_kind_of_step_has_its_weight)
{
    /* 64 for an ordinary step, by the percentages for its kind and for how it catches the eye. */
    static const struct {
        int64_t left;
        char symbol;
        int64_t right, result;
        int kind, salience;
    } steps[] = {
        {12, '*', 7, 84, 120, 100},    {13, '*', 7, 91, 50, 100},     {7, '*', 7, 49, 120, 200},
        {30, '*', 1, 30, 120, 250},    {31, '*', 1, 31, 120, 100},    {15, '*', 2, 30, 120, 100},
        {16, '*', 2, 32, 50, 100},     {14, '*', 3, 42, 50, 100},     {13, '*', 12, 156, 50, 100},
        {14, '*', 13, 182, 4, 100},    {20, '*', 13, 260, 30, 100},   {26, '*', 25, 650, 30, 100},
        {25, '*', 7, 175, 250, 100},   {30, '*', 7, 210, 120, 100},   {13, '*', 10, 130, 120, 100},
        {99, '*', 7, 693, 50, 100},    {101, '*', 7, 707, 35, 100},   {100, '/', 4, 25, 100, 100},
        {102, '/', 3, 34, 15, 100},    {99, '+', 13, 112, 100, 100},  {100, '+', 13, 113, 80, 100},
        {100, '+', 12, 112, 160, 100}, {100, '+', 20, 120, 160, 100}, {100, '-', 25, 75, 160, 100},
        {9, '-', 5, 4, 120, 100},      {30, '+', 30, 60, 100, 200},   {31, '+', 31, 62, 100, 100}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int as_last_step = 100;
        if (steps[i].symbol == '*' || steps[i].symbol == '/')
            as_last_step = steps[i].symbol == '*' ? 130 : 30;
        int weight = 64 * steps[i].kind * steps[i].salience / 100 * as_last_step / 10000;
        weigh((struct games_puzzle){steps[i].result, {steps[i].left, steps[i].right}, 2, 2, false},
              steps[i].symbol == '/');
        if (games_ease_difficulty(ease, steps[i].result) != difficulty_for(weight, 1))
            fail_msg("step %zu does not weigh %d", i, weight);
    }
}

TEST(a_step_far_above_the_target_has_a_quarter_of_its_weight)
{
    static const struct {
        int64_t target, ceiling;
        int weight; /* of adding 7 */
    } cases[] = {{24, 30, 64},     {25, 31, 64},     {99, 123, 102},
                 {300, 1248, 102}, {999, 1248, 102}, {1000, 1250, 102}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int over = 0; over <= 1; over++) {
            int64_t sum = cases[i].ceiling + over;
            weigh((struct games_puzzle){cases[i].target, {sum - 7, 7}, 2, 2, false}, true);
            assert_int_equal(games_ease_difficulty(ease, sum),
                             difficulty_for(over ? cases[i].weight / 4 : cases[i].weight, 1));
        }
    }
}

/* A product weighs 76, a sum 64 and a difference 76. */
TEST(the_ways_to_a_value_add_up_and_the_likeliest_is_the_answer)
{
    struct games_solution solution;
    weigh((struct games_puzzle){10, {2, 3, 4}, 3, 1, false}, true);
    assert_int_equal(games_ease_difficulty(ease, 10), difficulty_for(76 * 64 + 76 * 76, 2));
    assert_true(games_ease_answer(ease, 10, &solution));
    assert_string_equal(solution.expression, "4 * 3 - 2");
    assert_int_equal(games_ease_difficulty(ease, 4), 0);
    assert_false(games_ease_answer(ease, 23, &solution));
}

TEST(of_two_values_as_near_the_easier_is_the_nearest)
{
    weigh((struct games_puzzle){9, {9, 2}, 2, 2, false}, true); /* 9 - 2 weighs more than 9 + 2 */
    assert_int_equal(games_ease_nearest(ease, 100), 7);
    weigh((struct games_puzzle){10, {9, 2}, 2, 2, false}, true);
    assert_int_equal(games_ease_nearest(ease, 100), 11);
}

TEST(it_looks_a_thousand_to_either_side)
{
    weigh((struct games_puzzle){5000, {3999, 4000, 6000, 6001}, 4, 1, false}, true);
    assert_int_equal(games_ease_difficulty(ease, 3999), GAMES_OUT_OF_REACH);
    assert_int_equal(games_ease_difficulty(ease, 4000), 0);
    assert_int_equal(games_ease_difficulty(ease, 6000), 0);
    assert_int_equal(games_ease_difficulty(ease, 6001), GAMES_OUT_OF_REACH);
}

TEST(a_shorter_reach_changes_nothing_within_it)
{
    struct games_ease *near = games_ease_new();
    struct games_random random = games_random_seeded(1);
    for (int i = 0; i < 60; i++) {
        struct games_puzzle puzzle = i % 3 ? games_tv_deal(&random, i % 5) : games_24_deal(&random);
        struct games_working start = games_working_start(&puzzle);
        int64_t reach = i % 4;
        weigh(puzzle, true);
        assert_int_equal(games_ease_weigh_within(near, &start, true, reach), GAMES_OK);
        for (int64_t value = puzzle.target - reach; value <= puzzle.target + reach; value++) {
            struct games_solution expected = {0};
            struct games_solution found = {0};
            games_ease_answer(ease, value, &expected);
            games_ease_answer(near, value, &found);
            assert_string_equal(found.expression, expected.expression);
            assert_int_equal(games_ease_difficulty(near, value),
                             games_ease_difficulty(ease, value));
        }
        assert_int_equal(games_ease_difficulty(near, puzzle.target + reach + 1),
                         GAMES_OUT_OF_REACH);
    }
    games_ease_free(near);
}

static struct games_solution answer_after(struct games_puzzle puzzle, const char *steps)
{
    struct games_working working = games_working_start(&puzzle);
    struct games_verdict verdict;
    struct games_solution solution;
    assert_int_equal(
        games_working_read(&working, steps, (struct games_notation){0}, &verdict, NULL), GAMES_OK);
    assert_int_equal(games_ease_weigh(ease, &working, true), GAMES_OK);
    assert_true(games_ease_answer(ease, puzzle.target, &solution));
    return solution;
}

TEST(it_goes_on_from_a_fraction_or_a_negative_number)
{
    struct games_solution solution =
        answer_after((struct games_puzzle){24, {3, 3, 8, 8}, 4, 4, true}, "8/3");
    assert_string_equal(solution.expression, "8 / (3 - (8/3))");
    assert_int_equal(solution.step_count, 2);
    solution = answer_after((struct games_puzzle){24, {1, 8, 3, 3}, 4, 4, true}, "1-8");
    assert_string_equal(solution.expression, "3 - 3 * (-7)");
}

TEST(it_takes_huge_numbers_but_not_many)
{
    const int64_t half = INT64_MAX / 2;
    weigh((struct games_puzzle){INT64_MAX, {half, half + 1, 3}, 3, 1, false}, true);
    assert_int_equal(games_ease_nearest(ease, 1000), INT64_MAX);

    struct games_working seven =
        games_working_start(&(struct games_puzzle){9, {1, 2, 3, 4, 5, 6, 7}, 7, 1, false});
    assert_int_equal(games_ease_weigh(ease, &seven, true), GAMES_TOO_MANY_TILES);
}

/* Seeded deals depend on these. The digest is what the library of release 1.1 gives. */
TEST(difficulties_and_answers_are_those_released)
{
    uint64_t digest = 0;
    struct games_random random = games_random_seeded(2);
    for (int i = 0; i < 200; i++) {
        struct games_puzzle puzzle =
            i < 40 ? games_tv_deal(&random, i % 5) : games_24_deal(&random);
        if (i % 7 == 0)
            puzzle.least_tiles = 1;
        weigh(puzzle, i % 6 != 0);
        for (int64_t value = 0; value < 2000; value++) {
            struct games_solution solution;
            digest_number(&digest, games_ease_difficulty(ease, value));
            if (value % 12 == 0 && games_ease_answer(ease, value, &solution))
                digest_text(&digest, solution.expression);
        }
    }
    assert_int_equal(digest, UINT64_C(0xe2430a61d46f152c));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_step_has_its_weight),
        cmocka_unit_test(a_step_far_above_the_target_has_a_quarter_of_its_weight),
        cmocka_unit_test(the_ways_to_a_value_add_up_and_the_likeliest_is_the_answer),
        cmocka_unit_test(of_two_values_as_near_the_easier_is_the_nearest),
        cmocka_unit_test(it_looks_a_thousand_to_either_side),
        cmocka_unit_test(a_shorter_reach_changes_nothing_within_it),
        cmocka_unit_test(it_goes_on_from_a_fraction_or_a_negative_number),
        cmocka_unit_test(it_takes_huge_numbers_but_not_many),
        cmocka_unit_test(difficulties_and_answers_are_those_released),
    };
    ease = games_ease_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    games_ease_free(ease);
    return failed;
}
