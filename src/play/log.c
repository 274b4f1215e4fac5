/* Keeps a game's entries as the lines of text that a save holds. */
#include "play/log.h"

#include <string.h>

#define ENTRY_WORDS "move|computer|clock|hint|undo|ranked"

enum { LONGEST_LOG = 1 << 20 };

void entry_write(struct entry entry, struct text *lines)
{
    text_printf(lines, "%s%s%s\n", word_at(ENTRY_WORDS, (int)entry.kind).text,
                *entry.text ? " " : "", entry.text);
}

bool entry_read(char *line, struct entry *entry)
{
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

static size_t start_of_line_before(const struct text *lines, size_t end)
{
    size_t start = end - 1;
    while (start > 0 && lines->bytes[start - 1] != '\n')
        start--;
    return start;
}

bool log_take_back(struct log *log)
{
    struct text kept = {0};
    bool found = false;
    for (size_t end = log->lines.length; end > 0 && !found;) {
        size_t start = start_of_line_before(&log->lines, end);
        const char *line = log->lines.bytes + start;
        found = starts_with(line, "move");
        if (found) {
            text_cut(&log->lines, start);
            text_put(&log->lines, text_string(&kept));
        } else if (!starts_with(line, "computer")) { /* a hint stays taken */
            text_add(&kept, line, end - start);
        }
        end = start;
    }
    text_free(&kept);
    return found;
}
