/* Chooses the form in which a passer is shown, and writes its card, its JSON or its row of the
 * table. */
#include "commands/nfl_rating/print.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "term/terminal.h"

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

/* The rating with its four parts and, with --explain, the working. */
static void show_card(const struct passer *passer, enum games_formula formula, const char *rating,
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
        say(report, "  %-14s %-20s %8s%s", capitalised(meaning_names[part_figures[i]]).text,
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
    if (*passer->relative)
        say(report, "Against the pooled rating: %s", passer->relative);
    if (report->explain && formula == GAMES_FORMULA_NFL && passer->places == 0)
        explain_perfection(passer, report);
}

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

static void write_event(const struct printer *printer, const struct passer *passer,
                        const char *rating)
{
    static const char *const fields[FIGURES] = {"completions", "attempts", "yards", "touchdowns",
                                                "interceptions"};
    struct report *report = printer->report;
    field_text(report, "name", or_null(label_of(passer, NAME)));
    for (int figure = 0; figure < FIGURES; figure++) {
        char digits[GAMES_NUMBER_SIZE];
        passer_figure(passer, figure, digits);
        field_decimal(report, fields[figure], or_null(digits));
    }
    field_decimal(report, "rating", or_null(rating));
    if (printer->request->relative)
        field_decimal(report, "relative", or_null(passer->relative));
    field_optional(report, "line", passer->line != NO_LINE, passer->line);
    field_text(report, "team", or_null(label_of(passer, TEAM)));
    field_optional(report, "year", passer_year(passer) != 0, passer_year(passer));
    field_text(report, "file", or_null(label_of(passer, SOURCE)));
}

static void add_number(struct table_writer *writer, bool known, int64_t value)
{
    char digits[GAMES_NUMBER_SIZE];
    digits[0] = '\0';
    if (known)
        games_integer_format(value, digits);
    table_writer_add(writer, digits);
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
    if (printer->request->by == 0 && !printer->request->relative)
        terminal_size(&writer->room, &height);
}

static void add_table_row(struct printer *printer, const struct passer *passer, const char *rating,
                          int64_t rank)
{
    struct table_writer *writer = &printer->writer;
    if (!writer->columns)
        start_table(printer);
    add_number(writer, rank > 0 && passer->rated, rank);
    bool labelled = false;
    for (int label = 0; label < SOURCE - NAME; label++)
        labelled = labelled || *passer->labels[label];
    add_number(writer, !labelled && passer->line != NO_LINE, passer->line);
    for (int label = 0; label < SOURCE - NAME; label++)
        table_writer_add(writer, passer->labels[label]);
    bool needs_file =
        printer->request->by != 0 || (printer->request->file_count > 1 && passer_year(passer) == 0);
    table_writer_add(writer, needs_file ? label_of(passer, SOURCE) : "");
    for (int figure = 0; figure < FIGURES; figure++) {
        char digits[GAMES_NUMBER_SIZE];
        passer_figure(passer, figure, digits);
        table_writer_add(writer, digits);
    }
    table_writer_add(writer, rating);
    bool is_above = is_ascii_digit(*passer->relative) && strpbrk(passer->relative, "123456789");
    table_writer_add(writer,
                     is_above ? phrase_printf("+%s", passer->relative).text : passer->relative);
}

static void write_bare(struct printer *printer, const struct passer *passer, const char *rating)
{
    char both[2 * GAMES_NUMBER_SIZE];
    char *end = stpcpy(both, rating);
    if (printer->request->relative)
        end = stpcpy(stpcpy(end, printer->request->csv ? "," : "\t"), passer->relative);
    if (printer->request->csv) {
        print_csv_row(printer, passer, both);
        return;
    }
    *end++ = '\n';
    output_write(both, (size_t)(end - both));
}

void print_passer(struct printer *printer, const struct passer *passer, int64_t rank)
{
    struct report *report = printer->report;
    char rating[GAMES_NUMBER_SIZE] = "";
    if (passer->rated)
        games_fraction_decimal(passer->rating, printer->request->decimals,
                               printer->request->truncate, rating);
    bool as_card = passer->rated && !printer->request->markdown &&
                   (report->explain || (passer->is_stat_line && rank == 0));

    if (report->json) {
        event_open(report, "rating");
        write_event(printer, passer, rating);
        if (as_card)
            show_card(passer, printer->request->formula, rating, report);
        event_close(report);
    } else if (printer->request->csv || printer->request->quiet) {
        write_bare(printer, passer, rating);
    } else if (as_card) {
        output_write("\n", printer->card_shown);
        printer->card_shown = true;
        show_card(passer, printer->request->formula, rating, report);
    } else {
        add_table_row(printer, passer, rating, rank);
    }
}

void print_finish(struct printer *printer)
{
    table_writer_flush(&printer->writer);
    table_writer_free(&printer->writer);
    for (size_t i = 0; printer->merged && i < printer->tables->count; i++)
        free(printer->merged[i].places);
    free(printer->merged);
    text_free(&printer->header);
    text_free(&printer->cells);
    text_free(&printer->line);
}
