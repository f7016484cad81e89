/* Every bug that an audit can name, in the order in which they are tried. */
#pragma once

#include "stats/bugs/bug.h"

/* NULL past the last. */
const Bug *bug_at(int index);
