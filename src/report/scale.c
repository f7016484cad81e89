#include "report/scale.h"

#include <math.h>

static const Scale scales[SCALE_COUNT] =
    {
        /* Viridis. The steps are fine around fair, so that a 5% bias shows. */
        [SCALE_FREQUENCY] =
            {
                .key = "frequency",
                .caption = N_("how often, against a fair deck"),
                .edges = {0, 0.2, 0.5, 0.75, 0.9, 0.97, 1.03, 1.1, 1.3, 2, 3, 4},
                .labels = {N_("rare"), "-65%", "-35%", "-15%", "-5%", N_("fair"), "+5%", "+20%",
                           "+60%", "2x+", "3x+"},
                .colours = {53, 54, 61, 25, 31, 30, 36, 77, 149, 184, 226},
                .basic = {INK_BLUE, INK_CYAN, INK_GREEN, INK_YELLOW, INK_RED},
                .rgb = {0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884,
                        0x44bf70, 0x7ad151, 0xbddf26, 0xfde725},
            },
        [SCALE_SIGNIFICANCE] =
            {
                .key = "significance",
                .caption = N_("how surely off, in standard errors"),
                .edges = {-72, -48, -24, -12, -6, -3, 3, 6, 12, 24, 48, 72},
                .labels = {"-48", "-24", "-12", "-6", "-3", N_("luck"), "+3", "+6", "+12",
                           "+24", "+48"},
                .colours = {18, 25, 32, 75, 153, 255, 223, 209, 166, 124, 52},
                .basic = {INK_BLUE, INK_CYAN, INK_WHITE, INK_YELLOW, INK_RED},
                .rgb = {0x000087, 0x005faf, 0x0087d7, 0x5fafff, 0xafd7ff, 0xeeeeee, 0xffd7af,
                        0xff875f, 0xd75f00, 0xaf0000, 0x5f0000},
            },
};

/* Five levels keep the fine step on each side of fair. */
static const int coarse_level[SCALE_LEVELS] = {0, 0, 0, 1, 1, 2, 3, 3, 4, 4, 4};

const Scale *scale_at(ScaleId id)
{
    return &scales[id];
}

int scale_shade(ScaleId id, Block block)
{
    if (block.expected <= 0)
        return SCALE_BLANK;
    const double *edges = scales[id].edges;
    const double value = id == SCALE_FREQUENCY ? block.count / block.expected : block.z;
    int level = 0;
    while (level < SCALE_LEVELS - 1 && value >= edges[level + 1])
        level++;
    if (id == SCALE_SIGNIFICANCE && level == SCALE_FAIR) /* luck has no shades */
        return SCALE_FAIR * LEVEL_SHADES;
    const double along =
        fmin(fmax((value - edges[level]) / (edges[level + 1] - edges[level]), 0), 0.999);
    const double from = fmax(level - 0.5, 0);
    const double to = fmin(level + 0.5, SCALE_LEVELS - 1);
    return (int)lround((from + along * (to - from)) * LEVEL_SHADES);
}

int shade_in_legend(double place)
{
    return CLAMP((int)(place * SCALE_LEVELS * LEVEL_SHADES) - LEVEL_SHADES / 2, 0,
                 SCALE_SHADES - 1);
}

uint32_t scale_rgb(ScaleId id, int shade)
{
    const int level = MIN(shade / LEVEL_SHADES, SCALE_LEVELS - 2);
    const uint32_t along = (uint32_t)(shade - level * LEVEL_SHADES);
    const uint32_t *stops = scales[id].rgb + level;
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8)
        rgb |= ((stops[0] >> shift & 255) * (LEVEL_SHADES - along) +
                (stops[1] >> shift & 255) * along) /
                   LEVEL_SHADES
               << shift;
    return rgb;
}

Colour scale_colour(ScaleId id, int shade, Look look)
{
    const int level = shade_level(shade);
    if (shade == SCALE_BLANK || look.colours == 0)
        return INK_DEFAULT;
    if (look.colours == TRUE_COLOURS)
        return TRUE_COLOURS + (Colour)scale_rgb(id, shade);
    return look.colours == 8 ? scales[id].basic[coarse_level[level]] : scales[id].colours[level];
}

Glyph scale_glyph(ScaleId id, int shade, Look look)
{
    static const uint32_t stipples[] = U" ░▒▓█";
    static const char marks[SCALE_LEVELS + 1] = " .,:-=+*%#@";
    const int level = shade_level(shade);
    Glyph cell = {' ', {INK_DEFAULT, scale_colour(id, shade, look), 0}};
    if (look.colours == 0 && shade != SCALE_BLANK)
        cell.character = look.unicode ? stipples[coarse_level[level]] : (uint32_t)marks[level];
    return cell;
}
