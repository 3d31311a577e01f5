// Loaded into the portable programs before main. It shows glibc and fontconfig the bundle's data,
// and leaves the environment as it was.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <iconv.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

// glibc reads GCONV_PATH once, for the first conversion. The host's converters may not fit our glibc.
// The variable is a list, so the folder is named by a descriptor: its own path may hold a colon.
static void useConverters(const char* folder)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", open(folder, O_PATH | O_CLOEXEC));
    char* const before = getenv("GCONV_PATH");
    setenv("GCONV_PATH", path, 1);
    const iconv_t converter = iconv_open("UTF-8", "GB18030");
    if (converter != (iconv_t)-1)
        iconv_close(converter);
    if (before)
        setenv("GCONV_PATH", before, 1);
    else
        unsetenv("GCONV_PATH");
}

// Beside the host's fonts. Only the wizard has fontconfig.
static void addFonts(const char* folder)
{
    int (*const add)(void*, const char*) = dlsym(RTLD_DEFAULT, "FcConfigAppFontAddDir");
    if (add)
        add(NULL, folder);
}

__attribute__((constructor)) static void useBundle(void)
{
    char runtime[PATH_MAX];
    if (!realpath("/proc/self/exe", runtime))
        return;
    dirname(runtime);
    char folder[PATH_MAX + 32];
    snprintf(folder, sizeof folder, "%s/../lib/gconv", runtime);
    useConverters(folder);
    snprintf(folder, sizeof folder, "%s/../share/fonts", runtime);
    addFonts(folder);
}
