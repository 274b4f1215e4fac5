/* Tests the rules of the numbers games. */
#include "games/countdown.h"
#include "games/target_clear.h"
#include "support/test.h"

static enum games_status judge(const char *text, struct games_puzzle puzzle,
                               struct games_verdict *verdict)
{
    static struct games_rpn rpn;
    assert_int_equal(games_rpn_convert(text, &rpn, NULL, NULL), GAMES_OK);
    return games_referee(&puzzle, &rpn, verdict);
}

TEST(the_referee_knows_each_foul)
{
    static const struct {
        const char *text;
        enum games_status status;
    } cases[] = {{"1024-1001", GAMES_NO_SUCH_TILE},  {"48+0", GAMES_NO_SUCH_TILE},
                 {"8+8", GAMES_TILE_USED_UP},        {"8", GAMES_TOO_FEW_TILES},
                 {"2-3+8", GAMES_STEP_NOT_POSITIVE}, {"8/(2-2)", GAMES_STEP_NOT_POSITIVE},
                 {"3/2*8", GAMES_STEP_NOT_WHOLE},    {"8/2/2", GAMES_OK}};
    struct games_puzzle puzzle = {0, {2, 3, 2, 8, 512}, 5, 2, false};
    struct games_verdict verdict;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(judge(cases[i].text, puzzle, &verdict), cases[i].status);

    assert_int_equal(judge("512+(2-3)", puzzle, &verdict), GAMES_STEP_NOT_POSITIVE);
    assert_true(verdict.step.left.numerator == 2 && verdict.step.right.numerator == 3 &&
                verdict.fault.offset == 6);
    puzzle.fractions = true;
    assert_int_equal(judge("3/2*8", puzzle, &verdict), GAMES_OK);
    assert_int_equal(verdict.used, 1 + 2 + 8);
}

TEST(television_deals_and_points_follow_the_rules)
{
    struct games_random random = games_random_seeded(1);
    for (int i = 0; i < 1000; i++) {
        struct games_puzzle deal = games_tv_deal(&random, i % 5);
        int copies[101] = {0};
        int large = 0;
        for (int tile = 0; tile < GAMES_TV_TILES; tile++) {
            int64_t face = deal.tiles[tile];
            assert_true(face >= 1 && (face <= 10 || (face % 25 == 0 && face <= 100)));
            assert_true(++copies[face] <= (face <= 10 ? 2 : 1));
            large += face > 10;
        }
        assert_int_equal(large, i % 5);
        assert_in_range(deal.target, 100, 999);
    }
    static const int points[] = {10, 7, 7, 7, 7, 7, 5, 5, 5, 5, 5, 0};
    for (size_t distance = 0; distance < COUNT_OF(points); distance++)
        assert_int_equal(games_tv_points((int64_t)distance), points[distance]);
}

static int play(struct games_target_clear *game, const char *text)
{
    struct games_verdict verdict;
    assert_int_equal(judge(text, games_target_clear_puzzle(game), &verdict), GAMES_OK);
    return games_target_clear_play(game, &verdict);
}

TEST(training_follows_the_rules)
{
    static const int64_t after[GAMES_TRACK_SLOTS] = {0,  0,  0,  0,  0, 9,   140, 82, 121, 34,
                                                     45, 68, 75, 34, 0, 119, 43,  0,  119, 119};
    struct games_target_clear *game =
        games_target_clear_new(&(struct games_target_clear_rules){.training = true}, 0);
    const struct games_target_clear_board *board = games_target_clear_view(game);
    assert_int_equal(play(game, "3*8-2/2"), 3);
    assert_memory_equal(board->track, after, sizeof after);
    assert_int_equal(play(game, "2-2"), 0); /* zero is not an empty slot's value */
    for (int turn = 0; turn < 5; turn++) {
        assert_false(board->over);
        games_target_clear_play(game, NULL);
    }
    assert_true(board->over && board->track[0] == 9);
    assert_int_equal(board->score, 2 * 3 - 7);
    games_target_clear_free(game);
}

