/* Tests the projections and the calendar. */
#include "games/population.h"
#include "games/calendar.h"
#include "support/test.h"

#include <time.h>

static const struct games_baseline us_2014 = {318817047, {1, 8}, {1, 13}, {1, 38}};

TEST(the_calendar_agrees_with_libc_for_eight_centuries)
{
    const int64_t reach = sizeof(time_t) >= 8 ? 146097 : 24000;
    for (int64_t days = -reach; days <= reach; days++) {
        time_t seconds = (time_t)(days * GAMES_DAY_SECONDS);
        struct tm expected;
        assert_non_null(gmtime_r(&seconds, &expected));
        struct games_date date = games_date_from_days(days);
        assert_true(date.year == expected.tm_year + 1900 && date.month == expected.tm_mon + 1 &&
                    date.day == expected.tm_mday);
        assert_true(games_date_is_valid(date));
        assert_int_equal(games_date_to_days(date), days);
    }
    assert_false(games_date_is_valid((struct games_date){1900, 2, 29}));
    assert_false(games_date_is_valid((struct games_date){2019, 13, 1}));
    assert_false(games_date_is_valid((struct games_date){2019, 0, 1}));
    assert_false(games_date_is_valid((struct games_date){2019, 1, 0}));
    assert_int_equal(games_date_from_days(-719528 - 1).year, -1);
}

static enum games_status project(struct games_baseline baseline, enum games_model model,
                                 int64_t seconds, struct games_projection *projection,
                                 int64_t *when)
{
    struct games_projector *projector = NULL;
    assert_int_equal(games_projector_new(&baseline, model, &projector), GAMES_OK);
    enum games_status status = games_project(projector, seconds, projection, when);
    games_projector_free(projector);
    return status;
}

static int64_t after_years(struct games_baseline baseline, enum games_model model, int64_t years)
{
    struct games_projection projection;
    assert_int_equal(project(baseline, model, years * GAMES_YEAR_SECONDS, &projection, NULL),
                     GAMES_OK);
    assert_int_equal(projection.population, baseline.population + projection.births -
                                                projection.deaths + projection.net_migration);
    return projection.population;
}

