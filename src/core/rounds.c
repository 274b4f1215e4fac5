/*
 * A game of numbers rounds: whose turn it is, who scores, and how well the computer plays.
 *
 * Each round is dealt, answered by each seat in turn, and scored. The computer finds the best
 * answer with a chance that falls as the puzzle gets harder. When it fails, it misses as people
 * do: with the nearest value that is easy for it, say 600 for 607, improved by any obvious step.
 */
#include "games/rounds.h"

#include <assert.h>
#include <stdlib.h>

#include "core/dealer.h"

struct games_rounds {
    struct games_rounds_board board;
    struct dealer dealer;
    uint64_t seed;
    enum games_technique drill;
    struct games_advice advice;
    bool was_hinted;
    int64_t puzzles_drawn;
    int misses;
};

static bool is_playable(const struct games_rounds_rules *rules)
{
    return rules->rounds >= 1 && rules->kind <= GAMES_ROUNDS_SPRINT &&
           rules->level <= GAMES_LEVEL_STARTER && rules->rival <= GAMES_RIVAL_HUMAN &&
           rules->puzzle.tile_count <= GAMES_MAX_TILES;
}

struct games_rounds *games_rounds_new(const struct games_rounds_rules *rules, uint64_t seed)
{
    const struct games_rounds_rules daily = {.kind = GAMES_ROUNDS_DAILY,
                                             .rounds = GAMES_DAILY_ROUNDS};
    const struct games_rounds_rules sprint = {.kind = GAMES_ROUNDS_SPRINT, .rounds = INT64_MAX};
    if (rules->kind == GAMES_ROUNDS_DAILY)
        rules = &daily;
    else if (rules->kind == GAMES_ROUNDS_SPRINT)
        rules = &sprint;
    struct games_rounds *game = is_playable(rules) ? malloc(sizeof *game) : NULL;
    if (!game)
        return NULL;
    *game = (struct games_rounds){
        .board.rules = *rules,
        .dealer = {games_random_seeded(seed), games_solver_new(), .ease = games_ease_new()},
        .seed = seed};
    if (game->dealer.solver && game->dealer.ease)
        return game;
    games_rounds_free(game);
    return NULL;
}

void games_rounds_free(struct games_rounds *game)
{
    if (!game)
        return;
    games_solver_free(game->dealer.solver);
    games_ease_free(game->dealer.ease);
    free(game);
}

const struct games_rounds_board *games_rounds_view(const struct games_rounds *game)
{
    return &game->board;
}

const struct games_advice *games_rounds_advice(const struct games_rounds *game)
{
    return &game->advice;
}

void games_rounds_drill(struct games_rounds *game, enum games_technique technique)
{
    game->drill = technique;
}

enum games_status games_rounds_can_deal(const struct games_rounds *game, int large)
{
    const struct games_rounds_rules *rules = &game->board.rules;
    if (rules->level == GAMES_LEVEL_STARTER && rules->puzzle.tile_count == 0)
        return GAMES_INVALID;
    if (game->drill == GAMES_NO_TECHNIQUE)
        return GAMES_OK;
    if (rules->kind != GAMES_ROUNDS_TV || rules->level == GAMES_LEVEL_STARTER)
        return GAMES_INVALID;
    if (!games_technique_name(game->drill) || large < 0 || large > GAMES_TV_LARGE_TILES)
        return GAMES_INVALID;
    return games_dealer_can_drill(game->drill, rules->level, large) ? GAMES_OK : GAMES_TOO_RARE;
}

enum games_status games_rounds_draw(struct games_rounds *game, int large,
                                    struct games_puzzle *puzzle)
{
    const struct games_rounds_rules *rules = &game->board.rules;
    enum games_status status = games_rounds_can_deal(game, large);
    if (status != GAMES_OK)
        return status;
    if (game->drill != GAMES_NO_TECHNIQUE)
        return games_dealer_drill(&game->dealer, rules, game->drill, large, puzzle);
    int64_t round = game->puzzles_drawn++ % rules->rounds + 1;
    return games_dealer_deal(&game->dealer, rules, round, large, puzzle);
}

