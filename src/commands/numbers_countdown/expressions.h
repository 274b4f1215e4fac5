/* Reading and refereeing expressions, with messages and working for people. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H
#define COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H

#include "commands/numbers_countdown/wording.h"

/* Applies some text to a working, or with NULL just works it out. Failure changes nothing. */
bool read_text_as(enum games_purpose purpose, const char *text, struct games_notation notation,
                  struct games_working *working, struct games_number *result, struct fault *fault);

/* Shows what --explain asks of text that was read. `postfix`, unless NULL, gets its last part. */
void explain_text(const char *text, struct games_notation notation, struct report *report,
                  struct text *postfix);

#endif
