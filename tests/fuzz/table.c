/* Everything that nfl-rating reads. The length of the input picks the options. */
#include "fuzz/fuzz.h"

#include "commands/nfl_rating/formats.h"
#include "commands/nfl_rating/totals.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct report report = {.json = size % 5 == 0, .explain = size % 11 == 0};
    struct board board = {
        .report = &report,
        .display = {.report = &report,
                    .formula = size % 2 ? GAMES_FORMULA_NFL : GAMES_FORMULA_NCAA,
                    .decimals = 1,
                    .csv = size % 5 == 1,
                    .markdown = size % 5 == 2,
                    .relative = size % 13 < 3,
                    .by = size % 3 == 0 ? BY(NAME) | (unsigned)(size % 16) << SEASON : 0},
        .sort = size % 4 == 0};
    const char *chosen[MEANINGS] = {[YARDS] = size % 7 == 0 ? "3" : NULL};
    struct input input = fuzz_input(data, size);
    read_any_format(&input, chosen, &board);
    board_finish(&board);
    input_close(&input);
    report_free(&report);
    return 0;
}
