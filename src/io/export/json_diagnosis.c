#include "io/export/json_diagnosis.h"

#include <math.h>

#include "report/words/bug_words.h"

/* As the log or the deck list has it. Null if the cards go by their place in the deck before. */
static json_t *label_json(const TallyShape *shape, int card)
{
    if (shape->observed.relative || (!shape->observed.labels && !shape->list))
        return json_null();
    return value_text(shape->observed.labels ? shape->observed.labels[card]
                                             : shape->list->name[shape->list->name_of[card]]);
}

static json_t *start_json(const Result *result)
{
    const TallyShape *shape = &result->tally.shape;
    const Diagnosis *found = &result->looks_like;
    json_t *order = json_array();
    for (int place = 0; place < shape->cards; place++) {
        json_t *label = label_json(shape, found->has_start ? found->start[place] : place);
        if (json_is_null(label)) {
            json_decref(order);
            return label;
        }
        json_array_append_new(order, label);
    }
    return order;
}

static json_t *amount_json(const Diagnosis *found, const Bug *bug)
{
    return value_count(found->bug == bug ? (double)found->amount : NAN);
}

json_t *diagnosis_json(const Result *result)
{
    const Diagnosis *found = &result->looks_like;
    const bool stuck = found->bug == &bug_stuck_card && !result->dependent;
    return json_pack(
        "{so so so so so so so}", "looks_like", value_text(found->bug ? found->bug->key : NULL),
        "cure", value_text(found->bug ? found->bug->cure : NULL), "swaps",
        amount_json(found, &bug_few_swaps), "key_values", amount_json(found, &bug_tied_keys),
        "stuck_card", stuck ? label_json(&result->tally.shape, found->card) : json_null(),
        "seed_bits", value_count(round(result_seed_bits(result))), "start_order",
        start_json(result));
}
