/* Tests the ciphers and the cracker. */
#include "games/cipher.h"
#include "support/test.h"

#include <string.h>

enum { EVERY_BYTE = 256 + 37 };

static void fill(char *bytes)
{
    for (int i = 0; i < EVERY_BYTE; i++)
        bytes[i] = (char)(i * 7); /* 7 is odd, so the first 256 all differ */
}

static int rotated(int byte, int first, int size, int shift)
{
    return byte >= first && byte < first + size ? first + (byte - first + shift) % size : byte;
}

/* At every start and length, so that each byte meets the vector loop and its ragged ends. */
TEST(the_fast_loop_agrees_with_the_definition)
{
    static const int64_t shifts[] = {0, 1, 13, 25, 26, -3, 29, INT32_MAX, INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        int shift = (int)(shifts[i] % 26 + 26) % 26;
        for (int count = 0; count < EVERY_BYTE; count++) {
            char bytes[EVERY_BYTE];
            fill(bytes);
            games_shift_letters(bytes + count / 9, (size_t)(count - count / 9), shifts[i]);
            for (int at = 0; at < EVERY_BYTE; at++) {
                int places = at >= count / 9 && at < count ? shift : 0;
                assert_int_equal(
                    (uint8_t)bytes[at],
                    rotated(rotated((uint8_t)(at * 7), 'a', 26, places), 'A', 26, places));
            }
        }
    }
}

TEST(rot5_and_rot47_move_only_their_own)
{
    char digits[EVERY_BYTE];
    char printable[EVERY_BYTE];
    fill(digits);
    fill(printable);
    games_rot5(digits, EVERY_BYTE);
    games_rot47(printable, EVERY_BYTE);
    for (int at = 0; at < EVERY_BYTE; at++) {
        assert_int_equal((uint8_t)digits[at], rotated((uint8_t)(at * 7), '0', 10, 5));
        assert_int_equal((uint8_t)printable[at], rotated((uint8_t)(at * 7), '!', 94, 47));
    }
}

TEST(cracks_short_texts_however_they_are_split)
{
    static const char *const texts[] = {"Hello, World!", "meet me at the bridge", "ATTACK AT DAWN",
                                        "the café is open", "1234 !?"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (int shift = 0; shift < GAMES_LETTERS; shift++) {
            struct games_cracker *cracker = games_cracker_new();
            for (const char *plain = texts[i]; *plain; plain++) {
                char byte = *plain;
                games_shift_letters(&byte, 1, shift);
                games_cracker_read(cracker, &byte, 1);
            }
            struct games_crack ranking[GAMES_LETTERS];
            games_cracker_rank(cracker, ranking);
            assert_int_equal(ranking[0].shift, texts[i][0] == '1' ? 0 : shift);
            assert_true(ranking[0].bits <= ranking[1].bits &&
                        ranking[1].bits <= ranking[GAMES_LETTERS - 1].bits);
            games_cracker_free(cracker);
        }
    }
}

TEST(atbash_mirrors_only_letters)
{
    char text[] = "@AMNZ[`amnz{ 1\xC1\xE1";
    games_atbash(text, strlen(text));
    assert_string_equal(text, "@ZNMA[`znma{ 1\xC1\xE1");
}

TEST(every_letter_pairs_with_its_neighbours_and_the_ends_of_its_word)
{
    static const struct {
        const char *text;
        uint64_t pairs;
    } cases[] = {{"az ", 3},    {"AZ ", 3},     {"@[`{", 0},
                 {"a ,. z", 3}, {"a\x80z ", 2}, {"a\x7Fz ", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(games_strangeness_of(cases[i].text, strlen(cases[i].text)).pairs,
                         cases[i].pairs);
}

TEST(gibberish_costs_over_six_bits_more_than_four_and_three_quarters_a_pair)
{
    for (int i = 0; i < GAMES_LETTERS * GAMES_LETTERS; i++) {
        const char text[] = {'q', (char)('a' + i / GAMES_LETTERS), (char)('a' + i % GAMES_LETTERS),
                             ' '};
        struct games_strangeness strangeness = games_strangeness_of(text, sizeof text);
        assert_int_equal(strangeness.is_gibberish, strangeness.bits > 19 + 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_loop_agrees_with_the_definition),
        cmocka_unit_test(rot5_and_rot47_move_only_their_own),
        cmocka_unit_test(cracks_short_texts_however_they_are_split),
        cmocka_unit_test(atbash_mirrors_only_letters),
        cmocka_unit_test(every_letter_pairs_with_its_neighbours_and_the_ends_of_its_word),
        cmocka_unit_test(gibberish_costs_over_six_bits_more_than_four_and_three_quarters_a_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
