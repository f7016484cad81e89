#include "base/files/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text/text.h"

bool path_format(Path *path, Error *error, const char *format, ...)
{
    Writer writer = WRITER(path->text);
    WRITER_ADD_ARGUMENTS(&writer, format);
    if (writer.overflowed)
        return FAIL(error, _("the path %s is too long"), text_quote(path->text).text);
    return true;
}

bool path_expand(Path *path, const char *typed, Error *error)
{
    if (typed[0] != '~' || (typed[1] && typed[1] != '/'))
        return path_format(path, error, "%s", typed);
    const char *home = getenv("HOME");
    if (!home || !*home)
        return FAIL(error, _("HOME is not set, so '~' means nothing; type the whole path"));
    return path_format(path, error, "%s%s", home, typed + 1);
}

static bool user_folder(Path *path, const char *variable, const char *under_home, Error *error)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/') /* the XDG specification says to ignore a relative one */
        return path_format(path, error, "%s/shufflelab", base);
    if (home && *home)
        return path_format(path, error, "%s/%s/shufflelab", home, under_home);
    return FAIL(error, _("neither HOME nor %s is set; set one, or name a file such as ./mine.ini"),
                variable);
}

bool path_config_folder(Path *path, Error *error)
{
    return user_folder(path, "XDG_CONFIG_HOME", ".config", error);
}

bool path_state_folder(Path *path, Error *error)
{
    return user_folder(path, "XDG_STATE_HOME", ".local/state", error);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_make_folders(const char *file, Error *error)
{
    Path folder;
    if (!path_format(&folder, error, "%s", file))
        return false;
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!path_is_folder(folder.text) && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return FAIL(error, _("cannot create the folder %s: %s"), folder.text, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode);
}

bool path_is_pipe(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

bool path_check_plain(const char *path, Error *error)
{
    return !path_is_stream(path) || FAIL(error, _("%s: is not a plain file"), path);
}

static bool have_same_inode(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_is_same_file(const char *a, const char *b)
{
    return have_same_inode(a, b) && !path_is_folder(a) && !path_is_stream(a);
}

bool path_is_in_folder(const char *path, const char *folder)
{
    Path parent;
    Error unused;
    return path_format(&parent, &unused, "%.*s.", (int)(path_name(path) - path), path) &&
           have_same_inode(parent.text, folder);
}
