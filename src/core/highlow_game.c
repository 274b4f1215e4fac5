/* A game of higher or lower: the turns, the host who may lie, the end, and undo. */
#include "core/highlow_search.h"

#include <stdlib.h>
#include <string.h>

#include "core/checked.h"

/* What it takes to undo an answer. */
struct past_turn {
    struct games_highlow_turn pushed_out; /* of the board's recent turns */
    struct games_highlow_clue spare;
    struct games_random random;
};

struct games_highlow_game {
    struct games_highlow_board board;
    struct games_highlow *search;
    struct games_random random;
    int64_t lie_turn; /* the answer that the host falsifies, or 0 */

    struct past_turn *past; /* a ring, so that an endless game fits in memory */
    size_t past_size, past_count;
};

/* Every guess rules out a number, so a small range needs only a small ring. */
static size_t ring_size(const struct games_highlow_rules *rules)
{
    uint64_t others = gap_between(rules->min, rules->max);
    return others < GAMES_HIGHLOW_MOST_UNDONE ? (size_t)others + 1 : GAMES_HIGHLOW_MOST_UNDONE;
}

struct games_highlow_game *games_highlow_game_new(const struct games_highlow_rules *rules,
                                                  uint64_t seed)
{
    if (rules->host == GAMES_HIGHLOW_SECRET_GIVEN &&
        (rules->secret < rules->min || rules->secret > rules->max))
        return NULL;
    struct games_highlow_game *game = malloc(sizeof *game);
    if (!game)
        return NULL;
    *game = (struct games_highlow_game){.board.rules = *rules,
                                        .search =
                                            games_highlow_new(rules->min, rules->max, rules->lies),
                                        .random = games_random_seeded(seed),
                                        .past = calloc(ring_size(rules), sizeof *game->past),
                                        .past_size = ring_size(rules)};
    if (!game->search || !game->past) {
        games_highlow_game_free(game);
        return NULL;
    }
    game->board.search = game->search;
    if (rules->host == GAMES_HIGHLOW_SECRET_DRAWN)
        game->board.rules.secret = games_random_between(&game->random, rules->min, rules->max);
    if (rules->host != GAMES_HIGHLOW_PERSON_ANSWERS && rules->lies > 0)
        game->lie_turn = games_random_between(&game->random, 1,
                                              games_highlow_most_guesses(rules->min, rules->max));
    return game;
}

void games_highlow_game_free(struct games_highlow_game *game)
{
    if (!game)
        return;
    games_highlow_free(game->search);
    free(game->past);
    free(game);
}

const struct games_highlow_board *games_highlow_game_view(const struct games_highlow_game *game)
{
    return &game->board;
}

int64_t games_highlow_game_choose_guess(struct games_highlow_game *game)
{
    return games_highlow_guess(game->search, game->board.rules.strategy, &game->random);
}

enum games_highlow_answer games_highlow_game_choose_answer(const struct games_highlow_game *game)
{
    enum games_highlow_answer truth =
        games_highlow_truth(game->board.rules.secret, game->board.guess);
    if (game->board.guesses != game->lie_turn || truth == GAMES_HIGHLOW_YES)
        return truth;
    return truth == GAMES_HIGHLOW_HIGHER ? GAMES_HIGHLOW_LOWER : GAMES_HIGHLOW_HIGHER;
}

void games_highlow_game_guess(struct games_highlow_game *game, int64_t guess)
{
    game->board.guess = guess;
    game->board.guesses++;
    game->board.awaits_answer = true;
}

static uint64_t most_left_by_best_guess(const struct games_highlow *search)
{
    int64_t best = games_highlow_guess(search, GAMES_HIGHLOW_BINARY, NULL);
    uint64_t above = games_highlow_left_after(search, best, GAMES_HIGHLOW_HIGHER);
    uint64_t below = games_highlow_left_after(search, best, GAMES_HIGHLOW_LOWER);
    return above > below ? above : below;
}

static struct games_highlow_clue find_lie(const struct games_highlow *search, int64_t number)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(search, clues);
    for (size_t i = 0; i < count; i++)
        if (games_highlow_truth(number, clues[i].guess) != clues[i].answer)
            return clues[i];
    return (struct games_highlow_clue){0};
}

static struct past_turn *latest_past(const struct games_highlow_game *game)
{
    return &game->past[(uint64_t)game->board.guesses % game->past_size];
}

void games_highlow_game_answer(struct games_highlow_game *game, enum games_highlow_answer answer)
{
    struct games_highlow_board *board = &game->board;
    struct games_highlow_turn turn = {{(uint64_t)board->guesses, board->guess, answer},
                                      games_highlow_left_after(game->search, board->guess, answer),
                                      most_left_by_best_guess(game->search)};
    *latest_past(game) =
        (struct past_turn){board->recent[GAMES_HIGHLOW_RECENT - 1],
                           games_highlow_spare_clue(game->search, answer), game->random};
    game->past_count += game->past_count < game->past_size;
    memmove(board->recent + 1, board->recent, sizeof board->recent - sizeof turn);
    board->recent[0] = turn;
    board->recent_count += board->recent_count < GAMES_HIGHLOW_RECENT;

    games_highlow_record(game->search, board->guess, answer);
    board->awaits_answer = false;
    board->found = answer == GAMES_HIGHLOW_YES;
    board->over = board->found || turn.left == 0;
    if (board->found)
        board->lie = find_lie(game->search, board->guess);
}

bool games_highlow_game_undo(struct games_highlow_game *game)
{
    struct games_highlow_board *board = &game->board;
    if (game->past_count == 0)
        return false;
    game->past_count--;
    struct games_highlow_clue undone = board->recent[0].clue;
    board->guess = undone.guess;
    board->guesses = (int64_t)undone.turn;
    board->awaits_answer = true;
    board->found = board->over = false;
    board->lie = (struct games_highlow_clue){0};

    const struct past_turn *past = latest_past(game);
    games_highlow_take_back(game->search, undone.answer, past->spare);
    game->random = past->random;
    memmove(board->recent, board->recent + 1, sizeof board->recent - sizeof *board->recent);
    board->recent[GAMES_HIGHLOW_RECENT - 1] = past->pushed_out;
    board->recent_count -= board->guesses <= GAMES_HIGHLOW_RECENT;
    return true;
}
