/* Sheets: their shapes, that no puzzle comes twice, their order, and their refusals. */
#include "games/sheet.h"
#include "support/brute_force.h"
#include "support/test.h"

enum { MOST = 2000 };

static struct games_puzzle puzzles[MOST];
static struct games_sheet_result result;

static enum games_status deal(struct games_sheet_rules rules, size_t count)
{
    return games_sheet_deal(&rules, 5, puzzles, count, &result);
}

static int copies_of(const struct games_puzzle *puzzle, int64_t tile)
{
    int copies = 0;
    for (int i = 0; i < puzzle->tile_count; i++)
        copies += puzzle->tiles[i] == tile;
    return copies;
}

static bool is_same(const struct games_puzzle *a, const struct games_puzzle *b)
{
    bool same = a->target == b->target;
    for (int i = 0; same && i < a->tile_count; i++)
        same = copies_of(a, a->tiles[i]) == copies_of(b, a->tiles[i]);
    return same;
}

static void assert_shape(int size, int64_t max_number, int64_t max_target)
{
    for (size_t i = 0; i < result.count; i++) {
        assert_int_equal(puzzles[i].tile_count, size);
        assert_in_range(puzzles[i].target, 1, max_target);
        assert_int_equal(copies_of(&puzzles[i], puzzles[i].target), 0);
        for (int tile = 0; tile < size; tile++)
            assert_in_range(puzzles[i].tiles[tile], 1, max_number);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_false(is_same(&puzzles[i], &puzzles[earlier]));
    }
}

static struct games_advice advice_on(const struct games_puzzle *puzzle)
{
    struct games_solver *solver = games_solver_new();
    struct games_ease *ease = games_ease_new();
    struct games_advice advice;
    assert_int_equal(games_advise(solver, ease, puzzle, (struct games_preference){0}, &advice),
                     GAMES_OK);
    games_solver_free(solver);
    games_ease_free(ease);
    return advice;
}

TEST(every_size_keeps_its_shape_and_can_be_solved)
{
    for (int size = 2; size <= GAMES_MAX_TILES; size++) {
        int64_t max_target = size % 2 ? 200 : 5000000;
        assert_int_equal(deal((struct games_sheet_rules){.solvable = true,
                                                         .size = size,
                                                         .max_number = 60,
                                                         .max_target = max_target},
                              6),
                         GAMES_OK);
        assert_shape(size, 60, max_target);
        for (size_t i = 0; i < result.count; i++)
            assert_int_equal(size <= 5 ? brute_force(&puzzles[i]).distance
                                       : advice_on(&puzzles[i]).easiest.distance,
                             0);
    }
}

/* From 1 and 2 they are 2 and 3 from 1 1, 3 from 1 2, and 1 and 3 from 2 2. */
TEST(a_small_shape_gives_all_that_it_has_and_no_more)
{
    const struct games_sheet_rules rules = {.size = 2, .max_number = 2, .max_target = 3};
    assert_int_equal(deal(rules, 5), GAMES_OK);
    assert_int_equal(deal(rules, 6), GAMES_TOO_RARE);
    assert_int_equal(result.count, 5);
    assert_shape(2, 2, 3);
}

TEST(a_slow_search_stops_early_and_can_deal_as_many_as_it_found)
{
    const struct games_sheet_rules rules = {.size = 4, .technique = GAMES_TECHNIQUE_DIVIDE};
    assert_int_equal(deal(rules, MOST), GAMES_TOO_RARE);
    assert_int_equal(deal(rules, result.count + 20), GAMES_OK);
}

TEST(a_rising_sheet_that_is_too_long_says_how_long_it_can_be)
{
    const struct games_sheet_rules rules = {.size = 2, .is_rising = true};
    assert_int_equal(deal(rules, MOST), GAMES_TOO_RARE);
    assert_int_equal(deal(rules, result.count), GAMES_OK);
}

static bool has_signed_sum(const struct games_puzzle *puzzle)
{
    for (int signs = 0; signs < 27; signs++)
        if ((signs % 3 - 1) * puzzle->tiles[0] + (signs / 3 % 3 - 1) * puzzle->tiles[1] +
                (signs / 9 - 1) * puzzle->tiles[2] ==
            puzzle->target)
            return true;
    return false;
}

TEST(a_starter_has_every_sum_and_difference_and_nothing_else)
{
    size_t expected = 0;
    for (int code = 0; code < 20 * 1000; code++) {
        struct games_puzzle puzzle = {
            code / 1000 + 1, {code % 10 + 1, code / 10 % 10 + 1, code / 100 % 10 + 1}, 3, 1, false};
        expected += puzzle.tiles[0] <= puzzle.tiles[1] && puzzle.tiles[1] <= puzzle.tiles[2] &&
                    has_signed_sum(&puzzle) && copies_of(&puzzle, puzzle.target) == 0;
    }
    assert_int_equal(deal((struct games_sheet_rules){.level = GAMES_LEVEL_STARTER}, MOST),
                     GAMES_TOO_RARE);
    assert_int_equal(result.count, expected);
    assert_shape(3, 10, 20);
    for (size_t i = 0; i < result.count; i++)
        assert_true(has_signed_sum(&puzzles[i]));
}

