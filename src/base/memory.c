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

void memory_require(bool enough)
{
    if (enough)
        return;
    if (tidy_up)
        tidy_up(tidy_context);
    fputs("shufflelab: out of memory\n", stderr);
    _Exit(2);
}

static void *checked(void *block)
{
    memory_require(block != NULL);
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_aligned(size_t size)
{
    size += -size % 128;
    return memset(checked(aligned_alloc(128, size)), 0, size);
}

void *memory_copy(const void *bytes, size_t size)
{
    return memcpy(checked(malloc(size)), bytes, size);
}

char *memory_text(const char *text)
{
    return checked(strdup(text));
}

void *memory_resize(void *block, size_t size)
{
    return checked(realloc(block, size));
}

void *memory_grow(void *array, size_t count, size_t size)
{
    const bool full = !array || (count & (count - 1)) == 0; /* at each power of two */
    return full ? memory_resize(array, (2 * count + 1) * size) : array;
}

void *arena_keep(Arena *arena, void *block)
{
    arena->blocks = memory_grow(arena->blocks, arena->count, sizeof block);
    return arena->blocks[arena->count++] = block;
}

void arena_release(Arena *arena)
{
    while (arena->count > 0)
        free(arena->blocks[--arena->count]);
    free(arena->blocks);
    arena->blocks = NULL;
}
