/* Puts a baseline together from a preset, the options, or a person's answers. */
#include <stdlib.h>

#include "cli/questions.h"
#include "cli/values.h"
#include "commands/population/population.h"

/* No country's yearly births or deaths per 1,000 people come near these. */
#define LEAST_PER_THOUSAND 0.5
enum { MOST_PER_THOUSAND = 100, MOST_DEATHS_PER_THOUSAND = 25 };

/* A larger start is no real place, so nothing is absurd for it. */
#define MOST_PEOPLE INT64_C(100000000000)

static const char *const flow_options[FLOWS] = {"birth", "death", "migration"};

/* The US Census Bureau's figures. The first is not for 1 January. */
static const struct preset {
    int64_t start;
    int32_t year;
    const char *rates[FLOWS];
} presets[] = {
    [US_2014] = {318817047, 2014, {"8", "13", "38"}},
    [US_2025] = {341145670, 2025, {"9.0", "9.4", "23.2"}},
    [WORLD_2025] = {INT64_C(8092034511), 2025, {"4.2/s", "2.0/s", "0"}},
};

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

static void note_wrong_event(const char *option, const char *text, const struct rate *rate)
{
    if (rate->options && !is_one_of(option, rate->options))
        remark("%s is counted as --%s, but sounds like a rate for --%s", quoted(text).text, option,
               word_at(rate->options, 0).text);
}

static bool read_flow(const char *text, int flow, struct scenario *scenario, struct fault *fault)
{
    struct rate *rate = &scenario->rates[flow];
    struct fault cause;
    if (!read_rate(text, scenario->start, scenario->year_seconds, rate, &cause))
        return fault_set(fault, "--%s: %s", flow_options[flow], cause.message);
    if (BIRTH + flow != MIGRATION && rate->per_second.numerator < 0)
        return fault_set(fault, "--%s must not be negative; only --migration may be%s",
                         flow_options[flow],
                         rate->options ? ", as it is for people who leave" : "");
    return true;
}

/* The core knows no net rate, so growth stands as births, and decline as deaths. */
static bool read_growth(struct scenario *scenario, struct fault *fault)
{
    struct rate growth;
    struct fault cause;
    const char *text = scenario->settings[GROWTH].text;
    if (!read_rate(text, scenario->start, scenario->year_seconds, &growth, &cause))
        return fault_set(fault, "--growth: %s", cause.message);
    if (growth.is_bare && growth.per_second.numerator != 0)
        return fault_set(fault, "--growth needs a unit, as in 2.2%% or 22/1000, not just %s",
                         quoted(text).text);
    note_wrong_event("growth", text, &growth);
    bool declines = growth.per_second.numerator < 0;
    growth.per_second.numerator *= declines ? -1 : 1;
    scenario->rates[declines ? DEATH - BIRTH : 0] = growth;
    return true;
}

static bool has_rate_per_head(const struct scenario *scenario)
{
    const struct rate *rates = scenario->rates;
    return rates[0].is_per_head || rates[1].is_per_head || rates[2].is_per_head;
}

static bool borrows_rate(const struct scenario *scenario, int flow)
{
    return !scenario->settings[BIRTH + flow].given && !scenario->settings[GROWTH].given &&
           !has_rate_per_head(scenario);
}

static bool read_rates(struct scenario *scenario, const struct preset *preset, struct fault *fault)
{
    const struct setting *settings = scenario->settings;
    for (int flow = 0; flow < FLOWS; flow++)
        if (!read_flow(settings[BIRTH + flow].given ? settings[BIRTH + flow].text : "0", flow,
                       scenario, fault))
            return false;
    if (settings[GROWTH].given)
        return read_growth(scenario, fault);
    for (int flow = 0; flow < FLOWS; flow++)
        if (borrows_rate(scenario, flow) && !read_flow(preset->rates[flow], flow, scenario, fault))
            return false;
    return true;
}

int own_figures(const struct scenario *scenario)
{
    int count = scenario->settings[START].given + scenario->settings[FROM].given;
    for (int flow = 0; flow < FLOWS; flow++)
        count += !borrows_rate(scenario, flow);
    return count;
}

/* A town that is given only its own births and deaths would get a nation's migrants. */
static void note_what_is_borrowed(const struct scenario *scenario)
{
    const struct setting *settings = scenario->settings;
    for (int flow = 0; flow < FLOWS && settings[START].given; flow++)
        if (borrows_rate(scenario, flow))
            remark("the %s rate (%s) is still that of %s; give your own with --%s, or 0 for none",
                   flow_options[flow], scenario->rates[flow].text.text, settings[PRESET].text,
                   flow_options[flow]);
    if (settings[START].given && !settings[FROM].given && has_rate_per_head(scenario))
        remark("the start is taken to be in %s; give its year with --from",
               moment_text(scenario->from).text);
}

double per_thousand(const struct scenario *scenario, const struct rate *rate)
{
    return (double)rate->per_second.numerator / (double)rate->per_second.denominator *
           (double)scenario->year_seconds * 1000 / (double)scenario->start;
}

/* Whether a rate was given as a bare number that would also make sense per 1,000 a year. */
static bool could_be_per_thousand(const struct scenario *scenario, int flow)
{
    struct games_fraction rate = scenario->rates[flow].per_second;
    return scenario->settings[BIRTH + flow].given && scenario->rates[flow].is_bare &&
           rate.numerator != 0 && rate.denominator / llabs(rate.numerator) < MOST_PER_THOUSAND;
}

