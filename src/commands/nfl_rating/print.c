/* Shows a passer: as a card with the working, a row of a table, a bare rating, or JSON. */
#include "commands/nfl_rating/results.h"

#include <assert.h>
#include <string.h>

#include "base/unicode.h"
#include "term/terminal.h"

enum { PART_PLACES = 3 };

static const enum meaning part_figures[GAMES_RATING_PARTS] = {COMPLETIONS, YARDS, TOUCHDOWNS,
                                                              INTERCEPTIONS};

/* "2,450", or "27.3" in a projection. */
static struct phrase figure_text(const struct passer *passer, enum meaning figure)
{
    if (passer->places == 0)
        return grouped(passer->figures[figure]);
    char digits[GAMES_NUMBER_SIZE];
    return phrase_printf("%s", passer_figure(passer, figure, digits));
}

/* "2,450 yards" */
static struct phrase amount(const struct passer *passer, enum meaning figure, const char *unit)
{
    struct phrase number = figure_text(passer, figure);
    return phrase_printf("%s %s%s", number.text, unit, strcmp(number.text, "1") == 0 ? "" : "s");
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
    static const struct {
        const char *before, *after; /* the figure over the attempts */
    } working[][GAMES_RATING_PARTS] = {
        [GAMES_FORMULA_NFL] = {{"(100 x ", " - 30) / 20"},
                               {"(", " - 3) / 4"},
                               {"20 x ", ""},
                               {"2.375 - 25 x ", ""}},
        [GAMES_FORMULA_NCAA] = {{"100 x ", ""}, {"8.4 x ", ""}, {"330 x ", ""}, {"-200 x ", ""}}};
    char figure[GAMES_NUMBER_SIZE];
    char attempts[GAMES_NUMBER_SIZE];
    explain(report, "      %s%s/%s%s = %s%s", working[formula][index].before,
            passer_figure(passer, part_figures[index], figure),
            passer_figure(passer, ATTEMPTS, attempts), working[formula][index].after,
            as_decimal(part.raw, PART_PLACES).text,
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
        if (wants[i].short_by > 0) {
            explain(report, "  It needed %s.",
                    counted(wants[i].short_by, wants[i].one, wants[i].many).text);
            was_perfect = false;
        }
    }
    if (was_perfect)
        explain(report, "  This was perfect.");
}

/* The rating with its four parts and, with --explain, the working. */
static void show_card(const struct passer *passer, enum games_formula formula, const char *rating,
                      struct report *report)
{
    assert(passer->is_rated);
    bool is_nfl = formula == GAMES_FORMULA_NFL;
    struct text name = {0};
    text_add_visible(&name, passer->labels[NAME], strlen(passer->labels[NAME]), "");
    say(report, "%s%s%s of %s for %s, %s, %s", name.bytes, name.length > 0 ? ": " : "",
        figure_text(passer, COMPLETIONS).text, figure_text(passer, ATTEMPTS).text,
        amount(passer, YARDS, "yard").text, amount(passer, TOUCHDOWNS, "touchdown").text,
        amount(passer, INTERCEPTIONS, "interception").text);
    text_free(&name);

    struct games_passing passing = passer_passing(passer);
    struct games_rating_part parts[GAMES_RATING_PARTS];
    games_rating_parts(&passing, formula, parts);
    list_open(report, "parts");
    for (int i = 0; i < GAMES_RATING_PARTS; i++) {
        struct phrase value = as_decimal(parts[i].counted, PART_PLACES);
        say(report, "  %-14s %-20s %8s%s", capitalised(meaning_names[part_figures[i]]).text,
            per_attempt(passer, part_figures[i]).text, value.text, is_nfl ? " of 2.375" : "");
        if (report->explain)
            explain_part(passer, formula, i, parts[i], report);
        list_add_decimal(report, value.text);
    }
    list_close(report);

    explain(report, "  The rating is the sum of the parts%s.", is_nfl ? " x 100/6" : "");
    say_styled(report, STYLE_BOLD, "%s: %s", is_nfl ? "Passer rating" : "NCAA passer rating",
               rating);
    if (*passer->relative)
        say(report, "Against the pooled rating: %s", passer->relative);
    if (report->explain && is_nfl && passer->places == 0)
        explain_perfection(passer, report);
}

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

