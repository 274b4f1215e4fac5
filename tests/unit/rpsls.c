/* Tests the rpsls rules, bots and habits. */
#include "games/rpsls.h"

#include <stdlib.h>
#include <string.h>

#include "core/rpsls/predictor.h"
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
    assert_null(games_rpsls_verb(5, 4));
    assert_null(games_rpsls_verb(1, 5));
}

TEST(reads_names_numbers_and_prefixes)
{
    static const char *const names[] = {"rock", "Spock", "paper", "lizard", "scissors"};
    for (int number = 0; number < GAMES_RPSLS_MOVES; number++)
        assert_string_equal(games_rpsls_number_to_name(number), names[number]);
    assert_null(games_rpsls_number_to_name(-1));
    assert_int_equal(number_of("SPOCK"), 1);
    assert_int_equal(number_of("LIZARD"), 3);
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

/* The figures are the tournament champion's against bots of these kinds. */
TEST(the_adaptive_opponent_passes_the_champion_against_counters)
{
    static const struct {
        const char *name;
        double least;
    } marks[] = {{"de Bruijn sequences", 0.30},  {"noisy fading counter", 0.23},
                 {"context pooler", 0.36},       {"most lopsided count", 0.25},
                 {"least-used move, 80%", 0.38}, {"drifting sum, 50%", 0.24}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const struct sparring_bot *bot = sparring_bots;
        while (strcmp(bot->name, marks[i].name) != 0)
            bot++;
        if (spar(bot, true, 8) < marks[i].least)
            fail_msg("%s: %.3f a round", bot->name, spar(bot, true, 8));
    }
}

static int move_of(char letter)
{
    return (int)(strchr("rkpls", letter) - "rkpls");
}

static struct games_rpsls_reason reason_after(const char *pattern, int rounds)
{
    struct games_rpsls_opponent *opponent = games_rpsls_opponent_new(true);
    struct games_random random = games_random_seeded(1);
    for (int round = 0; round < rounds; round++)
        games_rpsls_opponent_learn(opponent, move_of(pattern[(size_t)round % strlen(pattern)]),
                                   games_rpsls_random_move(&random, true));
    struct games_rpsls_reason reason = games_rpsls_opponent_reason(opponent);
    games_rpsls_opponent_free(opponent);
    return reason;
}

TEST(reasons_name_moves_and_always_fit)
{
    assert_string_equal(reason_after("p", 0).text, "I have seen too little of you");
    assert_string_equal(reason_after("p", 9).text, "you favour paper");
    assert_string_equal(reason_after("rps", 31).text, "after rock you play paper");
    assert_string_equal(reason_after("rrpp", 42).text, "after rock then rock you play paper");
    for (size_t i = 0; i < HABITS; i++) {
        size_t longest = strlen("lately ");
        for (const char *letter = games_habits[i].phrase; *letter; letter++)
            longest += *letter == 'S' ? 40 : 1 + 7 * (size_t)(strchr("123MARX", *letter) != NULL);
        assert_true(longest < sizeof(struct games_rpsls_reason));
    }
}

static int habits_of(const char *player, const char *computer, struct games_rpsls_habit *found)
{
    struct games_rpsls_match *match = games_rpsls_match_new(0);
    for (size_t i = 0; player[i]; i++)
        games_rpsls_match_play(match, move_of(player[i]), move_of(computer[i]));
    int count = games_rpsls_match_habits(match, true, found);
    games_rpsls_match_free(match);
    return count;
}

TEST(habits_are_counted_exactly)
{
    struct games_rpsls_habit found[GAMES_RPSLS_HABITS];
    assert_int_equal(habits_of("", "", found), 0);
    assert_int_equal(habits_of("pppppppppppppppp", "rpsrpsrpsrpsrpsr", found), 2);
    assert_true(found[0].act == GAMES_RPSLS_PLAYS && found[0].move == GAMES_RPSLS_PAPER &&
                found[0].times == 16 && found[0].chances == 16);
    assert_true(found[1].act == GAMES_RPSLS_STAYS && found[1].times == 15);

    assert_true(habits_of("rsrppsrrspprsspr", "srppsrrspprssprr", found) >= 1);
    assert_true(found[0].act == GAMES_RPSLS_COPIES_RIVAL && found[0].times == 15 &&
                found[0].after_result == -1 && found[0].after_move == -1);

    /* It stays after each of its eight wins, and never otherwise. */
    assert_true(habits_of("rrppssrrssppsspprr", "sprsprspprrsprrssp", found) >= 1);
    assert_true(found[0].act == GAMES_RPSLS_STAYS && found[0].after_result == GAMES_RPSLS_PLAYER);
}

TEST(random_play_seldom_shows_a_habit)
{
    static const int lengths[] = {15, 20, 40, 300};
    struct games_random random = games_random_seeded(7);
    for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
        bool classic = i % 2;
        int accused = 0;
        for (int game = 0; game < 1000; game++) {
            struct games_rpsls_match *match = games_rpsls_match_new(0);
            for (int round = 0; round < lengths[i / 2]; round++) {
                int move = games_rpsls_random_move(&random, classic);
                games_rpsls_match_play(match, move, games_rpsls_random_move(&random, classic));
            }
            accused +=
                games_rpsls_match_habits(match, classic, (struct games_rpsls_habit[3]){{0}}) > 0;
            games_rpsls_match_free(match);
        }
        assert_in_range(accused, 1, 100);
    }
}

