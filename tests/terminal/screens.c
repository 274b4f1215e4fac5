/* Plays the real binary through a pseudo-terminal. */
#include "support/child.h"
#include "support/test.h"

#include <string.h>

/* Plays a script of text to wait for and keys to type, in turn. */
static struct child play(const char *command, const char *const *script)
{
    struct child child = child_at_terminal(command);
    for (; *script; script += 2) {
        child_await(&child, script[0]);
        child_type(&child, script[1]);
    }
    return child;
}

static void play_to_end(const char *command, const char *const *script)
{
    struct child child = play(command, script);
    assert_int_equal(child_finish(&child), 0);
}

#define SCRIPT(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(rpsls_is_played_with_single_keys)
{
    play_to_end("games rpsls --best-of 3 --computer rock --seed 5",
                SCRIPT("k Spock", "?", "Every move beats two others", "\033", "Choose your move",
                       "k", "Spock vaporizes rock", "p", "you win the match!", "", "n new game",
                       "n", "Choose your move", "q",
                       "rpsls: Player wins the match: 2 wins, 0 losses, 0 ties. (seed 5)", ""));
}

TEST(fizzbuzz_takes_keys_and_clicks_but_only_in_turn)
{
    /* The second n comes in the computer's turn. The click is on the number's button. */
    play_to_end("games fizzbuzz --delay 0.3",
                SCRIPT("the count is 2", "nn", "the count is 4", "\033[<0;59;12M", "the count is 6",
                       "b", "You said Buzz, but the answer for 6 is Fizz.", "", "Computer wins!",
                       "q", "You gave 2 right answers.", ""));
    play_to_end("games fizzbuzz --players human --start 6 --rule 2=A --rule 3=Be --rule 7=See",
                SCRIPT("> ", "a be\r", "the count is 7", "7\r", "the answer for 7 is See", "q"));
}

TEST(clocks_run_out)
{
    play_to_end("games fizzbuzz --delay 0 --clock 0.1", SCRIPT("You ran out of time", "q"));
    play_to_end("games numbers-countdown tv --clock 0.1", SCRIPT("Time is up: 0 points.", "q"));
    play_to_end("games numbers-countdown tv --clock 0.1 --plain",
                SCRIPT("Time is up: 0 points.", ""));
}

TEST(highlow_is_played_in_both_roles)
{
    play_to_end("games highlow", SCRIPT("is your number 50?", "\033[A", "Still possible: 51 to 100",
                                        "y", "I won! Your number is 75", "q"));
    play_to_end(
        "games highlow --lies 1 --max 3",
        SCRIPT("number 2?", "h", "number 3?", "l", "number 1?", "y", "2 higher (the lie)", "q"));
    play_to_end("games highlow guess --secret 42",
                SCRIPT("What is it?", "500\r", "from 1 to 100, not '500'", "\177\r",
                       "Lower than 50", "42\r", "You won!", "q"));
}

TEST(an_expression_is_judged_as_it_is_typed)
{
    play_to_end("games numbers-countdown --training",
                SCRIPT("6 turns left to clear 23", "8+8", "8 is used too often", "\0253*8-2/2",
                       "= 23, which clears 3 targets", "\r", "Score 5", "\t", "9 is within reach",
                       "\033[A", "= 23", "\025pass\rpass\rpass\rpass\rpass\rpass\r",
                       "Game over: 9 reached the end", "q",
                       "Game over after 7 turns with -1 point.", ""));
    play_to_end("games numbers-countdown tv --seed 7 --rounds 2",
                SCRIPT("Make 998", "100*(4+6)", "= 1000, 2 away", "\r", "7 points", "\r",
                       "Round 2 of 2", "pass\r", "n new game", "q"));
    play_to_end("games numbers-countdown 24 --seed 7",
                SCRIPT("Make 24", "8+10+13+9\r", "40 is not 24", "q"));
}

