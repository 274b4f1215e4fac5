/* Reading a passer's figures as someone would type them. */
#ifndef COMMANDS_NFL_RATING_STAT_LINE_H
#define COMMANDS_NFL_RATING_STAT_LINE_H

#include "commands/nfl_rating/passer.h"

bool read_figure(const char *text, enum meaning meaning, int64_t *value, struct fault *fault);

/*
 * Reads "[NAME...] C A Y T I", where "C A" may be "C/A" or "C-A", or "C/A, Y YDS, T TD, I INT".
 * `name` holds the passer's name. `numbers` is set to how many numbers ended the words, whether or
 * not that was the right count.
 */
bool read_stat_words(const char *const *words, int count, struct passer *passer, struct text *name,
                     int *numbers, struct fault *fault);
bool read_stat_line(const char *line, struct passer *passer, struct text *name, int *numbers,
                    struct fault *fault);

/* Splits "23/28" or "23-28" into its halves. False if it is not of that form. */
bool split_pair(const char *text, struct phrase halves[2]);

#endif
