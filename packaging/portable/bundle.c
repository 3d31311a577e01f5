// Loaded into the portable programs before main. It shows fontconfig the bundle's fonts,
// and leaves the environment as it was.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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
    snprintf(folder, sizeof folder, "%s/../share/fonts", runtime);
    addFonts(folder);
}
