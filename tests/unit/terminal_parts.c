/* Tests the parts of the terminal layer that need no terminal. */
#include "base/unicode.h"
#include "support/test.h"
#include "term/canvas.h"
#include "term/editor.h"
#include "term/keys.h"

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
        cmocka_unit_test(the_editor_has_the_shells_keys),
        cmocka_unit_test(the_keypad_types_in_application_mode),
        cmocka_unit_test(only_changed_rows_are_sent),
        cmocka_unit_test(users_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
