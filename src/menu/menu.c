/*
 * The full-screen menu. It shows one of three pages: a list of items, the choices of the selected
 * item, or some text, such as that item's rules.
 */
#include "menu/menu.h"

#include <assert.h>
#include <string.h>

#include "term/frame.h"
#include "term/terminal.h"

enum { LIST_WIDTH = 58, ABOUT_COLUMN = 26, VALUE_COLUMN = 20, VALUE_WIDTH = 24, START_WIDTH = 13 };

/* A click on row N presses KEY_ROW + N, or on its left arrow KEY_ROW_LEFT + N. */
enum { KEY_ROW = FIRST_SPARE_KEY, KEY_ROW_LEFT = KEY_ROW + MAX_ITEMS };

struct menu_item *selected_item(struct menu *menu)
{
    return &menu->items.lists[menu->list].items[menu->selected[menu->list]];
}

/* The index of an item in a list that has been loaded again, or 0 if it has gone. */
static int find_item(const struct menu_item *item, const struct menu_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].title.text, item->title.text) == 0 &&
            strcmp(list->items[i].words.text, item->words.text) == 0)
            return i;
    return 0;
}

/* Any warnings about the records come first, on a page of their own. */
void menu_reload(struct menu *menu)
{
    struct menu_item selected[LIST_COUNT];
    for (int list = 0; list < LIST_COUNT; list++)
        selected[list] = menu->items.lists[list].items[menu->selected[list]];
    text_cut(&menu->text, 0);
    menu_items_load(&menu->items, menu->items.commands, &menu->text);
    menu->page = menu->text.length > 0 ? TEXT_PAGE : LIST_PAGE;
    menu->scroll = 0;
    for (int list = 0; list < LIST_COUNT; list++)
        menu->selected[list] = find_item(&selected[list], &menu->items.lists[list]);
    if (menu->items.lists[menu->list].count == 0 || menu->list == UNFINISHED_LIST)
        menu->list = FRONT_LIST;
}

void menu_open(struct menu *menu, suite commands, const struct report *report)
{
    *menu = (struct menu){.canvas = {.color = report->color, .unicode = report->unicode}};
    menu->items.commands = commands;
    menu_reload(menu);
}

void menu_close(struct menu *menu)
{
    canvas_free(&menu->canvas);
    text_free(&menu->text);
}

static void draw_row(struct view *view, int y, int row, bool selected, const char *title)
{
    view_print(view, 0, y, STYLE_ACCENT, "%s", selected ? glyph(view, "▶", ">") : "");
    view_print(view, 1, y, selected ? STYLE_SELECTED : STYLE_BOLD, " %s ", title);
    view_button(view, (struct box){0, y, LIST_WIDTH, 1}, KEY_ROW + (uint32_t)row, "");
}

/* Shows the command line that does the same as an item, for next time. */
static void draw_footnote(const struct menu_item *item, struct view *view, int rows)
{
    if (item->continues || !*item->words.text)
        return;
    struct text line = {0};
    text_put(&line, "games ");
    add_item_line(item, &line);
    view_paragraph(view, BOARD_HEIGHT - rows, rows, STYLE_DIM, line.bytes);
    text_free(&line);
}

/* How many blank rows are above an item, with one before each part. All the games are one part. */
static int gaps_above(const struct menu_item *items, int index)
{
    int gaps = 0;
    for (int i = 1; i <= index; i++)
        gaps += items[i].part != items[i - 1].part && items[i].part != MENU_GAMES;
    return gaps;
}

/* A list that is short of room loses its gaps. Even the longest fits without them. */
static void draw_list(struct menu *menu, struct view *view)
{
    const struct menu_list *list = &menu->items.lists[menu->list];
    bool is_front = menu->list == FRONT_LIST;
    int top = is_front ? 0 : 2;
    int footnote_rows = is_front ? 1 : 2;
    int rows_used = top + list->count + footnote_rows;
    assert(rows_used <= BOARD_HEIGHT);
    bool has_gaps = rows_used + gaps_above(list->items, list->count - 1) <= BOARD_HEIGHT;
    if (!is_front)
        view_centre(view, 0, STYLE_PLAIN, "%s", list_headings[menu->list]);
    for (int i = 0; i < list->count; i++) {
        const struct menu_item *item = &list->items[i];
        int y = top + i + (has_gaps ? gaps_above(list->items, i) : 0);
        enum style style = is_front && item->part == MENU_TODAY ? STYLE_GOOD : STYLE_PLAIN;
        draw_row(view, y, i, i == menu->selected[menu->list], item->title.text);
        view_print(view, ABOUT_COLUMN, y, style, "%s", item->about.text);
    }
    draw_footnote(selected_item(menu), view, footnote_rows);
}

