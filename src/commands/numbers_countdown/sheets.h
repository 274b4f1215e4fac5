/* Puzzles that are all known before the first is played, printed or marked. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_SHEETS_H
#define COMMANDS_NUMBERS_COUNTDOWN_SHEETS_H

#include "commands/numbers_countdown/numbers_countdown.h"

/* Starts as {0}. */
struct sheet {
    struct games_puzzle *puzzles;
    size_t count, capacity;
    enum games_level easiest, hardest; /* if it is rising */
};

/* Adds the puzzles of the file that --puzzles names, if it does, as lines of a target and tiles. */
bool sheet_load(const struct arguments *arguments, struct text *lines, struct fault *fault);

/* Reads those lines, as television puzzles or as hands of 24. They may be NULL. */
bool sheet_read(const char *lines, enum games_rounds_kind kind, struct sheet *sheet,
                struct fault *fault);

bool sheet_has_shape(const struct setting *settings);

/* Whether the options ask for a shape, an order or a starter's, which take a whole sheet. */
bool sheet_is_wanted(const struct setting *settings);

/* Deals a puzzle for each of the rules' rounds, or says why it cannot. */
bool sheet_deal(const struct setting *settings, const struct games_rounds_rules *rules,
                uint64_t seed, struct sheet *sheet, struct fault *fault);

/* Says on stderr if a rising sheet lacks its easy or its expert end. */
void sheet_note_range(const struct sheet *sheet);

/* A file does not say which rules it was dealt for, but its puzzles may show it. */
bool sheet_looks_like_24(const struct sheet *sheet);

/* Warns on stderr if the sheet looks like a starter's, and the level is not given. */
void sheet_doubt_level(const struct sheet *sheet, enum games_level level);

void sheet_free(struct sheet *sheet);

#endif
