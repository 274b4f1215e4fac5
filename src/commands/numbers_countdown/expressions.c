/* Has the core read an expression, and puts its faults and its evaluation into words. */
#include "commands/numbers_countdown/expressions.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

static struct phrase cause_of(enum games_status status, const struct games_verdict *verdict,
                              const char *text)
{
    struct games_token token = verdict->fault;
    struct phrase written = quoted(phrase_printf("%.*s", token.length, text + token.offset).text);
    switch (status) {
    case GAMES_UNKNOWN_SYMBOL:
        return phrase_printf("unexpected %s", written.text);
    case GAMES_WRONG_RESULT:
        return phrase_printf("that comes to %s, not %s", as_fraction(verdict->value).text,
                             written.text);
    case GAMES_NO_SUCH_TILE:
        return phrase_printf("there is no %" PRId64 " to use", token.number);
    case GAMES_TILE_USED_UP:
        return phrase_printf("%" PRId64 " is used too often", token.number);
    case GAMES_STEP_NOT_POSITIVE:
        return phrase_printf("%s is not positive", step_text(verdict->step).text);
    case GAMES_STEP_NOT_WHOLE:
        return phrase_printf("%s is not a whole number", step_text(verdict->step).text);
    default:
        return phrase_printf("%s", games_status_text(status));
    }
}

static struct phrase remedy_for(enum games_status status, struct games_notation notation,
                                const struct games_working *working)
{
    switch (status) {
    case GAMES_UNKNOWN_SYMBOL:
        return notation.postfix ? phrase_printf("; use whole numbers and + - * /")
                                : phrase_printf("; use whole numbers, + - * / and brackets");
    case GAMES_AMBIGUOUS_PRODUCT:
        return phrase_printf("; write the * or add brackets");
    case GAMES_MIXED_NUMBER:
        return phrase_printf("; write the + or the *");
    case GAMES_NO_SUCH_TILE:
    case GAMES_TILE_USED_UP:
        return phrase_printf("; you have %s", hand_text(working).text);
    case GAMES_STEP_NOT_POSITIVE:
    case GAMES_STEP_NOT_WHOLE:
        return phrase_printf("; every step must give a positive whole number");
    default:
        return (struct phrase){""};
    }
}

/* Sets a fault that points at a token. Its column counts characters, not bytes. */
static void point_at(struct fault *fault, const char *text, struct games_token token,
                     const char *cause, const char *remedy)
{
    size_t column = 1;
    for (size_t i = 0; i < token.offset; i++)
        column += !is_utf8_continuation(text[i]);
    fault_set(fault, "%s, at column %zu%s", cause, column, remedy);
    fault->cause_length = strlen(cause);
    fault->source = text;
    fault->offset = token.offset;
    fault->length = token.length;
}

bool read_expression_as(enum games_purpose purpose, const char *text,
                        struct games_notation notation, struct games_working *working,
                        struct games_number *result, struct fault *fault)
{
    struct games_verdict verdict;
    enum games_status status = games_working_read_as(working, text, notation, purpose, &verdict);
    *result = (struct games_number){verdict.value, verdict.used};
    if (status == GAMES_OK)
        return true;
    assert(working || status != GAMES_TOO_FEW_TILES); /* with none, any numbers will do */
    if (status == GAMES_TOO_FEW_TILES && purpose == GAMES_AS_STEP)
        fault_set(fault, "a step joins two or more numbers, as in 50 - 1");
    else if (status == GAMES_TOO_FEW_TILES)
        fault_set(fault, "use %s %d of the numbers; you have %s",
                  working->puzzle.least_tiles == working->puzzle.tile_count ? "all" : "at least",
                  working->puzzle.least_tiles, hand_text(working).text);
    else if (status == GAMES_TOO_LONG)
        fault_set(fault, "%s (%d bytes)", games_status_text(status), GAMES_RPN_MAX_LENGTH);
    else if (status == GAMES_TOO_MANY_READINGS)
        fault_set(fault, "%s (the limit is %s); write it as one expression",
                  games_status_text(status), grouped(GAMES_MAX_READINGS).text);
    else
        point_at(fault, text, verdict.fault, cause_of(status, &verdict, text).text,
                 remedy_for(status, notation, working).text);
    fault->status = status;
    return false;
}

/* A row of either table. The table of evaluation has no `output`. */
static void explain_row(struct report *report, struct games_token token, const char *stack,
                        const char *output)
{
    struct text name = tokens_text(&token, 1);
    if (*output)
        explain(report, "  %-8s %-12s %s", name.bytes, stack, output);
    else
        explain(report, "  %-8s %s", name.bytes, stack);
    text_free(&name);
}

static void explain_conversion(void *report, struct games_token token,
                               const struct games_rpn *output, const struct games_token *waiting,
                               size_t waiting_count)
{
    struct text sent = tokens_text(output->tokens, output->count);
    struct text held = tokens_text(waiting, waiting_count);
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

struct explanation {
    const char *text;
    struct games_notation notation;
    struct report *report;
    struct text postfix; /* of the latest part */
};

/* Working such as "7+3=10, 10*6" has several parts, and the core calls this for each. */
static void explain_part(void *context, size_t offset, const struct games_rpn *rpn)
{
    struct explanation *explanation = context;
    struct report *report = explanation->report;
    text_free(&explanation->postfix);
    explanation->postfix = tokens_text(rpn->tokens, rpn->count);
    if (!report->explain)
        return;

    struct games_rpn_observer observer = {report, explain_conversion, explain_evaluation};
    if (!explanation->notation.postfix) {
        struct games_rpn again;
        explain(report, "Converting to reverse Polish notation:");
        explain(report, "  %-8s %-12s %s", "token", "waiting", "output");
        games_rpn_scan(explanation->text, &offset, explanation->notation, &again, NULL, &observer);
        explain(report, "  %-8s %-12s %s", "(end)", "", explanation->postfix.bytes);
    }
    struct games_fraction value;
    explain(report, "Evaluating %s:", explanation->postfix.bytes);
    explain(report, "  %-8s %s", "token", "stack");
    games_rpn_evaluate(rpn, &value, NULL, &observer);
}

void explain_expression(const char *text, struct games_notation notation, struct report *report,
                        struct text *postfix)
{
    if (!postfix && (!report->explain || report->sink)) /* the screen has no room for it */
        return;
    struct games_plain plain;
    struct games_verdict verdict;
    games_plain_read(text, notation, &plain, &verdict.fault);
    struct explanation explanation = {.text = plain.text, .notation = notation, .report = report};
    struct games_working_observer observer = {&explanation, explain_part};
    games_working_read(NULL, plain.text, notation, &verdict, &observer);
    if (postfix)
        text_put(postfix, text_string(&explanation.postfix));
    text_free(&explanation.postfix);
}
