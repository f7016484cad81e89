/* Choosing the catalog of translations that gettext uses. */
#pragma once

#include <locale.h>

/* Takes the language of the user's locale. Call it once, and only if the terminal takes UTF-8. */
void catalog_start(void);

/* Until the end of the block, this thread's text is English, as scripts expect it. */
#define IN_ENGLISH \
    __attribute__((cleanup(catalog_resume), unused)) const locale_t paused = catalog_pause()
locale_t catalog_pause(void);
void catalog_resume(const locale_t *paused);
