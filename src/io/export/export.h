/* Writing an answer as CSV, as a picture or as JSON. */
#pragma once

#include "base/files/file.h"
#include "report/pictures/pictures.h"

typedef enum {
    EXPORT_NONE,
    EXPORT_CSV,
    EXPORT_SVG,
    EXPORT_PNG,
    EXPORT_JSON,
    EXPORT_KINDS
} ExportKind;

typedef struct Export Export;
typedef void CsvWriter(FILE *stream, const Export *export);

/* A kind of answer that can be exported, with its three writers. */
typedef struct {
    const char *name; /* for file names */
    CsvWriter *csv;
    Picture (*picture)(const Export *export);
    bool (*json)(FILE *stream, const Export *export, Error *error);
} Topic;

extern const Topic topic_matrix, topic_odds, topic_curve, topic_bands, topic_handout,
    topic_frontier, topic_pins;

struct Export {
    const Topic *topic;
    ExportKind kind;
    MatrixKind matrix;
    ScaleId scale;
    bool bare;     /* no evidence is laid over a map */
    bool by_group; /* bands are coloured by group, if there are any */
    /* The topic takes what it needs of these. */
    const Result *result;
    const Curve *curve;
    const Trace *trace;
    const SituationTable *situations;
    const Search *search;
    Comparison comparison;
};

/* The kind that a file's extension asks for. */
ExportKind export_kind_of(const char *path);

/* Refuses, before any long work, a kind that cannot be written here. */
bool export_check(ExportKind kind, Error *error);

/* Refuses a handout of a sequence that hands cannot do. */
bool export_check_handout(const Settings *settings, Error *error);

FileContent export_print; /* of an Export */

/* The topics' writers of CSV, in csv_tables.c. */
CsvWriter csv_print_matrix, csv_print_odds, csv_print_curve, csv_print_bands, csv_print_frontier,
    csv_print_pins;
