/* Walks the table of commands, so a new command is tested by being listed. */
#include "cli/help.h"
#include "menu/menu_items.h"
#include "suite.h"
#include "support/child.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect(const char *command, int status, const char *text)
{
    struct text output = {0};
    int got = run_shell(command, &output);
    if (got != status || !strstr(text_string(&output), text))
        fail_msg("%s: wanted status %d and '%s', got %d and:\n%.500s", command, status, text, got,
                 text_string(&output));
    text_free(&output);
}

static void for_each_mode(void (*check)(const struct command *, const struct mode *,
                                        const char *line))
{
    for (suite command = all_commands(); *command; command++)
        for (const struct mode *mode = (*command)->modes; mode->rules; mode++)
            check(*command, mode, phrase_printf("games %s", mode_title(*command, mode).text).text);
}

static void check_help(const struct command *command, const struct mode *mode, const char *line)
{
    expect("games --help", 0, command->summary);
    expect(phrase_printf("games help %s", mode_title(command, mode).text).text, 0,
           mode_usage(command, mode).text);
    if (mode->name)
        expect(phrase_printf("games help %s", command->name).text, 0, mode->summary);
    for (int i = 0; mode == command->modes && option_at(command, i); i++)
        expect(phrase_printf("games help %s", command->name).text, 0,
               option_usage(option_at(command, i)).text);
    if (mode->has_shortcut)
        expect(phrase_printf("games %s --help", mode->name).text, 0,
               mode_usage(command, mode).text);
    expect(phrase_printf("%s --help", line).text, 0, "Examples:\n  games ");
    expect(phrase_printf("%s --jsno", line).text, 2, "did you mean '--json'?");
    expect(phrase_printf("games x%s", command->name).text, 2,
           phrase_printf("did you mean '%s'?", command->name).text);
    assert_null(option_at(command, MAX_OPTIONS + COMMON_SEED));
}

TEST(has_help_and_forgives_typos)
{
    for_each_mode(check_help);
}

static void expect_one_screen(const char *line)
{
    struct text output = {0};
    assert_int_equal(run_shell(phrase_printf("%s -h", line).text, &output), 0);
    if (!starts_with(output.bytes, "Examples:\n  games"))
        fail_msg("%s -h does not start with an example", line);
    int rows = 0;
    const char *last = output.bytes;
    for (const char *row = last; *row; row += strcspn(row, "\n") + 1, rows++) {
        assert_in_range(strcspn(row, "\n"), 0, 79);
        last = row;
    }
    assert_in_range(rows, 1, 23);
    assert_non_null(strstr(last, "--help"));
    text_free(&output);
}

static void check_brief_help(const struct command *command, const struct mode *mode,
                             const char *line)
{
    bool is_picked_by_number = mode != command->modes && !mode->name;
    expect_one_screen(phrase_printf("%s%s", line, is_picked_by_number ? " 1" : "").text);
}

TEST(brief_help_fits_one_screen)
{
    expect_one_screen("games");
    for_each_mode(check_brief_help);
}

/* A mode lists a common option just when it takes that option with no note. */
static void check_listed_options(const struct command *command, const struct mode *mode,
                                 const char *line)
{
    (void)command;
    static const char *const options[][2] = {
        {"--explain", ""}, {"--seed", "1"}, {"--daily", ""}, {"--plain", ""}, {"--save", "saved"}};
    for (size_t i = 0; mode->name && i < COUNT_OF(options); i++) {
        const char *name = options[i][0];
        expect(phrase_printf("rm -f saved; { %s --help; %s %s %s 2>&1; } | grep -c -e '^  %s ' -e "
                             "': %s has no effect'",
                             line, line, name, options[i][1], name, name)
                   .text,
               0, "1\n");
    }
}

TEST(a_mode_lists_only_its_own_options)
{
    for_each_mode(check_listed_options);
}

static void check_game_input(const struct command *command, const struct mode *mode,
                             const char *line)
{
    (void)command;
    if (!mode->game)
        return;
    expect(phrase_printf("%s --json | sed -n 1p", line).text, 0, "{\"event\":\"start\",\"game\":");
    expect(phrase_printf("%s --json | tail -n 1", line).text, 0, "{\"event\":\"end\"");
    expect(phrase_printf("printf 'HELP\\r\\n # note\\n\\nhint\\nq\\njunk' | %s --json", line).text,
           0, "{\"event\":\"hint\"");
    expect(phrase_printf("printf '\\n7abc\\033[2J\\377\\n' | %s --json", line).text, 1,
           "{\"event\":\"error\",\"line\":2,");
    expect(phrase_printf("printf 'q\\000\\n' | %s", line).text, 1, "line 1: the line holds a NUL");
    expect(phrase_printf("head -c 9999999 /dev/zero | tr '\\000' 1 | %s", line).text, 1,
           "limit of 4 KiB");
    expect(phrase_printf("%s < /", line).text, 1, "cannot read standard input");
    expect(phrase_printf("%s --seed 9007199254740992", line).text, 2,
           "from 0 to 9,007,199,254,740,991");
}

