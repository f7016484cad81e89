/* The file being read, and the streams of records that are made of it. A format gives the first
 * stream, and each later stage of the reader wraps the one before. */
#pragma once

#include "io/log/doubt.h"
#include "io/log/formats/pattern.h"
#include "io/log/labels.h"
#include "io/notes.h"

typedef struct Records Records;

/* All stages share it. The members from `notes` on carry over from one file to the next. */
typedef struct {
    const char *name;
    Lines *lines;
    const char *first_text; /* a copy of the first lines, as they were written */
    Records *records;       /* the last stage so far */
    Arena stages;           /* and all that they keep */
    const LogOptions *options;
    Pattern *pattern; /* or NULL */
    const Progress *progress;
    LogFields fields; /* that --field could name */
    uint64_t skipped; /* lines that hold no deck */
    LogDoubt *doubt;
    Notes notes;
    Labels labels; /* they have no cards until the deck is known */
    int seen;      /* the cards that each line must show, or 0 until that is known */
    int sorted;    /* each so many cards of a line are a sorted hand; 0 if the line is one */
} LogFile;

/* The size of the whole deck, or 0 while it is not known. */
static inline int log_file_cards(const LogFile *file)
{
    return file->labels.cards    ? file->labels.cards
           : file->options->list ? file->options->list->cards
                                 : file->options->cards;
}

/* Sets *record to the next one, or to NULL after the last. The caller may change it, and it lasts
 * until the next call. */
typedef bool RecordReader(Records *records, Record **record, Error *error);

/* Each stage is a struct that begins with one of these. */
struct Records {
    RecordReader *next;
    LogFile *file;
    Records *source;                   /* the stage before, or NULL */
    void (*release)(Records *records); /* optional: frees what a library holds for it */
};

/* Returns a new last stage: a zeroed struct of this size, but for its Records. */
void *log_file_add_stage(LogFile *file, size_t size, RecordReader *next);
void log_file_drop_stages(LogFile *file);

/* Puts the file's name and a line before the message, and returns false. */
static inline bool records_fail_at(const Records *records, uint64_t line, Error *error)
{
    return lines_fail_at(records->file->name, line, error);
}

/* Ends every refusal of a file that is no log. */
#define LOG_EXAMPLE \
    _("A log has one deck or hand on each line, top card first, as in '3 1 4 2' or 'AS KD 7H'")
