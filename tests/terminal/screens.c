/* Plays the real binary through a pseudo-terminal. */
#include "support/child.h"
#include "support/test.h"

#include <string.h>

/* Plays a script of text to wait for and keys to type, in turn. */
static void follow(struct child *child, const char *const *script)
{
    for (; *script; script += 2) {
        child_await(child, script[0]);
        child_type(child, script[1]);
    }
}

static struct child play(const char *command, const char *const *script)
{
    struct child child = child_at_terminal(command);
    follow(&child, script);
    return child;
}

static void play_to_end(const char *command, const char *const *script)
{
    struct child child = play(command, script);
    assert_int_equal(child_finish(&child), 0);
}

#define SCRIPT(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_match_and_a_rematch_leave_their_results)
{
    play_to_end("games rpsls --best-of 3 --computer rock --seed 5",
                SCRIPT("1 Spock", "?", "Every move beats two others", "\033", "Choose your move",
                       "spock\r", "Spock vaporizes rock", "2", "you win the match!", "",
                       "play again", "\t", "Choose your move", "q\r",
                       "Player wins the match: 2 wins, 0 losses, 0 ties.", "",
                       "games rpsls --best-of 3 --computer rock --seed 5", ""));
}

TEST(fizzbuzz_takes_keys_and_clicks_but_only_in_turn)
{
    /* The second Down comes in the computer's turn. The click is on the number's button. */
    struct child child = child_at_terminal("clocked_games fizzbuzz --delay 0.3");
    let_time_pass(300);
    follow(&child, SCRIPT("the count is 2", "\033[B\033[B"));
    let_time_pass(300);
    follow(&child, SCRIPT("the count is 4", "\033[<0;59;12M"));
    let_time_pass(300);
    follow(&child, SCRIPT("the count is 6", "b\r", "You said Buzz, but the answer for 6 is Fizz.",
                          "", "Computer wins!", "q\r", "You gave 2 right answers.", ""));
    assert_int_equal(child_finish(&child), 0);
}

TEST(clocks_run_out)
{
    play_to_end("games fizzbuzz --delay 0 --clock 0.1", SCRIPT("You ran out of time", "\033"));
    play_to_end("games tv --clock 0.1", SCRIPT("Time is up: 0 points.", "\004"));
    struct child child = play("clocked_games tv --clock 3 --plain", SCRIPT("[3 s] > ", ""));
    let_time_pass(3000);
    child_await(&child, "Time is up: 0 points.");
    assert_int_equal(child_finish(&child), 0);
    play_to_end("games tv --seed 7 --clock 0.1 --plain --opponent human",
                SCRIPT("Time is up.", "", "Player 1, what do you declare?", "1000\n",
                       "Player 2, what do you declare?", "pass\n",
                       "Player 1, show how you make 1,000.", "(4+6)*100\n",
                       "Player 1 wins the match, 7 to 0.", ""));
}

TEST(a_paste_loses_no_line_and_a_lone_escape_eats_no_key)
{
    play_to_end("games rpsls --computer rock",
                SCRIPT("Choose", "\033[200~paper\rscissors\rSpock\r\033[201~\004",
                       "2 wins, 1 loss, 0 ties.", ""));
    play_to_end(
        "games numbers-countdown --training",
        SCRIPT("Score 0", "8+3-2\r\njunk\r\n3*8-2/2\r\nq\r", "after 2 turns with 6 points", ""));
    play_to_end("games rpsls --computer rock", SCRIPT("Choose", "?", "Esc back", "\033", "Choose",
                                                      "\033p\r", "Paper covers rock", "q\r"));
}

TEST(a_game_that_was_never_played_leaves_nothing)
{
    struct child child =
        play("games tv; echo finished", SCRIPT("Esc leave", "\033", "finished", ""));
    assert_non_null(strstr(child.seen.bytes, "\033[?1049lfinished"));
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_resize_redraws_or_asks_for_room)
{
    struct child child = play("games rpsls", SCRIPT("Choose your move", ""));
    child_resize(&child, 40, 10);
    child_await(&child, "It needs 60x20, and is 40x10.");
    child_resize(&child, 1, 1);
    child_resize(&child, 120, 40);
    child_await(&child, "Choose your move");
    child_type(&child, "q\r");
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_menu_starts_games_and_tools_and_comes_back)
{
    play_to_end("XDG_STATE_HOME=$PWD/menu games",
                SCRIPT("Tools", "jjjj\r", "Rising", "\r", "Stage 1", "!", "Passed", "\033",
                       "Continue", "kkkk\r", "Turn 2", "\033", "Continue", "\033[F\rj\r", "Formula",
                       "\r", "It is kept", "", "Completions: ", "17\n", "Attempts: ", "7\n",
                       "more completions than attempts", "37\n380\n2\n2\n", "Passer rating: 78.7",
                       "", "Press any key", "x", "Rate a quarterback", "q"));
}