static void draw_choices(struct menu *menu, struct view *view)
{
    const struct menu_item *item = selected_item(menu);
    int y = 2;
    view_centre(view, 0, STYLE_PLAIN, "%s", item->about.text);
    for (int i = 0; i < count_choices(item); i++, y += 2) {
        view_button(view, (struct box){VALUE_COLUMN - 1, y, 3, 1}, KEY_ROW_LEFT + (uint32_t)i, "");
        draw_row(view, y, i, i == menu->choice, item->entry->choices[i].label);
        view_print(view, VALUE_COLUMN, y, STYLE_ACCENT, "%s", glyph(view, "◀", "<"));
        view_print_around(view, VALUE_COLUMN + 2 + VALUE_WIDTH / 2, y, STYLE_PLAIN,
                          picked_value(item, i)->name);
        view_print(view, VALUE_COLUMN + VALUE_WIDTH + 3, y, STYLE_ACCENT, "%s",
                   glyph(view, "▶", ">"));
    }
    struct box start = {(LIST_WIDTH - START_WIDTH) / 2, y, START_WIDTH, 3};
    view_box(view, start, STYLE_ACCENT, "Start");
    view_button(view, start, KEY_ENTER, "");
    draw_footnote(item, view, 2);
}

static void draw_legend(struct menu *menu, struct view *page)
{
    int y = page->area.height - 1;
    struct legend_entry up = {KEY_UP, "up"};
    struct legend_entry down = {KEY_DOWN, "down"};
    struct legend_entry rules = {'?', "rules"};
    struct legend_entry back = {KEY_ESCAPE, menu->list == FRONT_LIST ? "quit" : "back"};
    if (menu->page == CHOICES_PAGE)
        frame_legend(page, y,
                     LEGEND({KEY_DOWN, "next"}, {KEY_RIGHT, "change"}, {KEY_ENTER, "start"}, rules,
                            {KEY_ESCAPE, "back"}));
    else if (opens_list(selected_item(menu)))
        frame_legend(page, y, LEGEND(up, down, {KEY_ENTER, "open"}, back));
    else
        frame_legend(page, y, LEGEND(up, down, {KEY_ENTER, "choose"}, rules, back));
}

static const char *title_of(struct menu *menu)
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
        frame_text(&page, menu->text.bytes, &menu->scroll);
        return;
    }
    struct view middle = page;
    middle.area =
        (struct box){page.area.x + (page.area.width - LIST_WIDTH) / 2,
                     page.area.y + (page.area.height - BOARD_HEIGHT) / 2, LIST_WIDTH, BOARD_HEIGHT};
    if (menu->page == CHOICES_PAGE)
        draw_choices(menu, &middle);
    else
        draw_list(menu, &middle);
    draw_legend(menu, &page);
}

/* Shows the selected item's rules, or with `results` what running it prints. */
static void open_text_page(struct menu *menu, bool results)
{
    struct arguments arguments;
    if (read_item(menu->items.commands, selected_item(menu), &arguments)) {
        struct report report = {.unicode = menu->canvas.unicode, .sink = &menu->text};
        text_set(&menu->text, results ? "" : arguments.mode->rules);
        if (results)
            arguments.mode->run(&arguments, &report);
        report_free(&report);
        menu->page = TEXT_PAGE;
        menu->scroll = 0;
    }
    arguments_free(&arguments);
}

static void choose(struct menu *menu)
{
    const struct menu_item *item = selected_item(menu);
    if (menu->page == CHOICES_PAGE) {
        remember_choices(&menu->items);
        menu->wants_run = true;
    } else if (opens_list(item)) {
        menu->list = item->opens;
    } else if (count_choices(item) > 0) {
        menu->page = CHOICES_PAGE;
        menu->choice = 0;
    } else if (item->part == MENU_PROGRESS) {
        open_text_page(menu, true);
    } else {
        menu->wants_run = true;
    }
}

