/* Showing projections as figures: one with its parts, or a table of them. */
#include "commands/population/population.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/population/words.h"
#include "table/table_writer.h"

static const char *const flow_names[FLOWS] = {"births", "deaths", "net migrants"};

struct games_projection projection_at(const struct scenario *scenario, int64_t seconds)
{
    /* Rounding can take a tiny population just below zero on the way to a sound figure. */
    struct games_projection projection = {0};
    if (games_project(scenario->projector, seconds, &projection, NULL) != GAMES_OK)
        projection.population = 0;
    return projection;
}

static void write_event(struct report *report, struct target target,
                        struct games_projection projection)
{
    event_open(report, "projection");
    field_integer(report, "population", projection.population);
    field_integer(report, "births", projection.births);
    field_integer(report, "deaths", projection.deaths);
    field_integer(report, "net_migration", projection.net_migration);
    field_integer(report, "year", target.moment.date.year);
    field_text(report, "date", target.moment.is_bare_year ? NULL : moment_text(target.moment).text);
    if (target.is_part_year)
        field_integer(report, "seconds", target.seconds);
    event_close(report);
}

static void explain_time(const struct scenario *scenario, struct target target)
{
    struct report *report = scenario->report;
    struct phrase year = shortest(games_fraction_make(scenario->year_seconds, GAMES_DAY_SECONDS));
    struct phrase seconds = grouped(target.seconds);
    if (target.is_part_year && target.days.numerator != 0)
        explain(report, "(%s/12 years x %s + %s) days x 86,400 s = %s s, less any fraction",
                shortest(target.months).text, year.text, shortest(target.days).text, seconds.text);
    else if (target.is_part_year)
        explain(report, "%s/12 years x %s days x 86,400 s = %s s, less any fraction",
                shortest(target.months).text, year.text, seconds.text);
    else if (scenario->from.is_bare_year && target.moment.is_bare_year)
        explain(report, "%s x %s days x 86,400 s = %s s",
                counted(target.seconds / scenario->year_seconds, "year", "years").text, year.text,
                seconds.text);
    else
        explain(report, "%s x 86,400 s = %s s",
                counted(target.seconds / GAMES_DAY_SECONDS, "day", "days").text, seconds.text);
}

static void explain_sums(const struct scenario *scenario, struct target target,
                         const int64_t counts[FLOWS])
{
    struct report *report = scenario->report;
    explain_time(scenario, target);
    if (scenario->model == GAMES_MODEL_COMPOUND) {
        explain(report,
                "Each year's rates are the baseline's, times that year's population over %s.",
                grouped(scenario->start).text);
        return;
    }
    for (int flow = 0; flow < FLOWS; flow++)
        explain(report, "%s: %s s x %s a second = %s, less any fraction",
                capitalised(flow_names[flow]).text, grouped(target.seconds).text,
                as_fraction(scenario->rates[flow].per_second).text, grouped(counts[flow]).text);
}

/* Also as published, per 1,000 a year, which shows up a rate that was given in the wrong unit. */
static struct phrase rate_text(const struct scenario *scenario, const struct rate *rate)
{
    if (rate->per_second.numerator == 0 || scenario->start == 0)
        return rate->per_second.numerator == 0 ? phrase_printf("none") : rate->text;
    return phrase_printf("%s%s%.1f per 1,000 a year", rate->is_per_head ? "" : rate->text.text,
                         rate->is_per_head ? "" : "; ", per_thousand(scenario, rate));
}

static void say_doubling_time(const struct scenario *scenario)
{
    int64_t next = projection_at(scenario, scenario->year_seconds).population;
    bool grows = next > scenario->start;
    int64_t day = 0;
    if (next == scenario->start || scenario->start > INT64_MAX / 2 ||
        games_project_reach(scenario->projector, grows ? 2 * scenario->start : scenario->start / 2,
                            &day) != GAMES_OK)
        return;
    say(scenario->report, "The rates follow the population, which %s in %s years.",
        grows ? "doubles" : "halves",
        as_decimal(games_fraction_make(day * GAMES_DAY_SECONDS, scenario->year_seconds), 1).text);
}

