#include "base/files/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files/path.h"
#include "base/memory.h"
#include "base/text/text.h"

enum { POLL_MS = 50, FIRST_LINES = 16 };

Source source_open(const char *path, const char *encoding, Error *error)
{
    if (strcmp(path, "-") == 0)
        return (Source){stdin, _("standard input"), encoding, NULL};
    const bool folder = path_is_folder(path);
    const int descriptor = folder ? -1 : open(path, O_RDONLY | O_NONBLOCK);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (folder)
        error_set(error, _("%s: is a folder, not a file"), path);
    else if (!stream)
        error_set(error, _("%s: cannot read it: %s"), path, strerror(errno));
    return (Source){stream, path, encoding, NULL};
}

Source source_of_text(const char *text, const char *name)
{
    FILE *stream = fmemopen(NULL, strlen(text) + 1, "w+");
    memory_require(stream != NULL);
    fputs(text, stream);
    rewind(stream);
    return (Source){stream, name, NULL, NULL};
}

void source_close(Source source)
{
    if (source.stream && source.stream != stdin)
        fclose(source.stream);
}

bool lines_fail_at(const char *name, uint64_t line, Error *error)
{
    return FAIL_AT(error, _("%s, line %llu"), name, (unsigned long long)line);
}

Lines *lines_open(Source source, bool limited, Error *error)
{
    Encoding encoding = encoding_utf8;
    if (source.encoding && !encoding_from_name(source.encoding, &encoding)) {
        error_set(error, _("unknown encoding %s; try utf-8, utf-16, shift-jis or windows-1252"),
                  text_quote(source.encoding).text);
        return NULL;
    }
    Lines *lines = NEW(Lines);
    lines->source = source;
    lines->limited = limited;
    lines->encoding = encoding;
    return lines;
}

void lines_close(Lines *lines)
{
    if (lines && lines->converting)
        iconv_close(lines->converter);
    free(lines);
}

static bool is_ascii(const char *bytes, size_t size)
{
    uint64_t all = 0;
    size_t i = 0;
    for (uint64_t word; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        all |= word;
    }
    for (; i < size; i++)
        all |= (unsigned char)bytes[i];
    return (all & 0x8080808080808080) == 0;
}

static bool choose_encoding(Lines *lines, bool at_start, Error *error)
{
    bool known = lines->source.encoding ||
                 (at_start && encoding_from_start(lines->raw, lines->raw_size, &lines->encoding));
    if (!known && is_ascii(lines->raw, lines->raw_size))
        return true;
    if (!known)
        lines->encoding = encoding_guess(lines->raw, lines->raw_size, lines->ended);
    lines->converter = iconv_open("UTF-8", lines->encoding.name);
    lines->converting = (intptr_t)lines->converter != -1;
    if (!lines->converting)
        return FAIL(error, _("%s: this system cannot read %s; save the file as UTF-8"),
                    lines->source.name, lines->encoding.label);
    return true;
}

static void decode(Lines *lines)
{
    char *out = lines->text + lines->end;
    if (!lines->converting) {
        memcpy(out, lines->raw, lines->raw_size);
        lines->end += lines->raw_size;
        lines->raw_size = 0;
        return;
    }
    char *in = lines->raw;
    size_t room = sizeof lines->text - 1 - LINE_SLACK - lines->end;
    if (iconv(lines->converter, &in, &lines->raw_size, &out, &room) == (size_t)-1)
        lines->undecodable = errno != EINVAL || (lines->ended && !lines->interrupted);
    if (lines->ended) /* some encodings hold a letter back, in case an accent follows */
        iconv(lines->converter, NULL, NULL, &out, &room);
    memmove(lines->raw, in, lines->raw_size);
    lines->end = (size_t)(out - lines->text);
}

/* The first piece of a file must be enough to tell its encoding and its format from. */
static bool can_give_early(const Lines *lines)
{
    int ends = 0;
    for (size_t i = 0; lines->bytes_read == 0 && i < lines->raw_size; i++)
        ends += lines->raw[i] == '\n';
    return lines->bytes_read > 0 || ends >= FIRST_LINES;
}

/* Fills `raw` from a pipe, or with a Progress stops at a pause. An error is left in errno. */
static bool read_pipe(Lines *lines)
{
    const Progress *progress = lines->source.progress;
    struct pollfd pipe = {.fd = fileno(lines->source.stream), .events = POLLIN};
    const size_t before = lines->raw_size;
    const double due = clock_now() + POLL_MS / 1000.0;
    while (lines->raw_size < LINE_CHUNK && !lines->ended) {
        if (progress)
            progress_report(progress, 0);
        if (progress && progress_is_cancelled(progress))
            return lines->ended = lines->interrupted = true;
        if (progress && lines->raw_size > before && clock_now() >= due && can_give_early(lines))
            break;
        const int ready = poll(&pipe, 1, POLL_MS);
        const ssize_t got =
            ready > 0 ? read(pipe.fd, lines->raw + lines->raw_size, LINE_CHUNK - lines->raw_size)
                      : -1;
        if (got < 0 && ready != 0 && errno != EAGAIN)
            return lines->ended = lines->interrupted = errno == EINTR;
        lines->ended = got == 0;
        lines->raw_size += (size_t)MAX(got, 0);
    }
    return true;
}

