/* The full-screen menu: moving about its pages, and running what is chosen. */
#include "menu/menu.h"

#include <string.h>

#include "cli/questions.h"
#include "term/frame.h"
#include "term/terminal.h"

static void load_items(struct menu *menu, suite commands)
{
    const struct text *warnings = &menu->items.warnings;
    menu_items_load(&menu->items, commands);
    menu->page = warnings->length > 0 ? TEXT_PAGE : FRONT_PAGE;
    menu->scroll = 0;
    text_set(&menu->text, text_string(warnings));
}

/* Items come and go, so the selection goes by its entry and its command line. */
void menu_reload(struct menu *menu)
{
    struct menu_item selected = menu->items.list[menu->item];
    menu_items_free(&menu->items);
    load_items(menu, menu->items.commands);
    menu->item = menu->items.count - 1;
    while (menu->item > 0 &&
           (menu->items.list[menu->item].kind != selected.kind ||
            menu->items.list[menu->item].entry != selected.entry ||
            strcmp(menu->items.list[menu->item].words.text, selected.words.text) != 0))
        menu->item--;
}

void menu_open(struct menu *menu, suite commands, const struct report *report)
{
    *menu = (struct menu){.canvas = {.color = report->color, .unicode = report->unicode}};
    load_items(menu, commands);
}

void menu_close(struct menu *menu)
{
    menu_items_free(&menu->items);
    canvas_free(&menu->canvas);
    text_free(&menu->text);
    text_free(&menu->to_run);
}

/* Shows an entry's rules, or with `results` what running it prints. */
static void open_text_page(struct menu *menu, bool results)
{
    struct text line = {0};
    struct arguments arguments;
    add_item_line(&menu->items.list[menu->item], '\n', &line);
    if (read_menu_line(menu->items.commands, text_string(&line), &arguments)) {
        struct report report = {.unicode = menu->canvas.unicode, .sink = &menu->text};
        text_set(&menu->text, results ? "" : arguments.mode->rules);
        if (results)
            arguments.mode->run(&arguments, &report);
        report_free(&report);
        menu->page = TEXT_PAGE;
        menu->scroll = 0;
    }
    arguments_free(&arguments);
    text_free(&line);
}

static void open_item(struct menu *menu)
{
    const struct menu_item *item = &menu->items.list[menu->item];
    menu->row = 0;
    if (item->kind == ITEM_MISSED)
        menu->page = MISSED_PAGE;
    else if (count_choices(item) > 0)
        menu->page = CHOICES_PAGE;
    else if (item->part == MENU_PROGRESS)
        open_text_page(menu, true);
    else
        add_item_line(item, '\n', &menu->to_run);
}

static void choose(struct menu *menu)
{
    if (menu->page == FRONT_PAGE) {
        open_item(menu);
    } else if (menu->page == MISSED_PAGE) {
        add_words(&menu->to_run, menu->items.missed[menu->row].text, '\n');
    } else {
        remember_choices(&menu->items);
        add_item_line(&menu->items.list[menu->item], '\n', &menu->to_run);
    }
}

static void change_choice(struct menu *menu, int step)
{
    struct menu_item *item = &menu->items.list[menu->item];
    int count = count_words(item->entry->choices[menu->row].values);
    item->picks[menu->row] = (item->picks[menu->row] + step + count) % count;
}

static int row_count(const struct menu *menu)
{
    if (menu->page == CHOICES_PAGE)
        return count_choices(&menu->items.list[menu->item]);
    return menu->page == MISSED_PAGE ? menu->items.missed_count : menu->items.count;
}

static void navigate(struct menu *menu, uint32_t key)
{
    int *row = menu->page == FRONT_PAGE ? &menu->item : &menu->row;
    int step = 0;
    if (key >= KEY_ROW) {
        *row = (int)(key - KEY_ROW) % MAX_ITEMS;
        key = key >= KEY_ROW_BACK ? KEY_LEFT : KEY_RIGHT;
    }
    if (frame_scroll(key, &step))
        *row = (*row + step + row_count(menu)) % row_count(menu);
    else if (menu->page == CHOICES_PAGE && (key == KEY_LEFT || key == KEY_RIGHT || key == ' '))
        change_choice(menu, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_ENTER || key == KEY_RIGHT || key == ' ')
        choose(menu);
    else if (key == '?')
        open_text_page(menu, false);
    else if (key == KEY_ESCAPE && menu->page == FRONT_PAGE)
        menu->leaving = true;
    else if (key == KEY_ESCAPE || key == KEY_LEFT || key == KEY_BACKSPACE)
        menu->page = FRONT_PAGE;
}

void menu_take_key(struct menu *menu, struct key key)
{
    const struct button *button = key.code == KEY_CLICK ? button_under(&menu->controls, key) : NULL;
    uint32_t code = button ? button->key : key.code;
    if (code == KEY_CLOSED || code == KEY_CONTROL('D') || code == 'q' ||
        (menu->too_small && code == KEY_ESCAPE))
        menu->leaving = true;
    else if (menu->too_small || (code >= KEY_CLICK && code < KEY_ROW) || code == KEY_UNKNOWN)
        return;
    else if (menu->page != TEXT_PAGE)
        navigate(menu, code);
    else if (!frame_scroll(code, &menu->scroll))
        menu->page = FRONT_PAGE;
}

static void wait_for_any_key(void)
{
    struct report report = {.interactive = true};
    prompt(&report, "\nPress any key to go back to the menu. ");
    output_flush();
    terminal_wait_for_key();
    prompt(&report, "\n");
}

/* A tool works on the normal screen, where its results stay. So does a game's refusal to start. */
static void run_chosen(struct menu *menu, command_runner *run)
{
    struct arguments arguments;
    if (read_menu_line(menu->items.commands, menu->to_run.bytes, &arguments)) {
        arguments.continues = menu->items.list[menu->item].kind == ITEM_CONTINUE;
        bool is_tool = !arguments.mode->game;
        if (is_tool)
            terminal_leave();
        if (run(&arguments) != STATUS_OK || is_tool)
            wait_for_any_key();
        if (is_tool)
            terminal_enter();
    }
    arguments_free(&arguments);
    text_cut(&menu->to_run, 0);
    menu_reload(menu);
}

/* It looks at the date every second, as a timer for midnight would stop while a laptop sleeps. */
static struct key wait_for_key(struct menu *menu)
{
    struct key key = {.code = KEY_TIME_UP};
    while (key.code == KEY_TIME_UP) {
        if (menu->page == FRONT_PAGE && menu_items_are_stale(&menu->items)) {
            menu_reload(menu);
            break;
        }
        key = terminal_read(DATE_CHECK_MILLISECONDS);
    }
    return key;
}

void run_menu(suite commands, command_runner *run, const struct report *report)
{
    struct menu menu;
    menu_open(&menu, commands, report);
    terminal_enter();
    while (!menu.leaving) {
        terminal_fit(&menu.canvas);
        menu_draw(&menu);
        terminal_show(&menu.canvas);
        menu_take_key(&menu, wait_for_key(&menu));
        if (menu.to_run.length > 0)
            run_chosen(&menu, run);
    }
    terminal_leave();
    menu_close(&menu);
}
