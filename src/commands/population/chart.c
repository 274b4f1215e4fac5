/*
 * Plots a projection with characters, to fit the terminal. Each column is one projection, at evenly
 * spaced times. A row can show three heights, by a mark at its bottom, middle or top.
 */
#include "commands/population/population.h"

#include <assert.h>
#include <string.h>

#include "term/terminal.h"

enum {
    MOST_ROWS = 13,
    LEAST_ROWS = 5,
    ROWS_PER_LABEL = 4,
    OTHER_ROWS = 11, /* of the window, for the axis, the figures and the prompt */
    MOST_COLUMNS = 110,
    LEAST_COLUMNS = 2,
    HEIGHTS_PER_ROW = 3
};

static const char y_title[] = "People";

struct strokes {
    const char *marks[HEIGHTS_PER_ROW];
    const char *y_axis, *y_tick, *corner, *x_axis, *x_tick;
};

static const struct strokes unicode_strokes = {{"▁", "━", "▔"}, "│", "┤", "└", "─", "┬"};
static const struct strokes ascii_strokes = {{".", "*", "'"}, "|", "+", "+", "-", "+"};

struct chart {
    const struct scenario *scenario;
    const struct strokes *strokes;
    struct target left, right;
    int rows, columns, label_width;
    int64_t low, high; /* the populations of the bottom and top rows */
};

/* So many parts of the way from one number to a larger one, without overflow. */
static int64_t part_way(int64_t from, int64_t to, int part, int parts)
{
    assert(from <= to && parts > 0);
    int64_t span = to - from;
    return from + span / parts * part + span % parts * part / parts;
}

/* Covers the populations at both ends, and widens the range so that every label is round. */
static void choose_range(struct chart *chart)
{
    int64_t left = projection_at(chart->scenario, chart->left.seconds).population;
    int64_t right = projection_at(chart->scenario, chart->right.seconds).population;
    int64_t least = left < right ? left : right;
    int64_t most = left < right ? right : left;
    int intervals = (chart->rows - 1) / ROWS_PER_LABEL;
    int64_t unit = 1;
    while ((most - least) / unit / intervals >= 20)
        unit *= 10;
    chart->low = least - least % unit;
    int64_t step = ((most - chart->low - 1) / unit / intervals + 1) * unit;
    bool fits = step <= (INT64_MAX - chart->low) / intervals;
    chart->high = fits ? chart->low + step * intervals : most;
}

static void fit_to_window(struct chart *chart)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    chart->rows = MOST_ROWS;
    while (chart->rows > LEAST_ROWS && chart->rows + OTHER_ROWS > height)
        chart->rows -= ROWS_PER_LABEL;
    choose_range(chart);

    size_t digits = strlen(grouped(chart->high).text);
    chart->label_width = (int)(digits > strlen(y_title) ? digits : strlen(y_title));
    chart->columns = width - chart->label_width - 3;
    if (chart->columns < LEAST_COLUMNS)
        chart->columns = LEAST_COLUMNS;
    if (chart->columns > MOST_COLUMNS)
        chart->columns = MOST_COLUMNS;
}

/* A column's height above the bottom of the chart. A row's own value is at its middle height. */
static int height_of(const struct chart *chart, int column)
{
    int64_t seconds =
        part_way(chart->left.seconds, chart->right.seconds, column, chart->columns - 1);
    int64_t population = projection_at(chart->scenario, seconds).population;
    double range = (double)(chart->high - chart->low);
    double share = range > 0 ? (double)(population - chart->low) / range : 0;
    return (int)(share * HEIGHTS_PER_ROW * (chart->rows - 1) + 1.5);
}

