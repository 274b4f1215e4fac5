#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "commands/numbers_countdown/expressions.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct games_rpn rpn;
    char *text = fuzz_string(data, size);
    struct report report = {0};
    for (int postfix = 0; postfix <= 1; postfix++) {
        struct games_notation notation = {.postfix = postfix, .no_brackets = size % 5 == 0};
        struct games_puzzle puzzle = {952, {25, 50, 75, 1, 3, 3}, 6, 2, size % 2};
        struct judgement judgement;
        struct fault fault;
        if (!judge_text(text, notation, &puzzle, &judgement, NULL, &fault))
            report_fault(&report, STATUS_FAILED, 1, &fault);

        /* Whatever has a value has the same one in the reverse Polish notation that we print. */
        struct games_fraction value;
        struct games_fraction again;
        struct text printed = {0};
        if (evaluate_text(text, notation, &rpn, &value, &report, &fault)) {
            add_tokens(&printed, rpn.tokens, rpn.count);
            insist(printed.length > GAMES_RPN_MAX_LENGTH ||
                   (evaluate_text(printed.bytes, (struct games_notation){.postfix = true}, &rpn, &again,
                                  &report, &fault) &&
                    value.numerator == again.numerator && value.denominator == again.denominator));
        }
        text_free(&printed);
    }
    report_free(&report);
    free(text);
    return 0;
}
