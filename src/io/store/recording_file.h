/* Recordings as text, one mash a line: two symbols, the lengths of the runs, or the cards. */
#pragma once

#include "base/files/file.h"
#include "base/files/lines.h"
#include "io/notes.h"
#include "shuffle/recording.h"

enum { RECORDING_FORMAT = 1 };

/* Adds to the recordings. After an error they may hold a part of the file. */
bool recording_file_read(Source source, Recordings *recordings, Notes *notes, Error *error);

FileContent recording_file_print; /* of Recordings */
