/* Key sequences, on through the line editor to the canvas. */
#include "fuzz/fuzz.h"

#include <string.h>

#include "base/unicode.h"
#include "term/canvas.h"
#include "term/editor.h"
#include "term/keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct editor editor = {0};
    struct canvas canvas = {.unicode = true};
    canvas_clear(&canvas, 12, 1);
    for (size_t at = 0; at < size;) {
        struct key key;
        const char *bytes = (const char *)data + at;
        insist(key_decode(bytes, size - at, true, &key) > 0 || size - at < LONGEST_KEY);
        size_t used = key_decode(bytes, size - at, false, &key);
        insist(used > 0 && used <= size - at);
        at += used;

        if (key.code == KEY_ENTER) {
            canvas_write(&canvas, (int)(at % 14) - 2, 0, 12, STYLE_BOLD, editor.text);
            editor_accept(&editor);
        } else {
            editor_press(&editor, key.code);
        }
        insist(editor.cursor <= editor.length && editor.length == strlen(editor.text));
    }
    insist(utf8_is_valid(editor.text, editor.length));
    canvas_free(&canvas);
    editor_free(&editor);
    return 0;
}
