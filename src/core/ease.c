/*
 * How readily a person finds each value that some numbers make. Every step has a weight, which is
 * the chance that a person takes it. A way's weight is the product of those of its steps, and a
 * value's ease is the sum over every way to it, with the steps in every order. From 2, 3 and 4, the
 * ease of 10 is the weight of "2 * 3, 6 + 4" plus that of "3 * 4, 12 - 2". The difficulty is that
 * sum on a scale of logarithms.
 *
 * Each set of the numbers has a list of the values that it makes, with that sum and with the single
 * likeliest way. A set's list is built from the lists of its two parts, for each way to split it.
 * The largest sets are most of the work, so they keep only values that can end near the target. A
 * last list gathers the answers from all of the sets.
 */
#include "games/ease.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
#include "core/solver/window.h"

enum {
    MOST_STEPS = GAMES_MAX_LISTED_TILES - 1,
    SLOT_BITS = 16, /* no list is half as large: five numbers make at most 27,142 values */
    SLOTS = 1 << SLOT_BITS
};

struct entry {
    struct games_fraction value;
    uint64_t total, likeliest; /* the weight of all the ways to it, and of the likeliest */
    uint32_t left, right;      /* the likeliest way's operands, as places among the entries */
    char symbol;               /* '\0' for a number to hand */
};

/* A run of entries, for a set of so many numbers. */
struct list {
    uint32_t start, end;
    int size;
};

struct games_ease {
    struct games_working from;
    bool may_divide, has_negative;
    bool is_whole;   /* every value is a positive whole number, and none can overflow */
    int64_t reach;   /* how far from the target an answer may be */
    int64_t ceiling; /* people seldom go above it */
    enum games_status status;

