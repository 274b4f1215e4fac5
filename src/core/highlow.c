/*
 * Higher or lower: what the answers leave possible, the best guess to make next, and the game.
 *
 * The candidates are kept as runs of numbers, each with the count of lies that it would take. From
 * 1 to 100, "higher" to 50 leaves 51 to 100 with none, and if a lie is allowed, 1 to 49 with one.
 * With no lie the best guess halves the candidates. With one it halves their weight, where a number
 * that still has its lie to come weighs more than one that has used it.
 */
#include "games/highlow.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
#include "core/wide.h"

/* The numbers still possible: a run that needs no lie, and on either side runs that need one. */
struct candidates {
    size_t count;
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
};

struct games_highlow {
    int64_t min, max;
    int lies;
    uint64_t turns;
    struct candidates candidates;
    /* For each answer, the clue that rules out most and the runner-up. A "yes" is never listed. */
    struct games_highlow_clue tightest[GAMES_HIGHLOW_YES + 1][2];
};

enum games_highlow_answer games_highlow_truth(int64_t secret, int64_t guess)
{
    if (secret == guess)
        return GAMES_HIGHLOW_YES;
    return secret > guess ? GAMES_HIGHLOW_HIGHER : GAMES_HIGHLOW_LOWER;
}

int games_highlow_most_guesses(int64_t min, int64_t max)
{
    /* A guess leaves at most half of the other numbers, rounded up. */
    int guesses = 1;
    for (uint64_t others = gap_between(min, max); others > 0; others = (others - 1) / 2)
        guesses++;
    return guesses;
}

static bool is_searchable(int64_t min, int64_t max, int lies)
{
    return min <= max && (lies == 0 || lies == 1);
}

static struct games_highlow start_search(int64_t min, int64_t max, int lies)
{
    assert(is_searchable(min, max, lies));
    return (struct games_highlow){
        .min = min, .max = max, .lies = lies, .candidates = {1, {{min, max, 0}}}};
}

struct games_highlow *games_highlow_new(int64_t min, int64_t max, int lies)
{
    struct games_highlow *search = is_searchable(min, max, lies) ? malloc(sizeof *search) : NULL;
    if (search)
        *search = start_search(min, max, lies);
    return search;
}

void games_highlow_free(struct games_highlow *search)
{
    free(search);
}

static void keep(struct candidates *candidates, struct games_highlow_run run, int lies_allowed)
{
    if (run.lies > lies_allowed)
        return;
    assert(candidates->count < GAMES_HIGHLOW_MAX_RUNS);
    candidates->runs[candidates->count++] = run;
}

/* Splits the runs at the guess. The side that the answer denies now needs one more lie. */
static struct candidates narrowed(const struct games_highlow *search, int64_t guess,
                                  enum games_highlow_answer answer)
{
    struct candidates candidates = {0};
    for (size_t i = 0; i < search->candidates.count; i++) {
        struct games_highlow_run run = search->candidates.runs[i];
        if (answer == GAMES_HIGHLOW_YES) {
            if (run.first <= guess && guess <= run.last)
                keep(&candidates, (struct games_highlow_run){guess, guess, run.lies}, search->lies);
            continue;
        }
        if (run.first < guess) {
            struct games_highlow_run below = run;
            below.last = run.last < guess ? run.last : guess - 1;
            below.lies += answer == GAMES_HIGHLOW_HIGHER;
            keep(&candidates, below, search->lies);
        }
        if (run.last > guess) {
            struct games_highlow_run above = run;
            above.first = run.first > guess ? run.first : guess + 1;
            above.lies += answer == GAMES_HIGHLOW_LOWER;
            keep(&candidates, above, search->lies);
        }
    }
    return candidates;
}

/* Whether a clue rules out more than another with the same answer, or than an empty one. */
static bool is_tighter(struct games_highlow_clue clue, struct games_highlow_clue than)
{
    return than.turn == 0 || games_highlow_truth(clue.guess, than.guess) == clue.answer;
}

