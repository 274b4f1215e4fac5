/*
 * Retells an answer as the thoughts that lead to it. There are three ways to think:
 *
 *   forwards    Get near, and close the gap: "6 * 75 is 450, which is 4 too many."
 *   inside      Get near, and close the gap before multiplying: "21 is 7 * 3, so take 3 from..."
 *   backwards   Break the target up: "867 is 3 * 289."
 *
 * Every figure is worked out from the answer's own outline, so each sentence is true.
 */
#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "core/checked.h"
#include "core/coach/outline.h"

struct words {
    char text[GAMES_ADVICE_SIZE];
};

/* Text that does not fit is left out. */
static void append(struct words *words, const char *text, size_t length)
{
    size_t used = strlen(words->text);
    if (length < sizeof words->text - used)
        memcpy(words->text + used, text, length);
}

/* Fills each %s of a pattern with the next string. The core does without stdio. */
static struct words fill(const char *pattern, ...)
{
    struct words words = {""};
    va_list strings;
    va_start(strings, pattern);
    for (const char *blank = NULL; (blank = strstr(pattern, "%s")) != NULL; pattern = blank + 2) {
        const char *string = va_arg(strings, const char *);
        append(&words, pattern, (size_t)(blank - pattern));
        append(&words, string, strlen(string));
    }
    va_end(strings);
    append(&words, pattern, strlen(pattern));
    return words;
}

static struct words fraction(struct games_fraction value)
{
    struct words words = {""};
    games_fraction_format(value, words.text);
    return words;
}

static struct words number(int64_t value)
{
    return fraction((struct games_fraction){value, 1});
}

/* What a part's members come to, or 0 if that is not a positive whole number. */
static int64_t value_of(const struct part *part)
{
    bool is_sum = part->kind == PART_SUM;
    int64_t totals[2] = {!is_sum, !is_sum}; /* of the plain members, and of the inverse ones */
    for (int i = 0; i < part->count; i++) {
        int64_t *total = &totals[part->members[i].inverse];
        int64_t value = part->members[i].part->value;
        *total = is_sum ? *total + value : *total * value;
    }
    if (is_sum)
        return totals[0] > totals[1] ? totals[0] - totals[1] : 0;
    return totals[1] > 0 && totals[0] % totals[1] == 0 ? totals[0] / totals[1] : 0;
}

/* The terms of a sum that a bit mask picks, with their signs turned round or not. */
static struct part some_terms(const struct part *sum, unsigned picked, bool turned)
{
    struct part some = {.kind = PART_SUM};
    for (int inverse = 0; inverse <= 1; inverse++)
        for (int i = 0; i < sum->count; i++)
            if ((picked >> i & 1) && (sum->members[i].inverse != turned) == inverse)
                some.members[some.count++] = (struct member){sum->members[i].part, inverse};
    some.value = value_of(&some);
    return some.count == 1 && some.value > 0 ? *some.members[0].part : some;
}

/* A part in two: where it starts from, and the change that closes the gap. */
struct approach {
    struct part start, change; /* the change's value is 0 if there is none */
    bool is_over;              /* so the change is taken away */
};

/* Starts from the terms that a bit mask picks. Only a sum has anything left to change. */
static struct approach start_with(const struct part *part, unsigned terms)
{
    if (part->kind != PART_SUM)
        return (struct approach){.start = *part};
    struct approach approach = {.start = some_terms(part, terms, false)};
    approach.is_over = approach.start.value > part->value;
    approach.change = some_terms(part, ~terms, approach.is_over);
    return approach;
}

/* A smaller number that has to be made is a change, and not a place to start from. */
enum { LEAST_START = 20 };

static bool is_near(int64_t value, int64_t target)
{
    return gap_between(value, target) <= (uint64_t)target / 5;
}

/* Large terms go with the main one for as long as they bring it nearer, and leave a gap. */
static struct approach approach_of(const struct part *part)
{
    unsigned terms = 1;
    struct approach best = start_with(part, terms);
    for (int i = 1; part->kind == PART_SUM && i < part->count; i++) {
        struct approach next = start_with(part, terms | 1U << i);
        const struct part *term = part->members[i].part;
        bool is_large = is_large_tile(term) || term->value >= LEAST_START;
        if (is_large && next.start.value > 0 && next.change.value > 0 &&
            next.change.value < best.change.value) {
            terms |= 1U << i;
            best = next;
        }
    }
    return best;
}

