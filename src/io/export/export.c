#include "io/export/export.h"

#include "base/text/catalog.h"
#include "io/export/csv_tables.h"
#include "io/export/json.h"
#include "io/export/png.h"
#include "io/export/svg.h"

static void matrix_csv(FILE *stream, const Export *export)
{
    Matrix matrix = matrix_of(&export->result->tally, export->matrix);
    matrix.untranslated = true;
    csv_print_matrix(stream, &matrix);
}

static Picture matrix_picture(const Export *export)
{
    const Matrix matrix = matrix_of(&export->result->tally, export->matrix);
    return picture_of_map(export->result, &matrix, export->scale, export->bare);
}

static bool result_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_result(stream, export->result, error);
}

static void odds_csv(FILE *stream, const Export *export)
{
    csv_print_odds(stream, &export->result->tally);
}

static Picture odds_picture(const Export *export)
{
    return picture_of_odds(export->result);
}

static void curve_csv(FILE *stream, const Export *export)
{
    csv_print_summaries(stream, export->curve->points, export->curve->length);
}

static Picture curve_picture(const Export *export)
{
    return picture_of_curve(export->curve);
}

static bool curve_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_curve(stream, export->curve, error);
}

static void bands_csv(FILE *stream, const Export *export)
{
    csv_print_trace(stream, export->trace, export->result->settings.game);
}

static Picture bands_picture(const Export *export)
{
    return picture_of_bands(export->result, export->trace,
                            result_covers(export->result, COVERS_GROUPS) && export->by_group);
}

static Picture handout_picture(const Export *export)
{
    return picture_of_handout(export->result, export->situations);
}

static void frontier_csv(FILE *stream, const Export *export)
{
    csv_print_summaries(stream, export->search->frontier, export->search->length);
}

static Picture frontier_picture(const Export *export)
{
    return picture_of_frontier(export->search);
}

static bool frontier_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_search(stream, export->search, error);
}

static void pins_csv(FILE *stream, const Export *export)
{
    csv_print_comparison(stream, &export->comparison);
}

static Picture pins_picture(const Export *export)
{
    return picture_of_comparison(&export->comparison, export->scale, export->bare);
}

static bool pins_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_comparison(stream, &export->comparison, error);
}

const Topic topic_matrix = {"matrix", matrix_csv, matrix_picture, result_json};
const Topic topic_odds = {"odds", odds_csv, odds_picture, result_json};
const Topic topic_curve = {"curve", curve_csv, curve_picture, curve_json};
const Topic topic_bands = {"deck", bands_csv, bands_picture, result_json};
const Topic topic_handout = {"handout", matrix_csv, handout_picture, result_json};
const Topic topic_frontier = {"frontier", frontier_csv, frontier_picture, frontier_json};
const Topic topic_pins = {"pins", pins_csv, pins_picture, pins_json};

ExportKind export_kind_of(const char *path)
{
    static const char *const extensions[EXPORT_KINDS] = {NULL, ".csv", ".svg", ".png", ".json"};
    for (ExportKind kind = EXPORT_CSV; kind < EXPORT_KINDS; kind++)
        if (text_ends_with(path, extensions[kind]))
            return kind;
    return EXPORT_NONE;
}

bool export_check(ExportKind kind, Error *error)
{
    return kind != EXPORT_PNG || png_check(error);
}

bool export_check_handout(const Settings *settings, Error *error)
{
    return (settings->sequence.length > 0 && settings_seconds(settings) >= 0) ||
           FAIL(error, _("a handout needs a sequence of moves that are done by hand"));
}

static bool print_data(FILE *stream, const Export *export, Error *error)
{
    IN_ENGLISH;
    if (export->kind == EXPORT_JSON)
        return export->topic->json(stream, export, error);
    export->topic->csv(stream, export);
    return true;
}

bool export_print(FILE *stream, const void *data, Error *error)
{
    const Export *export = data;
    if (export->kind != EXPORT_JSON && export->topic == &topic_matrix &&
        !matrix_check(export->matrix, export->result->tally.shape, error))
        return false;
    if (export->kind == EXPORT_JSON || export->kind == EXPORT_CSV)
        return print_data(stream, export, error);
    Picture picture = export->topic->picture(export);
    if (export->kind == EXPORT_SVG)
        svg_print(stream, &picture);
    const bool printed = export->kind == EXPORT_SVG || png_print(stream, &picture, error);
    picture_release(&picture);
    return printed;
}
