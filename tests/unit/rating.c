/* Tests the passer ratings. */
#include "games/rating.h"
#include "base/text.h"
#include "games/random.h"
#include "support/test.h"

static struct phrase rate(struct games_passing passing, enum games_formula formula)
{
    struct games_fraction rating;
    assert_int_equal(games_rating(&passing, formula, &rating), GAMES_OK);
    return as_decimal(rating, 1);
}

TEST(gives_the_published_ratings)
{
    static const struct {
        struct games_passing passing;
        const char *rating;
    } cases[] = {
        {{324, 461, 3969, 35, 10}, "112.8"}, /* Steve Young, 1994 */
        {{343, 502, 4643, 45, 6}, "122.5"},  /* Aaron Rodgers, 2011 */
        {{124, 160, 2000, 19, 0}, "158.3"},
        {{0, 1, 0, 0, 0}, "39.6"},
        {{0, 1, 0, 0, 1}, "0.0"},
        {{1, 1, -5, 0, 0}, "79.2"},
        {{GAMES_PASSING_MAX, GAMES_PASSING_MAX, GAMES_PASSING_MAX, GAMES_PASSING_MAX, 0}, "118.8"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(rate(cases[i].passing, GAMES_FORMULA_NFL).text, cases[i].rating);
    assert_string_equal(
        rate((struct games_passing){272, 394, 3479, 22, 6}, GAMES_FORMULA_NCAA).text, "158.6");
    assert_string_equal(rate((struct games_passing){1, 1, -14, 0, 0}, GAMES_FORMULA_NCAA).text,
                        "-17.6");
}

TEST(refuses_the_impossible)
{
    static const struct {
        struct games_passing passing;
        enum games_status status;
    } cases[] = {{{0, 0, 0, 0, 0}, GAMES_NO_ATTEMPTS},
                 {{9, 8, 50, 0, 0}, GAMES_TOO_MANY_COMPLETIONS},
                 {{0, 1, 0, 1, 0}, GAMES_TOO_MANY_TOUCHDOWNS},
                 {{1, 2, 0, 0, 2}, GAMES_TOO_MANY_INTERCEPTIONS},
                 {{1, 2, 0, 0, -1}, GAMES_NEGATIVE_COUNT},
                 {{1, 2, 0, -1, 0}, GAMES_NEGATIVE_COUNT},
                 {{0, -1, 0, 0, 0}, GAMES_NEGATIVE_COUNT},
                 {{-1, 2, 0, 0, 0}, GAMES_NEGATIVE_COUNT},
                 {{1, GAMES_PASSING_MAX + 1, 0, 0, 0}, GAMES_OVERFLOW},
                 {{1, 2, INT64_MIN, 0, 0}, GAMES_OVERFLOW}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_fraction rating;
        struct games_rating_part parts[GAMES_RATING_PARTS];
        assert_int_equal(games_rating(&cases[i].passing, GAMES_FORMULA_NFL, &rating),
                         cases[i].status);
        assert_int_equal(games_rating_parts(&cases[i].passing, GAMES_FORMULA_NFL, parts),
                         cases[i].status);
    }
}

TEST(the_parts_are_held_within_their_caps)
{
    struct games_rating_part parts[GAMES_RATING_PARTS];
    assert_int_equal(
        games_rating_parts(&(struct games_passing){1, 1, -5, 0, 0}, GAMES_FORMULA_NFL, parts),
        GAMES_OK);
    assert_string_equal(as_fraction(parts[0].raw).text, "7/2");
    assert_string_equal(as_fraction(parts[0].counted).text, "19/8");
    assert_string_equal(as_fraction(parts[1].raw).text, "-2");
    assert_string_equal(as_fraction(parts[1].counted).text, "0");
}

static bool is_perfect(struct games_passing passing)
{
    struct games_fraction rating = {0, 1};
    return games_rating(&passing, GAMES_FORMULA_NFL, &rating) == GAMES_OK &&
           rating.numerator == 475 && rating.denominator == 3;
}

TEST(perfection_takes_exactly_what_it_says)
{
    for (int64_t attempts = 1; attempts <= 400; attempts++) {
        struct games_passing least = games_rating_perfect(attempts);
        int64_t *figures[] = {&least.completions, &least.yards, &least.touchdowns};
        for (size_t i = 0; i < COUNT_OF(figures); i++) {
            assert_true(is_perfect(least));
            --*figures[i];
            assert_false(is_perfect(least));
            ++*figures[i];
        }
    }
}

static struct phrase relative(struct games_passing passing, const struct games_pool *pools,
                              size_t count, enum games_formula formula, int places, bool truncate)
{
    struct games_fraction rating;
    struct games_fraction order;
    struct phrase text = {""};
    assert_int_equal(games_rating(&passing, formula, &rating), GAMES_OK);
    assert_int_equal(
        games_rating_relative(rating, pools, count, formula, places, truncate, text.text, &order),
        GAMES_OK);
    char from_order[GAMES_NUMBER_SIZE];
    games_fraction_decimal(order, places, truncate, from_order);
    if (places < 10)
        assert_string_equal(from_order, text.text);
    return text;
}

/* The expected digits are from Python's fractions module. The exact value needs over 64 bits. */
TEST(a_career_is_set_against_its_eras_exactly)
{
    static const struct games_pool eras[] = {{{6007, 10007, 70001, 401, 307}, 101},
                                             {{6101, 10009, 71993, 433, 293}, 211},
                                             {{0}, 0},
                                             {{5903, 10037, 69997, 397, 311}, 307},
                                             {{6211, 10039, 73009, 457, 283}, 401},
                                             {{6029, 10061, 70877, 419, 331}, 503}};
    const struct games_passing good = {185, 313, 2450, 21, 8};
    const struct games_passing poor = {17, 37, 380, 2, 2};
    assert_string_equal(relative(good, eras, COUNT_OF(eras), GAMES_FORMULA_NFL, 20, false).text,
                        "12.30535681119965930231");
    assert_string_equal(relative(good, eras, COUNT_OF(eras), GAMES_FORMULA_NFL, 20, true).text,
                        "12.30535681119965930230");
    assert_string_equal(relative(poor, eras, COUNT_OF(eras), GAMES_FORMULA_NFL, 20, false).text,
                        "-4.70166618623867359928");
    assert_string_equal(relative(poor, eras, COUNT_OF(eras), GAMES_FORMULA_NFL, 0, false).text,
                        "-5");
}

/* A pool that is listed twice is the same pool, but takes the long way. */
TEST(long_arithmetic_agrees_with_fractions)
{
    struct games_random random = games_random_seeded(1);
    for (int trial = 0; trial < 3000; trial++) {
        struct games_passing pair[2];
        for (int i = 0; i < 2; i++) {
            int64_t attempts = games_random_between(&random, 1, trial % 2 ? 10 : 600);
            int64_t completions = games_random_between(&random, 0, attempts);
            pair[i] = (struct games_passing){completions, attempts,
                                             games_random_between(&random, -9, 15 * attempts),
                                             completions / 5, (attempts - completions) / 4};
        }
        enum games_formula formula = trial % 3 ? GAMES_FORMULA_NFL : GAMES_FORMULA_NCAA;
        int places = trial % 5 ? trial % 4 : GAMES_MAX_DECIMALS;
        struct games_pool pools[] = {{pair[1], 3}, {pair[1], GAMES_PASSING_MAX - 3}};
        assert_string_equal(relative(pair[0], pools, 2, formula, places, trial % 7 == 0).text,
                            relative(pair[0], pools, 1, formula, places, trial % 7 == 0).text);
    }
}

TEST(pools_refuse_what_cannot_be_rated_or_added)
{
    char text[GAMES_NUMBER_SIZE];
    struct games_fraction order;
    struct games_pool pool = {{3, 2, 9, 0, 0}, 1};
    const struct games_fraction rating = {90, 1};
    assert_int_equal(
        games_rating_relative(rating, &pool, 1, GAMES_FORMULA_NFL, 1, false, text, &order),
        GAMES_TOO_MANY_COMPLETIONS);
    assert_int_equal(
        games_rating_relative(rating, &pool, 0, GAMES_FORMULA_NFL, 1, false, text, &order),
        GAMES_NO_ATTEMPTS);

    struct games_passing sum = {1, 2, GAMES_PASSING_MAX - 9, 4, 5};
    assert_int_equal(games_passing_add(&sum, &pool.passing), GAMES_OK);
    assert_int_equal(games_passing_add(&sum, &pool.passing), GAMES_OVERFLOW);
    assert_memory_equal(&sum, (&(struct games_passing){4, 4, GAMES_PASSING_MAX, 4, 5}), sizeof sum);
}

TEST(plausible_yards_have_exact_limits)
{
    static const struct {
        int64_t completions, yards;
        bool is_plausible;
    } cases[] = {{0, 0, true},    {0, 1, false},  {1, 109, true},  {1, -110, false}, {24, 0, true},
                 {25, 49, false}, {25, 50, true}, {25, 999, true}, {25, 1000, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_passing passing = {cases[i].completions, 30, cases[i].yards, 0, 0};
        assert_int_equal(games_passing_is_plausible(&passing), cases[i].is_plausible);
    }
}

TEST(any_one_figure_can_overflow_a_sum)
{
    const int64_t most = GAMES_PASSING_MAX;
    const struct games_passing large[] = {{.completions = most},
                                          {.attempts = most},
                                          {.yards = most},
                                          {.touchdowns = most},
                                          {.interceptions = most}};
    for (size_t i = 0; i < COUNT_OF(large); i++)
        assert_int_equal(games_passing_add(&(struct games_passing){1, 1, 1, 1, 1}, &large[i]),
                         GAMES_OVERFLOW);
}

/* By the NCAA's formula these figures are rated exactly 100. */
TEST(a_lead_has_limits_and_is_ordered_by_18_digits)
{
    const int64_t most = GAMES_PASSING_MAX;
    const struct {
        struct games_fraction rating;
        int64_t attempts[2];
        enum games_status status;
        const char *text;
        struct games_fraction order;
    } cases[] = {{{9999, 100}, {1, 1}, GAMES_OK, "0.0", {-1, 100}},
                 {{100, 1}, {1, 1}, GAMES_OK, "0.0", {0, 1}},
                 {{110, 1}, {1, 1}, GAMES_OK, "10.0", {10, 1}},
                 {{301, 3}, {1, 1}, GAMES_OK, "0.3", {333333333333333333, 1000000000000000000}},
                 {{304, 3}, {1, 1}, GAMES_OK, "1.3", {133333333333333333, 100000000000000000}},
                 {{100 * most, 1}, {1, 1}, GAMES_OK, "99999999999999900.0", {100 * most - 100, 1}},
                 {{100 * most + 1, 1}, {1, 1}, GAMES_OVERFLOW, "", {0, 1}},
                 {{90, 1}, {most, 1}, GAMES_OVERFLOW, "", {0, 1}},
                 {{90, 1}, {2, -1}, GAMES_NEGATIVE_COUNT, "", {0, 1}},
                 {{90, 1}, {0, 0}, GAMES_NO_ATTEMPTS, "", {0, 1}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_pool pools[] = {{{1, 1, 0, 0, 0}, cases[i].attempts[0]},
                                     {{1, 1, 0, 0, 0}, cases[i].attempts[1]}};
        char text[GAMES_NUMBER_SIZE] = "";
        struct games_fraction order = {0, 1};
        size_t count = cases[i].attempts[0] == 0 ? 1 : 2;
        assert_int_equal(games_rating_relative(cases[i].rating, pools, count, GAMES_FORMULA_NCAA, 1,
                                               false, text, &order),
                         cases[i].status);
        assert_string_equal(text, cases[i].text);
        assert_memory_equal(&order, &cases[i].order, sizeof order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_ratings),
        cmocka_unit_test(refuses_the_impossible),
        cmocka_unit_test(the_parts_are_held_within_their_caps),
        cmocka_unit_test(perfection_takes_exactly_what_it_says),
        cmocka_unit_test(a_career_is_set_against_its_eras_exactly),
        cmocka_unit_test(long_arithmetic_agrees_with_fractions),
        cmocka_unit_test(pools_refuse_what_cannot_be_rated_or_added),
        cmocka_unit_test(plausible_yards_have_exact_limits),
        cmocka_unit_test(any_one_figure_can_overflow_a_sum),
        cmocka_unit_test(a_lead_has_limits_and_is_ordered_by_18_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
