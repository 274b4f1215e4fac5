/* Everything that nfl-rating reads. The length of the input picks the options. */
#include "fuzz/fuzz.h"

#include "commands/nfl_rating/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct report report = {.json = size % 5 == 0, .explain = size % 11 == 0};
    struct board board = {.report = &report,
                          .display = {.report = &report,
                                      .formula = size % 2 ? GAMES_FORMULA_NFL : GAMES_FORMULA_NCAA,
                                      .decimals = 1,
                                      .csv = size % 5 == 1},
                          .total = size % 3 == 0,
                          .sort = size % 4 == 0};
    const char *chosen[MEANINGS] = {[YARDS] = size % 7 == 0 ? "3" : NULL};
    struct input input = fuzz_input(data, size);
    read_passers(&input, chosen, &board);
    board_finish(&board);
    input_close(&input);
    report_free(&report);
    return 0;
}
