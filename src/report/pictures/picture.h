/* A picture as rectangles, lines and text, in pixels from its top left. It knows no file format. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { SHAPE_RECT, SHAPE_TEXT } ShapeKind;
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

enum {
    RGB_WHITE = 0xffffff,
    RGB_PALE = 0xc8c8c8,
    RGB_GREY = 0x555555,
    RGB_DARK = 0x111111,
    RGB_GOOD = 0x1a8f5a,
    RGB_BAD = 0xd1392f,
    RGB_UNSURE = 0x8a63c9,
    RGB_FAIR = 0x21918c,
    RGB_EXCESS = 0xf28522,
};

/* The colour that a sheet's mark stands for. */
uint32_t picture_mark_rgb(char mark);

/* Copies the text. */
void picture_text(Picture *picture, double x, double y, Font font, uint32_t rgb, const char *text);

void picture_rect(Picture *picture, double x, double y, double width, double height, uint32_t rgb);

void picture_release(Picture *picture);
