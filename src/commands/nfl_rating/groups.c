/*
 * Sorts passers into groups by their labels, with a hash table. A group's key is its labels, each
 * ending in a NUL, and then any id. Labels are put in a standard form first, so "Ann Lee*" in '31
 * is in the group of "Ann Lee" in 2031.
 *
 * Two people may share a name, and only some rows may have an id to tell them apart. So the first
 * group of a name has no id in its key. It takes the rows with no id, and those with the first id
 * that comes. Each other id makes a group of its own.
 */
#include "commands/nfl_rating/totals.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00A0"

struct group {
    size_t key;       /* where it starts among the keys */
    uint32_t id_hash; /* of the first id that came with its name, or 0 */
    bool has_namesake;
};

enum { NO_GROUP = -1 };

static size_t key_length(const struct groups *groups, size_t index)
{
    size_t end = index + 1 < groups->count ? groups->list[index + 1].key : groups->keys.length;
    return end - groups->list[index].key;
}

/* Returns the slot that holds a key, or the empty one where it would go. */
static uint32_t *slot_for(const struct groups *groups, const char *key, size_t length)
{
    size_t at = text_hash(key, length) % groups->slot_count;
    for (; groups->slots[at] != 0; at = (at + 1) % groups->slot_count) {
        size_t index = groups->slots[at] - 1;
        if (key_length(groups, index) == length &&
            memcmp(groups->keys.bytes + groups->list[index].key, key, length) == 0)
            break;
    }
    return &groups->slots[at];
}

static void grow_slots(struct groups *groups)
{
    free(groups->slots);
    groups->slot_count = 3 * groups->count + 61;
    groups->slots = allocate(groups->slot_count, sizeof *groups->slots);
    for (size_t i = 0; i < groups->count; i++)
        *slot_for(groups, groups->keys.bytes + groups->list[i].key, key_length(groups, i)) =
            (uint32_t)i + 1;
}

static void add_sought_group(struct groups *groups)
{
    if (groups->count == UINT32_MAX)
        die_out_of_memory();
    size_t index = groups->count++;
    groups->list =
        reserve(groups->list, &groups->list_capacity, groups->count, sizeof *groups->list);
    groups->list[index] = (struct group){.key = groups->keys.length};
    text_add(&groups->keys, groups->sought.bytes, groups->sought.length);
    groups->values =
        reserve(groups->values, &groups->value_capacity, groups->count, groups->value_size);
    memset(groups_value(groups, index), 0, groups->value_size);
}

/* Returns the index of the group whose key is sought, or NO_GROUP. */
static int64_t look_up(struct groups *groups, enum if_missing if_missing)
{
    if (groups->slot_count <= groups->count + groups->count / 2)
        grow_slots(groups);
    uint32_t *slot = slot_for(groups, groups->sought.bytes, groups->sought.length);
    if (*slot == 0 && if_missing == MAKE_GROUP) {
        add_sought_group(groups);
        *slot = (uint32_t)groups->count;
    }
    return (int64_t)*slot - 1;
}

/* A no-break space, as a web page leaves in a name, makes nobody a different person. */
static void add_with_plain_spaces(struct text *key, const char *label, size_t length)
{
    const char *end = label + length;
    for (const char *space = NULL; (space = strstr(label, NO_BREAK_SPACE)) && space < end;) {
        text_add(key, label, (size_t)(space - label));
        text_put(key, " ");
        label = space + strlen(NO_BREAK_SPACE);
    }
    text_add(key, label, (size_t)(end - label));
}

static void add_label(struct text *key, const struct passer *passer, int label)
{
    const char *text = passer->labels[label];
    if (label == SEASON && passer_year(passer) != 0)
        text_put(key, as_integer(passer_year(passer)).text);
    else if (label == SOURCE)
        text_put(key, text);
    else
        add_with_plain_spaces(key, text, label == NAME ? passer_name_length(passer) : strlen(text));
    text_add(key, "", 1);
}

/* Whether a passer belongs in the first group of its name, and is not a namesake. */
static bool joins_first_of_name(struct groups *groups, struct group *first, const char *id,
                                int64_t line)
{
    if (!*id) {
        if (first->has_namesake && groups->ambiguous_line == 0)
            groups->ambiguous_line = line;
        return true;
    }
    uint32_t hash = text_hash(id, strlen(id)) | 1U << 31; /* never 0 */
    if (first->id_hash == 0)
        first->id_hash = hash;
    if (first->id_hash != hash)
        first->has_namesake = true;
    return first->id_hash == hash;
}

void *groups_find(struct groups *groups, const struct passer *passer, enum if_missing if_missing)
{
    struct text *key = &groups->sought;
    text_cut(key, 0);
    for (int label = NAME; label < MEANINGS; label++)
        if (groups->by & BIT(label))
            add_label(key, passer, label);
    int64_t index = look_up(groups, if_missing);

    bool has_name = (groups->by & BIT(NAME)) && *key->bytes;
    const char *backslash = strchr(passer->labels[NAME], '\\');
    const char *id = backslash ? backslash + 1 : passer->id;
    if (index != NO_GROUP && has_name &&
        !joins_first_of_name(groups, &groups->list[index], id, passer->line)) {
        text_put(key, id);
        index = look_up(groups, if_missing);
    }
    return index == NO_GROUP ? NULL : groups_value(groups, (size_t)index);
}

void *groups_value(const struct groups *groups, size_t index)
{
    assert(index < groups->count);
    return groups->values + index * groups->value_size;
}

void groups_get_labels(const struct groups *groups, size_t index, struct passer *passer)
{
    const char *part = groups->keys.bytes + groups->list[index].key;
    for (int label = NAME; label < MEANINGS; label++) {
        if (groups->by & BIT(label)) {
            passer->labels[label] = part;
            part += strlen(part) + 1;
        }
    }
}

void groups_free(struct groups *groups)
{
    free(groups->list);
    free(groups->values);
    free(groups->slots);
    text_free(&groups->keys);
    text_free(&groups->sought);
}
