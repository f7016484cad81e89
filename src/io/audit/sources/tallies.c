/* Tallies: rows of a number of cards in the hand, and the games that had so many. */
#include <stdlib.h>
#include <string.h>

#include "base/text/number.h"
#include "deck/question.h"
#include "io/audit/audit_source.h"
#include "io/csv.h"
#include "io/log/formats/words.h"
#include "io/log/word.h"

typedef struct {
    AuditForm form;
    Settings settings; /* with a game of the one group that was tallied */
    uint64_t games;
} Tallies;

typedef struct {
    uint64_t line;
    uint64_t number[2];
} TallyRow;

/* The rows of one file, before it is known which column holds the games. */
typedef struct {
    const char *subject; /* the name of the group */
    int games_column;    /* as the header says, or -1 */
    Label no_games;      /* a heading like "percent" or "game", whose column counts no games */
    int rows;
    TallyRow row[MAX_HAND + 1];
    uint64_t sums[2];
    uint64_t wordy_line; /* of a row like "six or more,3", or 0 */
    Label wordy;
} TallyFile;

/* Takes the places that were counted for the hand, since a fair deck has one law for any places. */
static bool open_tallies(SourceContext *input, Error *error)
{
    Tallies *tallies = input->state = arena_keep(input->arena, NEW(Tallies));
    const DeckList *list = input->options.list;
    const int cards = list ? list->cards : input->options.cards;
    Settings *settings = &tallies->settings;
    Clause clause = {0};
    tallies->form = (AuditForm){cards, list, {.unseen = cards}, .coverage = COVERS_COUNTS};
    *settings = *audit_settings(input->audit);
    settings->cards = cards;
    if (game_spec_find(&settings->game_spec, SPEC_ASK, 0) >= 0)
        return FAIL(error, _("--ask means nothing with --tally; --seen answers a question"));
    if (!game_spec_add(&settings->game_spec, SPEC_START, "list", input->arena, error) ||
        !settings_settle(settings, input->arena, NULL, error))
        return false;
    if (!clause_parse_subject(&clause, input->argument, settings->game, error) ||
        !clause_check_places(&clause, settings->hand, error))
        return FAIL_AT(error, "--tally");
    settings->hand = clause.end - clause.first;
    if (clause.any || settings->hand > MIN(MAX_HAND, settings->cards - 1))
        return FAIL(error,
                    _("--tally: give a group or a name, in up to %d cards, as in 'lands in 7'"),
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

static bool add_games(const SourceContext *input, uint64_t held, uint64_t games, Error *error)
{
    Tallies *tallies = input->state;
    Audit *audit = input->audit;
    const int hand = tallies->settings.hand;
    const int members = tallies->settings.game->group[0].cards;
    const int least = MAX(0, hand - (tallies->form.cards - members));
    if (games == 0)
        return true;
    if (held > (uint64_t)MIN(hand, members) || held < (uint64_t)least)
        return FAIL(error, _("no hand of %d holds %s, with %d of them in %d cards"), hand,
                    number_grouped(held).text, members, tallies->form.cards);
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

/* How surely a heading is that of the games; below 0 for that of the cards. */
static int speaks_of_games(const TallyFile *file, const char *heading)
{
    if (text_starts_with(heading, file->subject) ||
        text_ends_with(heading, label_of(" %s", file->subject).text) ||
        text_contains(heading, "card"))
        return -2;
    if (text_contains(heading, "game") || text_contains(heading, "hands") ||
        text_starts_with(heading, "freq"))
        return 2;
    return word_names_counts(heading);
}

static bool speaks_of_shares(const char *heading)
{
    return strchr(heading, '%') || text_contains(heading, "percent") ||
           text_contains(heading, "share");
}

/* A row in words is a title, a header or a total. Any other has games that would be lost. */
static bool read_words(TallyFile *file, const char *const *cells, uint64_t line, Error *error)
{
    uint64_t number = 0;
    const int column = csv_read_count(cells[1], &number)   ? 1
                       : csv_read_count(cells[0], &number) ? 0
                                                           : -1;
    if (column < 0 && file->rows == 0 && *cells[1]) {
        const int lead = speaks_of_games(file, cells[1]) - speaks_of_games(file, cells[0]);
        file->games_column = abs(lead) < 2 ? -1 : lead > 0;
        file->no_games = (Label){""};
        for (int i = 0; i < 2; i++)
            if (speaks_of_shares(cells[i]) || (i == 0 && word_names_rows(cells[i]) && lead < 0))
                file->no_games = text_quote(cells[i]);
        file->wordy_line = 0; /* what came before a header was a title */
    }
    if (column < 0 || number == 0 || (file->rows > 1 && number == file->sums[column]))
        return true;
    if (text_contains(cells[!column], "total") && file->rows > 0)
        return FAIL(error, _("the total is %s, but the rows above it add up to %s"),
                    number_grouped(number).text, number_grouped(file->sums[column]).text);
    if (!file->wordy_line && !(file->rows == 0 && text_contains(cells[!column], "total"))) {
        file->wordy_line = line;
        file->wordy = text_quote(cells[!column]);
    }
    return true;
}

/* A space that parts the two cells is made a tab. */
static char find_delimiter(char *text)
{
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] == ' ' && is_digit(text[digits + strspn(text + digits, " ")]))
        text[digits] = '\t';
    const size_t mark = strcspn(text, "\t;|:=,");
    const char *last_space = strrchr(text, ' ');
    if (!text[mark] && last_space && (last_space == strchr(text, ' ') || is_digit(last_space[1])))
        text[last_space - text] = '\t';
    return csv_guess_delimiter(text, text[mark] == ',' ? "," : "\t;|:=");
}

/* "2,60", "2: 60" or "2 60". */
static bool read_row(TallyFile *file, CsvReader *csv, char *text, uint64_t line, Error *error)
{
    text_fold(text);
    const size_t indent = strspn(text, " \t;|,");
    const bool first_is_empty = strcspn(text, "\t;,") < indent;
    text = text_trim(text + indent);
    if (line_is_decoration(text))
        return true;
    csv_reader_restart(csv, find_delimiter(text));
    const CsvRow *row = csv_reader_feed(csv, text, error);
    if (!row || !csv_reader_finish(csv, error))
        return false;
    if (first_is_empty && row->count == 1)
        return read_words(file, (const char *[]){"", row->cells[0]}, line, error);
    const char *const cells[] = {csv_cell(row, 0), row->count > 1    ? row->cells[1]
                                                   : is_digit(*text) ? "0"
                                                                     : ""};
    TallyRow found = {line, {0}};
    for (int i = 0; i < 2; i++) {
        const CsvCount kind = csv_read_count(cells[i], &found.number[i]);
        if (kind == CSV_THOUSANDS)
            return FAIL(error, _("%s may or may not be thousands; write it in plain digits"),
                        text_quote(cells[i]).text);
        if (kind == CSV_NO_COUNT && (i == 0 || is_letter(*cells[i])) && *cells[i] != '#')
            return read_words(file, cells, line, error);
        if (kind == CSV_NO_COUNT)
            return FAIL(error, _("%s is not a whole number"), text_quote(cells[i]).text);
    }
    if (row->count > 2 && !strpbrk(row->cells[2], ".,%") && is_digit(*row->cells[2]))
        return FAIL(error, _("has %d numbers; a row is a count and then its games"), row->count);
    if (file->rows == COUNT_OF(file->row))
        return FAIL(error, _("is one row too many; a tally has one for each count of cards"));
    file->row[file->rows++] = found;
    file->sums[0] += found.number[0];
    file->sums[1] += found.number[1];
    return true;
}

/* The first row whose number in this column cannot be its count of cards, or NULL. */
static const TallyRow *find_misfit(const TallyFile *file, int column, int hand)
{
    uint64_t listed = 0;
    for (const TallyRow *row = file->row; row < file->row + file->rows; row++) {
        if (row->number[column] > (uint64_t)hand || listed >> row->number[column] & 1)
            return row;
        listed |= UINT64_C(1) << row->number[column];
    }
    return NULL;
}

static bool rises(const TallyFile *file, int column)
{
    for (int i = 1; i < file->rows; i++)
        if (file->row[i].number[column] <= file->row[i - 1].number[column])
            return false;
    return file->rows > 2;
}

/* The count comes first, unless a header says otherwise or only the second column rises. */
static bool add_rows(const SourceContext *input, const TallyFile *file, const char *name,
                     Error *error)
{
    const Tallies *tallies = input->state;
    const int hand = tallies->settings.hand;
    const bool looks_swapped =
        file->games_column < 0 && !find_misfit(file, 1, hand) && rises(file, 1) && !rises(file, 0);
    const int cards = file->games_column == 0 || looks_swapped;
    const TallyRow *misfit = find_misfit(file, cards, hand);
    if (file->rows == 0)
        return FAIL(error, _("%s: has no rows; give a count and then its games, as in '2,60'"),
                    name);
    if (*file->no_games.text)
        return FAIL(error,
                    _("%s: has a column %s; a tally needs the number of games for each count of "
                      "cards, under the heading 'games'"),
                    name, file->no_games.text);
    if (file->wordy_line) {
        error_set(error,
                  _("how many cards is %s? Write one number there, with a row for each count; or "
                    "put # before the row to leave its games out"),
                  file->wordy.text);
        return lines_fail_at(name, file->wordy_line, error);
    }
    if (looks_swapped && !find_misfit(file, 0, hand))
        return FAIL(
            error,
            _("%s: which column holds the games? Put 'games,cards' or 'cards,games' above them"),
            name);
    if (misfit) {
        error_set(error,
                  misfit->number[cards] > (uint64_t)hand
                      ? _("no hand holds %s cards; a row is a count and then its games")
                      : _("is the second row for %s; a tally has one row for each count, and then "
                          "its games"),
                  number_grouped(misfit->number[cards]).text);
        return lines_fail_at(name, misfit->line, error);
    }
    for (const TallyRow *row = file->row; row < file->row + file->rows; row++)
        if (!add_games(input, row->number[cards], row->number[!cards], error))
            return lines_fail_at(name, row->line, error);
    return true;
}

static bool read_tally(SourceContext *input, Source source, Error *error)
{
    const Tallies *tallies = input->state;
    TallyFile file = {tallies->settings.game->group[0].name, .games_column = -1};
    CsvReader *csv = csv_reader_create();
    Lines *lines = lines_open(source, true, error);
    bool read = lines != NULL;
    for (char *line = NULL; read && (read = lines_next(lines, &line, error)) && line;)
        read = read_row(&file, csv, line, lines->number, error) ||
               lines_fail_at(source.name, lines->number, error);
    lines_close(lines);
    csv_reader_free(csv);
    return read && add_rows(input, &file, source.name, error);
}

static void finish(const SourceContext *input, Notes *notes)
{
    const uint64_t games = ((const Tallies *)input->state)->games;
    notes_add(notes, P_("read a tally of %s game", "read a tally of %s games", games),
              number_grouped(games).text);
}

const AuditSource source_tallies = {"tally", false, open_tallies, read_tally, finish, NULL};
