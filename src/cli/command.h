/* The table of commands, and what one is given to work with. */
#pragma once

#include "cli/cli.h"
#include "cli/console.h"
#include "io/export.h"
#include "io/log_file.h"
#include "run/rules.h"

typedef enum {
    COMMAND_LABORATORY,
    COMMAND_RUN,
    COMMAND_MIXING,
    COMMAND_SHUFFLE,
    COMMAND_SEARCH,
    COMMAND_AUDIT,
    COMMAND_DECK,
    COMMAND_MOVES,
    COMMAND_PRESETS,
    COMMAND_COUNT
} CommandId;

enum { MAX_OUTPUTS = 16 };

typedef struct {
    CommandId command;
    char **operands; /* the arguments that are not options */
    int operand_count;
    Console console;
    Launch *launch;
    Error error;
    ExitStatus status; /* if the command succeeds */
    Notes deck_notes;  /* held back until the request is known to be good */

    /* From the options: */
    Settings settings;
    Rules rules;
    LogOptions log;
    const char *preset, *save, *deck, *encoding;
    const char *outputs[MAX_OUTPUTS];
    int output_count;
    ExportKind format; /* of the standard output; EXPORT_NONE for text */
    MatrixKind matrix;
    ScaleId scale;
    uint64_t count;
    int take;
    bool force, from_matrix, view, no_mouse, help, version;
} Request;

typedef enum { TAKES_NOTHING, TAKES_SEQUENCE, TAKES_FILE, TAKES_FILES } Operands;

typedef struct {
    const char *name; /* NULL for the laboratory */
    Operands takes;
    const char *summary;
    const char *examples;          /* a line each */
    bool (*run)(Request *request); /* false leaves the reason in request->error */
} Command;

const Command *command_at(CommandId id);

bool command_laboratory(Request *request);
bool command_run(Request *request);
bool command_mixing(Request *request);
bool command_shuffle(Request *request);
bool command_search(Request *request);
bool command_audit(Request *request);
bool command_deck(Request *request);
bool command_moves(Request *request);
bool command_presets(Request *request);
