/* The eval tool: an expression's exact value. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include "cli/questions.h"
#include "commands/numbers_countdown/expressions.h"

struct evaluator {
    struct report *report;
    struct games_notation notation;
};

static bool eval_one(void *context, char *question, int64_t line)
{
    const struct evaluator *evaluator = context;
    struct report *report = evaluator->report;
    struct games_number result;
    struct fault fault;
    if (!read_expression_as(GAMES_AS_WORKING, question, evaluator->notation, NULL, &result,
                            &fault)) {
        report_fault(report, STATUS_FAILED, line, &fault);
        return false;
    }
    struct text postfix = {0};
    explain_expression(question, evaluator->notation, report, &postfix);
    say(report, "%s", as_fraction(result.value).text);
    event_open(report, "value");
    field_text(report, "value", as_fraction(result.value).text);
    field_text(report, "rpn", postfix.bytes);
    event_close(report);
    text_free(&postfix);
    return true;
}

void countdown_eval(const struct arguments *arguments, struct report *report)
{
    struct evaluator evaluator = {report, {.postfix = arguments->options[RPN].given}};
    answer_questions(arguments, report, "Expression: ", false, eval_one, &evaluator);
}
