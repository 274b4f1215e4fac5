/* Decodes characters, escape sequences and mouse reports. */
#include "term/keys.h"

#include <string.h>

#include "base/unicode.h"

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

static uint32_t numbered_key(int number)
{
    switch (number) {
    case 1:
    case 7:
        return KEY_HOME;
    case 3:
        return KEY_DELETE;
    case 4:
    case 8:
        return KEY_END;
    case 5:
        return KEY_PAGE_UP;
    case 6:
        return KEY_PAGE_DOWN;
    case 200:
        return KEY_PASTE_START;
    case 201:
        return KEY_PASTE_END;
    default:
        return KEY_UNKNOWN;
    }
}

/* A mouse button that went down, numbered as xterm has them. Its column and row count from 1. */
static struct key mouse_key(int button, int column, int row)
{
    enum { LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return (struct key){.code = button == WHEEL_UP ? KEY_WHEEL_UP : KEY_WHEEL_DOWN};
    return (struct key){button == LEFT ? KEY_CLICK : KEY_UNKNOWN, column - 1, row - 1};
}

/* `body` is what follows "ESC [" or "ESC O", up to and including its final byte. */
static struct key sequence_key(const char *body, size_t length)
{
    static const char letters[] = "ABCDHF"; /* in the order of the codes from KEY_UP */
    int parameters[3] = {0};
    read_parameters(body, length, parameters);
    char final = body[length - 1];
    if (body[0] == '<' && final == 'M')
        return mouse_key(parameters[0], parameters[1], parameters[2]);
    if (final == '~')
        return (struct key){.code = numbered_key(parameters[0])};
    if ((final == 'C' || final == 'D') &&
        (parameters[1] == 3 || parameters[1] == 5)) /* Alt, Ctrl */
        return (struct key){.code = final == 'C' ? KEY_WORD_RIGHT : KEY_WORD_LEFT};
    const char *letter = strchr(letters, final);
    return (struct key){.code = letter && body[0] != '[' ? KEY_UP + (uint32_t)(letter - letters)
                                                         : KEY_UNKNOWN};
}

/* What the keypad sends after "ESC O" in application mode, or 0 for any other final byte. */
static uint32_t keypad_key(char final)
{
    static const char finals[] = "IMXjklmnopqrstuvwxy";
    static const char keys[] = "\t\n=*+,-./0123456789";
    const char *found = strchr(finals, final);
    return found ? (uint32_t)keys[found - finals] : 0;
}

/* As ECMA-48 has it: any parameter and intermediate bytes, then one final byte. */
static size_t decode_sequence(const char *bytes, size_t count, bool waiting, struct key *key)
{
    size_t at = count > 2 && bytes[2] == '[' ? 3 : 2; /* the Linux console's function keys */
    while (at < count && at < LONGEST_KEY && bytes[at] >= ' ' && bytes[at] < '@')
        at++;
    if (at == count && at < LONGEST_KEY && waiting)
        return 0;
    if (at == count || bytes[at] < '@' || bytes[at] > '~') {
        key->code = KEY_UNKNOWN;
        return at;
    }
    key->code = bytes[1] == 'O' ? keypad_key(bytes[at]) : 0;
    if (key->code == 0)
        *key = sequence_key(bytes + 2, at - 1);
    return at + 1;
}

/* The older mouse report: "ESC [ M", then the button, column and row as bytes offset by 32. */
static size_t decode_old_mouse(const char *bytes, size_t count, bool waiting, struct key *key)
{
    enum { LENGTH = 6, OFFSET = 32 };
    key->code = KEY_UNKNOWN;
    if (count < LENGTH)
        return waiting ? 0 : count;
    *key = mouse_key((uint8_t)bytes[3] - OFFSET, (uint8_t)bytes[4] - OFFSET,
                     (uint8_t)bytes[5] - OFFSET);
    return LENGTH;
}

static uint32_t alt_key(char byte)
{
    switch (byte) {
    case 'b':
        return KEY_WORD_LEFT;
    case 'f':
        return KEY_WORD_RIGHT;
    case 'd':
        return KEY_ERASE_WORD_RIGHT;
    case KEY_BACKSPACE:
    case '\b':
        return KEY_ERASE_WORD_LEFT;
    default:
        return KEY_UNKNOWN;
    }
}

/* An Esc with more behind it. Alt with a key that means nothing here leaves just that key. */
static size_t decode_escaped(const char *bytes, size_t count, bool waiting, struct key *key)
{
    if (count > 2 && bytes[1] == '[' && bytes[2] == 'M')
        return decode_old_mouse(bytes, count, waiting, key);
    if (bytes[1] == '[' || bytes[1] == 'O')
        return decode_sequence(bytes, count, waiting, key);
    bool second_escape = bytes[1] == KEY_ESCAPE && (count == 2 || bytes[2] != '[');
    key->code = second_escape ? KEY_ESCAPE : alt_key(bytes[1]);
    return key->code == KEY_ESCAPE || key->code == KEY_UNKNOWN ? 1 : 2;
}

size_t key_decode(const char *bytes, size_t count, bool waiting, struct key *key)
{
    *key = (struct key){0};
    if (bytes[0] == KEY_ESCAPE && count > 1)
        return decode_escaped(bytes, count, waiting, key);
    if (waiting && (bytes[0] == KEY_ESCAPE || utf8_unfinished(bytes, count) == count))
        return 0;

    struct character character = utf8_read(bytes, count);
    key->code = character.valid ? character.code : KEY_UNKNOWN;
    if (key->code == '\b')
        key->code = KEY_BACKSPACE;
    if (key->code != '\r')
        return character.length;
    key->code = KEY_ENTER;
    return count > 1 && bytes[1] == '\n' ? 2 : 1;
}
