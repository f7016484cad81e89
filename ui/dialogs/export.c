/* The export prompt. It asks for a name, whether to replace a file, and whether to wait. */
#include <inttypes.h>

#include "base/files/file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/exports.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/form.h"

/* The prompt lies on another dialog only when that is the search. */
static const Topic *topic_of(const Lab *lab, bool of_search)
{
    const Topic *topic = of_search ? &topic_frontier : lab->view->topic;
    return !topic || (!of_search && lab->view->needs == COVERS_MOVES && lab->work.audit)
               ? &topic_matrix
               : topic;
}

static const Topic *topic_in(const Lab *lab, const Form *form)
{
    return topic_of(lab, form->dialog.below != NULL);
}

static bool export_to(Lab *lab, Form *form, bool wait, Error *error)
{
    Path path;
    if (!path_expand(&path, form_text(form, 0), error))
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

static bool ask_to_wait(Lab *lab, Form *form, Error *error)
{
    if (!lab->result || !lab_export_is_early(lab, topic_in(lab, form)))
        return export_when_done(lab, form, error);
    confirm_open(lab, _("The run is not over. Wait for all its trials before exporting?"),
                 N_("<b>y</b> wait  <b>n</b> export now  <b>Esc</b> back"), true, answer_wait);
    return true;
}

static void answer_replace(Lab *lab, Dialog *asker, bool yes)
{
    if (yes)
        form_submit(lab, (Form *)asker, ask_to_wait);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    Path path;
    if (!path_expand(&path, form_text(form, 0), error) || !path_check_plain(path.text, error) ||
        !store_check_spared(path.text, false, error) || !file_check_writable(path.text, error) ||
        !export_check(export_kind_of(path.text), error) ||
        (topic_in(lab, form) == &topic_matrix && export_kind_of(path.text) != EXPORT_JSON &&
         !matrix_check(lab_matrix(lab), settings_shape(&lab->work.settings), error)))
        return false;
    if (export_kind_of(path.text) == EXPORT_NONE)
        return FAIL(error,
                    _("%s: cannot tell what to write; end the name in .csv, .png, .svg or .json"),
                    path_name(path.text));
    if (!path_exists(path.text))
        return ask_to_wait(lab, form, error);
    confirm_replacing(lab, path_name(path.text), answer_replace);
    return true;
}

static void open_prompt(Lab *lab, const Topic *topic)
{
    const Settings *settings = &lab->work.settings;
    const MatrixKind matrix = lab_matrix(lab);
    GROWING(name);
    writer_add(&name, "%s-%dcards", *lab->work.name.text ? lab->work.name.text : "shuffle",
               settings->cards);
    if (!lab->work.audit)
        writer_add(&name, "-seed%" PRIu64, settings->seed);
    if (topic != &topic_matrix || matrix != MATRIX_POSITIONS)
        writer_add(&name, "-%s", topic == &topic_matrix ? matrix_key(matrix) : topic->name);
    writer_add(&name, ".csv");

    Form *form = form_open(lab,
                           topic == &topic_matrix
                               ? label_of(_("Export the %s matrix"), matrix_key(matrix)).text
                           : topic == &topic_odds  ? _("Export the odds")
                           : topic == &topic_curve ? _("Export the curve")
                           : topic == &topic_bands ? _("Export the deck")
                           : topic == &topic_pins  ? _("Export the pins")
                                                   : _("Export the frontier"),
                           submit);
    form_add(form, _("file"), name.text,
             _("End the name in .png or .svg for a picture, .csv for a table, or .json "
               "for every figure. Tab completes a path."));
    form->completes_paths = true;
}

void open_export_prompt(Lab *lab)
{
    open_prompt(lab, topic_of(lab, false));
}

void open_frontier_export(Lab *lab)
{
    open_prompt(lab, topic_of(lab, true));
}
