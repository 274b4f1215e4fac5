/* Saves, scores and the history, and the line reader that moves come through. */
#include "fuzz/fuzz.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "menu/menu_items.h"
#include "play/session.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/streak.h"
#include "suite.h"

static char folder[] = "/tmp/games-fuzz.XXXXXX";

static void remove_folder(void)
{
    static const char *const names[] = {"save", "scores", "history"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        unlink(phrase_printf("%s/games-suite/%s", folder, names[i]).text);
    rmdir(phrase_printf("%s/games-suite", folder).text);
    rmdir(folder);
}

/* Makes the bytes a file in a state folder of our own, and gives its path. */
static struct phrase plant(const char *name, const uint8_t *data, size_t size)
{
    static bool has_folder;
    if (!has_folder)
        insist(mkdtemp(folder) && setenv("XDG_STATE_HOME", folder, 1) == 0 &&
               atexit(remove_folder) == 0);
    has_folder = true;
    struct text path = {0};
    struct fault fault;
    insist(state_path(name, true, &path, &fault));
    int fd = open(path.bytes, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    insist(write_all(fd, (const char *)data, size) && close(fd) == 0);
    struct phrase planted = phrase_printf("%s", path.bytes);
    text_free(&path);
    return planted;
}

/* The fuzzer could never guess a checksum, so the lines are also played as if it held. */
static void try_playing(char *lines)
{
    char *start = strstr(lines, "game ");
    if (!start)
        return;
    const char *title = start + strlen("game ");
    struct phrase words = phrase_before(title, "\n");
    struct arguments given;
    if (read_menu_line(all_commands(), words.text, &given) && given.mode->game) {
        struct play play = {.game = given.mode->game};
        struct fault fault;
        if (setup_read(&play.setup, &given, &start, "save", &fault) == STATUS_OK &&
            play_begin(&play, &fault))
            play_replay(&play, start, &fault);
        play_free(&play);
    }
    arguments_free(&given);
}

static void try_save(const uint8_t *data, size_t size)
{
    struct save save;
    struct text lines = {0};
    struct fault fault;
    save_open(&save, plant("save", data, size).text, &lines, &fault);
    if (lines.length > 0)
        try_playing(lines.bytes);
    datafile_close(&save.file);
    text_free(&lines);
}

static void count_entry(void *context, const struct history_entry *entry)
{
    (void)entry;
    ++*(int64_t *)context;
}

/* Once it has been read, a history has the same entries and no more damage to report. */
static void try_history(const uint8_t *data, size_t size)
{
    int64_t counts[2] = {0};
    struct text warnings[2] = {{0}};
    struct streak streak = {0};
    struct fault fault;
    plant("history", data, size);
    if (history_read(count_entry, &counts[0], &warnings[0], &fault)) {
        insist(history_read(count_entry, &counts[1], &warnings[1], &fault));
        insist(counts[0] == counts[1] && warnings[1].length == 0);
        history_read(streak_visit, &streak, &warnings[1], &fault);
        insist(streak_best(&streak) <= (int64_t)streak.count);
    }
    streak_free(&streak);
    text_free(&warnings[0]);
}

static void try_scores(const uint8_t *data, size_t size)
{
    struct scores scores;
    struct fault fault;
    plant("scores", data, size);
    if (scores_read(&scores, &fault) && scores.count > 0)
        insist(scores_find(&scores, scores.list[0].rules) == scores.list);
    scores_free(&scores);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_save(data, size);
    try_scores(data, size);
    try_history(data, size);

    struct input input = fuzz_input(data, size);
    for (struct line line; input_line(&input, &line);)
        insist(line.number <= (int64_t)size && !strpbrk(line.text, "\r\n"));
    input_close(&input);
    return 0;
}
