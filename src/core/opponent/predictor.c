#include "core/opponent/predictor.h"

#include <stddef.h>

/* Things that may set a situation apart. */
enum sign {
    OWN_1 = 1 << 0, /* its last move */
    OWN_2 = 1 << 1,
    OWN_3 = 1 << 2,
    OTHER_1 = 1 << 3,
    OTHER_2 = 1 << 4,
    RESULT_1 = 1 << 5,
    RESULT_2 = 1 << 6,
    CHANGE_1 = 1 << 7, /* how far round the circle its last move was from the one before */
    CHANGE_2 = 1 << 8,
    CHANGE_3 = 1 << 9,
    BEAT = 1 << 10 /* it has six values, so it must stand alone */
};

/* How many sightings of a situation a habit remembers, roughly. */
enum { BRIEF = 5, LONG = 80 };

static const struct habit {
    unsigned signs;
    enum anchor anchor;
    int memory;
    const char *phrase;
} habits[HABITS] = {
    {0, NO_ANCHOR, BRIEF, "you have a favourite move just now"},
    {0, NO_ANCHOR, LONG, "you have a favourite move"},
    {OWN_1, NO_ANCHOR, BRIEF, "lately your last move gives away your next"},
    {OWN_1, NO_ANCHOR, LONG, "your last move gives away your next"},
    {OWN_1 | OWN_2, NO_ANCHOR, BRIEF, "lately your last two moves give away your next"},
    {OWN_1 | OWN_2, NO_ANCHOR, LONG, "your last two moves give away your next"},
    {OWN_1 | OWN_2 | OWN_3, NO_ANCHOR, LONG, "your last three moves give away your next"},
    {OTHER_1, NO_ANCHOR, LONG, "you have a stock answer to my last move"},
    {OWN_1 | OTHER_1, NO_ANCHOR, LONG, "you follow a round like the last in the same way"},
    {OWN_1 | OTHER_1 | OWN_2, NO_ANCHOR, LONG, "you follow these rounds in the same way"},
    {OWN_1 | OTHER_1 | OWN_2 | OTHER_2, NO_ANCHOR, LONG,
     "you follow these two rounds in the same way"},
    {0, OWN_LAST, BRIEF, "you are repeating or cycling just now"},
    {0, OWN_LAST, LONG, "you tend to step from move to move in one way"},
    {0, OTHER_LAST, BRIEF, "you are reacting to my last move just now"},
    {0, OTHER_LAST, LONG, "you react to my last move"},
    {RESULT_1, OWN_LAST, BRIEF, "lately winning or losing decides how you switch"},
    {RESULT_1, OWN_LAST, LONG, "winning or losing decides how you switch"},
    {CHANGE_1, OWN_LAST, BRIEF, "lately your last switch gives away your next"},
    {CHANGE_1, OWN_LAST, LONG, "your last switch gives away your next"},
    {CHANGE_1 | RESULT_1, OWN_LAST, LONG, "your last switch and its result give away your next"},
    {CHANGE_1 | CHANGE_2, OWN_LAST, LONG, "you switch moves in a rhythm"},
    {CHANGE_1 | CHANGE_2 | CHANGE_3, OWN_LAST, LONG, "you switch moves in a long rhythm"},
    {CHANGE_1 | CHANGE_2 | RESULT_1, OWN_LAST, LONG, "your rhythm depends on the last result"},
    {RESULT_1 | RESULT_2, OWN_LAST, LONG, "the last two results decide how you switch"},
    {CHANGE_1 | RESULT_1 | RESULT_2, OWN_LAST, LONG, "you react to streaks in the same way"},
    {BEAT, OWN_LAST, LONG, "you switch moves to a regular beat"},
    {0, OWN_RAREST, LONG, "you try to use every move equally"},
    {0, OTHER_RAREST, LONG, "you expect the move that I have used least"},
    {0, OTHER_FAVOURITE, LONG, "you play against my commonest move"},
    {0, OWN_AFTER_OWN_RUN, LONG, "you repeat earlier runs of moves"},
    {0, OTHER_AFTER_OWN_RUN, LONG, "you expect me to answer your moves as I did before"},
    {0, OWN_AFTER_OTHER_RUN, LONG, "you answer my moves as you did before"},
    {0, OTHER_AFTER_OTHER_RUN, LONG, "you expect me to repeat earlier runs of moves"},
    {0, OWN_AFTER_JOINT_RUN, LONG, "you replay earlier stretches of this game"},
    {0, OTHER_AFTER_JOINT_RUN, LONG, "you expect me to replay earlier stretches of this game"},
    {0, OUTGUESS, BRIEF, "you are trying to outguess me just now"},
    {0, OUTGUESS, LONG, "you try to outguess me"},
};

