/* Working that can be read in more than one way is legal if any of those readings is. */
#include "games/working.h"
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"

static const struct games_notation usual = {0};

static enum games_status judge(const struct games_puzzle *puzzle, const char *text,
                               struct games_verdict *verdict)
{
    struct games_working working = games_working_start(puzzle);
    return games_working_read_as(&working, text, usual, GAMES_AS_ANSWER, verdict);
}

TEST(a_number_has_whichever_meaning_is_legal)
{
    static const struct {
        const char *text;
        struct games_puzzle puzzle;
    } cases[] = {{"1/5=1/5, 5-1/5=24/5, 5*24/5=24", {24, {1, 5, 5, 5}, 4, 4, true}},
                 {"6/4=6/4; 10-4=6; (6/4)*6", {9, {10, 4, 6, 4}, 4, 4, true}},
                 {"3/4=3/4, 3/4+3/4=6/4*2=3", {3, {3, 4, 3, 4, 2}, 5, 5, true}},
                 {"1-4=-3, -3/2=-3/2, -\\frac32+2=1/2, 8*1/2", {4, {1, 4, 2, 2, 8}, 5, 5, true}},
                 {"6/4=3/2, 10*6/4", {15, {10, 4, 6}, 3, 3, true}},
                 {"1/2=2/4, 1/2*8", {4, {1, 2, 8}, 3, 3, true}},
                 {"100*(3-2)=100*1=100, 100+1=101", {101, {100, 3, 2, 1}, 4, 4, false}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_verdict verdict;
        assert_int_equal(judge(&cases[i].puzzle, cases[i].text, &verdict), GAMES_OK);
        assert_int_equal(games_distance(verdict.value, cases[i].puzzle.target), 0);
    }
}

TEST(no_reading_changes_what_is_written_and_the_latest_fault_is_named)
{
    static const struct games_puzzle puzzle = {24, {3, 3, 7, 7, 12}, 5, 1, true};
    static const struct {
        const char *text;
        enum games_status status;
        int offset;
    } cases[] = {{"3+3/7=24/7, 12/24/7", GAMES_NO_SUCH_TILE, 15},
                 {"3+3/7=24/7, (7*24)/7", GAMES_NO_SUCH_TILE, 15},
                 {"3+3/7=24/7, 7*24/7*24/7", GAMES_NO_SUCH_TILE, 19},
                 {"3+3/7=24/7, 7*24/7+9", GAMES_NO_SUCH_TILE, 19},
                 {"3+3/7=24/7, 7*24/7=25", GAMES_WRONG_RESULT, 19},
                 {"3+3/7=24/7, (7*24/7", GAMES_UNCLOSED_BRACKET, 12},
                 {"3/12=1/4, 7*7/28", GAMES_NO_SUCH_TILE, 14},
                 {"3/12=1/4, 12*3/12", GAMES_TILE_USED_UP, 10},
                 {"3*7/12=7/4, 3*14/8", GAMES_NO_SUCH_TILE, 14},
                 {"6/2*7", GAMES_NO_SUCH_TILE, 0},
                 {"9/7=9/7", GAMES_NO_SUCH_TILE, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_verdict verdict;
        assert_int_equal(judge(&puzzle, cases[i].text, &verdict), cases[i].status);
        assert_int_equal(verdict.fault.offset, cases[i].offset);
    }
}

TEST(the_usual_reading_comes_first_and_a_step_must_join_numbers)
{
    struct games_verdict verdict;
    assert_int_equal(judge(&(struct games_puzzle){6, {2, 3, 1}, 3, 1, false}, "2*3=6*1", &verdict),
                     GAMES_OK);
    assert_int_equal(verdict.used, 7);

    struct games_working working =
        games_working_start(&(struct games_puzzle){1, {1, 2, 1, 2}, 4, 4, true});
    for (int i = 0; i < 3; i++)
        assert_int_equal(games_working_read_as(&working, "1/2", usual, GAMES_AS_STEP, &verdict),
                         i < 2 ? GAMES_OK : GAMES_TOO_FEW_TILES);
}

static void note_offset(void *offsets, size_t offset, const struct games_rpn *rpn)
{
    text_printf(offsets, "%zu:%d ", offset, rpn->tokens[0].offset);
}

TEST(the_observer_sees_only_the_accepted_reading_in_the_text_as_given)
{
    struct games_working working =
        games_working_start(&(struct games_puzzle){7, {2, 3, 1}, 3, 1, false});
    struct text offsets = {0};
    struct games_working_observer observer = {&offsets, note_offset};
    struct games_verdict verdict;
    assert_int_equal(games_working_read(&working, "$2*3=6*1, 6+1$", usual, &verdict, &observer),
                     GAMES_OK);
    assert_string_equal(offsets.bytes, "1:1 10:10 ");
    text_free(&offsets);
}

TEST(the_search_has_a_limit)
{
    static const struct games_puzzle ones = {1, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 10, 1, false};
    struct text text = {0};
    for (int i = 0; i < 100; i++) {
        text_put(&text, "1*1=");
        struct games_verdict verdict;
        assert_int_equal(judge(&ones, text.bytes, &verdict), GAMES_OK);
        text_put(&text, "2");
        enum games_status status = judge(&ones, text.bytes, &verdict);
        assert_true(i > 9 || status == GAMES_WRONG_RESULT);
        assert_true(i < 20 || status == GAMES_TOO_MANY_READINGS);
        text_cut(&text, text.length - 1);
    }
    text_free(&text);
}

/* Writes legal working, keeping its own account of the numbers that are left. */
struct writer {
    struct games_random random;
    struct games_puzzle puzzle;
    struct games_fraction left[GAMES_MAX_TILES]; /* the latest result is the last */
    int64_t scales[GAMES_MAX_TILES];             /* 2 if 3/2, say, was stated as 6/4 */
    int count;
    bool can_run_on;
    struct text text;
};

static int pick(struct writer *writer, int count)
{
    return (int)games_random_between(&writer->random, 0, count - 1);
}

static struct phrase spelled(struct writer *writer, struct games_fraction value, int64_t scale,
                             bool is_divisor)
{
    if (value.denominator == 1)
        return phrase_printf(pick(writer, 8) ? "%" PRId64 : "(%" PRId64 ")", value.numerator);
    int64_t top = value.numerator * scale;
    int64_t bottom = value.denominator * scale;
    if (pick(writer, 4) == 0)
        return phrase_printf("\\frac{%" PRId64 "}{%" PRId64 "}", top, bottom);
    bool is_bare = !is_divisor && pick(writer, 3);
    return phrase_printf(is_bare ? "%" PRId64 "/%" PRId64 : "(%" PRId64 "/%" PRId64 ")", top,
                         bottom);
}

static void take_away(struct writer *writer, int place)
{
    writer->left[place] = writer->left[--writer->count];
    writer->scales[place] = writer->scales[writer->count];
}

static void write_step(struct writer *writer)
{
    bool runs_on = writer->can_run_on && pick(writer, 3) == 0;
    int first = runs_on ? writer->count - 1 : pick(writer, writer->count);
    int second = pick(writer, writer->count);
    char symbol = "+-*//"[pick(writer, 5)];
    struct games_fraction made;
    if (first == second ||
        games_fraction_apply(writer->left[first], symbol, writer->left[second], &made) !=
            GAMES_OK ||
        (!writer->puzzle.fractions && (made.denominator != 1 || made.numerator < 1)))
        return;
    struct phrase left = spelled(writer, writer->left[first], writer->scales[first], false);
    struct phrase right = spelled(writer, writer->left[second],
                                  pick(writer, 2) ? 1 : writer->scales[second], symbol == '/');
    int64_t scale = pick(writer, 4) ? 1 : 2;
    struct phrase result = spelled(writer, made, scale, false);
    struct text *text = &writer->text;
    bool announces = !runs_on && pick(writer, 6) == 0;
    text_put(text, text->length == 0 ? "" : runs_on ? " = " : "; ");
    if (announces)
        text_printf(text, "%s = ", result.text);
    text_printf(text, "%s%c%s", left.text, symbol, right.text);
    if (pick(writer, 3) == 0)
        text_printf(text, " = %s%c1", result.text, "*/"[pick(writer, 2)]);
    text_printf(text, " = %s", result.text);
    writer->can_run_on = !announces;

    take_away(writer, first > second ? first : second);
    take_away(writer, first > second ? second : first);
    writer->left[writer->count] = made;
    writer->scales[writer->count++] = scale;
}

/* Uses every tile. Small ones make many duplicates, and many results that equal a tile. */
static struct writer write_working(uint64_t seed, const int64_t *tiles)
{
    struct writer writer = {.random = games_random_seeded(seed)};
    writer.count = 3 + pick(&writer, 4);
    writer.puzzle = (struct games_puzzle){
        .tile_count = writer.count, .least_tiles = writer.count, .fractions = pick(&writer, 4)};
    for (int i = 0; i < writer.count; i++) {
        writer.puzzle.tiles[i] = tiles ? tiles[i] : 1 + pick(&writer, 5);
        writer.left[i] = (struct games_fraction){writer.puzzle.tiles[i], 1};
    }
    while (writer.count > 1)
        write_step(&writer);
    return writer;
}

enum { TRIALS = 10000 };

TEST(every_legal_working_is_accepted)
{
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        struct writer writer = write_working(seed, NULL);
        struct games_verdict verdict;
        enum games_status status = judge(&writer.puzzle, writer.text.bytes, &verdict);
        if (status != GAMES_OK)
            fail_msg("seed %" PRIu64 ", %s: %s", seed, writer.text.bytes,
                     games_status_text(status));
        assert_int_equal(games_fraction_compare(verdict.value, writer.left[0]), 0);
        text_free(&writer.text);
    }
}

/* These are far enough apart that no result is equal to one of them. */
TEST(a_tile_that_is_used_again_is_refused)
{
    static const int64_t primes[] = {13, 47, 101, 211, 487, 1009};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        struct writer writer = write_working(seed, primes);
        int64_t again = primes[pick(&writer, writer.puzzle.tile_count)];
        text_printf(&writer.text, "%c%" PRId64, "+-*"[pick(&writer, 3)], again);
        struct games_verdict verdict;
        if (judge(&writer.puzzle, writer.text.bytes, &verdict) == GAMES_OK)
            fail_msg("seed %" PRIu64 ", %s", seed, writer.text.bytes);
        text_free(&writer.text);
    }
}

