/*
 * The ease of a value is the sum, over every order of steps that makes it, of the product of the
 * steps' weights. Each set of numbers has a shelf of the values that it makes, with that sum and
 * with the single likeliest way. A set's shelf is filled from the shelves of its two parts.
 */
#include "games/ease.h"

#include <stdlib.h>
#include <string.h>

#include "core/checked.h"

enum {
    MOST_STEPS = GAMES_MAX_LISTED_TILES - 1,
    SLOT_BITS = 16, /* no shelf is half as large: five numbers make at most 27,142 values */
    SLOTS = 1 << SLOT_BITS
};

struct way {
    struct games_fraction value;
    uint64_t total, likeliest;
    uint32_t left, right; /* the likeliest way's operands, as places among the ways */
    char symbol;          /* '\0' for a number to hand */
};

struct shelf {
    uint32_t start, end;
    int size;
};

struct games_ease {
    struct games_working from;
    bool may_divide, has_negative;
    int64_t ceiling;
    struct way *ways;
    uint32_t count, capacity;
    bool short_of_memory;
    struct shelf shelves[1 << GAMES_MAX_LISTED_TILES];
    uint32_t filling; /* where the shelf that is being filled starts; last, that of the answers */
    uint32_t
        slots[SLOTS]; /* a hash table of that shelf: places from 1, and earlier ones are free */
};

/*
 * How readily a person takes one step of arithmetic. The weights for small numbers are fitted to
 * how often people solve hands of 24. Those for large ones follow what players of the television
 * round do: multiply a large tile to get near, and then adjust.
 *
 * The levels deal by these weights, so changing any of them changes seeded draws.
 */
enum {
    CERTAIN_STEP_BITS = 11, /* a weight is a chance, out of 2^11 */
    ORDINARY_STEP = 64,
    TIMES_TABLE = 12,
    SMALL_RESULT = 30,
    LARGE_NUMBER = 100
};

/* The rest are percentages. */

static bool is_round(int64_t number)
{
    return number % 25 == 0 || number % 10 == 0;
}

static int product_percent(int64_t larger, int64_t smaller)
{
    if (larger <= TIMES_TABLE || smaller <= 1 || (smaller == 2 && larger <= SMALL_RESULT / 2))
        return 120;
    if (smaller > TIMES_TABLE)
        return is_round(larger) || is_round(smaller) ? 30 : 4;
    if (larger % 25 == 0)
        return 250;
    if (is_round(larger) || smaller == 10)
        return 120;
    return larger < LARGE_NUMBER ? 50 : 35;
}

static int whole_step_percent(int64_t larger, int64_t smaller, char symbol)
{
    if (symbol == '*')
        return product_percent(larger, smaller);
    if (symbol == '/')
        return larger > LARGE_NUMBER ? 15 : 100;
    if (larger >= LARGE_NUMBER)
        return smaller <= TIMES_TABLE || is_round(smaller) ? 160 : 80;
    return symbol == '-' ? 120 : 100;
}

/* Zeros, twins and ones catch the eye, while the numbers are small. */
static int salience_percent(int64_t larger, int64_t smaller)
{
    if (larger > SMALL_RESULT)
        return 100;
    if (smaller == 0)
        return 300;
    if (larger == smaller)
        return 200;
    return smaller == 1 ? 250 : 100;
}

/* People seldom pass `ceiling`, and they look for a last product but not for a last division. */
static uint64_t step_weight(const struct games_step *step, int64_t ceiling, bool is_last)
{
    int64_t left = step->left.numerator;
    int64_t right = step->right.numerator;
    int64_t larger = left > right ? left : right;
    int64_t smaller = left > right ? right : left;
    bool whole = step->left.denominator == 1 && step->right.denominator == 1 &&
                 step->result.denominator == 1;
    int64_t kind = whole ? whole_step_percent(larger, smaller, step->symbol) : 10;
    int64_t salience = whole ? salience_percent(larger, smaller) : 100;
    int64_t weight = ORDINARY_STEP * kind * salience;
    if (step->result.numerator > ceiling &&
        step->result.numerator / step->result.denominator > ceiling)
        weight /= 4;
    if (is_last && step->symbol == '*')
        weight = weight * 13 / 10;
    if (is_last && step->symbol == '/')
        weight = weight * 3 / 10;
    const int64_t two_percentages = 10000;
    return weight < two_percentages ? 1 : (uint64_t)(weight / two_percentages);
}

