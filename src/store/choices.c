/* Reads and replaces the file of the menu's choices. docs/formats.md describes it. */
#include "store/choices.h"

#include "store/datafile.h"

static const struct datafile_kind choices_kind = {"choices", 1};

void choices_read(struct text *lines)
{
    struct datafile file;
    struct fault fault;
    if (!datafile_open_state(&file, &choices_kind, TO_READ, &fault) ||
        !datafile_read(&file, lines, &fault))
        text_cut(lines, 0);
    datafile_close(&file);
}

/* Reading it first keeps us from replacing a file that is newer, or not ours. */
void choices_write(const char *lines)
{
    struct datafile file;
    struct text old = {0};
    struct fault fault;
    if (datafile_open_state(&file, &choices_kind, TO_CHANGE, &fault) &&
        datafile_read(&file, &old, &fault))
        datafile_write(&file, lines, &fault);
    datafile_close(&file);
    text_free(&old);
}
