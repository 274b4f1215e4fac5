/* Plays the real binary through a pseudo-terminal. */
#include "support/child.h"
#include "support/test.h"
#include "support/test_clock.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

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

static void assert_last_game_took(int milliseconds)
{
    struct text took = {0};
    run_shell("tail -n 1 games-suite/history | cut -f 7", &took);
    assert_string_equal(trim(took.bytes), as_integer(milliseconds).text);
    text_free(&took);
}

TEST(a_turn_without_a_clock_is_timed_too)
{
    struct child child = play("clocked_games highlow", SCRIPT("? rules", ""));
    let_time_pass(61000);
    child_type(&child, "y\r\004");
    assert_int_equal(child_finish(&child), 0);
    assert_last_game_took(61000);

    child = play("clocked_games highlow --plain", SCRIPT("> ", ""));
    test_clock()->now += 7000;
    child_type(&child, "y\n");
    assert_int_equal(child_finish(&child), 0);
    assert_last_game_took(7000);
}

TEST(a_clock_is_drawn_again_as_each_second_ends)
{
    struct child child = play("clocked_games tv --clock 2.5", SCRIPT(" 3 s", ""));
    let_time_pass(500);
    child_await(&child, " 2 s");
    let_time_pass(1000);
    child_await(&child, " 1 s");
    let_time_pass(1000);
    follow(&child, SCRIPT("Time is up", "\004"));
    assert_int_equal(child_finish(&child), 0);
    assert_last_game_took(2500);
}

static void stop_for(const struct child *child, int milliseconds)
{
    kill(child->pid, SIGSTOP);
    assert_int_equal(waitpid(child->pid, NULL, WUNTRACED), child->pid);
    test_clock()->now += milliseconds;
    kill(child->pid, SIGCONT);
}

TEST(only_a_race_counts_the_time_for_which_it_was_stopped)
{
    struct child child = play("exec clocked_games tv", SCRIPT("? rules", ""));
    stop_for(&child, 5000);
    follow(&child, SCRIPT("30 s", "\004"));
    assert_int_equal(child_finish(&child), 0);

    child = play("exec clocked_games sprint", SCRIPT("? rules", "\r", "3:00", ""));
    stop_for(&child, 5000);
    follow(&child, SCRIPT("2:55", "\004"));
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_key_may_arrive_in_two_pieces)
{
    struct child child = play("clocked_games highlow", SCRIPT("? rules", "\033["));
    let_time_pass(20);
    follow(&child, SCRIPT("", "A", "is your number 75?", "\004"));
    assert_int_equal(child_finish(&child), 0);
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

TEST(a_window_of_no_size_is_taken_as_usual_and_a_vast_one_is_used_in_part)
{
    static const struct {
        int width, height;
        const char *shown;
    } cases[] = {{0, 10, "Choose your move"},
                 {40, 1001, "is 40x1000."},
                 {40, 0, "Choose your move"},
                 {1001, 10, "is 1000x10."}};
    struct child child = play("games rpsls", SCRIPT("Choose your move", ""));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        child_resize(&child, cases[i].width, cases[i].height);
        child_await(&child, cases[i].shown);
    }
    child_type(&child, "\004");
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
                       "!", "play again", "\033", "11 from 5 6 7", "\033", "1 to try again", "\r",
                       "11 from 5 6 7", "\r", "Make 11", "5+6\r", "play again", "\033",
                       "Earlier days", "q"));
}

TEST(the_last_missed_puzzle_leads_round_to_the_first_and_no_further)
{
    struct child child =
        play("export XDG_STATE_HOME=$PWD/round; for n in 11 12; do games tv --plain --target "
             "$n --tiles 5,6,7; done; games",
             SCRIPT("make 11", "pass\n", "make 12", "pass\n", "2 to try again", "\033[Fkk\rj\r",
                    "Make 11", "!", "next puzzle", "\r", "Make 12", ""));
    size_t shown = child.plain_at;
    follow(&child, SCRIPT("", "!", "play again", "\004", "12 from 5 6 7", "q"));
    assert_null(strstr(child.plain.bytes + shown, "next puzzle"));
    assert_int_equal(child_finish(&child), 0);
}

