#include "io/deck/heading.h"

#include <string.h>

#include "base/text/unicode.h"
#include "io/csv.h"

/* Arena translates its headings, so those have several languages. */
static const Section sections[] = {
    {SECTION_MAIN, NULL,
     " deck main maindeck mainboard decklist library メイン メインデッキ メインボード デッキ "
     "デッキリスト mazo mazzo baralho Колода 덱 套牌 "},
    {SECTION_PART, NULL,
     " creature creatures land lands spell spells otherspells instant instants sorcery sorceries "
     "instantsandsorceries instantsandsorc artifact artifacts enchantment enchantments "
     "planeswalker planeswalkers battle battles other pokemon pokémon trainer trainers energy item "
     "items "
     "supporter supporters stadium stadiums tool tools monster monsters trap traps モンスター 魔法 "
     "罠 クリーチャー 呪文 土地 ポケモン トレーナーズ グッズ サポート スタジアム エネルギー "
     "ポケモンのどうぐ "},
    {SECTION_OUT, "sideboard",
     " sideboard side sidedeck sb サイド サイドボード サイドデッキ "
     "banquillo réserve reserva 사이드보드 备牌 "},
    {SECTION_OUT, "extra deck",
     " extra extradeck エクストラ エクストラデッキ exデッキ 超次元 超次元ゾーン 超gr 超grゾーン "},
    {SECTION_OUT, "maybeboard", " maybeboard maybe considering wishlist "},
    {SECTION_OUT, "token", " tokens attractions stickers トークン "},
    {SECTION_LEADER, "commander",
     " commander commanders cmdr leader oathbreaker signaturespell 統率者 リーダー "
     "comandante commandant kommandeur "},
    {SECTION_LEADER, "companion",
     " companion companions 相棒 compañero compagnon compagno companheiro gefährte "},
    {SECTION_ABOUT, "about the deck", " about metadata "},
    {SECTION_TOTAL, "total", " total cards totalcards grandtotal sum 合計 総数 計 "},
};

const Section section_unknown = {SECTION_PART, NULL, ""};
const Section section_set_aside = {SECTION_OUT, "set-aside", ""};

static bool is_word_character(uint32_t character)
{
    if (character < 0x80)
        return is_letter((int)character);
    bool symbol =
        (character >= 0x2000 && character <= 0x303f) || character == U'・' || character == 0xfeff;
    return !symbol && character != U'枚' && character != U'张' && character != U'張' &&
           character != UNICODE_INVALID;
}

Label heading_key(const char *text)
{
    Label key = {""};
    for (size_t length = 0; *text && length < sizeof key.text - UTF8_MAX;) {
        uint32_t character = unicode_fold(utf8_next(&text));
        if (character == U'É')
            character = U'é';
        if (character < 0x80)
            character = (uint32_t)to_lower((int)character);
        if (is_word_character(character))
            length += utf8_put(character, key.text + length);
    }
    return key;
}

bool heading_is_among(const char *key, const char *words)
{
    return *key && strlen(key) < 40 && strstr(words, label_of(" %s ", key).text);
}

const Section *heading_find(const char *text)
{
    Label key = heading_key(text);
    for (int attempt = 0; attempt < 2; attempt++) {
        for (int i = 0; i < COUNT_OF(sections); i++)
            if (heading_is_among(key.text, sections[i].words))
                return &sections[i];
        /* "Spell Cards", "Sideboard (15 cards)", "魔法カード" */
        const char *suffix = text_ends_with(key.text, "cards") ? "cards" : "カード";
        if (!text_ends_with(key.text, suffix))
            break;
        key.text[strlen(key.text) - strlen(suffix)] = '\0';
    }
    return NULL;
}

Label heading_title(const char *text)
{
    const char *start = NULL;
    const char *end = text;
    for (const char *at = text, *next = at; *at; at = next) {
        const uint32_t character = unicode_fold(utf8_next(&next));
        if (is_word_character(character) || is_digit((int)character)) {
            start = start ? start : at;
            end = next;
        }
    }
    return start ? label_of("%.*s", (int)(end - start), start) : (Label){""};
}

bool heading_names_a_deck(const char *text)
{
    const Label title = heading_title(text);
    int spaces = 0;
    for (const char *at = title.text; *at; at++)
        spaces += *at == ' ';
    return spaces <= 2 &&
           (text_ends_with(title.text, " deck") || text_ends_with(title.text, "デッキ"));
}

bool deck_is_plain_comment(const char *line)
{
    line += strspn(line, " \t");
    if (strncmp(line, "```", 3) == 0) /* around a list pasted from a chat */
        return true;
    /* "#,Name,Qty" heads a spreadsheet, and "#1,Opt,4" may follow. */
    const char *cell_end = *line == '#' ? line + 1 + strspn(line + 1, "0123456789") : line;
    bool is_row = (*cell_end && strchr(",;\t", *cell_end)) || csv_starts_with_error(line);
    bool marked = (*line == '#' && !is_row) || strncmp(line, "//", 2) == 0;
    return marked && !heading_find(line) && !heading_names_a_deck(line);
}

bool deck_is_property(const char *line)
{
    static const char keys[] = " name deckname title author player format description date "
                               "layoutmain layoutsideboard ";
    const size_t length = strcspn(line, ":0123456789,;\t");
    if (line[length] != ':')
        return false;
    const char *value = line + length + 1;
    const bool is_count = value[strspn(value, " x0123456789")] == '\0';
    const bool is_row = strchr(",;", *value) != NULL;
    return !is_count && !is_row &&
           heading_is_among(heading_key(label_of("%.*s", (int)length, line).text).text, keys);
}
