/* The menu that bare `games` opens at a terminal. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "cli/command.h"

void run_menu(suite commands);

#endif
