/* --seen 34/200: the number of games in which a question came true. It needs no file. */
#include <string.h>

#include "base/text/number.h"
#include "io/audit/audit_source.h"

static bool read_share(const char *typed, uint64_t *held, uint64_t *games, Error *error)
{
    GROWING(text);
    writer_add(&text, "%s", typed);
    text_fold(text.text);
    char *parting = strchr(text.text, '/');
    char *word = strstr(text.text, " of ");
    if (!parting && !word)
        return FAIL(error, _("write it like 34/200, for 34 of 200 games"));
    *(parting ? parting : word) = '\0';
    return number_read_count(text_trim(parting ? parting + 1 : word + 4), 1, MAX_TRIALS, games,
                             error) &&
           number_read_count(text_trim(text.text), 0, *games, held, error);
}

static bool add_share(SourceContext *input, Error *error)
{
    const Settings *settings = audit_settings(input->audit);
    const int cards = input->options.list ? input->options.list->cards : input->options.cards;
    uint64_t held = 0;
    uint64_t games = 0;
    if (!read_share(input->argument, &held, &games, error))
        return FAIL_AT(error, "--seen");
    if (game_spec_find(&settings->game_spec, SPEC_ASK, 0) < 0 ||
        game_spec_find(&settings->game_spec, SPEC_ASK, 1) >= 0)
        return FAIL(
            error,
            _("--seen needs one question, as in --group lands=24 --ask '0-1 of lands in 7'"));
    if (!audit_begin(input->audit,
                     &(AuditForm){cards, input->options.list, .observed.unseen = cards}, error))
        return false;

    tally_part(audit_add_counts(input->audit, games, error), PART_QUESTIONS)[0] = held;
    return true;
}

const AuditSource source_seen = {"seen", false, add_share, NULL, NULL, NULL};
