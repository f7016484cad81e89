/* An audit under way: its progress, and a choice of field if the file has several. */
#pragma once

#include "ui/lab.h"
#include "ui/tasks/audit.h"

/* It lies on the form that asked for it, which it closes or gives the reason for a refusal. */
void auditor_open(Lab *lab, const AuditInput *input, int field_row);
