#include "run/audit/audit.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/text/number.h"
#include "deck/question.h"
#include "run/audit/deck_counter.h"
#include "stats/bias/pair_bet.h"
#include "stats/fair/tails.h"

#define SUSPICIOUS_LUCK 0.001
#define BET_COST 0.6 /* the time of the bet on pairs, over that of reading the decks for it */

struct Audit {
    Arena *arena;
    DeckCounter decks;
    /* Independent fair decks are fair shuffles of each other too. Decks that were not reset, or
     * that came from seeds in a row, may look fair one by one and are not. */
    DeckCounter between;
    uint16_t place_before[MAX_CARDS];
    uint64_t added;
    PairBet *bet; /* or NULL, if the decks do not suit it */
};

void audit_use_settings(Audit *audit, const Settings *settings)
{
    audit->decks.settings = *settings;
    audit->decks.settings.sequence.length = 0;
}

Audit *audit_create(const Settings *settings, Arena *arena)
{
    Audit *audit = NEW(Audit);
    audit->arena = arena;
    audit_use_settings(audit, settings);
    return audit;
}

void audit_free(Audit *audit)
{
    deck_counter_release(&audit->decks);
    deck_counter_release(&audit->between);
    free(audit->bet);
    free(audit);
}

const Settings *audit_settings(const Audit *audit)
{
    return &audit->decks.settings;
}

bool audit_has_begun(const Audit *audit)
{
    return audit->decks.tally.cells != NULL;
}

static bool fit_hand(Settings *settings, int seen, Error *error)
{
    if (settings->observed.unordered && !settings->hand && seen > MAX_HAND)
        return FAIL(error, _("--unordered takes hands up to the limit of %d cards, not %d"),
                    MAX_HAND, seen);
    if (settings->hand > seen ||
        (settings->observed.unordered && settings->hand && seen % settings->hand != 0))
        return FAIL(error, _("--hand is %d, but the log shows %d cards of each game"),
                    settings->hand, seen);
    if (!settings->hand && seen <= MAX_HAND)
        settings->hand = seen;
    return true;
}

static bool check_questions(const Settings *settings, int seen, Error *error)
{
    for (int i = 0; settings->game && i < settings->game->questions; i++) {
        const Question *question = &settings->game->question[i];
        if (question_depth(question) > seen ||
            (settings->observed.unordered && !question_is_of_hand(question, settings->hand)))
            return FAIL(
                error,
                settings->observed.unordered
                    ? _("%s asks about more than the log shows, which is sorted hands of %d cards")
                    : _("%s asks about more than the log shows, which is the top %d cards"),
                text_quote(question->text).text,
                settings->observed.unordered ? settings->hand : seen);
    }
    return true;
}

static bool begin_between(Audit *audit, Error *error)
{
    Settings *settings = &audit->between.settings;
    *settings = audit->decks.settings;
    settings->list = NULL;
    settings->game = NULL;
    settings->game_spec.count = 0;
    settings->observed.relative = true;
    settings->revealed =
        settings->observed.unseen ? settings->cards - settings->observed.unseen : 0;
    if (settings->observed.unseen || settings->observed.by_name)
        settings->coverage &= ~(Coverage)COVERS_REPEATS;
    return deck_counter_begin(&audit->between, error);
}

bool audit_begin(Audit *audit, const AuditForm *form, Error *error)
{
    assert(!audit_has_begun(audit));
    Settings *settings = &audit->decks.settings;
    const int seen = form->cards - form->observed.unseen;
    const bool is_part = seen > 0 && seen < form->cards;
    if (form->list && form->list->cards != form->cards)
        return FAIL(error, _("--deck: the list has %d cards, but the shuffles have %d"),
                    form->list->cards, form->cards);
    settings->cards = form->cards;
    settings->list = form->list;
    settings->observed = form->observed;
    settings->observed.may_be_sorted = !form->in_turn;
    settings->coverage = form->coverage;
    if (covers(form->coverage, COVERS_ORDER) && seen > MAX_ORDERS_CARDS && seen <= MAX_BET_CARDS) {
        audit->bet = pair_bet_create(seen, settings->tolerance, !form->in_turn);
        audit->decks.least_to_pass = pair_bet_decks_needed(audit->bet);
    }
    return (!is_part || fit_hand(settings, seen, error)) && settings_check(settings, error) &&
           settings_settle(settings, audit->arena, NULL, error) &&
           (!is_part || check_questions(settings, seen, error)) &&
           game_check_places(settings->game, settings->hand, error) &&
           deck_counter_begin(&audit->decks, error) &&
           (!form->in_turn || begin_between(audit, error));
}

