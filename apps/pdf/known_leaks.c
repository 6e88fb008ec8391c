/* Linked only under the sanitizers. Fontconfig refers to its caches by offsets instead of pointers,
 * so LeakSanitizer takes them for lost, and cairo does lose a block when it embeds a CFF font. */

const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so\nleak:libcairo.so\n";
}

__attribute__((visibility("default"))) const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
