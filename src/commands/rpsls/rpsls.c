/* The rpsls command's options, rules and examples. */
#include "commands/rpsls/rpsls.h"

enum { MATCH_MODE, LADDER_MODE, ARENA_MODE };

/* Bots are looked up by name, so the order here matters only to the help. */
#define BOT_NAMES                                                                                  \
    "random", "adaptive", "stubborn", "looper", "copycat", "avenger", "sulker", "echo", "counter"
static const char *const bot_names[] = {BOT_NAMES, NULL};
static const char *const opponent_names[] = {BOT_NAMES, "human", NULL};

static const struct option options[] = {
    [BEST_OF] = {"best-of", OPTION_INTEGER, "N", "stop when one side has won more than half of N",
                 .least = 1, .most = INT64_MAX, .modes = IN_MODE(MATCH_MODE), .traits = SETS_RULES},
    [CLASSIC] = {"classic", OPTION_FLAG, .help = "play with rock, paper and scissors only",
                 .traits = SETS_RULES},
    [OPPONENT] = {"opponent", OPTION_CHOICE, .choices = opponent_names,
                  .help = "play against chance, a learner, a bot with a habit, or a friend",
                  .default_text = "random", .modes = IN_MODE(MATCH_MODE), .traits = SETS_RULES,
                  .clashes = "computer"},
    [COMPUTER] = {"computer", OPTION_TEXT, "MOVE,...",
                  "fix the computer's moves, which then repeat", .modes = IN_MODE(MATCH_MODE),
                  .traits = SETS_NO_RECORD},
    [RUNG] = {"rung", OPTION_INTEGER, "N", "start on this rung, for no record", .default_text = "1",
              .least = 1, .most = GAMES_RPSLS_RUNGS, .modes = IN_MODE(LADDER_MODE),
              .traits = SETS_NO_RECORD | ONE_GAME_ONLY},
    [BOT] = {"bot", OPTION_CHOICE, .choices = bot_names, .help = "enter a built-in bot",
             .modes = IN_MODE(ARENA_MODE), .traits = REPEATS},
    [PROGRAM] = {"program", OPTION_TEXT, "COMMAND", "enter a program, which /bin/sh runs",
                 .modes = IN_MODE(ARENA_MODE), .traits = REPEATS},
    [ROUNDS] = {"rounds", OPTION_INTEGER, "N", "the length of each match", .default_text = "1000",
                .least = 1, .most = 10000000, .modes = IN_MODE(ARENA_MODE)},
    [CLOCK] = {"clock", OPTION_DECIMAL, "SECONDS", "a program's time for a move, or 0 for no limit",
               .default_text = "5", .most = 3600, .modes = IN_MODE(ARENA_MODE)},
    {0},
};

static const struct mode modes[] = {
    [MATCH_MODE] = {.operands = "[MOVE...]",
                    .rules =
                        "You and the computer each choose a move. Every move beats two others:\n\n"
                        "rock (0) crushes scissors and crushes lizard\n"
                        "Spock (1) vaporizes rock and smashes scissors\n"
                        "paper (2) disproves Spock and covers rock\n"
                        "lizard (3) eats paper and poisons Spock\n"
                        "scissors (4) decapitates lizard and cuts paper\n\n" ABOUT_MOVES,
                    .game = &rpsls_match_game},
    [LADDER_MODE] =
        {"ladder", "[MOVE...]",
         "Climb past eight bots. To beat one, win 8 rounds in any 10, by round 30. Each of the "
         "first seven has a habit to find, which is revealed afterwards. The last learns your "
         "habits instead. A lost match ends the climb, but you can go on from that rung for no "
         "record.",
         .summary = "Find the habits of eight bots, and beat them", .game = &rpsls_ladder_game},
    [ARENA_MODE] = {"arena", NULL,
                    "Everyone plays everyone. With fewer than two players entered, all the "
                    "built-in bots join.\n\n"
                    "A program writes a move on a line, may then read its rival's move on a line, "
                    "and so on until its input ends. If it ends early, writes a line that is no "
                    "move, or is too slow, it loses the rest of that match.",
                    .summary = "Hold a tournament of bots and your own programs",
                    .run = rpsls_run_arena, .seeded = true, .no_working = true},
    {0},
};

static const struct example examples[] = {
    {"rock", "Play one round."},
    {"ladder", "Find the habits of one bot after another."},
    {"--opponent adaptive --best-of 9", "Play a match against a computer that learns."},
    {"--computer scissors --explain rock paper", "See why each round went as it did."},
    {"arena --program 'yes rock'", "Enter a program against all the built-in bots."},
    {"ladder --classic", "Climb with rock, paper and scissors only."},
    {"arena --bot adaptive --bot copycat --rounds 100", "Set two bots against each other."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Rock, paper, scissors",
     "Read a bot, or be read by one",
     MENU_GAMES,
     "",
     {{"Game",
       {{"The ladder", "ladder"},
        {"A computer that learns", "--opponent adaptive --best-of 19"},
        {"Two people", "--opponent human --best-of 5"}}},
      {"Moves", {{"Five", ""}, {"Three", "--classic"}}}}},
    {0},
};

const struct command rpsls_command = {
    "rpsls", "Rock, paper, scissors, lizard, Spock", modes, options, examples, .menu = menu};