TEST(the_menu_comes_back_to_training_and_not_to_its_neighbour)
{
    play_to_end("XDG_STATE_HOME=$PWD/training games",
                SCRIPT("Tools", "jjj\r", "At my level", "\r", "Rating 1200", "\033", "Tools", "\r",
                       "At my level", "\033", "Tools", "\033"));
}

TEST(one_missed_puzzle_leads_to_the_next)
{
    play_to_end("export XDG_STATE_HOME=$PWD/missed; for n in 11 12; do games tv --plain --target "
                "$n --tiles 5,6,7; done; games",
                SCRIPT("make 11", "pass\n", "make 12", "pass\n", "2 to try again", "\033[Fkk\r",
                       "12 from 5 6 7", "\r", "Make 12", "5+7\r", "next puzzle", "\r", "Make 11",
                       "!", "play again", "\033", "11 from 5 6 7", "\033", "1 to try again", "q"));
}

TEST(line_mode_offers_to_undo_a_contradiction_and_drops_a_line_typed_too_soon)
{
    play_to_end("games highlow --plain --max 3",
                SCRIPT("number 2?", "h\n", "number 3?", "l\n", "Type undo", "undo\n", "number 3?",
                       "l\n", "Type undo", "\n", "That leaves no number", ""));
    struct child child = play("clocked_games fizzbuzz --plain --delay 2 --players computer,human",
                              SCRIPT("starts at 1", "7\n"));
    let_time_pass(2000);
    follow(&child,
           SCRIPT("'7' came before your turn", "", "Computer: 1", "quit\n", "Stopped at 2.", ""));
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_plain_menu_is_numbered_and_remembers)
{
    play_to_end("XDG_STATE_HOME=$PWD/plain games --plain",
                SCRIPT("10. Higher or lower", "99\n", "from 1 to 13", "10\n", "  2. The computer",
                       "2\n", "Enter for 1: ", "\n", "One is allowed", "\n", "Is your number 50?",
                       "yes\n", "I won!", "", "Enter to leave", "10\n", "Enter for 2: ", "q\n",
                       "Enter to leave", "\n"));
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
    struct child child =
        play("LC_ALL=C NO_COLOR=1 games numbers-countdown tv", SCRIPT("leave", ""));
    for (size_t i = 0; i < child.seen.length; i++)
        assert_true((unsigned char)child.seen.bytes[i] < 0x80);
    assert_null(strstr(child.seen.bytes, "[0;3"));
    child_type(&child, "\004");
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_linux_console_is_drawn_on_in_ascii_but_shows_what_is_typed)
{
    struct child child = play("TERM=linux-16color games tv --clock 0", SCRIPT("leave", ""));
    for (size_t i = 0; i < child.seen.length; i++)
        assert_true((unsigned char)child.seen.bytes[i] < 0x80);
    child_type(&child, "é");
    child_await(&child, "é");
    child_type(&child, "\025\004");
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
        cmocka_unit_test(a_match_and_a_rematch_leave_their_results),
        cmocka_unit_test(fizzbuzz_takes_keys_and_clicks_but_only_in_turn),
        cmocka_unit_test(clocks_run_out),
        cmocka_unit_test(a_paste_loses_no_line_and_a_lone_escape_eats_no_key),
        cmocka_unit_test(a_game_that_was_never_played_leaves_nothing),
        cmocka_unit_test(a_resize_redraws_or_asks_for_room),
        cmocka_unit_test(the_menu_starts_games_and_tools_and_comes_back),
        cmocka_unit_test(the_menu_comes_back_to_training_and_not_to_its_neighbour),
        cmocka_unit_test(one_missed_puzzle_leads_to_the_next),
        cmocka_unit_test(line_mode_offers_to_undo_a_contradiction_and_drops_a_line_typed_too_soon),
        cmocka_unit_test(the_plain_menu_is_numbered_and_remembers),
        cmocka_unit_test(line_mode_serves_where_a_screen_cannot),
        cmocka_unit_test(drawing_respects_the_locale_and_no_color),
        cmocka_unit_test(the_linux_console_is_drawn_on_in_ascii_but_shows_what_is_typed),
        cmocka_unit_test(tools_know_when_a_person_is_watching),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
