/* The colour scales of a heatmap. A scale has a few labelled levels, with fair in the middle, and
 * finer shades between them for terminals and pictures that can show those. */
#pragma once

#include "report/screen/canvas.h"
#include "stats/count/matrix.h"

typedef enum { SCALE_FREQUENCY, SCALE_SIGNIFICANCE, SCALE_COUNT } ScaleId;

enum {
    SCALE_LEVELS = 11,
    SCALE_FAIR = SCALE_LEVELS / 2,
    LEVEL_SHADES = 7, /* from one level to the next */
    SCALE_SHADES = (SCALE_LEVELS - 1) * LEVEL_SHADES + 1,
    SCALE_BLANK = -1
};

typedef struct {
    const char *key;                /* as in --scale */
    const char *caption;            /* to be translated where it is shown, as are the labels */
    double edges[SCALE_LEVELS + 1]; /* of the levels; values beyond the ends count as the ends */
    const char *labels[SCALE_LEVELS];
    uint8_t colours[SCALE_LEVELS]; /* of xterm's 256 */
    uint8_t basic[5];              /* for a terminal with eight colours */
    uint32_t rgb[SCALE_LEVELS];
} Scale;

const Scale *scale_at(ScaleId id);

/* The shade of a block of cells; SCALE_BLANK if no card can land there. */
int scale_shade(ScaleId id, Block block);

static inline int shade_level(int shade)
{
    return (shade + LEVEL_SHADES / 2) / LEVEL_SHADES;
}

/* The shade at a place, from 0 to 1, along a legend in which every level is as long. */
int shade_in_legend(double place);

uint32_t scale_rgb(ScaleId id, int shade);

/* INK_DEFAULT for a blank, or without colour. */
Colour scale_colour(ScaleId id, int shade, Look look);

/* A whole character cell in that shade: a coloured space, a stipple or an ASCII mark. */
Glyph scale_glyph(ScaleId id, int shade, Look look);
