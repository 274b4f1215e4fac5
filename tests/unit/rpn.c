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
    rpn.count = 0;
    assert_int_equal(games_rpn_evaluate(&rpn, &value, NULL, NULL), GAMES_EXPECTED_NUMBER);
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

static enum games_status scan(const char *text, struct games_token *fault)
{
    size_t offset = 0;
    return games_rpn_scan(text, &offset, (struct games_notation){0}, &rpn, fault, NULL);
}

TEST(every_spelling_has_its_meaning)
{
    static const char *const cases[][2] = {{"6\uFF0B3", "9"},
                                           {"6\u20133", "3"},
                                           {"6\uFF0D3", "3"},
                                           {"6X3", "18"},
                                           {"6\u00B73", "18"},
                                           {"6\u22C53", "18"},
                                           {"6\uFF0A3", "18"},
                                           {"6\uFF583", "18"},
                                           {"6\uFF0F3", "2"},
                                           {"{6}\uFF3B3\uFF3D", "18"},
                                           {"6\u3000\u202F+3", "9"},
                                           {"6\uFF0C3", "6"},
                                           {"6\uFF1B3", "6"},
                                           {"6\u30013", "6"},
                                           {"6\n3", "6"},
                                           {"\uFF19\uFF10", "90"},
                                           {"-6(3)", "-18"},
                                           {"6/3*-2(2)", "-8"},
                                           {"6--3", "9"},
                                           {"-(-6)", "6"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_fraction value = {0, 1};
        assert_int_equal(scan(cases[i][0], NULL), GAMES_OK);
        assert_int_equal(games_rpn_evaluate(&rpn, &value, NULL, NULL), GAMES_OK);
        assert_string_equal(as_fraction(value).text, cases[i][1]);
    }
    assert_int_equal(scan("6/-2(3)", NULL), GAMES_AMBIGUOUS_PRODUCT);
    assert_int_equal(scan("\uFF1A", NULL), GAMES_UNKNOWN_SYMBOL); /* just after the digits */
    assert_int_equal(games_card_value('\0'), 0);
}

static enum games_status scan_at_full_width(const char *digits)
{
    struct text text = {0};
    for (; *digits; digits++)
        text_printf(&text, "\xEF\xBC%c", 0x90 + *digits - '0');
    enum games_status status = scan(text.bytes, NULL);
    text_free(&text);
    return status;
}

TEST(a_number_may_take_all_of_63_bits)
{
    assert_int_equal(scan("9223372036854775807", NULL), GAMES_OK);
    assert_int_equal(scan_at_full_width("9223372036854775807"), GAMES_OK);
    assert_int_equal(scan_at_full_width("9223372036854775808"), GAMES_OVERFLOW);
    assert_int_equal(scan_at_full_width("18446744073709551617"), GAMES_OVERFLOW);
}

/* With its unwritten 0 and its sign, each "+-1" is four tokens in three bytes. */
TEST(unwritten_tokens_count_towards_the_limit)
{
    struct text text = {0};
    text_put(&text, "1");
    for (int i = 0; i < GAMES_RPN_MAX_LENGTH / 4 - 1; i++)
        text_put(&text, "+-1");
    assert_int_equal(scan(text.bytes, NULL), GAMES_OK);
    text_put(&text, "+-1");
    assert_int_equal(scan(text.bytes, NULL), GAMES_TOO_LONG);
    text_free(&text);
}

TEST(text_may_be_exactly_as_long_as_the_limit)
{
    static struct games_plain plain;
    const struct games_notation usual = {0};
    struct games_token fault;
    struct text text = {0};
    text_put(&text, "1");
    text_repeat(&text, ' ', GAMES_RPN_MAX_LENGTH - 1);
    assert_int_equal(scan(text.bytes, NULL), GAMES_OK);
    assert_int_equal(games_plain_read(text.bytes, usual, &plain, &fault), GAMES_OK);
    text_put(&text, " ");
    assert_int_equal(games_plain_read(text.bytes, usual, &plain, &fault), GAMES_TOO_LONG);
    text_cut(&text, GAMES_RPN_MAX_LENGTH - 1);
    text_put(&text, "\u200B");
    assert_int_equal(games_plain_read(text.bytes, usual, &plain, &fault), GAMES_TOO_LONG);
    text_free(&text);
}

TEST(an_observer_may_leave_out_either_callback)
{
    const struct games_rpn_observer silent = {0};
    struct games_fraction value;
    assert_int_equal(games_rpn_convert("1+2", &rpn, NULL, &silent), GAMES_OK);
    assert_int_equal(games_rpn_evaluate(&rpn, &value, NULL, &silent), GAMES_OK);
}

TEST(latex_is_spelled_in_plain_signs)
{
    static const char *const cases[][2] = {{"$\\frac{6}{3} \\times 4$.", "((6)/(3)) * 4"},
                                           {"\\frac 1 2", "(1/2)"},
                                           {"\\frac{[1]}2", "(([1])/2)"},
                                           {"\\frac{1}{2}3", "((1)/(2))3"},
                                           {"\\mathbf 12", "12"},
                                           {"1{,}000", "1,000"},
                                           {"{1+2}*3.", "{1+2}*3"},
                                           {"${1+2}$", "1+2"},
                                           {"$2*{ 3 }$", "2* 3"},
                                           {"$2*{(1+(2))}$", "2*(1+(2))"},
                                           {"$1+2$,$3$", "1+2;,3"},
                                           {"$1+2$ $3$", "1+2; 3"},
                                           {"$1+2$=$3$", "1+2=3"},
                                           {"1+2\\\\3*4", "1+2;3*4"},
                                           {"1+2\\\\ &=3", "1+2=3"},
                                           {"1+2\\\\-3", "1+2\\\\-3"},
                                           {"\\boxed{1+2=3}", "1+2=3"},
                                           {"\\boxed{\\frac{1}{2}=3}", "((1)/(2))=3"},
                                           {"\\boxed{1+2}=3", "(1+2)=3"},
                                           {"2*\\boxed{1=1}", "2*(1=1)"},
                                           {"$ $", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static struct games_plain plain;
        struct games_token fault;
        games_plain_read(cases[i][0], (struct games_notation){0}, &plain, &fault);
        assert_string_equal(plain.text, cases[i][1]);
    }
}

TEST(latex_that_could_mislead_is_blamed)
{
    static const struct {
        const char *text;
        enum games_status status;
        int offset, length;
    } cases[] = {{"\\frac", GAMES_EXPECTED_NUMBER, 5, 0},
                 {"\\frac1x", GAMES_EXPECTED_NUMBER, 6, 1},
                 {"\\text+", GAMES_EXPECTED_NUMBER, 5, 1},
                 {"2\\frac", GAMES_MIXED_NUMBER, 1, 1},
                 {"2\\boxed{3}", GAMES_EXPECTED_OPERATOR, 1, 1},
                 {"\\boxed{3", GAMES_UNCLOSED_BRACKET, 6, 1},
                 {"\\boxed{(3}", GAMES_UNCLOSED_BRACKET, 6, 1},
                 {"\\frac{1]}2", GAMES_UNOPENED_BRACKET, 7, 1},
                 {"$10-{3-2}$", GAMES_UNKNOWN_SYMBOL, 4, 1},
                 {"${3-2}*4$", GAMES_UNKNOWN_SYMBOL, 1, 1},
                 {"$8/{2(2)}$", GAMES_UNKNOWN_SYMBOL, 3, 1},
                 {"$8/{(2)2}$", GAMES_UNKNOWN_SYMBOL, 3, 1},
                 {"$8/{(2)(2)}$", GAMES_UNKNOWN_SYMBOL, 3, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static struct games_plain plain;
        struct games_token fault;
        assert_int_equal(
            games_plain_read(cases[i].text, (struct games_notation){0}, &plain, &fault),
            cases[i].status);
        assert_int_equal(fault.offset, cases[i].offset);
        assert_int_equal(fault.length, cases[i].length);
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
        cmocka_unit_test(every_spelling_has_its_meaning),
        cmocka_unit_test(a_number_may_take_all_of_63_bits),
        cmocka_unit_test(unwritten_tokens_count_towards_the_limit),
        cmocka_unit_test(text_may_be_exactly_as_long_as_the_limit),
        cmocka_unit_test(an_observer_may_leave_out_either_callback),
        cmocka_unit_test(latex_is_spelled_in_plain_signs),
        cmocka_unit_test(latex_that_could_mislead_is_blamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
