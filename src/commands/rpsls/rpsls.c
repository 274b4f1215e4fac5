/* The rpsls command's options, rules and examples. */
#include "commands/rpsls/rpsls.h"

static const struct option options[] = {
    [BEST_OF] = {"best-of", OPTION_INTEGER, "N", "stop when one side has won more than half of N",
                 .least = 1, .most = INT64_MAX, .traits = SETS_RULES},
    [CLASSIC] = {"classic", OPTION_FLAG, .help = "play with rock, paper and scissors only",
                 .traits = SETS_RULES},
    [OPPONENT] = {"opponent", OPTION_CHOICE, "random|adaptive",
                  "play against chance, or a computer that learns your habits",
                  .fallback = "random", .traits = SETS_RULES, .clashes = "computer"},
    [COMPUTER] = {"computer", OPTION_TEXT, "MOVE,...",
                  "fix the computer's moves, which then repeat", .traits = RIGS_GAME},
    {0},
};

static const struct mode modes[] = {
    {.operands = "[MOVE...]",
     .rules = "You and the computer each choose a move. Every move beats two others:\n\n"
              "rock (0) crushes scissors and crushes lizard\n"
              "Spock (1) vaporizes rock and smashes scissors\n"
              "paper (2) disproves Spock and covers rock\n"
              "lizard (3) eats paper and poisons Spock\n"
              "scissors (4) decapitates lizard and cuts paper\n\n"
              "A move is its name, its number, or enough of its name to tell it from the others. "
              "Ties count for neither side, and do not end a run of wins.",
     .game = &rpsls_game},
    {0},
};

static const struct sample examples[] = {
    {"rock", "Play one round."},
    {"--opponent adaptive --best-of 9", "Play a match against a computer that learns."},
    {"--computer scissors --explain rock paper", "See why each round went as it did."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Rock, paper, scissors",
     "With lizard and Spock, or not",
     MENU_GAMES,
     "",
     {{"Game", "A computer that learns", "--opponent adaptive --best-of 15"},
      {"Moves", "Five|Three", "|--classic"}}},
    {0},
};

const struct command rpsls_command = {
    "rpsls", "Rock, paper, scissors, lizard, Spock", modes, options, examples, .menu = menu};
