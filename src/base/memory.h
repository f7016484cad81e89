/* Allocation that ends the program when memory runs out, so that callers need no checks. Tallies
 * are far larger than anything else, so they use calloc() and report an Error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Zeroed. Release it with free(). */
#define NEW(type) ((type *)memory_new(1, sizeof(type)))
#define NEW_COPY(pointer) memory_copy(pointer, sizeof *(pointer))

void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_aligned(size_t size) __attribute__((returns_nonnull)); /* to a cache line */
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));
char *memory_text(const char *text) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Makes room for one more item in an array of `count`, which only this function has allocated. */
void *memory_grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

/* Ends the program unless `enough`. It is for a library call that can fail only for want of memory.
 */
void memory_require(bool enough);

/* Sets a function to call before "out of memory" is printed, as to restore the terminal; or NULL.
 */
void memory_on_failure(void (*tidy)(void *context), void *context);

/* Owns allocations, and frees them all at once. Start from {0}. Only one thread may add to it. */
typedef struct {
    void **blocks;
    size_t count;
} Arena;

/* Gives an allocation to the arena, and returns it. */
void *arena_keep(Arena *arena, void *block);
void arena_release(Arena *arena);
