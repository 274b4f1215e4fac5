/*
 * The fizzbuzz command: a listing of the answers, and the game of saying them in turn, with any
 * mix of people and computers or alone in the arcade. The same options set the rules for both.
 */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "games/fizzbuzz.h"
#include "play/game.h"

enum { MODE_GAME, MODE_LISTING };
enum { PLAYERS, RULE, DIGITS, START, STEP, LIMIT, MISTAKES, DELAY, CLOCK, ARCADE };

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

#define ABOUT_MISTAKES                                                                             \
    "A wrong word or number puts you out, and the last player in wins. A typo costs nothing."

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

static bool read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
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

/* "Fizz for 3, Buzz for 5" */
static void add_rules(const struct games_fizzbuzz_rules *rules, struct text *text)
{
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s%s for %s", i > 0 ? ", " : "", rules->list[i].word,
                    grouped(rules->list[i].number).text);
    if (rules->digits)
        text_put(text, "; digits count too");
}

static void spell_right_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
                               char answer[GAMES_FIZZBUZZ_ANSWER_SIZE])
{
    games_fizzbuzz_spell(rules, games_fizzbuzz_fired(rules, count), count, answer);
}

static void explain_right_answer(const struct games_fizzbuzz_rules *rules, int64_t count,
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

static bool read_range(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                       int64_t *last, struct fault *fault)
{
    const char **operands = arguments->operands;
    int count = arguments->operand_count;
    if (count > 2)
        return fault_set(fault, "too many numbers; give LAST, or FIRST and LAST");
    if (count == 2 && arguments->options[START].given)
        return fault_set(fault, "FIRST and --start say the same thing; give one of them");
    if (count == 2 &&
        !read_integer(operands[0], "FIRST", INT64_MIN, INT64_MAX, &rules->start, fault))
        return false;
    if (!read_integer(operands[count - 1], "LAST", INT64_MIN, INT64_MAX, last, fault))
        return false;

    if (count == 1 && rules->start == 1 && *last == 0)
        return true; /* a script may ask for the first 0 answers */
    bool counts_up = rules->step > 0;
    if (counts_up ? *last < rules->start : *last > rules->start)
        return fault_set(fault, "counting %s from %s never reaches %s; give a %s --step",
                         counts_up ? "up" : "down", grouped(rules->start).text, grouped(*last).text,
                         counts_up ? "negative" : "positive");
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
    if (rules->step > 0 && count > last)
        return;
    do {
        char answer[GAMES_FIZZBUZZ_ANSWER_SIZE];
        spell_right_answer(rules, count, answer);
        say(report, "%s", answer);
        explain_right_answer(rules, count, report);
        event_open(report, "answer");
        field_integer(report, "count", count);
        field_text(report, "said", answer);
        event_close(report);
    } while (games_fizzbuzz_step(rules, last, &count));
}

static void list_answers(const struct arguments *arguments, struct report *report)
{
    struct games_fizzbuzz_rules rules;
    int64_t last = 0;
    struct fault fault;
    if (!read_rules(arguments, &rules, &fault) || !read_range(arguments, &rules, &last, &fault))
        usage_error(report, "%s", fault.message);
    else if (report->json || report->explain)
        list_one_by_one(&rules, last, report);
    else
        list_in_blocks(&rules, last);
}

/*
 * Reading an answer. A wrong answer loses the game but a typo costs nothing, so they must be told
 * apart. An answer is a number, a run of the rules' words ("buzz-fizz"), or a run of their initials
 * ("fb"). Capitals, spaces and hyphens make no difference to words. Anything else is a typo.
 */

/* A copy in lower case, without spaces and hyphens. The caller frees it. */
static char *folded(const char *word)
{
    char *copy = allocate(2 * strlen(word) + 1, 1); /* a few letters are longer in lower case */
    char *end = copy;
    for (size_t left = strlen(word); left > 0;) {
        struct character character = utf8_read(word, left);
        if (!character.valid)
            *end++ = *word;
        else if (!strchr(" \t-", *word))
            end += utf8_write(lower_case(character.code), end);
        word += character.length;
        left -= character.length;
    }
    return copy;
}

/* How many bytes at the start of a folded text are a word, or its initial; 0 if none are. */
static size_t matched_length(const char *text, const char *word, bool by_initial)
{
    char *wanted = folded(word);
    size_t length = strlen(wanted);
    if (by_initial && length > 0)
        length = utf8_read(wanted, length).length;
    bool matches = strncmp(text, wanted, length) == 0;
    free(wanted);
    return matches ? length : 0;
}

/* Takes the longest word from a folded text, or an unambiguous initial. Returns its rule, or -1. */
static int take_word(const struct games_fizzbuzz_rules *rules, const char **text, bool by_initial)
{
    int found = -1;
    size_t longest = 0;
    for (int i = 0; i < rules->count; i++) {
        size_t length = matched_length(*text, rules->list[i].word, by_initial);
        if (length == 0 || length < longest)
            continue;
        if (by_initial && found >= 0 && strcmp(rules->list[i].word, rules->list[found].word) != 0)
            return -1;
        found = i;
        longest = length;
    }
    *text += longest;
    return found;
}

static bool read_words(const struct games_fizzbuzz_rules *rules, const char *text, bool by_initial,
                       struct text *said)
{
    text_cut(said, 0);
    bool used[GAMES_FIZZBUZZ_MAX_RULES] = {false};
    while (*text) {
        int rule = take_word(rules, &text, by_initial);
        if (rule < 0 || (by_initial && used[rule])) /* "ff" is a slip of the finger */
            return false;
        used[rule] = true;
        text_put(said, rules->list[rule].word);
    }
    return said->length > 0;
}

/* Sets `said` to what a player meant, spelled as the rules would spell it. False for a typo. */
static bool read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                        const char *text, struct text *said)
{
    int64_t number = 0;
    if (games_integer_parse(text, &number) == GAMES_OK) {
        /* A rule's word may itself look like a number, as "007" does. */
        text_put(said, strcmp(text, right) == 0 ? right : as_integer(number).text);
        return true;
    }
    char *typed = folded(text);
    char *expected = folded(right);
    bool is_right = strcmp(typed, expected) == 0 &&
                    games_integer_parse(right, &number) != GAMES_OK; /* "1-" is not 1 or -1 */
    if (is_right)
        text_put(said, right);
    bool is_answer =
        is_right || read_words(rules, typed, false, said) || read_words(rules, typed, true, said);
    free(typed);
    free(expected);
    return is_answer;
}

