#include "io/deck/line.h"

#include <pthread.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"

enum { MAX_CHARACTERS = 400, MAX_GROUPS = 2 };

/* The patterns see a line as ASCII, a byte for each character, with these standing in. */
#define OPEN "\x01"    /* 《 「 『 【 */
#define CLOSE "\x02"   /* 》 」 』 】 */
#define SHEETS "\x03"  /* 枚 or 张, which count cards */
#define BULLET "\x04"  /* ・ ● and the like */
#define FOREIGN "\x05" /* any other character beyond ASCII */
#define NUMBER "[0-9]{1,9}"

typedef enum {
    IS_BULLET,
    IS_TAG,
    IS_BROKEN_COUNT,
    IS_MARKED_BEFORE,
    IS_MARKED_TIGHTLY,
    IS_MARKED_AFTER,
    IS_COUNTED_AFTER,
    IS_BRACKETED_AFTER,
    IS_BEFORE,
    IS_LABELLED,
    IS_AFTER,
    IS_SET_BEFORE,
    IS_SET_AFTER,
    IS_POKEMON_SET,
    IS_ENERGY_NUMBER,
    IS_DECORATED,
    PATTERN_COUNT
} PatternId;

/* What a pattern matches is cut off the line, except for its first group where `keeps` is set. */
static const struct {
    const char *expression;
    bool keeps;
} sources[PATTERN_COUNT] = {
    [IS_BULLET] = {"^(" BULLET "|[-*] ) *", false},

    /* *F*  [Ramp,Elf]  ^Have,#37d67a^  <showcase>  (F)  # a comment  #!Commander  |M21|1 */
    [IS_TAG] =
        {"( +(\\*[A-Za-z]+\\*|\\[[^]]*[A-Za-z][^]]*\\]|\\^[^^]*\\^|<[a-z0-9 -]+>|\\([FE]\\)|" BULLET
         "+|#([^0-9].*)?)|\\+?\\|[A-Z0-9]{2,6}(\\|.*)?)$",
         false},
    [IS_BROKEN_COUNT] = {"^(-[0-9]+x?|[0-9]+[.,][0-9]+x?|[0-9]+[.)]|[0-9]{10,}x?) ", false},
    [IS_MARKED_BEFORE] = {"^[x*]?" NUMBER "( ?(x |\\*|\\| |" SHEETS ")|X |[,;] ?)", false},
    [IS_MARKED_TIGHTLY] = {"^" NUMBER "x[A-Z" OPEN FOREIGN "]", false}, /* 4xOP01-016 */
    [IS_MARKED_AFTER] = {"([^A-Za-z0-9]|[0-9] )(x ?|X)" NUMBER SHEETS "?$", true},
    [IS_COUNTED_AFTER] = {"(\\* ?" NUMBER SHEETS "?|[ (]" NUMBER "[x" SHEETS "]\\)?|" NUMBER SHEETS
                          ")$",
                          false},
    [IS_BRACKETED_AFTER] = {"([" CLOSE "\"])[ ,;]*" NUMBER "$", true},
    [IS_BEFORE] = {"^[x*]?" NUMBER "( +|" OPEN ")", false},
    [IS_LABELLED] = {"( ?[[(] ?" NUMBER "( [Cc]ards)? ?[])]| ?: ?" NUMBER "| - " NUMBER ")" CLOSE
                     "?:?[-=* ]*$",
                     false},
    [IS_AFTER] = {"[ ,;]+[0-9]{1,3}$", false},
    [IS_SET_BEFORE] = {"^\\[[A-Za-z0-9_]*([#:][^]]*)?\\] *", false},
    /* (M19) 314  (c14) 210★  (PLST) AKH-127  (M19)  (cma); but not (Red) or (blue) */
    [IS_SET_AFTER] = {" +(\\([A-Za-z0-9_]{2,6}\\) +[^ ]*[0-9][^ "
                      "]*|\\(([A-Z0-9]{3,5}|[a-z0-9]{2}[0-9a-ce-z])\\))$",
                      false},
    /* ASR 60  PR-SV 181  CRE 60 PH  BRS TG12 */
    [IS_POKEMON_SET] = {" +([A-Z][A-Z0-9]{1,4}|[0-9]{1,2}[A-Z]{1,3})(-[A-Z]{1,4})? "
                        "+[A-Z]{0,4}[0-9]{1,3}[a-z]?( +PH)?$",
                        false},
    /* Psychic Energy 5  Basic {P} Energy Energy 13 */
    [IS_ENERGY_NUMBER] = {"( Energy)( Energy)? [0-9]{1,3}$", true},
    [IS_DECORATED] = {"^(//|[#!]|==|--|\\*\\*)|^\\[[^]]*\\]$|:$", false},
};

