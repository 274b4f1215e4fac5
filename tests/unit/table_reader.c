/* Tests how each format is told and split into cells, for a subject whose headers have "Att". */
#include "support/test.h"
#include "table/formats.h"

#include <stdio.h>
#include <unistd.h>

static int column_named(const struct row *row, const char *heading)
{
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->cells[i], heading) == 0)
            return (int)i;
    return -1;
}

static int count_headings(const struct row *row, const void *context)
{
    (void)context;
    return column_named(row, "Att") < 0 ? 0 : (int)row->count;
}

static int label_column(const struct row *header)
{
    return column_named(header, "Name");
}

static enum likeness likeness(const char *line)
{
    if (starts_with(line, "plain"))
        return PLAIN_DATA;
    if (starts_with(line, "wordy"))
        return DATA_IN_PROSE;
    return starts_with(line, "faulty") ? FAULTY_DATA : NOT_DATA;
}

static const struct table_subject subject = {
    count_headings,           NULL, label_column, likeness, .wants_every_row = true,
    .wants_line_breaks = true};

static struct text source;      /* the input, which is built up piece by piece */
static struct text rows;        /* the cells with bars between, and a semicolon after each row */
static struct text places;      /* each row's line, with a slash first if it follows a gap */
static struct phrase row_above; /* the first cell of the row above the last header */
static struct phrase page_kind; /* or the refusal */

static void add_copies(const char *piece, int count)
{
    for (int i = 0; i < count; i++)
        text_put(&source, piece);
}

/* An input of the source so far and an ending. It empties the source. */
static struct input open_source(const char *ending)
{
    FILE *file = tmpfile();
    text_put(&source, ending);
    assert_true(file && write_all(fileno(file), source.bytes, source.length));
    lseek(fileno(file), 0, SEEK_SET);
    text_cut(&source, 0);
    struct input input = input_from(dup(fileno(file)), "a file", UNKNOWN_FILE);
    fclose(file);
    return input;
}

/* A faulty row is shown as "!". */
static const char *read_rows(const char *ending)
{
    struct input input = open_source(ending);
    struct table_reader *reader = table_open(&input, &subject);
    text_set(&rows, "");
    text_set(&places, "");
    for (const struct row *row = NULL; (row = table_next(reader)) != NULL;) {
        for (size_t i = 0; i < row->count && !row->problem; i++)
            text_printf(&rows, "%s%s", i > 0 ? "|" : "", row->cells[i]);
        text_put(&rows, row->problem ? "!;" : ";");
        text_printf(&places, "%s%d;", row->follows_gap ? "/" : "", (int)row->line);
    }
    row_above = phrase_printf("%s", row_cell(table_row_above(reader), 0));
    page_kind = phrase_join("", "", table_refusal(reader));
    page_kind = phrase_join(page_kind.text, "", table_page_kind(reader));
    table_close(reader);
    input_close(&input);
    return rows.bytes;
}

#define assert_rows(text, expected) assert_string_equal(read_rows(text), expected)

static bool is_markdown(const char *above)
{
    text_put(&source, above);
    read_rows("|Name|Att|\n|-|-|\n");
    return starts_with(page_kind.text, "Markdown");
}

TEST(the_more_a_text_is_like_a_document_the_further_markdown_is_sought)
{
    assert_false(is_markdown("plain\n"));
    assert_false(is_markdown(" \tplain\n"));
    assert_false(is_markdown("a,b,c,d,e\n"));
    assert_true(is_markdown("# a,b,c,d,e\n"));
    assert_false(is_markdown("\nfaulty\n"));
    assert_true(is_markdown("a,b,c,d, e\n"));
    assert_true(is_markdown("Words\nplain\n\n"));

    /* Here data that is not doubted is followed by a plain table, which ends the search. */
    assert_false(is_markdown("# Title\n\nWords\nplain\nName,Att\n"));
    assert_false(is_markdown("# Title\nfaulty\nName,Att\n"));
    assert_false(is_markdown("Words\nwordy\nName,Att\n"));
    assert_true(is_markdown("# Title\nwordy\nName,Att\n"));
    assert_true(is_markdown("Words\n\nfaulty\nName,Att\n"));
    assert_true(is_markdown("Words\n# Title\nfaulty\nName,Att\n"));
    assert_true(is_markdown("~~~\nplain\nName,Att\n~~~\n"));
    assert_true(is_markdown("Words\n<!--\nplain\nName,Att\n-->\n"));
    assert_true(is_markdown("Name,Att\n```\nplain\n```\n"));
}

