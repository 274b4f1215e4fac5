/*
 * Retells an answer as the thoughts that lead to it. There are three ways to think:
 *
 *   forwards    Get near, and close the gap: "6 * 75 is 450, which is 4 too many."
 *   inside      Get near, and close the gap before multiplying: "21 is 7 * 3, so take 3 from..."
 *   backwards   Break the target up: "867 is 3 * 289."
 *
 * Every figure is worked out from the answer's own outline, so each sentence is true.
 */
#include "core/coach/reason.h"

#include <stdarg.h>
#include <string.h>

#include "core/checked.h"

struct words {
    char text[GAMES_ADVICE_SIZE];
};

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

static struct words number(int64_t value)
{
    struct words words = {""};
    games_integer_format(value, words.text);
    return words;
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

static struct approach start_with(const struct part *part, unsigned terms)
{
    if (part->kind != PART_SUM)
        return (struct approach){.start = *part};
    struct approach approach = {.start = some_terms(part, terms, false)};
    approach.is_over = approach.start.value > part->value;
    approach.change = some_terms(part, ~terms, approach.is_over);
    return approach;
}

/* To be a place to start from, and not just a change */
enum { LARGE_ENOUGH = 20 };

static bool is_large(const struct part *part)
{
    return is_large_tile(part) || part->value >= LARGE_ENOUGH;
}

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
        if (is_large(part->members[i].part) && next.start.value > 0 && next.change.value > 0 &&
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

/* A large start and a small change keep those apart, as in 100 - (4 - 1), so the steps do too. */
static struct words written_whole(const struct part *part)
{
    struct approach approach = approach_of(part);
    if (part->kind != PART_SUM || approach.change.value == 0 ||
        main_term(part)->value <= LARGE_ENOUGH || approach.change.value > part->value)
        return written(part, IN_FULL);
    const char *taking = approach.change.kind == PART_SUM ? "%s - (%s)" : "%s - %s";
    return fill(approach.is_over ? taking : "%s + %s", written(&approach.start, IN_FULL).text,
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
            detail == IN_FULL ? written_whole(member.part) : number(member.part->value);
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

/* "Make the 13 as 10 + 3, and the 4 as 5 - 1.", for whatever an approach gives as a value. */
static struct words makings(const struct approach *approach)
{
    const struct part *term = main_term(&approach->start);
    const struct part *change = &approach->change;
    const struct part *made[GAMES_MAX_TILES];
    int count = 0;
    struct part spoken = in_spoken_order(term);
    for (int i = 0; i < spoken.count; i++)
        if (spoken.members[i].part->kind != PART_TILE)
            made[count++] = spoken.members[i].part;
    for (int i = 1; term != &approach->start && i < approach->start.count; i++)
        if (approach->start.members[i].part->kind != PART_TILE)
            made[count++] = approach->start.members[i].part;
    if (change->kind != PART_TILE)
        made[count++] = change;

    struct words words = {""};
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? ", and" : ",";
        bool is_twin = i > 0 && made[i - 1]->value == made[i]->value;
        const char *which = count_factors(term, made[i]->value) > 1 ? "one" : "the";
        words =
            fill("%s%s %s %s as %s", words.text, i == 0 ? " Make" : joint,
                 is_twin ? "the other" : which, number(made[i]->value).text,
                 made[i] == change ? written(change, IN_FULL).text : written_whole(made[i]).text);
    }
    return fill("%s%s", words.text, count > 0 ? "." : "");
}

static struct words gap(int64_t from, int64_t to)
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

struct telling {
    struct words reason, idea;
};

static struct telling tell_forwards(const struct part *answer)
{
    struct approach approach = approach_of(answer);
    struct words start = start_as_values(&approach.start);
    struct words opening = approach.start.kind == PART_TILE
                               ? fill("Start from the %s", start.text)
                               : fill("%s is %s", start.text, number(approach.start.value).text);
    struct words change = number(approach.change.value);
    struct words remedy = fill(approach.is_over ? "take %s away" : "add %s", change.text);
    return (struct telling){
        fill("%s, which is %s, so %s.%s", opening.text,
             gap(approach.start.value, answer->value).text, remedy.text, makings(&approach).text),
        fill("%s %s, then %s",
             main_term(answer)->kind == PART_TILE ? "start from" : "get near with", start.text,
             approach.is_over ? "take away the extra" : "add what is missing")};
}

static struct telling tell_backwards(const struct part *answer)
{
    const struct part *term = main_term(answer);
    struct approach approach = start_with(answer, 1);
    struct words factors = written(term, AS_VALUES);
    struct words target = number(answer->value);
    struct words rest = makings(&approach);
    if (term != answer)
        return (struct telling){
            fill("%s is %s %s than %s, which is %s.%s", target.text,
                 number(approach.change.value).text, approach.is_over ? "less" : "more",
                 number(term->value).text, factors.text, rest.text),
            approach.change.kind == PART_TILE
                ? fill("keep the %s for last, and aim for %s, which is %s",
                       number(approach.change.value).text, number(term->value).text, factors.text)
                : fill("aim for %s first, which is %s", number(term->value).text, factors.text)};
    struct words lead = number(lead_of(term)->value);
    struct words nudge = count_inverse(term) == 0
                             ? fill("%s is in the %s times table", target.text, lead.text)
                             : fill("start from the %s, and only divide or multiply", lead.text);
    return (struct telling){
        fill("Work backwards: %s is %s.%s", target.text, factors.text, rest.text),
        term->tile_count == term->count
            ? nudge
            : fill("work backwards: %s is %s", target.text, factors.text)};
}

/* A sum or a product with another part in place of its first member. */
static struct part led_by(const struct part *part, const struct part *first)
{
    struct part changed = *part;
    changed.members[0].part = first;
    changed.value = value_of(&changed);
    return changed;
}

/* "21 is 7 * 3", where the 3 stands for the term's lead. */
static struct words scaled_change(const struct part *term, const struct part *change)
{
    struct part scaled = led_by(term, change);
    return fill("%s is %s", number(scaled.value).text, written(&scaled, AS_VALUES).text);
}

/* False if the term would not be whole, or would not be near, without the change to its lead. */
static bool tell_inside(const struct part *answer, struct telling *telling)
{
    const struct part *term = main_term(answer);
    struct approach lead = approach_of(lead_of(term));
    struct part rough_term = led_by(term, &lead.start);
    struct part rough = term == answer ? rough_term : led_by(answer, &rough_term);
    if (lead.change.value == 0 || rough_term.value == 0 || !is_near(rough.value, answer->value))
        return false;

    bool is_deep = main_term(&lead.start)->kind == PART_PRODUCT;
    const char *operation = term->value < lead_of(term)->value ? "divide" : "multiply";
    bool is_tile = lead.start.kind == PART_TILE;
    struct words start = fill(is_tile ? "the %s" : "%s", written(&lead.start, IN_FULL).text);
    struct words opening = is_near(rough_term.value, answer->value)
                               ? written(&rough_term, is_tile ? AS_VALUES : IN_FULL)
                               : written(&rough, IN_FULL);
    struct words remedy = fill(lead.is_over ? "take %s from %s" : "add %s to %s",
                               number(lead.change.value).text, start.text);
    telling->reason =
        fill("%s is %s, which is %s. %s, so %s before you %s.", written(&rough, IN_FULL).text,
             number(rough.value).text, gap(rough.value, answer->value).text,
             scaled_change(term, &lead.change).text, remedy.text, operation);
    telling->idea = fill("get near with %s, then change %s before you %s", opening.text,
                         is_tile   ? start.text
                         : is_deep ? "the product"
                                   : "the sum",
                         operation);
    return true;
}

static struct telling tell(const struct part *answer)
{
    if (answer->kind == PART_TILE)
        return (struct telling){fill("%s is there already.", number(answer->value).text),
                                fill("look at the numbers that you have")};
    const struct part *term = main_term(answer);
    const struct part *lead = lead_of(term);
    enum games_technique technique = games_outline_technique(answer);
    struct telling telling;
    bool changes_lead =
        lead->kind == PART_SUM && lead->value % 25 != 0 && is_large_tile(main_term(lead));
    if ((changes_lead || technique == GAMES_TECHNIQUE_SPLIT ||
         technique == GAMES_TECHNIQUE_DIVIDE) &&
        tell_inside(answer, &telling))
        return telling;
    bool gets_near_first = (technique == GAMES_TECHNIQUE_ADJUST || is_large_tile(lead)) &&
                           term != answer &&
                           is_near(approach_of(answer).start.value, answer->value);
    return technique == GAMES_TECHNIQUE_ADD || gets_near_first ? tell_forwards(answer)
                                                               : tell_backwards(answer);
}

static void keep(struct telling telling, struct games_advice *advice)
{
    memcpy(advice->reason, telling.reason.text, sizeof advice->reason);
    memcpy(advice->idea, telling.idea.text, sizeof advice->idea);
}

/* The solver's own order keeps the values small, but is not the order of the reasoning. */
static void rewrite(const struct games_puzzle *puzzle, const struct part *answer,
                    struct games_solution *solution)
{
    struct words expression = written_whole(answer);
    struct games_working working = games_working_start(puzzle);
    struct games_verdict verdict;
    if (strlen(expression.text) >= sizeof solution->expression ||
        games_working_read(&working, expression.text, (struct games_notation){0}, &verdict, NULL) !=
            GAMES_OK)
        return;
    memcpy(solution->expression, expression.text, sizeof solution->expression);
    memcpy(solution->steps, working.steps, sizeof solution->steps);
}

void games_explain_approach(const struct games_puzzle *puzzle, struct games_advice *advice)
{
    struct outline outline;
    const struct part *answer = games_outline_solution(&outline, puzzle, &advice->easiest);
    keep(tell(answer), advice);
    rewrite(puzzle, answer, &advice->easiest);
}

static struct words fraction(struct games_fraction value)
{
    struct words words = {""};
    games_fraction_format(value, words.text);
    return words;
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

void games_explain_last_step(struct games_advice *advice)
{
    const struct games_solution *way = &advice->easiest;
    int last = way->step_count - 1;
    if (last < 0) {
        keep(tell(&(struct part){.kind = PART_TILE, .value = way->value}), advice);
        return;
    }
    struct words ending = step_written(way->steps[last]);
    struct words reason = fill("Work backwards: %s is %s.", number(way->value).text, ending.text);
    for (int i = 0; i < last; i++) {
        const char *joint = i == last - 1 ? ", and" : ",";
        reason = fill("%s%s %s as %s%s", reason.text, i == 0 ? " Make" : joint,
                      fraction(way->steps[i].result).text, step_written(way->steps[i]).text,
                      i == last - 1 ? "." : "");
    }
    keep((struct telling){reason, last > 0
                                      ? fill("work backwards from a last step of %s", ending.text)
                                      : fill("one step will do it")},
         advice);
}
