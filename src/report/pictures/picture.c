#include "report/pictures/picture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text/markup.h"

uint32_t picture_mark_rgb(char mark)
{
    return mark == *GOOD     ? RGB_GOOD
           : mark == *BAD    ? RGB_BAD
           : mark == *UNSURE ? RGB_UNSURE
                             : RGB_GREY;
}

static void picture_add(Picture *picture, Shape shape)
{
    picture->shapes = memory_grow(picture->shapes, (size_t)picture->count, sizeof shape);
    picture->shapes[picture->count++] = shape;
}

void picture_text(Picture *picture, double x, double y, Font font, uint32_t rgb, const char *text)
{
    picture_add(picture,
                (Shape){SHAPE_TEXT, x, y, .rgb = rgb, .font = font, .text = memory_text(text)});
}

void picture_rect(Picture *picture, double x, double y, double width, double height, uint32_t rgb)
{
    if (width > 0 && height > 0)
        picture_add(picture, (Shape){SHAPE_RECT, x, y, width, height, .rgb = rgb});
}

void picture_release(Picture *picture)
{
    for (int i = 0; i < picture->count; i++)
        free(picture->shapes[i].text);
    free(picture->shapes);
    free(picture->title);
}
