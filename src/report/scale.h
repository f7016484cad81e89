/* The colour scales of a heatmap. Fair is always the middle level. */
#pragma once

#include "report/canvas.h"
#include "stats/matrix.h"

typedef enum { SCALE_FREQUENCY, SCALE_SIGNIFICANCE, SCALE_COUNT } ScaleId;

enum { SCALE_LEVELS = 11, SCALE_FAIR = SCALE_LEVELS / 2, SCALE_BLANK = -1 };

typedef struct {
    const char *key; /* as in --scale */
    const char *caption;
    double edges[SCALE_LEVELS - 1];
    const char *labels[SCALE_LEVELS];
    uint8_t colours[SCALE_LEVELS];
    uint8_t basic[5];           /* for a terminal with eight colours */
    uint32_t rgb[SCALE_LEVELS]; /* for a picture */
} Scale;

const Scale *scale_at(ScaleId id);

/* SCALE_BLANK for a block in which nothing can happen. */
int scale_level(ScaleId id, Block block);

/* INK_DEFAULT for a blank, or without colour. */
int16_t scale_colour(ScaleId id, int level, Look look);

/* A whole character cell at that level: a coloured space, a shade or an ASCII mark. */
Glyph scale_glyph(ScaleId id, int level, Look look);

/* The usual red, green and blue of one of xterm's 256 colours. */
uint32_t colour_rgb(int colour);