void games_highlow_record(struct games_highlow *search, int64_t guess,
                          enum games_highlow_answer answer)
{
    struct games_highlow_clue clue = {++search->turns, guess, answer};
    search->candidates = narrowed(search, guess, answer);

    struct games_highlow_clue *side = search->tightest[answer];
    if (is_tighter(clue, side[0])) {
        side[1] = side[0];
        side[0] = clue;
    } else if (is_tighter(clue, side[1])) {
        side[1] = clue;
    }
}

/* Takes back the latest answer, given its runner-up from before: the one clue it may discard. */
static void take_back(struct games_highlow *search, enum games_highlow_answer answer,
                      struct games_highlow_clue runner_up)
{
    struct games_highlow_clue *side = search->tightest[answer];
    if (side[0].turn == search->turns)
        side[0] = side[1];
    side[1] = runner_up;
    search->turns--;

    /* The other answers rule out nothing that the tightest ones allow. */
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(search, clues);
    search->candidates = (struct candidates){1, {{search->min, search->max, 0}}};
    for (size_t i = 0; i < count; i++)
        search->candidates = narrowed(search, clues[i].guess, clues[i].answer);
}

size_t games_highlow_runs(const struct games_highlow *search,
                          struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS])
{
    memcpy(runs, search->candidates.runs, search->candidates.count * sizeof *runs);
    return search->candidates.count;
}

size_t games_highlow_clues(const struct games_highlow *search,
                           struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES])
{
    size_t count = 0;
    for (int side = GAMES_HIGHLOW_HIGHER; side <= GAMES_HIGHLOW_LOWER; side++) {
        for (int rank = 0; rank <= search->lies && search->tightest[side][rank].turn > 0; rank++) {
            struct games_highlow_clue clue = search->tightest[side][rank];
            size_t at = count++;
            for (; at > 0 && clues[at - 1].turn > clue.turn; at--)
                clues[at] = clues[at - 1];
            clues[at] = clue;
        }
    }
    return count;
}

/* Possible numbers are ranked from 0. There may be 2^64 of them, so we count to the last rank. */
static uint64_t last_rank(const struct candidates *candidates)
{
    assert(candidates->count > 0);
    uint64_t rank = candidates->count - 1;
    for (size_t i = 0; i < candidates->count; i++)
        rank += gap_between(candidates->runs[i].first, candidates->runs[i].last);
    return rank;
}

static int64_t number_at(const struct candidates *candidates, uint64_t rank)
{
    assert(rank <= last_rank(candidates));
    const struct games_highlow_run *run = candidates->runs;
    for (; rank > gap_between(run->first, run->last); run++)
        rank -= gap_between(run->first, run->last) + 1;
    return step_up(run->first, rank);
}

/* A number that needs a lie weighs 1, and a number that needs none weighs `honest_weight`. */
static struct wide weigh(const struct candidates *candidates, uint64_t honest_weight)
{
    struct wide total = wide_from(0);
    for (size_t i = 0; i < candidates->count; i++) {
        const struct games_highlow_run *run = &candidates->runs[i];
        uint64_t weight = run->lies == 0 ? honest_weight : 1;
        total = wide_add(total, wide_multiply(gap_between(run->first, run->last), weight));
        total = wide_add(total, wide_from(weight));
    }
    return total;
}

/*
 * Berlekamp's volume bound. In q more answers the lie may come at any of q places or not at all,
 * so a number that has needed none yet stands for q + 1 outcomes, and q answers tell 2^q apart.
 */
static uint64_t answers_needed(const struct candidates *candidates)
{
    uint64_t answers = 0;
    for (struct wide outcomes = wide_from(1); wide_less(outcomes, weigh(candidates, answers + 1));
         outcomes = wide_add(outcomes, outcomes))
        answers++;
    return answers;
}

static struct wide weight_after(const struct games_highlow *search, uint64_t rank,
                                enum games_highlow_answer answer, uint64_t honest_weight)
{
    struct candidates candidates = narrowed(search, number_at(&search->candidates, rank), answer);
    return weigh(&candidates, honest_weight);
}

