/*
 * Ratings of puzzles and of players, as in chess. A puzzle's comes from its difficulty. Each round
 * moves a player's by a step times the surprise, which is the result less the chance of it: with a
 * step of 100, winning at a chance of 70% gains 30 points, and losing costs 70. The step starts
 * large, to find the player's level, and shrinks.
 */
#include "games/training.h"

#include "core/coach/outline.h"

enum { FIRST_RATING = 1200, LAST_STEP = 24 };

static bool has_television_shape(const struct games_puzzle *puzzle)
{
    return has_television_rules(puzzle) && puzzle->tile_count == GAMES_TV_TILES &&
           puzzle->target >= GAMES_TV_LEAST_TARGET && puzzle->target <= GAMES_TV_MOST_TARGET;
}

/*
 * A logistic regression on the television show, turned into rating points. At equal difficulty,
 * contestants do worst with two or three large tiles.
 */
int games_puzzle_rating(const struct games_puzzle *puzzle, int difficulty)
{
    enum { LARGEST_TILE = 100, POINTS_FOR_100_DIFFICULTY = 772, MOST_DIFFICULTY = 10000 };
    static const int at_no_difficulty[GAMES_TV_LARGE_TILES + 1] = {351, 391, 525, 502, 305};
    if (difficulty < 0 || difficulty > MOST_DIFFICULTY || !has_television_shape(puzzle))
        return GAMES_UNRATED;
    int large = 0;
    for (int i = 0; i < puzzle->tile_count; i++) {
        large += puzzle->tiles[i] > LARGEST_SMALL_TILE;
        if (puzzle->tiles[i] > LARGEST_TILE || large > GAMES_TV_LARGE_TILES)
            return GAMES_UNRATED;
    }
    return at_no_difficulty[large] + difficulty * POINTS_FOR_100_DIFFICULTY / 100;
}

/* 1000 / (1 + 10^(-lead / 400)), from a table so that every platform agrees. */
int games_chance_per_mille(int player, int puzzle)
{
    enum { SPACING = 50, MOST_LEAD = 999 };
    static const int chances[] = {500, 571, 640, 703, 760, 808, 849, 882, 909, 930, 947,
                                  960, 969, 977, 983, 987, 990, 993, 994, 996, 997};
    if (player < puzzle)
        return 1000 - games_chance_per_mille(puzzle, player);
    int64_t lead = (int64_t)player - puzzle < MOST_LEAD ? player - puzzle : MOST_LEAD;
    const int *below = &chances[lead / SPACING];
    return below[0] + (below[1] - below[0]) * (int)(lead % SPACING) / SPACING;
}

int games_contestants_chance(const struct games_puzzle *puzzle, int difficulty)
{
    int rating = games_puzzle_rating(puzzle, difficulty);
    if (rating == GAMES_UNRATED)
        return GAMES_UNRATED;
    int percent = (games_chance_per_mille(GAMES_TV_RATING, rating) + 5) / 10;
    if (percent == 0) /* neither a miss nor a hit is ever sure */
        return 1;
    return percent == 100 ? 99 : percent;
}

struct games_skill games_skill_start(void)
{
    return (struct games_skill){.rating = FIRST_RATING};
}

void games_skill_add(struct games_skill *skill, int puzzle_rating, enum games_technique needs,
                     bool won)
{
    if (puzzle_rating == GAMES_UNRATED)
        return;
    int chance = games_chance_per_mille(skill->rating, puzzle_rating);
    int surprise = won ? 1000 - chance : chance;
    int step = (int)(1600 / (skill->rounds + 5)); /* 320 at first, and 100 in the twelfth round */
    int points = ((step > LAST_STEP ? step : LAST_STEP) * surprise + 500) / 1000;
    skill->rating += won ? points : -points;
    if (skill->rating < 0)
        skill->rating = 0;
    if (skill->rating > GAMES_HIGHEST_RATING)
        skill->rating = GAMES_HIGHEST_RATING;
    skill->rounds++;

    struct games_technique_record *record =
        &skill->records[games_technique_name(needs) ? needs : GAMES_NO_TECHNIQUE];
    record->rounds++;
    record->wins += won;
    record->recent_misses =
        (record->recent_misses << 1 | (won ? 0U : 1U)) % (1U << GAMES_RECENT_ROUNDS);
}

int games_recent_rounds(const struct games_technique_record *record)
{
    return record->rounds < GAMES_RECENT_ROUNDS ? (int)record->rounds : GAMES_RECENT_ROUNDS;
}

int games_recent_wins(const struct games_technique_record *record)
{
    int wins = 0;
    for (int ago = 0; ago < games_recent_rounds(record); ago++)
        wins += !(record->recent_misses >> ago & 1);
    return wins;
}

/* Two made-up rounds at the usual rate keep one result from deciding it. */
int games_miss_percent(const struct games_technique_record *record)
{
    enum { USUAL_PERCENT = 30 };
    int rounds = games_recent_rounds(record);
    return (100 * (rounds - games_recent_wins(record)) + 2 * USUAL_PERCENT) / (rounds + 2);
}

enum games_technique games_skill_weakest(const struct games_skill *skill)
{
    enum games_technique weakest = GAMES_NO_TECHNIQUE;
    int worst = 0;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++) {
        const struct games_technique_record *record = &skill->records[each];
        if (record->recent_misses != 0 && games_miss_percent(record) > worst) {
            weakest = each;
            worst = games_miss_percent(record);
        }
    }
    return weakest;
}
