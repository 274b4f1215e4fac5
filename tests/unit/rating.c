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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_ratings),
        cmocka_unit_test(refuses_the_impossible),
        cmocka_unit_test(the_parts_are_held_within_their_caps),
        cmocka_unit_test(perfection_takes_exactly_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
