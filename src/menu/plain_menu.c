/* The menu as numbered lines and prompts, which suit a screen reader. */
#include "menu/menu.h"

#include "cli/questions.h"
#include "cli/values.h"

enum { GAVE_UP = -1, NEW_DAY = -2, UNANSWERED = -3 };

/* False if midnight makes the items stale before a line comes. */
static bool wait_within_day(struct input *input, const struct menu_items *items)
{
    while (!input_wait(input, DATE_CHECK_MILLISECONDS))
        if (menu_items_are_stale(items))
            return false;
    return true;
}

/*
 * Asks for a number from 1 to `count`, and returns it less one. A blank line returns `fallback`.
 * With `items`, midnight returns NEW_DAY. The input is not kept, as a game opens its own.
 */
static int ask_number(struct report *report, const char *question, int count, int fallback,
                      const struct menu_items *items)
{
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    int answer = UNANSWERED;
    while (answer == UNANSWERED) {
        struct line line;
        struct fault fault;
        int64_t number = 0;
        prompt(report, question);
        if (items && !wait_within_day(&input, items))
            answer = NEW_DAY;
        else if (!input_line(&input, &line) || is_quit(line.text))
            answer = GAVE_UP;
        else if (!line.text[0])
            answer = fallback;
        else if (read_integer(line.text, "your choice", 1, count, &number, &fault))
            answer = (int)number - 1;
        else
            reject(report, line.number, &fault);
    }
    input_close(&input);
    return answer;
}

static bool ask_choices(struct menu_item *item, struct report *report)
{
    for (int i = 0; i < count_choices(item); i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        int count = count_values(choice);
        say(report, "%s:", choice->label);
        for (int value = 0; value < count; value++)
            say(report, "  %d. %s", value + 1, choice->values[value].name);
        struct phrase question =
            phrase_printf("Choose, or press Enter for %d: ", item->picks[i] + 1);
        item->picks[i] = ask_number(report, question.text, count, item->picks[i], NULL);
        if (item->picks[i] == GAVE_UP)
            return false;
    }
    return true;
}

static void run_item(const struct menu_items *items, const struct menu_item *item,
                     command_runner *run)
{
    struct arguments arguments;
    if (count_choices(item) > 0)
        remember_choices(items);
    if (read_item(items->commands, item, &arguments)) {
        arguments.common[COMMON_PLAIN].given = true;
        run(&arguments);
        set_command_name(NULL);
    }
    arguments_free(&arguments);
}

/* Acts on one choice from a list, and sets the list to offer next. False to leave the menu. */
static bool offer_list(struct menu_items *items, enum list_name *name, command_runner *run,
                       struct report *report)
{
    if (items->lists[*name].count == 0)
        *name = FRONT_LIST;
    struct menu_list *list = &items->lists[*name];
    bool is_front = *name == FRONT_LIST;
    if (!is_front)
        say(report, "%s", list_headings[*name]);
    for (int i = 0; i < list->count; i++)
        say(report, "%2d. %s%s%s", i + 1, list->items[i].title.text,
            *list->items[i].about.text ? ": " : "", list->items[i].about.text);
    struct phrase question =
        phrase_printf("Choose a number, or press Enter to %s: ", is_front ? "leave" : "go back");
    int chosen = ask_number(report, question.text, list->count, GAVE_UP, items);
    if (chosen == GAVE_UP && is_front)
        return false;
    if (chosen == NEW_DAY)
        say(report, "\n\nIt is a new day.");
    else if (chosen == GAVE_UP)
        *name = FRONT_LIST;
    else if (opens_list(&list->items[chosen]))
        *name = list->items[chosen].opens;
    else if (ask_choices(&list->items[chosen], report))
        run_item(items, &list->items[chosen], run);
    say(report, "%s", "");
    return true;
}

void run_plain_menu(suite commands, command_runner *run, struct report *report)
{
    struct menu_items items;
    struct text warnings = {0};
    enum list_name name = FRONT_LIST;
    report->interactive = true;
    do {
        menu_items_load(&items, commands, &warnings);
        remark_lines(&warnings);
    } while (offer_list(&items, &name, run, report));
    text_free(&warnings);
}
