/* Tests reading and evaluating expressions. */
#include "games/rpn.h"
#include "base/text.h"
#include "games/random.h"
#include "support/test.h"

static struct games_rpn rpn;

static enum games_status evaluate(const char *text, bool postfix, struct games_fraction *value,
                                  struct games_token *fault)
{
    enum games_status status =
        postfix ? games_rpn_read(text, &rpn, fault) : games_rpn_convert(text, &rpn, fault, NULL);
    return status == GAMES_OK ? games_rpn_evaluate(&rpn, value, fault, NULL) : status;
}

TEST(evaluates_exactly_and_left_to_right)
{
    static const char *const cases[][2] = {{"1/49*49", "1"},
                                           {"1/3*5*9", "15"},
                                           {"8-3-2", "3"},
                                           {"64/4/2", "8"},
                                           {"2+3*4", "14"},
                                           {"(2+3)x4", "20"},
                                           {"4÷(7÷6−1)", "24"},
                                           {"7/2", "7/2"},
                                           {"1-7/2", "-5/2"},
                                           {"1/(1-3)", "-1/2"},
                                           {"1,000\u00A0×\t2", "2000"},
                                           {"0/5", "0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_fraction value = {0, 1};
        assert_int_equal(evaluate(cases[i][0], false, &value, NULL), GAMES_OK);
        assert_string_equal(as_fraction(value).text, cases[i][1]);
    }
}

TEST(blames_the_right_place)
{
    static const struct {
        const char *text;
        enum games_status status;
        int offset;
        bool postfix;
    } cases[] = {{"", GAMES_EXPECTED_NUMBER, 0, false},
                 {"8+*3", GAMES_EXPECTED_NUMBER, 2, false},
                 {"2+", GAMES_EXPECTED_NUMBER, 2, false},
                 {"2 3", GAMES_EXPECTED_OPERATOR, 2, false},
                 {"2(3)", GAMES_EXPECTED_OPERATOR, 1, false},
                 {"1+(2", GAMES_UNCLOSED_BRACKET, 2, false},
                 {"1)", GAMES_UNOPENED_BRACKET, 1, false},
                 {"7é", GAMES_UNKNOWN_SYMBOL, 1, false},
                 {"1,23", GAMES_UNKNOWN_SYMBOL, 1, false},
                 {"2/0", GAMES_DIVISION_BY_ZERO, 1, false},
                 {"2/(2-2)", GAMES_DIVISION_BY_ZERO, 1, false},
                 {"1+9223372036854775808", GAMES_OVERFLOW, 2, false},
                 {"4294967296*4294967296", GAMES_OVERFLOW, 10, false},
                 {"1 +", GAMES_MISSING_OPERAND, 2, true},
                 {"1 200", GAMES_EXPECTED_OPERATOR, 5, true},
                 {"( 1", GAMES_UNKNOWN_SYMBOL, 0, true},
                 {"1 ?", GAMES_UNKNOWN_SYMBOL, 2, true},
                 {" ", GAMES_EXPECTED_NUMBER, 1, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_fraction value;
        struct games_token fault = {0};
        assert_int_equal(evaluate(cases[i].text, cases[i].postfix, &value, &fault),
                         cases[i].status);
        assert_int_equal(fault.offset, cases[i].offset);
    }
}

TEST(has_limits_of_depth_and_length)
{
    struct games_fraction value = {0, 1};
    struct text text = {0};
    for (int depth = GAMES_RPN_MAX_DEPTH; depth <= GAMES_RPN_MAX_DEPTH + 1; depth++) {
        text_cut(&text, 0);
        for (int i = 0; i < depth; i++)
            text_put(&text, "1+1*(");
        text_put(&text, "1+1*1");
        text_repeat(&text, ')', depth);
        assert_int_equal(evaluate(text.bytes, false, &value, NULL),
                         depth == GAMES_RPN_MAX_DEPTH ? GAMES_OK : GAMES_TOO_DEEP);
    }
    assert_int_equal(value.numerator, GAMES_RPN_MAX_DEPTH + 2);
    text_repeat(&text, ' ', GAMES_RPN_MAX_LENGTH);
    assert_int_equal(evaluate(text.bytes, false, &value, NULL), GAMES_TOO_LONG);
    assert_int_equal(evaluate(text.bytes, true, &value, NULL), GAMES_TOO_LONG);
    text_free(&text);
}

TEST(survives_a_program_made_by_hand)
{
    struct games_fraction value;
    rpn.count = 1;
    rpn.tokens[0] = (struct games_token){.symbol = '+'};
    assert_int_equal(games_rpn_evaluate(&rpn, &value, NULL, NULL), GAMES_MISSING_OPERAND);
}

/* A random tree, written both ways and worked out in unreduced fractions. */
struct sample {
    struct phrase infix, postfix;
    int64_t top, bottom; /* the bottom is 0 after a division by zero */
    int precedence;
};

static struct phrase bracketed_if(bool needed, struct phrase text)
{
    return needed ? phrase_printf("(%s)", text.text) : text;
}

static struct sample random_sample(struct games_random *random, int depth)
{
    if (depth == 0 || games_random_up_to(random, 4) == 0) {
        int digit = (int)games_random_up_to(random, 9);
        return (struct sample){phrase_printf("%d", digit), phrase_printf("%d", digit), digit, 1, 3};
    }
    struct sample a = random_sample(random, depth - 1);
    struct sample b = random_sample(random, depth - 1);
    int operation = (int)games_random_up_to(random, 3);
    int precedence = 1 + operation / 2;
    const int64_t tops[] = {a.top * b.bottom + b.top * a.bottom,
                            a.top * b.bottom - b.top * a.bottom, a.top * b.top, a.top * b.bottom};
    return (struct sample){
        phrase_printf("%s%c%s", bracketed_if(a.precedence < precedence, a.infix).text,
                      "+-*/"[operation], bracketed_if(b.precedence <= precedence, b.infix).text),
        phrase_printf("%s %s %c", a.postfix.text, b.postfix.text, "+-*/"[operation]),
        tops[operation], b.bottom == 0 ? 0 : a.bottom * (operation == 3 ? b.top : b.bottom),
        precedence};
}

TEST(agrees_with_the_tree_that_the_text_came_from)
{
    struct games_random random = games_random_seeded(1);
    for (int i = 0; i < 6000; i++) {
        struct sample sample = random_sample(&random, 3);
        struct games_fraction value = {0, 1};
        enum games_status status =
            evaluate(i % 2 ? sample.postfix.text : sample.infix.text, i % 2, &value, NULL);
        assert_int_equal(status, sample.bottom == 0 ? GAMES_DIVISION_BY_ZERO : GAMES_OK);
        if (status == GAMES_OK)
            assert_true(value.denominator > 0 &&
                        value.numerator * sample.bottom == sample.top * value.denominator);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evaluates_exactly_and_left_to_right),
        cmocka_unit_test(blames_the_right_place),
        cmocka_unit_test(has_limits_of_depth_and_length),
        cmocka_unit_test(survives_a_program_made_by_hand),
        cmocka_unit_test(agrees_with_the_tree_that_the_text_came_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
