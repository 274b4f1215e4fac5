/* Reading and refereeing expressions, with messages and working for people. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H
#define COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H

#include <stdbool.h>

#include "cli/report.h"
#include "games/working.h"

/* Applies some text to a working, or with NULL just works it out. Failure changes nothing. */
bool read_text_as(enum games_purpose purpose, const char *text, struct games_notation notation,
                  struct games_working *working, struct games_number *result, struct fault *fault);

/* Shows what --explain asks of text that was read. `postfix`, unless NULL, gets its last part. */
void explain_text(const char *text, struct games_notation notation, struct report *report,
                  struct text *postfix);

/* "8 3 2 * +" */
void add_tokens(struct text *text, const struct games_token *tokens, size_t count);

/* A field that is a number if the value is whole, a string such as "7/2" if not, or null. */
void field_value(struct report *report, const char *name, const struct games_fraction *value);

/* "75", or "(8/3)" where a value needs brackets to be an operand. */
struct phrase operand_text(struct games_fraction value);

/* "75 * 3 = 225" */
struct phrase step_text(struct games_step step);

/* "25 50 3 6" */
struct phrase numbers_text(const int64_t *numbers, int count);

/* "952 25 50 3 6", as solve reads it. */
struct phrase puzzle_line(const struct games_puzzle *puzzle);

/* "25 50 3 6", for the numbers to hand. */
struct phrase hand_text(const struct games_working *working);

/* "25,50,3,6", as --tiles takes them. */
struct phrase tiles_option(const struct games_puzzle *puzzle);

/* "exact" or "3 away" */
struct phrase distance_text(int64_t distance);

/* The expression as a player would have to type it. */
struct phrase in_notation(const char *expression, struct games_notation notation);

#endif
