/* A class's answers and a sheet's lines. The length of the input picks the number of puzzles. */
#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "commands/numbers_countdown/tools/marking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct games_puzzle puzzles[] = {{253, {25, 9, 1, 4, 4, 7}, 6, 1, false},
                                     {24, {1, 2, 3, 5}, 4, 1, false},
                                     {7, {3, 4}, 2, 1, false}};
    struct sheet sheet = {.puzzles = puzzles, .count = 1 + size % COUNT_OF(puzzles)};
    struct input input = fuzz_input(data, size);
    struct class_file file = {0};
    struct fault fault;
    bool is_read = class_file_read(&input, &sheet, &file, &fault);
    for (size_t i = 0; is_read && i < file.count; i++)
        for (size_t question = 0; !file.pupils[i].problem && question < sheet.count; question++)
            insist(file.pupils[i].answers[question] != NULL);
    class_file_free(&file);
    input_close(&input);

    char *lines = fuzz_string(data, size);
    struct sheet read = {0};
    if (sheet_read(lines, GAMES_ROUNDS_TV, &read, &fault))
        insist(read.count > 0 && read.puzzles[0].target > 0 && read.puzzles[0].tile_count > 0);
    sheet_free(&read);
    free(lines);
    return 0;
}
