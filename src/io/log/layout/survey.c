#include "io/log/layout/survey.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "io/log/word.h"

enum { LONGEST_CODE = 3, ROWS_FOR_AN_EXCEPTION = 4 };

const char *survey_word(const Survey *survey, const Record *record, int place)
{
    if (place < 0 || place == survey->width)
        return place < 0 ? record->outside.before : record->outside.after;
    place = survey_index(survey, record, place);
    return place >= 0 && place < record->count ? record_word(record, place) : "";
}

WordKind survey_kind(const Survey *survey, const char *word)
{
    double value = 0;
    if (!word_read_number(word, &value))
        return text_width(word) <= LONGEST_CODE ? WORD_CODE : WORD_NAME;
    return survey->cards && (value < 0 || value > survey->cards) ? WORD_LARGE : WORD_NUMBER;
}

bool survey_has_labels(const Survey *survey)
{
    return survey->listed || (survey->file->labels.cards && !survey->file->labels.vacant);
}

bool survey_knows(const Survey *survey, const char *word)
{
    if (survey->file->labels.cards)
        return labels_find(&survey->file->labels, word) >= 0;
    return survey->listed && deck_list_find(survey->file->options->list, word) >= 0;
}

int survey_count(const Survey *survey, ColumnRole role)
{
    int count = 0;
    for (const LogColumn *column = survey->column; column < survey->end; column++)
        count += column->inside && column->role == role;
    return count;
}

int survey_vocabulary(const Survey *survey)
{
    int count = 0;
    const SurveyWord *last = NULL;
    for (const SurveyWord *word = survey->word; word < survey->word + survey->words; word++) {
        count += survey_in_cards(survey, word) && (!last || last->hash != word->hash);
        last = survey_in_cards(survey, word) ? word : last;
    }
    int headings = 0;
    for (const LogColumn *column = survey->column; column < survey->end; column++) {
        const char *word = survey_word(survey, survey->row[0], column->place);
        headings += column->role == ROLE_CARD && survey_times_a_card(survey, word) == 1;
    }
    const bool has_header = headings == survey_count(survey, ROLE_CARD) && survey->rows > count;
    return count - (has_header ? headings : 0);
}

