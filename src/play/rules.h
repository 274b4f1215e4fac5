/* The rules of a game, as they are told to a player, come from its session. */
#include "play/session.h"
