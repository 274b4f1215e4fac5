/*
 * Decodes what a terminal sends. A character comes as itself, in UTF-8. Most other keys come as a
 * sequence: Esc, then "[" or "O", then any numbers, and one final byte. So Up is "ESC [ A", Delete
 * "ESC [ 3 ~", Ctrl-Right "ESC [ 1 ; 5 C", and a click in column 12 of row 5 "ESC [ < 0 ; 12 ; 5
 * M". Alt puts an Esc before its key. A sequence that we do not know is taken whole, as
 * KEY_UNKNOWN, so that none of it is typed.
 */
#include "term/keys.h"

#include <assert.h>

#include "base/unicode.h"

/* Each table ends with a row that is all zero. */
struct key_row {
    int sent;
    uint32_t code;
};

/* "ESC [ A" */
static const struct key_row lettered_keys[] = {{'A', KEY_UP},
                                               {'B', KEY_DOWN},
                                               {'C', KEY_RIGHT},
                                               {'D', KEY_LEFT},
                                               {'H', KEY_HOME},
                                               {'F', KEY_END},
                                               {0}};

/* "ESC [ 3 ~" */
static const struct key_row numbered_keys[] = {{1, KEY_HOME},        {3, KEY_DELETE},
                                               {4, KEY_END},         {5, KEY_PAGE_UP},
                                               {6, KEY_PAGE_DOWN},   {7, KEY_HOME},
                                               {8, KEY_END},         {200, KEY_PASTE_START},
                                               {201, KEY_PASTE_END}, {0}};

/* "ESC b" */
static const struct key_row alt_keys[] = {
    {'b', KEY_WORD_LEFT},        {'f', KEY_WORD_RIGHT},
    {'d', KEY_ERASE_WORD_RIGHT}, {KEY_BACKSPACE, KEY_ERASE_WORD_LEFT},
    {'\b', KEY_ERASE_WORD_LEFT}, {0}};

/* A button that went down, numbered as xterm has them */
static const struct key_row mouse_buttons[] = {
    {0, KEY_CLICK}, {64, KEY_WHEEL_UP}, {65, KEY_WHEEL_DOWN}, {0}};

static uint32_t look_up(const struct key_row *table, int sent)
{
    for (; table->code != 0; table++)
        if (table->sent == sent)
            return table->code;
    return KEY_UNKNOWN;
}

/* Reads up to three numbers separated by semicolons. */
static void read_parameters(const char *bytes, size_t count, int parameters[3])
{
    int index = 0;
    for (size_t i = 0; i < count && index < 3; i++) {
        if (bytes[i] == ';')
            index++;
        else if (is_ascii_digit(bytes[i]) && parameters[index] < 10000)
            parameters[index] = parameters[index] * 10 + (bytes[i] - '0');
    }
}

static struct key mouse_key(int button, int column, int row)
{
    return (struct key){look_up(mouse_buttons, button), column - 1, row - 1};
}

/* `body` is what follows "ESC [" or "ESC O", up to and including its final byte. */
static struct key sequence_key(const char *body, size_t length)
{
    enum { WITH_ALT = 3, WITH_CONTROL = 5 };
    int parameters[3] = {0};
    read_parameters(body, length, parameters);
    char final = body[length - 1];
    if (body[0] == '<' && final == 'M')
        return mouse_key(parameters[0], parameters[1], parameters[2]);
    if (final == '~')
        return (struct key){.code = look_up(numbered_keys, parameters[0])};
    bool by_word = parameters[1] == WITH_ALT || parameters[1] == WITH_CONTROL;
    if (by_word && (final == 'C' || final == 'D'))
        return (struct key){.code = final == 'C' ? KEY_WORD_RIGHT : KEY_WORD_LEFT};
    return (struct key){.code = body[0] == '[' ? KEY_UNKNOWN : look_up(lettered_keys, final)};
}

/* In application mode the keypad sends "ESC O" and its character plus 64, but for "=". Or 0. */
static uint32_t keypad_key(char final)
{
    if (final == 'X')
        return '=';
    if (final == 'M')
        return KEY_ENTER;
    return final == 'I' || (final >= 'j' && final <= 'y') ? (uint32_t)(final - 64) : 0;
}

/* As ECMA-48 has it: any parameter and intermediate bytes, then one final byte. */
static size_t decode_sequence(const char *bytes, size_t count, bool waiting, struct key *key)
{
    size_t at = count > 2 && bytes[2] == '[' ? 3 : 2; /* the Linux console's F1 is "ESC [ [ A" */
    while (at < count && at < LONGEST_KEY && bytes[at] >= ' ' && bytes[at] < '@')
        at++;
    if (at == count && at < LONGEST_KEY && waiting)
        return 0;
    if (at == count || bytes[at] < '@' || bytes[at] > '~')
        return at;
    key->code = bytes[1] == 'O' ? keypad_key(bytes[at]) : 0;
    if (key->code == 0)
        *key = sequence_key(bytes + 2, at - 1);
    return at + 1;
}

/* The older mouse report: "ESC [ M", then the button, column and row as bytes offset by 32. */
static size_t decode_old_mouse(const char *bytes, size_t count, bool waiting, struct key *key)
{
    enum { LENGTH = 6, OFFSET = 32 };
    if (count < LENGTH)
        return waiting ? 0 : count;
    *key = mouse_key((uint8_t)bytes[3] - OFFSET, (uint8_t)bytes[4] - OFFSET,
                     (uint8_t)bytes[5] - OFFSET);
    return LENGTH;
}

/* An Esc with more behind it. Alt with a key that means nothing here leaves just that key. */
static size_t decode_escaped(const char *bytes, size_t count, bool waiting, struct key *key)
{
    if (count > 2 && bytes[1] == '[' && bytes[2] == 'M')
        return decode_old_mouse(bytes, count, waiting, key);
    if (bytes[1] == '[' || bytes[1] == 'O')
        return decode_sequence(bytes, count, waiting, key);
    if (bytes[1] == KEY_ESCAPE && (count == 2 || bytes[2] != '[')) { /* pressed twice */
        key->code = KEY_ESCAPE;
        return 1;
    }
    key->code = look_up(alt_keys, bytes[1]);
    return key->code == KEY_UNKNOWN ? 1 : 2;
}

size_t key_decode(const char *bytes, size_t count, bool waiting, struct key *key)
{
    assert(count > 0);
    *key = (struct key){.code = KEY_UNKNOWN};
    if (bytes[0] == KEY_ESCAPE && count > 1)
        return decode_escaped(bytes, count, waiting, key);
    if (waiting && (bytes[0] == KEY_ESCAPE || utf8_unfinished(bytes, count) == count))
        return 0;
    if (bytes[0] == '\r') {
        key->code = KEY_ENTER;
        return count > 1 && bytes[1] == '\n' ? 2 : 1;
    }
    struct character character = utf8_read(bytes, count);
    if (character.valid)
        key->code = character.code == '\b' ? KEY_BACKSPACE : character.code;
    return character.length;
}
