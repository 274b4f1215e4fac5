/* Personal bests, one for each game and rule set. docs/formats.md describes the file. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "cli/report.h"

struct score {
    int64_t best, seed;
    const char *unit, *date;
    const char *rules; /* the command line that plays the game, less the word "games" */
};

struct scores {
    struct score *list;
    size_t count, capacity;
    struct text lines; /* what the list's strings point into */
};

/* Reads the user's file, if there is one. A fault leaves no scores. Free them either way. */
bool scores_read(struct scores *scores, struct fault *fault);
void scores_free(struct scores *scores);

/* NULL if those rules have no best yet. */
struct score *scores_find(const struct scores *scores, const char *rules);

/* Whether a score is better than another, which may be NULL. */
bool score_beats(const struct score *score, const struct score *other, bool fewer_is_better);

/*
 * Stores a score, dated today, if it beats the best for its rules, and says whether it did. A
 * failure adds a line to `warnings`.
 */
bool scores_offer(struct score score, bool fewer_is_better, struct text *warnings);

#endif
