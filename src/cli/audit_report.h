/* The top of an audit's text report, for a reader who wants to know what to fix. */
#pragma once

#include "cli/command.h"

/* Whether the user asked about the opening hand, or the log shows nothing else. */
bool audit_report_has_hand(const Request *request, const Result *result);

/* Adds the verdict, the bug and its cure, and then the plainest sign of the bias. */
void audit_report_add_verdict(Writer *sheet, const Result *result, bool has_hand);
