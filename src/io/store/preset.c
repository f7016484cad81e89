#include "io/store/preset.h"

#include <math.h>
#include <strings.h>

#include "io/store/my_mash.h"
#include "io/store/store.h"
#include "run/setting_table.h"

typedef struct {
    Lines *lines;
    Label section; /* the heading above this line */
    char *value;   /* of this line */
    Settings settings;
    Arena *arena;
    DeckList *deck;
    uint64_t given[SETTING_COUNT]; /* the line of each key */
    bool any_key;
    Error *error;
} PresetReader;

/* A value that is not free text, without its comment and any quotes around it. */
static char *bare_value(char *value)
{
    text_fold(value);
    for (char *at = value; *at; at++) {
        if ((*at == ';' || *at == '#') && (at == value || at[-1] == ' ' || at[-1] == '\t')) {
            *at = '\0';
            break;
        }
    }
    value = text_trim(value);
    const size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", *value) || value[length - 1] != *value)
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

static bool read_setting(PresetReader *reader, const char *key)
{
    if (strcasecmp(key, "format") == 0)
        return store_check_format(bare_value(reader->value), PRESET_FORMAT, reader->error);
    Suggestion suggestion = {.typed = key};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = setting_at(id);
        if (!setting->saved)
            continue;
        suggestion_offer(&suggestion, setting->key);
        if (strcasecmp(key, setting->key) != 0)
            continue;
        if (reader->given[id])
            return FAIL(reader->error, _("%s is already set on line %d"), setting->key,
                        (int)reader->given[id]);
        reader->given[id] = reader->lines->number;
        char *value = id == SETTING_DESCRIPTION ? reader->value : bare_value(reader->value);
        return setting_read(id, &reader->settings, value, reader->error) ||
               FAIL_AT(reader->error, "%s", setting->key);
    }
    if (strcasecmp(key, "step") == 0)
        return FAIL(reader->error, _("a step belongs under the heading [sequence]"));
    return FAIL(reader->error, _("unknown key %s; did you mean '%s'?"), text_quote(key).text,
                suggestion.nearest);
}

static bool read_step(PresetReader *reader, const char *key)
{
    if (strcasecmp(key, "step") != 0)
        return FAIL(reader->error,
                    _("unknown key %s; [sequence] holds lines like 'step = riffle x3'"),
                    text_quote(key).text);
    return sequence_parse_more(&reader->settings.sequence, bare_value(reader->value),
                               reader->error);
}

static bool read_move_time(PresetReader *reader, const char *key)
{
    return move_times_set(&reader->settings.times, key, bare_value(reader->value), reader->error);
}

static bool read_card(PresetReader *reader, const char *key)
{
    char *name = reader->value + strcspn(reader->value, " \t");
    int copies = 0;
    DeckList *deck = reader->deck;
    if (deck && deck->cards > 0 && strcasecmp(key, "group") == 0)
        return deck_list_tag(deck, deck->name_of[deck->cards - 1], reader->value) ||
               FAIL(reader->error, _("[deck] has more than the limit of %d groups"),
                    MAX_LIST_GROUPS);
    if (strcasecmp(key, "card") != 0 || !*name)
        return FAIL(reader->error, _("[deck] holds lines like 'card = 4 Name'"));
    *name++ = '\0';
    if (!reader->deck)
        reader->deck = deck_list_create(reader->arena);
    return number_read_int(reader->value, 1, MAX_CARDS, &copies, reader->error) &&
           deck_list_add(reader->deck, name, copies, reader->error);
}

static bool read_game_spec(PresetReader *reader, const char *key)
{
    for (SpecKind kind = 0; kind < SPEC_KINDS; kind++)
        if (strcasecmp(key, spec_key(kind)) == 0)
            return game_spec_add(&reader->settings.game_spec, kind, reader->value, reader->arena,
                                 reader->error);
    return FAIL(reader->error, _("unknown key %s; [game] holds group, start, known, alike and ask"),
                text_quote(key).text);
}

static bool read_key(PresetReader *reader, const char *key)
{
    static const struct {
        const char *name;
        bool (*read)(PresetReader *reader, const char *key);
    } sections[] = {
        {"", read_setting},  {"sequence", read_step},  {"move-time", read_move_time},
        {"deck", read_card}, {"game", read_game_spec},
    };
    reader->any_key = true;
    for (int i = 0; i < COUNT_OF(sections); i++)
        if (strcasecmp(reader->section.text, sections[i].name) == 0)
            return sections[i].read(reader, key);
    return FAIL(reader->error,
                _("unknown section %s; a preset has [sequence], [move-time], [game] and [deck]"),
                text_quote(reader->section.text).text);
}

