/* Deck lists in JSON, through Jansson. Every site has its own shape, so this looks at any depth for
 * cards: objects with a count, or {"Opt": 4} or ["Opt", "Opt"]. The keys above them are headings.
 */
#include <string.h>

#include "base/text/number.h"
#include "io/deck/source.h"
#include "io/json_stream.h"
#include "io/json_value.h"

enum { MAX_JSON_DEPTH = 12, LONGEST_CARD = 500 /* lines */ };

/* A member of an object or an array. */
typedef struct {
    json_t *container;
    const char *heading;
    const char *key; /* NULL in an array */
    int depth;
} JsonPlace;

typedef struct {
    DeckSource *source;
    const DeckLine *line; /* of the file, where the last card was found */
    const json_t *headed; /* the container whose heading was added last */
    int deck;
    bool failed;
} JsonWalk;

static json_t *member(json_t *object, const char *keys)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (heading_is_among(json_object_iter_key(at), keys))
            return json_object_iter_value(at);
    return NULL;
}

static Label text_of(const json_t *value)
{
    return json_is_number(value)
               ? label_of("%.15g", json_number_value(value))
               : label_of("%s", json_is_string(value) ? json_string_value(value) : "");
}

/* A card's own name, or that of a "card" inside it; or NULL. */
static const char *name_in(json_t *card)
{
    const char *name = json_string_value(member(card, " name cardname title "));
    json_t *inner = member(card, " card oraclecard carddigest ");
    return name || !inner          ? name
           : json_is_string(inner) ? json_string_value(inner)
                                   : name_in(inner);
}

static bool holds_cards(json_t *value)
{
    json_t *cards = member(value, " cards deck main mainboard maindeck ");
    return json_is_array(cards) || json_is_object(cards);
}

/* Why a card's own fields leave it out, as with "board": "side" or "isCommander": true; or NULL. */
static const char *reason_in(json_t *card)
{
    json_t *board = member(card, " board section zone category categories ");
    const char *text = json_string_value(json_is_array(board) ? json_array_get(board, 0) : board);
    const char *out = text ? heading_leaves_out(text) : NULL;
    for (void *at = json_object_iter(card); at && !out; at = json_object_iter_next(card, at))
        out = json_is_true(json_object_iter_value(at))
                  ? heading_leaves_out(json_object_iter_key(at))
                  : NULL;
    return out;
}

static DeckLine *add_cards(JsonWalk *walk, JsonPlace in, const char *name, const json_t *count)
{
    DeckSource *source = walk->source;
    /* Jansson keeps no places, so the name is looked for. */
    for (const DeckLine *line = walk->line;
         line < source->file.end && line - walk->line < LONGEST_CARD; line++) {
        if (strstr(line->text, name)) {
            walk->line = line;
            break;
        }
    }
    const DeckLine place = {walk->line->number, .encloses = true, .deck = walk->deck,
                            .after_gap = walk->headed != in.container};
    if (place.after_gap && *in.heading)
        deck_add_heading(source, place, in.heading);
    walk->headed = in.container;
    const Label number = count ? text_of(count) : (Label){"1"};
    int copies = 0;
    if (!walk->failed && !number_read_int(number.text, 0, MAX_CARDS, &copies, source->error)) {
        error_locate(source->error, _("the count of %s"), text_quote(name).text);
        walk->failed = !deck_fail_at(source, place.number);
    }
    return deck_add_cards(source, place, name, copies);
}

/* The heading for what is under the present key. A sideboard's holds all the way down. */
static const char *heading_under(JsonPlace place)
{
    const Section *outer = heading_find(place.heading);
    if (!place.key || (outer && outer->reason))
        return place.heading;
    if (!heading_is_among(place.key, " cards names slots entries list "))
        return place.key;
    const char *name = json_string_value(member(place.container, " name "));
    return name && !outer && place.depth > 0 ? name : place.heading;
}

/* Whether cards are to be expected under a heading, as they are not under "tags" or "stats". */
static bool is_for_cards(const char *heading)
{
    const Section *section = heading_find(heading);
    return !*heading || (section && section->kind < SECTION_NOTES);
}

