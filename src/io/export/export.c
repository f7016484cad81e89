#include "io/export/export.h"

#include "base/text/catalog.h"
#include "io/export/json.h"
#include "io/export/png.h"
#include "io/export/svg.h"

static Picture matrix_picture(const Export *export)
{
    const Matrix matrix = matrix_of(&export->result->tally, export->matrix);
    return picture_of_map(export->result, &matrix, export->scale, export->bare);
}

static bool result_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_result(stream, export->result, error);
}

static Picture odds_picture(const Export *export)
{
    return picture_of_odds(export->result);
}

static Picture curve_picture(const Export *export)
{
    return picture_of_curve(export->curve);
}

static bool curve_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_curve(stream, export->curve, error);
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

static Picture frontier_picture(const Export *export)
{
    return picture_of_frontier(export->search);
}

static bool frontier_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_search(stream, export->search, error);
}

static Picture pins_picture(const Export *export)
{
    return picture_of_comparison(&export->comparison, export->scale, export->bare);
}

static bool pins_json(FILE *stream, const Export *export, Error *error)
{
    return json_print_comparison(stream, &export->comparison, error);
}

const Topic topic_matrix = {"matrix", csv_print_matrix, matrix_picture, result_json};
const Topic topic_odds = {"odds", csv_print_odds, odds_picture, result_json};
const Topic topic_curve = {"curve", csv_print_curve, curve_picture, curve_json};
const Topic topic_bands = {"deck", csv_print_bands, bands_picture, result_json};
const Topic topic_handout = {"handout", csv_print_matrix, handout_picture, result_json};
const Topic topic_frontier = {"frontier", csv_print_frontier, frontier_picture, frontier_json};
const Topic topic_pins = {"pins", csv_print_pins, pins_picture, pins_json};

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
