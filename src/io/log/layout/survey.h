/* A survey: the opening of a log seen as a table, and the facts about each of its columns. The
 * rules of rules.c decide from these facts what each column is. */
#pragma once

#include "io/log/layout/opening.h"

typedef enum { ROLE_OPEN, ROLE_CARD, ROLE_BESIDE, ROLE_COUNT } ColumnRole;

/* On a tie the earlier kind is taken for that of the cards. */
typedef enum {
    WORD_CODE,   /* a short word, like 10H */
    WORD_NUMBER, /* one that the deck may have */
    WORD_NAME,
    WORD_LARGE, /* a number beyond the size of the deck */
    WORD_KINDS
} WordKind;

/* Each fact holds for nearly all the rows, since any one row may be a header or at fault. */
typedef struct {
    int place;           /* among the words; -1 and the width are the numbers of Outside */
    const char *word;    /* in the model row */
    const char *heading; /* or "" */
    WordKind kind;
    int distinct;   /* words in it */
    bool inside;    /* it may be part of the deck */
    bool constant;  /* it has one word */
    bool shared;    /* other columns have some of its words too */
    bool known;     /* its words are labels of the deck, where those are known */
    bool logging;   /* see word_is_logging() */
    bool counts;    /* its words can be read as counts */
    bool clashes;   /* it repeats a card of its row, where no other column does */
    bool counts_up; /* its numbers go up by one, as in g1, g2, g3 */
    bool rises;     /* they always go up */
    double least, most, sum;
    ColumnRole role;
} LogColumn;

typedef struct {
    uint64_t hash;
    int place;
} SurveyWord;

typedef struct {
    const Opening *opening;
    LogFile *file;
    int cards; /* of the whole deck, or 0 if that is not known */
    int width; /* of the model row */
    int rows;
    const Record *row[OPENING_RECORDS]; /* the records that look alike */
    const Record *model;
    bool whole;      /* the rows have the same words in the columns that are inside */
    uint64_t packed; /* if that is one column of words like "312", their word_anagram(); else 0 */
    bool doubled;    /* both halves of those columns have the same words */
    bool repeats;    /* some rows are alike in those columns */
    bool listed;     /* the rows use the names of the deck list */
    WordKind kind;   /* of most cards */
    int stuck, recurring; /* repeats of words: those that keep to one column, and all */
    int words;
    SurveyWord *word; /* all that the rows hold, sorted */
    LogColumn column[RECORD_WORDS + 2], *end;
} Survey;

/* It lasts as long as the opening. */
Survey *survey_create(const Opening *opening);

/* Where a column is in any record. One of another width is matched from its ends. */
static inline int survey_index(const Survey *survey, const Record *record, int place)
{
    return place + (2 * place < survey->width ? 0 : record->count - survey->width);
}

/* Whether a record has as many words as the model, parted in the same way. */
static inline bool survey_has_shape(const Survey *survey, const Record *record)
{
    return record->count == survey->width && record->separated == survey->model->separated;
}

/* A column's word in any record, or "". */
const char *survey_word(const Survey *survey, const Record *record, int place);

WordKind survey_kind(const Survey *survey, const char *word);

/* Whether the deck's labels are known, and whether they hold this word. */
bool survey_has_labels(const Survey *survey);
bool survey_knows(const Survey *survey, const char *word);

/* The number of columns inside that have this role. */
int survey_count(const Survey *survey, ColumnRole role);

bool survey_has_role(const Survey *survey, ColumnRole role);

/* The number of different words in the columns of cards, but for those of a header. */
int survey_vocabulary(const Survey *survey);

/* How often a word is in the columns of cards, up to twice. */
int survey_times_a_card(const Survey *survey, const char *word);

/* Whether a word is in a column of cards. Place p is column p + 1. */
static inline bool survey_in_cards(const Survey *survey, const SurveyWord *word)
{
    return survey->column[word->place + 1].role == ROLE_CARD;
}

/* Gives every column a role, by the rules of rules.c. Fails with a doubt or a refusal. */
bool log_rules_apply(Survey *survey, Error *error);

/* The name of a rule, or NULL past the last. */
const char *log_rules_name(int rule);

/* Whether a record is a title, a header or a remark. The columns must have their roles. */
bool survey_is_title(const Survey *survey, const Record *record);

/* Whether a title is one from the top of the file again, but for its numbers, as in "Game 2". */
bool survey_repeats_title(const Survey *survey, const Record *record);

/* Refuses a game's history, a table of shares, cards that were parted into words, and lines of two
 * decks. */
bool survey_check_lines(const Survey *survey, Error *error);