enum {
    SIGHTING = 1 << 10,
    PRIOR = SIGHTING, /* every move starts as if it had been seen once */
    BIT = 1 << 10,
    SURPRISE_MEMORY = 32 /* rounds over which a habit's record is judged */
};

static int places(const struct viewpoint *view, int from, int to)
{
    return (to - from + view->moves) % view->moves;
}

static size_t situation(const struct viewpoint *view, unsigned signs)
{
    const int *own = view->own;
    const int *other = view->other;
    const int values[] = {own[0],
                          own[1],
                          own[2],
                          other[0],
                          other[1],
                          places(view, own[0], other[0]),
                          places(view, own[1], other[1]),
                          places(view, own[1], own[0]),
                          places(view, own[2], own[1]),
                          places(view, own[3], own[2]),
                          view->beat};
    size_t index = 0;
    for (size_t sign = 0; sign < sizeof values / sizeof *values; sign++)
        if (signs >> sign & 1)
            index = index * GAMES_RPSLS_MOVES + (size_t)values[sign];
    return index;
}

static void chances_by(const struct predictor *predictor, const struct viewpoint *view, int habit,
                       int32_t chances[GAMES_RPSLS_MOVES])
{
    const int32_t *counts = predictor->counts[habit][situation(view, habits[habit].signs)];
    int64_t total = 0;
    for (int move = 0; move < view->moves; move++)
        total += counts[move] + PRIOR;
    int anchor = view->anchors[habits[habit].anchor];
    for (int move = 0; move < view->moves; move++)
        chances[move] =
            (int32_t)((counts[places(view, anchor, move)] + PRIOR) * (int64_t)CERTAINTY / total);
}

/* -log2 of a chance, in BITs, taking the curve as straight between powers of two. */
static int32_t surprise_at(int32_t chance)
{
    int32_t surprise = 0;
    for (; chance <= CERTAINTY / 2; chance *= 2)
        surprise += BIT;
    return surprise + (CERTAINTY - chance) * 2 * BIT / CERTAINTY;
}

/* The inverse: the chance that is so surprising. */
static int32_t chance_for(int32_t surprise)
{
    int32_t halvings = surprise / BIT;
    return halvings > 16 ? 0 : (CERTAINTY - surprise % BIT * (CERTAINTY / 2 / BIT)) >> halvings;
}

struct forecast games_predict(const struct predictor *predictor, const struct viewpoint *view)
{
    int32_t least = INT32_MAX;
    for (int habit = 0; habit < HABITS; habit++)
        least = predictor->surprise[habit] < least ? predictor->surprise[habit] : least;

    int64_t votes[HABITS][GAMES_RPSLS_MOVES] = {{0}};
    int64_t sums[GAMES_RPSLS_MOVES] = {0};
    int64_t weights = 0;
    for (int habit = 0; habit < HABITS; habit++) {
        /* The recent likelihood, softened a little, as people change their ways. */
        int64_t weight = chance_for((predictor->surprise[habit] - least) * 3 / 4);
        int32_t chances[GAMES_RPSLS_MOVES];
        chances_by(predictor, view, habit, chances);
        for (int move = 0; move < view->moves; move++) {
            sums[move] += weight * chances[move];
            votes[habit][move] = weight * (chances[move] - CERTAINTY / view->moves);
        }
        weights += weight;
    }

    struct forecast forecast = {0};
    for (int move = 0; move < view->moves; move++) {
        forecast.chances[move] = (int32_t)(sums[move] / weights);
        if (sums[move] > sums[forecast.likeliest])
            forecast.likeliest = move;
    }
    int leader = 0;
    for (int habit = 1; habit < HABITS; habit++)
        if (votes[habit][forecast.likeliest] > votes[leader][forecast.likeliest])
            leader = habit;
    forecast.habit = habits[leader].phrase;
    return forecast;
}

void games_predictor_learn(struct predictor *predictor, const struct viewpoint *view, int move)
{
    for (int habit = 0; habit < HABITS; habit++) {
        int32_t chances[GAMES_RPSLS_MOVES];
        chances_by(predictor, view, habit, chances);
        predictor->surprise[habit] +=
            surprise_at(chances[move]) - predictor->surprise[habit] / SURPRISE_MEMORY;

        int32_t *counts = predictor->counts[habit][situation(view, habits[habit].signs)];
        for (int place = 0; place < view->moves; place++)
            counts[place] -= counts[place] / habits[habit].memory;
        counts[places(view, view->anchors[habits[habit].anchor], move)] += SIGHTING;
    }
}
