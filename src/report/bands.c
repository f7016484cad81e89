#include "report/bands.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

Colour band_colour_of_card(int card, int cards)
{
    static const int16_t gradient[] = {54,  55,  56,  62,  26,  32,  38,  37,  43,  42, 78,
                                       114, 150, 186, 185, 221, 220, 214, 208, 202, 160};
    return gradient[(card * 2 + 1) * COUNT_OF(gradient) / (2 * cards)];
}

Colour band_colour_of_group(int group)
{
    static const int16_t colours[] = {220, 39, 205, 78, 208, 141, 51, 180};
    return group < 0 ? 239 : colours[group % COUNT_OF(colours)];
}

uint32_t band_rgb(Colour colour)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    const int cube = colour - FIRST_OF_CUBE;
    if (colour >= FIRST_GREY)
        return 0x010101 * (uint32_t)(8 + 10 * (colour - FIRST_GREY));
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

Label band_caption(const Trace *trace, int move)
{
    if (move == 0)
        return label_of(_("<faint>at the start"));
    return label_of(FAINT "%d " PLAIN "%s", move, trace->move[move - 1]->name);
}