static void write_fields(const struct printer *printer, const struct passer *passer,
                         const char *rating)
{
    struct report *report = printer->report;
    field_text(report, "name", or_null(passer->labels[NAME]));
    char digits[GAMES_NUMBER_SIZE];
    for (enum meaning figure = 0; figure < FIGURES; figure++)
        field_decimal(report, meaning_names[figure],
                      or_null(passer_figure(passer, figure, digits)));
    field_decimal(report, "rating", or_null(rating));
    if (printer->request->relative)
        field_decimal(report, "relative", or_null(passer->relative));
    field_optional(report, "line", passer->line != NO_LINE, passer->line);
    field_text(report, "team", or_null(passer->labels[TEAM]));
    field_optional(report, "year", passer_year(passer) != 0, passer_year(passer));
    field_text(report, "file", or_null(passer->labels[SOURCE]));
}

/* Year and team can give way on a narrow terminal, unless they are what tells the rows apart. */
static void start_table(struct printer *printer)
{
    static const struct table_column columns[] = {
        {"#", .numeric = true},     {"Line", .numeric = true},   {.heading = "Name"},
        {"Year", .optional = true}, {"Game", .optional = true},  {"Team", .optional = true},
        {"Opp", .optional = true},  {.heading = "File"},         {"Cmp", .numeric = true},
        {"Att", .numeric = true},   {"Yds", .numeric = true},    {"TD", .numeric = true},
        {"Int", .numeric = true},   {"Rating", .numeric = true}, {"Relative", .numeric = true}};
    struct table_writer *writer = &printer->writer;
    *writer = (struct table_writer){.columns = columns,
                                    .column_count = COUNT_OF(columns),
                                    .color = printer->report->color && !printer->request->markdown,
                                    .markdown = printer->request->markdown,
                                    .room = INT32_MAX};
    int height = 0;
    if (!wants_sums(printer->request))
        terminal_size(&writer->room, &height);
}

static void add_table_row(struct printer *printer, const struct passer *passer, const char *rating,
                          int64_t rank)
{
    const struct request *request = printer->request;
    struct table_writer *writer = &printer->writer;
    if (!writer->columns)
        start_table(printer);
    table_writer_add(writer, rank > 0 && passer->is_rated ? as_integer(rank).text : "");
    bool needs_line = (passer_labels(passer) & ~BIT(SOURCE)) == 0 && passer->line != NO_LINE;
    table_writer_add(writer, needs_line ? as_integer(passer->line).text : "");
    for (int label = NAME; label < SOURCE; label++)
        table_writer_add(writer, passer->labels[label]);
    bool needs_file = request->by != 0 || (request->file_count > 1 && passer_year(passer) == 0);
    table_writer_add(writer, needs_file ? passer->labels[SOURCE] : "");
    char digits[GAMES_NUMBER_SIZE];
    for (enum meaning figure = 0; figure < FIGURES; figure++)
        table_writer_add(writer, passer_figure(passer, figure, digits));
    table_writer_add(writer, rating);
    bool is_positive = is_ascii_digit(*passer->relative) && strpbrk(passer->relative, "123456789");
    table_writer_add(writer,
                     is_positive ? phrase_printf("+%s", passer->relative).text : passer->relative);
}

/* For --quiet and --csv. */
static void write_ratings(struct printer *printer, const struct passer *passer, const char *rating)
{
    const struct request *request = printer->request;
    char ratings[2 * GAMES_NUMBER_SIZE];
    char *end = stpcpy(ratings, rating);
    if (request->relative) {
        *end++ = request->csv ? ',' : '\t';
        end = stpcpy(end, passer->relative);
    }
    if (request->csv) {
        print_csv_row(printer, passer, ratings);
    } else {
        *end++ = '\n';
        output_write(ratings, (size_t)(end - ratings));
    }
}

void print_passer(struct printer *printer, const struct passer *passer, int64_t rank)
{
    const struct request *request = printer->request;
    struct report *report = printer->report;
    char rating[GAMES_NUMBER_SIZE] = "";
    if (passer->is_rated)
        games_fraction_decimal(passer->rating, request->decimals, request->truncate, rating);
    bool as_card = passer->is_rated && !request->markdown &&
                   (report->explain || (passer->is_stat_line && rank == 0));

    if (report->json) {
        event_open(report, "rating");
        write_fields(printer, passer, rating);
        if (as_card)
            show_card(passer, request->formula, rating, report);
        event_close(report);
    } else if (request->csv || request->quiet) {
        write_ratings(printer, passer, rating);
    } else if (as_card) {
        if (printer->has_shown_card)
            output_write("\n", 1);
        printer->has_shown_card = true;
        show_card(passer, request->formula, rating, report);
    } else {
        add_table_row(printer, passer, rating, rank);
    }
}
