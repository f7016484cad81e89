/* A command, and the request that it is given. A new one is a file in commands/, a bit here and a
 * row in commands.c. */
#pragma once

#include "cli/console.h"
#include "io/audit/audit_files.h"
#include "io/export/export.h"
#include "io/launch.h"
#include "run/search/rules.h"

/* A bit for each command, so that an option can say which take it. */
enum {
    FOR_LAB = 1 << 0,
    FOR_RUN = 1 << 1,
    FOR_MIXING = 1 << 2,
    FOR_SHUFFLE = 1 << 3,
    FOR_SEARCH = 1 << 4,
    FOR_CALIBRATE = 1 << 5,
    FOR_AUDIT = 1 << 6,
    FOR_DECK = 1 << 7,
    FOR_MOVES = 1 << 8,
    FOR_PRESETS = 1 << 9,
    FOR_ALL = (1 << 10) - 1,
    EXPORTING = FOR_RUN | FOR_AUDIT | FOR_MIXING | FOR_SEARCH, /* as CSV and pictures */
};

enum { MAX_OUTPUTS = 16, MAX_LEFT_OUT = 32 };
enum { EXIT_DONE = 0, EXIT_BIASED = 1, EXIT_WRONG = 2, EXIT_SIGNAL = 128 };

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *const *operands; /* the arguments that are not options */
    int operand_count;
    Console console;
    Laboratory *laboratory;
    Arena arena;
    Error error;
    int status;         /* if the command succeeds */
    Error list_told;    /* the summary of the deck list, as one line */
    bool list_in_doubt; /* it can be read in several ways */
    Notes list_notes;   /* held back until the request is known to be good */

    /* From the options: */
    Settings settings;
    Rules rules;
    AuditFiles audit;
    const char *preset, *save, *list, *encoding;
    const char *left_out[MAX_LEFT_OUT];
    int left_out_count;
    bool asked; /* --ask was given, and replaced a preset's questions */
    const char *outputs[MAX_OUTPUTS];
    int output_count;
    bool odds; /* export the hand's odds in place of the matrix */
    bool handout;
    Export export; /* its kind is that of the standard output; EXPORT_NONE for text */
    uint64_t count;
    int take;
    bool cards_given, trials_given;
    bool require_mixed, matrix_given;
    bool force, view, no_mouse, keep, kept, help, version;
} Request;

typedef enum { TAKES_NOTHING, TAKES_SEQUENCE, TAKES_FILE, TAKES_FILES } Operands;

struct Command {
    const char *name; /* NULL for the laboratory */
    unsigned bit;
    Operands takes;
    const char *summary;
    const char *detail;            /* a paragraph for its help, or NULL */
    const char *examples;          /* a line each */
    bool (*run)(Request *request); /* false leaves the reason in request->error */
};

/* The table of commands. The laboratory is the first. NULL past the last. */
const Command *command_at(int index);

bool command_laboratory(Request *request);
bool command_run(Request *request);
bool command_mixing(Request *request);
bool command_shuffle(Request *request);
bool command_search(Request *request);
bool command_calibrate(Request *request);
bool command_audit(Request *request);
bool command_deck(Request *request);
bool command_moves(Request *request);
bool command_presets(Request *request);
