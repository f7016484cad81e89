#include "cli/settings_from_args.h"

#include "base/memory.h"
#include "cli/deck_option.h"
#include "deck/question.h"
#include "io/store/my_mash.h"
#include "io/store/preset_store.h"

Request *request_create(void)
{
    Request *request = NEW(Request);
    request->audit.source = &source_logs;
    request->count = 1;
    settings_init(&request->settings);
    rules_init(&request->rules);
    return request;
}

static bool load_preset(Request *request)
{
    Settings *settings = &request->settings;
    if (request->preset &&
        !preset_load(request->preset, settings, &request->arena, &request->error))
        return false;
    if (request->list || request->command->takes == TAKES_FILE)
        return true;
    for (int i = 0; i < request->left_out_count; i++) { /* of the preset's own list */
        if (!settings->list)
            return FAIL(&request->error, _("--leave-out means nothing without --deck"));
        settings->list = deck_list_without(settings->list, request->left_out[i], &request->error);
        if (!settings->list)
            return FAIL_AT(&request->error, "--leave-out");
    }
    if (settings->list)
        settings_use_list(settings, settings->list);
    return true;
}

static bool load_list(Request *request, const Given *given)
{
    for (int i = 0; i < given->count; i++) { /* -n may settle a doubt, so it comes first */
        const Option *option = given->items[i].option;
        if (option->letter == 'n' && !option->read(request, option, given->items[i].value))
            return FAIL_AT(&request->error, "--%s", option->name);
    }
    DeckReading *reading = request_read_list(request, request->list);
    /* The laboratory can ask for itself, unless another option needs the list first. */
    request->list_in_doubt &= request->command->bit == FOR_LAB && request->console.terminal &&
                              strcmp(request->list, "-") != 0;
    for (int i = 0; i < given->count; i++)
        request->list_in_doubt &=
            !heading_is_among(given->items[i].option->name,
                              " cards leaveout encoding group start ask known alike preset save ");
    if (!reading)
        return request->list_in_doubt;
    Writer summary = WRITER(request->list_told.message);
    describe_deck_reading(&summary, reading);
    request->list_notes = reading->notes;
    settings_use_list(&request->settings, reading->list);
    deck_reading_free(reading);
    return true;
}

static bool read_sequence(Request *request)
{
    char text[MAX_SEQUENCE_BYTES + 8]; /* room to be seen to be too long */
    Writer writer = WRITER(text);
    for (int i = 0; i < request->operand_count; i++)
        writer_add(&writer, "%s%s", i ? " " : "", request->operands[i]);
    if (request->operand_count == 0 && request->preset)
        return true;
    return sequence_parse(&request->settings.sequence,
                          request->operand_count ? text : DEFAULT_SEQUENCE, &request->error) ||
           FAIL_AT(&request->error, _("sequence"));
}

static bool read_operands(Request *request)
{
    const Command *command = request->command;
    const int count = request->operand_count;
    const bool takes_deck = command->takes == TAKES_SEQUENCE || command->bit == FOR_SEARCH;
    if (takes_deck && count > 0 && !strchr(request->operands[0], '(') &&
        strchr(request->operands[0], '.') && path_exists(request->operands[0]))
        return FAIL(&request->error,
                    _("%s is a file; put --deck before a deck list, or -p before a preset"),
                    text_quote(request->operands[0]).text);
    if (command->takes == TAKES_SEQUENCE)
        return read_sequence(request);
    request->settings.sequence.length = 0;
    if (command->takes == TAKES_FILE && count != 1)
        return FAIL(&request->error, _("%s takes one file: shufflelab %s FILE"), command->name,
                    command->name);
    if (command->takes == TAKES_NOTHING && count > 0)
        return FAIL(&request->error, _("%s takes only options, not %s; see 'shufflelab %s --help'"),
                    command->name, text_quote(request->operands[0]).text, command->name);
    return true;
}

/* A search keeps to packets where the preset does. */
static void take_reach_of_preset(Request *request)
{
    const Settings *settings = &request->settings;
    const int woven = sequence_most_woven(&settings->sequence, settings->cards);
    if (request->command->bit == FOR_SEARCH && !request->rules.reach && woven < settings->cards &&
        woven >= LEAST_REACH)
        request->rules.reach = woven + 1; /* the other packet may have one card more */
}

bool request_prepare(Request *request, const Given *given)
{
    Settings *settings = &request->settings;
    Error *error = &request->error;
    const Operands takes = request->command->takes;
    if (request->encoding && !request->list && takes != TAKES_FILE && takes != TAKES_FILES)
        return FAIL(error, _("--encoding means nothing without --deck"));
    if (request->force && !request->save)
        return FAIL(error, _("--force means nothing without --save"));
    if (!load_preset(request) || (request->list && !load_list(request, given)))
        return false;
    const DeckList *list = settings->list;
    if (!arguments_apply(request, given, true))
        return false;
    if (list && !settings->list)
        notes_add(&request->list_notes, _("left out the preset's deck list, which has %d cards"),
                  list->cards);
    take_reach_of_preset(request);
    if (!read_operands(request) || !my_mash_expand(settings, error))
        return false;
    if (request->command->bit == FOR_SEARCH &&
        !my_mash_expand_rules(&request->rules, settings, error))
        return false;
    if (takes == TAKES_FILES) /* which will show the size of the deck */
        return true;
    /* A preset that gives no hand means the default one. */
    return settings_check(settings, error) &&
           settings_settle(settings, &request->arena, NULL, error) &&
           (request->preset || game_check_places(settings->game, settings->hand, error));
}
