/* The rules of a game as they are told to a player. */
#ifndef PLAY_RULES_H
#define PLAY_RULES_H

#include "play/log.h"

/* Adds the rules now in force, and returns the sentence that says what to type. */
const char *add_rules_in_play(const struct play *play, struct text *rules);

/* Adds the rules that a command line asks for, or its mode's usual ones if it is wrong. */
void add_rules_asked_for(const struct arguments *arguments, struct text *rules);

#endif
