#include "base/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text/text.h"

enum { MAX_LINKS = 40, MAX_ATTEMPTS = 100 };

static bool fail_write(const char *path, int reason, Error *error)
{
    const char *cause = reason == ENOENT ? _("its folder does not exist") : strerror(reason);
    return FAIL(error, _("%s: cannot write it: %s"), path, cause);
}

/* Standard output or error, when `path` is another name for one of them; else -1. Renaming over
 * a file that the shell has opened for us would lose what else is printed there. */
static int own_descriptor(const char *path)
{
    struct stat named;
    struct stat own;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (stat(path, &named) == 0 && fstat(descriptor, &own) == 0 && named.st_dev == own.st_dev &&
            named.st_ino == own.st_ino)
            return descriptor;
    return -1;
}

static bool is_written_in_place(const char *path)
{
    return own_descriptor(path) >= 0 || path_is_stream(path);
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, Path *target, Error *error)
{
    if (!path_format(target, error, "%s", path))
        return false;
    for (int hops = 0; hops < MAX_LINKS; hops++) {
        Path link = {0};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0)
            return true;
        Path from = *target;
        int folder = link.text[0] == '/' ? 0 : (int)(path_name(from.text) - from.text);
        if (!path_format(target, error, "%.*s%s", folder, from.text, link.text))
            return false;
    }
    return fail_write(path, ELOOP, error);
}

/* The temporary file that is written first, and then renamed to the target. */
typedef struct {
    Path target;
    Path folder; /* of the target */
    Path temporary;
    int descriptor;
} Draft;

/* In a sticky folder such as /tmp, a file that anyone may write is still only its owner's to
 * replace. */
static bool check_sticky(const Draft *draft, const char *path, Error *error)
{
    const uid_t user = geteuid();
    struct stat folder;
    struct stat file;
    if (user != 0 && stat(draft->folder.text, &folder) == 0 && (folder.st_mode & S_ISVTX) &&
        folder.st_uid != user && stat(draft->target.text, &file) == 0 && file.st_uid != user)
        return FAIL(error, _("%s: cannot replace it: it is another user's, in a shared folder"),
                    path);
    return true;
}

static bool check_replaceable(const char *path, Error *error)
{
    if (!*path)
        return FAIL(error, _("the file name is empty"));
    if (path_is_folder(path) || !*path_name(path))
        return FAIL(error, _("%s: is a folder; add a file name"), path);
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return fail_write(path, errno, error);
    return true;
}

static bool draft_open(Draft *draft, const char *path, Error *error)
{
    const char *target = draft->target.text;
    if (!follow_links(path, &draft->target, error) ||
        !path_format(&draft->folder, error, "%.*s.", (int)(path_name(target) - target), target) ||
        !check_sticky(draft, path, error))
        return false;
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (!path_format(&draft->temporary, error, "%sshufflelab-%ld-%d.tmp", draft->folder.text,
                         (long)getpid(), attempt))
            return false;

        draft->descriptor = open(draft->temporary.text, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (draft->descriptor >= 0) {
            struct stat old;
            if (stat(target, &old) == 0)
                fchmod(draft->descriptor, old.st_mode & 0777);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    return fail_write(path, errno, error);
}

/* Closes the descriptor whatever happens. A full disk may show only at the very end. */
static bool fill(int descriptor, const char *path, FileContent *content, const void *data,
                 Error *error)
{
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!stream) {
        fail_write(path, errno, error);
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
    bool written = content(stream, data, error);
    if (fflush(stream) != 0 || ferror(stream) || (fsync(descriptor) != 0 && errno != EINVAL))
        written = fail_write(path, errno, error);
    if (fclose(stream) != 0 && written)
        written = fail_write(path, errno, error);
    return written;
}

/* An empty file claims the name first, which only one program can do. */
bool file_rename(const char *from, const char *to, Error *error)
{
    const int claim = open(to, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (claim < 0)
        return errno == EEXIST ? FAIL(error, _("%s: there is already such a file"), to)
                               : fail_write(to, errno, error);
    close(claim);
    if (rename(from, to) == 0)
        return true;
    error_set(error, _("%s: cannot rename it: %s"), from, strerror(errno));
    unlink(to);
    return false;
}

/* The folder is synced too, or a power cut could undo the rename. */
static bool draft_publish(const Draft *draft, const char *path, bool replace, Error *error)
{
    if (!replace && !file_rename(draft->temporary.text, draft->target.text, error))
        return false;
    if (replace && rename(draft->temporary.text, draft->target.text) != 0)
        return fail_write(path, errno, error);
    const int folder = open(draft->folder.text, O_RDONLY);
    if (folder < 0) /* one that may be written and not read */
        return true;
    const bool synced = fsync(folder) == 0 || errno == EINVAL || fail_write(path, errno, error);
    close(folder);
    return synced;
}

/* With no content, the draft is only tried. Signals wait, since one that ended the program here
 * would leave the draft behind. */
static bool write_by_draft(const char *path, bool replace, FileContent *content, const void *data,
                           Error *error)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    Draft draft;
    bool written = draft_open(&draft, path, error);
    if (written) {
        written = content ? fill(draft.descriptor, path, content, data, error) &&
                                draft_publish(&draft, path, replace, error)
                          : close(draft.descriptor) == 0 || fail_write(path, errno, error);
        if (!written || !content)
            unlink(draft.temporary.text);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool file_write(const char *path, FileContent *content, const void *data, Error *error)
{
    if (!check_replaceable(path, error))
        return false;
    if (!is_written_in_place(path))
        return write_by_draft(path, true, content, data, error);
    const int own = own_descriptor(path);
    fflush(stdout);
    return fill(own >= 0 ? dup(own) : open(path, O_WRONLY), path, content, data, error);
}

bool file_create(const char *path, FileContent *content, const void *data, Error *error)
{
    return check_replaceable(path, error) && write_by_draft(path, false, content, data, error);
}

bool file_write_partial(Path *path, FileContent *content, const void *data, Error *error)
{
    const Path asked = *path;
    const char *dot = strrchr(path_name(asked.text), '.');
    const char *extension = dot ? dot : "";
    const int stem = (int)(strlen(asked.text) - strlen(extension));
    if (is_written_in_place(asked.text))
        return file_write(asked.text, content, data, error);
    for (int copy = 1; path_exists(path->text); copy++)
        if (!path_format(path, error, "%.*s.partial%s%s", stem, asked.text,
                         copy > 1 ? label_of("-%d", copy).text : "", extension))
            return false;
    return file_create(path->text, content, data, error);
}

bool file_check_writable(const char *path, Error *error)
{
    return check_replaceable(path, error) &&
           (is_written_in_place(path) || write_by_draft(path, true, NULL, NULL, error));
}
