#include "cli/options.h"

#include <stddef.h>

enum {
    LAB = 1 << COMMAND_LABORATORY,
    RUN = 1 << COMMAND_RUN,
    MIXING = 1 << COMMAND_MIXING,
    SHUFFLE = 1 << COMMAND_SHUFFLE,
    SEARCH = 1 << COMMAND_SEARCH,
    AUDIT = 1 << COMMAND_AUDIT,
    DECK = 1 << COMMAND_DECK,
    MOVES = 1 << COMMAND_MOVES,
    EVERY = (1 << COMMAND_COUNT) - 1,
    MEASURING = LAB | RUN | MIXING | SEARCH,
    SHUFFLING = MEASURING | SHUFFLE,
    JUDGING = MEASURING | AUDIT,
};

#define FIELD(name) offsetof(Request, name)

static bool read_flag(Request *request, const Option *option, const char *value)
{
    (void)value;
    memcpy((char *)request + option->detail, &(bool){true}, sizeof(bool));
    return true;
}

static bool read_text(Request *request, const Option *option, const char *value)
{
    memcpy((char *)request + option->detail, (const void *)&value, sizeof value);
    return true;
}

static bool read_setting(Request *request, const Option *option, const char *value)
{
    return setting_at((SettingId)option->detail)->read(&request->settings, value, &request->error);
}

static bool read_rule(Request *request, const Option *option, const char *value)
{
    return rule_at((RuleId)option->detail)->read(&request->rules, value, &request->error);
}

static bool read_format(Request *request, const Option *option, const char *value)
{
    (void)value;
    if (request->format != EXPORT_NONE && request->format != option->detail)
        return FAIL(&request->error,
                    "give only one of --json, --csv and --svg; -o FILE writes more");
    request->format = (ExportKind)option->detail;
    return true;
}

static bool read_output(Request *request, const Option *option, const char *value)
{
    (void)option;
    if (request->output_count == MAX_OUTPUTS)
        return FAIL(&request->error, "there are more than the limit of %d files", MAX_OUTPUTS);
    request->outputs[request->output_count++] = value;
    return true;
}

static bool read_matrix(Request *request, const Option *option, const char *value)
{
    (void)option;
    const char *key = strcmp(value, "neighbors") == 0 ? matrix_key(MATRIX_NEIGHBOURS) : value;
    for (request->matrix = 0; request->matrix < MATRIX_KINDS; request->matrix++)
        if (strcmp(key, matrix_key(request->matrix)) == 0)
            return true;
    return FAIL(&request->error, "%s is not a matrix; give positions, neighbours or names",
                text_quote(value).text);
}

static bool read_scale(Request *request, const Option *option, const char *value)
{
    (void)option;
    for (request->scale = 0; request->scale < SCALE_COUNT; request->scale++)
        if (strcmp(value, scale_at(request->scale)->key) == 0)
            return true;
    return FAIL(&request->error, "%s is not a scale; give frequency or significance",
                text_quote(value).text);
}

static bool read_count(Request *request, const Option *option, const char *value)
{
    (void)option;
    return number_read_count(value, 1, MAX_TRIALS, &request->count, &request->error);
}

static bool read_take(Request *request, const Option *option, const char *value)
{
    (void)option;
    return number_read_int(value, 1, MAX_CARDS, &request->take, &request->error);
}

