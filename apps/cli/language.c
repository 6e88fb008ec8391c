#include "language.h"

flag language_flag(int *tongue)
{
    static const char *const codes[LANGUAGE_COUNT + 1] = {
        [LANGUAGE_ENGLISH] = "en", [LANGUAGE_CROATIAN] = "hr", [LANGUAGE_CHINESE] = "zh"};
    *tongue = LANGUAGE_ENGLISH;
    return (flag){"language",
                  0,
                  "L",
                  "en (default), hr for Croatian, or zh for Chinese",
                  .choice = tongue,
                  .choices = codes};
}
