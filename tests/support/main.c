#include <ftw.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "base/files/path.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tests/support/test.h"

enum { MAX_ROUNDS = 8192, TIMEOUT_SECONDS = 600, SLOW_SECONDS = 20 };

typedef struct {
    const TTest *test;
    int number;
} TestRound;

/* Shared by the processes that run the tests. */
static struct {
    atomic_int taken, passed, skipped;
} * score;

static TestRound rounds[MAX_ROUNDS];
static int round_count;
static const TestRound *current;
static Path run_folder, own_folder;

void test_register(const TTest *test, int count)
{
    if (round_count + count > MAX_ROUNDS)
        abort();
    for (int number = 0; number < count; number++)
        rounds[round_count++] = (TestRound){test, number};
}

void assert_contains(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(strstr(text, part) != NULL, "%s:%d: '%s' is not in:\n%.3000s", file, line, part,
                  text);
}

void test_skip(const char *why)
{
    printf("%s: %s:%d: skipped: %s\n", current->test->file, current->test->name, current->number,
           why);
    fflush(stdout);
    score->skipped++;
    score->passed--; /* Check sees only that the test ended well */
    _exit(EXIT_SUCCESS);
}

const char *test_folder(void)
{
    return own_folder.text;
}

/* No test may see or touch the presets of whoever runs it. */
static void enter_own_folder(void)
{
    Error error;
    ASSERT_OK(path_format(&own_folder, &error, "%s/XXXXXX", run_folder.text));
    ck_assert_ptr_nonnull(mkdtemp(own_folder.text));
    setenv("HOME", own_folder.text, 1);
}

static void run_round(const TestRound *round)
{
    Suite *suite = suite_create("");
    TCase *file = tcase_create("");
    tcase_set_timeout(file, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(file, enter_own_folder, NULL);
    tcase_add_loop_test(file, round->test, round->number, round->number + 1);
    suite_add_tcase(suite, file);

    const double started = clock_now();
    SRunner *runner = srunner_create(suite);
    current = round;
    srunner_run_all(runner, CK_SILENT);
    TestResult **failures = srunner_failures(runner);
    const bool failed = srunner_ntests_failed(runner) > 0;
    if (failed)
        printf("%s:%d: %s:%d: FAILED: %s\n", tr_lfile(*failures), tr_lno(*failures),
               round->test->name, round->number, tr_msg(*failures));
    else if (clock_now() - started > SLOW_SECONDS)
        printf("%s:%d took %.0f s\n", round->test->name, round->number, clock_now() - started);
    fflush(stdout);
    score->passed += !failed;
    free(failures);
    srunner_free(runner);
}

static void keep_wanted(char **words)
{
    int kept = 0;
    for (int i = 0; i < round_count; i++) {
        bool wanted = !*words;
        for (char **word = words; *word; word++)
            wanted |= strstr(rounds[i].test->file, *word) || strstr(rounds[i].test->name, *word);
        if (wanted)
            rounds[kept++] = rounds[i];
    }
    round_count = kept;
}

/* One more than the cores, since tests of the screen mostly wait. */
static void run_rounds(void)
{
    for (int worker = 0; worker <= cpu_cores(); worker++) {
        if (fork() != 0)
            continue;
        for (int next; (next = score->taken++) < round_count;)
            run_round(&rounds[next]);
        _exit(EXIT_SUCCESS);
    }
    while (wait(NULL) > 0)
        continue;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

int main(int argc, char **argv)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME",
                                           "XDG_STATE_HOME",
                                           "NO_COLOR",
                                           "LANGUAGE",
                                           "COLORTERM",
                                           "STY",
                                           "TMUX",
                                           "LINES",
                                           "COLUMNS",
                                           "SHUFFLELAB_KERNELS",
                                           "CK_RUN_SUITE",
                                           "CK_RUN_CASE"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LC_ALL", "C.UTF-8", 1);
    unicode_start();
    run_folder = (Path){"/tmp/shufflelab-test-XXXXXX"}; /* short, since tmux's socket goes in it */
    score = mmap(NULL, sizeof *score, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (argc < 1 || score == MAP_FAILED || !mkdtemp(run_folder.text))
        return EXIT_FAILURE;

    keep_wanted(argv + 1);
    run_rounds();
    nftw(run_folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    const int passed = score->passed;
    const int skipped = score->skipped;
    printf("%d passed, %d failed, %d skipped\n", passed, round_count - passed - skipped, skipped);
    /* A mistyped word chooses none. */
    return round_count > 0 && passed + skipped == round_count ? EXIT_SUCCESS : EXIT_FAILURE;
}