static void move_member(struct part *part, int from, int to)
{
    struct member member = part->members[from];
    memmove(&part->members[to + 1], &part->members[to], (size_t)(from - to) * sizeof member);
    part->members[to] = member;
}

/* A product as it is said: the smallest factor first, 7 * 100, or else a division, 75 / 25 * 8. */
static struct part in_spoken_order(const struct part *part)
{
    struct part spoken = *part;
    int multipliers = part->kind == PART_PRODUCT ? part->count - count_inverse(part) : 0;
    for (int i = 1; i < multipliers; i++)
        move_member(&spoken, i, 0);
    for (int i = 0; i < multipliers && multipliers < part->count; i++) {
        if (spoken.members[i].part->value % part->members[multipliers].part->value == 0) {
            move_member(&spoken, i, 0);
            move_member(&spoken, multipliers, 1);
            break;
        }
    }
    return spoken;
}

enum detail { AS_VALUES, IN_FULL };

/* 7 * (100 - 3) is that in full, and "7 * 97" as values. */
static struct words written(const struct part *part, enum detail detail);

/* In full, but with a large start kept apart from its small change, as in 100 - (4 - 1). */
static struct words written_by_approach(const struct part *part)
{
    struct approach approach = approach_of(part);
    bool has_small_change = approach.change.value > 0 && approach.change.value <= part->value;
    if (!has_small_change || main_term(part)->value <= LEAST_START)
        return written(part, IN_FULL);
    const char *pattern = "%s + %s";
    if (approach.is_over)
        pattern = approach.change.kind == PART_SUM ? "%s - (%s)" : "%s - %s";
    return fill(pattern, written(&approach.start, IN_FULL).text,
                written(&approach.change, IN_FULL).text);
}

static struct words written(const struct part *part, enum detail detail)
{
    static const char *const signs[][2] = {
        [PART_SUM] = {" + ", " - "}, [PART_PRODUCT] = {" * ", " / "}};
    if (part->kind == PART_TILE)
        return number(part->value);
    struct part spoken = in_spoken_order(part);
    struct words words = {""};
    for (int i = 0; i < spoken.count; i++) {
        struct member member = spoken.members[i];
        bool bracketed = detail == IN_FULL && member.part->kind == PART_SUM;
        struct words piece =
            detail == IN_FULL ? written_by_approach(member.part) : number(member.part->value);
        words = fill(bracketed ? "%s%s(%s)" : "%s%s%s", words.text,
                     i > 0 ? signs[part->kind][member.inverse] : "", piece.text);
    }
    return words;
}

static int count_factors(const struct part *term, int64_t value)
{
    int count = 0;
    for (int i = 0; i < term->count; i++)
        count += term->members[i].part->value == value;
    return count;
}

/* What goes before one of the items in " Make a, b, and c". */
static const char *before_item(int item, int count)
{
    if (item == 0)
        return " Make";
    return item == count - 1 ? ", and" : ",";
}

/* Lists what an approach gives as a value although it is no tile, and returns the count. */
static int list_made_parts(const struct approach *approach,
                           const struct part *made[GAMES_MAX_TILES])
{
    const struct part *start = &approach->start;
    struct part term = in_spoken_order(main_term(start));
    int count = 0;
    for (int i = 0; i < term.count; i++)
        if (term.members[i].part->kind != PART_TILE)
            made[count++] = term.members[i].part;
    for (int i = 1; start->kind == PART_SUM && i < start->count; i++)
        if (start->members[i].part->kind != PART_TILE)
            made[count++] = start->members[i].part;
    if (approach->change.kind != PART_TILE)
        made[count++] = &approach->change;
    return count;
}

/* " Make the 13 as 10 + 3, and the 4 as 5 - 1.", or nothing. */
static struct words how_to_make(const struct approach *approach)
{
    const struct part *made[GAMES_MAX_TILES];
    int count = list_made_parts(approach, made);
    struct words words = {""};
    for (int i = 0; i < count; i++) {
        const char *which = "the";
        if (i > 0 && made[i - 1]->value == made[i]->value)
            which = "the other";
        else if (count_factors(main_term(&approach->start), made[i]->value) > 1)
            which = "one";
        struct words way =
            made[i] == &approach->change ? written(made[i], IN_FULL) : written_by_approach(made[i]);
        words = fill("%s%s %s %s as %s", words.text, before_item(i, count), which,
                     number(made[i]->value).text, way.text);
    }
    return count > 0 ? fill("%s.", words.text) : words;
}

