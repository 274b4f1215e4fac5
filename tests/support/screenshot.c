/*
 * Plays a game or the menu with no terminal, and prints whole screens as text for the transcripts.
 *
 *     screenshot [-WIDTHxHEIGHT] [-menu] [-continue] 'COMMAND LINE' STEP...
 *
 * An empty command line is the menu. -menu runs a game as the menu would, and -continue as its
 * Continue would. A step is one of these:
 *
 *     KEYS            as a terminal sends them
 *     @MILLISECONDS   lets time pass
 *     ^TEXT           clicks on that text
 *     %ZONE           moves to another time zone
 *     .               prints the screen
 *
 * The last screen is always printed. Under each come its highlighted stretches.
 *
 *     screenshot -plain 'COMMAND LINE' LINE...
 *
 * plays in line mode, or the plain menu, as if a person typed those lines. Prompts go to stderr.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/unicode.h"
#include "menu/menu.h"
#include "play/front_ends.h"
#include "play/screen.h"
#include "suite.h"

static struct screen screen;
static struct menu menu;
static bool in_menu;
static int width = 60;
static int height = 20;

static const struct canvas *draw(void)
{
    struct canvas *canvas = in_menu ? &menu.canvas : &screen.canvas;
    canvas_clear(canvas, width, height);
    if (in_menu)
        menu_draw(&menu);
    else
        screen_draw(&screen);
    return canvas;
}

static void add_cells(struct text *text, const struct cell *cells, int count)
{
    text_cut(text, 0);
    for (int x = 0; x < count; x++)
        text_put(text, cells[x].bytes);
}

static void print_highlights(const struct canvas *canvas)
{
    static const char *const names[STYLE_FAULT + 1] = {[STYLE_GOOD] = "good",
                                                       [STYLE_BAD] = "bad",
                                                       [STYLE_SELECTED] = "selected",
                                                       [STYLE_FAULT] = "fault"};
    struct text run = {0};
    for (int y = 1; y < height; y++) {
        const struct cell *row = canvas->cells + (ptrdiff_t)y * width;
        for (int x = 0, end = 0; x < width; x = end) {
            while (end < width && row[end].style == row[x].style)
                end++;
            add_cells(&run, row + x, end - x);
            if (names[row[x].style] && strpbrk(run.bytes, "0123456789aeiou━="))
                printf("%s: %.*s\n", names[row[x].style], (int)strlen(trim(run.bytes)),
                       trim(run.bytes));
        }
    }
    text_free(&run);
}

/* Blank rows are left out, and the others are numbered, so that a screen is short but exact. */
static void print_screen(void)
{
    const struct canvas *canvas = draw();
    struct text row = {0};
    for (int y = 0; y < height; y++) {
        add_cells(&row, canvas->cells + (ptrdiff_t)y * width, width);
        if (*trim_end(row.bytes))
            printf("%2d|%s\n", y, row.bytes);
    }
    text_free(&row);
    if (canvas->cursor_x >= 0)
        printf("cursor: row %d, column %d\n", canvas->cursor_y, canvas->cursor_x);
    print_highlights(canvas);
}

static void press(struct key key)
{
    draw();
    if (in_menu)
        menu_take_key(&menu, key);
    else
        screen_take_key(&screen, key);
}

/* Clicks on the first button that shows the text, or failing that off the screen. */
static void click_on(const char *text)
{
    const struct canvas *canvas = draw();
    struct text rest = {0};
    struct key click = {KEY_CLICK, -1, -1};
    for (int at = 0; at < width * height && click.x < 0; at++) {
        struct key here = {KEY_CLICK, at % width, at / width};
        add_cells(&rest, canvas->cells + at, width - here.x);
        if (starts_with(rest.bytes, text) &&
            button_under(in_menu ? &menu.controls : &screen.controls, here))
            click = here;
    }
    text_free(&rest);
    press(click);
}

static bool has_ended(void)
{
    return screen.leaving || menu.leaving || menu.wants_run;
}

static void take_step(const char *step)
{
    if (strcmp(step, ".") == 0) {
        print_screen();
    } else if (*step == '@') {
        draw();
        if (!in_menu)
            screen_pass_time(&screen, strtol(step + 1, NULL, 10), false);
    } else if (*step == '%') {
        setenv("TZ", step + 1, 1);
        if (in_menu && menu_items_are_stale(&menu.items))
            menu_reload(&menu);
    } else if (*step == '^') {
        click_on(step + 1);
    } else {
        for (struct key key; *step && !has_ended(); press(key))
            step += key_decode(step, strlen(step), false, &key);
    }
}

static void play(char **steps)
{
    for (; *steps && !has_ended(); steps++)
        take_step(*steps);
    if (menu.wants_run) {
        struct text line = {0};
        add_item_line(selected_item(&menu), &line);
        printf("runs: %s\n", line.bytes);
        text_free(&line);
    } else if (screen.leaving || menu.leaving) {
        puts("left");
    } else {
        print_screen();
    }
}

/* Each read then gives one line, as it does at a terminal. */
static void type_lines(char **lines)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0 || dup2(ends[0], STDIN_FILENO) < 0)
        die("cannot make the input", NULL);
    for (; *lines; lines++) {
        struct phrase line = phrase_printf("%s\n", *lines);
        write_all(ends[1], line.text, strlen(line.text));
    }
    close(ends[1]);
}

static enum exit_status print_command(const struct arguments *arguments)
{
    struct report report = {0};
    say(&report, "runs: %s%s", mode_title(arguments->command, arguments->mode).text,
        arguments->continues ? ", continued" : "");
    report_free(&report);
    return STATUS_OK;
}

struct flags {
    bool from_menu, continues, plain;
};

static void open_menu(struct flags flags, char **steps, struct report *report)
{
    if (flags.plain) {
        type_lines(steps);
        run_plain_menu(all_commands(), print_command, report);
        return;
    }
    in_menu = true;
    menu_open(&menu, all_commands(), report);
    play(steps);
    menu_close(&menu);
}

static void open_game(struct flags flags, const char *command, char **steps, struct report *report)
{
    struct arguments arguments;
    bool is_read = read_menu_line(all_commands(), command, &arguments);
    arguments.from_menu = flags.from_menu;
    arguments.continues = flags.continues;
    if (!is_read || !arguments.mode->game) {
        report->status = STATUS_USAGE;
    } else if (flags.plain) {
        type_lines(steps);
        play_in_lines(&arguments, report);
    } else if (screen_open(&screen, &arguments, report)) {
        play(steps);
        screen_close(&screen);
    }
    arguments_free(&arguments);
}

int main(int argc, char **argv)
{
    struct flags flags = {0};
    for (argv++; argc > 1 && **argv == '-'; argc--, argv++) {
        char *end = NULL;
        flags.from_menu |= strcmp(*argv, "-menu") == 0;
        flags.continues |= strcmp(*argv, "-continue") == 0;
        flags.plain |= strcmp(*argv, "-plain") == 0;
        if (is_ascii_digit((*argv)[1])) {
            width = (int)strtol(*argv + 1, &end, 10);
            height = (int)strtol(end + 1, NULL, 10);
        }
    }
    struct report report = {.interactive = true, .unicode = locale_is_utf8()};
    if (**argv == '\0')
        open_menu(flags, argv + 1, &report);
    else
        open_game(flags, *argv, argv + 1, &report);
    output_flush();
    report_free(&report);
    return (int)report.status;
}
