/* JSON for what is listed: a deck, the moves, the presets. */
#include "io/export/json.h"
#include "io/json_value.h"

bool json_print_deck(FILE *stream, const void *data, Error *error)
{
    const DeckReading *reading = data;
    const DeckList *list = reading->list;
    json_t *names = json_array();
    json_t *skipped = json_array();
    json_t *notes = json_array();
    for (int name = 0; name < list->names; name++)
        json_array_append_new(
            names, json_pack("{ss si}", "name", list->name[name], "copies", list->copies[name]));
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        int cards = 0;
        const char *reason = deck_line_reason(reading, line, &cards);
        if (deck_line_is_skipped(reading, line))
            json_array_append_new(skipped, json_pack("{si ss si}", "line", line->number, "reason",
                                                     reason, "cards", cards));
    }
    for (int i = 0; i < reading->notes.count; i++)
        json_array_append_new(notes, value_text(reading->notes.lines[i].message));
    json_t *groups = json_array();
    for (int group = 0; group < list->groups; group++)
        json_array_append_new(groups, json_pack("{ss si}", "name", list->group[group], "cards",
                                                deck_list_group_size(list, group)));
    return value_print(stream,
                       json_pack("{si so so so so so}", "cards", list->cards, "names", names,
                                 "groups", groups, "skipped", skipped, "encoding",
                                 value_text(reading->encoding.label), "notes", notes),
                       error);
}

static json_t *params_json(const Move *move)
{
    json_t *params = json_array();
    for (int i = 0; i < move_param_count(move); i++) {
        const Param *param = &move->params[i];
        json_array_append_new(params,
                              json_pack("{ss ss ss ss}", "name", param->name, "default",
                                        param_print(param, (Value){param->usual, 0}).text, "takes",
                                        param_describe(param).text, "help", param->help));
    }
    return params;
}

bool json_print_moves(FILE *stream, const void *data, Error *error)
{
    const Settings *settings = data;
    json_t *moves = json_array();
    for (int i = 0; i < MOVE_COUNT; i++) {
        const Move *move = move_at(i);
        const Step step = step_of(move);
        const Args args = step_args(&step, settings->cards);
        json_array_append_new(moves,
                              json_pack("{ss so ss ss so so}", "name", move->name, "alias",
                                        value_text(move->alias), "summary", move->summary, "detail",
                                        move->detail, "seconds_by_hand",
                                        value_real(move_seconds(move, &args, &settings->times)),
                                        "parameters", params_json(move)));
    }
    return value_print(stream, json_pack("{si so}", "cards", settings->cards, "moves", moves),
                       error);
}

bool json_print_presets(FILE *stream, const void *data, Error *error)
{
    const PresetList *list = data;
    json_t *presets = json_array();
    for (const PresetEntry *entry = list->entries; entry < list->entries + list->count; entry++)
        json_array_append_new(
            presets, json_pack("{so so so so so}", "name", value_text(entry->file.name), "file",
                               value_text(!entry->file.exists ? NULL : entry->file.path.text),
                               "description", value_text(entry->broken ? NULL : entry->description),
                               "sequence", value_text(entry->broken ? NULL : entry->sequence.text),
                               "error", value_text(entry->broken ? entry->description : NULL)));
    return value_print(stream, json_pack("{so}", "presets", presets), error);
}
