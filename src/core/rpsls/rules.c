/* The five moves, their names, and which beats which. */
#include "games/rpsls.h"

#include <stddef.h>

static const char *const names[GAMES_RPSLS_MOVES] = {
    [GAMES_RPSLS_ROCK] = "rock",         [GAMES_RPSLS_SPOCK] = "Spock",
    [GAMES_RPSLS_PAPER] = "paper",       [GAMES_RPSLS_LIZARD] = "lizard",
    [GAMES_RPSLS_SCISSORS] = "scissors",
};

/* What each move does to the move one place before it, and to the move two places before. */
static const char *const verbs[GAMES_RPSLS_MOVES][2] = {
    [GAMES_RPSLS_ROCK] = {"crushes", "crushes"},
    [GAMES_RPSLS_SPOCK] = {"vaporizes", "smashes"},
    [GAMES_RPSLS_PAPER] = {"disproves", "covers"},
    [GAMES_RPSLS_LIZARD] = {"eats", "poisons"},
    [GAMES_RPSLS_SCISSORS] = {"decapitates", "cuts"},
};

/* Rock, paper and scissors have the even numbers. */
bool games_rpsls_in_play(int number, bool classic)
{
    return number >= 0 && number < GAMES_RPSLS_MOVES && (!classic || number % 2 == 0);
}

/* Not tolower, whose answer depends on the locale. */
static int lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool stands_for(const char *text, int number)
{
    if (text[0] == '0' + number && text[1] == '\0')
        return true;
    size_t length = 0;
    while (text[length] && lower_case(text[length]) == lower_case(names[number][length]))
        length++;
    return length > 0 && text[length] == '\0';
}

enum games_status games_rpsls_name_to_number(const char *name, bool classic, int *number)
{
    int found = -1;
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++) {
        if (!games_rpsls_in_play(move, classic) || !stands_for(name, move))
            continue;
        if (found >= 0)
            return GAMES_AMBIGUOUS_NAME;
        found = move;
    }
    if (found < 0)
        return GAMES_UNKNOWN_NAME;
    *number = found;
    return GAMES_OK;
}

const char *games_rpsls_number_to_name(int number)
{
    return games_rpsls_in_play(number, false) ? names[number] : NULL;
}

/* How many places round the circle `to` stands after `from`. C's % alone could be negative. */
static int places_after(int from, int to)
{
    int difference = to % GAMES_RPSLS_MOVES - from % GAMES_RPSLS_MOVES;
    return (difference + 2 * GAMES_RPSLS_MOVES) % GAMES_RPSLS_MOVES;
}

enum games_rpsls_result games_rpsls_winner(int player, int computer)
{
    int places = places_after(player, computer);
    if (places == 0)
        return GAMES_RPSLS_TIE;
    return places <= 2 ? GAMES_RPSLS_COMPUTER : GAMES_RPSLS_PLAYER;
}

const char *games_rpsls_verb(int winner, int loser)
{
    if (!games_rpsls_in_play(winner, false) || !games_rpsls_in_play(loser, false))
        return NULL;
    int places = places_after(loser, winner);
    return places == 1 || places == 2 ? verbs[winner][places - 1] : NULL;
}

int games_rpsls_random_move(struct games_random *random, bool classic)
{
    return (int)(classic ? 2 * games_random_up_to(random, 2) : games_random_up_to(random, 4));
}

int games_rpsls_beater(int move, bool classic)
{
    int beater = 0;
    while (!games_rpsls_in_play(beater, classic) ||
           games_rpsls_winner(beater, move) != GAMES_RPSLS_PLAYER)
        beater++;
    return beater;
}
