/* Reads stat lines and single values, and holds other lines back in case they are titles. */
#include "commands/nfl_rating/loose_lines.h"

#include <string.h>

#include "commands/nfl_rating/stat_line.h"

enum { BOT_PATIENCE_MILLISECONDS = 1000, NUMBERS_IN_A_STAT_LINE = 4 };

static void report_held(struct loose_lines *loose)
{
    for (int i = 0; i < loose->held_count; i++)
        reject(loose->board->report, loose->held[i].line, &loose->held[i].fault);
    loose->held_count = 0;
}

static void settle(struct loose_lines *loose)
{
    report_held(loose);
    loose->settled = true;
}

static void hold(struct loose_lines *loose, int64_t line, const struct fault *fault)
{
    loose->held[loose->held_count++] = (struct held_fault){line, *fault};
    if (loose->settled || loose->held_count == MAX_TITLE_LINES)
        settle(loose);
}

static void drop_values(struct loose_lines *loose)
{
    if (loose->value_count == 0)
        return;
    struct fault fault;
    fault_set(&fault, "only %d of the five values came, so the %s are missing", loose->value_count,
              word_at(MEANING_NAMES, loose->value_count).text);
    hold(loose, loose->gathered.line, &fault);
    loose->value_count = 0;
}

/* A bad value still takes its place among the five, or every later one would be misread. */
static void take_value(struct loose_lines *loose, const char *line, int64_t number)
{
    if (loose->value_count == 0) {
        loose->gathered = passer_new(number);
        loose->gathered.has_figures = loose->gathered.is_stat_line = true;
        loose->value_was_bad = false;
    }
    struct fault fault;
    int figure = loose->value_count++;
    if (!read_figure(line, (enum meaning)figure, &loose->gathered.figures[figure], &fault)) {
        loose->value_was_bad = true;
        hold(loose, number, &fault);
    }
    if (loose->value_count < FIGURES)
        return;
    loose->value_count = 0;
    settle(loose);
    if (!loose->value_was_bad)
        board_add(loose->board, &loose->gathered);
}

static bool is_a_value(const struct loose_lines *loose, const char *line)
{
    int64_t value = 0;
    bool one_word = !strpbrk(line, " \t;|") && strchr(line, ',') == strrchr(line, ',');
    return games_integer_parse(line, &value) == GAMES_OK ||
           (one_word && (loose->value_count > 0 || is_ascii_digit(*line)));
}

static void take(struct loose_lines *loose, const char *line, int64_t number, bool may_be_other)
{
    struct passer passer = passer_new(number);
    struct fault fault;
    int numbers = 0;
    bool read = strlen(line) > MAX_LINE
                    ? fault_set(&fault, LINE_TOO_LONG)
                    : read_stat_line(line, &passer, &loose->name, &numbers, &fault);
    if (!read && may_be_other && numbers < NUMBERS_IN_A_STAT_LINE) {
        if (is_a_value(loose, line)) {
            take_value(loose, line, number);
            return;
        }
        struct fault neither;
        fault_set(&neither, "%s is neither a header nor a stat line: %s", quoted(line).text,
                  fault.message);
        hold(loose, number, &neither);
        return;
    }
    drop_values(loose);
    settle(loose);
    if (read)
        board_add(loose->board, &passer);
    else
        reject(loose->board->report, number, &fault);
}

void loose_lines_take(struct loose_lines *loose, const char *line, int64_t number)
{
    take(loose, line, number, true);
}

void loose_lines_take_stat_line(struct loose_lines *loose, const char *line, int64_t number)
{
    take(loose, line, number, false);
}

void loose_lines_were_titles(struct loose_lines *loose)
{
    if (loose->settled)
        drop_values(loose);
    loose->held_count = loose->value_count = 0;
}

void loose_lines_before_waiting(struct loose_lines *loose, struct input *input)
{
    if (loose->held_count > 0 && loose->board->report->json &&
        !input_wait(input, BOT_PATIENCE_MILLISECONDS))
        settle(loose);
}

void loose_lines_finish(struct loose_lines *loose)
{
    drop_values(loose);
    report_held(loose);
    text_free(&loose->name);
}
