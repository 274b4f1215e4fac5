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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_libc_for_eight_centuries),
        cmocka_unit_test(the_linear_model_counts_whole_events_either_way),
        cmocka_unit_test(the_compound_model_grows_by_its_first_years_ratio),
        cmocka_unit_test(says_when_a_projection_breaks_down),
        cmocka_unit_test(finds_the_day_that_a_figure_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
