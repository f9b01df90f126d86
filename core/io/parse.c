/* From bytes to a tree, in two passes: the first only counts, and refuses what is over a limit. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#define DEPTH_MAX 64
/* libxml2 takes time by the square of an element's attributes. */
#define ATTRIBUTES_MAX 200
/* And memory for several copies of one. The most points that terrain may have take a sixth of this. */
#define ATTRIBUTE_MEGABYTES_MAX 16
/* Of a picture's text: enough to get past the notes that a camera puts before its size. */
#define PICTURE_HEAD_MAX (1 << 20)

static const char *const counted[] = {"team", "group", "side", "profile"};

typedef struct {
    BayProblems *problems;
    xmlParserCtxt *parser;
    const char *data;
    size_t size, fed;
    bool foreign; /* another program's file, to which only the limits of XML apply */
    bool wide;    /* UTF-16 or the like */
    int line;     /* of what has been fed */
    char quote, last;
    bool in_tag;
    int attributes;
    int quoted; /* bytes of the attribute being read */

    int depth, elements, points, hexes, orders;
    int counts[G_N_ELEMENTS(counted)];
    bool in_orders, in_picture;
    GString *picture;
} Pass;

static Pass *pass_of(void *parser)
{
    return ((xmlParserCtxt *)parser)->_private;
}

/* The parser stands at the end of the tag; people look for an element where it begins. */
static int line_of_tag(xmlParserCtxt *parser)
{
    int line = xmlSAX2GetLineNumber(parser);
    for (const xmlChar *c = parser->input->cur; c > parser->input->base && c[-1] != '<'; c--)
        line -= c[-1] == '\n' ? 1 : 0;
    return line;
}

/* Takes over `why`. */
static void stop(xmlParserCtxt *parser, char *why)
{
    bay_problem(pass_of(parser)->problems, MAX(line_of_tag(parser), 1), "%s", why);
    g_free(why);
    xmlStopParser(parser);
}

static void refuse_dtd(void *parser, G_GNUC_UNUSED const xmlChar *name,
                       G_GNUC_UNUSED const xmlChar *public_id, G_GNUC_UNUSED const xmlChar *system_id)
{
    stop(parser,
         g_strdup(pass_of(parser)->foreign ? _("a DOCTYPE is never followed; remove this declaration")
                                           : _("a scenario has no DOCTYPE; remove this declaration")));
}

#if LIBXML_VERSION >= 21200
static void note_error(void *context, const xmlError *error)
#else
static void note_error(void *context, xmlError *error)
#endif
{
    /* Errors after the first only follow from it. */
    BayProblems *problems = pass_of(context)->problems;
    if (error->level < XML_ERR_ERROR || problems->list->len > 0)
        return;
    g_autofree char *message = g_strchomp(g_strdup(error->message));
    bay_problem(problems, MAX(error->line, 1), _("this is not well-formed XML: %s"), message);
}

/* What is too big about an element, or NULL. */
static char *watch_tags(Pass *pass, char c)
{
    if (pass->last == '<' && (c == '!' || c == '?'))
        pass->in_tag = false;
    if (c == '<') {
        pass->in_tag = true;
        pass->quote = '\0';
        pass->attributes = 0;
    } else if (pass->in_tag && pass->quote == '\0' && (c == '"' || c == '\'')) {
        pass->quote = c;
        pass->attributes++;
    } else if (c == pass->quote) {
        pass->quote = '\0';
    } else if (c == '>' && pass->quote == '\0') {
        pass->in_tag = false;
    }
    pass->last = c;
    pass->quoted = pass->quote != '\0' ? pass->quoted + 1 : 0;
    if (pass->quoted > ATTRIBUTE_MEGABYTES_MAX << 20)
        return g_strdup_printf(_("an attribute is longer than the limit of %d MB"), ATTRIBUTE_MEGABYTES_MAX);
    if (pass->attributes > ATTRIBUTES_MAX)
        return g_strdup_printf(_("an element has more than the limit of %d attributes"), ATTRIBUTES_MAX);
    return NULL;
}

