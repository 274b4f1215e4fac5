/* Any input to nfl-rating, cut into any pieces, gives the same output. */
#include "base/unicode.h"
#include "games/random.h"
#include "support/child.h"
#include "support/test.h"

#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const samples[] = {
    "Player,Cmp,Att,Yds,Int,Car,Yds,TD,Rate\r\nR\u00E9,185,313,2450,8,30,100,21,95.7\r\n",
    "\uFEFF\"Player\nName\",Cmp,Att,Yds,TD,Int\n\"A, \"\"B\"\"\",17,37,380,2,2\n\"C,1,1,1,0,0\n",
    "Week 1\n\nTm;Cmp;Att;Yds;TD;Int;Sk;Yds;Rate\nA;310;500;3.700;25;11;45;300;94,6\n",
    "Some prose.\n\n```\n|a|b|\n|-|-|\n```\n| Name | C/ATT | Yds | TD | Int |\n|-|-|-|-|-|\n"
    "| **A** | 17/37 | 380 | 2 | 2 |\n**Playoffs**\n| B | 1/2 | 9 | 0 | 0 |\n",
    "\n <figure><table><tr><th>Name<th>Cmp<th>Att<th>Yds<th>TD<th>Int\n"
    "<tr><td rowspan=2>&Eacute;<td>17<td>37<td>380<td>2<td>2<tr><td>1<td>2<td>9<td>0<td>0",
    "Rushing  No Yds TD\nCy  9 40 1\nPassing    Att Cmp Yds TD Int\n\U0001F3C8 Reed     37  17 380 "
    " 2   2\n",
    "Year\tTeam\tPassing\nCmp\tAtt\tYds\tTD\tInt\n2030\tHAR\t17\t37\t380\t2\t2\n2031\t1\t2\t9\t0\t0"
    "\n",
    "# note\nwhat?\nAnn 17/37 380 2 2\n17\n37\n380\n2\n2",
    " [\n {\"a\": 1}]",
    "<?xml version=\"1.0\"?>\n<Workbook/>"};

static const char *const options[] = {"--json", "--csv", "--total --relative", ""};

enum saving { UTF8, LATIN_1, UTF16_MARKED, UTF16_LITTLE, UTF16_BIG, SAVINGS };

static void add_unit(struct text *saved, uint32_t unit, enum saving saving)
{
    char bytes[] = {(char)unit, (char)(unit >> 8), (char)unit};
    text_add(saved, bytes + (saving == UTF16_BIG), saving == LATIN_1 ? 1 : 2);
}

static void add_saved(struct text *saved, const char *text, enum saving saving)
{
    for (struct character character; *text; text += character.length) {
        character = utf8_read(text, strlen(text));
        uint32_t code = character.code;
        if (saving == UTF8) {
            text_add(saved, text, character.length);
        } else if (code > 0xFFFF) {
            add_unit(saved, 0xD800 + ((code - 0x10000) >> 10), saving);
            add_unit(saved, 0xDC00 + (code & 0x3FF), saving);
        } else {
            add_unit(saved, code, saving);
        }
    }
}

/* One or two samples in some encoding, now and then with a wrong byte or with its end missing. */
static struct text make_input(struct games_random *random, size_t first)
{
    struct text input = {0};
    enum saving saving = (enum saving)games_random_up_to(random, SAVINGS - 1);
    add_saved(&input, saving == UTF16_MARKED ? "\uFEFF" : "", saving);
    add_saved(&input, samples[first], saving);
    if (games_random_up_to(random, 2) == 0)
        add_saved(&input, samples[games_random_up_to(random, COUNT_OF(samples) - 1)], saving);
    size_t place = games_random_up_to(random, input.length - 1);
    if (games_random_up_to(random, 3) == 0)
        input.bytes[place] = "\0\"\n\r|<,\xFF"[games_random_up_to(random, 7)];
    else if (games_random_up_to(random, 5) == 0)
        text_cut(&input, place);
    return input;
}

