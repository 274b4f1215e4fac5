/* What the coach says, in sentences and in fields, wherever an answer is shown. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_COACHING_H
#define COMMANDS_NUMBERS_COUNTDOWN_COACHING_H

#include "cli/report.h"
#include "games/coach.h"

/* Adds the coach's words, with the signs of multiplication and division if they can be shown. */
void add_typeset(struct text *text, const char *words, bool unicode);

/* The reason, and on a new line its technique and how contestants do on such a puzzle. */
void add_review(struct text *text, const struct games_puzzle *puzzle,
                const struct games_advice *advice, bool unicode);

/* Adds needs, reason and chance to the open event. */
void field_advice(struct report *report, const struct games_puzzle *puzzle,
                  const struct games_advice *advice);

void field_technique(struct report *report, const char *name, enum games_technique technique);

#endif
