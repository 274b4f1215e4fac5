/*
 * Picks rounds for a player. It draws tiles, and then targets that are rated a little below the
 * player, and keeps each with a chance that grows with how often they miss what it needs. So a weak
 * technique comes up more, but only as far as there are puzzles for it at the player's level.
 */
#include "games/training.h"

#include <stdlib.h>

#include "core/dealer.h"

enum {
    LEAD_FOR_70_PERCENT = 147,
    LEEWAY = 60, /* of a puzzle's rating, on either side */
    EASIEST_RATING = 650,
    HARDEST_RATING = 2200,
    TARGETS_A_HAND = 6,
    MOST_TARGETS = 60, /* to try, before the last will have to do */
    MISSES_FOR_A_LESSON = 2,
    ROUNDS_BEFORE_RETRY = 3 /* by when the answer has to be found again, and not just recalled */
};

struct games_training {
    struct games_training_board board;
    struct games_rounds *game;
    struct games_solver *solver;
    struct games_ease *ease;
    uint64_t seed;

    /* A puzzle with no tiles stands for none. */
    struct games_puzzle postponed;                   /* the one that a retry took the place of */
    struct games_puzzle missed[ROUNDS_BEFORE_RETRY]; /* by the round's number, modulo its length */
};

struct games_training *games_training_new(struct games_rounds *game,
                                          const struct games_skill *skill, uint64_t seed)
{
    struct games_training *training = malloc(sizeof *training);
    if (!training)
        return NULL;
    *training = (struct games_training){.board = {.skill = *skill},
                                        .game = game,
                                        .solver = games_solver_new(),
                                        .ease = games_ease_new(),
                                        .seed = seed};
    if (training->solver && training->ease)
        return training;
    games_training_free(training);
    return NULL;
}

void games_training_free(struct games_training *training)
{
    if (!training)
        return;
    games_solver_free(training->solver);
    games_ease_free(training->ease);
    free(training);
}

const struct games_training_board *games_training_view(const struct games_training *training)
{
    return &training->board;
}

/* Two puzzles in three need no more than to adjust, so those are thinned out. */
static int weight_of(const struct games_skill *skill, enum games_technique technique)
{
    int missed = games_miss_percent(&skill->records[technique]);
    int weight = 1000 + missed * missed;
    return technique == GAMES_TECHNIQUE_ADJUST ? weight / 3 : weight;
}

static bool is_kept_by_chance(struct games_random *random, const struct games_skill *skill,
                              enum games_technique needs)
{
    int most = 0;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++)
        most = weight_of(skill, each) > most ? weight_of(skill, each) : most;
    return games_random_between(random, 1, most) <= weight_of(skill, needs);
}

/* Draws tiles, and lists their targets that suit a player. */
static enum games_status draw_hand(struct dealer *dealer, int player, struct games_puzzle *puzzle,
                                   struct targets *targets)
{
    static const int large_counts[] = {0, 1, 1, 1, 1, 2, 2, 2, 3, 4};
    int wanted = player - LEAD_FOR_70_PERCENT;
    wanted = wanted < EASIEST_RATING ? EASIEST_RATING : wanted;
    wanted = wanted > HARDEST_RATING ? HARDEST_RATING : wanted;
    uint64_t last = sizeof large_counts / sizeof *large_counts - 1;
    *puzzle =
        games_tv_deal(&dealer->random, large_counts[games_random_up_to(&dealer->random, last)]);
    struct games_working start = games_working_start(puzzle);
    enum games_status status = games_ease_weigh(dealer->ease, &start, true);
    targets->count = 0;
    for (int64_t value = GAMES_TV_LEAST_TARGET; value <= GAMES_TV_MOST_TARGET; value++) {
        int rating = games_puzzle_rating(puzzle, games_ease_difficulty(dealer->ease, value));
        if (rating >= wanted - LEEWAY && rating <= wanted + LEEWAY)
            targets->list[targets->count++] = value;
    }
    return status;
}

/*
 * A puzzle suits if it is kept by chance, and its easiest answer uses the technique that it needs:
 * the lesson, the hint and the review should all be about the same one.
 */
static enum games_status try_target(struct dealer *dealer, const struct games_skill *skill,
                                    const struct games_puzzle *puzzle, bool *suits)
{
    enum games_technique needs = GAMES_NO_TECHNIQUE;
    enum games_status status = games_puzzle_needs(dealer->solver, puzzle, &needs);
    *suits = status == GAMES_OK && is_kept_by_chance(&dealer->random, skill, needs);
    if (!*suits)
        return status;
    struct games_advice advice;
    status =
        games_advise(dealer->solver, dealer->ease, puzzle, (struct games_preference){0}, &advice);
    *suits = advice.technique == needs;
    return status;
}

