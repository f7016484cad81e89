/* A picture as rectangles, lines and text, in pixels from its top left. It knows no file format. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { SHAPE_RECT, SHAPE_LINE, SHAPE_TEXT } ShapeKind;
typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } Anchor;

typedef struct {
    int size;
    Anchor anchor;
    bool bold;
    bool upwards; /* turned, to run along a left axis */
} Font;

typedef struct {
    ShapeKind kind;
    double x, y;
    double width, height; /* of a rectangle; a line ends that far from where it starts */
    uint32_t rgb;
    Font font;
    char *text; /* which may hold a sheet's marks */
} Shape;

/* Start from {0}. */
typedef struct {
    int width, height;
    char *title;
    int count;
    Shape *shapes;
} Picture;

/* Both copy the text. */
void picture_add(Picture *picture, Shape shape);
void picture_text(Picture *picture, double x, double y, Font font, uint32_t rgb, const char *text);

void picture_release(Picture *picture);