enum { RECENT_ANSWERS = 8 };

static const char *const seat_kinds[] = {[false] = "human", [true] = "computer", NULL};

struct fizzbuzz {
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_match *match;
    const struct games_fizzbuzz_progress *progress;
    struct games_fizzbuzz_position now;
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE]; /* the answer that is due now */
    bool arcade;
    int64_t delay, clock; /* in milliseconds */

    struct past_answer {
        struct phrase said;
        bool correct;
    } recent[RECENT_ANSWERS]; /* latest first; those not yet used are empty */
    struct text mistake;      /* the latest mistake or forfeit, as a sentence */
};

static bool is_computer(const struct fizzbuzz *game, int seat)
{
    return game->seats.computers >> seat & 1;
}

static int seats_of_kind(const struct fizzbuzz *game, bool computer)
{
    int count = 0;
    for (int seat = 0; seat < game->seats.count; seat++)
        count += is_computer(game, seat) == computer;
    return count;
}

/* Whether a seat is that of the only person playing. */
static bool is_you(const struct fizzbuzz *game, int seat)
{
    return !is_computer(game, seat) && seats_of_kind(game, false) == 1;
}

/* "You" or "Computer", with a seat number if there are several of its kind. */
static struct phrase seat_name(const struct fizzbuzz *game, int seat)
{
    bool computer = is_computer(game, seat);
    if (seats_of_kind(game, computer) == 1)
        return phrase_printf("%s", computer ? "Computer" : "You");
    return phrase_printf("%s %d", computer ? "Computer" : "Player", seat + 1);
}

