/* Keeps the score of a match of rock, paper, scissors, and knows when it is won. */
#include "games/rpsls.h"

#include <stdlib.h>
#include <string.h>

struct games_rpsls_match {
    struct games_rpsls_score score;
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
