/* Finds the group of passers that share some labels. */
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

static uint32_t *slot_for(const struct groups *groups, const char *key)
{
    size_t length = key_length(key);
    size_t at = text_hash(key, length) % groups->slot_count;
    for (; groups->slots[at] != 0; at = (at + 1) % groups->slot_count) {
        const char *other = groups->keys.bytes + groups->list[groups->slots[at] - 1].key;
        if (key_length(other) == length && memcmp(other, key, length) == 0)
            break;
    }
    return &groups->slots[at];
}

static void make_room(struct groups *groups)
{
    if (groups->count == UINT32_MAX)
        die_out_of_memory();
    groups->list =
        reserve(groups->list, &groups->capacity, groups->count + 1, sizeof *groups->list);
    if (groups->slot_count > groups->count + groups->count / 2)
        return;
    free(groups->slots);
    groups->slot_count = 3 * groups->count + 61;
    groups->slots = allocate(groups->slot_count, sizeof *groups->slots);
    for (size_t i = 0; i < groups->count; i++)
        *slot_for(groups, groups->keys.bytes + groups->list[i].key) = (uint32_t)i + 1;
}

static struct group *group_with_key(struct groups *groups, bool make)
{
    make_room(groups);
    uint32_t *slot = slot_for(groups, groups->key.bytes);
    if (*slot == 0 && make) {
        groups->list[groups->count++] = (struct group){.key = groups->keys.length};
        text_add(&groups->keys, groups->key.bytes, groups->key.length);
        *slot = (uint32_t)groups->count;
    }
    return *slot == 0 ? NULL : &groups->list[*slot - 1];
}

/* A no-break space, as a web page leaves in a name, makes nobody a different person. */
static void add_with_plain_spaces(struct text *key, const char *label, size_t length)
{
    const char *space = NULL;
    while ((space = strstr(label, "\u00A0")) != NULL && space < label + length) {
        size_t taken = (size_t)(space - label) + strlen("\u00A0");
        text_add(key, label, (size_t)(space - label));
        text_put(key, " ");
        label += taken;
        length -= taken;
    }
    text_add(key, label, length);
}

static void add_label(struct text *key, const struct passer *passer, enum meaning meaning)
{
    const char *label = label_of(passer, meaning);
    if (meaning == SEASON && passer_year(passer) != 0)
        text_put(key, as_integer(passer_year(passer)).text);
    else if (meaning == SOURCE)
        text_put(key, label);
    else
        add_with_plain_spaces(key, label,
                              meaning == NAME ? passer_name_length(passer) : strlen(label));
}

/* The first person of a name takes the first id that comes with it. Another id is someone else. */
struct group *group_for(struct groups *groups, const struct passer *passer, bool make)
{
    text_cut(&groups->key, 0);
    for (int meaning = NAME; meaning < MEANINGS; meaning++) {
        if (groups->by & BY(meaning))
            add_label(&groups->key, passer, (enum meaning)meaning);
        text_add(&groups->key, "", 1);
    }
    text_add(&groups->key, "", 1);
    struct group *first = group_with_key(groups, make);
    if (!first || !*groups->key.bytes)
        return first;

    const char *in_name = strchr(label_of(passer, NAME), '\\');
    const char *id = in_name ? in_name + 1 : passer->id;
    if (!*id && first->has_namesake && groups->nameless_line == 0)
        groups->nameless_line = passer->line;
    uint32_t hash = text_hash(id, strlen(id)) | 1U << 31;
    if (*id && first->id == 0)
        first->id = hash;
    if (!*id || first->id == hash)
        return first;
    first->has_namesake = true;
    text_cut(&groups->key, groups->key.length - 1);
    text_add(&groups->key, id, strlen(id) + 1);
    return group_with_key(groups, make);
}

void groups_free(struct groups *groups)
{
    free(groups->list);
    free(groups->slots);
    text_free(&groups->keys);
    text_free(&groups->key);
}
