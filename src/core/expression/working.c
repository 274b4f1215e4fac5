/* The referee of the numbers games: which numbers an expression may use, and which steps. */
#include "games/working.h"

#include <string.h>

#include "core/checked.h"
#include "core/expression/scanner.h"
#include "core/expression/working.h"

struct games_working games_working_start(const struct games_puzzle *puzzle)
{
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
    const struct games_number *number; /* NULL if there is none to hand */
    size_t length;
    struct games_token product; /* a * among those tokens, which is still to be worked */
};

/* Finds an unused number that the tokens start with: a result before a tile, and then the first. */
static struct meaning usual_meaning(const struct games_working *working, unsigned used,
                                    const struct games_token *tokens, size_t count)
{
    for (int results = 1; results >= 0; results--) {
        for (int i = 0; i < working->count; i++) {
            const struct games_number *number = &working->numbers[i];
            if ((number->tiles & used) || (count_tiles(number->tiles) > 1) != results)
                continue;
            size_t length = literal_length(tokens, count, number->value);
            if (length > 0)
                return (struct meaning){.number = number, .length = length};
        }
    }
    return (struct meaning){.number = NULL};
}

/* There is a 24/7 in 7*24/7, but not in (7*24)/7, whose tokens are the same. */
static bool is_written_whole(const struct reading *reading, const struct fraction_literal *literal)
{
    struct scanner after_top = {reading->plain->text, literal->top.offset + literal->top.length,
                                reading->notation, true};
    return !literal->product.symbol ||
           (games_scanner_has_token(&after_top) && after_top.at == literal->bar.offset);
}

/* A half may be called 4/8 only if it was made or stated so. Otherwise those are tiles. */
static bool is_name_of(const struct games_number *number, const struct fraction_literal *literal,
                       const struct reading *reading, const struct games_working *working)
{
    if (games_fraction_compare(number->value, literal->value) != 0)
        return false;
    for (int i = 0; i < working->step_count; i++) {
        struct games_step step = working->steps[i];
        if (working->step_tiles[i] == number->tiles && step.symbol == '/' &&
            step.left.denominator == 1 &&
            gap_between(step.left.numerator, 0) == (uint64_t)literal->top.number)
            return true;
    }
    return is_in_lowest_terms(literal) || was_stated(reading, literal);
}

/*
 * The tokens start with a fraction that is to hand, or with a whole number. Which of two equal
 * numbers is meant is no question, as either leaves the same values to hand.
 */
static struct meaning chosen_meaning(struct reading *reading, const struct games_working *working,
                                     unsigned used, const struct games_token *tokens, size_t count)
{
    size_t whole_length = tokens[0].length == 0 && count >= 3 ? 3 : 1; /* -7 is 0 7 - */
    struct meaning whole = usual_meaning(working, used, tokens, whole_length);
    struct fraction_literal literal = games_fraction_literal(tokens, count);
    if (literal.length == 0 || !is_written_whole(reading, &literal))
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

static enum games_status why_missing(const struct games_working *working, struct games_token token)
{
    if (token.length == 0 && token.number == 0) /* the unwritten 0 before a minus sign */
        return GAMES_EXPECTED_NUMBER;
    for (int i = 0; i < working->puzzle.tile_count; i++)
        if (working->puzzle.tiles[i] == token.number)
            return GAMES_TILE_USED_UP;
    for (int i = 0; i < working->step_count; i++)
        if (literal_length(&token, 1, working->steps[i].result) > 0)
            return GAMES_TILE_USED_UP;
    return GAMES_NO_SUCH_TILE;
}

/* Joins the top two numbers of the stack, if the puzzle's rules allow that step. */
static enum games_status take_step(struct games_working *working, struct games_number *pair,
                                   char symbol, struct games_step *step)
{
    *step = (struct games_step){.left = pair[0].value, .right = pair[1].value, .symbol = symbol};
    enum games_status status = games_fraction_apply(step->left, symbol, step->right, &step->result);
    if (status != GAMES_OK)
        return status;
    if (!working->puzzle.fractions && step->result.numerator <= 0)
        return GAMES_STEP_NOT_POSITIVE;
    if (!working->puzzle.fractions && step->result.denominator != 1)
        return GAMES_STEP_NOT_WHOLE;
    pair[0] = (struct games_number){step->result, pair[0].tiles | pair[1].tiles};
    working->step_tiles[working->step_count] = pair[0].tiles;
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
    struct games_number stack[GAMES_MAX_TILES];
    size_t depth = 0;
    enum games_status status = GAMES_OK;
    *verdict = (struct games_verdict){.value = {0, 1}};

    /* After a bad step we go on taking numbers, as a missing one is the worse foul. */
    for (size_t at = 0, length = 1; at < rpn->count; at += length) {
        struct games_token token = rpn->tokens[at];
        length = 1;
        if (!token.symbol) {
            const struct games_token *rest = rpn->tokens + at;
            struct meaning meaning =
                reading->is_usual
                    ? usual_meaning(working, verdict->used, rest, rpn->count - at)
                    : chosen_meaning(reading, working, verdict->used, rest, rpn->count - at);
            if (!meaning.number) {
                verdict->fault = token;
                return why_missing(working, token);
            }
            verdict->used |= meaning.number->tiles;
            stack[depth++] = *meaning.number;
            length = meaning.length;
            token = meaning.product;
        }
        if (token.symbol && status == GAMES_OK) {
            verdict->fault = token;
            status = depth < 2
                         ? GAMES_MISSING_OPERAND
                         : take_step(&after, &stack[--depth - 1], token.symbol, &verdict->step);
        }
    }
    if (status != GAMES_OK)
        return status;
    if (depth != 1)
        return depth == 0 ? GAMES_EXPECTED_NUMBER : GAMES_EXPECTED_OPERATOR;
    *verdict = (struct games_verdict){.value = stack[0].value, .used = stack[0].tiles};
    replace_numbers(&after, stack[0]);
    *working = after;
    return GAMES_OK;
}

enum games_status games_working_apply(struct games_working *working, const struct games_rpn *rpn,
                                      struct games_verdict *verdict)
{
    return games_reading_apply(&(struct reading){.is_usual = true}, working, rpn, verdict);
}

bool games_working_undo(struct games_working *working)
{
    if (working->step_count == 0)
        return false;
    int kept = working->step_count - 1;
    while (kept > 0 && !(working->line_starts >> kept & 1))
        kept--;
    struct games_working start = games_working_start(&working->puzzle);
    for (int step = 0; step < kept; step++)
        replace_numbers(
            &start, (struct games_number){working->steps[step].result, working->step_tiles[step]});
    memcpy(working->numbers, start.numbers, sizeof start.numbers);
    working->count = start.count;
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
bool games_working_nearest(const struct games_working *working, struct games_number *nearest)
{
    int64_t target = working->puzzle.target;
    for (int step = 0; step < working->step_count; step++) {
        struct games_number made = {working->steps[step].result, working->step_tiles[step]};
        int lead = step == 0 ? 1
                             : games_working_is_answer(working, made.tiles) -
                                   games_working_is_answer(working, nearest->tiles);
        if (lead > 0 || (lead == 0 && games_distance(made.value, target) <=
                                          games_distance(nearest->value, target)))
            *nearest = made;
    }
    return working->step_count > 0;
}

bool games_working_latest(const struct games_working *working, struct games_number *latest)
{
    int last = working->step_count - 1;
    if (last >= 0)
        *latest = (struct games_number){working->steps[last].result, working->step_tiles[last]};
    return last >= 0;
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
