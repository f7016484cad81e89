/* Small allocations, which have no way to fail but to end the program. Those that grow with the
 * square of the deck use calloc and report an Error, since a smaller job may still fit. */
#pragma once

#include <stddef.h>

/* Zeroed. Release it with free(). */
#define NEW(type) ((type *)memory_new(1, sizeof(type)))
#define NEW_COPY(pointer) memory_copy(pointer, sizeof *(pointer))

void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Sets what must be done before the last words can be printed; NULL for nothing. */
void memory_on_failure(void (*tidy)(void *context), void *context);
