/* The sparring bots, and a bout against one. */
#include "support/sparring.h"

#include <stdlib.h>

#include "games/rpsls.h"

enum stream { MINE, THEIRS, BOTH, STREAMS };
enum { CONTEXTS = 625 };
enum { MAX_MOVES = GAMES_RPSLS_MOVES, AGES = 6, PREDICTIONS = 2 * AGES * (STREAMS + 1) };

/* Everything is from the bot's side, with moves as places on a circle of three or five. */
struct bout {
    int moves, round;
    int played[2][SPARRING_ROUNDS];
    int runs[STREAMS][SPARRING_ROUNDS]; /* how long a match with the present ends at each round */
    struct games_random random;
    struct games_rpsls_bot *bot;

    int predictions[PREDICTIONS];
    int totals[SPARRING_ROUNDS + 1][PREDICTIONS][MAX_MOVES]; /* running scores of each rotation */
    int choices[AGES];
    int choice_totals[AGES];

    double counts[CONTEXTS][MAX_MOVES];
    int sequence[CONTEXTS];
    int offset;
};

static int payoff(const struct bout *bout, int move, int against)
{
    int places = (move - against + 2 * bout->moves) % bout->moves;
    return places == 0 ? 0 : 1 - 2 * (places > bout->moves / 2);
}

static int spacing(const struct bout *bout)
{
    return bout->moves == 3 ? 2 : 1;
}

static int any_move(struct bout *bout)
{
    return (int)games_random_between(&bout->random, 0, bout->moves - 1);
}

static int last(const struct bout *bout, int side)
{
    return bout->round > 0 ? bout->played[side][bout->round - 1] : 0;
}

static int commonest(const struct bout *bout, int side, int age)
{
    int counts[MAX_MOVES] = {0};
    int best = 0;
    for (int round = bout->round > age ? bout->round - age : 0; round < bout->round; round++)
        counts[bout->played[side][round]]++;
    for (int move = 1; move < bout->moves; move++)
        best = counts[move] > counts[best] ? move : best;
    return best;
}

/* What a side played after the longest match of a stream within the last `age` rounds. */
static int after_match(const struct bout *bout, int stream, int side, int age)
{
    int best = -1;
    for (int round = bout->round - 2; round >= 0 && round >= bout->round - 1 - age; round--)
        if (best < 0 || bout->runs[stream][round] > bout->runs[stream][best])
            best = round;
    return best < 0 ? 0 : bout->played[side][best + 1];
}

static int cycle(struct bout *bout)
{
    return bout->round;
}

static int long_cycle(struct bout *bout)
{
    return "31415926535897932"[bout->round % 17] - '0';
}

static int rarest(const struct bout *bout, int side)
{
    int counts[MAX_MOVES] = {0};
    int best = 0;
    for (int round = 0; round < bout->round; round++)
        counts[bout->played[side][round]]++;
    for (int move = 1; move < bout->moves; move++)
        best = counts[move] < counts[best] ? move : best;
    return best;
}

/* The gambler's fallacy, about itself and about the opponent. */
static int balancer(struct bout *bout)
{
    return games_random_up_to(&bout->random, 3) == 0 ? any_move(bout) : rarest(bout, MINE);
}

static int expect_balance(struct bout *bout)
{
    return rarest(bout, THEIRS) + 1;
}

static int every_other_round(struct bout *bout)
{
    return bout->round % 2 ? last(bout, MINE) + bout->round % 3 : any_move(bout);
}

static int history_matcher(struct bout *bout)
{
    return after_match(bout, BOTH, THEIRS, SPARRING_ROUNDS) + 1;
}

static int markov(struct bout *bout)
{
    int counts[MAX_MOVES] = {0};
    int best = any_move(bout);
    for (int round = 0; round < bout->round - 1; round++)
        counts[bout->played[THEIRS][round + 1]] += bout->runs[BOTH][round] >= 2;
    for (int move = 0; move < bout->moves; move++)
        best = counts[move] > counts[best] ? move : best;
    return best + 1;
}

static int ago(const struct bout *bout, int side, int rounds)
{
    return bout->round >= rounds ? bout->played[side][bout->round - rounds] : 0;
}

static bool with_chance(struct bout *bout, int percent)
{
    return games_random_between(&bout->random, 0, 99) < percent;
}

static int largest(const struct bout *bout, const double *counts)
{
    int best = 0;
    for (int move = 1; move < bout->moves; move++)
        best = counts[move] > counts[best] ? move : best;
    return best;
}

