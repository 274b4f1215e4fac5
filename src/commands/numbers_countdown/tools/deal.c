/* The deal tool: a sheet of puzzles and its key, as lines, as events, or as a page to print. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>

#include "base/wait.h"
#include "cli/values.h"
#include "commands/numbers_countdown/tools/page.h"
#include "play/seed.h"

struct dealing {
    const struct setting *settings;
    struct report *report;
    struct games_rounds_rules rules;
    struct sheet sheet; /* empty if the puzzles are drawn one by one */
    uint64_t seed;
    struct games_ease *ease; /* for the difficulties in JSON, where there is no key to give them */
};

static int difficulty_of(const struct dealing *dealing, const struct games_puzzle *puzzle)
{
    struct games_working start = games_working_start(puzzle);
    enum games_status status =
        games_ease_weigh_within(dealing->ease, &start, !is_childs_level(dealing->rules.level), 0);
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    return status == GAMES_OK ? games_ease_difficulty(dealing->ease, puzzle->target)
                              : GAMES_OUT_OF_REACH;
}

static void show_event(const struct dealing *dealing, int64_t number,
                       const struct games_puzzle *puzzle, const struct games_advice *advice)
{
    struct report *report = dealing->report;
    int difficulty = advice ? advice->difficulty : difficulty_of(dealing, puzzle);
    event_open(report, "deal");
    field_integer(report, "round", number);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "target", puzzle->target);
    field_optional(report, "difficulty", difficulty != GAMES_OUT_OF_REACH, difficulty);
    if (advice) {
        field_integer(report, "best_value", advice->easiest.value);
        field_text(report, "best_expression", advice->easiest.expression);
    }
    event_close(report);
}

/* `advice` is NULL except in the key, whose lines are comments so that `solve` can read a sheet. */
static void show(const struct dealing *dealing, int64_t number, const struct games_puzzle *puzzle,
                 const struct games_advice *advice)
{
    struct report *report = dealing->report;
    bool is_page = dealing->settings[HTML].given;
    if (report->json)
        show_event(dealing, number, puzzle, advice);
    else if (is_page && advice)
        page_add_answer(report, number, puzzle, advice);
    else if (is_page)
        page_add_puzzle(report, number, puzzle);
    else if (advice)
        say(report, "# %" PRId64 ". %" PRId64 " = %s%s", number, advice->easiest.value,
            advice->easiest.expression,
            advice->easiest.distance > 0 ? "  (the nearest possible)" : "");
    else
        say_text(report, puzzle_line(puzzle).text);
}

/* Each pass draws the same puzzles again, so that a long run needs no memory. */
static void show_all(const struct dealing *dealing, bool with_advice)
{
    enum { FLUSH_MILLISECONDS = 50 };
    enum games_technique drill = drill_wanted(dealing->settings);
    struct games_rounds *game = check_allocation(games_rounds_new(&dealing->rules, dealing->seed));
    games_rounds_drill(game, drill);
    int64_t next_flush = 0;
    for (int64_t i = 0; i < dealing->rules.rounds; i++) {
        struct games_puzzle puzzle;
        if (dealing->sheet.count > 0)
            puzzle = dealing->sheet.puzzles[i];
        else if (games_rounds_draw(game, large_wanted(&dealing->settings[LARGE], drill, i),
                                   &puzzle) != GAMES_OK)
            die_out_of_memory();
        if (with_advice && games_rounds_set_puzzle(game, &puzzle) != GAMES_OK)
            die_out_of_memory();
        show(dealing, i + 1, &puzzle, with_advice ? games_rounds_advice(game) : NULL);
        if (monotonic_now() >= next_flush) { /* or slow deals would wait for a buffer to fill */
            output_flush();
            next_flush = monotonic_now() + FLUSH_MILLISECONDS;
        }
    }
    games_rounds_free(game);
}

