#include "report/picture.h"

#include <stdlib.h>

#include "base/memory.h"

void picture_add(Picture *picture, Shape shape)
{
    if ((picture->count & (picture->count - 1)) == 0) /* full at each power of two */
        picture->shapes =
            memory_resize(picture->shapes, (2 * (size_t)picture->count + 1) * sizeof shape);
    shape.text = shape.text ? memory_text(shape.text) : NULL;
    picture->shapes[picture->count++] = shape;
}

void picture_text(Picture *picture, double x, double y, Font font, uint32_t rgb, const char *text)
{
    picture_add(picture, (Shape){SHAPE_TEXT, x, y, .rgb = rgb, .font = font, .text = (char *)text});
}

void picture_release(Picture *picture)
{
    for (int i = 0; i < picture->count; i++)
        free(picture->shapes[i].text);
    free(picture->shapes);
    free(picture->title);
}
