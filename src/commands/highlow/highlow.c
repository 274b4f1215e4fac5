/* The highlow command's options, rules and examples. */
#include "commands/highlow/highlow.h"

enum { MODE_ANSWER, MODE_GUESS };

static const char *const strategy_names[] = {
    [GAMES_HIGHLOW_BINARY] = "binary",
    [GAMES_HIGHLOW_LINEAR] = "linear",
    [GAMES_HIGHLOW_RANDOM] = "random",
    NULL,
};

static const struct option options[] = {
    [MIN] = {"min", OPTION_INTEGER, "N", "the least that the number may be", .fallback = "1",
             ANY_INTEGER, .traits = SETS_RULES},
    [MAX] = {"max", OPTION_INTEGER, "N", "the most that it may be", .fallback = "100", ANY_INTEGER,
             .traits = SETS_RULES},
    [STRATEGY] = {"strategy", OPTION_CHOICE, .choices = strategy_names,
                  .help =
                      "how the computer guesses: by halving, by counting up, or anywhere possible",
                  .fallback = "binary", .modes = IN_MODE(MODE_ANSWER), .traits = SETS_RULES},
    [LIES] = {"lies", OPTION_INTEGER, "N",
              "with 1, one answer of higher or lower may be false, as in Ulam's game",
              .fallback = "0", .most = 1, .traits = SETS_RULES},
    [SECRET] = {"secret", OPTION_INTEGER, "N",
                "the number; without 'guess', the game then plays itself", ANY_INTEGER,
                .traits = RIGS_GAME,
                .wordings = {{IN_MODE(MODE_GUESS),
                              .help = "choose the number, for someone else to find"}}},
    {0},
};

static const struct mode modes[] = {
    [MODE_ANSWER] =
        {.operands = "[ANSWER...]",
         .rules =
             "Think of a number, and the computer will find it. Answer each guess with higher if "
             "your number is higher, lower if it is lower, or yes. By halving what is left, the "
             "computer needs at most 7 guesses for 1 to 100, or 10 if you may lie.",
         .game = &highlow_answering_game},
    [MODE_GUESS] = {"guess", "[NUMBER...]",
                    "The computer thinks of a number. Guess it, and you are told whether it is "
                    "higher or lower. Find it in as few guesses as you can.",
                    .summary = "Find the computer's number", .game = &highlow_guessing_game},
    {0},
};

static const struct sample examples[] = {
    {"", "Think of a number from 1 to 100, and be found out."},
    {"--max 1000 --lies 1", "Be found out in 14 guesses, though you lie once."},
    {"--secret 42 --explain", "Watch a binary search at work."},
    {"guess", "Find the computer's number."},
    {"guess --max 1000 --lies 1", "Find it though one answer may be false."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Higher or lower",
     "Find a number, or hide one",
     MENU_GAMES,
     "",
     {{"Who guesses", {{"You", "guess"}, {"The computer", ""}}},
      {"Numbers",
       {{"1 to 100", ""}, {"1 to 1,000", "--max 1000"}, {"1 to 1,000,000", "--max 1000000"}}},
      {"Lies", {{"None", ""}, {"One is allowed", "--lies 1"}}}}},
    {0},
};

const struct command highlow_command = {"highlow", "Find a number from answers of higher or lower",
                                        modes,     options,
                                        examples,  .menu = menu};