/* A heading may have a key or a comment after it on its line. */
static bool read_line(PresetReader *reader, char *line)
{
    line = text_trim(line);
    for (char *end; *line == '[' && (end = strchr(line, ']')); line = text_trim(end + 1)) {
        *end = '\0';
        reader->section = label_of("%s", text_trim(line + 1));
    }
    if (!*line || *line == ';' || *line == '#')
        return true;
    char *equals = strpbrk(line, "=:");
    if (*line == '[' || !equals)
        return FAIL(reader->error, _("is neither 'key = value' nor a heading like [sequence]"));
    *equals = '\0';
    reader->value = text_trim(equals + 1);
    return read_key(reader, text_trim(line));
}

static bool finish(PresetReader *reader)
{
    Settings *settings = &reader->settings;
    if (!reader->any_key)
        return FAIL(reader->error, _("is empty; a preset begins with 'format = %d'"),
                    PRESET_FORMAT);
    if (reader->deck) {
        if (reader->deck->cards < MIN_CARDS)
            return FAIL(reader->error, _("[deck] has one card; a deck needs at least %d"),
                        MIN_CARDS);
        if (reader->given[SETTING_CARDS] && settings->cards != reader->deck->cards)
            return FAIL(reader->error, _("cards is %d, but [deck] lists %d; make them agree"),
                        settings->cards, reader->deck->cards);
        settings_use_list(settings, reader->deck);
    }
    return my_mash_expand(settings, reader->error) && settings_check(settings, reader->error) &&
           settings_settle(settings, reader->arena, NULL, reader->error);
}

bool preset_read(Source source, Settings *settings, Arena *arena, Error *error)
{
    PresetReader reader = {lines_open(source, true, error), .arena = arena, .error = error};
    settings_init(&reader.settings);
    reader.settings.threads = settings->threads;
    char *line = NULL;
    bool read = reader.lines != NULL;
    while (read && (read = lines_next(reader.lines, &line, error)) && line)
        read = read_line(&reader, line) || lines_fail_at(source.name, reader.lines->number, error);
    lines_close(reader.lines);
    if (!read)
        return false;
    if (!finish(&reader))
        return FAIL_AT(error, "%s", source.name);
    *settings = reader.settings;
    return true;
}

static void print_deck(FILE *stream, const DeckList *list)
{
    fputs("\n[deck]\n", stream);
    for (int first = 0, end = 0; first < list->cards; first = end) {
        while (end < list->cards && list->name_of[end] == list->name_of[first])
            end++;
        fprintf(stream, "card = %d %s\n", end - first, list->name[list->name_of[first]]);
        for (int group = 0; group < list->groups; group++)
            if (list->groups_of[list->name_of[first]] >> group & 1)
                fprintf(stream, "group = %s\n", list->group[group]);
    }
}

bool preset_print(FILE *stream, const void *data, Error *error)
{
    (void)error;
    const Settings *settings = data;
    fprintf(stream, "format = %d\n", PRESET_FORMAT);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        GROWING(value);
        setting_print(id, settings, &value);
        if (setting_at(id)->saved && value.length > 0)
            fprintf(stream, "%s = %s\n", setting_at(id)->key, value.text);
    }

    fputs("\n[sequence]\n", stream);
    const Sequence *sequence = &settings->sequence;
    for (const Step *step = sequence->steps; step < sequence_end(sequence); step = step_next(step))
        fprintf(stream, "step = %s\n", step_print(step).text);

    const char *heading = "\n[move-time]\n";
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (!isnan(settings->times.seconds[i])) {
            fprintf(stream, "%s%s = %s\n", heading, move_at(i)->name,
                    number_exact(settings->times.seconds[i]).text);
            heading = "";
        }
    }
    const GameSpec *game_spec = &settings->game_spec;
    for (int i = 0; i < game_spec->count; i++)
        fprintf(stream, "%s%s = %s\n", i ? "" : "\n[game]\n", spec_key(game_spec->items[i].kind),
                game_spec->items[i].text);
    if (settings->list)
        print_deck(stream, settings->list);
    return true;
}

bool preset_print_with_id(FILE *stream, const void *data, Error *error)
{
    const PresetWithId *preset = data;
    fprintf(stream, STORE_ID_LINE, (unsigned long long)preset->id);
    return preset_print(stream, preset->settings, error);
}
