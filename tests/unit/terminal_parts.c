/* Tests the parts of the terminal layer that need no terminal. */
#include "base/unicode.h"
#include "support/test.h"
#include "term/canvas.h"
#include "term/editor.h"
#include "term/frame.h"
#include "term/terminal.h"

#include <stdlib.h>
#include <string.h>

TEST(decodes_keys_and_waits_for_the_rest_of_one)
{
    static const struct {
        const char *bytes;
        uint32_t code;
    } cases[] = {{"a", 'a'},
                 {"\r", KEY_ENTER},
                 {"\b", KEY_BACKSPACE},
                 {"×", 0xD7},
                 {"\033[A", KEY_UP},
                 {"\033OD", KEY_LEFT},
                 {"\033[1;2C", KEY_RIGHT},
                 {"\033[1;5C", KEY_WORD_RIGHT},
                 {"\033[1;3D", KEY_WORD_LEFT},
                 {"\033b", KEY_WORD_LEFT},
                 {"\033\177", KEY_ERASE_WORD_LEFT},
                 {"\033[M rp", KEY_CLICK},
                 {"\033[M#rp", KEY_UNKNOWN},
                 {"\033[1~", KEY_HOME},
                 {"\033[F", KEY_END},
                 {"\033[4~", KEY_END},
                 {"\033[7~", KEY_HOME},
                 {"\033[8~", KEY_END},
                 {"\033[H", KEY_HOME},
                 {"\033[B", KEY_DOWN},
                 {"\033[1;5A", KEY_UP},
                 {"\033[@", KEY_UNKNOWN},
                 {"\033[ ~", KEY_UNKNOWN},
                 {"\033Oi", KEY_UNKNOWN},
                 {"\033Oz", KEY_UNKNOWN},
                 {"\033[99999999999999~", KEY_UNKNOWN},
                 {"\377", KEY_UNKNOWN},
                 {"\033[3~", KEY_DELETE},
                 {"\033[200~", KEY_PASTE_START},
                 {"\033[<0;12;5M", KEY_CLICK},
                 {"\033[<0;12;5m", KEY_UNKNOWN},
                 {"\033[<2;12;5M", KEY_UNKNOWN},
                 {"\033[<64;12;5M", KEY_WHEEL_UP},
                 {"\033[<65;12;5M", KEY_WHEEL_DOWN},
                 {"\033[Marp", KEY_WHEEL_DOWN},
                 {"\033[5~", KEY_PAGE_UP},
                 {"\033[6~", KEY_PAGE_DOWN},
                 {"\033OM", KEY_ENTER},
                 {"\033O2M", KEY_ENTER},
                 {"\033OI", KEY_TAB},
                 {"\033OP", KEY_UNKNOWN},
                 {"\033[p", KEY_UNKNOWN},
                 {"\033[X", KEY_UNKNOWN},
                 {"\033[I", KEY_UNKNOWN},
                 {"\033[15~", KEY_UNKNOWN},
                 {"\033[[A", KEY_UNKNOWN}};
    struct key key;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t length = strlen(cases[i].bytes);
        for (size_t arrived = 1; arrived < length; arrived++)
            assert_int_equal(key_decode(cases[i].bytes, arrived, true, &key), 0);
        assert_int_equal(key_decode(cases[i].bytes, length, true, &key), length);
        assert_int_equal(key.code, cases[i].code);
    }
    assert_int_equal(key_decode("\033q", 2, true, &key), 1);
    assert_int_equal(key_decode("\033", 1, false, &key), 1);
    assert_int_equal(key.code, KEY_ESCAPE);
}

static void assert_decodes(const char *bytes, bool waiting, size_t used, uint32_t code)
{
    struct key key;
    assert_int_equal(key_decode(bytes, strlen(bytes), waiting, &key), used);
    assert_int_equal(key.code, code);
}

