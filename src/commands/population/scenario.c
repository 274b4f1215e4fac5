/*
 * Puts a baseline together from a preset and the user's own figures, and warns of likely mistakes.
 * A figure that the user leaves out is borrowed from the preset, with one exception: once a rate is
 * given per head or as net growth, the place is plainly another, and missing rates are 0.
 */
#include "commands/population/population.h"

#include <assert.h>
#include <stdlib.h>

#include "cli/questions.h"
#include "cli/values.h"

const char *const preset_names[] = {
    [US_2014] = "us-2014",
    [US_2025] = "us-2025",
    [WORLD_2025] = "world-2025",
    NULL,
};

/* The US Census Bureau's figures. The first is not for 1 January. */
static const struct figures presets[] = {
    [US_2014] = {"318817047", "2014", .rates = {"8", "13", "38"}},
    [US_2025] = {"341145670", "2025", .rates = {"9.0", "9.4", "23.2"}},
    [WORLD_2025] = {"8092034511", "2025", .rates = {"4.2/s", "2.0/s", "0"}},
};

static const char *const option_names[] = {
    [BIRTHS] = "birth", [DEATHS] = "death", [MIGRANTS] = "migration", [NET_GROWTH] = "growth"};

static bool has_rate_per_head(const struct scenario *scenario)
{
    const struct rate *rates = scenario->rates;
    return rates[BIRTHS].is_per_head || rates[DEATHS].is_per_head || rates[MIGRANTS].is_per_head;
}

static bool borrows_rate(const struct scenario *scenario, enum flow flow)
{
    return !scenario->own.rates[flow] && !scenario->own.growth && !has_rate_per_head(scenario);
}

int count_own_figures(const struct scenario *scenario)
{
    int count = (scenario->own.start != NULL) + (scenario->own.from != NULL);
    for (enum flow flow = 0; flow < FLOWS; flow++)
        count += !borrows_rate(scenario, flow);
    return count;
}

double per_thousand(const struct scenario *scenario, enum flow flow)
{
    assert(scenario->start > 0);
    struct games_fraction rate = scenario->rates[flow].per_second;
    return (double)rate.numerator / (double)rate.denominator * (double)scenario->year_seconds *
           1000 / (double)scenario->start;
}

struct games_projection projection_at(const struct scenario *scenario, int64_t seconds)
{
    /* Rounding can take a tiny population just below zero on the way to a sound figure. */
    struct games_projection projection = {0};
    if (games_project(scenario->projector, seconds, &projection, NULL) != GAMES_OK)
        projection.population = 0;
    return projection;
}

static void warn_of_wrong_subject(const char *text, const struct rate *rate, enum flow flow)
{
    if (rate->subject == ANY_FLOW || rate->subject == flow)
        return;
    if (rate->subject == NET_GROWTH && flow == MIGRANTS)
        return; /* migration is a net gain or loss too */
    remark("%s is counted as --%s, but sounds like a rate for --%s", quoted(text).text,
           option_names[flow], option_names[rate->subject]);
}

/* A town that is given only its own births and deaths would get a nation's migrants. */
static void warn_of_borrowed_figures(const struct scenario *scenario)
{
    if (!scenario->own.start)
        return;
    for (enum flow flow = 0; flow < FLOWS; flow++)
        if (borrows_rate(scenario, flow))
            remark("the %s rate (%s) is still that of %s; give your own with --%s, or 0 for none",
                   option_names[flow], scenario->rates[flow].text.text,
                   scenario->settings[PRESET].text, option_names[flow]);
    if (!scenario->own.from && has_rate_per_head(scenario))
        remark("the start is taken to be in %s; give its year with --from",
               moment_text(scenario->from).text);
}

/* No country's yearly births or deaths per 1,000 people come near these. */
#define LEAST_PER_THOUSAND 0.5
enum { MOST_PER_THOUSAND = 100, MOST_DEATHS_PER_THOUSAND = 25 };

/* A larger start is no real place, so nothing is absurd for it. */
#define MOST_PEOPLE INT64_C(100000000000)

static bool is_absurd(const struct scenario *scenario, enum flow flow)
{
    double rate = per_thousand(scenario, flow);
    double least = flow == MIGRANTS ? -MOST_PER_THOUSAND : LEAST_PER_THOUSAND;
    double most = flow == DEATHS ? MOST_DEATHS_PER_THOUSAND : MOST_PER_THOUSAND;
    return rate < least || rate > most;
}

