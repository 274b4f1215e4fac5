/* The population command: its options, the questions that it takes, and its answers in figures. */
#include "commands/population/population.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/questions.h"
#include "table/table_writer.h"

static const char *const model_names[] = {
    [GAMES_MODEL_LINEAR] = "linear",
    [GAMES_MODEL_COMPOUND] = "compound",
    NULL,
};

static const struct option options[] = {
    [PRESET] = {"preset", OPTION_CHOICE, .choices = preset_names,
                .help = "the baseline to start from", .default_text = "us-2014"},
    [START] = {"start", OPTION_TEXT, "N",
               .help = "your own starting population, as in '5.4 million'"},
    [FROM] = {"from", OPTION_TEXT, "YEAR|DATE", .help = "when the population was that"},
    [BIRTH] = {"birth", OPTION_TEXT, "RATE",
               .help = "seconds per birth, as in 9.4; a count like 4.2/s or 3600000/year; or a "
                       "yearly share like 28/1000 or 2.8%"},
    [DEATH] = {"death", OPTION_TEXT, "RATE", .help = "the same for deaths"},
    [MIGRATION] = {"migration", OPTION_TEXT, "RATE",
                   .help = "the same for net migration; negative if people are leaving"},
    [GROWTH] = {"growth", OPTION_TEXT, "RATE", "one net rate in place of those three, as in 2.2%",
                .clashes = "birth|death|migration"},
    [MODEL] =
        {"model", OPTION_CHOICE, .choices = model_names,
         .help = "keep the rates fixed, or the first year's rates per head; a rate given per head "
                 "makes it compound",
         .default_text = "linear"},
    [YEAR_DAYS] = {"year-days", OPTION_TEXT, "DAYS",
                   "the length of a year; textbooks often use 365", .default_text = "365.25"},
    [QUIET] = {"quiet", OPTION_FLAG, .help = "print only the number, or with --reach the date",
               .clashes = "chart|csv"},
    [TABLE] = {"table", OPTION_FLAG, .help = "show a row for each year"},
    [EVERY] = {"every", OPTION_INTEGER, "N", "a table with a row every N years", .least = 1,
               .most = GAMES_PROJECTION_YEARS},
    [CSV] = {"csv", OPTION_FLAG, .help = "the table as CSV", .clashes = "json|chart"},
    [CHART] = {"chart", OPTION_FLAG, .help = "plot the projection", .ignored_with = "json"},
    [REACH] = {"reach", OPTION_TEXT, "N",
               .help =
                   "find the earliest date by which the population is N, or a multiple such as 2x"},
    {0},
};

static const char *const flow_names[FLOWS] = {
    [BIRTHS] = "births", [DEATHS] = "deaths", [MIGRANTS] = "net migrants"};

/* Where the baseline came from. */
static struct phrase source_text(const struct scenario *scenario)
{
    int own = count_own_figures(scenario);
    if (own == BASELINE_FIGURES)
        return phrase_printf("your own figures");
    return phrase_printf("baseline %s%s", preset_names[scenario->settings[PRESET].number],
                         own > 0 ? ", with your changes" : "");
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
    struct phrase year =
        short_decimal(games_fraction_make(scenario->year_seconds, GAMES_DAY_SECONDS));
    struct phrase seconds = grouped(target.seconds);
    struct span span = target.span;
    if (target.is_part_year && span.days.numerator != 0)
        explain(report, "(%s/12 years x %s + %s) days x 86,400 s = %s s, less any fraction",
                short_decimal(span.months).text, year.text, short_decimal(span.days).text,
                seconds.text);
    else if (target.is_part_year)
        explain(report, "%s/12 years x %s days x 86,400 s = %s s, less any fraction",
                short_decimal(span.months).text, year.text, seconds.text);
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
    for (enum flow flow = 0; flow < FLOWS; flow++)
        explain(report, "%s: %s s x %s a second = %s, less any fraction",
                capitalised(flow_names[flow]).text, grouped(target.seconds).text,
                as_fraction(scenario->rates[flow].per_second).text, grouped(counts[flow]).text);
}

/* It is also put per 1,000 a year, as published, which shows up a rate in the wrong unit. */
static struct phrase rate_text(const struct scenario *scenario, enum flow flow)
{
    const struct rate *rate = &scenario->rates[flow];
    if (rate->per_second.numerator == 0)
        return phrase_printf("none");
    if (scenario->start == 0)
        return rate->text;
    struct phrase share = phrase_printf("%.1f per 1,000 a year", per_thousand(scenario, flow));
    return rate->is_per_head ? share : phrase_printf("%s; %s", rate->text.text, share.text);
}

