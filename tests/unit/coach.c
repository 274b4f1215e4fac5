/* Techniques, the coach's choice of answer, the truth of what it says, and puzzles' ratings. */
#include "games/rounds.h"
#include "support/digest.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static struct games_solver *solver;
static struct games_ease *ease;

static int set_up(void **state)
{
    (void)state;
    solver = games_solver_new();
    ease = games_ease_new();
    return !solver || !ease;
}

static int tear_down(void **state)
{
    (void)state;
    games_solver_free(solver);
    games_ease_free(ease);
    return 0;
}

static struct games_advice advise(struct games_puzzle puzzle, struct games_preference preference)
{
    struct games_advice advice;
    assert_int_equal(games_advise(solver, ease, &puzzle, preference, &advice), GAMES_OK);
    return advice;
}

static const struct games_preference any = {0};

static const char *technique_of(const char *text)
{
    const struct games_puzzle puzzle = {1, {100, 75, 50, 25, 10, 9, 4, 3, 3, 1}, 10, 1, true};
    struct games_working working = games_working_start(&puzzle);
    struct games_verdict verdict;
    if (games_working_read(&working, text, (struct games_notation){0}, &verdict, NULL) != GAMES_OK)
        fail_msg("%s is not legal", text);
    const char *name = games_technique_name(
        games_answer_technique(&working, (struct games_number){verdict.value, verdict.used}));
    return name ? name : "none";
}

