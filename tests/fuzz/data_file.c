/* Saves and scores, and the line reader that moves come through. */
#include "fuzz/fuzz.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "play/save.h"
#include "play/scores.h"

static void try_save(const uint8_t *data, size_t size)
{
    struct input input = fuzz_input(data, size);
    struct text body = {0};
    struct save save = {0};
    struct fault fault;
    if (datafile_parse(&input, save_kind, &body, &fault) && body.bytes) {
        /* The fuzzer could never guess a checksum, so half of the inputs are given the right one.
         */
        const char *old = strstr(body.bytes, "check ");
        if (size % 2 && old) {
            text_cut(&body, (size_t)(old - body.bytes));
            text_printf(&body, "check %08" PRIx32 "\n", text_hash(body.bytes, body.length));
        }
        save_parse(&save, body.bytes, "save", &fault);
    }
    save_free(&save);
    text_free(&body);
    input_close(&input);
}

static void try_scores(const uint8_t *data, size_t size)
{
    struct input input = fuzz_input(data, size);
    struct scores scores = {0};
    struct fault fault;
    if (datafile_parse(&input, scores_kind, &scores.storage, &fault) &&
        scores_parse(&scores, "scores", &fault) && scores.count > 0)
        insist(scores_find(&scores, scores.list[0].rules) == scores.list);
    scores_free(&scores);
    input_close(&input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_save(data, size);
    try_scores(data, size);

    struct input input = fuzz_input(data, size);
    for (struct line line; input_line(&input, &line);)
        insist(line.number <= (int64_t)size && !strpbrk(line.text, "\r\n"));
    input_close(&input);
    return 0;
}
