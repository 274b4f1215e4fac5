/* What the menu offers: the commands' own entries, and what the user's records add to them. */
#ifndef MENU_MENU_ITEMS_H
#define MENU_MENU_ITEMS_H

#include "cli/command.h"

enum { MAX_ITEMS = 24 };

/* The front list has an item that opens each of the others. */
enum list_name { FRONT_LIST, UNFINISHED_LIST, DAYS_LIST, MISSED_LIST, TOOLS_LIST, LIST_COUNT };

struct menu_item {
    enum menu_part part;
    struct phrase title, about;
    struct phrase words;  /* its command line, before any choices */
    bool continues;       /* a game that was left */
    enum list_name opens; /* FRONT_LIST if it opens none */
    int picks[MAX_MENU_CHOICES];
    const struct menu_entry *entry; /* if it is one */
};

struct menu_list {
    struct menu_item items[MAX_ITEMS];
    int count;
};

struct menu_items {
    suite commands;
    struct menu_list lists[LIST_COUNT];
    int64_t day;          /* on which they were gathered */
    struct text warnings; /* lines about the records, for the menu to show */
};

/* What to know before choosing from a list other than the front one. */
const char *list_heading(enum list_name name);

/* Reads the records afresh. Those that cannot be read offer nothing. */
void menu_items_load(struct menu_items *items, suite commands);
void menu_items_free(struct menu_items *items);

/* Whether midnight has passed since they were loaded. */
bool menu_items_are_stale(const struct menu_items *items);

int count_choices(const struct menu_item *item);
int count_values(const struct menu_choice *choice);

/* Keeps the choices for next time, if it can. */
void remember_choices(const struct menu_items *items);

/* Adds an item's command line, less the word "games", with `separator` between the words. */
void add_item_line(const struct menu_item *item, char separator, struct text *line);
void add_words(struct text *line, const char *words, char separator);

/* Reads a command line that has a word a line. Free the arguments afterwards either way. */
bool read_menu_line(suite commands, const char *line, struct arguments *arguments);

#endif
