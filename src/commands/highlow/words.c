/* Reads a person's answers, and puts the state of a search into words. */
#include "commands/highlow/highlow.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"

#define NOES "no|n|nope|nah|wrong"

/* The words of an answer that carry its meaning, joined by spaces. Sets `denied` for a "no". */
static struct text key_words(const char *text, bool *denied)
{
    struct text words = {0};
    char *copy = copy_string(text);
    char *rest = NULL;
    for (char *word = strtok_r(copy, " \t,.!", &rest); word;
         word = strtok_r(NULL, " \t,.!", &rest)) {
        if (is_one_of(word, NOES))
            *denied = true;
        else if (!is_one_of(word, "go|guess|try|it's|its|it|is|that's|thats|you|much|way|a|bit"))
            text_printf(&words, "%s%s", words.length > 0 ? " " : "", word);
    }
    free(copy);
    return words;
}

bool highlow_read_answer(const struct games_highlow_board *board, const char *text,
                         enum games_highlow_answer *answer, struct fault *fault)
{
    static const char *const spellings[] = {
        [GAMES_HIGHLOW_HIGHER] =
            "higher|h|bigger|larger|greater|more|up|above|+|too low|too small|too little",
        [GAMES_HIGHLOW_LOWER] =
            "lower|l|smaller|less|fewer|down|below|-|too high|too big|too large",
        [GAMES_HIGHLOW_YES] = "yes|y|yeah|yep|yup|correct|right|got|exactly|="};
    bool denied = false;
    struct text words = key_words(text, &denied);
    int found = -1;
    for (int i = 0; i < (int)COUNT_OF(spellings); i++)
        if (is_one_of(text_string(&words), spellings[i]) && !(denied && i == GAMES_HIGHLOW_YES))
            found = i;
    bool only_denied = denied && words.length == 0;
    text_free(&words);

    if (only_denied && board->rules.strategy != GAMES_HIGHLOW_LINEAR)
        return fault_set(fault, "which way? Say higher or lower than %" PRId64, board->guess);
    if (found < 0 && !only_denied)
        return fault_set(fault, "%s is not an answer; say higher, lower or yes", quoted(text).text);
    *answer = only_denied ? GAMES_HIGHLOW_HIGHER : (enum games_highlow_answer)found;
    return true;
}

/* One number is taken for the secret, and two that rise for the range. */
void highlow_advise_on_slip(const struct arguments *arguments, struct text *advice)
{
    const struct setting *settings = arguments->options;
    int count = arguments->operand_count;
    int64_t first = 0;
    int64_t last = 0;
    bool has_range = settings[MIN].given || settings[MAX].given;
    if (settings[SECRET].given || count > (has_range ? 1 : 2) ||
        games_integer_parse(arguments->operands[0], &first) != GAMES_OK ||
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

const char *highlow_answer_word(enum games_highlow_answer answer)
{
    static const char *const words[] = {"higher", "lower", "yes"};
    return words[answer];
}

struct phrase highlow_opening(const struct highlow *game)
{
    return phrase_printf(
        "%s of a number from %s to %s.", game->person_guesses ? "I am thinking" : "Think",
        grouped(game->board->rules.min).text, grouped(game->board->rules.max).text);
}

void highlow_add_field(const struct games_highlow_board *board, struct text *text)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(board->search, runs);
    size_t start = text->length;
    for (int lies = 0; lies <= board->rules.lies; lies++) {
        const char *joint = text->length > start ? ", or with a lie " : "with a lie, ";
        for (size_t i = 0; i < count; i++) {
            if (runs[i].lies != lies)
                continue;
            text_printf(text, "%s%s", lies > 0 ? joint : "", grouped(runs[i].first).text);
            if (runs[i].last != runs[i].first)
                text_printf(text, " to %s", grouped(runs[i].last).text);
            joint = " or ";
        }
    }
}

static struct phrase describe_clue(struct games_highlow_clue clue)
{
    return phrase_printf("%s than %s (answer %s)", highlow_answer_word(clue.answer),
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

void highlow_add_ending(const struct highlow *game, struct text *text)
{
    const struct games_highlow_board *board = game->board;
    struct phrase guesses = counted(board->guesses, "guess", "guesses");
    if (board->found)
        add_victory(game, text);
    else if (board->over)
        add_conflict(board, text);
    else if (game->person_guesses && board->guesses == 0)
        text_printf(text, "My number was %s.", grouped(board->rules.secret).text);
    else if (game->person_guesses)
        text_printf(text, "Stopped after %s. My number was %s.", guesses.text,
                    grouped(board->rules.secret).text);
    else
        text_printf(text, "Stopped after %s, with no number found.", guesses.text);
}

struct phrase highlow_review(const struct games_highlow_board *board, int ago)
{
    struct games_highlow_turn turn = board->recent[ago];
    struct phrase start =
        phrase_printf("%2" PRIu64 ". %4s", turn.clue.turn, grouped(turn.clue.guess).text);
    if (turn.clue.answer == GAMES_HIGHLOW_YES)
        return phrase_printf("%s was it", start.text);
    return phrase_printf("%s was too %-5s %3" PRIu64 " left (halving: %" PRIu64 " at most)%s",
                         start.text,
                         turn.clue.answer == GAMES_HIGHLOW_HIGHER ? "low:" : "high:", turn.left,
                         turn.halving, turn.clue.turn == board->lie.turn ? ", a lie" : "");
}
