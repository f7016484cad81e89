/* A question that is answered with y or n, or put off with Esc. */
#pragma once

#include "ui/lab.h"

/* `asker` is the dialog that the question lies on. */
typedef void Reply(Lab *lab, Dialog *asker, bool yes);

/* Enter means yes only if `yes_is_safe`. `keys` is for the bottom line. */
void confirm_open(Lab *lab, const char *text, const char *keys, bool yes_is_safe, Reply *answer);

void confirm_replacing(Lab *lab, const char *name, Reply *answer);