struct games_ease *games_ease_new(void)
{
    return calloc(1, sizeof(struct games_ease));
}

void games_ease_free(struct games_ease *ease)
{
    if (ease)
        free(ease->ways);
    free(ease);
}

static size_t slot_of(const struct games_ease *ease, struct games_fraction value)
{
    uint64_t mixed = ((uint64_t)value.numerator + ((uint64_t)value.denominator << 32)) *
                     UINT64_C(0x9E3779B97F4A7C15);
    for (size_t at = (size_t)(mixed >> (64 - SLOT_BITS));; at = (at + 1) % SLOTS) {
        if (ease->slots[at] <= ease->filling)
            return at;
        struct games_fraction there = ease->ways[ease->slots[at] - 1].value;
        if (there.numerator == value.numerator && there.denominator == value.denominator)
            return at;
    }
}

static void append(struct games_ease *ease, struct way way, uint32_t *slot)
{
    if (ease->count == ease->capacity) {
        uint32_t capacity = 2 * ease->capacity + 1024;
        struct way *ways = realloc(ease->ways, capacity * sizeof *ways);
        ease->short_of_memory = ease->short_of_memory || !ways;
        if (!ways)
            return;
        ease->ways = ways;
        ease->capacity = capacity;
    }
    ease->ways[ease->count++] = way;
    *slot = ease->count;
}

static void shelve(struct games_ease *ease, struct way way)
{
    uint32_t *slot = &ease->slots[slot_of(ease, way.value)];
    if (*slot <= ease->filling) {
        append(ease, way, slot);
        return;
    }
    struct way *known = &ease->ways[*slot - 1];
    uint64_t total = known->total + way.total < way.total ? UINT64_MAX : known->total + way.total;
    if (way.likeliest > known->likeliest)
        *known = way;
    known->total = total;
}

static bool is_near_target(const struct games_ease *ease, struct games_fraction value)
{
    return value.numerator > 0 &&
           games_distance(value, ease->from.puzzle.target) <= GAMES_EASE_REACH;
}

/* Works a step out, if the puzzle's rules allow it. Small whole numbers need no fractions. */
static bool work_out(const struct games_ease *ease, struct games_step *step)
{
    int64_t left = step->left.numerator;
    int64_t right = step->right.numerator;
    if (ease->from.puzzle.fractions || (left | right) > INT32_MAX) {
        if (games_fraction_apply(step->left, step->symbol, step->right, &step->result) != GAMES_OK)
            return false;
    } else if (step->symbol == '/') {
        step->result =
            (struct games_fraction){(uint32_t)left % (uint32_t)right == 0 ? left / right : 0, 1};
    } else {
        int64_t sum = step->symbol == '+' ? left + right : left - right;
        step->result = (struct games_fraction){step->symbol == '*' ? left * right : sum, 1};
    }
    if (ease->from.puzzle
            .fractions) /* turning a subtraction round does all that a negative could */
        return step->result.numerator >= 0 || ease->has_negative;
    return step->result.numerator > 0 && step->result.denominator == 1;
}

/* Where numbers may be left over, nobody multiplies by 1 or takes 5 from 10. */
static bool is_idle_step(const struct games_ease *ease, const struct games_step *step)
{
    return ease->from.puzzle.least_tiles <= 1 &&
           (step->result.numerator == step->left.numerator ||
            step->result.numerator == step->right.numerator) &&
           step->result.denominator == 1 && step->left.denominator == 1 &&
           step->right.denominator == 1;
}

struct joining {
    uint64_t orders; /* in which the steps of the two parts can be mixed */
    bool is_last;
};

static void try_step(struct games_ease *ease, uint32_t left, char symbol, uint32_t right,
                     struct joining joining)
{
    const struct way *one = &ease->ways[left];
    const struct way *other = &ease->ways[right];
    struct games_step step = {.left = one->value, .right = other->value, .symbol = symbol};
    if (!work_out(ease, &step) || (joining.is_last && !is_near_target(ease, step.result)) ||
        is_idle_step(ease, &step))
        return;
    uint64_t weight = step_weight(&step, ease->ceiling, joining.is_last);
    shelve(ease, (struct way){step.result, one->total * other->total * weight * joining.orders,
                              one->likeliest * other->likeliest * weight, left, right, symbol});
}

