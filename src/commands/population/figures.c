/* Showing projections as figures: one with its parts, or a table of them. */
#include "commands/population/population.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/grid.h"

static const char *const flow_names[FLOWS] = {"births", "deaths", "net migrants"};

struct games_projection forecast_at(const struct forecast *forecast, int64_t seconds)
{
    /* Rounding can take a tiny population just below zero on the way to a sound figure. */
    struct games_projection projection = {0};
    if (games_project(forecast->projector, seconds, &projection, NULL) != GAMES_OK)
        projection.population = 0;
    return projection;
}

static void write_event(struct report *report, struct moment moment,
                        struct games_projection projection)
{
    event_open(report, "projection");
    field_integer(report, "population", projection.population);
    field_integer(report, "births", projection.births);
    field_integer(report, "deaths", projection.deaths);
    field_integer(report, "net_migration", projection.net_migration);
    field_integer(report, "year", moment.date.year);
    field_text(report, "date", moment.is_bare_year ? NULL : moment_text(moment).text);
    event_close(report);
}

static void explain_sums(const struct forecast *forecast, struct moment target,
                         const int64_t counts[FLOWS])
{
    struct report *report = forecast->report;
    int64_t seconds = seconds_between(forecast->from, target);
    if (forecast->from.is_bare_year && target.is_bare_year)
        explain(report, "%s x 365.25 days x 86,400 s = %s s",
                counted(seconds / GAMES_YEAR_SECONDS, "year", "years").text, grouped(seconds).text);
    else
        explain(report, "%s x 86,400 s = %s s",
                counted(seconds / GAMES_DAY_SECONDS, "day", "days").text, grouped(seconds).text);

    if (forecast->settings[MODEL].number == GAMES_MODEL_COMPOUND) {
        explain(report,
                "Each year's rates are the baseline's, times that year's population over %s.",
                grouped(forecast->start).text);
        return;
    }
    for (int flow = 0; flow < FLOWS; flow++)
        explain(report, "%s: %s s x %s a second = %s, less any fraction",
                capitalised(flow_names[flow]).text, grouped(seconds).text,
                as_fraction(forecast->rates[flow].per_second).text, grouped(counts[flow]).text);
}

static void say_parts(const struct forecast *forecast, const int64_t counts[FLOWS])
{
    bool compound = forecast->settings[MODEL].number == GAMES_MODEL_COMPOUND;
    int width = (int)strlen(grouped(forecast->start).text);
    for (int flow = 0; flow < FLOWS; flow++) {
        int length = (int)strlen(grouped(llabs(counts[flow])).text);
        width = length > width ? length : width;
    }
    say(forecast->report, "    %*s  %s (%s)", width, grouped(forecast->start).text,
        moment_phrase(forecast->from).text, forecast->source.text);
    for (int flow = 0; flow < FLOWS; flow++) {
        bool adds = (counts[flow] >= 0) != (BIRTH + flow == DEATH);
        say(forecast->report, "  %c %*s  %s (%s%s)", adds ? '+' : '-', width,
            grouped(llabs(counts[flow])).text, flow_names[flow], forecast->rates[flow].text.text,
            compound && counts[flow] != 0 ? " at the baseline" : "");
    }
}

void show_projection(const struct forecast *forecast, struct moment target)
{
    struct report *report = forecast->report;
    struct games_projection projection =
        forecast_at(forecast, seconds_between(forecast->from, target));
    const int64_t counts[FLOWS] = {projection.births, projection.deaths, projection.net_migration};
    if (forecast->settings[QUIET].given) {
        say(report, "%" PRId64, projection.population);
    } else {
        say_styled(report, STYLE_BOLD, "Population %s: %s", moment_phrase(target).text,
                   grouped(projection.population).text);
        say_parts(forecast, counts);
        if (report->explain)
            explain_sums(forecast, target, counts);
    }
    write_event(report, target, projection);
}

static void add_row(const struct forecast *forecast, struct grid *grid, struct moment moment)
{
    struct report *report = forecast->report;
    struct games_projection row = forecast_at(forecast, seconds_between(forecast->from, moment));
    if (report->json) {
        write_event(report, moment, row);
    } else if (forecast->settings[CSV].given) {
        say(report, "%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64, moment_text(moment).text,
            row.population, row.births, row.deaths, row.net_migration);
    } else if (forecast->settings[QUIET].given) {
        say(report, "%" PRId64, row.population);
    } else {
        const int64_t figures[] = {row.population, row.births, row.deaths, row.net_migration};
        grid_add(grid, moment_text(moment).text);
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            grid_add(grid, grouped(figures[i]).text);
    }
}

void show_table(struct forecast *forecast, struct moment target)
{
    const struct setting *settings = forecast->settings;
    struct moment first = {forecast->from.date, forecast->from.is_bare_year && target.is_bare_year};
    target.is_bare_year = first.is_bare_year;
    const struct grid_column columns[] = {{first.is_bare_year ? "Year" : "Date", .numeric = true},
                                          {"Population", .numeric = true},
                                          {"Births", .numeric = true},
                                          {"Deaths", .numeric = true},
                                          {"Net migration", .numeric = true}};
    struct grid grid = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = forecast->report->color};
    if (settings[CSV].given && !forecast->csv_started)
        say(forecast->report, "%s,population,births,deaths,net_migration",
            first.is_bare_year ? "year" : "date");
    forecast->csv_started = true;

    int32_t direction = seconds_between(first, target) < 0 ? -1 : 1;
    int32_t step = direction * (settings[EVERY].given ? (int32_t)settings[EVERY].number : 1);
    for (int32_t years = 0; direction * seconds_between(years_after(first, years), target) > 0;
         years += step)
        add_row(forecast, &grid, years_after(first, years));
    add_row(forecast, &grid, target);
    grid_flush(&grid);
    grid_free(&grid);
    if (!settings[CSV].given && !settings[QUIET].given)
        say(forecast->report, "The counts are since %s (%s).", moment_text(first).text,
            forecast->source.text);
}
