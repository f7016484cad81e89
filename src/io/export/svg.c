#include "io/export/svg.h"

#include "report/screen/canvas.h"

#include <string.h>

/* Drops the marks that colour a terminal, which XML does not allow. */
static void print_escaped(FILE *stream, const char *text, size_t length)
{
    for (const char *end = text + length; text < end; text++) {
        if (strchr("<>&\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else if ((unsigned char)*text >= ' ')
            fputc(*text, stream);
    }
}

static void print_marked(FILE *stream, const char *text)
{
    for (bool open = false; *text || open;) {
        const size_t plain = strcspn(text, PLAIN BOLD FAINT GOOD BAD UNSURE);
        print_escaped(stream, text, plain);
        fputs(open ? "</tspan>" : "", stream);
        text += plain;
        open = *text && *text != *PLAIN;
        if (open && *text == *BOLD)
            fputs("<tspan font-weight=\"bold\">", stream);
        else if (open)
            fprintf(stream, "<tspan fill=\"#%06x\">", picture_mark_rgb(*text));
        text += *text != '\0';
    }
}

static void print_text(FILE *stream, const Shape *shape)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    const Font font = shape->font;
    fprintf(stream, "<text x=\"%g\" y=\"%g\" fill=\"#%06x\" font-size=\"%d\" text-anchor=\"%s\"%s",
            shape->x, shape->y, shape->rgb, font.size, anchors[font.anchor],
            font.bold ? " font-weight=\"bold\"" : "");
    if (font.upwards)
        fprintf(stream, " transform=\"rotate(-90 %g %g)\"", shape->x, shape->y);
    fputc('>', stream);
    print_marked(stream, shape->text);
    fputs("</text>\n", stream);
}

void svg_print(FILE *stream, const Picture *picture)
{
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" xml:space=\"preserve\" font-family=\"sans-serif\" "
            "shape-rendering=\"crispEdges\">\n<title>",
            picture->width, picture->height, picture->width, picture->height);
    print_escaped(stream, picture->title, strlen(picture->title));
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", stream);
    for (const Shape *shape = picture->shapes; shape < picture->shapes + picture->count; shape++) {
        if (shape->kind == SHAPE_TEXT)
            print_text(stream, shape);
        else
            fprintf(stream, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#%06x\"/>\n",
                    shape->x, shape->y, shape->width, shape->height, shape->rgb);
    }
    fputs("</svg>\n", stream);
}
