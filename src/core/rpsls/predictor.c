/* The habits that the adaptive opponent looks for, and the arithmetic that predictor.h explains. */
#include "core/rpsls/predictor.h"

#include <assert.h>
#include <stddef.h>

static const char my_usual_move[] = "I often play A here, so you play X";

/* The plainest come first, as the first that fits is given as the reason. */
const struct habit games_habits[HABITS] = {
    {{NO_CLUE}, NO_CLUE, LONG, "you favour X"},
    {{NO_CLUE}, NO_CLUE, BRIEF, "you favour X"},
    {{YOUR_1}, NO_CLUE, LONG, "after 1 you play X"},
    {{YOUR_1}, NO_CLUE, BRIEF, "after 1 you play X"},
    {{NO_CLUE}, YOUR_1, LONG, "you S"},
    {{NO_CLUE}, YOUR_1, BRIEF, "you S"},
    {{MY_1}, NO_CLUE, LONG, "after my M you play X"},
    {{RESULT_1}, YOUR_1, LONG, "after R you S"},
    {{RESULT_1}, YOUR_1, BRIEF, "after R you S"},
    {{NO_CLUE}, MY_1, LONG, "you react to my last move, so X after M"},
    {{NO_CLUE}, MY_1, BRIEF, "you react to my last move, so X after M"},
    {{YOUR_1, YOUR_2}, NO_CLUE, LONG, "after 2 then 1 you play X"},
    {{YOUR_1, YOUR_2}, NO_CLUE, BRIEF, "after 2 then 1 you play X"},
    {{YOUR_1, YOUR_2, YOUR_3}, NO_CLUE, LONG, "after 3, 2, 1 you play X"},
    {{YOUR_1, MY_1}, NO_CLUE, LONG, "after your 1 meets my M you play X"},
    {{YOUR_1, MY_1, YOUR_2}, NO_CLUE, LONG, "after 2, then 1 against M, you play X"},
    {{YOUR_1, MY_1, YOUR_2, MY_2}, NO_CLUE, LONG, "after two rounds like those you play X"},
    {{NO_CLUE}, LAST_SUM, BRIEF, "you answer a round like 1 against M with X"},
    {{NO_CLUE}, LAST_SUM, LONG, "you answer a round like 1 against M with X"},
    {{RESULT_1, RESULT_2}, YOUR_1, LONG, "after two such results you S"},
    {{STEP_1}, YOUR_1, BRIEF, "2 then 1 leads you on to X"},
    {{STEP_1}, YOUR_1, LONG, "2 then 1 leads you on to X"},
    {{STEP_1, RESULT_1}, YOUR_1, LONG, "2, 1 and R lead you on to X"},
    {{STEP_1, RESULT_1, RESULT_2}, YOUR_1, LONG, "2, 1 and two such results lead you on to X"},
    {{STEP_1, STEP_2}, YOUR_1, LONG, "a rhythm like 3, 2, 1 leads you on to X"},
    {{STEP_1, STEP_2, STEP_3}, YOUR_1, LONG, "a rhythm like 3, 2, 1 leads you on to X"},
    {{STEP_1, STEP_2, RESULT_1}, YOUR_1, LONG, "3, 2, 1 and R lead you on to X"},
    {{ROUND_OF_SIX}, YOUR_1, LONG, "on this beat of your rhythm you S"},
    {{NO_CLUE}, YOURS_AFTER_RUN + YOU, LONG, "your last such run led to A, so now X"},
    {{NO_CLUE}, YOURS_AFTER_RUN + ME, LONG, "you last met such moves with A, so now X"},
    {{NO_CLUE}, YOURS_AFTER_RUN + BOTH, LONG, "you last followed such rounds with A, so now X"},
    {{NO_CLUE}, MINE_AFTER_RUN + YOU, LONG, "I last met such moves with A, so you play X"},
    {{NO_CLUE}, MINE_AFTER_RUN + ME, LONG, "my last such run led to A, so you play X"},
    {{NO_CLUE}, MINE_AFTER_RUN + BOTH, LONG, "I last followed such rounds with A, so you play X"},
    {{NO_CLUE}, YOUR_RAREST, LONG, "you have played A least, and that leads you to X"},
    {{NO_CLUE}, MY_RAREST, LONG, "I have played A least, so you play X"},
    {{RANKING + YOURS}, COMMONEST + YOURS, LONG, "you have played A most, and that leads you to X"},
    {{RANKING + YOURS_AFTER_3},
     COMMONEST + YOURS_AFTER_3,
     LONG,
     "after 3, 2, 1 it is the turn of X"},
    {{RANKING + MINE}, COMMONEST + MINE, LONG, "I have played A most, so you play X"},
    {{RANKING + MINE_AFTER_1}, COMMONEST + MINE_AFTER_1, LONG, "I follow M with A, so you play X"},
    {{RANKING + MINE_AFTER_2}, COMMONEST + MINE_AFTER_2, LONG, my_usual_move},
    {{RANKING + MINE_AFTER_ROUND}, COMMONEST + MINE_AFTER_ROUND, LONG, my_usual_move},
    {{RANKING + MINE_LATELY_AFTER_2}, COMMONEST + MINE_LATELY_AFTER_2, LONG, my_usual_move},
    {{RANKING + MINE_LATELY_AFTER_ROUND}, COMMONEST + MINE_LATELY_AFTER_ROUND, LONG, my_usual_move},
};

