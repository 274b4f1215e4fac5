/* Tests reads and writes that are short, interrupted or refused, and when output is let go. */
#undef _FORTIFY_SOURCE /* which defines a `read` of its own */
#include "base/input.h"
#include "base/output.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/*
 * What the next calls do, a byte for each. A, I and E fail with EAGAIN, EINTR and EIO, and 0 moves
 * nothing. F moves all that it is asked to, and any other byte is moved alone.
 */
static const char *script = "";
static size_t written;

static ssize_t take_step(size_t count)
{
    char step = *script++;
    if (is_among(step, "AIE")) {
        errno = step == 'A' ? EAGAIN : step == 'I' ? EINTR : EIO;
        return -1;
    }
    return step == 'F' ? (ssize_t)count : step != '0';
}

/* These two take the place of libc's. After the script, input ends and output is all taken. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved */
ssize_t read(int fd, void *into, size_t most)
{
    (void)fd;
    ssize_t count = *script ? take_step(most) : 0;
    if (count > 0)
        memset(into, script[-1], (size_t)count);
    return count;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved */
ssize_t write(int fd, const void *bytes, size_t most)
{
    (void)fd;
    (void)bytes;
    ssize_t count = *script ? take_step(most) : (ssize_t)most;
    if (count > 0)
        written += (size_t)count;
    return count;
}

/* Its descriptor is always ready, so nothing waits. */
static struct input scripted_input(const char *steps, enum encoding encoding)
{
    script = steps;
    return input_from(open("/dev/null", O_RDONLY), "a script", encoding);
}

/* The first line, or "!" if it has more than three bytes, and then any error. */
static struct phrase first_line(const char *steps)
{
    struct input input = scripted_input(steps, RAW_BYTES);
    struct text text = {0};
    if (input_decode_line(&input, 3, &text) == LINE_OVER_LIMIT)
        text_put(&text, "!");
    struct phrase line = phrase_join(text_string(&text), ": ", input.error);
    text_free(&text);
    input_close(&input);
    return line;
}

/* This comes first, as it counts all the output that there has been. */
TEST(a_pipe_is_widened_once_a_mebibyte_has_gone_through_it)
{
    static const char bytes[1 << 20];
    int ends[2] = {-1, -1};
    assert_int_equal(pipe(ends), 0);
    if (fcntl(ends[1], F_SETPIPE_SZ, (int)sizeof bytes) < 0) /* the system's limit is lower */
        skip();
    int usual = fcntl(ends[1], F_SETPIPE_SZ, 1 << 16);
    int saved = dup(STDOUT_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    output_write(bytes, sizeof bytes - 1);
    int before = fcntl(ends[1], F_GETPIPE_SZ);
    output_write(bytes, 1);
    output_flush();
    dup2(saved, STDOUT_FILENO);
    assert_int_equal(before, usual);
    assert_int_equal(fcntl(ends[1], F_GETPIPE_SZ), sizeof bytes);
    close(saved);
    close(ends[0]);
    close(ends[1]);
}

TEST(reading_goes_on_until_the_end_or_a_real_error)
{
    assert_string_equal(first_line("xAyIz").text, "xyz");
    assert_string_equal(first_line("xA0y").text, "x");
    assert_string_equal(first_line("xI0y").text, "x");
    assert_string_equal(first_line("xEy").text, phrase_printf("x: %s", strerror(EIO)).text);
}

TEST(a_line_that_reaches_its_limit_may_yet_pass_it)
{
    assert_string_equal(first_line("xyz\n").text, "xyz");
    assert_string_equal(first_line("xyzz\n").text, "!");
}

TEST(a_full_read_after_a_short_one_leaves_room_for_a_nul)
{
    static const enum encoding encodings[] = {RAW_BYTES, UNKNOWN_FILE};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        struct input input = scripted_input("xF", encodings[i]);
        assert_int_equal(input_peek(&input, 1), 'F');
        assert_true(input.end < input.capacity);
        input_close(&input);
    }
}

TEST(writing_goes_on_until_all_is_written_or_a_real_error)
{
    int fd = open("/dev/null", O_WRONLY);
    written = 0;
    errno = 0;
    script = "0xAxIF";
    assert_true(write_all(fd, "bytes", 5));
    assert_int_equal(written, 5);
    script = "xE";
    assert_false(write_all(fd, "bytes", 5));
    assert_int_equal(errno, EIO);
    close(fd);
}

TEST(output_is_let_go_before_a_wait_for_input_but_not_before_a_glance)
{
    struct input input = scripted_input("", RAW_BYTES);
    written = 0;
    output_write("?", 1);
    input_wait(&input, 0);
    assert_int_equal(written, 0);
    input_wait(&input, 1);
    assert_int_equal(written, 1);
    input_close(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_is_widened_once_a_mebibyte_has_gone_through_it),
        cmocka_unit_test(reading_goes_on_until_the_end_or_a_real_error),
        cmocka_unit_test(a_line_that_reaches_its_limit_may_yet_pass_it),
        cmocka_unit_test(a_full_read_after_a_short_one_leaves_room_for_a_nul),
        cmocka_unit_test(writing_goes_on_until_all_is_written_or_a_real_error),
        cmocka_unit_test(output_is_let_go_before_a_wait_for_input_but_not_before_a_glance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
