/* The command's tables, and the listing. */
#include "commands/fizzbuzz/fizzbuzz.h"

#include "cli/values.h"

enum { MODE_GAME, MODE_LISTING };

#define GAME_RULE .modes = IN_MODE(MODE_GAME), .traits = SETS_RULES

static const struct option options[] = {
    [PLAYERS] = {"players", OPTION_TEXT, "LIST", "the seats in order, each human or computer",
                 .fallback = "computer,human", GAME_RULE},
    [RULE] = {"rule", OPTION_TEXT, "N=WORD",
              "say WORD for multiples of N, in place of the usual words",
              .traits = REPEATS | SETS_RULES},
    [DIGITS] = {"digits", OPTION_FLAG,
                .help = "a rule also fires when the count contains its number",
                .traits = SETS_RULES},
    [START] = {"start", OPTION_INTEGER, "N", "the first count", .fallback = "1", ANY_INTEGER,
               .traits = SETS_RULES},
    [STEP] = {"step", OPTION_INTEGER, "N", "count in steps of N, which may be negative",
              .fallback = "1", ANY_INTEGER, .traits = SETS_RULES},
    [LIMIT] = {"limit", OPTION_INTEGER, "N",
               "past N the computer's battery is flat and it forfeits; 100 if only computers play",
               ANY_INTEGER, GAME_RULE},
    [MISTAKES] = {"mistakes", OPTION_DECIMAL, "PERCENT", "how often the computer slips",
                  .fallback = "0", .most = 100, GAME_RULE},
    [DELAY] = {"delay", OPTION_DECIMAL, "SECONDS", "the computer's pause, at a terminal",
               .fallback = "0.6", .most = 3600, .modes = IN_MODE(MODE_GAME),
               .traits = NEEDS_PERSON},
    [CLOCK] = {"clock", OPTION_DECIMAL, "SECONDS",
               "the time for each answer, at a terminal; 0 for no clock", .fallback = "0",
               .most = 3600, .modes = IN_MODE(MODE_GAME), .traits = SETS_RULES | NEEDS_PERSON},
    [ARCADE] = {"arcade", OPTION_FLAG,
                .help =
                    "alone, with three lives, a new rule every 20 counts, and a clock that shrinks",
                GAME_RULE, .clashes = "players|rule|digits|start|step|limit|mistakes|clock"},
    {0},
};

static bool read_range(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                       int64_t *last, struct report *report)
{
    int count = arguments->operand_count;
    struct fault fault;
    if (count > 2)
        return usage_error(report, "too many numbers; give LAST, or FIRST and LAST");
    if (count == 2 && arguments->options[START].given)
        return usage_error(report, "FIRST and --start say the same thing; give one of them");
    if ((count == 2 && !read_integer(arguments->operands[0], "FIRST", INT64_MIN, INT64_MAX,
                                     &rules->start, &fault)) ||
        !read_integer(arguments->operands[count - 1], "LAST", INT64_MIN, INT64_MAX, last, &fault))
        return usage_error(report, "%s", fault.message);

    /* A script that asks for the first 0 answers should get them. */
    bool none_wanted = count == 1 && rules->start == 1 && *last == 0;
    if (!none_wanted && (rules->step > 0 ? *last < rules->start : *last > rules->start))
        return usage_error(report, "counting %s from %s never reaches %s; give a %s --step",
                           rules->step > 0 ? "up" : "down", grouped(rules->start).text,
                           grouped(*last).text, rules->step > 0 ? "negative" : "positive");
    return true;
}

static void list_in_blocks(const struct games_fizzbuzz_rules *rules, int64_t last)
{
    struct games_fizzbuzz_listing *listing =
        check_allocation(games_fizzbuzz_listing_new(rules, last));
    const char *block = NULL;
    for (size_t length = 0; (length = games_fizzbuzz_listing_next(listing, &block)) > 0;)
        output_write(block, length);
    games_fizzbuzz_listing_free(listing);
}

static void list_one_by_one(const struct games_fizzbuzz_rules *rules, int64_t last,
                            struct report *report)
{
    int64_t count = rules->start;
    for (bool more = rules->step < 0 || count <= last; more;
         more = games_fizzbuzz_step(rules, last, &count)) {
        char answer[GAMES_FIZZBUZZ_ANSWER_SIZE];
        games_fizzbuzz_spell(rules, games_fizzbuzz_fired(rules, count), count, answer);
        say(report, "%s", answer);
        fizzbuzz_explain(rules, count, report);
        event_open(report, "answer");
        field_integer(report, "count", count);
        field_text(report, "said", answer);
        event_close(report);
    }
}

static void list_answers(const struct arguments *arguments, struct report *report)
{
    struct games_fizzbuzz_rules rules;
    int64_t last = 0;
    struct fault fault;
    if (!fizzbuzz_read_rules(arguments, &rules, &fault)) {
        usage_error(report, "%s", fault.message);
        return;
    }
    if (!read_range(arguments, &rules, &last, report))
        return;
    if (report->json || report->explain)
        list_one_by_one(&rules, last, report);
    else
        list_in_blocks(&rules, last);
}

static const struct mode modes[] = {
    [MODE_GAME] =
        {.rules = "Players count in turn. Say Fizz for a multiple of 3, Buzz for a multiple "
                  "of 5, FizzBuzz for a multiple of both, and otherwise the number. Rules of "
                  "your own replace those words, and join in the order given.\n\n" ABOUT_MISTAKES,
         .game = &fizzbuzz_game},
    [MODE_LISTING] = {.operands = "[FIRST] LAST",
                      .rules =
                          "Lists the answers from FIRST to LAST, one a line, for any 64-bit range.",
                      .summary = "List the answers",
                      .run = list_answers},
    {0},
};

static const struct sample examples[] = {
    {"--mistakes 5 --clock 3", "Play a fallible computer, with three seconds for each answer."},
    {"--players human,human --rule 3=Bizz --rule 7=Buzz --digits",
     "Play a friend, with rules of your own."},
    {"--arcade", "See how long you last as the rules pile up."},
    {"100", "List the first hundred answers."},
    {"90 110 --rule 3=Fizz --rule 7=Bang", "List a range, with rules of your own."},
    {0},
};

static const struct menu_entry menu[] = {
    {"FizzBuzz",
     "Count on as the rules pile up",
     MENU_GAMES,
     "",
     {{"Game",
       {{"Arcade", "--arcade"},
        {"Against the computer", "--mistakes 5 --clock 4"},
        {"Against a friend", "--players human,human --clock 4"}}}}},
    {0},
};

const struct command fizzbuzz_command = {
    "fizzbuzz",  "Count in turn with Fizz and Buzz, or list the answers", modes, options, examples,
    .menu = menu};
