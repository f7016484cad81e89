#include "cli/request.h"

#include <stdlib.h>

#include "cli/options.h"
#include "io/deck_file.h"
#include "io/preset_store.h"

enum { MAX_GIVEN = 256 };

#define DEFAULT_SEQUENCE "riffle x3"

typedef struct {
    int count;
    struct {
        const Option *option;
        const char *value;
    } items[MAX_GIVEN];
} Given;

/* Sets *value to what follows in the same argument, as in --cards=40 or -n40. */
static const Option *find_option(const char *argument, const char **value, Error *error)
{
    const bool is_long = argument[1] == '-';
    const Label name =
        label_of("%.*s", (int)strcspn(argument + 1 + is_long, "="), argument + 1 + is_long);
    Hint hint = {.typed = name.text};
    for (int i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        const bool named = strcmp(name.text, option->name) == 0;
        hint_offer(&hint, option->name);
        if (is_long ? named
                    : argument[1] == option->letter && (hint.distance > 0 || !argument[2])) {
            const char *rest = argument + 2 + (is_long ? strlen(name.text) : 0);
            *value = *rest ? rest + (*rest == '=') : NULL;
            return option;
        }
    }
    if (hint.distance <= 2 && strlen(name.text) > 2)
        error_set(error, "unknown option %s; did you mean --%s?", text_quote(argument).text,
                  hint.nearest);
    else
        error_set(error, "unknown option %s; --help lists the options", text_quote(argument).text);
    return NULL;
}

/* Gathers the operands at the start of argv. */
static bool split_arguments(Request *request, Given *given, int argc, char **argv)
{
    Error *error = &request->error;
    bool options_ended = false;
    request->operands = argv;
    for (int i = 1; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || !argv[i][1]) {
            argv[request->operand_count++] = argv[i];
            continue;
        }
        options_ended = strcmp(argv[i], "--") == 0;
        if (options_ended)
            continue;
        const char *value = NULL;
        const Option *option = find_option(argv[i], &value, error);
        if (!option)
            return false;
        if (value && !option->value)
            return FAIL(error, "--%s takes no value", option->name);
        if (!value && option->value && (i + 1 == argc || text_starts_with(argv[i + 1], "--")))
            return FAIL(error, "--%s needs a value: --%s %s", option->name, option->name,
                        option->value);
        if (given->count == MAX_GIVEN)
            return FAIL(error, "there are more than the limit of %d options", MAX_GIVEN);
        given->items[given->count].option = option;
        given->items[given->count++].value = !value && option->value ? argv[++i] : value;
    }
    return true;
}

static void take_operand(Request *request)
{
    request->operands++;
    request->operand_count--;
}

static bool find_command(Request *request)
{
    request->help = request->operand_count > 0 && strcmp(request->operands[0], "help") == 0;
    if (request->help)
        take_operand(request);
    if (request->operand_count == 0)
        return true;
    const char *word = request->operands[0];
    Hint hint = {.typed = word};
    for (CommandId id = COMMAND_LABORATORY + 1; id < COMMAND_COUNT; id++) {
        hint_offer(&hint, command_at(id)->name);
        if (strcmp(word, command_at(id)->name) == 0) {
            request->command = id;
            take_operand(request);
            return true;
        }
    }
    /* Anything else starts a sequence, unless it is nearer to a command than to a move. */
    Hint move = {.typed = word};
    for (int i = 0; i < MOVE_COUNT; i++)
        hint_offer(&move, move_at(i)->name);
    Sequence unused;
    if (hint.distance <= 2 && hint.distance <= move.distance &&
        !sequence_parse(&unused, word, &request->error))
        return FAIL(&request->error, "unknown command %s; did you mean '%s'?",
                    text_quote(word).text, hint.nearest);
    return true;
}

static const char *name_of(CommandId id)
{
    return id == COMMAND_LABORATORY ? "the laboratory" : command_at(id)->name;
}

static bool refuse_option(Request *request, const Option *option)
{
    Label takers;
    Writer writer = WRITER(takers.text);
    int index = 0;
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        if (option->commands >> id & 1)
            writer_add_choice(&writer, name_of(id), index++, __builtin_popcount(option->commands));
    return FAIL(&request->error, "--%s means nothing to %s; it is for %s", option->name,
                name_of(request->command), takers.text);
}