TEST(a_page_shows_by_its_first_tag)
{
    assert_rows("\uFEFF\n<H2>Title</H2><td>a", "a;");
    assert_string_equal(page_kind.text, "a web page");
    assert_rows("<chr> <td>a", "<chr> <td>a;");
    assert_rows(" [ [1]]", "");
    assert_string_equal(page_kind.text, "JSON");
    text_add(&source, "<table><td>a\0b", 14);
    assert_rows("", "a b;");
}

TEST(xml_is_a_page_if_html_opens_in_its_first_4_kib)
{
    for (int end = 4096; end <= 4097; end++) {
        text_put(&source, "<?xml?>");
        add_copies(" ", end - (int)strlen("<?xml?><html"));
        assert_rows("<html><td>a", end == 4096 ? "a;" : "");
        assert_true(starts_with(page_kind.text, end == 4096 ? "a web page" : "XML"));
    }
}

TEST(any_line_may_start_with_a_byte_order_mark)
{
    assert_rows("\uFEFFName,Att\n\uFEFF\"a,b\",1\n\uFF21,2\n", "Name|Att;a,b|1;\uFF21|2;");
}

TEST(lines_that_were_taken_are_not_kept)
{
    add_copies("a line\n", 1000);
    struct input input = open_source("");
    struct lines lines = {.input = &input};
    for (struct line_cursor line; lines_first(&lines, &line);)
        lines_take(&lines, line);
    assert_int_equal(lines.taken, 1000);
    assert_true(lines.held.capacity < 100);
    text_free(&lines.held);
    input_close(&input);
}

TEST(a_row_knows_its_line_and_whether_a_gap_is_above_it)
{
    read_rows("\nName,Att\nName,Att\n\nA note\nName,Att\n");
    assert_string_equal(places.bytes, "/2;3;/5;/6;");
    read_rows("<table><tr>\n<td>Name\n<td>Att<tr>\n\n<td>a\n<td>1<tr><td>b<tr><td>c");
    assert_string_equal(places.bytes, "/2;5;6;7;");
}

TEST(a_cell_can_be_put_in_at_either_end_of_a_row)
{
    struct row row = {0};
    row_insert(&row, 0, "b");
    row_insert(&row, 1, "c");
    row_insert(&row, 0, "a");
    assert_int_equal(row.count, 3);
    assert_memory_equal(row.bytes.bytes, "a\0b\0c", sizeof "a\0b\0c");
    row_free(&row);
}

TEST(quotes_count_only_round_a_whole_cell)
{
    assert_rows("Name,Att\n\"a,b\", \"c\"\"\" ,\"Big\" Ben,5\"\n",
                "Name|Att;a,b|c\"|\"Big\" Ben|5\";");
    assert_rows("Name,Att\n\"a\nb\",1\n\"\",\"\"\n\"c\nd\"e,2\n\"", "Name|Att;a\nb|1;!;d\"e|2;!;");
    assert_rows("\"Name\nhere\";Att\n--+--\na,b;1", "Name\nhere|Att;a,b|1;");
    assert_rows("Name,Att,x;Att;y\n", "Name|Att|x;Att;y;"); /* a tie goes to the comma */
}

