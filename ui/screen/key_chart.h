/* Draws a result's key chart, which shows a fault that an even map hides (report/key_chart.h).
 * These draw nothing for a result that has none. */
#pragma once

#include "report/scale.h"
#include "run/result.h"

/* The chart alone. */
void key_chart_draw(Canvas *canvas, Rect rect, const Result *result, ScaleId scale);

/* The chart in a frame, with its title and the reason for the verdict, over the middle of `room`.
 */
void key_chart_overlay(Canvas *canvas, Rect room, const Result *result, ScaleId scale);
