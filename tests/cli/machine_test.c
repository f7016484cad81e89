/* Machines that are short of something, or set up unusually. */
#include "base/limits.h"
#include "base/quota.h"
#include "base/text/text.h"
#include "tests/cli/reply.h"

static const char *const printers[] = {
    "--help",
    "--version",
    "run -t 100",
    "run -t 100 --json",
    "run -t 100 -n 200 --seed 7 --csv cut",
    "mixing -t 100",
    "shuffle --seed 7 --count 1e12",
    "shuffle --count 1e12 --json",
    "moves",
    "presets",
};

TEST_EACH(a_full_disk_under_the_standard_output_is_an_error, COUNT_OF(printers))
{
    assert_complaint(shell("shufflelab %s >/dev/full", printers[_i]), "No space left");
}

TEST_EACH(a_reader_that_has_left_is_no_error, COUNT_OF(printers))
{
    /* The pipe has lost its only reader before the program starts. */
    const Outcome outcome =
        shell("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; shufflelab %s >&4", printers[_i]);
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.err, "");
}

TEST(a_closed_standard_output_is_an_error_and_spoils_no_file)
{
    assert_complaint(shell("shufflelab run -n 2 -t 9 -o a.csv '' >&-"), "standard output");
    ck_assert_str_eq(shell_file("a.csv"), "card,1,2\n1,9,0\n2,0,9\n");
}

TEST(without_a_home_only_saving_by_name_fails)
{
    ASSERT_CONTAINS(shell_ok("unset HOME; shufflelab presets"), "hindu");
    shell_ok("unset HOME; shufflelab run -t 100 -p hindu --save mine.ini");
    assert_complaint(shell("unset HOME; shufflelab run --save mine"), "HOME");
}

TEST(the_folders_that_it_makes_are_private)
{
    shell_ok("umask 022; shufflelab run -t 1 --save mine");
    ck_assert_str_eq(shell_ok("find .config -type d ! -perm 700"), "");
}

TEST(ten_thousand_presets_are_all_listed)
{
    shell_ok("mkdir -p .config/shufflelab/presets; cd .config/shufflelab/presets;"
             "for i in $(seq 10000); do echo 'description = one of many' >p$i.ini; done");
    ck_assert_str_eq(shell_ok("shufflelab presets | grep -c 'one of many$'"), "10000\n");
}

/* Version 2, with the tighter limit on a parent; version 1, as a container mounts it; and none. */
static const struct {
    const char *groups, *files;
    int cores;
} quotas[] = {
    {"0::/a/b", "echo 150000 100000 >a/cpu.max; echo max 100000 >a/b/cpu.max", 2},
    {"0::/", "echo 1000 100000 >cpu.max", 1},
    {"4:cpu,cpuacct:/docker/7f",
     "cd cpu,*; echo 300 >cpu.cfs_quota_us; echo 100 >cpu.cfs_period_us", 3},
    {"4:cpu,cpuacct:/", "cd cpu,*; echo -1 >cpu.cfs_quota_us; echo 100 >cpu.cfs_period_us",
     MAX_THREADS},
};

TEST_EACH(a_containers_quota_limits_the_cores, COUNT_OF(quotas))
{
    shell_ok("mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu,cpuacct;"
             "echo %s >proc/self/cgroup; cd sys/fs/cgroup; %s",
             quotas[_i].groups, quotas[_i].files);
    ck_assert_int_eq(quota_cores(test_folder()), quotas[_i].cores);
}

TEST(a_decimal_comma_changes_nothing)
{
    const char *commands = "shufflelab run -n 9 -t 2k --seed 7 --tolerance 0.25 --save $1.ini "
                           "-o $1.json -o $1.svg 'mash(neatness=0.55)' >$1.txt";
    if (shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status != 0)
        test_skip("this machine has no locale sources");
    ck_assert_str_eq(shell_ok("LOCPATH=$PWD LC_ALL=de_DE.UTF-8 locale decimal_point"), ",\n");
    shell_ok("set point; %s", commands);
    shell_ok("set comma; LOCPATH=$PWD LC_ALL=de_DE.UTF-8 %s", commands);
    shell_ok("for kind in ini json svg txt; do cmp point.$kind comma.$kind || exit; done");
}

/* A sanitizer cannot start under a cap on address space. ICU's tables take 30 MB of each cap. */
TEST(threads_that_cannot_start_leave_their_share_to_the_rest)
{
    test_skip_if_sanitized();
    /* There is work for 256 threads, but no room for half of their stacks. */
    shell_ok("shufflelab run --seed 7 -j 1 --csv >one.csv");
    shell_ok("ulimit -v 140000; shufflelab run --seed 7 -j 256 --csv | cmp - one.csv");
}

TEST(the_largest_deck_and_most_threads_fit_in_a_gibibyte)
{
    test_skip_if_sanitized();
    const json_t *run =
        reply_of(shell_ok("ulimit -v 1048576; shufflelab run -n 1000 -j 256 -t 2k --json"));
    ck_assert_int_eq(reply_count(run, "trials"), 2000);
}

TEST(too_little_memory_is_said_plainly)
{
    test_skip_if_sanitized();
    assert_complaint(shell("ulimit -v 55000; shufflelab run -n 1000 -t 100"), "out of memory");
}

TEST(an_audit_streams_more_input_than_it_has_memory)
{
    test_skip_if_sanitized();
    const json_t *audit = reply_of(shell_ok("shufflelab shuffle -n 200 --count 160k --seed 7 "
                                            "fisher-yates | (ulimit -v 100000; shufflelab audit "
                                            "--json)"));
    ck_assert_int_eq(reply_count(audit, "trials"), 160000);
}
