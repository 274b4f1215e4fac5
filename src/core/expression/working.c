/*
 * The referee of the numbers games: which numbers an expression may use, and which steps.
 *
 * A working holds the numbers to hand, each with the set of tiles that went into it. Every literal
 * in an expression must name an unused one, and the result then replaces them. With 7, 3 and 6,
 * "7+3" leaves 10 and 6. A later "10*6" is legal, and "7*6" finds the 7 used up.
 */
#include "core/expression/working.h"

#include <assert.h>
#include <string.h>

#include "core/checked.h"
#include "core/expression/scanner.h"

struct games_working games_working_start(const struct games_puzzle *puzzle)
{
    assert(puzzle->tile_count <= GAMES_MAX_TILES);
    struct games_working working = {.puzzle = *puzzle, .count = puzzle->tile_count};
    for (int i = 0; i < puzzle->tile_count; i++)
        working.numbers[i] = (struct games_number){{puzzle->tiles[i], 1}, 1U << i};
    return working;
}

static int count_tiles(unsigned tiles)
{
    int count = 0;
    for (; tiles; tiles &= tiles - 1)
        count++;
    return count;
}

bool games_working_is_answer(const struct games_working *working, unsigned tiles)
{
    return count_tiles(tiles) >= working->puzzle.least_tiles;
}

/* What some tokens stand for. */
struct meaning {
    const struct games_number *number; /* NULL for a lone operator */
    size_t length;                     /* in tokens; 0 if they name nothing that is to hand */
    struct games_token sign;           /* an operator among them, which is still to be worked */
};

/* Finds an unused number that the tokens start with: the first result, or else the first tile. */
static struct meaning usual_meaning(const struct games_working *working, unsigned used,
                                    const struct games_token *tokens, size_t count)
{
    struct meaning tile = {.number = NULL};
    for (int i = 0; i < working->count; i++) {
        const struct games_number *number = &working->numbers[i];
        if (number->tiles & used)
            continue;
        size_t length = games_literal_length(tokens, count, number->value);
        if (length == 0)
            continue;
        struct meaning meaning = {.number = number, .length = length};
        if (count_tiles(number->tiles) > 1)
            return meaning;
        if (!tile.number)
            tile = meaning;
    }
    return tile;
}

/* There is a 24/7 in 7*24/7, but not in (7*24)/7, whose tokens are the same. */
static bool is_unbroken(const struct reading *reading, const struct fraction_literal *literal)
{
    if (!literal->product.symbol)
        return true;
    struct scanner after_top = {reading->plain->text, literal->top.offset + literal->top.length,
                                reading->notation, .loose = true};
    return games_scanner_has_token(&after_top) && after_top.at == literal->bar.offset;
}

/* A spelling is a way to write a fraction: 3/2 always, and 6/4 once the line has stated it so. */
bool games_reading_knows_spelling(const struct reading *reading,
                                  const struct fraction_literal *literal)
{
    for (int i = 0; i < reading->spelling_count; i++)
        if (reading->spellings[i].top.number == literal->top.number &&
            games_fraction_compare(reading->spellings[i].value, literal->value) == 0)
            return true;
    return magnitude(literal->value.numerator) == (uint64_t)literal->top.number;
}

/* Whether a number was made by dividing `top`, or its negative, by something. */
static bool is_quotient_of(const struct games_working *working, const struct games_number *number,
                           int64_t top)
{
    for (int i = 0; i < working->step_count; i++) {
        struct games_step step = working->steps[i];
        if (working->step_tiles[i] == number->tiles && step.symbol == '/')
            return step.left.denominator == 1 && magnitude(step.left.numerator) == (uint64_t)top;
    }
    return false;
}

/* A half may be called 4/8 only if it was made or stated so. Otherwise 4 and 8 are tiles. */
static bool is_name_of(const struct games_number *number, const struct fraction_literal *literal,
                       const struct reading *reading, const struct games_working *working)
{
    if (games_fraction_compare(number->value, literal->value) != 0)
        return false;
    return games_reading_knows_spelling(reading, literal) ||
           is_quotient_of(working, number, literal->top.number);
}

