/* The game of FizzBuzz: whose turn it is, who is out, and when a computer slips or goes flat. */
#include "games/fizzbuzz.h"

#include <stdlib.h>

#include "games/random.h"

enum { COMPUTERS_LIMIT = 100, CERTAIN = 100000 };

struct games_fizzbuzz_match {
    struct games_fizzbuzz_rules rules;
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_position position;
    struct games_random random;
};

void games_fizzbuzz_match_free(struct games_fizzbuzz_match *match)
{
    free(match);
}

struct games_fizzbuzz_position
games_fizzbuzz_match_position(const struct games_fizzbuzz_match *match)
{
    return match->position;
}

static uint32_t seats_left(const struct games_fizzbuzz_match *match)
{
    uint32_t all = UINT32_MAX >> (GAMES_FIZZBUZZ_MAX_SEATS - match->seats.count);
    return all & ~match->position.out;
}

static bool past_limit(const struct games_fizzbuzz_match *match)
{
    bool upwards = match->rules.step > 0;
    int64_t limit = match->seats.limit;
    if (!match->seats.limited) {
        if (seats_left(match) & ~match->seats.computers)
            return false;
        limit = upwards ? COMPUTERS_LIMIT : -COMPUTERS_LIMIT;
    }
    return upwards ? match->position.count > limit : match->position.count < limit;
}

bool games_fizzbuzz_match_think(struct games_fizzbuzz_match *match, uint32_t *fired)
{
    if (past_limit(match))
        return false;
    *fired = games_fizzbuzz_fired(&match->rules, match->position.count);

    /* A believable slip forgets one rule, or applies one too many. */
    if (games_random_between(&match->random, 1, CERTAIN) <= match->seats.slip_chance)
        *fired ^= UINT32_C(1) << games_random_between(&match->random, 0, match->rules.count - 1);
    return true;
}

static void next_seat(struct games_fizzbuzz_match *match)
{
    struct games_fizzbuzz_position *position = &match->position;
    do
        position->seat = (position->seat + 1) % match->seats.count;
    while (position->out >> position->seat & 1);
}

static void put_out(struct games_fizzbuzz_match *match)
{
    struct games_fizzbuzz_position *position = &match->position;
    position->out |= UINT32_C(1) << position->seat;
    uint32_t left = seats_left(match);
    position->over = (left & (left - 1)) == 0;
    if (left == 0)
        return;
    next_seat(match);
    if (position->over)
        position->winner = position->seat;
}

/* Nobody is asked for a count past the limit: the computers forfeit, and then the game is over. */
static void heed_limit(struct games_fizzbuzz_match *match)
{
    if (match->position.over || !past_limit(match))
        return;
    match->position.over = (seats_left(match) & match->seats.computers) == 0;
    while (!match->position.over && !(match->seats.computers >> match->position.seat & 1))
        next_seat(match);
}

struct games_fizzbuzz_match *games_fizzbuzz_match_new(const struct games_fizzbuzz_rules *rules,
                                                      const struct games_fizzbuzz_seats *seats,
                                                      uint64_t seed)
{
    struct games_fizzbuzz_match *match = malloc(sizeof *match);
    if (!match)
        return NULL;
    *match = (struct games_fizzbuzz_match){.rules = *rules,
                                           .seats = *seats,
                                           .position = {.count = rules->start, .winner = -1},
                                           .random = games_random_seeded(seed)};
    heed_limit(match);
    return match;
}

void games_fizzbuzz_match_forfeit(struct games_fizzbuzz_match *match)
{
    put_out(match);
    heed_limit(match);
}

void games_fizzbuzz_match_answer(struct games_fizzbuzz_match *match, bool correct)
{
    if (correct)
        next_seat(match);
    else
        put_out(match);
    if (match->position.over)
        return;

    /* With no computer to go flat, the limit is simply the finishing line. */
    int64_t last = match->rules.step > 0 ? INT64_MAX : INT64_MIN;
    if (match->seats.limited && (seats_left(match) & match->seats.computers) == 0)
        last = match->seats.limit;
    match->position.over = !games_fizzbuzz_step(&match->rules, last, &match->position.count);
    heed_limit(match);
}
