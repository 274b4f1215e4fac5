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
    if (menu->page == MISSED_PAGE)
        add_words(&line, menu->items.missed[menu->row].text, ' ');
    else if (menu->items.list[menu->item].kind != ITEM_CONTINUE)
        add_item_line(&menu->items.list[menu->item], ' ', &line);
    if (line.length > strlen("games"))
        view_paragraph(list, y, rows, STYLE_DIM, line.bytes);
    text_free(&line);
}

/* The row of an item, with a blank one before each new part if there is room for them. */
static int row_of(const struct menu_items *items, int index, bool spaced)
{
    int row = index;
    for (const struct menu_item *item = items->list + 1; spaced && item <= items->list + index;
         item++)
        row += item->part != item[-1].part && item->part != MENU_GAMES;
    return row;
}

/* If there is still no room, it scrolls to keep the selection in view. */
static void draw_front_page(const struct menu *menu, struct view *list)
{
    enum { ROWS = BOARD_HEIGHT - 1 };
    const struct menu_items *items = &menu->items;
    bool spaced = row_of(items, items->count - 1, true) < ROWS;
    int first = menu->item < ROWS ? 0 : menu->item - ROWS + 1;
    for (int i = first; i < items->count && i < first + ROWS; i++) {
        const struct menu_item *item = &items->list[i];
        int y = row_of(items, i, spaced) - first;
        draw_row(list, y, i, i == menu->item, item->title);
        view_print(list, ABOUT_COLUMN, y, item->part == MENU_TODAY ? STYLE_GOOD : STYLE_PLAIN, "%s",
                   item->about.text);
    }
    draw_footnote(menu, list, ROWS, 1);
}

static void draw_choices(const struct menu *menu, struct view *list)
{
    const struct menu_item *item = &menu->items.list[menu->item];
    int count = count_choices(item);
    view_centre(list, 0, STYLE_PLAIN, "%s", item->about.text);
    for (int i = 0; i < count; i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        int y = 2 + 2 * i;
        view_button(list, (struct box){VALUE_COLUMN - 1, y, 3, 1}, KEY_ROW_BACK + (uint32_t)i, "");
        draw_row(list, y, i, i == menu->row, choice->label);
        view_print(list, VALUE_COLUMN, y, STYLE_ACCENT, "%s", glyph(list, "◀", "<"));
        view_print_around(list, VALUE_COLUMN + 2 + VALUE_WIDTH / 2, y, STYLE_PLAIN,
                          word_at(choice->values, item->picks[i]).text);
        view_print(list, VALUE_COLUMN + VALUE_WIDTH + 3, y, STYLE_ACCENT, "%s",
                   glyph(list, "▶", ">"));
    }
    struct box start = {(LIST_WIDTH - 13) / 2, 2 + 2 * count, 13, 3};
    view_box(list, start, STYLE_ACCENT, "Start");
    view_button(list, start, KEY_ENTER, "");
    draw_footnote(menu, list, BOARD_HEIGHT - 2, 2);
}

static void draw_missed(const struct menu *menu, struct view *list)
{
    view_centre(list, 0, STYLE_PLAIN, "Solve one without a hint, and it leaves the list.");
    for (int i = 0; i < menu->items.missed_count; i++)
        draw_row(list, 2 + i, i, i == menu->row, missed_title(menu->items.missed[i].text).text);
    draw_footnote(menu, list, BOARD_HEIGHT - 2, 2);
}

void menu_draw(struct menu *menu)
{
    struct view page;
    const char *title = menu->page == FRONT_PAGE ? "games" : menu->items.list[menu->item].title;
    menu->too_small = !frame_begin(&menu->canvas, &menu->controls, title, "", &page);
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
    if (menu->page == MISSED_PAGE)
        draw_missed(menu, &list);
    else
        draw_front_page(menu, &list);
    frame_legend(&page, bottom,
                 LEGEND({KEY_UP, "up"}, {KEY_DOWN, "down"}, {KEY_ENTER, "choose"}, {'?', "rules"},
                        {KEY_ESCAPE, menu->page == FRONT_PAGE ? "quit" : "back"}));
}