enum games_status games_rounds_deal(struct games_rounds *game, int large)
{
    struct games_puzzle puzzle;
    enum games_status status = games_rounds_draw(game, large, &puzzle);
    if (status != GAMES_OK)
        return status;
    game->board.phase = GAMES_PHASE_DEALING; /* so that this is a new round in any case */
    return games_rounds_set_puzzle(game, &puzzle);
}

const char *games_level_avoids(enum games_level level)
{
    if (level == GAMES_LEVEL_STARTER)
        return "/*";
    return level == GAMES_LEVEL_CHILD ? "/" : NULL;
}

enum games_status games_rounds_set_puzzle(struct games_rounds *game,
                                          const struct games_puzzle *puzzle)
{
    struct games_rounds_board *board = &game->board;
    if (board->phase == GAMES_PHASE_OVER)
        return GAMES_INVALID;
    struct games_advice advice;
    struct games_preference preference = {game->drill, games_level_avoids(board->rules.level)};
    enum games_status status =
        games_advise(game->dealer.solver, game->dealer.ease, puzzle, preference, &advice);
    if (status != GAMES_OK)
        return status;

    game->advice = advice;
    game->was_hinted = false;
    board->puzzle = *puzzle;
    board->best = advice.easiest;
    board->difficulty = advice.difficulty;
    if (board->phase == GAMES_PHASE_DEALING)
        board->round++;
    board->phase = GAMES_PHASE_ANSWERING;
    board->seat = 0;
    struct games_working start = games_working_start(puzzle);
    for (int seat = 0; seat < 2; seat++)
        board->seats[seat] =
            (struct games_seat){.score = board->seats[seat].score, .working = start};
    board->seats[1].done = board->rules.rival == GAMES_RIVAL_NONE;
    return GAMES_OK;
}

int games_tv_points(int64_t distance)
{
    if (distance == 0)
        return 10;
    if (distance <= 5)
        return 7;
    return distance <= 10 ? 5 : 0;
}

int games_answer_points(const struct games_working *working, struct games_number result)
{
    int64_t distance = games_distance(result.value, working->puzzle.target);
    if (!games_working_is_answer(working, result.tiles) ||
        (working->puzzle.fractions && distance > 0))
        return 0;
    return games_tv_points(distance);
}

bool games_level_allows(enum games_level level, const struct games_working *working)
{
    if (level != GAMES_LEVEL_STARTER)
        return true;
    for (int i = 0; i < working->step_count; i++)
        if (working->steps[i].symbol != '+' && working->steps[i].symbol != '-')
            return false;
    return true;
}

int games_level_points(enum games_level level, const struct games_working *working,
                       struct games_number result)
{
    bool is_exact = games_distance(result.value, working->puzzle.target) == 0;
    if (level == GAMES_LEVEL_STARTER && !(is_exact && games_level_allows(level, working)))
        return 0;
    return games_answer_points(working, result);
}

/* INT64_MAX for no answer, and for working that does not come to what was declared. */
static int64_t distance_shown(const struct games_seat *seat)
{
    if (!seat->answered)
        return INT64_MAX;
    if (seat->declared > 0 && games_distance(seat->answer.value, seat->declared) > 0)
        return INT64_MAX;
    return games_distance(seat->answer.value, seat->working.puzzle.target);
}

bool games_seat_is_exact(const struct games_seat *seat)
{
    return distance_shown(seat) == 0 && games_working_is_answer(&seat->working, seat->answer.tiles);
}

static int64_t distance_declared(const struct games_seat *seat)
{
    return games_distance((struct games_fraction){seat->declared, 1}, seat->working.puzzle.target);
}

static int points_for(const struct games_rounds_rules *rules, const struct games_seat *seat)
{
    if (rules->kind == GAMES_ROUNDS_SPRINT)
        return games_seat_is_exact(seat) ? 1 : 0;
    return games_level_points(rules->level, &seat->working, seat->answer);
}

/* Only the nearer answer scores, and both do if they are equally near. */
static void end_round(struct games_rounds *game)
{
    struct games_rounds_board *board = &game->board;
    for (int i = 0; i < 2; i++) {
        struct games_seat *seat = &board->seats[i];
        int64_t distance = distance_shown(seat);
        if (distance < INT64_MAX && distance <= distance_shown(&board->seats[!i]))
            seat->points = points_for(&board->rules, seat);
        seat->score += seat->points;
    }
    if (board->rules.kind == GAMES_ROUNDS_SPRINT && board->seats[0].points == 0)
        game->misses++;
    bool is_last = board->round == board->rules.rounds || game->misses == GAMES_SPRINT_MISSES;
    board->phase = is_last ? GAMES_PHASE_OVER : GAMES_PHASE_DEALING;
}