static regex_t patterns[PATTERN_COUNT];

static void compile_patterns(void)
{
    for (int i = 0; i < PATTERN_COUNT; i++)
        memory_require(regcomp(&patterns[i], sources[i].expression, REG_EXTENDED) == 0);
}

/* The part of a line that has not been cut off either end. */
typedef struct {

    const char *source[MAX_CHARACTERS + 1]; /* where each character starts */
    char folded[MAX_CHARACTERS + 1];
    int start, end;
    Label cut; /* the last piece that was cut off, folded */
} LinePart;

static bool is_among(uint32_t character, const uint32_t *set)
{
    while (*set && *set != character)
        set++;
    return *set != 0;
}

static char fold(uint32_t character)
{
    character = unicode_fold(character);
    if (character == '\t' || character == 0xfeff || character == 0x200b)
        return ' ';
    if (character >= ' ' && character < 0x7f)
        return (char)character;
    if (is_among(character, U"《「『【〈"))
        return *OPEN;
    if (is_among(character, U"》」』】〉"))
        return *CLOSE;
    if (is_among(character, U"・･•●○◯■□◆◇▼"))
        return *BULLET;
    return is_among(character, U"枚张張") ? *SHEETS : *FOREIGN;
}

static void trim(LinePart *span)
{
    while (span->start < span->end && span->folded[span->start] == ' ')
        span->start++;
    while (span->end > span->start && span->folded[span->end - 1] == ' ')
        span->end--;
}

static bool match(const LinePart *span, PatternId id, regmatch_t groups[MAX_GROUPS])
{
    char text[MAX_CHARACTERS + 1] = "";
    memcpy(text, span->folded + span->start, (size_t)(span->end - span->start));
    return regexec(&patterns[id], text, MAX_GROUPS, groups, 0) == 0;
}

static bool matches(const LinePart *span, PatternId id)
{
    regmatch_t groups[MAX_GROUPS];
    return match(span, id, groups);
}

/* Cuts a pattern off its end of the span, unless that would leave nothing. */
static bool cut(LinePart *span, PatternId id)
{
    regmatch_t groups[MAX_GROUPS];
    if (!match(span, id, groups))
        return false;
    int from = span->start + (sources[id].keeps ? groups[1].rm_eo : groups[0].rm_so);
    int to = span->start + groups[0].rm_eo;
    if (id == IS_MARKED_TIGHTLY || (from == span->start && span->folded[to - 1] == *OPEN))
        to--; /* that was the start of the name */
    if (from == span->start && to == span->end)
        return false;
    span->cut = label_of("%.*s", to - from, span->folded + from);
    if (from == span->start)
        span->start = to;
    else
        span->end = from;
    trim(span);
    return true;
}

static void copy_name(LinePart span, char name[MAX_NAME_BYTES + 1], bool *too_long)
{
    const char *first = span.folded + span.start;
    const int length = span.end - span.start;
    const char *close = memchr(first, *CLOSE, (size_t)length);
    bool quoted = length > 2 && *first == '"' && first[length - 1] == '"';
    if (quoted || (length > 2 && *first == *OPEN && close == first + length - 1)) {
        span.start++;
        span.end--;
    }
    Writer writer = writer_start(name, MAX_NAME_BYTES + 1);
    writer_add(&writer, "%.*s", (int)(span.source[span.end] - span.source[span.start]),
               span.source[span.start]);
    *too_long |= writer.overflowed;
}

/* Archidekt's "[Sideboard]" and "{noDeck}", Deckstats' "#!Commander", TappedOut's "*CMDR*". */
static const char *reason_in_tag(const char *tag)
{
    Label first = label_of("%.*s", (int)strcspn(tag, "{,"), tag);
    const Section *section = heading_find(first.text);
    bool comment = strstr(tag, " #") && !strstr(tag, "#!") && !strstr(tag, "# !");
    if (section && !comment && (section->kind == SECTION_OUT || section->kind == SECTION_LEADER))
        return section->reason;
    return text_contains(tag, "{noDeck}") ? "{noDeck}" : NULL;
}

/* "[Ramp,Elf]" and "#Ramp #!Draw" are categories; "# a remark" and "[foil]" are not. */
static void add_tags(DeckLine *line, const char *tag, const char *end)
{
    Writer tags = {.text = line->tags, .size = sizeof line->tags, .length = strlen(line->tags)};
    tag += strspn(tag, " ");
    if (*tag == '[' && !text_starts_with(tag, "[foil]"))
        writer_add(&tags, "%.*s,", (int)strcspn(tag + 1, "]"), tag + 1);
    while (tag < end && *tag == '#' && tag[1] != ' ') {
        tag += strspn(tag, "#!");
        const int length = (int)MIN((ptrdiff_t)strcspn(tag, "#"), end - tag);
        writer_add(&tags, "%.*s,", length, tag);
        tag += length;
    }
}

