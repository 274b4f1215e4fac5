/* Puts expressions, their steps and their faults into words. */
#include "commands/numbers_countdown/expressions.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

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
    if (status == GAMES_MIXED_NUMBER)
        return "; write the + or the *";
    if (status == GAMES_STEP_NOT_POSITIVE || status == GAMES_STEP_NOT_WHOLE)
        return "; every step must give a positive whole number";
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
    fault->cause_length = strlen(what);
    fault->source = text;
    fault->offset = token.offset;
    fault->length = token.length;
    return false;
}

static bool describe_foul(const char *text, bool postfix, const struct games_working *working,
                          enum games_status status, const struct games_verdict *verdict,
                          struct fault *fault)
{
    struct games_token token = verdict->fault;
    struct phrase written = quoted(phrase_printf("%.*s", token.length, text + token.offset).text);
    struct phrase what = phrase_printf("%s", games_status_text(status));
    struct phrase advice = phrase_printf("%s", advice_for(status, postfix));
    if (status == GAMES_TOO_LONG)
        return fault_set(fault, "%s (%d bytes)", what.text, GAMES_RPN_MAX_LENGTH);
    if (status == GAMES_TOO_MANY_READINGS)
        return fault_set(fault, "%s (the limit is %s); write it as one expression", what.text,
                         grouped(GAMES_MAX_READINGS).text);
    if (status == GAMES_UNKNOWN_SYMBOL)
        what = phrase_printf("unexpected %s", written.text);
    if (status == GAMES_WRONG_RESULT)
        what = phrase_printf("that comes to %s, not %s", as_fraction(verdict->value).text,
                             written.text);
    if (status == GAMES_NO_SUCH_TILE)
        what = phrase_printf("there is no %" PRId64 " to use", token.number);
    if (status == GAMES_TILE_USED_UP)
        what = phrase_printf("%" PRId64 " is used too often", token.number);
    if (status == GAMES_NO_SUCH_TILE || status == GAMES_TILE_USED_UP)
        advice = phrase_printf("; you have %s", hand_text(working).text);
    if (status == GAMES_STEP_NOT_POSITIVE || status == GAMES_STEP_NOT_WHOLE)
        what = phrase_printf("%s is not %s", step_text(verdict->step).text,
                             status == GAMES_STEP_NOT_WHOLE ? "a whole number" : "positive");
    return point_at(fault, text, token, what.text, advice.text);
}

static bool describe_shortage(enum games_purpose purpose, const struct games_working *working,
                              struct fault *fault)
{
    if (purpose == GAMES_AS_STEP)
        return fault_set(fault, "a step joins two or more numbers, as in 50 - 1");
    const struct games_puzzle *puzzle = &working->puzzle;
    return fault_set(fault, "use %s %d of the numbers; you have %s",
                     puzzle->least_tiles == puzzle->tile_count ? "all" : "at least",
                     puzzle->least_tiles, hand_text(working).text);
}

bool read_text_as(enum games_purpose purpose, const char *text, struct games_notation notation,
                  struct games_working *working, struct games_number *result, struct fault *fault)
{
    struct games_verdict verdict;
    enum games_status status = games_working_read_as(working, text, notation, purpose, &verdict);
    *result = (struct games_number){verdict.value, verdict.used};
    if (status == GAMES_OK)
        return true;
    if (status == GAMES_TOO_FEW_TILES)
        describe_shortage(purpose, working, fault);
    else
        describe_foul(text, notation.postfix, working, status, &verdict, fault);
    fault->status = status;
    return false;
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

void explain_text(const char *text, struct games_notation notation, struct report *report,
                  struct text *postfix)
{
    if (!postfix && (!report->explain || report->sink)) /* the screen has no room for it */
        return;
    struct games_plain plain;
    struct games_verdict verdict;
    games_plain_read(text, notation, &plain, &verdict.fault);
    struct follower follower = {.text = plain.text, .notation = notation, .report = report};
    struct games_working_observer observer = {&follower, follow_expression};
    games_working_read(NULL, plain.text, notation, &verdict, &observer);
    if (postfix)
        text_put(postfix, text_string(&follower.postfix));
    text_free(&follower.postfix);
}