TEST(a_broken_sequence_takes_only_its_own_bytes)
{
    assert_decodes("\033[1\nx", true, 3, KEY_UNKNOWN);
    assert_decodes("\033[1\177", true, 3, KEY_UNKNOWN);
    assert_decodes("\033[1;", false, 4, KEY_UNKNOWN);
    assert_decodes("\033[M a", false, 5, KEY_UNKNOWN);
    assert_decodes("\033[111111111111111111111111111111", true, LONGEST_KEY, KEY_UNKNOWN);
    assert_decodes("\033[1111111111111111111111111111111111", true, LONGEST_KEY, KEY_UNKNOWN);
    assert_decodes("\033\033", true, 1, KEY_ESCAPE);
    assert_decodes("\033\033x", true, 1, KEY_ESCAPE);
    assert_decodes("\033\033[A", true, 1, KEY_UNKNOWN);
    assert_decodes("\r\n", true, 2, KEY_ENTER);
    assert_decodes("\r\r", true, 1, KEY_ENTER);
}

TEST(a_click_counts_from_zero)
{
    static const char *const reports[] = {"\033[<0;12;5M", "\033[M ,%"};
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        struct key key;
        key_decode(reports[i], strlen(reports[i]), true, &key);
        assert_true(key.code == KEY_CLICK && key.x == 11 && key.y == 4);
    }
}

static void press_all(struct editor *editor, const char *bytes)
{
    for (struct key key; *bytes; editor_press(editor, key.code))
        bytes += key_decode(bytes, strlen(bytes), false, &key);
}

TEST(the_editor_has_the_shells_keys)
{
    static struct editor editor;
    press_all(&editor, "2×3\033[D\177+\033[H(\033[F) junk\027");
    assert_string_equal(editor.text, "(2+3) ");
    editor_accept(&editor);
    press_all(&editor, "draft\033[A\033[A");
    assert_string_equal(editor.text, "(2+3) ");
    press_all(&editor, "\033[B\033[D\025\033[C!\001\033[3~");
    assert_string_equal(editor.text, "!");
    press_all(&editor, "\013(75+8)*4\033b\033b\033\1772\033f\033d");
    assert_string_equal(editor.text, "(28");
    editor_free(&editor);
}

TEST(the_editor_stops_at_the_ends_of_its_line)
{
    static const char *const cases[][2] = {{"\177\002\027\033ba\006\004\033d\033fb", "ab"},
                                           {"ab\002\002é\006x\005\002\002\177", "éxb"},
                                           {"é1 + \033\177", ""},
                                           {"a, 2é.\001\033d\033d", "."},
                                           {"a b+c  \027", "a "},
                                           {"a\tb\007\033[5~\033[15~\302\233", "a b"}};
    static struct editor editor;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        editor_clear(&editor);
        press_all(&editor, cases[i][0]);
        assert_string_equal(editor.text, cases[i][1]);
    }
    for (int i = 0; i < 2 * MAX_LINE; i++)
        editor_press(&editor, 'x');
    assert_int_equal(editor.length, MAX_LINE + 1);
}

TEST(the_editor_recalls_fifty_lines_without_blanks_or_repeats)
{
    static struct editor editor;
    for (int number = 1; number <= HISTORY_LINES + 1; number++) {
        for (int again = 0; again < 2; again++) {
            editor_type(&editor, as_integer(number).text);
            editor_accept(&editor);
            editor_accept(&editor);
        }
    }
    press_all(&editor, "draft\016\020\020");
    assert_string_equal(editor.text, "50");
    press_all(&editor, "\016\016\016");
    assert_string_equal(editor.text, "draft");
    for (int i = 0; i < 2 * HISTORY_LINES; i++)
        editor_press(&editor, KEY_UP);
    assert_string_equal(editor.text, "2");
    editor_free(&editor);
}

TEST(the_keypad_types_in_application_mode)
{
    static struct editor editor;
    press_all(&editor, "\033Op\033Oq\033Or\033Os\033Ot\033Ou\033Ov\033Ow\033Ox\033Oy"
                       "\033Oj\033Ok\033Ol\033Om\033On\033Oo\033OX");
    assert_string_equal(editor.text, "0123456789*+,-./=");
    editor_free(&editor);
}

