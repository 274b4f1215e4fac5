/* The rules of FizzBuzz: which words a count calls for, and which count comes next. */
#include "games/fizzbuzz.h"

#include <assert.h>
#include <string.h>

#include "core/checked.h"
#include "games/number.h"

enum games_fizzbuzz_kind games_fizzbuzz_classify(int64_t count)
{
    if (count % 15 == 0)
        return GAMES_FIZZBUZZ_FIZZBUZZ;
    if (count % 3 == 0)
        return GAMES_FIZZBUZZ_FIZZ;
    return count % 5 == 0 ? GAMES_FIZZBUZZ_BUZZ : GAMES_FIZZBUZZ_NUMBER;
}

struct games_fizzbuzz_rules games_fizzbuzz_usual_rules(void)
{
    return (struct games_fizzbuzz_rules){
        .count = 2, .list = {{3, "Fizz"}, {5, "Buzz"}}, .start = 1, .step = 1};
}

static bool contains(int64_t count, int64_t number)
{
    char whole[GAMES_NUMBER_SIZE];
    char part[GAMES_NUMBER_SIZE];
    games_integer_format(count, whole);
    games_integer_format(number, part);
    return strstr(whole, part) != NULL;
}

uint32_t games_fizzbuzz_fired(const struct games_fizzbuzz_rules *rules, int64_t count)
{
    uint32_t fired = 0;
    for (int i = 0; i < rules->count; i++) {
        int64_t number = rules->list[i].number;
        assert(number >= 1);
        if (count % number == 0 || (rules->digits && contains(count, number)))
            fired |= UINT32_C(1) << i;
    }
    return fired;
}

size_t games_fizzbuzz_spell(const struct games_fizzbuzz_rules *rules, uint32_t fired, int64_t count,
                            char answer[GAMES_FIZZBUZZ_ANSWER_SIZE])
{
    if (fired == 0)
        return games_integer_format(count, answer);
    size_t length = 0;
    for (int i = 0; i < rules->count; i++)
        if (fired >> i & 1)
            for (const char *letter = rules->list[i].word; *letter; letter++)
                answer[length++] = *letter;
    answer[length] = '\0';
    return length;
}

bool games_fizzbuzz_step(const struct games_fizzbuzz_rules *rules, int64_t last, int64_t *count)
{
    assert(rules->step != 0);
    int64_t next = 0;
    if (!checked_add(*count, rules->step, &next) || (rules->step > 0 ? next > last : next < last))
        return false;
    *count = next;
    return true;
}

bool games_fizzbuzz_has_usual_words(const struct games_fizzbuzz_rules *rules)
{
    struct games_fizzbuzz_rules usual = games_fizzbuzz_usual_rules();
    if (rules->count != usual.count || rules->digits)
        return false;
    for (int i = 0; i < usual.count; i++)
        if (rules->list[i].number != usual.list[i].number ||
            strcmp(rules->list[i].word, usual.list[i].word) != 0)
            return false;
    return true;
}
