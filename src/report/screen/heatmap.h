/* Draws a matrix as coloured cells. One that is too large is pooled into blocks, never cropped,
 * since a riffle's bias sits in the corners. */
#pragma once

#include "report/scale.h"

/* How the rows, or the columns, of a matrix are spread over pixels. Either number may be larger. */
typedef struct {
    int cells;
    int pixels;
} Axis;

/* A range of cells or pixels, from `first` up to but not including `end`. */
typedef struct {
    int first, end;
} Span;

/* The cells that a pixel shows, and the pixels that show a cell. */
Span axis_cells(Axis axis, int pixel);
Span axis_pixels(Axis axis, int cell);

typedef struct {
    Axis across, down;
    int per_line; /* pixels in the height of a character: two where there are half blocks */
    Rect rect;    /* the characters that it covers */
} Heatmap;

/* Fits a matrix to the top left of `room`, which must not be empty. Of the neighbours it takes
 * only the cards, since the ends of the deck are in the positions too. */
Heatmap heatmap_fit(const Matrix *matrix, Rect room, Look look);

/* The shade of some columns in one row of pixels; SCALE_BLANK below the last. */
int heatmap_shade(const Heatmap *map, const Matrix *matrix, ScaleId scale, int pixel, Span columns);

/* Each character that is drawn gets a Spot of this kind, with the first cell that it shows. */
enum { SPOT_CELL = 1 };
void heatmap_draw(Canvas *canvas, const Heatmap *map, const Matrix *matrix, ScaleId scale);

/* The characters that a cell falls in. */
Rect heatmap_cell(const Heatmap *map, int row, int column);

/* Numbers along the side, ending before column `x`, and along the bottom, on line `y`. */
void heatmap_number_rows(Canvas *canvas, const Heatmap *map, int x);
void heatmap_number_columns(Canvas *canvas, const Heatmap *map, int y);

/* The colours on one line and their numbers on the next. */
void heatmap_draw_legend(Canvas *canvas, Rect rect, ScaleId scale);

/* "card down, position across", and the size of any blocks; briefer if that exceeds `columns`. */
Label heatmap_caption(const Heatmap *map, MatrixKind kind, int columns);

/* The size of the largest block, as in "2x2 blocks". Empty if each cell is drawn alone. */
Label heatmap_pooling(const Heatmap *map);
