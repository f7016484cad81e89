/* JSON for what is measured: a result, a mixing curve, a search. */
#include <math.h>

#include "io/export/json.h"
#include "io/export/json_diagnosis.h"
#include "report/tables/comparison.h"
#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"

static json_t *chi_square_json(ChiSquare chi_square)
{
    return json_pack("{so so so so}", "chi_square", value_real(chi_square.value), "df",
                     value_count(chi_square.df), "p", value_real(exp(chi_square.log_p)), "log10_p",
                     value_real(chi_square.log_p / M_LN10));
}

static json_t *tests_json(const Findings *findings)
{
    json_t *object = json_object();
    for (BiasTestId i = 0; i < BIAS_TEST_COUNT; i++)
        if (bias_test_at(i)->key)
            json_object_set_new(object, bias_test_at(i)->key, chi_square_json(findings->tests[i]));
    return object;
}

static json_t *positions_json(const Result *result)
{
    const Findings *findings = &result->findings;
    json_t *means = json_array();
    for (int position = 0; position < shape_seen(&result->tally.shape); position++)
        json_array_append_new(means, value_real(tally_mean_card(&result->tally, position)));
    json_t *object = chi_square_json(findings->tests[BIAS_POSITIONS]);
    json_object_update_new(object,
                           json_pack("{so so so}", "pearson", value_real(findings->pearson),
                                     "effect", value_real(findings->effect), "mean_card", means));
    return object;
}

static json_t *statistics_json(const Findings *findings)
{
    json_t *object = json_object();
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++) {
        const Histogram *found = &findings->statistics[id];
        json_object_update_new(object,
                               json_pack("{s{so so so so so so}}", statistic_at(id)->key, "mean",
                                         value_real(found->mean), "sd", value_real(found->sd),
                                         "fair_mean", value_real(found->fair_mean), "fair_sd",
                                         value_real(found->fair_sd), "z", value_real(found->z),
                                         "log10_p", value_real(found->log_p / M_LN10)));
    }
    return object;
}

static json_t *witness_json(const Witness *witness, const Settings *settings)
{
    const int number = witness->index + 1;
    switch (witness->kind) {
    case WITNESS_STATISTIC:
        return json_string(statistic_at((StatisticId)witness->index)->key);
    case WITNESS_PARITY:
        return json_string("parity");
    case WITNESS_SWAPS:
        return json_string("swaps");
    case WITNESS_CARD:
        return json_sprintf("position of card %d", number);
    case WITNESS_POSITION:
        return json_sprintf("card at position %d", number);
    case WITNESS_FOLLOWER:
        return number > settings->cards ? json_string("card at position 1")
                                        : json_sprintf("card after card %d", number);
    case WITNESS_IN_HAND:
        return json_sprintf("card %d in hand", number);
    case WITNESS_HAND_RUNS:
        return json_string("old neighbours in hand");
    case WITNESS_COPIES:
        return json_sprintf("copies of %s in hand", settings->list->name[witness->index]);
    case WITNESS_GROUP:
        return json_sprintf("%s in hand",
                            settings_shape(settings).game->group[witness->index].name);
    case WITNESS_QUESTION:
        return json_string(settings->game->question[witness->index].text);
    case WITNESS_REVEALED:
        break;
    }
    return json_string("revealed cards in hand");
}

static json_t *goal_json(const Distance *distance, const Settings *settings, Goal goal)
{
    json_t *object =
        goal == GOAL_HAND ? json_pack("{si}", "size", settings_hand(settings)) : json_object();
    json_object_update_new(
        object,
        json_pack(
            "{ss s{so so so so so so so so sb so} so}", "verdict", verdict_key(distance->verdict),
            "distance", "lower", value_real(distance->evidence.lower), "upper",
            value_real(distance->evidence.upper), "estimate",
            value_real(distance->evidence.estimate.value), "low",
            value_real(distance->evidence.estimate.low), "high",
            value_real(distance->evidence.estimate.high), "measured",
            value_real(distance->evidence.witness.distance), "margin",
            value_real(distance->evidence.margin), "witness",
            witness_json(&distance->evidence.witness, settings), "exact", distance->evidence.exact,
            "method", value_text(method_key(distance->method)), "trials_needed",
            value_count(distance->missing == MISSING_TRIALS ? distance->forecast.trials : NAN)));
    return object;
}

static json_t *odds_json(HandOdds odds)
{
    json_t *found = json_array();
    json_t *fair = json_array();
    for (int k = 0; k < odds.bins; k++) {
        json_array_append_new(found, value_real(odds.counts[k] / odds.trials));
        json_array_append_new(fair, value_real(odds.fair[k]));
    }
    Figure any = hand_at_least(&odds, 1);
    Figure mean = hand_mean(&odds);
    return json_pack("{so so so so so so}", "at_least_one", value_real(any.found),
                     "fair_at_least_one", value_real(any.fair), "mean", value_real(mean.found),
                     "fair_mean", value_real(mean.fair), "exactly", found, "fair_exactly", fair);
}

