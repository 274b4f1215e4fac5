/*
 * Holds passers in about as many bytes as their lines took, so that millions can be sorted.
 *
 * Each is a byte of flags, then its numbers, then its strings with their NULs. A number takes seven
 * bits a byte, lowest first, with the top bit set in every byte but its last. Its sign is moved to
 * the lowest bit, so that a small loss of yards is short too: 0, -1 and 1 are stored as 0, 1 and 2.
 */
#include "commands/nfl_rating/passer.h"

#include <assert.h>
#include <string.h>

enum {
    HAS_FIGURES = 1 << 0,
    IS_STAT_LINE = 1 << 1,
    IS_LEFT_OUT = 1 << 2,
    HAS_CSV = 1 << 3,
    HAS_RELATIVE = 1 << 4,
    ROLE_SHIFT = 5
};

enum { MORE = 0x80 };

static void add_number(struct text *bytes, int64_t number)
{
    char packed[10];
    size_t length = 0;
    uint64_t bits = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; bits >= MORE; bits >>= 7)
        packed[length++] = (char)(bits | MORE);
    packed[length++] = (char)bits;
    text_add(bytes, packed, length);
}

static int64_t take_number(const char **at)
{
    uint64_t bits = 0;
    uint8_t byte = MORE;
    for (int shift = 0; byte & MORE; shift += 7) {
        byte = (uint8_t)(**at);
        ++*at;
        bits |= (uint64_t)(byte % MORE) << shift;
    }
    return bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
}

static void add_string(struct text *bytes, const char *string)
{
    text_add(bytes, string, strlen(string) + 1);
}

static const char *take_string(const char **at)
{
    const char *string = *at;
    *at += strlen(string) + 1;
    return string;
}

/* A row has an id, and its table knows its file. A total has a file of its own, and no id. */
void passer_list_add(struct passer_list *list, const struct passer *passer)
{
    int flags = (int)passer->role << ROLE_SHIFT;
    flags |= passer->has_figures ? HAS_FIGURES : 0;
    flags |= passer->is_stat_line ? IS_STAT_LINE : 0;
    flags |= passer->csv ? HAS_CSV : 0;
    flags |= *passer->relative ? HAS_RELATIVE : 0;

    struct text *bytes = &list->bytes;
    text_repeat(bytes, (char)flags, 1);
    add_number(bytes, passer->line);
    add_number(bytes, passer->table);
    add_number(bytes, passer->places);
    for (int figure = 0; figure < FIGURES; figure++)
        add_number(bytes, passer->figures[figure]);
    if (flags & HAS_RELATIVE) {
        add_number(bytes, passer->relative_order.numerator);
        add_number(bytes, passer->relative_order.denominator);
        add_string(bytes, passer->relative);
    }
    for (int label = NAME; label < SOURCE; label++)
        add_string(bytes, passer->labels[label]);
    add_string(bytes, passer->table == NO_TABLE ? passer->labels[SOURCE] : passer->id);
    if (flags & HAS_CSV)
        add_string(bytes, passer->csv);
    list->count++;
}

bool passer_list_next(const struct passer_list *list, struct passer *passer)
{
    size_t place = passer->next;
    if (place == list->bytes.length)
        return false;
    const char *at = list->bytes.bytes + place;
    int flags = (uint8_t)*at++;
    *passer = (struct passer){.role = (enum role)(flags >> ROLE_SHIFT),
                              .has_figures = flags & HAS_FIGURES,
                              .is_stat_line = flags & IS_STAT_LINE,
                              .is_left_out = flags & IS_LEFT_OUT,
                              .relative = "",
                              .place = place};
    passer->line = take_number(&at);
    passer->table = take_number(&at);
    passer->places = (int)take_number(&at);
    for (int figure = 0; figure < FIGURES; figure++)
        passer->figures[figure] = take_number(&at);
    if (flags & HAS_RELATIVE) {
        passer->relative_order.numerator = take_number(&at);
        passer->relative_order.denominator = take_number(&at);
        passer->relative = take_string(&at);
    }
    for (int label = NAME; label < SOURCE; label++)
        passer->labels[label] = take_string(&at);
    bool is_total = passer->table == NO_TABLE;
    passer->id = is_total ? "" : take_string(&at);
    passer->labels[SOURCE] = is_total ? take_string(&at) : list->tables->list[passer->table].file;
    passer->csv = flags & HAS_CSV ? take_string(&at) : NULL;
    passer->next = (size_t)(at - list->bytes.bytes);
    return true;
}

void passer_list_leave_out(struct passer_list *list, size_t place)
{
    assert(place < list->bytes.length);
    list->bytes.bytes[place] |= IS_LEFT_OUT;
}