static void say_parts(const struct scenario *scenario, const int64_t counts[FLOWS])
{
    int width = (int)strlen(grouped(scenario->start).text);
    for (int flow = 0; flow < FLOWS; flow++) {
        int length = (int)strlen(grouped(llabs(counts[flow])).text);
        width = length > width ? length : width;
    }
    say(scenario->report, "    %*s  %s (%s)", width, grouped(scenario->start).text,
        moment_phrase(scenario->from).text, scenario->source.text);
    bool is_net = scenario->settings[GROWTH].given;
    for (int flow = 0; flow < FLOWS; flow++) {
        bool adds = (counts[flow] >= 0) != (BIRTH + flow == DEATH);
        if (!is_net || scenario->rates[flow].per_second.numerator != 0)
            say(scenario->report, "  %c %*s  %s (%s)", adds ? '+' : '-', width,
                grouped(llabs(counts[flow])).text,
                is_net ? word_at("net growth|net decline", flow).text : flow_names[flow],
                rate_text(scenario, &scenario->rates[flow]).text);
    }
    if (scenario->model == GAMES_MODEL_COMPOUND)
        say_doubling_time(scenario);
}

void show_projection(const struct scenario *scenario, struct target target)
{
    struct report *report = scenario->report;
    struct games_projection projection = projection_at(scenario, target.seconds);
    const int64_t counts[FLOWS] = {projection.births, projection.deaths, projection.net_migration};
    if (scenario->settings[QUIET].given) {
        say(report, "%" PRId64, projection.population);
    } else {
        say_styled(report, STYLE_BOLD, "Population %s: %s", target_phrase(target).text,
                   grouped(projection.population).text);
        say_parts(scenario, counts);
        if (report->explain)
            explain_sums(scenario, target, counts);
    }
    write_event(report, target, projection);
}

static void add_row(const struct scenario *scenario, struct table_writer *writer,
                    struct target target)
{
    struct report *report = scenario->report;
    struct games_projection row = projection_at(scenario, target.seconds);
    if (report->json) {
        write_event(report, target, row);
    } else if (scenario->settings[CSV].given) {
        say(report, "%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64,
            target_text(scenario, target).text, row.population, row.births, row.deaths,
            row.net_migration);
    } else if (scenario->settings[QUIET].given) {
        say(report, "%" PRId64, row.population);
    } else {
        const int64_t figures[] = {row.population, row.births, row.deaths, row.net_migration};
        table_writer_add(writer, target_text(scenario, target).text);
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            table_writer_add(writer, grouped(figures[i]).text);
    }
}

void show_table(struct scenario *scenario, struct target target)
{
    const struct setting *settings = scenario->settings;
    struct moment first = {scenario->from.date,
                           scenario->from.is_bare_year && target.moment.is_bare_year};
    target.moment.is_bare_year = first.is_bare_year;
    const struct table_column columns[] = {{first.is_bare_year ? "Year" : "Date", .numeric = true},
                                           {"Population", .numeric = true},
                                           {"Births", .numeric = true},
                                           {"Deaths", .numeric = true},
                                           {"Net migration", .numeric = true}};
    struct table_writer writer = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = scenario->report->color};
    if (settings[CSV].given && !scenario->csv_started)
        say(scenario->report, "%s,population,births,deaths,net_migration",
            first.is_bare_year ? "year" : "date");
    scenario->csv_started = true;

    int32_t direction = target.seconds < 0 ? -1 : 1;
    int32_t step = direction * (settings[EVERY].given ? (int32_t)settings[EVERY].number : 1);
    struct target row = target_at(scenario, first);
    for (int32_t years = step; direction * (target.seconds - row.seconds) > 0; years += step) {
        add_row(scenario, &writer, row);
        row = target_at(scenario, years_after(first, years));
    }
    add_row(scenario, &writer, target);
    table_writer_flush(&writer);
    table_writer_free(&writer);
    if (!settings[CSV].given && !settings[QUIET].given)
        say(scenario->report, "The counts are since %s (%s).", moment_text(first).text,
            scenario->source.text);
}