static json_t *names_json(const Tally *tally)
{
    const DeckList *list = tally->shape.list;
    json_t *names = json_array();
    for (int name = 0; name < list->names; name++) {
        json_t *item = json_pack("{ss si}", "name", list->name[name], "copies", list->copies[name]);
        json_object_update_new(item, odds_json(hand_odds_of_name(tally, name)));
        json_array_append_new(names, item);
    }
    return names;
}

static json_t *clumps_json(const Tally *tally)
{
    Clumps clumps = hand_clumps(tally);
    return json_pack("{so so so}", "mean", value_real(clumps.mean.found), "fair_mean",
                     value_real(clumps.mean.fair), "z", value_real(clumps.z));
}

static json_t *revealed_json(const Tally *tally)
{
    json_t *object = json_pack("{si}", "cards", tally->shape.revealed);
    json_object_update_new(object, odds_json(hand_odds_of_revealed(tally)));
    return object;
}

static json_t *hand_json(const Result *result)
{
    const Tally *tally = &result->tally;

    json_t *object =
        goal_json(&result->findings.distances[GOAL_HAND], &result->settings, GOAL_HAND);
    json_object_update_new(
        object,
        json_pack("{so so so}", "names",
                  tally_covers(tally, NEEDS_COPIES) ? names_json(tally) : json_null(), "revealed",
                  tally_covers(tally, NEEDS_REVEALED) ? revealed_json(tally) : json_null(),
                  "clumps", tally_covers(tally, NEEDS_CLUMPS) ? clumps_json(tally) : json_null()));
    return object;
}

static json_t *answer_json(QuestionTest answer)
{
    return json_pack("{ss so so sb so}", "question", answer.question->text, "chance",
                     value_real(answer.held / answer.trials), "fair",
                     value_real(answer.question->fair), "fair_is_exact",
                     answer.question->fair_trials == 0, "log10_p",
                     value_real(answer.log_p / M_LN10));
}

static json_t *game_json(const Tally *tally)
{
    const Game *game = tally->shape.game;
    json_t *questions = json_array();
    json_t *groups = json_array();
    for (int i = 0; i < question_test_count(tally); i++)
        json_array_append_new(questions, answer_json(question_test_at(tally, i)));
    for (int i = 0; game && i < game->groups; i++) {
        json_t *item =
            json_pack("{ss si}", "name", game->group[i].name, "cards", game->group[i].cards);
        if (tally_covers(tally, NEEDS_GROUPS))
            json_object_update_new(item, odds_json(hand_odds_of_group(tally, i)));
        for (StreakKind kind = 0; tally_covers(tally, NEEDS_STREAKS) && kind < STREAK_KINDS;
             kind++) {
            const Figure mean = group_longest(tally, i, kind);
            json_object_set_new(item, kind == STREAK_RUN ? "longest_run" : "longest_drought",
                                json_pack("{so so}", "mean", value_real(mean.found), "fair_mean",
                                          value_real(mean.fair)));
        }
        json_array_append_new(groups, item);
    }
    return json_pack("{so so}", "questions", questions, "groups", groups);
}

static json_t *mash_json(const MashInUse *mash)
{
    if (mash->hands == HANDS_NONE)
        return json_null();
    return json_pack("{ss ss}", "hands", mash->hands == HANDS_MINE ? "mine" : "typical", "sequence",
                     step_print(&mash->whole).text);
}

static void add_situation(json_t *object, const Settings *settings)
{
    for (SpecKind kind = SPEC_KNOWN; kind <= SPEC_ALIKE; kind++)
        json_object_set_new(object, spec_key(kind),
                            value_text(game_spec_text(&settings->game_spec, kind)));
}

static json_t *heading_json(const Settings *settings, uint64_t trials, bool seeded, bool partial)
{
    return json_pack("{si sI so sb so}", "cards", settings->cards, "trials", (json_int_t)trials,
                     "seed", value_count(seeded ? (double)settings->seed : NAN), "partial", partial,
                     "mash", mash_json(&settings->mash));
}

static json_t *judging_json(const Settings *settings)
{
    json_t *object = json_pack("{ss so}", "goal", goal_key(settings->goal), "tolerance",
                               value_real(settings->tolerance));
    add_situation(object, settings);
    return object;
}

static json_t *between_json(const Result *between)
{
    if (!between)
        return json_null();
    json_t *object = json_pack(
        "{sI sb ss so}", "trials", (json_int_t)between->tally.trials, "bias_detected",
        between->findings.bias_detected, "verdict", verdict_key(result_distance(between)->verdict),
        "order",
        goal_json(&between->findings.distances[GOAL_ORDER], &between->settings, GOAL_ORDER));
    json_object_update_new(object, tests_json(&between->findings));
    return object;
}

static json_t *audit_json(const Result *result)
{
    const RepeatFindings *repeats = &result->findings.repeats;
    json_t *object = diagnosis_json(result);
    json_object_update_new(
        object, json_pack("{so si sb so}", "repeated_orders",
                          value_count(repeats->watched > 0 ? repeats->repeated : NAN), "cards_seen",
                          shape_seen(&result->tally.shape), "suspicious", result->suspicious,
                          "between_decks", between_json(result->between)));
    return object;
}

