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
    child_await(&child, "'soon'");
    child_await(&child, "must not be negative");
    child_await(&child, "Year or date: ");
    child_type(&child, "2022\n");
    child_await(&child, "Population in 2022: 1,040,400"); /* 2% a year, twice */
    child_await(&child, "your own figures");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_long_tournament_shows_its_progress)
{
    struct child child = child_at_terminal("exec games rpsls arena --rounds 2 --bot echo --bot "
                                           "random --program 'sleep 0.6; yes rock'");
    child_await(&child, "Match 2 of 3, round 2");
    child_await(&child, "Net wins");
    assert_int_equal(child_finish(&child), 0);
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
        cmocka_unit_test(a_long_tournament_shows_its_progress),
        cmocka_unit_test(a_long_match_in_lines_ends_with_the_habits),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
