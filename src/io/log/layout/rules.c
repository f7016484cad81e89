/* The rules that account for every word of a log: each column of the survey is a card, a count, or
 * something beside the deck. What no rule decides is a doubt, or shows that the file is no log. */
#include <math.h>
#include <string.h>

#include "io/log/layout/survey.h"
#include "io/log/word.h"

static bool is_absent(const Survey *survey, const LogColumn *column)
{
    return (column->place < 0 || column->place == survey->width) && !column->counts;
}

static bool moves_in_deck(const Survey *survey, const LogColumn *column)
{
    return survey->whole && column->inside && !column->constant;
}

static bool is_logging(const Survey *survey, const LogColumn *column)
{
    return column->logging && !column->known && (survey->rows > 1 || !survey->model->enclosed);
}

static bool is_label(const Survey *survey, const LogColumn *column)
{
    const char *word = column->word;
    return column->constant && !column->known && !word[word_stem(word)] &&
           !survey->model->enclosed && survey->width > 1 &&
           (word_names_decks(word) || word_names_rows(word) || word_names_counts(word));
}

static bool fills_size(const Survey *survey, const LogColumn *column)
{
    return survey->whole && column->inside &&
           survey_count(survey, ROLE_CARD) + survey_count(survey, ROLE_OPEN) == survey->cards;
}

/* Among hands, "hand 5 9" has a card after its label, so only a heading counts there. */
static bool is_named_number(const Survey *survey, const LogColumn *column)
{
    return column->counts && survey->width > 1 &&
           (word_names_rows(column->heading) ||
            (!column->inside && column->place > 0 && word_names_rows(column[-1].word)));
}

/* The one other column that is still open, or NULL. */
static const LogColumn *partner_of(const Survey *survey, const LogColumn *column)
{
    const bool is_pair = survey_count(survey, ROLE_OPEN) + survey_count(survey, ROLE_CARD) == 2;
    for (const LogColumn *other = survey->column; other < survey->end; other++)
        if (is_pair && other != column && other->inside && other->role != ROLE_BESIDE)
            return other;
    return NULL;
}

/* "1 19", "2 23", "3 17": one row for each top card. Numbers that could be the cards of one deck,
 * each after its position, are not counts. */
static bool counts_top_cards(const Survey *survey, const LogColumn *column)
{
    const LogColumn *cards = survey->whole ? NULL : partner_of(survey, column);
    const int rows = survey->rows;
    if (!cards || !column->inside || !column->counts || cards->distinct < rows ||
        survey->file->options->uncounted || (survey->cards && rows > survey->cards))
        return false;
    const bool may_be_deck =
        column->distinct == rows &&
        (survey->cards ? column->most <= survey->cards : column->most - column->least + 1 == rows);
    const bool asked = survey->file->options->counted && column > cards;
    return (cards->counts_up || (rows == survey->cards && rows >= 6)) &&
           (asked || word_names_counts(column->heading) || !may_be_deck);
}

static bool numbers_rows(const Survey *survey, const LogColumn *column)
{
    const bool is_last = column->place >= survey->width - 1;
    const bool is_unusual =
        column->counts && survey->whole && (is_last || column->least > 1) && survey->rows < 4;
    const bool may_be_luck =
        is_unusual || (column->inside && survey->model->enclosed && survey->rows < 8);
    return column->counts_up && !may_be_luck &&
           (!column->inside || partner_of(survey, column) || survey_count(survey, ROLE_OPEN) > 2) &&
           !(is_last && survey->file->options->counted) && !word_names_counts(column->heading);
}

/* A constant number that is the only one missing from the range of the others. */
static bool completes_range(const Survey *survey, const LogColumn *column)
{
    double least = INFINITY;
    double most = -INFINITY;
    int count = 0;
    for (const LogColumn *other = survey->column; other < survey->end; other++) {
        if (!other->inside || other->role == ROLE_BESIDE || !word_is_number(other->word))
            continue;
        if (other != column && other->role == ROLE_CARD && strcmp(other->word, column->word) == 0)
            return false;
        count++;
        least = other->role == ROLE_CARD ? fmin(least, other->least) : least;
        most = other->role == ROLE_CARD ? fmax(most, other->most) : most;
    }
    const bool may_be_size = column->place == 0 && column->most == count - 1;
    return count > 1 && word_is_number(column->word) && !may_be_size &&
           fmax(most, column->most) - fmin(least, column->least) < count;
}