/* libxml2 counts only line feeds, so lone carriage returns become those. Wide encodings are left alone. */
static int feed(void *data, char *buffer, int room)
{
    Pass *pass = data;
    const size_t count = MIN((size_t)room, pass->size - pass->fed);
    for (size_t i = 0; i < count; i++, pass->fed++) {
        char c = pass->data[pass->fed];
        if (c == '\r' && !pass->wide && (pass->fed + 1 == pass->size || pass->data[pass->fed + 1] != '\n'))
            c = '\n';
        buffer[i] = c;
        pass->line += c == '\n' ? 1 : 0;
        char *problem = c != '\0' ? watch_tags(pass, c) : NULL;
        if (problem != NULL) {
            if (pass->problems->list->len == 0)
                bay_problem(pass->problems, pass->line, "%s", problem);
            g_free(problem);
            return 0;
        }
    }
    return (int)count;
}

static xmlDoc *run_pass(Pass *pass, GBytes *bytes, const xmlSAXHandler *handler)
{
    pass->data = g_bytes_get_data(bytes, &pass->size);
    pass->wide = memchr(pass->data, '\0', MIN(pass->size, 4)) != NULL;
    pass->line = 1;
    pass->parser = xmlNewParserCtxt();
    pass->parser->_private = pass;
    *pass->parser->sax = *handler;
    pass->parser->sax->internalSubset = refuse_dtd;
    pass->parser->sax->serror = note_error;
    /* HUGE lifts libxml2's limit on one attribute. With no DTD there are no entities for it to let loose. */
    xmlDoc *document =
        xmlCtxtReadIO(pass->parser, feed, NULL, pass, NULL, NULL,
                      XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_HUGE | XML_PARSE_BIG_LINES);
    xmlFreeParserCtxt(pass->parser);
    return document;
}

/* Each attribute is five pointers, the last two of them the ends of its value. Every point has one comma. */
static int count_points(int n_attributes, const xmlChar **attributes)
{
    int points = 0;
    for (size_t i = 0; i < (size_t)n_attributes; i++) {
        const bool lists_points = bay_xml_is_named(attributes[5 * i], "points");
        for (const xmlChar *c = attributes[5 * i + 3]; lists_points && c < attributes[5 * i + 4]; c++)
            points += *c == ',' ? 1 : 0;
    }
    return points;
}

static int count_hexes(const xmlChar *element, int n_attributes, const xmlChar **attributes)
{
    const bool painted = bay_xml_is_named(element, "hexes") || bay_xml_is_named(element, "hexside");
    int hexes = 0;
    for (size_t i = 0; painted && i < (size_t)n_attributes; i++) {
        const bool lists_hexes = bay_xml_is_named(attributes[5 * i], "at") ||
                                 bay_xml_is_named(attributes[5 * i], "between") ||
                                 bay_xml_is_named(attributes[5 * i], "fringe");
        bool in_label = false;
        for (const xmlChar *c = attributes[5 * i + 3]; lists_hexes && c < attributes[5 * i + 4]; c++) {
            const bool was_in_label = in_label;
            in_label = *c != ',' && !g_ascii_isspace(*c);
            hexes += in_label && !was_in_label ? 1 : 0;
        }
    }
    return hexes;
}

static char *too_deep(void)
{
    return g_strdup_printf(_("elements are nested more than %d deep"), DEPTH_MAX);
}

static char *too_many(void)
{
    return g_strdup_printf(_("there are more than the limit of %d elements"), BAY_ELEMENTS_MAX);
}

