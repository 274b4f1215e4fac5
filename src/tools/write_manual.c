/* Writes the manual page, games(6), from the commands' tables. */
#include <string.h>

#include "base/unicode.h"
#include "cli/help.h"
#include "games/version.h"
#include "suite.h"

static struct text page;

/* Adds one line of text, with what roff would read as markup escaped. */
static void add_line(const char *line, size_t length)
{
    static const char *const escapes[UINT8_MAX + 1] = {
        ['\\'] = "\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['~'] = "\\(ti"};
    if (*line == '.' || *line == '\'')
        text_put(&page, "\\&");
    for (size_t i = 0; i < length; i++) {
        const char *escape = escapes[(uint8_t)line[i]];
        if (escape)
            text_put(&page, escape);
        else
            text_add(&page, &line[i], 1);
    }
    text_put(&page, "\n");
}

static void add_prose(const char *prose)
{
    enum { SOURCE_WIDTH = 60 }; /* leaves room for escapes within the customary 80 */
    while (*prose) {
        struct text paragraph = {0};
        struct text wrapped = {0};
        text_add(&paragraph, prose, strcspn(prose, "\n"));
        text_add_wrapped(&wrapped, paragraph.bytes, 0, SOURCE_WIDTH);
        for (const char *line = wrapped.bytes; *line; line += strcspn(line, "\n") + 1)
            add_line(line, strcspn(line, "\n"));

        size_t breaks = strspn(prose + paragraph.length, "\n");
        if (breaks > 0)
            text_put(&page, breaks > 1 ? ".IP\n" : ".br\n");
        prose += paragraph.length + breaks;
        text_free(&paragraph);
        text_free(&wrapped);
    }
}

static void add_entry(const char *term, const char *meaning)
{
    text_put(&page, ".TP\n.B ");
    add_line(term, strlen(term));
    add_prose(meaning);
}

static void add_command(const struct command *command)
{
    text_printf(&page, ".SS %s\n", command->name);
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        add_entry(mode_usage(command, mode).text, mode->rules);
    for (const struct option *option = command->options; option && option->name; option++)
        add_entry(option_usage(option).text, option_description(command, option).text);
}

static void add_common_options(const struct command *any, int first, int end)
{
    for (int i = first; i < end; i++)
        add_entry(option_usage(&common_options[i]).text,
                  option_description(any, &common_options[i]).text);
}

static void add_reference(void)
{
    text_put(&page, ".SH ENVIRONMENT\n");
    add_entry("NO_COLOR", "If set and not empty, turns off automatic colour.");
    add_entry("TERM", "If dumb or unset, there is no colour and no full screen. On the Linux "
                      "console, drawing is ASCII.");
    add_entry("LC_ALL, LC_CTYPE, LANG", "Outside a UTF-8 locale, drawing is ASCII.");
    add_entry("XDG_STATE_HOME", "Where progress is kept; by default ~/.local/state.");
    add_entry("TZ", "Sets the day of the daily game.");
    add_entry("TMPDIR", "Where rot13 keeps a long text while it cracks it.");
    text_put(&page, ".SH FILES\n");
    add_entry("$XDG_STATE_HOME/games-suite/",
              "Text files: scores (personal bests), history (for games stats), choices (of the "
              "menu), and in saves/ the games that can be resumed.");
    text_put(&page, ".SH EXIT STATUS\n");
    add_entry("0", "It ran, whether the game was won or lost.");
    add_entry("1", "A line, row or file was rejected, or reading or writing failed.");
    add_entry("2", "The command line is wrong.");
}

int main(void)
{
    suite commands = all_commands();
    text_put(&page,
             ".TH GAMES 6 " GAMES_RELEASE_DATE " \"games " GAMES_VERSION "\" \"Games Manual\"\n"
             ".SH NAME\ngames \\- small games and tools for the terminal\n"
             ".SH SYNOPSIS\n.B games\n.RI [ COMMAND \" [\" OPTION \"...] [\" ARGUMENT ...]]\n"
             ".SH DESCRIPTION\n");
    add_prose("Alone at a terminal, games opens a menu. A game is full-screen at a terminal, and "
              "otherwise reads one move a line. The words help, hint and quit work as moves. "
              "Options go before or after arguments, as --name value or --name=value, and -- ends "
              "them. Whole numbers may be grouped, as in 2,450.");
    add_prose(
        phrase_printf("These short forms work as commands: %s.", all_short_forms(commands).text)
            .text);
    text_put(&page, ".SH OPTIONS\n.SS With no command\n");
    add_entry("-V, --version", "show the version");
    add_entry("--plain", "open a numbered menu, in lines");
    text_put(&page, ".SS Every command\n");
    add_common_options(commands[0], 0, COMMON_SEED);
    text_put(&page, ".SS Every game\n");
    add_common_options(commands[0], COMMON_SEED, COMMON_OPTIONS);
    text_put(&page, ".SH COMMANDS\n");
    for (suite command = commands; *command; command++)
        add_command(*command);
    add_reference();

    text_put(&page, ".SH EXAMPLES\n");
    for (suite command = commands; *command; command++)
        for (const struct example *example = (*command)->examples; example->words; example++)
            add_entry(example_line(*command, example).text, example->meaning);
    output_text(&page);
    output_flush();
    return STATUS_OK;
}
