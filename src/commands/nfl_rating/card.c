/* Shows one rating in full: its four parts and, when asked, the working. */
#include "commands/nfl_rating/display.h"

#include <string.h>

#include "base/unicode.h"

enum { PART_PLACES = 3 };

static const enum meaning part_figures[GAMES_RATING_PARTS] = {COMPLETIONS, YARDS, TOUCHDOWNS,
                                                              INTERCEPTIONS};

/* "2,450 yards", or "27.3 touchdowns" in a projection. With no name, just the number. */
static struct phrase amount(const struct passer *passer, enum meaning figure, const char *name)
{
    char digits[GAMES_NUMBER_SIZE];
    passer_figure(passer, (int)figure, digits);
    bool is_one = strcmp(digits, "1") == 0;
    return phrase_printf("%s%s%s%s",
                         passer->places > 0 ? digits : grouped(passer->figures[figure]).text,
                         *name ? " " : "", name, *name && !is_one ? "s" : "");
}

static struct phrase per_attempt(const struct passer *passer, enum meaning figure)
{
    struct games_fraction rate = games_fraction_make(
        (figure == YARDS ? 1 : 100) * passer->figures[figure], passer->figures[ATTEMPTS]);
    return phrase_printf("%6s%s", as_decimal(rate, 1).text,
                         figure == YARDS ? " an attempt" : "% of attempts");
}

static void explain_part(const struct passer *passer, enum games_formula formula, int index,
                         struct games_rating_part part, struct report *report)
{
    static const char *const sums[][GAMES_RATING_PARTS][2] = {
        [GAMES_FORMULA_NFL] = {{"(100 x ", " - 30) / 20"},
                               {"(", " - 3) / 4"},
                               {"20 x ", ""},
                               {"2.375 - 25 x ", ""}},
        [GAMES_FORMULA_NCAA] = {{"100 x ", ""}, {"8.4 x ", ""}, {"330 x ", ""}, {"-200 x ", ""}}};
    char digits[2][GAMES_NUMBER_SIZE];
    passer_figure(passer, (int)part_figures[index], digits[0]);
    passer_figure(passer, ATTEMPTS, digits[1]);
    explain(report, "      %s%s/%s%s = %s%s", sums[formula][index][0], digits[0], digits[1],
            sums[formula][index][1], as_decimal(part.raw, PART_PLACES).text,
            games_fraction_compare(part.raw, part.counted) != 0 ? ", held within 0 to 2.375" : "");
}

static void explain_perfection(const struct passer *passer, struct report *report)
{
    struct games_passing had = passer_passing(passer);
    struct games_passing perfect = games_rating_perfect(had.attempts);
    const struct {
        int64_t short_by;
        const char *one, *many;
    } wants[] = {{perfect.completions - had.completions, "more completion", "more completions"},
                 {perfect.yards - had.yards, "more yard", "more yards"},
                 {perfect.touchdowns - had.touchdowns, "more touchdown", "more touchdowns"},
                 {had.interceptions, "fewer interception", "fewer interceptions"}};
    explain(report, "A perfect 158.3 from %s takes at least %s, %s",
            counted(had.attempts, "attempt", "attempts").text,
            counted(perfect.completions, "completion", "completions").text,
            counted(perfect.yards, "yard", "yards").text);
    explain(report, "and %s, with no interceptions.",
            counted(perfect.touchdowns, "touchdown", "touchdowns").text);

    bool was_perfect = true;
    for (size_t i = 0; i < COUNT_OF(wants); i++) {
        if (wants[i].short_by > 0)
            explain(report, "  It needed %s.",
                    counted(wants[i].short_by, wants[i].one, wants[i].many).text);
        was_perfect = was_perfect && wants[i].short_by <= 0;
    }
    if (was_perfect)
        explain(report, "  This was perfect.");
}

void show_card(const struct passer *passer, enum games_formula formula, const char *rating,
               struct report *report)
{
    struct games_passing passing = passer_passing(passer);
    struct games_rating_part parts[GAMES_RATING_PARTS];
    if (games_rating_parts(&passing, formula, parts) != GAMES_OK)
        return;
    struct text name = {0};
    text_add_visible(&name, passer->labels[0], strlen(passer->labels[0]), "");
    say(report, "%s%s%s of %s for %s, %s, %s", name.bytes, name.length > 0 ? ": " : "",
        amount(passer, COMPLETIONS, "").text, amount(passer, ATTEMPTS, "").text,
        amount(passer, YARDS, "yard").text, amount(passer, TOUCHDOWNS, "touchdown").text,
        amount(passer, INTERCEPTIONS, "interception").text);

    text_free(&name);

    list_open(report, "parts");
    for (int i = 0; i < GAMES_RATING_PARTS; i++) {
        struct phrase value = as_decimal(parts[i].counted, PART_PLACES);
        say(report, "  %-14s %-20s %8s%s",
            capitalised(word_at(MEANING_NAMES, (int)part_figures[i]).text).text,
            per_attempt(passer, part_figures[i]).text, value.text,
            formula == GAMES_FORMULA_NFL ? " of 2.375" : "");
        if (report->explain)
            explain_part(passer, formula, i, parts[i], report);
        list_add_decimal(report, value.text);
    }
    list_close(report);

    explain(report, "  The rating is the sum of the parts%s.",
            formula == GAMES_FORMULA_NFL ? " x 100/6" : "");
    say_styled(report, STYLE_BOLD, "%s: %s",
               formula == GAMES_FORMULA_NFL ? "Passer rating" : "NCAA passer rating", rating);
    if (passer->has_relative)
        say(report, "Against the pooled rating: %s", as_decimal(passer->relative, 1).text);
    if (report->explain && formula == GAMES_FORMULA_NFL && passer->places == 0)
        explain_perfection(passer, report);
}
