#include "play/menu.h"

#include <string.h>

#include "cli/questions.h"
#include "play/frame.h"
#include "play/game.h"
#include "play/launch.h"
#include "play/scores.h"
#include "term/terminal.h"

enum { MAX_WORDS = 12, MAX_ROWS = 9, NAME_COLUMN = 5 };

struct menu {
    suite commands;
    const struct command *opened; /* NULL while the list of commands is showing */
    int command, entry;           /* the selected row of each list */
    struct scores scores;
    struct canvas canvas;
    int scroll;
    bool showing_rules, too_small, leaving;
};

/* A menu entry as the command line that it stands for. */
struct choice {
    struct phrase line;
    char *words[MAX_WORDS];
    int count;
    struct arguments arguments;
};

static void read_choice_words(struct choice *choice, const struct command *command, int entry)
{
    struct fault fault;
    choice->line = phrase_printf("%s", command->menu[entry].words);
    choice->count = 0;
    for (char *rest = choice->line.text; rest && *rest && choice->count < MAX_WORDS;)
        choice->words[choice->count++] = split_off(&rest, ' ');
    if (!arguments_parse(&choice->arguments, command, choice->count, choice->words, &fault))
        die("the menu has a faulty entry", fault.message);
}

static int row_count(const struct menu *menu)
{
    int count = 0;
    while (count < MAX_ROWS &&
           (menu->opened ? menu->opened->menu[count].words != NULL
                         : menu->commands[count] && menu->commands[count]->menu))
        count++;
    return count;
}

static struct phrase best_for_entry(const struct menu *menu, const struct command *command,
                                    int entry)
{
    struct choice choice;
    struct text rules = {0};
    struct phrase best = {""};
    read_choice_words(&choice, command, entry);
    const struct game *game = choice.arguments.mode->game;
    if (game && game->unit) {
        add_rule_set(&rules, &choice.arguments);
        const struct score *score = scores_find(&menu->scores, rules.bytes);
        if (score)
            best = phrase_printf("best %s", score_text(score->best, game->unit).text);
    }
    arguments_free(&choice.arguments);
    text_free(&rules);
    return best;
}

/* A command shows the best of its first entry that has one. */
static struct phrase best_for_row(const struct menu *menu, int row)
{
    if (menu->opened)
        return best_for_entry(menu, menu->opened, row);
    struct phrase best = {""};
    for (int entry = 0; !best.text[0] && menu->commands[row]->menu[entry].words; entry++)
        best = best_for_entry(menu, menu->commands[row], entry);
    return best;
}

static void draw_row(const struct menu *menu, struct view *list, int y, int row)
{
    bool selected = row == (menu->opened ? menu->entry : menu->command);
    const struct command *command = menu->opened ? menu->opened : menu->commands[row];
    view_print(list, 0, y, STYLE_ACCENT, "%s", selected ? glyph(list, "▶", ">") : "");
    view_print(list, 2, y, STYLE_DIM, "%d", row + 1);
    view_print(list, NAME_COLUMN - 1, y, selected ? STYLE_SELECTED : STYLE_BOLD, " %s ",
               menu->opened ? command->menu[row].meaning : command->name);
    if (menu->opened)
        view_print(list, NAME_COLUMN, y + 1, STYLE_DIM, "games %s %s", command->name,
                   command->menu[row].words);
    else
        view_print(list, NAME_COLUMN, y + 1, STYLE_PLAIN, "%s", command->summary);

    struct phrase best = best_for_row(menu, row);
    view_print(list, list->area.width - (int)strlen(best.text), y, STYLE_GOOD, "%s", best.text);
}

static void draw_rules(struct menu *menu, struct view *page)
{
    struct choice choice;
    read_choice_words(&choice, menu->commands[menu->command], menu->opened ? menu->entry : 0);
    frame_rules(page, choice.arguments.mode->rules, &menu->scroll);
    arguments_free(&choice.arguments);
}

