#include "base/quota.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files/path.h"
#include "base/limits.h"
#include "base/text/text.h"

/* Empty if there is no such file. */
static Label first_line(const char *folder, const char *name)
{
    Label line = {""};
    Path path;
    Error unused;
    FILE *stream =
        path_format(&path, &unused, "%s/%s", folder, name) ? fopen(path.text, "r") : NULL;
    if (stream && !fgets(line.text, sizeof line.text, stream))
        *line.text = '\0';
    if (stream)
        fclose(stream);
    return line;
}

/* Version 2 has "QUOTA PERIOD" in one file, and version 1 a file for each. "max" and -1 are none.
 */
static double cores_of_group(const char *folder)
{
    const Label both = label_of("%s%s %s", first_line(folder, "cpu.max").text,
                                first_line(folder, "cpu.cfs_quota_us").text,
                                first_line(folder, "cpu.cfs_period_us").text);
    char *period = NULL;
    const double quota = strtod(both.text, &period);
    return quota > 0 ? ceil(quota / strtod(period, NULL)) : MAX_THREADS;
}

/* A line is "ID:CONTROLLERS:PATH". Each group above that path binds too, up to the mount. */
static double cores_of_line(const char *root, char *line)
{
    char *controllers = strchr(line, ':');
    char *group = controllers ? strchr(++controllers, ':') : NULL;
    double cores = MAX_THREADS;
    if (!group)
        return cores;
    *group++ = '\0';
    group[strcspn(group, "\n")] = '\0';
    for (;;) {
        Path folder;
        Error unused;
        if (path_format(&folder, &unused, "%s/sys/fs/cgroup/%s%s", root, controllers, group))
            cores = fmin(cores, cores_of_group(folder.text));
        char *last = strrchr(group, '/');
        if (!last)
            return cores;
        *last = '\0';
    }
}

int quota_cores(const char *root)
{
    Path path;
    Error unused;
    double cores = MAX_THREADS;
    FILE *groups =
        path_format(&path, &unused, "%s/proc/self/cgroup", root) ? fopen(path.text, "r") : NULL;
    while (groups && fgets(path.text, sizeof path.text, groups))
        cores = fmin(cores, cores_of_line(root, path.text));
    if (groups)
        fclose(groups);
    return (int)fmax(cores, 1);
}
