/*
 * Keeps the record of a match of rpsls: the score, when it is won, and the player's habits.
 *
 * A habit is an act in a situation, such as staying put after a win. We count how often the player
 * had the chance and took it, and compare that with random play. Staying 8 times out of 8, where
 * chance would give one in three, is 3.6 standard deviations clear, and so is reported.
 */
#include "games/rpsls.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = GAMES_RPSLS_MOVES, RESULTS = 3, ANY = -1 };

struct games_rpsls_match {
    struct games_rpsls_score score;
    int first_move;
    int64_t followers[MOVES][MOVES][MOVES]; /* counts of the player's moves after each round */
};

struct games_rpsls_match *games_rpsls_match_new(int64_t best_of)
{
    if (best_of < 0)
        return NULL;
    struct games_rpsls_match *match = calloc(1, sizeof *match);
    if (match && best_of > 0)
        match->score.wins_needed = best_of / 2 + 1;
    return match;
}

void games_rpsls_match_free(struct games_rpsls_match *match)
{
    free(match);
}

const struct games_rpsls_score *games_rpsls_match_view(const struct games_rpsls_match *match)
{
    return &match->score;
}

void games_rpsls_match_play(struct games_rpsls_match *match, int player, int computer)
{
    assert(games_rpsls_in_play(player, false) && games_rpsls_in_play(computer, false));
    struct games_rpsls_score *score = &match->score;
    enum games_rpsls_result result = games_rpsls_winner(player, computer);
    if (score->rounds == 0)
        match->first_move = player;
    else
        match->followers[score->recent[0].player][score->recent[0].computer][player]++;
    memmove(score->recent + 1, score->recent, sizeof score->recent - sizeof *score->recent);
    score->recent[0] = (struct games_rpsls_round){player, computer, result};
    score->rounds++;
    score->tally[result]++;
    if (result == GAMES_RPSLS_TIE)
        return;

    score->streak = result == GAMES_RPSLS_PLAYER ? score->streak + 1 : 0;
    if (score->streak > score->best_streak)
        score->best_streak = score->streak;
    if (score->tally[result] == score->wins_needed)
        score->winner = result;
}

/* Whether a move is what a habit would have led to. */
static bool follows_habit(const struct games_rpsls_habit *habit, int own_last, int rival_last,
                          int move)
{
    switch (habit->act) {
    case GAMES_RPSLS_PLAYS:
        return move == habit->move;
    case GAMES_RPSLS_STAYS:
        return move == own_last;
    case GAMES_RPSLS_SWITCHES:
        return move != own_last;
    case GAMES_RPSLS_BEATS_OWN:
        return games_rpsls_winner(move, own_last) == GAMES_RPSLS_PLAYER;
    case GAMES_RPSLS_LOSES_TO_OWN:
        return games_rpsls_winner(move, own_last) == GAMES_RPSLS_COMPUTER;
    case GAMES_RPSLS_COPIES_RIVAL:
        return move == rival_last;
    case GAMES_RPSLS_BEATS_RIVAL:
        return games_rpsls_winner(move, rival_last) == GAMES_RPSLS_PLAYER;
    }
    return false;
}

static bool applies(const struct games_rpsls_habit *habit, int own_last, int rival_last)
{
    if (habit->after_move != ANY)
        return own_last == habit->after_move;
    return habit->after_result == ANY ||
           habit->after_result == (int)games_rpsls_winner(own_last, rival_last);
}

static void count_times(const struct games_rpsls_match *match, struct games_rpsls_habit *habit)
{
    for (int own = 0; own < MOVES; own++) {
        for (int rival = 0; rival < MOVES; rival++) {
            for (int move = 0; applies(habit, own, rival) && move < MOVES; move++) {
                habit->chances += match->followers[own][rival][move];
                if (follows_habit(habit, own, rival, move))
                    habit->times += match->followers[own][rival][move];
            }
        }
    }

    /* The first move follows nothing, so it counts only towards a favourite move. */
    if (habit->act == GAMES_RPSLS_PLAYS && habit->after_move == ANY && match->score.rounds > 0) {
        habit->chances++;
        habit->times += match->first_move == habit->move;
    }
}

/* The square of how many standard deviations a habit stands above chance. */
static double strength(const struct games_rpsls_habit *habit, bool classic)
{
    int ways = 0;
    for (int move = 0; move < MOVES; move++)
        ways += games_rpsls_in_play(move, classic) && follows_habit(habit, 0, 0, move);
    double chance = ways / (classic ? 3.0 : MOVES);
    /* The half allows for counts being whole numbers. */
    double excess = (double)habit->times - 0.5 - chance * (double)habit->chances;
    if (ways == 0 || excess <= 0)
        return 0;
    return excess * excess / ((double)habit->chances * chance * (1 - chance));
}

struct candidate {
    struct games_rpsls_habit habit;
    double strength;
};

/* An act in the situation where it is strongest: after some move, or for most acts some result. */
static struct candidate strongest_form(const struct games_rpsls_match *match, bool classic,
                                       enum games_rpsls_act act, int move)
{
    bool by_move = act == GAMES_RPSLS_PLAYS;
    struct candidate best = {.strength = 0};
    for (int after = ANY; after < (by_move ? MOVES : RESULTS); after++) {
        struct games_rpsls_habit habit = {.act = act,
                                          .move = move,
                                          .after_move = by_move ? after : ANY,
                                          .after_result = by_move ? ANY : after};
        count_times(match, &habit);
        if (strength(&habit, classic) > best.strength)
            best = (struct candidate){habit, strength(&habit, classic)};
    }
    return best;
}

int games_rpsls_match_habits(const struct games_rpsls_match *match, bool classic,
                             struct games_rpsls_habit habits[GAMES_RPSLS_HABITS])
{
    enum { OTHER_ACTS = GAMES_RPSLS_BEATS_RIVAL - GAMES_RPSLS_STAYS + 1 };
    struct candidate candidates[MOVES + OTHER_ACTS];
    struct candidate *end = candidates;
    for (int move = 0; move < MOVES; move++)
        *end++ = strongest_form(match, classic, GAMES_RPSLS_PLAYS, move);
    for (enum games_rpsls_act act = GAMES_RPSLS_STAYS; act <= GAMES_RPSLS_BEATS_RIVAL; act++)
        *end++ = strongest_form(match, classic, act, ANY);

    /* Some fifty habits were tried, so one must be three standard deviations clear. */
    for (int count = 0; count < GAMES_RPSLS_HABITS; count++) {
        struct candidate *best = candidates;
        for (struct candidate *other = candidates; other < end; other++)
            if (other->strength > best->strength)
                best = other;
        if (best->strength < 3 * 3)
            return count;
        habits[count] = best->habit;
        best->strength = 0;
    }
    return GAMES_RPSLS_HABITS;
}
