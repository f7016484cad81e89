/* Deck lists in XML, through expat: Cockatrice's .cod, MTGO's .dek and OCTGN's .o8d. A list has no
 * use for entities, so any DOCTYPE is refused. */
#include <expat.h>
#include <string.h>
#include <strings.h>

#include "base/text/number.h"
#include "io/deck/source.h"

typedef struct {
    DeckSource *source;
    XML_Parser parser;
    int line;
    bool failed;
    int copies;   /* of the card whose element is open; else -1 */
    bool side;    /* that card is in the sideboard */
    Writer *name; /* of that card, from an attribute or else from the element's text */
    bool named;
} XmlReader;

/* The value of the first attribute that has one of these names; else "". */
static const char *attribute(const char **attributes, const char *names)
{
    for (; *attributes; attributes += 2)
        if (heading_is_among(*attributes, names))
            return attributes[1];
    return "";
}

static void start_element(void *context, const char *element, const char **attributes)
{
    XmlReader *reader = context;
    const char *name = attribute(attributes, " name ");
    const char *count = attribute(attributes, " number quantity qty count ");
    if (heading_is_among(element, " zone section "))
        deck_add_heading(reader->source, (DeckLine){reader->line, .encloses = true}, name);
    if (!heading_is_among(element, " card cards ") || (!*count && !*name) || reader->failed)
        return;
    reader->failed =
        !number_read_int(count, 0, MAX_CARDS, &reader->copies, reader->source->error) &&
        !FAIL_AT(reader->source->error, _("the count"));
    reader->side = strcasecmp(attribute(attributes, " sideboard "), "true") == 0;
    reader->named = *name;
    writer_clear(reader->name);
    writer_add(reader->name, "%s", name);
}

static void take_text(void *context, const char *text, int length)
{
    XmlReader *reader = context;
    if (reader->copies >= 0 && !reader->named)
        writer_add(reader->name, "%.*s", length, text);
}

static void end_element(void *context, const char *element)
{
    XmlReader *reader = context;
    if (reader->copies < 0 || !heading_is_among(element, " card cards "))
        return;
    const DeckLine place = {reader->line, .out = reader->side ? N_("sideboard") : NULL};
    deck_add_cards(reader->source, place, text_trim(reader->name->text), reader->copies);
    reader->copies = -1;
}

static void refuse_doctype(void *context, const char *name, const char *system_id,
                           const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    XmlReader *reader = context;
    error_set(reader->source->error,
              _("has a DOCTYPE, which could define entities; no deck list does"));
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool feed(XmlReader *reader, const char *text, bool last)
{
    if (XML_Parse(reader->parser, text, (int)strlen(text), last) != XML_STATUS_OK &&
        !reader->failed)
        return FAIL(reader->source->error, _("the XML is damaged: %s"),
                    XML_ErrorString(XML_GetErrorCode(reader->parser)));
    return !reader->failed;
}

bool deck_xml_read(DeckSource *source, bool *is_it)
{
    const char *start = source->file.first->text + strspn(source->file.first->text, " \t");
    *is_it = text_starts_with(start, "<?xml") || text_starts_with(start, "<cockatrice") ||
             (text_starts_with(start, "<deck") && !is_letter(start[strlen("<deck")]));
    if (!*is_it)
        return true;
    GROWING(name);
    /* The lines have been decoded already, whatever the file says of itself. */
    XmlReader reader = {source, XML_ParserCreate("UTF-8"), .copies = -1, .name = &name};
    memory_require(reader.parser != NULL);
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, refuse_doctype);
    bool read = true;
    for (const DeckLine *line = source->file.first; read && line < source->file.end; line++) {
        reader.line = line->number;
        read = feed(&reader, line->text + strspn(line->text, " \t"), false) &&
               feed(&reader, " ", line + 1 == source->file.end);
    }
    XML_ParserFree(reader.parser);
    if (read && !source->lines.first)
        read =
            FAIL(source->error,
                 _("this is XML, but no .cod, .dek or .o8d list; export the deck as plain text"));
    return read || deck_fail_at(source, reader.line);
}
