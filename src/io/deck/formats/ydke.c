/* Yu-Gi-Oh's deck codes: ydke://MAIN!EXTRA!SIDE! and perhaps a name. Each part is Base64 of 32-bit
 * passcodes, low byte first. */
#include <string.h>

#include "io/deck/source.h"

static const char scheme[] = "ydke://";
static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void read_part(DeckSource *source, int line, const char *text, size_t length)
{
    uint32_t pending = 0;
    uint32_t passcode = 0;
    for (size_t i = 0, bits = 0, bytes = 0; i < length; i++) {
        pending = pending << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        bits += 6;
        if (bits < 8)
            continue;
        bits -= 8;
        passcode = passcode >> 8 | (pending >> bits & 0xff) << 24;
        if (++bytes % 4 == 0)
            deck_add_cards(source, (DeckLine){.number = line}, label_of("%u", passcode).text, 1);
    }
}

/* A chat may have broken the code over lines, so this moves *line to its last. */
static bool read_code(DeckSource *source, DeckLine **line)
{
    static const char *const parts[] = {"main", "extra", "side"};
    const DeckLine place = {.number = (*line)->number, .encloses = true};
    const char *text = strstr((*line)->text, scheme) + strlen(scheme);
    for (int part = 0; part < COUNT_OF(parts); part++) {
        GROWING(code);
        for (;; text = (++*line)->text) {
            text += strspn(text, " ");
            writer_add(&code, "%.*s", (int)strspn(text, digits), text);
            text += strspn(text, digits);
            text += strspn(text, "= ");
            if (*text || *line + 1 == source->file.end || (*line)[1].after_gap)
                break;
        }
        if (code.length * 6 % 32 >= 6 || (*text != '!' && (*text || part < COUNT_OF(parts) - 1))) {
            error_set(source->error, _("the ydke:// code is cut short or damaged; copy it again"));
            return deck_fail_at(source, place.number);
        }
        deck_add_heading(source, place, parts[part]);
        read_part(source, place.number, code.text, code.length);
        text += *text == '!';
    }
    return true;
}

bool deck_ydke_read(DeckSource *source, bool *is_it)
{
    FOR_EACH_LINE (line, source->file)
        *is_it |= strstr(line->text, scheme) != NULL;
    for (DeckLine *line = source->file.first; *is_it && line < source->file.end; line++) {
        if (!strstr(line->text, scheme))
            deck_add_remark(source, *line, N_("about the deck"));
        else if (!read_code(source, &line))
            return false;
    }
    return true;
}
