#include "games/rpsls.h"
#include "support/sparring.h"
#include "support/test.h"

static int number_of(const char *name)
{
    int number = -1;
    assert_int_equal(games_rpsls_name_to_number(name, false, &number), GAMES_OK);
    return number;
}

TEST(all_25_pairs_follow_the_rhyme)
{
    static const char *const rhyme[][3] = {
        {"scissors", "cuts", "paper"},    {"paper", "covers", "rock"},
        {"rock", "crushes", "lizard"},    {"lizard", "poisons", "Spock"},
        {"Spock", "smashes", "scissors"}, {"scissors", "decapitates", "lizard"},
        {"lizard", "eats", "paper"},      {"paper", "disproves", "Spock"},
        {"Spock", "vaporizes", "rock"},   {"rock", "crushes", "scissors"}};
    for (size_t i = 0; i < COUNT_OF(rhyme); i++) {
        int strong = number_of(rhyme[i][0]);
        int weak = number_of(rhyme[i][2]);
        assert_int_equal(games_rpsls_winner(strong, weak), GAMES_RPSLS_PLAYER);
        assert_int_equal(games_rpsls_winner(weak, strong), GAMES_RPSLS_COMPUTER);
        assert_int_equal(games_rpsls_winner(weak, weak), GAMES_RPSLS_TIE);
        assert_string_equal(games_rpsls_verb(strong, weak), rhyme[i][1]);
        assert_null(games_rpsls_verb(weak, strong));
    }
    assert_null(games_rpsls_verb(5, 0));
}

TEST(reads_names_numbers_and_prefixes)
{
    static const char *const names[] = {"rock", "Spock", "paper", "lizard", "scissors"};
    for (int number = 0; number < GAMES_RPSLS_MOVES; number++)
        assert_string_equal(games_rpsls_number_to_name(number), names[number]);
    assert_null(games_rpsls_number_to_name(-1));
    assert_int_equal(number_of("SPOCK"), 1);
    assert_int_equal(number_of("sc"), 4);
    assert_int_equal(number_of("3"), 3);

    int number = 0;
    assert_int_equal(games_rpsls_name_to_number("s", false, &number), GAMES_AMBIGUOUS_NAME);
    assert_int_equal(games_rpsls_name_to_number("s", true, &number), GAMES_OK);
    assert_int_equal(games_rpsls_name_to_number("lizard", true, &number), GAMES_UNKNOWN_NAME);
    static const char *const junk[] = {"", "rocks", "5", "0x", "-1"};
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        assert_int_equal(games_rpsls_name_to_number(junk[i], false, &number), GAMES_UNKNOWN_NAME);
}

/* One bout's luck is about 0.026 a round, so close contests are averaged over many. */
TEST(the_adaptive_opponent_crushes_habits_and_resists_the_clever)
{
    for (size_t i = 0; i < sparring_bot_count; i++) {
        const struct sparring_bot *bot = &sparring_bots[i];
        for (int classic = 0; classic <= 1; classic++) {
            double edge = spar(bot, classic, bot->predictable ? 1 : 16);
            if (edge < (bot->predictable ? 0.9 : -0.03))
                fail_msg("%s, with %d moves: %.3f a round", bot->name, classic ? 3 : 5, edge);
        }
    }
}

TEST(a_tie_neither_ends_a_streak_nor_counts_towards_a_match)
{
    static const int against_rock[] = {GAMES_RPSLS_PAPER, GAMES_RPSLS_ROCK, GAMES_RPSLS_SPOCK,
                                       GAMES_RPSLS_LIZARD, GAMES_RPSLS_PAPER};
    struct games_rpsls_match *match = games_rpsls_match_new(4);
    const struct games_rpsls_score *score = games_rpsls_match_view(match);
    for (size_t i = 0; i < COUNT_OF(against_rock); i++) {
        assert_int_equal(score->winner, GAMES_RPSLS_TIE);
        games_rpsls_match_play(match, against_rock[i], GAMES_RPSLS_ROCK);
    }
    assert_true(score->winner == GAMES_RPSLS_PLAYER && score->best_streak == 2 &&
                score->streak == 1);
    games_rpsls_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_25_pairs_follow_the_rhyme),
        cmocka_unit_test(reads_names_numbers_and_prefixes),
        cmocka_unit_test(the_adaptive_opponent_crushes_habits_and_resists_the_clever),
        cmocka_unit_test(a_tie_neither_ends_a_streak_nor_counts_towards_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