static bool apply_options(Request *request, const Given *given, bool overriding)
{
    for (int i = 0; i < given->count; i++) {
        const Option *option = given->items[i].option;
        if (!(option->commands >> request->command & 1))
            return refuse_option(request, option);
        if (option_overrides_preset(option) == overriding &&
            !option->read(request, option, given->items[i].value))
            return FAIL_AT(&request->error, "--%s", option->name);
    }
    return true;
}

static bool load_deck(Request *request)
{
    DeckReading *reading = malloc(sizeof *reading);
    if (!reading)
        return FAIL_MEMORY(&request->error);
    /* In an audit the encoding is that of the log. */
    const char *encoding = request->command == COMMAND_AUDIT ? NULL : request->encoding;
    Launch *launch = request->launch;
    bool loaded = deck_file_load(request->deck, encoding, &launch->pool, reading, &request->error);
    if (loaded) {
        Writer writer = WRITER(launch->notice.text);
        deck_file_tell(&writer, reading);
        request->deck_notes = reading->notes;
        settings_use_deck(&request->settings, reading->list);
    }
    free(reading);
    return loaded;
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
           FAIL_AT(&request->error, "sequence");
}

static bool read_operands(Request *request)
{
    const Command *command = command_at(request->command);
    const int count = request->operand_count;
    const bool takes_deck = command->takes == TAKES_SEQUENCE || request->command == COMMAND_SEARCH;
    if (takes_deck && count > 0 && !strchr(request->operands[0], '(') &&
        strchr(request->operands[0], '.') && path_exists(request->operands[0]))
        return FAIL(&request->error,
                    "%s is a file; put --deck before a deck list, or -p before a preset",
                    text_quote(request->operands[0]).text);
    if (command->takes == TAKES_SEQUENCE)
        return read_sequence(request);
    request->settings.sequence.length = 0;
    if (command->takes == TAKES_FILE && count != 1)
        return FAIL(&request->error, "%s takes one file: shufflelab %s FILE", command->name,
                    command->name);
    if (command->takes == TAKES_NOTHING && count > 0)
        return FAIL(&request->error, "%s takes only options, not %s; see 'shufflelab %s --help'",
                    command->name, text_quote(request->operands[0]).text, command->name);
    return true;
}

static bool check_companions(Request *request)
{
    const bool reads_file =
        request->deck || request->command == COMMAND_AUDIT || request->command == COMMAND_DECK;
    if (request->encoding && !reads_file)
        return FAIL(&request->error, "--encoding means nothing without --deck");
    if (request->force && !request->save)
        return FAIL(&request->error, "--force means nothing without --save");
    return true;
}

static bool read_settings(Request *request, const Given *given)
{
    Settings *settings = &request->settings;
    Error *error = &request->error;
    if ((request->preset &&
         !preset_load(request->preset, settings, &request->launch->pool, error)) ||
        (request->deck && !load_deck(request)))
        return false;
    const DeckList *deck = settings->deck;
    if (!apply_options(request, given, true))
        return false;
    const bool deck_left_out = deck && !settings->deck; /* since --cards gave another size */
    if (deck_left_out && request->deck)
        return FAIL(error, "--cards is %d, but %s has %d; leave --cards out", settings->cards,
                    request->deck, deck->cards);
    /* An audit learns the size of the deck from its input. */
    if (!read_operands(request) ||
        (request->command != COMMAND_AUDIT && !settings_check(settings, error)))
        return false;
    if (deck_left_out)
        NOTE(&request->deck_notes, "left out the preset's deck list, which has %d cards",
             deck->cards);
    return true;
}

bool request_read(Request *request, int argc, char **argv)
{
    Given given = {0};
    settings_init(&request->settings);
    rules_init(&request->rules);
    request->count = 1;
    if (!split_arguments(request, &given, argc, argv) || !find_command(request) ||
        !apply_options(request, &given, false))
        return false;
    return request->help || request->version ||
           (check_companions(request) && read_settings(request, &given));
}