TEST(only_changed_rows_are_sent)
{
    struct canvas canvas = {.unicode = true};
    struct canvas shown = {0};
    struct text output = {0};
    canvas_clear(&canvas, 6, 3);
    canvas_update(&canvas, &shown, &output);
    text_cut(&output, 0);
    canvas_update(&canvas, &shown, &output);
    assert_int_equal(output.length, 0);

    assert_int_equal(canvas_write(&canvas, 0, 1, 6, STYLE_PLAIN, "e\u0301\033漢字字"), 6);
    canvas_update(&canvas, &shown, &output);
    assert_string_equal(output.bytes, "\033[?25l\033[2;1He\u0301?漢字");
    canvas_free(&canvas);
    canvas_free(&shown);
    text_free(&output);
}

TEST(every_row_is_sent_when_either_side_changes)
{
    static const int sizes[][2] = {{6, 1}, {6, 2}, {4, 2}};
    struct canvas canvas = {0};
    struct canvas shown = {0};
    struct text output = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_clear(&canvas, sizes[i][0], sizes[i][1]);
        text_cut(&output, 0);
        canvas_update(&canvas, &shown, &output);
        assert_string_equal(text_string(&output), i == 0
                                                      ? "\033[?25l\033[1;1H\033[K"
                                                      : "\033[?25l\033[1;1H\033[K\033[2;1H\033[K");
    }
    canvas_free(&canvas);
    canvas_free(&shown);
    text_free(&output);
}

TEST(styles_and_the_cursor_are_sent_only_as_they_change)
{
    struct canvas canvas = {0};
    struct canvas shown = {0};
    struct text output = {0};
    canvas_clear(&canvas, 4, 1);
    canvas_write(&canvas, 1, 0, 4, STYLE_BOLD, "ab");
    canvas_update(&canvas, &shown, &output);
    assert_string_equal(output.bytes, phrase_printf("\033[?25l\033[1;1H %sab%s\033[K",
                                                    style_sequence(STYLE_BOLD, false),
                                                    style_sequence(STYLE_PLAIN, false))
                                          .text);
    text_cut(&output, 0);
    canvas.cursor_x = 0;
    canvas.cursor_y = 0;
    canvas_update(&canvas, &shown, &output);
    canvas.cursor_x = 2;
    canvas_update(&canvas, &shown, &output);
    assert_string_equal(output.bytes, "\033[?25l\033[1;1H\033[?25h\033[?25l\033[1;3H\033[?25h");
    canvas_free(&canvas);
    canvas_free(&shown);
    text_free(&output);
}

static void assert_row(const struct canvas *canvas, int y, const char *expected)
{
    struct text row = {0};
    for (int x = 0; x < canvas->width; x++)
        text_put(&row, canvas->cells[y * canvas->width + x].bytes);
    assert_string_equal(row.bytes, expected);
    text_free(&row);
}

TEST(the_canvas_keeps_characters_whole)
{
    struct canvas canvas = {.unicode = true};
    canvas_clear(&canvas, 6, 2);
    canvas_write(&canvas, 0, 0, 6, STYLE_PLAIN, "漢字漢");
    canvas_write(&canvas, 1, 0, 6, STYLE_PLAIN, "ab");
    canvas_write(&canvas, 6, 0, 6, STYLE_PLAIN, "\u0301");
    assert_row(&canvas, 0, " ab 漢");

    canvas_write(&canvas, 0, 1, 6, STYLE_PLAIN, "\u0301");
    canvas_write(&canvas, -1, 1, 2, STYLE_PLAIN, "xa\u0301\u0301\u0301\u0301bc");
    canvas_write(&canvas, 5, 1, 9, STYLE_PLAIN, "yz");
    canvas_write(&canvas, 0, -1, 6, STYLE_PLAIN, "above");
    canvas_write(&canvas, 0, 2, 6, STYLE_PLAIN, "below");
    assert_row(&canvas, 1, "a\u0301\u0301\u0301b   y");
    canvas_free(&canvas);
}