    struct entry *entries; /* the lists, one after another */
    uint32_t count, capacity;
    struct list lists[1 << GAMES_MAX_LISTED_TILES];
    uint32_t open_start;   /* of the list that is being built; in the end, that of the answers */
    uint32_t slots[SLOTS]; /* a hash table of that list: places among the entries, from 1 */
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

static bool is_round(int64_t number)
{
    return number % 25 == 0 || number % 10 == 0;
}

/* Each of these gives a percentage of an ordinary step's weight. */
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

static inline bool is_whole_step(const struct games_step *step)
{
    return step->left.denominator == 1 && step->right.denominator == 1 &&
           step->result.denominator == 1;
}

/* People seldom pass `ceiling`, and they look for a last product but not for a last division. */
static inline uint64_t step_weight(const struct games_step *step, int64_t ceiling, bool is_last)
{
    enum { FRACTION_PERCENT = 10, TWO_PERCENTAGES = 100 * 100 };
    int64_t left = step->left.numerator;
    int64_t right = step->right.numerator;
    int64_t larger = left > right ? left : right;
    int64_t smaller = left > right ? right : left;
    int weight = ORDINARY_STEP;
    if (is_whole_step(step))
        weight *=
            whole_step_percent(larger, smaller, step->symbol) * salience_percent(larger, smaller);
    else
        weight *= FRACTION_PERCENT * 100;
    if (step->result.numerator / step->result.denominator > ceiling)
        weight /= 4;
    if (is_last && step->symbol == '*')
        weight = weight * 13 / 10;
    if (is_last && step->symbol == '/')
        weight = weight * 3 / 10;
    return weight < TWO_PERCENTAGES ? 1 : (uint64_t)(weight / TWO_PERCENTAGES);
}

struct games_ease *games_ease_new(void)
{
    return calloc(1, sizeof(struct games_ease));
}

void games_ease_free(struct games_ease *ease)
{
    if (ease)
        free(ease->entries);
    free(ease);
}

/* Whether a slot holds an entry of the open list. Slots of earlier lists count as free. */
static bool is_taken(const struct games_ease *ease, size_t slot)
{
    return ease->slots[slot] > ease->open_start;
}

/* The slot that holds a value of the open list, or else the free one where it belongs. */
static size_t slot_of(const struct games_ease *ease, struct games_fraction value)
{
    uint64_t hash = ((uint64_t)value.numerator + ((uint64_t)value.denominator << 32)) *
                    UINT64_C(0x9E3779B97F4A7C15);
    size_t slot = (size_t)(hash >> (64 - SLOT_BITS));
    for (; is_taken(ease, slot); slot = (slot + 1) % SLOTS) {
        struct games_fraction there = ease->entries[ease->slots[slot] - 1].value;
        if (there.numerator == value.numerator && there.denominator == value.denominator)
            break;
    }
    return slot;
}

static bool make_room(struct games_ease *ease)
{
    uint32_t capacity = 2 * ease->capacity + 1024;
    struct entry *entries = realloc(ease->entries, capacity * sizeof *entries);
    if (!entries) {
        ease->status = GAMES_NO_MEMORY;
        return false;
    }
    ease->entries = entries;
    ease->capacity = capacity;
    return true;
}

/* Adds an entry to the open list, or merges it with the one that has its value. */
static inline void add_entry(struct games_ease *ease, struct entry entry)
{
    size_t slot = slot_of(ease, entry.value);
    if (is_taken(ease, slot)) {
        struct entry *known = &ease->entries[ease->slots[slot] - 1];
        uint64_t total =
            known->total > UINT64_MAX - entry.total ? UINT64_MAX : known->total + entry.total;
        if (entry.likeliest > known->likeliest)
            *known = entry;
        known->total = total;
    } else if (ease->count < ease->capacity || make_room(ease)) {
        ease->entries[ease->count++] = entry;
        ease->slots[slot] = ease->count;
    }
}

/* What holds for every step that joins two parts into one set. */
struct joining {
    uint64_t orders;  /* in which the steps of the two parts can be mixed */
    bool is_last;     /* no number is left over */
    int window_count; /* if there are any, a result outside them all is of no use */
    struct window windows[1 + OPERATIONS];
};

static inline bool is_wanted(const struct joining *joining, struct games_fraction value)
{
    for (int i = 0; i < joining->window_count; i++)
        if (window_holds(joining->windows[i], (uint64_t)value.numerator))
            return value.denominator == 1;
    return joining->window_count == 0;
}

/* Where numbers may be left over, nobody multiplies by 1 or takes 5 from 10. */
static inline bool is_useless(const struct games_ease *ease, const struct games_step *step)
{
    int64_t result = step->result.numerator;
    return ease->from.puzzle.least_tiles <= 1 && is_whole_step(step) &&
           (result == step->left.numerator || result == step->right.numerator);
}

/* Adds a step that the rules allow. Its operands are places among the entries. */
static inline void add_step(struct games_ease *ease, const struct joining *joining, uint32_t left,
                            char symbol, uint32_t right, struct games_fraction result)
{
    const struct entry *a = &ease->entries[left];
    const struct entry *b = &ease->entries[right];
    struct games_step step = {a->value, b->value, result, symbol};
    if (!is_wanted(joining, result) || is_useless(ease, &step))
        return;
    uint64_t weight = step_weight(&step, ease->ceiling, joining->is_last);
    add_entry(ease, (struct entry){result, a->total * b->total * weight * joining->orders,
                                   a->likeliest * b->likeliest * weight, left, right, symbol});
}

static void try_step(struct games_ease *ease, const struct joining *joining, uint32_t left,
                     char symbol, uint32_t right)
{
    const struct entry *entries = ease->entries;
    struct games_fraction result;
    if (games_fraction_apply(entries[left].value, symbol, entries[right].value, &result) !=
        GAMES_OK)
        return;

    /* Turning a subtraction round does all that a new negative number could. */
    bool is_allowed = ease->from.puzzle.fractions ? result.numerator >= 0 || ease->has_negative
                                                  : result.numerator > 0 && result.denominator == 1;
    if (is_allowed)
        add_step(ease, joining, left, symbol, right, result);
}

static void join_fractions(struct games_ease *ease, const struct joining *joining, uint32_t one,
                           uint32_t other)
{
    int order = games_fraction_compare(ease->entries[one].value, ease->entries[other].value);
    uint32_t larger = order >= 0 ? one : other;
    uint32_t smaller = order >= 0 ? other : one;
    try_step(ease, joining, larger, '+', smaller);
    try_step(ease, joining, larger, '-', smaller);
    try_step(ease, joining, larger, '*', smaller);
    if (ease->may_divide)
        try_step(ease, joining, larger, '/', smaller);
    if (ease->may_divide && order != 0)
        try_step(ease, joining, smaller, '/', larger);
}

/* The same, far faster, for whole numbers that are too small to overflow. */
static void join_whole(struct games_ease *ease, const struct joining *joining, uint32_t one,
                       uint32_t other)
{
    bool in_order = ease->entries[one].value.numerator >= ease->entries[other].value.numerator;
    uint32_t larger = in_order ? one : other;
    uint32_t smaller = in_order ? other : one;
    int64_t a = ease->entries[larger].value.numerator;
    int64_t b = ease->entries[smaller].value.numerator;
    add_step(ease, joining, larger, '+', smaller, (struct games_fraction){a + b, 1});
    if (a > b)
        add_step(ease, joining, larger, '-', smaller, (struct games_fraction){a - b, 1});
    add_step(ease, joining, larger, '*', smaller, (struct games_fraction){a * b, 1});
    if (ease->may_divide && a % b == 0)
        add_step(ease, joining, larger, '/', smaller, (struct games_fraction){a / b, 1});
}

static uint64_t choose(int all, int some)
{
    return some == 0 ? 1 : choose(all - 1, some - 1) * (uint64_t)all / (uint64_t)some;
}

static void join_parts(struct games_ease *ease, struct joining joining, struct list one,
                       struct list other)
{
    joining.orders = choose(one.size + other.size - 2, one.size - 1);
    for (uint32_t i = one.start; i < one.end; i++) {
        for (uint32_t j = other.start; j < other.end; j++) {
            if (ease->is_whole)
                join_whole(ease, &joining, i, j);
            else
                join_fractions(ease, &joining, i, j);
        }
    }
}

/* Holds every value within reach of the target, and is never empty. */
static struct window window_of_answers(const struct games_ease *ease)
{
    int64_t target = ease->from.puzzle.target > 1 ? ease->from.puzzle.target : 1;
    int64_t low = target > ease->reach ? target - ease->reach : 1;
    int64_t high = target < INT64_MAX - ease->reach ? target + ease->reach : INT64_MAX;
    return (struct window){(uint64_t)low, (uint64_t)high};
}

/* The number in a set of one. */
static struct games_fraction only_number(const struct games_ease *ease, unsigned set)
{
    int place = 0;
    while (set >>= 1)
        place++;
    return ease->from.numbers[place].value;
}

/* With one number left over or none, a value must be an answer or be one step from one. */
static struct joining joining_for(const struct games_ease *ease, unsigned set)
{
    int spare_count = ease->from.count - ease->lists[set].size;
    struct window answers = window_of_answers(ease);
    if (spare_count == 0)
        return (struct joining){.is_last = true, .window_count = 1, .windows = {answers}};
    if (spare_count > 1 || !ease->is_whole)
        return (struct joining){.window_count = 0};

