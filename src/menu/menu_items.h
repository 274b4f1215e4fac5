/* What the menu offers: the commands' own entries, and what the user's records add to them. */
#ifndef MENU_MENU_ITEMS_H
#define MENU_MENU_ITEMS_H

#include "cli/command.h"

enum { MAX_ITEMS = 24 };

/* The front list has an item that opens each of the others. */
enum list_name { FRONT_LIST, UNFINISHED_LIST, DAYS_LIST, MISSED_LIST, TOOLS_LIST, LIST_COUNT };

struct menu_item {
    const struct menu_entry *entry; /* NULL unless it comes from a command's table */
    int picks[MAX_MENU_CHOICES];    /* the index of the value picked for each of its choices */
    enum menu_part part;
    enum list_name opens; /* FRONT_LIST if it opens none */
    bool continues;       /* a game that was left */
    struct phrase title, about;
    struct phrase words; /* its command line, before any choices */
};

struct menu_list {
    struct menu_item items[MAX_ITEMS];
    int count;
};

struct menu_items {
    suite commands;
    struct menu_list lists[LIST_COUNT];
    int64_t day; /* on which they were gathered */
};

/* What to know before choosing from a list other than the front one. */
extern const char *const list_headings[LIST_COUNT];

/* Reads the records afresh, and may add `warnings`. One that cannot be read offers nothing. */
void menu_items_load(struct menu_items *items, suite commands, struct text *warnings);

/* A menu looks at the date this often, as a timer for midnight would stop while a laptop sleeps. */
enum { DATE_CHECK_MILLISECONDS = 1000 };

/* Whether midnight has passed since they were loaded. */
bool menu_items_are_stale(const struct menu_items *items);

static inline bool opens_list(const struct menu_item *item)
{
    return item->opens != FRONT_LIST;
}

int count_choices(const struct menu_item *item);
int count_values(const struct menu_choice *choice);
const struct menu_value *picked_value(const struct menu_item *item, int choice);

/* Stores the picks for next time. They are a convenience, so a failure is ignored. */
void remember_choices(const struct menu_items *items);

/* Adds an item's command line, with its picks and without the word "games". */
void add_item_line(const struct menu_item *item, struct text *line);

/* Parses such a line, or that of an item. Free the arguments afterwards either way. */
bool read_menu_line(suite commands, const char *line, struct arguments *arguments);
bool read_item(suite commands, const struct menu_item *item, struct arguments *arguments);

#endif