bool json_print_result(FILE *stream, const Result *result, Error *error)
{
    const Settings *settings = &result->settings;
    const Findings *findings = &result->findings;
    const Bounds *bounds = &findings->bounds;
    const Distance *order = &findings->distances[GOAL_ORDER];
    const SequenceText sequence = sequence_print(&settings->sequence);

    const bool moves = result_covers(result, COVERS_MOVES);

    json_t *root = json_pack("{so}", "sequence", value_text(moves ? sequence.text : NULL));
    json_object_update_new(root,
                           heading_json(settings, result->tally.trials, moves, result->partial));
    json_object_set_new(root, "seconds_by_hand", value_real(result_seconds(result)));
    json_object_update_new(root, tests_json(findings));
    json_object_update_new(
        root, json_pack("{so so s{so so} so}", "positions", positions_json(result), "statistics",
                        statistics_json(findings), "randomness", "bits",
                        value_real(bounds->entropy.bits), "needed", value_real(order->bits_needed),
                        "period", value_count(bounds->period ? (double)bounds->period : NAN)));
    json_object_update_new(root, judging_json(settings));
    json_object_update_new(
        root, json_pack("{so so ss sb}", "order", goal_json(order, settings, GOAL_ORDER), "hand",
                        hand_json(result), "verdict", verdict_key(result_distance(result)->verdict),
                        "bias_detected", findings->bias_detected));
    json_object_update_new(root, game_json(&result->tally));
    if (!moves)
        json_object_update_new(root, audit_json(result));
    return value_print(stream, root, error);
}

static json_t *summary_json(const Summary *summary, const Settings *settings)
{
    if (!summary)
        return json_null();
    const Distance *distances = summary->distances;
    return json_pack("{ss si sI so so so ss sb}", "sequence", summary->sequence.text, "moves",
                     summary->moves, "trials", (json_int_t)summary->trials, "seconds_by_hand",
                     value_real(summary->seconds), "order",
                     goal_json(&distances[GOAL_ORDER], settings, GOAL_ORDER), "hand",
                     goal_json(&distances[GOAL_HAND], settings, GOAL_HAND), "verdict",
                     verdict_key(distances[settings->goal].verdict), "proved",
                     distances[settings->goal].verdict == VERDICT_FAIR);
}

static json_t *summaries_json(const Summary *summaries, int count, const Settings *settings)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, summary_json(&summaries[i], settings));
    return array;
}

static json_t *repair_json(const Repair *repair, const Settings *settings)
{
    if (!repair->found)
        return json_null();
    const Step *step = sequence_row(&settings->sequence, repair->row);
    json_t *object = summary_json(&repair->summary, settings);
    json_object_update_new(
        object, json_pack("{ss si}", "step", step_print(step).text, "repeats", repair->repeats));
    return object;
}

bool json_print_curve(FILE *stream, const void *data, Error *error)
{
    const Curve *curve = data;
    const Settings *settings = &curve->settings;
    json_t *root = json_pack("{ss}", "sequence", sequence_print(&settings->sequence).text);
    json_object_update_new(root, heading_json(settings, settings->trials, true, !curve->done));
    json_object_update_new(root, judging_json(settings));
    json_object_update_new(
        root, json_pack("{so so}", "steps",
                        summaries_json(curve->points, MIN(curve->steps, curve->length), settings),
                        "enough", summary_json(curve_enough(curve), settings)));
    json_object_set_new(root, "repair", repair_json(&curve->repair, settings));
    return value_print(stream, root, error);
}

bool json_print_search(FILE *stream, const void *data, Error *error)
{
    const Search *search = data;
    const Settings *settings = &search->settings;
    json_t *root = heading_json(settings, settings->trials, true, search->partial);
    json_object_update_new(root, judging_json(settings));
    json_object_update_new(
        root, json_pack("{so si so so}", "within", value_real(search->within), "tried",
                        search->tried, "best", summary_json(search_best(search), settings),
                        "frontier", summaries_json(search->frontier, search->length, settings)));
    return value_print(stream, root, error);
}

bool json_print_comparison(FILE *stream, const void *data, Error *error)
{
    const Comparison *comparison = data;
    json_t *pins = json_array();
    for (int i = 0; i < comparison->count; i++) {
        const Result *result = comparison->results[i];
        Summary summary;
        summary_of_result(&summary, result);
        json_t *pin = json_pack("{ss si}", "name", comparison->names[i], "cards", summary.cards);
        json_object_set_new(pin, "mash", mash_json(&result->settings.mash));
        json_object_update_new(pin, summary_json(&summary, &result->settings));
        add_situation(pin, &result->settings);
        json_object_update_new(pin, game_json(&result->tally));
        json_array_append_new(pins, pin);
    }
    return value_print(stream, json_pack("{so}", "pins", pins), error);
}