static void count_element(void *parser, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                          G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int n_namespaces,
                          G_GNUC_UNUSED const xmlChar **namespaces, int n_attributes,
                          G_GNUC_UNUSED int n_defaulted, const xmlChar **attributes)
{
    Pass *pass = pass_of(parser);
    if (++pass->depth == 2) {
        pass->in_orders = bay_xml_is_named(name, "orders");
        pass->in_picture = bay_xml_is_named(name, "picture");
    }
    pass->points += count_points(n_attributes, attributes);
    pass->hexes += count_hexes(name, n_attributes, attributes);
    for (size_t i = 0; i < G_N_ELEMENTS(counted); i++) {
        if (bay_xml_is_named(name, counted[i]) && ++pass->counts[i] > BAY_TEAMS_MAX) {
            stop(parser, g_strdup_printf(_("there are more than the limit of %d <%s> elements"),
                                         BAY_TEAMS_MAX, counted[i]));
            return;
        }
    }
    if (pass->depth > DEPTH_MAX)
        stop(parser, too_deep());
    else if (++pass->elements > BAY_ELEMENTS_MAX)
        stop(parser, too_many());
    else if (pass->depth == 3 && pass->in_orders && ++pass->orders > BAY_TEAMS_MAX)
        stop(parser, g_strdup_printf(_("there are more than the limit of %d orders"), BAY_TEAMS_MAX));
    else if (pass->points > BAY_TERRAIN_POINTS_MAX)
        stop(parser,
             g_strdup_printf(_("the terrain has more than the limit of %d points"), BAY_TERRAIN_POINTS_MAX));
    else if (pass->hexes > BAY_HEX_FEATURES_MAX)
        stop(parser,
             g_strdup_printf(_("the terrain covers more than the limit of %d hexes, counting each piece"),
                             BAY_HEX_FEATURES_MAX));
}

static void check_picture(Pass *pass)
{
    gsize size = 0;
    g_autofree guchar *head = g_base64_decode(pass->picture->str, &size);
    guint32 width = 0;
    guint32 height = 0;
    char *problem =
        bay_picture_sniff(head, size, &width, &height) != NULL ? bay_picture_problem(head, size) : NULL;
    pass->in_picture = false;
    if (problem != NULL)
        stop(pass->parser, problem);
}

static void keep_picture_head(void *parser, const xmlChar *text, int length)
{
    Pass *pass = pass_of(parser);
    if (!pass->in_picture)
        return;
    g_string_append_len(pass->picture, (const char *)text, MIN(length, PICTURE_HEAD_MAX));
    if (pass->picture->len >= PICTURE_HEAD_MAX)
        check_picture(pass);
}

static void leave_element(void *parser, G_GNUC_UNUSED const xmlChar *name,
                          G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri)
{
    pass_of(parser)->depth--;
}

bool bay_check_limits(GBytes *bytes, BayProblems *problems)
{
    if (g_bytes_get_size(bytes) == 0) {
        bay_problem(problems, 1, "%s", _("the file is empty; a scenario begins with <scenario>"));
        return false;
    }
    g_autoptr(GString) picture = g_string_new(NULL);
    Pass pass = {problems, .picture = picture};
    const xmlSAXHandler counting = {.initialized = XML_SAX2_MAGIC,
                                    .startElementNs = count_element,
                                    .endElementNs = leave_element,
                                    .characters = keep_picture_head};
    xmlFreeDoc(run_pass(&pass, bytes, &counting));
    return problems->list->len == 0;
}

static void build_element(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                          const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    const int line = line_of_tag(parser);
    if (++pass_of(parser)->depth > DEPTH_MAX) {
        stop(parser, too_deep());
        return;
    }
    if (++pass_of(parser)->elements > BAY_ELEMENTS_MAX) {
        stop(parser, too_many());
        return;
    }
    xmlSAX2StartElementNs(context, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                          attributes);
    if (parser->node != NULL)
        parser->node->_private = GINT_TO_POINTER(line);
}

static void finish_element(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    leave_element(parser, name, prefix, uri);
    xmlSAX2EndElementNs(parser, name, prefix, uri);
}

static xmlDoc *build(GBytes *bytes, BayProblems *problems, bool foreign)
{
    Pass pass = {problems, .foreign = foreign};
    xmlSAXHandler building = {0};
    xmlSAXVersion(&building, 2);
    building.startElementNs = build_element;
    building.endElementNs = finish_element;
    xmlDoc *document = run_pass(&pass, bytes, &building);
    if (document == NULL && problems->list->len == 0)
        bay_problem(problems, 1, "%s", _("this is not an XML file"));
    if (problems->list->len > 0)
        g_clear_pointer(&document, xmlFreeDoc);
    return document;
}

xmlDoc *bay_xml_parse(GBytes *bytes, BayProblems *problems)
{
    return build(bytes, problems, false);
}

xmlDoc *bay_xml_parse_foreign(GBytes *bytes, BayProblems *problems)
{
    if (g_bytes_get_size(bytes) > 0)
        return build(bytes, problems, true);
    bay_problem(problems, 1, "%s", _("the file is empty"));
    return NULL;
}