TEST(rows_that_a_stray_quote_swallowed_may_span_only_a_few_lines)
{
    for (int lines = 9; lines <= 10; lines++) {
        text_put(&source, "Name,Att\n\"stray\n");
        add_copies("\n", 20);
        text_put(&source, "\"a");
        add_copies("\n", lines - 1);
        assert_int_equal(strstr(read_rows("z\",1"), "\nz|1;") != NULL, lines == 9);
    }
}

TEST(other_records_may_span_many_lines)
{
#define LONG_CELL "a\n\n\n\n\n\n\n\n\n\nz"
    assert_rows("Name,Att\n\"" LONG_CELL "\",1\n\"" LONG_CELL "\",2\n",
                "Name|Att;" LONG_CELL "|1;" LONG_CELL "|2;");
    assert_rows("Name,Att\n\"stray\n\"" LONG_CELL "\",1\n", "Name|Att;!;" LONG_CELL "|1;");
}

TEST(a_record_has_a_limit)
{
    text_put(&source, "Name,Att\n");
    text_repeat(&source, 'x', MAX_RECORD + 1);
    text_put(&source, "\n\"a\n");
    text_repeat(&source, ' ', MAX_RECORD);
    assert_rows("\n\"\"b\",1", "Name|Att;!;!;\"\"b\"|1;");
}

TEST(a_comment_or_a_sentence_is_no_spaced_header)
{
    assert_rows("# Name Att\n", "# Name Att;");
    assert_rows("Name, Att and more\n", "Name, Att and more;");
    assert_rows("The \"Name\" Att\n", "The \"Name\" Att;");
    assert_rows("Att 1/2 3% 4:00\n", "Att 1/2 3% 4:00;");
    assert_rows("#  Name Att\n", "#|Name|Att;");
}

TEST(spaced_columns_go_by_position)
{
    assert_rows("Name      Team  Att  A  B\n"
                "Ann Reed         30  1  2\n"
                "Bo\t  HAR   212  3  4\n"
                "---------------\n"
                "A short note\n",
                "Name|Team|Att|A|B;Ann Reed||30|1|2;Bo|HAR|212|3|4;A short note;");
    assert_rows("Name  Att  Pass Yds  B\n"
                "A B    30       240  2\n",
                "Name|Att|Pass Yds|B;A B|30|240|2;");
    assert_rows("Name  Att Rec Yds B\n"
                "Ann    30     240 2\n",
                "Name|Att|Rec|Yds|B;Ann|30||240|2;");
    assert_rows("Name  Att Rec Yds Long\n"
                "Ann    30     240    2\n",
                "Name|Att|Rec|Yds|Long;Ann|30||240|2;");
    assert_rows("#> Name  Att  A  B\n"
                "#> <chr> <int> <int>\n"
                "#> Ann    30  1  2\n"
                "#> <NA>    20  3  4\n"
                "#> A > B\n"
                "Other 1 2 3\n",
                "Name|Att|A|B;Ann|30|1|2;<NA>|20|3|4; A > B;");
}

TEST(unaligned_words_go_by_count)
{
    assert_rows(
        "Team Name Att A B\n"
        "HAR Ann B. Reed 30 1 2\n"
        "Mesa Town  Bo  30 1 2\n"
        "Mesa Town 7 30 1 2\n"
        "HAR Cy 30 1 2 3 4\n",
        "Team|Name|Att|A|B;HAR|Ann B. Reed|30|1|2;Mesa Town|Bo|30|1|2;Mesa Town|7|30|1|2;!;");
}

TEST(names_that_run_under_the_next_heading_are_split_by_count)
{
    assert_rows("Name Pos    Att  A  B\n"
                "Annabel QB   30  1  2\n",
                "Name|Pos|Att|A|B;Annabel|QB|30|1|2;");

    /* Counting cannot place a column that has no heading. */
    assert_rows("   Name Pos    Att  A  B\n"
                "7  Annabel QB   30  1  2\n",
                "|Name Pos|Att|A|B;7|Annabel QB|30|1|2;");
}

