/* Exporting from the laboratory, now or when the run has ended. */
#pragma once

#include "ui/lab.h"

/* Whether what an export is of has yet to be measured in full. */
bool lab_export_is_early(const Lab *lab, const Topic *topic);

/* Exports now, or with `wait` once it is no longer early. It fills in what the topic needs. */
bool lab_export(Lab *lab, const Path *path, Export export, bool wait, Error *error);

/* What an export is waiting for, or NULL. */
const Topic *lab_awaited_export(const Lab *lab);

/* Writes that export if its time has come. */
void lab_export_if_due(Lab *lab);
