#include "hint/catalogue.h"

const char *const nonet_language_codes[LANGUAGE_COUNT + 1] = {
    [NONET_ENGLISH] = "en", [NONET_CROATIAN] = "hr", [NONET_CHINESE] = "zh"};

const char *nonet_language_code(nonet_language language)
{
    return (unsigned)language < LANGUAGE_COUNT ? nonet_language_codes[language] : NULL;
}

const catalogue *nonet_catalogue_of(nonet_language language)
{
    static const catalogue *const catalogues[LANGUAGE_COUNT] = {
        [NONET_ENGLISH] = &nonet_english,
        [NONET_CROATIAN] = &nonet_croatian,
        [NONET_CHINESE] = &nonet_chinese,
    };
    return catalogues[(unsigned)language < LANGUAGE_COUNT ? language : NONET_ENGLISH];
}

const char *nonet_technique_name_in(nonet_language language, technique t)
{
    const char *name = nonet_catalogue_of(language)->techniques[t].name;
    return name ? name : nonet_technique_name(t);
}

const char *nonet_level_name_in(nonet_language language, nonet_level level)
{
    if ((unsigned)level > NONET_LEVEL_EXTREME)
        return NULL;
    const char *name = nonet_catalogue_of(language)->levels[level];
    return name ? name : nonet_level_name(level);
}
