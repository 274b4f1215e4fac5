/*
 * The nfl-rating command: its options, and where its passers come from. A row of a file goes one
 * way, through these in turn:
 *
 *     src/table      bytes to rows of cells, in any format
 *     read.c         rows to tables. headings.c and columns.c make sense of each header, and then
 *                    row.c makes a passer of each row, as stat_lines.c does of any other line.
 *     results.c      rates the passers, and filters and sorts them. For totals, summaries.c and
 *                    repeats.c leave out what would count twice, and totals.c adds up the rest.
 *     print.c        shows each passer, with print_csv.c for --csv
 */
#include "commands/nfl_rating/read.h"

#include <string.h>
#include <unistd.h>

#include "cli/questions.h"

enum {
    FILE_NAME,
    FORMULA,
    DECIMALS,
    TRUNCATE,
    QUIET,
    SORT,
    TOP,
    MIN_ATTEMPTS,
    TOTAL,
    BY_LABELS,
    RELATIVE,
    COLUMN,
    TABLE,
    CSV,
    MARKDOWN
};

static const char *const formula_names[] = {
    [GAMES_FORMULA_NFL] = "nfl",
    [GAMES_FORMULA_NCAA] = "ncaa",
    NULL,
};

static const struct option options[] = {
    [FILE_NAME] = {"file", OPTION_FILE, "FILE", "read FILE, or standard input for -",
                   .traits = REPEATS},
    [FORMULA] = {"formula", OPTION_CHOICE, .choices = formula_names,
                 .help = "the professional formula, or the college one", .default_text = "nfl"},
    [DECIMALS] = {"decimals", OPTION_INTEGER, "N", "decimal places in the rating",
                  .default_text = "1", .most = GAMES_MAX_DECIMALS},
    [TRUNCATE] = {"truncate", OPTION_FLAG, .help = "cut the rating short instead of rounding it"},
    [QUIET] = {"quiet", OPTION_FLAG, .help = "print only the ratings", .ignored_with = "json"},
    [SORT] = {"sort", OPTION_FLAG, .help = "put the best first"},
    [TOP] = {"top", OPTION_INTEGER, "N", "show only the best N", .least = 1, .most = INT64_MAX},
    [MIN_ATTEMPTS] = {"min-attempts", OPTION_INTEGER, "N", "leave out passers with fewer attempts",
                      .most = INT64_MAX},
    [TOTAL] = {"total", OPTION_FLAG,
               .help = "add up the rows of each name, or all rows if there are no names"},
    [BY_LABELS] = {"by", OPTION_TEXT, "WHAT,...",
                   .help = "add up the rows by any of name, team, year and file"},
    [RELATIVE] =
        {"relative", OPTION_FLAG,
         .help = "add, and sort by, how far each rating is above the pooled rating of its year, "
                 "or with no year of its file"},
    [COLUMN] = {"column", OPTION_TEXT, "WHAT=NAME",
                "say, by heading or number, which column holds the completions, attempts, yards, "
                "touchdowns, interceptions or name",
                .traits = REPEATS},
    [TABLE] = {"table", OPTION_INTEGER, "N",
               "read only the Nth table of passing figures in each file", .least = 1,
               .most = INT64_MAX},
    [CSV] = {"csv", OPTION_FLAG, .help = "give the rows back as CSV, with the rating added",
             .clashes = "json|quiet"},
    [MARKDOWN] = {"markdown", OPTION_FLAG, .help = "print a Markdown table",
                  .clashes = "json|quiet|csv"},
    {0},
};

/* Returns the meaning that the WHAT of --column or --by stands for, or else MEANINGS. */
static enum meaning meaning_called(const char *word)
{
    static const char *const spellings[MEANINGS] = {
        [COMPLETIONS] = "completions|cmp",
        [ATTEMPTS] = "attempts|att",
        [YARDS] = "yards|yds",
        [TOUCHDOWNS] = "touchdowns|td",
        [INTERCEPTIONS] = "interceptions|int",
        [NAME] = "name|player",
        [SEASON] = "year|season",
        [TEAM] = "team|tm",
        [SOURCE] = "file",
    };
    for (enum meaning meaning = 0; meaning < MEANINGS; meaning++)
        if (spellings[meaning] && is_one_of(word, spellings[meaning]))
            return meaning;
    return MEANINGS;
}

