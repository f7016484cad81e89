/* Takes apart one line of a deck list in plain text. What the line means can depend on the rest of
 * the list, which is the job of formats/text.c. */
#include <pthread.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"
#include "io/deck/source.h"

enum { MAX_CHARACTERS = 400, MAX_GROUPS = 2, FIRST_YEAR = 1900, LAST_YEAR = 2100 };

/* The patterns see a line as ASCII, a byte for each character, with these standing in. */
#define OPEN "\x01"    /* 《 「 『 【 */
#define CLOSE "\x02"   /* 》 」 』 】 */
#define SHEETS "\x03"  /* 枚 or 张, which count cards */
#define BULLET "\x04"  /* ・ ● and the like */
#define FOREIGN "\x05" /* any other character beyond ASCII */
#define NUMBER "[0-9]{1,9}"

typedef enum {
    IS_COMMENT_MARK,
    IS_BULLET,
    IS_LABEL,
    IS_TAG,
    IS_REMARK,
    IS_BROKEN_COUNT,
    IS_X_BEFORE,
    IS_X_TIGHTLY,
    IS_X_AFTER,
    IS_COUNTED_AFTER,
    IS_BRACKETED_AFTER,
    IS_BEFORE,
    IS_LABELLED,
    IS_AFTER,
    IS_JOINED_BEFORE,
    IS_JOINED_AFTER,
    IS_SET_BEFORE,
    IS_SET_AFTER,
    IS_POKEMON_SET,
    IS_ENERGY_NUMBER,
    IS_LINK_END,
    IS_LINK_START,
    IS_STARS,
    IS_DECORATED,
    IS_ANOTHER_CARD,
    IS_PERHAPS_ANOTHER,
    PATTERN_COUNT
} PatternId;

/* What a pattern matches is cut off the line, though a few keep their first group. */
static const char *const expressions[PATTERN_COUNT] = {
    [IS_COMMENT_MARK] = "^(//+|#+) *",
    [IS_BULLET] = "^(" BULLET "|[-*+>] (\\[[ xX]\\] )?) *",
    [IS_LABEL] =
        "^([A-Za-z][A-Za-z ]{1,20}|[0-9][-+ ]+([Mm]ana|[Dd]rops?)): +[0-9]{1,2}x? +[A-Z" FOREIGN
        "]", /* Lands: 9 Island */
    /* *F*  [Ramp,Elf]  ^Have,#37d67a^  <showcase>  (F)  # a comment  #!Commander  |M21|1 */
    [IS_TAG] = "( +(\\*[A-Z]+\\*|\\[[^][]*[A-Za-z][^]]*\\]|\\^[^^]*\\^|<[a-z0-9 "
               "-]+>|\\([FE]\\)|" BULLET "+|#([^0-9].*)?)|\\+?\\|[A-Z0-9_]{2,9}(\\|.*)?)$",
    [IS_REMARK] = " +(\\([A-Za-z ]+\\)|- [A-Za-z ]+)$",
    [IS_BROKEN_COUNT] = "^(-[0-9]+x?|[0-9]+[.,-][0-9]+x?|[0-9]+[.)]|[0-9]{10,}x?) ",
    [IS_X_BEFORE] =
        "^([x*]?" NUMBER "( ?(x |\\*|\\| |- |: ?|" SHEETS ")|X |[,;] ?)|[[(]" NUMBER "x?[])] )",
    [IS_X_TIGHTLY] = "^" NUMBER "x[A-Z" OPEN FOREIGN "]", /* 4xOP01-016 */
    [IS_X_AFTER] = "([^A-Za-z0-9]|[0-9] )(x ?|X)" NUMBER SHEETS "?\\)?$",
    [IS_COUNTED_AFTER] =
        "(\\* ?" NUMBER SHEETS "?|[ (]" NUMBER "[x" SHEETS "]\\)?|" NUMBER SHEETS ")$",
    [IS_BRACKETED_AFTER] = "([" CLOSE "\"])[ ,;]*" NUMBER "$",
    [IS_BEFORE] = "^[x*]?" NUMBER "( +|" OPEN ")",
    [IS_LABELLED] = "( ?[[(] ?" NUMBER "( [Cc]ards)? ?[])]|( ?:\\** ?| - )" NUMBER
                    "( [Cc]ards)?)" CLOSE "?:?[-=* ]*$",
    [IS_AFTER] = "[ ,;]+[0-9]{1,3}$",
    [IS_JOINED_BEFORE] = "^[1-9][0-9]?([A-Z][a-z]|" FOREIGN "{2})",
    [IS_JOINED_AFTER] = "([a-z" FOREIGN "])[1-9][0-9]?$",
    [IS_SET_BEFORE] = "^\\[[A-Za-z0-9_]*([#:][^]]*)?\\] *",
    /* (M19) 314  (c14) 210★  (PLST) AKH-127  (M19)  (cma); but not (Red) or (blue) */
    [IS_SET_AFTER] = " +(\\([A-Za-z0-9_]{2,6}\\) +[^ ]*[0-9][^ ]*|"
                     "\\(([A-Z0-9]{3,5}|[a-z0-9]{2}[0-9a-ce-z])\\))$",
    /* ASR 60  PR-SV 181  CRE 60 PH  BRS TG12 */
    [IS_POKEMON_SET] = " +([A-Z][A-Z0-9]{1,4}|[0-9]{1,2}[A-Z]{1,3})(-[A-Z]{1,4})? "
                       "+[A-Z]{0,4}[0-9]{1,3}[a-z]?( +PH)?$",
    /* Psychic Energy 5  Basic {P} Energy Energy 13 */
    [IS_ENERGY_NUMBER] = "( Energy)( Energy)? [0-9]{1,3}$",
    [IS_LINK_END] = "\\](\\]|\\(http[^ ]*\\))$", /* [[Opt]]  [Opt](https://...) */
    [IS_LINK_START] = "^\\[+",
    [IS_STARS] = "^\\*+| ?\\*+$",
    [IS_ANOTHER_CARD] = "([,;] | [/+&] | and |   *)[0-9]{1,2}x? [A-Z" FOREIGN "]|"
                        " x[0-9]{1,2}[,;]? ([/+&] |and )?[A-Z]",
    [IS_PERHAPS_ANOTHER] = "[a-z] ([0-9]{1,2}x?|and an?) [A-Z][a-z]",
    [IS_DECORATED] = "^(!|==|--|\\*\\*[^0-9*][^*]*\\**$)|^\\[[^]]*\\]$|:\\**$",
};

