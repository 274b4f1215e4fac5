/* The game of FizzBuzz: whose turn it is, who is out, and when a computer slips or forfeits. */
#include "games/fizzbuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "games/random.h"

enum { COMPUTERS_LIMIT = 100, CERTAIN = 100000 };

struct games_fizzbuzz_match {
    struct games_fizzbuzz_rules rules;
    struct games_fizzbuzz_seats seats;
    struct games_fizzbuzz_position position;
    struct games_fizzbuzz_progress progress;
    struct games_random random;
};

static uint32_t seats_left(const struct games_fizzbuzz_match *match)
{
    uint32_t all = UINT32_MAX >> (GAMES_FIZZBUZZ_MAX_SEATS - match->seats.count);
    return all & ~match->position.out;
}

static bool has_computers_left(const struct games_fizzbuzz_match *match)
{
    return (seats_left(match) & match->seats.computers) != 0;
}

static bool is_computers_turn(const struct games_fizzbuzz_match *match)
{
    return match->seats.computers >> match->position.seat & 1;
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
    assert(seats_left(match) != 0);
    do
        position->seat = (position->seat + 1) % match->seats.count;
    while (position->out >> position->seat & 1);
}

static void put_out(struct games_fizzbuzz_match *match)
{
    struct games_fizzbuzz_position *position = &match->position;
    position->out |= UINT32_C(1) << position->seat;
    uint32_t left = seats_left(match);
    position->over = (left & (left - 1)) == 0; /* at most one bit */
    if (left == 0)
        return;
    next_seat(match);
    if (position->over)
        position->winner = position->seat;
}

/* Nobody is asked for a count past the limit: the computers forfeit, and then the game is over. */
static void apply_limit(struct games_fizzbuzz_match *match)
{
    if (match->position.over || !past_limit(match))
        return;
    match->position.over = !has_computers_left(match);
    while (!match->position.over && !is_computers_turn(match))
        next_seat(match);
}

struct games_fizzbuzz_match *games_fizzbuzz_match_new(const struct games_fizzbuzz_rules *rules,
                                                      const struct games_fizzbuzz_seats *seats,
                                                      uint64_t seed)
{
    assert(seats->count >= 1 && seats->count <= GAMES_FIZZBUZZ_MAX_SEATS);
    struct games_fizzbuzz_match *match = malloc(sizeof *match);
    if (!match)
        return NULL;
    *match = (struct games_fizzbuzz_match){.rules = *rules,
                                           .seats = *seats,
                                           .position = {.count = rules->start, .winner = -1},
                                           .random = games_random_seeded(seed)};
    match->progress.rules = &match->rules;
    apply_limit(match);
    return match;
}

void games_fizzbuzz_match_free(struct games_fizzbuzz_match *match)
{
    free(match);
}

struct games_fizzbuzz_position
games_fizzbuzz_match_position(const struct games_fizzbuzz_match *match)
{
    return match->position;
}

const struct games_fizzbuzz_progress *
games_fizzbuzz_match_view(const struct games_fizzbuzz_match *match)
{
    return &match->progress;
}

/* The clock loses 30 ms with each count, and gives some of that back for each new rule. */
static int64_t arcade_milliseconds(int64_t count)
{
    enum { AT_FIRST = 5000, AT_LEAST = 1500, A_COUNT = 30, TO_LEARN_A_RULE = 3000 };
    int64_t left = count < (AT_FIRST - AT_LEAST) / A_COUNT ? AT_FIRST - A_COUNT * count : AT_LEAST;
    return left + (count % GAMES_FIZZBUZZ_STAGE == 1 ? TO_LEARN_A_RULE : 0);
}

struct games_fizzbuzz_match *games_fizzbuzz_arcade_new(uint64_t seed)
{
    struct games_fizzbuzz_rules rules = games_fizzbuzz_usual_rules();
    struct games_fizzbuzz_match *match =
        games_fizzbuzz_match_new(&rules, &(struct games_fizzbuzz_seats){.count = 1}, seed);
    if (match)
        match->progress = (struct games_fizzbuzz_progress){
            .rules = &match->rules, .lives = 3, .stage = 1, .milliseconds = arcade_milliseconds(1)};
    return match;
}

static bool has_rule_for(const struct games_fizzbuzz_rules *rules, int64_t number)
{
    for (int i = 0; i < rules->count; i++)
        if (rules->list[i].number == number)
            return true;
    return false;
}

/* Each word has its own first letter, as initials are answers too. Small divisors come first. */
static void add_arcade_rule(struct games_fizzbuzz_match *match)
{
    static const char words[GAMES_FIZZBUZZ_MAX_RULES - 2][8] = {
        "Pop",  "Whizz", "Zap",  "Ding",  "Clang", "Jazz",  "Moo",
        "Toot", "Ring",  "Snap", "Vroom", "Gong",  "Kapow", "Yip"};
    static const int64_t divisors[] = {4, 7, 6, 8, 9, 11, 13, 12, 14, 17, 16, 19, 18, 21, 23, 22};
    struct games_fizzbuzz_rules *rules = &match->rules;
    int added = rules->count - 2;
    if (rules->count == GAMES_FIZZBUZZ_MAX_RULES)
        return;
    struct games_fizzbuzz_rule rule = {0};
    do
        rule.number = divisors[games_random_between(&match->random, 0, added + 2)];
    while (has_rule_for(rules, rule.number));
    memcpy(rule.word, words[added], sizeof words[added]);
    rules->list[rules->count++] = rule;
}

static void answer_in_arcade(struct games_fizzbuzz_match *match, bool correct)
{
    struct games_fizzbuzz_progress *progress = &match->progress;
    if (!correct && --progress->lives == 0) {
        put_out(match);
        return;
    }
    if (match->position.count++ % GAMES_FIZZBUZZ_STAGE == 0) {
        progress->stage++;
        add_arcade_rule(match);
    }
    progress->milliseconds = arcade_milliseconds(match->position.count);
}

void games_fizzbuzz_match_forfeit(struct games_fizzbuzz_match *match)
{
    put_out(match);
    apply_limit(match);
}

void games_fizzbuzz_match_answer(struct games_fizzbuzz_match *match, bool correct)
{
    if (correct && !is_computers_turn(match))
        match->progress.right_answers++;
    if (match->progress.stage > 0) {
        answer_in_arcade(match, correct);
        return;
    }
    if (correct)
        next_seat(match);
    else
        put_out(match);
    if (match->position.over)
        return;

    /* With no computer left to forfeit, the limit is simply the finishing line. */
    int64_t last = match->rules.step > 0 ? INT64_MAX : INT64_MIN;
    if (match->seats.limited && !has_computers_left(match))
        last = match->seats.limit;
    match->position.over = !games_fizzbuzz_step(&match->rules, last, &match->position.count);
    apply_limit(match);
}
