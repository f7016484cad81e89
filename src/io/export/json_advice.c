/* JSON for a player's recordings. */
#include <math.h>
#include <string.h>

#include "io/export/json.h"
#include "io/json_value.h"
#include "report/words/mash_words.h"
#include "shuffle/language/language.h"
#include "shuffle/mash.h"

static json_t *fit_json(const MashFit *fit)
{
    json_t *object = json_object();
    for (int i = 0; i < move_param_count(&move_mash); i++) {
        json_t *(*value)(double) = i == MASH_NEATNESS ? value_real : value_count;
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
    const char *const keys[] = {"count", "low", "high"};
    const int counts[] = {need->count, need->low, need->high};
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const bool known = (int)goal < advice->goals && counts[i] <= MOST_ADVISED;
        json_object_set_new(object, keys[i], value_count(known ? (double)counts[i] : NAN));
    }
    return object;
}

static json_t *warnings_json(const Advice *advice)
{
    GROWING(lines);
    describe_warnings(&lines, advice);
    json_t *array = json_array();
    for (const char *line = lines.text; *line; line = strchr(line, '\n') + 1)
        json_array_append_new(array, json_stringn(line, strcspn(line, "\n")));
    return array;
}

bool json_print_advice(FILE *stream, const void *data, Error *error)
{
    const Advice *advice = data;
    return value_print(
        stream,
        json_pack("{si si sb ss so so so so so s{so so}}", "cards", advice->cards, "recordings",
                  advice->recordings, "partial", advice->goals < GOAL_COUNT, "sequence",
                  step_print(&advice->fit.mash).text, "fit", fit_json(&advice->fit),
                  "seconds_by_hand", value_real(advice->seconds > 0 ? advice->seconds : NAN),
                  "top_stays", value_real(advice->habits.top_stays), "bottom_stays",
                  value_real(advice->habits.bottom_stays), "warnings", warnings_json(advice),
                  "needed", "order", need_json(advice, GOAL_ORDER), "hand",
                  need_json(advice, GOAL_HAND)),
        error);
}
