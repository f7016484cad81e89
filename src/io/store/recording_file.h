/* Recordings as text. A line is one mash: a symbol for each card, or the lengths of the runs, or
 * the numbers of the cards. It may also be a setting, and "#" begins a comment. */
#pragma once

#include "base/files/lines.h"
#include "base/text/text.h"
#include "io/notes.h"
#include "shuffle/recording.h"

enum { RECORDING_FORMAT = 1 };

/* Adds the file's recordings to `recordings`. After an error, some may have been added. */
bool recording_file_read(Source source, Recordings *recordings, Notes *notes, Error *error);

/* Writes the file to `text` with the fewest changes that make it hold `wanted`: every comment and
 * every unchanged line stays. `wanted` is what the file holds, with recordings corrected or added,
 * and without number `deleted`, unless that is -1. */
bool recording_file_rewrite(Source source, const Recordings *wanted, int deleted, Writer *text,
                            Error *error);
