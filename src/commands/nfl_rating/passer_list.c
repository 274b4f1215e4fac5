/* Packs many passers into a list. */
#include "commands/nfl_rating/passer.h"

#include <string.h>

/* In a list, a passer is a byte of flags, then numbers of seven bits a byte, then strings. */
enum {
    HAS_FIGURES = 1,
    IS_STAT_LINE = 2,
    IS_LEFT_OUT = 4,
    HAS_CSV = 8,
    HAS_RELATIVE = 16,
    WORDING = 32
};
enum { MORE = 0x80 };

/* The sign goes in the lowest bit, so that a small loss of yards is short too. */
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
        byte = (uint8_t) * (*at)++;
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

void passer_list_add(struct passer_list *list, const struct passer *passer)
{
    struct text *bytes = &list->bytes;
    int flags = passer->has_figures * HAS_FIGURES | passer->is_stat_line * IS_STAT_LINE |
                passer->is_left_out * IS_LEFT_OUT | (passer->csv != NULL) * HAS_CSV |
                (*passer->relative != '\0') * HAS_RELATIVE | (int)passer->wording * WORDING;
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
    for (int meaning = NAME; meaning < SOURCE; meaning++)
        add_string(bytes, label_of(passer, (enum meaning)meaning));
    add_string(bytes, passer->table == NO_TABLE ? label_of(passer, SOURCE) : passer->id);
    if (passer->csv)
        add_string(bytes, passer->csv);
    list->count++;
}

/* A row has an id and its table's file. A total has no id, and a file of its own. */
bool passer_list_read(const struct passer_list *list, size_t *place, struct passer *passer)
{
    if (*place == list->bytes.length)
        return false;
    const char *at = list->bytes.bytes + *place;
    int flags = (uint8_t)*at++;
    *passer = (struct passer){.has_figures = flags & HAS_FIGURES,
                              .is_stat_line = flags & IS_STAT_LINE,
                              .is_left_out = flags & IS_LEFT_OUT,
                              .wording = (enum wording)(flags / WORDING),
                              .relative = ""};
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
    for (int label = 0; label < SOURCE - NAME; label++)
        passer->labels[label] = take_string(&at);
    bool is_total = passer->table == NO_TABLE;
    passer->id = is_total ? "" : take_string(&at);
    passer->labels[SOURCE - NAME] =
        is_total ? take_string(&at) : list->tables->list[passer->table].file;
    passer->csv = flags & HAS_CSV ? take_string(&at) : NULL;
    *place = (size_t)(at - list->bytes.bytes);
    return true;
}

void passer_list_leave_out(struct passer_list *list, size_t place)
{
    list->bytes.bytes[place] |= IS_LEFT_OUT;
}

void passer_list_free(struct passer_list *list)
{
    text_free(&list->bytes);
    list->count = 0;
}
