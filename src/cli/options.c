#include "cli/options.h"

#include <stddef.h>

#include "run/setting_table.h"

enum {
    MEASURING = FOR_LAB | FOR_RUN | FOR_MIXING | FOR_SEARCH,
    SHUFFLING = MEASURING | FOR_SHUFFLE,
    JUDGING = MEASURING | FOR_AUDIT,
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
    request->cards_given |= option->detail == SETTING_CARDS;
    request->trials_given |= option->detail == SETTING_TRIALS;
    return setting_read((SettingId)option->detail, &request->settings, value, &request->error);
}

static bool read_game_spec(Request *request, const Option *option, const char *value)
{
    GameSpec *game_spec = &request->settings.game_spec;
    if (option->detail == SPEC_ASK && !request->asked)
        game_spec_remove_kind(game_spec, SPEC_ASK);
    request->asked |= option->detail == SPEC_ASK;
    return game_spec_add(game_spec, (SpecKind)option->detail, value, &request->arena,
                         &request->error);
}

static bool read_left_out(Request *request, const Option *option, const char *value)
{
    (void)option;
    if (request->left_out_count == MAX_LEFT_OUT)
        return FAIL(&request->error, _("there are more than the limit of %d"), MAX_LEFT_OUT);
    request->left_out[request->left_out_count++] = value;
    return true;
}

static bool read_rule(Request *request, const Option *option, const char *value)
{
    return rule_at((RuleId)option->detail)->read(&request->rules, value, &request->error);
}

static bool read_format(Request *request, const Option *option, const char *value)
{
    (void)value;
    if (request->export.kind != EXPORT_NONE && request->export.kind != option->detail)
        return FAIL(&request->error,
                    _("give only one of --json, --csv, --svg and --png; -o FILE writes more"));
    request->export.kind = (ExportKind)option->detail;
    return true;
}

static bool read_source(Request *request, const Option *option, const char *value)
{
    static const AuditSource *const sources[] = {&source_matrices, &source_seen, &source_tallies};
    if (request->audit.source != &source_logs && request->audit.source != sources[option->detail])
        return FAIL(&request->error, _("does not go with --%s"), request->audit.source->option);
    request->audit.source = sources[option->detail];
    request->audit.argument = value;
    return true;
}

static bool read_requirement(Request *request, const Option *option, const char *value)
{
    (void)option;
    request->require_mixed = strcmp(value, "mixed") == 0;
    return request->require_mixed ||
           FAIL(&request->error, _("%s cannot be required; give mixed"), text_quote(value).text);
}

static bool read_positions_only(Request *request, const Option *option, const char *value)
{
    (void)option, (void)value;
    request->settings.coverage = COVERS_MOVES;
    return true;
}

static bool read_output(Request *request, const Option *option, const char *value)
{
    (void)option;
    if (request->output_count == MAX_OUTPUTS)
        return FAIL(&request->error, _("there are more than the limit of %d files"), MAX_OUTPUTS);
    request->outputs[request->output_count++] = value;
    return true;
}

static bool read_matrix(Request *request, const Option *option, const char *value)
{
    (void)option;
    request->matrix_given = true;
    const char *key = strcmp(value, "neighbors") == 0 ? matrix_key(MATRIX_NEIGHBOURS) : value;
    for (request->export.matrix = 0; request->export.matrix < MATRIX_KINDS;
         request->export.matrix++)
        if (strcmp(key, matrix_key(request->export.matrix)) == 0)
            return true;
    return FAIL(&request->error,
                _("%s is not a matrix; give positions, neighbours, names or groups"),
                text_quote(value).text);
}

