#include "report/scale.h"

static const Scale scales[SCALE_COUNT] =
    {
        /* Viridis. The steps are fine around fair, so that a 5% bias shows. */
        [SCALE_FREQUENCY] =
            {
                .key = "frequency",
                .caption = "how often, against a fair deck",
                .edges = {0.2, 0.5, 0.75, 0.9, 0.97, 1.03, 1.1, 1.3, 2, 3},
                .labels = {"rare", "-65%", "-35%", "-15%", "-5%", "fair", "+5%", "+20%", "+60%",
                           "2x+", "3x+"},
                .colours = {53, 54, 24, 30, 36, 71, 77, 149, 184, 220, 226},
                .basic = {INK_BLUE, INK_CYAN, INK_GREEN, INK_YELLOW, INK_RED},
                .rgb = {0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884,
                        0x44bf70, 0x7ad151, 0xbddf26, 0xfde725},
            },
        [SCALE_SIGNIFICANCE] =
            {
                .key = "significance",
                .caption = "how surely off, in standard errors",
                .edges = {-48, -24, -12, -6, -3, 3, 6, 12, 24, 48},
                .labels = {"-48", "-24", "-12", "-6", "-3", "luck", "+3", "+6", "+12", "+24",
                           "+48"},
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

int scale_level(ScaleId id, Block block)
{
    if (block.expected <= 0)
        return SCALE_BLANK;
    double value = id == SCALE_FREQUENCY ? block.count / block.expected : block.z;
    int level = 0;
    while (level < SCALE_LEVELS - 1 && value >= scales[id].edges[level])
        level++;
    return level;
}

int16_t scale_colour(ScaleId id, int level, Look look)
{
    if (level == SCALE_BLANK || look.colours == 0)
        return INK_DEFAULT;
    return look.colours == 8 ? scales[id].basic[coarse_level[level]] : scales[id].colours[level];
}

Glyph scale_glyph(ScaleId id, int level, Look look)
{
    static const uint32_t shades[] = U" ░▒▓█";
    static const char marks[SCALE_LEVELS + 1] = " .,:-=+*%#@";
    Glyph cell = {' ', {INK_DEFAULT, scale_colour(id, level, look), 0}};
    if (look.colours == 0 && level != SCALE_BLANK)
        cell.character = look.unicode ? shades[coarse_level[level]] : (uint32_t)marks[level];
    return cell;
}

uint32_t colour_rgb(int colour)
{
    static const uint32_t steps[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return 0x010101 * (uint32_t)(8 + 10 * (colour - 232));
    if (colour < 16)
        return (colour & 1 ? 0xcd0000U : 0) | (colour & 2 ? 0xcd00U : 0) | (colour & 4 ? 0xcdU : 0);
    colour -= 16;
    return steps[colour / 36] << 16 | steps[colour / 6 % 6] << 8 | steps[colour % 6];
}
