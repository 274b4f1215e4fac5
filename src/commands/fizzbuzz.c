/* The fizzbuzz command. */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "games/fizzbuzz.h"
#include "play/game.h"

enum fizzbuzz_option { PLAYERS, RULE, DIGITS, START, STEP, LIMIT, MISTAKES, DELAY, CLOCK, ARCADE };

enum { REMEMBERED_SAYINGS = 8 };

#define ABOUT_MISTAKES                                                                             \
    "A wrong word or number puts you out, and the last player in wins. A typo costs nothing."

struct saying {
    struct phrase said;
    bool correct;
};

struct fizzbuzz {
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_match *match;
    const struct games_fizzbuzz_progress *progress;
    bool arcade;
    int64_t delay, clock;                     /* in milliseconds */
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE];   /* the answer for the count */
    struct saying recent[REMEMBERED_SAYINGS]; /* latest first */
    int recent_count;
    struct text mishap; /* the last mistake or forfeit */
};

extern const struct game fizzbuzz_game;

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct fault *fault);

/* Reads what a player typed as the words or number that they meant. */
bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said, struct fault *fault);

/* "Fizz for 3, Buzz for 5" */
void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text);

/* The rules in full, with the words in play. See `own_rules` in play/game.h. */
const char *fizzbuzz_own_rules(const void *state, struct text *text);

/* Explains the right answer for a count. */
void fizzbuzz_explain(const struct games_fizzbuzz_rules *rules, int64_t count,
                      struct report *report);

bool fizzbuzz_is_computer(const struct fizzbuzz *game, int seat);

/* "You" or "Computer", with a seat number if there are several of its kind. */
struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat);

/* "You win!" */
struct phrase fizzbuzz_ending(const struct fizzbuzz *game);

void fizzbuzz_draw(const void *state, struct view *view);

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

    const char *text = NULL;
    for (int at = 0; (text = arguments_next(arguments, RULE, &at)) != NULL;) {
        if (rules->count == GAMES_FIZZBUZZ_MAX_RULES)
            return fault_set(fault, "too many rules; the limit is %d", GAMES_FIZZBUZZ_MAX_RULES);
        struct fault cause;
        char *copy = copy_string(text);
        bool fine =
            read_rule(copy, arguments->mode->game != NULL, &rules->list[rules->count++], &cause);
        free(copy);
        if (!fine)
            return fault_set(fault, "--rule %s: %s", quoted(text).text, cause.message);
    }
    if (rules->step == 0)
        return fault_set(fault, "--step must not be 0, or the count would never move");
    return true;
}

/* A word without its capitals, spaces and hyphens, none of which change what was said. */
struct folded {
    char text[2 * MAX_LINE + 1]; /* a few letters are longer in lower case */
};

static void fold(const char *word, struct folded *folded)
{
    char *out = folded->text;
    for (size_t left = strlen(word); left > 0;) {
        struct character character = utf8_read(word, left);
        if (!character.valid)
            *out++ = *word;
        else if (!strchr(" \t-", *word))
            out += utf8_write(lower_case(character.code), out);
        word += character.length;
        left -= character.length;
    }
    *out = '\0';
}

/* The rule whose word or, if `initials`, whose own first letter starts the text. -1 for none. */
static int rule_at(const struct games_fizzbuzz_rules *rules, const char *text, bool initials,
                   size_t *length)
{
    int found = -1;
    *length = 0;
    for (int i = 0; i < rules->count; i++) {
        struct folded word;
        fold(rules->list[i].word, &word);
        size_t size = strlen(word.text);
        size = initials && size > 0 ? utf8_read(word.text, size).length : size;
        if (size == 0 || size < *length || strncmp(text, word.text, size) != 0)
            continue;
        if (initials && found >= 0 && strcmp(rules->list[i].word, rules->list[found].word) != 0)
            return -1;
        found = i;
        *length = size;
    }
    return found;
}