static void change_choice(struct menu *menu, int step)
{
    struct menu_item *item = selected_item(menu);
    int count = count_values(&item->entry->choices[menu->choice]);
    item->picks[menu->choice] = (item->picks[menu->choice] + step + count) % count;
}

/* An arrow wraps round the ends of the list, and the other keys stop there. */
static int row_after_key(uint32_t key, int row, int count)
{
    int step = scroll_step(key);
    if (step == 1 || step == -1)
        return (row + step + count) % count;
    if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN)
        step = key == KEY_WHEEL_UP ? -1 : 1;
    if (row + step < 0)
        return 0;
    return row + step < count ? row + step : count - 1;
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
    bool on_choices = menu->page == CHOICES_PAGE;
    int *row = on_choices ? &menu->choice : &menu->selected[menu->list];
    int count =
        on_choices ? count_choices(selected_item(menu)) : menu->items.lists[menu->list].count;
    if (key >= KEY_ROW) {
        *row = (int)(key - KEY_ROW) % MAX_ITEMS;
        key = key >= KEY_ROW_LEFT ? KEY_LEFT : KEY_RIGHT;
    }
    if (key == ' ')
        key = KEY_RIGHT;

    if (on_choices && (key == KEY_LEFT || key == KEY_RIGHT))
        change_choice(menu, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_ENTER || key == KEY_RIGHT)
        choose(menu);
    else if (key == '?')
        open_text_page(menu, false);
    else if (key == KEY_ESCAPE || key == KEY_LEFT || key == KEY_BACKSPACE)
        go_back(menu, key);
    else
        *row = row_after_key(key, *row, count);
}

/* These are no key presses, so they do not close a page of text. */
static bool is_ignored(struct key key)
{
    return key.code == KEY_UNKNOWN || key.code == KEY_CLICK || key.code == KEY_PASTE_START ||
           key.code == KEY_PASTE_END || only_wakes(key);
}

void menu_take_key(struct menu *menu, struct key key)
{
    const struct button *button = button_under(&menu->controls, key);
    if (button)
        key.code = button->key;
    if (key.code == KEY_CLOSED || key.code == KEY_CONTROL('D') || key.code == 'q')
        menu->leaving = true;
    else if (is_ignored(key))
        return;
    else if (menu->too_small)
        menu->leaving = key.code == KEY_ESCAPE;
    else if (menu->page != TEXT_PAGE)
        navigate(menu, key.code);
    else if (!scroll_by_key(key.code, &menu->scroll))
        menu->page = LIST_PAGE;
}

static void wait_for_any_key(void)
{
    struct report report = {.interactive = true};
    prompt(&report, "\nPress any key to go back to the menu. ");
    output_flush();
    terminal_wait_for_key();
    prompt(&report, "\n");
}

/* A tool works on the normal screen, where its results stay. */
static void run_selected(struct menu *menu, command_runner *run, bool *wants_next)
{
    struct arguments arguments;
    if (read_item(menu->items.commands, selected_item(menu), &arguments)) {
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
}

/* One missed puzzle leads on to the next, once round the list. */
static void run_chosen(struct menu *menu, command_runner *run)
{
    int count = menu->list == MISSED_LIST ? menu->items.lists[MISSED_LIST].count : 1;
    for (int left = count - 1;; left--) {
        bool wants_next = false;
        run_selected(menu, run, left > 0 ? &wants_next : NULL);
        if (!wants_next)
            break;
        menu->selected[MISSED_LIST] = (menu->selected[MISSED_LIST] + 1) % count;
    }
    menu->wants_run = false;
    menu_reload(menu);
}

void run_menu(suite commands, command_runner *run, const struct report *report)
{
    struct menu menu;
    menu_open(&menu, commands, report);
    terminal_enter();
    while (!menu.leaving) {
        if (menu.page == LIST_PAGE && menu_items_are_stale(&menu.items))
            menu_reload(&menu);
        terminal_fit(&menu.canvas);
        menu_draw(&menu);
        terminal_show(&menu.canvas);
        menu_take_key(&menu, terminal_read(DATE_CHECK_MILLISECONDS));
        if (menu.wants_run)
            run_chosen(&menu, run);
    }
    terminal_leave();
    menu_close(&menu);
}
