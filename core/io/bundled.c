/* Puts the bundled scenarios, lessons and catalogues into the user's language. po/its/bayonet.its offers the
 * same texts to translators. A user's own file is never translated. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

/* NULL if there is no translation. */
static const char *translation_of(const xmlChar *text)
{
    g_auto(GStrv) words = g_regex_split_simple("\\s+", (const char *)text, 0, 0);
    g_autofree char *key = g_strstrip(g_strjoinv(" ", words));
    const char *own = g_dpgettext2(NULL, "bundled", key);
    return own != key ? own : NULL;
}

static bool is_named(const xmlNode *node, const char *name)
{
    return strcmp((const char *)node->name, name) == 0;
}

static void translate_attribute(xmlNode *node, const char *name)
{
    xmlChar *text = xmlGetProp(node, (const xmlChar *)name);
    const char *own = text != NULL ? translation_of(text) : NULL;
    if (own != NULL)
        xmlSetProp(node, (const xmlChar *)name, (const xmlChar *)own);
    xmlFree(text);
}

static void translate_element(xmlNode *node)
{
    translate_attribute(node, "title");
    translate_attribute(node, "label");
    if (!is_named(node, "option"))
        translate_attribute(node, "name");
    if (is_named(node, "comment") || is_named(node, "quiz"))
        translate_attribute(node, "text");
    xmlChar *notes = is_named(node, "notes") ? xmlNodeGetContent(node) : NULL;
    const char *own = notes != NULL ? translation_of(notes) : NULL;
    if (own != NULL) {
        xmlNodeSetContent(node, NULL);
        xmlNodeAddContent(node, (const xmlChar *)own);
    }
    xmlFree(notes);
}

void bay_translate_bundled(xmlDoc *document)
{
    xmlNode *const root = xmlDocGetRootElement(document);
    for (xmlNode *node = root; node != NULL;) {
        translate_element(node);
        xmlNode *next = xmlFirstElementChild(node);
        for (; next == NULL && node != root; node = node->parent)
            next = xmlNextElementSibling(node);
        node = next;
    }
}
