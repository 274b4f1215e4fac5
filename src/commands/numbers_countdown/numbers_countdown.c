/* The numbers-countdown command's modes, options and examples. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <assert.h>

#include "store/progress.h"

enum {
    MODE_TARGET_CLEAR,
    MODE_TV,
    MODE_24,
    MODE_DAILY,
    MODE_TRAIN,
    MODE_SPRINT,
    MODE_SOLVE,
    MODE_EVAL,
    MODE_CHECK,
    MODE_DEAL,
    MODE_SURVEY
};

/* The modes that take each option. */
enum {
    IN_CLEAR = IN_MODE(MODE_TARGET_CLEAR),
    IN_TV = IN_MODE(MODE_TV),
    IN_24 = IN_MODE(MODE_24),
    IN_DAILY = IN_MODE(MODE_DAILY),
    IN_TRAIN = IN_MODE(MODE_TRAIN),
    IN_SPRINT = IN_MODE(MODE_SPRINT),
    IN_SOLVE = IN_MODE(MODE_SOLVE),
    IN_EVAL = IN_MODE(MODE_EVAL),
    IN_CHECK = IN_MODE(MODE_CHECK),
    IN_DEAL = IN_MODE(MODE_DEAL)
};

#define DEALING_OPTIONS "large|ask-large|solvable|technique|size|max-number|max-target"
#define RULE_OF(set) .modes = (set), .traits = SETS_RULES

const char *const level_names[] = {
    [LEVEL_STARTER] = "starter", [LEVEL_CHILD] = "child",
    [LEVEL_EASY] = "easy",       [LEVEL_MEDIUM] = "medium",
    [LEVEL_HARD] = "hard",       [LEVEL_EXPERT] = "expert",
    [LEVEL_RISING] = "rising",   NULL,
};

const char *const rival_names[] = {
    [GAMES_RIVAL_NONE] = "",
    [GAMES_RIVAL_NOVICE] = "novice",
    [GAMES_RIVAL_REGULAR] = "regular",
    [GAMES_RIVAL_CHAMPION] = "champion",
    [GAMES_RIVAL_PERFECT] = "perfect",
    [GAMES_RIVAL_HUMAN] = "human",
    NULL,
};

const char *const technique_names[] = {
    [GAMES_NO_TECHNIQUE] = "",           [GAMES_TECHNIQUE_ADD] = "add",
    [GAMES_TECHNIQUE_ADJUST] = "adjust", [GAMES_TECHNIQUE_FACTOR] = "factor",
    [GAMES_TECHNIQUE_SPLIT] = "split",   [GAMES_TECHNIQUE_NESTED] = "nested",
    [GAMES_TECHNIQUE_DIVIDE] = "divide", NULL,
};

static const enum games_level core_levels[] = {
    [LEVEL_STARTER] = GAMES_LEVEL_STARTER, [LEVEL_CHILD] = GAMES_LEVEL_CHILD,
    [LEVEL_EASY] = GAMES_LEVEL_EASY,       [LEVEL_MEDIUM] = GAMES_LEVEL_MEDIUM,
    [LEVEL_HARD] = GAMES_LEVEL_HARD,       [LEVEL_EXPERT] = GAMES_LEVEL_EXPERT,
    [LEVEL_RISING] = GAMES_LEVEL_ANY};

enum games_level level_wanted(const struct setting *settings)
{
    return settings[LEVEL].given ? core_levels[settings[LEVEL].number] : GAMES_LEVEL_ANY;
}

const char *level_name(enum games_level level)
{
    assert(level != GAMES_LEVEL_ANY);
    int index = 0;
    while (core_levels[index] != level)
        index++;
    return level_names[index];
}

enum games_technique drill_wanted(const struct setting *settings)
{
    return (enum games_technique)settings[TECHNIQUE].number;
}

/* Each of the next four says when an option's default holds. */

