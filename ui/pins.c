#include "ui/pins.h"

bool pins_add(Pins *pins, const Result *result, Error *error)
{
    Result *copy = result_copy(result, error);
    if (!copy)
        return false;
    if (pins->count == MAX_PINS)
        memmove(pins->pins, pins->pins + 1, sizeof *pins->pins * (size_t)--pins->count);
    summary_of_result(&pins->pins[pins->count++], copy);
    result_free(pins->last);
    pins->last = copy;
    return true;
}

void pins_clear(Pins *pins)
{
    result_free(pins->last);
    pins->last = NULL;
    pins->count = 0;
}
