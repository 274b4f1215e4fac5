#include "commands/numbers_countdown/numbers_countdown.h"

enum { MODE_TARGET_CLEAR, MODE_TV, MODE_24, MODE_SOLVE, MODE_EVAL, MODE_CHECK, MODE_SURVEY };

#define RULE_OF(mode) .modes = IN_MODE(mode), .traits = SETS_RULES

static const struct option options[] = {
    [TRAINING] = {"training", OPTION_FLAG, .help = "play a fixed track with the hand 2 3 2 8 512",
                  RULE_OF(MODE_TARGET_CLEAR), .clashes = "level|max-number|max-target"},
    [STRICT] = {"strict", OPTION_FLAG,
                .help = "classroom rules: no brackets or hints, and every line is a turn",
                RULE_OF(MODE_TARGET_CLEAR)},
    [LEVEL] = {"level", OPTION_CHOICE, "easy|medium|hard",
               "targets up to 50, 200 or 999; the last two deal 25, 50, 75 and 100 too",
               .fallback = "easy", RULE_OF(MODE_TARGET_CLEAR)},
    [MAX_NUMBER] = {"max-number", OPTION_INTEGER, "N", "deal numbers from 1 to N, not the level's",
                    .least = 1, .most = 1000000000, RULE_OF(MODE_TARGET_CLEAR)},
    [MAX_TARGET] = {"max-target", OPTION_INTEGER, "N", "bring targets from 1 to N, not the level's",
                    .least = 1, .most = 1000000000, RULE_OF(MODE_TARGET_CLEAR)},
    [SAVE] = {"save", OPTION_FILE, "FILE",
              "keep Target Clear in FILE after every turn, and resume it from there",
              .modes = IN_MODE(MODE_TARGET_CLEAR), .traits = NAMES_SAVE},
    [LARGE] = {"large", OPTION_INTEGER, "N", "how many tiles are large, from 0 to 4",
               .fallback = "2", .most = GAMES_TV_LARGE_TILES, RULE_OF(MODE_TV)},
    [SOLVABLE] = {"solvable", OPTION_FLAG, .help = "deal only targets that can be made exactly",
                  RULE_OF(MODE_TV)},
    [CLOCK] = {"clock", OPTION_DECIMAL, "SECONDS",
               "the time for a round at a terminal; 0 for no clock", .fallback = "30", .most = 3600,
               RULE_OF(MODE_TV)},
    [ROUNDS] = {"rounds", OPTION_INTEGER, "N", "how many rounds to play", .fallback = "1",
                .least = 1, .most = 1000000000, .modes = IN_MODE(MODE_TV) | IN_MODE(MODE_24),
                .traits = SETS_RULES},
    [USE_ALL] = {"use-all", OPTION_FLAG, .help = "use every tile", .modes = IN_MODE(MODE_SOLVE)},
    [FRACTIONS] = {"fractions", OPTION_FLAG, .help = "allow fractions on the way; up to 6 tiles",
                   .modes = IN_MODE(MODE_SOLVE)},
    [ALL] = {"all", OPTION_FLAG, .help = "list every different solution; up to 6 tiles",
             .modes = IN_MODE(MODE_SOLVE)},
    [TARGET] = {"target", OPTION_INTEGER, "N", "the round's target", .least = 1, .most = INT64_MAX,
                .modes = IN_MODE(MODE_SOLVE) | IN_MODE(MODE_CHECK)},
    [TILES] = {"tiles", OPTION_TEXT, "A,B,...", "the round's tiles",
               .modes = IN_MODE(MODE_SOLVE) | IN_MODE(MODE_CHECK)},
    [RPN] = {"rpn", OPTION_FLAG, .help = "read expressions in reverse Polish notation",
             .modes = ~(IN_MODE(MODE_SOLVE) | IN_MODE(MODE_SURVEY)), .traits = SETS_RULES},
    {0},
};

static const struct mode modes[] = {
    [MODE_TARGET_CLEAR] =
        {.operands = "[EXPRESSION...]",
         .rules =
             "Target Clear. Targets move left along a track. Each turn, write an expression with + "
             "- * / and two or more numbers from your hand, each at most once, or pass.\n\n"
             "Every target equal to its value is cleared, for 2 points each, and the numbers that "
             "you used are replaced. Fractions and negatives on the way are fine. Hit or miss, a "
             "turn costs 1 point. The game is over when a turn ends with a target in the leftmost "
             "slot.",
         .game = &target_clear_game},
    [MODE_TV] = {"tv", "[EXPRESSION...]",
                 "The television round. Get as near to the target as you can with + - * / and six "
                 "tiles, each at most once. Every step must give a positive whole number. Exact "
                 "scores 10, within 5 scores 7, and within 10 scores 5. You may pass.",
                 .game = &television_game},
    [MODE_24] = {"24", "[EXPRESSION...]",
                 "The 24 game. Make 24 with + - * / from all four cards, each once, for 10 points. "
                 "Fractions on the way are fine, and every hand can be done. You may pass.",
                 .game = &twenty_four_game},
    [MODE_SOLVE] = {"solve", "[TARGET TILE...]",
                    "Finds the nearest value by the fewest of up to 10 tiles, under television "
                    "rules. With no arguments it reads one puzzle a line.",
                    .run = countdown_solve},
    [MODE_EVAL] =
        {"eval", "[EXPRESSION]",
         "Prints an expression's exact value. With no arguments it reads one expression a line.",
         .run = countdown_eval},
    [MODE_CHECK] =
        {"check", "[EXPRESSION]",
         "Referees a television answer for --target and --tiles. An illegal one gives status 1.",
         .run = countdown_check},
    [MODE_SURVEY] = {"survey", "[TILE...]",
                     "Shows which of 100 to 999 the tiles reach. With no tiles it surveys every "
                     "television selection.",
                     .run = countdown_survey},
    {0},
};

static const struct sample examples[] = {
    {"--level medium --save game.txt", "Play a game of Target Clear that you can come back to."},
    {"tv --large 1 --rounds 3", "Play three television rounds."},
    {"24 --rounds 5", "Play five hands of 24."},
    {"solve 952 25 50 75 100 3 6", "Solve a round."},
    {"eval --explain '8 + 3 * (2 - 1)'", "Watch an expression being converted and evaluated."},
    {"check '(9 + 1) * 25' --target 253 --tiles 25,9,1,4,4,7", "Score an answer."},
    {"survey 1 3 7 10 25 50", "See which targets are out of reach."},
    {0},
};

static const struct sample menu[] = {
    {"", "Target Clear"},
    {"--training", "Target Clear, training"},
    {"--level hard", "Target Clear, hard"},
    {"tv --rounds 3", "The television round"},
    {"24 --rounds 5", "The 24 game"},
    {0},
};

const struct command numbers_countdown_command = {
    "numbers-countdown",
    "Hit targets with arithmetic: three games and a solver",
    modes,
    options,
    examples,
    menu};