static bool is_target_clear(const struct arguments *arguments)
{
    return arguments->mode->game == &target_clear_game;
}

static bool has_usual_large(const struct arguments *arguments)
{
    return !arguments->options[TECHNIQUE].given && !arguments->options[SIZE].given;
}

bool has_usual_clock(const struct arguments *arguments)
{
    return arguments->mode->game == &television_game &&
           !is_childs_level(level_wanted(arguments->options));
}

bool has_usual_rounds(const struct arguments *arguments)
{
    const struct setting *settings = arguments->options;
    if (arguments->mode->game == &training_game || settings[PUZZLES].given ||
        settings[LEVEL].number == LEVEL_RISING)
        return false;
    return settings[LARGE].count == 1 || is_childs_level(level_wanted(settings));
}

static const struct option options[] = {
    [TRAINING] = {"training", OPTION_FLAG, .help = "play a fixed track with the hand 2 3 2 8 512",
                  RULE_OF(IN_CLEAR), .clashes = "level|max-number|max-target"},
    [STRICT] = {"strict", OPTION_FLAG,
                .help = "classroom rules: no brackets, steps or hints, and every line is a turn",
                RULE_OF(IN_CLEAR)},
    [LEVEL] =
        {"level", OPTION_CHOICE, .choices = level_names,
         .help = "in Target Clear, easy (the default), medium and hard bring targets up to 50, 200 "
                 "and 999, and rising gets harder; elsewhere, starter to expert deal solvable "
                 "puzzles of that difficulty, and rising goes from easy to expert",
         .default_text = "easy", .default_holds = is_target_clear,
         RULE_OF(IN_CLEAR | IN_TV | IN_24 | IN_DEAL | IN_CHECK),
         .wordings =
             {{IN_CLEAR, .help = "how large the targets are (default easy)",
               .value = "easy|medium|hard|rising"},
              {IN_TV | IN_DEAL,
               .help = "deal solvable puzzles of that difficulty; rising goes from easy to expert"},
              {IN_24, .help = "deal hands of that difficulty; rising goes from easy to expert",
               .value = "child|easy|medium|hard|expert|rising"},
              {IN_CHECK, .help = "allow only + and -, and score only exact answers",
               .value = "starter"}}},
    [SIZE] = {"size", OPTION_INTEGER, "N",
              "how many tiles, from 2 to 10 (default 6, or the level's)", .least = 2,
              .most = GAMES_MAX_TILES, RULE_OF(IN_TV | IN_DEAL)},
    [MAX_NUMBER] = {"max-number", OPTION_INTEGER, "N",
                    "deal numbers from 1 to N, in place of the usual ones", .least = 1,
                    .most = 1000000000, RULE_OF(IN_CLEAR | IN_TV | IN_DEAL)},
    [MAX_TARGET] = {"max-target", OPTION_INTEGER, "N",
                    "deal targets from 1 to N, in place of the usual ones", .least = 1,
                    .most = 1000000000, RULE_OF(IN_CLEAR | IN_TV | IN_DEAL)},
    [TURNS] = {"turns", OPTION_INTEGER, "N", "end Target Clear after N turns", .least = 1,
               .most = INT64_MAX, RULE_OF(IN_CLEAR)},
    [LARGE] = {"large", OPTION_INTEGERS, "N,...",
               "how many tiles are large, from 0 to 4; a list has a count for each round, and "
               "repeats (default 2, or what suits --size or --technique)",
               .default_text = "2", .default_holds = has_usual_large, .most = GAMES_TV_LARGE_TILES,
               RULE_OF(IN_TV | IN_DEAL), .ignored_with = "max-number"},
    [ASK_LARGE] = {"ask-large", OPTION_FLAG, .help = "ask how many large tiles before each round",
                   RULE_OF(IN_TV), .clashes = "large|size|max-number|max-target"},
    [SOLVABLE] = {"solvable", OPTION_FLAG, .help = "deal only targets that can be made exactly",
                  RULE_OF(IN_TV | IN_DEAL), .ignored_with = "level|technique"},
    [TECHNIQUE] = {"technique", OPTION_CHOICE, .choices = technique_names,
                   .help = "deal puzzles that need that technique", RULE_OF(IN_TV | IN_DEAL)},
    [CLOCK] = {"clock", OPTION_DECIMAL, "SECONDS",
               "the time for a round at a terminal, or 0 for no clock; by default 30 in tv, and "
               "none elsewhere or for a child",
               .default_text = "30", .default_holds = has_usual_clock, .most = 3600,
               .modes = IN_TV | IN_24 | IN_TRAIN, .traits = SETS_RULES | NEEDS_PERSON,
               .wordings = {{IN_TV, .help = "the time for a round at a terminal, or 0 for no clock "
                                            "(default 30, and none for a child)"},
                            {IN_24 | IN_TRAIN,
                             .help = "the time for a round at a terminal (default none)"}}},
    [ROUNDS] = {"rounds", OPTION_INTEGER, "N",
                "how many rounds to play; by default 1, or one for each count in --large, or 4 for "
                "a rising level, or 10 in train",
                .default_text = "1", .default_holds = has_usual_rounds, .least = 1,
                .most = 1000000000, RULE_OF(IN_TV | IN_24 | IN_TRAIN),
                .wordings = {{IN_TV,
                              .help = "how many rounds to play (default 1, or one for each count "
                                      "in --large or each rising level)"},
                             {IN_24, .help = "how many hands to play (default 1, or 4 if rising)"},
                             {IN_TRAIN, .help = "how many rounds to play (default 10)"}}},
    [OPPONENT] =
        {"opponent", OPTION_CHOICE, .choices = rival_names,
         .help = "play a computer of some strength, or a friend; only the nearer answer scores",
         RULE_OF(IN_TV)},
    [DECLARE] = {"declare", OPTION_FLAG,
                 .help = "say only your number at first, and then show the working",
                 RULE_OF(IN_TV)},
    [DATE] = {"date", OPTION_TEXT, "DATE", "play another day's game, as in 2031-03-04",
              .modes = IN_DAILY},
    [USE_ALL] = {"use-all", OPTION_FLAG, .help = "use every tile", .modes = IN_SOLVE | IN_CHECK},
    [FRACTIONS] = {"fractions", OPTION_FLAG,
                   .help = "allow fractions on the way; solve then takes up to 6 tiles",
                   .modes = IN_SOLVE | IN_CHECK,
                   .wordings = {{IN_SOLVE, .help = "allow fractions on the way; up to 6 tiles"},
                                {IN_CHECK, .help = "allow fractions on the way"}}},
    [ALL] = {"all", OPTION_FLAG, .help = "list every different solution; up to 6 tiles",
             .modes = IN_SOLVE},
    [EASIEST] =
        {"easiest", OPTION_FLAG,
         .help =
             "give the answer that a person would most readily find, with the reasoning and the "
             "difficulty; up to 6 tiles",
         .modes = IN_SOLVE, .clashes = "all"},
    [TARGET] = {"target", OPTION_INTEGER, "N", "the round's target", .least = 1, .most = INT64_MAX,
                .modes = IN_TV | IN_SOLVE | IN_CHECK, .traits = SETS_NO_RECORD,
                .wordings = {{IN_TV, .help = "with --tiles, play a puzzle of your own"}}},
    [TILES] = {"tiles", OPTION_TEXT, "A,B,...", "the round's tiles",
               .modes = IN_TV | IN_24 | IN_SOLVE | IN_CHECK, .traits = SETS_NO_RECORD,
               .clashes = DEALING_OPTIONS,
               .wordings = {{IN_TV, .help = "the tiles of that puzzle"},
                            {IN_24, .help = "play this hand, as in 3,3,8,8 or K,Q,3,A",
                             .value = "A,B,C,D"}}},
    [PUZZLES] = {"puzzles", OPTION_FILE, "FILE",
                 "play, print or mark the puzzles in FILE, which has one a line",
                 .modes = IN_TV | IN_24 | IN_DEAL | IN_CHECK, .traits = SETS_NO_RECORD,
                 .clashes = "target|tiles|count|" DEALING_OPTIONS,
                 .wordings = {{IN_TV | IN_24,
                               .help = "play the puzzles in FILE, which has one a line"},
                              {IN_DEAL, .help = "print the puzzles in FILE, in place of new ones"},
                              {IN_CHECK, .help = "mark a class's answers to the puzzles in FILE"}}},
    [COUNT] = {"count", OPTION_INTEGER, "N", "how many puzzles", .default_text = "10", .least = 1,
               .most = 1000000000, .modes = IN_DEAL},
    [ANSWERS] = {"answers", OPTION_FLAG, .help = "add a key", .modes = IN_DEAL},
    [HTML] = {"html", OPTION_FLAG, .help = "write a web page to print, on A4 or Letter",
              .modes = IN_DEAL, .clashes = "json"},
    [CSV] = {"csv", OPTION_FLAG, .help = "write a mark book, for a spreadsheet", .modes = IN_CHECK,
             .clashes = "json|explain"},
    [RPN] = {"rpn", OPTION_FLAG, .help = "read expressions in reverse Polish notation",
             RULE_OF(IN_CLEAR | IN_TV | IN_24 | IN_DAILY | IN_TRAIN | IN_SPRINT | IN_EVAL |
                     IN_CHECK)},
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
    [MODE_TV] = {"tv", "[EXPRESSION...]", TELEVISION_RULES,
                 .summary = "The television round: get near a target with six tiles",
                 .game = &television_game, .has_shortcut = true},
    [MODE_24] = {"24", "[EXPRESSION...]",
                 "The 24 game. Make 24 with + - * / from all four cards, each once, for 10 points. "
                 "Fractions on the way are fine, and every hand can be done. You may pass.",
                 .summary = "The 24 game: make 24 from four cards", .game = &twenty_four_game,
                 .has_shortcut = true},
    [MODE_DAILY] =
        {"daily", "[EXPRESSION...]",
         "The daily game: five television rounds from easy to expert, the same for everyone today, "
         "with no clock. Each can be made exactly, with + - * / and each tile at most once, in "
         "positive whole steps. Exact scores 10, within 5 scores 7, and within 10 scores 5. Your "
         "first attempt counts towards your streak, and waits for you if you leave.",
         .summary = "Five rounds a day, the same for everyone", .game = &daily_game,
         .is_daily = true, .has_shortcut = true},
    [MODE_TRAIN] =
        {"train", "[EXPRESSION...]",
         "Training: television rounds with no clock, picked so that you solve about 7 in 10. Each "
         "can be made exactly, with + - * / and each tile at most once, in positive whole steps. "
         "An exact answer with no hint raises your rating, and anything else lowers it. At a "
         "terminal it starts from your history.\n\n"
         "The techniques are add, adjust, factor, split, nested and divide, and those that you "
         "miss come up more often. Type lesson split, say, for a lesson on one. A puzzle that you "
         "miss is offered again three rounds later; type retry to take it.",
         .summary = "Rounds at your own level, with a rating and lessons", .game = &training_game,
         .has_shortcut = true},
    [MODE_SPRINT] =
        {"sprint", "[EXPRESSION...]",
         "The sprint: solve as many puzzles as you can in three minutes. They start with two tiles "
         "and get steadily harder. Make each target exactly, with + - * / and each tile at most "
         "once, in positive whole steps. Your third pass ends the run. The clock stops for "
         "nothing.",
         .summary = "As many puzzles as you can in three minutes", .game = &sprint_game,
         .has_shortcut = true},
    [MODE_SOLVE] = {"solve", "[TARGET TILE...]",
                    "Finds the nearest value by the fewest of up to 10 tiles, under television "
                    "rules. With no arguments it reads one puzzle a line.",
                    .summary = "Find the best answer to a puzzle", .run = countdown_solve,
                    .has_shortcut = true},
    [MODE_EVAL] =
        {"eval", "[EXPRESSION]",
         "Prints an expression's exact value. With no arguments it reads one expression a line.",
         .summary = "Work out an expression exactly", .run = countdown_eval, .has_shortcut = true},
    [MODE_CHECK] =
        {"check", "[EXPRESSION]",
         "Referees a television answer for --target and --tiles. An illegal one gives status 1. "
         "With no expression it marks one NAME: ANSWER a line, or with no --target one PUZZLE | "
         "ANSWER a line.\n\n"
         "With --puzzles it marks a class's answers, from a file that you name or from its input: "
         "a row for each pupil, with a column for the name and one for each question, as a form or "
         "a spreadsheet exports them. For 24, add --fractions --use-all.",
         .summary = "Referee one answer, or mark a whole class's", .run = countdown_check,
         .has_shortcut = true},
    [MODE_DEAL] =
        {"deal", "[tv|24]",
         "Prints puzzles as a game would deal them, a line each as solve reads them, or as a page "
         "to print. With a shape of your own, a technique, or the level starter or rising, no "
         "puzzle comes twice.",
         .summary = "Print puzzles, as a worksheet", .run = countdown_deal, .has_shortcut = true,
         .seeded = true, .no_working = true},
    [MODE_SURVEY] = {"survey", "[TILE...]",
                     "Shows which of 100 to 999 the tiles reach. With no tiles it surveys every "
                     "television selection.",
                     .summary = "Show which targets some tiles can reach", .run = countdown_survey,
                     .has_shortcut = true},
    {0},
};