/* "SB: 2 Negate", "Commander: 1 Zorla". */
static const char *cut_section(LinePart *span)
{
    const char *start = span->folded + span->start;
    const int colon = span->start + (int)strcspn(start, ":0123456789");
    if (colon >= span->end - 1 || span->folded[colon] != ':' ||
        heading_find(span->source[span->start]))
        return NULL;
    const char *prefix = span->source[span->start];
    const Section *section =
        heading_find(label_of("%.*s", (int)(span->source[colon] - prefix), prefix).text);
    if (!section || (section->kind != SECTION_OUT && section->kind != SECTION_LEADER))
        return NULL;
    span->start = colon + 1;
    trim(span);
    return section->reason;
}

static CountForm cut_count(LinePart *span)
{
    static const struct {
        PatternId pattern;
        CountForm form;
    } forms[] = {
        {IS_MARKED_BEFORE, COUNT_MARKED},   {IS_MARKED_TIGHTLY, COUNT_MARKED},
        {IS_MARKED_AFTER, COUNT_MARKED},    {IS_COUNTED_AFTER, COUNT_MARKED},
        {IS_BRACKETED_AFTER, COUNT_MARKED}, {IS_BEFORE, COUNT_BEFORE},
        {IS_LABELLED, COUNT_LABELLED},      {IS_AFTER, COUNT_AFTER},
    };
    const LinePart whole = *span;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (!cut(span, forms[i].pattern))
            continue;
        const char *rest = span->folded + span->start;
        bool in_name = forms[i].pattern == IS_BEFORE
                           ? strncmp(rest, "of ", 3) == 0 /* 2 of Hearts */
                           : forms[i].pattern == IS_MARKED_BEFORE && is_digit(*rest) &&
                                 text_ends_with(span->cut.text, ","); /* 10,000 Needles */
        if (!in_name)
            return forms[i].form;
        *span = whole;
    }
    return COUNT_NONE;
}

static bool start_span(LinePart *span, const char *text, Error *error)
{
    for (const char *at = text; *at; span->end++) {
        if (span->end == MAX_CHARACTERS)
            return FAIL(error, "%s is too long for a card; a name may have up to %d bytes",
                        text_quote(text).text, MAX_NAME_BYTES);
        span->source[span->end] = at;
        span->folded[span->end] = fold(utf8_next(&at));
        span->source[span->end + 1] = at;
    }
    trim(span);
    /* A spreadsheet leaves empty cells at the end of a row. */
    while (span->end > span->start && strchr(",; ", span->folded[span->end - 1]))
        span->end--;
    return true;
}

bool deck_line_read(const char *text, DeckLine *line, Error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_patterns);
    LinePart span = {.source = {text}};
    *line = (DeckLine){.copies = 1};
    if (!start_span(&span, text, error))
        return false;
    cut(&span, IS_BULLET);
    line->out = cut_section(&span);
    line->decorated = matches(&span, IS_DECORATED) || text_starts_with(text, "【");
    for (int end = span.end; cut(&span, IS_TAG); end = span.end) {
        line->out = line->out ? line->out : reason_in_tag(span.cut.text);
        add_tags(line, span.source[span.end], span.source[end]);
    }
    bool too_long = false;
    copy_name(span, line->whole, &(bool){false});

    const bool broken = matches(&span, IS_BROKEN_COUNT);
    const int start = span.start;
    line->form = cut_count(&span);
    line->count_first = span.start > start;
    if (broken && line->form != COUNT_MARKED)
        return FAIL(error,
                    "%s does not begin with a whole number of copies; write it like '4 Name'",
                    text_quote(text).text);
    if (line->form != COUNT_NONE)
        line->copies = (int)strtol(span.cut.text + strcspn(span.cut.text, "0123456789"), NULL, 10);
    line->ends_in_number = line->form == COUNT_BEFORE && matches(&span, IS_AFTER);
    if (line->form == COUNT_AFTER && cut(&span, IS_SET_AFTER)) { /* Opt (XLN) 65 */
        line->form = COUNT_NONE;
        line->copies = 1;
    }
    cut(&span, IS_SET_BEFORE);
    if (!cut(&span, IS_SET_AFTER) && line->form != COUNT_NONE && !cut(&span, IS_POKEMON_SET))
        cut(&span, IS_ENERGY_NUMBER);
    copy_name(span, line->name, &too_long);
    return !too_long || FAIL(error, "the name %s is longer than the limit of %d bytes",
                             text_quote(line->name).text, MAX_NAME_BYTES);
}
