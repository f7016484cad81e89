#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*tidy_up)(void *context);
static void *tidy_context;

void memory_on_failure(void (*tidy)(void *context), void *context)
{
    tidy_up = tidy;
    tidy_context = context;
}

static void *checked(void *block)
{
    if (block)
        return block;
    if (tidy_up)
        tidy_up(tidy_context);
    fputs("shufflelab: out of memory\n", stderr);
    _Exit(2);
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_copy(const void *bytes, size_t size)
{
    return memcpy(checked(malloc(size)), bytes, size);
}

void *memory_resize(void *block, size_t size)
{
    return checked(realloc(block, size));
}
