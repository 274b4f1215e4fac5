/* The menu that bare `games` opens at a terminal, on the full screen or as numbered lines. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "menu/menu_items.h"
#include "term/view.h"

/* Runs a game or a tool that has been chosen. */
typedef enum exit_status command_runner(const struct arguments *arguments);

void run_menu(suite commands, command_runner *run, const struct report *report);
void run_plain_menu(suite commands, command_runner *run, struct report *report);

/* The rest is the full-screen menu without its terminal, so that a test can drive it. */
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
    bool wants_run; /* the selected item has been chosen, for the caller to run */
    bool too_small, leaving;
};

void menu_open(struct menu *menu, suite commands, const struct report *report);
void menu_close(struct menu *menu);

struct menu_item *selected_item(struct menu *menu);

/* Reads the records again, and goes back to the list. */
void menu_reload(struct menu *menu);

/* Draws on the canvas, which must be blank. */
void menu_draw(struct menu *menu);
void menu_take_key(struct menu *menu, struct key key);

#endif