static struct phrase ending(const struct fizzbuzz *game)
{
    int winner = game->now.winner;
    if (winner < 0)
        return phrase_printf("%s at %s.", game->now.over ? "The game ends" : "Stopped",
                             grouped(game->now.count).text);
    return phrase_printf("%s %s!", seat_name(game, winner).text,
                         is_you(game, winner) ? "win" : "wins");
}

/* Must follow each change to the match. */
static void update_position(struct fizzbuzz *game)
{
    game->now = games_fizzbuzz_match_position(game->match);
    spell_right_answer(game->progress->rules, game->now.count, game->right);
}

static bool read_seats(char *list, struct games_fizzbuzz_seats *seats, struct fault *fault)
{
    for (; list; seats->count++) {
        int64_t computer = 0;
        if (seats->count == GAMES_FIZZBUZZ_MAX_SEATS)
            return fault_set(fault, "--players has too many seats; the limit is %d",
                             GAMES_FIZZBUZZ_MAX_SEATS);
        if (!read_choice(split_off(&list, ','), "each seat in --players", seat_kinds, &computer,
                         fault))
            return false;
        seats->computers |= (uint32_t)computer << seats->count;
    }
    return true;
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct fizzbuzz *game = state;
    const struct setting *settings = arguments->options;
    game->arcade = settings[ARCADE].given;
    game->delay = settings[DELAY].number;
    game->clock = settings[CLOCK].number;
    game->seats = (struct games_fizzbuzz_seats){.limited = settings[LIMIT].given,
                                                .limit = settings[LIMIT].number,
                                                .slip_chance = (int32_t)settings[MISTAKES].number};
    char *list = copy_string(game->arcade ? "human" : settings[PLAYERS].text);
    bool seated = read_seats(list, &game->seats, fault);
    free(list);
    struct games_fizzbuzz_rules rules;
    if (!seated || !read_rules(arguments, &rules, fault))
        return false;

    game->match =
        check_allocation(game->arcade ? games_fizzbuzz_arcade_new(seed)
                                      : games_fizzbuzz_match_new(&rules, &game->seats, seed));
    game->progress = games_fizzbuzz_match_view(game->match);
    update_position(game);
    return true;
}

static void destroy(void *state)
{
    struct fizzbuzz *game = state;
    games_fizzbuzz_match_free(game->match);
    text_free(&game->mistake);
}

static void note_idle_for_seats(const void *state, const struct arguments *arguments)
{
    if (seats_of_kind(state, true) == 0) {
        note_ignored(arguments, "mistakes", "with no computer playing");
        note_ignored(arguments, "delay", "with no computer playing");
    }
    if (seats_of_kind(state, false) == 0)
        note_ignored(arguments, "clock", "with only computers playing");
}

static const char *own_rules(const void *state, struct text *text)
{
    const struct fizzbuzz *game = state;
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *list = rules->list;
    if (games_fizzbuzz_has_usual_words(rules) && !game->arcade)
        return NULL;
    text_put(text, game->arcade ? "Count from 1. Say " : "Players count in turn. Say ");
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s for a multiple of %s, ", list[i].word, grouped(list[i].number).text);
    text_put(text, "and otherwise the number.");
    if (rules->digits)
        text_printf(text,
                    " A word is also due when the count contains its number, as 1%s contains %s.",
                    as_integer(list[0].number).text, as_integer(list[0].number).text);
    if (rules->count > 1)
        text_printf(text, " When several are due, join them in that order, as in %s%s.",
                    list[0].word, list[1].word);
    if (game->arcade)
        text_put(text, "\n\nA new rule comes every 20 counts, and the clock shrinks. A wrong or "
                       "late answer costs one of your three lives. A typo costs nothing.");
    else
        text_put(text, "\n\n" ABOUT_MISTAKES);
    return "Type the next number or its words; first letters will do if they differ.";
}

static void start(const void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    list_open(report, "players");
    for (int seat = 0; seat < game->seats.count; seat++)
        list_add_text(report, seat_kinds[is_computer(game, seat)]);
    list_close(report);
    field_integer(report, "count", game->now.count);
    field_integer(report, "step", game->progress->rules->step);
    if (!report->interactive)
        return;
    struct text rules = {0};
    add_rules(game->progress->rules, &rules);
    say(report, "%s. %s %s at %s.", rules.bytes, seat_name(game, game->now.seat).text,
        is_you(game, game->now.seat) ? "start" : "starts", grouped(game->now.count).text);
    text_free(&rules);
}

