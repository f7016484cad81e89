/* A dialog that asks for y or n. Esc closes it with no answer. */
#pragma once

#include "ui/lab.h"

/* Takes the answer. `asker` is the dialog below the question, or NULL. */
typedef void Reply(Lab *lab, Dialog *asker, bool yes);

/* Enter means yes only if `yes_is_safe`. `keys` is as in a Dialog. */
void confirm_open(Lab *lab, const char *text, const char *keys, bool yes_is_safe, Reply *answer);