TEST(a_view_keeps_text_within_its_area)
{
    struct canvas canvas = {0};
    canvas_clear(&canvas, 10, 6);
    struct view view = {.canvas = &canvas, .area = {1, 1, 8, 4}};
    view_print(&view, 0, -1, STYLE_PLAIN, "above");
    view_print(&view, 0, 0, STYLE_PLAIN, "12345678");
    view_print(&view, 8, 0, STYLE_PLAIN, "beyond");
    view_print(&view, 0, 1, STYLE_PLAIN, "123456789");
    view_print_around(&view, 7, 2, STYLE_PLAIN, "end");
    view_print_around(&view, 0, 2, STYLE_PLAIN, "top");
    view_paragraph(&view, 3, 1, STYLE_PLAIN, "one two");
    view_print(&view, 0, 4, STYLE_PLAIN, "below");
    static const char *const rows[] = {"          ", " 12345678 ", " 12345... ",
                                       " top  end ", "  one...  ", "          "};
    for (int y = 0; y < canvas.height; y++)
        assert_row(&canvas, y, rows[y]);
    canvas_free(&canvas);
}

TEST(a_button_takes_only_clicks_inside_its_box)
{
    static struct controls controls;
    struct view view = {.controls = &controls, .area = {10, 20, 8, 4}};
    view_button(&view, (struct box){1, 1, 3, 2}, KEY_ENTER, "");
    for (int y = 19; y < 25; y++)
        for (int x = 9; x < 16; x++)
            assert_int_equal(button_under(&controls, (struct key){KEY_CLICK, x, y}) != NULL,
                             x >= 11 && x <= 13 && y >= 21 && y <= 22);
    assert_null(button_under(&controls, (struct key){KEY_WHEEL_UP, 11, 21}));
}

TEST(a_legend_closes_up_only_if_it_must_and_each_entry_is_a_button)
{
    static const char *const rows[] = {"1 a  2 b  3 c ", "1 a   2 b   3 c"};
    struct canvas canvas = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct controls controls = {0};
        int width = (int)strlen(rows[i]);
        canvas_clear(&canvas, width, 1);
        struct view view = {.canvas = &canvas, .controls = &controls, .area = {0, 0, width, 1}};
        frame_legend(&view, 0, LEGEND({'1', "a"}, {'2', "b"}, {'3', "c"}));
        assert_row(&canvas, 0, rows[i]);
        int second = (int)strcspn(rows[i], "2");
        for (int x = 0; x < width; x++) {
            const struct button *button = button_under(&controls, (struct key){KEY_CLICK, x, 0});
            assert_int_equal(button && button->key == '2', x >= second && x < second + 3);
        }
    }
    canvas_free(&canvas);
}

/* The bar turns to a warning in the last five seconds, but not before half of the time has gone. */
TEST(the_clock_rounds_up_and_warns_near_its_end)
{
    static const struct {
        int64_t left, total;
        const char *row;
        enum style style;
    } cases[] = {{5001, 30000, "======........................  6 s", STYLE_GOOD},
                 {5000, 30000, "=====.........................  5 s", STYLE_BAD},
                 {1501, 3000, "================..............  2 s", STYLE_GOOD},
                 {1500, 3000, "===============...............  2 s", STYLE_BAD},
                 {99000, 99000, "============================== 99 s", STYLE_GOOD},
                 {59001, 100000, "==================............ 1:00", STYLE_GOOD}};
    struct canvas canvas = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        canvas_clear(&canvas, 35, 1);
        view_clock(&(struct view){.canvas = &canvas,
                                  .area = {0, 0, 35, 1},
                                  .clock_left = cases[i].left,
                                  .clock_total = cases[i].total},
                   0);
        assert_row(&canvas, 0, cases[i].row);
        assert_int_equal(canvas.cells->style, cases[i].style);
    }
    canvas_free(&canvas);
}