TEST(months_keep_the_day_or_end_with_their_own_last)
{
    static const struct {
        struct games_date from;
        int32_t months;
        struct games_date to;
    } cases[] = {{{2019, 7, 4}, 18, {2021, 1, 4}},   {{2020, 1, 31}, 1, {2020, 2, 29}},
                 {{2020, 2, 29}, 12, {2021, 2, 28}}, {{2019, 3, 31}, -4, {2018, 11, 30}},
                 {{0, 1, 15}, -1, {-1, 12, 15}},     {{2019, 1, 1}, -12, {2018, 1, 1}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct games_date to = games_date_add_months(cases[i].from, cases[i].months);
        assert_memory_equal(&to, &cases[i].to, sizeof to);
    }
}

TEST(the_compound_model_goes_by_the_year_that_it_is_given)
{
    const int64_t year = 365 * GAMES_DAY_SECONDS;
    const struct games_baseline doubling = {
        1 << 20, games_fraction_make(1 << 20, year), {0, 1}, {0, 1}};
    struct games_projector *projector = NULL;
    assert_int_equal(games_projector_new_with_year(&doubling, GAMES_MODEL_COMPOUND, 0, &projector),
                     GAMES_INVALID);
    assert_int_equal(
        games_projector_new_with_year(&doubling, GAMES_MODEL_COMPOUND, year, &projector), GAMES_OK);
    for (int years = -7; years <= 10; years++) { /* halved 7 times, a year is whole seconds */
        struct games_projection projection;
        assert_int_equal(games_project(projector, years * year, &projection, NULL), GAMES_OK);
        assert_int_equal(projection.population, INT64_C(1) << (20 + years));
    }
    int64_t day = 0;
    assert_int_equal(games_project_reach(projector, 1 << 30, &day), GAMES_OK);
    assert_int_equal(day, 3650);
    games_projector_free(projector);
}

TEST(the_linear_model_counts_whole_events_either_way)
{
    const int64_t change = 19723500 - 12137538 + 4152315;
    assert_int_equal(after_years(us_2014, GAMES_MODEL_LINEAR, 5), 330555324);
    assert_int_equal(after_years(us_2014, GAMES_MODEL_LINEAR, -5), 318817047 - change);
    assert_int_equal(after_years(us_2014, GAMES_MODEL_LINEAR, 0), 318817047);

    /* The product on the way needs more than 64 bits. */
    struct games_baseline fine = {
        0, {INT64_C(999999999999999999), INT64_C(1000000000000000000)}, {0, 1}, {0, 1}};
    assert_int_equal(after_years(fine, GAMES_MODEL_LINEAR, 1000), 1000 * GAMES_YEAR_SECONDS - 1);
}

TEST(the_compound_model_grows_by_its_first_years_ratio)
{
    struct games_baseline tenth = {1000000, {100000, GAMES_YEAR_SECONDS}, {0, 1}, {0, 1}};
    assert_int_equal(after_years(tenth, GAMES_MODEL_COMPOUND, 3), 1331000);
    assert_in_range(after_years(tenth, GAMES_MODEL_COMPOUND, -2), 826445, 826448); /* over 1.21 */
    assert_int_equal(after_years(us_2014, GAMES_MODEL_COMPOUND, 1),
                     after_years(us_2014, GAMES_MODEL_LINEAR, 1));

    /* 100 x 1.01^100 is 270.5. Rounding each year's births down would give 200. */
    struct games_baseline village = {100, {1, GAMES_YEAR_SECONDS}, {0, 1}, {0, 1}};
    assert_in_range(after_years(village, GAMES_MODEL_COMPOUND, 100), 268, 271);
}

TEST(says_when_a_projection_breaks_down)
{
    struct games_projection projection;
    int64_t when = 0;
    struct games_baseline dying = {10, {0, 1}, {1, 5}, {0, 1}};
    assert_int_equal(project(dying, GAMES_MODEL_LINEAR, 54, &projection, &when), GAMES_OK);
    assert_int_equal(project(dying, GAMES_MODEL_LINEAR, 9 * GAMES_YEAR_SECONDS, &projection, &when),
                     GAMES_BELOW_ZERO);
    assert_int_equal(when, 55);
    assert_int_equal(project(dying, GAMES_MODEL_COMPOUND, -1000, &projection, &when),
                     GAMES_OVERFLOW);

    struct games_baseline full = {INT64_MAX - 3, {1, 1}, {0, 1}, {0, 1}};
    assert_int_equal(project(full, GAMES_MODEL_LINEAR, 100, &projection, &when), GAMES_OVERFLOW);
    assert_int_equal(when, 4);

    struct games_baseline doubling = {1, {1, GAMES_YEAR_SECONDS}, {0, 1}, {0, 1}};
    assert_int_equal(
        project(doubling, GAMES_MODEL_COMPOUND, 100 * GAMES_YEAR_SECONDS, &projection, &when),
        GAMES_OVERFLOW);
    assert_int_equal(when, 63 * GAMES_YEAR_SECONDS);
    assert_int_equal(project(full, GAMES_MODEL_LINEAR, INT64_MIN, &projection, &when),
                     GAMES_INVALID);

    struct games_projector *projector = NULL;
    doubling.population = 0;
    assert_int_equal(games_projector_new(&doubling, GAMES_MODEL_COMPOUND, &projector),
                     GAMES_INVALID);
}

static int64_t day_of(struct games_baseline baseline, int64_t population)
{
    struct games_projector *projector = NULL;
    int64_t day = 0;
    assert_int_equal(games_projector_new(&baseline, GAMES_MODEL_LINEAR, &projector), GAMES_OK);
    enum games_status status = games_project_reach(projector, population, &day);
    games_projector_free(projector);
    return status == GAMES_OK ? day : INT64_MIN;
}

TEST(finds_the_day_that_a_figure_is_reached)
{
    struct games_baseline ten_a_day = {1000, {10, GAMES_DAY_SECONDS}, {0, 1}, {0, 1}};
    assert_int_equal(day_of(ten_a_day, 1000), 0);
    assert_int_equal(day_of(ten_a_day, 1050), 5);
    assert_int_equal(day_of(ten_a_day, 1051), 6);
    assert_int_equal(day_of(ten_a_day, 950), -5);
    assert_int_equal(day_of(ten_a_day, -1), INT64_MIN);
    assert_int_equal(day_of((struct games_baseline){1000, {0, 1}, {0, 1}, {-300, 1}}, 0), 1);
    assert_int_equal(day_of((struct games_baseline){1000, {1, 8}, {1, 8}, {0, 1}}, 1001),
                     INT64_MIN);
}

/* Every day is looked at, so no wobble can be missed. */
static int64_t first_day_by_looking(struct games_projector *projector, int64_t goal, int sign)
{
    for (int64_t day = -4000;; day++) {
        struct games_projection figures;
        assert_int_equal(games_project(projector, day * GAMES_DAY_SECONDS, &figures, NULL),
                         GAMES_OK);
        if (sign * figures.population >= sign * goal)
            return day;
    }
}

TEST(the_day_found_is_the_earliest_though_the_count_wobbles)
{
    static const int64_t rates[][3] = {{60, 45, 0}, {45, 60, 0}, {60, 59, 3}, {600, 450, -160}};
    for (size_t i = 0; i < 2 * COUNT_OF(rates); i++) {
        const int64_t *rate = rates[i / 2];
        struct games_baseline town = {5000, games_fraction_make(rate[0], GAMES_YEAR_SECONDS),
                                      games_fraction_make(rate[1], GAMES_YEAR_SECONDS),
                                      games_fraction_make(rate[2], GAMES_YEAR_SECONDS)};
        struct games_projector *projector = NULL;
        assert_int_equal(games_projector_new(&town, (enum games_model)(i % 2), &projector),
                         GAMES_OK);
        for (int64_t goal = 4980; goal <= 5020; goal += 2) {
            int64_t day = 0;
            assert_int_equal(games_project_reach(projector, goal, &day), GAMES_OK);
            assert_int_equal(
                day, first_day_by_looking(projector, goal, rate[0] + rate[2] > rate[1] ? 1 : -1));
        }
        games_projector_free(projector);
    }
}

TEST(the_order_of_compound_projections_makes_no_difference)
{
    struct games_projector *projector = NULL;
    assert_int_equal(games_projector_new(&us_2014, GAMES_MODEL_COMPOUND, &projector), GAMES_OK);
    for (int64_t years = 300; years >= -300; years -= 50) {
        struct games_projection figures;
        assert_int_equal(games_project(projector, years * GAMES_YEAR_SECONDS, &figures, NULL),
                         GAMES_OK);
        assert_int_equal(figures.population, after_years(us_2014, GAMES_MODEL_COMPOUND, years));
    }
    games_projector_free(projector);
}

/* With whole numbers alone: 10^15 x (1021/1000)^n is exact for five years. */
TEST(the_compound_model_agrees_with_exact_powers)
{
    int64_t expected = INT64_C(1000000000000000);
    struct games_baseline land = {expected,
                                  games_fraction_make(expected / 1000 * 28, GAMES_YEAR_SECONDS),
                                  games_fraction_make(expected / 1000 * 7, GAMES_YEAR_SECONDS),
                                  {0, 1}};
    int64_t a_second =
        expected / 1000 * 21 / GAMES_YEAR_SECONDS + 3; /* time is counted in whole ones */
    for (int years = 1; years <= 5; years++) {
        expected = expected / 1000 * 1021;
        assert_in_range(after_years(land, GAMES_MODEL_COMPOUND, years), expected - years * a_second,
                        expected + years * a_second);
    }
}

TEST(a_baseline_and_its_year_must_be_within_limits)
{
    static const struct {
        struct games_baseline baseline;
        int64_t year_seconds;
        enum games_status status;
    } cases[] = {{{0, {0, 1}, {0, 1}, {-1, 1}}, 360 * GAMES_DAY_SECONDS, GAMES_OK},
                 {{1, {0, 1}, {0, 1}, {0, 1}}, 366 * GAMES_DAY_SECONDS, GAMES_OK},
                 {{1, {0, 1}, {0, 1}, {0, 1}}, 360 * GAMES_DAY_SECONDS - 1, GAMES_INVALID},
                 {{1, {0, 1}, {0, 1}, {0, 1}}, 366 * GAMES_DAY_SECONDS + 1, GAMES_INVALID},
                 {{-1, {0, 1}, {0, 1}, {0, 1}}, GAMES_YEAR_SECONDS, GAMES_INVALID},
                 {{1, {-1, 1}, {0, 1}, {0, 1}}, GAMES_YEAR_SECONDS, GAMES_INVALID},
                 {{1, {0, 1}, {-1, 1}, {0, 1}}, GAMES_YEAR_SECONDS, GAMES_INVALID}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_projector *projector = NULL;
        assert_int_equal(games_projector_new_with_year(&cases[i].baseline, GAMES_MODEL_LINEAR,
                                                       cases[i].year_seconds, &projector),
                         cases[i].status);
        games_projector_free(projector);
    }
}

TEST(a_projection_fails_at_the_very_second_in_either_direction)
{
    const int64_t horizon = GAMES_PROJECTION_YEARS * GAMES_YEAR_SECONDS;
    const int64_t half = INT64_MAX / 2 + 1;
    const struct {
        struct games_baseline baseline;
        int64_t seconds;
        enum games_status status;
        int64_t when;
    } cases[] = {{{5, {0, 1}, {0, 1}, {0, 1}}, -horizon, GAMES_OK, 0},
                 {{5, {0, 1}, {0, 1}, {0, 1}}, horizon + 1, GAMES_INVALID, 0},
                 {{200000, {1, 1}, {0, 1}, {0, 1}}, -999999, GAMES_BELOW_ZERO, -200001},
                 {{200000, {0, 1}, {1, 1}, {0, 1}}, 999999, GAMES_BELOW_ZERO, 200001},
                 {{0, {0, 1}, {half, 1}, {0, 1}}, -9, GAMES_OVERFLOW, -2},
                 {{0, {0, 1}, {0, 1}, {half, 1}}, 9, GAMES_OVERFLOW, 2},
                 {{0, {half, 1}, {0, 1}, {half, 1}}, 9, GAMES_OVERFLOW, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_projection projection;
        int64_t when = 0;
        assert_int_equal(
            project(cases[i].baseline, GAMES_MODEL_LINEAR, cases[i].seconds, &projection, &when),
            cases[i].status);
        assert_int_equal(when, cases[i].when);
    }
}

TEST(a_compound_population_that_is_gone_in_a_year_has_no_past)
{
    struct games_baseline doomed = {7, {0, 1}, {7, GAMES_YEAR_SECONDS}, {0, 1}};
    struct games_projection projection;
    assert_int_equal(after_years(doomed, GAMES_MODEL_COMPOUND, 1), 0);
    assert_int_equal(after_years(doomed, GAMES_MODEL_COMPOUND, 0), 7);
    assert_int_equal(project(doomed, GAMES_MODEL_COMPOUND, -1, &projection, NULL), GAMES_OVERFLOW);

    /* With one survivor, it would have had to be its own square. */
    doomed.population = INT64_C(1) << 32;
    doomed.deaths = games_fraction_make(doomed.population - 1, GAMES_YEAR_SECONDS);
    assert_int_equal(project(doomed, GAMES_MODEL_COMPOUND, -1, &projection, NULL), GAMES_OVERFLOW);
}

TEST(a_figure_is_reached_only_by_getting_there)
{
    const int64_t day = GAMES_DAY_SECONDS;
    const int64_t never = INT64_MIN;
    const int64_t slow = INT64_MAX; /* seconds between events */
    const struct {
        struct games_baseline baseline;
        int64_t population, day;
    } cases[] = {{{1000, {0, 1}, {0, 1}, {0, 1}}, 1000, 0},
                 {{1000, {10, day}, {0, 1}, {0, 1}}, 0, -100},
                 {{1000, {0, 1}, {10, day}, {0, 1}}, 1010, -1},
                 {{1000, {0, 1}, {10, day}, {0, 1}}, INT64_MAX, never},
                 {{1000000000, {1, day}, {0, 1}, {0, 1}}, 5, never}, /* it was always above that */
                 {{1000, {1, slow}, {0, 1}, {0, 1}}, 1000, 0},
                 {{1000, {0, 1}, {0, 1}, {1, 9 * day}}, 1002, 18},

                 /* The rates cancel out, but the counts are whole and do not. */
                 {{1000, {1, 2 * day}, {1, 4 * day}, {-1, 4 * day}}, 1001, 2},
                 {{1000, {1, 4 * day}, {1, 2 * day}, {1, 4 * day}}, 999, 2},

                 /* The sum of these rates does not fit a fraction. */
                 {{1000, {1, day}, {0, 1}, {1, slow}}, 1003, 3},
                 {{1000, {1, day}, {1, day / 2}, {1, slow}}, 997, 3},
                 {{1000, {1, slow}, {1, day}, {1, day / 2}}, 1003, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(day_of(cases[i].baseline, cases[i].population), cases[i].day);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_libc_for_eight_centuries),
        cmocka_unit_test(months_keep_the_day_or_end_with_their_own_last),
        cmocka_unit_test(the_compound_model_goes_by_the_year_that_it_is_given),
        cmocka_unit_test(the_linear_model_counts_whole_events_either_way),
        cmocka_unit_test(the_compound_model_grows_by_its_first_years_ratio),
        cmocka_unit_test(says_when_a_projection_breaks_down),
        cmocka_unit_test(finds_the_day_that_a_figure_is_reached),
        cmocka_unit_test(the_day_found_is_the_earliest_though_the_count_wobbles),
        cmocka_unit_test(the_order_of_compound_projections_makes_no_difference),
        cmocka_unit_test(the_compound_model_agrees_with_exact_powers),
        cmocka_unit_test(a_baseline_and_its_year_must_be_within_limits),
        cmocka_unit_test(a_projection_fails_at_the_very_second_in_either_direction),
        cmocka_unit_test(a_compound_population_that_is_gone_in_a_year_has_no_past),
        cmocka_unit_test(a_figure_is_reached_only_by_getting_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
