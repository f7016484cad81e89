/* A result's exhibit on the screen. These draw nothing for a result that has none. */
#pragma once

#include "report/screen/scale.h"
#include "run/result.h"

/* The picture alone. */
void key_chart_draw(Canvas *canvas, Rect rect, const Result *result, ScaleId scale);

/* In a frame with its words, over the middle of `room`. */
void key_chart_overlay(Canvas *canvas, Rect room, const Result *result, ScaleId scale);