static struct turn turn(const void *state)
{
    const struct fizzbuzz *game = state;
    if (game->now.over)
        return (struct turn){.kind = TURN_OVER};
    if (is_computer(game, game->now.seat))
        return (struct turn){.kind = TURN_COMPUTER, .milliseconds = game->delay};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = game->arcade ? game->progress->milliseconds : game->clock,
                         .answer = game->right};
}

/* A computer with a flat battery forfeits, by a move that is empty. */
static void choose(void *state, struct text *move)
{
    struct fizzbuzz *game = state;
    uint32_t fired = 0;
    char said[GAMES_FIZZBUZZ_ANSWER_SIZE] = "";
    if (games_fizzbuzz_match_think(game->match, &fired))
        games_fizzbuzz_spell(game->progress->rules, fired, game->now.count, said);
    text_put(move, said);
}

static void open_turn_event(const struct fizzbuzz *game, const char *name, struct report *report)
{
    event_open(report, name);
    field_integer(report, "seat", game->now.seat + 1);
    field_text(report, "player", seat_kinds[is_computer(game, game->now.seat)]);
    field_integer(report, "count", game->now.count);
}

static void report_mistake(struct fizzbuzz *game, const char *said, struct report *report)
{
    struct text *mistake = &game->mistake;
    struct phrase count = grouped(game->now.count);
    text_set(mistake, seat_name(game, game->now.seat).text);
    if (said)
        text_printf(mistake, " said %s, but ", said);
    else
        text_put(mistake, " ran out of time; ");
    if (strcmp(game->right, as_integer(game->now.count).text) == 0)
        text_printf(mistake, "the answer was just %s.", count.text);
    else
        text_printf(mistake, "the answer for %s is %s.", count.text, game->right);
    say_styled(report, STYLE_BAD, "%s", mistake->bytes);
}

static void announce_rule(const struct games_fizzbuzz_rule *rule, struct report *report)
{
    say_styled(report, STYLE_ACCENT, "New rule: %s for %s.", rule->word,
               grouped(rule->number).text);
    event_open(report, "rule");
    field_integer(report, "divisor", rule->number);
    field_text(report, "word", rule->word);
    event_close(report);
}

/* Ends the turn with what was said, or with NULL if the clock ran out. */
static void play_answer(struct fizzbuzz *game, const char *said, struct report *report)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    bool correct = said && strcmp(said, game->right) == 0;
    if (correct)
        say(report, "%s: %s", seat_name(game, game->now.seat).text, said);
    else
        report_mistake(game, said, report);
    if (correct && game->arcade)
        text_cut(&game->mistake, 0);
    explain_right_answer(rules, game->now.count, report);
    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] =
        (struct past_answer){phrase_printf("%s", said ? said : "(too late)"), correct};

    open_turn_event(game, "say", report);
    field_text(report, "said", said);
    field_bool(report, "correct", correct);
    field_text(report, "expected", game->right);

    int rules_before = rules->count;
    games_fizzbuzz_match_answer(game->match, correct);
    update_position(game);
    if (game->arcade)
        field_integer(report, "lives", game->progress->lives);
    event_close(report);
    if (game->arcade && !correct && game->progress->lives > 0)
        say(report, "%s left.", counted(game->progress->lives, "life", "lives").text);
    if (game->progress->rules->count > rules_before)
        announce_rule(&rules->list[rules_before], report);
}