/* What a bare rate would be if it was meant per 1,000 a year, or 0 if it cannot have been. */
static double meant_per_thousand(const struct rate *rate)
{
    struct games_fraction per_second = rate->per_second;
    if (!rate->is_bare || per_second.numerator == 0 ||
        per_second.denominator / llabs(per_second.numerator) >= MOST_PER_THOUSAND)
        return 0;
    double given = (double)per_second.denominator / (double)per_second.numerator;
    double scaled = given * 1000; /* textbooks also write 48 as 0.048 a head */
    return scaled > -MOST_PER_THOUSAND && scaled < MOST_PER_THOUSAND ? scaled : given;
}

/* Countries publish their rates per 1,000, but a bare number is the seconds between events. */
static void warn_of_missing_unit(const struct scenario *scenario)
{
    if (scenario->start == 0 || scenario->start > MOST_PEOPLE)
        return;
    struct text better = {0};
    bool absurd = false;
    for (enum flow flow = 0; flow < FLOWS; flow++) {
        double meant = meant_per_thousand(&scenario->rates[flow]);
        if (!scenario->own.rates[flow] || meant == 0)
            continue;
        absurd = absurd || is_absurd(scenario, flow);
        text_printf(&better, " --%s %g/1000", option_names[flow], meant);
    }
    if (absurd)
        remark("a bare rate is the seconds between events; for so many a year per 1,000 people, "
               "write%s",
               better.bytes);
    text_free(&better);
}

static bool read_year_days(struct scenario *scenario, struct fault *fault)
{
    const char *text = scenario->settings[YEAR_DAYS].text;
    struct games_fraction days;
    struct games_fraction seconds;
    if (parse_decimal(text, &days) != GAMES_OK ||
        games_fraction_compare(days, whole(GAMES_SHORTEST_YEAR_DAYS)) < 0 ||
        games_fraction_compare(days, whole(GAMES_LONGEST_YEAR_DAYS)) > 0)
        return fault_set(fault, "--year-days must be a number from %d to %d, not %s",
                         GAMES_SHORTEST_YEAR_DAYS, GAMES_LONGEST_YEAR_DAYS, quoted(text).text);
    if (games_fraction_apply(days, '*', whole(GAMES_DAY_SECONDS), &seconds) != GAMES_OK ||
        seconds.denominator != 1)
        return fault_set(fault,
                         "--year-days must come to whole seconds, as 365 and 365.2425 do "
                         "and %s does not",
                         quoted(text).text);
    scenario->year_seconds = seconds.numerator;
    return true;
}

static bool read_flow(struct scenario *scenario, enum flow flow, const char *text,
                      struct fault *fault)
{
    struct rate *rate = &scenario->rates[flow];
    struct fault cause;
    if (!read_rate(text, scenario->start, scenario->year_seconds, rate, &cause))
        return fault_set(fault, "--%s: %s", option_names[flow], cause.message);
    if (flow != MIGRANTS && rate->per_second.numerator < 0)
        return fault_set(fault, "--%s must not be negative; only --migration may be%s",
                         option_names[flow],
                         rate->subject != ANY_FLOW ? ", as it is for people who leave" : "");
    return true;
}

/* The core knows no net rate, so growth stands as births, and decline as deaths. */
static bool read_growth(struct scenario *scenario, const char *text, struct fault *fault)
{
    struct rate growth;
    struct fault cause;
    if (!read_rate(text, scenario->start, scenario->year_seconds, &growth, &cause))
        return fault_set(fault, "--growth: %s", cause.message);
    if (growth.is_bare && growth.per_second.numerator != 0)
        return fault_set(fault, "--growth needs a unit, as in 2.2%% or 22/1000, not just %s",
                         quoted(text).text);
    warn_of_wrong_subject(text, &growth, NET_GROWTH);
    enum flow flow = growth.per_second.numerator < 0 ? DEATHS : BIRTHS;
    growth.per_second.numerator = llabs(growth.per_second.numerator);
    scenario->rates[flow] = growth;
    return true;
}

/* The user's rates come first, as their form decides whether the others are borrowed. */
static bool read_rates(struct scenario *scenario, const struct figures *preset, struct fault *fault)
{
    const struct figures *own = &scenario->own;
    for (enum flow flow = 0; flow < FLOWS; flow++)
        if (!read_flow(scenario, flow, own->rates[flow] ? own->rates[flow] : "0", fault))
            return false;
    if (own->growth)
        return read_growth(scenario, own->growth, fault);
    for (enum flow flow = 0; flow < FLOWS; flow++)
        if (borrows_rate(scenario, flow) && !read_flow(scenario, flow, preset->rates[flow], fault))
            return false;
    return true;
}

