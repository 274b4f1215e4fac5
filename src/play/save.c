#include "play/save.h"

#include <inttypes.h>
#include <string.h>

#include "cli/values.h"

const struct datafile_kind save_kind = {"save", 1};

struct save save_new(const struct arguments *arguments, uint64_t seed, bool ranked)
{
    struct save save = {
        .game = mode_title(arguments->command, arguments->mode), .seed = seed, .ranked = ranked};
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        if (given.option->traits & SETS_RULES)
            text_printf(&save.options, "--%s%s%s\n", given.option->name, *given.text ? "=" : "",
                        given.text);
    }
    return save;
}

/* The last line of a body: the hash of the lines before it. */
static struct phrase check_line(const char *bytes, size_t count)
{
    return phrase_printf("check %08" PRIx32 "\n", text_hash(bytes, count));
}

static bool read_entry(struct save *save, char *line, struct fault *fault)
{
    const char *key = split_off(&line, ' ');
    const char *value = line ? line : "";
    int64_t number = 0;
    if (strcmp(key, "game") == 0) {
        save->game = phrase_printf("%s", value);
    } else if (strcmp(key, "seed") == 0) {
        if (!read_integer(value, "the seed", 0, common_options[COMMON_SEED].most, &number, fault))
            return false;
        save->seed = (uint64_t)number;
    } else if (strcmp(key, "ranked") == 0) {
        save->ranked = strcmp(value, "yes") == 0;
    } else if (strcmp(key, "option") == 0 || strcmp(key, "move") == 0) {
        text_printf(*key == 'o' ? &save->options : &save->moves, "%s\n", value);
    } else {
        return fault_set(fault, "it has a line starting %s", quoted(key).text);
    }
    return true;
}

bool save_parse(struct save *save, char *body, const char *path, struct fault *fault)
{
    size_t length = strlen(body);
    size_t check_length = strlen(check_line("", 0).text);
    if (length <= check_length ||
        strcmp(body + length - check_length, check_line(body, length - check_length).text) != 0)
        return datafile_damaged(fault, path, "its checksum is wrong");

    body[length - check_length - 1] = '\0';
    struct fault cause;
    while (body)
        if (!read_entry(save, split_off(&body, '\n'), &cause))
            return datafile_damaged(fault, path, cause.message);
    return true;
}

static void add_entries(struct text *body, const char *key, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_printf(body, "%s%s%.*s\n", key, length > 0 ? " " : "", (int)length, lines);
        lines += length + 1;
    }
}

bool save_write(const struct save *save, const char *path, struct fault *fault)
{
    struct text body = {0};
    text_printf(&body, "game %s\nseed %" PRIu64 "\nranked %s\n", save->game.text, save->seed,
                save->ranked ? "yes" : "no");
    add_entries(&body, "option", text_string(&save->options));
    add_entries(&body, "move", text_string(&save->moves));
    text_put(&body, check_line(body.bytes, body.length).text);

    struct draft draft;
    bool written =
        draft_open(&draft, path, fault) && draft_commit(&draft, save_kind, body.bytes, fault);
    draft_close(&draft);
    text_free(&body);
    return written;
}

void save_free(struct save *save)
{
    text_free(&save->options);
    text_free(&save->moves);
}