TEST(what_lies_far_to_the_right_is_in_the_last_column)
{
    text_put(&source, "Name Att A  B\nAnn    1 2  3");
    add_copies(" ", 1009);
    assert_rows("end on", "Name|Att|A|B|;Ann|1|2|3|end on;");

    /* A number, and then a heading, that reach the edge of what is measured. */
    text_printf(&source, "Name  Att  A%1011s\nAnn     1  2%1011s\n", "B", "3");
    assert_rows("", "Name|Att|A|B;Ann|1|2|3;");
    text_printf(&source, "Name  Att  A%1006s Notes\nAnn     1  2%1006s\n", "B", "3");
    assert_rows("", "Name|Att|A|B Notes;Ann|1|2|3;");
}

static void assert_markdown_cell(const char *cell, const char *shown)
{
    assert_rows(phrase_printf("|x|\n|-|\n|%s| \t", cell).text, phrase_printf("x;%s;", shown).text);
}

TEST(a_markdown_cell_is_what_would_be_shown)
{
    static const char *const cases[][2] = {
        {"[a\\]b](c(d))e", "a]be"},
        {"[a][b] ![c](d)", "a"},
        {"[1][2][^a][^b]", "[1][2][^a][^b]"},
        {"[**a](**)", "**a"},
        {"[a] [b]", "[a] [b]"},
        {"[a](b", "[a](b"},
        {"![a", "![a"},
        {"(*a*) b*c* d**e**", "(a) b*c* de"},
        {"* a* *b *", "* a* *b *"},
        {"_a_b_ ~~c~~", "a_b c"},
        {"*a\\*b*", "a*b"},
        {"**", "**"},
        {"a\\|b\\c", "a|b\\c"},
        {"a <br> b<i hidden>c</i>", "a\nb"},
        {"a<b c < d", "a<b c < d"},
        {"a<img hidden>b</i hidden>c", "abc"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_markdown_cell(cases[i][0], cases[i][1]);
}

TEST(a_very_long_markdown_cell_is_left_as_it_is)
{
    for (int length = 4096; length <= 4097; length++) {
        text_put(&source, "|x|\n|-|\n|*a*");
        add_copies(" ", length - 3);
        assert_rows("|", length == 4096 ? "x;a;" : "x;*a*;");
    }
}

TEST(markdown_rows_are_fitted_to_their_header)
{
    assert_rows("a|b\n-|-\n|c|\nd|e|f|1\ng|h\\", "a|b;c|;d|e|1;g|h\\;");
    assert_rows("|a|b| \t\n|-|-|\n|c|d|", "a|b;c|d;");
    assert_rows("a|b\n-|-\n\n# c\nd|e|f\ng|h\n", "a|b;g|h;");
    text_add(&source, "a|b\n-|-\n\0\n\n\0\n", 13);
    assert_rows("", "a|b;!;");
}

TEST(a_short_markdown_row_gains_at_most_64_cells)
{
    add_copies("|a", 100);
    text_put(&source, "\n");
    add_copies("|-", 100);
    assert_int_equal(strspn(strchr(read_rows("\n|z"), 'z') + 1, "|"), 64);
}

TEST(dashes_are_a_rule_only_under_a_header)
{
    assert_rows("a|b\n-|-\nc|d\n-|-\n", "a|b;c|d;-|-;");
    assert_rows("a|b\n-|-\nc|d\na | b\n-|-\ne|f\n", "a|b;c|d;a|b;e|f;");
    assert_rows("a|1|2|3\n-|-|-|-\n\na|1|2|3\n-|-|-|-\n", "a|1|2|3;a|1|2|3;");
    assert_rows("a|b\n-|-\nName|Att\n-|-\n", "a|b;Name|Att;");
    assert_rows("a|b|c\n-|-|-\n\nx|x|x\n-|-|-\n\nx|y|y\n-|-|-\n", "a|b|c;x|x|x;-|-|-;x|y|y;");
}

TEST(fences_and_comments_hide_markdown)
{
    assert_rows("a|b\n-|-\n````\n```\nc|d\n```` x\ne|f\n```` \ng|h\n", "a|b;g|h;");
    assert_rows("a|b\n-|-\n```x```\nc|d\n<!-- x -->\ne|f\n<!--\ng|h\n", "a|b;c|d;e|f;");
}

static void assert_html_cell(const char *cell, const char *shown)
{
    assert_rows(phrase_printf("<table><td>%s", cell).text, phrase_printf("%s;", shown).text);
}

TEST(references_stand_for_characters)
{
    assert_html_cell("a&nbsp&amp b&frac12;&yuml;&minus;", "a & b½ÿ−");
    assert_html_cell("&lt &#; &#x; &abcdefghijklmnopq;", "&lt &#; &#x; &abcdefghijklmnopq;");
    assert_html_cell("&#X41&#128;&#256;&#x10FFFF;", "A€Ā\U0010FFFF");
    assert_html_cell("&#0;&#xD800;&#x110000;", "\uFFFD\uFFFD\uFFFD");
    assert_html_cell("a&#x2002;b&#x200A;c&#x202F;d&#x2001;&#x200C;", "a b c d\u2001\u200C");
    assert_html_cell("a&shy;&#x200B;&lrm;&rlm;&#x2060;&#xFEFF;b", "ab");
}

TEST(a_cell_holds_what_a_browser_shows)
{
    static const char *const cases[][2] = {
        {"<br> a <br> <p>b</p>", "a\nb"},
        {"<p hidden>a<p>b", "b"},
        {"<a-long-custom-element hidden>a</a-long-custom-element>b", "b"},
        {"<li hidden>a<li>b", "b"},
        {"<li hidden>a<p>b", ""},
        {"<i style='x:y; Visibility: collapse'>a</i>b", "b"},
        {"<i title='>'>a<i title=\"b", "a"},
        {"a<!-- <td> -->b<?c>d<!-- e", "abd"},
        {"a<script><td></SCRIPT>b<script/>c", "abc"},
        {"a<span>Z</span>.<a>A</a>é<a>#1</a><a>B</a>", "a Z. Aé #1B"},
        {"a<a>À</a><a>Þ</a><a>ß</a>", "a À Þß"},
        {"a<table><td>1<td>2<td>3<td>4</table>", "1|2|3|4;a 1 2 3 4"},
        {"a<table><td>1<td>2<td>3<td>4<td>5</table>", "1|2|3|4|5;a"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_html_cell(cases[i][0], cases[i][1]);
}

TEST(closing_tags_close_only_what_they_can_reach)
{
    assert_rows("<table><th><b>a</td>x<td>b</tr>x<td>c", "a|b;c;");
    assert_rows("<span><table><td>a</span>b</thead>c", "abc;");
    assert_rows("<table><td><table></td></tr><td>a</table>b", "a;ab;");
    assert_rows("<table><tr><td>a</td><table><td>b</table><td>c", "a;b;c;");
    for (int depth = 255; depth <= 256; depth++) {
        text_put(&source, "<table><td><b hidden>");
        add_copies("<i>", depth);
        assert_rows("</b>a", depth == 255 ? "a;" : ";");
    }
}

TEST(merged_cells_are_spread_out)
{
    assert_rows("<table><td rowspan=2>a<td colspan=2>b<td rowspan=3>c<tr><td>d<tr><td>e<tr><td>f",
                "a|b||c;a|d||c;e|||c;f;");
    assert_rows("<table><td rowspan=0>a<td colspan=0>b<tr><td colspan=x>c<tbody><td>d",
                "a|b;a|c;d;");
    assert_rows("<table><td hidden>a<td style=visibility:hidden>b<td>c<tr hidden><td>d", "|c;");
    assert_int_equal(strlen(read_rows("<table><td colspan=9999>")), 512);
    for (int length = 1023; length <= 1024; length++) {
        text_put(&source, "<table><td rowspan=2>");
        add_copies("x", length);
        assert_int_equal(strstr(read_rows("<tr><td>a"), "x|a;") != NULL, length == 1023);
    }
}

TEST(only_words_just_above_a_header_may_name_its_groups)
{
    static const char *const cases[][2] = {
        {"<td>Passing<td>1<td>2", "Passing"},
        {"<td>Passing<tr><td>1<td>2<td>3", ""},
        {"<td>Passing<tr><td>Team<td>Att", ""},
        {"<td>Passing</table>Words<table>", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        read_rows(phrase_printf("<table>%s<tr><td>Name<td>Att", cases[i][0]).text);
        assert_string_equal(row_above.text, cases[i][1]);
    }
}

TEST(a_table_of_names_is_joined_to_the_figures_beside_it)
{
#define FIGURES "</table><table><td>Att<td>x<tr><td>1<td>2</table>"
    assert_rows("<table><td>a<tr><td>b<td>c<td>d<td>e" FIGURES,
                "a;b|c|d|e;a||||Att|x;b|c|d|e|1|2;");
    assert_rows("<table><td>a<tr><td colspan=5>b" FIGURES, "a;b||||;Att|x;1|2;");
    assert_rows("<table><td>Att<td>y<tr><td>b" FIGURES, "Att|y;b;Att|x;1|2;");
    assert_rows("<table><td>a</table><table><td>Att<td>x", "a;Att|x;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_more_a_text_is_like_a_document_the_further_markdown_is_sought),
        cmocka_unit_test(a_page_shows_by_its_first_tag),
        cmocka_unit_test(xml_is_a_page_if_html_opens_in_its_first_4_kib),
        cmocka_unit_test(any_line_may_start_with_a_byte_order_mark),
        cmocka_unit_test(lines_that_were_taken_are_not_kept),
        cmocka_unit_test(a_row_knows_its_line_and_whether_a_gap_is_above_it),
        cmocka_unit_test(a_cell_can_be_put_in_at_either_end_of_a_row),
        cmocka_unit_test(quotes_count_only_round_a_whole_cell),
        cmocka_unit_test(rows_that_a_stray_quote_swallowed_may_span_only_a_few_lines),
        cmocka_unit_test(other_records_may_span_many_lines),
        cmocka_unit_test(a_record_has_a_limit),
        cmocka_unit_test(a_comment_or_a_sentence_is_no_spaced_header),
        cmocka_unit_test(spaced_columns_go_by_position),
        cmocka_unit_test(unaligned_words_go_by_count),
        cmocka_unit_test(names_that_run_under_the_next_heading_are_split_by_count),
        cmocka_unit_test(what_lies_far_to_the_right_is_in_the_last_column),
        cmocka_unit_test(a_markdown_cell_is_what_would_be_shown),
        cmocka_unit_test(a_very_long_markdown_cell_is_left_as_it_is),
        cmocka_unit_test(markdown_rows_are_fitted_to_their_header),
        cmocka_unit_test(a_short_markdown_row_gains_at_most_64_cells),
        cmocka_unit_test(dashes_are_a_rule_only_under_a_header),
        cmocka_unit_test(fences_and_comments_hide_markdown),
        cmocka_unit_test(references_stand_for_characters),
        cmocka_unit_test(a_cell_holds_what_a_browser_shows),
        cmocka_unit_test(closing_tags_close_only_what_they_can_reach),
        cmocka_unit_test(merged_cells_are_spread_out),
        cmocka_unit_test(only_words_just_above_a_header_may_name_its_groups),
        cmocka_unit_test(a_table_of_names_is_joined_to_the_figures_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
