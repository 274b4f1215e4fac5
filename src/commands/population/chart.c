/* Plots a projection with characters, to fit the terminal. */
#include "commands/population/population.h"

#include <string.h>

#include "term/terminal.h"

enum {
    MOST_ROWS = 13,
    LEAST_ROWS = 5,
    ROWS_PER_LABEL = 4,
    MOST_COLUMNS = 110,
    LEAST_COLUMNS = 2,
    ROWS_BELOW = 11
};

#define Y_TITLE "People"

struct chart {
    int rows, columns, label_width;
    int64_t first, last; /* seconds from the baseline, the earlier one first */
    int64_t values[MOST_COLUMNS];
    int64_t low, high;
    bool unicode;
};

/* So many parts of the way from one number to a larger one, without overflow. */
static int64_t part_way(int64_t from, int64_t to, int part, int parts)
{
    int64_t span = to - from;
    return from + span / parts * part + span % parts * part / parts;
}

/* Widens the range so that every label is a round number. */
static void round_range(struct chart *chart, int64_t least, int64_t most)
{
    int intervals = (chart->rows - 1) / ROWS_PER_LABEL;
    int64_t unit = 1;
    while ((most - least) / unit / intervals >= 20)
        unit *= 10;
    chart->low = least - least % unit;
    int64_t step = ((most - chart->low - 1) / unit / intervals + 1) * unit;
    bool fits = step <= (INT64_MAX - chart->low) / intervals;
    chart->high = fits ? chart->low + step * intervals : most;
}

static void fit_to_window(struct chart *chart, int64_t one_end, int64_t other_end)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    chart->rows = MOST_ROWS;
    while (chart->rows > LEAST_ROWS && chart->rows + ROWS_BELOW > height)
        chart->rows -= ROWS_PER_LABEL;
    round_range(chart, one_end < other_end ? one_end : other_end,
                one_end < other_end ? other_end : one_end);

    size_t digits = strlen(grouped(chart->high).text);
    chart->label_width = (int)(digits > strlen(Y_TITLE) ? digits : strlen(Y_TITLE));
    int room = width - chart->label_width - 3;
    chart->columns = room < LEAST_COLUMNS ? LEAST_COLUMNS : room;
    if (chart->columns > MOST_COLUMNS)
        chart->columns = MOST_COLUMNS;
}

static void sample(struct chart *chart, const struct scenario *scenario)
{
    for (int i = 0; i < chart->columns; i++) {
        int column = chart->first < 0 ? chart->columns - 1 - i : i; /* outwards is quicker */
        int64_t seconds = part_way(chart->first, chart->last, column, chart->columns - 1);
        chart->values[column] = projection_at(scenario, seconds).population;
    }
}

/* Each row holds three heights, of which the middle one is the row's own value. */
static const char *mark_at(const struct chart *chart, int row, int column)
{
    static const char *const unicode[] = {"▁", "━", "▔"};
    static const char *const ascii[] = {".", "*", "'"};
    double share = chart->high > chart->low ? (double)(chart->values[column] - chart->low) /
                                                  (double)(chart->high - chart->low)
                                            : 0;
    int height = (int)(share * 3 * (chart->rows - 1) + 1.5);
    return height / 3 == row ? (chart->unicode ? unicode : ascii)[height % 3] : " ";
}

static void say_row(const struct chart *chart, int row, struct report *report)
{
    static const char *const axes[2][2] = {{"|", "+"}, {"│", "┤"}};
    bool labelled = row % ROWS_PER_LABEL == 0 && (row == 0 || chart->high > chart->low);
    struct text line = {0};
    text_printf(&line, "%*s %s", chart->label_width,
                labelled ? grouped(part_way(chart->low, chart->high, row, chart->rows - 1)).text
                         : "",
                axes[chart->unicode][labelled]);
    for (int column = 0; column < chart->columns; column++)
        text_put(&line, mark_at(chart, row, column));
    while (line.bytes[line.length - 1] == ' ')
        text_cut(&line, line.length - 1);
    say(report, "%s", line.bytes);
    text_free(&line);
}

/* Labels both ends, and as many round years between them as fit. */
static void say_time_axis(const struct chart *chart, const struct scenario *scenario,
                          struct target earlier, struct target later)
{
    static const int32_t steps[] = {1,   2,    5,    10,   20,    50,    100,  200,
                                    500, 1000, 2000, 5000, 10000, 20000, 50000};
    struct phrase last_label = target_text(scenario, later);
    int last_start = chart->columns - (int)strlen(last_label.text);
    size_t step = 0;
    while (step + 1 < COUNT_OF(steps) &&
           (later.moment.date.year - earlier.moment.date.year) / steps[step] > chart->columns / 10)
        step++;

    bool ticks[MOST_COLUMNS] = {true};
    ticks[chart->columns - 1] = true;
    struct text labels = {0};
    text_put(&labels, target_text(scenario, earlier).text);
    for (int32_t year = earlier.moment.date.year + 1;
         year <= later.moment.date.year && chart->last > chart->first; year++) {
        struct moment moment = {{year, 1, 1},
                                earlier.moment.is_bare_year && later.moment.is_bare_year};
        double share = (double)(target_at(scenario, moment).seconds - chart->first) /
                       (double)(chart->last - chart->first);
        int column = (int)(share * (chart->columns - 1) + 0.5);
        struct phrase label = moment_text(year_moment(year));
        int start = column - (int)strlen(label.text) / 2;
        if (year % steps[step] != 0 || start <= (int)labels.length + 1 ||
            start + (int)strlen(label.text) >= last_start - 1)
            continue;
        ticks[column] = true;
        text_repeat(&labels, ' ', start - (int)labels.length);
        text_put(&labels, label.text);
    }
    if (last_start > (int)labels.length) {
        text_repeat(&labels, ' ', last_start - (int)labels.length);
        text_put(&labels, last_label.text);
    }

    static const char *const strokes[2][2] = {{"-", "+"}, {"─", "┬"}};
    struct text axis = {0};
    for (int column = 0; column < chart->columns; column++)
        text_put(&axis, strokes[chart->unicode][ticks[column]]);
    say(scenario->report, "%*s %s%s", chart->label_width, "", chart->unicode ? "└" : "+",
        text_string(&axis));
    say(scenario->report, "%*s  %s\n", chart->label_width, "Year", labels.bytes);
    text_free(&axis);
    text_free(&labels);
}

void show_chart(const struct scenario *scenario, struct target target)
{
    int64_t seconds = target.seconds;
    int64_t reached = projection_at(scenario, seconds).population;
    struct chart chart = {.first = seconds < 0 ? seconds : 0,
                          .last = seconds < 0 ? 0 : seconds,
                          .unicode = scenario->report->unicode};
    fit_to_window(&chart, scenario->start, reached);
    sample(&chart, scenario);

    say(scenario->report, "%*s", chart.label_width, Y_TITLE);
    for (int row = chart.rows - 1; row >= 0; row--)
        say_row(&chart, row, scenario->report);
    struct target start = target_at(scenario, scenario->from);
    say_time_axis(&chart, scenario, seconds < 0 ? target : start, seconds < 0 ? start : target);
}
