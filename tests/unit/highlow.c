/* Tests the rules of higher or lower. */
#include "games/highlow.h"
#include "support/test.h"

struct setup {
    int64_t min, max;
    int lies;
    enum games_highlow_strategy strategy;
};

static void check_lie_is_among_clues(const struct games_highlow *search, int lie_at)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(search, clues);
    bool found = false;
    for (size_t i = 0; i < count; i++)
        found = found || clues[i].turn == (uint64_t)lie_at;
    assert_true(found);
}

static int guesses_for(struct setup setup, int64_t secret, int lie_at)
{
    struct games_random random = games_random_seeded((uint64_t)secret);
    struct games_highlow *search = games_highlow_new(setup.min, setup.max, setup.lies);
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    int guesses = 0;
    for (int64_t guess = ~secret; guess != secret;) {
        assert_true(++guesses < 1000 && games_highlow_runs(search, runs) > 0);
        guess = games_highlow_guess(search, setup.strategy, &random);
        enum games_highlow_answer answer = games_highlow_truth(secret, guess);
        if (guesses == lie_at && guess != secret)
            answer = secret > guess ? GAMES_HIGHLOW_LOWER : GAMES_HIGHLOW_HIGHER;
        games_highlow_record(search, guess, answer);
    }
    assert_int_equal(games_highlow_runs(search, runs), 1);
    assert_int_equal(runs[0].lies, lie_at > 0 && lie_at < guesses);
    if (runs[0].lies)
        check_lie_is_among_clues(search, lie_at);
    games_highlow_free(search);
    return guesses;
}

/* Over every secret, and every place for the lie. */
static int worst_case(struct setup setup)
{
    int worst = 0;
    for (int64_t secret = setup.min; secret <= setup.max; secret++) {
        for (int lie_at = 0; lie_at <= setup.lies * 15; lie_at++) {
            int guesses = guesses_for(setup, secret, lie_at);
            worst = guesses > worst ? guesses : worst;
        }
    }
    return worst;
}

TEST(binary_search_needs_one_guess_a_bit)
{
    for (int64_t max = 1, bits = 1; max <= 130; max++, bits += (max & (max - 1)) == 0) {
        assert_int_equal(worst_case((struct setup){.min = 1, .max = max}), bits);
        assert_int_equal(games_highlow_most_guesses(1, max), bits);
    }
}

TEST(one_lie_costs_the_proven_optimum)
{
    assert_int_equal(worst_case((struct setup){1, 100, 1, GAMES_HIGHLOW_BINARY}), 10);
    assert_int_equal(worst_case((struct setup){1, 1000, 1, GAMES_HIGHLOW_BINARY}), 14);
}

TEST(the_other_strategies_find_every_number)
{
    for (int lies = 0; lies <= 1; lies++) {
        assert_int_equal(worst_case((struct setup){-5, 24, lies, GAMES_HIGHLOW_LINEAR}), 30);
        assert_in_range(worst_case((struct setup){-5, 24, lies, GAMES_HIGHLOW_RANDOM}), 5, 30);
    }
}

/* With a lie, 2^64 numbers need 71 answers by the volume bound, and then a last guess. */
TEST(the_whole_64_bit_range_does_not_overflow)
{
    static const int64_t secrets[] = {INT64_MIN, INT64_MIN + 1, -1, 0, 123456789, INT64_MAX};
    assert_int_equal(games_highlow_most_guesses(INT64_MIN, INT64_MAX), 65);
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        assert_in_range(
            guesses_for((struct setup){.min = INT64_MIN, .max = INT64_MAX}, secrets[i], 0), 1, 65);
        for (int lie_at = 0; lie_at < 72; lie_at += 7)
            assert_in_range(
                guesses_for((struct setup){INT64_MIN, INT64_MAX, 1, GAMES_HIGHLOW_BINARY},
                            secrets[i], lie_at),
                1, 72);
    }
}

TEST(names_the_answers_that_conflict)
{
    struct games_highlow *search = games_highlow_new(1, 100, 0);
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    games_highlow_record(search, 70, GAMES_HIGHLOW_LOWER);
    games_highlow_record(search, 50, GAMES_HIGHLOW_LOWER);
    games_highlow_record(search, 49, GAMES_HIGHLOW_HIGHER);
    assert_int_equal(games_highlow_runs(search, runs), 0);
    assert_int_equal(games_highlow_clues(search, clues), 2);
    assert_true(clues[0].guess == 50 && clues[1].guess == 49);
    games_highlow_free(search);
    assert_null(games_highlow_new(2, 1, 0));
}

TEST(par_is_the_proven_optimum)
{
    assert_int_equal(games_highlow_par(1, 100, 0), 7);
    assert_int_equal(games_highlow_par(1, 100, 1), 10);
    assert_int_equal(games_highlow_par(1, 1000, 1), 14);
    assert_int_equal(games_highlow_par(5, 5, 1), 1);
}

