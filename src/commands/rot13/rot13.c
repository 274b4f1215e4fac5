/* The rot13 command: its options, and the path of text from each source through a cipher. */
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/questions.h"
#include "commands/rot13/crack.h"
#include "commands/rot13/sink.h"
#include "games/cipher.h"

enum { FILE_NAME, SHIFT, DECODE, VARIANT, CRACK, ALL, CRIB };
enum variant { ROT13, ROT5, ROT18, ROT47, ATBASH };

static const char *const variant_names[] = {
    [ROT13] = "rot13", [ROT5] = "rot5",     [ROT18] = "rot18",
    [ROT47] = "rot47", [ATBASH] = "atbash", NULL,
};

static const struct option options[] = {
    [FILE_NAME] = {"file", OPTION_FILE, "FILE", "read FILE, or standard input for -",
                   .traits = REPEATS},
    [SHIFT] = {"shift", OPTION_INTEGER, "N", "move letters on by N, which may be negative",
               .default_text = "13", ANY_INTEGER, .clashes = "crack|all"},
    [DECODE] = {"decode", OPTION_FLAG, .help = "undo the shift"},
    [VARIANT] = {"variant", OPTION_CHOICE, .choices = variant_names,
                 .help =
                     "move letters, digits, both, or all printable ASCII; or mirror the alphabet",
                 .default_text = "rot13", .clashes = "shift|crack|all"},
    [CRACK] = {"crack", OPTION_FLAG, .help = "find the shift of English text, and undo it"},
    [ALL] = {"all", OPTION_FLAG, .help = "list all 26 shifts undone, likeliest first"},
    [CRIB] = {"crib", OPTION_TEXT, "TEXT",
              .help = "with --crack or --all, prefer the shifts whose result holds TEXT"},
    {0},
};

/* One text on its way through a cipher or the cracker. */
struct filter {
    const struct setting *settings;
    struct crack *crack; /* NULL for a cipher, whose text goes to the sink */
    struct sink sink;
};

static bool is_cracking(const struct setting *settings)
{
    return settings[CRACK].given || settings[ALL].given;
}

static void encipher(const struct setting *settings, char *bytes, size_t count)
{
    enum variant variant = (enum variant)settings[VARIANT].number;
    int64_t shift = settings[SHIFT].number % GAMES_LETTERS; /* now safe to negate */
    if (variant == ROT13 || variant == ROT18)
        games_shift_letters(bytes, count, settings[DECODE].given ? -shift : shift);
    if (variant == ROT5 || variant == ROT18)
        games_rot5(bytes, count);
    if (variant == ROT47)
        games_rot47(bytes, count);
    if (variant == ATBASH)
        games_atbash(bytes, count);
}

static struct filter filter_open(const struct setting *settings, struct report *report)
{
    const int64_t shifts[] = {
        [ROT13] = settings[SHIFT].number, [ROT5] = 5, [ROT18] = 13, [ROT47] = 47, [ATBASH] = 0};
    int64_t variant = settings[VARIANT].number;
    struct sink sink = {report, .shift = shifts[variant], .has_no_shift = variant == ATBASH};
    struct filter filter = {.settings = settings, .sink = sink};
    if (is_cracking(settings))
        filter.crack = crack_open(report, settings[ALL].given, settings[CRIB].text);
    return filter;
}

static void filter_write(struct filter *filter, char *bytes, size_t count)
{
    if (filter->crack) {
        crack_write(filter->crack, bytes, count);
    } else {
        encipher(filter->settings, bytes, count);
        sink_write(&filter->sink, bytes, count);
    }
}

static void filter_close(struct filter *filter)
{
    if (filter->crack)
        crack_close(filter->crack);
    else
        sink_close(&filter->sink);
}

static void filter_text(const struct setting *settings, char *bytes, size_t count,
                        struct report *report)
{
    struct filter filter = filter_open(settings, report);
    filter_write(&filter, bytes, count);
    filter_close(&filter);
}

