/* Times a job, and finds its peak memory. */
#include "bench/bench.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/output.h"

double seconds_now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static _Noreturn void become(const struct job *job)
{
    char *words[COUNT_OF(job->words)];
    memcpy(words, job->words, sizeof words);
    if (dup2(open(job->input ? job->input : "/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0)
        execvp(words[0], words);
    _exit(127);
}

/* POSIX gives only the peak memory of all children together, so each job has its own parent. */
static _Noreturn void supervise(const struct job *job, int report)
{
    double start = seconds_now();
    pid_t pid = fork();
    if (pid == 0)
        become(job);
    int status = 1;
    struct rusage usage;
    if (pid < 0 || waitpid(pid, &status, 0) != pid || status != 0 ||
        getrusage(RUSAGE_CHILDREN, &usage) != 0)
        _exit(1);
    struct cost cost = {seconds_now() - start, (double)usage.ru_maxrss / 1024};
    _exit(!write_all(report, (const char *)&cost, sizeof cost));
}

struct cost measure(const struct job *job)
{
    int ends[2];
    pid_t pid = pipe(ends) == 0 ? fork() : -1;
    if (pid < 0)
        die("cannot start a job", job->words[0]);
    if (pid == 0)
        supervise(job, ends[1]);
    close(ends[1]);
    struct cost cost;
    if (read(ends[0], &cost, sizeof cost) != sizeof cost)
        die("a job failed", job->words[0]);
    close(ends[0]);
    waitpid(pid, NULL, 0);
    return cost;
}