TEST(games_survive_empty_input_and_junk)
{
    for_each_mode(check_game_input);
}

TEST(tools_survive_empty_input_and_junk)
{
    static const char *const tools[] = {"nfl-rating", "population", "numbers-countdown solve",
                                        "numbers-countdown eval",
                                        "numbers-countdown check --target 5 --tiles 2,3"};
    expect("echo \"<$(games rot13 2>&1; echo $?)>\"", 0, "<0>");
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        expect(phrase_printf("echo \"<$(games %s 2>&1; echo $?)>\"", tools[i]).text, 0,
               i == 0 ? "nothing to rate in standard input\n0>" : "<0>");
        expect(phrase_printf("printf '#\\n7abc\\033\\n' | games %s --json", tools[i]).text, 1,
               "{\"event\":\"error\",\"line\":2,");
    }
}

/* Each has input that never ends, so only the failed write can stop it. */
static const char *const endless[] = {
    "yes rock | games rpsls",
    "games fizzbuzz 9223372036854775807",
    "games fizzbuzz --players computer --limit 9223372036854775807",
    "yes no | games highlow --strategy linear --max 9223372036854775807",
    "yes | games rot13",
    "yes 1 | games rot13 --crack",
    "yes pass | games numbers-countdown 24 --rounds 1000000000",
    "yes 5 2 3 | games numbers-countdown solve",
    "(echo cmp,att,yds,td,int; yes 1,2,3,0,0) | games nfl-rating",
    "yes 2019 | games population"};

TEST(a_full_disk_gives_a_message)
{
    for (size_t i = 0; i < COUNT_OF(endless); i++)
        expect(phrase_printf("%s > /dev/full", endless[i]).text, 1, "No space left");
    for (suite command = all_commands(); *command; command++)
        expect(phrase_printf("games %s --help > /dev/full", (*command)->name).text, 1,
               "No space left");
}

/* The tests ignore SIGPIPE, as some parents do, and the program must not inherit that. */
TEST(a_closed_pipe_ends_it_quietly)
{
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        expect(
            phrase_printf("{ %s 2> errors; echo $? > status; } | head -c 1 > /dev/null; cat status",
                          endless[i])
                .text,
            0, "141");
        expect("echo \"<$(cat errors)>\"", 0, "<>");
    }
}

TEST(a_bot_gets_each_answer_before_it_sends_more)
{
    static const char *const dialogues[][3] = {{"rpsls --json", "rock\n", "\"round\""},
                                               {"fizzbuzz --json", "2\r", "\"Fizz\""},
                                               {"highlow --json", "h\n", "\"guess\":75"},
                                               {"numbers-countdown --json", "pass\n", "\"turn\""},
                                               {"rot13", "abc", "nop"},
                                               {"population --quiet", "2019\n", "330555324"},
                                               {"nfl-rating --quiet", "17/37 380 2 2\n", "78.7"}};
    for (size_t i = 0; i < COUNT_OF(dialogues); i++) {
        struct child child = child_on_pipes(phrase_printf("exec games %s", dialogues[i][0]).text);
        child_type(&child, dialogues[i][1]);
        child_await(&child, dialogues[i][2]);
        assert_in_range(child_finish(&child), 0, 1);
    }
}

TEST(a_short_read_is_not_the_end)
{
    struct child child = child_on_pipes("exec games rot13 --json");
    child_type(&child, "caf\xC3");
    child_await(&child, "\"pns");
    child_type(&child, "\xA9 two\n");
    child_await(&child, "é gjb\"}");
    assert_int_equal(child_finish(&child), 0);
}

