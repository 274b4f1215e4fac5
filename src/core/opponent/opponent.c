/*
 * The adaptive opponent. One predictor models the player. A second, the mirror, models the
 * computer as a clever player would, and its best reply is an anchor for the first: that is the
 * second-guessing. The computer plays its plan only while its plans are paying.
 */
#include "games/rpsls.h"

#include <stdlib.h>
#include <string.h>

#include "core/opponent/predictor.h"

enum side { PLAYER, COMPUTER, BOTH };
enum {
    HISTORY = 1024,
    LONGEST_RUN = 32,
    POINT = 1 << 14,  /* one win */
    FORM_MEMORY = 32, /* in rounds */
    LONG_MEMORY = 2048,
    STAKE = 7 * POINT,      /* what the bets may lose before doubt sets in */
    SLUMP = -8 * POINT,     /* form so bad that no winnings excuse it */
    CONVINCING = 14 * POINT /* form that luck cannot explain: over four standard deviations */
};

struct games_rpsls_opponent {
    int moves; /* 3 or 5 */
    uint64_t rounds;
    uint8_t history[2][HISTORY]; /* latest first */
    uint8_t runs[3][HISTORY];    /* how many of the latest moves match those so many rounds ago */
    int64_t frequency[2][GAMES_RPSLS_MOVES];
    struct predictor predictors[2];
    struct viewpoint views[2];

    struct forecast forecast;
    int plan;
    int32_t form;     /* what the plans have earned lately, played or not */
    int32_t winnings; /* what the plans that were played have earned, fading slowly */
};

/* 1, 0 or -1, for the side that plays `move`. Classic moves are every second one of the five. */
static int payoff(int moves, int move, int against)
{
    static const int gains[] = {[GAMES_RPSLS_PLAYER] = 1, [GAMES_RPSLS_COMPUTER] = -1};
    int apart = moves == GAMES_RPSLS_MOVES ? 1 : 2;
    return gains[games_rpsls_winner(move * apart, against * apart)];
}

static int best_reply(int moves, const int32_t *chances)
{
    int best = 0;
    int32_t best_gain = INT32_MIN;
    for (int move = 0; move < moves; move++) {
        int32_t gain = 0;
        for (int against = 0; against < moves; against++)
            gain += payoff(moves, move, against) * chances[against];
        if (gain > best_gain) {
            best = move;
            best_gain = gain;
        }
    }
    return best;
}

/* The place in the history of the round that followed the latest of the longest matching runs. */
static int after_longest_run(const uint8_t runs[HISTORY])
{
    int best = 1;
    for (int ago = 2; ago < HISTORY; ago++)
        if (runs[ago] > runs[best])
            best = ago;
    return best - 1;
}

/* A side's commonest move for a `sign` of 1, and its rarest for -1. */
static int extreme_move(const struct games_rpsls_opponent *opponent, int side, int sign)
{
    const int64_t *frequency = opponent->frequency[side];
    int best = 0;
    for (int move = 1; move < opponent->moves; move++)
        if (sign * frequency[move] > sign * frequency[best])
            best = move;
    return best;
}

static struct viewpoint viewpoint_of(const struct games_rpsls_opponent *opponent, int side,
                                     const int sequels[3])
{
    const uint8_t *own = opponent->history[side];
    const uint8_t *other = opponent->history[!side];
    struct viewpoint view = {.moves = opponent->moves,
                             .beat = (int)(opponent->rounds % 6),
                             .anchors = {
                                 [OWN_LAST] = own[0],
                                 [OTHER_LAST] = other[0],
                                 [OWN_RAREST] = extreme_move(opponent, side, -1),
                                 [OTHER_RAREST] = extreme_move(opponent, !side, -1),
                                 [OTHER_FAVOURITE] = extreme_move(opponent, !side, 1),
                                 [OWN_AFTER_OWN_RUN] = own[sequels[side]],
                                 [OTHER_AFTER_OWN_RUN] = other[sequels[side]],
                                 [OWN_AFTER_OTHER_RUN] = own[sequels[!side]],
                                 [OTHER_AFTER_OTHER_RUN] = other[sequels[!side]],
                                 [OWN_AFTER_JOINT_RUN] = own[sequels[BOTH]],
                                 [OTHER_AFTER_JOINT_RUN] = other[sequels[BOTH]],
                             }};
    for (int ago = 0; ago < RECENT_ROUNDS; ago++) {
        view.own[ago] = own[ago];
        view.other[ago] = other[ago];
    }
    return view;
}