TEST(a_rising_sheet_has_a_quarter_of_each_level_in_order)
{
    for (enum games_rounds_kind kind = GAMES_ROUNDS_TV; kind <= GAMES_ROUNDS_24; kind++) {
        assert_int_equal(deal((struct games_sheet_rules){.kind = kind, .is_rising = true}, 8),
                         GAMES_OK);
        for (int i = 0, last = 0; i < 8; i++) {
            int difficulty = advice_on(&puzzles[i]).difficulty;
            assert_true(difficulty >= last);
            assert_int_equal(games_level_of(kind, difficulty), GAMES_LEVEL_EASY + i / 2);
            last = difficulty;
        }
    }
    assert_int_equal(deal((struct games_sheet_rules){.is_rising = true}, 2), GAMES_OK);
    assert_true(result.easiest == GAMES_LEVEL_EASY && result.hardest == GAMES_LEVEL_EXPERT);

    const struct games_sheet_rules splits = {.is_rising = true, .technique = GAMES_TECHNIQUE_SPLIT};
    assert_int_equal(deal(splits, 4), GAMES_OK);
    assert_true(result.easiest == GAMES_LEVEL_MEDIUM && result.hardest == GAMES_LEVEL_EXPERT);
}

TEST(a_shape_takes_a_level_a_technique_and_large_tiles)
{
    const int large[] = {0, 2};
    assert_int_equal(deal((struct games_sheet_rules){.level = GAMES_LEVEL_HARD,
                                                     .technique = GAMES_TECHNIQUE_ADJUST,
                                                     .size = 5,
                                                     .large = large,
                                                     .large_count = 2},
                          6),
                     GAMES_OK);
    assert_shape(5, 100, 999);
    for (size_t i = 0; i < result.count; i++) {
        struct games_advice advice = advice_on(&puzzles[i]);
        assert_in_range(advice.difficulty, 113, 140);
        assert_int_equal(advice.needs, GAMES_TECHNIQUE_ADJUST);
        assert_int_equal((puzzles[i].tiles[0] > 10) + (puzzles[i].tiles[1] > 10) +
                             (puzzles[i].tiles[2] > 10),
                         large[i % 2]);
    }
}

TEST(what_cannot_be_dealt_is_refused)
{
    static const int three[] = {3};
    static const int five[] = {5};
    static const struct {
        struct games_sheet_rules rules;
        enum games_status status;
    } cases[] = {
        {{.size = 7, .level = GAMES_LEVEL_EASY}, GAMES_TOO_MANY_TILES},
        {{.size = 7, .is_rising = true}, GAMES_TOO_MANY_TILES},
        {{.size = 2, .large = three, .large_count = 1}, GAMES_TOO_FEW_TILES},
        {{.size = 3, .large = three, .large_count = 1}, GAMES_OK},
        {{.size = 10, .max_number = 77}, GAMES_OK}, /* 78^10 fits in 63 bits, and 79^10 does not */
        {{.size = 10, .max_number = 78}, GAMES_OVERFLOW},
        {{.size = 1}, GAMES_INVALID},
        {{.size = 11}, GAMES_INVALID},
        {{.max_target = -1}, GAMES_INVALID},
        {{.large = five, .large_count = 1}, GAMES_INVALID},
        {{.kind = GAMES_ROUNDS_24, .size = 5}, GAMES_INVALID},
        {{.kind = GAMES_ROUNDS_DAILY}, GAMES_INVALID},
        {{.is_rising = true, .level = GAMES_LEVEL_EASY}, GAMES_INVALID}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(deal(cases[i].rules, 1), cases[i].status);
}

TEST(a_starters_puzzle_is_known_by_its_shape_and_its_signs)
{
    const struct {
        struct games_puzzle puzzle;
        bool is_starter;
    } cases[] = {{{.target = 20, .tiles = {10, 10, 1}, .tile_count = 3}, true},
                 {{.target = 1, .tiles = {10, 6, 3}, .tile_count = 3}, true},
                 {{.target = 21, .tiles = {10, 10, 1}, .tile_count = 3}, false},
                 {{.target = 12, .tiles = {11, 5, 1}, .tile_count = 3}, false},
                 {{.target = 5, .tiles = {2, 3, 5}, .tile_count = 3}, false},
                 {{.target = 12, .tiles = {2, 3, 4}, .tile_count = 3}, false},
                 {{.target = 5, .tiles = {2, 3}, .tile_count = 2}, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(games_puzzle_is_starter(&cases[i].puzzle), cases[i].is_starter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_keeps_its_shape_and_can_be_solved),
        cmocka_unit_test(a_small_shape_gives_all_that_it_has_and_no_more),
        cmocka_unit_test(a_slow_search_stops_early_and_can_deal_as_many_as_it_found),
        cmocka_unit_test(a_rising_sheet_that_is_too_long_says_how_long_it_can_be),
        cmocka_unit_test(a_starter_has_every_sum_and_difference_and_nothing_else),
        cmocka_unit_test(a_rising_sheet_has_a_quarter_of_each_level_in_order),
        cmocka_unit_test(a_shape_takes_a_level_a_technique_and_large_tiles),
        cmocka_unit_test(what_cannot_be_dealt_is_refused),
        cmocka_unit_test(a_starters_puzzle_is_known_by_its_shape_and_its_signs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