static const uint32_t first_group_is_kept =
    1 << IS_X_AFTER | 1 << IS_BRACKETED_AFTER | 1 << IS_JOINED_AFTER | 1 << IS_ENERGY_NUMBER;

/* The patterns of counts, which are tried in their order. */
static const CountForm forms[PATTERN_COUNT] = {
    [IS_X_BEFORE] = COUNT_X_BEFORE,       [IS_X_TIGHTLY] = COUNT_X_BEFORE,
    [IS_X_AFTER] = COUNT_X_AFTER,         [IS_COUNTED_AFTER] = COUNT_X_AFTER,
    [IS_BRACKETED_AFTER] = COUNT_X_AFTER, [IS_BEFORE] = COUNT_BEFORE,
    [IS_LABELLED] = COUNT_LABELLED,       [IS_AFTER] = COUNT_AFTER,
    [IS_JOINED_BEFORE] = COUNT_JOINED,    [IS_JOINED_AFTER] = COUNT_JOINED,
};

static regex_t patterns[PATTERN_COUNT];

static void compile_patterns(void)
{
    for (int i = 0; i < PATTERN_COUNT; i++)
        memory_require(regcomp(&patterns[i], expressions[i], REG_EXTENDED) == 0);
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
    int from = span->start + (first_group_is_kept >> id & 1 ? groups[1].rm_eo : groups[0].rm_so);
    int to = span->start + groups[0].rm_eo;
    if (id == IS_X_TIGHTLY || (from == span->start && span->folded[to - 1] == *OPEN))
        to--; /* that was the start of the name */
    to -= id == IS_JOINED_BEFORE ? 2 : 0;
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

/* The text of the span, without any quotes or brackets around it. */
static const char *name_of(LinePart span, Arena *texts)
{
    const char *first = span.folded + span.start;
    const int length = span.end - span.start;
    const char *close = memchr(first, *CLOSE, (size_t)length);
    const int enclosed = length > 2 && ((*first == '"' && first[length - 1] == '"') ||
                                        (*first == *OPEN && close == first + length - 1));
    const char *start = span.source[span.start + enclosed];
    const size_t size = (size_t)(span.source[span.end - enclosed] - start);
    return arena_keep(texts, memcpy(memory_new(size + 1, 1), start, size));
}

/* "[Ramp,Elf]", "*CMDR*" and "#Ramp #!Commander" say something; "# a remark" and "[foil]" do not.
 */
static void cut_tags(LinePart *span, DeckLine *line, Arena *texts)
{
    GROWING(tags);
    for (int end = span->end; cut(span, IS_TAG); end = span->end) {
        const char *tag = span->source[span->end] + strspn(span->source[span->end], " ");
        if (!line->out && (*tag != '#' || strchr(span->cut.text, '!')))
            line->out = heading_leaves_out(span->cut.text);
        if (*tag == '[' && !text_starts_with(tag, "[foil]"))
            writer_add(&tags, "%.*s,", (int)strcspn(tag + 1, "]"), tag + 1);
        while (tag < span->source[end] && *tag == '#' && tag[1] != ' ') {
            tag += strspn(tag, "#!");
            const int length = (int)MIN((ptrdiff_t)strcspn(tag, "#"), span->source[end] - tag);
            writer_add(&tags, "%.*s,", length, tag);
            tag += length;
        }
    }
    line->tags = arena_keep(texts, memory_text(tags.text));
}

/* "SB: 2 Negate", "Commander: 1 Zorla". Returns why that leaves the line out, or NULL. */
static const char *cut_section(LinePart *span)
{
    const char *prefix = span->source[span->start];
    const int colon = span->start + (int)strcspn(span->folded + span->start, ":0123456789");
    if (colon >= span->end - 1 || span->folded[colon] != ':' || heading_find(prefix))
        return NULL;
    const char *out =
        heading_leaves_out(label_of("%.*s", (int)(span->source[colon] - prefix), prefix).text);
    span->start = out ? colon + 1 : span->start;
    trim(span);
    return out;
}

/* The heading in "Lands: 9 Island" becomes a tag. One in unknown words may begin a remark. */
static void cut_label(LinePart *span, DeckLine *line, Arena *texts)
{
    const char *text = span->source[span->start];
    const int length = (int)strcspn(span->folded + span->start, ":");
    const Label label =
        label_of("%.*s", (int)(span->source[MIN(span->start + length, span->end)] - text), text);
    const Section *section = heading_find(label.text);
    if (!matches(span, IS_LABEL) || heading_is_property(text) || heading_find(text) ||
        (section && section->kind > SECTION_PART))
        return;
    span->start += length + 1;
    trim(span);
    if (!section || section->kind == SECTION_PART)
        line->tags = arena_keep(texts, memory_text(label_of("%s,%s", label.text, line->tags).text));
    line->rules |= section ? 0 : RULE(COUNTED_PROSE);
}

/* "2 Negate (sideboard)", "1 Zeus - extra deck". But "(tokens)" may be said of what makes them. */
static void cut_section_after(LinePart *span, DeckLine *line, Arena *texts)
{
    LinePart rest = *span;
    if (line->out || !cut(&rest, IS_REMARK))
        return;
    const char *words = rest.cut.text + strspn(rest.cut.text, " (-");
    const char *out = heading_leaves_out(words + (text_starts_with(words, "in ") ? 3 : 0));
    if (out && out != heading_find("tokens")->reason && !heading_find(name_of(rest, texts))) {
        line->out = out;
        *span = rest;
    }
}

static void cut_count(LinePart *span, DeckLine *line)
{
    const LinePart whole = *span;
    for (PatternId id = 0; id < PATTERN_COUNT && !line->form; id++) {
        if (!forms[id] || !cut(span, id))
            continue;
        const char *rest = span->folded + span->start;
        const char *digits = span->cut.text + strcspn(span->cut.text, "0123456789");
        const int number = (int)strtol(digits, NULL, 10);
        /* 2 of Hearts, 1996 World Champion; 10,000 Needles, 10:30; Opt (XLN) 65 */
        const bool in_name = id == IS_BEFORE ? strncmp(rest, "of ", 3) == 0 ||
                                                   (number > FIRST_YEAR && number < LAST_YEAR)
                             : id == IS_X_BEFORE ? is_digit(*rest) && strchr(",:", rest[-1])
                                                 : id == IS_AFTER && matches(&whole, IS_SET_AFTER);
        if (in_name) {
            *span = whole;
        } else {
            line->form = forms[id];
            line->copies = number;
            span->end -= id == IS_X_AFTER && span->folded[span->end - 1] == '(' &&
                         span->end > span->start + 1;
            trim(span);
        }
    }
}

/* A line that is too long to be a card is taken as far as that shows. */
static void start_span(LinePart *span, const char *text)
{
    for (const char *at = text; *at && span->end < MAX_CHARACTERS; span->end++) {
        span->source[span->end] = at;
        span->folded[span->end] = fold(utf8_next(&at));
        span->source[span->end + 1] = at;
    }
    /* A spreadsheet leaves empty cells at the end of a row. */
    while (span->end > 0 && strchr(",; ", span->folded[span->end - 1]))
        span->end--;
    trim(span);
}

bool deck_line_parse(DeckLine *line, Arena *texts, Error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_patterns);
    LinePart span = {.source = {line->text}};
    start_span(&span, line->text);
    line->decorated = cut(&span, IS_COMMENT_MARK) || text_starts_with(line->text, "【");
    cut(&span, IS_BULLET);
    line->decorated |= matches(&span, IS_DECORATED);
    line->out = cut_section(&span);
    cut_tags(&span, line, texts);
    cut_label(&span, line, texts);
    cut_section_after(&span, line, texts);
    line->whole = name_of(span, texts);
    line->copies = 1;
    const bool broken = matches(&span, IS_BROKEN_COUNT);
    cut_count(&span, line);
    if (cut(&span, IS_LINK_END))
        cut(&span, IS_LINK_START);
    cut(&span, IS_SET_BEFORE);
    if (!cut(&span, IS_SET_AFTER) && line->form && !cut(&span, IS_POKEMON_SET))
        cut(&span, IS_ENERGY_NUMBER);
    while (cut(&span, IS_STARS))
        continue;
    line->name = name_of(span, texts);
    line->rules |= line->form && matches(&span, IS_PERHAPS_ANOTHER) ? RULE(TWO_CARDS) : 0;
    if (line->form && matches(&span, IS_ANOTHER_CARD))
        return FAIL(error, _("%s seems to hold several cards; put each on a line of its own"),
                    text_quote(line->text).text);
    return !broken || line->form == COUNT_X_AFTER ||
           FAIL(error, _("%s does not begin with a whole number of copies; write it like '4 Name'"),
                text_quote(line->text).text);
}