TEST(a_window_zooms_as_far_as_both_its_sides_allow)
{
    static const int cases[][3] = {{79, 50, 0}, {80, 27, 0}, {80, 28, 1}, {95, 50, 1},
                                   {96, 32, 1}, {96, 33, 2}, {999, 99, 6}};
    static struct controls controls;
    struct canvas canvas = {0};
    struct view page;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        canvas_clear(&canvas, cases[i][0], cases[i][1]);
        assert_true(frame_begin(&canvas, &controls, "", "", true, &page));
        assert_int_equal(page.zoom, cases[i][2]);
    }
    canvas_free(&canvas);
}

TEST(in_the_smallest_window_a_page_down_keeps_the_last_line_in_view)
{
    static struct controls controls;
    struct canvas canvas = {0};
    struct text prose = {0};
    struct view page;
    int scroll = 0;
    for (int line = 1; line <= 40; line++)
        text_printf(&prose, "%d\n", line);
    canvas_clear(&canvas, 60, 20);
    assert_true(frame_begin(&canvas, &controls, "", "", false, &page));
    assert_true(scroll_by_key(KEY_PAGE_DOWN, &scroll));
    frame_text(&page, prose.bytes, &scroll);
    assert_row(&canvas, 2, phrase_printf("  %-58d", 16).text); /* a page has 16 lines */
    assert_row(&canvas, 17, phrase_printf("  %-58d", 31).text);
    canvas_free(&canvas);
    text_free(&prose);
}

TEST(a_terminals_name_says_whether_it_has_color)
{
    static const char *const with[] = {"xterm", "xterm-256color", "vt100-color", "vte", "linux"};
    static const char *const without[] = {"", "dumb", "vt52", "vt220", "xterm-mono", "linux-m"};
    for (size_t i = 0; i < COUNT_OF(with); i++)
        assert_true(setenv("TERM", with[i], 1) == 0 && terminal_has_color());
    for (size_t i = 0; i < COUNT_OF(without); i++)
        assert_true(setenv("TERM", without[i], 1) == 0 && !terminal_has_color());
    assert_true(unsetenv("TERM") == 0 && !terminal_has_color());
}

TEST(users_text_stays_text)
{
    static const char raw[] = "a\"\\\033\n\xC2\x9B\xFF\xC0\x80\xED\xA0\x80é";
    struct text text = {0};
    text_add_visible(&text, raw, sizeof raw - 1, "");
    assert_string_equal(text.bytes, "a\"\\\\x1b\\n\\u009b\\xff\\xc0\\x80\\xed\\xa0\\x80é");
    text_cut(&text, 0);
    text_add_json(&text, raw, sizeof raw - 1);
    assert_string_equal(text.bytes,
                        "a\\\"\\\\\\u001b\\n\\u009b\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFDé");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_keys_and_waits_for_the_rest_of_one),
        cmocka_unit_test(a_broken_sequence_takes_only_its_own_bytes),
        cmocka_unit_test(a_click_counts_from_zero),
        cmocka_unit_test(the_editor_has_the_shells_keys),
        cmocka_unit_test(the_editor_stops_at_the_ends_of_its_line),
        cmocka_unit_test(the_editor_recalls_fifty_lines_without_blanks_or_repeats),
        cmocka_unit_test(the_keypad_types_in_application_mode),
        cmocka_unit_test(only_changed_rows_are_sent),
        cmocka_unit_test(every_row_is_sent_when_either_side_changes),
        cmocka_unit_test(styles_and_the_cursor_are_sent_only_as_they_change),
        cmocka_unit_test(the_canvas_keeps_characters_whole),
        cmocka_unit_test(a_view_keeps_text_within_its_area),
        cmocka_unit_test(a_button_takes_only_clicks_inside_its_box),
        cmocka_unit_test(a_legend_closes_up_only_if_it_must_and_each_entry_is_a_button),
        cmocka_unit_test(the_clock_rounds_up_and_warns_near_its_end),
        cmocka_unit_test(a_window_zooms_as_far_as_both_its_sides_allow),
        cmocka_unit_test(in_the_smallest_window_a_page_down_keeps_the_last_line_in_view),
        cmocka_unit_test(a_terminals_name_says_whether_it_has_color),
        cmocka_unit_test(users_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
