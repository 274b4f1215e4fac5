/* Tests the rules of FizzBuzz. */
#include "games/fizzbuzz.h"
#include "base/text.h"
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

static struct phrase usual_line(int64_t count)
{
    if (count % 3 != 0 && count % 5 != 0)
        return phrase_printf("%" PRId64 "\n", count);
    return phrase_printf("%s%s\n", count % 3 ? "" : "Fizz", count % 5 ? "" : "Buzz");
}

static void check_listing(int64_t first, int64_t last)
{
    struct games_fizzbuzz_rules rules = games_fizzbuzz_usual_rules();
    rules.start = first;
    struct games_fizzbuzz_listing *listing = games_fizzbuzz_listing_new(&rules, last);
    const char *block = NULL;
    int64_t lines = 0;
    for (size_t length = 0; (length = games_fizzbuzz_listing_next(listing, &block)) > 0;) {
        for (size_t at = 0; at < length; lines++) {
            struct phrase line = usual_line(first + lines);
            assert_memory_equal(block + at, line.text, strlen(line.text));
            at += strlen(line.text);
        }
    }
    assert_int_equal(lines, last - first + 1);
    games_fizzbuzz_listing_free(listing);
}

TEST(the_fast_listing_is_right_across_blocks_and_digit_counts)
{
    check_listing(1, 0);
    check_listing(-40000, 200000);
    for (int64_t last = 69998; last <= 70001; last++)
        check_listing(10000, last);
    check_listing(910000, 1100000); /* a block ends exactly where the numbers widen */
    check_listing(1899999, 2070000);
    check_listing(INT64_C(999999999999900000), INT64_C(1000000000000100000));
    check_listing(INT64_MAX - 100000, INT64_MAX);
    check_listing(INT64_MIN, INT64_MIN + 100);
}

TEST(classifies_counts)
{
    assert_int_equal(games_fizzbuzz_classify(7), GAMES_FIZZBUZZ_NUMBER);
    assert_int_equal(games_fizzbuzz_classify(-9), GAMES_FIZZBUZZ_FIZZ);
    assert_int_equal(games_fizzbuzz_classify(10), GAMES_FIZZBUZZ_BUZZ);
    assert_int_equal(games_fizzbuzz_classify(0), GAMES_FIZZBUZZ_FIZZBUZZ);
}

TEST(own_rules_join_in_order_and_may_use_digits)
{
    struct games_fizzbuzz_rules rules = {
        .count = 2, .list = {{7, "Buzz"}, {3, "Bizz"}}, .digits = true, .start = 37, .step = -8};
    struct games_fizzbuzz_listing *listing = games_fizzbuzz_listing_new(&rules, 0);
    const char *block = NULL;
    const char expected[] = "BuzzBizz\n29\nBuzzBizz\nBizz\n5\n";
    assert_int_equal(games_fizzbuzz_listing_next(listing, &block), strlen(expected));
    assert_memory_equal(block, expected, strlen(expected));
    games_fizzbuzz_listing_free(listing);
}

static struct games_fizzbuzz_position play(struct games_fizzbuzz_seats seats, int64_t start,
                                           const char *answers)
{
    struct games_fizzbuzz_rules rules = games_fizzbuzz_usual_rules();
    rules.start = start;
    struct games_fizzbuzz_match *match = games_fizzbuzz_match_new(&rules, &seats, 1);
    struct games_fizzbuzz_position position;
    while (!(position = games_fizzbuzz_match_position(match)).over) {
        uint32_t fired = 0;
        if (!(seats.computers >> position.seat & 1))
            games_fizzbuzz_match_answer(match, *answers++ == 'y');
        else if (games_fizzbuzz_match_think(match, &fired))
            games_fizzbuzz_match_answer(match,
                                        fired == games_fizzbuzz_fired(&rules, position.count));
        else
            games_fizzbuzz_match_forfeit(match);
    }
    games_fizzbuzz_match_free(match);
    return position;
}

