/* Putting an answer into words: how a person gets there, and a hint at that. */
#ifndef CORE_COACH_REASON_H
#define CORE_COACH_REASON_H

#include "core/coach/outline.h"

/* Each writes the reason and the idea of `advice->easiest`. */

/* For getting near and closing the gap. It also rewrites the answer in the order of its reason. */
void games_explain_approach(const struct games_puzzle *puzzle, struct games_advice *advice);

/* For puzzles such as 24, where people look for the last step first. */
void games_explain_last_step(struct games_advice *advice);

#endif
