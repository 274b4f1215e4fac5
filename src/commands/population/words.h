/* Reading a rate or a span of time word by word, in exact arithmetic. */
#ifndef COMMANDS_POPULATION_WORDS_H
#define COMMANDS_POPULATION_WORDS_H

#include "base/text.h"
#include "games/number.h"

/* What is left to read, and the first failure. */
struct words {
    const char *rest;
    enum games_status status;
};

/* Takes the next word or sign if it is in a list such as "per|/". */
bool take(struct words *words, const char *list);

/* A decimal or a word such as "seven", and any "million" after it. */
struct games_fraction take_number(struct words *words);

bool number_is_next(struct words words);

/* Notes that the words make no sense, unless they have failed already. */
void give_up(struct words *words);

/* Does one step of a sum, unless the words have failed already. */
void apply(struct words *words, struct games_fraction *value, char symbol,
           struct games_fraction by);

struct games_fraction whole(int64_t number);

/* Without needless zeros, and grouped if it is whole. */
struct phrase shortest(struct games_fraction value);

#endif
