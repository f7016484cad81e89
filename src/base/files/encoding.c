#include "base/files/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "base/macros.h"
#include "base/memory.h"

enum { SAMPLE_BYTES = 4096, LEAST_UTF16_CONFIDENCE = 40 /* of 100 */ };

const Encoding encoding_utf8 = {"UTF-8", "UTF-8", false};

/* The encodings that can be detected, by ICU's names. Windows saves supersets of the standard
 * ones, so iconv is asked for those. */
static const struct {
    const char *icu_name;
    Encoding encoding;
} detectable[] = {
    {"UTF-8", {"UTF-8", "UTF-8", false}},
    {"UTF-16LE", {"UTF-16LE", "UTF-16", false}},
    {"UTF-16BE", {"UTF-16BE", "UTF-16", false}},
    {"UTF-32LE", {"UTF-32LE", "UTF-32", false}},
    {"UTF-32BE", {"UTF-32BE", "UTF-32", false}},
    {"Shift_JIS", {"CP932", "Shift-JIS", true}},
    {"GB18030", {"GBK", "GBK", true}},
    {"Big5", {"CP950", "Big5", true}},
    {"EUC-KR", {"CP949", "EUC-KR", true}},
    {"windows-1251", {"CP1251", "Windows-1251", true}},
    {"windows-1252", {"CP1252", "Windows-1252", true}},
    {"ISO-8859-1", {"CP1252", "Windows-1252", true}},
};

static const Encoding *find_detectable(const char *icu_name)
{
    for (int i = 0; icu_name && i < COUNT_OF(detectable); i++)
        if (ucnv_compareNames(icu_name, detectable[i].icu_name) == 0)
            return &detectable[i].encoding;
    return NULL;
}

static bool is_valid(const Encoding *encoding, const char *bytes, size_t size, bool whole)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)bytes; /* iconv does not write to its input */
    int fault = E2BIG;
    while (fault == E2BIG) {
        char converted[4096];
        char *out = converted;
        size_t room = sizeof converted;
        fault = iconv(converter, &in, &size, &out, &room) == (size_t)-1 ? errno : 0;
    }
    iconv_close(converter);
    return fault == 0 || (fault == EINVAL && !whole);
}

static UCharsetDetector *open_detector(const char *bytes, size_t size, UErrorCode *status)
{
    UCharsetDetector *detector = ucsdet_open(status);
    ucsdet_setText(detector, bytes, (int32_t)size, status);
    memory_require(U_SUCCESS(*status));
    return detector;
}

bool encoding_from_start(const char *bytes, size_t size, Encoding *encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    const Encoding *found =
        find_detectable(ucnv_detectUnicodeSignature(bytes, (int32_t)size, NULL, &status));
    if (found)
        *encoding = *found;
    if (found || size % 2 != 0 || !memchr(bytes, '\0', size))
        return found != NULL;

    UCharsetDetector *detector = open_detector(bytes, size, &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    for (int i = 0; i < count && !found; i++)
        if (strncmp(ucsdet_getName(matches[i], &status), "UTF-16", 6) == 0 &&
            ucsdet_getConfidence(matches[i], &status) >= LEAST_UTF16_CONFIDENCE)
            found = find_detectable(ucsdet_getName(matches[i], &status));
    ucsdet_close(detector);
    if (found)
        *encoding = (Encoding){found->name, found->label, true};
    return found != NULL;
}

/* Fills the sample with the lines that are not ASCII, over and over. English lines would outvote a
 * few Japanese names, and ICU does not judge fewer than a dozen characters. */
static void take_sample(const char *bytes, size_t size, char sample[SAMPLE_BYTES])
{
    size_t filled = 0;
    size_t start = 0;
    bool ascii = true;
    for (size_t at = 0; at < size; at++) {
        ascii &= (unsigned char)bytes[at] < 0x80;
        if (bytes[at] != '\n' && at < size - 1)
            continue;
        while (!ascii && start <= at && filled < SAMPLE_BYTES)
            sample[filled++] = bytes[start++];
        start = at + 1;
        ascii = true;
    }
    for (size_t at = filled; at < SAMPLE_BYTES; at++)
        sample[at] = sample[at - filled];
}

Encoding encoding_guess(const char *bytes, size_t size, bool whole)
{
    if (is_valid(&encoding_utf8, bytes, size, whole))
        return encoding_utf8;
    char sample[SAMPLE_BYTES] = "";
    take_sample(bytes, size, sample);
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = open_detector(sample, sizeof sample, &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    const Encoding *best = NULL;
    for (int i = 0; i < count && !best; i++) {
        const Encoding *match = find_detectable(ucsdet_getName(matches[i], &status));
        if (match && match->guessed && is_valid(match, bytes, size, whole))
            best = match;
    }
    ucsdet_close(detector);
    return *(best ? best : find_detectable("windows-1252"));
}

bool encoding_from_name(const char *name, Encoding *encoding)
{
    const bool japanese = !ucnv_compareNames(name, "sjis") || !ucnv_compareNames(name, "shift-jis");
    *encoding = (Encoding){japanese ? find_detectable("Shift_JIS")->name : name, name, false};
    return *name && is_valid(encoding, "", 0, true);
}