static void filter_file(const struct setting *settings, const char *path, struct report *report)
{
    struct input input = input_open(path, RAW_BYTES);
    if (input.fd == STDIN_FILENO && isatty(input.fd)) {
        /* Each read is a line, and each line is a text of its own. */
        if (!report->json)
            write_stderr("Type lines of text. Ctrl-D ends.\n");
        for (; input_fill(&input); input.start = input.end)
            filter_text(settings, input.bytes, input.end, report);
    } else if (input_fill(&input)) {
        struct filter filter = filter_open(settings, report);
        do {
            filter_write(&filter, input.bytes, input.end);
            input.start = input.end;
        } while (input_fill(&input));
        filter_close(&filter);
    }
    finish_input(report, &input);
}

/* Shows the characters that move, leaving out capitals that move as their small letters do. */
static void explain_key(const struct setting *settings, struct report *report)
{
    struct text from = {0};
    struct text to = {0};
    for (int code = '!'; code <= '~'; code++) {
        char plain = (char)code;
        char coded = plain;
        encipher(settings, &coded, 1);
        bool follows_lower_case = settings[VARIANT].number != ROT47 && plain >= 'A' && plain <= 'Z';
        if (coded != plain && !follows_lower_case) {
            text_add(&from, &plain, 1);
            text_add(&to, &coded, 1);
        }
    }
    explain(report, "from: %s", from.length > 0 ? from.bytes : "(nothing moves)");
    explain(report, "  to: %s", text_string(&to));
    text_free(&from);
    text_free(&to);
}

static bool operands_name_files(const struct arguments *arguments)
{
    struct stat status;
    for (int i = 0; i < arguments->operand_count; i++)
        if (stat(arguments->operands[i], &status) != 0 || !S_ISREG(status.st_mode))
            return false;
    return true;
}

static void suggest_file_option(const struct arguments *arguments)
{
    struct text line = {0};
    add_command_and_options(&line, arguments);
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *name = arguments->operands[i];
        text_printf(&line, " --file %s", *name == '-' ? "./" : "");
        add_shell_word(&line, name);
    }
    remark("arguments are the text itself; to read %s, use: %s",
           arguments->operand_count == 1 ? "that file" : "those files", line.bytes);
    text_free(&line);
}

static void filter_operands(const struct arguments *arguments, struct report *report)
{
    struct text text = {0};
    join_operands(arguments, &text);
    text_put(&text, "\n");
    filter_text(arguments->options, text.bytes, text.length, report);
    text_free(&text);
    if (operands_name_files(arguments))
        suggest_file_option(arguments);
}

static void run(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    if (arguments->operand_count > 0 && settings[FILE_NAME].given) {
        usage_error(report, "text and --file cannot go together; give one of them");
        return;
    }
    if (settings[CRIB].given && !is_cracking(settings)) {
        usage_error(report, "--crib needs --crack or --all");
        return;
    }
    if (report->explain && !is_cracking(settings))
        explain_key(settings, report);

    if (settings[FILE_NAME].given) {
        const char *path = NULL;
        for (int at = 0; (path = arguments_next(arguments, FILE_NAME, &at)) != NULL;)
            filter_file(settings, path, report);
    } else if (arguments->operand_count > 0) {
        filter_operands(arguments, report);
    } else {
        filter_file(settings, NULL, report);
    }
}

static const struct mode modes[] = {
    {.operands = "[TEXT...]",
     .rules =
         "Moves each letter 13 places round the alphabet, so doing it twice gives the text back. "
         "Only ASCII letters move, and they keep their case; every other byte passes through. With "
         "no text it filters standard input. This is a puzzle, and keeps nothing secret.",
     .run = run},
    {0},
};

static const struct example examples[] = {
    {"Hello, World", "Encode some words."},
    {"-f notes.txt", "Encode a file."},
    {"--shift 3 --decode Khoor", "Undo Caesar's own shift."},
    {"--crack 'Wkh hdjoh kdv odqghg'", "Find the shift, and the plain text."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Caesar ciphers",
     "Encode, decode or crack text",
     MENU_TOOLS,
     "",
     {{"Job", {{"Encode or decode rot13", ""}, {"Crack an unknown shift", "--crack"}}}}},
    {0},
};

const struct command rot13_command = {
    "rot13", "Encode, decode and crack Caesar ciphers", modes, options, examples, .menu = menu};
