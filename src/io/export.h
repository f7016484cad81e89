/* Writing a result as CSV, SVG or JSON. */
#pragma once

#include "base/file.h"

#include "report/scale.h"
#include "run/result.h"

typedef enum { EXPORT_NONE, EXPORT_CSV, EXPORT_SVG, EXPORT_JSON, EXPORT_KINDS } ExportKind;

typedef struct {
    const Result *result;
    ExportKind kind;
    MatrixKind matrix;
    ScaleId scale;
} Export;

/* The kind that a file's extension asks for. */
ExportKind export_kind_of(const char *path);

FileContent export_print; /* of an Export */