static void spend(struct games_fraction *left, int *count, struct games_fraction value)
{
    int at = 0;
    while (at < *count && games_fraction_compare(left[at], value) != 0)
        at++;
    assert_true(at < *count);
    left[at] = left[--*count];
}

/* With one tile changed, the working may still have a legal reading, but its steps must add up. */
TEST(whatever_is_accepted_can_be_done_with_the_tiles)
{
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        struct writer writer = write_working(seed, NULL);
        int count = writer.puzzle.tile_count;
        writer.puzzle.tiles[pick(&writer, count)] = 1 + pick(&writer, 5);
        struct games_fraction left[GAMES_MAX_TILES] = {{0}};
        for (int i = 0; i < count; i++)
            left[i] = (struct games_fraction){writer.puzzle.tiles[i], 1};
        struct games_working working = games_working_start(&writer.puzzle);
        struct games_verdict verdict;
        if (games_working_read(&working, writer.text.bytes, usual, &verdict, NULL) == GAMES_OK) {
            for (int i = 0; i < working.step_count; i++) {
                spend(left, &count, working.steps[i].left);
                spend(left, &count, working.steps[i].right);
                left[count++] = working.steps[i].result;
            }
            spend(left, &count, writer.left[0]);
            assert_int_equal(games_fraction_compare(verdict.value, writer.left[0]), 0);
        }
        text_free(&writer.text);
    }
}

