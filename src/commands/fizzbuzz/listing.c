/* Lists the right answers for a range of counts. */
#include "cli/values.h"
#include "commands/fizzbuzz/fizzbuzz.h"

static bool read_range(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                       int64_t *last, struct fault *fault)
{
    const char **operands = arguments->operands;
    int count = arguments->operand_count;
    if (count > 2)
        return fault_set(fault, "too many numbers; give LAST, or FIRST and LAST");
    if (count == 2 && arguments->options[START].given)
        return fault_set(fault, "FIRST and --start say the same thing; give one of them");
    if (count == 2 &&
        !read_integer(operands[0], "FIRST", INT64_MIN, INT64_MAX, &rules->start, fault))
        return false;
    if (!read_integer(operands[count - 1], "LAST", INT64_MIN, INT64_MAX, last, fault))
        return false;

    if (count == 1 && rules->start == 1 && *last == 0)
        return true; /* a script may ask for the first 0 answers */
    bool counts_up = rules->step > 0;
    if (counts_up ? *last < rules->start : *last > rules->start)
        return fault_set(fault, "counting %s from %s never reaches %s; give a %s --step",
                         counts_up ? "up" : "down", grouped(rules->start).text, grouped(*last).text,
                         counts_up ? "negative" : "positive");
    return true;
}

static void list_in_blocks(const struct games_fizzbuzz_rules *rules, int64_t last)
{
    struct games_fizzbuzz_listing *listing =
        check_allocation(games_fizzbuzz_listing_new(rules, last));
    const char *block = NULL;
    for (size_t length = 0; (length = games_fizzbuzz_listing_next(listing, &block)) > 0;)
        output_write(block, length);
    games_fizzbuzz_listing_free(listing);
}

static void list_one_by_one(const struct games_fizzbuzz_rules *rules, int64_t last,
                            struct report *report)
{
    int64_t count = rules->start;
    if (rules->step > 0 && count > last)
        return;
    do {
        char answer[GAMES_FIZZBUZZ_ANSWER_SIZE];
        fizzbuzz_spell_answer(rules, count, answer);
        say(report, "%s", answer);
        fizzbuzz_explain_answer(rules, count, report);
        event_open(report, "answer");
        field_integer(report, "count", count);
        field_text(report, "said", answer);
        event_close(report);
    } while (games_fizzbuzz_step(rules, last, &count));
}

void fizzbuzz_list(const struct arguments *arguments, struct report *report)
{
    struct games_fizzbuzz_rules rules;
    int64_t last = 0;
    struct fault fault;
    if (!fizzbuzz_read_rules(arguments, &rules, &fault) ||
        !read_range(arguments, &rules, &last, &fault))
        usage_error(report, "%s", fault.message);
    else if (report->json || report->explain)
        list_one_by_one(&rules, last, report);
    else
        list_in_blocks(&rules, last);
}