static void say_doubling_time(const struct scenario *scenario)
{
    int64_t start = scenario->start;
    int64_t next = projection_at(scenario, scenario->year_seconds).population;
    bool grows = next > start;
    if (next == start || (grows && start > INT64_MAX / 2))
        return;
    int64_t day = 0;
    if (games_project_reach(scenario->projector, grows ? 2 * start : start / 2, &day) != GAMES_OK)
        return;
    say(scenario->report, "The rates follow the population, which %s in %s years.",
        grows ? "doubles" : "halves",
        as_decimal(games_fraction_make(day * GAMES_DAY_SECONDS, scenario->year_seconds), 1).text);
}

/* Sets the projection out as a sum: the start, and a line for each flow. */
static void say_sum(const struct scenario *scenario, const int64_t counts[FLOWS])
{
    int width = (int)strlen(grouped(scenario->start).text);
    for (enum flow flow = 0; flow < FLOWS; flow++) {
        int length = (int)strlen(grouped(llabs(counts[flow])).text);
        if (length > width)
            width = length;
    }
    say(scenario->report, "    %*s  %s (%s)", width, grouped(scenario->start).text,
        moment_phrase(scenario->from).text, source_text(scenario).text);
    for (enum flow flow = 0; flow < FLOWS; flow++) {
        const char *name = flow_names[flow];
        if (scenario->own.growth) {
            if (scenario->rates[flow].per_second.numerator == 0)
                continue;
            name = flow == BIRTHS ? "net growth" : "net decline";
        }
        bool adds = flow == DEATHS ? counts[flow] < 0 : counts[flow] >= 0;
        say(scenario->report, "  %c %*s  %s (%s)", adds ? '+' : '-', width,
            grouped(llabs(counts[flow])).text, name, rate_text(scenario, flow).text);
    }
}

static void show_projection(const struct scenario *scenario, struct target target)
{
    struct report *report = scenario->report;
    struct games_projection projection = projection_at(scenario, target.seconds);
    const int64_t counts[FLOWS] = {[BIRTHS] = projection.births,
                                   [DEATHS] = projection.deaths,
                                   [MIGRANTS] = projection.net_migration};
    if (scenario->settings[QUIET].given) {
        say(report, "%" PRId64, projection.population);
    } else {
        say_styled(report, STYLE_BOLD, "Population %s: %s", target_phrase(target).text,
                   grouped(projection.population).text);
        say_sum(scenario, counts);
        if (scenario->model == GAMES_MODEL_COMPOUND)
            say_doubling_time(scenario);
        if (report->explain)
            explain_sums(scenario, target, counts);
    }
    write_event(report, target, projection);
}

static bool wants_table(const struct setting *settings)
{
    return settings[TABLE].given || settings[EVERY].given || settings[CSV].given;
}

/* Whether the output is for a program to read. */
static bool wants_only_figures(const struct setting *settings)
{
    return settings[QUIET].given || settings[CSV].given;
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

/* There is a row for the baseline, for its anniversaries on the way, and for the target. */
static void show_table(struct scenario *scenario, struct target target)
{
    bool in_years = scenario->from.is_bare_year && target.moment.is_bare_year;
    struct moment first = {scenario->from.date, in_years};
    target.moment.is_bare_year = in_years;
    const struct table_column columns[] = {{in_years ? "Year" : "Date", .numeric = true},
                                           {"Population", .numeric = true},
                                           {"Births", .numeric = true},
                                           {"Deaths", .numeric = true},
                                           {"Net migration", .numeric = true}};
    struct table_writer writer = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = scenario->report->color};
    if (scenario->settings[CSV].given && !scenario->csv_started)
        say(scenario->report, "%s,population,births,deaths,net_migration",
            in_years ? "year" : "date");
    scenario->csv_started = true;

    const struct setting *every = &scenario->settings[EVERY];
    int32_t direction = target.seconds < 0 ? -1 : 1;
    int32_t step = direction * (every->given ? (int32_t)every->number : 1);
    for (int32_t years = 0;; years += step) {
        struct moment moment = {games_date_add_months(first.date, 12 * years), in_years};
        struct target row = target_at(scenario, moment);
        if (direction * row.seconds >= direction * target.seconds)
            break;
        add_row(scenario, &writer, row);
    }
    add_row(scenario, &writer, target);
    table_writer_flush(&writer);
    table_writer_free(&writer);
    if (!wants_only_figures(scenario->settings))
        say(scenario->report, "The counts are since %s (%s).", moment_text(first).text,
            source_text(scenario).text);
}

