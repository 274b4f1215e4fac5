/* Reading and refereeing expressions, with messages and working for people. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H
#define COMMANDS_NUMBERS_COUNTDOWN_EXPRESSIONS_H

#include <stdbool.h>

#include "cli/report.h"
#include "games/working.h"

/* Works out any expression. `postfix` gets its last part, and `report` what --explain shows. */
bool evaluate_text(const char *text, struct games_notation notation, struct text *postfix,
                   struct games_fraction *value, struct report *report, struct fault *fault);

struct judgement {
    enum games_status status;
    struct games_verdict verdict;
};

/* Whether an answer obeys a puzzle's rules. Here `report` may be NULL. */
bool judge_text(const char *text, struct games_notation notation, const struct games_puzzle *puzzle,
                struct judgement *judgement, struct report *report, struct fault *fault);

/* "8 3 2 * +" */
void add_tokens(struct text *text, const struct games_token *tokens, size_t count);

/* A field that is a number if the value is whole, and a string such as "7/2" if not. */
void field_value(struct report *report, const char *name, struct games_fraction value);

/* "75 * 3 = 225" */
struct phrase step_text(struct games_step step);

/* "25 50 3 6" */
struct phrase numbers_text(const int64_t *numbers, int count);

/* How far a whole value is from a target, or INT64_MAX for a fraction. */
int64_t distance_from(struct games_fraction value, int64_t target);

/* "exact" or "3 away" */
struct phrase distance_text(int64_t distance);

/* The expression as a player would have to type it. */
struct phrase in_notation(const char *expression, struct games_notation notation);

#endif
