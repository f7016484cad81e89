/* Exporting from the laboratory, now or when the run has ended. */
#pragma once

#include "ui/lab.h"

/* Whether the topic is still being measured. */
bool lab_export_is_early(const Lab *lab, const Topic *topic);

/* Exports now, or with `wait` once the measuring is over. It fills in the results of `export`. */
bool lab_export(Lab *lab, const Path *path, Export export, bool wait, Error *error);

/* The topic of the export that is waiting, or NULL if none is. */
const Topic *lab_awaited_export(const Lab *lab);

/* Writes that export if the measuring is over. */
void lab_export_if_due(Lab *lab);

/* Writes what there is of that export, since the laboratory is interrupted. It replaces no file.
 * `message` says where it went, or why it did not. */
void lab_export_partial(Lab *lab, Error *message);
