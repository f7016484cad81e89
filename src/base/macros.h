/* Small conveniences that C lacks. The arguments may be evaluated twice. */
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))
#define DIVIDE_UP(a, b) (((a) + (b)-1) / (b))

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* For a function with a constant argument, such as the card width, that must be folded away. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
