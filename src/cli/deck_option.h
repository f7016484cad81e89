/* The deck list that a request names. */
#pragma once

#include "cli/command.h"
#include "io/deck/deck_file.h"

/* Puts the list without the cards of --leave-out in its place. */
bool request_leave_out(Request *request, const DeckList **list);

/* Reads a list, and leaves those cards out. */
bool request_read_list(Request *request, const char *path, DeckReading *reading);
