/* Reads and replaces the file of the menu's choices. docs/formats.md describes it. */
#include "store/choices.h"

#include "store/datafile.h"

static const struct datafile_kind choices_kind = {"choices", 1};

static bool open_and_read(struct datafile *file, enum datafile_use use, struct text *lines)
{
    struct fault fault;
    int64_t version = 0;
    return datafile_open_state(file, "choices", use, &fault) &&
           datafile_read(file, choices_kind, &version, lines, &fault);
}

void choices_read(struct text *lines)
{
    struct datafile file;
    if (!open_and_read(&file, TO_READ, lines))
        text_cut(lines, 0);
    datafile_close(&file);
}

/* Reading it first keeps us from replacing a file that is newer, or not ours. */
void choices_write(const char *lines)
{
    struct datafile file;
    struct text contents = {0};
    struct fault fault;
    if (open_and_read(&file, TO_CHANGE, &contents)) {
        text_cut(&contents, 0);
        text_printf(&contents, "%s%send\n", datafile_heading(choices_kind).text, lines);
        datafile_replace(&file, &contents, &fault);
    }
    datafile_close(&file);
    text_free(&contents);
}