/* Written as the other cards are: AS among KS and AD, or c0 among c1 and c2. */
static bool is_spelt_alike(const Survey *survey, const LogColumn *column)
{
    const char *word = column->word;
    const size_t stem = word_stem(word);
    bool used[UINT8_MAX + 1] = {false};
    bool same_width = false;
    for (const LogColumn *other = survey->column; other < survey->end; other++) {
        for (int i = 0; other->role == ROLE_CARD && i < survey->rows; i++) {
            const char *card = survey_word(survey, survey->row[i], other->place);
            if (stem > 0 && word[stem] && word_stem(card) == stem && !strncmp(card, word, stem))
                return true;
            same_width |= survey->kind == WORD_CODE && text_width(card) == text_width(word);
            for (; *card; card++)
                used[(unsigned char)*card] = true;
        }
    }
    for (const char *at = word; *at && text_width(word) > 1; at++)
        same_width &= used[(unsigned char)*at];
    return same_width && stem > 0;
}

static bool any_card_moves(const Survey *survey)
{
    for (const LogColumn *other = survey->column; other < survey->end; other++)
        if (other->role == ROLE_CARD && !other->constant)
            return true;
    return false;
}

/* Whether the deck has no room for this column. Where nothing moves, its place tells nothing. */
static bool is_full(const Survey *survey, const LogColumn *column)
{
    return survey->cards &&
           (any_card_moves(survey) || (!column->counts && column->kind != survey->kind)) &&
           (survey->whole ? survey_count(survey, ROLE_CARD) : survey_vocabulary(survey)) >=
               survey->cards;
}

/* Among hands, and among lines that do not agree. */
static bool holds_cards(const Survey *survey, const LogColumn *column)
{
    if (survey_has_role(survey, ROLE_COUNT)) /* the top cards that were counted */
        return column->inside;
    if (survey->whole || !column->inside || column->clashes)
        return false;
    if (survey_has_labels(survey))
        return column->known;
    if (column->kind == WORD_NUMBER && survey->kind == WORD_NUMBER)
        return true;
    const bool few_words = survey->rows > 1 && 3 * column->distinct <= survey->rows + 1;
    return (column->shared && !column->constant) ||
           (column->kind == survey->kind && (!few_words || survey->width == 1));
}

static bool is_like_the_cards(const Survey *survey, const LogColumn *column)
{
    if (!column->inside || column->clashes || is_full(survey, column))
        return false;
    return column->known || (column->constant && word_is_hole(column->word)) ||
           (survey->whole && completes_range(survey, column)) ||
           (!survey_has_labels(survey) && is_spelt_alike(survey, column));
}

/* Seeds, times and the numbers of games. A short table that was sorted by its counts rises too. */
static bool is_no_count(const Survey *survey, const LogColumn *column)
{
    const LogOptions *options = survey->file->options;
    const char *packed = survey_word(survey, survey->model, 0);
    const int cards = !survey->packed       ? survey_count(survey, ROLE_CARD)
                      : strchr(packed, ' ') ? (int)(strlen(packed) + 1) / 2
                                            : (int)strlen(packed);
    const bool is_long = cards > 6 || survey->repeats || survey->rows == OPENING_RECORDS;
    if (!column->counts || (survey->whole && column->inside))
        return false;
    return options->uncounted || (!options->counted && !word_names_counts(column->heading) &&
                                  is_long && (column->rises || column->most >= 1e9));
}

/* Whether no card lies between a column and an end of the line. */
static bool is_at_an_end(const Survey *survey, const LogColumn *column)
{
    bool before = false;
    bool after = false;
    for (const LogColumn *other = survey->column; other < survey->end; other++)
        *(other < column ? &before : &after) |= other->role == ROLE_CARD;
    return !before || !after;
}

/* Of constant numbers only 1 is suspect, as `uniq -c` prints it when no order repeats. */
static bool may_be_count(const Survey *survey, const LogColumn *column)
{
    const LogOptions *options = survey->file->options;
    const bool is_suspect =
        !column->constant || options->counted ||
        (column->most == 1 && survey->rows > 1 && survey_has_role(survey, ROLE_CARD));
    return column->counts && is_suspect && is_at_an_end(survey, column) &&
           !(options->uncounted && column->inside);
}

static bool is_outside(const Survey *survey, const LogColumn *column)
{
    return !column->inside && (!column->shared || column->counts || survey->packed ||
                               column->constant || column->kind != survey->kind);
}