enum {
    BIT = 1 << 10, /* of surprise */
    SIGHTING = 1 << 10,
    PRIOR = SIGHTING,        /* every move starts as if it had been seen once */
    SURPRISE_MEMORY = 20,    /* rounds over which a habit is judged */
    SHARPNESS = 60,          /* percent; below 100, as people change their ways */
    REASON_MARGIN = BIT / 3, /* how much surer a later habit must be, to be given as the reason */
    POWER_OF_ONE = 1 << 20,
    LARGEST_POWER = 8 * POWER_OF_ONE,
    LEARNING_RATE = 2, /* about 0.003 for each natural unit of surprise */
    BLEND_LEARNING_RATE = 5 * LEARNING_RATE
};

/* How far log2(1 + x) stands above x, for x from 0 to one BIT. A parabola is within 0.01. */
static int32_t log_correction(int32_t x)
{
    return x * (BIT - x) / (3 * BIT);
}

/* -log2 of a chance, in BITs. */
static int32_t surprise_at(int32_t chance)
{
    assert(chance >= 1 && chance <= CERTAINTY);
    int32_t surprise = 0;
    for (; chance < CERTAINTY; chance *= 2)
        surprise += BIT;
    int32_t excess = (chance - CERTAINTY) / (CERTAINTY / BIT);
    return surprise - excess - log_correction(excess);
}

/* The inverse: the chance that is so surprising. */
static int32_t chance_for(int64_t surprise)
{
    if (surprise >= (int64_t)16 * BIT)
        return 1;
    int32_t excess = BIT - (int32_t)(surprise % BIT);
    return (BIT + excess - log_correction(excess)) * (CERTAINTY / BIT) >> (surprise / BIT + 1);
}

static int32_t *present_counts(struct predictor *predictor, const struct past *past, int habit)
{
    return predictor->counts[habit][situation(past, games_habits[habit].clues)];
}

/* Where a habit counts a move: how far round the circle it is from the anchor. */
static int place_of(const struct past *past, int habit, int move)
{
    return places(past, past->clues[games_habits[habit].anchor], move);
}

/*
 * People take the same step round the circle as last time in 44% of their first 60 rounds, and each
 * other step in 28%. Habits that can see the last step start with six sightings in those shares.
 */
static int32_t prior(const struct past *past, int habit, int place)
{
    if (games_habits[habit].clues[0] != STEP_1)
        return PRIOR;
    return 6 * SIGHTING * (place == past->clues[STEP_1] ? 44 : 28) / 100;
}

/* Scales the weights of the moves so that they add up to CERTAINTY. */
static void normalise(int32_t weights[GAMES_RPSLS_MOVES], int moves)
{
    int32_t total = 0;
    for (int move = 0; move < moves; move++)
        total += weights[move];
    for (int move = 0; move < moves; move++)
        weights[move] = (int32_t)((int64_t)weights[move] * CERTAINTY / total);
}

static void chances_by(struct predictor *predictor, const struct past *past, int habit,
                       int32_t chances[GAMES_RPSLS_MOVES])
{
    const int32_t *counts = present_counts(predictor, past, habit);
    for (int move = 0; move < past->moves; move++) {
        int place = place_of(past, habit, move);
        chances[move] = counts[place] + prior(past, habit, place);
    }
    normalise(chances, past->moves);
}