static bool read_column_choices(const struct arguments *arguments, const char **chosen,
                                struct report *report)
{
    const char *text = NULL;
    for (int at = 0; (text = arguments_next(arguments, COLUMN, &at)) != NULL;) {
        const char *equals = strchr(text, '=');
        if (!equals || !equals[1])
            return usage_error(report, "--column needs WHAT=NAME, as in yards=Gain, not %s",
                               quoted(text).text);
        struct phrase what = phrase_printf("%.*s", (int)(equals - text), text);
        enum meaning meaning = meaning_called(what.text);
        if (meaning > NAME)
            return usage_error(report,
                               "the WHAT of --column must be completions, attempts, yards, "
                               "touchdowns, interceptions or name, not %s",
                               quoted(what.text).text);
        chosen[meaning] = equals + 1;
    }
    return true;
}

static bool read_grouping(const struct setting *settings, unsigned *by, struct report *report)
{
    if (!settings[BY_LABELS].given) {
        *by = settings[TOTAL].given ? BIT(NAME) : 0;
        return true;
    }
    struct phrase list = phrase_printf("%s", settings[BY_LABELS].text);
    for (char *rest = list.text; rest;) {
        const char *word = split_off(&rest, ',');
        enum meaning label = meaning_called(word);
        if (label < NAME || label == MEANINGS)
            return usage_error(report, "each WHAT of --by must be name, team, year or file, not %s",
                               quoted(word).text);
        *by |= BIT(label);
    }
    return true;
}

static bool read_operands(const struct arguments *arguments, struct stat_line *line,
                          struct fault *fault)
{
    if (arguments->operand_count > 1)
        return read_stat_words(arguments->operands, arguments->operand_count, line, fault);
    if (read_stat_line(arguments->operands[0], line, fault))
        return true;
    if (line->numbers < 2)
        fault_set(fault, "%s is neither a file nor a stat line such as 17/37 380 2 2",
                  quoted(arguments->operands[0]).text);
    return false;
}

static bool any_operand_is_a_file(const struct arguments *arguments)
{
    for (int i = 0; i < arguments->operand_count; i++)
        if (strcmp(arguments->operands[i], "-") == 0 || access(arguments->operands[i], F_OK) == 0)
            return true;
    return false;
}

/* Checks a value against those before it, so that a slip costs one answer and not five. */
static bool take_answer(const char *text, int figure, struct passer *passer, struct fault *fault)
{
    return read_figure(text, figure, passer, fault) &&
           (figure == COMPLETIONS || passer_rate(passer, GAMES_FORMULA_NFL, fault));
}

static void ask_for_figures(struct results *results)
{
    struct report *report = results->report;
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    struct passer passer = passer_new_stat_line(NO_LINE);
    report->interactive = true;

    int figure = 0;
    while (figure < FIGURES) {
        struct phrase question = phrase_printf("%s: ", capitalised(meaning_names[figure]).text);
        struct line line;
        struct fault fault;
        if (!ask(report, &input, question.text, &line))
            break;
        if (take_answer(line.text, figure, &passer, &fault))
            figure++;
        else
            reject(report, line.number, &fault);
    }
    if (figure == FIGURES) {
        prompt(report, "\n");
        results_add(results, &passer);
    }
    finish_input(report, &input);
}

/* Reads standard input for NULL or "-". */
static void rate_file(const char *path, struct results *results)
{
    struct report *report = results->report;
    struct input input = input_open(path, UNKNOWN_FILE);
    report->source = input.name == path ? path : NULL;
    report->brief = true;
    read_passers(&input, results);
    report->source = NULL;
    finish_input(report, &input);
}

static void rate_files(const struct arguments *arguments, struct results *results)
{
    const char *path = NULL;
    for (int at = 0; (path = arguments_next(arguments, FILE_NAME, &at)) != NULL;)
        rate_file(path, results);
    for (int i = 0; i < arguments->operand_count; i++)
        rate_file(arguments->operands[i], results);
}

