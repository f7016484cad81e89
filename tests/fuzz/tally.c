/* Whatever a tally holds, it is refused in words or gives finite figures. */
#include <math.h>

#include "io/audit/audit_source.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Settings settings;
    Error error;
    settings_init(&settings);
    REQUIRE(game_spec_add(&settings.game_spec, SPEC_GROUP, "lands=4", &arena, &error));
    SourceContext input = {
        audit_create(&settings, &arena), &arena, {.cards = 12}, .argument = "lands in 7"};
    REQUIRE(source_tallies.open(&input, &error));
    const Source source = source_of_bytes(data, size);
    if (!source_tallies.read(&input, source, &error)) {
        REQUIRE(is_printable(error.message));
    } else if (audit_has_begun(input.audit)) {
        Result *result = audit_result(input.audit, false, &(Progress){0}, &error);
        REQUIRE(isfinite(result->findings.distances[GOAL_HAND].evidence.lower));
        result_free(result);
    }
    fclose(source.stream);
    audit_free(input.audit);
    arena_release(&arena);
    return 0;
}