static bool is_absurd(const struct scenario *scenario, int flow)
{
    double rate = per_thousand(scenario, &scenario->rates[flow]);
    bool too_few = BIRTH + flow != MIGRATION && rate < LEAST_PER_THOUSAND;
    bool too_deadly = BIRTH + flow == DEATH && rate > MOST_DEATHS_PER_THOUSAND;
    return too_few || too_deadly || rate > MOST_PER_THOUSAND || rate < -MOST_PER_THOUSAND;
}

/* What a bare rate would mean per 1,000. Textbooks also write 48 as 0.048 a head. */
static double meant_per_thousand(const struct scenario *scenario, int flow)
{
    struct games_fraction rate = scenario->rates[flow].per_second;
    double given = (double)rate.denominator / (double)rate.numerator;
    return given * 1000 < MOST_PER_THOUSAND && given * 1000 > -MOST_PER_THOUSAND ? given * 1000
                                                                                 : given;
}

/* Countries publish their rates per 1,000, but a bare number is the seconds between events. */
static void note_missing_unit(const struct scenario *scenario)
{
    if (scenario->start == 0 || scenario->start > MOST_PEOPLE)
        return;
    struct text better = {0};
    bool absurd = false;
    for (int flow = 0; flow < FLOWS; flow++) {
        if (!could_be_per_thousand(scenario, flow))
            continue;
        absurd = absurd || is_absurd(scenario, flow);
        text_printf(&better, " --%s %g/1000", flow_options[flow],
                    meant_per_thousand(scenario, flow));
    }
    if (absurd)
        remark("a bare rate is the seconds between events; for so many a year per 1,000 people, "
               "write%s",
               better.bytes);
    text_free(&better);
}

static void note_doubts(const struct scenario *scenario)
{
    for (int flow = 0; flow < FLOWS; flow++)
        if (scenario->settings[BIRTH + flow].given)
            note_wrong_event(flow_options[flow], scenario->settings[BIRTH + flow].text,
                             &scenario->rates[flow]);
    note_what_is_borrowed(scenario);
    note_missing_unit(scenario);
}

bool set_up_scenario(struct scenario *scenario)
{
    const struct setting *settings = scenario->settings;
    const struct preset *preset = &presets[settings[PRESET].number];
    scenario->start = preset->start;
    scenario->from = year_moment(preset->year);
    struct fault fault;
    if (settings[FROM].given && !read_moment(settings[FROM].text, &scenario->from, &fault))
        return usage_error(scenario->report, "--from: %s", fault.message);
    if ((settings[START].given &&
         !read_heads(settings[START].text, "--start", 0, &scenario->start, &fault)) ||
        !read_year_days(scenario, &fault) || !read_rates(scenario, preset, &fault))
        return usage_error(scenario->report, "%s", fault.message);

    int own = own_figures(scenario);
    scenario->source = own == BASELINE_FIGURES
                           ? phrase_printf("your own figures")
                           : phrase_printf("baseline %s%s", preset_names[settings[PRESET].number],
                                           own > 0 ? ", with your changes" : "");
    scenario->model = !settings[MODEL].given && has_rate_per_head(scenario)
                          ? GAMES_MODEL_COMPOUND
                          : (enum games_model)settings[MODEL].number;
    struct games_baseline baseline = {scenario->start, scenario->rates[0].per_second,
                                      scenario->rates[1].per_second, scenario->rates[2].per_second};
    games_projector_free(scenario->projector);
    scenario->projector = NULL;
    if (games_projector_new_with_year(&baseline, scenario->model, scenario->year_seconds,
                                      &scenario->projector) == GAMES_INVALID)
        return usage_error(scenario->report,
                           "the compound model works per head, so --start must be at least 1");
    check_allocation(scenario->projector);
    note_doubts(scenario);
    return true;
}

/* The prompts ask for rates per 1,000, so there a bare number is one. */
static bool take_answer(struct scenario *scenario, int option, const char *text,
                        struct fault *fault)
{
    struct phrase *answer = &scenario->answers[option - START];
    *answer = phrase_printf("%s", text);
    scenario->settings[option] = (struct setting){.text = answer->text, .given = true};
    if (option == FROM)
        return read_moment(text, &scenario->from, fault);
    if (option == START && !read_heads(text, "the population", 0, &scenario->start, fault))
        return false;
    if (option == START)
        return scenario->start > 0 ? true : fault_set(fault, "the population must be at least 1");
    if (read_flow(text, option - BIRTH, scenario, fault) && scenario->rates[option - BIRTH].is_bare)
        *answer = phrase_printf("%s/1000", text);
    return read_flow(answer->text, option - BIRTH, scenario, fault);
}

bool ask_for_country(struct scenario *scenario)
{
    static const char *const prompts[BASELINE_FIGURES] = {
        "Its population, as in 5.4 million: ", "In which year: ",
        "Births a year per 1,000 people: ", "Deaths a year per 1,000: ",
        "Net migrants a year per 1,000, or 0: "};
    struct report *report = scenario->report;
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    struct line line;
    int asked = 0;
    while (asked < BASELINE_FIGURES && ask(report, &input, prompts[asked], &line)) {
        struct fault fault;
        if (take_answer(scenario, START + asked, line.text, &fault))
            asked++;
        else
            reject(report, line.number, &fault);
    }
    finish_input(report, &input);
    scenario->settings[GROWTH].given = false;
    return asked == BASELINE_FIGURES && set_up_scenario(scenario);
}
