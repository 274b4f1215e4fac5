#include "commands/numbers_countdown/expressions.h"

#include <inttypes.h>
#include <string.h>

#include "cli/unicode.h"

void add_tokens(struct text *text, const struct games_token *tokens, size_t count)
{
    text_put(text, "");
    for (size_t i = 0; i < count; i++) {
        text_put(text, i > 0 ? " " : "");
        if (tokens[i].symbol)
            text_add(text, &tokens[i].symbol, 1);
        else
            text_printf(text, "%" PRId64, tokens[i].number);
    }
}

static void explain_row(struct report *report, struct games_token token, const char *first,
                        const char *second)
{
    struct text row = {0};
    add_tokens(&row, &token, 1);
    explain(report, "  %-8s %-*s%s%s", row.bytes, *second ? 12 : 0, first, *second ? " " : "",
            second);
    text_free(&row);
}

static void explain_conversion(void *report, struct games_token token,
                               const struct games_rpn *output, const struct games_token *waiting,
                               size_t waiting_count)
{
    struct text sent = {0};
    struct text held = {0};
    add_tokens(&sent, output->tokens, output->count);
    add_tokens(&held, waiting, waiting_count);
    explain_row(report, token, held.bytes, sent.bytes);
    text_free(&sent);
    text_free(&held);
}

static void explain_evaluation(void *report, struct games_token token,
                               const struct games_fraction *stack, size_t depth)
{
    struct text values = {0};
    for (size_t i = 0; i < depth; i++)
        text_printf(&values, "%s%s", i > 0 ? " " : "", as_fraction(stack[i]).text);
    explain_row(report, token, text_string(&values), "");
    text_free(&values);
}

static const char *advice_for(enum games_status status, bool postfix)
{
    if (status == GAMES_UNKNOWN_SYMBOL)
        return postfix ? "; use whole numbers and + - * /"
                       : "; use whole numbers, + - * / and brackets";
    if (status == GAMES_AMBIGUOUS_PRODUCT)
        return "; write the * or add brackets";
    return "";
}

/* Sets a fault that points at a token, and returns false. */
static bool point_at(struct fault *fault, const char *text, struct games_token token,
                     const char *what, const char *advice)
{
    size_t column = 1;
    for (size_t i = 0; i < token.offset; i++)
        column += !is_utf8_continuation(text[i]);
    fault_set(fault, "%s, at column %zu%s", what, column, advice);
    fault->source = text;
    fault->offset = token.offset;
    fault->length = token.length;
    return false;
}

static bool blame(struct fault *fault, const char *text, const struct judgement *judgement,
                  bool postfix)
{
    enum games_status status = judgement->status;
    struct games_token token = judgement->verdict.fault;
    if (status == GAMES_TOO_LONG)
        return fault_set(fault, "%s (%d bytes)", games_status_text(status), GAMES_RPN_MAX_LENGTH);
    struct phrase what = phrase_printf("%s", games_status_text(status));
    struct phrase written = phrase_printf("%.*s", token.length, text + token.offset);
    if (status == GAMES_UNKNOWN_SYMBOL)
        what = phrase_printf("unexpected %s", quoted(written.text).text);
    if (status == GAMES_WRONG_RESULT)
        what = phrase_printf("that comes to %s, not %s", as_fraction(judgement->verdict.value).text,
                             quoted(written.text).text);
    return point_at(fault, text, token, what.text, advice_for(status, postfix));
}

/* Follows text that is known to be sound, one expression at a time. */
struct follower {
    const char *text;
    struct games_notation notation;
    struct report *report;
    struct text postfix;
};

static void follow_expression(void *context, size_t offset, const struct games_rpn *rpn)
{
    struct follower *follower = context;
    struct report *report = follower->report;
    text_cut(&follower->postfix, 0);
    add_tokens(&follower->postfix, rpn->tokens, rpn->count);
    if (!report->explain)
        return;

    struct games_rpn_observer observer = {report, explain_conversion, explain_evaluation};
    if (!follower->notation.postfix) {
        struct games_rpn again;
        explain(report, "Converting to reverse Polish notation:");
        explain(report, "  %-8s %-12s %s", "token", "waiting", "output");
        games_rpn_scan(follower->text, &offset, follower->notation, &again, NULL, &observer);
        explain(report, "  %-8s %-12s %s", "(end)", "", follower->postfix.bytes);
    }
    struct games_fraction value;
    explain(report, "Evaluating %s:", follower->postfix.bytes);
    explain(report, "  %-8s %s", "token", "stack");
    games_rpn_evaluate(rpn, &value, NULL, &observer);
}