TEST(a_technique_does_not_depend_on_how_the_answer_is_written)
{
    static const char *const cases[][2] = {{"100", "add"},
                                           {"100+75+3*4", "add"},
                                           {"25*4+100", "add"},
                                           {"100-3*25", "add"},
                                           {"75*9-(4-1)", "adjust"},
                                           {"3+9*75", "adjust"},
                                           {"100-(75*3+50-25*10)", "adjust"},
                                           {"(100+50)*4+10", "adjust"},
                                           {"(10+3)*9", "adjust"},
                                           {"100*(4+3)", "adjust"},
                                           {"100/25*75", "adjust"},
                                           {"9*10*(4+3)", "factor"},
                                           {"4*(3*25)+1", "factor"},
                                           {"(100-(4-1))*9+75", "split"},
                                           {"75+9*(4+100)", "split"},
                                           {"(100-10)*3*4", "split"},
                                           {"(100-75/25)*9", "split"},
                                           {"100-4=96, 3+1=4, 96*9=864", "split"},
                                           {"((75-3)*4+1)*3", "nested"},
                                           {"4*(25+9*10)", "nested"},
                                           {"(75*50-100)/25", "divide"},
                                           {"(25*75-1)/(100/50)", "divide"},
                                           {"9/(4-10/3)", "none"},
                                           {"1-4+100", "none"},
                                           {"10/3=10/3, 100*4=400", "adjust"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (strcmp(technique_of(cases[i][0]), cases[i][1]) != 0)
            fail_msg("%s is %s, not %s", cases[i][0], cases[i][1], technique_of(cases[i][0]));
    assert_int_equal(games_technique_named("nested"), GAMES_TECHNIQUE_NESTED);
    assert_int_equal(games_technique_named("add"), GAMES_TECHNIQUE_ADD);
    assert_int_equal(games_technique_named("guess"), GAMES_NO_TECHNIQUE);
    assert_null(games_technique_name(GAMES_TECHNIQUE_DIVIDE + 1));
}

/* Each has several answers, and this is the one that the fitted points must put first. */
TEST(the_easiest_answer_is_the_one_that_people_give)
{
    static const struct {
        struct games_puzzle puzzle;
        const char *expression;
    } cases[] = {{{603, {25, 50, 75, 100, 3, 6}, 6, 1, false}, "6 * 100 + 3"},
                 {{159, {100, 25, 50, 75, 9, 1}, 6, 1, false}, "100 + 50 + 9"},
                 {{446, {75, 6, 5, 1, 2, 2}, 6, 1, false}, "6 * 75 - (5 - 1)"},
                 {{680, {75, 7, 10, 1, 1, 2}, 6, 1, false}, "10 * (75 - 7)"},
                 {{124, {100, 75, 25, 8}, 4, 1, false}, "100 + 75 / 25 * 8"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(advise(cases[i].puzzle, any).easiest.expression, cases[i].expression);
}

TEST(each_way_of_thinking_has_its_words)
{
    static const struct {
        struct games_puzzle puzzle;
        const char *reason, *idea;
    } cases[] = {
        {{754, {100, 75, 4, 7, 6, 1}, 6, 1, false},
         "7 * 100 + 75 is 775, which is 21 too many. 21 is 7 * 3, so take 3 from the 100 before "
         "you multiply.",
         "get near with 7 * 100, then change the 100 before you multiply"},
        {{181, {100, 75, 3, 2}, 4, 1, false},
         "100 + 75 is 175, which is 6 too few, so add 6. Make the 6 as 2 * 3.",
         "start from 100 + 75, then add what is missing"},
        {{696, {100, 5, 2, 4}, 4, 1, false},
         "7 * 100 is 700, which is 4 too many, so take 4 away. Make the 7 as 5 + 2.",
         "get near with 7 * 100, then take away the extra"},
        {{616, {25, 5, 4, 1, 9}, 5, 1, false},
         "5 * 5 * 25 is 625, which is 9 too many, so take 9 away. Make one 5 as 4 + 1.",
         "get near with 5 * 5 * 25, then take away the extra"},
        {{122, {75, 25, 2, 2, 1}, 5, 1, false},
         "75 + 50 is 125, which is 3 too many, so take 3 away. Make the 50 as 2 * 25, and the 3 as "
         "2 + 1.",
         "start from 75 + 50, then take away the extra"},
        {{215, {75, 10, 7, 2}, 4, 1, false},
         "215 is 75 more than 140, which is 2 * 7 * 10.",
         "keep the 75 for last, and aim for 140, which is 2 * 7 * 10"},
        {{738, {75, 50, 2, 6}, 4, 1, false},
         "6 * (75 + 50) is 750, which is 12 too many. 12 is 6 * 2, so take 2 from 75 + 50 before "
         "you multiply.",
         "get near with 6 * (75 + 50), then change the sum before you multiply"},
        {{49, {7, 7, 2}, 3, 1, false},
         "Work backwards: 49 is 7 * 7.",
         "49 is in the 7 times table"},
        {{505, {9, 8, 7, 1}, 4, 1, false},
         "505 is 1 more than 504, which is 7 * 8 * 9.",
         "keep the 1 for last, and aim for 504, which is 7 * 8 * 9"},
        {{435, {10, 9, 5, 3}, 4, 1, false},
         "Work backwards: 435 is 5 * 87. Make the 87 as 9 * 10 - 3.",
         "work backwards: 435 is 5 * 87"},
        {{146, {100, 75, 50, 25}, 4, 1, false},
         "50 * 75 / 25 is 150, which is 4 too many. 4 is 100 / 25, so take 100 from 50 * 75 before "
         "you divide.",
         "get near with 50 * 75 / 25, then change the product before you divide"},
        {{7, {7, 2}, 2, 1, false}, "7 is there already.", "look at the numbers that you have"},
        {{7, {7, 2}, 2, 1, true}, "7 is there already.", "look at the numbers that you have"},
        {{24, {4, 6}, 2, 2, false}, "Work backwards: 24 is 6 * 4.", "one step will do it"},
        {{12, {84, 7}, 2, 1, false},
         "Work backwards: 12 is 84 / 7.",
         "start from the 84, and only divide or multiply"},
        {{24, {3, 3, 8, 8}, 4, 4, true},
         "Work backwards: 24 is 8 / (1/3). Make 8/3 as 8 / 3, and 1/3 as 3 - (8/3).",
         "work backwards from a last step of 8 / (1/3)"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_advice advice = advise(cases[i].puzzle, any);
        assert_string_equal(advice.reason, cases[i].reason);
        assert_string_equal(advice.idea, cases[i].idea);
    }
}

#define ARITHMETIC "0123456789+-*/() "

static int64_t value_at(const char *text, size_t length)
{
    char sum[GAMES_ADVICE_SIZE] = "";
    memcpy(sum, text, length);
    struct games_verdict verdict;
    if (games_working_read(NULL, sum, (struct games_notation){0}, &verdict, NULL) != GAMES_OK)
        fail_msg("'%s' is no arithmetic", sum);
    return verdict.value.numerator;
}

/* Reads prose as runs of arithmetic with words between, and checks each claim that those make. */
static int check_claims(const char *prose, int64_t target)
{
    int claims = 0;
    int64_t before = 0;
    const char *link = "";
    for (const char *at = prose; *(at += strcspn(at, "0123456789("));) {
        size_t length = strspn(at, ARITHMETIC);
        int64_t value = value_at(at, length);
        at += length;
        int64_t wanted = value;
        if (starts_with(at, "too many") || starts_with(at, "too few"))
            wanted = starts_with(at, "too many") ? before - target : target - before;
        else if (starts_with(at, "more than") || starts_with(at, "less than"))
            wanted = (starts_with(at, "more") ? 1 : -1) * (before - strtoll(at + 9, NULL, 10));
        else if (starts_with(at, "times table"))
            wanted = before % value == 0 ? value : 0;
        else if (starts_with(link, "is ") || starts_with(link, "as ") ||
                 starts_with(link, ", which is") || starts_with(link, "first, which is"))
            wanted = before;
        else
            claims--;
        claims++;
        if (value != wanted)
            fail_msg("this is false on the way to %d: %s", (int)target, prose);
        before = value;
        link = at;
    }
    return claims;
}

static enum games_technique simplest_listed(const struct games_puzzle *puzzle)
{
    const struct games_solution *all = NULL;
    size_t count = 0;
    assert_int_equal(games_solve_all(solver, puzzle, &all, &count), GAMES_OK);
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; all[0].distance == 0; each++)
        for (size_t i = 0; i < count; i++)
            if (games_solution_technique(puzzle, &all[i]) == each)
                return each;
    return GAMES_NO_TECHNIQUE;
}

TEST(advice_is_legal_and_every_claim_in_it_is_true)
{
    struct games_random random = games_random_seeded(22);
    bool seen[GAMES_TECHNIQUE_DIVIDE + 1] = {false};
    for (int i = 0; i < 240; i++) {
        struct games_puzzle puzzle = games_tv_deal(&random, i % 5);
        puzzle.tile_count -= i % 4 == 0;
        struct games_advice advice =
            advise(puzzle, (struct games_preference){.technique = (enum games_technique)(i % 7)});
        struct games_working working = games_working_start(&puzzle);
        struct games_verdict verdict;
        assert_int_equal(games_working_read(&working, advice.easiest.expression,
                                            (struct games_notation){0}, &verdict, NULL),
                         GAMES_OK);
        assert_int_equal(verdict.value.numerator, advice.easiest.value);
        assert_int_equal(working.step_count, advice.easiest.step_count);
        for (int step = 0; step < working.step_count; step++)
            assert_int_equal(working.steps[step].result.numerator,
                             advice.easiest.steps[step].result.numerator);
        assert_int_equal(games_solution_technique(&puzzle, &advice.easiest), advice.technique);
        assert_true(check_claims(advice.reason, advice.easiest.value) > 0 ||
                    working.step_count == 0);
        check_claims(advice.idea, advice.easiest.value);

        enum games_technique needs = GAMES_NO_TECHNIQUE;
        assert_int_equal(games_puzzle_needs(solver, &puzzle, &needs), GAMES_OK);
        assert_true(needs == advice.needs && needs == simplest_listed(&puzzle));
        seen[advice.technique] = true;
    }
    for (int each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++)
        assert_true(seen[each]);
}

TEST(a_preference_is_met_where_it_can_be)
{
    struct games_puzzle puzzle = {603, {25, 50, 75, 100, 3, 6}, 6, 1, false};
    assert_int_equal(advise(puzzle, (struct games_preference){GAMES_TECHNIQUE_ADD, NULL}).technique,
                     GAMES_TECHNIQUE_ADJUST);
    puzzle = (struct games_puzzle){150, {75, 50, 25, 2}, 4, 1, false};
    assert_string_equal(
        advise(puzzle, (struct games_preference){GAMES_TECHNIQUE_ADD, NULL}).easiest.expression,
        "75 + 50 + 25");
    puzzle = (struct games_puzzle){4, {8, 2, 9, 7}, 4, 1, false};
    assert_non_null(strchr(advise(puzzle, any).easiest.expression, '/'));
    assert_null(strchr(
        advise(puzzle, (struct games_preference){.avoided_signs = "/"}).easiest.expression, '/'));
}

TEST(advice_goes_on_from_the_steps_taken)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){754, {100, 75, 4, 7, 6, 1}, 6, 1, false});
    struct games_verdict verdict;
    struct games_advice advice;
    games_working_read(&working, "4-1=3, 100-3=97", (struct games_notation){0}, &verdict, NULL);
    assert_int_equal(games_advise_from(solver, ease, &working, 754, any, &advice), GAMES_OK);
    assert_string_equal(advice.easiest.expression, "7 * 97 + 75");
    games_working_read(&working, "97+7", (struct games_notation){0}, &verdict, NULL);
    assert_int_equal(games_advise_from(solver, ease, &working, 754, any, &advice), GAMES_OK);
    assert_int_equal(advice.easiest.value, 0);
}

TEST(advice_goes_on_towards_a_near_miss_and_without_avoided_signs)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){13, {84, 7}, 2, 1, false});
    struct games_advice advice;
    assert_int_equal(games_advise_from(solver, ease, &working, 12, any, &advice), GAMES_OK);
    assert_true(advice.easiest.value == 12 && advice.easiest.distance == 1);
    struct games_preference no_division = {.avoided_signs = "/"};
    assert_int_equal(games_advise_from(solver, ease, &working, 12, no_division, &advice), GAMES_OK);
    assert_int_equal(advice.easiest.value, 0);
    assert_int_equal(games_advise_from(solver, ease, &working, 0, any, &advice), GAMES_INVALID);
}

