/* Tells a file's format, and in a web page or Markdown picks out the tables about passing. */
#include "commands/nfl_rating/formats.h"

#include <string.h>

#include "commands/nfl_rating/header.h"
#include "commands/nfl_rating/reader.h"
#include "commands/nfl_rating/stat_line.h"
#include "table/document.h"
#include "table/table_reader.h"

enum { MARKDOWN_PREVIEW = 4 << 20 };

/* Stat lines are answered as they come, and a file that opens with a row is not held in memory. */
static bool is_markdown(struct input *input)
{
    enum { SEPARATORS_IN_A_ROW = 4 };
    struct input opening = input_preview(input, 0);
    struct line line = {.text = ""};
    while (input_line(&opening, &line) && !line.text[0])
        continue;
    struct passer passer = passer_new(NO_LINE);
    struct text name = {0};
    struct fault unused;
    int numbers = 0;
    read_stat_line(line.text, &passer, &name, &numbers, &unused);
    text_free(&name);
    int separators = 0;
    for (const char *at = line.text; *at; at++)
        separators += strchr(",;\t", *at) && at[1] != ' ';
    bool is_data = separators >= SEPARATORS_IN_A_ROW || numbers >= NUMBERS_IN_A_ROW ||
                   (line.text[0] && !line.text[strspn(line.text, "0123456789")]);
    if (is_data && !strchr(line.text, '|'))
        return false;
    struct input sample = input_preview(input, MARKDOWN_PREVIEW);
    return holds_markdown_table(sample.bytes + sample.start, sample.end - sample.start);
}

static void read_tables(struct document *document, bool (*next_table)(struct document *),
                        struct page *page)
{
    while (next_table(document)) {
        struct input table = document_table(document);
        read_page_table(&table, page);
    }
    text_free(&document->rows);
}

static void read_document(struct input *input, bool is_html, struct page *page)
{
    while (input->end - input->start <= MAX_DOCUMENT && input_fill(input))
        continue;
    struct report *report = page->board->report;
    if (input->end - input->start > MAX_DOCUMENT) {
        complain(report, NO_LINE, "%s is longer than the limit of 256 MiB for a page", input->name);
        return;
    }
    const struct document whole = {input->bytes + input->start, input->bytes + input->end,
                                   .line = input->lines + 1};
    int64_t before = page->board->tables;
    for (int attempt = is_html ? 0 : 2; attempt < 3 && page->board->tables == before; attempt++) {
        struct document document = whole;
        document.reads_comments = attempt == 1;
        read_tables(&document, attempt < 2 ? html_next_table : markdown_next_table, page);
    }
    bool found = page->board->tables > before;
    if (page->headings == FIGURES || (!found && page->headings > 0))
        reject(report, page->fault_line, &page->fault);
    else if (!found)
        complain(report, NO_LINE, "%s is %s with no table of passing figures", input->name,
                 is_html ? "a web page" : "Markdown");
}

/* A pipe may deliver the opening of a page or of JSON in pieces. */
static void wait_for_opening(struct input *input)
{
    if (input_start_line(input) && strchr("<[{ \t\r\n\xEF", input->bytes[input->start]))
        input_preview(input, USUAL_PREVIEW);
}

void read_any_format(struct input *input, const char *const *chosen, struct board *board)
{
    struct page page = {.board = board, .chosen = chosen};
    wait_for_opening(input);
    const char *foreign = table_foreign_format(input);
    if (looks_like_html(input->bytes + input->start, input->end - input->start))
        read_document(input, true, &page);
    else if (foreign)
        complain(board->report, NO_LINE, "%s is %s, not a text table; save it as CSV and try again",
                 input->name, foreign);
    else if (is_markdown(input))
        read_document(input, false, &page);
    else
        read_passers(input, chosen, board);
}
