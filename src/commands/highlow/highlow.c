/*
 * The highlow command: finding a number from answers of "higher" and "lower". The person guesses,
 * or answers, or with --secret watches the computer do both. A guess and its answer are each a
 * move, whoever makes them, so one set of functions serves all three.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/values.h"
#include "games/highlow.h"
#include "play/game.h"

enum { MODE_ANSWER, MODE_GUESS };
enum { MIN, MAX, STRATEGY, LIES, SECRET };

static const char *const strategy_names[] = {
    [GAMES_HIGHLOW_BINARY] = "binary",
    [GAMES_HIGHLOW_LINEAR] = "linear",
    [GAMES_HIGHLOW_RANDOM] = "random",
    NULL,
};

static const struct option options[] = {
    [MIN] = {"min", OPTION_INTEGER, "N", "the least that the number may be", .default_text = "1",
             ANY_INTEGER, .traits = SETS_RULES},
    [MAX] = {"max", OPTION_INTEGER, "N", "the most that it may be", .default_text = "100",
             ANY_INTEGER, .traits = SETS_RULES},
    [STRATEGY] = {"strategy", OPTION_CHOICE, .choices = strategy_names,
                  .help =
                      "how the computer guesses: by halving, by counting up, or anywhere possible",
                  .default_text = "binary", .modes = IN_MODE(MODE_ANSWER), .traits = SETS_RULES},
    [LIES] = {"lies", OPTION_INTEGER, "N",
              "with 1, one answer of higher or lower may be false, as in Ulam's game",
              .default_text = "0", .most = 1, .traits = SETS_RULES},
    [SECRET] = {"secret", OPTION_INTEGER, "N",
                "the number; without 'guess', the game then plays itself", ANY_INTEGER,
                .traits = SETS_NO_RECORD,
                .wordings = {{IN_MODE(MODE_GUESS),
                              .help = "choose the number, for someone else to find"}}},
    {0},
};

static const struct {
    const char *word;
    const char *verdict; /* on the guess */
    const char *spellings;
} answers[] = {
    [GAMES_HIGHLOW_HIGHER] =
        {"higher", "too low",
         "higher|h|bigger|larger|greater|more|up|above|+|too low|too small|too little"},
    [GAMES_HIGHLOW_LOWER] = {"lower", "too high",
                             "lower|l|smaller|less|fewer|down|below|-|too high|too big|too large"},
    [GAMES_HIGHLOW_YES] = {"yes", "is it", "yes|y|yeah|yep|yup|correct|right|got|exactly|="},
};

struct highlow {
    struct games_highlow_game *core;
    const struct games_highlow_board *board;
    const char *moves; /* as in `struct game` */
    bool person_guesses, person_answers;
    int par;
};

/* "No, a bit too high!" gives "too high", and sets `denied` for the "no". */
static struct text key_words(const char *text, bool *denied)
{
    static const char separators[] = " \t,.!";
    struct text words = {0};
    char *copy = copy_string(text);
    char *rest = NULL;
    for (char *word = strtok_r(copy, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        if (is_one_of(word, "no|n|nope|nah|wrong"))
            *denied = true;
        else if (!is_one_of(word, "go|guess|try|it's|its|it|is|that's|thats|you|much|way|a|bit"))
            text_printf(&words, "%s%s", words.length > 0 ? " " : "", word);
    }
    free(copy);
    return words;
}

static bool find_answer(const char *words, enum games_highlow_answer *answer)
{
    for (*answer = 0; *answer < COUNT_OF(answers); ++*answer)
        if (is_one_of(words, answers[*answer].spellings))
            return true;
    return false;
}

static bool read_answer(const struct games_highlow_board *board, const char *text,
                        enum games_highlow_answer *answer, struct fault *fault)
{
    bool denied = false;
    struct text words = key_words(text, &denied);
    bool is_bare_no = denied && words.length == 0;
    bool found = find_answer(text_string(&words), answer);
    text_free(&words);

