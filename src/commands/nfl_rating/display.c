#include "commands/nfl_rating/display.h"

#include <string.h>

#include "cli/csv.h"
#include "cli/unicode.h"
#include "term/terminal.h"

static const char *const figure_fields[FIGURES] = {"completions", "attempts", "yards", "touchdowns",
                                                   "interceptions"};

static void write_event(const struct passer *passer, const char *rating, struct report *report)
{
    field_text(report, "name", *passer->labels[0] ? passer->labels[0] : NULL);
    for (int figure = 0; figure < FIGURES; figure++)
        field_optional(report, figure_fields[figure], passer->has_figures, passer->figures[figure]);
    field_decimal(report, "rating", passer->rated ? rating : NULL);
    field_optional(report, "line", passer->line != NO_LINE, passer->line);
}

static void add_number(struct table_writer *writer, bool known, int64_t value)
{
    char digits[GAMES_NUMBER_SIZE];
    digits[0] = '\0';
    if (known)
        games_integer_format(value, digits);
    table_writer_add(writer, digits);
}

static void add_table_row(struct display *display, const struct passer *passer, const char *rating,
                          int64_t rank)
{
    static const struct table_column columns[] = {
        {"#", .numeric = true},     {"Line", .numeric = true},  {.heading = "Name"},
        {"Year", .optional = true}, {"Game", .optional = true}, {"Team", .optional = true},
        {"Opp", .optional = true},  {"Cmp", .numeric = true},   {"Att", .numeric = true},
        {"Yds", .numeric = true},   {"TD", .numeric = true},    {"Int", .numeric = true},
        {"Rating", .numeric = true}};
    struct table_writer *writer = &display->writer;
    if (!writer->columns) {
        int height = 0;
        *writer = (struct table_writer){
            .columns = columns, .column_count = COUNT_OF(columns), .color = display->report->color};
        terminal_size(&writer->room, &height);
    }
    add_number(writer, rank > 0 && passer->rated, rank);
    bool labelled = false;
    for (int label = 0; label < LABELS; label++)
        labelled = labelled || *passer->labels[label];
    add_number(writer, !labelled && passer->line != NO_LINE, passer->line);
    for (int label = 0; label < LABELS; label++)
        table_writer_add(writer, passer->labels[label]);
    for (int figure = 0; figure < FIGURES; figure++)
        add_number(writer, passer->has_figures, passer->figures[figure]);
    table_writer_add(writer, rating);
}

static void write_line(struct display *display, const char *cells, const char *last)
{
    if (output_is_terminal())
        text_add_visible(&display->line, cells, strlen(cells), "\n\t");
    else
        text_put(&display->line, cells);
    text_put(&display->line, last);
    text_add(&display->line, "\n", 1);
    output_text(&display->line);
}

bool display_csv_header(struct display *display, const char *cells)
{
    bool first = !display->csv_header.bytes;
    if (!first && strcmp(display->csv_header.bytes, cells) == 0)
        return true;
    text_set(&display->csv_header, cells);

    /* Programs that read columns by name would lose one of two with the same name. */
    bool taken = starts_with(cells, "rating,") || strstr(cells, ",rating,");
    write_line(display, cells, taken ? "computed_rating" : "rating");
    return first;
}

static void write_csv(struct display *display, const struct passer *passer, const char *rating)
{
    if (passer->csv) {
        write_line(display, passer->csv, rating);
        return;
    }
    struct text cells = {0};
    display_csv_header(display, "name,completions,attempts,yards,touchdowns,interceptions,");
    csv_add_cell(&cells, passer->labels[0]);
    for (int figure = 0; figure < FIGURES; figure++)
        text_printf(&cells, ",%s",
                    passer->has_figures ? as_integer(passer->figures[figure]).text : "");
    text_put(&cells, ",");
    write_line(display, cells.bytes, rating);
    text_free(&cells);
}

void display_passer(struct display *display, const struct passer *passer, int64_t rank)
{
    struct report *report = display->report;
    char rating[GAMES_NUMBER_SIZE] = "";
    if (passer->rated)
        games_fraction_decimal(passer->rating, display->decimals, display->truncate, rating);
    bool as_card = passer->rated && (report->explain || (passer->is_stat_line && rank == 0));

    if (report->json) {
        event_open(report, "rating");
        write_event(passer, rating, report);
        if (as_card)
            show_card(passer, display->formula, rating, report);
        event_close(report);
    } else if (display->csv) {
        write_csv(display, passer, rating);
    } else if (display->quiet) {
        write_line(display, "", rating);
    } else if (as_card) {
        output_write("\n", display->card_shown);
        display->card_shown = true;
        show_card(passer, display->formula, rating, report);
    } else {
        add_table_row(display, passer, rating, rank);
    }
}

void display_finish(struct display *display)
{
    table_writer_flush(&display->writer);
    table_writer_free(&display->writer);
    text_free(&display->csv_header);
    text_free(&display->line);
}