/* Hierholzer's walk through every run of four moves, taking each run's last move at random. */
static void walk_runs(struct bout *bout, int three, bool *used, int *left)
{
    int cube = bout->moves * bout->moves * bout->moves;
    for (int tried = 0, first = any_move(bout); tried < bout->moves; tried++) {
        int move = (first + tried) % bout->moves;
        int four = three * bout->moves + move;
        if (used[four])
            continue;
        used[four] = true;
        walk_runs(bout, four % cube, used, left);
        bout->sequence[--*left] = move;
    }
}

/* One de Bruijn sequence after another. */
static int de_bruijn(struct bout *bout)
{
    int length = bout->moves * bout->moves * bout->moves * bout->moves;
    if (bout->round % length == 0) {
        bool used[CONTEXTS] = {false};
        walk_runs(bout, 0, used, &(int){length});
    }
    return bout->sequence[bout->round % length];
}

static void count_fading(const struct bout *bout, double *counts, double fade)
{
    for (int move = 0; move < bout->moves; move++)
        counts[move] *= fade;
    counts[last(bout, THEIRS)] += bout->round > 0;
}

static int noisy_counter(struct bout *bout)
{
    count_fading(bout, bout->counts[ago(bout, THEIRS, 3) * MAX_MOVES + ago(bout, THEIRS, 2)], 0.95);
    const double *counts = bout->counts[ago(bout, THEIRS, 2) * MAX_MOVES + ago(bout, THEIRS, 1)];
    double noisy[MAX_MOVES] = {0};
    for (int move = 0; move < bout->moves; move++)
        noisy[move] = counts[move] + (double)games_random_up_to(&bout->random, 200) / 100;
    return largest(bout, noisy) + 1;
}

static int context_pooler(struct bout *bout)
{
    double pool[MAX_MOVES] = {0};
    for (int round = 0; round < bout->round - 1; round++) {
        int depth = bout->runs[BOTH][round] < 8 ? bout->runs[BOTH][round] : 8;
        pool[bout->played[THEIRS][round + 1]] += 1 + depth;
    }
    return largest(bout, pool) + 1;
}

/* The counts after the opponent's move, its own, both or neither, so many rounds ago. */
static double *counts_of_kind(struct bout *bout, int kind, int rounds)
{
    int theirs = kind % 2 * ago(bout, THEIRS, rounds);
    int mine = kind / 2 * ago(bout, MINE, rounds);
    return bout->counts[(kind * MAX_MOVES + theirs) * MAX_MOVES + mine];
}

static int lopsided_counter(struct bout *bout)
{
    int best = 0;
    double best_share = 0;
    for (int kind = 0; kind < 4; kind++) {
        count_fading(bout, counts_of_kind(bout, kind, 2), 0.98);
        const double *counts = counts_of_kind(bout, kind, 1);
        double total = 1;
        for (int move = 0; move < bout->moves; move++)
            total += counts[move];
        if (counts[largest(bout, counts)] / total > best_share) {
            best = largest(bout, counts);
            best_share = counts[best] / total;
        }
    }
    return best + 1;
}

/* Of the moves that it has played least, it takes any. */
static int flat(struct bout *bout)
{
    double *lack = bout->counts[0];
    int move = any_move(bout);
    if (with_chance(bout, 80))
        while (lack[move] < lack[largest(bout, lack)])
            move = any_move(bout);
    lack[move]--;
    return move;
}

static int drifting_sum(struct bout *bout)
{
    bout->offset += with_chance(bout, 3);
    if (with_chance(bout, 50))
        return any_move(bout);
    return last(bout, MINE) + last(bout, THEIRS) + bout->offset;
}

static int built_in(struct bout *bout)
{
    if (bout->round > 0)
        games_rpsls_bot_learn(bout->bot, last(bout, THEIRS) * spacing(bout),
                              last(bout, MINE) * spacing(bout));
    return games_rpsls_bot_choose(bout->bot, &bout->random).move / spacing(bout);
}

/* The opponent's own code in the opponent's seat, which knows every move that is not random. */
static int mind_reader(struct bout *bout)
{
    if (bout->round > 0)
        games_rpsls_bot_learn(bout->bot, last(bout, MINE) * spacing(bout),
                              last(bout, THEIRS) * spacing(bout));
    return games_rpsls_bot_choose(bout->bot, &bout->random).move / spacing(bout) + 1;
}

static const int ages[AGES] = {1000, 100, 10, 5, 2, 1};

static void score_predictions(struct bout *bout)
{
    int now = bout->round;
    for (int i = 0; i < PREDICTIONS; i++)
        for (int turn = 0; turn < bout->moves; turn++)
            bout->totals[now][i][turn] =
                bout->totals[now - 1][i][turn] +
                payoff(bout, bout->predictions[i] + turn, last(bout, THEIRS));
    for (int i = 0; i < AGES; i++)
        bout->choice_totals[i] += payoff(bout, bout->choices[i], last(bout, THEIRS));
}