/* A card is an object with a count, or with just a name in an array of cards. */
static bool take_card(JsonWalk *walk, JsonPlace place, json_t *value)
{
    json_t *count = member(value, " count quantity qty amount copies ");
    json_t *id = member(value, " id code ");
    const char *name = name_in(value);
    if (holds_cards(value) || !(count || (name && !place.key && is_for_cards(place.heading))))
        return false;
    /* Like "leader": {...} beside "deck": [...] */
    if (place.key && (heading_leaves_out(place.key) || (place.depth == 0 && id)))
        place = (JsonPlace){value, heading_under(place), place.key, place.depth};
    const Label code = id ? text_of(id) : label_of("%s", place.key ? place.key : "");
    add_cards(walk, place, name ? name : code.text, count)->out = reason_in(value);
    return true;
}

/* One of {"Opt": 4}, ["Opt", "Opt"] or ["4 Opt"]. */
static void take_plain(JsonWalk *walk, JsonPlace place, json_t *value)
{
    if (place.key) {
        add_cards(walk, place, place.key, value)->rules =
            is_for_cards(place.heading) ? 0 : RULE(REMARK);
    } else if (is_for_cards(place.heading)) {
        DeckLine *line = add_cards(walk, place, text_of(value).text, NULL);
        DeckLine parsed = *line;
        if (deck_line_parse(&parsed, &walk->source->reading->texts, &(Error){0}) && parsed.form &&
            parsed.form <= COUNT_X_AFTER)
            *line = parsed;
    }
}

/* Whether an object holds only counts, or an array only names. */
static bool is_plain(json_t *container)
{
    bool plain = true;
    for (void *at = json_object_iter(container); at; at = json_object_iter_next(container, at))
        plain &= json_is_number(json_object_iter_value(at));
    for (size_t i = 0; i < json_array_size(container); i++)
        plain &= *text_of(json_array_get(container, i)).text != '\0';
    return plain;
}

static void walk_container(JsonWalk *walk, JsonPlace place)
{
    const bool plain = is_plain(place.container);
    void *at = json_object_iter(place.container);
    for (size_t i = 0; at || i < json_array_size(place.container); i++) {
        json_t *value = at ? json_object_iter_value(at) : json_array_get(place.container, i);
        place.key = json_object_iter_key(at);
        at = json_object_iter_next(place.container, at);
        const double number = json_number_value(value);
        if (plain && (!place.key || is_for_cards(place.heading) ||
                      number == (int)CLAMP(number, 0, MAX_CARDS))) {
            take_plain(walk, place, value);
        } else if (!take_card(walk, place, value) && place.depth < MAX_JSON_DEPTH) {
            walk->deck += place.depth == 0 && !place.key && walk->headed; /* an array of decks */
            walk_container(walk, (JsonPlace){value, heading_under(place), NULL, place.depth + 1});
        }
    }
}

bool deck_json_read(DeckSource *source, bool *is_it)
{
    const DeckLine *first = source->file.first;
    while (first + 1 < source->file.end && deck_line_is_comment(first->text))
        first++;
    const char *start = first->text + strspn(first->text, " \t");
    *is_it = (*start == '{' || *start == '[') &&
             strchr("{[\"}]", start[1 + strspn(start + 1, " ")]) && !text_starts_with(start, "[[");
    if (!*is_it)
        return true;
    GROWING(text);
    int number = 1;
    FOR_EACH_LINE (line, source->file) {
        for (; number < line->number; number++)
            writer_add(&text, "\n");
        writer_add(&text, "%s", deck_line_is_comment(line->text) ? "" : line->text);
    }
    json_error_t fault;
    json_t *root = json_loads(text.text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (!root) {
        json_stream_explain(source->error, &fault);
        return deck_fail_at(source, MAX(fault.line, 1));
    }
    JsonWalk walk = {.source = source, .line = source->file.first};
    walk_container(&walk, (JsonPlace){root, "", NULL, 0});
    json_decref(root);
    return !walk.failed &&
           (source->lines.first ||
            FAIL(source->error,
                 _("%s: this JSON has no cards, like {\"name\": \"Opt\", \"count\": 4}"),
                 source->reading->name));
}
