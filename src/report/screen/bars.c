#include "report/screen/bars.h"

#include <math.h>

#include "base/text/text.h"
#include "report/screen/heatmap.h"

/* The character for a cell that is filled this much, 0 to 1, from the bottom. */
static uint32_t bar_character(Look look, double fill)
{
    const long eighths = lround(CLAMP(fill, 0, 1) * 8);
    return look.unicode ? U" ▁▂▃▄▅▆▇█"[eighths] : U" ___#####"[eighths];
}

enum { BOTH, FOUND_ONLY, FAIR_ONLY, LAYERS };

static Glyph layer_glyph(Look look, int layer)
{
    static const int16_t inks[][LAYERS] = {{INK_GREEN, INK_RED, INK_BLUE}, {36, 208, 245}};
    if (look.colours > 0 && look.unicode)
        return (Glyph){U'█', PEN(inks[look.colours > 8][layer], 0)};
    return (Glyph){(look.unicode ? U"▒█░" : U"#+.")[layer], PEN(inks[look.colours > 8][layer], 0)};
}

/* `low` is how much of the cell both fill, and `high` how much the taller of the two does. */
static Glyph bar_glyph(Look look, double low, double high, int taller)
{
    const Glyph both = layer_glyph(look, BOTH);
    const Glyph other = layer_glyph(look, taller);
    if (look.colours == 0 || !look.unicode)
        return low >= 0.5 ? both : high >= 0.5 ? other : (Glyph){' ', PEN_PLAIN};
    if (low < 0.07 || (high < 1 && high - low > low))
        return (Glyph){bar_character(look, high), other.pen};
    bool covered = high >= 1 && low < 0.93;
    return (Glyph){bar_character(look, covered ? low : high),
                   {both.pen.ink, covered ? other.pen.ink : INK_DEFAULT, 0}};
}

/* The mean of the bins that lie under a column. */
static double mean_under(const double *bins, Span span)
{
    double sum = 0;
    for (int bin = span.first; bin < span.end; bin++)
        sum += bins[bin];
    return sum / (span.end - span.first);
}

void bars_draw(Canvas *canvas, Rect rect, const double *found, const double *fair, int bins)
{
    const Axis axis = {bins, rect.width};
    double tallest = 1e-12;
    for (int x = 0; x < rect.width; x++)
        tallest = fmax(tallest, fmax(mean_under(found, axis_cells(axis, x)),
                                     mean_under(fair, axis_cells(axis, x))));
    for (int x = 0; x < rect.width; x++) {
        const double here = mean_under(found, axis_cells(axis, x)) / tallest * rect.height;
        const double due = mean_under(fair, axis_cells(axis, x)) / tallest * rect.height;
        for (int up = 0; up < rect.height; up++) {
            const Glyph cell = bar_glyph(canvas->look, fmin(here, due) - up, fmax(here, due) - up,
                                         here > due ? FOUND_ONLY : FAIR_ONLY);
            canvas_put(canvas, rect.x + x, rect.y + rect.height - 1 - up, cell.character, cell.pen);
        }
    }
}

int bars_key_width(void)
{
    return text_width(_("fair")) + text_width(_("too often")) + text_width(_("too rare")) +
           4 * LAYERS - 2;
}

void bars_draw_key(Canvas *canvas, Rect line)
{
    const bool narrow = line.width < bars_key_width(); /* then "fair" is left out */
    const char *const names[LAYERS] = {_("fair"), _("too often"),
                                       narrow ? _("rare") : _("too rare")};
    canvas_fill(canvas, line, ' ', PEN_PLAIN);
    for (int layer = narrow, x = 0;
         layer < LAYERS && x + 2 + text_width(names[layer]) <= line.width; layer++) {
        const Glyph cell = layer_glyph(canvas->look, layer);
        canvas_put(canvas, line.x + x, line.y, cell.character, cell.pen);
        x += 4 + canvas_text(canvas, line.x + x + 2, line.y, line.width, names[layer], PEN_PLAIN);
    }
}

void bars_draw_ends(Canvas *canvas, Rect line, const char *left, const char *right)
{
    const int width = text_width(right);
    if (line.height == 0 || text_width(left) + width >= line.width)
        return;
    canvas_text(canvas, line.x, line.y, line.width, left, PEN_FAINT);
    canvas_text(canvas, line.x + line.width - width, line.y, width, right, PEN_FAINT);
}
