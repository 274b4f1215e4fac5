/* Saves, scores and the history, and the line reader that moves come through. */
#include "fuzz/fuzz.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "play/replay.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/streak.h"
#include "suite.h"

/* The fuzzer could never guess a checksum, so the lines are also played as if it held. */
static void try_playing(char *lines)
{
    struct fault fault;
    char *start = strstr(lines, "game ");
    if (!start)
        return;
    const char *title = start + strlen("game ");
    const struct command *command = find_command(
        all_commands(), phrase_printf("%.*s", (int)strcspn(title, " \n"), title).text, &fault);
    if (!command)
        return;
    title += strcspn(title, " \n");
    struct arguments given;
    if (arguments_parse_text(&given, command,
                             phrase_printf("%.*s", (int)strcspn(title, "\n"), title).text +
                                 (*title == ' '),
                             ' ', &fault) &&
        given.mode->game) {
        struct play play = {.game = given.mode->game, .keeps_log = true};
        if (setup_read(&play.setup, &given, &start, "save", &fault) == STATUS_OK &&
            play_begin(&play, &fault))
            play_again(&play, start, &fault);
        play_free(&play);
    }
    arguments_free(&given);
}

static void try_save(const uint8_t *data, size_t size)
{
    struct input input = fuzz_input(data, size);
    struct datafile file = {0};
    struct fault fault;
    if (datafile_parse(&input, save_kind, &file, &fault) && file.version > 0) {
        save_verify(&file, "save", &fault);
        try_playing(file.body.bytes);
    }
    text_free(&file.body);
    input_close(&input);
}

static void try_history(const uint8_t *data, size_t size)
{
    struct input input = fuzz_input(data, size);
    struct streak streak = {0};
    struct fault fault;
    history_parse(&input, streak_visit, &streak, &fault);
    insist(streak_best(&streak) <= (int64_t)streak.count);
    streak_free(&streak);
    input_close(&input);
}

static void try_scores(const uint8_t *data, size_t size)
{
    struct input input = fuzz_input(data, size);
    struct scores scores = {0};
    struct fault fault;
    if (datafile_parse(&input, scores_kind, &scores.file, &fault) &&
        scores_parse(&scores, "scores", &fault) && scores.count > 0)
        insist(scores_find(&scores, scores.list[0].rules) == scores.list);
    scores_free(&scores);
    input_close(&input);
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