/* clang-format off */
static const Option options[] = {
    {"cards", 'n', "N", SHUFFLING | MOVES, read_setting, SETTING_CARDS, NULL},
    {"trials", 't', "N", MEASURING, read_setting, SETTING_TRIALS, NULL},
    {"seed", 0, "N", SHUFFLING, read_setting, SETTING_SEED, NULL},
    {"threads", 'j', "N", SHUFFLING, read_setting, SETTING_THREADS, NULL},
    {"tolerance", 0, "X", JUDGING, read_setting, SETTING_TOLERANCE, NULL},
    {"goal", 0, "order|hand", JUDGING, read_setting, SETTING_GOAL, NULL},
    {"hand", 0, "N", JUDGING, read_setting, SETTING_HAND, NULL},
    {"revealed", 0, "N", JUDGING, read_setting, SETTING_REVEALED, NULL},
    {"move-time", 0, "MOVE=S,...", MEASURING | MOVES, read_setting, SETTING_MOVE_TIME, NULL},
    {"deck", 0, "FILE", SHUFFLING | AUDIT, read_text, FIELD(deck),
     "a deck list; it sets the size and the starting order"},
    {"encoding", 0, "NAME", SHUFFLING | AUDIT | DECK, read_text, FIELD(encoding),
     "of a deck list or a log (default: detected)"},
    {"preset", 'p', "NAME|FILE", SHUFFLING, read_text, FIELD(preset),
     "load a preset; options override it"},
    {"save", 0, "NAME|FILE", SHUFFLING, read_text, FIELD(save),
     "save the sequence and settings as a preset"},
    {"description", 0, "TEXT", SHUFFLING, read_setting, SETTING_DESCRIPTION, NULL},
    {"force", 0, NULL, SHUFFLING, read_flag, FIELD(force), "let --save replace a preset"},
    {"moves", 0, "LIST", SEARCH, read_rule, RULE_MOVES, NULL},
    {"within", 0, "S", SEARCH, read_rule, RULE_WITHIN, NULL},
    {"begin-with", 0, "SEQUENCE", SEARCH, read_rule, RULE_BEGIN_WITH, NULL},
    {"end-with", 0, "SEQUENCE", SEARCH, read_rule, RULE_END_WITH, NULL},
    {"count", 0, "N", SHUFFLE, read_count, 0, "how many decks (default 1)"},
    {"take", 0, "K", SHUFFLE, read_take, 0, "only the top K cards of each"},
    {"positions-only", 0, NULL, RUN, read_flag, FIELD(settings.positions_only),
     "count nothing else, for very long runs"},
    {"start-order", 0, "ORDER", AUDIT, read_text, FIELD(log.start_order),
     "the order before shuffling (default: the labels, sorted)"},
    {"chained", 0, NULL, AUDIT, read_flag, FIELD(log.chained),
     "each line was shuffled from the line before"},
    {"from-matrix", 0, NULL, AUDIT, read_flag, FIELD(from_matrix),
     "the files are position matrices, to be added up"},
    {"view", 0, NULL, AUDIT, read_flag, FIELD(view), "show the result in the laboratory"},
    {"no-mouse", 0, NULL, LAB | AUDIT, read_flag, FIELD(no_mouse),
     "in the laboratory, leave the mouse to the terminal"},
    {"json", 0, NULL, EVERY & ~LAB, read_format, EXPORT_JSON, "print JSON in place of the text"},
    {"csv", 0, NULL, RUN | AUDIT, read_format, EXPORT_CSV, "print the matrix as CSV instead"},
    {"svg", 0, NULL, RUN | AUDIT, read_format, EXPORT_SVG, "print the matrix as a picture instead"},
    {"output", 'o', "FILE", RUN | AUDIT | MIXING | SEARCH, read_output, 0,
     "also write a file, of the kind that its extension says; may repeat"},
    {"matrix", 0, "KIND", RUN | AUDIT, read_matrix, 0, "positions (default), neighbours or names"},
    {"scale", 0, "KIND", RUN | AUDIT, read_scale, 0, "colour by frequency (default) or significance"},
    {"help", 'h', NULL, EVERY, read_flag, FIELD(help), "show this help"},
    {"version", 0, NULL, EVERY, read_flag, FIELD(version), "show the version"},
};
/* clang-format on */

const Option *option_at(int index)
{
    return index < COUNT_OF(options) ? &options[index] : NULL;
}

const char *option_help(const Option *option)
{
    if (option->read == read_setting)
        return setting_at((SettingId)option->detail)->help;
    return option->read == read_rule ? rule_at((RuleId)option->detail)->help : option->help;
}

bool option_overrides_preset(const Option *option)
{
    return option->read == read_setting || option->detail == FIELD(settings.positions_only);
}
