/* Deck lists in XML, through expat. A list has no use for entities, so any DOCTYPE is refused. */
#include <expat.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/deck/heading.h"
#include "io/deck/source.h"

typedef struct {
    ListSource *source;
    XML_Parser parser;
    int line;
    bool rooted, failed;
    const char *out; /* why the cards of this zone are left out, or NULL */
} XmlReader;

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcasecmp(*attributes, name) == 0)
            return attributes[1];
    return "";
}

static bool read_card(XmlReader *reader, const char **attributes, const char *count)
{
    ListSource *source = reader->source;
    const bool side = strcasecmp(attribute(attributes, "Sideboard"), "true") == 0;
    int copies = 0;
    if (!number_read_int(attribute(attributes, count), 0, MAX_CARDS, &copies, source->error)) {
        error_locate(source->error, "%s", count);
        return deck_fail_at(source, reader->line);
    }
    if (!side && !reader->out)
        return deck_keep(source, reader->line, attribute(attributes, "name"), copies);
    deck_skip(source, reader->line, side ? "sideboard" : reader->out, copies);
    return true;
}

static bool read_element(XmlReader *reader, const char *name, const char **attributes)
{
    if (!reader->rooted && strcmp(name, "cockatrice_deck") != 0 && strcmp(name, "Deck") != 0) {
        error_set(reader->source->error, "this is XML, but neither Cockatrice's .cod nor MTGO's "
                                         ".dek; export the deck as plain text");
        return deck_fail_at(reader->source, reader->line);
    }
    reader->rooted = true;
    if (strcmp(name, "zone") == 0) {
        const Section *zone = heading_find(attribute(attributes, "name"));
        reader->out = zone ? zone->reason : section_set_aside.reason;
    }
    if (strcmp(name, "card") == 0)
        return read_card(reader, attributes, "number");
    return strcmp(name, "Cards") != 0 || read_card(reader, attributes, "Quantity");
}

static void take_element(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    reader->failed = reader->failed || !read_element(reader, name, attributes);
}

static void refuse_doctype(void *context, const char *name, const char *system_id,
                           const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    XmlReader *reader = context;
    error_set(reader->source->error,
              "has a DOCTYPE, which could define entities; no deck list does");
    reader->failed = !deck_fail_at(reader->source, reader->line);
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool feed(XmlReader *reader, const char *text, bool last)
{
    if (XML_Parse(reader->parser, text, (int)strlen(text), last) == XML_STATUS_OK || reader->failed)
        return !reader->failed;
    error_set(reader->source->error, "the XML is damaged: %s",
              XML_ErrorString(XML_GetErrorCode(reader->parser)));
    return deck_fail_at(reader->source, reader->line);
}

bool deck_xml_read(ListSource *source)
{
    /* The lines have been decoded already, whatever the file says of itself. */
    XmlReader reader = {.source = source, .parser = XML_ParserCreate("UTF-8")};
    memory_require(reader.parser != NULL);
    XML_SetUserData(reader.parser, &reader);
    XML_SetStartElementHandler(reader.parser, take_element);
    XML_SetStartDoctypeDeclHandler(reader.parser, refuse_doctype);
    bool read = true;
    for (int i = 0; read && i < source->count; i++) {
        reader.line = source->lines[i].number;
        read = feed(&reader, text_trim(source->lines[i].text), false) &&
               feed(&reader, "\n", i == source->count - 1);
    }
    XML_ParserFree(reader.parser);
    return read;
}
