#include "deck/question.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"

enum { MAX_QUESTION_BYTES = 1200 };

/* "2", "2-4", or where `open` allows "2+". Returns what follows, or NULL. */
static const char *read_range(const char *text, bool open, int *low, int *high)
{
    int *const ends[] = {low, high};
    for (int i = 0; i < 2; i++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > 6)
            return NULL;
        *ends[i] = *high = (int)strtol(text, NULL, 10);
        text += digits;
        const char *mark = text + strspn(text, " ");
        if (i == 0 && open && *mark == '+') {
            *high = MAX(MAX_CARDS, *low);
            return mark + 1;
        }
        if (i == 1 || *mark != '-')
            break;
        text = mark + 1 + strspn(mark + 1, " ");
    }
    return text;
}

/* Reads "2-4 of ", and returns what follows it; or NULL. */
static const char *read_count(const char *text, Clause *clause)
{
    text = read_range(text + strspn(text, " "), true, &clause->low, &clause->high);
    text = text ? text + strspn(text, " ") : "";
    return text_starts_with(text, "of ") ? text + strlen("of ") : NULL;
}

/* Cuts a closing "in 7" or "in 8-13" off the text. */
static bool cut_places(char *text, Clause *clause, const Game *game, Error *error)
{
    char *in = NULL;
    for (char *at = text; *at; at++)
        in = text_starts_with(at, " in ") ? at : in;
    const char *places = in ? in + strlen(" in ") + strspn(in + strlen(" in "), " ") : "";
    int first = 0;
    int last = 0;
    const char *rest = read_range(places, false, &first, &last);
    clause->end = game->hand;
    clause->of_hand = !in || !rest || *rest;
    if (clause->of_hand)
        return true;
    clause->first = strchr(places, '-') ? first - 1 : 0;
    clause->end = last;
    if (clause->first < 0 || clause->first >= last || last > game->cards)
        return FAIL(error,
                    _("%s are not places of a deck of %d; write 7 for the top seven, or 8-13"),
                    text_quote(places).text, game->cards);
    *in = '\0';
    return true;
}

bool clause_parse_subject(Clause *clause, const char *text, const Game *game, Error *error)
{
    char storage[MAX_QUESTION_BYTES + 1];
    text_copy(storage, sizeof storage, text);
    char *what = text_trim(storage);
    if (!cut_places(what, clause, game, error))
        return false;
    what = text_trim(what);
    clause->any = strcasecmp(what, "any") == 0;
    if (clause->any)
        return game->list || FAIL(error, _("'any' means any one name, so it needs a deck list"));
    return game_mark(game, what, clause->member, error);
}

bool clause_check_places(const Clause *clause, int hand, Error *error)
{
    return !clause->of_hand || hand > 0 ||
           FAIL(error, _("say how many cards you looked at, as in 'lands in 7', or set the size of "
                         "the hand"));
}

/* An "and" parts clauses only before a count, and outside quotes: names hold the word too. */
static char *end_of_clause(char *text)
{
    Clause unused;
    for (bool quoted = false; *text; text++) {
        quoted ^= *text == '"' && (quoted || strchr(text + 1, '"'));
        if (!quoted && text_starts_with(text, " and ") && read_count(text + 5, &unused))
            break;
    }
    return text;
}

static bool parse_clause(Clause *clause, const char *text, const Game *game, Error *error)
{
    const char *subject = read_count(text, clause);
    if (!subject)
        return FAIL(error,
                    _("write a question like '2-4 of lands in 7' or '1+ of Sol Ring in 10'"));
    if (clause->low > clause->high)
        return FAIL(error, _("the count %d-%d runs backwards"), clause->low, clause->high);
    return clause_parse_subject(clause, subject, game, error);
}

bool question_parse(Question *question, const char *text, const Game *game, Error *error)
{
    char folded[MAX_QUESTION_BYTES + 1];
    *question = (Question){.text = text};
    if (!text_copy(folded, sizeof folded, text))
        return FAIL(error, _("it is longer than the limit of %d bytes"), MAX_QUESTION_BYTES);
    text_fold(folded);
    for (char *clause = folded; question->count < MAX_CLAUSES;) {
        char *end = end_of_clause(clause);
        const bool last = !*end;
        *end = '\0';
        if (!parse_clause(&question->clauses[question->count++], clause, game, error))
            return false;
        if (last)
            return true;
        clause = end + strlen(" and ");
    }
    return FAIL(error, _("it has more than the limit of %d clauses"), MAX_CLAUSES);
}

static bool holds_for_a_name(const Clause *clause, const DeckList *list, const uint16_t *order)
{
    uint16_t held[MAX_CARDS];
    bool holds = false;
    memset(held, 0, sizeof *held * (size_t)list->names);
    for (int place = clause->first; place < clause->end; place++)
        held[list->name_of[order[place]]]++;
    for (int name = 0; name < list->names; name++)
        holds |= held[name] >= clause->low && held[name] <= clause->high;
    return holds;
}

bool question_holds(const Question *question, const Game *game, const uint16_t *order)
{
    bool holds = true;
    for (const Clause *clause = question->clauses; clause < question->clauses + question->count;
         clause++) {
        int held = 0;
        for (int place = clause->first; place < clause->end; place++)
            held += clause->member[order[place]];
        holds &= clause->any ? holds_for_a_name(clause, game->list, order)
                             : held >= clause->low && held <= clause->high;
    }
    return holds;
}

int question_depth(const Question *question)
{
    int depth = 0;
    for (int i = 0; i < question->count; i++)
        depth = MAX(depth, question->clauses[i].end);
    return depth;
}

bool question_is_of_hand(const Question *question, int hand)
{
    bool of_hand = true;
    for (int i = 0; i < question->count; i++)
        of_hand &= question->clauses[i].first == 0 && question->clauses[i].end == hand;
    return of_hand;
}