TEST(a_lying_host_lies_once_and_is_found_out)
{
    struct games_highlow_rules rules = {
        .min = 1, .max = 100, .lies = 1, .host = GAMES_HIGHLOW_SECRET_DRAWN};
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct games_highlow_game *game = games_highlow_game_new(&rules, seed);
        const struct games_highlow_board *board = games_highlow_game_view(game);
        uint64_t lie_turn = 0;
        while (!board->over) {
            games_highlow_game_guess(game, games_highlow_game_choose_guess(game));
            enum games_highlow_answer answer = games_highlow_game_choose_answer(game);
            if (answer != games_highlow_truth(board->rules.secret, board->guess)) {
                assert_int_equal(lie_turn, 0);
                lie_turn = (uint64_t)board->guesses;
            }
            games_highlow_game_answer(game, answer);
        }
        assert_true(board->found && board->guess == board->rules.secret &&
                    board->lie.turn == lie_turn);
        games_highlow_game_free(game);
    }
    assert_null(games_highlow_game_new(
        &(struct games_highlow_rules){
            .min = 1, .max = 9, .host = GAMES_HIGHLOW_SECRET_GIVEN, .secret = 10},
        0));
}

static void assert_same_clue(struct games_highlow_clue got, struct games_highlow_clue wanted)
{
    assert_true(got.turn == wanted.turn && got.guess == wanted.guess &&
                got.answer == wanted.answer);
}