/* Each script is what the bot's stated habit gives, after an opening of scissors, rock, rock. */
TEST(each_bot_keeps_its_habit)
{
    static const char rival[] = "rppsrrsp";
    static const char *const scripts[][2] = {
        {"stubborn", "ss?ss"}, {"looper", "srrsr"}, {"copycat", "psrrs"}, {"avenger", "srppr"},
        {"sulker", "psrrr"},   {"echo", "ppsrr"},   {"counter", "ssppp"}};
    struct games_random random = games_random_seeded(1);
    for (int kind = 2; games_rpsls_bot_name(kind); kind++) {
        struct games_rpsls_bot *bot = games_rpsls_bot_new(kind, true);
        assert_string_equal(games_rpsls_bot_name(kind), scripts[kind - 2][0]);
        for (int round = 0; rival[round]; round++) {
            int move = games_rpsls_bot_choose(bot, &random).move;
            char wanted = (round < 3 ? "srr" : scripts[kind - 2][1])[round < 3 ? round : round - 3];
            if (round >= 3 && wanted != '?')
                assert_int_equal(move, move_of(wanted));
            games_rpsls_bot_learn(bot, move_of(rival[round]), round < 3 ? move_of(wanted) : move);
        }
        games_rpsls_bot_free(bot);
    }
    assert_null(games_rpsls_bot_new(9, true));
    assert_null(games_rpsls_bot_habit(-1));
}

/* The player is random until round 20, and then knows the habit if `learns`, but not the whims. */
static bool wins_rung(int kind, bool classic, bool learns, struct games_random *random)
{
    struct games_rpsls_bot *bot = games_rpsls_bot_new(kind, classic);
    struct games_rpsls_match *match = games_rpsls_match_new(0);
    const struct games_rpsls_score *score = games_rpsls_match_view(match);
    while (games_rpsls_rung_winner(score) == GAMES_RPSLS_TIE) {
        int move = learns && score->rounds >= 20
                       ? games_rpsls_beater(games_rpsls_bot_choose(bot, random).move, classic)
                       : games_rpsls_random_move(random, classic);
        int reply = games_rpsls_bot_choose(bot, random).move;
        games_rpsls_match_play(match, move, reply);
        games_rpsls_bot_learn(bot, move, reply);
    }
    bool won = games_rpsls_rung_winner(score) == GAMES_RPSLS_PLAYER;
    assert_in_range(score->rounds, won ? 8 : 23, 30);
    games_rpsls_match_free(match);
    games_rpsls_bot_free(bot);
    return won;
}

TEST(a_rung_goes_to_whoever_finds_the_habit_and_seldom_to_luck)
{
    struct games_random random = games_random_seeded(5);
    int bots[GAMES_RPSLS_RUNGS];
    games_rpsls_ladder_deal(&random, bots);
    assert_int_equal(bots[GAMES_RPSLS_RUNGS - 1], GAMES_RPSLS_ADAPTIVE_BOT);
    int lucky = 0;
    for (int rung = 0; rung < GAMES_RPSLS_RUNGS - 1; rung++) {
        assert_in_range(bots[rung], rung < 4 ? 2 : 6, rung < 4 ? 5 : 8);
        for (int game = 0; game < 200; game++) {
            assert_true(wins_rung(bots[rung], game % 2, true, &random));
            lucky += wins_rung(bots[rung], false, false, &random);
        }
    }
    assert_in_range(lucky, 1, 1400 / 10);
}

TEST(a_match_needs_a_majority_unless_it_has_no_end)
{
    assert_null(games_rpsls_match_new(-1));
    for (int64_t best_of = 0; best_of <= 3; best_of++) {
        struct games_rpsls_match *match = games_rpsls_match_new(best_of);
        assert_int_equal(games_rpsls_match_view(match)->wins_needed, best_of < 2 ? best_of : 2);
        games_rpsls_match_free(match);
    }
}

