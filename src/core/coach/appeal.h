/* Which of a puzzle's answers a person is likeliest to find. */
#ifndef CORE_COACH_APPEAL_H
#define CORE_COACH_APPEAL_H

#include "core/coach/outline.h"

/* Between two answers to one puzzle, each 10 points more make one 2.7 times as likely. */
int games_appeal_of(const struct part *answer);

#endif
