/* Tests the random numbers. */
#include "games/random.h"
#include "support/test.h"

TEST(matches_the_published_splitmix64_vector)
{
    static const uint64_t expected[] = {
        UINT64_C(6457827717110365317), UINT64_C(3203168211198807973), UINT64_C(9817491932198370423),
        UINT64_C(4593380528125082431), UINT64_C(16408922859458223821)};
    struct games_random random = games_random_seeded(1234567);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(games_random_next(&random), expected[i]);
}

/* Nearly half of all draws are redrawn for this range. The values are from a model in Python. */
TEST(redraws_in_the_same_way_for_ever)
{
    struct games_random random = games_random_seeded(3);
    assert_int_equal(games_random_up_to(&random, UINT64_C(1) << 63), UINT64_C(3694763184872335752));
    assert_int_equal(games_random_up_to(&random, UINT64_C(1) << 63), UINT64_C(2084015055746161920));
    assert_int_equal(games_random_up_to(&random, UINT64_C(1) << 63), UINT64_C(2512858195355979526));
}

/* With a plain remainder, the lowest third of this range would come up half of the time. */
TEST(has_no_modulo_bias)
{
    const uint64_t third = UINT64_C(1) << 62;
    struct games_random random = games_random_seeded(1);
    int low = 0;
    for (int i = 0; i < 9000; i++)
        low += games_random_up_to(&random, 3 * third - 1) < third;
    assert_in_range(low, 2800, 3200);
}

TEST(covers_any_range)
{
    struct games_random random = games_random_seeded(2);
    int negative = 0;
    for (int i = 0; i < 1000; i++) {
        negative += games_random_between(&random, INT64_MIN, INT64_MAX) < 0;
        assert_in_range(games_random_between(&random, -3, 3) + 3, 0, 6);
    }
    assert_in_range(negative, 430, 570);
    assert_int_equal(games_random_between(&random, INT64_MIN, INT64_MIN), INT64_MIN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_the_published_splitmix64_vector),
        cmocka_unit_test(redraws_in_the_same_way_for_ever),
        cmocka_unit_test(has_no_modulo_bias),
        cmocka_unit_test(covers_any_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
