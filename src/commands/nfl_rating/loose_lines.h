/*
 * Lines outside any table: stat lines, and five values one a line. Any other line is an error,
 * unless a header follows and shows it to be a title, so such lines are held until that is known.
 */
#ifndef COMMANDS_NFL_RATING_LOOSE_LINES_H
#define COMMANDS_NFL_RATING_LOOSE_LINES_H

#include "base/input.h"
#include "commands/nfl_rating/board.h"

enum { MAX_TITLE_LINES = 30 };

struct loose_lines {
    struct board *board;
    bool settled; /* something has been rated, so no header is expected */
    struct held_fault {
        int64_t line;
        struct fault fault;
    } held[MAX_TITLE_LINES];
    int held_count;

    struct passer gathered; /* from values one a line */
    int value_count;
    bool value_was_bad;
    struct text name;
};

void loose_lines_take(struct loose_lines *loose, const char *line, int64_t number);

/* Takes a line that can only be a stat line. */
void loose_lines_take_stat_line(struct loose_lines *loose, const char *line, int64_t number);

void loose_lines_were_titles(struct loose_lines *loose);

/* A bot waits for an answer to each line, so it gets the held ones if no header follows soon. */
void loose_lines_before_waiting(struct loose_lines *loose, struct input *input);

/* Reports whatever is left over, and frees the memory. */
void loose_lines_finish(struct loose_lines *loose);

#endif
