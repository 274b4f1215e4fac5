/*
 * The adaptive opponent. It plans the best reply to what the predictor expects, and plays its plan
 * only while its plans are paying, so that no one can gain much by knowing how it works.
 */
#include "games/rpsls.h"

#include <stdlib.h>
#include <string.h>

#include "core/rpsls/predictor.h"

enum {
    POINT = 1 << 14,  /* one win */
    FORM_MEMORY = 32, /* in rounds */
    LONG_MEMORY = 2048,
    STAKE = 7 * POINT,      /* what the bets may lose before doubt sets in */
    SLUMP = -8 * POINT,     /* form so bad that no winnings excuse it */
    CONVINCING = 14 * POINT /* form that luck cannot explain: over four standard deviations */
};

struct games_rpsls_opponent {
    struct past past;
    struct predictor predictor;
    int plan;
    int32_t form;     /* what the plans have earned lately, played or not */
    int32_t winnings; /* what the plans that were played have earned, fading slowly */
};

/* Classic moves are every second one of the five. */
static int spacing(const struct past *past)
{
    return past->moves == GAMES_RPSLS_MOVES ? 1 : 2;
}

/* 1, 0 or -1, for the side that plays `move`. */
static int payoff(const struct past *past, int move, int against)
{
    static const int gains[] = {[GAMES_RPSLS_PLAYER] = 1, [GAMES_RPSLS_COMPUTER] = -1};
    return gains[games_rpsls_winner(move * spacing(past), against * spacing(past))];
}

static void make_plan(struct games_rpsls_opponent *opponent)
{
    const struct past *past = &opponent->past;
    games_predict(&opponent->predictor, past);
    int32_t best_gain = INT32_MIN;
    for (int move = 0; move < past->moves; move++) {
        int32_t gain = 0;
        for (int against = 0; against < past->moves; against++)
            gain += payoff(past, move, against) * opponent->predictor.chances[against];
        if (gain > best_gain) {
            opponent->plan = move;
            best_gain = gain;
        }
    }
}

struct games_rpsls_opponent *games_rpsls_opponent_new(bool classic)
{
    struct games_rpsls_opponent *opponent = calloc(1, sizeof *opponent);
    if (opponent) {
        opponent->past.moves = classic ? 3 : GAMES_RPSLS_MOVES;
        make_plan(opponent);
    }
    return opponent;
}

void games_rpsls_opponent_free(struct games_rpsls_opponent *opponent)
{
    free(opponent);
}

/* The more its bets have lost, the better the plans must have been doing to be trusted again. */
static bool trusts_plan(const struct games_rpsls_opponent *opponent)
{
    int32_t doubt = -opponent->winnings - STAKE;
    if (opponent->past.rounds == 0 || opponent->form < SLUMP)
        return false;
    return opponent->form >= doubt || opponent->form >= CONVINCING;
}

static const char *general_reason(const struct games_rpsls_opponent *opponent)
{
    if (opponent->past.rounds == 0)
        return "I have seen too little of you";
    if (!trusts_plan(opponent))
        return "my guesses about you are not paying";
    return opponent->predictor.reason < 0 ? "I have only a hunch" : "it fits your habits";
}

struct games_rpsls_bet games_rpsls_opponent_choose(const struct games_rpsls_opponent *opponent,
                                                   struct games_random *random)
{
    int apart = spacing(&opponent->past);
    if (!trusts_plan(opponent))
        return (struct games_rpsls_bet){games_rpsls_random_move(random, apart > 1), -1,
                                        general_reason(opponent)};
    return (struct games_rpsls_bet){opponent->plan * apart, opponent->predictor.likeliest * apart,
                                    general_reason(opponent)};
}

void games_rpsls_opponent_learn(struct games_rpsls_opponent *opponent, int player, int computer)
{
    struct past *past = &opponent->past;
    int yours = player / spacing(past);
    int32_t earned = POINT * payoff(past, opponent->plan, yours);
    opponent->winnings += (trusts_plan(opponent) ? earned : 0) - opponent->winnings / LONG_MEMORY;
    opponent->form += earned - opponent->form / FORM_MEMORY;
    games_predictor_learn(&opponent->predictor, past, yours);
    games_past_add(past, yours, computer / spacing(past));
    make_plan(opponent);
}

/* The words for a letter in a habit's phrase, or NULL if it stands for itself. */
static const char *words_for(const struct games_rpsls_opponent *opponent, char letter)
{
    static const char *const results[] = {"a loss", "a tie", "a win"};
    const struct past *past = &opponent->past;
    const int *clues = past->clues;
    int expected = opponent->predictor.likeliest;
    const int moves[] = {clues[YOUR_1],
                         clues[YOUR_2],
                         clues[YOUR_3],
                         clues[MY_1],
                         clues[habits[opponent->predictor.reason].anchor],
                         expected};
    static const char letters[] = "123MAX";
    const char *found = strchr(letters, letter);
    if (found)
        return games_rpsls_number_to_name(moves[found - letters] * spacing(past));
    if (letter == 'R')
        return results[1 + payoff(past, clues[YOUR_1], clues[MY_1])];

    return NULL;
}

/* Phrases are short, and the tests check that the longest fits. */
static char *fill_in(const struct games_rpsls_opponent *opponent, const char *phrase, char *out)
{
    for (; *phrase && *phrase != 'S'; phrase++) {
        const char *words = words_for(opponent, *phrase);
        if (!words)
            *out++ = *phrase;
        while (words && *words)
            *out++ = *words++;
    }
    return out;
}

struct games_rpsls_reason games_rpsls_opponent_reason(const struct games_rpsls_opponent *opponent)
{
    struct games_rpsls_reason reason = {{0}};
    if (opponent->predictor.reason < 0 || !trusts_plan(opponent)) {
        memcpy(reason.text, general_reason(opponent), strlen(general_reason(opponent)) + 1);
        return reason;
    }
    const struct habit *habit = &habits[opponent->predictor.reason];
    char *end = fill_in(opponent, habit->memory == BRIEF ? "lately " : "", reason.text);
    end = fill_in(opponent, habit->phrase, end);
    bool stays = opponent->predictor.likeliest == opponent->past.clues[YOUR_1];
    if (strchr(habit->phrase, 'S'))
        fill_in(opponent, stays ? "stay put, so 1 again" : "switch as from 1 to X", end);
    return reason;
}
