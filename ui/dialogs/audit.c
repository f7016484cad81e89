/* The form that says what to audit. */
#include <string.h>

#include "base/macros.h"
#include "base/text/number.h"
#include "ui/dialogs/auditor.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/form.h"

enum { FIELD_FILE, FIELD_HOLDS, FIELD_DECK, FIELD_FIELD, FIELD_START, FIELD_PATTERN, FIELD_TALLY };

#define YOUR_LIST "my deck list"

static const struct {
    const char *name;
    const AuditSource *source;
    LogOptions options;
} kinds[] = {
    {"decks, or their top cards", &source_logs, {0}},
    {"hands, sorted for display", &source_logs, {.unordered = true}},
    {"each deck shuffled from the last", &source_logs, {.chained = true}},
    {"orders, each with its count", &source_logs, {.counted = true}},
    {"a tally: count, games", &source_tallies, {0}},
    {"a position matrix", &source_matrices, {0}},
};

/* The groups and questions on the screen are about the deck on the screen, and go with it alone. */
static bool read_deck(const Lab *lab, const char *typed, AuditInput *input, Error *error)
{
    const Settings *own = &lab->work.settings;
    Settings *settings = &input->settings;
    const bool listed = own->list && strcmp(typed, YOUR_LIST) == 0;
    if (!listed && *typed &&
        !number_read_int(typed, MIN_CARDS, MAX_CARDS, &input->options.cards, error))
        return false;
    *settings = *own;
    settings->game = NULL;
    settings->list = listed ? own->list : NULL;
    settings->revealed = 0;
    const bool same_deck = listed || (!own->list && input->options.cards == own->cards);
    for (int i = settings->game_spec.count - 1; i >= 0; i--) {
        const SpecKind kind = settings->game_spec.items[i].kind;
        if (!same_deck || kind == SPEC_START ||
            (kind == SPEC_ASK && input->source != &source_logs && input->source != &source_seen))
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

static bool read_input(Form *form, AuditInput *input, Error *error)
{
    const char *file = form_text(form, FIELD_FILE);
    int kind = 0;
    while (kind < COUNT_OF(kinds) && strcmp(kinds[kind].name, form_text(form, FIELD_HOLDS)) != 0)
        kind++;
    if (kind == COUNT_OF(kinds))
        return FAIL(error, "choose what the file holds with Left and Right");
    input->source = kinds[kind].source;
    input->options = kinds[kind].options;
    input->argument = label_of("%s", form_text(form, FIELD_TALLY));
    if (!*file)
        return FAIL(error, "type the name of a file; Tab completes it");
    if (!path_expand(&input->path, strcmp(file, "-") == 0 ? "./-" : file, error))
        return false;
    if (is_count_of_games(file) && !path_exists(input->path.text)) {
        *input = (AuditInput){.source = &source_seen, .argument = label_of("%s", file)};
        return true;
    }
    input->field = label_of("%s", form_text(form, FIELD_FIELD));
    input->start_field = label_of("%s", form_text(form, FIELD_START));
    text_copy(input->pattern, sizeof input->pattern, form_text(form, FIELD_PATTERN));
    return path_check_plain(input->path.text, error);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    AuditInput input = {0};
    if (!read_input(form, &input, error))
        return false;
    const char *deck = form_text(form, FIELD_DECK);
    const Label size = label_of("%d", lab->work.settings.cards);
    if (!read_deck(lab, *deck || input.source->has_places ? deck : size.text, &input, error)) {
        form->focus = FIELD_DECK;
        return false;
    }
    const GameSpec *game_spec = &input.settings.game_spec;
    if (input.source == &source_seen &&
        (game_spec_find(game_spec, SPEC_ASK, 0) < 0 || game_spec_find(game_spec, SPEC_ASK, 1) >= 0))
        return FAIL(error, "first ask just the one question that you counted, with the key A");
    auditor_open(lab, &input, FIELD_FIELD);
    return true;
}

static const char *kind_choice(const Lab *lab, int index)
{
    (void)lab;
    return index < COUNT_OF(kinds) ? kinds[index].name : NULL;
}

void open_audit(Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    const bool listed = settings->list && !lab->work.audit;
    const bool grouped = settings->game && settings->game->groups > 0;
    Form *form = form_open(lab, "Audit shuffles made elsewhere", submit);
    form_add(
        form, "file or count", "",
        "A log with one deck or hand a line, as text, CSV or JSON; Tab completes its name. With no "
        "file, type how often your question came true, as in 34/200.");
    form_add(form, "it holds", kinds[0].name, "Left and Right choose.");
    form_add(
        form, "whole deck", listed ? YOUR_LIST : "",
        "If the lines are only the top cards: the size of the deck, as -n gives it. Hands with "
        "copies need your deck list; load it first, with the key l.");
    form_add(form, "field", "",
             "The JSON key, CSV column or NAME= that holds the deck. You are asked if there are "
             "several.");
    form_add(form, "start field", "",
             "The field with the order before shuffling, if each deck has its own.");
    form_add(form, "pattern", "",
             "For cards that are written in an odd way: a regular expression that matches one.");
    form_add(form, "tally of",
             grouped
                 ? label_of("%s in %d", settings->game->group[0].name, settings_hand(settings)).text
                 : "",
             "For a tally: what was counted, as in 'lands in 7'. The key g makes groups.");
    form->fields[FIELD_HOLDS].choice = kind_choice;
    form->completes_paths = true;
}