int survey_times_a_card(const Survey *survey, const char *word)
{
    const uint64_t hash = word_hash(word);
    int low = 0;
    for (int high = survey->words; low < high;) {
        const int middle = (low + high) / 2;
        if (survey->word[middle].hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    int times = 0;
    for (; low < survey->words && survey->word[low].hash == hash && times < 2; low++)
        times += survey_in_cards(survey, &survey->word[low]);
    return times;
}

/* The model has the shape that is most common. Long lines and numbers are less often titles. */
static void choose_rows(Survey *survey)
{
    const Opening *opening = survey->opening;
    int numbers[OPENING_RECORDS] = {0};
    int best = opening->count - 1;
    for (int i = 0; i < opening->count; i++)
        numbers[i] = opening->at[i]->is_start ? -1 : record_numbers(opening->at[i]);
    for (int i = 0, most = 0; i < opening->count; i++) {
        int alike = 0;
        for (int j = 0; j < opening->count; j++)
            alike += opening->at[j]->count == opening->at[i]->count &&
                     opening->at[j]->separated == opening->at[i]->separated &&
                     numbers[j] == numbers[i];
        /* pandas heads its columns with numbers, and puts one more before each row. */
        const bool heads = i == 0 && opening->count > 1 && opening->at[1]->separated &&
                           opening->at[1]->count == opening->at[0]->count + 1;
        const int score =
            alike * alike * opening->at[i]->count * (numbers[i] == 2 && !heads ? 3 : 1);
        best = numbers[i] >= 0 && score >= most ? i : best;
        most = best == i ? score : most;
    }
    survey->model = opening->at[best];
    survey->width = survey->model->count;
    for (int i = 0; i < opening->count; i++) {
        const int count = opening->at[i]->count;
        const bool is_ragged = survey->rows > 0 && i < best && 2 * count > survey->width;
        if (numbers[i] == numbers[best] && (survey_has_shape(survey, opening->at[i]) || is_ragged))
            survey->row[survey->rows++] = opening->at[i];
    }
}

static uint64_t hash_places(const Survey *survey, const Record *row, int from, int to)
{
    uint64_t hash = 0;
    for (int place = from; place < to; place++)
        hash += word_hash(survey_word(survey, row, place));
    return hash;
}

/* Takes these places for a whole deck if most rows have one hash there, in more than one order. */
static bool take_if_whole(Survey *survey, const uint64_t *hashes, int from, int to)
{
    const int model = find_majority(hashes, survey->rows);
    const Record *rows[OPENING_RECORDS];
    int count = 0;
    bool moves = false;
    for (int i = 0; model >= 0 && i < survey->rows; i++) {
        if (hashes[i] != hashes[model] || survey->row[i]->count != survey->width)
            continue;
        rows[count++] = survey->row[i];
        for (int place = from; place < to && !moves; place++)
            moves = strcmp(record_word(rows[0], place), record_word(survey->row[i], place)) != 0;
    }
    if (count == 0 || (!moves && (to - from < survey->width || to - from < MIN_CARDS)))
        return false;
    for (int i = 0; i < count; i++)
        survey->row[i] = rows[i];
    survey->rows = count;
    survey->model = rows[count - 1];
    for (int place = 0; place < survey->width; place++)
        survey->column[place + 1].inside = place >= from && place < to;
    return survey->whole = true;
}

/* Tries the widest run of columns first. */
static bool find_whole_decks(Survey *survey)
{
    const int width = survey->width;
    const int margin = MIN(MAX_MARGIN, width - MAX(survey->cards, MIN_CARDS));
    uint64_t but_left[MAX_MARGIN + 1][OPENING_RECORDS] = {0};
    uint64_t right[MAX_MARGIN + 1][OPENING_RECORDS] = {0};
    uint64_t hashes[OPENING_RECORDS];
    for (int i = 0; margin >= 0 && i < survey->rows; i++) {
        const Record *row = survey->row[i];
        const uint64_t all = record_hash(row);
        for (int cut = 0; cut <= margin; cut++) {
            but_left[cut][i] = all - hash_places(survey, row, 0, cut);
            right[cut][i] = hash_places(survey, row, width - cut, width);
        }
    }
    for (int cut = 0; cut <= MIN(2 * margin, width - MAX(survey->cards, MIN_CARDS)); cut++) {
        for (int left = MIN(cut, margin); left >= 0 && cut - left <= margin; left--) {
            for (int i = 0; i < survey->rows; i++)
                hashes[i] = but_left[left][i] - right[cut - left][i];
            if (take_if_whole(survey, hashes, left, width - cut + left))
                return true;
        }
    }
    return false;
}

static void find_packed_decks(Survey *survey)
{
    uint64_t hashes[OPENING_RECORDS];
    for (int place = 0; !survey->listed && place < MIN(survey->width, MAX_MARGIN); place++) {
        /* Dates, and short numbers in a few rows, may be anagrams by luck. */
        const char *word = record_word(survey->model, place);
        if (word_is_logging(word) || (int)strlen(word) < MAX(survey->cards, 3))
            continue;
        for (int i = 0; i < survey->rows; i++)
            hashes[i] = word_anagram(survey_word(survey, survey->row[i], place));
        if (!take_if_whole(survey, hashes, place, place + 1))
            continue;
        survey->packed = word_anagram(record_word(survey->model, place));
        for (int other = 0; other < survey->width; other++)
            survey->doubled |=
                other != place && word_anagram(record_word(survey->model, other)) == survey->packed;
        return;
    }
}

/* Sets `repeats` and `doubled`. */
static void compare_rows(Survey *survey)
{
    uint64_t orders[OPENING_RECORDS] = {0};
    const int inside = survey_count(survey, ROLE_OPEN);
    bool doubled =
        survey->whole && inside > 2 && inside != survey->cards && inside * survey->rows >= 48;
    for (int i = 0; i < survey->rows; i++) {
        uint64_t halves = 0;
        for (int place = 0, at = 0; survey->whole && place < survey->width; place++) {
            if (!survey->column[place + 1].inside)
                continue;
            const char *word = record_word(survey->row[i], place);
            const uint64_t hash = word_hash(word);
            orders[i] = rng_mix(orders[i]) + hash;
            halves += at < inside / 2 ? hash : at >= inside - inside / 2 ? -hash : 0;
            at++;
        }
        doubled &= halves == 0;
        for (int j = 0; survey->whole && j < i; j++)
            survey->repeats |= orders[i] == orders[j];
    }
    survey->doubled |= doubled;
}

static int compare_words(const void *a, const void *b)
{
    const SurveyWord *left = a;
    const SurveyWord *right = b;
    return left->hash != right->hash ? (left->hash > right->hash) - (left->hash < right->hash)
                                     : left->place - right->place;
}

/* Sorts all the words, to see which of them recur and where. */
static void index_words(Survey *survey)
{
    SurveyWord *words =
        memory_new((size_t)survey->rows * (size_t)(survey->width + 2), sizeof *words);
    survey->word = arena_keep(&survey->file->stages, words);
    for (int i = 0; i < survey->rows; i++)
        for (int place = -1; place <= survey->width; place++)
            words[survey->words++] =
                (SurveyWord){word_hash(survey_word(survey, survey->row[i], place)), place};
    qsort(words, (size_t)survey->words, sizeof *words, compare_words);
    for (int first = 0, end = 0; first < survey->words; first = end) {
        while (end < survey->words && words[end].hash == words[first].hash)
            end++;
        const bool moves = words[first].place != words[end - 1].place;
        for (int i = first; i < end; i++) {
            LogColumn *column = &survey->column[words[i].place + 1];
            column->distinct += i == first || words[i].place != words[i - 1].place;
            column->shared |= moves;
        }
        const bool counted = end - first < survey->rows - 1;
        survey->recurring += counted ? end - first - 1 : 0;
        survey->stuck += counted && !moves ? end - first - 1 : 0;
    }
}

static bool repeats_in_row(const Survey *survey, const Record *row, int place, int but)
{
    const char *word = survey_word(survey, row, place);
    for (int i = 0; i < row->count; i++)
        if (record_word(row, i) != word && record_word(row, i) != survey_word(survey, row, but) &&
            strcmp(record_word(row, i), word) == 0)
            return true;
    return false;
}

static bool clashes(const Survey *survey, int place)
{
    int own = 0;
    int others = 0;
    for (int i = 0; i < survey->rows; i++) {
        own += repeats_in_row(survey, survey->row[i], place, -1);
        for (int other = 0; other < MIN(survey->width, MAX_MARGIN); other++)
            others += other != place && repeats_in_row(survey, survey->row[i], other, place);
    }
    return own >= MIN(2, survey->rows) && survey->rows > 1 && others == 0;
}

/* Sets `counts_up`, `rises`, `least` and `most`, from the numbers that end the column's words. */
static void follow_numbers(const Survey *survey, LogColumn *column)
{
    int by_one = 0;
    int rising = 0;
    double before = NAN;
    column->least = INFINITY;
    for (int i = 0; i < survey->rows; i++) {
        const char *word = survey_word(survey, survey->row[i], column->place);
        const char *digits = is_digit(*word) ? word : word + word_stem(word);
        const double value = *digits ? strtod(digits, NULL) : NAN;
        by_one += value == before + 1;
        rising += (value > before) - (value < before);
        column->sum += value;
        column->least = fmin(column->least, value);
        column->most = fmax(column->most, value);
        before = value;
    }
    /* Rows may be missing, and a count may start again. But so may a top card that counts up. */
    const bool may_skip = !column->inside || column->clashes || column->kind != WORD_NUMBER ||
                          (survey->cards && column->most > survey->cards);
    const bool like_a_card =
        is_digit(*column->word) && column->word[strspn(column->word, "0123456789.:)")]; /* 8C */
    column->counts_up =
        by_one > (may_skip && !like_a_card ? column->clashes : 2) &&
        (by_one == survey->rows - 1 || (may_skip && 3 * by_one >= 2 * survey->rows));
    column->rises = rising == survey->rows - 1 && survey->rows > ROWS_FOR_AN_EXCEPTION;
}

static void describe_column(const Survey *survey, LogColumn *column, const Record *header)
{
    int kinds[WORD_KINDS] = {0};
    int same = 0;
    int known = 0;
    int logging = 0;
    int counts = 0;
    const int place = column->place;
    /* Only the ends of a line can hold anything but cards and constant words. */
    const bool at_end = place < MAX_MARGIN || place >= survey->width - MAX_MARGIN;
    const int rows = at_end ? survey->rows : 1;
    column->word = survey_word(survey, survey->model, place);
    column->heading = header ? survey_word(survey, header, place) : "";
    for (int i = 0; i < survey->rows; i++)
        same += strcmp(survey_word(survey, survey->row[i], place), column->word) == 0;
    for (int i = survey->rows - rows; i < survey->rows; i++) {
        const char *word = survey_word(survey, survey->row[i], place);
        const WordKind kind = survey_kind(survey, word);
        kinds[kind]++;
        column->kind = kinds[kind] >= kinds[column->kind] ? kind : column->kind;
        known += survey_has_labels(survey) && survey_knows(survey, word);
        logging += *word && word_is_logging(word);
        counts += at_end && word_read_count(word, &(uint64_t){0});
    }
    const bool allows_header =
        !survey->whole && survey->rows >= ROWS_FOR_AN_EXCEPTION &&
        strcmp(survey_word(survey, survey->row[0], place), column->word) != 0;
    column->constant = same + allows_header == survey->rows;
    column->known = 2 * known > rows;
    column->logging = 2 * logging > rows;
    column->counts = 2 * counts > rows;
    column->clashes = column->counts && column->inside && !survey->whole && clashes(survey, place);
    follow_numbers(survey, column);
}

Survey *survey_create(const Opening *opening)
{
    LogFile *file = opening->records.file;
    const DeckList *list = file->options->list;
    Survey *survey = arena_keep(&file->stages, NEW(Survey));
    *survey = (Survey){opening, file, .cards = log_file_cards(file)};
    choose_rows(survey);
    for (int i = 0; list && i < survey->width; i++)
        survey->listed |= deck_list_find(list, record_word(survey->model, i)) >= 0;
    survey->end = survey->column + survey->width + 2;
    for (int place = -1; place <= survey->width; place++)
        survey->column[place + 1] =
            (LogColumn){.place = place, .inside = place >= 0 && place < survey->width};
    if (!find_whole_decks(survey))
        find_packed_decks(survey);
    compare_rows(survey);
    index_words(survey);

    const Record *header = NULL;
    for (int i = 0; opening->at[i] != survey->row[0]; i++)
        header = opening->at[i]->count == survey->width ? opening->at[i] : header;
    int kinds[WORD_KINDS] = {0};
    bool is_numbered = false;
    for (LogColumn *column = survey->column; column < survey->end; column++) {
        describe_column(survey, column, header);
        column->clashes &= !is_numbered; /* the row's number explains that */
        is_numbered |= column->inside && column->counts_up;
        /* A column that varies is far more likely to hold cards. */
        const bool varies = !column->constant && !column->counts_up;
        kinds[column->kind] += column->inside && !column->logging ? varies ? RECORD_WORDS : 1 : 0;
    }
    for (WordKind kind = 0; kind < WORD_KINDS; kind++)
        survey->kind = kinds[kind] > kinds[survey->kind] ? kind : survey->kind;
    return survey;
}

bool survey_has_role(const Survey *survey, ColumnRole role)
{
    for (const LogColumn *other = survey->column; other < survey->end; other++)
        if (other->role == role)
            return true;
    return false;
}
