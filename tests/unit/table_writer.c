/* Tests the writing of aligned tables, Markdown and CSV. */
#include "table/table_writer.h"
#include "base/output.h"
#include "support/test.h"
#include "table/csv.h"

#include <stdio.h>
#include <unistd.h>

static const struct table_column columns[] = {
    {"Name", false, false}, {"N", true, false}, {"A", false, true}, {"B", false, true}};

/* What a writer prints for some cells, each with a comma after it. "/" ends a batch. */
static const char *printed(struct table_writer writer, const char *cells)
{
    static char bytes[1024];
    FILE *file = tmpfile();
    assert_non_null(file);
    fflush(stdout);
    int saved = dup(STDOUT_FILENO);
    dup2(fileno(file), STDOUT_FILENO);

    if (!writer.columns) {
        writer.columns = columns;
        writer.column_count = COUNT_OF(columns);
    }
    for (; *cells; cells += strcspn(cells, ",/") + 1) {
        if (*cells == '/')
            table_writer_flush(&writer);
        else
            table_writer_add(&writer, phrase_before(cells, ",").text);
    }
    table_writer_free(&writer);
    output_flush();

    dup2(saved, STDOUT_FILENO);
    close(saved);
    fseek(file, 0, SEEK_SET);
    bytes[fread(bytes, 1, sizeof bytes - 1, file)] = '\0';
    fclose(file);
    return bytes;
}

TEST(optional_columns_go_from_the_right_until_the_rows_fit)
{
    assert_string_equal(printed((struct table_writer){.room = 14}, "é,10,a,b,/"),
                        "Name   N  A  B\né     10  a  b\n");
    assert_string_equal(printed((struct table_writer){.room = 13}, "é,10,a,b,/"),
                        "Name   N  A\né     10  a\n");
    assert_string_equal(printed((struct table_writer){.room = 10}, "é,10,a,,/"),
                        "Name   N\né     10\n");
}

TEST(the_first_and_the_last_of_the_most_columns_may_be_optional)
{
    struct table_column many[MAX_TABLE_COLUMNS];
    for (int i = 0; i < MAX_TABLE_COLUMNS; i++)
        many[i] = (struct table_column){"H", .optional = i != 1};
    struct table_writer writer = {.columns = many, .column_count = MAX_TABLE_COLUMNS};
    assert_string_equal(printed(writer, "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,/"), "H\nb\n");
}

TEST(headings_come_again_when_the_columns_change)
{
    assert_string_equal(printed((struct table_writer){.room = 80}, "a,1,,,/b,,,,/c,22,,,/"),
                        "Name  N\na     1\nb\nName   N\nc     22\n");
    assert_string_equal(printed((struct table_writer){.markdown = true}, "*,1,,,/\t,22,,,/,,x,,/"),
                        "| Name | N |\n|------|--:|\n| \\*   | 1 |\n| \\\\t  | 22 |\n\n"
                        "| Name |  N | A |\n|------|---:|---|\n|      |    | x |\n");
}

TEST(rows_are_held_until_they_fill_a_batch)
{
    const struct {
        struct phrase row;
        int batch;
    } cases[] = {{{"a,,,,"}, (1 << 17) / 4},                         /* so many cells */
                 {phrase_printf("%0128d,,,,", 0), (1 << 20) / 128}}; /* so many bytes */
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text cells = {0};
        for (int row = 1; row < cases[i].batch; row++)
            text_put(&cells, cases[i].row.text);
        assert_string_equal(printed((struct table_writer){0}, text_string(&cells)), "");
        text_put(&cells, cases[i].row.text);
        assert_true(starts_with(printed((struct table_writer){0}, cells.bytes), "Name\n"));
        text_free(&cells);
    }
}

TEST(a_very_wide_cell_sticks_out)
{
    const char *table = printed((struct table_writer){0}, phrase_printf("%070d,1,,,/", 0).text);
    assert_string_equal(table, phrase_printf("%-64s  N\n%070d  1\n", "Name", 0).text);
}

TEST(csv_cells_are_quoted_and_formulas_guarded)
{
    static const char *const cases[][2] = {
        {"a,\"b\"", "\"a,\"\"b\"\"\""},
        {" =1", "' =1"},
        {"\"=1", "\"'\"\"=1\""},
        {"@", "@"},
        {"@a", "'@a"},
        {"--", "--"},
        {"-5.2% ", "-5.2% "},
        {"+1E+05", "+1E+05"},
        {"+1e5", "'+1e5"},
        {"+e+5", "'+e+5"},
        {"-1;2", "\"'-1;2\""},
        {"a;-1;=1\n@", "\"a;-1;'=1\n@\""},
        {"a;-b;@c", "\"a;'-b;'@c\""},
        {"\ta", "\"'\ta\""},
        {"\ra", "\"'\ra\""},
        {"\uFF1D", "'\uFF1D"},
        {"\uFF0B", "'\uFF0B"},
        {"\uFF0D", "'\uFF0D"},
        {"\uFF20", "'\uFF20"},
        {"\uFF21", "\uFF21"},
    };
    struct text row = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text_cut(&row, 0);
        csv_add_cell(&row, cases[i][0]);
        assert_string_equal(row.bytes, cases[i][1]);
    }
    text_free(&row);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(optional_columns_go_from_the_right_until_the_rows_fit),
        cmocka_unit_test(the_first_and_the_last_of_the_most_columns_may_be_optional),
        cmocka_unit_test(headings_come_again_when_the_columns_change),
        cmocka_unit_test(rows_are_held_until_they_fill_a_batch),
        cmocka_unit_test(a_very_wide_cell_sticks_out),
        cmocka_unit_test(csv_cells_are_quoted_and_formulas_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
