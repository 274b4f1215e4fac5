/* Keeps the latest rounds and some tallies, and reads the clues off them. */
#include "core/rpsls/clues.h"

#include <stddef.h>
#include <string.h>

enum { LONGEST_RUN = 32, ONE_SIGHTING = 1 << 16, FADE = 50 };

static const struct {
    enum side side;
    uint8_t after[SITUATION_CLUES];
    bool fades;
} tally_rules[TALLIES] = {
    [MINE] = {ME, {NO_CLUE}, false},
    [MINE_AFTER_1] = {ME, {MY_1}, false},
    [MINE_AFTER_2] = {ME, {MY_1, MY_2}, false},
    [MINE_AFTER_ROUND] = {ME, {MY_1, YOUR_1}, false},
    [MINE_LATELY_AFTER_2] = {ME, {MY_1, MY_2}, true},
    [MINE_LATELY_AFTER_ROUND] = {ME, {MY_1, YOUR_1}, true},
    [YOURS] = {YOU, {NO_CLUE}, false},
    [YOURS_AFTER_3] = {YOU, {YOUR_1, YOUR_2, YOUR_3}, false},
};

static int64_t *present_counts(struct past *past, int tally)
{
    int index = situation(past, tally_rules[tally].after);
    assert(index < TALLY_SITUATIONS);
    return past->tallies[tally][index];
}

static void add_to_tallies(struct past *past, const int played[BOTH])
{
    for (int tally = 0; tally < TALLIES; tally++) {
        int64_t *counts = present_counts(past, tally);
        for (int move = 0; tally_rules[tally].fades && move < past->moves; move++)
            counts[move] -= counts[move] / FADE;
        counts[played[tally_rules[tally].side]] += ONE_SIGHTING;
    }
}

/* A run grows by one if the moves match, and otherwise ends. With no branch, it vectorises. */
static uint8_t extended(uint8_t run, bool matches)
{
    return (uint8_t)(matches * (run + (run < LONGEST_RUN)));
}

static void add_to_history(struct past *past, const int played[BOTH])
{
    for (int side = YOU; side <= ME; side++) {
        memmove(past->history[side] + 1, past->history[side], HISTORY - 1);
        past->history[side][0] = (uint8_t)played[side];
    }
    past->rounds++;
    int known = past->rounds < HISTORY ? (int)past->rounds : HISTORY;
    for (int ago = 1; ago < known; ago++) {
        bool yours = past->history[YOU][ago] == played[YOU];
        bool mine = past->history[ME][ago] == played[ME];
        past->runs[YOU][ago] = extended(past->runs[YOU][ago], yours);
        past->runs[ME][ago] = extended(past->runs[ME][ago], mine);
        past->runs[BOTH][ago] = extended(past->runs[BOTH][ago], yours && mine);
    }
}

static void read_latest_rounds(struct past *past)
{
    const uint8_t *yours = past->history[YOU];
    const uint8_t *mine = past->history[ME];
    for (int ago = 0; ago < 3; ago++) {
        past->clues[YOUR_1 + ago] = yours[ago];
        past->clues[STEP_1 + ago] = places(past, yours[ago + 1], yours[ago]);
    }
    for (int ago = 0; ago < 2; ago++) {
        past->clues[MY_1 + ago] = mine[ago];
        past->clues[RESULT_1 + ago] = places(past, yours[ago], mine[ago]);
    }
    past->clues[ROUND_OF_SIX] = (int)(past->rounds % 6);
    past->clues[LAST_SUM] = (yours[0] + mine[0]) % past->moves;
}

/* Each clue is the move that followed the latest of the longest matching runs. */
static void read_runs(struct past *past)
{
    for (int side = YOU; side <= BOTH; side++) {
        const uint8_t *runs = past->runs[side];
        uint8_t longest = 0;
        for (int ago = 1; ago < HISTORY; ago++)
            longest = runs[ago] > longest ? runs[ago] : longest;
        ptrdiff_t next = (const uint8_t *)memchr(runs + 1, longest, HISTORY - 1) - runs - 1;
        past->clues[YOURS_AFTER_RUN + side] = past->history[YOU][next];
        past->clues[MINE_AFTER_RUN + side] = past->history[ME][next];
    }
}

/* The moves from the commonest to the rarest. Ties keep the order of the circle. */
static void rank(const int64_t *counts, int moves, int order[GAMES_RPSLS_MOVES])
{
    for (int move = 0; move < moves; move++) {
        int place = move;
        for (; place > 0 && counts[order[place - 1]] < counts[move]; place--)
            order[place] = order[place - 1];
        order[place] = move;
    }
}

static void read_tallies(struct past *past)
{
    for (int tally = 0; tally < TALLIES; tally++) {
        const int64_t *counts = present_counts(past, tally);
        int order[GAMES_RPSLS_MOVES] = {0};
        rank(counts, past->moves, order);
        int rarest = order[past->moves - 1];
        bool tie_for_first = counts[order[0]] == counts[order[1]];
        bool tie_for_last = counts[order[past->moves - 2]] == counts[rarest];
        past->clues[COMMONEST + tally] = order[0];
        past->clues[RANKING + tally] =
            (places(past, order[0], rarest) - 1) * 4 + tie_for_first * 2 + tie_for_last;
        if (tally == YOURS)
            past->clues[YOUR_RAREST] = rarest;
        if (tally == MINE)
            past->clues[MY_RAREST] = rarest;
    }
}

void games_past_add(struct past *past, int yours, int mine)
{
    assert(yours < past->moves && mine < past->moves);
    const int played[BOTH] = {[YOU] = yours, [ME] = mine};
    add_to_tallies(past, played);
    add_to_history(past, played);
    read_latest_rounds(past);
    read_runs(past);
    read_tallies(past);
}
