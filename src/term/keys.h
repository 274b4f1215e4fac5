/* Turning the bytes that a terminal sends into keys. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KEY_CONTROL(letter) ((uint32_t)(letter) - 'A' + 1)

/* A key's code is its Unicode character, or one of these. */
enum {
    KEY_TAB = '\t',
    KEY_ENTER = '\n',
    KEY_ESCAPE = 0x1B,
    KEY_BACKSPACE = 0x7F,

    KEY_UNKNOWN = 0x110000, /* the first code past Unicode */
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_DELETE,
    KEY_WORD_LEFT,
    KEY_WORD_RIGHT,
    KEY_ERASE_WORD_LEFT,
    KEY_ERASE_WORD_RIGHT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_CLICK,
    KEY_PASTE_START,
    KEY_PASTE_END,

    /* Not keys, but other ways in which a wait for one can end */
    KEY_TIME_UP,
    KEY_RESIZED,
    KEY_RESUMED,
    KEY_CLOSED,

    FIRST_SPARE_KEY /* for a screen to give to its own buttons */
};

struct key {
    uint32_t code;
    int x, y; /* where a click was, from 0 */
};

/* Whether a wait ended only so that the screen can be drawn again. */
static inline bool only_wakes(struct key key)
{
    return key.code == KEY_TIME_UP || key.code == KEY_RESIZED || key.code == KEY_RESUMED;
}

enum { LONGEST_KEY = 32 };

/*
 * Decodes the first key in at least one byte, and returns how many bytes it took. Returns 0 if
 * more bytes may change the meaning, unless the caller has given up `waiting` for them.
 */
size_t key_decode(const char *bytes, size_t count, bool waiting, struct key *key);

#endif