static bool names_rows(const Survey *survey, const LogColumn *column)
{
    return !survey->whole && !column->constant && is_at_an_end(survey, column) &&
           (3 * column->distinct > survey->rows + 1 || *column->heading);
}

/* With --hand, or a deck of known labels, the hands have no room for another card either. */
static bool exceeds_size(const Survey *survey, const LogColumn *column)
{
    const int hand = survey->file->options->hand;
    const bool is_one = column->constant && column->most == 1 && survey->file->options->uncounted;
    return column->inside &&
           (is_one || is_full(survey, column) || survey_has_labels(survey) ||
            (!survey->whole && hand > 0 && survey_count(survey, ROLE_CARD) == hand));
}

static bool fills_hand(const Survey *survey, const LogColumn *column)
{
    const int open = survey_count(survey, ROLE_OPEN);
    return !survey->whole && column->inside && survey->cards &&
           (survey_count(survey, ROLE_CARD) + open == survey->file->options->hand ||
            (survey->rows * survey_count(survey, ROLE_CARD) > 15 * survey->cards &&
             survey_vocabulary(survey) + column->distinct == survey->cards));
}

static bool is_enclosed(const Survey *survey, const LogColumn *column)
{
    return survey->whole && column->inside && survey->model->enclosed;
}

/* In a few rows some card is likely to stay in its place. Many codes show all their letters. */
static bool stays_by_luck(const Survey *survey, const LogColumn *column)
{
    const bool has_all_letters = survey->kind != WORD_NAME && survey_count(survey, ROLE_CARD) >= 20;
    const bool in_the_middle = column->place > 0 && column->place < survey->width - 1;
    const bool may_be = column->kind == survey->kind || (survey->rows == 1 && in_the_middle) ||
                        (survey->kind == WORD_NAME && column->kind == WORD_CODE);
    return column->inside && may_be && pow(survey->width, survey->rows - 2) < 100 &&
           (!has_all_letters || in_the_middle || survey->rows == 1);
}

static bool never_moves(const Survey *survey, const LogColumn *column)
{
    return column->inside && survey->rows > 1 && !any_card_moves(survey);
}

/* Each rule in turn takes the open columns that it applies to. tests/io/log_doubt_test.c has, for
 * each, a log that is read otherwise without it. */
static const struct {
    const char *name;
    bool (*applies)(const Survey *survey, const LogColumn *column);
    ColumnRole role;
} rules[] = {
    {"moves within a whole deck", moves_in_deck, ROLE_CARD},
    {"a time or a log level", is_logging, ROLE_BESIDE},
    {"a label like 'deck'", is_label, ROLE_BESIDE},
    {"the size needs it", fills_size, ROLE_CARD},
    {"a number named like 'seed'", is_named_number, ROLE_BESIDE},
    {"counts of top cards", counts_top_cards, ROLE_COUNT},
    {"the number of the row", numbers_rows, ROLE_BESIDE},
    {"cards of a hand", holds_cards, ROLE_CARD},
    {"like the other cards", is_like_the_cards, ROLE_CARD},
    {"a number that is no count", is_no_count, ROLE_BESIDE},
    {"a number that may be a count", may_be_count, ROLE_COUNT},
    {"outside the deck", is_outside, ROLE_BESIDE},
    {"the name of the row", names_rows, ROLE_BESIDE},
    {"the size has no room for it", exceeds_size, ROLE_BESIDE},
    {"the hand needs it", fills_hand, ROLE_CARD},
    {"inside the deck's brackets", is_enclosed, ROLE_CARD},
    {"in its place by luck", stays_by_luck, ROLE_CARD},
    {"nothing ever moves", never_moves, ROLE_CARD},
};

const char *log_rules_name(int rule)
{
    return rule < COUNT_OF(rules) ? rules[rule].name : NULL;
}

static bool ask_whether_count(const Survey *survey, const LogColumn *column, Error *error)
{
    const Label question =
        label_of(_("Is %s how often that order came up?"),
                 text_quote(survey_word(survey, survey->row[0], column->place)).text);
    return doubt_ask(survey->file->doubt, survey->row[0], question,
                     (LogAnswer){_("Yes, it is a count"), {.counted = true}},
                     (LogAnswer){_("No, leave it out"), {.uncounted = true}}, error);
}