static bool read_figures(struct scenario *scenario, struct fault *fault)
{
    const struct figures *own = &scenario->own;
    const struct figures *preset = &presets[scenario->settings[PRESET].number];
    struct fault cause;
    if (!read_moment(own->from ? own->from : preset->from, &scenario->from, &cause))
        return fault_set(fault, "--from: %s", cause.message);
    const char *start = own->start ? own->start : preset->start;
    return read_heads(start, "--start", 0, &scenario->start, fault) &&
           read_year_days(scenario, fault) && read_rates(scenario, preset, fault);
}

static bool make_projector(struct scenario *scenario, struct fault *fault)
{
    const struct setting *model = &scenario->settings[MODEL];
    scenario->model = (enum games_model)model->number;
    if (!model->given && has_rate_per_head(scenario))
        scenario->model = GAMES_MODEL_COMPOUND;

    const struct rate *rates = scenario->rates;
    struct games_baseline baseline = {scenario->start, rates[BIRTHS].per_second,
                                      rates[DEATHS].per_second, rates[MIGRANTS].per_second};
    games_projector_free(scenario->projector);
    scenario->projector = NULL;
    if (games_projector_new_with_year(&baseline, scenario->model, scenario->year_seconds,
                                      &scenario->projector) == GAMES_INVALID)
        return fault_set(fault, "the compound model works per head, so --start must be at least 1");
    check_allocation(scenario->projector);
    return true;
}

static bool set_up(struct scenario *scenario)
{
    struct fault fault;
    if (!read_figures(scenario, &fault) || !make_projector(scenario, &fault))
        return usage_error(scenario->report, "%s", fault.message);
    for (enum flow flow = 0; flow < FLOWS; flow++)
        if (scenario->own.rates[flow])
            warn_of_wrong_subject(scenario->own.rates[flow], &scenario->rates[flow], flow);
    warn_of_borrowed_figures(scenario);
    warn_of_missing_unit(scenario);
    return true;
}

bool scenario_open(struct scenario *scenario, const struct setting *settings, struct report *report)
{
    *scenario = (struct scenario){
        .settings = settings,
        .report = report,
        .own = {settings[START].text,
                settings[FROM].text,
                {settings[BIRTH].text, settings[DEATH].text, settings[MIGRATION].text},
                settings[GROWTH].text},
    };
    return set_up(scenario);
}

enum { ASK_START, ASK_FROM, ASK_RATES };

static const char *const prompts[BASELINE_FIGURES] = {
    [ASK_START] = "Its population, as in 5.4 million: ",
    [ASK_FROM] = "In which year: ",
    [ASK_RATES + BIRTHS] = "Births a year per 1,000 people: ",
    [ASK_RATES + DEATHS] = "Deaths a year per 1,000: ",
    [ASK_RATES + MIGRANTS] = "Net migrants a year per 1,000, or 0: ",
};

static bool take_answer(struct scenario *scenario, int question, const char *text,
                        struct fault *fault)
{
    struct phrase *answer = &scenario->answers[question];
    *answer = phrase_printf("%s", text);
    if (question == ASK_START)
        return read_heads(text, "the population", 0, &scenario->start, fault) &&
               (scenario->start > 0 || fault_set(fault, "the population must be at least 1"));
    if (question == ASK_FROM)
        return read_moment(text, &scenario->from, fault);

    /* The prompts ask for rates per 1,000, so here a bare number is one. */
    enum flow flow = (enum flow)(question - ASK_RATES);
    if (read_flow(scenario, flow, text, fault) && scenario->rates[flow].is_bare)
        *answer = phrase_printf("%s/1000", text);
    return read_flow(scenario, flow, answer->text, fault);
}

bool ask_for_country(struct scenario *scenario)
{
    struct report *report = scenario->report;
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    struct line line;
    int question = 0;
    while (question < BASELINE_FIGURES && ask(report, &input, prompts[question], &line)) {
        struct fault fault;
        if (take_answer(scenario, question, line.text, &fault))
            question++;
        else
            reject(report, line.number, &fault);
    }
    finish_input(report, &input);
    if (question < BASELINE_FIGURES)
        return false;

    const struct phrase *answers = scenario->answers;
    scenario->own =
        (struct figures){.start = answers[ASK_START].text, .from = answers[ASK_FROM].text};
    for (enum flow flow = 0; flow < FLOWS; flow++)
        scenario->own.rates[flow] = answers[ASK_RATES + flow].text;
    return set_up(scenario);
}
