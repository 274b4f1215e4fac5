/*
 * The adaptive opponent. It plans the best reply to what the predictor expects, and keeps count of
 * what its plans earn, even in rounds when it does not play them. If they are losing, as they will
 * to someone who knows how it works, it plays at random until they would have been winning again.
 */
#include "games/rpsls.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/rpsls/predictor.h"

enum {
    POINT = 1 << 14,    /* one win */
    RECENT_MEMORY = 32, /* in rounds */
    LONG_MEMORY = 2048,
    ALLOWED_LOSS = 7 * POINT,    /* by the plans that were played, before more is asked of them */
    CLEARLY_LOSING = -8 * POINT, /* recent gains, below which no plan is played */
    CLEARLY_WINNING = 14 * POINT /* and at which all are: over four standard deviations */
};

struct games_rpsls_opponent {
    struct past past;
    struct predictor predictor;
    int plan;
    int32_t recent_gain; /* what the plans have earned lately, played or not */
    int32_t played_gain; /* what the plans that were played have earned, fading slowly */
};

/* What turns a place on the circle into a move. Classic moves are every second one of the five. */
static int spacing(const struct past *past)
{
    return past->moves == GAMES_RPSLS_MOVES ? 1 : 2;
}

static enum games_rpsls_result result_of(const struct past *past, int move, int against)
{
    return games_rpsls_winner(move * spacing(past), against * spacing(past));
}

/* 1, 0 or -1, for the side that plays `move`. */
static int payoff(const struct past *past, int move, int against)
{
    static const int gains[] = {[GAMES_RPSLS_PLAYER] = 1, [GAMES_RPSLS_COMPUTER] = -1};
    return gains[result_of(past, move, against)];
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

/* The more the played plans have lost, the more the recent ones must have gained. */
static bool trusts_plan(const struct games_rpsls_opponent *opponent)
{
    if (opponent->past.rounds == 0 || opponent->recent_gain < CLEARLY_LOSING)
        return false;
    int32_t excess_loss = -opponent->played_gain - ALLOWED_LOSS;
    return opponent->recent_gain >= excess_loss || opponent->recent_gain >= CLEARLY_WINNING;
}

static const char *general_reason(const struct games_rpsls_opponent *opponent)
{
    if (opponent->past.rounds == 0)
        return "I have seen too little of you";
    if (!trusts_plan(opponent))
        return "my guesses about you are not paying";
    return opponent->predictor.reason ? "it fits your habits" : "I have only a hunch";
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
    opponent->played_gain +=
        (trusts_plan(opponent) ? earned : 0) - opponent->played_gain / LONG_MEMORY;
    opponent->recent_gain += earned - opponent->recent_gain / RECENT_MEMORY;
    games_predictor_learn(&opponent->predictor, past, yours);
    games_past_add(past, yours, computer / spacing(past));
    make_plan(opponent);
}

static void append(struct games_rpsls_reason *reason, const char *text)
{
    size_t used = strlen(reason->text);
    assert(used + strlen(text) < sizeof reason->text);
    memcpy(reason->text + used, text, strlen(text) + 1);
}

static const char *name_at(const struct past *past, int place)
{
    return games_rpsls_number_to_name(place * spacing(past));
}

/* The words for a letter in a habit's phrase, or NULL if it stands for itself. */
static const char *words_for(const struct games_rpsls_opponent *opponent, char letter)
{
    static const char *const results[] = {[GAMES_RPSLS_TIE] = "a tie",
                                          [GAMES_RPSLS_PLAYER] = "a win",
                                          [GAMES_RPSLS_COMPUTER] = "a loss"};
    const struct past *past = &opponent->past;
    const int *clues = past->clues;
    switch (letter) {
    case '1':
    case '2':
    case '3':
        return name_at(past, clues[YOUR_1 + letter - '1']);
    case 'M':
        return name_at(past, clues[MY_1]);
    case 'A':
        return name_at(past, clues[opponent->predictor.reason->anchor]);
    case 'X':
        return name_at(past, opponent->predictor.likeliest);
    case 'R':
        return results[result_of(past, clues[YOUR_1], clues[MY_1])];
    default:
        return NULL;
    }
}

static void append_phrase(struct games_rpsls_reason *reason,
                          const struct games_rpsls_opponent *opponent, const char *phrase)
{
    bool stays = opponent->predictor.likeliest == opponent->past.clues[YOUR_1];
    for (; *phrase; phrase++) {
        const char *words = words_for(opponent, *phrase);
        if (*phrase == 'S')
            append_phrase(reason, opponent,
                          stays ? "stay put, so 1 again" : "switch as from 1 to X");
        else
            append(reason, words ? words : (char[]){*phrase, '\0'});
    }
}

struct games_rpsls_reason games_rpsls_opponent_reason(const struct games_rpsls_opponent *opponent)
{
    struct games_rpsls_reason reason = {{0}};
    const struct habit *habit = opponent->predictor.reason;
    if (habit && trusts_plan(opponent)) {
        append(&reason, habit->memory == BRIEF ? "lately " : "");
        append_phrase(&reason, opponent, habit->phrase);
    } else {
        append(&reason, general_reason(opponent));
    }
    return reason;
}
