/* Operands that stand where moves go, but were meant as something else, such as a puzzle. */
#ifndef PLAY_SLIPS_H
#define PLAY_SLIPS_H

#include "cli/command.h"

/* If the operands look like such a slip, writes what to run instead. */
void advise_on_slip(const struct arguments *arguments, struct text *advice);

/* Whether a new game would refuse one of the operands. It prints nothing and touches no file. */
bool would_refuse_operands(const struct arguments *arguments);

#endif
