/* The deal tool: a worksheet of the puzzles that a game would deal, and its key. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <stdlib.h>

#include "play/seed.h"

static void show_puzzle(const struct games_rounds_board *board, bool with_answer,
                        struct report *report)
{
    const struct games_puzzle *puzzle = &board->puzzle;
    say(report, "%" PRId64 " %s", puzzle->target,
        numbers_text(puzzle->tiles, puzzle->tile_count).text);
    event_open(report, "deal");
    field_integer(report, "round", board->round);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "target", puzzle->target);
    field_optional(report, "difficulty", board->difficulty != GAMES_OUT_OF_REACH,
                   board->difficulty);
    if (with_answer) {
        field_integer(report, "best_value", board->best.value);
        field_text(report, "best_expression", board->best.expression);
    }
    event_close(report);
}

/* Its lines are comments, so that `solve` still reads the whole sheet. */
static void show_key_line(const struct games_rounds_board *board, struct report *report)
{
    if (board->round == 1)
        say(report, "\n# Answers");
    say(report, "# %" PRId64 ". %" PRId64 " = %s%s", board->round, board->best.value,
        board->best.expression, board->best.distance > 0 ? "  (the nearest possible)" : "");
}

/* The key is a second pass over the same deals, so a long sheet needs no memory. */
static bool deal_all(const struct games_rounds_rules *rules, const struct setting *settings,
                     uint64_t seed, bool as_key, struct report *report)
{
    struct games_rounds *game = require(games_rounds_new(rules, seed));
    const struct games_rounds_board *board = games_rounds_view(game);
    struct fault fault;
    bool can_deal =
        set_up_drill(game, settings, &fault) || usage_error(report, "%s", fault.message);
    struct sheet sheet = {0};
    can_deal = can_deal && (deal_sheet(NULL, rules, seed, &sheet, &fault) ||
                            usage_error(report, "%s", fault.message));
    while (can_deal && board->round < rules->rounds) {
        int large = large_wanted(&settings[LARGE], drill_wanted(settings), board->round);
        if ((sheet.count > 0 ? games_rounds_set_puzzle(game, &sheet.puzzles[board->round])
                             : games_rounds_deal(game, large)) != GAMES_OK)
            require(NULL);
        if (as_key)
            show_key_line(board, report);
        else
            show_puzzle(board, settings[ANSWERS].given, report);
        games_rounds_answer(game, &board->seats[0].working, NULL);
    }
    free(sheet.puzzles);
    games_rounds_free(game);
    return can_deal;
}

void countdown_deal(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    int kind =
        arguments->operand_count > 0 ? place_in(arguments->operands[0], "tv|24") : GAMES_ROUNDS_TV;
    struct games_rounds_rules rules;
    struct fault fault;
    if (kind < 0 || arguments->operand_count > 1) {
        usage_error(report, "name one game, tv or 24; for the number of puzzles, give --count");
        return;
    }
    if (!rounds_read_rules(arguments, (enum games_rounds_kind)kind, &rules, &fault)) {
        usage_error(report, "%s", fault.message);
        return;
    }
    if (kind == GAMES_ROUNDS_24 || is_childs_level(rules.level))
        note_idle(arguments, "large", "on puzzles with no large tiles");
    rules.rounds = settings[COUNT].number;
    note_unused_counts(arguments, rules.rounds);
    uint64_t seed = 0;
    if (!chosen_seed(arguments, &seed))
        seed = fresh_seed();
    if (deal_all(&rules, settings, seed, false, report) && settings[ANSWERS].given && !report->json)
        deal_all(&rules, settings, seed, true, report);
}
