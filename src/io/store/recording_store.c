#include "io/store/recording_store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/store/recording_file.h"
#include "shuffle/language/language.h"
#include "shuffle/mash.h"
#include "stats/mash/mash_fit.h"

bool recording_store_file(int cards, Path *file, Error *error)
{
    Path config;
    return path_config_folder(&config, error) &&
           path_format(file, error, "%s/recordings/%d.txt", config.text, cards);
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

static bool hands_save(const Recordings *recordings, Error *error)
{
    Path file;
    return recording_store_file(recordings->cards, &file, error) &&
           path_make_folders(file.text, error) &&
           file_write(file.text, recording_file_print, recordings, error);
}

static bool replace(Recordings *kept, const Recording *old, const Recording *line, Error *error)
{
    int row = old ? 0 : kept->count;
    while (row < kept->count && strcmp(kept->lines[row].sides, old->sides) != 0)
        row++;
    if (line && !(row < kept->count ? recordings_check(kept, line, error)
                                    : recordings_add(kept, line, error)))
        return FAIL_AT(error, "This line");
    if (line)
        kept->lines[row] = *line;
    else if (row < kept->count)
        memmove(kept->lines + row, kept->lines + row + 1,
                sizeof *kept->lines * (size_t)(--kept->count - row));
    return true;
}

bool recording_store_replace(int cards, const Recording *old, const Recording *line, Error *error)
{
    Recordings *kept = NEW(Recordings);
    const bool saved = recording_store_load(cards, kept, error) &&
                       replace(kept, old, line, error) && hands_save(kept, error);
    free(kept);
    return saved;
}

bool recording_store_keep_time(int cards, double seconds, Error *error)
{
    Recordings *kept = NEW(Recordings);
    const bool loaded = recording_store_load(cards, kept, error);
    kept->seconds = seconds;
    const bool saved = loaded && hands_save(kept, error);
    free(kept);
    return saved;
}

static int copies_in(const Recordings *recordings, int count, const Recording *recording)
{
    int copies = 0;
    for (int i = 0; i < count; i++)
        copies += strcmp(recordings->lines[i].sides, recording->sides) == 0;
    return copies;
}

/* Very neat hands can weave the same way twice, so a line is new if it comes more often. */
bool recording_store_keep(const Recordings *more, Recordings *kept, int *added, Error *error)
{
    if (!recording_store_load(more->cards, kept, error))
        return false;
    const int before = kept->count;
    for (int i = 0; i < more->count; i++) {
        const Recording *line = &more->lines[i];
        if (copies_in(more, i + 1, line) > copies_in(kept, before, line) &&
            !recordings_add(kept, line, error))
            return FAIL_AT(error, "recording %d, with those that are kept", i + 1);
    }
    *added = kept->count - before;
    kept->seconds = more->seconds > 0 ? more->seconds : kept->seconds;
    return hands_save(kept, error);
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

typedef struct {
    Sequence *sequence;
    MoveTimes *times;
    Error *error;
    int cards; /* that `mash` was made for */
    Step mash;
} Scribe;

static bool fit_to(Scribe *scribe, int cards)
{
    static Label notes[MAX_CARDS + 1]; /* a step points at its note for good */
    const int recorded = recording_store_nearest(cards);
    if (!recorded)
        return FAIL(scribe->error,
                    "my-mash needs %d recordings of your own mash: press h in the "
                    "laboratory, or see 'shufflelab calibrate --help'",
                    LEAST_RECORDINGS);
    Recordings *recordings = NEW(Recordings);
    const bool loaded = recording_store_load(recorded, recordings, scribe->error);
    if (loaded) {
        double *seconds = &scribe->times->seconds[move_index(&move_mash)];
        *seconds = isnan(*seconds) && recordings->seconds > 0 ? recordings->seconds : *seconds;
        scribe->cards = cards;
        scribe->mash = mash_fit_of(recordings).mash;
        int32_t *split = &scribe->mash.values[MASH_SPLIT].number;
        *split = (int32_t)CLAMP(lround((double)*split * cards / recorded), 1, cards - 1);
        if (!*notes[recorded].text)
            notes[recorded] = label_of(
                "my-mash was recorded with %d cards; its split is scaled to fit.", recorded);
        scribe->mash.note = recorded == cards ? NULL : notes[recorded].text;
    }
    free(recordings);
    return loaded;
}

static bool write_step(const Step *step, int cards, void *context)
{
    Scribe *scribe = context;
    if (step->move != &move_my_mash)
        return true;
    if (scribe->cards != cards && !fit_to(scribe, cards))
        return false;
    scribe->mash.count = step->count;
    scribe->sequence->steps[step - scribe->sequence->steps] = scribe->mash;
    return true;
}

static bool write_out(Sequence *sequence, int cards, MoveTimes *times, Error *error)
{
    Scribe scribe = {.sequence = sequence, .times = times, .error = error};
    return sequence_visit_sizes(sequence, cards, write_step, &scribe) &&
           sequence_check_limits(sequence, error);
}

bool my_mash_expand(Settings *settings, Error *error)
{
    return write_out(&settings->sequence, settings->cards, &settings->times, error);
}

bool my_mash_expand_rules(Rules *rules, Settings *settings, Error *error)
{
    if (!rules->reach && sequence_uses(&rules->moves, &move_my_mash))
        rules->reach = recording_store_reach(settings->cards);
    rules_divide(rules, settings->cards);
    return write_out(&rules->moves, settings->cards, &settings->times, error) &&
           write_out(&rules->begin_with, settings->cards, &settings->times, error) &&
           write_out(&rules->end_with, settings->cards, &settings->times, error);
}