static bool ask_whether_card(const Survey *survey, const LogColumn *column, Error *error)
{
    const int without = survey_count(survey, ROLE_CARD);
    const int with = without + survey_count(survey, ROLE_OPEN);
    const bool whole = survey->whole;
    const Label question =
        label_of(_("%s is always in the same place. Is it a card?"), text_quote(column->word).text);
    return doubt_ask(
        survey->file->doubt, survey->row[0], question,
        (LogAnswer){_("Yes, it is a card"), {.cards = whole ? with : 0, .hand = whole ? 0 : with}},
        (LogAnswer){_("No, leave it out"),
                    {.cards = whole ? without : 0, .hand = whole ? 0 : without}},
        error);
}

/* A heading says most. And a number that varies is likelier to be the count than one that does not,
 * such as the count that was expected. */
static int claim_to_count(const LogColumn *column)
{
    return word_names_counts(column->heading) ? 2 : !column->constant;
}

/* Whether the counts may be the last three digits of numbers like 41,667. Their thousands are then
 * the same in every row, and end the word before. */
static bool may_be_grouped(const Survey *survey, const LogColumn *count)
{
    const char *before = count > survey->column ? count[-1].word : "";
    const char *thousands = before + word_stem(before);
    bool grouped = *thousands && (thousands == before || thousands[-1] == ' ') &&
                   survey->model->separated && claim_to_count(count) == 1 &&
                   (survey->packed || count[-1].role != ROLE_CARD);
    for (int i = 0; grouped && i < survey->rows; i++)
        grouped = strlen(survey_word(survey, survey->row[i], count->place)) == 3 &&
                  text_ends_with(survey_word(survey, survey->row[i], count->place - 1), thousands);
    return grouped;
}

/* With --counted, the count is the number with the best claim, or else the last word. */
static bool settle_counts(Survey *survey, Error *error)
{
    LogColumn *count = NULL;
    const LogColumn *rival = NULL;
    for (LogColumn *column = survey->column; column < survey->end; column++) {
        if (column->role != ROLE_COUNT)
            continue;
        column->role = ROLE_BESIDE;
        if (count && claim_to_count(column) < claim_to_count(count))
            continue;
        const bool ties =
            count && claim_to_count(column) == claim_to_count(count) && !column->constant;
        rival = ties ? count : NULL;
        count = column;
    }
    if (count)
        count->role = ROLE_COUNT;
    if (!survey->file->options->counted)
        return !count || ask_whether_count(survey, count, error);
    if (!count)
        survey->column[survey->width + survey->model->enclosed].role = ROLE_COUNT;
    if (count && may_be_grouped(survey, count))
        return FAIL(error, _("the counts may be parted into thousands; write each as plain digits, "
                             "with no other number before it"));
    return !rival ||
           FAIL(error,
                _("either %s or %s may be the count; remove the other, or head the counts 'count'"),
                text_quote(survey_word(survey, survey->row[0], rival->place)).text,
                text_quote(survey_word(survey, survey->row[0], count->place)).text);
}

/* An open column is a doubt if an option can settle it. If none can, it is taken for a card, and
 * the size of the deck or the first faulty line then explains the refusal. */
static bool settle_the_rest(Survey *survey, Error *error)
{
    const int cards = survey_count(survey, ROLE_CARD);
    const bool can_ask = survey->whole ? !survey->cards && cards >= MIN_CARDS
                                       : survey->cards && cards > 0 && survey->width <= MAX_HAND;
    for (LogColumn *column = survey->column; column < survey->end; column++) {
        if (column->role == ROLE_OPEN && column->inside && can_ask &&
            (column->constant || !column->counts))
            return ask_whether_card(survey, column, error);
        column->role = column->role == ROLE_OPEN ? ROLE_CARD : column->role;
    }
    return true;
}

bool log_rules_apply(Survey *survey, Error *error)
{
    for (LogColumn *column = survey->column; column < survey->end; column++)
        column->role = is_absent(survey, column) ? ROLE_BESIDE : ROLE_OPEN;
    for (int rule = 0; rule < COUNT_OF(rules); rule++)
        for (LogColumn *column = survey->column; column < survey->end; column++)
            if (column->role == ROLE_OPEN &&
                rules[rule].name != survey->file->options->without_rule &&
                rules[rule].applies(survey, column))
                column->role = rules[rule].role;
    return survey_check_lines(survey, error) &&
           ((settle_counts(survey, error) && settle_the_rest(survey, error)) ||
            lines_fail_at(survey->file->name, survey->row[0]->line, error));
}
