#include "base/text/catalog.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/text.h"

#define DOMAIN "shufflelab"

/* The catalogs are found from the program's own place, so that it can be moved: beside it in the
 * build folder, or under the same prefix once it is installed. */
void catalog_start(void)
{
    char program[PATH_MAX];
    if (realpath("/proc/self/exe", program)) {
        *strrchr(program, '/') = '\0';
        GROWING(folder);
        writer_add(&folder, "%s%s/locale", program,
                   text_ends_with(program, "/bin") ? "/../share" : "");
        bindtextdomain(DOMAIN, folder.text);
    }
    setlocale(LC_MESSAGES, "");
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    textdomain(DOMAIN);
}

locale_t catalog_pause(void)
{
    const locale_t english = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    memory_require(english != (locale_t)0);
    return uselocale(english);
}

void catalog_resume(const locale_t *paused)
{
    freelocale(uselocale(*paused));
}