/* Shows the working if --explain asks for it, and returns the last expression in postfix. */
static struct text follow(const char *text, struct games_notation notation, struct report *report)
{
    struct follower follower = {.text = text, .notation = notation, .report = report};
    struct games_working_observer observer = {&follower, follow_expression};
    struct games_verdict verdict;
    games_working_read(NULL, text, notation, &verdict, &observer);
    return follower.postfix;
}

bool evaluate_text(const char *text, struct games_notation notation, struct text *postfix,
                   struct games_fraction *value, struct report *report, struct fault *fault)
{
    struct judgement judgement;
    judgement.status = games_working_read(NULL, text, notation, &judgement.verdict, NULL);
    if (judgement.status != GAMES_OK)
        return blame(fault, text, &judgement, notation.postfix);
    *value = judgement.verdict.value;
    *postfix = follow(text, notation, report);
    return true;
}

static bool describe_foul(const char *text, bool postfix, const struct games_puzzle *puzzle,
                          const struct judgement *judgement, struct fault *fault)
{
    struct games_token token = judgement->verdict.fault;
    struct phrase tiles =
        phrase_printf("; you have %s", numbers_text(puzzle->tiles, puzzle->tile_count).text);
    switch (judgement->status) {
    case GAMES_NO_SUCH_TILE:
        return point_at(fault, text, token,
                        phrase_printf("there is no %" PRId64 " to use", token.number).text,
                        tiles.text);
    case GAMES_TILE_USED_UP:
        return point_at(fault, text, token,
                        phrase_printf("%" PRId64 " is used too often", token.number).text,
                        tiles.text);
    case GAMES_TOO_FEW_TILES:
        return fault_set(fault, "use %s %d of the numbers%s",
                         puzzle->least_tiles == puzzle->tile_count ? "all" : "at least",
                         puzzle->least_tiles, tiles.text);
    case GAMES_STEP_NOT_POSITIVE:
    case GAMES_STEP_NOT_WHOLE:
        return point_at(
            fault, text, token,
            phrase_printf("%s is not %s", step_text(judgement->verdict.step).text,
                          judgement->status == GAMES_STEP_NOT_WHOLE ? "a whole number" : "positive")
                .text,
            "; every step must give a positive whole number");
    default:
        return blame(fault, text, judgement, postfix);
    }
}

bool judge_text(const char *text, struct games_notation notation, const struct games_puzzle *puzzle,
                struct judgement *judgement, struct report *report, struct fault *fault)
{
    struct games_working working = games_working_start(puzzle);
    judgement->status = games_working_read(&working, text, notation, &judgement->verdict, NULL);
    if (judgement->status == GAMES_OK &&
        !games_working_is_answer(&working, judgement->verdict.used))
        judgement->status = GAMES_TOO_FEW_TILES;
    if (judgement->status != GAMES_OK)
        return describe_foul(text, notation.postfix, puzzle, judgement, fault);
    if (report && report->explain && !report->sink) {
        struct text postfix = follow(text, notation, report);
        text_free(&postfix);
    }
    return true;
}

void field_value(struct report *report, const char *name, struct games_fraction value)
{
    if (value.denominator == 1)
        field_integer(report, name, value.numerator);
    else
        field_text(report, name, as_fraction(value).text);
}

static struct phrase operand_text(struct games_fraction value)
{
    return value.denominator == 1 && value.numerator >= 0
               ? as_fraction(value)
               : phrase_printf("(%s)", as_fraction(value).text);
}

struct phrase step_text(struct games_step step)
{
    return phrase_printf("%s %c %s = %s", operand_text(step.left).text, step.symbol,
                         operand_text(step.right).text, as_fraction(step.result).text);
}

struct phrase numbers_text(const int64_t *numbers, int count)
{
    struct phrase phrase = {""};
    for (int i = 0; i < count; i++)
        phrase = phrase_printf("%s%s%" PRId64, phrase.text, i > 0 ? " " : "", numbers[i]);
    return phrase;
}

int64_t distance_from(struct games_fraction value, int64_t target)
{
    if (value.denominator != 1 || value.numerator < 0)
        return INT64_MAX;
    return value.numerator > target ? value.numerator - target : target - value.numerator;
}

struct phrase distance_text(int64_t distance)
{
    return distance == 0 ? phrase_printf("exact")
                         : phrase_printf("%s away", grouped(distance).text);
}

struct phrase in_notation(const char *expression, struct games_notation notation)
{
    struct games_rpn rpn;
    if (!notation.postfix || games_rpn_convert(expression, &rpn, NULL, NULL) != GAMES_OK)
        return phrase_printf("%s", expression);
    struct text postfix = {0};
    add_tokens(&postfix, rpn.tokens, rpn.count);
    struct phrase phrase = phrase_printf("%s", postfix.bytes);
    text_free(&postfix);
    return phrase;
}