static bool read_scale(Request *request, const Option *option, const char *value)
{
    (void)option;
    for (request->export.scale = 0; request->export.scale < SCALE_COUNT; request->export.scale++)
        if (strcmp(value, scale_at(request->export.scale)->key) == 0)
            return true;
    return FAIL(&request->error, _("%s is not a scale; give frequency or significance"),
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
    {"cards", 'n', "N", SHUFFLING | FOR_MOVES | FOR_CALIBRATE | FOR_AUDIT | FOR_DECK, read_setting, SETTING_CARDS, NULL},
    {"trials", 't', "N", JUDGING, read_setting, SETTING_TRIALS, NULL},
    {"seed", 0, "N", SHUFFLING | FOR_CALIBRATE, read_setting, SETTING_SEED, NULL},
    {"threads", 'j', "N", SHUFFLING | FOR_CALIBRATE, read_setting, SETTING_THREADS, NULL},
    {"tolerance", 0, "X", JUDGING | FOR_CALIBRATE, read_setting, SETTING_TOLERANCE, NULL},
    {"goal", 0, "order|hand", JUDGING, read_setting, SETTING_GOAL, NULL},
    {"hand", 0, "N", JUDGING | FOR_CALIBRATE, read_setting, SETTING_HAND, NULL},
    {"revealed", 0, "N", JUDGING, read_setting, SETTING_REVEALED, NULL},
    {"move-time", 0, "MOVE=S,...", MEASURING | FOR_MOVES, read_setting, SETTING_MOVE_TIME, NULL},
    {"deck", 0, "FILE", SHUFFLING | FOR_AUDIT, read_text, FIELD(list),
     N_("a deck list; it sets the size and the starting order")},
    {"leave-out", 0, "NAME", SHUFFLING | FOR_AUDIT | FOR_DECK, read_left_out, 0,
     N_("take one copy out of the list, such as a commander; may repeat")},
    {"group", 0, "NAME=CARDS", SHUFFLING | FOR_AUDIT, read_game_spec, SPEC_GROUP,
     N_("as in 'lands=Mountain + Island', or with no list lands=24; may repeat")},
    {"start", 0, "ORDER", SHUFFLING, read_game_spec, SPEC_START,
     N_("before shuffling: list, woven GROUP, top GROUP or bottom GROUP")},
    {"known", 0, "CARDS", MEASURING, read_game_spec, SPEC_KNOWN,
     N_("the deck is mixed already, but for 'top 7' or 'bottom 15'")},
    {"alike", 0, "names|GROUP", MEASURING, read_game_spec, SPEC_ALIKE,
     N_("copies count as one card; or all that counts is the group")},
    {"ask", 0, "QUESTION", JUDGING, read_game_spec, SPEC_ASK,
     N_("the chance of, say, '2-4 of lands in 7'; up to 8 times")},
    {"encoding", 0, "NAME", SHUFFLING | FOR_AUDIT | FOR_DECK | FOR_CALIBRATE, read_text, FIELD(encoding),
     N_("of a deck list or a log (default: detected)")},
    {"preset", 'p', "NAME|FILE", SHUFFLING, read_text, FIELD(preset),
     N_("load a preset; options override it")},
    {"save", 0, "NAME|FILE", SHUFFLING, read_text, FIELD(save),
     N_("save the sequence and settings as a preset")},
    {"description", 0, "TEXT", SHUFFLING, read_setting, SETTING_DESCRIPTION, NULL},
    {"force", 0, NULL, SHUFFLING, read_flag, FIELD(force), N_("let --save replace a preset")},
    {"moves", 0, "LIST", FOR_SEARCH, read_rule, RULE_MOVES, NULL},
    {"within", 0, "S", FOR_SEARCH, read_rule, RULE_WITHIN, NULL},
    {"begin-with", 0, "SEQUENCE", FOR_SEARCH, read_rule, RULE_BEGIN_WITH, NULL},
    {"end-with", 0, "SEQUENCE", FOR_SEARCH, read_rule, RULE_END_WITH, NULL},
    {"reach", 0, "N", FOR_SEARCH, read_rule, RULE_REACH, NULL},

    {"keep", 0, NULL, FOR_CALIBRATE, read_flag, FIELD(keep),
     N_("add the recordings to your own, which a plain mash then follows")},
    {"kept", 0, NULL, FOR_CALIBRATE, read_flag, FIELD(kept),
     N_("report on your own, of the size nearest to --cards")},

    {"count", 0, "N", FOR_SHUFFLE, read_count, 0, N_("how many decks (default 1)")},
    {"take", 0, "K", FOR_SHUFFLE, read_take, 0, N_("only the top K cards of each")},
    {"positions-only", 0, NULL, FOR_RUN, read_positions_only, 0,
     N_("count nothing else, for very long runs")},
    {"start-order", 0, "ORDER", FOR_AUDIT, read_text, FIELD(audit.options.start_order),
     N_("the order before shuffling (default: the labels, sorted)")},
    {"chained", 0, NULL, FOR_AUDIT, read_flag, FIELD(audit.options.chained),
     N_("each line was shuffled from the line before")},
    {"unordered", 0, NULL, FOR_AUDIT, read_flag, FIELD(audit.options.unordered),
     N_("each hand, or each --hand cards of a line, was sorted")},
    {"ordered", 0, NULL, FOR_AUDIT, read_flag, FIELD(audit.options.ordered),
     N_("hands that look sorted were dealt in that order")},
    {"field", 0, "NAME", FOR_AUDIT, read_text, FIELD(audit.options.field),
     N_("the deck is this JSON key, CSV column or NAME= of a line")},
    {"start-field", 0, "NAME", FOR_AUDIT, read_text, FIELD(audit.options.start_field),
     N_("and its order before shuffling is this one")},
    {"pattern", 0, "REGEX", FOR_AUDIT, read_text, FIELD(audit.options.pattern),
     N_("each match on a line is a card (POSIX extended)")},
    {"counted", 0, NULL, FOR_AUDIT, read_flag, FIELD(audit.options.counted),
     N_("a number at either end of a line is how often it came up")},
    {"uncounted", 0, NULL, FOR_AUDIT, read_flag, FIELD(audit.options.uncounted),
     N_("such a number is no count, and is left out")},
    {"seen", 0, "N/GAMES", FOR_AUDIT, read_source, 1,
     N_("no file: what --ask says happened in N of so many games")},
    {"tally", 0, "'GROUP in K'", FOR_AUDIT, read_source, 2,
     N_("the rows are a count of that group, and its games")},
    {"require", 0, "mixed", FOR_AUDIT, read_requirement, 0,
     N_("exit 1 unless the verdict is MIXED")},
    {"from-matrix", 0, NULL, FOR_AUDIT, read_source, 0,
     N_("the files are position matrices, to be added up")},
    {"view", 0, NULL, FOR_AUDIT, read_flag, FIELD(view), N_("show the result in the laboratory; from a pipe, as the decks arrive")},
    {"no-mouse", 0, NULL, FOR_LAB | FOR_AUDIT, read_flag, FIELD(no_mouse),
     N_("in the laboratory, leave the mouse to the terminal")},
    {"json", 0, NULL, FOR_ALL & ~FOR_LAB, read_format, EXPORT_JSON,
     N_("print JSON in place of the text")},
    {"csv", 0, NULL, EXPORTING, read_format, EXPORT_CSV,
     N_("print the matrix, curve or frontier as CSV instead")},
    {"svg", 0, NULL, EXPORTING, read_format, EXPORT_SVG, N_("print it as a picture instead")},
    {"png", 0, NULL, EXPORTING, read_format, EXPORT_PNG,
     N_("the same as PNG, which needs rsvg-convert")},
    {"output", 'o', "FILE", FOR_RUN | FOR_AUDIT | FOR_MIXING | FOR_SEARCH | FOR_CALIBRATE, read_output, 0,
     N_("also write a file, of the kind that its extension says; may repeat")},
    {"matrix", 0, "KIND", FOR_RUN | FOR_AUDIT, read_matrix, 0,
     N_("positions, neighbours, names or groups (default positions)")},
    {"odds", 0, NULL, FOR_RUN | FOR_AUDIT, read_flag, FIELD(odds),
     N_("export the hand's odds in place of the matrix")},
    {"handout", 0, NULL, FOR_RUN, read_flag, FIELD(handout),
     N_("draw the routine as steps for the hands, on one page")},
    {"scale", 0, "KIND", FOR_RUN | FOR_AUDIT, read_scale, 0,
     N_("colour by frequency or significance (default frequency)")},
    {"help", 'h', NULL, FOR_ALL, read_flag, FIELD(help), N_("show this help")},
    {"version", 0, NULL, FOR_ALL, read_flag, FIELD(version), N_("show the version")},
};
/* clang-format on */

const Option *option_at(int index)
{
    return index < COUNT_OF(options) ? &options[index] : NULL;
}

const char *option_help(const Option *option)
{
    return _(option->read == read_setting ? setting_at((SettingId)option->detail)->help
             : option->read == read_rule  ? rule_at((RuleId)option->detail)->help
                                          : option->help);
}

bool option_overrides_preset(const Option *option)
{
    return option->read == read_setting || option->read == read_positions_only ||
           option->read == read_game_spec;
}