static bool read_words(const struct games_fizzbuzz_rules *rules, const char *text, bool initials,
                       struct text *said)
{
    text_cut(said, 0);
    uint32_t used = 0;
    for (size_t length = 0; *text; text += length) {
        int rule = rule_at(rules, text, initials, &length);
        if (rule < 0 || (initials && (used >> rule & 1))) /* "ff" is a slip of the finger */
            return false;
        used |= UINT32_C(1) << rule;
        text_put(said, rules->list[rule].word);
    }
    return said->length > 0;
}

bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said, struct fault *fault)
{
    struct folded typed;
    struct folded expected;
    fold(text, &typed);
    fold(right, &expected);

    /* Folding drops a minus sign, so numbers are compared as numbers. */
    int64_t number = 0;
    if (strcmp(text, right) != 0 && games_integer_parse(text, &number) == GAMES_OK) {
        text_put(said, as_integer(number).text);
        return true;
    }
    if (strcmp(text, right) == 0 || (strcmp(typed.text, expected.text) == 0 &&
                                     games_integer_parse(right, &number) != GAMES_OK)) {
        text_put(said, right);
        return true;
    }
    if (read_words(rules, typed.text, false, said) || read_words(rules, typed.text, true, said))
        return true;
    text_cut(said, 0);
    fizzbuzz_add_rules(rules, said);
    return fault_set(fault, "%s is neither a number nor one of the words (%s)", quoted(text).text,
                     said->bytes);
}

void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text)
{
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s%s for %s", i > 0 ? ", " : "", rules->list[i].word,
                    grouped(rules->list[i].number).text);
    text_put(text, rules->digits ? "; digits count too" : "");
}

static bool are_usual(const struct games_fizzbuzz_rules *rules)
{
    struct games_fizzbuzz_rules usual = games_fizzbuzz_usual_rules();
    bool same = rules->count == usual.count && !rules->digits;
    for (int i = 0; same && i < usual.count; i++)
        same = rules->list[i].number == usual.list[i].number &&
               strcmp(rules->list[i].word, usual.list[i].word) == 0;
    return same;
}

const char *fizzbuzz_own_rules(const void *state, struct text *text)
{
    const struct games_fizzbuzz_rules *rules = ((const struct fizzbuzz *)state)->progress->rules;
    const struct games_fizzbuzz_rule *list = rules->list;
    bool is_arcade = ((const struct fizzbuzz *)state)->arcade;
    if (are_usual(rules) && !is_arcade)
        return NULL;
    text_put(text, is_arcade ? "Count from 1. Say " : "Players count in turn. Say ");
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
    text_put(text,
             is_arcade
                 ? "\n\nA new rule comes every 20 counts, and the clock shrinks. A wrong or late "
                   "answer costs one of your three lives. A typo costs nothing."
                 : "\n\n" ABOUT_MISTAKES);
    return "Type the next number or its words; first letters will do if they differ.";
}

void fizzbuzz_explain(const struct games_fizzbuzz_rules *rules, int64_t count,
                      struct report *report)
{
    if (!report->explain)
        return;
    uint32_t fired = games_fizzbuzz_fired(rules, count);
    struct text reasons = {0};
    for (int i = 0; i < rules->count; i++) {
        const struct games_fizzbuzz_rule *rule = &rules->list[i];
        int64_t remainder = count % rule->number;
        text_printf(&reasons, "%s%s mod %s = %s", i > 0 ? "; " : "", grouped(count).text,
                    grouped(rule->number).text,
                    grouped(remainder < 0 ? remainder + rule->number : remainder).text);
        if (fired >> i & 1)
            text_printf(&reasons, "%s, so %s", remainder != 0 ? " but it has those digits" : "",
                        rule->word);
    }
    explain(report, "  %s", text_string(&reasons));
    text_free(&reasons);
}

