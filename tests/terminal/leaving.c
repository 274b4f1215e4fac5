/* However the program ends, the terminal is as it was and nothing stored is lost. */
#include "support/child.h"
#include "support/test.h"
#include "support/test_clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#define ENTER_SCREEN "\033[?1049h"
#define LEAVE_SCREEN "\033[?1049l"

static struct child start(const char *command)
{
    struct child child = child_at_terminal(command);
    child_await(&child, "? rules");
    assert_false(child_terminal_is_cooked(&child));
    return child;
}

TEST(every_ending_restores_the_terminal)
{
    static const char *const commands[] = {"exec games", "exec games fizzbuzz",
                                           "exec games numbers-countdown tv"};
    static const struct {
        const char *keys;
        int signal, status;
    } endings[] = {{"\004", 0, 0},
                   {"\003", 0, 128 + SIGINT},
                   {"", SIGTERM, 128 + SIGTERM},
                   {"", SIGHUP, 128 + SIGHUP},
                   {"", SIGUSR1, 128 + SIGUSR1},
                   {"", SIGALRM, 128 + SIGALRM},
                   {"", SIGPIPE, 128 + SIGPIPE},
                   {"", SIGSEGV, 128 + SIGSEGV},
                   {"", SIGABRT, 128 + SIGABRT}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        for (size_t j = 0; j < COUNT_OF(endings); j++) {
            struct child child = start(phrase_printf("ulimit -c 0; %s", commands[i]).text);
            child_type(&child, endings[j].keys);
            kill(child.pid, endings[j].signal);
            child_await_raw(&child, LEAVE_SCREEN);
            assert_true(child_terminal_is_cooked(&child));
            assert_int_equal(child_finish(&child), endings[j].status);
        }
    }
}

TEST(a_crash_ends_it_at_once_with_no_summary)
{
    static const int endings[] = {SIGTERM, SIGSEGV, SIGBUS,  SIGFPE,
                                  SIGILL,  SIGABRT, SIGTRAP, SIGSYS};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct child child = start("ulimit -c 0; exec games rpsls --computer rock");
        child_type(&child, "2");
        child_await(&child, "you win");
        kill(child.pid, endings[i]);
        waitid(P_PID, (id_t)child.pid, &(siginfo_t){0}, WEXITED | WNOWAIT);
        assert_true(write_all(child.terminal, "ended", strlen("ended")));
        child_await(&child, "ended");
        assert_int_equal(strstr(child.plain.bytes, "1 win, 0 losses") != NULL,
                         endings[i] == SIGTERM);
        assert_int_equal(child_finish(&child), 128 + endings[i]);
    }
}