TEST(limits_hold_in_little_memory)
{
#ifdef GAMES_SANITIZED
    skip(); /* the sanitizers reserve terabytes of address space */
#endif
    static const struct {
        const char *command;
        int status;
        const char *text;
    } cases[] = {
        {"head -c 99999999 /dev/zero | tr '\\000' x | games rpsls", 1, "4 KiB"},
        {"head -c 999 /dev/zero | tr '\\000' '(' | games numbers-countdown eval", 1, "64 deep"},
        {"(echo cmp,att,yds,td,int; head -c 99999999 /dev/zero | tr '\\000' x) | games nfl-rating",
         1, "1 MiB"},
        {"(echo cmp,att,yds,td,int; echo '\"'; yes 1,2,3,0,0 | head -n 999999) | games nfl-rating "
         "> /dev/null",
         1, "1 MiB"},
        {"(echo cmp,att,yds,td,int; yes 1,2,3,0,0 | head -n 999999) | games nfl-rating --top 1 "
         "--quiet",
         0, "56.3"},
        {"yes no | head -n 999999 | games highlow --strategy linear --max 9999999 | tail -n 1", 0,
         "1,000,000 guesses"},
        {"(echo a; head -c 19999999 /dev/zero | tr '\\000' .; echo ' gur raq') | "
         "games rot13 --crack --json | tail -c 12",
         0, " the end\"}"},
        {"(echo cmp,att,yds,td,int; yes 1,2,3,0,0) | games nfl-rating --sort", 1,
         "games nfl-rating: out of memory"},
        {"games numbers-countdown solve 10000000019 53 59 61 67 71 73 79 83 89 97", 1,
         "out of memory"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(phrase_printf("ulimit -v 16384; %s", cases[i].command).text, cases[i].status,
               cases[i].text);
}

/* The reader starts late, so the pipe is full and writes to it would block. */
TEST(no_error_is_lost_on_a_stream_that_does_not_block)
{
    int ends[2] = {-1, -1};
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[1], F_SETFL, O_NONBLOCK), 0);
    pid_t writer = fork();
    if (writer == 0) {
        dup2(ends[1], STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", "seq 5 5004 2> /dev/null | games rpsls", (char *)NULL);
        _exit(127);
    }
    for (struct pollfd room = {.fd = ends[1], .events = POLLOUT}; poll(&room, 1, 0) > 0;)
        poll(NULL, 0, 1);
    close(ends[1]);
    int lines = 0;
    char block[4096];
    for (ssize_t count = 0; (count = read(ends[0], block, sizeof block)) > 0;)
        while (count-- > 0)
            lines += block[count] == '\n';
    assert_int_equal(waitpid(writer, NULL, 0), writer);
    close(ends[0]);
    assert_int_equal(lines, 5000);
}

/* Every combination of the menu's choices must be a command line that works. */
static void check_menu_entry(const struct menu_items *items, struct menu_item *item, int choice)
{
    if (choice < MAX_MENU_CHOICES && choice < count_choices(item)) {
        for (item->picks[choice] = 0;
             item->picks[choice] < count_values(&item->entry->choices[choice]);
             item->picks[choice]++)
            check_menu_entry(items, item, choice + 1);
        return;
    }
    struct text line = {0};
    struct arguments arguments;
    add_item_line(item, &line);
    if (!read_menu_line(items->commands, line.bytes, &arguments))
        fail_msg("the menu offers %s", line.bytes);
    arguments_free(&arguments);
    text_free(&line);
}

TEST(the_menu_offers_only_what_works)
{
    static struct menu_items items;
    struct text warnings = {0};
    menu_items_load(&items, all_commands(), &warnings);
    assert_true(items.lists[FRONT_LIST].count >= 11 && items.lists[TOOLS_LIST].count == 3);
    for (struct menu_list *list = items.lists; list < items.lists + LIST_COUNT; list++) {
        for (struct menu_item *item = list->items; item < list->items + list->count; item++) {
            assert_in_range(strlen(item->about.text), 1, 32);
            if (item->opens == FRONT_LIST)
                check_menu_entry(&items, item, 0);
        }
    }
    text_free(&warnings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(has_help_and_forgives_typos),
        cmocka_unit_test(brief_help_fits_one_screen),
        cmocka_unit_test(a_mode_lists_only_its_own_options),
        cmocka_unit_test(games_survive_empty_input_and_junk),
        cmocka_unit_test(tools_survive_empty_input_and_junk),
        cmocka_unit_test(a_full_disk_gives_a_message),
        cmocka_unit_test(a_closed_pipe_ends_it_quietly),
        cmocka_unit_test(a_bot_gets_each_answer_before_it_sends_more),
        cmocka_unit_test(a_short_read_is_not_the_end),
        cmocka_unit_test(limits_hold_in_little_memory),
        cmocka_unit_test(no_error_is_lost_on_a_stream_that_does_not_block),
        cmocka_unit_test(the_menu_offers_only_what_works),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
