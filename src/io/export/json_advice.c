/* JSON for a player's recordings. */
#include <math.h>

#include "io/export/json.h"
#include "io/json_value.h"
#include "run/advice/mash_advice.h"

static json_t *fit_json(const MashFit *fit)
{
    json_t *object = json_object();
    for (int i = 0; i < move_param_count(&move_mash); i++) {
        json_t *(*value)(double) =
            move_mash.params[i].kind == PARAM_CHANCE ? value_real : value_count;
        json_object_update_new(object, json_pack("{s{so so so}}", move_mash.params[i].name, "value",
                                                 value(fit->params[i].value), "low",
                                                 value(fit->params[i].low), "high",
                                                 value(fit->params[i].high)));
    }
    return object;
}

static json_t *need_json(const Advice *advice, Goal goal)
{
    const Need *need = &advice->needs[goal];
    const char *const keys[] = {"count", "low", "high", "with_cuts"};
    const int counts[] = {need->count, need->low, need->high, need->with_cuts};
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const bool known = (int)goal < advice->goals && counts[i] > 0 && counts[i] <= MOST_ADVISED;
        json_object_set_new(object, keys[i], value_count(known ? (double)counts[i] : NAN));
    }
    return object;
}

static json_t *warnings_json(const MashHabits *habits)
{
    json_t *array = json_array();
    for (int i = 0; i < habits->warning_count; i++)
        json_array_append_new(array, json_string(habits->warnings[i]));
    return array;
}

static json_t *tip_json(const Advice *advice)
{
    static const char *const keys[TIP_COUNT] = {[TIP_EVEN_SPLIT] = "split",
                                                [TIP_FINER_WEAVE] = "neatness",
                                                [TIP_LOOSER_WEAVE] = "neatness",
                                                [TIP_LEVEL_PACKETS] = "offset",
                                                [TIP_FREE_BOTTOM] = "bottom"};
    if (advice->tip == TIP_NONE)
        return json_null();
    return json_pack("{ss si}", "parameter", keys[advice->tip], "saves", advice->saved);
}

bool json_print_advice(FILE *stream, const void *data, Error *error)
{
    const Advice *advice = data;
    const double recordings = advice->recordings;
    Sequence routine;
    json_t *root =
        json_pack("{si si sb ss so so so so so s{so so}}", "cards", advice->cards, "recordings",
                  advice->recordings, "partial", advice->goals < GOAL_COUNT, "sequence",
                  step_print(&advice->fit.mash).text, "fit", fit_json(&advice->fit),
                  "seconds_by_hand", value_real(advice->seconds > 0 ? advice->seconds : NAN),
                  "top_stays", value_real(advice->fit.top.stays / recordings), "bottom_stays",
                  value_real(advice->fit.bottom.stays / recordings), "warnings",
                  warnings_json(&advice->habits), "needed", "order", need_json(advice, GOAL_ORDER),
                  "hand", need_json(advice, GOAL_HAND));
    json_object_set_new(root, "routine",
                        advice_routine(advice, &routine)
                            ? json_string(sequence_print(&routine).text)
                            : json_null());
    json_object_set_new(root, "habit", tip_json(advice));
    return value_print(stream, root, error);
}