/* The kernel drops SIGTTIN and SIGTTOU here, as there is no shell that could end the stop. */
TEST(a_signal_that_is_harmless_or_ignored_ends_nothing)
{
    static const int harmless[] = {SIGCHLD, SIGURG, SIGTTIN, SIGTTOU, SIGTERM};
    static const char *const commands[] = {"trap '' TERM; exec games highlow",
                                           "trap '' TERM; exec games highlow --plain"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct child child = child_at_terminal(commands[i]);
        child_await(&child, "> ");
        for (size_t j = 0; j < COUNT_OF(harmless); j++)
            kill(child.pid, harmless[j]);
        child_type(&child, "h\r");
        child_await(&child, "number 75?");
        child_type(&child, "q\r");
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(a_hang_up_ends_it_even_if_the_signal_is_ignored)
{
    struct child child = start("trap '' HUP; exec games rpsls");
    close(child.output);
    child.output = -1;
    assert_int_not_equal(child_finish(&child), 0);
}

TEST(a_terminal_that_cannot_be_read_ends_it_as_a_hang_up_does)
{
    struct child child = start("exec games rpsls 0> /dev/tty");
    child_type(&child, "2");
    child_await_raw(&child, LEAVE_SCREEN);
    assert_int_equal(child_finish(&child), 128 + SIGHUP);
}

TEST(hidden_moves_are_not_echoed_and_ctrl_c_brings_the_echo_back)
{
    struct child child = child_at_terminal("exec games rpsls --opponent human --plain");
    child_await(&child, "Player 1, unseen> ");
    child_type(&child, "liz\n");
    child_await(&child, "Player 2, unseen> ");
    assert_null(strstr(child.plain.bytes, "> liz"));
    child_type(&child, "rock\n");
    child_await(&child, "Player 2 wins!");
    child_await(&child, "Player 1, unseen> ");
    struct termios settings;
    assert_true(tcgetattr(child.terminal, &settings) == 0 && !(settings.c_lflag & ECHO));
    child_type(&child, "\003");
    waitid(P_PID, (id_t)child.pid, &(siginfo_t){0}, WEXITED | WNOWAIT);
    assert_true(child_terminal_is_cooked(&child));
    assert_int_equal(child_finish(&child), 128 + SIGINT);
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again)
{
    struct child child = start("set -m; games highlow; echo stopped; read -r line; fg");
    child_await_raw(&child, ENTER_SCREEN);
    child_type(&child, "\032");
    child_await_raw(&child, LEAVE_SCREEN);
    child_await(&child, "stopped");
    assert_true(child_terminal_is_cooked(&child));
    child_type(&child, "\n");
    child_await_raw(&child, ENTER_SCREEN);
    child_await(&child, "is your number 50?");
    child_type(&child, "y\rq\r");
    child_await(&child, "guessing: I won!");
    assert_int_equal(child_finish(&child), 0);
}

/* The wrapper stops first, so the shell may have the terminal before the game has put it right. */
TEST(ctrl_z_under_a_wrapper_never_sticks)
{
    for (int attempt = 0; attempt < 10; attempt++) {
        struct child child = start("set -m; sh -c 'games highlow; true'; read -r line; fg");
        child_type(&child, "\032");
        child_await_raw(&child, LEAVE_SCREEN);

        child_type(&child, "\n");
        child_await_raw(&child, ENTER_SCREEN);
        child_type(&child, "y\rq\r");
        child_await(&child, "guessing: I won!");
        assert_int_equal(child_finish(&child), 0);
    }
}

/* The game is stopped with no warning, and then ended in the background. */
TEST(modes_that_the_shell_has_set_since_are_left_alone)
{
    static const char *const changes[] = {"true", "stty icanon", "stty icrnl"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        struct child child =
            start(phrase_printf("set -m; games highlow; %s; kill %%1; bg; wait", changes[i]).text);
        kill(tcgetpgrp(child.output), SIGSTOP);
        child_await_raw(&child, LEAVE_SCREEN);
        assert_int_equal(child_terminal_is_cooked(&child), i == 0);
        child_finish(&child);
    }
}

TEST(in_the_foreground_the_modes_are_restored_whoever_changed_them)
{
    struct child child = start("exec games highlow");
    struct termios modes;
    assert_int_equal(tcgetattr(child.terminal, &modes), 0);
    modes.c_iflag |= IXON;
    assert_int_equal(tcsetattr(child.terminal, TCSANOW, &modes), 0);
    child_type(&child, "\004");
    child_await_raw(&child, LEAVE_SCREEN);
    assert_true(child_terminal_is_cooked(&child));
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_terminal_that_nobody_reads_cannot_hold_up_an_ending)
{
    struct child child = start("trap '' ALRM; exec games rpsls");
    assert_int_equal(tcflow(child.terminal, TCOOFF), 0);
    child_type(&child, "0");
    kill(child.pid, SIGTERM);
    siginfo_t ending = {0};
    assert_int_equal(waitid(P_PID, (id_t)child.pid, &ending, WEXITED | WNOWAIT), 0);
    assert_true(child_terminal_is_cooked(&child));
    assert_int_equal(child_finish(&child), 128 + SIGTERM);
}

TEST(without_an_alternate_screen_the_summary_comes_below_the_board)
{
    struct child child = start("TERM=vt100 exec games rpsls --computer rock");
    child_type(&child, "2");
    child_await(&child, "you win");
    child_type(&child, "\004");
    child_await_raw(&child, "\033[999;1H");
    child_await_raw(&child, "1 win, 0 losses");
    assert_null(strstr(child.seen.bytes, "32m"));
    assert_int_equal(child_finish(&child), 0);
}

/* With two numbers to choose from, guessing both always wins. */
static void finish_guessing(struct child *child)
{
    child_type(child, "\033[200~1\r2\r\033[201~\004");
}

static bool scores_have(const char *text)
{
    struct text output = {0};
    run_shell("games scores", &output);
    bool found = strstr(output.bytes, text) != NULL;
    text_free(&output);
    return found;
}

TEST(games_that_end_at_once_lose_no_score)
{
    struct child children[8];
    for (int i = 0; i < 8; i++)
        children[i] = start(
            phrase_printf("exec games highlow guess --min %d --max %d", 200 + i, 200 + i).text);
    for (int i = 0; i < 8; i++)
        child_type(&children[i], phrase_printf("%d\rq\r", 200 + i).text);
    for (int i = 0; i < 8; i++)
        assert_int_equal(child_finish(&children[i]), 0);
    for (int i = 0; i < 8; i++)
        assert_true(
            scores_have(phrase_printf("highlow guess --min %d --max %d\n", 200 + i, 200 + i).text));
}

TEST(a_file_that_is_replaced_during_the_wait_for_its_lock_is_opened_again)
{
    run_shell("mkdir -p held/games-suite; echo old > held/games-suite/scores", NULL);
    int old = open("held/games-suite/scores", O_RDWR);
    int openings = inotify_init();
    assert_int_equal(flock(old, LOCK_EX), 0);
    assert_true(inotify_add_watch(openings, "held/games-suite/scores", IN_OPEN) >= 0);
    struct child child = child_on_pipes("XDG_STATE_HOME=$PWD/held exec games scores");
    struct pollfd opened = {.fd = openings, .events = POLLIN};
    assert_int_equal(poll(&opened, 1, PATIENCE_MILLISECONDS), 1);
    run_shell(": > empty; mv empty held/games-suite/scores", NULL);
    close(old);
    close(openings);
    child_await(&child, "No personal bests yet.");
    assert_int_equal(child_finish(&child), 0);
}

TEST(only_fair_play_at_a_terminal_sets_a_record)
{
    static const char *const unfair[][2] = {
        {"--seed 1", ""}, {"--daily", ""}, {"--secret 1", ""}, {"", "\t"}};
    for (size_t i = 0; i < COUNT_OF(unfair); i++) {
        struct child child =
            start(phrase_printf("games highlow guess --max 2 %s", unfair[i][0]).text);
        child_type(&child, unfair[i][1]);
        finish_guessing(&child);
        assert_int_equal(child_finish(&child), 0);
    }
    assert_int_equal(run_shell("printf '1\\n2\\n' | games highlow guess --max 2", NULL), 0);
    assert_false(scores_have("--max 2\n"));

    struct child child = start("games highlow guess --max 2");
    finish_guessing(&child);
    child_await(&child, "A new personal best: ");
    assert_int_equal(child_finish(&child), 0);
    assert_true(scores_have("--max 2\n"));
}

TEST(trouble_with_the_scores_is_only_a_warning)
{
    static const char *const cases[][2] = {
        {"touch file; XDG_STATE_HOME=$PWD/file", "cannot create"},
        {"mkdir -p new/games-suite; echo games-suite scores 2 > new/games-suite/scores; "
         "XDG_STATE_HOME=$PWD/new",
         "newer"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct child child =
            start(phrase_printf("%s games highlow guess --max 2", cases[i][0]).text);
        finish_guessing(&child);
        child_await(&child, cases[i][1]);
        assert_int_equal(child_finish(&child), 0);
    }
    assert_int_equal(
        run_shell("test \"$(cat new/games-suite/scores)\" = 'games-suite scores 2'", NULL), 0);
}

/* The game is kept busy saving, so each kill lands somewhere different in a save. */
TEST(a_kill_while_saving_loses_at_most_one_move)
{
    struct text output = {0};
    for (int turns = 1; turns <= 20; turns++) {
        unlink("game");
        struct child child = child_on_pipes(
            "exec games numbers-countdown --max-number 1 --max-target 1 --save game --json");
        for (int turn = 0; turn < turns; turn++) {
            child_type(&child, "1*1\n");
            child_await(&child, "\"event\":\"turn\"");
        }
        for (int turn = 0; turn < 50; turn++)
            child_type(&child, "1*1\n");
        run_shell(turns % 2 ? "true" : "cat game", NULL);
        kill(child.pid, SIGKILL);
        assert_int_equal(child_finish(&child), 128 + SIGKILL);

        assert_int_equal(
            run_shell("games numbers-countdown --save game > /dev/null && grep -c ^move game",
                      &output),
            0);
        int64_t kept = 0;
        assert_int_equal(games_integer_parse(trim(output.bytes), &kept), GAMES_OK);
        assert_in_range(kept, turns, turns + 50);
    }
    text_free(&output);
}

TEST(long_work_shows_progress_and_ctrl_c_stops_it)
{
    test_clock()->per_reading = 1000;
    struct child child = child_at_terminal("exec clocked_games numbers-countdown solve");
    child_await(&child, "Target and tiles: ");
    child_type(&child, "10000000019 53 59 61 67 71 73 79 83 89 97\n");
    child_await(&child, "(Ctrl-C stops)");
    child_type(&child, "\003");
    assert_int_equal(child_finish(&child), 128 + SIGINT);
}

TEST(games_that_end_at_once_lose_no_history)
{
    struct child children[8];
    for (int i = 0; i < 8; i++)
        children[i] = start("XDG_STATE_HOME=$PWD/crowd exec games 24 --rounds 3");
    for (int i = 0; i < 8; i++)
        child_type(&children[i], "pass\rpass\rpass\rq\r");
    for (int i = 0; i < 8; i++)
        assert_int_equal(child_finish(&children[i]), 0);
    assert_int_equal(run_shell("test \"$(cut -f 2 crowd/games-suite/history | sort | uniq -c | "
                               "xargs)\" = '8 game 1 games-suite history 2 24 round'",
                               NULL),
                     0);
}

TEST(a_killed_daily_game_resumes_and_counts_once)
{
    struct child child = start("XDG_STATE_HOME=$PWD/day exec games daily");
    child_type(&child, "pass\rpass\r");
    child_await(&child, "Round 2 of 5");
    child_await(&child, "go on");
    kill(child.pid, SIGKILL);
    assert_int_equal(child_finish(&child), 128 + SIGKILL);

    child = start("XDG_STATE_HOME=$PWD/day exec games daily");
    child_type(&child, "pass\rpass\rpass\r\004");
    child_await_raw(&child, LEAVE_SCREEN);
    child_await_raw(&child, "○ ○ ○ ○ ○  0/50  ");
    child_await_raw(&child, "  streak 1");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_save_has_one_game_at_a_time)
{
    struct child child = child_on_pipes("exec games highlow --save shared");
    child_await(&child, "50?");
    struct text output = {0};
    assert_int_equal(run_shell("games highlow --save shared", &output), 1);
    assert_non_null(strstr(output.bytes, "in use by another game"));
    text_free(&output);
    assert_int_equal(child_finish(&child), 0);
}

TEST(in_lines_a_long_game_outlasts_any_signal)
{
    static const int endings[] = {SIGINT, SIGHUP, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct child child = child_at_terminal(
            phrase_printf("XDG_STATE_HOME=$PWD/cut%zu exec games countdown --training --plain", i)
                .text);
        child_await(&child, "> ");
        child_type(&child, "3*8-2/2\n");
        child_await(&child, "Score: 5");
        child_await(&child, "> ");
        kill(child.pid, endings[i]);
        if (endings[i] != SIGKILL)
            child_await(&child, "It is kept");
        assert_int_equal(child_finish(&child), 128 + endings[i]);

        child =
            child_at_terminal(phrase_printf("XDG_STATE_HOME=$PWD/cut%zu games --plain", i).text);
        child_await(&child, " 2. Continue: Target Clear");
        child_type(&child, "2\n");
        child_await(&child, "Score: 5");
        child_type(&child, "quit\n");
        child_await(&child, "Enter to leave");
        child_type(&child, "\n");
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(in_lines_ctrl_c_does_not_run_the_clock_out)
{
    struct child child = child_at_terminal("exec clocked_games tv --plain");
    child_await(&child, "[30 s] > ");
    let_time_pass(1000);
    child_type(&child, "\003");
    child_await(&child, "the same game again");
    assert_null(strstr(child.plain.bytes, "Time is up"));
    assert_int_equal(child_finish(&child), 128 + SIGINT);
}

TEST(a_game_that_cannot_be_saved_is_not_said_to_be_kept)
{
    static const char *const troubles[] = {"touch flat; XDG_STATE_HOME=$PWD/flat",
                                           "ulimit -f 0; XDG_STATE_HOME=$PWD/full"};
    for (size_t i = 0; i < 2 * COUNT_OF(troubles); i++) {
        struct child child = child_at_terminal(
            phrase_printf("%s games %s --plain", troubles[i / 2], i % 2 ? "daily" : "countdown")
                .text);
        child_type(&child, "pass\nquit\n");
        child_await(&child, "this game is not saved");
        child_await(&child, "Saving failed");
        child_await(&child, "the same game again");
        assert_null(strstr(child.plain.bytes, "It is kept"));
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(in_lines_a_closed_terminal_still_sets_the_best)
{
    struct child child = child_at_terminal("exec games fizzbuzz --players human --step 7 --plain");
    child_type(&child, "1\n8\n");
    child_await(&child, "You: 8");
    child_await(&child, "> ");
    close(child.output);
    child.output = -1;
    assert_int_not_equal(child_finish(&child), 0);
    assert_true(scores_have("--step 7\n"));
}

static struct child start_in_lines(const char *zone, const char *game)
{
    struct child child = child_at_terminal(
        phrase_printf("XDG_STATE_HOME=$PWD/two TZ=%s exec games %s --plain", zone, game).text);
    child_await(&child, "> ");
    return child;
}

static void pass_to_the_end(struct child *child, const char *ending)
{
    child_type(child, "pass\n\npass\n\npass\n\npass\n\npass\n");
    child_await(child, ending);
    assert_int_equal(child_finish(child), 0);
}

TEST(terminals_share_one_first_attempt_and_leave_each_others_saves_alone)
{
    int noon = (int)((time(NULL) / 3600 + 12) % 24);
    struct phrase yesterday = phrase_printf("AAA%d", noon);
    struct phrase today = phrase_printf("AAA%d", noon - 24);
    struct child late = start_in_lines(yesterday.text, "daily");
    struct child first = start_in_lines(today.text, "daily");
    struct child second = start_in_lines(today.text, "daily");
    assert_non_null(strstr(second.plain.bytes, "open in another terminal"));
    assert_int_equal(run_shell("test $(ls two/games-suite/saves | wc -l) = 2", NULL), 0);
    pass_to_the_end(&second, "(practice)");
    pass_to_the_end(&late, "streak 1");
    pass_to_the_end(&first, "streak 2");
    assert_int_equal(run_shell("test $(grep -c counted two/games-suite/history) = 2", NULL), 0);

    struct child games[2];
    for (int i = 0; i < 2; i++) {
        games[i] = start_in_lines(today.text, "countdown");
        child_type(&games[i], "pass\n");
        child_await(&games[i], "Score: -1");
    }
    for (int i = 0; i < 2; i++) {
        child_type(&games[i], "quit\n");
        child_await(&games[i], i == 0 ? "It is kept:" : "It is kept, in place of");
        assert_int_equal(child_finish(&games[i]), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_restores_the_terminal),
        cmocka_unit_test(a_crash_ends_it_at_once_with_no_summary),
        cmocka_unit_test(a_signal_that_is_harmless_or_ignored_ends_nothing),
        cmocka_unit_test(a_hang_up_ends_it_even_if_the_signal_is_ignored),
        cmocka_unit_test(a_terminal_that_cannot_be_read_ends_it_as_a_hang_up_does),
        cmocka_unit_test(hidden_moves_are_not_echoed_and_ctrl_c_brings_the_echo_back),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again),
        cmocka_unit_test(ctrl_z_under_a_wrapper_never_sticks),
        cmocka_unit_test(modes_that_the_shell_has_set_since_are_left_alone),
        cmocka_unit_test(in_the_foreground_the_modes_are_restored_whoever_changed_them),
        cmocka_unit_test(a_terminal_that_nobody_reads_cannot_hold_up_an_ending),
        cmocka_unit_test(without_an_alternate_screen_the_summary_comes_below_the_board),
        cmocka_unit_test(games_that_end_at_once_lose_no_score),
        cmocka_unit_test(a_file_that_is_replaced_during_the_wait_for_its_lock_is_opened_again),
        cmocka_unit_test(only_fair_play_at_a_terminal_sets_a_record),
        cmocka_unit_test(trouble_with_the_scores_is_only_a_warning),
        cmocka_unit_test(a_kill_while_saving_loses_at_most_one_move),
        cmocka_unit_test(long_work_shows_progress_and_ctrl_c_stops_it),
        cmocka_unit_test(games_that_end_at_once_lose_no_history),
        cmocka_unit_test(a_killed_daily_game_resumes_and_counts_once),
        cmocka_unit_test(a_save_has_one_game_at_a_time),
        cmocka_unit_test(in_lines_a_long_game_outlasts_any_signal),
        cmocka_unit_test(in_lines_ctrl_c_does_not_run_the_clock_out),
        cmocka_unit_test(a_game_that_cannot_be_saved_is_not_said_to_be_kept),
        cmocka_unit_test(in_lines_a_closed_terminal_still_sets_the_best),
        cmocka_unit_test(terminals_share_one_first_attempt_and_leave_each_others_saves_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
