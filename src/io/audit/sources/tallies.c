/* Tallies: rows of a number of cards in the hand, and the games that had so many. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/text/number.h"
#include "deck/question.h"
#include "io/audit/audit_source.h"
#include "io/csv.h"
#include "io/log/words.h"

typedef struct {
    const SourceContext *input;
    AuditForm form;
    Settings settings; /* with a game of the one group that was tallied */
    CsvReader *csv;
    uint64_t listed; /* bit k: this file has had a row for k cards */
    bool swapped;    /* its header puts the games first */
    uint64_t games;
    int unread; /* rows that have a number of games but no count, and are no total */
} Tallies;

/* The places that were counted are the hand, whatever they are: a fair deck has one law for all. */
static bool settle_subject(Tallies *tallies, Error *error)
{
    const SourceContext *input = tallies->input;
    Settings *settings = &tallies->settings;
    Clause clause = {0};
    settings->cards = tallies->form.cards;
    if (game_spec_find(&settings->game_spec, SPEC_ASK, 0) >= 0)
        return FAIL(error, "--ask means nothing with --tally; --seen answers a question");
    if (!game_spec_add(&settings->game_spec, SPEC_START, "list", input->arena, error) ||
        !settings_settle(settings, input->arena, NULL, error))
        return false;
    if (!clause_parse_subject(&clause, input->argument, settings->game, error) ||
        !clause_check_places(&clause, settings->hand, error))
        return FAIL_AT(error, "--tally");
    settings->hand = clause.end - clause.first;
    if (clause.any || settings->hand > MIN(MAX_HAND, settings->cards - 1))
        return FAIL(error, "--tally: give a group or a name, in up to %d cards, as in 'lands in 7'",
                    MIN(MAX_HAND, settings->cards - 1));

    Game *game = arena_keep(input->arena, NEW_COPY(settings->game));
    const char *places = NULL;
    for (const char *at = strstr(input->argument, " in "); at; at = strstr(at + 1, " in "))
        places = at;
    Writer name = WRITER(game->group[0].name);
    writer_add(&name, "%.*s",
               (int)(places ? (size_t)(places - input->argument) : strlen(input->argument)),
               input->argument);
    text_clean(game->group[0].name);
    game->groups = 1;
    game->group[0].cards = 0;
    game->hand = settings->hand;
    for (int card = 0; card < game->cards; card++)
        game->group[0].cards += (int)(game->groups_of[card] = clause.member[card]);
    settings->game = game;
    return true;
}

static void close_tallies(void *state)
{
    csv_reader_free(((Tallies *)state)->csv);
    free(state);
}

static void *open_tallies(const SourceContext *input, Error *error)
{
    const DeckList *list = input->options.list;
    const int cards = list ? list->cards : input->options.cards;
    Tallies *tallies = NEW(Tallies);
    *tallies = (Tallies){input,
                         {cards, list, {.unseen = cards}, .coverage = COVERS_COUNTS},
                         *audit_settings(input->audit),
                         csv_reader_create(),
                         .listed = 0};
    if (settle_subject(tallies, error))
        return tallies;
    close_tallies(tallies);
    return NULL;
}

static bool add_row(Tallies *tallies, const char *count, const char *played, Error *error)
{
    Audit *audit = tallies->input->audit;
    const int hand = tallies->settings.hand;
    const int members = tallies->settings.game->group[0].cards;
    const int least = MAX(0, hand - (tallies->form.cards - members));
    uint64_t held = 0;
    uint64_t games = 0;
    if (!number_read_count(count, 0, (uint64_t)hand, &held, error))
        return FAIL_AT(error, "the cards in a hand");
    if (!number_read_count(*played ? played : "0", 0, MAX_TRIALS, &games, error))
        return FAIL_AT(error, "the games");
    if (games > 0 && ((int)held > members || (int)held < least))
        return FAIL(error, "no hand of %d holds %d, with %d of them in %d cards", hand, (int)held,
                    members, tallies->form.cards);
    if (tallies->listed >> held & 1)
        return FAIL(
            error,
            "is the second row for %d; a tally has one row for each count, and then its games",
            (int)held);
    tallies->listed |= UINT64_C(1) << held;
    if (games == 0)
        return true;
    if (!audit_has_begun(audit)) {
        audit_use_settings(audit, &tallies->settings);
        if (!audit_begin(audit, &tallies->form, error))
            return false;
    }
    const Tally *tally = audit_add_counts(audit, games, error);
    if (tally)
        tally_part(tally, PART_HAND_GROUPS)[held] += games;
    tallies->games += games;
    return tally != NULL;
}

/* "2,60", "2: 60" or "2 60". A header or a total is in words. */
static bool read_row(Tallies *tallies, char *line, Error *error)
{
    text_fold(line);
    line = text_trim(line);
    if (line_is_decoration(line))
        return true;
    line += *line == '|';
    char *marked = strpbrk(line, "\t;|:=");
    char *comma = strchr(line, ',');
    const size_t digits = strspn(line, "0123456789");
    const bool spaced = line[digits] == ' ' && is_digit(line[digits + strspn(line + digits, " ")]);
    if (spaced)
        line[digits] = '\t';
    csv_reader_restart(tallies->csv, spaced                                 ? '\t'
                                     : marked && (!comma || marked < comma) ? *marked
                                                                            : ',');
    const CsvRow *row = csv_reader_feed(tallies->csv, line, error);
    if (!row || !csv_reader_finish(tallies->csv, error))
        return false;
    tallies->swapped |= !tallies->listed && strcasecmp(csv_cell(row, 0), "games") == 0 &&
                        is_letter(*csv_cell(row, 1));
    const char *count = csv_cell(row, tallies->swapped);
    const char *played = csv_cell(row, !tallies->swapped);
    if ((!strpbrk(count, "0123456789") && *count != '#') ||
        (!tallies->listed && !is_digit(*count) && !is_digit(*played))) {
        uint64_t games = 0;
        tallies->unread += number_read_count(played, 1, MAX_TRIALS, &games, &(Error){0}) &&
                           games != tallies->games;
        return true;
    }
    if (row->count > 2 && !strpbrk(row->cells[2], ".%") && is_digit(*row->cells[2]))
        return FAIL(error, "has %d numbers; a row is a count and then its games", row->count);
    return add_row(tallies, count, played, error);
}

static bool read_tally(void *state, Source file, const Progress *progress, Error *error)
{
    (void)progress;
    Tallies *tallies = state;
    Lines *lines = lines_open(file, true, error);
    bool read = lines != NULL;
    tallies->listed = 0;
    tallies->swapped = false;
    for (char *line = NULL; read && (read = lines_next(lines, &line, error)) && line;)
        read =
            read_row(tallies, line, error) || lines_fail_at(file.name, lines_number(lines), error);
    lines_close(lines);
    return read && (tallies->listed ||
                    FAIL(error, "%s: has no rows; give a count and then its games, as in '2,60'",
                         file.name));
}

static void finish(void *state, Notes *notes)
{
    const Tallies *tallies = state;
    NOTE(notes, "read a tally of %s game%s", number_grouped(tallies->games).text,
         text_plural((double)tallies->games));
    if (tallies->unread > 0)
        NOTE(notes, "left out %d row%s with a number of games but no count of cards",
             tallies->unread, text_plural(tallies->unread));
}

const AuditSource source_tallies = {"tally",    false,  open_tallies,
                                    read_tally, finish, close_tallies};
