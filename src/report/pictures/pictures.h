/* Each answer as a picture that explains itself. Release one with picture_release. */
#pragma once

#include "report/pictures/picture.h"
#include "report/scale.h"
#include "report/tables/comparison.h"
#include "run/advice/mixing.h"
#include "run/advice/situations.h"
#include "run/search/search.h"
#include "run/trace.h"

/* Unless `bare`, a map of positions that hides a fault has the evidence laid over it. */
Picture picture_of_map(const Result *result, const Matrix *matrix, ScaleId scale, bool bare);

Picture picture_of_odds(const Result *result);
Picture picture_of_curve(const Curve *curve);
Picture picture_of_bands(const Result *result, const Trace *trace, bool by_group);
Picture picture_of_handout(const Result *result, const SituationTable *table);
Picture picture_of_frontier(const Search *search);
Picture picture_of_comparison(const Comparison *comparison, ScaleId scale, bool bare);
