/* Resuming a saved game, by playing its moves again from its seed. */
#ifndef PLAY_RESUME_H
#define PLAY_RESUME_H

#include <stdbool.h>

#include "play/session.h"

/* Sets `resumed` if the session's file held a game. False if that is damaged or conflicts. */
bool resume_saved_game(struct session *session, const struct arguments *arguments);

#endif
