/* The rot13 command: its options, and the path of text from each source through a cipher. */
#include <sys/stat.h>
#include <unistd.h>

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

/* Replaces the bytes that an input holds with the next that come. False at the end. */
static bool read_block(struct input *input)
{
    input->start = input->end;
    return input_fill(input);
}

/* Enciphers or cracks one text: some bytes, and then the rest of an input unless that is NULL. */
static void filter(const struct setting *settings, char *bytes, size_t count, struct input *rest,
                   struct report *report)
{
    const int64_t shifts[] = {
        [ROT13] = settings[SHIFT].number, [ROT5] = 5, [ROT18] = 13, [ROT47] = 47, [ATBASH] = 0};
    int64_t variant = settings[VARIANT].number;
    struct sink sink = {report, .shift = shifts[variant], .has_no_shift = variant == ATBASH};
    struct crack *crack = NULL;
    if (is_cracking(settings))
        crack = crack_open(report, settings[ALL].given, settings[CRIB].text);

    for (;;) {
        if (crack) {
            crack_write(crack, bytes, count);
        } else {
            encipher(settings, bytes, count);
            sink_write(&sink, bytes, count);
        }
        if (!rest || !read_block(rest))
            break;
        bytes = rest->bytes;
        count = rest->end;
    }
    if (crack)
        crack_close(crack);
    else
        sink_close(&sink);
}

static void filter_file(const struct setting *settings, const char *path, struct report *report)
{
    struct input input = input_open(path, RAW_BYTES);
    if (input.fd == STDIN_FILENO && isatty(input.fd)) {
        /* Each read is a line, and each line is a text of its own. */
        if (!report->json)
            write_stderr("Type lines of text. Ctrl-D ends.\n");
        while (read_block(&input))
            filter(settings, input.bytes, input.end, NULL, report);
    } else if (read_block(&input)) {
        filter(settings, input.bytes, input.end, &input, report);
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

/* If every operand names a file, the files were probably meant. */
static void suggest_file_option(const struct arguments *arguments)
{
    struct stat status;
    for (int i = 0; i < arguments->operand_count; i++)
        if (stat(arguments->operands[i], &status) != 0 || !S_ISREG(status.st_mode))
            return;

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
    filter(arguments->options, text.bytes, text.length, NULL, report);
    text_free(&text);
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
