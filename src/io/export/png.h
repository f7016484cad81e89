/* Writing a picture as PNG. The program rsvg-convert makes it from our SVG. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "report/pictures/picture.h"

/* Whether the converter is there. */
bool png_check(Error *error);

/* Prints the picture at twice its size. The stream must have a descriptor. */
bool png_print(FILE *stream, const Picture *picture, Error *error);
