#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/output.h"
#include "io/export/json.h"
#include "io/store/recording_file.h"
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "shuffle/language/language.h"

static bool read_files(Request *request, Recordings *recordings)
{
    Notes notes = {0};
    bool read = true;
    recordings->cards = request->cards_given ? request->settings.cards : 0;
    for (int i = 0; read && i < MAX(request->operand_count, 1); i++) {
        const char *path = request->operand_count ? request->operands[i] : "-";
        if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO))
            console_note(_("%s One mash a line; end with Ctrl-D."), _(recording_method));
        const Source source = source_open(path, request->encoding, &request->error);
        read = source.stream && recording_file_read(source, recordings, &notes, &request->error);
        source_close(source);
    }
    if (read)
        console_notes(&notes);
    return read;
}

static bool keep(Request *request, Recordings *recordings)
{
    Recordings *more = NEW_COPY(recordings);
    Path file;
    int added = 0;
    const bool kept = recording_store_keep(more, recordings, &added, &request->error) &&
                      recording_store_file(more->cards, &file, &request->error);
    if (kept)
        console_note(P_("kept %d new recording in %s", "kept %d new recordings in %s", added),
                     added, file.text);
    free(more);
    return kept;
}

static bool gather(Request *request, Recordings *recordings)
{
    Error *error = &request->error;
    if (request->kept && (request->keep || request->operand_count > 0))
        return FAIL(error,
                    _("--kept reports on what is kept already; give it no file and no --keep"));
    if (request->kept) {
        const int cards = recording_store_nearest(request->settings.cards);
        return cards ? recording_store_load(cards, recordings, error)
                     : FAIL(error,
                            _("fewer than %d recordings are kept; press h in the laboratory, or "
                              "use 'shufflelab calibrate --keep FILE'"),
                            LEAST_RECORDINGS);
    }
    if (!read_files(request, recordings) ||
        (request->keep && recordings->count > 0 && !keep(request, recordings)))
        return false;
    return recordings->count >= LEAST_RECORDINGS ||
           FAIL(error,
                P_("%d recording is too few: it takes %d, and 10 are best; --help says how to "
                   "record",
                   "%d recordings are too few: it takes %d, and 10 are best; --help says how to "
                   "record",
                   recordings->count),
                recordings->count, LEAST_RECORDINGS);
}

static void write_sheet(Writer *sheet, const Advice *advice, bool kept, int cards)
{
    describe_advice(sheet, advice);
    describe_warnings(sheet, advice);
    writer_add(sheet, "\n");
    if (advice->seconds > 0)
        writer_add(sheet, _("%d recordings of %d cards, at %s a mash, fit"), advice->recordings,
                   advice->cards, format_seconds(advice->seconds).text);
    else
        writer_add(sheet, _("%d recordings of %d cards fit"), advice->recordings, advice->cards);
    writer_add(sheet, "\n" BOLD "%s\n", step_print(&advice->fit.mash).text);
    table_fit(sheet, advice);
    if (kept)
        writer_add(sheet, _("\nA plain mash now means this one. For the quickest routine:\n"));
    else
        writer_add(sheet, _("\nAdd --keep to make a plain mash mean this one. For the quickest "
                            "routine, then:\n"));
    writer_add(sheet, "shufflelab search -n %d --moves mash,cut\n", cards);
}

bool command_calibrate(Request *request)
{
    Recordings *recordings = NEW(Recordings);
    bool done = output_check(request) && gather(request, recordings);
    if (done) {
        Advice advice = advice_of(recordings, &request->settings);
        const Progress progress = console_begin_work(&request->console);
        while (done && advice.goals < GOAL_COUNT && !progress_is_cancelled(&progress))
            done = advice_advance(&advice, &request->settings, &progress, &request->error);
        console_end_work(&request->console);
        write_sheet(&request->console.sheet, &advice, request->keep || request->kept,
                    request->kept && recording_store_reach(request->settings.cards)
                        ? request->settings.cards
                        : advice.cards);
        done = done && output_sheet_or_json(request, json_print_advice, &advice);
    }
    free(recordings);
    return done;
}
