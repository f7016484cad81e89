/* A heatmap with its title, verdict, axes and legend, as a picture that stands alone. */
#pragma once

#include <stdio.h>

#include "report/scale.h"
#include "run/result.h"

void svg_print(FILE *stream, const Result *result, const Matrix *matrix, ScaleId scale);
