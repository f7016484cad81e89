#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "tests/support/test.h"

enum { MAX_TESTS = 1024, TIMEOUT_SECONDS = 600 };

static struct {
    const TTest *test;
    int rounds;
    Label folder;
} tests[MAX_TESTS];
static int test_count;
static Path run_folder, own_folder;

void test_register(const TTest *test, int rounds)
{
    if (test_count == MAX_TESTS)
        abort();
    const char *folder = test->file + strlen("tests/");
    tests[test_count].test = test;
    tests[test_count].rounds = rounds;
    tests[test_count++].folder = label_of("%.*s", (int)strcspn(folder, "/"), folder);
}

void assert_contains(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(strstr(text, part) != NULL, "%s:%d: '%s' is not in:\n%.3000s", file, line, part,
                  text);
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

static void add_tests(SRunner *runner)
{
    Suite *suite = NULL;
    TCase *file = NULL;
    for (int i = 0; i < test_count; i++) {
        if (i == 0 || strcmp(tests[i].folder.text, tests[i - 1].folder.text) != 0) {
            suite = suite_create(tests[i].folder.text);
            srunner_add_suite(runner, suite);
        }
        if (i == 0 || strcmp(tests[i].test->file, tests[i - 1].test->file) != 0) {
            file = tcase_create(path_name(tests[i].test->file));
            tcase_set_timeout(file, TIMEOUT_SECONDS);
            tcase_add_checked_fixture(file, enter_own_folder, NULL);
            suite_add_tcase(suite, file);
        }
        tcase_add_loop_test(file, tests[i].test, 0, tests[i].rounds);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

int main(void)
{
    static const char *const unwanted[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "NO_COLOR",          "TMUX",
        "LINES",           "COLUMNS",        "SHUFFLELAB_KERNELS"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LC_ALL", "C.UTF-8", 1);
    unicode_start();
    run_folder = (Path){"/tmp/shufflelab-test-XXXXXX"}; /* short, since tmux's socket goes in it */
    if (!mkdtemp(run_folder.text))
        return EXIT_FAILURE;

    SRunner *runner = srunner_create(NULL);
    add_tests(runner);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(run_folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed\n", run - failed, failed);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE; /* a mistyped filter runs none */
}
