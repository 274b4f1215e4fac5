/* Answers as people write them, and building one in steps. */
#include "games/working.h"
#include "support/test.h"

#include <string.h>

static const struct games_puzzle sixty = {60, {7, 3, 6, 25, 4, 100}, 6, 1, false};
static const struct games_puzzle eights = {24, {3, 3, 8, 8}, 4, 4, true};
static const struct games_notation usual = {0};

static struct games_verdict apply(struct games_working *working, const char *text)
{
    struct games_verdict verdict;
    enum games_status status = games_working_read(working, text, usual, &verdict, NULL);
    if (status != GAMES_OK)
        fail_msg("%s: %s", text, games_status_text(status));
    return verdict;
}

TEST(reads_every_way_of_writing_an_answer)
{
    static const char *const ways[] = {"(7+3)*6",
                                       "(7+3)*6 = 60",
                                       "60 = (7+3)*6",
                                       "=(7+3)*6",
                                       "(7+3)*6=",
                                       "7+3=, 10*6",
                                       "(7+3)*6=60, 60",
                                       "7+3=10,, 10*6",
                                       "10=7+3=10*6",
                                       "60=7+3=10*6",
                                       "7+3=10, 10*6=60",
                                       "7 + 3 = 10; 6 x 10 = 60;",
                                       "7+3=10*6=60",
                                       "7+3=10 10*6=60",
                                       "10=7+3, 60=10*6",
                                       "(7+3)*6 = 10*6 = 60",
                                       "[7+3]*6",
                                       "6(7+3)",
                                       "(7+3)6",
                                       "（７＋３）×６＝６０",
                                       "25*4=100, 7+3=10, 10*6",
                                       "(7+3)*6 = 6\u200B0.",
                                       "\u2060(7\u00AD+3)\u2009*6\uFEFF",
                                       "$(7+3)\\cdot6$",
                                       "$7+3=10$ $10\\times6=60$.",
                                       "\\[\n\\boxed{\\left(7+3\\right) \\times 6 = 60}\n\\]"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct games_working working = games_working_start(&sixty);
        struct games_verdict verdict = apply(&working, ways[i]);
        assert_int_equal(verdict.value.numerator, 60);
        assert_int_equal(verdict.used, 7);
    }
    struct games_working working = games_working_start(&sixty);
    assert_int_equal(apply(&working, "25*4=100,100+100=200").value.numerator, 200);
}