/* The guess whose heavier outcome is lightest. "Higher" gets lighter as the guess rises. */
static uint64_t balanced_rank(const struct games_highlow *search)
{
    uint64_t answers = answers_needed(&search->candidates);
    uint64_t weight = answers > 3 ? answers - 1 : 2;
    uint64_t low = 0;
    for (uint64_t high = last_rank(&search->candidates); low < high;) {
        uint64_t middle = low + (high - low) / 2;
        if (wide_less(weight_after(search, middle + 1, GAMES_HIGHLOW_LOWER, weight),
                      weight_after(search, middle, GAMES_HIGHLOW_HIGHER, weight)))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int64_t games_highlow_guess(const struct games_highlow *search,
                            enum games_highlow_strategy strategy, struct games_random *random)
{
    const struct candidates *candidates = &search->candidates;
    if (strategy == GAMES_HIGHLOW_LINEAR)
        return number_at(candidates, 0);
    if (strategy == GAMES_HIGHLOW_RANDOM)
        return number_at(candidates, games_random_up_to(random, last_rank(candidates)));
    return number_at(candidates,
                     search->lies > 0 ? balanced_rank(search) : last_rank(candidates) / 2);
}

/* How many numbers an answer to a guess would leave possible. */
static uint64_t left_after(const struct games_highlow *search, int64_t guess,
                           enum games_highlow_answer answer)
{
    struct candidates candidates = narrowed(search, guess, answer);
    return candidates.count == 0 ? 0 : last_rank(&candidates) + 1;
}

/* The longest game that any answers can force, trying the less helpful answer first. */
static int longest_game(struct games_highlow search, int *positions_left)
{
    if (search.candidates.count == 0)
        return 0;
    --*positions_left;
    int64_t guess = games_highlow_guess(&search, GAMES_HIGHLOW_BINARY, NULL);
    struct candidates above = narrowed(&search, guess, GAMES_HIGHLOW_HIGHER);
    struct candidates below = narrowed(&search, guess, GAMES_HIGHLOW_LOWER);
    uint64_t weight = answers_needed(&search.candidates);
    bool below_first = wide_less(weigh(&above, weight), weigh(&below, weight));

    search.candidates = below_first ? below : above;
    int longest = longest_game(search, positions_left);
    search.candidates = below_first ? above : below;
    int other = *positions_left > 0 ? longest_game(search, positions_left) : 0;
    return 1 + (other > longest ? other : longest);
}

int games_highlow_par(int64_t min, int64_t max, int lies)
{
    int positions_left = 30000; /* all that there are, for up to about 2,000 numbers */
    if (lies == 0)
        return games_highlow_most_guesses(min, max);
    return longest_game(start_search(min, max, 1), &positions_left);
}

/* What it takes to undo an answer. */
struct past_turn {
    struct games_highlow_turn pushed_out; /* of the board's recent turns */
    struct games_highlow_clue runner_up;
    struct games_random random;
};

struct games_highlow_game {
    struct games_highlow_board board;
    struct games_highlow search;
    struct games_random random;
    int64_t lie_turn; /* the answer that the host falsifies, or 0 */

    size_t past_count;
    struct past_turn past[GAMES_HIGHLOW_MOST_UNDONE]; /* a ring, as a game may be endless */
};

struct games_highlow_game *games_highlow_game_new(const struct games_highlow_rules *rules,
                                                  uint64_t seed)
{
    bool is_in_range = rules->secret >= rules->min && rules->secret <= rules->max;
    if (!is_searchable(rules->min, rules->max, rules->lies) ||
        (rules->host == GAMES_HIGHLOW_SECRET_GIVEN && !is_in_range))
        return NULL;
    struct games_highlow_game *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->board.rules = *rules;
    game->board.search = &game->search;
    game->search = start_search(rules->min, rules->max, rules->lies);
    game->random = games_random_seeded(seed);
    if (rules->host == GAMES_HIGHLOW_SECRET_DRAWN)
        game->board.rules.secret = games_random_between(&game->random, rules->min, rules->max);
    if (rules->host != GAMES_HIGHLOW_PERSON_ANSWERS && rules->lies > 0)
        game->lie_turn = games_random_between(&game->random, 1,
                                              games_highlow_most_guesses(rules->min, rules->max));
    return game;
}

void games_highlow_game_free(struct games_highlow_game *game)
{
    free(game);
}

const struct games_highlow_board *games_highlow_game_view(const struct games_highlow_game *game)
{
    return &game->board;
}

int64_t games_highlow_game_choose_guess(struct games_highlow_game *game)
{
    return games_highlow_guess(&game->search, game->board.rules.strategy, &game->random);
}

enum games_highlow_answer games_highlow_game_choose_answer(const struct games_highlow_game *game)
{
    enum games_highlow_answer truth =
        games_highlow_truth(game->board.rules.secret, game->board.guess);
    if (game->board.guesses != game->lie_turn || truth == GAMES_HIGHLOW_YES)
        return truth;
    return truth == GAMES_HIGHLOW_HIGHER ? GAMES_HIGHLOW_LOWER : GAMES_HIGHLOW_HIGHER;
}

void games_highlow_game_guess(struct games_highlow_game *game, int64_t guess)
{
    game->board.guess = guess;
    game->board.guesses++;
    game->board.awaits_answer = true;
}

static uint64_t most_left_by_best_guess(const struct games_highlow *search)
{
    int64_t best = games_highlow_guess(search, GAMES_HIGHLOW_BINARY, NULL);
    uint64_t above = left_after(search, best, GAMES_HIGHLOW_HIGHER);
    uint64_t below = left_after(search, best, GAMES_HIGHLOW_LOWER);
    return above > below ? above : below;
}

static struct games_highlow_clue find_lie(const struct games_highlow *search, int64_t number)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(search, clues);
    for (size_t i = 0; i < count; i++)
        if (games_highlow_truth(number, clues[i].guess) != clues[i].answer)
            return clues[i];
    return (struct games_highlow_clue){0};
}

static struct past_turn *latest_past(struct games_highlow_game *game)
{
    return &game->past[(uint64_t)game->board.guesses % GAMES_HIGHLOW_MOST_UNDONE];
}

void games_highlow_game_answer(struct games_highlow_game *game, enum games_highlow_answer answer)
{
    struct games_highlow_board *board = &game->board;
    struct games_highlow_turn turn = {{(uint64_t)board->guesses, board->guess, answer},
                                      left_after(&game->search, board->guess, answer),
                                      most_left_by_best_guess(&game->search)};
    *latest_past(game) = (struct past_turn){board->recent[GAMES_HIGHLOW_RECENT - 1],
                                            game->search.tightest[answer][1], game->random};
    game->past_count += game->past_count < GAMES_HIGHLOW_MOST_UNDONE;
    memmove(board->recent + 1, board->recent, sizeof board->recent - sizeof turn);
    board->recent[0] = turn;
    board->recent_count += board->recent_count < GAMES_HIGHLOW_RECENT;

    games_highlow_record(&game->search, board->guess, answer);
    board->awaits_answer = false;
    board->found = answer == GAMES_HIGHLOW_YES;
    board->over = board->found || turn.left == 0;
    if (board->found)
        board->lie = find_lie(&game->search, board->guess);
}

bool games_highlow_game_undo(struct games_highlow_game *game)
{
    struct games_highlow_board *board = &game->board;
    if (game->past_count == 0)
        return false;
    game->past_count--;
    struct games_highlow_clue undone = board->recent[0].clue;
    board->guess = undone.guess;
    board->guesses = (int64_t)undone.turn;
    board->awaits_answer = true;
    board->found = board->over = false;
    board->lie = (struct games_highlow_clue){0};

    const struct past_turn *past = latest_past(game);
    take_back(&game->search, undone.answer, past->runner_up);
    game->random = past->random;
    memmove(board->recent, board->recent + 1, sizeof board->recent - sizeof *board->recent);
    board->recent[GAMES_HIGHLOW_RECENT - 1] = past->pushed_out;
    board->recent_count -= board->guesses <= GAMES_HIGHLOW_RECENT;
    return true;
}