    if (is_bare_no && board->rules.strategy == GAMES_HIGHLOW_LINEAR) {
        *answer = GAMES_HIGHLOW_HIGHER; /* the computer is counting up */
        return true;
    }
    if (is_bare_no)
        return fault_set(fault, "which way? Say higher or lower than %" PRId64, board->guess);
    if (!found || (denied && *answer == GAMES_HIGHLOW_YES))
        return fault_set(fault, "%s is not an answer; say higher, lower or yes", quoted(text).text);
    return true;
}

/* Where answers belong, one number was probably meant as the secret, and two as the range. */
static void advise_on_numbers(const struct arguments *arguments, struct text *advice)
{
    const struct setting *settings = arguments->options;
    int count = arguments->operand_count;
    bool has_range = settings[MIN].given || settings[MAX].given;
    if (settings[SECRET].given || count > (has_range ? 1 : 2))
        return;
    int64_t first = 0;
    int64_t last = 0;
    if (games_integer_parse(arguments->operands[0], &first) != GAMES_OK ||
        games_integer_parse(arguments->operands[count - 1], &last) != GAMES_OK || first > last)
        return;

    text_printf(advice, "to %s, run '",
                count == 1 ? "watch the computer find it" : "set the range");
    add_command_and_options(advice, arguments);
    if (count == 1)
        text_printf(advice, " --secret %" PRId64, first);
    if (count == 2 || (!settings[MIN].given && first < settings[MIN].number))
        text_printf(advice, " --min %" PRId64, first);
    if (count == 2 || (!settings[MAX].given && last > settings[MAX].number))
        text_printf(advice, " --max %" PRId64, last);
    text_put(advice, "'");
}

static struct phrase opening(const struct highlow *game)
{
    return phrase_printf(
        "%s of a number from %s to %s.", game->person_guesses ? "I am thinking" : "Think",
        grouped(game->board->rules.min).text, grouped(game->board->rules.max).text);
}

/* The numbers that are still possible: "51 to 74, or with a lie 1 to 49". */
static struct phrase candidates(const struct games_highlow_board *board)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(board->search, runs);
    struct phrase by_lies[2] = {{""}, {""}};
    for (const struct games_highlow_run *run = runs; run < runs + count; run++) {
        struct phrase *list = &by_lies[run->lies];
        *list = phrase_join(list->text, " or ", grouped(run->first).text);
        if (run->last != run->first)
            *list = phrase_printf("%s to %s", list->text, grouped(run->last).text);
    }
    if (*by_lies[1].text && !*by_lies[0].text)
        return phrase_printf("with a lie, %s", by_lies[1].text);
    return phrase_join(by_lies[0].text, ", or with a lie ", by_lies[1].text);
}

static struct phrase describe_clue(struct games_highlow_clue clue)
{
    return phrase_printf("%s than %s (answer %s)", answers[clue.answer].word,
                         grouped(clue.guess).text, grouped((int64_t)clue.turn).text);
}

static void add_conflict(const struct games_highlow_board *board, struct text *text)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(board->search, clues);
    text_printf(text, "That leaves no number%s: none from %s to %s is ",
                board->rules.lies ? ", even with a lie" : "", grouped(board->rules.min).text,
                grouped(board->rules.max).text);
    for (size_t i = 0; i < count; i++)
        text_list_item(text, i, count, " and ", describe_clue(clues[i]).text);
    text_put(text, ".");
}

static void add_victory(const struct highlow *game, struct text *text)
{
    const struct games_highlow_board *board = game->board;
    const char *liar = game->person_guesses ? "I" : "You";
    text_printf(text, "%s number is %s, found in %s.",
                game->person_guesses ? "You won! My" : "I won! Your", grouped(board->guess).text,
                counted(board->guesses, "guess", "guesses").text);
    if (game->person_guesses)
        text_printf(text, " Par is %d.", game->par);
    if (board->lie.turn > 0)
        text_printf(text, " %s lied: it is not %s.", liar, describe_clue(board->lie).text);
    else if (board->rules.lies > 0)
        text_printf(text, " %s told the truth throughout.", liar);
}

