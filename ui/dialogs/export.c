/* The export prompt. It asks for a name, whether to replace a file, and whether to wait. */
#include <inttypes.h>

#include "base/files/file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/exports.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/form.h"

static const Topic *topic_of_view(const Lab *lab)
{
    const bool lacks_moves = lab->view->needs == COVERS_MOVES && lab->work.audit;
    return lab->view->topic && !lacks_moves ? lab->view->topic : &topic_matrix;
}

enum { FIELD_FILE, FIELD_WHAT };

static const char *what_to_export(const Lab *lab, int index)
{
    (void)lab;
    return index == 0 ? _("this view") : index == 1 ? _("a handout") : NULL;
}

/* The prompt lies on another dialog only when that is the search. */
static const Topic *topic_in(const Lab *lab, const Form *form)
{
    if (form->count > FIELD_WHAT && form_choice(lab, form, FIELD_WHAT) == 1)
        return &topic_handout;
    return form->dialog.below ? &topic_frontier : topic_of_view(lab);
}

static Label usual_name(const Lab *lab, const Topic *topic)
{
    const Settings *settings = &lab->work.settings;
    const MatrixKind matrix = lab_matrix(lab);
    const Label deck = label_of(
        "%s-%dcards", *lab->work.name.text ? lab->work.name.text : "shuffle", settings->cards);
    Error unused;
    if (topic == &topic_handout)
        return label_of("%s-handout.%s", deck.text,
                        export_check(EXPORT_PNG, &unused) ? "png" : "svg");
    const char *kind = topic != &topic_matrix       ? topic->name
                       : matrix != MATRIX_POSITIONS ? matrix_key(matrix)
                                                    : "";
    return label_of("%s%s%s%s.csv", deck.text,
                    lab->work.audit ? "" : label_of("-seed%" PRIu64, settings->seed).text,
                    *kind ? "-" : "", kind);
}

/* A name that was only offered follows the choice of a handout. */
static bool check_handout(const Lab *lab, Form *form, Error *error)
{
    if (strcmp(form_text(form, FIELD_FILE), usual_name(lab, topic_of_view(lab)).text) == 0)
        line_edit_set(&form->fields[FIELD_FILE].edit, usual_name(lab, &topic_handout).text, true);
    const ExportKind kind = export_kind_of(form_text(form, FIELD_FILE));
    return export_check_handout(&lab->work.settings, error) &&
           (kind == EXPORT_PNG || kind == EXPORT_SVG ||
            FAIL(error, _("a handout is a picture; end the name in .png or .svg")));
}

static bool export_to(Lab *lab, Form *form, bool wait, Error *error)
{
    Path path;
    if (!path_expand(&path, form_text(form, FIELD_FILE), error))
        return false;
    const Export export = {topic_in(lab, form),
                           export_kind_of(path.text),
                           lab_matrix(lab),
                           lab->switches.scale,
                           .bare = lab->switches.bare_maps,
                           .by_group = lab_rows(lab) != MATRIX_POSITIONS};
    return lab_export(lab, &path, export, wait, error);
}

static bool export_now(Lab *lab, Form *form, Error *error)
{
    return export_to(lab, form, false, error);
}

static bool export_when_done(Lab *lab, Form *form, Error *error)
{
    return export_to(lab, form, true, error);
}

static void answer_wait(Lab *lab, Dialog *asker, bool yes)
{
    form_submit(lab, (Form *)asker, yes ? export_when_done : export_now);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    const Topic *topic = topic_in(lab, form);
    Path path;
    if (form->count > FIELD_WHAT && form_choice(lab, form, FIELD_WHAT) < 0)
        return FAIL(error, _("choose what to export with Left and Right"));
    if ((topic == &topic_handout && !check_handout(lab, form, error)) ||
        !path_expand(&path, form_text(form, FIELD_FILE), error))
        return false;
    const ExportKind kind = export_kind_of(path.text);
    if (!path_check_plain(path.text, error) || !store_check_spared(path.text, false, error) ||
        !file_check_writable(path.text, error) || !export_check(kind, error) ||
        (topic == &topic_matrix && kind != EXPORT_JSON &&
         !matrix_check(lab_matrix(lab), settings_shape(&lab->work.settings), error)))
        return false;
    if (kind == EXPORT_NONE)
        return FAIL(error,
                    _("%s: cannot tell what to write; end the name in .csv, .png, .svg or .json"),
                    path_name(path.text));
    if (form_asks_to_replace(lab, form, &path, path_name(path.text)))
        return true;
    if (!lab->result || topic == &topic_handout || !lab_export_is_early(lab, topic))
        return export_when_done(lab, form, error);
    confirm_open(lab, _("The run is not over. Wait for all its trials before exporting?"),
                 N_("<b>y</b> wait  <b>n</b> export now  <b>Esc</b> back"), true, answer_wait);
    return true;
}

static void open_prompt(Lab *lab, const Topic *topic)
{
    const MatrixKind matrix = lab_matrix(lab);
    Form *form = form_open(lab,
                           topic == &topic_matrix
                               ? label_of(_("Export the %s matrix"), matrix_key(matrix)).text
                           : topic == &topic_odds    ? _("Export the odds")
                           : topic == &topic_curve   ? _("Export the curve")
                           : topic == &topic_bands   ? _("Export the deck")
                           : topic == &topic_handout ? _("Make a handout")
                           : topic == &topic_pins    ? _("Export the pins")
                                                     : _("Export the frontier"),
                           submit);
    form_add(form, _("file"), usual_name(lab, topic).text,
             topic == &topic_handout
                 ? _("One picture of the routine, for the table or the shop wall. End the name in "
                     ".png or .svg.")
                 : _("End the name in .png or .svg for a picture, .csv for a table, or .json "
                     "for every figure. Tab completes a path."));
    form->completes_paths = true;
    if (topic == &topic_frontier || lab->work.audit)
        return;
    form_add(form, _("what"), what_to_export(lab, topic == &topic_handout),
             _("Left and Right choose. A handout is one picture of the routine, for the table or "
               "the shop wall."));
    form->fields[FIELD_WHAT].choice = what_to_export;
}

void open_export_prompt(Lab *lab)
{
    open_prompt(lab, topic_of_view(lab));
}

void open_frontier_export(Lab *lab)
{
    open_prompt(lab, &topic_frontier);
}

void open_handout_export(Lab *lab)
{
    Error error;
    if (export_check_handout(&lab->work.settings, &error))
        open_prompt(lab, &topic_handout);
    else
        lab_warn(lab, &error);
}