TEST(advice_goes_on_in_a_hand_of_24)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){24, {1, 8, 3, 3}, 4, 4, true});
    struct games_verdict verdict;
    struct games_advice advice;
    games_working_read(&working, "1-8", (struct games_notation){0}, &verdict, NULL);
    assert_int_equal(games_advise_from(solver, ease, &working, 24, any, &advice), GAMES_OK);
    assert_string_equal(advice.reason, "Work backwards: 24 is 3 - (-21). Make -21 as 3 * (-7).");
    assert_true(advice.difficulty > 0);
    assert_int_equal(games_advise_from(solver, ease, &working, 13, any, &advice), GAMES_OK);
    assert_int_equal(advice.easiest.distance, 11);
    assert_int_equal(games_advise_from(solver, ease, &working, 25, any, &advice), GAMES_OK);
    assert_true(advice.easiest.value == 0 && advice.difficulty == GAMES_OUT_OF_REACH);
}

TEST(too_many_tiles_have_an_answer_but_no_difficulty)
{
    struct games_puzzle puzzle = {700, {100, 7, 1, 1, 1, 1, 1}, 7, 1, false};
    struct games_advice advice = advise(puzzle, any);
    assert_string_equal(advice.reason, "Work backwards: 700 is 7 * 100.");
    assert_int_equal(advice.technique, GAMES_TECHNIQUE_ADJUST);
    assert_true(advice.difficulty == GAMES_OUT_OF_REACH && advice.needs == GAMES_NO_TECHNIQUE);
    assert_int_equal(games_puzzle_needs(solver, &puzzle, &advice.needs), GAMES_TOO_MANY_TILES);
}

