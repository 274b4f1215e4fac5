/* The search for a number: what the answers leave possible, and the best guess to make next. */
#include "core/highlow_search.h"

#include <stdlib.h>

#include "core/checked.h"
#include "core/wide.h"

/* The numbers still possible: a run that needs no lie, and on either side runs that need one. */
struct field {
    size_t count;
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
};

struct games_highlow {
    int64_t min, max;
    int lies;
    uint64_t turns;
    struct field field;
    /* For "higher" and for "lower": the answer that says most, and the one after it. */
    struct games_highlow_clue tightest[2][2];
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

struct games_highlow *games_highlow_new(int64_t min, int64_t max, int lies)
{
    if (min > max || lies < 0 || lies > 1)
        return NULL;
    struct games_highlow *search = malloc(sizeof *search);
    if (search)
        *search = (struct games_highlow){
            .min = min, .max = max, .lies = lies, .field = {1, {{min, max, 0}}}};
    return search;
}

void games_highlow_free(struct games_highlow *search)
{
    free(search);
}

static void keep(struct field *field, struct games_highlow_run run, int lies_allowed)
{
    if (run.lies <= lies_allowed)
        field->runs[field->count++] = run;
}

/* Splits the runs at the guess. The side that the answer denies now needs one more lie. */
static struct field narrowed(const struct games_highlow *search, int64_t guess,
                             enum games_highlow_answer answer)
{
    struct field field = {0};
    for (size_t i = 0; i < search->field.count; i++) {
        struct games_highlow_run run = search->field.runs[i];
        if (answer == GAMES_HIGHLOW_YES) {
            if (run.first <= guess && guess <= run.last)
                keep(&field, (struct games_highlow_run){guess, guess, run.lies}, search->lies);
            continue;
        }
        if (run.first < guess) {
            struct games_highlow_run below = run;
            below.last = run.last < guess ? run.last : guess - 1;
            below.lies += answer == GAMES_HIGHLOW_HIGHER;
            keep(&field, below, search->lies);
        }
        if (run.last > guess) {
            struct games_highlow_run above = run;
            above.first = run.first > guess ? run.first : guess + 1;
            above.lies += answer == GAMES_HIGHLOW_LOWER;
            keep(&field, above, search->lies);
        }
    }
    return field;
}

static bool is_tighter(struct games_highlow_clue clue, struct games_highlow_clue than)
{
    return than.turn == 0 || games_highlow_truth(clue.guess, than.guess) == clue.answer;
}

void games_highlow_record(struct games_highlow *search, int64_t guess,
                          enum games_highlow_answer answer)
{
    struct games_highlow_clue clue = {++search->turns, guess, answer};
    search->field = narrowed(search, guess, answer);
    if (answer == GAMES_HIGHLOW_YES)
        return;

    struct games_highlow_clue *side = search->tightest[answer];
    if (is_tighter(clue, side[0])) {
        side[1] = side[0];
        side[0] = clue;
    } else if (is_tighter(clue, side[1])) {
        side[1] = clue;
    }
}

struct games_highlow_clue games_highlow_spare_clue(const struct games_highlow *search,
                                                   enum games_highlow_answer answer)
{
    if (answer == GAMES_HIGHLOW_YES)
        return (struct games_highlow_clue){0};
    return search->tightest[answer][1];
}

void games_highlow_take_back(struct games_highlow *search, enum games_highlow_answer answer,
                             struct games_highlow_clue spare)
{
    if (answer != GAMES_HIGHLOW_YES) {
        struct games_highlow_clue *side = search->tightest[answer];
        if (side[0].turn == search->turns)
            side[0] = side[1];
        side[1] = spare;
    }
    search->turns--;

    /* The other answers rule out nothing that the tightest ones allow. */
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(search, clues);
    search->field = (struct field){1, {{search->min, search->max, 0}}};
    for (size_t i = 0; i < count; i++)
        search->field = narrowed(search, clues[i].guess, clues[i].answer);
}

size_t games_highlow_runs(const struct games_highlow *search,
                          struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS])
{
    for (size_t i = 0; i < search->field.count; i++)
        runs[i] = search->field.runs[i];
    return search->field.count;
}

