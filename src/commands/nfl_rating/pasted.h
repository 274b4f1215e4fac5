/*
 * A table as a browser copies it. Each merged cell appears only once, so headings that cover both
 * rows of the header are missing from the second, and a team is missing from its later years.
 */
#ifndef COMMANDS_NFL_RATING_PASTED_H
#define COMMANDS_NFL_RATING_PASTED_H

#include "commands/nfl_rating/rows.h"

enum { MOST_MERGED = 4 };

struct pasted {
    size_t count; /* of the first columns, which may be merged; 0 in any other table */
    struct phrase cells[MOST_MERGED]; /* their headings, and then their latest values */
};

/* Looks at the line above a header and the rows below it. It leaves no record in view. */
struct pasted find_merged_headings(struct table_reader *table, char separator, const char *above);

void complete_header(struct pasted *pasted, struct table_reader *table);
void complete_row(struct pasted *pasted, struct table_reader *table, const struct layout *layout);

#endif