enum games_status games_training_pick(const struct games_training *training,
                                      struct games_puzzle *puzzle)
{
    if (training->postponed.tile_count > 0) {
        *puzzle = training->postponed;
        return GAMES_OK;
    }
    /*
     * Each round has a generator of its own, so a resumed game needs no earlier round's draws. It
     * depends on the player's rounds so far, so that one seed does not deal them a puzzle twice.
     */
    const struct games_skill *skill = &training->board.skill;
    struct games_random seeds = games_random_seeded(training->seed ^ (uint64_t)skill->rounds << 32);
    uint64_t round = (uint64_t)games_rounds_view(training->game)->round;
    struct dealer dealer = {games_random_seeded(games_random_next(&seeds) + round),
                            training->solver, .ease = training->ease};
    for (int tried = 0;;) {
        struct targets targets;
        enum games_status status = draw_hand(&dealer, skill->rating, puzzle, &targets);
        if (status != GAMES_OK)
            return status;
        for (int i = 0; i < TARGETS_A_HAND && targets.count > 0; i++) {
            bool suits = false;
            puzzle->target = games_dealer_take_target(&dealer, &targets);
            status = try_target(&dealer, skill, puzzle, &suits);
            if (status != GAMES_OK || suits || ++tried == MOST_TARGETS)
                return status;
        }
    }
}

enum games_status games_training_deal(struct games_training *training,
                                      const struct games_puzzle *puzzle)
{
    enum games_status status = games_rounds_set_puzzle(training->game, puzzle);
    if (status != GAMES_OK)
        return status;
    struct games_training_board *board = &training->board;
    enum games_technique needs = games_rounds_advice(training->game)->needs;
    const struct games_technique_record *record = &board->skill.records[needs];
    uint32_t last_few = (1U << MISSES_FOR_A_LESSON) - 1;
    bool wants_lesson = !record->is_introduced || (record->recent_misses & last_few) == last_few;
    board->is_retry = false;
    board->lesson = wants_lesson ? needs : GAMES_NO_TECHNIQUE;
    training->postponed = (struct games_puzzle){0};
    return GAMES_OK;
}

const struct games_puzzle *games_training_offer(const struct games_training *training)
{
    const struct games_rounds_board *rounds = games_rounds_view(training->game);
    const struct games_puzzle *missed = &training->missed[rounds->round % ROUNDS_BEFORE_RETRY];
    bool is_untouched = rounds->phase == GAMES_PHASE_ANSWERING && !training->board.is_retry &&
                        rounds->seats[0].working.step_count == 0 &&
                        !games_rounds_was_hinted(training->game);
    return is_untouched && missed->tile_count > 0 ? missed : NULL;
}

enum games_status games_training_retry(struct games_training *training)
{
    const struct games_puzzle *missed = games_training_offer(training);
    if (!missed)
        return GAMES_INVALID;
    struct games_puzzle dealt = games_rounds_view(training->game)->puzzle;
    enum games_status status = games_rounds_set_puzzle(training->game, missed);
    if (status != GAMES_OK)
        return status;
    training->postponed = dealt;
    training->board.is_retry = true;
    training->board.lesson = GAMES_NO_TECHNIQUE;
    return GAMES_OK;
}

int games_training_puzzle_rating(const struct games_training *training)
{
    return training->board.is_retry ? GAMES_UNRATED : games_rounds_rating(training->game);
}

void games_training_review(struct games_training *training)
{
    const struct games_rounds_board *rounds = games_rounds_view(training->game);
    struct games_training_board *board = &training->board;
    enum games_technique needs = games_rounds_advice(training->game)->needs;
    int rating = games_training_puzzle_rating(training);
    bool won = games_seat_is_exact(&rounds->seats[0]) && !games_rounds_was_hinted(training->game);
    int before = board->skill.rating;
    games_skill_add(&board->skill, rating, needs, won);
    board->wins += won;
    board->change = board->skill.rating - before;
    board->skill.records[needs].is_introduced = true;
    training->missed[rounds->round % ROUNDS_BEFORE_RETRY] =
        rating != GAMES_UNRATED && !won ? rounds->puzzle : (struct games_puzzle){0};
}
