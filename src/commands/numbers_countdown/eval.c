/* The two tools that take an expression: eval and check. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <stdlib.h>
#include <string.h>

#include "cli/questions.h"
#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/puzzle_text.h"

struct examiner {
    struct report *report;
    struct games_notation notation;
    struct games_puzzle puzzle;
};

static bool eval_one(void *context, char *question, int64_t line)
{
    const struct examiner *examiner = context;
    struct report *report = examiner->report;
    struct text postfix = {0};
    struct games_fraction value;
    struct fault fault;
    if (!evaluate_text(question, examiner->notation, &postfix, &value, report, &fault)) {
        report_fault(report, STATUS_FAILED, line, &fault);
        return false;
    }

    say(report, "%s", as_fraction(value).text);
    event_open(report, "value");
    field_text(report, "value", as_fraction(value).text);
    field_text(report, "rpn", postfix.bytes);
    event_close(report);
    text_free(&postfix);
    return true;
}

void countdown_eval(const struct arguments *arguments, struct report *report)
{
    struct examiner examiner = {.report = report,
                                .notation = {.postfix = arguments->options[RPN].given}};
    answer_questions(arguments, report, "Expression: ", false, eval_one, &examiner);
}

static bool check_one(void *context, char *question, int64_t line)
{
    const struct examiner *examiner = context;
    struct report *report = examiner->report;
    struct judgement judgement;
    struct fault fault;
    if (!judge_text(question, examiner->notation, &examiner->puzzle, &judgement, report, &fault)) {
        report_fault(report, STATUS_FAILED, line, &fault);
        return false;
    }
    struct games_fraction value = judgement.verdict.value;
    int64_t distance = distance_from(value, examiner->puzzle.target);
    say(report, "%s is %s: %d points.", as_fraction(value).text, distance_text(distance).text,
        games_tv_points(distance));
    event_open(report, "result");
    field_value(report, "value", value);
    field_integer(report, "distance", distance);
    field_integer(report, "points", games_tv_points(distance));
    event_close(report);
    return true;
}

void countdown_check(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    struct examiner examiner = {report,
                                {.postfix = settings[RPN].given, .cards = true},
                                {.target = settings[TARGET].number, .least_tiles = 1}};
    if (!settings[TARGET].given || !settings[TILES].given)
        usage_error(report,
                    "check needs --target and --tiles, as in --target 253 --tiles 25,9,1,4,4,7");
    else if (read_tiles_option(settings[TILES].text, &examiner.puzzle, report))
        answer_questions(arguments, report, "Answer: ", false, check_one, &examiner);
}
