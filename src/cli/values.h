/* Reading the values that people type, with messages that say what would be right. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/report.h"
#include "games/number.h"

/* `what` names the value in the fault: "--rounds", "a tile". */
bool read_integer(const char *text, const char *what, int64_t least, int64_t most, int64_t *value,
                  struct fault *fault);

/* Reads "9.4", "-.5" or "3,600,000" exactly. */
enum games_status parse_decimal(const char *text, struct games_fraction *value);

/* Finds the known word nearest to a mistyped one. Start it with the word, then offer the others. */
struct suggestion {
    const char *typed;
    struct phrase best; /* empty if nothing was near */
    int distance;
};

void suggest(struct suggestion *suggestion, const char *known);

/* "; did you mean 'x'?", or `otherwise` if nothing was near. */
struct phrase did_you_mean(const struct suggestion *suggestion, const char *prefix,
                           const char *otherwise);

/*
 * A table of choices has the name of each value of an enum at that index, and ends with NULL:
 * {[LINEAR] = "linear", [COMPOUND] = "compound", NULL}. If 0 stands for none, its name is "".
 */

/* The index of a name, in any letter case, or -1. */
int find_choice(const char *name, const char *const *choices);

bool read_choice(const char *text, const char *what, const char *const *choices, int64_t *index,
                 struct fault *fault);

struct phrase join_choices(const char *const *choices, const char *joint, const char *last_joint);

/* "a, b or c" */
struct phrase list_choices(const char *const *choices);

#endif
