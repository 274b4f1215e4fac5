/* How values, steps, puzzles and the coach's advice are written, as phrases and as JSON fields. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_WORDING_H
#define COMMANDS_NUMBERS_COUNTDOWN_WORDING_H

#include "cli/report.h"
#include "games/coach.h"

/* "8 3 2 * +", which the caller frees. */
struct text tokens_text(const struct games_token *tokens, size_t count);

/* "75", or "(8/3)" where a value needs brackets to be an operand. */
struct phrase operand_text(struct games_fraction value);

/* "75 * 3 = 225" */
struct phrase step_text(struct games_step step);

/* "25 50 3 6" */
struct phrase tiles_text(const struct games_puzzle *puzzle);

/* "25,50,3,6", as --tiles takes them. */
struct phrase tiles_option(const struct games_puzzle *puzzle);

/* "952 25 50 3 6", as solve reads it. */
struct phrase puzzle_line(const struct games_puzzle *puzzle);

/* "25 50 8/3": the tiles and results that are left to use. */
struct phrase hand_text(const struct games_working *working);

/* "exact" or "3 away" */
struct phrase distance_text(int64_t distance);

/* An infix expression as a player would have to type it. */
struct phrase in_notation(const char *expression, struct games_notation notation);

/* Adds some words, with × and ÷ for * and / if `unicode` is set. */
void add_typeset(struct text *text, const char *words, bool unicode);

/* Adds the coach's reasoning, and on a new line the technique and how contestants would do. */
void add_review(struct text *text, const struct games_puzzle *puzzle,
                const struct games_advice *advice, bool unicode);

/* A field that is a number if the value is whole, a string such as "7/2" if not, or null. */
void field_value(struct report *report, const char *name, const struct games_fraction *value);

/* Adds the fields needs, reason and chance. */
void field_advice(struct report *report, const struct games_puzzle *puzzle,
                  const struct games_advice *advice);

#endif