TEST(a_paste_loses_no_line_and_a_lone_escape_eats_no_key)
{
    play_to_end("games rpsls --computer rock",
                SCRIPT("Choose", "\033[200~paper\rscissors\rSpock\033[201~q",
                       "2 wins, 1 loss, 0 ties.", ""));
    play_to_end(
        "games numbers-countdown --training",
        SCRIPT("Score 0", "8+3-2\r\njunk\r\n3*8-2/2\r\nq\r", "after 2 turns with 6 points", ""));
    play_to_end("games numbers-countdown 24 --rounds 3",
                SCRIPT("Make 24", "pass\rpass\rpass\rq", "0 points in 3 rounds", ""));
    play_to_end("games rpsls --computer rock", SCRIPT("Choose", "?", "Esc back", "\033", "Choose",
                                                      "\033p", "Paper covers rock", "q"));
}

TEST(a_resize_redraws_or_asks_for_room)
{
    struct child child = play("games rpsls", SCRIPT("Choose your move", ""));
    child_resize(&child, 40, 10);
    child_await(&child, "It needs 60x20, and is 40x10.");
    child_resize(&child, 1, 1);
    child_resize(&child, 120, 40);
    child_await(&child, "Choose your move");
    child_type(&child, "q");
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_menu_starts_games_and_tools_and_comes_back)
{
    play_to_end("games",
                SCRIPT("population", "jj\r", "You guess", "\r", "is your number 50?", "y", "I won!",
                       "q", "You guess", "\0336", "college formula", "\r", "highlow: I won!", "",
                       "Completions: ", "17\n", "Attempts: ", "7\n",
                       "more completions than attempts", "37\n380\n2\n2\n", "Passer rating: 78.7",
                       "", "Press Enter", "\n", "college formula", "q"));
}

TEST(line_mode_serves_where_a_screen_cannot)
{
    static const char *const commands[] = {"games highlow --plain --color never",
                                           "TERM=dumb games highlow", "games highlow | cat"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct child child = play(commands[i], SCRIPT("(seed ", "", "Is your number 50?", "what\n",
                                                      "not an answer", "yes\n", "I won!", ""));
        assert_null(strchr(child.seen.bytes, '\033'));
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(drawing_respects_the_locale_and_no_color)
{
    struct child child = play("LC_ALL=C NO_COLOR=1 games numbers-countdown tv", SCRIPT("quit", ""));
    for (size_t i = 0; i < child.seen.length; i++)
        assert_true((unsigned char)child.seen.bytes[i] < 0x80);
    assert_null(strstr(child.seen.bytes, "[0;3"));
    child_type(&child, "\004");
    assert_int_equal(child_finish(&child), 0);
}

TEST(tools_know_when_a_person_is_watching)
{
    play_to_end("games population", SCRIPT("Year or date: ", "soon\n", "not a year or a date",
                                           "2030\n", "--preset us-2025", ""));
    play_to_end("printf 'n\\033[2J' | games rot13", SCRIPT("a\\x1b[2W", ""));
    play_to_end("games rot13 --crack",
                SCRIPT("Ctrl-D ends", "Uryyb, Jbeyq!\n", "Hello, World!", "\004"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rpsls_is_played_with_single_keys),
        cmocka_unit_test(fizzbuzz_takes_keys_and_clicks_but_only_in_turn),
        cmocka_unit_test(clocks_run_out),
        cmocka_unit_test(highlow_is_played_in_both_roles),
        cmocka_unit_test(an_expression_is_judged_as_it_is_typed),
        cmocka_unit_test(a_paste_loses_no_line_and_a_lone_escape_eats_no_key),
        cmocka_unit_test(a_resize_redraws_or_asks_for_room),
        cmocka_unit_test(the_menu_starts_games_and_tools_and_comes_back),
        cmocka_unit_test(line_mode_serves_where_a_screen_cannot),
        cmocka_unit_test(drawing_respects_the_locale_and_no_color),
        cmocka_unit_test(tools_know_when_a_person_is_watching),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
