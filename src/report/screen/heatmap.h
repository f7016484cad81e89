/* A matrix as coloured cells. One that is too large is pooled into blocks, never cropped, since a
 * riffle's bias sits in the corners. */
#pragma once

#include "report/screen/scale.h"

/* How one direction of a matrix is spread over pixels. Either may be the more. */
typedef struct {
    int cells;
    int pixels;
} Axis;

/* Cells from `first` up to `end`, or pixels likewise. */
typedef struct {
    int first, end;
} Span;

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

/* Its spots are of this kind, with the first cell of the block that is there. */
enum { SPOT_CELL = 1 };
void heatmap_draw(Canvas *canvas, const Heatmap *map, const Matrix *matrix, ScaleId scale);

/* The characters that a cell falls in. */
Rect heatmap_cell(const Heatmap *map, int row, int column);

/* Numbers along the side, ending before column `x`, and along the bottom, on line `y`. */
void heatmap_number_rows(Canvas *canvas, const Heatmap *map, int x);
void heatmap_number_columns(Canvas *canvas, const Heatmap *map, int y);

/* The colours on one line and their numbers on the next. */
void heatmap_draw_legend(Canvas *canvas, Rect rect, ScaleId scale);

/* What the rows and columns are: "card down, position across". */
const char *heatmap_row_title(MatrixKind kind);
const char *heatmap_column_title(MatrixKind kind);
Label heatmap_caption(const Heatmap *map, MatrixKind kind);

/* "2x2 blocks", which is the largest, or nothing if each cell is drawn alone. */
Label heatmap_pooling(const Heatmap *map);