static const struct example examples[] = {
    {"--level medium --save game.txt", "Play a game of Target Clear that you can come back to."},
    {"tv --large 1 --rounds 3", "Play three television rounds."},
    {"train", "Get better, on ten puzzles that suit you."},
    {"daily", "Play today's five rounds."},
    {"sprint", "Solve as many as you can in three minutes."},
    {"solve 952 25 50 75 100 3 6", "Solve a round: the target comes first, and then the tiles."},
    {"deal --level easy --count 20 --answers", "Make a worksheet, with its key."},
    {"tv --opponent regular --rounds 5", "Play a match against the computer."},
    {"tv --level starter --rounds 5", "Give a small child five sums to find."},
    {"tv --declare", "Say your number first, as on the show."},
    {"sprint --daily", "Race your friends on today's puzzles."},
    {DRILL("split"), "Drill one technique."},
    {"train --rounds 20 --clock 60", "Train for longer, against a gentle clock."},
    {"tv --target 952 --tiles 25,50,75,100,3,6", "Try a round from the show."},
    {"24 --rounds 5", "Play five hands of 24."},
    {"24 --tiles 3,3,8,8", "Try a famously hard hand."},
    {"daily --date 2025-03-04", "Practise on another day's."},
    {"solve 24 3 3 8 8 --use-all --fractions", "Solve a hand of 24."},
    {"solve --easiest 312 75 4 2 6 9 1", "See the answer that a person would find."},
    {"eval '1/3 + 1/6'", "Add fractions."},
    {"eval --explain '8 + 3 * (2 - 1)'", "Watch an expression being converted and evaluated."},
    {"check '(9 + 1) * 25' --target 253 --tiles 25,9,1,4,4,7", "Score an answer."},
    {"check --target 253 --tiles 25,9,1,4,4,7 < answers.txt", "Mark one NAME: ANSWER a line."},
    {"check --puzzles sheet.txt answers.csv", "Mark a class's answers, as a form exports them."},
    {"tv --puzzles sheet.txt", "Play the puzzles of a worksheet."},
    {"deal --level rising --html --answers > sheet.html",
     "Make a page to print, from easy to expert."},
    {"deal --size 4 --max-number 12 --max-target 60 --solvable", "Deal puzzles of your own shape."},
    {"deal 24 --count 5 --seed 1", "Print five hands of 24, the same each time."},
    {"survey 1 3 7 10 25 50", "See which targets are out of reach."},
    {"survey", "Survey every selection that the show can deal."},
    {0},
};