static void add_ending(const struct highlow *game, struct text *text)
{
    const struct games_highlow_board *board = game->board;
    struct phrase guesses = counted(board->guesses, "guess", "guesses");
    struct phrase secret = grouped(board->rules.secret);
    if (board->found)
        add_victory(game, text);
    else if (board->over)
        add_conflict(board, text);
    else if (!game->person_guesses)
        text_printf(text, "Stopped after %s, with no number found.", guesses.text);
    else if (board->guesses > 0)
        text_printf(text, "Stopped after %s. My number was %s.", guesses.text, secret.text);
    else
        text_printf(text, "My number was %s.", secret.text);
}

/* " 1.   30 was too low:   70 left (halving: 50 at most)" */
static struct phrase review(const struct games_highlow_board *board, struct games_highlow_turn turn)
{
    struct games_highlow_clue clue = turn.clue;
    struct phrase guess = phrase_printf("%2" PRIu64 ". %4s", clue.turn, grouped(clue.guess).text);
    if (clue.answer == GAMES_HIGHLOW_YES)
        return phrase_printf("%s was it", guess.text);
    return phrase_printf("%s was %-9s %3" PRIu64 " left (halving: %" PRIu64 " at most)%s",
                         guess.text, phrase_printf("%s:", answers[clue.answer].verdict).text,
                         turn.left, turn.halving, clue.turn == board->lie.turn ? ", a lie" : "");
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct highlow *game = state;
    const struct setting *settings = arguments->options;
    game->moves = arguments->mode->game->moves;
    game->person_guesses = arguments->mode == &arguments->command->modes[MODE_GUESS];
    game->person_answers = !game->person_guesses && !settings[SECRET].given;
    struct games_highlow_rules rules = {
        .min = settings[MIN].number,
        .max = settings[MAX].number,
        .lies = (int)settings[LIES].number,
        .strategy = (enum games_highlow_strategy)settings[STRATEGY].number,
        .secret = settings[SECRET].number,
    };
    if (settings[SECRET].given)
        rules.host = GAMES_HIGHLOW_SECRET_GIVEN;
    else if (game->person_guesses)
        rules.host = GAMES_HIGHLOW_SECRET_DRAWN;

    if (rules.min > rules.max)
        return fault_set(fault, "--min (%s) must not be more than --max (%s)",
                         grouped(rules.min).text, grouped(rules.max).text);
    if (settings[SECRET].given && (rules.secret < rules.min || rules.secret > rules.max))
        return fault_set(fault,
                         "--secret must be from %s to %s, or --min and --max must make room for it",
                         grouped(rules.min).text, grouped(rules.max).text);
    game->core = check_allocation(games_highlow_game_new(&rules, seed));
    game->board = games_highlow_game_view(game->core);
    if (game->person_guesses)
        game->par = games_highlow_par(rules.min, rules.max, rules.lies);
    return true;
}

static void destroy(void *state)
{
    struct highlow *game = state;
    games_highlow_game_free(game->core);
}

static const char *own_rules(const void *state, struct text *rules)
{
    const struct highlow *game = state;
    if (game->board->rules.lies == 0)
        return NULL;
    text_printf(rules,
                "%s This is Ulam's game, in which one answer of higher or lower may be false. A "
                "yes is always true, and the right number is never denied.",
                opening(game).text);
    return game->moves;
}

static void start(const void *state, struct report *report)
{
    const struct highlow *game = state;
    field_integer(report, "min", game->board->rules.min);
    field_integer(report, "max", game->board->rules.max);
    field_integer(report, "lies", game->board->rules.lies);
    if (report->interactive)
        say(report, "%s", opening(game).text);
}

static struct turn turn(const void *state)
{
    enum { SELF_PLAY_PAUSE = 500 };
    const struct highlow *game = state;
    if (game->board->over)
        return (struct turn){.kind = TURN_OVER, .may_undo = !game->board->found};
    if (!game->board->awaits_answer)
        return (struct turn){.kind = game->person_guesses ? TURN_PERSON : TURN_COMPUTER};
    if (game->person_answers)
        return (struct turn){.kind = TURN_PERSON};
    return (struct turn){.kind = TURN_COMPUTER,
                         .milliseconds = game->person_guesses ? 0 : SELF_PLAY_PAUSE};
}

static void choose(void *state, struct text *move)
{
    struct highlow *game = state;
    if (game->board->awaits_answer)
        text_put(move, answers[games_highlow_game_choose_answer(game->core)].word);
    else
        text_put(move, as_integer(games_highlow_game_choose_guess(game->core)).text);
}

