/* The program's version. */
#pragma once

#define SHUFFLELAB_VERSION "0.2.0"