/* "21 too many" */
static struct words gap_text(int64_t from, int64_t to)
{
    return fill("%s too %s", number((int64_t)gap_between(from, to)).text,
                from > to ? "many" : "few");
}

/* "7 * 100 + 75", where the 7 may have to be made. */
static struct words start_as_values(const struct part *start)
{
    struct words whole = written(start, AS_VALUES);
    if (start->kind != PART_SUM)
        return whole;
    return fill("%s%s", written(main_term(start), AS_VALUES).text, strchr(whole.text, ' '));
}

struct explanation {
    struct words reason, idea;
};

static struct explanation explain_forwards(const struct part *answer)
{
    struct approach approach = approach_of(answer);
    struct words start = start_as_values(&approach.start);
    struct words opening = approach.start.kind == PART_TILE
                               ? fill("Start from the %s", start.text)
                               : fill("%s is %s", start.text, number(approach.start.value).text);
    struct words correction =
        fill(approach.is_over ? "take %s away" : "add %s", number(approach.change.value).text);
    const char *first = main_term(answer)->kind == PART_TILE ? "start from" : "get near with";
    const char *then = approach.is_over ? "take away the extra" : "add what is missing";
    return (struct explanation){.reason = fill("%s, which is %s, so %s.%s", opening.text,
                                               gap_text(approach.start.value, answer->value).text,
                                               correction.text, how_to_make(&approach).text),
                                .idea = fill("%s %s, then %s", first, start.text, then)};
}

static struct explanation explain_product_backwards(const struct part *product)
{
    struct approach approach = {.start = *product};
    struct words target = number(product->value);
    struct words factors = written(product, AS_VALUES);
    struct words lead = number(lead_of(product)->value);
    struct explanation explanation = {.reason = fill("Work backwards: %s is %s.%s", target.text,
                                                     factors.text, how_to_make(&approach).text)};

    /* Where the factors are all tiles, naming them would give the whole answer away. */
    if (product->tile_count > product->count)
        explanation.idea = fill("work backwards: %s is %s", target.text, factors.text);
    else if (count_inverse(product) == 0)
        explanation.idea = fill("%s is in the %s times table", target.text, lead.text);
    else
        explanation.idea = fill("start from the %s, and only divide or multiply", lead.text);
    return explanation;
}

static struct explanation explain_sum_backwards(const struct part *sum)
{
    struct approach approach = start_with(sum, 1);
    struct words term = number(main_term(sum)->value);
    struct words factors = written(main_term(sum), AS_VALUES);
    struct words change = number(approach.change.value);
    struct explanation explanation = {.reason = fill("%s is %s %s than %s, which is %s.%s",
                                                     number(sum->value).text, change.text,
                                                     approach.is_over ? "less" : "more", term.text,
                                                     factors.text, how_to_make(&approach).text)};
    if (approach.change.kind == PART_TILE)
        explanation.idea = fill("keep the %s for last, and aim for %s, which is %s", change.text,
                                term.text, factors.text);
    else
        explanation.idea = fill("aim for %s first, which is %s", term.text, factors.text);
    return explanation;
}

/* A sum or a product with another part in place of its first member. */
static struct part led_by(const struct part *part, const struct part *first)
{
    struct part changed = *part;
    changed.members[0].part = first;
    changed.value = value_of(&changed);
    return changed;
}

/* False if the term would not be whole, or would not be near, without the change to its lead. */
static bool explain_inside(const struct part *answer, struct explanation *explanation)
{
    const struct part *term = main_term(answer);
    struct approach lead = approach_of(lead_of(term));
    struct part rough_term = led_by(term, &lead.start);
    struct part rough = term == answer ? rough_term : led_by(answer, &rough_term);
    if (lead.change.value == 0 || rough_term.value == 0 || !is_near(rough.value, answer->value))
        return false;

    const char *operation = term->value < lead_of(term)->value ? "divide" : "multiply";
    bool is_tile = lead.start.kind == PART_TILE;
    struct words start = fill(is_tile ? "the %s" : "%s", written(&lead.start, IN_FULL).text);
    struct words opening = written(&rough, IN_FULL);
    if (is_near(rough_term.value, answer->value))
        opening = written(&rough_term, is_tile ? AS_VALUES : IN_FULL);
    struct words correction = fill(lead.is_over ? "take %s from %s" : "add %s to %s",
                                   number(lead.change.value).text, start.text);
    struct part gap = led_by(term, &lead.change); /* the 7 * 3 of 7 * (100 - 3) */
    explanation->reason =
        fill("%s is %s, which is %s. %s is %s, so %s before you %s.", written(&rough, IN_FULL).text,
             number(rough.value).text, gap_text(rough.value, answer->value).text,
             number(gap.value).text, written(&gap, AS_VALUES).text, correction.text, operation);
    const char *made = main_term(&lead.start)->kind == PART_PRODUCT ? "the product" : "the sum";
    explanation->idea = fill("get near with %s, then change %s before you %s", opening.text,
                             is_tile ? start.text : made, operation);
    return true;
}