/* A page that is open stays so. The choices of the numbers round are on one. */
TEST(at_midnight_the_menus_offer_the_new_day)
{
    struct child child =
        play("export XDG_STATE_HOME=$PWD/night; games daily --plain; clocked_games",
             SCRIPT("> ", "quit\n", "Under way", "j\r", "Start", ""));
    test_clock()->days_ahead = 1;
    let_time_pass(2000);
    follow(&child, SCRIPT("", "\033[C", "Easy", "\177", "Yesterday's puzzle", "q"));
    assert_int_equal(child_finish(&child), 0);

    child = play("XDG_STATE_HOME=$PWD/night clocked_games --plain", SCRIPT("Enter to leave", ""));
    test_clock()->days_ahead = 0;
    let_time_pass(1000);
    follow(&child, SCRIPT("It is a new day.", "", "Under way", "\n"));
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_menu_waits_while_a_games_fault_is_read)
{
    struct child child = play(
        "export XDG_STATE_HOME=$PWD/bad; mkdir -p bad/games-suite/saves; "
        "echo junk > bad/games-suite/saves/rpsls-ladder; games",
        SCRIPT("Continue", "j\r", "is not a save file", "", "Press any key", "x", "Continue", "q"));
    assert_int_equal(child_finish(&child), 0);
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

TEST(in_the_computers_pause_a_paste_is_kept_and_quit_is_heard)
{
    struct child child = play("clocked_games fizzbuzz --plain --delay 2 --players human,computer",
                              SCRIPT("> ", "1\nfizz\n", "You: 1", ""));
    let_time_pass(2000);
    follow(&child, SCRIPT("You: Fizz", "quit\n"));
    let_time_pass(2000);
    child_await(&child, "Stopped at 4.");
    assert_int_equal(child_finish(&child), 0);
}

/* The test clock stands still, so a pause would never end. */
TEST(the_computer_does_not_pause_for_a_pipe)
{
    play_to_end("clocked_games fizzbuzz --delay 2 | cat", SCRIPT("Computer: 1", "quit\n"));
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
        cmocka_unit_test(a_turn_without_a_clock_is_timed_too),
        cmocka_unit_test(a_clock_is_drawn_again_as_each_second_ends),
        cmocka_unit_test(only_a_race_counts_the_time_for_which_it_was_stopped),
        cmocka_unit_test(a_key_may_arrive_in_two_pieces),
        cmocka_unit_test(a_paste_loses_no_line_and_a_lone_escape_eats_no_key),
        cmocka_unit_test(a_game_that_was_never_played_leaves_nothing),
        cmocka_unit_test(a_resize_redraws_or_asks_for_room),
        cmocka_unit_test(a_window_of_no_size_is_taken_as_usual_and_a_vast_one_is_used_in_part),
        cmocka_unit_test(the_menu_starts_games_and_tools_and_comes_back),
        cmocka_unit_test(the_menu_comes_back_to_training_and_not_to_its_neighbour),
        cmocka_unit_test(one_missed_puzzle_leads_to_the_next),
        cmocka_unit_test(the_last_missed_puzzle_leads_round_to_the_first_and_no_further),
        cmocka_unit_test(at_midnight_the_menus_offer_the_new_day),
        cmocka_unit_test(the_menu_waits_while_a_games_fault_is_read),
        cmocka_unit_test(line_mode_offers_to_undo_a_contradiction_and_drops_a_line_typed_too_soon),
        cmocka_unit_test(in_the_computers_pause_a_paste_is_kept_and_quit_is_heard),
        cmocka_unit_test(the_computer_does_not_pause_for_a_pipe),
        cmocka_unit_test(the_plain_menu_is_numbered_and_remembers),
        cmocka_unit_test(line_mode_serves_where_a_screen_cannot),
        cmocka_unit_test(drawing_respects_the_locale_and_no_color),
        cmocka_unit_test(the_linux_console_is_drawn_on_in_ascii_but_shows_what_is_typed),
        cmocka_unit_test(tools_know_when_a_person_is_watching),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