static void join_pair(struct games_ease *ease, uint32_t one, uint32_t other, struct joining joining)
{
    bool fractions = ease->from.puzzle.fractions;
    struct games_fraction a = ease->ways[one].value;
    struct games_fraction b = ease->ways[other].value;
    int order = fractions ? games_fraction_compare(a, b)
                          : (a.numerator > b.numerator) - (a.numerator < b.numerator);
    uint32_t larger = order >= 0 ? one : other;
    uint32_t smaller = order >= 0 ? other : one;
    try_step(ease, larger, '+', smaller, joining);
    try_step(ease, larger, '-', smaller, joining);
    try_step(ease, larger, '*', smaller, joining);
    if (ease->may_divide)
        try_step(ease, larger, '/', smaller, joining);
    if (ease->may_divide && fractions && order != 0)
        try_step(ease, smaller, '/', larger, joining);
}

static uint64_t choose(int all, int some)
{
    return some == 0 ? 1 : choose(all - 1, some - 1) * (uint64_t)all / (uint64_t)some;
}

static void join_parts(struct games_ease *ease, struct shelf one, struct shelf other)
{
    struct joining joining = {choose(one.size + other.size - 2, one.size - 1),
                              one.size + other.size == ease->from.count};
    for (uint32_t i = one.start; i < one.end; i++)
        for (uint32_t j = other.start; j < other.end; j++)
            join_pair(ease, i, j, joining);
}

static void fill_shelf(struct games_ease *ease, unsigned set)
{
    struct shelf *shelf = &ease->shelves[set];
    ease->filling = ease->count;
    *shelf = (struct shelf){.start = ease->count, .size = ease->shelves[set & (set - 1)].size + 1};
    for (int i = 0; i < ease->from.count; i++)
        if (set == 1U << i)
            shelve(ease,
                   (struct way){.value = ease->from.numbers[i].value, .total = 1, .likeliest = 1});
    for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set)
        join_parts(ease, ease->shelves[part], ease->shelves[set ^ part]);
    shelf->end = ease->count;
}

/* A step that is not needed counts as certain, which puts ways of every length on one scale. */
static void collect_answers(struct games_ease *ease, unsigned set)
{
    unsigned tiles = 0;
    for (int i = 0; i < ease->from.count; i++)
        tiles |= set >> i & 1 ? ease->from.numbers[i].tiles : 0;
    if (!games_working_is_answer(&ease->from, tiles))
        return;
    struct shelf shelf = ease->shelves[set];
    int shift = CERTAIN_STEP_BITS * (MOST_STEPS - (shelf.size - 1));
    for (uint32_t i = shelf.start; i < shelf.end; i++) {
        struct way way = ease->ways[i];
        way.total <<= shift;
        way.likeliest <<= shift;
        if (is_near_target(ease, way.value))
            shelve(ease, way);
    }
}

/* All of the television's targets share a ceiling, so one weighing serves for any of them. */
static int64_t ceiling_for(int64_t target)
{
    if (target <= 24)
        return SMALL_RESULT;
    if (target >= GAMES_TV_LEAST_TARGET && target <= GAMES_TV_MOST_TARGET)
        target = GAMES_TV_MOST_TARGET;
    return target < INT64_MAX / 2 ? target + target / 4 : INT64_MAX;
}

enum games_status games_ease_weigh(struct games_ease *ease, const struct games_working *from,
                                   bool may_divide)
{
    if (from->count > GAMES_MAX_LISTED_TILES)
        return GAMES_TOO_MANY_TILES;
    ease->from = *from;
    ease->may_divide = may_divide;
    ease->ceiling = ceiling_for(from->puzzle.target);
    ease->has_negative = false;
    for (int i = 0; i < from->count; i++)
        ease->has_negative = ease->has_negative || from->numbers[i].value.numerator < 0;
    ease->count = 0;
    ease->short_of_memory = false;
    memset(ease->slots, 0, sizeof ease->slots);

    for (unsigned set = 1; set < 1U << from->count; set++)
        fill_shelf(ease, set);
    ease->filling = ease->count;
    for (unsigned set = 1; set < 1U << from->count; set++)
        collect_answers(ease, set);
    return ease->short_of_memory ? GAMES_NO_MEMORY : GAMES_OK;
}