static bool read_seats(char *list, struct games_fizzbuzz_seats *seats, struct fault *fault)
{
    static const char *const seat_names[] = {[false] = "human", [true] = "computer", NULL};
    for (; list; seats->count++) {
        int64_t is_computer = 0;
        if (seats->count == GAMES_FIZZBUZZ_MAX_SEATS)
            return fault_set(fault, "--players has too many seats; the limit is %d",
                             GAMES_FIZZBUZZ_MAX_SEATS);
        if (!read_choice(split_off(&list, ','), "each seat in --players", seat_names, &is_computer,
                         fault))
            return false;
        seats->computers |= (uint32_t)is_computer << seats->count;
    }
    return true;
}

static void note_right_answer(struct fizzbuzz *game)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    int64_t count = games_fizzbuzz_match_position(game->match).count;
    games_fizzbuzz_spell(rules, games_fizzbuzz_fired(rules, count), count, game->right);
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
    if (!seated || !fizzbuzz_read_rules(arguments, &rules, fault))
        return false;
    game->match =
        check_allocation(game->arcade ? games_fizzbuzz_arcade_new(seed)
                                      : games_fizzbuzz_match_new(&rules, &game->seats, seed));
    game->progress = games_fizzbuzz_match_view(game->match);
    note_right_answer(game);
    return true;
}

static void destroy(void *state)
{
    struct fizzbuzz *game = state;
    games_fizzbuzz_match_free(game->match);
    text_free(&game->mishap);
}

bool fizzbuzz_is_computer(const struct fizzbuzz *game, int seat)
{
    return game->seats.computers >> seat & 1;
}

static int seats_of_kind(const struct fizzbuzz *game, bool computer)
{
    int count = 0;
    for (int seat = 0; seat < game->seats.count; seat++)
        count += fizzbuzz_is_computer(game, seat) == computer;
    return count;
}

static void note_idle_seats(const void *state, const struct arguments *arguments)
{
    if (seats_of_kind(state, true) == 0) {
        note_idle(arguments, "mistakes", "with no computer playing");
        note_idle(arguments, "delay", "with no computer playing");
    }
    if (seats_of_kind(state, false) == 0)
        note_idle(arguments, "clock", "with only computers playing");
}

struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat)
{
    bool computer = fizzbuzz_is_computer(game, seat);
    if (seats_of_kind(game, computer) == 1)
        return phrase_printf("%s", computer ? "Computer" : "You");
    return phrase_printf("%s %d", computer ? "Computer" : "Player", seat + 1);
}

static const char *seat_kind(const struct fizzbuzz *game, int seat)
{
    return fizzbuzz_is_computer(game, seat) ? "computer" : "human";
}

static void start(const void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    list_open(report, "players");
    for (int seat = 0; seat < game->seats.count; seat++)
        list_add_text(report, seat_kind(game, seat));
    list_close(report);
    field_integer(report, "count", position.count);
    field_integer(report, "step", game->progress->rules->step);
    if (!report->interactive)
        return;
    struct text rules = {0};
    fizzbuzz_add_rules(game->progress->rules, &rules);
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    say(report, "%s. %s %s at %s.", rules.bytes, name.text,
        strcmp(name.text, "You") == 0 ? "start" : "starts", grouped(position.count).text);
    text_free(&rules);
}

static struct turn turn(const void *state)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (position.over)
        return (struct turn){.kind = TURN_OVER};
    if (fizzbuzz_is_computer(game, position.seat))
        return (struct turn){.kind = TURN_COMPUTER, .milliseconds = game->delay};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = game->arcade ? game->progress->milliseconds : game->clock,
                         .answer = game->right};
}

static void open_seat_event(const struct fizzbuzz *game, struct games_fizzbuzz_position position,
                            const char *name, struct report *report)
{
    event_open(report, name);
    field_integer(report, "seat", position.seat + 1);
    field_text(report, "player", seat_kind(game, position.seat));
    field_integer(report, "count", position.count);
}