/* In a record w is a win and l a loss. Each is decided by its last round, and not before. */
TEST(a_rung_is_decided_as_soon_as_it_can_be)
{
    static const struct {
        const char *record;
        enum games_rpsls_result winner;
    } cases[] = {{"wwwwwwww", GAMES_RPSLS_PLAYER},
                 {"wlllwwwwwwww", GAMES_RPSLS_PLAYER},
                 {"wllwwwwwww", GAMES_RPSLS_PLAYER},
                 {"lllllllllllllllllllllll", GAMES_RPSLS_COMPUTER},
                 {"llllllllllllllllllllllwwwwwwww", GAMES_RPSLS_PLAYER},
                 {"llllllllllllllllllllllwwwwwwwl", GAMES_RPSLS_COMPUTER}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct games_rpsls_match *match = games_rpsls_match_new(0);
        const struct games_rpsls_score *score = games_rpsls_match_view(match);
        for (const char *round = cases[i].record; *round; round++) {
            assert_int_equal(games_rpsls_rung_winner(score), GAMES_RPSLS_TIE);
            games_rpsls_match_play(match, move_of(*round == 'w' ? 'p' : 's'), GAMES_RPSLS_ROCK);
        }
        assert_int_equal(games_rpsls_rung_winner(score), cases[i].winner);
        assert_int_equal(games_rpsls_recent_wins(score, 99), score->tally[GAMES_RPSLS_PLAYER]);
        games_rpsls_match_free(match);
    }
}

static uint64_t with_text(uint64_t digest, const char *text)
{
    for (; *text; text++)
        digest = 31 * digest + (uint8_t)*text;
    return digest;
}

/*
 * Sums up all that the opponent says and does. The player changes habit now and then, and halfway
 * through starts to lure it with rock and to beat every planned move.
 */
static uint64_t digest_of_bout(bool classic, int rounds)
{
    struct games_rpsls_opponent *opponent = games_rpsls_opponent_new(classic);
    struct games_random random = games_random_seeded(1);
    struct games_rpsls_round last = {0};
    uint64_t digest = 0;
    for (int round = 0; round < rounds; round++) {
        struct games_rpsls_bet bet = games_rpsls_opponent_choose(opponent, &random);
        int any = games_rpsls_random_move(&random, classic);
        const int moves[] = {last.player,
                             games_rpsls_beater(last.player, classic),
                             any,
                             games_rpsls_beater(last.computer, classic),
                             games_rpsls_beater(bet.move, classic),
                             last.computer};
        int move = round % 5 == 0 ? any : moves[(size_t)round / 60 % COUNT_OF(moves)];
        if (round >= rounds / 2)
            move = bet.expected < 0 ? GAMES_RPSLS_ROCK : games_rpsls_beater(bet.move, classic);
        digest = with_text(digest + (uint64_t)(5 * bet.move + bet.expected), bet.habit);
        digest = with_text(digest, games_rpsls_opponent_reason(opponent).text);
        games_rpsls_opponent_learn(opponent, move, bet.move);
        last = (struct games_rpsls_round){.player = move, .computer = bet.move};
    }
    games_rpsls_opponent_free(opponent);
    return digest;
}

/* A shared seed must give the same game on every platform. */
TEST(the_adaptive_opponent_always_plays_the_same_game)
{
    assert_int_equal(digest_of_bout(true, 6000), UINT64_C(0x391866BD61C922E8));
    assert_int_equal(digest_of_bout(false, 6000), UINT64_C(0x400B3108ECE621F9));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_25_pairs_follow_the_rhyme),
        cmocka_unit_test(reads_names_numbers_and_prefixes),
        cmocka_unit_test(the_adaptive_opponent_crushes_habits_and_resists_the_clever),
        cmocka_unit_test(a_tie_neither_ends_a_streak_nor_counts_towards_a_match),
        cmocka_unit_test(the_adaptive_opponent_passes_the_champion_against_counters),
        cmocka_unit_test(reasons_name_moves_and_always_fit),
        cmocka_unit_test(habits_are_counted_exactly),
        cmocka_unit_test(random_play_seldom_shows_a_habit),
        cmocka_unit_test(each_bot_keeps_its_habit),
        cmocka_unit_test(a_rung_goes_to_whoever_finds_the_habit_and_seldom_to_luck),
        cmocka_unit_test(a_match_needs_a_majority_unless_it_has_no_end),
        cmocka_unit_test(a_rung_is_decided_as_soon_as_it_can_be),
        cmocka_unit_test(the_adaptive_opponent_always_plays_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