TEST(refuses_wrong_working_and_changes_nothing)
{
    static const struct {
        const char *text;
        enum games_status status;
        int offset;
    } cases[] = {{"(7+3)*6 = 61", GAMES_WRONG_RESULT, 10},
                 {"61 = (7+3)*6", GAMES_WRONG_RESULT, 0},
                 {"7+3=12, 12*5=60", GAMES_WRONG_RESULT, 4},
                 {"7+3=10, 10*6=60, 60+10=70", GAMES_TILE_USED_UP, 20},
                 {"7+3=10, 7*6=42", GAMES_TILE_USED_UP, 8},
                 {"7+3=10*5", GAMES_NO_SUCH_TILE, 7},
                 {"6/3(7+3)", GAMES_AMBIGUOUS_PRODUCT, 3},
                 {"7*3,6", GAMES_UNKNOWN_SYMBOL, 3},
                 {"4+3=7,6", GAMES_UNKNOWN_SYMBOL, 5},
                 {"-3+7", GAMES_EXPECTED_NUMBER, 0},
                 {"7+3=10, 6", GAMES_UNKNOWN_SYMBOL, 6},
                 {"7+3=10 6", GAMES_UNKNOWN_SYMBOL, 6},
                 {"7+3=10 0+6", GAMES_EXPECTED_OPERATOR, 7},
                 {"7+3=100", GAMES_WRONG_RESULT, 4},
                 {"7+3=1/0", GAMES_WRONG_RESULT, 4},
                 {"10=7+", GAMES_EXPECTED_NUMBER, 5},
                 {"10=7+3=11", GAMES_WRONG_RESULT, 7},
                 {"7/0=3", GAMES_NO_SUCH_TILE, 2},
                 {"9+(7", GAMES_NO_SUCH_TILE, 0},
                 {"9+?", GAMES_UNKNOWN_SYMBOL, 2},
                 {"7+3\\", GAMES_UNKNOWN_SYMBOL, 3},
                 {"3-7=-4", GAMES_STEP_NOT_POSITIVE, 1},
                 {"K+7", GAMES_UNKNOWN_SYMBOL, 0},
                 {"7.3", GAMES_UNKNOWN_SYMBOL, 1},
                 {"7.+3", GAMES_UNKNOWN_SYMBOL, 1},
                 {"7+3..", GAMES_UNKNOWN_SYMBOL, 3},
                 {"\u200B7+9", GAMES_NO_SUCH_TILE, 5},
                 {"$\\frac{6}{3}\\times9$", GAMES_NO_SUCH_TILE, 18},
                 {"7\\frac63", GAMES_MIXED_NUMBER, 1},
                 {"７\u00A0{\\frac63}", GAMES_MIXED_NUMBER, 6},
                 {"\\frac637", GAMES_EXPECTED_OPERATOR, 7},
                 {"\\frac{6}{3", GAMES_UNCLOSED_BRACKET, 8},
                 {"\\frac{7)+(6}{3}", GAMES_UNOPENED_BRACKET, 7},
                 {"\\(7+3\\)*6", GAMES_UNKNOWN_SYMBOL, 5},
                 {"7\\cdots3", GAMES_UNKNOWN_SYMBOL, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_working working = games_working_start(&sixty);
        struct games_verdict verdict;
        assert_int_equal(games_working_read(&working, cases[i].text, usual, &verdict, NULL),
                         cases[i].status);
        assert_int_equal(verdict.fault.offset, cases[i].offset);
        assert_true(working.count == 6 && working.step_count == 0);
    }
}

TEST(fractions_and_negatives_can_be_used_again)
{
    static const char *const ways[] = {"8 / 3 = 8/3, 3 - (8/3) = 1/3, 8 / (1/3) = 24",
                                       "8/3=8/3, 8/3-3=-1/3, 8/(-1/3) = -24", "24 = 8/(3-8/3)"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct games_working working = games_working_start(&eights);
        struct games_verdict verdict = apply(&working, ways[i]);
        assert_int_equal(verdict.value.numerator, i == 1 ? -24 : 24);
        assert_true(working.step_count == 3 && games_working_is_answer(&working, verdict.used));
    }
}

TEST(other_notations)
{
    struct games_puzzle court = {24, {13, 12, 1, 11}, 4, 4, true};
    struct games_working working = games_working_start(&court);
    struct games_verdict verdict;
    assert_int_equal(games_working_read(&working, "(K-j)xQxA",
                                        (struct games_notation){.cards = true}, &verdict, NULL),
                     GAMES_OK);
    assert_int_equal(verdict.value.numerator, 24);
    assert_int_equal(games_working_read(NULL, "7 3 + = 10 6 * = 60",
                                        (struct games_notation){.postfix = true}, &verdict, NULL),
                     GAMES_OK);
    assert_int_equal(verdict.value.numerator, 60);
    struct games_notation strict = {.strict = true};
    assert_int_equal(games_working_read(NULL, "(1+2)", strict, &verdict, NULL), GAMES_NO_BRACKETS);
    assert_int_equal(games_working_read(NULL, "1+2=3", strict, &verdict, NULL),
                     GAMES_UNKNOWN_SYMBOL);
    static const char *const pasted[] = {"1+2.", "1\u200B+2", "$1+2$", "1\\times2"};
    for (size_t i = 0; i < COUNT_OF(pasted); i++)
        assert_int_equal(games_working_read(NULL, pasted[i], strict, &verdict, NULL),
                         GAMES_UNKNOWN_SYMBOL);
    assert_int_equal(apply(NULL, "2*-3+1").value.numerator, -5);
    assert_int_equal(apply(NULL, "-(2+3)*-4").value.numerator, 20);
    assert_int_equal(apply(NULL, "8/-2/2").value.numerator, -2);
    assert_int_equal(games_working_read(NULL, "--3", usual, &verdict, NULL), GAMES_EXPECTED_NUMBER);
}

TEST(latex_has_the_value_that_it_has_in_print)
{
    static const struct {
        const char *text;
        int64_t value;
    } cases[] = {{"8 \\div \\frac{1}{3}", 24},
                 {"6/\\dfrac{1+1}{2+4}", 18},
                 {"\\frac{6}{1-\\tfrac34}", 24},
                 {"\\frac12\\frac{12}3", 2},
                 {"2\\left(\\frac12\\right)", 1},
                 {"2\\times\\boxed{3+4}", 14},
                 {"\\mathbf{2}4", 24},
                 {"1{,}000 + 1\\,000 + 1,\\!000", 3000},
                 {"\\begin{aligned} 2(1+2) &= 2\\cdot3 \\\\ &= 6 \\end{aligned}", 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_fraction value = apply(NULL, cases[i].text).value;
        assert_true(value.numerator == cases[i].value && value.denominator == 1);
    }
}

TEST(undo_takes_back_one_line_and_the_nearest_is_remembered)
{
    struct games_working working = games_working_start(&sixty);
    struct games_number nearest;
    assert_false(games_working_nearest(&working, &nearest));
    apply(&working, "100-25-7-6");
    struct games_working before = working;
    apply(&working, "62*3*4");
    assert_true(games_working_nearest(&working, &nearest) && nearest.value.numerator == 62);
    assert_true(games_working_undo(&working));
    assert_int_equal(working.count, 3);
    for (int i = 0; i < working.count; i++)
        assert_int_equal(working.numbers[i].value.numerator, before.numbers[i].value.numerator);
    assert_true(games_working_undo(&working) && working.count == 6 &&
                !games_working_undo(&working));
}

TEST(half_typed_text_is_read_as_far_as_it_goes)
{
    static const struct {
        const char *text;
        size_t length;
        int64_t value;
    } cases[] = {{"(7+3*(6+4", 9, 37}, {"7+3*", 3, 10}, {"7*(", 1, 7},
                 {"100+44", 3, 100},   {"9", 0, 0},     {"$7\\times\\frac{6}{3", 18, 14}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_working working = games_working_start(&sixty);
        struct games_verdict verdict;
        assert_int_equal(games_working_read_start(&working, cases[i].text, usual, &verdict),
                         cases[i].length);
        assert_true(cases[i].length == 0 || verdict.value.numerator == cases[i].value);
    }
}

TEST(a_wrong_result_is_blamed_without_its_spaces)
{
    struct games_verdict verdict;
    assert_int_equal(games_working_read(NULL, "7+3 = 5 + 6  = 10", usual, &verdict, NULL),
                     GAMES_WRONG_RESULT);
    assert_true(verdict.fault.offset == 6 && verdict.fault.length == 5 &&
                verdict.value.numerator == 10);
}

TEST(a_result_is_spent_before_a_tile_of_the_same_value)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){9, {4, 4, 1, 3, 5}, 5, 1, false});
    assert_int_equal(apply(&working, "4").used, 1);
    assert_int_equal(apply(&working, "1+3=4, 4+5").used, 4 + 8 + 16);
}

