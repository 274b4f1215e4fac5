/* The population command: its options, and the targets that it is asked about. */
#include "commands/population/population.h"

#include <string.h>

#include "cli/questions.h"

const char *const preset_names[] = {
    [US_2014] = "us-2014",
    [US_2025] = "us-2025",
    [WORLD_2025] = "world-2025",
    NULL,
};

static const char *const model_names[] = {
    [GAMES_MODEL_LINEAR] = "linear",
    [GAMES_MODEL_COMPOUND] = "compound",
    NULL,
};

static const struct option options[] = {
    [PRESET] = {"preset", OPTION_CHOICE, .choices = preset_names,
                .help = "the baseline to start from", .fallback = "us-2014"},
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
         .fallback = "linear"},
    [YEAR_DAYS] = {"year-days", OPTION_TEXT, "DAYS",
                   "the length of a year; textbooks often use 365", .fallback = "365.25"},
    [QUIET] = {"quiet", OPTION_FLAG, .help = "print only the number, or with --reach the date",
               .clashes = "chart|csv"},
    [TABLE] = {"table", OPTION_FLAG, .help = "show a row for each year"},
    [EVERY] = {"every", OPTION_INTEGER, "N", "a table with a row every N years", .least = 1,
               .most = GAMES_PROJECTION_YEARS},
    [CSV] = {"csv", OPTION_FLAG, .help = "the table as CSV", .clashes = "json|chart"},
    [CHART] = {"chart", OPTION_FLAG, .help = "plot the projection", .idle_with = "json"},
    [REACH] = {"reach", OPTION_TEXT, "N",
               .help =
                   "find the earliest date by which the population is N, or a multiple such as 2x"},
    {0},
};

enum { YEAR_OF_NEWER_FIGURES = 2025 };

static bool wants_table(const struct setting *settings)
{
    return settings[TABLE].given || settings[EVERY].given || settings[CSV].given;
}

static bool compound_dies_out_in_a_year(const struct scenario *scenario)
{
    struct games_projection next;
    enum games_status status =
        games_project(scenario->projector, scenario->year_seconds, &next, NULL);
    return scenario->model == GAMES_MODEL_COMPOUND &&
           (status == GAMES_BELOW_ZERO || (status == GAMES_OK && next.population == 0));
}

static bool check_range(const struct scenario *scenario, struct target target, struct fault *fault)
{
    struct games_projection projection;
    int64_t seconds = target.seconds;
    int64_t when = 0;
    enum games_status status = games_project(scenario->projector, seconds, &projection, &when);
    if (status == GAMES_OK)
        return true;
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    if (status == GAMES_INVALID)
        return fault_set(fault, "%s is further from the baseline than the limit of %s years",
                         target_text(scenario, target).text, grouped(GAMES_PROJECTION_YEARS).text);
    if (seconds < 0 && compound_dies_out_in_a_year(scenario))
        return fault_set(fault,
                         "at these rates the population dies out within a year, so the compound "
                         "model cannot go back to %s; try --model linear",
                         target_text(scenario, target).text);
    int64_t day = when / GAMES_DAY_SECONDS - (when % GAMES_DAY_SECONDS < 0);
    return fault_set(fault, "the population would %s %s, so there is no figure for %s",
                     status == GAMES_BELOW_ZERO ? "pass zero" : "overflow 64 bits",
                     moment_phrase(days_after(scenario->from, day)).text,
                     target_text(scenario, target).text);
}

static void say_caveats(const struct scenario *scenario, struct target target)
{
    const struct setting *settings = scenario->settings;
    if (settings[QUIET].given || settings[CSV].given || settings[PRESET].number != US_2014 ||
        own_figures(scenario) > 0)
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

/* To be called where the calendar counts the time. */
static void note_if_year_is_idle(struct scenario *scenario)
{
    bool matters = scenario->model == GAMES_MODEL_COMPOUND;
    for (int flow = 0; flow < FLOWS; flow++)
        matters = matters || scenario->rates[flow].is_yearly;
    if (matters || !scenario->settings[YEAR_DAYS].given || scenario->year_noted)
        return;
    remark("--year-days has no effect on the projection here, as the calendar counts the days");
    scenario->year_noted = true;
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
        return !ask_for_country(scenario);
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

static void find_date(struct scenario *scenario)
{
    const struct setting *settings = scenario->settings;
    int64_t wanted = 0;
    struct fault fault;
    if (!read_heads(settings[REACH].text, "--reach", scenario->start, &wanted, &fault)) {
        reject(scenario->report, NO_LINE, &fault);
        return;
    }
    struct phrase figure = grouped(wanted);
    int64_t day = 0;
    enum games_status status = games_project_reach(scenario->projector, wanted, &day);
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    if (status != GAMES_OK) {
        complain(scenario->report, NO_LINE,
                 "at these rates the population never reaches %s within %s years either way",
                 figure.text, grouped(GAMES_PROJECTION_YEARS).text);
        return;
    }
    note_if_year_is_idle(scenario);
    struct moment date = days_after(scenario->from, day);
    if (settings[QUIET].given)
        say(scenario->report, "%s", moment_text(date).text);
    else if (!settings[CSV].given)
        say(scenario->report, "The population %s %s by %s.\n", day < 0 ? "reached" : "reaches",
            figure.text, moment_text(date).text);
    event_open(scenario->report, "reach");
    field_integer(scenario->report, "population", wanted);
    field_text(scenario->report, "date", moment_text(date).text);
    event_close(scenario->report);

    /* A population that dies out has no figure for the morning after. */
    struct games_projection projection;
    if (!settings[QUIET].given &&
        games_project(scenario->projector, day * GAMES_DAY_SECONDS, &projection, NULL) == GAMES_OK)
        show(scenario, target_at(scenario, date));
}

static void note_what_is_idle(const struct arguments *arguments, const struct scenario *scenario)
{
    const struct setting *settings = arguments->options;
    if (settings[QUIET].given && settings[REACH].given) {
        note_idle(arguments, "table", "with --quiet --reach");
        note_idle(arguments, "every", "with --quiet --reach");
    } else if (scenario->report->json) {
        note_idle(arguments, "quiet", "with --json");
    }
    if (settings[QUIET].given || wants_table(settings))
        note_idle(arguments, "explain", settings[QUIET].given ? "with --quiet" : "on a table");
    if (own_figures(scenario) == BASELINE_FIGURES)
        note_idle(arguments, "preset", "when every figure is your own");
}

static void run(const struct arguments *arguments, struct report *report)
{
    struct scenario scenario = {.report = report};
    memcpy(scenario.settings, arguments->options, sizeof scenario.settings);
    if (arguments->options[REACH].given && arguments->operand_count > 0) {
        usage_error(report, "--reach finds the date, so give no year or date with it");
        return;
    }
    if (!set_up_scenario(&scenario))
        return;
    note_what_is_idle(arguments, &scenario);
    if (arguments->operand_count == 0 && !arguments->options[REACH].given &&
        own_figures(&scenario) == 0 && someone_is_typing(report))
        write_stderr("For a country of your own, type 'own'.\n");
    if (arguments->options[REACH].given)
        find_date(&scenario);
    else
        answer_questions(arguments, report, "Year or date: ", true, project_to, &scenario);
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

static const struct sample examples[] = {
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