static bool read_raw(Lines *lines)
{
    FILE *stream = lines->source.stream;
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && !S_ISREG(status.st_mode))
        return read_pipe(lines);
    lines->raw_size += fread(lines->raw + lines->raw_size, 1, LINE_CHUNK - lines->raw_size, stream);
    lines->ended = lines->raw_size < LINE_CHUNK;
    return !ferror(stream);
}

static bool refill(Lines *lines, Error *error)
{
    memmove(lines->text, lines->text + lines->start, lines->end - lines->start);
    lines->end -= lines->start;
    lines->start = 0;

    bool at_start = lines->bytes_read == 0;
    const size_t before = lines->raw_size;
    if (!read_raw(lines))
        return FAIL(error, _("%s: cannot read it: %s"), lines->source.name, strerror(errno));
    lines->bytes_read += lines->raw_size - before;
    if (lines->limited && lines->bytes_read > MAX_FILE_BYTES)
        return FAIL(error, _("%s: is larger than the limit of 1 MiB"), lines->source.name);
    if (!lines->converting && !choose_encoding(lines, at_start, error))
        return false;
    decode(lines);
    lines->text[lines->end] = '\0';
    return true;
}

static bool check_line(const Lines *lines, size_t length, Error *error)
{
    const char *stop = lines->text + lines->start + length;
    bool at_end = lines->start + length == lines->end;
    if (length > MAX_LINE_BYTES)
        error_set(error, lines->limited
                             ? _("is longer than the limit of 64 KiB a line (and 1 MiB a file)")
                             : _("is longer than the limit of 64 KiB a line"));
    else if (!at_end && *stop == '\0')
        error_set(error, lines->limited ? _("holds a NUL byte, so this is not a text file (up to 1 "
                                            "MiB of text or CSV is read)")
                                        : _("holds a NUL byte, so this is not a text file (lines "
                                            "of text up to 64 KiB are read)"));
    else if (at_end && lines->undecodable)
        error_set(
            error,
            _("is not %s text; save it as UTF-8, or name its encoding, as in --encoding shift-jis"),
            lines->encoding.label);
    else
        return true;
    return lines_fail_at(lines->source.name, lines->number + 1, error);
}

/* Removes the colour codes that a program meant for a terminal, as in "\x1b[33m7\x1b[39m". */
static void drop_colours(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        size_t length = in[0] == '\x1b' && in[1] == '[' ? 2 + strspn(in + 2, "0123456789;") : 0;
        if (length > 0 && in[length] == 'm')
            in += length + 1;
        else
            *out++ = *in++;
    }
    *out = '\0';
}

bool lines_next(Lines *lines, char **line, Error *error)
{
    for (;;) {
        char *text = lines->text + lines->start;
        size_t length = strcspn(text, "\r\n");
        size_t left = lines->end - lines->start - length;
        if (!check_line(lines, length, error))
            return false;
        /* A carriage return at the very end may yet be followed by a line feed. */
        bool complete = left > 1 || (left == 1 && (text[length] == '\n' || lines->undecodable));
        if (!complete && !lines->ended) {
            if (!refill(lines, error))
                return false;
            continue;
        }
        if (left == 0 && (length == 0 || lines->interrupted)) {
            *line = NULL;
            return true;
        }
        size_t ending = left > 1 && text[length] == '\r' && text[length + 1] == '\n' ? 2 : 1;
        lines->start += length + MIN(ending, left);
        lines->number++;
        text[length] = '\0';
        if (memchr(text, '\x1b', length))
            drop_colours(text);
        /* Not only the first line: files that were joined bring their marks along. */
        *line = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
        return true;
    }
}

const char *lines_peek(Lines *lines, Error *error)
{
    while (lines->start == lines->end && !lines->ended && !lines->undecodable)
        if (!refill(lines, error))
            return NULL;
    const char *text = lines->text + lines->start;
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 && text[3] ? text + 3 : text;
}

const char *lines_take(Lines *lines, Error *error)
{
    const char *text = lines_peek(lines, error);
    if (!text || (!*text && !check_line(lines, 0, error)))
        return NULL;
    lines->start = (size_t)(text - lines->text) + strlen(text);
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n'))
        lines->number++;
    return text;
}

bool lines_would_wait(const Lines *lines)
{
    struct pollfd pipe = {.fd = fileno(lines->source.stream), .events = POLLIN};
    return lines->start == lines->end && !lines->ended && pipe.fd >= 0 && poll(&pipe, 1, 0) == 0;
}

double lines_share_read(const Lines *lines)
{
    struct stat status;
    const bool sized = fstat(fileno(lines->source.stream), &status) == 0 &&
                       S_ISREG(status.st_mode) && (uint64_t)status.st_size >= lines->bytes_read;
    return sized ? (double)lines->bytes_read / (double)status.st_size : 0;
}
