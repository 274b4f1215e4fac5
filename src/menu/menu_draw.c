/* Draws the pages of the full-screen menu. */
#include "menu/menu.h"

#include <string.h>

#include "term/frame.h"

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