static bool compound_dies_out_in_a_year(const struct scenario *scenario)
{
    if (scenario->model != GAMES_MODEL_COMPOUND)
        return false;
    struct games_projection next;
    enum games_status status =
        games_project(scenario->projector, scenario->year_seconds, &next, NULL);
    return status == GAMES_BELOW_ZERO || (status == GAMES_OK && next.population == 0);
}

static bool check_range(const struct scenario *scenario, struct target target, struct fault *fault)
{
    struct games_projection projection;
    int64_t when = 0;
    enum games_status status =
        games_project(scenario->projector, target.seconds, &projection, &when);
    if (status == GAMES_OK)
        return true;

    struct phrase name = target_text(scenario, target);
    if (status == GAMES_INVALID)
        return fault_set(fault, "%s is further from the baseline than the limit of %s years",
                         name.text, grouped(GAMES_PROJECTION_YEARS).text);
    if (target.seconds < 0 && compound_dies_out_in_a_year(scenario))
        return fault_set(fault,
                         "at these rates the population dies out within a year, so the compound "
                         "model cannot go back to %s; try --model linear",
                         name.text);
    int64_t day = when / GAMES_DAY_SECONDS - (when % GAMES_DAY_SECONDS < 0); /* rounded down */
    return fault_set(fault, "the population would %s %s, so there is no figure for %s",
                     status == GAMES_BELOW_ZERO ? "pass zero" : "overflow 64 bits",
                     moment_phrase(days_after(scenario->from, day)).text, name.text);
}

/* The default baseline is old, and is not quite for 1 January. */
static void say_caveats(const struct scenario *scenario, struct target target)
{
    enum { YEAR_OF_NEWER_FIGURES = 2025 };
    const struct setting *settings = scenario->settings;
    if (wants_only_figures(settings) || settings[PRESET].number != US_2014 ||
        count_own_figures(scenario) > 0)
        return;
    if (!target.moment.is_bare_year)
        say(scenario->report,
            "\nDates count from 1 January 2014, but the baseline is from later that year:\n"
            "it is 1.5 million above the Census Bureau's figure for that day.");
    if (!settings[PRESET].given && target.moment.date.year >= YEAR_OF_NEWER_FIGURES &&
        output_is_terminal())
        say(scenario->report, "\nThe 2014 rates are out of date. For the Census Bureau's 2025 "
                              "figures, add\n--preset us-2025.");
}

/* Where the calendar counts the time, --year-days matters only to yearly rates and compounding. */
static void note_if_year_is_idle(struct scenario *scenario)
{
    if (!scenario->settings[YEAR_DAYS].given || scenario->idle_year_noted ||
        scenario->model == GAMES_MODEL_COMPOUND)
        return;
    for (enum flow flow = 0; flow < FLOWS; flow++)
        if (scenario->rates[flow].is_yearly)
            return;
    remark("--year-days has no effect on the projection here, as the calendar counts the days");
    scenario->idle_year_noted = true;
}

static void show(struct scenario *scenario, struct target target)
{
    const struct setting *settings = scenario->settings;
    if (wants_table(settings))
        show_table(scenario, target);
    if (settings[CHART].given && !scenario->report->json)
        show_chart(scenario, target);
    if (!wants_table(settings))
        show_projection(scenario, target);
    say_caveats(scenario, target);
}

static bool project_to(void *context, char *question, int64_t line)
{
    struct scenario *scenario = context;
    struct target target;
    struct fault fault;
    if (scenario->report->interactive && is_one_of(question, "own|'own'"))
        return !ask_for_country(scenario); /* a question follows, unless they leave */
    if (!read_target(scenario, question, line, &target, &fault)) {
        reject(scenario->report, line, &fault);
        return false;
    }
    if (!check_range(scenario, target, &fault)) {
        report_fault(scenario->report, STATUS_FAILED, line, &fault);
        return false;
    }
    if (!scenario->from.is_bare_year || !target.moment.is_bare_year)
        note_if_year_is_idle(scenario);
    show(scenario, target);
    return true;
}

