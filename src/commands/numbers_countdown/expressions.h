/* Reading and refereeing expressions, with messages and working for people. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H
#define COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H

#include "commands/numbers_countdown/wording.h"

/* Applies some text to a working, or with NULL just evaluates it. Failure changes nothing. */
bool read_expression_as(enum games_purpose purpose, const char *text,
                        struct games_notation notation, struct games_working *working,
                        struct games_number *result, struct fault *fault);

/*
 * With --explain, shows how text that is known to be legal is converted and evaluated. `postfix`,
 * unless NULL, gets its last expression in reverse Polish notation.
 */
void explain_expression(const char *text, struct games_notation notation, struct report *report,
                        struct text *postfix);

#endif