static void show_sheet(struct dealing *dealing)
{
    const struct setting *settings = dealing->settings;
    bool is_page = settings[HTML].given;
    if (dealing->report->json) {
        dealing->ease = check_allocation(games_ease_new());
        show_all(dealing, settings[ANSWERS].given);
        games_ease_free(dealing->ease);
        return;
    }
    struct phrase label = {""};
    if (!settings[PUZZLES].given)
        label = phrase_printf("Seed %" PRIu64, dealing->seed);
    if (is_page)
        page_open(dealing->report, &dealing->rules, label.text);
    show_all(dealing, false);
    if (settings[ANSWERS].given) {
        if (is_page)
            page_open_key(dealing->report, label.text);
        else
            say(dealing->report, "\n# Answers");
        show_all(dealing, true);
    }
    if (is_page)
        page_close(dealing->report);
}

/* A drill has few enough puzzles for one to come twice, so it is dealt as a whole sheet. */
static bool prepare_drill(struct dealing *dealing, struct fault *fault)
{
    if (!dealing->settings[TECHNIQUE].given || dealing->sheet.count > 0)
        return true;
    struct games_rounds *game = check_allocation(games_rounds_new(&dealing->rules, dealing->seed));
    bool can_deal = set_up_drill(game, dealing->settings, fault);
    games_rounds_free(game);
    return can_deal &&
           sheet_deal(dealing->settings, &dealing->rules, dealing->seed, &dealing->sheet, fault);
}

static bool prepare(struct dealing *dealing, const struct arguments *arguments,
                    enum games_rounds_kind kind)
{
    struct text lines = {0};
    struct fault fault;
    bool is_ready = sheet_load(arguments, &lines, &fault);
    if (!is_ready)
        report_fault(dealing->report, STATUS_FAILED, NO_LINE, &fault);
    else if (!rounds_read_rules(arguments, kind, lines.bytes, dealing->seed, &dealing->rules,
                                &dealing->sheet, &fault) ||
             !prepare_drill(dealing, &fault))
        is_ready = usage_error(dealing->report, "%s", fault.message);
    text_free(&lines);
    return is_ready;
}

static void warn_of_other_rules(const struct dealing *dealing)
{
    if (dealing->rules.kind != GAMES_ROUNDS_24 && sheet_looks_like_24(&dealing->sheet))
        remark("warning: these look like hands of 24; for its rules, use deal 24");
    sheet_doubt_level(&dealing->sheet, dealing->rules.level);
}

static void make_notes(const struct dealing *dealing, const struct arguments *arguments)
{
    if (dealing->rules.kind == GAMES_ROUNDS_24 || is_childs_level(dealing->rules.level))
        note_ignored(arguments, "large", "on puzzles with no large tiles");
    note_unused_counts(arguments, dealing->rules.rounds);
    sheet_note_range(&dealing->sheet);
    const struct setting *settings = dealing->settings;
    if (sheet_has_shape(settings) && !settings[SOLVABLE].given && !settings[LEVEL].given &&
        !settings[TECHNIQUE].given)
        remark("many of these may have no exact answer; --solvable leaves those out");
    if (settings[PUZZLES].given) {
        note_ignored(arguments, "seed", "with --puzzles");
        note_ignored(arguments, "daily", "with --puzzles");
        if (settings[HTML].given || settings[ANSWERS].given)
            warn_of_other_rules(dealing);
    } else if (!arguments->common[COMMON_SEED].given) {
        remark("to deal this sheet again, or for its key, use --seed %" PRIu64, dealing->seed);
    }
}

void countdown_deal(const struct arguments *arguments, struct report *report)
{
    static const char *const kind_names[] = {
        [GAMES_ROUNDS_TV] = "tv", [GAMES_ROUNDS_24] = "24", NULL};
    int kind = arguments->operand_count > 0 ? find_choice(arguments->operands[0], kind_names)
                                            : GAMES_ROUNDS_TV;
    if (kind < 0 || arguments->operand_count > 1) {
        usage_error(report, "name one game, tv or 24; for the number of puzzles, give --count");
        return;
    }
    struct dealing dealing = {.settings = arguments->options, .report = report};
    if (!chosen_seed(arguments, &dealing.seed))
        dealing.seed = fresh_seed();
    if (prepare(&dealing, arguments, (enum games_rounds_kind)kind)) {
        make_notes(&dealing, arguments);
        show_sheet(&dealing);
    }
    sheet_free(&dealing.sheet);
}
