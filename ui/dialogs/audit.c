/* The form that says what to audit. */
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/log/formats/pattern.h"
#include "ui/dialogs/auditor.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/form.h"

enum { FIELD_FILE, FIELD_HOLDS, FIELD_DECK, FIELD_FIELD, FIELD_START, FIELD_PATTERN, FIELD_TALLY };

static const struct {
    const char *name;
    const AuditSource *source;
    LogOptions options;
} kinds[] = {
    {N_("decks, or their top cards"), &source_logs, {0}},
    {N_("hands, sorted for display"), &source_logs, {.unordered = true}},
    {N_("each deck shuffled from the last"), &source_logs, {.chained = true}},
    {N_("orders, each with its count"), &source_logs, {.counted = true}},
    {N_("a tally: count, games"), &source_tallies, {0}},
    {N_("a position matrix"), &source_matrices, {0}},
};

/* The groups and questions on the screen are kept only if the audit is of the same deck. */
static bool read_deck(const Lab *lab, bool listed, const char *typed, AuditFiles *files,
                      Settings *settings, Error *error)
{
    const Settings *own = &lab->work.settings;
    if (!listed && *typed &&
        !number_read_int(typed, MIN_CARDS, MAX_CARDS, &files->options.cards, error))
        return false;
    *settings = *own;
    settings->game = NULL;
    settings->list = listed ? own->list : NULL;
    settings->revealed = 0;
    const bool same_deck = listed || (!own->list && files->options.cards == own->cards);
    const bool takes_questions = files->source == &source_logs || files->source == &source_seen;
    for (int i = settings->game_spec.count - 1; i >= 0; i--) {
        const SpecKind kind = settings->game_spec.items[i].kind;
        if (!same_deck || (kind != SPEC_GROUP && (kind != SPEC_ASK || !takes_questions)))
            game_spec_remove(&settings->game_spec, i);
    }
    settings->hand = same_deck ? own->hand : 0;
    return true;
}

/* "34/200", or "34 of 200". */
static bool is_count_of_games(const char *text)
{
    return (strchr(text, '/') || strstr(text, " of ")) && !text[strspn(text, "0123456789,/ of")];
}

/* Copies a field's text for the audit to keep, or refuses it. An empty field is not given. */
static bool read_text(Lab *lab, Form *form, int field, const char **text, Error *error)
{
    const size_t most = field == FIELD_PATTERN ? MAX_PATTERN_BYTES : sizeof(Label) - 1;
    const char *typed = form_text(form, field);
    if (*typed)
        *text = arena_keep(lab->arena, memory_text(typed));
    if (strlen(typed) <= most)
        return true;
    form->focus = field;
    return FAIL(error, _("this is longer than the limit of %zu bytes"), most);
}

static bool read_files(Lab *lab, Form *form, AuditFiles *files, Error *error)
{
    const char *file = form_text(form, FIELD_FILE);
    const int kind = form_choice(lab, form, FIELD_HOLDS);
    Path path;
    if (kind < 0)
        return FAIL(error, _("choose what the file holds with Left and Right"));
    if (!*file)
        return FAIL(error, _("type the name of a file; Tab completes it"));
    if (!path_expand(&path, strcmp(file, "-") == 0 ? "./-" : file, error))
        return false;
    if (is_count_of_games(file) && !path_exists(path.text)) {
        *files = (AuditFiles){.source = &source_seen,
                              .argument = arena_keep(lab->arena, memory_text(file))};
        return true;
    }
    const char **paths = arena_keep(lab->arena, NEW(const char *));
    paths[0] = arena_keep(lab->arena, memory_text(path.text));
    *files = (AuditFiles){kinds[kind].source, "", kinds[kind].options, .paths = paths, .count = 1};
    return read_text(lab, form, FIELD_FIELD, &files->options.field, error) &&
           read_text(lab, form, FIELD_START, &files->options.start_field, error) &&
           read_text(lab, form, FIELD_PATTERN, &files->options.pattern, error) &&
           read_text(lab, form, FIELD_TALLY, &files->argument, error) &&
           (path_is_pipe(path.text) || path_check_plain(path.text, error));
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    AuditFiles files;
    Settings settings;
    if (!read_files(lab, form, &files, error))
        return false;
    const char *deck = form_text(form, FIELD_DECK);
    const Label size = label_of("%d", lab->work.settings.cards);
    if (!read_deck(lab, form_choice(lab, form, FIELD_DECK) == 0,
                   *deck || files.source->has_places ? deck : size.text, &files, &settings,
                   error)) {
        form->focus = FIELD_DECK;
        return false;
    }
    const GameSpec *game_spec = &settings.game_spec;
    if (files.source == &source_seen &&
        (game_spec_find(game_spec, SPEC_ASK, 0) < 0 || game_spec_find(game_spec, SPEC_ASK, 1) >= 0))
        return FAIL(error, _("first ask just the one question that you counted, with the key A"));
    auditor_open(lab, &files, &settings, FIELD_FIELD);
    return true;
}

static const char *kind_choice(const Lab *lab, int index)
{
    (void)lab;
    return index < COUNT_OF(kinds) ? _(kinds[index].name) : NULL;
}

static const char *deck_choice(const Lab *lab, int index)
{
    return index == 0 && lab->work.settings.list ? _("my deck list") : NULL;
}

void open_audit(Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    const bool listed = settings->list && !lab->work.audit;
    const bool grouped = settings->game && settings->game->groups > 0;
    const Label tally =
        grouped ? label_of("%s in %d", settings->game->group[0].name, settings_hand(settings))
                : (Label){""};
    Form *form = form_open(lab, _("Audit shuffles made elsewhere"), submit);
    form_add(form, _("file or count"), "",
             _("A log with one deck or hand a line, as text, CSV or JSON, or a named pipe; Tab "
               "completes it. "
               "With no file, type how often your question came true, as in 34/200."));
    form_add(form, _("it holds"), kind_choice(lab, 0), _("Left and Right choose."));
    form_add(form, _("whole deck"), listed ? deck_choice(lab, 0) : "",
             _("If the lines are only the top cards: the size of the deck, as -n gives it. Hands "
               "with copies need your deck list; load it first, with the key l."));
    form_add(form, _("field"), "",
             _("The JSON key, CSV column or NAME= that holds the deck. You are asked if there are "
               "several."));
    form_add(form, _("start field"), "",
             _("The field with the order before shuffling, if each deck has its own."));
    form_add(form, _("pattern"), "",
             _("For cards that are written in an odd way: a regular expression that matches one."));
    form_add(form, _("tally of"), tally.text,
             _("For a tally: what was counted, as in 'lands in 7'. The key g makes groups."));
    form->fields[FIELD_HOLDS].choice = kind_choice;
    form->fields[FIELD_DECK].choice = settings->list ? deck_choice : NULL;
    form->completes_paths = true;
}