static void weigh_habits(const struct predictor *predictor, int32_t weights[HABITS])
{
    int32_t best = INT32_MAX;
    for (int habit = 0; habit < HABITS; habit++)
        if (predictor->recent_surprise[habit] < best)
            best = predictor->recent_surprise[habit];
    for (int habit = 0; habit < HABITS; habit++)
        weights[habit] = chance_for((predictor->recent_surprise[habit] - best) * SHARPNESS / 100);
}

static void blend(struct predictor *predictor, const struct past *past)
{
    int32_t weights[HABITS];
    weigh_habits(predictor, weights);
    int64_t sums[GAMES_RPSLS_MOVES] = {0};
    int64_t total = 0;
    for (int habit = 0; habit < HABITS; habit++) {
        int32_t chances[GAMES_RPSLS_MOVES] = {0};
        chances_by(predictor, past, habit, chances);
        for (int move = 0; move < past->moves; move++) {
            predictor->surprises[habit][move] = surprise_at(chances[move]);
            sums[move] += (int64_t)weights[habit] * chances[move];
        }
        total += weights[habit];
    }
    for (int move = 0; move < past->moves; move++)
        predictor->surprises[BLEND][move] = surprise_at((int32_t)(sums[move] / total));
}

/* To multiply chances is to add their surprises. */
static void multiply(struct predictor *predictor, int moves)
{
    int64_t surprises[GAMES_RPSLS_MOVES] = {0};
    predictor->likeliest = 0;
    for (int move = 0; move < moves; move++) {
        surprises[move] = (int64_t)POWER_OF_ONE * predictor->surprises[BLEND][move];
        for (int i = 0; i < FORECASTS; i++)
            surprises[move] += (int64_t)predictor->powers[i] * predictor->surprises[i][move];
        if (surprises[move] < surprises[predictor->likeliest])
            predictor->likeliest = move;
    }
    for (int move = 0; move < moves; move++)
        predictor->chances[move] =
            chance_for((surprises[move] - surprises[predictor->likeliest]) / POWER_OF_ONE);
    normalise(predictor->chances, moves);
}

/* Whether a habit has seen the likeliest move more than once, and no other move more often. */
static bool supports_likeliest(struct predictor *predictor, const struct past *past, int habit)
{
    const int32_t *counts = present_counts(predictor, past, habit);
    int32_t seen = counts[place_of(past, habit, predictor->likeliest)];
    for (int place = 0; place < past->moves; place++)
        if (counts[place] > seen)
            return false;
    return seen > SIGHTING;
}

static void find_reason(struct predictor *predictor, const struct past *past)
{
    int32_t least = INT32_MAX;
    predictor->reason = NULL;
    for (int habit = 0; habit < HABITS; habit++) {
        int32_t surprise = predictor->surprises[habit][predictor->likeliest];
        if (surprise < least - REASON_MARGIN && supports_likeliest(predictor, past, habit)) {
            least = surprise;
            predictor->reason = &games_habits[habit];
        }
    }
}

void games_predict(struct predictor *predictor, const struct past *past)
{
    blend(predictor, past);
    multiply(predictor, past->moves);
    find_reason(predictor, past);
}

/* A forecast gains power if it was less surprised than the final chances expected it to be. */
static void adjust_power(struct predictor *predictor, int forecast, int moves, int move)
{
    int64_t expected = 0;
    for (int other = 0; other < moves; other++)
        expected += (int64_t)predictor->chances[other] * predictor->surprises[forecast][other];
    int32_t gain = (int32_t)(expected / CERTAINTY) - predictor->surprises[forecast][move];
    int32_t power = predictor->powers[forecast] +
                    gain * (forecast == BLEND ? BLEND_LEARNING_RATE : LEARNING_RATE);
    if (power > -LARGEST_POWER && power < LARGEST_POWER)
        predictor->powers[forecast] = power;
}

void games_predictor_learn(struct predictor *predictor, const struct past *past, int move)
{
    for (int forecast = 0; forecast < FORECASTS; forecast++)
        adjust_power(predictor, forecast, past->moves, move);
    for (int habit = 0; habit < HABITS; habit++) {
        predictor->recent_surprise[habit] +=
            predictor->surprises[habit][move] - predictor->recent_surprise[habit] / SURPRISE_MEMORY;
        int32_t *counts = present_counts(predictor, past, habit);
        for (int place = 0; place < past->moves; place++)
            counts[place] -= counts[place] / games_habits[habit].memory;
        counts[place_of(past, habit, move)] += SIGHTING;
    }
}
