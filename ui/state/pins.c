#include "ui/state/pins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/store/my_mash.h"
#include "io/store/preset.h"
#include "io/store/preset_store.h"
#include "run/setting_table.h"

#define MOST_TRIALS_AGAIN 10000000 /* so that measuring a pin again is quick */

static void insert(Pins *pins, int index, const Pin *pin)
{
    pins->pins = memory_resize(pins->pins, sizeof *pin * (size_t)(pins->count + 1));
    memmove(pins->pins + index + 1, pins->pins + index,
            sizeof *pin * (size_t)(pins->count++ - index));
    pins->pins[index] = *pin;
}

void pins_restore(Pins *pins, const Settings *defaults, Arena *arena)
{
    const StoredFiles stored = store_list(STORE_PINS);
    for (int i = 0; i < stored.count; i++) {
        Pin pin = {stored.files[i], .settings = *defaults};
        Error unused;
        const bool loaded = preset_load_stored(&pin.file, &pin.settings, arena, &unused);
        pin.settings.trials = MIN(pin.settings.trials, MOST_TRIALS_AGAIN);
        pin.settings.seed_chosen = false;
        insert(pins, pins->count - (loaded ? pins->damaged : 0), &pin);
        pins->damaged += !loaded;
    }
    free(stored.files);
}

int pins_compared(const Pins *pins)
{
    return MIN(pins->count - pins->damaged, MAX_PINS);
}

static bool is_taken(const Pins *pins, const char *name)
{
    StoredFile file;
    Error unused;
    for (int i = 0; i < pins->count; i++)
        if (strcmp(pins->pins[i].file.name, name) == 0)
            return true;
    return store_find(STORE_PINS, name, &file, &unused) && file.exists;
}

static bool save(Pin *pin, const char *name, Error *error)
{
    StoredFile file;
    Settings seeded = pin->settings;
    seeded.seed_chosen = true;
    return store_find(STORE_PINS, name, &file, error) &&
           file_create(file.path.text, preset_print_with_id,
                       &(PresetWithId){store_fresh_id(), &seeded}, error) &&
           store_find(STORE_PINS, name, &pin->file, error);
}

static bool needs_more_trials(const Result *result)
{
    const Distance *distances = result->findings.distances;
    return result->partial && result_covers(result, COVERS_MOVES) &&
           (distances[GOAL_ORDER].verdict == VERDICT_UNDECIDED ||
            distances[GOAL_HAND].verdict == VERDICT_UNDECIDED);
}

/* The lock keeps two laboratories from choosing the same name. */
bool pins_add(Pins *pins, const Result *result, Error *error)
{
    const bool runs_on = needs_more_trials(result);
    Pin pin = {.settings = result->settings,
               .result = runs_on ? NULL : result_share(result),
               .audit = result_covers(result, COVERS_MOVES) ? NULL : result};
    pin.settings.trials =
        runs_on ? MIN(pin.settings.trials, MOST_TRIALS_AGAIN) : result->tally.trials;
    const int lock = pin.audit ? -1 : store_lock(STORE_PINS, error);
    Label name = {"A"};
    for (int tried = 1; is_taken(pins, name.text); tried++)
        name = tried < 26 ? label_of("%c", 'A' + tried) : label_of("%d", tried);
    text_copy(pin.file.name, sizeof pin.file.name, name.text);
    const bool saved = pin.audit || (lock >= 0 && save(&pin, name.text, error));
    store_unlock(lock);
    insert(pins, MIN(pins_compared(pins), MAX_PINS - 1), &pin);
    return saved || FAIL_AT(error, _("this pin will not outlast quitting"));
}

bool pins_rename(Pins *pins, int index, const char *name, Error *error)
{
    Pin *pin = &pins->pins[index];
    if (strcmp(name, pin->file.name) == 0)
        return true;
    if (is_taken(pins, name))
        return FAIL(error, _("there is already a pin named %s"), text_quote(name).text);
    if (store_is_current(&pin->file))
        return store_rename(&pin->file, STORE_PINS, name, error);
    if (pin->file.exists && index < pins->count - pins->damaged) /* it was deleted elsewhere */
        return save(pin, name, error);
    return store_check_name(name, error) && text_copy(pin->file.name, sizeof pin->file.name, name);
}

bool pins_delete(Pins *pins, Tasks *tasks, int index, Error *error)
{
    Pin *pin = &pins->pins[index];
    if (!store_delete(&pin->file, error))
        return false;
    tasks_drop(tasks, &task_pin);
    result_free(pin->result);
    pins->damaged -= index >= pins->count - pins->damaged;
    memmove(pin, pin + 1, sizeof *pin * (size_t)(--pins->count - index));
    return true;
}

void pins_update(Pins *pins, Tasks *tasks, bool wanted)
{
    for (int i = 0; i < pins_compared(pins); i++) {
        Pin *pin = &pins->pins[i];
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

void pins_follow_recordings(Pins *pins, Tasks *tasks)
{
    Error unused; /* the recorder has just read them */
    tasks_drop(tasks, &task_pin);
    for (int i = 0; i < pins->count - pins->damaged; i++) {
        Pin *pin = &pins->pins[i];
        if (pin->settings.mash.hands != HANDS_NONE && my_mash_expand(&pin->settings, &unused)) {
            result_free(pin->result);
            pin->result = NULL;
        }
    }
}

bool pins_are_measured(const Pins *pins)
{
    for (int i = 0; i < pins_compared(pins); i++)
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
    for (int i = 0; i < pins_compared(pins); i++)
        if (pins->pins[i].result)
            comparison_add(&comparison, pins->pins[i].file.name, pins->pins[i].result);
    if (comparison.count < 2 || !is_same_run(comparison.results[comparison.count - 1], now))
        comparison_add(&comparison, _("now"), now);
    return comparison;
}

void pins_release(Pins *pins)
{
    while (pins->count > 0)
        result_free(pins->pins[--pins->count].result);
    free(pins->pins);
}
