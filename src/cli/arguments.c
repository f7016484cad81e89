#include "cli/arguments.h"

/* Whether an argument with one dash is an option's letter, with any value joined to it as in -n40.
 * It is not in -json or -jsno, where a long option has lost a dash. */
static bool is_short_form(const char *argument, const Option *option, const Suggestion *nearest)
{
    const bool takes_word = option->value && strcmp(option->value, "N") != 0;
    return argument[1] == option->letter &&
           (!is_letter(argument[2]) || (takes_word && nearest->distance > 0));
}

/* Sets *value to what follows in the same argument, as in --cards=40 or -n40. */
static const Option *find_option(const char *argument, const char **value, Error *error)
{
    const bool is_long = argument[1] == '-';
    const Label name =
        label_of("%.*s", (int)strcspn(argument + 1 + is_long, "="), argument + 1 + is_long);
    Suggestion suggestion = {.typed = name.text};
    for (int i = 0; option_at(i); i++)
        suggestion_offer(&suggestion, option_at(i)->name);
    for (int i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        if (is_long ? strcmp(name.text, option->name) == 0
                    : is_short_form(argument, option, &suggestion)) {
            const char *rest = argument + 2 + (is_long ? strlen(name.text) : 0);
            *value = *rest ? rest + (*rest == '=') : NULL;
            return option;
        }
    }
    if (suggestion.distance <= 2 && strlen(name.text) > 2)
        error_set(error, _("unknown option %s; did you mean --%s?"), text_quote(argument).text,
                  suggestion.nearest);
    else
        error_set(error, _("unknown option %s; --help lists the options"),
                  text_quote(argument).text);
    return NULL;
}

/* Gathers the operands at the start of argv. */
static bool split_arguments(Request *request, Given *given, int argc, char **argv)
{
    Error *error = &request->error;
    bool options_ended = false;
    request->operands = (const char *const *)argv;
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
            return FAIL(error, _("--%s takes no value"), option->name);
        if (!value && option->value && (i + 1 == argc || text_starts_with(argv[i + 1], "--")))
            return FAIL(error, _("--%s needs a value: --%s %s"), option->name, option->name,
                        option->value);
        if (given->count == MAX_GIVEN)
            return FAIL(error, _("there are more than the limit of %d options"), MAX_GIVEN);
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
    request->command = command_at(0);
    request->help = request->operand_count > 0 && strcmp(request->operands[0], "help") == 0;
    if (request->help)
        take_operand(request);
    if (request->operand_count == 0)
        return true;
    const char *word = request->operands[0];
    Suggestion suggestion = {.typed = word};
    for (int id = 1; command_at(id); id++) {
        suggestion_offer(&suggestion, command_at(id)->name);
        if (strcmp(word, command_at(id)->name) == 0) {
            request->command = command_at(id);
            take_operand(request);
            return true;
        }
    }
    /* Anything else starts a sequence, unless it is nearer to a command than to a move. */
    Suggestion move = {.typed = word};
    for (int i = 0; i < MOVE_COUNT; i++)
        suggestion_offer(&move, move_at(i)->name);
    Sequence unused;
    if (suggestion.distance <= 2 && suggestion.distance <= move.distance &&
        !sequence_parse(&unused, word, &request->error))
        return FAIL(&request->error, _("unknown command %s; did you mean '%s'?"),
                    text_quote(word).text, suggestion.nearest);
    return true;
}

static const char *name_of(const Command *command)
{
    return command->name ? command->name : _("the laboratory");
}

static bool refuse_option(Request *request, const Option *option)
{
    GROWING(takers);
    int index = 0;
    for (int id = 0; command_at(id); id++)
        if (option->commands & command_at(id)->bit)
            writer_add_choice(&takers, name_of(command_at(id)), index++,
                              __builtin_popcount(option->commands));
    return FAIL(&request->error, _("--%s means nothing to %s; it is for %s"), option->name,
                name_of(request->command), takers.text);
}

bool arguments_apply(Request *request, const Given *given, bool overriding)
{
    for (int i = 0; i < given->count; i++) {
        const Option *option = given->items[i].option;
        if (!(option->commands & request->command->bit))
            return refuse_option(request, option);
        if (option_overrides_preset(option) == overriding &&
            !option->read(request, option, given->items[i].value))
            return FAIL_AT(&request->error, "--%s", option->name);
    }
    return true;
}

bool arguments_read(Request *request, Given *given, int argc, char **argv)
{
    return split_arguments(request, given, argc, argv) && find_command(request) &&
           arguments_apply(request, given, false);
}
