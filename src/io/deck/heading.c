#include "io/deck/heading.h"

#include <string.h>

#include "base/text/unicode.h"

static const Section sections[] = {
    {SECTION_MAIN, NULL,
     " deck main maindeck mainboard decklist library drawdeck メイン メインデッキ メインボード "
     "デッキ デッキリスト mazo mazoprincipal deckprincipal hauptdeck mazzo baralho Колода 덱 "
     "메인덱 套牌 主牌 主卡组 主卡組 主牌组 主牌組 "},
    {SECTION_PART, NULL,
     " creature creatures land lands nonlands spell spells otherspells instant instants sorcery "
     "sorceries instantsandsorceries instantsandsorc artifact artifacts enchantment enchantments "
     "planeswalker planeswalkers battle battles other pokemon pokémon trainer trainers energy item "
     "items supporter supporters stadium stadiums tool tools monster monsters trap traps "
     "モンスター 魔法 罠 クリーチャー 呪文 土地 ポケモン トレーナーズ グッズ サポート スタジアム "
     "エネルギー ポケモンのどうぐ "},
    {SECTION_OUT, N_("sideboard"),
     " sideboard sideboarded side sidedeck sideslots sb サイド サイドボード サイドデッキ banquillo "
     "réserve reserva 사이드보드 사이드덱 备牌 備牌 副卡组 副卡組 "},
    {SECTION_OUT, N_("extra deck"),
     " extra extradeck エクストラ エクストラデッキ exデッキ 超次元 超次元ゾーン 超gr 超grゾーン "
     "grゾーン 엑스트라덱 额外 额外卡组 額外 額外卡組 "},
    {SECTION_OUT, N_("maybeboard"), " maybeboard maybe considering wishlist "},
    {SECTION_OUT, N_("token"), " tokens attractions stickers トークン "},
    {SECTION_LEADER, N_("commander"),
     " commander commanders cmdr commandzone displaycommander leader oathbreaker signaturespell "
     "統率者 リーダー 指挥官 指揮官 comandante commandant kommandeur "},
    {SECTION_LEADER, N_("companion"),
     " companion companions 相棒 compañero compagnon compagno companheiro gefährte "},
    {SECTION_NOTES, N_("about the deck"),
     " about metadata notes description comments tips matchups sideboardguide メモ 解説 备注 "},
    {SECTION_TOTAL, NULL, " total cards totalcards grandtotal sum 合計 総数 計 合计 总计 "},
};

const Section section_unknown = {SECTION_PART, NULL, ""};

static bool is_word_character(uint32_t character)
{
    if (character < 0x80)
        return is_letter((int)character);
    const bool symbol =
        (character >= 0x2000 && character <= 0x303f) || character == U'・' || character == 0xfeff;
    return !symbol && character != U'枚' && character != U'张' && character != U'張' &&
           character != UNICODE_INVALID;
}

static Label letters_of(const char *text)
{
    Label letters = {""};
    for (size_t length = 0; *text && length < sizeof letters.text / 2;) {
        const uint32_t character = unicode_fold(utf8_next(&text));
        const uint32_t lower = character < 0x80 ? (uint32_t)to_lower((int)character) : character;
        if (is_word_character(character))
            length += utf8_put(character == U'É' ? U'é' : lower, letters.text + length);
    }
    return letters;
}

bool heading_is_among(const char *text, const char *words)
{
    return strstr(words, label_of(" %s ", letters_of(text).text).text) != NULL;
}

const Section *heading_find(const char *text)
{
    const Label whole = label_of(" %s ", letters_of(text).text);
    /* "Spell Cards", "Sideboard (15 cards)", "魔法カード" */
    const char *suffix =
        strstr(whole.text, "cards ") ? strstr(whole.text, "cards ") : strstr(whole.text, "カード ");
    const Label stem = suffix ? label_of("%.*s ", (int)(suffix - whole.text), whole.text) : whole;
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++)
        if (strstr(section->words, whole.text) || strstr(section->words, stem.text))
            return section;
    return NULL;
}

const char *heading_leaves_out(const char *text)
{
    const Label first = label_of("%.*s", (int)strcspn(text, "{,"), text);
    const Section *section = heading_find(first.text + (text_starts_with(text, "is") ? 2 : 0));
    if (section && (section->kind == SECTION_OUT || section->kind == SECTION_LEADER))
        return section->reason;
    return text_contains(text, "{noDeck}") ? "{noDeck}" : NULL;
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

bool heading_is_property(const char *line)
{
    static const char keys[] = " name deck deckname title author player format description date "
                               "note notes source layoutmain layoutsideboard ";
    const size_t length = strcspn(line, ":0123456789,;\t");
    if (line[length] != ':')
        return false;
    const char *value = line + length + 1;
    const char *rest = value + strspn(value, " *x(0123456789)");
    const bool is_count = !*rest || heading_is_among(rest, " cards ");
    return !is_count && !strchr(",;", *value) &&
           heading_is_among(label_of("%.*s", (int)length, line).text, keys);
}
