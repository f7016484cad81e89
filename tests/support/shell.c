#include "tests/support/shell.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "base/files/path.h"
#include "base/text/text.h"

enum { COMMAND_BYTES = 8192 };

/* Texts are chained together, so that the leak checker can reach them and no test frees one. */
typedef struct Kept {
    struct Kept *before;
    char text[];
} Kept;

static Kept *kept;

static char *keep(size_t length)
{
    Kept *new = calloc(1, sizeof *new + length + 1);
    if (!new)
        abort();
    new->before = kept;
    kept = new;
    return new->text;
}

const char *shell_file(const char *name)
{
    Path path;
    Error error;
    struct stat status;
    ASSERT_OK(path_format(&path, &error, "%s/%s", test_folder(), name));
    ck_assert_msg(stat(path.text, &status) == 0, "there is no file %s", name);
    char *text = keep((size_t)status.st_size);
    FILE *stream = fopen(path.text, "rb");
    ck_assert_ptr_nonnull(stream);
    text[fread(text, 1, (size_t)status.st_size, stream)] = '\0';
    fclose(stream);
    return text;
}

static Outcome run(const char *format, va_list arguments)
{
    char *command = keep(COMMAND_BYTES);
    Writer writer = writer_start(command, COMMAND_BYTES);
    writer_add_list(&writer, format, arguments);
    ck_assert(!writer.overflowed);
    ck_assert_msg(getenv("SHUFFLELAB"), "SHUFFLELAB must name the program; use 'make test'");

    signal(SIGPIPE, SIG_DFL); /* if it was ignored, the writers in a pipeline would complain */
    setenv("TEST_FOLDER", test_folder(), 1);
    setenv("TEST_COMMAND", command, 1);
    const int ending = system("export SOURCE=\"$PWD\" PATH=\"${SHUFFLELAB%/*}:$PATH\"\n"
                              "cd \"$TEST_FOLDER\" && exec </dev/null >.stdout 2>.stderr &&\n"
                              "eval \"$TEST_COMMAND\"");
    const Outcome outcome = {command,
                             WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending),
                             shell_file(".stdout"), shell_file(".stderr")};
    /* A pipeline hides the status, and a sanitizer's own could pass for an audit's. */
    ck_assert_msg(!strstr(outcome.err, "Sanitizer") && !strstr(outcome.err, "runtime error"),
                  "%.500s\n%.3000s", command, outcome.err);
    return outcome;
}

Outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Outcome outcome = run(format, arguments);
    va_end(arguments);
    return outcome;
}

const char *shell_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Outcome outcome = run(format, arguments);
    va_end(arguments);
    assert_status(outcome, 0);
    return outcome.out;
}

void assert_status(Outcome outcome, int status)
{
    ck_assert_msg(outcome.status == status, "%.500s\nexited %d, not %d:\n%.1000s\n%.1500s",
                  outcome.command, outcome.status, status, outcome.err, outcome.out);
}

void assert_complaint(Outcome outcome, const char *words)
{
    const char *line = outcome.err;
    assert_status(outcome, 2);
    ck_assert_msg(text_starts_with(line, "shufflelab: ") &&
                      strcspn(line, "\n") + 1 == strlen(line) && strstr(line, words),
                  "%.500s\ndid not complain in one line with '%s':\n%.2000s", outcome.command,
                  words, line);
}
