/* Where a reader is in its file, and how it finds the start of each table. */
#ifndef COMMANDS_NFL_RATING_TABLE_START_H
#define COMMANDS_NFL_RATING_TABLE_START_H

#include "commands/nfl_rating/evidence.h"
#include "commands/nfl_rating/loose_lines.h"
#include "commands/nfl_rating/pasted.h"
#include "commands/nfl_rating/reader.h"

enum stage { BEFORE_TABLE, IN_TABLE, IN_UNUSABLE_TABLE };

struct reader {
    struct table_reader table;
    struct board *board;
    const char *const *chosen;
    struct page *page; /* if set, what is not a table about passing is passed over */
    enum stage stage;
    struct ruler ruler;
    struct pasted pasted;
    bool met_projections, met_blank_counts;
    struct loose_lines loose;
    struct layouts layouts;
    struct row_reader rows;
    int64_t weighed_to; /* the line after which the rows must be asked again how to read them */
    const char *last_remark;      /* the kind of the last thing said about that */
    struct text line, line_above; /* as written; in a table, kept only for rows without figures */
    struct text headings;         /* those of the columns in use */
    struct text groups;           /* the line above the header */
    struct text csv;
    struct fault header_fault; /* kept until it is clear that it was a header */
    int64_t header_fault_line;
};

/* Takes the line if it is a header, usable or not. Otherwise it leaves no record in view. */
bool take_header(struct reader *reader);

/* Takes the line if it shows that the table has one statistic a row. */
bool take_one_statistic(struct reader *reader);

/* Whether the record in view is the header in force, over again. */
bool repeats_header(const struct reader *reader);

/* Reads the rows to come as the evidence says, and tells the user if need be. */
void accept_finding(struct reader *reader, const struct finding *finding);

/* The record as CSV cells, as many as the header has or more. */
const char *as_csv(struct reader *reader);

/* Moves past the record, and remembers its line in case a header comes next. */
void pass_line(struct reader *reader);

/* Whether a line has several numbers that stand alone, as those in a date or a time do not. */
bool has_figures(const char *line);

#endif
