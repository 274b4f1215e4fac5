/* A worksheet as one web page, to be printed. Call these in order; the key is optional. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TOOLS_PAGE_H
#define COMMANDS_NUMBERS_COUNTDOWN_TOOLS_PAGE_H

#include "cli/report.h"
#include "games/rounds.h"

/* `label` tells one sheet from another, and may be empty. */
void page_open(struct report *report, const struct games_rounds_rules *rules, const char *label);
void page_add_puzzle(struct report *report, int64_t number, const struct games_puzzle *puzzle);
void page_open_key(struct report *report, const char *label);
void page_add_answer(struct report *report, int64_t number, const struct games_puzzle *puzzle,
                     const struct games_advice *advice);
void page_close(struct report *report);

#endif