#define MENU_LEVELS                                                                                \
    {"Any", ""}, {"Easy", "--level easy"}, {"Medium", "--level medium"}, {"Hard", "--level hard"}, \
        {"Expert", "--level expert"}, {"Child", "--level child"},

static const struct menu_entry menu[] = {
    {"Today's puzzle", "Five rounds, easy to expert", MENU_TODAY, .words = "daily"},
    {"The numbers round",
     "Six tiles, as on television",
     MENU_NUMBERS,
     "tv",
     {{"Level", {MENU_LEVELS}},
      {"Opponent",
       {{"Nobody", ""},
        {"Novice", "--opponent novice"},
        {"Regular", "--opponent regular"},
        {"Champion", "--opponent champion"},
        {"Perfect", "--opponent perfect"},
        {"A friend", "--opponent human"}}},
      {"Clock",
       {{"30 s (child: none)", ""},
        {"30 s, then declare", "--declare"},
        {"60 s", "--clock 60"},
        {"90 s", "--clock 90"},
        {"None", "--clock 0"}}},
      {"Large tiles",
       {{"Ask each round", "--ask-large"},
        {"None", "--large 0"},
        {"One", "--large 1"},
        {"Two", "--large 2"},
        {"Three", "--large 3"},
        {"Four", "--large 4"}}},
      {"Rounds", {{"3", "--rounds 3"}, {"5", "--rounds 5"}, {"10", "--rounds 10"}, {"1", ""}}}}},
    {"Sprint",
     "How many in three minutes?",
     MENU_NUMBERS,
     "sprint",
     {{"Puzzles", {{"New each time", ""}, {"Today's, to race friends", "--daily"}}}}},
    {"Training",
     "Get better, with a coach",
     MENU_NUMBERS,
     "",
     {{"Puzzles",
       {{"At my level", "train"},
        {"Drill: add", DRILL("add")},
        {"Drill: adjust", DRILL("adjust")},
        {"Drill: factor", DRILL("factor")},
        {"Drill: split", DRILL("split")},
        {"Drill: nested", DRILL("nested")},
        {"Drill: divide", DRILL("divide")}}}}},
    {"Target Clear",
     "Hit targets before they escape",
     MENU_NUMBERS,
     "",
     {{"Level",
       {{"Rising", "--level rising"},
        {"Easy", "--turns 30"},
        {"Medium", "--level medium"},
        {"Hard", "--level hard"}}}}},
    {"The 24 game",
     "Make 24 from four cards",
     MENU_NUMBERS,
     "24 --rounds 5",
     {{"Level", {MENU_LEVELS}},
      {"Clock", {{"None", ""}, {"30 s", "--clock 30"}, {"60 s", "--clock 60"}}}}},
    {"First sums",
     "For small children",
     MENU_NUMBERS,
     "tv",
     {{"Sums", {{"Add and take away", "--level starter"}, {"With times too", "--level child"}}},
      {"How many", {{"5", "--rounds 5"}, {"10", "--rounds 10"}, {"3", "--rounds 3"}}}}},
    {0},
};

const struct command numbers_countdown_command = {
    .name = "numbers-countdown",
    .summary = "Hit targets with arithmetic: games, a coach and a solver",
    .modes = modes,
    .options = options,
    .examples = examples,
    .menu = menu,
    .alias = "countdown",
    .skipped_lines = "\\[|\\]|$$", /* what opens and closes a formula in LaTeX */
};