/* Whether the lead is thought of as something that was changed, like the 97 in 7 * (100 - 3). */
static bool has_changed_lead(const struct part *answer, enum games_technique technique)
{
    if (technique == GAMES_TECHNIQUE_SPLIT || technique == GAMES_TECHNIQUE_DIVIDE)
        return true;
    const struct part *lead = lead_of(main_term(answer));
    return lead->kind == PART_SUM && lead->value % 25 != 0 && is_large_tile(main_term(lead));
}

static bool gets_near_first(const struct part *answer, enum games_technique technique)
{
    if (technique == GAMES_TECHNIQUE_ADD)
        return true;
    if (answer->kind != PART_SUM || !is_near(approach_of(answer).start.value, answer->value))
        return false;
    return technique == GAMES_TECHNIQUE_ADJUST || is_large_tile(lead_of(main_term(answer)));
}

static struct explanation explain_tile(int64_t value)
{
    return (struct explanation){.reason = fill("%s is there already.", number(value).text),
                                .idea = fill("look at the numbers that you have")};
}

static struct explanation explain(const struct part *answer)
{
    if (answer->kind == PART_TILE)
        return explain_tile(answer->value);
    enum games_technique technique = games_outline_technique(answer);
    struct explanation inside;
    if (has_changed_lead(answer, technique) && explain_inside(answer, &inside))
        return inside;
    if (gets_near_first(answer, technique))
        return explain_forwards(answer);
    return answer->kind == PART_SUM ? explain_sum_backwards(answer)
                                    : explain_product_backwards(answer);
}

static void set_explanation(struct explanation explanation, struct games_advice *advice)
{
    memcpy(advice->reason, explanation.reason.text, sizeof advice->reason);
    memcpy(advice->idea, explanation.idea.text, sizeof advice->idea);
}

void games_explain_approach(const struct games_puzzle *puzzle, struct games_advice *advice)
{
    struct games_solution *way = &advice->easiest;
    struct outline outline;
    const struct part *answer = games_outline_solution(&outline, puzzle, way);
    assert(answer);
    set_explanation(explain(answer), advice);

    /* The solver's own order keeps the values small, but is not the order of the reasoning. */
    struct words spoken = written_by_approach(answer);
    struct games_working working = games_working_start(puzzle);
    struct games_verdict verdict;
    if (strlen(spoken.text) >= sizeof way->expression ||
        games_working_read(&working, spoken.text, (struct games_notation){0}, &verdict, NULL) !=
            GAMES_OK)
        return;
    memcpy(way->expression, spoken.text, sizeof way->expression);
    memcpy(way->steps, working.steps, sizeof way->steps);
}

static struct words operand(struct games_fraction value)
{
    return fill(value.denominator == 1 && value.numerator >= 0 ? "%s" : "(%s)",
                fraction(value).text);
}

static struct words step_written(struct games_step step)
{
    return fill("%s %s %s", operand(step.left).text, (char[]){step.symbol, '\0'},
                operand(step.right).text);
}

static struct explanation explain_last_step(const struct games_solution *way)
{
    if (way->step_count == 0)
        return explain_tile(way->value);
    int last = way->step_count - 1;
    struct words ending = step_written(way->steps[last]);
    struct words reason = fill("Work backwards: %s is %s.", number(way->value).text, ending.text);
    if (last == 0)
        return (struct explanation){reason, fill("one step will do it")};

    for (int i = 0; i < last; i++)
        reason = fill("%s%s %s as %s", reason.text, before_item(i, last),
                      fraction(way->steps[i].result).text, step_written(way->steps[i]).text);
    return (struct explanation){fill("%s.", reason.text),
                                fill("work backwards from a last step of %s", ending.text)};
}

void games_explain_last_step(struct games_advice *advice)
{
    set_explanation(explain_last_step(&advice->easiest), advice);
}
