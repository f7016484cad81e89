#include "ui/state/pins.h"

#include <assert.h>
#include <string.h>

#include "io/store/pin_store.h"
#include "io/store/preset_store.h"
#include "run/setting_table.h"

#define MOST_TRIALS_AGAIN 10000000 /* so that a pin is soon back */

bool pins_restore(Pins *pins, const Settings *defaults, Arena *arena, Error *error)
{
    Label names[4 * MAX_PINS]; /* two laboratories at once may have stored more than fit */
    const int stored = pin_store_list(names, COUNT_OF(names));
    bool all = true;
    for (int i = 0; i < stored && pins->count < MAX_PINS; i++) {
        Pin *pin = &pins->pins[pins->count];
        *pin = (Pin){.name = names[i]};
        settings_init(&pin->settings);
        pin->settings.threads = defaults->threads;
        const bool loaded = pin_store_load(names[i].text, &pin->settings, arena, error) &&
                            settings_check(&pin->settings, error) &&
                            settings_settle(&pin->settings, arena, NULL, error);
        pin->settings.trials = MIN(pin->settings.trials, MOST_TRIALS_AGAIN);
        pin->settings.seed_chosen = false;
        pins->count += loaded;
        all &= loaded;
    }
    return all;
}

static bool is_taken(const Pins *pins, const char *name)
{
    for (int i = 0; i < pins->count; i++)
        if (strcmp(pins->pins[i].name.text, name) == 0)
            return true;
    return pin_store_has(name);
}

bool pins_add(Pins *pins, const Result *result, Error *error)
{
    assert(pins->count < MAX_PINS);
    Pin *pin = &pins->pins[pins->count];
    *pin = (Pin){{"A"},
                 result->settings,
                 result_share(result),
                 result_covers(result, COVERS_MOVES) ? NULL : result};
    for (int tried = 1; is_taken(pins, pin->name.text); tried++)
        pin->name = tried < 26 ? label_of("%c", 'A' + tried) : label_of("%d", tried);
    pin->settings.trials = result->tally.trials;
    pins->count++;
    return pin->audit || pin_store_save(pin->name.text, &pin->settings, error) ||
           FAIL_AT(error, "this pin will not outlast quitting");
}

bool pins_rename(Pins *pins, int index, const char *name, Error *error)
{
    Pin *pin = &pins->pins[index];
    if (strcmp(name, pin->name.text) == 0)
        return true;
    if (is_taken(pins, name))
        return FAIL(error, "there is already a pin named %s", text_quote(name).text);
    if (!preset_check_name(name, "a pin", error) || !pin_store_rename(pin->name.text, name, error))
        return false;
    pin->name = label_of("%s", name);
    return true;
}

bool pins_delete(Pins *pins, Tasks *tasks, int index, Error *error)
{
    Pin *pin = &pins->pins[index];
    if (!pin_store_delete(pin->name.text, error))
        return false;
    tasks_drop(tasks, &task_pin);
    result_free(pin->result);
    memmove(pin, pin + 1, sizeof *pin * (size_t)(--pins->count - index));
    return true;
}

void pins_update(Pins *pins, Tasks *tasks, bool wanted)
{
    for (Pin *pin = pins->pins; pin < pins->pins + pins->count; pin++) {
        const TaskState state = tasks_state(tasks, &task_pin);
        if (pin->result)
            continue;
        if (state.output)
            pin->result = result_share(state.output);
        if (state.output || (state.started && !wanted))
            tasks_drop(tasks, &task_pin);
        else if (wanted && !state.started)
            tasks_start(tasks, &task_pin, &pin->settings);
        if (!pin->result)
            return;
    }
}

bool pins_are_measured(const Pins *pins)
{
    for (int i = 0; i < pins->count; i++)
        if (!pins->pins[i].result)
            return false;
    return true;
}

static bool is_same_run(const Result *a, const Result *b)
{
    return b && a->origin == ORIGIN_RUN && b->origin == ORIGIN_RUN &&
           a->settings.seed == b->settings.seed && !settings_differ(&a->settings, &b->settings);
}

Comparison pins_comparison(const Pins *pins, const Result *now)
{
    Comparison comparison = {0};
    for (const Pin *pin = pins->pins; pin < pins->pins + pins->count; pin++)
        if (pin->result)
            comparison_add(&comparison, pin->name.text, pin->result);
    if (comparison.count < 2 || !is_same_run(comparison.results[comparison.count - 1], now))
        comparison_add(&comparison, "now", now);
    return comparison;
}

void pins_release(Pins *pins)
{
    while (pins->count > 0)
        result_free(pins->pins[--pins->count].result);
}