static int best_lately(struct bout *bout, int age)
{
    int since = bout->round > age ? bout->round - age : 0;
    int best = any_move(bout);
    int best_score = 0;
    for (int i = 0; i < PREDICTIONS; i++) {
        for (int turn = 0; turn < bout->moves; turn++) {
            int score = bout->totals[bout->round][i][turn] - bout->totals[since][i][turn];
            if (score > best_score) {
                best = (bout->predictions[i] + turn) % bout->moves;
                best_score = score;
            }
        }
    }
    return best;
}

/* After Dan Egnor's Iocaine Powder: many predictors, every second guess, and the best of late. */
static int second_guesser(struct bout *bout)
{
    if (bout->round > 0)
        score_predictions(bout);
    int *prediction = bout->predictions;
    for (int side = MINE; side <= THEIRS; side++) {
        for (int i = 0; i < AGES; i++) {
            *prediction++ = commonest(bout, side, ages[i]);
            for (int stream = 0; stream < STREAMS; stream++)
                *prediction++ = after_match(bout, stream, side, ages[i]);
        }
    }
    int best = 0;
    for (int i = 0; i < AGES; i++) {
        bout->choices[i] = best_lately(bout, ages[i]);
        best = bout->choice_totals[i] > bout->choice_totals[best] ? i : best;
    }
    return bout->choices[best];
}

/* The built-in bots come first, in the order of their numbers. */
const struct sparring_bot sparring_bots[] = {
    {"random", built_in, false},
    {"adaptive", built_in, false},
    {"stubborn", built_in, false},
    {"looper", built_in, true},
    {"copycat", built_in, true},
    {"avenger", built_in, true},
    {"sulker", built_in, true},
    {"echo", built_in, true},
    {"counter", built_in, true},
    {"cycle", cycle, true},
    {"17-move cycle", long_cycle, true},
    {"evens out its moves", balancer, false},
    {"expects moves to even out", expect_balance, false},
    {"random every other round", every_other_round, false},
    {"Markov model", markov, false},
    {"history matcher", history_matcher, false},
    {"de Bruijn sequences", de_bruijn, false},
    {"noisy fading counter", noisy_counter, false},
    {"context pooler", context_pooler, false},
    {"most lopsided count", lopsided_counter, false},
    {"least-used move, 80%", flat, false},
    {"drifting sum, 50%", drifting_sum, false},
    {"second-guesser", second_guesser, false},

    {"mind reader", mind_reader, false},
};
const size_t sparring_bot_count = sizeof sparring_bots / sizeof *sparring_bots;

static void record(struct bout *bout, int mine, int theirs)
{
    for (int round = bout->round - 1; round >= 0; round--) {
        bool same[STREAMS] = {bout->played[MINE][round] == mine,
                              bout->played[THEIRS][round] == theirs};
        same[BOTH] = same[MINE] && same[THEIRS];
        for (int stream = 0; stream < STREAMS; stream++)
            bout->runs[stream][round] =
                same[stream] * (1 + (round > 0 ? bout->runs[stream][round - 1] : 0));
    }
    bout->played[MINE][bout->round] = mine;
    bout->played[THEIRS][bout->round++] = theirs;
}

static int play_bout(const struct sparring_bot *bot, bool classic, uint64_t seed)
{
    struct bout *bout = calloc(1, sizeof *bout);
    struct games_rpsls_opponent *opponent = games_rpsls_opponent_new(classic);
    struct games_rpsls_bot *copy = games_rpsls_bot_new(
        bot->choose == built_in ? (int)(bot - sparring_bots) : GAMES_RPSLS_ADAPTIVE_BOT, classic);
    if (!bout || !opponent || !copy)
        abort();
    bout->moves = classic ? 3 : 5;
    bout->random = games_random_seeded(~seed);
    bout->bot = copy;

    struct games_random random = games_random_seeded(seed);
    int net = 0;
    while (bout->round < SPARRING_ROUNDS) {
        int theirs = games_rpsls_opponent_choose(opponent, &random).move / spacing(bout);
        int mine = bot->choose(bout) % bout->moves;
        net += payoff(bout, theirs, mine);
        games_rpsls_opponent_learn(opponent, mine * spacing(bout), theirs * spacing(bout));
        record(bout, mine, theirs);
    }
    games_rpsls_opponent_free(opponent);
    games_rpsls_bot_free(copy);
    free(bout);
    return net;
}

double spar(const struct sparring_bot *bot, bool classic, int bouts)
{
    int net = 0;
    for (int seed = 1; seed <= bouts; seed++)
        net += play_bout(bot, classic, (uint64_t)seed);
    return (double)net / bouts / SPARRING_ROUNDS;
}