static void draw(struct menu *menu)
{
    struct view page;
    struct phrase title = phrase_printf("games %s", menu->opened ? menu->opened->name : "");
    menu->too_small = !frame_begin(&menu->canvas, title.text, "", &page);
    if (menu->too_small)
        return;
    if (menu->showing_rules) {
        draw_rules(menu, &page);
        return;
    }

    int rows = row_count(menu);
    int room = page.area.height - 2;
    int spacing = 3 * rows - 1 <= room ? 3 : 2;
    struct view list = page;
    list.area.width = page.area.width < 68 ? page.area.width - 2 : 66;
    list.area.x += (page.area.width - list.area.width) / 2;
    for (int row = 0; row < rows; row++)
        draw_row(menu, &list, (room + 1 - (spacing * (rows - 1) + 2)) / 2 + spacing * row, row);
    frame_legend(&page, page.area.height - 1,
                 menu->opened ? "Up/Down move|Enter start|Esc back|? rules|q quit"
                              : "Up/Down move|Enter choose|? rules|q quit");
}

static void read_scores(struct menu *menu)
{
    struct fault
        fault; /* `games scores`, and any game that has a score to record, will report it */
    scores_free(&menu->scores);
    scores_read(&menu->scores, &fault);
}

/* A tool works on the normal screen, where its results stay. */
static void run_tool(const struct menu *menu, const struct choice *choice)
{
    terminal_leave();
    launch(menu->commands, choice->arguments.command, choice->count, choice->words);

    struct report report = {.interactive = true};
    struct input input = input_open(NULL, EIGHT_BIT_TEXT);
    struct line line;
    prompt(&report, "\nPress Enter to go back to the menu. ");
    input_line(&input, &line);
    input_close(&input);
    terminal_enter();
}

static void choose(struct menu *menu)
{
    const struct command *command = menu->commands[menu->command];
    if (!menu->opened) {
        menu->entry = 0;
        if (command->menu[1].words) {
            menu->opened = command;
            return;
        }
    }
    struct choice choice;
    read_choice_words(&choice, command, menu->entry);
    if (choice.arguments.mode->game)
        launch(menu->commands, command, choice.count, choice.words);
    else
        run_tool(menu, &choice);
    arguments_free(&choice.arguments);
    read_scores(menu);
}

static void navigate(struct menu *menu, uint32_t key)
{
    int *row = menu->opened ? &menu->entry : &menu->command;
    int rows = row_count(menu);
    int step = 0;
    if (frame_scroll(key, &step)) {
        *row = *row + step == rows ? 0 : *row + step;
        *row = *row < 0 ? rows - 1 : *row;
    } else if (key >= '1' && key < (uint32_t)('1' + rows)) {
        *row = (int)(key - '1');
        choose(menu);
    } else if (key == KEY_ENTER || key == KEY_RIGHT || key == ' ' || key == 'l') {
        choose(menu);
    } else if (key == KEY_ESCAPE || key == KEY_LEFT || key == KEY_BACKSPACE || key == 'h') {
        menu->opened = NULL;
    }
    menu->showing_rules = key == '?';
}

static void press(struct menu *menu, uint32_t key)
{
    bool quits = (key == 'q' || key == 'Q') && (menu->too_small || !menu->showing_rules);
    if (key == KEY_CLOSED || key == KEY_CONTROL('D') || quits)
        menu->leaving = true;
    else if (key >= KEY_TIME_UP || menu->too_small)
        return;
    else if (menu->showing_rules)
        menu->showing_rules = frame_scroll(key, &menu->scroll);
    else
        navigate(menu, key);
}

void run_menu(suite commands)
{
    struct report report = default_report();
    struct menu menu = {.commands = commands,
                        .canvas = {.color = report.color, .unicode = report.unicode}};
    read_scores(&menu);
    terminal_enter();
    while (!menu.leaving) {
        draw(&menu);
        terminal_show(&menu.canvas);
        press(&menu, terminal_read(FOREVER).code);
    }
    terminal_leave();
    canvas_free(&menu.canvas);
    scores_free(&menu.scores);
}