static void digest_advice(uint64_t *digest, const struct games_advice *advice)
{
    digest_text(digest, advice->easiest.expression);
    digest_text(digest, advice->reason);
    digest_text(digest, advice->idea);
    digest_number(digest, advice->technique);
    digest_number(digest, advice->needs);
    digest_number(digest, advice->difficulty);
}

/*
 * The tests above show that advice is true. This one shows that none of it has changed by accident,
 * so take a new digest when the points or the words are improved.
 */
TEST(advice_is_as_it_was)
{
    uint64_t digest = 0;
    struct games_random random = games_random_seeded(23);
    for (int i = 0; i < 2000; i++) {
        struct games_puzzle puzzle =
            i % 20 ? games_tv_deal(&random, i % 5) : games_24_deal(&random);
        if (i % 4 == 1) {
            puzzle.tile_count--;
            puzzle.target /= 4;
        }
        struct games_preference preference = {.technique = (enum games_technique)(i % 7)};
        struct games_advice advice;
        assert_int_equal(games_advise(solver, ease, &puzzle, preference, &advice), GAMES_OK);
        digest_advice(&digest, &advice);
    }
    assert_int_equal(digest, UINT64_C(0x9f25ff953e56294b));
}

/* The Elo scale: 1 / (1 + 10^(-lead / 400)). */
TEST(four_hundred_points_are_odds_of_ten_to_one)
{
    assert_int_equal(games_chance_per_mille(1500, 1500), 500);
    assert_int_equal(games_chance_per_mille(1900, 1500), 909);
    assert_int_equal(games_chance_per_mille(700, 1500), 10);
    assert_in_range(games_chance_per_mille(1575, 1500), 605, 607);
    assert_in_range(games_chance_per_mille(INT32_MAX, INT32_MIN), 996, 999);
    for (int lead = 0; lead < 1100; lead++)
        assert_true(games_chance_per_mille(lead + 1, 0) >= games_chance_per_mille(lead, 0));
}