void audit_add_deck(Audit *audit, const uint16_t *order, uint64_t line)
{
    deck_counter_add(&audit->decks, order, line);
    if (audit->bet)
        pair_bet_add(audit->bet, order);
    if (!audit->between.tally.cells)
        return;
    uint16_t relative[MAX_CARDS];
    for (int place = 0, cards = audit->between.settings.cards; place < cards; place++) {
        relative[place] = audit->place_before[order[place]];
        audit->place_before[order[place]] = (uint16_t)place;
    }
    if (audit->added++ > 0)
        deck_counter_add(&audit->between, relative, line);
}

Tally *audit_add_counts(Audit *audit, uint64_t trials, Error *error)
{
    Tally *tally = &audit->decks.tally;
    if (trials > MAX_TRIALS - tally->trials) {
        error_set(error, _("the counts add up to more than the limit of %s trials"),
                  number_grouped(MAX_TRIALS).text);
        return NULL;
    }
    tally->trials += trials;
    return tally;
}

void audit_label(Audit *audit, const char *const *labels)
{
    audit->decks.settings.observed.labels = labels;
}

static int badness(Verdict verdict)
{
    return verdict == VERDICT_UNFAIR ? 2 : verdict == VERDICT_UNDECIDED;
}

/* A shuffle of an independent deck is never further from fair than the decks themselves. */
static bool shows_more(const Findings *between, const Findings *decks)
{
    const Distance *far = &between->distances[GOAL_ORDER];
    const Distance *near = &decks->distances[GOAL_ORDER];
    return between->bias_detected &&
           (!decks->bias_detected || far->signal > near->signal + 6 * (far->noise + near->noise));
}

static void take_the_worse(Result *result)
{
    Findings *findings = &result->findings;
    const Findings *between = &result->between->findings;
    const RepeatFindings *repeats = &findings->repeats;
    const bool all_equal = repeats->watched > 1 && repeats->repeated == repeats->watched - 1;
    result->dependent = shows_more(between, findings) && !all_equal;
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        Distance *distance = &findings->distances[goal];
        const Distance *other = &between->distances[goal];
        const int worse = badness(other->verdict) - badness(distance->verdict);
        if (worse > 0 || (worse == 0 && result->dependent &&
                          distance_figure(other) > distance_figure(distance))) {
            *distance = *other;
            distance->from_between = true;
        }
    }
    findings->bias_detected |= between->bias_detected;
    if (result->dependent)
        result->looks_like = result->between->looks_like;
    if (between->least_log_p < findings->least_log_p) {
        findings->least_log_p = between->least_log_p;
        findings->least_label = N_("each deck against the one before");
    }
    findings->tested += between->tested;
}

/* The bet on pairs is costly. It is tried before a pass, and at the end of a log that is undecided
 * and long enough. It would overstate the distance where decks depend on each other, or cards
 * stick. */
static bool wants_pair_bet(const Audit *audit, const Result *result)
{
    const Findings *findings = &result->findings;
    const Distance *distance = &findings->distances[GOAL_ORDER];
    if (!audit->bet || result->dependent || findings->repeats.log_p < DETECTION_LOG_P)
        return false;
    return verdict_is_mixed(distance->verdict) ||
           (distance->verdict == VERDICT_UNDECIDED && !distance->stuck && !result->partial &&
            4 * result->tally.trials >= (uint64_t)pair_bet_decks_needed(audit->bet));
}

static void try_pair_bet(Audit *audit, Findings *findings, const Progress *progress)
{
    const BetOutcome outcome = pair_bet_test(audit->bet, progress);
    findings_add_test(findings, BIAS_PAIR_BET, outcome.test);
    if (outcome.test.log_p < DETECTION_LOG_P)
        distance_raise(&findings->distances[GOAL_ORDER], outcome.signal,
                       audit->decks.settings.tolerance);
}

double audit_result_cost(const Audit *audit)
{
    return audit->bet ? BET_COST * pair_bet_decks_needed(audit->bet) : 0;
}

Result *audit_result(Audit *audit, bool partial, const Progress *progress, Error *error)
{
    const Settings *settings = &audit->decks.settings;
    const Origin origin = settings->observed.unseen == 0                 ? ORIGIN_DECKS
                          : settings->observed.unseen == settings->cards ? ORIGIN_GAMES
                                                                         : ORIGIN_HANDS;
    Result *result = deck_counter_result(&audit->decks, origin, error);
    if (!result)
        return NULL;
    result->partial = partial;
    if (audit->added > 1) {
        result->between = deck_counter_result(&audit->between, origin, error);
        if (!result->between) {
            result_free(result);
            return NULL;
        }
        take_the_worse(result);
    }
    Findings *findings = &result->findings;
    if (wants_pair_bet(audit, result))
        try_pair_bet(audit, findings, progress);
    for (Goal goal = 0; findings->bias_detected && goal < GOAL_COUNT; goal++)
        distance_refuse_pass(&findings->distances[goal]);
    result->luck = findings->tested ? fmin(exp(findings->least_log_p) * findings->tested, 1) : NAN;
    result->suspicious = !findings->bias_detected && result->luck < SUSPICIOUS_LUCK;
    return result;
}