/*
 * The tokens 1 2 / may mean a half that is to hand, or start with the number 1. If both are
 * possible, the reading chooses. It need not choose between equal numbers, as either leaves the
 * same values to hand.
 */
static struct meaning chosen_meaning(struct reading *reading, const struct games_working *working,
                                     unsigned used, const struct games_token *tokens, size_t count)
{
    size_t whole_length = is_unwritten_zero(tokens[0]) && count >= 3 ? 3 : 1; /* -7 is 0 7 - */
    struct meaning whole = usual_meaning(working, used, tokens, whole_length);
    struct fraction_literal literal = games_fraction_literal(tokens, count);
    if (literal.length == 0 || !is_unbroken(reading, &literal))
        return whole;
    for (int i = 0; i < working->count; i++) {
        const struct games_number *number = &working->numbers[i];
        if ((number->tiles & used) || !is_name_of(number, &literal, reading, working))
            continue;
        if (whole.number && reading_takes_second(reading))
            return whole;
        return (struct meaning){number, literal.length, literal.product};
    }
    return whole;
}

static struct meaning next_meaning(struct reading *reading, const struct games_working *working,
                                   unsigned used, const struct games_token *tokens, size_t count)
{
    if (tokens[0].symbol)
        return (struct meaning){.length = 1, .sign = tokens[0]};
    if (reading->is_usual)
        return usual_meaning(working, used, tokens, count);
    return chosen_meaning(reading, working, used, tokens, count);
}

static enum games_status why_missing(const struct games_working *working, struct games_token token)
{
    if (is_unwritten_zero(token))
        return GAMES_EXPECTED_NUMBER;
    for (int i = 0; i < working->puzzle.tile_count; i++)
        if (working->puzzle.tiles[i] == token.number)
            return GAMES_TILE_USED_UP;
    for (int i = 0; i < working->step_count; i++)
        if (games_literal_length(&token, 1, working->steps[i].result) > 0)
            return GAMES_TILE_USED_UP;
    return GAMES_NO_SUCH_TILE;
}

/* No two of its numbers share a tile, so they always fit. */
struct stack {
    struct games_number numbers[GAMES_MAX_TILES];
    size_t depth;
};

/* Joins the top two numbers of the stack, if the puzzle's rules allow that step. */
static enum games_status take_step(struct games_working *working, struct stack *stack, char symbol,
                                   struct games_step *step)
{
    if (stack->depth < 2)
        return GAMES_MISSING_OPERAND;
    struct games_number right = stack->numbers[--stack->depth];
    struct games_number *top = &stack->numbers[stack->depth - 1];
    *step = (struct games_step){.left = top->value, .right = right.value, .symbol = symbol};
    enum games_status status = games_fraction_apply(step->left, symbol, step->right, &step->result);
    if (status != GAMES_OK)
        return status;
    if (!working->puzzle.fractions && step->result.numerator <= 0)
        return GAMES_STEP_NOT_POSITIVE;
    if (!working->puzzle.fractions && step->result.denominator != 1)
        return GAMES_STEP_NOT_WHOLE;

    assert(working->step_count < GAMES_MAX_TILES - 1);
    *top = (struct games_number){step->result, top->tiles | right.tiles};
    working->step_tiles[working->step_count] = top->tiles;
    working->steps[working->step_count++] = *step;
    return GAMES_OK;
}

/* The result stands where the first of its numbers stood. */
static void replace_numbers(struct games_working *working, struct games_number result)
{
    int kept = 0;
    bool placed = false;
    for (int i = 0; i < working->count; i++) {
        if (!(working->numbers[i].tiles & result.tiles)) {
            working->numbers[kept++] = working->numbers[i];
        } else if (!placed) {
            working->numbers[kept++] = result;
            placed = true;
        }
    }
    working->count = kept;
}

