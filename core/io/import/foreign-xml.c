/* Looking through another program's XML, of which most is of no concern. */
#include "core/io/import/foreign.h"

#include <string.h>

#define NAME_MAX_CHARACTERS 120

xmlDoc *bay_foreign_parse(GBytes *bytes, const char *name, GError **error)
{
    g_auto(BayProblems) problems = bay_problems();
    xmlDoc *document = bay_xml_parse_foreign(bytes, &problems);
    g_autofree char *text = bay_problems_text(&problems, name);
    if (document == NULL)
        g_set_error_literal(error, BAY_FILE_ERROR, 0, text);
    return document;
}

bool bay_foreign_is(const xmlNode *node, const char *name)
{
    return strcmp((const char *)node->name, name) == 0;
}

const xmlNode *bay_foreign_element(const xmlNode *node)
{
    while (node != NULL && node->type != XML_ELEMENT_NODE)
        node = node->next;
    return node;
}

const xmlNode *bay_foreign_next(const xmlNode *node, const xmlNode *root)
{
    const xmlNode *next = bay_foreign_first(node);
    for (; next == NULL && node != root; node = node->parent)
        next = bay_foreign_element(node->next);
    return next;
}

const xmlNode *bay_foreign_child(const xmlNode *node, const char *name)
{
    BAY_FOREIGN_CHILDREN (child, node) {
        if (bay_foreign_is(child, name))
            return child;
    }
    return NULL;
}

/* With no DTD there are no entities, so a value is a single text. */
const char *bay_foreign_text(const xmlNode *node, const char *name)
{
    for (const xmlAttr *each = node->properties; each != NULL; each = each->next) {
        if (strcmp((const char *)each->name, name) == 0 && each->children != NULL &&
            each->children->content != NULL)
            return (const char *)each->children->content;
    }
    return "";
}

double bay_foreign_number(const xmlNode *node, const char *name, double fallback)
{
    double number = 0;
    return bay_parse_number(bay_foreign_text(node, name), &number) ? number : fallback;
}

bool bay_foreign_flag(const xmlNode *node, const char *name, bool fallback)
{
    const char *text = bay_foreign_text(node, name);
    return *text != '\0' ? g_ascii_strcasecmp(text, "true") == 0 : fallback;
}

char *bay_foreign_name(const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), NAME_MAX_CHARACTERS));
    g_auto(GStrv) words = bay_split_words(start);
    return g_strjoinv(" ", words);
}
