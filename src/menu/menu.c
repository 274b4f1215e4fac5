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
    menu->page = warnings->length > 0 ? TEXT_PAGE : LIST_PAGE;
    menu->scroll = 0;
    text_set(&menu->text, text_string(warnings));
}

/* The first item's place stands in for one that has gone. */
static int place_of(const struct menu_item *item, const struct menu_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].title.text, item->title.text) == 0 &&
            strcmp(list->items[i].words.text, item->words.text) == 0)
            return i;
    return 0;
}

void menu_reload(struct menu *menu)
{
    struct menu_item selected[LIST_COUNT];
    for (int list = 0; list < LIST_COUNT; list++)
        selected[list] = menu->items.lists[list].items[menu->selected[list]];
    menu_items_free(&menu->items);
    load_items(menu, menu->items.commands);
    for (int list = 0; list < LIST_COUNT; list++)
        menu->selected[list] = place_of(&selected[list], &menu->items.lists[list]);
    if (menu->items.lists[menu->list].count == 0 || menu->list == UNFINISHED_LIST)
        menu->list = FRONT_LIST;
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
    add_item_line(selected_item(menu), '\n', &line);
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

static void choose(struct menu *menu)
{
    const struct menu_item *item = selected_item(menu);
    if (menu->page == CHOICES_PAGE) {
        remember_choices(&menu->items);
        add_item_line(item, '\n', &menu->to_run);
    } else if (item->opens != FRONT_LIST) {
        menu->list = item->opens;
    } else if (count_choices(item) > 0) {
        menu->page = CHOICES_PAGE;
        menu->choice = 0;
    } else if (item->part == MENU_PROGRESS) {
        open_text_page(menu, true);
    } else {
        add_item_line(item, '\n', &menu->to_run);
    }
}

static void change_choice(struct menu *menu, int step)
{
    struct menu_item *item = &menu->items.lists[menu->list].items[menu->selected[menu->list]];
    int count = count_values(&item->entry->choices[menu->choice]);
    item->picks[menu->choice] = (item->picks[menu->choice] + step + count) % count;
}

/* An arrow goes round the ends of the list, and the other keys stop there. */
static bool move_selection(uint32_t key, int *row, int count)
{
    int step = 0;
    if (key == ' ' || !frame_scroll(key, &step))
        return false;
    if (step == 1 || step == -1) {
        *row = (*row + step + count) % count;
        return true;
    }
    *row += key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN ? (step > 0) - (step < 0) : step;
    *row = *row < 0 ? 0 : *row;
    *row = *row < count ? *row : count - 1;
    return true;
}

static void go_back(struct menu *menu, uint32_t key)
{
    if (menu->page == CHOICES_PAGE)
        menu->page = LIST_PAGE;
    else if (menu->list != FRONT_LIST)
        menu->list = FRONT_LIST;
    else
        menu->leaving = key == KEY_ESCAPE;
}

static void navigate(struct menu *menu, uint32_t key)
{
    bool has_choices = menu->page == CHOICES_PAGE;
    int *row = has_choices ? &menu->choice : &menu->selected[menu->list];
    int count =
        has_choices ? count_choices(selected_item(menu)) : menu->items.lists[menu->list].count;
    if (key >= KEY_ROW) {
        *row = (int)(key - KEY_ROW) % MAX_ITEMS;
        key = key >= KEY_ROW_BACK ? KEY_LEFT : KEY_RIGHT;
    }
    if (move_selection(key, row, count))
        return;
    if (has_choices && (key == KEY_LEFT || key == KEY_RIGHT || key == ' '))
        change_choice(menu, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_ENTER || key == KEY_RIGHT || key == ' ')
        choose(menu);
    else if (key == '?')
        open_text_page(menu, false);
    else if (key == KEY_ESCAPE || key == KEY_LEFT || key == KEY_BACKSPACE)
        go_back(menu, key);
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
        menu->page = LIST_PAGE;
}

enum { LIST_WIDTH = 58, ABOUT_COLUMN = 26, VALUE_COLUMN = 20, VALUE_WIDTH = 24 };

static void draw_row(struct view *list, int y, int row, bool selected, const char *title)
{
    view_print(list, 0, y, STYLE_ACCENT, "%s", selected ? glyph(list, "▶", ">") : "");
    view_print(list, 1, y, selected ? STYLE_SELECTED : STYLE_BOLD, " %s ", title);
    view_button(list, (struct box){0, y, LIST_WIDTH, 1}, KEY_ROW + (uint32_t)row, "");
}

/* The command line that does the same, for next time. */
static void draw_footnote(const struct menu *menu, struct view *list, int y, int rows)
{
    struct text line = {0};
    text_put(&line, "games");
    if (!selected_item(menu)->continues)
        add_item_line(selected_item(menu), ' ', &line);
    if (line.length > strlen("games"))
        view_paragraph(list, y, rows, STYLE_DIM, line.bytes);
    text_free(&line);
}

/* The row of an item, with a blank one before each new part if there is room for them. */
static int row_of(const struct menu_item *items, int index, bool spaced)
{
    int row = index;
    for (int i = 1; spaced && i <= index; i++)
        row += items[i].part != items[i - 1].part && items[i].part != MENU_GAMES;
    return row;
}

/* If there is still no room, it scrolls to keep the selection in view. */
static void draw_list(const struct menu *menu, struct view *view)
{
    const struct menu_list *list = &menu->items.lists[menu->list];
    int selected = menu->selected[menu->list];
    int top = menu->list == FRONT_LIST ? 0 : 2;
    int footnote_rows = menu->list == FRONT_LIST ? 1 : 2;
    int rows = BOARD_HEIGHT - top - footnote_rows;
    bool spaced = row_of(list->items, list->count - 1, true) < rows;
    int first = selected < rows ? 0 : selected - rows + 1;
    if (menu->list != FRONT_LIST)
        view_centre(view, 0, STYLE_PLAIN, "%s", list_heading(menu->list));
    for (int i = first; i < list->count && i < first + rows; i++) {
        const struct menu_item *item = &list->items[i];
        int y = top + row_of(list->items, i, spaced) - first;
        bool is_today = menu->list == FRONT_LIST && item->part == MENU_TODAY;
        draw_row(view, y, i, i == selected, item->title.text);
        view_print(view, ABOUT_COLUMN, y, is_today ? STYLE_GOOD : STYLE_PLAIN, "%s",
                   item->about.text);
    }
    draw_footnote(menu, view, top + rows, footnote_rows);
}

static void draw_choices(const struct menu *menu, struct view *list)
{
    const struct menu_item *item = selected_item(menu);
    int count = count_choices(item);
    view_centre(list, 0, STYLE_PLAIN, "%s", item->about.text);
    for (int i = 0; i < count; i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        int y = 2 + 2 * i;
        view_button(list, (struct box){VALUE_COLUMN - 1, y, 3, 1}, KEY_ROW_BACK + (uint32_t)i, "");
        draw_row(list, y, i, i == menu->choice, choice->label);
        view_print(list, VALUE_COLUMN, y, STYLE_ACCENT, "%s", glyph(list, "◀", "<"));
        view_print_around(list, VALUE_COLUMN + 2 + VALUE_WIDTH / 2, y, STYLE_PLAIN,
                          choice->values[item->picks[i]].name);
        view_print(list, VALUE_COLUMN + VALUE_WIDTH + 3, y, STYLE_ACCENT, "%s",
                   glyph(list, "▶", ">"));
    }
    struct box start = {(LIST_WIDTH - 13) / 2, 2 + 2 * count, 13, 3};
    view_box(list, start, STYLE_ACCENT, "Start");
    view_button(list, start, KEY_ENTER, "");
    draw_footnote(menu, list, BOARD_HEIGHT - 2, 2);
}

static const char *title_of(const struct menu *menu)
{
    if (menu->page != LIST_PAGE)
        return selected_item(menu)->title.text;
    if (menu->list != FRONT_LIST)
        return menu->items.lists[FRONT_LIST].items[menu->selected[FRONT_LIST]].title.text;
    return "games";
}

void menu_draw(struct menu *menu)
{
    struct view page;
    menu->too_small =
        !frame_begin(&menu->canvas, &menu->controls, title_of(menu), "", false, &page);
    if (menu->too_small)
        return;
    if (menu->page == TEXT_PAGE) {
        frame_rules(&page, menu->text.bytes, &menu->scroll);
        return;
    }
    struct view list = page;
    list.area =
        (struct box){page.area.x + (page.area.width - LIST_WIDTH) / 2,
                     page.area.y + (page.area.height - BOARD_HEIGHT) / 2, LIST_WIDTH, BOARD_HEIGHT};
    int bottom = page.area.height - 1;
    if (menu->page == CHOICES_PAGE) {
        draw_choices(menu, &list);
        frame_legend(&page, bottom,
                     LEGEND({KEY_DOWN, "next"}, {KEY_RIGHT, "change"}, {KEY_ENTER, "start"},
                            {'?', "rules"}, {KEY_ESCAPE, "back"}));
        return;
    }
    draw_list(menu, &list);
    struct legend_entry back = {KEY_ESCAPE, menu->list == FRONT_LIST ? "quit" : "back"};
    if (selected_item(menu)->opens != FRONT_LIST)
        frame_legend(&page, bottom,
                     LEGEND({KEY_UP, "up"}, {KEY_DOWN, "down"}, {KEY_ENTER, "open"}, back));
    else
        frame_legend(&page, bottom,
                     LEGEND({KEY_UP, "up"}, {KEY_DOWN, "down"}, {KEY_ENTER, "choose"},
                            {'?', "rules"}, back));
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
static void run_line(struct menu *menu, command_runner *run, bool *wants_next)
{
    struct arguments arguments;
    if (read_menu_line(menu->items.commands, menu->to_run.bytes, &arguments)) {
        arguments.continues = selected_item(menu)->continues;
        arguments.wants_next = wants_next;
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
}

/* One missed puzzle leads on to the next, once round the list. */
static void run_chosen(struct menu *menu, command_runner *run)
{
    int count = menu->list == MISSED_LIST ? menu->items.lists[MISSED_LIST].count : 1;
    for (int left = count - 1;; left--) {
        bool wants_next = false;
        run_line(menu, run, left > 0 ? &wants_next : NULL);
        if (!wants_next)
            break;
        menu->selected[MISSED_LIST] = (menu->selected[MISSED_LIST] + 1) % count;
        add_item_line(selected_item(menu), '\n', &menu->to_run);
    }
    menu_reload(menu);
}

/* It looks at the date every second, as a timer for midnight would stop while a laptop sleeps. */
static struct key wait_for_key(struct menu *menu)
{
    struct key key = {.code = KEY_TIME_UP};
    while (key.code == KEY_TIME_UP) {
        if (menu->page == LIST_PAGE && menu_items_are_stale(&menu->items)) {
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