size_t games_highlow_clues(const struct games_highlow *search,
                           struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES])
{
    size_t count = 0;
    for (int side = 0; side < 2; side++) {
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
static uint64_t last_rank(const struct field *field)
{
    uint64_t rank = field->count - 1;
    for (size_t i = 0; i < field->count; i++)
        rank += gap_between(field->runs[i].first, field->runs[i].last);
    return rank;
}

static int64_t number_at(const struct field *field, uint64_t rank)
{
    const struct games_highlow_run *run = field->runs;
    for (; rank > gap_between(run->first, run->last); run++)
        rank -= gap_between(run->first, run->last) + 1;
    return step_up(run->first, rank);
}

/* A number that needs a lie weighs 1, and a number that needs none weighs `honest_weight`. */
static struct wide weigh(const struct field *field, uint64_t honest_weight)
{
    struct wide total = wide_from(0);
    for (size_t i = 0; i < field->count; i++) {
        const struct games_highlow_run *run = &field->runs[i];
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
static uint64_t answers_needed(const struct field *field)
{
    uint64_t answers = 0;
    for (struct wide outcomes = wide_from(1); wide_less(outcomes, weigh(field, answers + 1));
         outcomes = wide_add(outcomes, outcomes))
        answers++;
    return answers;
}

static struct wide weight_after(const struct games_highlow *search, uint64_t rank,
                                enum games_highlow_answer answer, uint64_t honest_weight)
{
    struct field field = narrowed(search, number_at(&search->field, rank), answer);
    return weigh(&field, honest_weight);
}

/* The guess whose heavier outcome is lightest. "Higher" gets lighter as the guess rises. */
static uint64_t balanced_rank(const struct games_highlow *search)
{
    uint64_t answers = answers_needed(&search->field);
    uint64_t weight = answers > 3 ? answers - 1 : 2;
    uint64_t low = 0;
    for (uint64_t high = last_rank(&search->field); low < high;) {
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
    const struct field *field = &search->field;
    if (strategy == GAMES_HIGHLOW_LINEAR)
        return number_at(field, 0);
    if (strategy == GAMES_HIGHLOW_RANDOM)
        return number_at(field, games_random_up_to(random, last_rank(field)));
    return number_at(field, search->lies > 0 ? balanced_rank(search) : last_rank(field) / 2);
}

uint64_t games_highlow_left_after(const struct games_highlow *search, int64_t guess,
                                  enum games_highlow_answer answer)
{
    struct field field = narrowed(search, guess, answer);
    return field.count == 0 ? 0 : last_rank(&field) + 1;
}

/* The longest game that any answers can force, trying the less helpful answer first. */
static int longest_game(struct games_highlow search, int *positions_left)
{
    if (search.field.count == 0)
        return 0;
    --*positions_left;
    int64_t guess = games_highlow_guess(&search, GAMES_HIGHLOW_BINARY, NULL);
    struct field above = narrowed(&search, guess, GAMES_HIGHLOW_HIGHER);
    struct field below = narrowed(&search, guess, GAMES_HIGHLOW_LOWER);
    uint64_t weight = answers_needed(&search.field);
    bool below_first = wide_less(weigh(&above, weight), weigh(&below, weight));

    search.field = below_first ? below : above;
    int longest = longest_game(search, positions_left);
    search.field = below_first ? above : below;
    int other = *positions_left > 0 ? longest_game(search, positions_left) : 0;
    return 1 + (other > longest ? other : longest);
}

int games_highlow_par(int64_t min, int64_t max, int lies)
{
    int positions_left = 30000; /* all that there are, for up to about 2,000 numbers */
    if (lies == 0)
        return games_highlow_most_guesses(min, max);
    return longest_game((struct games_highlow){.lies = 1, .field = {1, {{min, max, 0}}}},
                        &positions_left);
}
