#include "cli/output.h"

#include "base/text/catalog.h"
#include "cli/report.h"
#include "io/store/preset.h"
#include "io/store/preset_store.h"

static ExportKind kind_of(const Request *request, const char *path)
{
    ExportKind kind = export_kind_of(path);
    return kind != EXPORT_NONE ? kind : request->export.kind;
}

static bool is_input(const char *path, const char *input)
{
    return input && path_is_same_file(path, strcmp(input, "-") == 0 ? "/dev/stdin" : input);
}

/* A sum of matrices may replace one of them, as a preset may replace the one that it came from. */
static bool check_spares_input(Request *request, const char *path, bool is_sum, bool is_preset)
{
    Path preset = {""};
    Error unused;
    if (request->preset && !is_preset)
        preset_file(request->preset, &preset, &unused);
    bool lost = is_input(path, request->list) || is_input(path, preset.text);
    for (int i = 0;
         request->command->takes == TAKES_FILES && !is_sum && i < MAX(request->operand_count, 1);
         i++)
        lost |= is_input(path, request->operand_count ? request->operands[i] : "-");
    return !lost ||
           FAIL(&request->error,
                _("%s: is also the input, which would be lost; choose another name"), path);
}

static bool check_file(Request *request, const char *path)
{
    const ExportKind kind = kind_of(request, path);
    if (!(request->command->bit & EXPORTING) && kind != EXPORT_JSON)
        return FAIL(&request->error, _("%s: %s writes only JSON; end the name in .json"), path,
                    request->command->name);
    if (kind == EXPORT_NONE)
        return FAIL(&request->error,
                    _("%s: cannot tell what to write; end the name in .csv, .png, .svg or .json"
                      ", or add --csv, --png, --svg or --json"),
                    path);
    const bool is_sum = request->audit.source == &source_matrices && kind == EXPORT_CSV &&
                        request->export.matrix == MATRIX_POSITIONS && !request->odds;
    return export_check(kind, &request->error) &&
           check_spares_input(request, path, is_sum, false) &&
           store_check_spared(path, false, &request->error) &&
           file_check_writable(path, &request->error);
}

static bool check_save(Request *request)
{
    Path file;
    if (!preset_file(request->save, &file, &request->error))
        return FAIL_AT(&request->error, "--save");
    if (!check_spares_input(request, file.text, false, true))
        return false;
    if (!request->force && path_exists(file.text))
        return FAIL(&request->error, _("%s: the preset exists; add --force to replace it"),
                    file.text);
    return preset_check_save(request->save, &file, &request->error);
}

bool output_check(Request *request)
{
    if (request->command->takes != TAKES_FILES && /* whose input shows what there is */
        !matrix_check(request->export.matrix, settings_shape(&request->settings), &request->error))
        return FAIL_AT(&request->error, "--matrix");
    if (request->export.kind == EXPORT_PNG && request->console.terminal)
        return FAIL(&request->error,
                    _("--png: a terminal cannot show it; write it with -o FILE.png"));
    if (!export_check(request->export.kind, &request->error))
        return false;
    for (int i = 0; i < request->output_count; i++)
        if (!check_file(request, request->outputs[i]))
            return false;
    if (request->save && !check_save(request))
        return false;
    if (request->command->takes != TAKES_FILES) /* which may yet refuse its input */
        output_list_notes(request);
    return true;
}

void output_list_notes(const Request *request)
{
    if (request->list)
        console_note("%s: %s", request->list, request->list_told.message);
    console_notes(&request->list_notes);
}

/* After Ctrl-C the result is partial, and must not replace a finished one. */
static bool write_output(const char *path, FileContent *content, const void *data, Error *error)
{
    Path written;
    if (!console_interrupted())
        return file_write(path, content, data, error);
    if (!path_format(&written, error, "%s", path) ||
        !file_write_partial(&written, content, data, error))
        return false;
    console_note(_("interrupted: the partial result is in %s"), written.text);
    return true;
}

bool output_save_preset(Request *request, const Settings *settings)
{
    Path file;
    if (!request->save)
        return true;
    if (!preset_file(request->save, &file, &request->error))
        return false;
    if (console_interrupted())
        return write_output(file.text, preset_print, settings, &request->error);
    if (!preset_save(request->save, settings, request->force, &request->error))
        return false;
    console_note(_("saved %s"), file.text);
    return true;
}

bool output_laboratory(Request *request, Launch launch)
{
    launch.arena = &request->arena;
    launch.notice = request->list_told.message;
    launch.mouse = !request->no_mouse;
    launch.unicode = request->console.unicode;
    return console_flush(&request->error) &&
           (console_interrupted() || request->laboratory(&launch, &request->error));
}

bool output_export(Request *request, Export export)
{
    const Result *result = export.result;
    bool written = true;
    Error unwritten;
    for (int i = 0; i < request->output_count; i++) {
        export.kind = kind_of(request, request->outputs[i]);
        written &= write_output(request->outputs[i], export_print, &export, &unwritten);
    }
    /* A file that failed is no reason to lose the rest of a long run. */
    export.kind = request->export.kind;
    if (export.kind != EXPORT_NONE && !export_print(stdout, &export, &request->error))
        return false;
    if (result && export.kind == EXPORT_NONE)
        report_print(request, result);
    else if (result)
        report_notes(request, result);
    else if (export.kind == EXPORT_NONE)
        console_print(&request->console);
    if (!written)
        request->error = unwritten;
    return written;
}

bool output_result(Request *request, const Result *result)
{
    Export export = request->export;
    export.topic = request->handout ? &topic_handout : request->odds ? &topic_odds : &topic_matrix;
    export.result = result;
    return output_export(request, export);
}

typedef struct {
    FileContent *json;
    const void *data;
} JsonContent;

static bool print_in_english(FILE *stream, const void *data, Error *error)
{
    IN_ENGLISH;
    const JsonContent *content = data;
    return content->json(stream, content->data, error);
}

bool output_sheet_or_json(Request *request, FileContent *json, const void *data)
{
    const JsonContent content = {json, data};
    bool written = true;
    for (int i = 0; i < request->output_count; i++)
        written &= write_output(request->outputs[i], print_in_english, &content, &request->error);
    if (request->export.kind == EXPORT_JSON)
        return print_in_english(stdout, &content, &request->error) && written;
    console_print(&request->console);
    return written;
}
