#include "print/mark.h"

static const struct {
    const char *name;
    uint32_t colour;
} inks[] = {
    [INK_PAPER] = {"paper", 0xffffff},   [INK_BLACK] = {"black", 0x000000},
    [INK_GREY] = {"grey", 0x777777},     [INK_SILVER] = {"silver", 0xc4c4c4},
    [INK_SHADE] = {"shade", 0xe4e4e4},   [INK_GREEN] = {"green", 0x74dd88},
    [INK_PURPLE] = {"purple", 0xdda6f2}, [INK_BLUE] = {"blue", 0x7cc4f4},
};

const char *nonet_ink_name(ink i)
{
    return inks[i].name;
}

uint32_t nonet_ink_colour(ink i)
{
    return inks[i].colour;
}