static bool read_request(const struct arguments *arguments, bool has_figures,
                         struct request *request, struct report *report)
{
    const struct setting *settings = arguments->options;
    *request = (struct request){.formula = (enum games_formula)settings[FORMULA].number,
                                .table = settings[TABLE].number,
                                .relative = settings[RELATIVE].given,
                                .sort = settings[SORT].given || settings[TOP].given,
                                .top = settings[TOP].number,
                                .min_attempts = settings[MIN_ATTEMPTS].number,
                                .decimals = (int)settings[DECIMALS].number,
                                .truncate = settings[TRUNCATE].given,
                                .quiet = settings[QUIET].given,
                                .csv = settings[CSV].given,
                                .markdown = settings[MARKDOWN].given,
                                .file_count = has_figures ? 0 : arguments->operand_count};
    for (int at = 0; arguments_next(arguments, FILE_NAME, &at);)
        request->file_count++;
    if (has_figures && request->file_count > 0)
        return usage_error(report, "figures and --file cannot go together; give one of them");
    return read_column_choices(arguments, request->chosen, report) &&
           read_grouping(settings, &request->by, report);
}

/* Operands are taken for files only if they make no stat line, and one of them exists. */
static void run(const struct arguments *arguments, struct report *report)
{
    struct stat_line line = {0};
    struct fault fault;
    bool is_stat_line = arguments->operand_count > 0 && read_operands(arguments, &line, &fault);
    bool has_figures =
        is_stat_line || (arguments->operand_count > 0 && !any_operand_is_a_file(arguments));
    struct request request;
    if (!read_request(arguments, has_figures, &request, report)) {
        text_free(&line.name);
        return;
    }

    struct results results;
    results_open(&results, &request, report);
    if (is_stat_line)
        results_add(&results, &line.passer);
    else if (has_figures)
        reject(report, NO_LINE, &fault);
    else if (request.file_count > 0)
        rate_files(arguments, &results);
    else if (someone_is_typing(report))
        ask_for_figures(&results);
    else
        rate_file(NULL, &results);
    results_close(&results);
    text_free(&line.name);

    if (!results.has_table && report->status == STATUS_OK) {
        note_ignored(arguments, "column", "without a table's header");
        note_ignored(arguments, "table", "without a table's header");
    }
    if (request.markdown)
        note_ignored(arguments, "explain", "with --markdown");
    else if (!report->json && (request.quiet || request.csv))
        note_ignored(arguments, "explain", request.csv ? "with --csv" : "with --quiet");
}

static const struct mode modes[] = {
    {.operands = "[[NAME] CMP ATT YDS TD INT | FILE...]",
     .rules = "Works out the passer rating from completions C, attempts A, yards Y, touchdowns T "
              "and interceptions I. Its four parts are (100C/A - 30)/20, (Y/A - 3)/4, 20T/A and "
              "2.375 - 25I/A, each held within 0 to 2.375, and the rating is their sum x 100/6. "
              "The college formula is (8.4Y + 330T + 100C - 200I)/A.\n\n"
              "With no figures it asks for them at a terminal. From a pipe or a file it takes the "
              "five values one a line, or stat lines, or a table: as a statistics site or a "
              "spreadsheet saved it, lined up with spaces, or in a web page or Markdown.",
     .run = run},
    {0},
};

static const struct example examples[] = {
    {"185 313 2450 21 8", "Rate one season."},
    {"--explain Sawyer Kollmorgen 17/37 380 2 2",
     "See the working, and what a perfect game would have taken."},
    {"passing.csv --min-attempts 200 --top 10", "Make a leaderboard from a downloaded table."},
    {"player.html --total --table 2",
     "Add up the second table of passing figures on a saved page."},
    {"passing.csv --relative --top 10 --markdown", "Rank seasons from different eras, for print."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Passer rating",
     "Rate a quarterback",
     MENU_TOOLS,
     "",
     {{"Formula", {{"NFL", ""}, {"College", "--formula ncaa"}}},
      {"Working", {{"Hidden", ""}, {"Shown", "--explain"}}}}},
    {0},
};

const struct command nfl_rating_command = {"nfl-rating", "Rate a passer, or a whole table of them",
                                           modes,        options,
                                           examples,     .menu = menu};