static const char *reason_for_guess(const struct games_highlow_rules *rules)
{
    if (rules->strategy == GAMES_HIGHLOW_LINEAR)
        return "the least";
    if (rules->strategy == GAMES_HIGHLOW_RANDOM)
        return "any of them";
    return rules->lies > 0 ? "the one that best balances both answers" : "the middle";
}

static void ask_about_guess(const void *state, struct report *report)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    if (report->explain)
        explain(report, "Still possible: %s. I try %s.", candidates(board).text,
                reason_for_guess(&board->rules));
    say(report, "Is your number %" PRId64 "?", board->guess);
    event_open(report, "guess");
    field_integer(report, "guess", board->guess);
    event_close(report);
}

static void report_answer(const struct highlow *game, const char *answer, struct report *report)
{
    const struct games_highlow_board *board = game->board;
    if (board->found)
        say(report, "Yes.");
    else
        say(report, "%s than %" PRId64 ".", capitalised(answer).text, board->guess);
    if (report->explain && game->person_guesses && !board->found)
        explain(report, "Still possible: %s.", candidates(board).text);
    event_open(report, "answer");
    field_integer(report, "guess", board->guess);
    field_text(report, "answer", answer);
    event_close(report);
}

static bool undo(struct highlow *game, struct report *report, struct fault *fault)
{
    if (games_highlow_game_undo(game->core)) {
        ask_about_guess(game, report);
        return true;
    }
    if (game->board->guesses == 1)
        return fault_set(fault, "there is nothing to undo yet");
    return fault_set(fault, "that answer is too far back to undo; the limit is %s answers",
                     grouped(GAMES_HIGHLOW_MOST_UNDONE).text);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct highlow *game = state;
    if (turn(game).kind != TURN_COMPUTER && !game->person_guesses && is_one_of(text, "undo|u"))
        return undo(game, report, fault);
    if (game->board->over)
        return fault_set(fault, "the game is over");

    if (game->board->awaits_answer) {
        enum games_highlow_answer answer = GAMES_HIGHLOW_YES;
        if (!read_answer(game->board, text, &answer, fault))
            return false;
        games_highlow_game_answer(game->core, answer);
        if (!game->person_answers)
            report_answer(game, answers[answer].word, report);
        return true;
    }
    const struct games_highlow_rules *rules = &game->board->rules;
    int64_t guess = 0;
    if (!read_integer(text, "a guess", rules->min, rules->max, &guess, fault))
        return false;
    games_highlow_game_guess(game->core, guess);
    if (!game->person_guesses)
        ask_about_guess(game, report);
    return true;
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    if (!game->person_guesses) {
        field_text(report, "move", NULL);
        text_printf(advice, "your answers leave %s. Say higher if your number is above %s.",
                    candidates(board).text, grouped(board->guess).text);
        return;
    }
    int64_t best = games_highlow_guess(board->search, GAMES_HIGHLOW_BINARY, NULL);
    field_text(report, "move", as_integer(best).text);
    text_printf(advice, "try %s. Still possible: %s.", grouped(best).text, candidates(board).text);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    *outcome =
        (struct outcome){.scored = game->person_guesses && board->found, .score = board->guesses};
    add_ending(game, &outcome->summary);
    field_optional(report, "number", board->found, board->guess);
    field_integer(report, "guesses", board->guesses);
    field_optional(report, "lie", board->lie.turn > 0, (int64_t)board->lie.turn);
    field_text(report, "text", outcome->summary.bytes);
    if (game->person_guesses)
        field_integer(report, "par", game->par);
    if (outcome->scored)
        for (int ago = board->recent_count - 1; ago >= 0; ago--)
            say(report, "%s", review(board, board->recent[ago]).text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

/* The screen: the question, a number line, and the answers so far */

enum { MARGIN = 4, LINE_ROW = 6, CLUE_ROW = 11, CLUE_ROWS = 3, REVIEW_ROW = 4, REVIEW_WIDTH = 54 };

static int column_of(const struct games_highlow_rules *rules, const struct view *view,
                     int64_t number)
{
    double span = (double)((uint64_t)rules->max - (uint64_t)rules->min);
    double along = span > 0 ? (double)((uint64_t)number - (uint64_t)rules->min) / span : 0.5;
    return MARGIN + (int)(along * (view->area.width - 2 * MARGIN - 1) + 0.5);
}

/* Marks the numbers that are possible if there have been exactly so many lies. */
static void draw_runs(const struct games_highlow_board *board, struct view *view, int lies,
                      enum style style, const char *mark)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(board->search, runs);
    for (size_t i = 0; i < count; i++) {
        int from = column_of(&board->rules, view, runs[i].first);
        int to = column_of(&board->rules, view, runs[i].last);
        if (runs[i].lies == lies)
            view_repeat(view, from, LINE_ROW, to - from + 1, style, mark);
    }
}

static void draw_number_line(const struct games_highlow_board *board, struct view *view)
{
    /* Where runs share a column, the likelier one is drawn last and shows. */
    int right = view->area.width - MARGIN;
    view_repeat(view, MARGIN, LINE_ROW, right - MARGIN, STYLE_DIM, glyph(view, "·", "."));
    draw_runs(board, view, 1, STYLE_ACCENT, glyph(view, "─", "-"));
    draw_runs(board, view, 0, STYLE_GOOD, glyph(view, "█", "#"));

    struct phrase most = grouped(board->rules.max);
    view_print(view, MARGIN, LINE_ROW + 1, STYLE_PLAIN, "%s", grouped(board->rules.min).text);
    view_print(view, right - (int)strlen(most.text), LINE_ROW + 1, STYLE_PLAIN, "%s", most.text);
    if (board->guesses > 0) {
        int x = column_of(&board->rules, view, board->guess);
        view_print_around(view, x, LINE_ROW - 2, STYLE_BOLD, grouped(board->guess).text);
        view_print(view, x, LINE_ROW - 1, STYLE_BOLD, "%s", glyph(view, "▼", "v"));
    }
    if (board->over)
        return;
    struct text caption = {0};
    text_printf(&caption, "Still possible: %s", candidates(board).text);
    view_paragraph(view, LINE_ROW + 2, 2, STYLE_PLAIN, caption.bytes);
    text_free(&caption);
}

/* Lays out the latest `count` clues like words in a paragraph. Returns the rows that they take. */
static int lay_out_clues(const struct games_highlow_board *board, struct view *view, int count,
                         bool drawing)
{
    int x = MARGIN;
    int row = 0;
    for (int ago = count - 1; ago >= 0; ago--) {
        struct games_highlow_clue clue = board->recent[ago].clue;
        bool is_lie = clue.turn == board->lie.turn;
        struct phrase label =
            phrase_printf("%s %s%s", grouped(clue.guess).text, answers[clue.answer].verdict,
                          is_lie ? " (the lie)" : "");
        int width = (int)strlen(label.text);
        if (x + width > view->area.width - MARGIN) {
            x = MARGIN;
            row++;
        }
        if (drawing)
            view_print(view, x, CLUE_ROW + row, is_lie ? STYLE_FAULT : STYLE_PLAIN, "%s",
                       label.text);
        x += width + 3;
    }
    return row + 1;
}

static void draw_clues(const struct games_highlow_board *board, struct view *view)
{
    int count = board->recent_count;
    while (lay_out_clues(board, view, count, false) > CLUE_ROWS)
        count--;
    lay_out_clues(board, view, count, true);
}

static void draw_review(const struct games_highlow_board *board, struct view *view)
{
    view->message_row = BOARD_HEIGHT - 1;
    int room = view->message_row - REVIEW_ROW - 1;
    int shown = board->recent_count < room ? board->recent_count : room;
    for (int row = 0; row < shown; row++) {
        struct games_highlow_turn past = board->recent[shown - 1 - row];
        bool wasteful = past.clue.answer != GAMES_HIGHLOW_YES && past.left > past.halving;
        view_print(view, (view->area.width - REVIEW_WIDTH) / 2, REVIEW_ROW + row,
                   wasteful ? STYLE_BAD : STYLE_PLAIN, "%s", review(board, past).text);
    }
}

static void draw_question(const struct highlow *game, struct view *view)
{
    const struct games_highlow_board *board = game->board;
    const char *liar = game->person_guesses ? " I may lie once." : " You may lie once.";
    view_paragraph(view, 0, 2, STYLE_PLAIN,
                   phrase_printf("%s%s", opening(game).text, board->rules.lies ? liar : "").text);
    if (!game->person_guesses)
        view_centre(view, 2, STYLE_BOLD, "Guess %s: is your number %s?",
                    grouped(board->guesses).text, grouped(board->guess).text);
    else if (board->guesses > 0)
        view_centre(view, 2, STYLE_BOLD, "%s than %s. This is guess %s, and par is %d.",
                    capitalised(answers[board->recent[0].clue.answer].word).text,
                    grouped(board->guess).text, grouped(board->guesses + 1).text, game->par);
    else
        view_centre(view, 2, STYLE_BOLD, "What is it? Par is %s.",
                    counted(game->par, "guess", "guesses").text);
}

static void offer_keys(const struct highlow *game, struct view *view)
{
    if (game->person_guesses)
        view->keys = "Enter      guesses the number that you have typed\n";
    if (!game->person_answers)
        return;
    view->keys = "Up         says that your number is higher\n"
                 "Down       says that it is lower\n"
                 "Right      says that the guess is right\n"
                 "Left       takes back your last answer\n"
                 "Enter      plays an answer that you have typed\n";
    view_bind(view, KEY_UP, "higher", "higher");
    view_bind(view, KEY_DOWN, "lower", "lower");
    view_bind(view, KEY_RIGHT, "yes", "yes");
    view_bind(view, KEY_LEFT, "undo", "undo");
}

static void draw_ending(const struct highlow *game, struct view *view)
{
    struct text ending = {0};
    add_ending(game, &ending);
    view_paragraph(view, 0, 4, game->board->found ? STYLE_GOOD : STYLE_BAD, ending.bytes);
    text_free(&ending);
    if (game->board->found)
        return;
    view_centre(view, LINE_ROW + 3, STYLE_ACCENT, "Was that a slip? You can take it back.");
    view->keys = "Left       takes back your last answer\n";
    view_bind(view, KEY_LEFT, "undo", "undo");
}

static void draw(const void *state, struct view *view)
{
    const struct highlow *game = state;
    if (game->board->over) {
        draw_ending(game, view);
    } else {
        draw_question(game, view);
        offer_keys(game, view);
    }
    if (game->board->over && game->person_guesses) {
        draw_review(game->board, view);
    } else {
        draw_number_line(game->board, view);
        draw_clues(game->board, view);
    }
}

#define EITHER_ROLE                                                                                \
    .state_size = sizeof(struct highlow), .create = create, .destroy = destroy, .start = start,    \
    .turn = turn, .choose = choose, .move = take_move, .hint = hint, .finish = finish,             \
    .draw = draw, .own_rules = own_rules

static const struct game answering_game = {
    EITHER_ROLE,
    .title = "Higher or lower, with me guessing",
    .moves = "Answer higher, lower or yes; h, l and y will do. To take an answer back, say undo.",
    .advise_on_operands = advise_on_numbers,
    .recap = ask_about_guess,
};

static const struct game guessing_game = {
    EITHER_ROLE,
    .title = "Higher or lower",
    .moves = "Type a number.",
    .unit = {"guess", "guesses"},
    .fewer_is_better = true,
};

static const struct mode modes[] = {
    [MODE_ANSWER] =
        {.operands = "[ANSWER...]",
         .rules =
             "Think of a number, and the computer will find it. Answer each guess with higher if "
             "your number is higher, lower if it is lower, or yes. By halving what is left, the "
             "computer needs at most 7 guesses for 1 to 100, or 10 if you may lie.",
         .game = &answering_game},
    [MODE_GUESS] = {"guess", "[NUMBER...]",
                    "The computer thinks of a number. Guess it, and you are told whether it is "
                    "higher or lower. Find it in as few guesses as you can.",
                    .summary = "Find the computer's number", .game = &guessing_game},
    {0},
};

static const struct example examples[] = {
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
