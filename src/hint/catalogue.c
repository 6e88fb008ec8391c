#include "hint/catalogue.h"

const char *const nonet_language_codes[LANGUAGE_COUNT + 1] = {
    [LANGUAGE_ENGLISH] = "en", [LANGUAGE_CROATIAN] = "hr", [LANGUAGE_CHINESE] = "zh"};

const catalogue *nonet_catalogue_of(language tongue)
{
    static const catalogue *const catalogues[LANGUAGE_COUNT] = {
        [LANGUAGE_ENGLISH] = &nonet_english,
        [LANGUAGE_CROATIAN] = &nonet_croatian,
        [LANGUAGE_CHINESE] = &nonet_chinese,
    };
    return catalogues[(unsigned)tongue < LANGUAGE_COUNT ? tongue : LANGUAGE_ENGLISH];
}

const char *nonet_technique_name_in(language tongue, technique t)
{
    const char *name = nonet_catalogue_of(tongue)->techniques[t].name;
    return name ? name : nonet_technique_name(t);
}

const char *nonet_level_name_in(language tongue, int level)
{
    if (level < NONET_LEVEL_BEGINNER || level > NONET_LEVEL_EXTREME)
        return NULL;
    const char *name = nonet_catalogue_of(tongue)->levels[level];
    return name ? name : nonet_level_name((nonet_level)level);
}
