/* Where a command's results go: the standard output, files, and a saved preset. */
#pragma once

#include "base/files/file.h"
#include "cli/command.h"

/* Call this before any long work. It refuses outputs that cannot be written or would destroy data.
 * If all is well it calls output_list_notes(), unless the command reads files. */
bool output_check(Request *request);

/* Prints the notes on the deck list. They wait until now so that a refusal is the only line. */
void output_list_notes(const Request *request);

/* Saves the preset that --save names, if any. */
bool output_save_preset(Request *request, const Settings *settings);

/* Opens the laboratory, and returns when the user leaves it. */
bool output_laboratory(Request *request, Launch launch);

/* Writes the files, then prints what was asked for: by default the result's report, or without a
 * result the console's sheet. */
bool output_export(Request *request, Export export);

/* The same for the result of a run or an audit. */
bool output_result(Request *request, const Result *result);

/* For the commands that have only JSON besides text. It prints the console's sheet if JSON was not
 * asked for. */
bool output_sheet_or_json(Request *request, FileContent *json, const void *data);