TEST(the_last_seat_in_wins)
{
    assert_int_equal(play((struct games_fizzbuzz_seats){.count = 3}, 1, "ynyyn").winner, 0);
    assert_int_equal(play((struct games_fizzbuzz_seats){.count = 1}, 1, "yn").winner, -1);
    assert_int_equal(
        play((struct games_fizzbuzz_seats){.count = 2, .computers = 1, .slip_chance = 100000}, 1,
             "")
            .winner,
        1);
    assert_int_equal(
        play((struct games_fizzbuzz_seats){.count = 32, .computers = UINT32_MAX}, 1, "").count,
        101);
}

TEST(every_match_ends)
{
    assert_int_equal(play((struct games_fizzbuzz_seats){.count = 3, .computers = 6}, 1, "n").count,
                     101);
    assert_int_equal(
        play((struct games_fizzbuzz_seats){.count = 1, .limited = true, .limit = 3}, 1, "yyy")
            .count,
        3);
    assert_int_equal(play((struct games_fizzbuzz_seats){.count = 2}, INT64_MAX - 1, "yy").winner,
                     -1);
}

TEST(nobody_is_asked_for_a_count_past_the_limit)
{
    struct games_fizzbuzz_rules rules = games_fizzbuzz_usual_rules();
    for (uint32_t computers = 0; computers < 8; computers++) {
        for (int64_t limit = 0; limit <= 6; limit++) {
            struct games_fizzbuzz_match *match = games_fizzbuzz_match_new(
                &rules, &(struct games_fizzbuzz_seats){3, computers, true, limit, 0}, 1);
            int64_t answers = 0;
            for (struct games_fizzbuzz_position at;
                 !(at = games_fizzbuzz_match_position(match)).over;) {
                uint32_t fired = 0;
                if ((computers >> at.seat & 1) && !games_fizzbuzz_match_think(match, &fired)) {
                    games_fizzbuzz_match_forfeit(match);
                    continue;
                }
                games_fizzbuzz_match_answer(match, true);
                answers++;
            }
            assert_int_equal(answers, limit);
            games_fizzbuzz_match_free(match);
        }
    }
}

TEST(the_arcade_adds_a_new_rule_each_stage_and_speeds_up)
{
    struct games_fizzbuzz_match *match = games_fizzbuzz_arcade_new(5);
    const struct games_fizzbuzz_progress *progress = games_fizzbuzz_match_view(match);
    int64_t clock = INT64_MAX;
    for (int count = 1; count <= 400; count++, games_fizzbuzz_match_answer(match, true)) {
        int rules = 2 + (count - 1) / 20;
        assert_int_equal(progress->rules->count,
                         rules < GAMES_FIZZBUZZ_MAX_RULES ? rules : GAMES_FIZZBUZZ_MAX_RULES);
        if (count % 20 != 1) {
            assert_in_range(progress->milliseconds, 1500, clock);
            clock = progress->milliseconds;
        }
    }
    for (int i = 0; i < GAMES_FIZZBUZZ_MAX_RULES; i++)
        for (int j = 0; j < i; j++)
            assert_true(progress->rules->list[i].number != progress->rules->list[j].number &&
                        progress->rules->list[i].word[0] != progress->rules->list[j].word[0]);
    for (int lives = 3; lives > 0; lives--, games_fizzbuzz_match_answer(match, false))
        assert_false(games_fizzbuzz_match_position(match).over);
    assert_true(games_fizzbuzz_match_position(match).over && clock == 1500);
    games_fizzbuzz_match_free(match);
}

static void check_line_by_line(struct games_fizzbuzz_rules rules)
{
    struct games_fizzbuzz_listing *listing = games_fizzbuzz_listing_new(&rules, 79999);
    const char *block = NULL;
    int64_t count = rules.start;
    for (size_t length = 0; (length = games_fizzbuzz_listing_next(listing, &block)) > 0;) {
        for (size_t at = 0; at < length; count += rules.step) {
            char line[GAMES_FIZZBUZZ_ANSWER_SIZE];
            size_t size =
                games_fizzbuzz_spell(&rules, games_fizzbuzz_fired(&rules, count), count, line);
            assert_memory_equal(block + at, line, size);
            at += size + 1;
        }
    }
    assert_int_equal(count, 80000);
    games_fizzbuzz_listing_free(listing);
}

