/* Reading a number from a cell, however the table writes it. */
#ifndef COMMANDS_NFL_RATING_CELLS_H
#define COMMANDS_NFL_RATING_CELLS_H

#include "base/text.h"

enum { MOST_PLACES = 6 };

struct number_style {
    bool dots_may_group; /* "3.585", which a table separated by commas never means */
    bool three_decimals; /* so "4,000" or "4.000" is 4 */
};

bool read_count(const char *cell, struct number_style style, int64_t *value);

/* Reads a number with a decimal `mark`, in millionths. Further places are cut. */
bool read_millionths(const char *cell, char mark, int64_t *value);

/* Interceptions never reach the thousands, so ",000" there shows how the row writes decimals. */
bool has_three_decimals(const char *interceptions);

/* The length of a cell without the footnote marks at its end: "[a]", a dagger, or `others`. */
size_t unmarked_length(const char *cell, const char *others);

#endif
