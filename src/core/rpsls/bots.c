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

/* The bots that have a habit. Those from SULKER on are harder to spot. */
enum { STUBBORN = 2, LOOPER, COPYCAT, AVENGER, SULKER, ECHOER, COUNTER, KINDS };
_Static_assert(KINDS - STUBBORN + 1 == GAMES_RPSLS_RUNGS, "a rung for each habit, and the top");

static const struct {
    const char *name, *habit;
    int opening; /* rounds played at random before the habit can apply */
} kinds[KINDS] = {
    [GAMES_RPSLS_RANDOM_BOT] = {"random", "plays at random", 0},
    [GAMES_RPSLS_ADAPTIVE_BOT] = {"adaptive", "learns your habits", 0},
    [STUBBORN] = {"stubborn", "sticks to its first move, but for a whim every sixth round", 1},
    [LOOPER] = {"looper", "repeats its first three moves for ever", 3},
    [COPYCAT] = {"copycat", "copies your last move", 1},
    [AVENGER] = {"avenger", "plays what would have beaten your last move", 1},
    [SULKER] = {"sulker", "keeps its move until it loses, then takes yours", 1},
    [ECHOER] = {"echo", "copies your move from two rounds ago", 2},
    [COUNTER] = {"counter", "plays what beats your commonest move so far", 1},
};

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

/* Of moves that are equally common, the latest counts, and then the lowest. */
static int rivals_commonest(const struct games_rpsls_bot *bot)
{
    int commonest = bot->rival[0];
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++)
        if (bot->rival_counts[move] > bot->rival_counts[commonest])
            commonest = move;
    return commonest;
}

static int next_move(const struct games_rpsls_bot *bot, struct games_random *random)
{
    bool has_whim = bot->kind == STUBBORN && (bot->rounds + 1) % 6 == 0;
    if (bot->rounds < kinds[bot->kind].opening || has_whim)
        return games_rpsls_random_move(random, bot->classic);
    bool lost = games_rpsls_winner(bot->rival[0], bot->own[0]) == GAMES_RPSLS_PLAYER;
    switch (bot->kind) {
    case STUBBORN:
        return bot->first_move;
    case LOOPER:
        return bot->own[2];
    case COPYCAT:
        return bot->rival[0];
    case AVENGER:
        return games_rpsls_beater(bot->rival[0], bot->classic);
    case SULKER:
        return lost ? bot->rival[0] : bot->own[0];
    case ECHOER:
        return bot->rival[1];
    case COUNTER:
        return games_rpsls_beater(rivals_commonest(bot), bot->classic);
    default:
        return games_rpsls_random_move(random, bot->classic);
    }
}

struct games_rpsls_bet games_rpsls_bot_choose(const struct games_rpsls_bot *bot,
                                              struct games_random *random)
{
    if (bot->adaptive)
        return games_rpsls_opponent_choose(bot->adaptive, random);
    return (struct games_rpsls_bet){.move = next_move(bot, random), .expected = -1};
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
        bots[rung] = STUBBORN + rung;
    bots[top] = GAMES_RPSLS_ADAPTIVE_BOT;
    shuffle(random, bots, SULKER - STUBBORN);
    shuffle(random, &bots[SULKER - STUBBORN], KINDS - SULKER);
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
