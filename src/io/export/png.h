/* PNG, which rsvg-convert makes from our SVG, so that there is one drawing and nothing to link. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "report/pictures/picture.h"

/* Whether the converter is there. */
bool png_check(Error *error);

/* At twice the picture's size. The stream must have a descriptor. */
bool png_print(FILE *stream, const Picture *picture, Error *error);
