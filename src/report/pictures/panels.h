/* Maps and key charts, drawn into part of a picture. */
#pragma once

#include "report/pictures/picture.h"
#include "report/screen/heatmap.h"
#include "run/result.h"

/* Returns the map as it was laid out, with a pixel for each block. */
Heatmap panel_map(Picture *picture, Rect rect, const Matrix *matrix, ScaleId scale);

/* Draws a result's key chart on a white card, if it has one. */
void panel_key_chart(Picture *picture, Rect rect, const Result *result, ScaleId scale);