void games_rounds_stop(struct games_rounds *game)
{
    game->board.phase = GAMES_PHASE_OVER;
}

int games_sprint_misses(const struct games_rounds *game)
{
    return game->misses;
}

void games_rounds_answer(struct games_rounds *game, const struct games_working *working,
                         const struct games_number *answer)
{
    struct games_rounds_board *board = &game->board;
    struct games_seat *seat = &board->seats[board->seat];
    const struct games_seat *other = &board->seats[!board->seat];
    seat->working = *working;
    seat->done = true;
    seat->answered = answer != NULL;
    if (answer)
        seat->answer = *answer;

    bool other_is_beaten = other->declared > 0 && distance_shown(seat) < distance_declared(other);
    if (other->done || other_is_beaten)
        end_round(game);
    else
        board->seat = !board->seat;
}

void games_rounds_work(struct games_rounds *game, const struct games_working *working)
{
    struct games_seat *seat = &game->board.seats[game->board.seat];
    seat->working = *working;
    struct games_working towards_goal = *working;
    if (seat->declared > 0)
        towards_goal.puzzle.target = seat->declared;
    struct games_number nearest;
    if (games_working_nearest(&towards_goal, &nearest) &&
        games_working_is_answer(working, nearest.tiles) &&
        games_distance(nearest.value, towards_goal.puzzle.target) == 0)
        games_rounds_answer(game, working, &nearest);
}

/* With fractions only a whole hand scores, so a lone typed number is never the better answer. */
void games_rounds_settle(struct games_rounds *game, const struct games_working *working,
                         const struct games_number *typed)
{
    struct games_number nearest;
    if (!games_working_nearest(working, &nearest)) {
        games_rounds_answer(game, working, typed);
        return;
    }
    int64_t target = working->puzzle.target;
    bool typed_is_better =
        typed && !working->puzzle.fractions &&
        games_distance(typed->value, target) < games_distance(nearest.value, target);
    games_rounds_answer(game, working, typed_is_better ? typed : &nearest);
}

enum games_status games_rounds_hint(struct games_rounds *game, struct games_advice *advice)
{
    const struct games_rounds_board *board = &game->board;
    const struct games_seat *seat = &board->seats[board->seat];
    int64_t goal = seat->declared > 0 ? seat->declared : board->best.value;
    game->was_hinted = true;
    *advice = game->advice;
    if (seat->working.step_count == 0 && goal == board->best.value)
        return GAMES_OK;
    struct games_preference preference = {.avoided_signs = games_level_avoids(board->rules.level)};
    return games_advise_from(game->dealer.solver, game->dealer.ease, &seat->working, goal,
                             preference, advice);
}

int games_rounds_rating(const struct games_rounds *game)
{
    const struct games_rounds_board *board = &game->board;
    if (board->rules.puzzle.tile_count > 0 || board->rules.rival == GAMES_RIVAL_HUMAN ||
        board->rules.kind == GAMES_ROUNDS_SPRINT)
        return GAMES_UNRATED;
    return games_puzzle_rating(&board->puzzle, board->difficulty);
}

bool games_rounds_was_hinted(const struct games_rounds *game)
{
    return game->was_hinted;
}

/* Of two people who have declared, the nearer shows their working first. */
static int first_to_show(const struct games_seat seats[2])
{
    if (seats[0].done)
        return 1;
    if (seats[1].done)
        return 0;
    return distance_declared(&seats[1]) < distance_declared(&seats[0]) ? 1 : 0;
}

void games_rounds_declare(struct games_rounds *game, int64_t value)
{
    struct games_rounds_board *board = &game->board;
    struct games_seat *seats = board->seats;
    assert(value >= 0);
    seats[board->seat].declared = value;
    if (board->rules.rival != GAMES_RIVAL_HUMAN) {
        if (value == 0)
            games_rounds_answer(game, &seats[0].working, NULL);
        return;
    }
    seats[board->seat].done = value == 0;
    if (board->seat == 0) {
        board->phase = GAMES_PHASE_DECLARING;
        board->seat = 1;
        return;
    }
    board->phase = GAMES_PHASE_ANSWERING;
    board->seat = first_to_show(seats);
    if (seats[0].done && seats[1].done)
        end_round(game);
}

