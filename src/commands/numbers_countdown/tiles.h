/* Drawing the numbers that a player has, and what the expression being typed makes of them. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TILES_H
#define COMMANDS_NUMBERS_COUNTDOWN_TILES_H

#include "commands/numbers_countdown/expressions.h"
#include "play/view.h"

/*
 * Draws a row of tiles, with those in use dimmed, and puts the value so far or what is wrong under
 * the input line. Returns whether the text is a legal answer, whose value is then in `value`.
 */
bool draw_tiles_in_play(struct view *view, int y, const struct games_puzzle *puzzle,
                        struct games_notation notation, struct games_fraction *value);

/* `used` is the set of tiles to dim. */
void draw_tiles(struct view *view, int y, const struct games_puzzle *puzzle, unsigned used);

#endif
