#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "tests/bench/bench.h"

static pid_t start(const char *command, int in, int out)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

Usage bench_command(const char *command, const char *feed)
{
    const int nothing = open("/dev/null", O_RDWR);
    int ends[2] = {nothing, nothing};
    if (feed && pipe(ends) != 0)
        exit(EXIT_FAILURE);
    const double started = clock_now();
    const pid_t feeder = feed ? start(feed, nothing, ends[1]) : 0;
    if (feed)
        close(ends[1]);
    struct rusage usage;
    int status = 0;
    if (wait4(start(command, ends[0], nothing), &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(EXIT_FAILURE);
    }
    const double wall = clock_now() - started;
    if (feed) {
        close(ends[0]);
        waitpid(feeder, NULL, 0);
    }
    close(nothing);
    return (Usage){seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), wall,
                   (double)usage.ru_maxrss / 1024};
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"answers", bench_answers},
                 {"races", bench_races},
                 {"sizes", bench_sizes},
                 {"costs", bench_costs}};
    if (argc < 2 || chdir(argv[1]) != 0)
        return EXIT_FAILURE;
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%d cores, %s kernels\n", cpu_cores(), cpu_level_name(cpu_level()));
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (argc == 2 || strcmp(argv[2], parts[i].name) == 0)
            parts[i].run();
    return EXIT_SUCCESS;
}
