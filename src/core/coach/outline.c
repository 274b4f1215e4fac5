/* Builds the outline of an answer from its steps, and names its technique. */
#include "core/coach/outline.h"

#include <assert.h>
#include <string.h>

/*
 * Negative if `a` goes first. Between equal values the simpler does, so that 25 * 4 + 100 is as
 * simple as 100 + 25 * 4. Only members that are alike throughout tie, so their order cannot matter.
 */
static int compare_members(struct member a, struct member b)
{
    if (a.inverse != b.inverse)
        return a.inverse - b.inverse;
    if (a.part->value != b.part->value)
        return a.part->value > b.part->value ? -1 : 1;
    if (a.part->tile_count != b.part->tile_count)
        return a.part->tile_count - b.part->tile_count;
    assert(a.part->kind == b.part->kind); /* a sum holds no sum, and a product no product */
    int order = a.part->count - b.part->count;
    for (int i = 0; order == 0 && i < a.part->count; i++)
        order = compare_members(a.part->members[i], b.part->members[i]);
    return order;
}

/* A sum within a sum, or a product within a product, loses its brackets. */
static void add_member(struct part *whole, struct member member)
{
    const struct part *part = member.part;
    if (part->kind == whole->kind) {
        for (int i = 0; i < part->count; i++)
            add_member(whole, (struct member){part->members[i].part,
                                              part->members[i].inverse != member.inverse});
        return;
    }
    assert(whole->count < GAMES_MAX_TILES);
    int at = whole->count++;
    for (; at > 0 && compare_members(member, whole->members[at - 1]) < 0; at--)
        whole->members[at] = whole->members[at - 1];
    whole->members[at] = member;
}

/* The latest of `count` parts that uses no tile outside `tiles`, or else the first part. */
static const struct part *latest_within(const struct part *parts, int count, unsigned tiles)
{
    int at = count - 1;
    while (at > 0 && (parts[at].tiles & ~tiles))
        at--;
    return &parts[at];
}

/* Adds the part that a step makes, after the `count` that there are. */
static void add_step(struct part *parts, int count, struct games_step step, unsigned tiles)
{
    const struct part *one = latest_within(parts, count, tiles);
    const struct part *other = latest_within(parts, count, tiles & ~one->tiles);
    bool one_is_left = one->value == step.left.numerator;
    bool is_sum = step.symbol == '+' || step.symbol == '-';
    bool inverse = step.symbol == '-' || step.symbol == '/';
    parts[count] = (struct part){.kind = is_sum ? PART_SUM : PART_PRODUCT,
                                 .value = step.result.numerator,
                                 .tiles = tiles,
                                 .tile_count = one->tile_count + other->tile_count};
    add_member(&parts[count], (struct member){one_is_left ? one : other, false});
    add_member(&parts[count], (struct member){one_is_left ? other : one, inverse});
}

const struct part *games_outline_answer(struct outline *outline,
                                        const struct games_working *working, unsigned tiles)
{
    int count = 0;
    for (int i = 0; i < working->puzzle.tile_count; i++)
        outline->parts[count++] = (struct part){.kind = PART_TILE,
                                                .value = working->puzzle.tiles[i],
                                                .tiles = 1U << i,
                                                .tile_count = 1};
    if (count == 0)
        return NULL;
    for (int i = 0; i < working->step_count; i++) {
        struct games_step step = working->steps[i];
        if (working->step_tiles[i] & ~tiles)
            continue;
        if (step.result.denominator != 1 || step.result.numerator <= 0)
            return NULL;
        add_step(outline->parts, count++, step, working->step_tiles[i]);
    }
    const struct part *answer = latest_within(outline->parts, count, tiles);
    return answer->tiles == tiles ? answer : NULL;
}

const struct part *games_outline_solution(struct outline *outline,
                                          const struct games_puzzle *puzzle,
                                          const struct games_solution *solution)
{
    struct games_working working = games_working_start(puzzle);
    struct games_verdict verdict;
    if (games_working_read(&working, solution->expression, (struct games_notation){0}, &verdict,
                           NULL) != GAMES_OK)
        return NULL;
    return games_outline_answer(outline, &working, verdict.used);
}

/* Such as 100 - 3, but not 100 - 25. */
static bool is_changed_large_tile(const struct part *sum)
{
    for (int i = 1; i < sum->count; i++)
        if (is_large_tile(sum->members[i].part))
            return false;
    return is_large_tile(sum->members[0].part);
}

enum games_technique games_outline_technique(const struct part *answer)
{
    if (!answer)
        return GAMES_NO_TECHNIQUE;
    const struct part *term = main_term(answer);
    const struct part *lead = lead_of(term);
    if (term->kind == PART_TILE)
        return GAMES_TECHNIQUE_ADD;
    if (lead->kind == PART_SUM && main_term(lead)->kind == PART_PRODUCT)
        return count_inverse(term) > 0 ? GAMES_TECHNIQUE_DIVIDE : GAMES_TECHNIQUE_NESTED;
    if (lead->kind == PART_SUM && is_changed_large_tile(lead))
        return GAMES_TECHNIQUE_SPLIT;
    return term->count - count_inverse(term) >= 3 ? GAMES_TECHNIQUE_FACTOR : GAMES_TECHNIQUE_ADJUST;
}

enum games_technique games_answer_technique(const struct games_working *working,
                                            struct games_number answer)
{
    struct outline outline;
    return games_outline_technique(games_outline_answer(&outline, working, answer.tiles));
}

enum games_technique games_solution_technique(const struct games_puzzle *puzzle,
                                              const struct games_solution *solution)
{
    struct outline outline;
    return games_outline_technique(games_outline_solution(&outline, puzzle, solution));
}

const char *games_technique_name(enum games_technique technique)
{
    static const char *const names[] = {
        [GAMES_TECHNIQUE_ADD] = "add",       [GAMES_TECHNIQUE_ADJUST] = "adjust",
        [GAMES_TECHNIQUE_FACTOR] = "factor", [GAMES_TECHNIQUE_SPLIT] = "split",
        [GAMES_TECHNIQUE_NESTED] = "nested", [GAMES_TECHNIQUE_DIVIDE] = "divide"};
    return (size_t)technique < sizeof names / sizeof *names ? names[technique] : NULL;
}

enum games_technique games_technique_named(const char *name)
{
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++)
        if (strcmp(name, games_technique_name(each)) == 0)
            return each;
    return GAMES_NO_TECHNIQUE;
}
