/*
 * The fizzbuzz command's options and examples. The same options set the rules for the listing and
 * for the game, so the rules are read and put into words here.
 */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "commands/fizzbuzz/fizzbuzz.h"

enum { MODE_GAME, MODE_LISTING };

#define GAME_RULE .modes = IN_MODE(MODE_GAME), .traits = SETS_RULES

static const struct option options[] = {
    [PLAYERS] = {"players", OPTION_TEXT, "LIST", "the seats in order, each human or computer",
                 .default_text = "computer,human", GAME_RULE},
    [RULE] = {"rule", OPTION_TEXT, "N=WORD",
              "say WORD for multiples of N, in place of the usual words",
              .traits = REPEATS | SETS_RULES},
    [DIGITS] = {"digits", OPTION_FLAG,
                .help = "a rule also fires when the count contains its number",
                .traits = SETS_RULES},
    [START] = {"start", OPTION_INTEGER, "N", "the first count", .default_text = "1", ANY_INTEGER,
               .traits = SETS_RULES},
    [STEP] = {"step", OPTION_INTEGER, "N", "count in steps of N, which may be negative",
              .default_text = "1", ANY_INTEGER, .traits = SETS_RULES},
    [LIMIT] = {"limit", OPTION_INTEGER, "N",
               "past N the computer's battery is flat and it forfeits; 100 if only computers play",
               ANY_INTEGER, GAME_RULE},
    [MISTAKES] = {"mistakes", OPTION_DECIMAL, "PERCENT", "how often the computer slips",
                  .default_text = "0", .most = 100, GAME_RULE},
    [DELAY] = {"delay", OPTION_DECIMAL, "SECONDS", "the computer's pause, at a terminal",
               .default_text = "0.6", .most = 3600, .modes = IN_MODE(MODE_GAME),
               .traits = NEEDS_PERSON},
    [CLOCK] = {"clock", OPTION_DECIMAL, "SECONDS",
               "the time for each answer, at a terminal; 0 for no clock", .default_text = "0",
               .most = 3600, .modes = IN_MODE(MODE_GAME), .traits = SETS_RULES | NEEDS_PERSON},
    [ARCADE] = {"arcade", OPTION_FLAG,
                .help =
                    "alone, with three lives, a new rule every 20 counts, and a clock that shrinks",
                GAME_RULE, .clashes = "players|rule|digits|start|step|limit|mistakes|clock"},
    {0},
};

static bool is_printable(const char *word)
{
    struct text visible = {0};
    text_add_visible(&visible, word, strlen(word), "");
    bool unchanged = visible.length == strlen(word);
    text_free(&visible);
    return unchanged;
}

static bool read_rule(char *text, bool is_game, struct games_fizzbuzz_rule *rule,
                      struct fault *fault)
{
    const char *number = split_off(&text, '=');
    const char *word = text ? trim(text) : "";
    if (*word == '\0')
        return fault_set(fault, "write N=WORD, as in 7=Bang");
    if (strlen(word) > GAMES_FIZZBUZZ_MAX_WORD || !is_printable(word))
        return fault_set(fault, "WORD must be printable UTF-8 of at most %d bytes",
                         GAMES_FIZZBUZZ_MAX_WORD);
    if (is_game && *word == '#')
        return fault_set(fault, "a line that starts with # is a comment; choose another word");
    memcpy(rule->word, word, strlen(word) + 1);
    return read_integer(number, "N", 1, INT64_MAX, &rule->number, fault);
}

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct fault *fault)
{
    const struct setting *settings = arguments->options;
    *rules = games_fizzbuzz_usual_rules();
    if (settings[RULE].given)
        rules->count = 0;
    rules->digits = settings[DIGITS].given;
    rules->start = settings[START].number;
    rules->step = settings[STEP].number;

    bool is_game = arguments->mode->game != NULL;
    const char *text = NULL;
    for (int at = 0; (text = arguments_next(arguments, RULE, &at)) != NULL;) {
        if (rules->count == GAMES_FIZZBUZZ_MAX_RULES)
            return fault_set(fault, "too many rules; the limit is %d", GAMES_FIZZBUZZ_MAX_RULES);
        struct fault cause;
        char *copy = copy_string(text);
        bool is_valid = read_rule(copy, is_game, &rules->list[rules->count++], &cause);
        free(copy);
        if (!is_valid)
            return fault_set(fault, "--rule %s: %s", quoted(text).text, cause.message);
    }
    if (rules->step == 0)
        return fault_set(fault, "--step must not be 0, or the count would never move");
    return true;
}

void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text)
{
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s%s for %s", i > 0 ? ", " : "", rules->list[i].word,
                    grouped(rules->list[i].number).text);
    if (rules->digits)
        text_put(text, "; digits count too");
}

void fizzbuzz_spell_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
                           char answer[GAMES_FIZZBUZZ_ANSWER_SIZE])
{
    games_fizzbuzz_spell(rules, games_fizzbuzz_fired(rules, count), count, answer);
}

void fizzbuzz_explain_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
                             struct report *report)
{
    if (!report->explain)
        return;
    uint32_t fired = games_fizzbuzz_fired(rules, count);
    struct text reasons = {0};
    for (int i = 0; i < rules->count; i++) {
        const struct games_fizzbuzz_rule *rule = &rules->list[i];
        int64_t remainder = count % rule->number;
        if (remainder < 0)
            remainder += rule->number;
        text_printf(&reasons, "%s%s mod %s = %s", i > 0 ? "; " : "", grouped(count).text,
                    grouped(rule->number).text, grouped(remainder).text);
        if (fired >> i & 1)
            text_printf(&reasons, "%s, so %s", remainder != 0 ? " but it has those digits" : "",
                        rule->word);
    }
    explain(report, "  %s", text_string(&reasons));
    text_free(&reasons);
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
                      .run = fizzbuzz_list},
    {0},
};

static const struct example examples[] = {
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
