/* Sets the process up, and hands the command line to the command that it names. */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/help.h"
#include "cli/questions.h"
#include "cli/values.h"
#include "dispatch.h"
#include "games/version.h"
#include "menu/menu.h"
#include "suite.h"
#include "term/terminal.h"

/* A closed pipe should end us at once and quietly, whatever our parent did with the signal. */
static void set_up_signals(void)
{
    sigset_t pipe_only;
    sigemptyset(&pipe_only);
    sigaddset(&pipe_only, SIGPIPE);
    sigprocmask(SIG_UNBLOCK, &pipe_only, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then a failed write, with a message */
}

/*
 * If a standard stream is closed, the next file opened would take its place and get its output.
 * So we fill the place with one that is open the wrong way round, and still fails when it is used.
 */
static void reserve_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static struct phrase advice_on_option(const char *word)
{
    if (strcmp(word, "-v") == 0)
        return phrase_printf("; did you mean '-V'?");
    struct suggestion suggestion = {.typed = word + strspn(word, "-")};
    suggest(&suggestion, "help");
    suggest(&suggestion, "version");
    return did_you_mean(&suggestion, "--", "; the command comes first, as in 'games rpsls --json'");
}

static void run_option(const char *word, struct report *report)
{
    bool is_plain = strcmp(word, "--plain") == 0;
    if (is_plain && someone_is_typing(report))
        run_plain_menu(all_commands(), run_arguments, report);
    else if (is_plain || strcmp(word, "--help") == 0)
        print_overview(all_commands());
    else if (strcmp(word, "-h") == 0)
        print_brief_overview(all_commands());
    else if (strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0)
        say(report, "games %s", GAMES_VERSION);
    else
        usage_error(report, "unknown option %s%s", quoted(word).text, advice_on_option(word).text);
}

int main(int argc, char **argv)
{
    set_up_signals();
    reserve_standard_streams();
    if (argc > 1 && argv[1][0] != '-')
        return (int)run_command(all_commands(), argc - 1, argv + 1);

    struct report report = default_report();
    if (argc > 1)
        run_option(argv[1], &report);
    else if (terminal_is_capable())
        run_menu(all_commands(), run_arguments, &report);
    else
        print_overview(all_commands());
    if (argc > 2 && report.status == STATUS_OK)
        remark("%s has no effect after %s; the command comes first", quoted(argv[2]).text, argv[1]);
    output_flush();
    report_free(&report);
    return (int)report.status;
}
