/* The benchmark's parts: timing a command, and making the work for it. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>

struct job {
    const char *input; /* a file for standard input */
    const char *words[8];
};

struct cost {
    double seconds;
    double mebibytes; /* at its peak */
};

/* Runs a job with its output thrown away, and dies if it fails. */
struct cost measure(const struct job *job);

/* On a clock that never jumps. */
double seconds_now(void);

/* Prints how long training keeps players of a few ratings waiting for a deal. */
void time_training(void);

/* Writes the input files into the working folder. */
void write_workloads(void);

/* Solves "TARGET TILE..." lines by brute force, as the solver's baseline. */
void brute_force_lines(void);

#endif
