/* The dialog that waits for an audit's first result, and asks if the log can be read in two ways.
 */
#pragma once

#include "ui/lab.h"

/* Open it on the form that asked for the audit. It closes that form, or shows a refusal there.
 * What `files` points at must outlive the laboratory. */
void auditor_open(Lab *lab, const AuditFiles *files, const Settings *settings, int field_row);
