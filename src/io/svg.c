#include "io/svg.h"

#include <math.h>

#include "report/format.h"
#include "report/wording.h"

enum {
    MARGIN = 24,
    MAP_SIZE = 640,
    MAX_BLOCKS = 200, /* each way; more would make a file too large to post */
    NAME_COLUMNS = 28,
    NAME_HEIGHT = 14,
    TEXT_COLUMNS = 92,
    MAP_TOP = 140,
};

typedef struct {
    FILE *stream;
    const Matrix *matrix;
    ScaleId scale;
    int left;
    int height; /* of the map */
    int pooled_down, pooled_across;
} Picture;

/* Drops the marks that colour a terminal, which XML does not allow. */
static void print_escaped(FILE *stream, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (strchr("<>&\"'", text[i]))
            fprintf(stream, "&#%d;", text[i]);
        else if ((unsigned char)text[i] >= ' ')
            fputc(text[i], stream);
    }
}

static void print_text(const Picture *picture, double x, double y, const char *style,
                       const char *text)
{
    fprintf(picture->stream, "<text x=\"%g\" y=\"%g\" %s>", x, y, style);
    print_escaped(picture->stream, text, strlen(text));
    fputs("</text>\n", picture->stream);
}

static void print_heading(const Picture *picture, const Result *result)
{
    const Settings *settings = &result->settings;
    print_text(picture, MARGIN, 40, "font-size=\"20\" font-weight=\"bold\"",
               text_shorten(wording_subject(result).text, 54).text);

    char line[1024];
    Writer writer = WRITER(line);
    writer_add(&writer, "%d cards, %s %s", settings->cards,
               number_grouped(result->tally.trials).text, result->audited ? "decks" : "trials");
    if (!result->audited)
        writer_add(&writer, ", seed %s", number_exact((double)settings->seed).text);
    writer_add(&writer, "%s", result->partial ? " (partial)" : "");
    print_text(picture, MARGIN, 62, "fill=\"#555\"", line);

    writer = WRITER(line);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        writer_add(&writer, "%s: %s, %s%s from fair.  ", wording_goal(settings, goal).text,
                   wording_verdict(distance->verdict),
                   isnan(distance->estimate) && !distance->exact ? "at least " : "",
                   format_distance(distance_figure(distance)).text);
    }
    print_text(picture, MARGIN, 88, "font-weight=\"bold\" font-size=\"12\"", line);

    writer = WRITER(line);
    wording_reason(&writer, result, settings->goal);
    const char *rest = line;
    for (int row = 0; row < 2 && *rest; row++) {
        const char *start = rest;
        int length = (int)text_wrap(start, TEXT_COLUMNS, &rest);
        print_text(picture, MARGIN, 107 + 17 * row, "", label_of("%.*s", length, start).text);
    }
}

static int level_at(const Picture *picture, int row, int column)
{
    return scale_level(picture->scale, matrix_block(picture->matrix, row, column,
                                                    picture->pooled_down, picture->pooled_across));
}

/* In units of cells, with each run of one colour as one rectangle. */
static void print_cells(const Picture *picture)
{
    const Matrix *matrix = picture->matrix;
    fprintf(picture->stream,
            "<g transform=\"translate(%d %d) scale(%g %g)\" shape-rendering=\"crispEdges\">\n",
            picture->left, MAP_TOP, (double)MAP_SIZE / matrix->columns,
            (double)picture->height / matrix->rows);
    for (int row = 0; row < matrix->rows; row += picture->pooled_down) {
        for (int start = 0, end = 0; start < matrix->columns; start = end) {
            int level = level_at(picture, row, start);
            while (end < matrix->columns && level_at(picture, row, end) == level)
                end = MIN(end + picture->pooled_across, matrix->columns);
            if (level != SCALE_BLANK)
                fprintf(picture->stream,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                        start, row, end - start, MIN(picture->pooled_down, matrix->rows - row),
                        scale_at(picture->scale)->rgb[level]);
        }
    }
    fputs("</g>\n", picture->stream);
}