enum games_status games_reading_apply(struct reading *reading, struct games_working *working,
                                      const struct games_rpn *rpn, struct games_verdict *verdict)
{
    struct games_working after = *working;
    struct stack stack = {.depth = 0};
    enum games_status status = GAMES_OK;
    *verdict = (struct games_verdict){.value = {0, 1}};

    /* After a bad step we go on taking numbers, as a missing one is the worse mistake. */
    for (size_t at = 0; at < rpn->count;) {
        struct meaning meaning =
            next_meaning(reading, working, verdict->used, rpn->tokens + at, rpn->count - at);
        if (meaning.length == 0) {
            verdict->fault = rpn->tokens[at];
            return why_missing(working, verdict->fault);
        }
        if (meaning.number) {
            verdict->used |= meaning.number->tiles;
            stack.numbers[stack.depth++] = *meaning.number;
        }
        if (meaning.sign.symbol && status == GAMES_OK) {
            verdict->fault = meaning.sign;
            status = take_step(&after, &stack, meaning.sign.symbol, &verdict->step);
        }
        at += meaning.length;
    }
    if (status != GAMES_OK)
        return status;
    if (stack.depth != 1)
        return stack.depth == 0 ? GAMES_EXPECTED_NUMBER : GAMES_EXPECTED_OPERATOR;

    struct games_number result = stack.numbers[0];
    *verdict = (struct games_verdict){.value = result.value, .used = result.tiles};
    replace_numbers(&after, result);
    *working = after;
    return GAMES_OK;
}

enum games_status games_working_apply(struct games_working *working, const struct games_rpn *rpn,
                                      struct games_verdict *verdict)
{
    return games_reading_apply(&(struct reading){.is_usual = true}, working, rpn, verdict);
}

enum games_status games_referee(const struct games_puzzle *puzzle, const struct games_rpn *answer,
                                struct games_verdict *verdict)
{
    struct games_working working = games_working_start(puzzle);
    enum games_status status = games_working_apply(&working, answer, verdict);
    if (lacks_number(status))
        return status;
    return games_working_is_answer(&working, verdict->used) ? status : GAMES_TOO_FEW_TILES;
}

static struct games_number result_of(const struct games_working *working, int step)
{
    return (struct games_number){working->steps[step].result, working->step_tiles[step]};
}

bool games_working_undo(struct games_working *working)
{
    if (working->step_count == 0)
        return false;
    int kept = working->step_count - 1;
    while (kept > 0 && !(working->line_starts >> kept & 1))
        kept--;

    struct games_working replayed = games_working_start(&working->puzzle);
    for (int step = 0; step < kept; step++)
        replace_numbers(&replayed, result_of(working, step));
    memcpy(working->numbers, replayed.numbers, sizeof replayed.numbers);
    working->count = replayed.count;
    working->step_count = kept;
    working->line_starts &= (1U << kept) - 1;
    return true;
}

int64_t games_distance(struct games_fraction value, int64_t target)
{
    if (value.denominator != 1 || value.numerator < 0)
        return INT64_MAX;
    return (int64_t)gap_between(value.numerator, target);
}

/* Where some tiles must be used, a result that has enough of them beats one that is nearer. */
static bool beats(const struct games_working *working, struct games_number a, struct games_number b)
{
    bool has_enough = games_working_is_answer(working, a.tiles);
    if (has_enough != games_working_is_answer(working, b.tiles))
        return has_enough;
    int64_t target = working->puzzle.target;
    return games_distance(a.value, target) < games_distance(b.value, target);
}

bool games_working_nearest(const struct games_working *working, struct games_number *nearest)
{
    if (!games_working_latest(working, nearest))
        return false;
    for (int step = working->step_count - 1; step >= 0; step--)
        if (beats(working, result_of(working, step), *nearest))
            *nearest = result_of(working, step);
    return true;
}

bool games_working_latest(const struct games_working *working, struct games_number *latest)
{
    if (working->step_count == 0)
        return false;
    *latest = result_of(working, working->step_count - 1);
    return true;
}
