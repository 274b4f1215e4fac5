/* Expressions, written working and puzzles. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/steps.h"

/* Whatever is accepted must be steps that each tile can take part in only once. */
static void try_as_answer(const char *text, struct games_notation notation, bool fractions,
                          struct report *report)
{
    struct games_puzzle puzzle = {952, {25, 50, 75, 1, 3, 3}, 6, 2, fractions};
    struct games_working working = games_working_start(&puzzle);
    struct games_number result;
    struct fault fault;
    insist(read_expression_as(GAMES_AS_WORKING, fractions ? "1/3" : "3-1",
                              (struct games_notation){0}, &working, &result, &fault));
    preview_typing(text, notation, &working);
    struct move move;
    if (!read_move(text, notation, &working, &move, report, &fault)) {
        insist(!fault.source || fault.offset <= strlen(text));
        report_fault(report, STATUS_FAILED, 1, &fault);
    }
    unsigned tiles = 0;
    for (int i = 0; i < working.count; i++) {
        insist((tiles & working.numbers[i].tiles) == 0);
        tiles |= working.numbers[i].tiles;
    }
    insist(tiles == 63 && working.count + working.step_count == puzzle.tile_count);
    while (games_working_undo(&working))
        continue;
    insist(working.count == puzzle.tile_count);
}

/* Whatever has a value has the same one in the reverse Polish notation that we print. */
static void try_as_sum(const char *text, struct games_notation notation, struct report *report)
{
    struct games_number value;
    struct games_number again;
    struct text printed = {0};
    struct fault fault;
    if (!read_expression_as(GAMES_AS_WORKING, text, notation, NULL, &value, &fault))
        return;
    explain_expression(text, notation, report, &printed);
    insist(printed.length > GAMES_RPN_MAX_LENGTH ||
           (read_expression_as(GAMES_AS_WORKING, printed.bytes,
                               (struct games_notation){.postfix = true}, NULL, &again, &fault) &&
            games_fraction_compare(value.value, again.value) == 0));
    text_free(&printed);
}

/* Whatever is accepted is the same puzzle once it has been printed and read again. */
static void try_as_puzzle(const char *text)
{
    struct games_puzzle puzzle = {0};
    struct games_puzzle again = {0};
    struct fault fault;
    if (read_puzzle(&text, 1, &puzzle, NULL, &fault) && puzzle.target > 0) {
        struct phrase line = puzzle_line(&puzzle);
        const char *const words[] = {line.text};
        insist(read_puzzle(words, 1, &again, NULL, &fault));
        insist(strcmp(puzzle_line(&again).text, line.text) == 0);
    }
    struct games_puzzle tiles = {0};
    read_tiles_option(text, &tiles, &fault);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    struct report report = {0};
    for (int postfix = 0; postfix <= 1; postfix++) {
        struct games_notation notation = {
            .postfix = postfix, .strict = size % 5 == 0, .cards = size % 3 == 0};
        try_as_answer(text, notation, size % 2, &report);
        try_as_sum(text, notation, &report);
    }
    try_as_puzzle(text);
    report_free(&report);
    free(text);
    return 0;
}