static bool is_tick(int index, int cards, int count)
{
    int step = cards <= 20 ? 1 : cards <= 60 ? 5 : cards <= 200 ? 10 : 100;
    if (index >= cards) /* the ends of the deck, in the neighbours */
        return true;
    return index == 0 ||
           ((index + 1) % step == 0 && (count == cards || cards - index > count / 20));
}

static void print_axes(const Picture *picture)
{
    const Matrix *matrix = picture->matrix;
    const int cards = matrix->tally->shape.cards;
    const int bottom = MAP_TOP + picture->height;
    for (int row = 0; row < matrix->rows; row++) {
        Label storage;
        if (matrix->kind == MATRIX_NAMES || is_tick(row, cards, matrix->rows))
            print_text(picture, picture->left - 6,
                       MAP_TOP + 4 + (row + 0.5) * picture->height / matrix->rows,
                       "font-size=\"11\" text-anchor=\"end\"",
                       text_shorten(matrix_row_name(matrix, row, &storage), NAME_COLUMNS).text);
    }
    for (int column = 0; column < matrix->columns; column++)
        if (is_tick(column, cards, matrix->columns))
            print_text(picture, picture->left + (column + 0.5) * MAP_SIZE / matrix->columns,
                       bottom + 16, "font-size=\"11\" text-anchor=\"middle\"",
                       matrix_column_name(matrix, column).text);

    const bool neighbours = matrix->kind == MATRIX_NEIGHBOURS;
    print_text(picture, picture->left + MAP_SIZE / 2.0, bottom + 36, "text-anchor=\"middle\"",
               neighbours ? "card directly beneath it"
                          : "position after the shuffle (1 is the top)");
    if (matrix->kind != MATRIX_NAMES)
        print_text(picture, -(MAP_TOP + picture->height / 2.0), MARGIN + 8,
                   "text-anchor=\"middle\" transform=\"rotate(-90)\"", "card, by where it started");
}

static void print_legend(const Picture *picture, int top)
{
    const Scale *scale = scale_at(picture->scale);
    const double each = (double)MAP_SIZE / SCALE_LEVELS;
    for (int level = 0; level < SCALE_LEVELS; level++) {
        double x = picture->left + level * each;
        fprintf(picture->stream,
                "<rect x=\"%g\" y=\"%d\" width=\"%g\" height=\"14\" fill=\"#%06x\"/>\n", x, top,
                each, scale->rgb[level]);
        print_text(picture, x + each / 2, top + 28, "font-size=\"11\" text-anchor=\"middle\"",
                   scale->labels[level]);
    }
    Label caption = label_of("%s", scale->caption);
    if (picture->pooled_across > 1)
        caption = label_of("%s, in blocks of %dx%d cells", scale->caption, picture->pooled_down,
                           picture->pooled_across);
    print_text(picture, picture->left + MAP_SIZE / 2.0, top + 48,
               "fill=\"#555\" text-anchor=\"middle\"", caption.text);
}

void svg_print(FILE *stream, const Result *result, const Matrix *matrix, ScaleId scale)
{
    const bool names = matrix->kind == MATRIX_NAMES;
    const int pooled = DIVIDE_UP(matrix->columns, MAX_BLOCKS);
    const Picture picture = {
        .stream = stream,
        .matrix = matrix,
        .scale = scale,
        .left = MARGIN + (names ? 7 * NAME_COLUMNS : 48),
        .height = names ? matrix->rows * CLAMP(MAP_SIZE / matrix->rows, NAME_HEIGHT, 32) : MAP_SIZE,
        .pooled_down = names ? 1 : pooled,
        .pooled_across = pooled,
    };
    const int legend_top = MAP_TOP + picture.height + 56;
    const int width = picture.left + MAP_SIZE + MARGIN;
    const int height = legend_top + 48 + MARGIN;
    fprintf(
        stream,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#111\">\n<title>",
        width, height, width, height);
    const SequenceText subject = wording_subject(result);
    print_escaped(stream, subject.text, strlen(subject.text));
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", stream);
    print_heading(&picture, result);
    print_cells(&picture);
    print_axes(&picture);
    print_legend(&picture, legend_top);
    fputs("</svg>\n", stream);
}
