/* Keeps the record of a match of rpsls: the score, when it is won, and the player's habits. */
#include "games/rpsls.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES = GAMES_RPSLS_MOVES, ANY = -1 };

struct games_rpsls_match {
    struct games_rpsls_score score;
    int opening;
    int64_t sequels[MOVES][MOVES][MOVES]; /* the player's moves after each pair of moves */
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
    struct games_rpsls_score *score = &match->score;
    enum games_rpsls_result result = games_rpsls_winner(player, computer);
    if (score->rounds == 0)
        match->opening = player;
    else
        match->sequels[score->recent[0].player][score->recent[0].computer][player]++;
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

static bool does(const struct games_rpsls_habit *habit, int own_last, int rival_last, int move)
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
    default:
        return games_rpsls_winner(move, rival_last) == GAMES_RPSLS_PLAYER;
    }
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
    for (int pair = 0; pair < MOVES * MOVES; pair++) {
        int own = pair / MOVES;
        int rival = pair % MOVES;
        for (int move = 0; applies(habit, own, rival) && move < MOVES; move++) {
            habit->chances += match->sequels[own][rival][move];
            habit->times += does(habit, own, rival, move) ? match->sequels[own][rival][move] : 0;
        }
    }
    if (habit->act == GAMES_RPSLS_PLAYS && habit->after_move == ANY && match->score.rounds > 0) {
        habit->chances++;
        habit->times += match->opening == habit->move;
    }
}

/* The square of how many standard deviations a habit stands above chance. */
static double strength(const struct games_rpsls_habit *habit, bool classic)
{
    int ways = 0;
    for (int move = 0; move < MOVES; move++)
        ways += games_rpsls_in_play(move, classic) && does(habit, 0, 0, move);
    double chance = ways / (classic ? 3.0 : MOVES);
    double excess = (double)habit->times - 0.5 - chance * (double)habit->chances;
    if (ways == 0 || excess <= 0)
        return 0;
    return excess * excess / ((double)habit->chances * chance * (1 - chance));
}

/* Narrows a habit to the situation in which it is strongest, and returns that strength. */
static double sharpen(const struct games_rpsls_match *match, bool classic,
                      struct games_rpsls_habit *habit)
{
    bool by_move = habit->act == GAMES_RPSLS_PLAYS;
    double best = 0;
    for (int after = ANY; after < (by_move ? MOVES : 3); after++) {
        struct games_rpsls_habit trial = {
            habit->act, habit->move, by_move ? after : ANY, by_move ? ANY : after, 0, 0};
        count_times(match, &trial);
        if (strength(&trial, classic) > best) {
            best = strength(&trial, classic);
            *habit = trial;
        }
    }
    return best;
}

int games_rpsls_match_habits(const struct games_rpsls_match *match, bool classic,
                             struct games_rpsls_habit habits[GAMES_RPSLS_HABITS])
{
    enum { CANDIDATES = MOVES + GAMES_RPSLS_BEATS_RIVAL };
    struct games_rpsls_habit candidates[CANDIDATES] = {{0}};
    double strengths[CANDIDATES];
    for (int i = 0; i < CANDIDATES; i++) {
        candidates[i].act = i < MOVES ? GAMES_RPSLS_PLAYS : (enum games_rpsls_act)(i - MOVES + 1);
        candidates[i].move = i < MOVES ? i : ANY;
        strengths[i] = sharpen(match, classic, &candidates[i]);
    }

    /* Some fifty habits were tried, so one must be three standard deviations clear. */
    for (int count = 0; count < GAMES_RPSLS_HABITS; count++) {
        int best = 0;
        for (int i = 1; i < CANDIDATES; i++)
            best = strengths[i] > strengths[best] ? i : best;
        if (strengths[best] < 3 * 3)
            return count;
        habits[count] = candidates[best];
        strengths[best] = 0;
    }
    return GAMES_RPSLS_HABITS;
}
