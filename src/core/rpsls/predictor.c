/* The predictor's arithmetic. */
#include "core/rpsls/predictor.h"

#include "core/rpsls/bits.h"

enum {
    SIGHTING = 1 << 10,
    PRIOR = SIGHTING,    /* every move starts as if it had been seen once */
    RECORD_MEMORY = 20,  /* rounds over which a habit is judged */
    SHARPNESS = 60,      /* percent; below 100, as people change their ways */
    PLAINNESS = BIT / 3, /* how much surer a later habit must be, to be given as the reason */
    POWER_OF_ONE = 1 << 20,
    LARGEST_POWER = 8 * POWER_OF_ONE,
    LEARNING_RATE = 2, /* about 0.003 for each natural unit of surprise */
    BLEND_LEARNING_RATE = 5 * LEARNING_RATE
};

static int32_t *present_counts(struct predictor *predictor, const struct past *past, int habit)
{
    return predictor->counts[habit][situation(past, habits[habit].clues)];
}

/*
 * People take the same step round the circle as last time in 44% of their first 60 rounds, and each
 * other step in 28%. Habits that can see the last step start with six sightings in those shares.
 */
static int32_t prior(const struct past *past, int habit, int place)
{
    if (habits[habit].clues[0] != STEP_1)
        return PRIOR;
    return 6 * SIGHTING * (place == past->clues[STEP_1] ? 44 : 28) / 100;
}

static void chances_by(struct predictor *predictor, const struct past *past, int habit,
                       int32_t chances[GAMES_RPSLS_MOVES])
{
    const int32_t *counts = present_counts(predictor, past, habit);
    int32_t total = 0;
    for (int move = 0; move < past->moves; move++) {
        int place = places(past, past->clues[habits[habit].anchor], move);
        chances[move] = counts[place] + prior(past, habit, place);
        total += chances[move];
    }
    for (int move = 0; move < past->moves; move++)
        chances[move] = (int32_t)((int64_t)chances[move] * CERTAINTY / total);
}

static void weigh_habits(const struct predictor *predictor, int32_t weights[HABITS])
{
    int32_t best = INT32_MAX;
    for (int habit = 0; habit < HABITS; habit++)
        best = predictor->record[habit] < best ? predictor->record[habit] : best;
    for (int habit = 0; habit < HABITS; habit++)
        weights[habit] = chance_for((predictor->record[habit] - best) * SHARPNESS / 100);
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
        for (int i = 0; i < OPINIONS; i++)
            surprises[move] += (int64_t)predictor->powers[i] * predictor->surprises[i][move];
        if (surprises[move] < surprises[predictor->likeliest])
            predictor->likeliest = move;
    }
    int32_t total = 0;
    for (int move = 0; move < moves; move++) {
        predictor->chances[move] =
            chance_for((surprises[move] - surprises[predictor->likeliest]) / POWER_OF_ONE);
        total += predictor->chances[move];
    }
    for (int move = 0; move < moves; move++)
        predictor->chances[move] = (int32_t)((int64_t)predictor->chances[move] * CERTAINTY / total);
}

/* Only a habit that has seen the likeliest move, and seen no other more, can be given as a reason.
 */
static bool bears_out(struct predictor *predictor, const struct past *past, int habit)
{
    const int32_t *counts = present_counts(predictor, past, habit);
    int32_t seen = counts[places(past, past->clues[habits[habit].anchor], predictor->likeliest)];
    for (int place = 0; place < past->moves; place++)
        if (counts[place] > seen)
            return false;
    return seen > SIGHTING;
}

static void find_reason(struct predictor *predictor, const struct past *past)
{
    int32_t least = INT32_MAX;
    predictor->reason = -1;
    for (int habit = 0; habit < HABITS; habit++) {
        int32_t surprise = predictor->surprises[habit][predictor->likeliest];
        if (surprise < least - PLAINNESS && bears_out(predictor, past, habit)) {
            least = surprise;
            predictor->reason = habit;
        }
    }
}

void games_predict(struct predictor *predictor, const struct past *past)
{
    blend(predictor, past);
    multiply(predictor, past->moves);
    find_reason(predictor, past);
}

/* An opinion gains power if it was less surprised than the forecast expected it to be. */
static void adjust_power(struct predictor *predictor, int opinion, int moves, int move)
{
    int64_t expected = 0;
    for (int other = 0; other < moves; other++)
        expected += (int64_t)predictor->chances[other] * predictor->surprises[opinion][other];
    int32_t gain = (int32_t)(expected / CERTAINTY) - predictor->surprises[opinion][move];
    int32_t power = predictor->powers[opinion] +
                    gain * (opinion == BLEND ? BLEND_LEARNING_RATE : LEARNING_RATE);
    if (power > -LARGEST_POWER && power < LARGEST_POWER)
        predictor->powers[opinion] = power;
}

void games_predictor_learn(struct predictor *predictor, const struct past *past, int move)
{
    for (int opinion = 0; opinion < OPINIONS; opinion++)
        adjust_power(predictor, opinion, past->moves, move);
    for (int habit = 0; habit < HABITS; habit++) {
        predictor->record[habit] +=
            predictor->surprises[habit][move] - predictor->record[habit] / RECORD_MEMORY;
        int32_t *counts = present_counts(predictor, past, habit);
        for (int place = 0; place < past->moves; place++)
            counts[place] -= counts[place] / habits[habit].memory;
        counts[places(past, past->clues[habits[habit].anchor], move)] += SIGHTING;
    }
}