    struct joining joining = {.window_count = 1, .windows = {answers}};
    unsigned every_number = (1U << ease->from.count) - 1;
    uint64_t spare = (uint64_t)only_number(ease, every_number ^ set).numerator;
    for (enum operation operation = 0; operation < OPERATIONS; operation++) {
        struct window window = preimage(operation, spare, answers, INT64_MAX);
        if (!window_is_empty(window))
            joining.windows[joining.window_count++] = window;
    }
    return joining;
}

static void build_list(struct games_ease *ease, unsigned set)
{
    struct list *list = &ease->lists[set];
    list->size = ease->lists[set & (set - 1)].size + 1;
    list->start = ease->open_start = ease->count;
    if (list->size == 1)
        add_entry(ease, (struct entry){only_number(ease, set), .total = 1, .likeliest = 1});

    struct joining joining = joining_for(ease, set);
    for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set)
        join_parts(ease, joining, ease->lists[part], ease->lists[set ^ part]);
    list->end = ease->count;
}

/* A step that is not needed counts as certain, which puts ways of every length on one scale. */
static void collect_answers(struct games_ease *ease, unsigned set)
{
    unsigned tiles = 0;
    for (int i = 0; i < ease->from.count; i++)
        if (set >> i & 1)
            tiles |= ease->from.numbers[i].tiles;
    if (!games_working_is_answer(&ease->from, tiles))
        return;

    struct list list = ease->lists[set];
    int shift = CERTAIN_STEP_BITS * (MOST_STEPS - (list.size - 1));
    for (uint32_t i = list.start; i < list.end; i++) {
        struct entry entry = ease->entries[i];
        entry.total <<= shift;
        entry.likeliest <<= shift;
        if (entry.value.numerator > 0 &&
            games_distance(entry.value, ease->from.puzzle.target) <= ease->reach)
            add_entry(ease, entry);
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

enum games_status games_ease_weigh_within(struct games_ease *ease, const struct games_working *from,
                                          bool may_divide, int64_t reach)
{
    assert(reach >= 0);
    if (from->count > GAMES_MAX_LISTED_TILES)
        return GAMES_TOO_MANY_TILES;
    ease->from = *from;
    ease->may_divide = may_divide;
    ease->has_negative = false;
    for (int i = 0; i < from->count; i++)
        ease->has_negative |= from->numbers[i].value.numerator < 0;
    ease->is_whole = !from->puzzle.fractions && games_value_limit(&from->puzzle) > 0;
    ease->reach = reach < GAMES_EASE_REACH ? reach : GAMES_EASE_REACH;
    ease->ceiling = ceiling_for(from->puzzle.target);
    ease->status = GAMES_OK;
    ease->count = 0;
    memset(ease->slots, 0, sizeof ease->slots);

    for (unsigned set = 1; set < 1U << from->count; set++)
        build_list(ease, set);
    ease->open_start = ease->count;
    for (unsigned set = 1; set < 1U << from->count; set++)
        collect_answers(ease, set);
    return ease->status;
}

enum games_status games_ease_weigh(struct games_ease *ease, const struct games_working *from,
                                   bool may_divide)
{
    return games_ease_weigh_within(ease, from, may_divide, GAMES_EASE_REACH);
}

/* NULL if the value is out of reach. */
static const struct entry *answer_for(const struct games_ease *ease, int64_t value)
{
    size_t slot = slot_of(ease, (struct games_fraction){value, 1});
    return is_taken(ease, slot) ? &ease->entries[ease->slots[slot] - 1] : NULL;
}

/* Ten times the logarithm to base 2, taking the curve as straight between powers of two. */
static int tenths_of_bits(uint64_t number)
{
    int bits = 63;
    for (; !(number >> 63); number <<= 1)
        bits--;
    return 10 * bits + (int)((number >> 53 & 1023) * 10 / 1024);
}

static int difficulty_of(const struct entry *answer)
{
    enum { EASIEST = 10 * (CERTAIN_STEP_BITS * MOST_STEPS - 2) };
    int difficulty = EASIEST - tenths_of_bits(answer->total | 1);
    return difficulty > 0 ? difficulty : 0;
}

int games_ease_difficulty(const struct games_ease *ease, int64_t value)
{
    const struct entry *answer = answer_for(ease, value);
    return answer ? difficulty_of(answer) : GAMES_OUT_OF_REACH;
}

/* Of two that are equally near, the easier wins. */
static bool is_nearer(const struct entry *one, const struct entry *other, int64_t target)
{
    int64_t distance = games_distance(one->value, target);
    int64_t to_beat = games_distance(other->value, target);
    return distance == to_beat ? one->total > other->total : distance < to_beat;
}

int64_t games_ease_nearest(const struct games_ease *ease, int most)
{
    const struct entry *best = NULL;
    for (uint32_t i = ease->open_start; i < ease->count; i++) {
        const struct entry *answer = &ease->entries[i];
        if (difficulty_of(answer) <= most &&
            (!best || is_nearer(answer, best, ease->from.puzzle.target)))
            best = answer;
    }
    return best ? best->value.numerator : 0;
}

enum precedence { FRACTION_OR_NEGATIVE, SUM, PRODUCT, PLAIN_NUMBER };

static enum precedence precedence_of(const struct entry *entry)
{
    if (entry->symbol)
        return entry->symbol == '+' || entry->symbol == '-' ? SUM : PRODUCT;
    bool is_plain = entry->value.denominator == 1 && entry->value.numerator >= 0;
    return is_plain ? PLAIN_NUMBER : FRACTION_OR_NEGATIVE;
}

/* Writes an entry's likeliest way, in brackets if it binds less than `least`. Returns the end. */
static char *write_way(const struct games_ease *ease, const struct entry *entry,
                       enum precedence least, char *text)
{
    enum precedence precedence = precedence_of(entry);
    if (precedence < least)
        *text++ = '(';
    if (entry->symbol) {
        const struct entry *left = &ease->entries[entry->left];
        const struct entry *right = &ease->entries[entry->right];
        bool commutes = entry->symbol == '+' || entry->symbol == '*';

        /* 9 * (8 / 2) is written as 8 / 2 * 9, which keeps its steps and needs no brackets. */
        bool swap = entry->symbol == '*' && precedence_of(right) == PRODUCT &&
                    precedence_of(left) != PRODUCT;
        text = write_way(ease, swap ? right : left, precedence, text);
        memcpy(text, (char[]){' ', entry->symbol, ' '}, 3);
        text =
            write_way(ease, swap ? left : right, commutes ? precedence : precedence + 1, text + 3);
    } else {
        text += games_fraction_format(entry->value, text);
    }
    if (precedence < least)
        *text++ = ')';
    return text;
}

bool games_ease_answer(const struct games_ease *ease, int64_t value,
                       struct games_solution *solution)
{
    const struct entry *answer = answer_for(ease, value);
    if (!answer)
        return false;
    char text[GAMES_MAX_LISTED_TILES * (GAMES_NUMBER_SIZE + 8)];
    *write_way(ease, answer, FRACTION_OR_NEGATIVE, text) = '\0';

    /* The steps are those of the expression as it is read. */
    struct games_working after = ease->from;
    struct games_verdict verdict;
    if (strlen(text) >= GAMES_EXPRESSION_SIZE ||
        games_working_read(&after, text, (struct games_notation){0}, &verdict, NULL) != GAMES_OK)
        return false;
    *solution =
        (struct games_solution){.value = value,
                                .distance = (int64_t)gap_between(value, after.puzzle.target),
                                .step_count = after.step_count - ease->from.step_count};
    memcpy(solution->steps, after.steps + ease->from.step_count,
           (size_t)solution->step_count * sizeof *after.steps);
    memcpy(solution->expression, text, strlen(text) + 1);
    return true;
}