TEST(a_lone_minus_sign_is_not_a_zero)
{
    struct games_working working = games_working_start(&eights);
    struct games_verdict verdict;
    apply(&working, "3-3");
    assert_int_equal(games_working_read(&working, "-", usual, &verdict, NULL),
                     GAMES_EXPECTED_NUMBER);
    assert_int_equal(verdict.used, 0);
    assert_int_equal(apply(&working, "8+0").value.numerator, 8);
}

TEST(tokens_that_are_made_by_hand_are_checked)
{
    static const struct games_rpn broken[] = {
        {0, {{0}}}, {2, {{.number = 3}, {.number = 8}}}, {2, {{.number = 3}, {.symbol = '+'}}}};
    static const enum games_status statuses[] = {GAMES_EXPECTED_NUMBER, GAMES_EXPECTED_OPERATOR,
                                                 GAMES_MISSING_OPERAND};
    struct games_working working = games_working_start(&eights);
    struct games_verdict verdict;
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        assert_int_equal(games_working_apply(&working, &broken[i], &verdict), statuses[i]);

    /* They have no length, and nor has the unwritten 0, but 8 - 5 is no -5. */
    static const struct games_rpn difference = {3, {{.number = 8}, {.number = 5}, {.symbol = '-'}}};
    apply(&working, "3-8");
    assert_int_equal(games_working_apply(&working, &difference, &verdict), GAMES_NO_SUCH_TILE);
}

TEST(the_nearest_result_has_enough_tiles_and_is_the_latest_of_equals)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){10, {7, 3, 1, 2}, 4, 3, false});
    struct games_number nearest;
    apply(&working, "7+3+1");
    assert_true(games_working_nearest(&working, &nearest) && nearest.value.numerator == 11);
    apply(&working, "11-2");
    assert_true(games_working_nearest(&working, &nearest) && nearest.value.numerator == 9);
    assert_int_equal(games_distance((struct games_fraction){0, 1}, 10), 10);
    assert_int_equal(games_distance((struct games_fraction){-1, 1}, 10), INT64_MAX);
}

TEST(half_typed_text_is_read_for_at_most_200_bytes)
{
    char text[301] = "";
    for (size_t i = 0; i < 300; i++)
        text[i] = "+1"[i % 2 == 0];
    struct games_verdict verdict;
    assert_int_equal(games_working_read_start(NULL, text, usual, &verdict), 199);
    assert_int_equal(verdict.value.numerator, 100);
    assert_int_equal(games_working_read_start(NULL, "[1+2]*[3", usual, &verdict), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_way_of_writing_an_answer),
        cmocka_unit_test(refuses_wrong_working_and_changes_nothing),
        cmocka_unit_test(fractions_and_negatives_can_be_used_again),
        cmocka_unit_test(other_notations),
        cmocka_unit_test(latex_has_the_value_that_it_has_in_print),
        cmocka_unit_test(undo_takes_back_one_line_and_the_nearest_is_remembered),
        cmocka_unit_test(half_typed_text_is_read_as_far_as_it_goes),
        cmocka_unit_test(a_wrong_result_is_blamed_without_its_spaces),
        cmocka_unit_test(a_result_is_spent_before_a_tile_of_the_same_value),
        cmocka_unit_test(a_lone_minus_sign_is_not_a_zero),
        cmocka_unit_test(tokens_that_are_made_by_hand_are_checked),
        cmocka_unit_test(the_nearest_result_has_enough_tiles_and_is_the_latest_of_equals),
        cmocka_unit_test(half_typed_text_is_read_for_at_most_200_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