static int64_t nearer_of(int64_t value, struct games_fraction other, int64_t target)
{
    bool is_nearer =
        other.numerator > 0 &&
        games_distance(other, target) < games_distance((struct games_fraction){value, 1}, target);
    return is_nearer ? other.numerator : value;
}

/* The nearest value that stopping sooner, or one more step with a spare tile, would give. */
static int64_t nearest_within_a_step(const struct games_puzzle *puzzle,
                                     const struct games_solution *way)
{
    struct games_working working = games_working_start(puzzle);
    struct games_verdict verdict;
    games_working_read(&working, way->expression, (struct games_notation){0}, &verdict, NULL);
    int64_t nearest = way->value;
    for (int i = 0; i < working.step_count; i++)
        nearest = nearer_of(nearest, working.steps[i].result, puzzle->target);
    for (int i = 0; i < puzzle->tile_count; i++) {
        if (verdict.used >> i & 1)
            continue;
        struct games_fraction spare = {puzzle->tiles[i], 1};
        struct games_fraction next;
        for (const char *symbol = "+-*/"; *symbol; symbol++)
            if (games_fraction_apply(verdict.value, *symbol, spare, &next) == GAMES_OK)
                nearest = nearer_of(nearest, next, puzzle->target);
    }
    return nearest;
}

/*
 * Starts from a value, if that is easy enough, and takes every obvious step towards the target.
 * False if those lead to the best value, which the computer is meant to have missed.
 */
static bool finds_near_miss(const struct games_rounds *game, int easy, int64_t value,
                            struct games_solution *solution)
{
    const struct games_rounds_board *board = &game->board;
    if (games_ease_difficulty(game->dealer.ease, value) > easy)
        return false;
    while (value != board->best.value && games_ease_answer(game->dealer.ease, value, solution)) {
        value = nearest_within_a_step(&board->puzzle, solution);
        if (value == solution->value)
            return true;
    }
    return false;
}

/* The chance falls with difficulty at the rate that it does for contestants on television. */
static bool finds_best(const struct games_rounds *game, int skill)
{
    enum { POINTS_A_DIFFICULTY = 7 };
    int difficulty = games_ease_difficulty(game->dealer.ease, game->board.best.value);
    struct games_random luck = games_random_seeded(~game->seed + (uint64_t)game->board.round);
    return games_random_between(&luck, 1, 1000) <=
           games_chance_per_mille(POINTS_A_DIFFICULTY * skill, POINTS_A_DIFFICULTY * difficulty);
}

bool games_rounds_think(const struct games_rounds *game, struct games_solution *solution)
{
    enum { FURTHEST_MISS = 200 };
    static const struct {
        int skill; /* the difficulty that it solves half of the time */
        int easy;  /* and the most that it manages when it has missed */
    } rivals[] = {[GAMES_RIVAL_NOVICE] = {69, 56},
                  [GAMES_RIVAL_REGULAR] = {115, 90},
                  [GAMES_RIVAL_CHAMPION] = {160, 121}};
    const struct games_rounds_board *board = &game->board;
    enum games_rival rival = board->rules.rival;
    *solution = board->best;
    if (rival < GAMES_RIVAL_NOVICE || rival > GAMES_RIVAL_CHAMPION)
        return true;

    /* It cannot miss a puzzle that cannot be weighed, such as one of seven tiles. */
    struct games_working start = games_working_start(&board->puzzle);
    bool may_divide = !games_level_avoids(board->rules.level);
    if (games_ease_weigh(game->dealer.ease, &start, may_divide) != GAMES_OK ||
        finds_best(game, rivals[rival].skill))
        return true;
    if (board->rules.level == GAMES_LEVEL_STARTER) /* a near miss is worth nothing */
        return false;

    int64_t target = board->puzzle.target;
    for (int64_t gap = 1; gap <= FURTHEST_MISS && gap <= INT64_MAX - target; gap++)
        if (finds_near_miss(game, rivals[rival].easy, target - gap, solution) ||
            finds_near_miss(game, rivals[rival].easy, target + gap, solution))
            return true;
    return false;
}
