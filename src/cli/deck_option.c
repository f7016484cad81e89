#include "cli/deck_option.h"

static bool settle(Request *request, DeckReading *reading)
{
    Error *error = &request->error;
    const int cards = request->cards_given ? request->settings.cards : 0;
    for (int i = 0; i < request->left_out_count; i++)
        if (!deck_leave_out(reading, request->left_out[i], error))
            return FAIL_AT(error, "--leave-out");
    request->list_in_doubt = !deck_settle(reading, cards, error);
    if (request->list_in_doubt || !deck_reading_build(reading, &request->arena, error))
        return false;
    return cards == 0 || cards == reading->list->cards ||
           FAIL(error,
                _("--cards is %d, but %s has %d; leave --cards out, or take cards out with "
                  "--leave-out"),
                cards, reading->name, reading->list->cards);
}

DeckReading *request_read_list(Request *request, const char *path)
{
    /* In an audit the encoding is that of the log. */
    const char *encoding = request->command->takes == TAKES_FILES ? NULL : request->encoding;
    const Source file = source_open(path, encoding, &request->error);
    DeckReading *reading = file.stream ? deck_file_read(file, &request->error) : NULL;
    source_close(file);
    if (reading && settle(request, reading))
        return reading;
    deck_reading_free(reading);
    return NULL;
}