static void describe_mistake(struct fizzbuzz *game, struct games_fizzbuzz_position position,
                             const char *said)
{
    text_cut(&game->mishap, 0);
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    if (said)
        text_printf(&game->mishap, "%s said %s, but ", name.text, said);
    else
        text_printf(&game->mishap, "%s ran out of time; ", name.text);
    if (strcmp(game->right, as_integer(position.count).text) == 0)
        text_printf(&game->mishap, "the answer was just %s.", grouped(position.count).text);
    else
        text_printf(&game->mishap, "the answer for %s is %s.", grouped(position.count).text,
                    game->right);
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

static void remember(struct fizzbuzz *game, const char *said, bool correct)
{
    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] = (struct saying){phrase_printf("%s", said ? said : "(too late)"), correct};
    game->recent_count += game->recent_count < REMEMBERED_SAYINGS;
}

/* Ends the turn with what was said, or with NULL if the clock ran out. */
static void answer(struct fizzbuzz *game, const char *said, struct report *report)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    bool correct = said && strcmp(said, game->right) == 0;
    if (correct) {
        say(report, "%s: %s", fizzbuzz_seat_name(game, position.seat).text, said);
    } else {
        describe_mistake(game, position, said);
        say_styled(report, STYLE_BAD, "%s", game->mishap.bytes);
    }
    if (correct && game->arcade)
        text_cut(&game->mishap, 0);
    fizzbuzz_explain(rules, position.count, report);
    remember(game, said, correct);

    int rules_before = rules->count;
    games_fizzbuzz_match_answer(game->match, correct);
    open_seat_event(game, position, "say", report);
    field_text(report, "said", said);
    field_bool(report, "correct", correct);
    field_text(report, "expected", game->right);
    if (game->arcade)
        field_integer(report, "lives", game->progress->lives);
    event_close(report);
    if (game->arcade && !correct && game->progress->lives > 0)
        say(report, "%s left.", counted(game->progress->lives, "life", "lives").text);
    if (game->progress->rules->count > rules_before)
        announce_rule(&rules->list[rules_before], report);
    note_right_answer(game);
}

static void forfeit(struct fizzbuzz *game, struct report *report)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    text_set(&game->mishap, fizzbuzz_seat_name(game, position.seat).text);
    text_put(&game->mishap, " has a flat battery, and forfeits.");
    say_styled(report, STYLE_BAD, "%s", game->mishap.bytes);
    open_seat_event(game, position, "forfeit", report);
    event_close(report);
    games_fizzbuzz_match_forfeit(game->match);
}

/* A computer with a flat battery says nothing. */
static void choose(void *state, struct text *move)
{
    struct fizzbuzz *game = state;
    uint32_t fired = 0;
    char said[GAMES_FIZZBUZZ_ANSWER_SIZE] = "";
    if (games_fizzbuzz_match_think(game->match, &fired))
        games_fizzbuzz_spell(game->progress->rules, fired,
                             games_fizzbuzz_match_position(game->match).count, said);
    text_put(move, said);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct fizzbuzz *game = state;
    if (turn(game).kind == TURN_COMPUTER) {
        if (*text)
            answer(game, text, report);
        else
            forfeit(game, report);
        return true;
    }
    struct text said = {0};
    bool is_move = fizzbuzz_read_answer(game->progress->rules, game->right, text, &said, fault);
    if (is_move)
        answer(game, said.bytes, report);
    text_free(&said);
    return is_move;
}

static void time_up(void *state, const char *typed, struct report *report)
{
    struct fault fault;
    if (!*typed || !take_move(state, typed, report, &fault))
        answer(state, NULL, report);
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct fizzbuzz *game = state;
    int64_t count = games_fizzbuzz_match_position(game->match).count;
    field_integer(report, "count", count);
    field_text(report, "move", game->right);
    text_printf(advice, "the count is %s, so say %s.", grouped(count).text, game->right);
}

