/* Which release of the library this is. Each 1.x keeps all that an earlier one had. */
#ifndef GAMES_VERSION_H
#define GAMES_VERSION_H

#define GAMES_VERSION "1.2.0"
#define GAMES_VERSION_MAJOR 1
#define GAMES_VERSION_MINOR 2
#define GAMES_VERSION_PATCH 0

#endif