/* A packet socket gives each read exactly one piece, however the two processes are scheduled. */
static void rate_in_pieces(const struct text *input, const char *option,
                           struct games_random *random, size_t longest, struct text *output)
{
    int ends[2] = {-1, -1};
    assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    struct phrase command =
        phrase_printf("games nfl-rating %s > output 2>&1; echo $? >> output", option);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", command.text, (char *)NULL);
        _exit(127);
    }
    close(ends[0]);
    for (size_t at = 0, length = 0; at < input->length; at += length) {
        length = random ? 1 + games_random_up_to(random, longest - 1) : longest;
        length = length < input->length - at ? length : input->length - at;
        if (!write_all(ends[1], input->bytes + at, length)) /* it has refused the file already */
            break;
    }
    close(ends[1]);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(run_shell("cat output", output), 0);
}

TEST(pieces_give_the_same_output_as_the_whole)
{
    enum { TRIALS = 120 };
    struct games_random random = games_random_seeded(1);
    struct text whole = {0};
    struct text pieces = {0};
    int rated = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        struct text input = make_input(&random, trial % COUNT_OF(samples));
        const char *option = options[games_random_up_to(&random, COUNT_OF(options) - 1)];
        rate_in_pieces(&input, option, NULL, input.length, &whole);
        rate_in_pieces(&input, option, &random, trial % 3 == 0 ? 1 : trial % 40 + 2, &pieces);
        assert_string_equal(pieces.bytes, whole.bytes);
        rated += strstr(whole.bytes, "78.7") != NULL;
        text_free(&input);
    }
    assert_true(rated > TRIALS / 4);
    text_free(&whole);
    text_free(&pieces);
}

TEST(a_stat_line_is_answered_at_once_after_a_comment_or_a_slip)
{
    static const char *const openings[] = {"", "# week 1\n", "what?\nhow?\n", "\n",
                                           "# week 1\n\nwhat?\n"};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        struct child child = child_on_pipes("exec games nfl-rating --json");
        child_type(&child, openings[i]);
        child_type(&child,
                   i % 2 ? "Ann 1st half 17/37 380 2 2\n" : "Ann | 17 | 37 | 380 | 2 | 2\n");
        child_await(&child, "78.7");
        child_type(&child, "Bo 185/313, 2450 YDS, 21 TD, 8 INT\n");
        child_await(&child, "95.7");
        child_type(&child, "why?\n");
        child_await(&child, "\"message\":\"'why?'");
        assert_int_equal(child_finish(&child), 1);
    }
}

TEST(a_stat_line_is_answered_at_once_under_a_line_of_headings)
{
    struct child child = child_on_pipes("exec games nfl-rating --quiet");
    child_type(&child, "Name Cmp Att Yds TD Int\nAnn Reed 17 37 380 2 2\n");
    child_await(&child, "78.7");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_table_streams_once_its_columns_are_settled)
{
    static const char *const headers[] = {"Name,Cmp,Att,Yds,TD,Int,Note\n",
                                          "Name,Cmp,Att,Yds,TD,Int,Rate\n"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        struct child child = child_on_pipes("exec games nfl-rating --quiet");
        child_type(&child, headers[i]);
        for (size_t row = 0; row < (i == 0 ? 1 : 200); row++)
            child_type(&child, "A,17,37,380,2,2,78.7\n");
        child_await(&child, "78.7");
        child_type(&child, "B,185,313,2450,21,8,95.7\n");
        child_await(&child, "95.7");
        assert_int_equal(child_finish(&child), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_give_the_same_output_as_the_whole),
        cmocka_unit_test(a_stat_line_is_answered_at_once_after_a_comment_or_a_slip),
        cmocka_unit_test(a_stat_line_is_answered_at_once_under_a_line_of_headings),
        cmocka_unit_test(a_table_streams_once_its_columns_are_settled),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
