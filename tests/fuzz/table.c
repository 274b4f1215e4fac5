/* Everything that nfl-rating reads. The length of the input picks the options. */
#include "fuzz/fuzz.h"

#include "commands/nfl_rating/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct report report = {.json = size % 5 == 0, .explain = size % 11 == 0};
    struct request request = {.formula = size % 2 ? GAMES_FORMULA_NFL : GAMES_FORMULA_NCAA,
                              .chosen = {[YARDS] = size % 7 == 0 ? "3" : NULL},
                              .table = size % 17 == 0 ? 2 : 0,
                              .by = size % 3 == 0 ? BIT(NAME) | (unsigned)(size % 16) << SEASON : 0,
                              .relative = size % 13 < 3,
                              .sort = size % 4 == 0,
                              .decimals = 1,
                              .csv = size % 5 == 1,
                              .markdown = size % 5 == 2};
    struct results results;
    struct input input = fuzz_input(data, size);
    results_open(&results, &request, &report);
    read_passers(&input, &results);
    results_close(&results);
    input_close(&input);
    report_free(&report);
    return 0;
}