static void make_plan(struct games_rpsls_opponent *opponent)
{
    int sequels[3];
    for (int side = PLAYER; side <= BOTH; side++)
        sequels[side] = after_longest_run(opponent->runs[side]);
    struct viewpoint *views = opponent->views;
    views[PLAYER] = viewpoint_of(opponent, PLAYER, sequels);
    views[COMPUTER] = viewpoint_of(opponent, COMPUTER, sequels);

    struct forecast mirror = games_predict(&opponent->predictors[COMPUTER], &views[COMPUTER]);
    views[PLAYER].anchors[OUTGUESS] = best_reply(opponent->moves, mirror.chances);
    opponent->forecast = games_predict(&opponent->predictors[PLAYER], &views[PLAYER]);
    opponent->plan = best_reply(opponent->moves, opponent->forecast.chances);
}

struct games_rpsls_opponent *games_rpsls_opponent_new(bool classic)
{
    struct games_rpsls_opponent *opponent = calloc(1, sizeof *opponent);
    if (opponent) {
        opponent->moves = classic ? 3 : GAMES_RPSLS_MOVES;
        make_plan(opponent);
    }
    return opponent;
}

void games_rpsls_opponent_free(struct games_rpsls_opponent *opponent)
{
    free(opponent);
}

/* Classic moves are every second one of the five. */
static int spacing(const struct games_rpsls_opponent *opponent)
{
    return opponent->moves == GAMES_RPSLS_MOVES ? 1 : 2;
}

/* The more its bets have lost, the better the plans must have been doing to be trusted again. */
static bool trusts_plan(const struct games_rpsls_opponent *opponent)
{
    int32_t doubt = -opponent->winnings - STAKE;
    if (opponent->rounds < 2 || opponent->form < SLUMP)
        return false;
    return opponent->form >= doubt || opponent->form >= CONVINCING;
}

struct games_rpsls_bet games_rpsls_opponent_choose(const struct games_rpsls_opponent *opponent,
                                                   struct games_random *random)
{
    if (!trusts_plan(opponent))
        return (struct games_rpsls_bet){
            games_rpsls_random_move(random, opponent->moves != GAMES_RPSLS_MOVES), -1,
            opponent->rounds < 2 ? "I have seen too little of you"
                                 : "my guesses about you are not paying"};
    return (struct games_rpsls_bet){opponent->plan * spacing(opponent),
                                    opponent->forecast.likeliest * spacing(opponent),
                                    opponent->forecast.habit};
}

static uint8_t extended(uint8_t run, bool matches)
{
    return (uint8_t)(matches * (run + (run < LONGEST_RUN)));
}

static void remember(struct games_rpsls_opponent *opponent, const int played[2])
{
    for (int side = PLAYER; side <= COMPUTER; side++) {
        uint8_t *history = opponent->history[side];
        memmove(history + 1, history, HISTORY - 1);
        history[0] = (uint8_t)played[side];
        opponent->frequency[side][played[side]]++;
    }
    opponent->rounds++;
    for (size_t ago = 1; ago < HISTORY && ago < opponent->rounds; ago++) {
        bool player = opponent->history[PLAYER][ago] == played[PLAYER];
        bool computer = opponent->history[COMPUTER][ago] == played[COMPUTER];
        opponent->runs[PLAYER][ago] = extended(opponent->runs[PLAYER][ago], player);
        opponent->runs[COMPUTER][ago] = extended(opponent->runs[COMPUTER][ago], computer);
        opponent->runs[BOTH][ago] = extended(opponent->runs[BOTH][ago], player && computer);
    }
}

void games_rpsls_opponent_learn(struct games_rpsls_opponent *opponent, int player, int computer)
{
    const int played[2] = {player / spacing(opponent), computer / spacing(opponent)};
    int32_t earned = POINT * payoff(opponent->moves, opponent->plan, played[PLAYER]);
    opponent->winnings += (trusts_plan(opponent) ? earned : 0) - opponent->winnings / LONG_MEMORY;
    opponent->form += earned - opponent->form / FORM_MEMORY;
    for (int side = PLAYER; side <= COMPUTER; side++)
        games_predictor_learn(&opponent->predictors[side], &opponent->views[side], played[side]);
    remember(opponent, played);
    make_plan(opponent);
}