static void forfeit(struct fizzbuzz *game, struct report *report)
{
    text_set(&game->mistake, seat_name(game, game->now.seat).text);
    text_put(&game->mistake, " has a flat battery, and forfeits.");
    say_styled(report, STYLE_BAD, "%s", game->mistake.bytes);
    open_turn_event(game, "forfeit", report);
    event_close(report);
    games_fizzbuzz_match_forfeit(game->match);
    update_position(game);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct fizzbuzz *game = state;
    if (turn(game).kind == TURN_COMPUTER) {
        if (*text)
            play_answer(game, text, report);
        else
            forfeit(game, report);
        return true;
    }
    struct text said = {0};
    bool is_answer = read_answer(game->progress->rules, game->right, text, &said);
    if (is_answer) {
        play_answer(game, said.bytes, report);
    } else {
        struct text rules = {0};
        add_rules(game->progress->rules, &rules);
        fault_set(fault, "%s is neither a number nor one of the words (%s)", quoted(text).text,
                  rules.bytes);
        text_free(&rules);
    }
    text_free(&said);
    return is_answer;
}

/* An answer that was typed in time counts, even without Enter. */
static void time_up(void *state, const char *typed, struct report *report)
{
    struct fault fault;
    if (!*typed || !take_move(state, typed, report, &fault))
        play_answer(state, NULL, report);
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct fizzbuzz *game = state;
    field_integer(report, "count", game->now.count);
    field_text(report, "move", game->right);
    text_printf(advice, "the count is %s, so say %s.", grouped(game->now.count).text, game->right);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct fizzbuzz *game = state;
    int winner = game->now.winner;
    field_optional(report, "winner", winner >= 0, winner + 1);
    field_integer(report, "count", game->now.count);

    /* A perfect computer cannot be beaten, so against one the run of answers is the only result. */
    *outcome = (struct outcome){.scored = seats_of_kind(game, false) == 1,
                                .score = game->progress->right_answers,
                                .is_endless = !game->seats.limited};
    bool winnable = game->seats.slip_chance > 0 || game->seats.limited;
    if (outcome->scored && winner >= 0 && winnable)
        outcome->contest = is_computer(game, winner) ? LOST : WON;
    text_put(&outcome->summary, ending(game).text);
    if (outcome->scored && outcome->score > 0)
        text_printf(&outcome->summary, " You gave %s.",
                    counted(outcome->score, "right answer", "right answers").text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

/*
 * The screen. With one or two rules, each possible answer has a button and an arrow key. With more,
 * and always in the arcade, where the rules pile up, an answer is built from a button for each
 * word.
 */

enum { RECENT_ROW = 2, TURN_ROW = 5, BUTTON_ROW = 7, MISTAKE_ROW = 12, FOOTER_ROW = 13 };

static int width_of(const char *text)
{
    return display_width(text, strlen(text));
}

/* With more seats than fit, shows the group that has the turn. */
static void draw_seats(const struct fizzbuzz *game, struct view *view)
{
    enum { MOST_SHOWN = 4, SEAT_WIDTH = 15 };
    int first = game->now.seat - game->now.seat % MOST_SHOWN;
    int shown = game->seats.count - first < MOST_SHOWN ? game->seats.count - first : MOST_SHOWN;
    for (int seat = first; seat < first + shown; seat++) {
        bool out = game->now.out >> seat & 1;
        enum style style = out ? STYLE_DIM : STYLE_PLAIN;
        if (seat == game->now.seat && !game->now.over)
            style = STYLE_SELECTED;
        int middle = view->area.width / 2 + (2 * (seat - first) + 1 - shown) * SEAT_WIDTH / 2;
        view_print_around(view, middle, 0, style,
                          phrase_printf(out ? "%s out" : " %s ", seat_name(game, seat).text).text);
    }
}

static void draw_lives(const struct games_fizzbuzz_progress *progress, struct view *view)
{
    int x = view_print(view, view->area.width / 2 - 11, 0, STYLE_BOLD, "Stage %s   Lives ",
                       grouped(progress->stage).text);
    view_repeat(view, x, 0, progress->lives, STYLE_BAD, glyph(view, "♥ ", "* "));
}

/* The latest answer is boxed in the middle, and the earlier ones trail off to its left. */
static void draw_recent(const struct fizzbuzz *game, struct view *view)
{
    const struct past_answer *latest = game->recent;
    if (!*latest->said.text)
        return;
    int width = width_of(latest->said.text) + 6;
    if (width > view->area.width)
        width = view->area.width;
    int x = view->area.width / 2 - width / 2;
    view_box(view, (struct box){x, RECENT_ROW - 1, width, 3},
             latest->correct ? STYLE_BOLD : STYLE_BAD, latest->said.text);
    for (const struct past_answer *past = latest + 1; past < latest + RECENT_ANSWERS; past++) {
        x -= width_of(past->said.text) + 2;
        if (x >= 0)
            view_print(view, x, RECENT_ROW, past->correct ? STYLE_DIM : STYLE_BAD, "%s",
                       past->said.text);
    }
}

/* After its first stage the arcade game leaves the counting to the player. */
static void draw_prompt(const struct fizzbuzz *game, struct view *view)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *newest = &rules->list[rules->count - 1];
    struct phrase name = seat_name(game, game->now.seat);
    struct phrase count = grouped(game->now.count);
    bool hides_count = game->progress->stage > 1;
    if (is_computer(game, game->now.seat))
        view_centre(view, TURN_ROW, STYLE_DIM, "%s is thinking...", name.text);
    else if (hides_count && game->now.count % GAMES_FIZZBUZZ_STAGE == 1)
        view_centre(view, TURN_ROW, STYLE_SELECTED, " New rule: %s for %s! Keep count yourself. ",
                    newest->word, grouped(newest->number).text);
    else if (hides_count)
        view_centre(view, TURN_ROW, STYLE_BOLD, "What comes next?");
    else if (is_you(game, game->now.seat))
        view_centre(view, TURN_ROW, STYLE_BOLD, "Your turn: the count is %s", count.text);
    else
        view_centre(view, TURN_ROW, STYLE_BOLD, "%s's turn: the count is %s", name.text,
                    count.text);
}

/* False, with nothing drawn, if the buttons do not fit. */
static bool draw_answer_buttons(const struct fizzbuzz *game, struct view *view)
{
    enum { LEAST_WIDTH = 12 };
    static const uint32_t keys[] = {KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP}; /* by rules fired */
    int buttons = 1 << game->progress->rules->count;
    if (buttons > (int)COUNT_OF(keys))
        return false;
    char answers[COUNT_OF(keys)][GAMES_FIZZBUZZ_ANSWER_SIZE];
    int widths[COUNT_OF(keys)] = {0};
    int total = buttons - 1;
    for (int fired = 0; fired < buttons; fired++) {
        games_fizzbuzz_spell(game->progress->rules, (uint32_t)fired, game->now.count,
                             answers[fired]);
        int width = width_of(answers[fired]) + 4;
        widths[fired] = width > LEAST_WIDTH ? width : LEAST_WIDTH;
        total += widths[fired];
    }
    if (total > view->area.width)
        return false;

    bool enabled = !is_computer(game, game->now.seat);
    int x = (view->area.width - total) / 2;
    for (int i = 1; i <= buttons; i++) {
        int fired = i % buttons; /* the bare number comes last */
        struct box box = {x, BUTTON_ROW, widths[fired], 3};
        view_box(view, box, enabled ? STYLE_ACCENT : STYLE_DIM, answers[fired]);
        view_print_around(view, x + box.width / 2, BUTTON_ROW + 3, enabled ? STYLE_BOLD : STYLE_DIM,
                          key_name(view, keys[fired]).text);
        view_bind(view, keys[fired], "", answers[fired]);
        view_button(view, box, keys[fired], "");
        x += box.width + 1;
    }
    view->keys = "Arrows     each say the answer on their button\n"
                 "Enter      says what you have typed, such as fb\n";
    return true;
}

/* Returns the column for the next button. */
static int draw_key_button(struct view *view, int x, const char *label, uint32_t key)
{
    int end = view_print(view, x, BUTTON_ROW, STYLE_BOLD, "[ %s ]", label);
    view_button(view, (struct box){x, BUTTON_ROW, end - x, 1}, key, "");
    return end + 2;
}

static struct phrase word_label(const struct games_fizzbuzz_rule *rule)
{
    return phrase_printf("[%s: %s]", rule->word, grouped(rule->number).text);
}

/* Centres the words from `first` on, as many as fit on a row. Returns the first one left over. */
static int draw_word_row(const struct games_fizzbuzz_rules *rules, int first, struct view *view,
                         int y)
{
    int total = width_of(word_label(&rules->list[first]).text);
    int end = first + 1;
    for (; end < rules->count; end++) {
        int wider = total + 1 + width_of(word_label(&rules->list[end]).text);
        if (wider > view->area.width - 2)
            break;
        total = wider;
    }
    int x = total < view->area.width ? (view->area.width - total) / 2 : 0;
    for (int i = first; i < end; i++) {
        struct phrase label = word_label(&rules->list[i]);
        view_print(view, x, y, STYLE_ACCENT, "%s", label.text);
        view_button(view, (struct box){x, y, width_of(label.text), 1}, 0, rules->list[i].word);
        x += width_of(label.text) + 1;
    }
    return end;
}

/* The button for the number does not show it, as that would give the count away. */
static void draw_word_buttons(const struct fizzbuzz *game, struct view *view)
{
    enum { KEY_BUTTONS_WIDTH = 42 };
    struct phrase number = phrase_printf("%s just the number", key_name(view, KEY_DOWN).text);
    int x = (view->area.width - KEY_BUTTONS_WIDTH) / 2;
    x = draw_key_button(view, x, number.text, KEY_DOWN);
    x = draw_key_button(view, x, "erase", KEY_CONTROL('U'));
    draw_key_button(view, x, "OK", KEY_ENTER);
    view_bind(view, KEY_DOWN, "", as_integer(game->now.count).text);

    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    for (int next = 0, y = BUTTON_ROW + 1; next < rules->count && y < MISTAKE_ROW; y++)
        next = draw_word_row(rules, next, view, y);
    view->note = phrase_printf("Type or click each word that is due, and then Enter.");
    view->note_style = STYLE_DIM;
    view->keys = "Down       says just the number\n"
                 "Letters    type the words; first letters will do\n"
                 "A click    types a word\n"
                 "Enter      says what you have typed\n";
}

static void draw_footer(const struct fizzbuzz *game, struct view *view, bool with_rules)
{
    const struct games_fizzbuzz_progress *progress = game->progress;
    bool hides_score = game->arcade && !game->now.over; /* it would give the count away */
    struct text footer = {0};
    if (progress->right_answers > 0 && !hides_score)
        text_put(&footer, counted(progress->right_answers, "right answer", "right answers").text);
    if (footer.length > 0 && (with_rules || progress->rules->digits))
        text_put(&footer, "   ");
    if (with_rules)
        add_rules(progress->rules, &footer);
    else if (progress->rules->digits)
        text_put(&footer, "Digits count too");
    view_centre(view, FOOTER_ROW, STYLE_PLAIN, "%s", text_string(&footer));
    text_free(&footer);
}

static void draw(const void *state, struct view *view)
{
    const struct fizzbuzz *game = state;
    if (game->arcade)
        draw_lives(game->progress, view);
    else
        draw_seats(game, view);
    draw_recent(game, view);
    if (game->now.over) {
        view_paragraph(view, BUTTON_ROW - 1, 2, STYLE_BAD, text_string(&game->mistake));
        view_centre(view, BUTTON_ROW + 1, STYLE_BOLD, "%s", ending(game).text);
        draw_footer(game, view, false);
        return;
    }
    draw_prompt(game, view);
    view_clock(view, TURN_ROW + 1);
    bool has_answer_buttons = !game->arcade && draw_answer_buttons(game, view);
    if (!has_answer_buttons)
        draw_word_buttons(game, view);
    view_centre(view, MISTAKE_ROW, STYLE_BAD, "%s", text_string(&game->mistake));
    draw_footer(game, view, has_answer_buttons); /* word buttons show the rules themselves */
}

static const struct game fizzbuzz_game = {
    .title = "FizzBuzz",
    .moves = "Type the next number or its words; first letters will do, as in f, b and fb.",
    .unit = {"answer", "answers"},
    .state_size = sizeof(struct fizzbuzz),
    .create = create,
    .destroy = destroy,
    .note_ignored = note_idle_for_seats,
    .own_rules = own_rules,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .time_up = time_up,
    .hint = hint,
    .finish = finish,
    .draw = draw,
};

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
