/* Edits one line in place, a key at a time. The line is always valid UTF-8. */
#include "term/editor.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "term/keys.h"

static size_t character_before(const struct editor *editor)
{
    if (editor->cursor == 0)
        return 0;
    size_t at = editor->cursor - 1;
    while (is_utf8_continuation(editor->text[at]))
        at--;
    return at;
}

static size_t character_after(const struct editor *editor)
{
    size_t left = editor->length - editor->cursor;
    return editor->cursor + (left > 0 ? utf8_read(editor->text + editor->cursor, left).length : 0);
}

/* As in the shell, a word is letters and digits for the Alt keys, and all but spaces for Ctrl-W. */
static bool is_in_word(char byte, bool to_space)
{
    if (to_space)
        return byte != ' ';
    return is_ascii_letter(byte) || is_ascii_digit(byte) || (byte & 0x80);
}

static size_t word_before(const struct editor *editor, bool to_space)
{
    size_t at = editor->cursor;
    while (at > 0 && !is_in_word(editor->text[at - 1], to_space))
        at--;
    while (at > 0 && is_in_word(editor->text[at - 1], to_space))
        at--;
    return at;
}

static size_t word_after(const struct editor *editor)
{
    size_t at = editor->cursor;
    while (at < editor->length && !is_in_word(editor->text[at], false))
        at++;
    while (at < editor->length && is_in_word(editor->text[at], false))
        at++;
    return at;
}

static void erase(struct editor *editor, size_t from, size_t to)
{
    assert(from <= to && to <= editor->length);
    memmove(editor->text + from, editor->text + to, editor->length - to + 1);
    editor->length -= to - from;
    editor->cursor = from;
}

static void insert(struct editor *editor, uint32_t code)
{
    if (code >= KEY_UNKNOWN || is_control((struct character){code, 1, true}) ||
        editor->length > MAX_LINE)
        return;
    char bytes[4];
    size_t count = utf8_write(code, bytes);
    char *at = editor->text + editor->cursor;
    memmove(at + count, at, editor->length - editor->cursor + 1);
    memcpy(at, bytes, count);
    editor->length += count;
    editor->cursor += count;
}

static void keep_draft(struct editor *editor)
{
    free(editor->history[0]);
    editor->history[0] = copy_string(editor->text);
}

static void recall(struct editor *editor, int entry)
{
    if (editor->recalled == 0)
        keep_draft(editor);
    if (entry < 0 || entry > HISTORY_LINES || !editor->history[entry])
        return;
    editor->recalled = entry;
    editor->length = editor->cursor = strlen(editor->history[entry]);
    memcpy(editor->text, editor->history[entry], editor->length + 1);
}

/* False if the key is not one that moves the cursor. */
static bool move_cursor(struct editor *editor, uint32_t key)
{
    if (key == KEY_LEFT || key == KEY_CONTROL('B'))
        editor->cursor = character_before(editor);
    else if (key == KEY_RIGHT || key == KEY_CONTROL('F'))
        editor->cursor = character_after(editor);
    else if (key == KEY_HOME || key == KEY_CONTROL('A'))
        editor->cursor = 0;
    else if (key == KEY_END || key == KEY_CONTROL('E'))
        editor->cursor = editor->length;
    else if (key == KEY_WORD_LEFT)
        editor->cursor = word_before(editor, false);
    else if (key == KEY_WORD_RIGHT)
        editor->cursor = word_after(editor);
    else
        return false;
    return true;
}

void editor_press(struct editor *editor, uint32_t key)
{
    if (key == KEY_UP || key == KEY_CONTROL('P'))
        recall(editor, editor->recalled + 1);
    else if (key == KEY_DOWN || key == KEY_CONTROL('N'))
        recall(editor, editor->recalled - 1);
    else if (key == KEY_BACKSPACE)
        erase(editor, character_before(editor), editor->cursor);
    else if (key == KEY_DELETE || key == KEY_CONTROL('D'))
        erase(editor, editor->cursor, character_after(editor));
    else if (key == KEY_CONTROL('U'))
        erase(editor, 0, editor->cursor);
    else if (key == KEY_CONTROL('K'))
        erase(editor, editor->cursor, editor->length);
    else if (key == KEY_CONTROL('W') || key == KEY_ERASE_WORD_LEFT)
        erase(editor, word_before(editor, key == KEY_CONTROL('W')), editor->cursor);
    else if (key == KEY_ERASE_WORD_RIGHT)
        erase(editor, editor->cursor, word_after(editor));
    else if (!move_cursor(editor, key))
        insert(editor, key == KEY_TAB ? ' ' : key);
}

void editor_type(struct editor *editor, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        struct character character = utf8_read(text, left);
        insert(editor, character.code);
        text += character.length;
        left -= character.length;
    }
}

void editor_clear(struct editor *editor)
{
    editor->recalled = 0;
    erase(editor, 0, editor->length);
}

void editor_accept(struct editor *editor)
{
    char **history = editor->history;
    bool repeats_last = history[1] && strcmp(history[1], editor->text) == 0;
    if (editor->length > 0 && !repeats_last) {
        keep_draft(editor);
        free(history[HISTORY_LINES]);
        memmove(history + 1, history, HISTORY_LINES * sizeof *history);
        history[0] = NULL;
    }
    editor_clear(editor);
}

void editor_free(struct editor *editor)
{
    for (int i = 0; i <= HISTORY_LINES; i++)
        free(editor->history[i]);
}
