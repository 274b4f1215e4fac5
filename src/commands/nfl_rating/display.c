/* Chooses the form in which a passer is shown, and writes the JSON and the table's rows. */
#include "commands/nfl_rating/display.h"

#include <string.h>

#include "commands/nfl_rating/totals.h"
#include "term/terminal.h"

/* Each is empty if the passer has none. */
struct ratings {
    char own[GAMES_NUMBER_SIZE], relative[GAMES_NUMBER_SIZE];
};

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

static void write_event(const struct display *display, const struct passer *passer,
                        const struct ratings *ratings)
{
    static const char *const fields[FIGURES] = {"completions", "attempts", "yards", "touchdowns",
                                                "interceptions"};
    struct report *report = display->report;
    field_text(report, "name", or_null(label_of(passer, NAME)));
    for (int figure = 0; figure < FIGURES; figure++) {
        char digits[GAMES_NUMBER_SIZE];
        passer_figure(passer, figure, digits);
        field_decimal(report, fields[figure], or_null(digits));
    }
    field_decimal(report, "rating", or_null(ratings->own));
    if (display->relative)
        field_decimal(report, "relative", or_null(ratings->relative));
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
static void start_table(struct display *display)
{
    static const struct table_column columns[] = {
        {"#", .numeric = true},     {"Line", .numeric = true},   {.heading = "Name"},
        {"Year", .optional = true}, {"Game", .optional = true},  {"Team", .optional = true},
        {"Opp", .optional = true},  {.heading = "File"},         {"Cmp", .numeric = true},
        {"Att", .numeric = true},   {"Yds", .numeric = true},    {"TD", .numeric = true},
        {"Int", .numeric = true},   {"Rating", .numeric = true}, {"Relative", .numeric = true}};
    struct table_writer *writer = &display->writer;
    *writer = (struct table_writer){.columns = columns,
                                    .column_count = COUNT_OF(columns),
                                    .color = display->report->color && !display->markdown,
                                    .markdown = display->markdown,
                                    .room = INT32_MAX};
    int height = 0;
    if (display->by == 0 && !display->relative)
        terminal_size(&writer->room, &height);
}

static void add_table_row(struct display *display, const struct passer *passer,
                          const struct ratings *ratings, int64_t rank)
{
    struct table_writer *writer = &display->writer;
    if (!writer->columns)
        start_table(display);
    add_number(writer, rank > 0 && passer->rated, rank);
    bool labelled = false;
    for (int label = 0; label < SOURCE - NAME; label++)
        labelled = labelled || *passer->labels[label];
    add_number(writer, !labelled && passer->line != NO_LINE, passer->line);
    for (int label = 0; label < SOURCE - NAME; label++)
        table_writer_add(writer, passer->labels[label]);
    bool needs_file = display->by != 0 || (display->source_count > 1 && passer_year(passer) == 0);
    table_writer_add(writer, needs_file ? label_of(passer, SOURCE) : "");
    for (int figure = 0; figure < FIGURES; figure++) {
        char digits[GAMES_NUMBER_SIZE];
        passer_figure(passer, figure, digits);
        table_writer_add(writer, digits);
    }
    table_writer_add(writer, ratings->own);
    bool is_above = is_ascii_digit(*ratings->relative) && strpbrk(ratings->relative, "123456789");
    table_writer_add(writer,
                     is_above ? phrase_printf("+%s", ratings->relative).text : ratings->relative);
}

static void write_bare(struct display *display, const struct passer *passer,
                       const struct ratings *ratings)
{
    char both[2 * GAMES_NUMBER_SIZE];
    char *end = stpcpy(both, ratings->own);
    if (display->relative)
        end = stpcpy(stpcpy(end, display->csv ? "," : "\t"), ratings->relative);
    if (display->csv) {
        csv_rows_print(&display->csv_rows, passer, display->by, both);
        return;
    }
    *end++ = '\n';
    output_write(both, (size_t)(end - both));
}

void display_passer(struct display *display, const struct passer *passer, int64_t rank)
{
    struct report *report = display->report;
    struct ratings ratings = {"", ""};
    if (passer->rated)
        games_fraction_decimal(passer->rating, display->decimals, display->truncate, ratings.own);
    if (passer->has_relative)
        games_fraction_decimal(passer->relative, display->decimals, display->truncate,
                               ratings.relative);
    bool as_card = passer->rated && !display->markdown &&
                   (report->explain || (passer->is_stat_line && rank == 0));

    if (report->json) {
        event_open(report, "rating");
        write_event(display, passer, &ratings);
        if (as_card)
            show_card(passer, display->formula, ratings.own, report);
        event_close(report);
    } else if (display->csv || display->quiet) {
        write_bare(display, passer, &ratings);
    } else if (as_card) {
        output_write("\n", display->card_shown);
        display->card_shown = true;
        show_card(passer, display->formula, ratings.own, report);
    } else {
        add_table_row(display, passer, &ratings, rank);
    }
}

const char *display_source(const struct display *display, const char *name)
{
    if (!(display->by & BY(SOURCE)))
        return display->by == 0 ? name : "";
    for (int i = 0; i < display->source_count; i++)
        if (strcmp(display->sources[i], name) == 0)
            return display->sources[i];
    return "";
}

void display_finish(struct display *display)
{
    table_writer_flush(&display->writer);
    table_writer_free(&display->writer);
    csv_rows_free(&display->csv_rows);
}
