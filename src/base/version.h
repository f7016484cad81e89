#pragma once

#define SHUFFLELAB_VERSION "0.1.0"
