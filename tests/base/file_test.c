#include "base/files/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files/path.h"
#include "base/text/text.h"
#include "tests/support/test.h"

static bool put_text(FILE *stream, const void *text, Error *error)
{
    (void)error;
    fputs(text, stream);
    return true;
}

static bool give_up_halfway(FILE *stream, const void *text, Error *error)
{
    fputs(text, stream);
    return FAIL(error, "gave up");
}

static Path own_path(const char *name)
{
    Path path;
    Error error;
    ASSERT_OK(path_format(&path, &error, "%s/%s", test_folder(), name));
    return path;
}

static Path old_file(void)
{
    Error error;
    const Path path = own_path("file");
    ASSERT_OK(file_write(path.text, put_text, "old", &error));
    return path;
}

static void assert_holds(const char *path, const char *expected)
{
    char text[16] = "";
    FILE *stream = fopen(path, "r");
    ck_assert(stream && fgets(text, sizeof text, stream));
    fclose(stream);
    ck_assert_str_eq(text, expected);
}

/* Counts hidden files too, as drafts are. */
static int files_in_folder(void)
{
    int count = -2;
    DIR *folder = opendir(test_folder());
    ck_assert_ptr_nonnull(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

TEST(a_replaced_file_keeps_its_permissions)
{
    Error error;
    struct stat status;
    const Path file = old_file();
    chmod(file.text, 0600);
    ASSERT_OK(file_write(file.text, put_text, "new", &error));
    assert_holds(file.text, "new");
    ck_assert(stat(file.text, &status) == 0 && (status.st_mode & 0777) == 0600);
    ck_assert_int_eq(files_in_folder(), 1);
}

static bool be_ended_halfway(FILE *stream, const void *number, Error *error)
{
    raise(*(const int *)number);
    return put_text(stream, "new", error);
}

TEST_EACH(a_signal_during_a_write_leaves_the_whole_file_and_no_draft, 3)
{
    const int number = ((int[]){SIGTERM, SIGHUP, SIGINT})[_i];
    const Path file = old_file();
    int status = 0;
    if (fork() == 0) {
        signal(number, SIG_DFL);
        _exit(file_write(file.text, be_ended_halfway, &number, &(Error){""}));
    }
    ck_assert(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == number);
    assert_holds(file.text, "new");
    ck_assert_int_eq(files_in_folder(), 1);
}

TEST(another_users_file_in_a_sticky_folder_is_refused_beforehand)
{
    Error error;
    const Path file = old_file();
    ck_assert(chmod(file.text, 0666) == 0 && chmod(test_folder(), 01777) == 0 &&
              chdir(test_folder()) == 0);
    if (seteuid(65534) != 0)
        test_skip("only root can act as another user");
    const bool writable = file_check_writable("file", &error);
    ck_assert_int_eq(seteuid(0), 0);
    ASSERT_REFUSED(writable, "another user's");
}

TEST(a_failed_write_leaves_the_old_file)
{
    Error error;
    const Path file = old_file();
    ASSERT_REFUSED(file_write(file.text, give_up_halfway, "new", &error), "gave up");
    assert_holds(file.text, "old");
    ck_assert_int_eq(files_in_folder(), 1);
}

/* A limit on size stands in for a full disk. Check writes to a file too, so it is lifted again. */
TEST(a_full_disk_leaves_the_old_file)
{
    Error error;
    struct rlimit usual;
    const Path file = old_file();
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    const bool written = file_write(file.text, put_text, "far too long", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_REFUSED(written, "cannot write it");
    assert_holds(file.text, "old");
    ck_assert_int_eq(files_in_folder(), 1);
}

TEST(a_link_stays_a_link_even_to_a_file_that_is_yet_to_come)
{
    Error error;
    struct stat status;
    const Path link = own_path("link");
    ck_assert_int_eq(symlink("file", link.text), 0);
    ASSERT_OK(file_write(link.text, put_text, "old", &error));
    ASSERT_OK(file_write(link.text, put_text, "new", &error));
    assert_holds(own_path("file").text, "new");
    ck_assert(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
}

TEST(a_pipe_is_written_in_place)
{
    Error error;
    char text[8] = "";
    const Path pipe = own_path("pipe");
    ck_assert_int_eq(mkfifo(pipe.text, 0600), 0);
    const int reader = open(pipe.text, O_RDONLY | O_NONBLOCK);
    ASSERT_OK(file_write(pipe.text, put_text, "new", &error));
    ck_assert_int_eq(read(reader, text, sizeof text), 3);
    ck_assert(path_is_stream(pipe.text));
    close(reader);
}

TEST(a_place_that_cannot_be_written_is_known_beforehand)
{
    Error error;
    ASSERT_OK(file_check_writable(own_path("file").text, &error));
    ck_assert_int_eq(files_in_folder(), 0);
    ASSERT_REFUSED(file_check_writable(own_path("no/file").text, &error), "folder does not exist");
    ASSERT_REFUSED(file_check_writable(test_folder(), &error), "is a folder");
    ASSERT_REFUSED(file_check_writable("", &error), "is empty");
    ck_assert_int_eq(symlink("loop", own_path("loop").text), 0);
    ASSERT_REFUSED(file_check_writable(own_path("loop").text, &error), "cannot write it");
}

TEST(the_users_folders_follow_xdg)
{
    Error error;
    Path path;
    setenv("HOME", "/home/player", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    ASSERT_OK(path_config_folder(&path, &error));
    ck_assert_str_eq(path.text, "/settings/shufflelab");
    ASSERT_OK(path_state_folder(&path, &error));
    ck_assert_str_eq(path.text, "/home/player/.local/state/shufflelab");
    ASSERT_OK(path_expand(&path, "~/deck.txt", &error));
    ck_assert_str_eq(path.text, "/home/player/deck.txt");
    unsetenv("HOME");
    ASSERT_REFUSED(path_expand(&path, "~/deck.txt", &error), "HOME is not set");
}
