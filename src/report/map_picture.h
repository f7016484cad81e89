/* A heatmap with its title, verdict, axes and legend, as a picture that stands alone. */
#pragma once

#include "report/picture.h"
#include "report/scale.h"
#include "run/result.h"

Picture map_picture(const Result *result, const Matrix *matrix, ScaleId scale);
