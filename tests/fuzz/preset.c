/* Whatever loads must save as a preset that loads unchanged. */
#include "io/store/preset.h"

#include "tests/fuzz/fuzz.h"

/* Returns the preset as it would be saved, for the caller to free; NULL if it is refused. */
static char *load_and_save(const void *bytes, size_t size)
{
    static Settings settings;
    Arena arena = {0};
    Error error;
    char *saved = NULL;
    size_t saved_size = 0;
    Source source = source_of_bytes(bytes, size);
    if (preset_read(source, &settings, &arena, &error)) {
        FILE *stream = open_memstream(&saved, &saved_size);
        REQUIRE(stream != NULL);
        preset_print(stream, &settings, NULL);
        fclose(stream);
    } else {
        REQUIRE(is_printable(error.message));
    }
    fclose(source.stream);
    arena_release(&arena);
    return saved;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *saved = load_and_save(data, size);
    char *again = saved ? load_and_save(saved, strlen(saved)) : NULL;
    REQUIRE(!saved || (again && strcmp(saved, again) == 0));
    free(saved);
    free(again);
    return 0;
}
