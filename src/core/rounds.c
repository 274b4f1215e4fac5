/* A game of numbers rounds: whose turn it is, who scores, and how well the computer plays. */
#include "games/rounds.h"

#include <stdlib.h>

#include "core/dealer.h"

struct games_rounds {
    struct games_rounds_board board;
    struct dealer dealer; /* after a deal, its `ease` has weighed the puzzle */
    struct games_ease *hinter;
    uint64_t seed;
};

static bool is_playable(const struct games_rounds_rules *rules)
{
    return rules->rounds >= 1 && rules->kind <= GAMES_ROUNDS_DAILY &&
           rules->level <= GAMES_LEVEL_EXPERT && rules->rival <= GAMES_RIVAL_HUMAN &&
           rules->puzzle.tile_count <= GAMES_MAX_LISTED_TILES;
}

struct games_rounds *games_rounds_new(const struct games_rounds_rules *rules, uint64_t seed)
{
    const struct games_rounds_rules daily = {.kind = GAMES_ROUNDS_DAILY,
                                             .rounds = GAMES_DAILY_ROUNDS};
    rules = rules->kind == GAMES_ROUNDS_DAILY ? &daily : rules;
    struct games_rounds *game = is_playable(rules) ? malloc(sizeof *game) : NULL;
    if (!game)
        return NULL;
    *game = (struct games_rounds){
        .board.rules = *rules,
        .dealer = {games_random_seeded(seed), games_solver_new(), games_ease_new()},
        .hinter = games_ease_new(),
        .seed = seed};
    if (game->dealer.solver && game->dealer.ease && game->hinter)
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
    games_ease_free(game->hinter);
    free(game);
}

const struct games_rounds_board *games_rounds_view(const struct games_rounds *game)
{
    return &game->board;
}

static bool may_divide(const struct games_rounds_rules *rules)
{
    return rules->level != GAMES_LEVEL_CHILD;
}

enum games_status games_rounds_deal(struct games_rounds *game, int large)
{
    struct games_rounds_board *board = &game->board;
    enum games_status status =
        games_dealer_deal(&game->dealer, &board->rules, board->round + 1, large, &board->puzzle);
    if (status == GAMES_OK)
        status = games_solve(game->dealer.solver, &board->puzzle, &board->best);
    struct games_working start = games_working_start(&board->puzzle);
    if (status == GAMES_OK)
        status = games_ease_weigh(game->dealer.ease, &start, may_divide(&board->rules));
    if (status != GAMES_OK)
        return status;

    games_ease_answer(game->dealer.ease, board->best.value, &board->best);
    board->difficulty = games_ease_difficulty(game->dealer.ease, board->puzzle.target);
    board->round++;
    board->phase = GAMES_PHASE_ANSWERING;
    board->seat = 0;
    for (int seat = 0; seat < 2; seat++)
        board->seats[seat] =
            (struct games_seat){.score = board->seats[seat].score, .working = start};
    board->seats[1].done = board->rules.rival == GAMES_RIVAL_NONE;
    return GAMES_OK;
}

int games_answer_points(const struct games_working *working, struct games_number result)
{
    int64_t distance = games_distance(result.value, working->puzzle.target);
    if (!games_working_is_answer(working, result.tiles) ||
        (working->puzzle.fractions && distance > 0))
        return 0;
    return games_tv_points(distance);
}

bool games_seat_is_exact(const struct games_seat *seat)
{
    return seat->answered && games_working_is_answer(&seat->working, seat->answer.tiles) &&
           games_distance(seat->answer.value, seat->working.puzzle.target) == 0;
}

/* Working that does not come to what was declared counts for nothing. */
static int64_t distance_shown(const struct games_seat *seat)
{
    bool failed = seat->declared > 0 && games_distance(seat->answer.value, seat->declared) > 0;
    return seat->answered && !failed
               ? games_distance(seat->answer.value, seat->working.puzzle.target)
               : INT64_MAX;
}

static int64_t distance_declared(const struct games_seat *seat)
{
    return games_distance((struct games_fraction){seat->declared, 1}, seat->working.puzzle.target);
}

/* Only the nearer answer scores, and both do if they are equally near. */
static void end_round(struct games_rounds_board *board)
{
    for (int i = 0; i < 2; i++) {
        struct games_seat *seat = &board->seats[i];
        int64_t distance = distance_shown(seat);
        if (distance < INT64_MAX && distance <= distance_shown(&board->seats[!i]))
            seat->points = games_answer_points(&seat->working, seat->answer);
        seat->score += seat->points;
    }
    board->phase = board->round == board->rules.rounds ? GAMES_PHASE_OVER : GAMES_PHASE_DEALING;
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
        end_round(board);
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
    int64_t target = working->puzzle.target;
    struct games_number nearest;
    bool keeps_nearest =
        games_working_nearest(working, &nearest) &&
        (!typed || working->puzzle.fractions ||
         games_distance(nearest.value, target) <= games_distance(typed->value, target));
    games_rounds_answer(game, working, keeps_nearest ? &nearest : typed);
}

enum games_status games_rounds_hint(struct games_rounds *game, struct games_solution *way)
{
    const struct games_rounds_board *board = &game->board;
    const struct games_working *working = &board->seats[board->seat].working;
    *way = board->best;
    if (working->step_count == 0)
        return GAMES_OK;
    enum games_status status = games_ease_weigh(game->hinter, working, may_divide(&board->rules));
    if (status == GAMES_OK && !games_ease_answer(game->hinter, board->best.value, way))
        *way = (struct games_solution){0};
    return status;
}

void games_rounds_declare(struct games_rounds *game, int64_t value)
{
    struct games_rounds_board *board = &game->board;
    struct games_seat *seats = board->seats;
    seats[board->seat].declared = value;
    seats[board->seat].done = value == 0;
    if (board->seat == 0) {
        board->phase = GAMES_PHASE_DECLARING;
        board->seat = 1;
        return;
    }
    board->phase = GAMES_PHASE_ANSWERING;
    board->seat = seats[0].done ||
                  (!seats[1].done && distance_declared(&seats[1]) < distance_declared(&seats[0]));
    if (seats[0].done && seats[1].done)
        end_round(board);
}

/* A player finds whatever is no harder than their skill, give or take their form in that round. */
bool games_rounds_think(const struct games_rounds *game, struct games_solution *solution)
{
    enum { FORM = 20 };
    static const int skills[] = {
        [GAMES_RIVAL_NOVICE] = 84, [GAMES_RIVAL_REGULAR] = 112, [GAMES_RIVAL_CHAMPION] = 143};
    const struct games_rounds_board *board = &game->board;
    if (board->rules.rival < GAMES_RIVAL_NOVICE || board->rules.rival > GAMES_RIVAL_CHAMPION) {
        *solution = board->best;
        return true;
    }
    struct games_random luck = games_random_seeded(~game->seed + (uint64_t)board->round);
    int64_t form = games_random_between(&luck, -FORM, FORM);
    form += games_random_between(&luck, -FORM, FORM);
    const struct games_ease *ease = game->dealer.ease;
    return games_ease_answer(ease, games_ease_nearest(ease, skills[board->rules.rival] + (int)form),
                             solution);
}
