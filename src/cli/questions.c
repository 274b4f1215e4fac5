/* Feeds a tool its questions, one at a time. */
#include "cli/questions.h"

#include <unistd.h>

bool someone_is_typing(const struct report *report)
{
    return !report->json && isatty(STDIN_FILENO);
}

bool is_quit(const char *line)
{
    return is_one_of(line, "quit|q");
}

bool ask(struct report *report, struct input *input, const char *prompt_text, struct line *line)
{
    for (;;) {
        prompt(report, prompt_text);
        if (!input_line(input, line)) {
            prompt(report, "\n");
            return false;
        }
        if (line_is_blank_or_comment(line))
            continue;
        if (!line->problem)
            return !(report->interactive && is_quit(line->text));
        complain(report, line->number, "%s", line->problem);
    }
}

void join_operands(const struct arguments *arguments, struct text *text)
{
    text_put(text, "");
    for (int i = 0; i < arguments->operand_count; i++) {
        text_put(text, i > 0 ? " " : "");
        text_put(text, arguments->operands[i]);
    }
}

void answer_questions(const struct arguments *arguments, struct report *report,
                      const char *prompt_text, bool once, answer_function *answer, void *context)
{
    if (arguments->operand_count > 0) {
        struct text question = {0};
        join_operands(arguments, &question);
        answer(context, trim(question.bytes), NO_LINE);
        text_free(&question);
        return;
    }
    report->interactive = someone_is_typing(report);
    struct input input = input_open(NULL, UNKNOWN_TEXT);
    struct line line;
    while (ask(report, &input, prompt_text, &line)) {
        if (command_skips(arguments->command, line.text))
            continue;
        if (answer(context, line.text, line.number) && once && report->interactive)
            break;
    }
    finish_input(report, &input);
}