/* On the show a contestant is exact in 97% of easy rounds, and 32% of expert ones. */
TEST(only_television_puzzles_are_rated)
{
    struct games_puzzle puzzle = {754, {100, 9, 4, 7, 6, 1}, 6, 1, false};
    assert_in_range(games_chance_per_mille(GAMES_TV_RATING, games_puzzle_rating(&puzzle, 65)), 950,
                    985);
    assert_in_range(games_chance_per_mille(GAMES_TV_RATING, games_puzzle_rating(&puzzle, 162)), 270,
                    370);
    assert_int_equal(games_puzzle_rating(&puzzle, GAMES_OUT_OF_REACH), GAMES_UNRATED);
    assert_int_equal(games_contestants_chance(&puzzle, GAMES_OUT_OF_REACH), GAMES_UNRATED);
    assert_int_equal(games_contestants_chance(&puzzle, 0), 99);
    assert_int_equal(games_contestants_chance(&puzzle, 1000), 1);
    assert_int_equal(games_puzzle_rating(&puzzle, 0), 391);
    assert_int_equal(games_puzzle_rating(&puzzle, 10000), 391 + 77200);
    assert_int_equal(games_puzzle_rating(&puzzle, 10001), GAMES_UNRATED);
    assert_int_equal(
        games_puzzle_rating(&(struct games_puzzle){100, {10, 9, 4, 7, 6, 1}, 6, 1, false}, 0), 351);
    assert_int_equal(
        games_puzzle_rating(&(struct games_puzzle){999, {100, 75, 50, 11, 6, 1}, 6, 1, false}, 0),
        305);
    static const struct games_puzzle others[] = {
        {754, {100, 9, 4, 7, 6}, 5, 1, false},        {99, {100, 9, 4, 7, 6, 1}, 6, 1, false},
        {1000, {100, 9, 4, 7, 6, 1}, 6, 1, false},    {754, {101, 9, 4, 7, 6, 1}, 6, 1, false},
        {754, {100, 75, 50, 25, 11, 1}, 6, 1, false}, {754, {100, 9, 4, 7, 6, 1}, 6, 6, false},
        {754, {100, 9, 4, 7, 6, 1}, 6, 1, true}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(games_puzzle_rating(&others[i], 100), GAMES_UNRATED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_technique_does_not_depend_on_how_the_answer_is_written),
        cmocka_unit_test(the_easiest_answer_is_the_one_that_people_give),
        cmocka_unit_test(each_way_of_thinking_has_its_words),
        cmocka_unit_test(advice_is_legal_and_every_claim_in_it_is_true),
        cmocka_unit_test(a_preference_is_met_where_it_can_be),
        cmocka_unit_test(advice_goes_on_from_the_steps_taken),
        cmocka_unit_test(advice_goes_on_towards_a_near_miss_and_without_avoided_signs),
        cmocka_unit_test(advice_goes_on_in_a_hand_of_24),
        cmocka_unit_test(too_many_tiles_have_an_answer_but_no_difficulty),
        cmocka_unit_test(advice_is_as_it_was),
        cmocka_unit_test(four_hundred_points_are_odds_of_ten_to_one),
        cmocka_unit_test(only_television_puzzles_are_rated),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
