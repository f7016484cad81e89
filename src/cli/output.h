/* Where a command's results go: the standard output, files, and a saved preset. */
#pragma once

#include "base/files/file.h"
#include "cli/command.h"

/* Refuses, before any long work, whatever could not be written. Then it prints the notes that
 * have been held back, so that a refusal is the only line. */
bool output_check(Request *request);

/* Those notes. An audit prints them itself, once it has read its input. */
void output_list_notes(const Request *request);

/* Does nothing without --save. */
bool output_save_preset(Request *request, const Settings *settings);

/* Completes the launch from the request, and returns when the user leaves the laboratory. */
bool output_laboratory(Request *request, Launch launch);

/* The same for a run or an audit. */
bool output_result(Request *request, const Result *result);

/* Writes the files, then prints what was asked for: by default the result's report, or without a
 * result the console's sheet. */
bool output_export(Request *request, Export export);

/* For the commands that have only JSON besides text. It prints the console's sheet if JSON was not
 * asked for. */
bool output_sheet_or_json(Request *request, FileContent *json, const void *data);
