/* Writing a picture as SVG. */
#pragma once

#include <stdio.h>

#include "report/pictures/picture.h"

void svg_print(FILE *stream, const Picture *picture);
