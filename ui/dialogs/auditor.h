/* The dialog that waits for an audit's first result, and offers a choice if the file has several
 * fields. */
#pragma once

#include "ui/lab.h"

/* Open it on the form that asked for the audit. It closes that form, or shows a refusal there. */
void auditor_open(Lab *lab, const AuditInput *input, int field_row);
