/* ydke://MAIN!EXTRA!SIDE! Each part is Base64 of 32-bit passcodes, low byte first. */
#include <inttypes.h>
#include <string.h>

#include "io/deck/source.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* `out` is why its cards are left out, or NULL. */
static bool read_part(ListSource *source, const char *text, size_t length, const char *out)
{
    const int line = source->lines[0].number;
    uint32_t pending = 0;
    uint32_t passcode = 0;
    int bytes = 0;
    for (size_t i = 0, bits = 0; i < length; i++) {
        pending = pending << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        bits += 6;
        if (bits < 8)
            continue;
        bits -= 8;
        passcode = passcode >> 8 | (pending >> bits & 0xff) << 24;
        if (++bytes % 4 == 0 && !out &&
            !deck_keep(source, line, label_of("%" PRIu32, passcode).text, 1))
            return false;
    }
    if (out && bytes > 0)
        deck_skip(source, line, out, bytes / 4);
    return true;
}

bool deck_code_read(ListSource *source)
{
    static const char *const reasons[] = {NULL, "extra deck", "sideboard"};
    GROWING(code); /* a chat may have broken it over lines */
    for (int i = 0; i < source->count; i++)
        writer_add(&code, "%s", text_trim(source->lines[i].text));
    const char *text = code.text + strlen("ydke://");
    bool whole = true;
    for (int part = 0; whole && part < COUNT_OF(reasons); part++) {
        const size_t length = strspn(text, digits);
        const char *end = text + length + strspn(text + length, "=");
        whole = length * 6 % 32 < 6 && (*end == '!' || (!*end && part == COUNT_OF(reasons) - 1));
        if (whole && !read_part(source, text, length, reasons[part]))
            return false;
        text = end + (*end == '!');
    }
    if (whole && !*text)
        return true;
    error_set(source->error,
              "the ydke:// code is cut short or has other text in it; copy it again, alone");
    return deck_fail_at(source, source->lines[0].number);
}
