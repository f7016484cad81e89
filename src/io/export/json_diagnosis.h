/* The keys of an audit's JSON that name a bug. */
#pragma once

#include "io/json_value.h"
#include "run/result.h"

json_t *diagnosis_json(const Result *result);
