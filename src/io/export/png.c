#include "io/export/png.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/export/svg.h"

#define CONVERTER "rsvg-convert"

extern char **environ;

/* Runs the converter. A NULL stream is /dev/null. So is its standard error, which would garble the
 * laboratory's screen. */
static bool convert(const char *option, FILE *in, FILE *out, Error *error)
{
    FILE *const streams[] = {in, out, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int to = STDIN_FILENO; to <= STDERR_FILENO; to++) {
        if (streams[to])
            posix_spawn_file_actions_adddup2(&actions, fileno(streams[to]), to);
        else
            posix_spawn_file_actions_addopen(&actions, to, "/dev/null", O_RDWR, 0);
    }
    pid_t child = 0;
    const int fault = posix_spawnp(&child, CONVERTER, &actions, NULL,
                                   (char *[]){(char *)CONVERTER, (char *)option, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0)
        return FAIL(
            error,
            _("PNG needs the program %s (%s); install the package librsvg2-bin, or ask for SVG"),
            CONVERTER, strerror(fault));
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0 ||
           FAIL(error, _("%s could not write the PNG; is the disk full?"), CONVERTER);
}

bool png_check(Error *error)
{
    return convert("--version", NULL, NULL, error);
}

bool png_print(FILE *stream, const Picture *picture, Error *error)
{
    FILE *svg = tmpfile();
    if (svg)
        svg_print(svg, picture);
    const bool ready =
        svg && fflush(svg) == 0 && fseek(svg, 0, SEEK_SET) == 0 && fflush(stream) == 0;
    const bool done =
        ready ? convert("--zoom=2", svg, stream, error)
              : FAIL(error, _("cannot write a temporary file for the PNG: %s"), strerror(errno));
    if (svg)
        fclose(svg);
    return done;
}
