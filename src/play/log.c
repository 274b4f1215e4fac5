/* Keeps a game's entries as the lines of text that a save holds. */
#include "play/log.h"

#include <string.h>

#define ENTRY_WORDS "move|computer|clock|hint|ranked"

enum { LONGEST_LOG = 1 << 20 };

void entry_write(struct entry entry, struct text *lines)
{
    text_printf(lines, "%s%s%s\n", word_at(ENTRY_WORDS, (int)entry.kind).text,
                *entry.text ? " " : "", entry.text);
}

bool entry_read(char *line, struct entry *entry)
{
    if (strcmp(line, "undo") == 0) {
        *entry = (struct entry){ENTRY_MOVE, line};
        return true;
    }
    int kind = place_in(split_off(&line, ' '), ENTRY_WORDS);
    if (kind < 0)
        return false;
    *entry = (struct entry){(enum entry_kind)kind, line ? line : ""};
    return true;
}

void log_add(struct log *log, struct entry entry)
{
    if (log->dropped)
        return;
    entry_write(entry, &log->lines);
    log->dropped = log->lines.length > LONGEST_LOG;
    if (log->dropped)
        text_free(&log->lines);
}