static const struct way *answer_for(const struct games_ease *ease, int64_t value)
{
    uint32_t place = ease->slots[slot_of(ease, (struct games_fraction){value, 1})];
    return place > ease->filling ? &ease->ways[place - 1] : NULL;
}

/* Ten times the logarithm to base 2, taking the curve as straight between powers of two. */
static int tenths_of_bits(uint64_t number)
{
    int bits = 63;
    for (; !(number >> 63); number <<= 1)
        bits--;
    return 10 * bits + (int)((number >> 53 & 1023) * 10 / 1024);
}

static int difficulty_of(const struct way *way)
{
    enum { EASIEST = 10 * (CERTAIN_STEP_BITS * MOST_STEPS - 2) };
    int difficulty = EASIEST - tenths_of_bits(way->total | 1);
    return difficulty > 0 ? difficulty : 0;
}

int games_ease_difficulty(const struct games_ease *ease, int64_t value)
{
    const struct way *way = answer_for(ease, value);
    return way ? difficulty_of(way) : GAMES_OUT_OF_REACH;
}

int64_t games_ease_nearest(const struct games_ease *ease, int most)
{
    int64_t target = ease->from.puzzle.target;
    const struct way *best = NULL;
    for (const struct way *way = ease->ways + ease->filling; way < ease->ways + ease->count;
         way++) {
        if (difficulty_of(way) > most)
            continue;
        int64_t lead =
            best ? games_distance(best->value, target) - games_distance(way->value, target) : 1;
        if (lead > 0 || (lead == 0 && way->total > best->total))
            best = way;
    }
    return best ? best->value.numerator : 0;
}

struct writer {
    const struct games_ease *ease;
    size_t length;
    char text[GAMES_MAX_LISTED_TILES * (GAMES_NUMBER_SIZE + 8)];
};

static void write_text(struct writer *writer, const char *text)
{
    memcpy(writer->text + writer->length, text, strlen(text) + 1);
    writer->length += strlen(text);
}

static int precedence_of(const struct way *way)
{
    if (!way->symbol)
        return way->value.denominator == 1 && way->value.numerator >= 0 ? 3 : 0;
    return way->symbol == '+' || way->symbol == '-' ? 1 : 2;
}

/* An operand is bracketed only if it binds less tightly than it has to. */
static void write_way(struct writer *writer, const struct way *way, int least_precedence)
{
    int precedence = precedence_of(way);
    write_text(writer, precedence < least_precedence ? "(" : "");
    if (way->symbol) {
        const struct way *left = &writer->ease->ways[way->left];
        const struct way *right = &writer->ease->ways[way->right];
        bool commutes = way->symbol == '+' || way->symbol == '*';
        bool swap = way->symbol == '*' && precedence_of(right) == precedence &&
                    precedence_of(left) != precedence;
        write_way(writer, swap ? right : left, precedence);
        write_text(writer, (char[]){' ', way->symbol, ' ', '\0'});
        write_way(writer, swap ? left : right, precedence + !commutes);
    } else {
        writer->length += games_fraction_format(way->value, writer->text + writer->length);
    }
    write_text(writer, precedence < least_precedence ? ")" : "");
}

bool games_ease_answer(const struct games_ease *ease, int64_t value,
                       struct games_solution *solution)
{
    const struct way *way = answer_for(ease, value);
    if (!way)
        return false;
    struct writer writer = {.ease = ease};
    write_way(&writer, way, 0);

    /* The steps are those of the expression as it is read. */
    struct games_working after = ease->from;
    struct games_verdict verdict;
    if (writer.length >= GAMES_EXPRESSION_SIZE ||
        games_working_read(&after, writer.text, (struct games_notation){0}, &verdict, NULL) !=
            GAMES_OK)
        return false;
    *solution =
        (struct games_solution){.value = value,
                                .distance = (int64_t)gap_between(value, after.puzzle.target),
                                .step_count = after.step_count - ease->from.step_count};
    memcpy(solution->steps, after.steps + ease->from.step_count,
           (size_t)solution->step_count * sizeof *after.steps);
    memcpy(solution->expression, writer.text, writer.length + 1);
    return true;
}