static void assert_same_search(const struct games_highlow *got, const struct games_highlow *wanted)
{
    struct games_highlow_run runs[2][GAMES_HIGHLOW_MAX_RUNS];
    struct games_highlow_clue clues[2][GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_runs(got, runs[0]);
    assert_int_equal(count, games_highlow_runs(wanted, runs[1]));
    for (size_t i = 0; i < count; i++)
        assert_true(runs[0][i].first == runs[1][i].first && runs[0][i].last == runs[1][i].last &&
                    runs[0][i].lies == runs[1][i].lies);
    count = games_highlow_clues(got, clues[0]);
    assert_int_equal(count, games_highlow_clues(wanted, clues[1]));
    for (size_t i = 0; i < count; i++)
        assert_same_clue(clues[0][i], clues[1][i]);
}

static void answer_and_guess(struct games_highlow_game *game, enum games_highlow_answer answer)
{
    games_highlow_game_answer(game, answer);
    if (!games_highlow_game_view(game)->over)
        games_highlow_game_guess(game, games_highlow_game_choose_guess(game));
}

static struct games_highlow_game *game_after(const struct games_highlow_rules *rules,
                                             const enum games_highlow_answer *answers, int count)
{
    struct games_highlow_game *game = games_highlow_game_new(rules, 7);
    games_highlow_game_guess(game, games_highlow_game_choose_guess(game));
    for (int i = 0; i < count; i++)
        answer_and_guess(game, answers[i]);
    return game;
}

static void assert_same_board(const struct games_highlow_board *got,
                              const struct games_highlow_board *wanted)
{
    assert_true(got->guess == wanted->guess && got->guesses == wanted->guesses &&
                got->awaits_answer == wanted->awaits_answer && got->over == wanted->over &&
                got->found == wanted->found && got->lie.turn == wanted->lie.turn);
    assert_int_equal(got->recent_count, wanted->recent_count);
    for (int i = 0; i < got->recent_count; i++)
        assert_same_clue(got->recent[i].clue, wanted->recent[i].clue);
    assert_same_search(got->search, wanted->search);
}

TEST(undo_leaves_the_game_as_if_the_answer_was_never_given)
{
    enum { MOVES = 250 };
    struct games_random random = games_random_seeded(1);
    for (int trial = 0; trial < 24; trial++) {
        struct games_highlow_rules rules = {.min = -20,
                                            .max = trial % 4 < 2 ? 20 : 900,
                                            .lies = trial % 2,
                                            .strategy = (enum games_highlow_strategy)(trial % 3)};
        enum games_highlow_answer answers[MOVES];
        int count = 0;
        struct games_highlow_game *game = game_after(&rules, answers, 0);
        for (int move = 0; move < MOVES; move++) {
            uint64_t luck = games_random_up_to(&random, 19);
            if (luck < 4 || games_highlow_game_view(game)->over) {
                assert_int_equal(games_highlow_game_undo(game), count > 0);
                count -= count > 0;
            } else {
                answers[count] = luck < 7 ? GAMES_HIGHLOW_LOWER : GAMES_HIGHLOW_HIGHER;
                answers[count] = luck == 4 ? GAMES_HIGHLOW_YES : answers[count];
                answer_and_guess(game, answers[count++]);
            }
            struct games_highlow_game *unbroken = game_after(&rules, answers, count);
            assert_same_board(games_highlow_game_view(game), games_highlow_game_view(unbroken));
            games_highlow_game_free(unbroken);
        }
        games_highlow_game_free(game);
    }
}

TEST(undo_goes_back_as_far_as_its_limit)
{
    struct games_highlow_rules rules = {.min = 1, .max = 999999, .strategy = GAMES_HIGHLOW_LINEAR};
    struct games_highlow_game *game = game_after(&rules, NULL, 0);
    for (int i = 0; i < GAMES_HIGHLOW_MOST_UNDONE + 9; i++)
        answer_and_guess(game, GAMES_HIGHLOW_HIGHER);
    while (games_highlow_game_undo(game))
        continue;
    assert_int_equal(games_highlow_game_view(game)->guess, 10);
    games_highlow_game_free(game);
}

TEST(the_rules_must_be_within_limits)
{
    static const struct {
        int lies, secret;
        bool is_legal;
    } cases[] = {{0, 1, true}, {1, 9, true}, {0, 0, false}, {-1, 5, false}, {2, 5, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_highlow_rules rules = {.min = 1,
                                            .max = 9,
                                            .lies = cases[i].lies,
                                            .host = GAMES_HIGHLOW_SECRET_GIVEN,
                                            .secret = cases[i].secret};
        struct games_highlow_game *game = games_highlow_game_new(&rules, 0);
        assert_int_equal(game != NULL, cases[i].is_legal);
        games_highlow_game_free(game);
    }
}

TEST(a_turn_says_what_was_left_and_what_the_best_guess_would_have_left)
{
    struct games_highlow_game *game =
        games_highlow_game_new(&(struct games_highlow_rules){.min = 1, .max = 100}, 0);
    const struct games_highlow_turn *latest = games_highlow_game_view(game)->recent;
    games_highlow_game_guess(game, 10);
    games_highlow_game_answer(game, GAMES_HIGHLOW_HIGHER);
    assert_true(latest->left == 90 && latest->halving == 50);
    games_highlow_game_guess(game, 14);
    games_highlow_game_answer(game, GAMES_HIGHLOW_LOWER);
    assert_true(latest->left == 3 && latest->halving == 45);
    games_highlow_game_free(game);
}

/* No search with a lie can beat the volume bound, which for a million numbers is 25 answers. */
TEST(par_for_a_large_range_comes_from_a_limited_search)
{
    assert_in_range(games_highlow_par(1, 1000000, 1), 24, 26);
}

TEST(undo_brings_back_the_turns_that_had_left_the_board)
{
    struct games_highlow_rules rules = {.min = 1, .max = 999, .strategy = GAMES_HIGHLOW_LINEAR};
    struct games_highlow_game *game = game_after(&rules, NULL, 0);
    const struct games_highlow_board *board = games_highlow_game_view(game);
    for (int i = 0; i < GAMES_HIGHLOW_RECENT + 2; i++)
        answer_and_guess(game, GAMES_HIGHLOW_HIGHER);
    for (int answers = GAMES_HIGHLOW_RECENT + 2; answers > 0; answers--) {
        int shown = answers < GAMES_HIGHLOW_RECENT ? answers : GAMES_HIGHLOW_RECENT;
        assert_int_equal(board->recent_count, shown);
        assert_int_equal(board->recent[shown - 1].clue.guess, answers - shown + 1);
        assert_true(games_highlow_game_undo(game));
    }
    games_highlow_game_free(game);
}

TEST(an_answer_that_adds_nothing_is_no_clue)
{
    struct games_highlow *search = games_highlow_new(1, 100, 1);
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    games_highlow_record(search, 60, GAMES_HIGHLOW_HIGHER);
    games_highlow_record(search, 50, GAMES_HIGHLOW_HIGHER);
    games_highlow_record(search, 10, GAMES_HIGHLOW_HIGHER);
    assert_int_equal(games_highlow_clues(search, clues), 2);
    assert_true(clues[0].guess == 60 && clues[1].guess == 50);
    games_highlow_free(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binary_search_needs_one_guess_a_bit),
        cmocka_unit_test(one_lie_costs_the_proven_optimum),
        cmocka_unit_test(the_other_strategies_find_every_number),
        cmocka_unit_test(the_whole_64_bit_range_does_not_overflow),
        cmocka_unit_test(names_the_answers_that_conflict),
        cmocka_unit_test(par_is_the_proven_optimum),
        cmocka_unit_test(a_lying_host_lies_once_and_is_found_out),
        cmocka_unit_test(undo_leaves_the_game_as_if_the_answer_was_never_given),
        cmocka_unit_test(undo_goes_back_as_far_as_its_limit),
        cmocka_unit_test(the_rules_must_be_within_limits),
        cmocka_unit_test(a_turn_says_what_was_left_and_what_the_best_guess_would_have_left),
        cmocka_unit_test(par_for_a_large_range_comes_from_a_limited_search),
        cmocka_unit_test(undo_brings_back_the_turns_that_had_left_the_board),
        cmocka_unit_test(an_answer_that_adds_nothing_is_no_clue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