/* Seed 7 deals 8 8 4 4 1, and its second target is 5. */
TEST(only_a_hit_replaces_numbers)
{
    struct games_target_clear *game = games_target_clear_new(
        &(struct games_target_clear_rules){.max_number = 10, .max_target = 50}, 7);
    const int64_t *hand = games_target_clear_view(game)->hand;
    assert_int_equal(play(game, "8*8"), 0);
    assert_memory_equal(hand, ((int64_t[]){8, 8, 4, 4, 1}), 5 * sizeof *hand);
    assert_int_equal(play(game, "4+1"), 1);
    assert_memory_equal(hand, ((int64_t[]){8, 8, 4}), 3 * sizeof *hand);
    games_target_clear_free(game);
}

TEST(every_hint_hits)
{
    struct games_solver *solver = games_solver_new();
    int without_hint = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct games_target_clear_rules rules = {
            .max_number = seed == 0 ? 1 : 10, .max_target = 999, .large_percent = 10 * (int)seed};
        struct games_target_clear *game = games_target_clear_new(&rules, seed);
        for (int turn = 0; turn < 20 && !games_target_clear_view(game)->over; turn++) {
            struct games_solution hint;
            assert_int_equal(games_target_clear_hint(game, solver, &hint), GAMES_OK);
            without_hint += hint.value == 0;
            assert_true(hint.value ? play(game, hint.expression) > 0
                                   : games_target_clear_play(game, NULL) == 0);
        }
        games_target_clear_free(game);
    }
    assert_in_range(without_hint, 1, 30);
    games_solver_free(solver);
}

TEST(a_rising_game_gets_harder_every_ten_turns)
{
    static const int64_t largest[] = {20, 30, 50, 80, 120};
    struct games_target_clear *game = games_target_clear_rising_new(1);
    const struct games_target_clear_board *board = games_target_clear_view(game);
    const struct games_target_clear_progress *progress = games_target_clear_progress(game);
    games_target_clear_limit(game, 50);
    int large_tiles = 0;
    for (int turn = 0; turn < 50; turn++) {
        assert_false(board->over);
        assert_int_equal(progress->stage, 1 + turn / GAMES_RISING_STAGE);
        assert_int_equal(progress->largest_target, largest[turn / GAMES_RISING_STAGE]);
        for (int i = 0; i < GAMES_HAND_SIZE; i++)
            large_tiles += board->hand[i] > 10;
        assert_true(progress->stage >= 4 || large_tiles == 0);

        int slot = 0;
        while (board->track[slot] == 0)
            slot++;
        games_target_clear_play(game, &(struct games_verdict){{board->track[slot], 1}, .used = 31});
    }
    assert_true(board->over && !progress->lost && large_tiles > 0);
    games_target_clear_free(game);
}

/* The first target in training is 23, in the sixth slot. */
TEST(the_easiest_hint_looks_only_so_far_along_the_track)
{
    struct games_target_clear *game =
        games_target_clear_new(&(struct games_target_clear_rules){.training = true}, 0);
    struct games_ease *ease = games_ease_new();
    struct games_puzzle hand = games_target_clear_puzzle(game);
    struct games_working start = games_working_start(&hand);
    for (int slots = 5; slots <= 7; slots++) {
        struct games_solution hint;
        assert_int_equal(games_target_clear_easiest(game, ease, &start, slots, &hint), GAMES_OK);
        assert_int_equal(hint.value, slots == 5 ? 0 : 23);
    }
    games_ease_free(ease);
    games_target_clear_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_knows_each_foul),
        cmocka_unit_test(television_deals_and_points_follow_the_rules),
        cmocka_unit_test(training_follows_the_rules),
        cmocka_unit_test(only_a_hit_replaces_numbers),
        cmocka_unit_test(every_hint_hits),
        cmocka_unit_test(a_rising_game_gets_harder_every_ten_turns),
        cmocka_unit_test(the_easiest_hint_looks_only_so_far_along_the_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
