/* Packs a passer as a byte of flags, then numbers of seven bits a byte, then strings. */
#include "commands/nfl_rating/ledger.h"

#include <stdlib.h>
#include <string.h>

enum { HAS_FIGURES = 1, IS_STAT_LINE = 2, IS_SUMMARY = 4, HAS_CSV = 8, HAS_RELATIVE = 16 };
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

static int64_t source_number(struct ledger *ledger, const char *source)
{
    for (size_t i = ledger->source_count; i-- > 0;)
        if (ledger->sources[i] == source)
            return (int64_t)i;
    ledger->sources = reserve(ledger->sources, &ledger->source_capacity, ledger->source_count + 1,
                              sizeof *ledger->sources);
    ledger->sources[ledger->source_count] = source;
    return (int64_t)ledger->source_count++;
}

void ledger_add(struct ledger *ledger, const struct passer *passer)
{
    struct text *bytes = &ledger->bytes;
    add_number(bytes, passer->has_figures * HAS_FIGURES | passer->is_stat_line * IS_STAT_LINE |
                          passer->is_summary * IS_SUMMARY | (passer->csv != NULL) * HAS_CSV |
                          passer->has_relative * HAS_RELATIVE);
    add_number(bytes, passer->line);
    add_number(bytes, passer->table);
    add_number(bytes, passer->places);
    add_number(bytes, source_number(ledger, label_of(passer, SOURCE)));
    for (int figure = 0; figure < FIGURES; figure++)
        add_number(bytes, passer->figures[figure]);
    if (passer->has_relative) {
        add_number(bytes, passer->relative.numerator);
        add_number(bytes, passer->relative.denominator);
    }
    for (int label = 0; label < SOURCE - NAME; label++)
        add_string(bytes, passer->labels[label]);
    add_string(bytes, passer->id);
    if (passer->csv)
        add_string(bytes, passer->csv);
    ledger->count++;
}

bool ledger_read(const struct ledger *ledger, size_t *place, struct passer *passer)
{
    if (*place == ledger->bytes.length)
        return false;
    const char *at = ledger->bytes.bytes + *place;
    int64_t flags = take_number(&at);
    *passer = (struct passer){.has_figures = flags & HAS_FIGURES,
                              .is_stat_line = flags & IS_STAT_LINE,
                              .is_summary = flags & IS_SUMMARY,
                              .has_relative = flags & HAS_RELATIVE};
    passer->line = take_number(&at);
    passer->table = take_number(&at);
    passer->places = (int)take_number(&at);
    passer->labels[SOURCE - NAME] = ledger->sources[take_number(&at)];
    for (int figure = 0; figure < FIGURES; figure++)
        passer->figures[figure] = take_number(&at);
    if (passer->has_relative) {
        passer->relative.numerator = take_number(&at);
        passer->relative.denominator = take_number(&at);
    }
    for (int label = 0; label < SOURCE - NAME; label++)
        passer->labels[label] = take_string(&at);
    passer->id = take_string(&at);
    passer->csv = flags & HAS_CSV ? take_string(&at) : NULL;
    *place = (size_t)(at - ledger->bytes.bytes);
    return true;
}

void ledger_mark_summary(struct ledger *ledger, size_t place)
{
    ledger->bytes.bytes[place] |= IS_SUMMARY << 1; /* past the sign */
}

void ledger_free(struct ledger *ledger)
{
    text_free(&ledger->bytes);
    free(ledger->sources);
    *ledger = (struct ledger){0};
}