struct phrase fizzbuzz_ending(const struct fizzbuzz *game)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (position.winner < 0)
        return phrase_printf("%s at %s.", position.over ? "The game ends" : "Stopped",
                             grouped(position.count).text);
    struct phrase name = fizzbuzz_seat_name(game, position.winner);
    return phrase_printf("%s %s!", name.text, strcmp(name.text, "You") == 0 ? "win" : "wins");
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    field_optional(report, "winner", position.winner >= 0, position.winner + 1);
    field_integer(report, "count", position.count);

    /* A perfect computer cannot be beaten, so against one the run of answers is the only result. */
    *outcome = (struct outcome){.scored = seats_of_kind(game, false) == 1,
                                .score = game->progress->right_answers,
                                .is_endless = !game->seats.limited};
    bool winnable = game->seats.slip_chance > 0 || game->seats.limited;
    if (outcome->scored && position.winner >= 0 && winnable)
        outcome->contest = fizzbuzz_is_computer(game, position.winner) ? LOST : WON;
    text_put(&outcome->summary, fizzbuzz_ending(game).text);
    if (outcome->scored && outcome->score > 0)
        text_printf(&outcome->summary, " You gave %s.",
                    counted(outcome->score, "right answer", "right answers").text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

const struct game fizzbuzz_game = {
    .title = "FizzBuzz",
    .moves = "Type the next number or its words; first letters will do, as in f, b and fb.",
    .unit = {"answer", "answers"},
    .state_size = sizeof(struct fizzbuzz),
    .create = create,
    .destroy = destroy,
    .note_idle = note_idle_seats,
    .own_rules = fizzbuzz_own_rules,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .time_up = time_up,
    .hint = hint,
    .finish = finish,
    .draw = fizzbuzz_draw,
};

enum {
    MOST_RULES_FOR_BUTTONS = 2,
    SEATS_SHOWN = 4,
    TURN_ROW = 5,
    BUTTON_ROW = 7,
    MISHAP_ROW = 12,
    FOOTER_ROW = 13,
    LEAST_BUTTON_WIDTH = 12
};

/* With more seats than fit, shows the group that has the turn. */
static void draw_seats(const struct fizzbuzz *game, struct view *view,
                       struct games_fizzbuzz_position position)
{
    enum { SEAT_WIDTH = 15 };
    int first = position.seat - position.seat % SEATS_SHOWN;
    int shown = game->seats.count - first < SEATS_SHOWN ? game->seats.count - first : SEATS_SHOWN;
    for (int seat = first; seat < first + shown; seat++) {
        bool out = position.out >> seat & 1;
        bool active = seat == position.seat && !position.over;
        enum style idle = out ? STYLE_DIM : STYLE_PLAIN;
        int middle = view->area.width / 2 + (2 * (seat - first) + 1 - shown) * SEAT_WIDTH / 2;
        view_print_around(
            view, middle, 0, active ? STYLE_SELECTED : idle,
            phrase_printf(out ? "%s out" : " %s ", fizzbuzz_seat_name(game, seat).text).text);
    }
}

/* The latest saying is in the middle, and the earlier ones trail off to its left. */
static void draw_sayings(const struct fizzbuzz *game, struct view *view, int y)
{
    int x = view->area.width / 2;
    for (int ago = 0; ago < game->recent_count; ago++) {
        const struct saying *saying = &game->recent[ago];
        int width = display_width(saying->said.text, strlen(saying->said.text));
        int box_width = width + 6 < view->area.width ? width + 6 : view->area.width;
        if (ago == 0) {
            x -= box_width / 2;
            view_box(view, (struct box){x, y - 1, box_width, 3},
                     saying->correct ? STYLE_BOLD : STYLE_BAD, saying->said.text);
        } else if ((x -= width + 2) >= 0) {
            view_print(view, x, y, saying->correct ? STYLE_DIM : STYLE_BAD, "%s",
                       saying->said.text);
        }
    }
}

static void draw_lives(const struct games_fizzbuzz_progress *progress, struct view *view)
{
    int x = view_print(view, view->area.width / 2 - 11, 0, STYLE_BOLD, "Stage %s   Lives ",
                       grouped(progress->stage).text);
    view_repeat(view, x, 0, progress->lives, STYLE_BAD, glyph(view, "♥ ", "* "));
}

/* A button for each set of rules, with the number last. False if they do not fit. */
static bool draw_buttons(const struct games_fizzbuzz_rules *rules, struct view *view, int64_t count,
                         bool enabled)
{
    static const uint32_t keys[] = {KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP}; /* for each set */
    if (rules->count > MOST_RULES_FOR_BUTTONS)
        return false;
    int buttons = 1 << rules->count;
    int widths[COUNT_OF(keys)] = {0};
    char answers[COUNT_OF(keys)][GAMES_FIZZBUZZ_ANSWER_SIZE];
    int total = buttons - 1;
    for (int fired = 0; fired < buttons; fired++) {
        size_t length = games_fizzbuzz_spell(rules, (uint32_t)fired, count, answers[fired]);
        int width = display_width(answers[fired], length) + 4;
        widths[fired] = width > LEAST_BUTTON_WIDTH ? width : LEAST_BUTTON_WIDTH;
        total += widths[fired];
    }
    if (total > view->area.width)
        return false;

    struct box box = {(view->area.width - total) / 2, BUTTON_ROW, 0, 3};
    for (int i = 1; i <= buttons; i++, box.x += box.width + 1) {
        int fired = i % buttons;
        box.width = widths[fired];
        view_box(view, box, enabled ? STYLE_ACCENT : STYLE_DIM, answers[fired]);
        view_print_around(view, box.x + box.width / 2, BUTTON_ROW + 3,
                          enabled ? STYLE_BOLD : STYLE_DIM, key_name(view, keys[fired]).text);
        view_bind(view, keys[fired], "", answers[fired]);
        view_button(view, box, keys[fired], "");
    }
    view->keys = "Arrows     each say the answer on their button\n"
                 "Enter      says what you have typed, such as fb\n";
    return true;
}

static int draw_control(struct view *view, int x, const char *label, uint32_t key)
{
    int end = view_print(view, x, BUTTON_ROW, STYLE_BOLD, "[ %s ]", label);
    view_button(view, (struct box){x, BUTTON_ROW, end - x, 1}, key, "");
    return end + 2;
}

/* The number has a key and a button of its own, which do not give the count away. */
static void draw_controls(struct view *view, int64_t count)
{
    enum { WIDTH = 42 };
    struct phrase number = phrase_printf("%s just the number", key_name(view, KEY_DOWN).text);
    int x = draw_control(view, (view->area.width - WIDTH) / 2, number.text, KEY_DOWN);
    x = draw_control(view, x, "erase", KEY_CONTROL('U'));
    draw_control(view, x, "OK", KEY_ENTER);
    view_bind(view, KEY_DOWN, "", as_integer(count).text);
    view->note = phrase_printf("Type or click each word that is due, and then Enter.");
    view->note_style = STYLE_DIM;
    view->keys = "Down       says just the number\n"
                 "Letters    type the words; first letters will do\n"
                 "A click    types a word\n"
                 "Enter      says what you have typed\n";
}

static struct phrase word_label(const struct games_fizzbuzz_rule *rule)
{
    return phrase_printf("[%s: %s]", rule->word, grouped(rule->number).text);
}

/* Centres as many words as fit on a row, from one of them on, and returns the next. */
static int draw_word_row(const struct games_fizzbuzz_rules *rules, int first, struct view *view,
                         int y)
{
    int widths[GAMES_FIZZBUZZ_MAX_RULES];
    int total = -1;
    int end = first;
    for (; end < rules->count; end++) {
        struct phrase label = word_label(&rules->list[end]);
        widths[end] = display_width(label.text, strlen(label.text));
        if (end > first && total + 1 + widths[end] > view->area.width - 2)
            break;
        total += 1 + widths[end];
    }
    int x = total < view->area.width ? (view->area.width - total) / 2 : 0;
    for (int i = first; i < end; x += widths[i++] + 1) {
        view_print(view, x, y, STYLE_ACCENT, "%s", word_label(&rules->list[i]).text);
        view_button(view, (struct box){x, y, widths[i], 1}, 0, rules->list[i].word);
    }
    return end;
}

/* The arcade's rules outgrow the arrow keys, so there an answer is built this way from the start.
 */
static void draw_words(const struct games_fizzbuzz_rules *rules, struct view *view, int64_t count)
{
    draw_controls(view, count);
    for (int next = 0, y = BUTTON_ROW + 1; next < rules->count && y < MISHAP_ROW; y++)
        next = draw_word_row(rules, next, view, y);
}

/* After its first stage the arcade game leaves the counting to the player. */
static void draw_prompt(const struct fizzbuzz *game, struct view *view,
                        struct games_fizzbuzz_position position)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *newest = &rules->list[rules->count - 1];
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    bool counting = game->progress->stage <= 1;
    if (fizzbuzz_is_computer(game, position.seat))
        view_centre(view, TURN_ROW, STYLE_DIM, "%s is thinking...", name.text);
    else if (!counting && position.count % GAMES_FIZZBUZZ_STAGE == 1)
        view_centre(view, TURN_ROW, STYLE_SELECTED, " New rule: %s for %s! Keep count yourself. ",
                    newest->word, grouped(newest->number).text);
    else if (!counting)
        view_centre(view, TURN_ROW, STYLE_BOLD, "What comes next?");
    else if (strcmp(name.text, "You") == 0)
        view_centre(view, TURN_ROW, STYLE_BOLD, "Your turn: the count is %s",
                    grouped(position.count).text);
    else
        view_centre(view, TURN_ROW, STYLE_BOLD, "%s's turn: the count is %s", name.text,
                    grouped(position.count).text);
}

