/* The menu as numbered lines and prompts, which suit a screen reader. */
#include "menu/menu.h"

#include "cli/questions.h"
#include "cli/values.h"

enum { GAVE_UP = -1, NEW_DAY = -2 };

/* False if midnight makes the items stale before a line comes. */
static bool wait_within_day(struct input *input, const struct menu_items *items)
{
    while (!input_wait(input, DATE_CHECK_MILLISECONDS))
        if (menu_items_are_stale(items))
            return false;
    return true;
}

static int read_choice_number(struct report *report, struct input *input, const char *question,
                              int count, int fallback, const struct menu_items *items)
{
    for (struct line line;;) {
        struct fault fault;
        int64_t number = 0;
        prompt(report, question);
        if (items && !wait_within_day(input, items))
            return NEW_DAY;
        if (!input_line(input, &line) || is_quit(line.text))
            return GAVE_UP;
        if (!line.text[0])
            return fallback;
        if (read_integer(line.text, "your choice", 1, count, &number, &fault))
            return (int)number - 1;
        reject(report, line.number, &fault);
    }
}

/*
 * Asks for one of `count` numbers, and gives it from 0. A blank line gives `fallback`. With
 * `items`, midnight gives NEW_DAY.
 */
static int ask_number(struct report *report, const char *question, int count, int fallback,
                      const struct menu_items *items)
{
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    int number = read_choice_number(report, &input, question, count, fallback, items);
    input_close(&input);
    return number;
}

static bool ask_choices(struct menu_item *item, struct report *report)
{
    for (int i = 0; i < count_choices(item); i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        int count = count_words(choice->values);
        say(report, "%s:", choice->label);
        for (int value = 0; value < count; value++)
            say(report, "  %d. %s", value + 1, word_at(choice->values, value).text);
        item->picks[i] = ask_number(
            report, phrase_printf("Choose, or press Enter for %d: ", item->picks[i] + 1).text,
            count, item->picks[i], NULL);
        if (item->picks[i] == GAVE_UP)
            return false;
    }
    return true;
}

/* Leaves the line empty if the person thinks better of it. */
static void ask_about_item(struct menu_items *items, struct menu_item *item, struct text *line,
                           struct report *report)
{
    if (item->kind == ITEM_MISSED) {
        for (int i = 0; i < items->missed_count; i++)
            say(report, "  %d. %s", i + 1, missed_title(items->missed[i].text).text);
        int puzzle = ask_number(report, "Choose, or press Enter to go back: ", items->missed_count,
                                GAVE_UP, NULL);
        if (puzzle != GAVE_UP)
            add_words(line, items->missed[puzzle].text, '\n');
    } else if (ask_choices(item, report)) {
        if (count_choices(item) > 0)
            remember_choices(items);
        add_item_line(item, '\n', line);
    }
}

static bool offer_items(struct menu_items *items, command_runner *run, struct report *report)
{
    for (int i = 0; i < items->count; i++)
        say(report, "%2d. %s: %s", i + 1, items->list[i].title, items->list[i].about.text);
    int chosen = ask_number(report, "Choose a number, or press Enter to leave: ", items->count,
                            GAVE_UP, items);
    if (chosen == NEW_DAY)
        say(report, "\n\nIt is a new day.");
    if (chosen < 0)
        return chosen == NEW_DAY;
    struct text line = {0};
    struct arguments arguments;
    ask_about_item(items, &items->list[chosen], &line, report);
    if (read_menu_line(items->commands, text_string(&line), &arguments)) {
        arguments.common[COMMON_PLAIN].given = true;
        arguments.continues = items->list[chosen].kind == ITEM_CONTINUE;
        run(&arguments);
        set_command_name(NULL);
    }
    arguments_free(&arguments);
    text_free(&line);
    say(report, "%s", "");
    return true;
}

void run_plain_menu(suite commands, command_runner *run, struct report *report)
{
    report->interactive = true;
    for (bool staying = true; staying;) {
        struct menu_items items;
        menu_items_load(&items, commands);
        remark_lines(&items.warnings);
        staying = offer_items(&items, run, report);
        menu_items_free(&items);
    }
}
