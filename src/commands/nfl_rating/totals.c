/* Finds each row's total, without mixing up two people of one name. */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_PARTS = LABELS + 1 }; /* each label and then an id, each ending in a NUL */

static size_t key_length(const char *key)
{
    const char *end = key;
    for (int part = 0; part < KEY_PARTS; part++)
        end += strlen(end) + 1;
    return (size_t)(end - key);
}

static uint32_t *slot_for(const struct totals *totals, const char *key)
{
    size_t length = key_length(key);
    size_t at = text_hash(key, length) % totals->slot_count;
    for (; totals->slots[at] != 0; at = (at + 1) % totals->slot_count) {
        const char *other = totals->keys.bytes + totals->list[totals->slots[at] - 1].key;
        if (key_length(other) == length && memcmp(other, key, length) == 0)
            break;
    }
    return &totals->slots[at];
}

static void make_room(struct totals *totals)
{
    if (totals->count == UINT32_MAX)
        require(NULL);
    totals->list =
        reserve(totals->list, &totals->capacity, totals->count + 1, sizeof *totals->list);
    if (totals->slot_count > totals->count + totals->count / 2)
        return;
    free(totals->slots);
    totals->slot_count = 3 * totals->count + 61;
    totals->slots = allocate(totals->slot_count, sizeof *totals->slots);
    for (size_t i = 0; i < totals->count; i++)
        *slot_for(totals, totals->keys.bytes + totals->list[i].key) = (uint32_t)i + 1;
}

static struct total *total_with_key(struct totals *totals, bool make)
{
    make_room(totals);
    uint32_t *slot = slot_for(totals, totals->key.bytes);
    if (*slot == 0 && make) {
        totals->list[totals->count++] = (struct total){.key = totals->keys.length};
        text_add(&totals->keys, totals->key.bytes, totals->key.length);
        *slot = (uint32_t)totals->count;
    }
    return *slot == 0 ? NULL : &totals->list[*slot - 1];
}

/* Pro Football Reference puts honours after a name or a year, and an id: "Ann Lee*+\LeeAn00". */
static size_t plain_length(const struct passer *passer, enum meaning meaning)
{
    const char *label = label_of(passer, meaning);
    if (meaning == SEASON && passer_year(passer) != 0)
        return strlen("2030");
    if (meaning != NAME)
        return strlen(label);
    size_t length = strcspn(label, "\\");
    while (length > 1 && strchr("*+ ", label[length - 1]))
        length--;
    return length;
}

/* The first person of a name takes the first id that comes with it. Another id is someone else. */
struct total *total_for(struct totals *totals, const struct passer *passer, bool make)
{
    text_cut(&totals->key, 0);
    for (int meaning = NAME; meaning < MEANINGS; meaning++) {
        if (totals->by & BY(meaning))
            text_add(&totals->key, label_of(passer, (enum meaning)meaning),
                     plain_length(passer, (enum meaning)meaning));
        text_add(&totals->key, "", 1);
    }
    text_add(&totals->key, "", 1);
    struct total *first = total_with_key(totals, make);
    if (!first || !*totals->key.bytes)
        return first;

    const char *in_name = strchr(label_of(passer, NAME), '\\');
    const char *id = in_name ? in_name + 1 : passer->id;
    if (!*id && first->has_namesake && totals->nameless_line == 0)
        totals->nameless_line = passer->line;
    uint32_t hash = text_hash(id, strlen(id)) | 1U << 31;
    if (*id && first->id == 0)
        first->id = hash;
    if (!*id || first->id == hash)
        return first;
    first->has_namesake = true;
    text_cut(&totals->key, totals->key.length - 1);
    text_add(&totals->key, id, strlen(id) + 1);
    return total_with_key(totals, make);
}

/* Each figure is within the limit, so neither ten times one nor a sum of two can overflow. */
static bool add_figure(int64_t *sum, int sum_places, int64_t figure, int places)
{
    for (; sum_places < places && llabs(*sum) <= GAMES_PASSING_MAX; sum_places++)
        *sum *= 10;
    for (; places < sum_places && llabs(figure) <= GAMES_PASSING_MAX; places++)
        figure *= 10;
    *sum += figure;
    return places == sum_places && llabs(*sum) <= GAMES_PASSING_MAX;
}

bool total_add(struct total *total, const struct passer *passer, struct fault *fault)
{
    struct total sum = *total;
    for (int figure = 0; figure < FIGURES; figure++)
        if (!add_figure(&sum.figures[figure], total->places, passer->figures[figure],
                        passer->places))
            return fault_set(fault, "this row takes a total past the limit of %s",
                             grouped(GAMES_PASSING_MAX).text);
    sum.places = (uint8_t)(passer->places > sum.places ? passer->places : sum.places);
    sum.has_figures = true;
    *total = sum;
    return true;
}

struct passer total_as_passer(const struct totals *totals, const struct total *total)
{
    struct passer passer = passer_new(NO_LINE);
    const char *part = totals->keys.bytes + total->key;
    for (int label = 0; label < LABELS; part += strlen(part) + 1)
        passer.labels[label++] = part;
    memcpy(passer.figures, total->figures, sizeof passer.figures);
    passer.places = total->places;
    passer.has_figures = total->has_figures;
    return passer;
}

void totals_free(struct totals *totals)
{
    free(totals->list);
    free(totals->slots);
    text_free(&totals->keys);
    text_free(&totals->key);
}
