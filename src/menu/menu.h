/* The menu that bare `games` opens at a terminal, on the full screen or as numbered lines. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "menu/menu_items.h"
#include "term/view.h"

struct menu {
    struct menu_items items;
    enum { LIST_PAGE, CHOICES_PAGE, TEXT_PAGE } page;
    enum list_name list;
    int selected[LIST_COUNT];
    int choice;       /* the one selected on a page of choices */
    struct text text; /* of a text page */
    int scroll;
    struct canvas canvas;
    struct controls controls;
    bool too_small, leaving;
    struct text to_run; /* a command line that has been chosen, for the caller to run and clear */
};

void menu_open(struct menu *menu, suite commands, const struct report *report);
void menu_close(struct menu *menu);

static inline const struct menu_item *selected_item(const struct menu *menu)
{
    return &menu->items.lists[menu->list].items[menu->selected[menu->list]];
}

/* Reads the records again, and goes back to the list. */
void menu_reload(struct menu *menu);

enum { DATE_CHECK_MILLISECONDS = 1000 };

/* Draws on the canvas, which must be blank. */
void menu_draw(struct menu *menu);
void menu_take_key(struct menu *menu, struct key key);

/* A click on a row presses one of these. One on a choice's arrow selects its row first. */
enum { KEY_ROW = KEY_CLOSED + 1, KEY_ROW_BACK = KEY_ROW + MAX_ITEMS };

/* Runs a game or a tool that has been chosen. */
typedef enum exit_status command_runner(const struct arguments *arguments);

void run_menu(suite commands, command_runner *run, const struct report *report);
void run_plain_menu(suite commands, command_runner *run, struct report *report);

#endif