TEST(rules_that_are_nearly_the_usual_ones_are_not_patched)
{
    check_line_by_line(
        (struct games_fizzbuzz_rules){2, {{3, "Fizz"}, {7, "Buzz"}}, false, 10000, 1});
    check_line_by_line(
        (struct games_fizzbuzz_rules){2, {{3, "Fizz"}, {5, "Bzz"}}, false, 10000, 1});
    check_line_by_line(
        (struct games_fizzbuzz_rules){2, {{3, "Fizz"}, {5, "Buzz"}}, true, 10000, 1});
    check_line_by_line(
        (struct games_fizzbuzz_rules){2, {{3, "Fizz"}, {5, "Buzz"}}, false, 10000, 2});
    check_line_by_line(
        (struct games_fizzbuzz_rules){3, {{3, "Fizz"}, {5, "Buzz"}, {7, "Pop"}}, false, 10000, 1});
}

TEST(a_listing_may_have_one_line_in_either_direction)
{
    for (int64_t step = -1; step <= 1; step += 2) {
        struct games_fizzbuzz_rules rules = {.start = 7, .step = step};
        struct games_fizzbuzz_listing *listing = games_fizzbuzz_listing_new(&rules, 7);
        const char *block = NULL;
        assert_int_equal(games_fizzbuzz_listing_next(listing, &block), strlen("7\n"));
        games_fizzbuzz_listing_free(listing);

        int64_t count = 7 - step;
        assert_true(games_fizzbuzz_step(&rules, 7, &count) &&
                    !games_fizzbuzz_step(&rules, 7, &count));
    }
}

TEST(computers_that_count_down_stop_after_minus_100)
{
    struct games_fizzbuzz_rules rules = games_fizzbuzz_usual_rules();
    rules.step = -1;
    struct games_fizzbuzz_match *match = games_fizzbuzz_match_new(
        &rules, &(struct games_fizzbuzz_seats){.count = 2, .computers = 3}, 1);
    for (uint32_t fired = 0; games_fizzbuzz_match_think(match, &fired);) {
        games_fizzbuzz_match_answer(match, true);
        assert_false(games_fizzbuzz_match_position(match).over);
    }
    assert_int_equal(games_fizzbuzz_match_position(match).count, -101);
    assert_int_equal(games_fizzbuzz_match_view(match)->right_answers, 0);
    games_fizzbuzz_match_free(match);
}

TEST(the_arcade_clock_loses_30_ms_a_count_and_allows_for_a_new_rule)
{
    static const int64_t clocks[][2] = {{1, 7970},   {2, 4940},   {20, 4400}, {21, 7370},
                                        {115, 1550}, {116, 1500}, {121, 4500}};
    struct games_fizzbuzz_match *match = games_fizzbuzz_arcade_new(1);
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        while (games_fizzbuzz_match_position(match).count < clocks[i][0])
            games_fizzbuzz_match_answer(match, true);
        assert_int_equal(games_fizzbuzz_match_view(match)->milliseconds, clocks[i][1]);
    }
    games_fizzbuzz_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_listing_is_right_across_blocks_and_digit_counts),
        cmocka_unit_test(classifies_counts),
        cmocka_unit_test(own_rules_join_in_order_and_may_use_digits),
        cmocka_unit_test(the_last_seat_in_wins),
        cmocka_unit_test(every_match_ends),
        cmocka_unit_test(nobody_is_asked_for_a_count_past_the_limit),
        cmocka_unit_test(the_arcade_adds_a_new_rule_each_stage_and_speeds_up),
        cmocka_unit_test(rules_that_are_nearly_the_usual_ones_are_not_patched),
        cmocka_unit_test(a_listing_may_have_one_line_in_either_direction),
        cmocka_unit_test(computers_that_count_down_stop_after_minus_100),
        cmocka_unit_test(the_arcade_clock_loses_30_ms_a_count_and_allows_for_a_new_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