TEST(only_ten_spellings_of_results_are_remembered)
{
    static const struct games_puzzle puzzle = {4, {1, 2, 8}, 3, 3, true};
    for (int top = 11; top <= 12; top++) {
        struct text text = {0};
        text_put(&text, "1/2");
        for (int scale = 2; scale <= 12; scale++)
            text_printf(&text, "=%d/%d", scale, 2 * scale);
        text_printf(&text, "; %d/%d*8", top, 2 * top);
        struct games_verdict verdict;
        assert_int_equal(judge(&puzzle, text.bytes, &verdict),
                         top == 11 ? GAMES_OK : GAMES_NO_SUCH_TILE);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_has_whichever_meaning_is_legal),
        cmocka_unit_test(no_reading_changes_what_is_written_and_the_latest_fault_is_named),
        cmocka_unit_test(the_usual_reading_comes_first_and_a_step_must_join_numbers),
        cmocka_unit_test(the_observer_sees_only_the_accepted_reading_in_the_text_as_given),
        cmocka_unit_test(the_search_has_a_limit),
        cmocka_unit_test(every_legal_working_is_accepted),
        cmocka_unit_test(a_tile_that_is_used_again_is_refused),
        cmocka_unit_test(whatever_is_accepted_can_be_done_with_the_tiles),
        cmocka_unit_test(only_ten_spellings_of_results_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