static void report_date(const struct scenario *scenario, int64_t population, int64_t day)
{
    struct report *report = scenario->report;
    struct phrase date = moment_text(days_after(scenario->from, day));
    if (scenario->settings[QUIET].given)
        say(report, "%s", date.text);
    else if (!scenario->settings[CSV].given)
        say(report, "The population %s %s by %s.\n", day < 0 ? "reached" : "reaches",
            grouped(population).text, date.text);
    event_open(report, "reach");
    field_integer(report, "population", population);
    field_text(report, "date", date.text);
    event_close(report);
}

static void find_date(struct scenario *scenario)
{
    const struct setting *settings = scenario->settings;
    int64_t wanted = 0;
    struct fault fault;
    if (!read_heads(settings[REACH].text, "--reach", scenario->start, &wanted, &fault)) {
        reject(scenario->report, NO_LINE, &fault);
        return;
    }
    int64_t day = 0;
    enum games_status status = games_project_reach(scenario->projector, wanted, &day);
    if (status != GAMES_OK) {
        complain(scenario->report, NO_LINE,
                 "at these rates the population never reaches %s within %s years either way",
                 grouped(wanted).text, grouped(GAMES_PROJECTION_YEARS).text);
        return;
    }
    note_if_year_is_idle(scenario);
    report_date(scenario, wanted, day);
    if (settings[QUIET].given)
        return;

    /* A population that has died out by that day has no figure for it. */
    struct target target = target_at(scenario, days_after(scenario->from, day));
    if (check_range(scenario, target, &fault))
        show(scenario, target);
}

static void note_what_is_idle(const struct arguments *arguments, const struct scenario *scenario)
{
    const struct setting *settings = arguments->options;
    if (settings[QUIET].given && settings[REACH].given) {
        note_ignored(arguments, "table", "with --quiet --reach");
        note_ignored(arguments, "every", "with --quiet --reach");
    } else if (scenario->report->json) {
        note_ignored(arguments, "quiet", "with --json");
    }
    if (settings[QUIET].given || wants_table(settings))
        note_ignored(arguments, "explain", settings[QUIET].given ? "with --quiet" : "on a table");
    if (count_own_figures(scenario) == BASELINE_FIGURES)
        note_ignored(arguments, "preset", "when every figure is your own");
}

static void run(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    if (settings[REACH].given && arguments->operand_count > 0) {
        usage_error(report, "--reach finds the date, so give no year or date with it");
        return;
    }
    struct scenario scenario;
    if (!scenario_open(&scenario, settings, report))
        return;
    note_what_is_idle(arguments, &scenario);
    if (settings[REACH].given) {
        find_date(&scenario);
    } else {
        if (arguments->operand_count == 0 && someone_is_typing(report) &&
            count_own_figures(&scenario) == 0)
            write_stderr("For a country of your own, type 'own'.\n");
        answer_questions(arguments, report, "Year or date: ", true, project_to, &scenario);
    }
    games_projector_free(scenario.projector);
}

static const struct mode modes[] = {
    {.operands = "[YEAR|DATE|SPAN]",
     .rules =
         "Projects a population forwards or backwards by counting whole births, deaths and net "
         "migrants over the seconds that pass. Between bare years a year is 365.25 days; with a "
         "date, the calendar counts the days. Write a date like 2019-07-04, 4 July 2019 or July 4, "
         "2019. A span, like 5 years or 18 months, counts from the start.\n\n"
         "The default baseline is the United States during 2014: 318,817,047 people, with a birth "
         "every 8 s, a death every 13 s and a net migrant every 38 s. Dates count from 1 January, "
         "when the Census Bureau's figure was 1.5 million lower. Real rates change, so this "
         "is arithmetic and not a forecast. With no target it asks for one, or reads one a line.",
     .run = run},
    {0},
};

static const struct example examples[] = {
    {"2019", "Project five years on from 2014."},
    {"--birth 'one every 7 seconds' --year-days 365 5 years", "Work a textbook's exercise."},
    {"--preset world-2025 --model compound --chart 2100", "Plot the world to 2100."},
    {"--preset us-2025 --reach 350,000,000", "Find the date of a milestone."},
    {"--start '5.4 million' --from 2020 --growth 2.1% --reach 2x", "Find when a country doubles."},
    {"--start 5000 --from 2020 --birth 60/year --death 45/year --migration 0 --table 2030",
     "Follow a town of your own."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Population",
     "Project it to any year",
     MENU_TOOLS,
     "--chart",
     {{"Place",
       {{"The world", "--preset world-2025"}, {"The United States", "--preset us-2025"}}}}},
    {0},
};

const struct command population_command = {"population", "Project a population to any year or date",
                                           modes,        options,
                                           examples,     .menu = menu};