static void say_row(const struct chart *chart, int row)
{
    bool labelled = row % ROWS_PER_LABEL == 0 && (row == 0 || chart->high > chart->low);
    struct phrase label = grouped(part_way(chart->low, chart->high, row, chart->rows - 1));
    struct text line = {0};
    text_printf(&line, "%*s %s", chart->label_width, labelled ? label.text : "",
                labelled ? chart->strokes->y_tick : chart->strokes->y_axis);
    for (int column = 0; column < chart->columns; column++) {
        int height = height_of(chart, column) - row * HEIGHTS_PER_ROW;
        bool in_row = height >= 0 && height < HEIGHTS_PER_ROW;
        text_put(&line, in_row ? chart->strokes->marks[height] : " ");
    }
    say(chart->scenario->report, "%s", trim_end(line.bytes));
    text_free(&line);
}

/* The least round number of years that leaves about ten columns for each label. */
static int32_t years_between_labels(const struct chart *chart)
{
    static const int32_t steps[] = {1,   2,    5,    10,   20,    50,    100,  200,
                                    500, 1000, 2000, 5000, 10000, 20000, 50000};
    int32_t years = chart->right.moment.date.year - chart->left.moment.date.year;
    size_t i = 0;
    while (i + 1 < COUNT_OF(steps) && years / steps[i] > chart->columns / 10)
        i++;
    return steps[i];
}

static int column_of_year(const struct chart *chart, int32_t year)
{
    struct moment moment = {{year, 1, 1},
                            chart->left.moment.is_bare_year && chart->right.moment.is_bare_year};
    double share = (double)(target_at(chart->scenario, moment).seconds - chart->left.seconds) /
                   (double)(chart->right.seconds - chart->left.seconds);
    return (int)(share * (chart->columns - 1) + 0.5);
}

static void put_label(struct text *labels, int start, const char *label)
{
    text_repeat(labels, ' ', start - (int)labels->length);
    text_put(labels, label);
}

/* Labels both ends, and as many round years between them as fit. */
static void label_years(const struct chart *chart, struct text *labels, bool ticks[MOST_COLUMNS])
{
    struct phrase last_label = target_text(chart->scenario, chart->right);
    int last_start = chart->columns - (int)strlen(last_label.text);
    put_label(labels, 0, target_text(chart->scenario, chart->left).text);
    ticks[0] = ticks[chart->columns - 1] = true;

    int32_t step = years_between_labels(chart);
    for (int32_t year = chart->left.moment.date.year + 1; year <= chart->right.moment.date.year;
         year++) {
        if (year % step != 0)
            continue;
        struct phrase label = as_integer(year);
        int width = (int)strlen(label.text);
        int column = column_of_year(chart, year);
        int start = column - width / 2;
        if (start > (int)labels->length + 1 && start + width < last_start - 1) {
            put_label(labels, start, label.text);
            ticks[column] = true;
        }
    }
    if (last_start > (int)labels->length)
        put_label(labels, last_start, last_label.text);
}

static void say_time_axis(const struct chart *chart)
{
    struct text labels = {0};
    bool ticks[MOST_COLUMNS] = {false};
    label_years(chart, &labels, ticks);
    struct text axis = {0};
    text_put(&axis, chart->strokes->corner);
    for (int column = 0; column < chart->columns; column++)
        text_put(&axis, ticks[column] ? chart->strokes->x_tick : chart->strokes->x_axis);
    say(chart->scenario->report, "%*s %s", chart->label_width, "", axis.bytes);
    say(chart->scenario->report, "%*s  %s\n", chart->label_width, "Year", labels.bytes);
    text_free(&axis);
    text_free(&labels);
}

void show_chart(const struct scenario *scenario, struct target target)
{
    struct target baseline = target_at(scenario, scenario->from);
    bool goes_back = target.seconds < 0;
    struct chart chart = {.scenario = scenario,
                          .strokes = scenario->report->unicode ? &unicode_strokes : &ascii_strokes,
                          .left = goes_back ? target : baseline,
                          .right = goes_back ? baseline : target};
    fit_to_window(&chart);
    say(scenario->report, "%*s", chart.label_width, y_title);
    for (int row = chart.rows - 1; row >= 0; row--)
        say_row(&chart, row);
    say_time_axis(&chart);
}
