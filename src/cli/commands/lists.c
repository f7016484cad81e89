/* The commands that only list something: a deck, the moves, the presets. */
#include <stdlib.h>

#include "cli/deck_option.h"
#include "cli/output.h"
#include "cli/report.h"
#include "io/export/json.h"
#include "report/words/format.h"

enum { WIDEST_LINE = 40 /* columns of a line of the list */ };

static void write_deck(Writer *sheet, const DeckReading *reading)
{
    const DeckList *list = reading->list;
    writer_add(sheet, BOLD);
    describe_deck_reading(sheet, reading);
    writer_add(sheet, "\n\n");
    for (int name = 0; name < list->names; name++)
        writer_add(sheet, "%4d\t" WRAP "%s\n", list->copies[name], list->name[name]);
    if (list->groups > 0)
        writer_add(sheet, _("\n<b>Groups\n"));
    for (int group = 0; group < list->groups; group++)
        writer_add(sheet, "%4d\t" WRAP "%s\n", deck_list_group_size(list, group),
                   list->group[group]);
    writer_add(sheet, _("\n<b>How each line was taken\n"));
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        Label text = text_shorten(line->text, WIDEST_LINE);
        text_clean(text.text);
        writer_add(sheet, "%4d\t" LEFT "%s\t" WRAP, line->number, text_trim(text.text));
        describe_deck_line(sheet, reading, line);
        writer_add(sheet, "\n");
    }
}

bool command_deck(Request *request)
{
    DeckReading *reading = request_read_list(request, request->operands[0]);
    if (!reading)
        return false;
    console_notes(&reading->notes);
    write_deck(&request->console.sheet, reading);
    const bool done = output_sheet_or_json(request, json_print_deck, reading);
    deck_reading_free(reading);
    return done;
}

static void write_move(Writer *sheet, const Move *move, const Settings *settings)
{
    const Step step = step_of(move);
    const Args args = step_args(&step, settings->cards);
    writer_add(sheet, BOLD "%s" PLAIN "\t%s\t" WRAP "%s%s\n", move->name,
               move->software ? ""
                              : format_seconds(move_seconds(move, &args, &settings->times)).text,
               _(move->summary), move->alias ? label_of(_(" (also '%s')"), move->alias).text : "");
    for (int i = 0; i < move_param_count(move); i++) {
        const Param *param = &move->params[i];
        writer_add(sheet, "  %s=%s\t\t" WRAP FAINT "%s: %s\n", param->name,
                   param_print(param, step.values[i]).text, _(param->help),
                   param_describe(param).text);
    }
    if (move == &move_mash)
        writer_add(sheet, "\t\t" WRAP "%s\n",
                   _("Without parameters it is my-mash, the fit to your recordings, or until you "
                     "have three, typical-mash."));
    if (move->note)
        writer_add(sheet, "\t\t" WRAP "%s\n", _(move->note));
}

bool command_moves(Request *request)
{
    Writer *sheet = &request->console.sheet;
    writer_add(sheet, _("Moves by hand, with their defaults and their times for %d cards:\n\n"),
               request->settings.cards);
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (i > 0 && move_at(i)->software && !move_at(i - 1)->software)
            writer_add(sheet, _("\nMoves in software:\n\n"));
        write_move(sheet, move_at(i), &request->settings);
    }
    writer_add(sheet,
               _("\nJoin them like this: riffle x3, cut(middle), (mash(neatness=0.8), box) x2\n"));
    report_add_caution(sheet, &request->settings);
    return output_sheet_or_json(request, json_print_moves, &request->settings);
}

bool command_presets(Request *request)
{
    const PresetList list = preset_list();
    Writer *sheet = &request->console.sheet;
    for (const PresetEntry *entry = list.entries; entry < list.entries + list.count; entry++) {
        Path file = entry->file.path;
        text_clean(file.text);
        writer_add(sheet, BOLD "%s" PLAIN "  " FAINT "%s\n", entry->file.name,
                   !entry->file.exists ? _("built in") : file.text);
        if (!entry->broken)
            writer_add(sheet, "\t" WRAP "%s%s\n", label_of(_("%d cards: "), entry->cards).text,
                       entry->sequence.text);
        if (*entry->description)
            writer_add(sheet, "\t" WRAP "%s%s\n", entry->broken ? BAD : "",
                       preset_description(entry));
    }
    bool done = output_sheet_or_json(request, json_print_presets, &list);
    free(list.entries);
    return done;
}
