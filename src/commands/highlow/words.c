/* The words of highlow: those that a person may answer with, and the sentences that sum up play. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/highlow/highlow.h"

const struct answer_words highlow_answers[] = {
    [GAMES_HIGHLOW_HIGHER] =
        {"higher", "too low",
         "higher|h|bigger|larger|greater|more|up|above|+|too low|too small|too little"},
    [GAMES_HIGHLOW_LOWER] = {"lower", "too high",
                             "lower|l|smaller|less|fewer|down|below|-|too high|too big|too large"},
    [GAMES_HIGHLOW_YES] = {"yes", "is it", "yes|y|yeah|yep|yup|correct|right|got|exactly|="},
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
    for (*answer = 0; *answer < COUNT_OF(highlow_answers); ++*answer)
        if (is_one_of(words, highlow_answers[*answer].spellings))
            return true;
    return false;
}

bool highlow_read_answer(const struct games_highlow_board *board, const char *text,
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

struct phrase highlow_opening(const struct highlow *game)
{
    return phrase_printf(
        "%s of a number from %s to %s.", game->person_guesses ? "I am thinking" : "Think",
        grouped(game->board->rules.min).text, grouped(game->board->rules.max).text);
}

struct phrase highlow_candidates(const struct games_highlow_board *board)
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
    return phrase_printf("%s than %s (answer %s)", highlow_answers[clue.answer].word,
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

struct phrase highlow_review(const struct games_highlow_board *board,
                             struct games_highlow_turn turn)
{
    struct games_highlow_clue clue = turn.clue;
    struct phrase guess = phrase_printf("%2" PRIu64 ". %4s", clue.turn, grouped(clue.guess).text);
    if (clue.answer == GAMES_HIGHLOW_YES)
        return phrase_printf("%s was it", guess.text);
    return phrase_printf("%s was %-9s %3" PRIu64 " left (halving: %" PRIu64 " at most)%s",
                         guess.text,
                         phrase_printf("%s:", highlow_answers[clue.answer].verdict).text, turn.left,
                         turn.halving, clue.turn == board->lie.turn ? ", a lie" : "");
}
