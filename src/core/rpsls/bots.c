/* The built-in rpsls bots, and the ladder that they stand on. */
#include "games/rpsls.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { REMEMBERED = 3 };

struct games_rpsls_bot {
    int kind;
    bool classic;
    int64_t rounds;
    int first_move;
    int own[REMEMBERED], rival[REMEMBERED]; /* latest first */
    int64_t rival_counts[GAMES_RPSLS_MOVES];
    struct games_rpsls_opponent *adaptive;
};

static int repeat_first_move(const struct games_rpsls_bot *bot)
{
    return bot->first_move;
}

static int repeat_third_last(const struct games_rpsls_bot *bot)
{
    return bot->own[2];
}

static int copy_last(const struct games_rpsls_bot *bot)
{
    return bot->rival[0];
}

static int beat_last(const struct games_rpsls_bot *bot)
{
    return games_rpsls_beater(bot->rival[0], bot->classic);
}

static int copy_after_loss(const struct games_rpsls_bot *bot)
{
    bool lost = games_rpsls_winner(bot->rival[0], bot->own[0]) == GAMES_RPSLS_PLAYER;
    return lost ? bot->rival[0] : bot->own[0];
}

static int copy_second_last(const struct games_rpsls_bot *bot)
{
    return bot->rival[1];
}

/* Of moves that are equally common, the latest counts, and then the lowest. */
static int beat_commonest(const struct games_rpsls_bot *bot)
{
    int commonest = bot->rival[0];
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++)
        if (bot->rival_counts[move] > bot->rival_counts[commonest])
            commonest = move;
    return games_rpsls_beater(commonest, bot->classic);
}

static const struct kind {
    const char *name, *habit;
    int (*rule)(const struct games_rpsls_bot *bot);
    int opening;     /* rounds played at random before the rule can apply */
    int lapse_every; /* if set, one round in so many is random too */
} kinds[] = {
    [GAMES_RPSLS_RANDOM_BOT] = {"random", "plays at random", NULL, 0, 0},
    [GAMES_RPSLS_ADAPTIVE_BOT] = {"adaptive", "learns your habits", NULL, 0, 0},
    {"stubborn", "sticks to its first move, but for a whim every sixth round", repeat_first_move, 1,
     6},
    {"looper", "repeats its first three moves for ever", repeat_third_last, 3, 0},
    {"copycat", "copies your last move", copy_last, 1, 0},
    {"avenger", "plays what would have beaten your last move", beat_last, 1, 0},
    {"sulker", "keeps its move until it loses, then takes yours", copy_after_loss, 1, 0},
    {"echo", "copies your move from two rounds ago", copy_second_last, 2, 0},
    {"counter", "plays what beats your commonest move so far", beat_commonest, 1, 0},
};
enum { KINDS = sizeof kinds / sizeof *kinds, FIRST_HABIT = 2, PLAIN_HABITS = 4 };
_Static_assert(KINDS - FIRST_HABIT + 1 == GAMES_RPSLS_RUNGS, "a rung for each habit, and the top");

const char *games_rpsls_bot_name(int kind)
{
    return kind >= 0 && kind < KINDS ? kinds[kind].name : NULL;
}

const char *games_rpsls_bot_habit(int kind)
{
    return games_rpsls_bot_name(kind) ? kinds[kind].habit : NULL;
}

struct games_rpsls_bot *games_rpsls_bot_new(int kind, bool classic)
{
    struct games_rpsls_bot *bot = games_rpsls_bot_name(kind) ? calloc(1, sizeof *bot) : NULL;
    if (!bot)
        return NULL;
    bot->kind = kind;
    bot->classic = classic;
    if (kind == GAMES_RPSLS_ADAPTIVE_BOT) {
        bot->adaptive = games_rpsls_opponent_new(classic);
        if (!bot->adaptive) {
            free(bot);
            return NULL;
        }
    }
    return bot;
}

void games_rpsls_bot_free(struct games_rpsls_bot *bot)
{
    if (bot)
        games_rpsls_opponent_free(bot->adaptive);
    free(bot);
}

struct games_rpsls_bet games_rpsls_bot_choose(const struct games_rpsls_bot *bot,
                                              struct games_random *random)
{
    if (bot->adaptive)
        return games_rpsls_opponent_choose(bot->adaptive, random);
    const struct kind *kind = &kinds[bot->kind];
    bool lapses = kind->lapse_every > 0 && (bot->rounds + 1) % kind->lapse_every == 0;
    bool is_random = !kind->rule || bot->rounds < kind->opening || lapses;
    int move = is_random ? games_rpsls_random_move(random, bot->classic) : kind->rule(bot);
    return (struct games_rpsls_bet){.move = move, .expected = -1};
}

struct games_rpsls_reason games_rpsls_bot_reason(const struct games_rpsls_bot *bot)
{
    if (!bot->adaptive)
        return (struct games_rpsls_reason){{0}};
    return games_rpsls_opponent_reason(bot->adaptive);
}

static void push(int latest[REMEMBERED], int move)
{
    memmove(latest + 1, latest, (REMEMBERED - 1) * sizeof *latest);
    latest[0] = move;
}

void games_rpsls_bot_learn(struct games_rpsls_bot *bot, int rival, int own)
{
    assert(games_rpsls_in_play(rival, false));
    if (bot->rounds++ == 0)
        bot->first_move = own;
    push(bot->own, own);
    push(bot->rival, rival);
    bot->rival_counts[rival]++;
    if (bot->adaptive)
        games_rpsls_opponent_learn(bot->adaptive, rival, own);
}

static void shuffle(struct games_random *random, int *bots, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int64_t other = games_random_between(random, 0, last);
        int bot = bots[other];
        bots[other] = bots[last];
        bots[last] = bot;
    }
}

void games_rpsls_ladder_deal(struct games_random *random, int bots[GAMES_RPSLS_RUNGS])
{
    int top = GAMES_RPSLS_RUNGS - 1;
    for (int rung = 0; rung < top; rung++)
        bots[rung] = FIRST_HABIT + rung;
    bots[top] = GAMES_RPSLS_ADAPTIVE_BOT;
    shuffle(random, bots, PLAIN_HABITS);
    shuffle(random, bots + PLAIN_HABITS, top - PLAIN_HABITS);
}

int games_rpsls_recent_wins(const struct games_rpsls_score *score, int rounds)
{
    int wins = 0;
    for (int ago = 0; ago < rounds && ago < GAMES_RPSLS_RECENT; ago++)
        wins += score->recent[ago].result == GAMES_RPSLS_PLAYER;
    return wins;
}

enum games_rpsls_result games_rpsls_rung_winner(const struct games_rpsls_score *score)
{
    if (games_rpsls_recent_wins(score, GAMES_RPSLS_RUNG_SPAN) >= GAMES_RPSLS_RUNG_WINS)
        return GAMES_RPSLS_PLAYER;
    if (score->rounds >= GAMES_RPSLS_RUNG_ROUNDS)
        return GAMES_RPSLS_COMPUTER;
    int left = GAMES_RPSLS_RUNG_ROUNDS - (int)score->rounds;
    int at_best = left + games_rpsls_recent_wins(score, GAMES_RPSLS_RUNG_SPAN - left);
    return at_best >= GAMES_RPSLS_RUNG_WINS ? GAMES_RPSLS_TIE : GAMES_RPSLS_COMPUTER;
}
