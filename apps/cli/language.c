#include "language.h"

flag language_flag(int *tongue)
{
    *tongue = NONET_ENGLISH;
    return (flag){"language",
                  0,
                  "L",
                  "en (default), hr for Croatian, or zh for Chinese",
                  .choice = tongue,
                  .choices = nonet_language_codes};
}
