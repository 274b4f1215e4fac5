/* Quotes words for a shell, and writes a command line back out. */
#include "cli/shell.h"

#include <string.h>

void add_shell_word(struct text *line, const char *word)
{
    bool is_plain = true;
    for (const char *at = word; *at; at++)
        is_plain =
            is_plain && (is_ascii_letter(*at) || is_ascii_digit(*at) || strchr(",.=+-_/", *at));
    text_repeat(line, '\'', !is_plain);
    for (; *word; word++) {
        if (*word == '\'')
            text_put(line, "'\\''");
        else
            text_add(line, word, 1);
    }
    text_repeat(line, '\'', !is_plain);
}

void add_command_and_options(struct text *line, const struct arguments *arguments)
{
    text_printf(line, "games %s", mode_short_title(arguments->command, arguments->mode).text);
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        text_printf(line, " --%s%s", given.option->name, *given.text ? " " : "");
        add_shell_word(line, given.text);
    }
}
