/* What the tools and the arena say only to a person at a terminal. */
#include "support/child.h"
#include "support/test.h"

TEST(the_prompts_lead_through_a_country_of_your_own)
{
    struct child child = child_at_terminal("exec games population");
    child_await(&child, "type 'own'");
    child_type(&child, "own\n");
    child_await(&child, "Its population");
    child_type(&child, "0\n1 million\nsoon\n2020\n-3\n28\n0.7%\n-1\n");
    child_await(&child, "at least 1");
    child_await(&child, "In which year");
    child_await(&child, "'soon'");
    child_await(&child, "Births a year");
    child_await(&child, "must not be negative");
    child_await(&child, "Deaths a year");
    child_await(&child, "Net migrants a year");
    child_await(&child, "Year or date: ");
    child_type(&child, "2022\n");
    child_await(&child, "Population in 2022: 1,040,400"); /* 2% a year, twice */
    child_await(&child, "your own figures");
    assert_int_equal(child_finish(&child), 0);
}

TEST(newer_figures_are_offered_from_their_own_year)
{
    struct child child = child_at_terminal("games population 2024; games population 2025");
    child_await(&child, "Population in 2025");
    child_await(&child, "--preset us-2025");
    assert_int_equal(times_in(&child.plain, "--preset us-2025"), 1);
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_chart_gives_up_rows_to_fit_the_window)
{
    static const struct {
        int window, chart;
    } heights[] = {{50, 13}, {24, 13}, {23, 9}, {20, 9}, {19, 5}, {3, 5}};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        struct child child = child_at_terminal(
            phrase_printf("stty rows %d; games population --chart 2020", heights[i].window).text);
        child_await(&child, "Year");
        assert_int_equal(times_in(&child.plain, "│") + times_in(&child.plain, "┤"),
                         heights[i].chart);
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(a_long_tournament_shows_its_progress)
{
    struct child child = child_at_terminal("mkfifo go; exec clocked_games rpsls arena --rounds 2 "
                                           "--bot echo --bot random --program 'cat go; yes rock'");
    let_time_pass(600);
    assert_int_equal(run_shell("{ rm go; touch go; } >go", NULL), 0);
    child_await(&child, "Match 2 of 3, round 2");
    child_await(&child, "Net wins");
    assert_int_equal(times_in(&child.plain, "Match "), 1); /* the other rounds took no time */
    assert_int_equal(child_finish(&child), 0);
}

TEST(in_lines_a_break_waits_for_enter_or_for_quit)
{
    struct child child = child_at_terminal("exec games tv --plain --rounds 3 --clock 0");
    child_await(&child, "> ");
    child_type(&child, "pass\n");
    child_await(&child, "Press Enter");
    child_type(&child, "\npass\n");
    child_await(&child, "Round 2");
    child_await(&child, "Press Enter");
    child_type(&child, "q\n");
    child_await(&child, "after 2 of 3 rounds");
    assert_int_equal(child_finish(&child), 0);
}

TEST(without_a_state_folder_set_progress_goes_under_home)
{
    assert_int_equal(
        run_shell("mkdir -p home/.local/state/games-suite; unset XDG_STATE_HOME; "
                  "echo junk > home/.local/state/games-suite/scores; HOME=$PWD/home games scores",
                  NULL),
        1);
}

TEST(a_long_match_in_lines_ends_with_the_habits)
{
    struct child child = child_at_terminal("exec games rpsls --plain --classic --computer rock");
    child_await(&child, "> ");
    for (int cycle = 0; cycle < 8; cycle++)
        child_type(&child, "r\nr\np\n");
    child_type(&child, "q\n");
    child_await(&child, "After paper you played rock 7 times in 7.");
    assert_int_equal(child_finish(&child), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prompts_lead_through_a_country_of_your_own),
        cmocka_unit_test(newer_figures_are_offered_from_their_own_year),
        cmocka_unit_test(a_chart_gives_up_rows_to_fit_the_window),
        cmocka_unit_test(a_long_tournament_shows_its_progress),
        cmocka_unit_test(in_lines_a_break_waits_for_enter_or_for_quit),
        cmocka_unit_test(without_a_state_folder_set_progress_goes_under_home),
        cmocka_unit_test(a_long_match_in_lines_ends_with_the_habits),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
