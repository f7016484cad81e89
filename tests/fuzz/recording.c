/* Whatever loads can be fitted. */
#include "io/store/recording_file.h"
#include "stats/mash/mash_habits.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Recordings recordings;
    Error error;
    recordings.cards = recordings.count = 0;
    const Source source = source_of_bytes(data, size);
    if (!recording_file_read(source, &recordings, &(Notes){0}, &error)) {
        REQUIRE(is_printable(error.message));
    } else if (recordings.count >= LEAST_RECORDINGS) {
        const MashFit fit = mash_fit_of(&recordings);
        REQUIRE(mash_habits_of(&recordings, &fit).warning_count <= HABIT_COUNT + 1);
    }
    fclose(source.stream);
    return 0;
}