/* The words of an answer that is built up show their own rules. */
static void draw_footer(const struct fizzbuzz *game, struct view *view, bool over, bool with_rules)
{
    struct text footer = {0};
    if (game->progress->right_answers > 0 &&
        (!game->arcade || over)) /* or it would give the count away */
        text_put(&footer,
                 counted(game->progress->right_answers, "right answer", "right answers").text);
    if (footer.length > 0 && (with_rules || game->progress->rules->digits))
        text_put(&footer, "   ");
    if (with_rules)
        fizzbuzz_add_rules(game->progress->rules, &footer);
    else if (game->progress->rules->digits)
        text_put(&footer, "Digits count too");
    view_centre(view, FOOTER_ROW, STYLE_PLAIN, "%s", text_string(&footer));
    text_free(&footer);
}

void fizzbuzz_draw(const void *state, struct view *view)
{
    const struct fizzbuzz *game = state;
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (game->arcade)
        draw_lives(game->progress, view);
    else
        draw_seats(game, view, position);
    draw_sayings(game, view, 2);
    if (position.over) {
        view_paragraph(view, BUTTON_ROW - 1, 2, STYLE_BAD, text_string(&game->mishap));
        view_centre(view, BUTTON_ROW + 1, STYLE_BOLD, "%s", fizzbuzz_ending(game).text);
        draw_footer(game, view, true, false);
        return;
    }
    draw_prompt(game, view, position);
    view_clock(view, TURN_ROW + 1);
    bool has_buttons = !game->arcade && draw_buttons(rules, view, position.count,
                                                     !fizzbuzz_is_computer(game, position.seat));
    if (!has_buttons)
        draw_words(rules, view, position.count);
    view_centre(view, MISHAP_ROW, STYLE_BAD, "%s", text_string(&game->mishap));
    draw_footer(game, view, false, has_buttons);
}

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
