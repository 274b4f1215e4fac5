/* The scores command, which lists the personal bests. */
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "store/scores.h"
#include "table/table_writer.h"

static int compare_scores(const void *left, const void *right)
{
    return strcmp(((const struct score *)left)->rules, ((const struct score *)right)->rules);
}

static void write_event(const struct score *score, struct report *report)
{
    event_open(report, "score");
    field_text(report, "game", phrase_before(score->rules, " ").text);
    field_text(report, "rules", score->rules);
    field_integer(report, "best", score->best);
    field_text(report, "unit", score->unit);
    field_text(report, "date", score->date);
    field_integer(report, "seed", score->seed);
    event_close(report);
}

static void write_table(const struct scores *scores, bool color)
{
    static const struct table_column columns[] = {{"Best", .numeric = true},
                                                  {.heading = "Measure"},
                                                  {.heading = "Date"},
                                                  {"Seed", .numeric = true},
                                                  {.heading = "Game"}};
    struct table_writer writer = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = color};
    for (const struct score *score = scores->list; score < scores->list + scores->count; score++) {
        table_writer_add(&writer, grouped(score->best).text);
        table_writer_add(&writer, score->unit);
        table_writer_add(&writer, score->date);
        table_writer_add(&writer, as_integer(score->seed).text);
        table_writer_add(&writer, score->rules);
    }
    table_writer_flush(&writer);
    table_writer_free(&writer);
}

static void show(struct scores *scores, struct report *report)
{
    qsort(scores->list, scores->count, sizeof *scores->list, compare_scores);
    for (size_t i = 0; i < scores->count; i++)
        write_event(&scores->list[i], report);
    if (!report->json)
        write_table(scores, report->color);
}

static void run(const struct arguments *arguments, struct report *report)
{
    struct scores scores;
    struct fault fault;
    (void)arguments;
    if (!scores_read(&scores, &fault))
        report_fault(report, STATUS_FAILED, NO_LINE, &fault);
    else if (scores.count == 0)
        say(report, "No personal bests yet. Play a game at a terminal to set one.");
    else
        show(&scores, report);
    scores_free(&scores);
}

static const struct mode modes[] = {
    {.rules = "Lists your best result for each game and set of rules. Only play at a terminal sets "
              "one, and not with a hint, fixed moves, or a chosen seed or puzzle. They are kept in "
              "$XDG_STATE_HOME/games-suite/scores, by default under ~/.local/state.",
     .run = run,
     .no_working = true},
    {0},
};

static const struct example examples[] = {{"", "List them."}, {0}};

const struct command scores_command = {"scores", "List your personal bests", modes,
                                       .examples = examples};
