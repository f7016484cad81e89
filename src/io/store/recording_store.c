#include "io/store/recording_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "io/store/recording_file.h"
#include "io/store/store.h"

#define NEW_FILE   \
    "format = 1\n" \
    "# One mash a line, from the top: T is a card of the top packet, U of the bottom one.\n"

/* The recordings of one size, while they are locked for a change. */
typedef struct {
    int lock;
    Recordings *kept;
    int deleted; /* the number of a recording that has been taken out, or -1 */
} RecordingChange;

bool recording_store_file(int cards, Path *file, Error *error)
{
    StoredFile stored;
    const bool found = store_find(STORE_RECORDINGS, label_of("%d", cards).text, &stored, error);
    *file = stored.path;
    return found;
}

bool recording_store_load(int cards, Recordings *recordings, Error *error)
{
    Path file;
    recordings->cards = cards;
    recordings->count = 0;
    recordings->seconds = 0;
    if (!recording_store_file(cards, &file, error) || !path_check_plain(file.text, error))
        return false;
    if (!path_exists(file.text))
        return true;
    const Source source = source_open(file.text, NULL, error);
    const bool read = source.stream && recording_file_read(source, recordings, &(Notes){0}, error);
    source_close(source);
    return read;
}

/* Call change_end() even if this fails. */
static bool change_begin(RecordingChange *change, int cards, Error *error)
{
    *change = (RecordingChange){store_lock(STORE_RECORDINGS, error), NEW(Recordings), -1};
    return change->lock >= 0 && recording_store_load(cards, change->kept, error);
}

static bool print_text(FILE *stream, const void *text, Error *error)
{
    (void)error;
    fputs(text, stream);
    return true;
}

/* The new text is read back first, so that what is saved is sure to open again. */
static bool change_save(RecordingChange *change, Error *error)
{
    Path file;
    GROWING(text);
    if (!recording_store_file(change->kept->cards, &file, error))
        return false;
    const Source old = path_exists(file.text) ? source_open(file.text, NULL, error)
                                              : source_of_text(NEW_FILE, file.text);
    bool saved =
        old.stream && recording_file_rewrite(old, change->kept, change->deleted, &text, error);
    source_close(old);
    const Source new = source_of_text(text.text, file.text);
    change->kept->count = 0;
    saved = saved && recording_file_read(new, change->kept, &(Notes){0}, error) &&
            file_write(file.text, print_text, text.text, error);
    source_close(new);
    return saved;
}

/* Saves the change if it is `good`, and returns whether it is saved. */
static bool change_end(RecordingChange *change, bool good, Error *error)
{
    const bool saved = good && change_save(change, error);
    store_unlock(change->lock);
    free(change->kept);
    return saved;
}

static bool replace(RecordingChange *change, const Recording *old, const Recording *line,
                    Error *error)
{
    Recordings *kept = change->kept;
    int row = old ? 0 : kept->count;
    while (row < kept->count && strcmp(kept->lines[row].sides, old->sides) != 0)
        row++;
    if (line && !(row < kept->count ? recordings_check(kept, line, error)
                                    : recordings_add(kept, line, error)))
        return FAIL_AT(error, _("This line"));
    if (line) {
        kept->lines[row] = *line;
    } else if (row < kept->count) {
        change->deleted = row;
        memmove(kept->lines + row, kept->lines + row + 1,
                sizeof *kept->lines * (size_t)(--kept->count - row));
    }
    return true;
}

bool recording_store_replace(int cards, const Recording *old, const Recording *line, Error *error)
{
    RecordingChange change;
    const bool good = change_begin(&change, cards, error) && replace(&change, old, line, error);
    return change_end(&change, good, error);
}

bool recording_store_keep_time(int cards, double seconds, Error *error)
{
    RecordingChange change;
    const bool good = change_begin(&change, cards, error);
    change.kept->seconds = seconds;
    return change_end(&change, good, error);
}

static int copies_in(const Recordings *recordings, int count, const Recording *recording)
{
    int copies = 0;
    for (int i = 0; i < count; i++)
        copies += strcmp(recordings->lines[i].sides, recording->sides) == 0;
    return copies;
}

/* Very neat hands can weave the same way twice, so a line is new if it comes more often. */
static bool merge(const Recordings *more, Recordings *kept, int *added, Error *error)
{
    const int before = kept->count;
    for (int i = 0; i < more->count; i++) {
        const Recording *line = &more->lines[i];
        if (copies_in(more, i + 1, line) > copies_in(kept, before, line) &&
            !recordings_add(kept, line, error))
            return FAIL_AT(error, _("recording %d, with those that are kept"), i + 1);
    }
    *added = kept->count - before;
    kept->seconds = more->seconds > 0 ? more->seconds : kept->seconds;
    return true;
}

bool recording_store_keep(const Recordings *more, Recordings *kept, int *added, Error *error)
{
    RecordingChange change;
    const bool good =
        change_begin(&change, more->cards, error) && merge(more, change.kept, added, error);
    *kept = *change.kept;
    return change_end(&change, good, error);
}

/* A damaged file counts as enough, so that whoever loads it tells the user. */
int recording_store_nearest(int cards)
{
    Recordings *recordings = NEW(Recordings);
    Path file;
    Error unused;
    int nearest = 0;
    for (int i = 1; !nearest && i < 2 * MAX_CARDS; i++) {
        const int size = cards + (i % 2 ? -i / 2 : i / 2);
        if (size >= MIN_CARDS && size <= MAX_CARDS && recording_store_file(size, &file, &unused) &&
            path_exists(file.text) &&
            (!recording_store_load(size, recordings, &unused) ||
             recordings->count >= LEAST_RECORDINGS))
            nearest = size;
    }
    free(recordings);
    return nearest;
}

bool recorded_with_half(int recorded, int cards)
{
    return recorded > 2 * LEAST_RUNS && abs(2 * recorded - cards) <= 1;
}

int recording_store_reach(int cards)
{
    return recorded_with_half(recording_store_nearest(cards), cards) ? DIVIDE_UP(cards, 2) : 0;
}
