/* Where a tool's questions come from: its arguments, a person at a terminal, or a pipe. */
#ifndef CLI_QUESTIONS_H
#define CLI_QUESTIONS_H

#include "cli/command.h"

/* Answers one question, or reports why not and returns false. */
typedef bool answer_function(void *context, char *question, int64_t line);

/* Whether a person is typing the input. JSON is for programs, wherever it goes. */
bool someone_is_typing(const struct report *report);

bool is_quit(const char *line);

/* Prompts for a line that is not blank or a comment. False at the end, or if a person quits. */
bool ask(struct report *report, struct input *input, const char *prompt_text, struct line *line);

/*
 * Answers the operands, joined by spaces, or without any each line of standard input. With
 * `once`, a person is asked only until one question has been answered.
 */
void answer_questions(const struct arguments *arguments, struct report *report,
                      const char *prompt_text, bool once, answer_function *answer, void *context);

/* Adds the operands, with spaces between. */
void join_operands(const struct arguments *arguments, struct text *text);

#endif
