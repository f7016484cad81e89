#include "cli/deck_option.h"

bool request_leave_out(Request *request, const DeckList **list)
{
    for (int i = 0; i < request->left_out_count; i++) {
        if (!*list)
            return FAIL(&request->error, "--leave-out means nothing without --deck");
        *list = deck_list_without(*list, request->left_out[i], &request->error);
        if (!*list)
            return FAIL_AT(&request->error, "--leave-out");
    }
    return true;
}

bool request_read_list(Request *request, const char *path, DeckReading *reading)
{
    /* In an audit the encoding is that of the log. */
    const char *encoding = request->command->takes == TAKES_FILES ? NULL : request->encoding;
    if (!deck_file_load(path, encoding, &request->arena, reading, &request->error))
        return false;
    const DeckList *list = reading->list;
    if (!request_leave_out(request, &list))
        return false;
    *reading->list = *list;
    deck_reading_doubt_leader(reading);
    return true;
}
