#include "core/io/xml.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROBLEMS_MAX 500
#define QUOTE_MAX 60

typedef struct {
    int line;
    char *text;
} Problem;

static void clear_problem(gpointer data)
{
    g_free(((Problem *)data)->text);
}

BayProblems bay_problems(void)
{
    const BayProblems problems = {g_array_new(FALSE, FALSE, sizeof(Problem))};
    g_array_set_clear_func(problems.list, clear_problem);
    return problems;
}

void bay_problems_clear(BayProblems *problems)
{
    g_clear_pointer(&problems->list, g_array_unref);
}

void bay_problem(BayProblems *problems, int line, const char *format, ...)
{
    if (problems->list->len > PROBLEMS_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* One problem is one line, whatever was quoted in it. */
    const Problem problem = {line, g_strdelimit(g_utf8_make_valid(text, -1), "\r\n", ' ')};
    g_array_append_val(problems->list, problem);
}

char *bay_problems_first(const BayProblems *problems)
{
    return problems->list->len > 0 ? g_strdup(g_array_index(problems->list, Problem, 0).text) : NULL;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return ((const Problem *)a)->line - ((const Problem *)b)->line;
}

char *bay_problems_text(const BayProblems *problems, const char *name)
{
    if (problems->list->len == 0)
        return NULL;
    g_array_sort(problems->list, compare_lines);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->list->len; i++) {
        const Problem *problem = &g_array_index(problems->list, Problem, i);
        g_string_append_printf(text, "%s%s:%d: %s", i > 0 ? "\n" : "", name, problem->line,
                               i < PROBLEMS_MAX ? problem->text
                                                : _("there are more errors; correct these first"));
    }
    return g_string_free(text, FALSE);
}

int bay_xml_line(const xmlNode *node)
{
    return node->type == XML_ELEMENT_NODE ? GPOINTER_TO_INT(node->_private) : (int)xmlGetLineNo(node);
}

bool bay_xml_is_named(const xmlChar *typed, const char *name)
{
    if (g_ascii_tolower((char)typed[0]) != name[0])
        return false;
    if (strcmp((const char *)typed, name) == 0)
        return true;
    g_autofree char *keyword = bay_keyword((const char *)typed);
    return strcmp(keyword, name) == 0;
}

bool bay_xml_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && bay_xml_is_named(node->name, name);
}

static bool is_any(const xmlChar *typed, const char *const *names)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (bay_xml_is_named(typed, names[i]))
            return true;
    }
    return false;
}

static char *shortened(const char *text)
{
    if (g_utf8_strlen(text, -1) <= QUOTE_MAX)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, QUOTE_MAX);
    return g_strconcat(start, "…", NULL);
}

void bay_xml_allow_children(BayProblems *problems, const xmlNode *node, const char *names)
{
    g_auto(GStrv) valid = bay_split_words(names);
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE && !is_any(child->name, (const char *const *)valid)) {
            g_autofree char *hint = bay_suggest((const char *)child->name, (const char *const *)valid);
            bay_problem(problems, bay_xml_line(child), _("unknown element <%s> in <%s>: %s"), child->name,
                        node->name, hint);
        } else if (child->type == XML_TEXT_NODE && !xmlIsBlankNode(child) && !bay_xml_is(node, "notes") &&
                   !bay_xml_is(node, "data")) {
            g_autofree char *text = g_strstrip(g_strdup((const char *)child->content));
            g_autofree char *quote = shortened(text);
            bay_problem(problems, bay_xml_line(child->prev != NULL ? child->prev : node),
                        _("stray text \"%s\" in <%s>: put it in <notes> or in a comment"), quote, node->name);
        }
    }
}

const xmlNode *bay_xml_child(const xmlNode *node, const char *name, const xmlNode *previous)
{
    const xmlNode *child = previous != NULL ? previous->next : node->children;
    while (child != NULL && !bay_xml_is(child, name))
        child = child->next;
    return child;
}

const xmlNode *bay_xml_only_child(BayProblems *problems, const xmlNode *node, const char *name)
{
    const xmlNode *first = bay_xml_child(node, name, NULL);
    const xmlNode *second = first != NULL ? bay_xml_child(node, name, first) : NULL;
    if (second != NULL)
        bay_problem(problems, bay_xml_line(second), _("a second <%s>: merge it with the one on line %d"),
                    name, bay_xml_line(first));
    return first;
}

BayElement bay_element(BayProblems *problems, const xmlNode *node, const char *children)
{
    bay_xml_allow_children(problems, node, children);
    return (BayElement){problems, node, g_array_new(TRUE, FALSE, sizeof(const char *)),
                        g_ptr_array_new_with_free_func(g_free)};
}

void bay_element_clear(BayElement *element)
{
    const char *const *asked = (const void *)element->asked->data;
    for (const xmlAttr *attribute = element->node->properties; attribute != NULL;
         attribute = attribute->next) {
        if (is_any(attribute->name, asked))
            continue;
        g_autofree char *hint = bay_suggest((const char *)attribute->name, asked);
        bay_problem(element->problems, bay_xml_line(element->node), _("unknown attribute \"%s\" on <%s>: %s"),
                    attribute->name, element->node->name, hint);
    }
    g_array_unref(element->asked);
    g_ptr_array_unref(element->texts);
}

void bay_element_refuse(BayElement *element, const char *name, const char *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *quote = shortened(value);
    bay_problem(element->problems, bay_xml_line(element->node), "%s=\"%s\": %s", name, quote, why);
}

void bay_element_unknown(BayElement *element, const char *name, const char *value, GStrv valid)
{
    g_autofree char *hint = bay_suggest(value, (const char *const *)valid);
    bay_element_refuse(element, name, value, _("not known; %s"), hint);
    g_strfreev(valid);
}

static char *take(BayElement *element, const char *name)
{
    char *value = NULL;
    g_array_append_val(element->asked, name);
    for (const xmlAttr *attribute = element->node->properties; attribute != NULL;
         attribute = attribute->next) {
        if (!bay_xml_is_named(attribute->name, name))
            continue;
        const xmlNode *text = attribute->children;
        char *copy = g_strdup(text != NULL && text->content != NULL ? (const char *)text->content : "");
        g_ptr_array_add(element->texts, copy);
        if (value != NULL)
            bay_element_refuse(element, name, copy, "%s", _("given twice; keep one"));
        value = copy;
    }
    return value;
}

const char *bay_element_text(BayElement *element, const char *name, bool required)
{
    char *value = take(element, name);
    if (required && (value == NULL || *g_strstrip(value) == '\0')) {
        bay_problem(element->problems, bay_xml_line(element->node), _("<%s> needs a value for \"%s\""),
                    element->node->name, name);
        return NULL;
    }
    return value != NULL ? g_strstrip(value) : NULL;
}

bool bay_element_number(BayElement *element, const char *name, bool required, double *number)
{
    const char *text = bay_element_text(element, name, required);
    if (text == NULL || bay_parse_number(text, number))
        return text != NULL;
    bay_element_refuse(element, name, text, "%s", _("use a number, such as 45 or 2.5"));
    return false;
}

bool bay_element_whole(BayElement *element, const char *name, bool required, int min, int max, int *whole)
{
    const char *text = bay_element_text(element, name, required);
    double number = 0;
    if (text == NULL)
        return false;
    if (!bay_parse_number(text, &number) || number != floor(number) || number < min || number > max) {
        bay_element_refuse(element, name, text, _("use a whole number from %d to %d"), min, max);
        return false;
    }
    *whole = (int)number;
    return true;
}

bool bay_element_length(BayElement *element, const char *name, bool required, BayUnits units, double *inches)
{
    const char *text = bay_element_text(element, name, required);
    double length = 0;
    if (text == NULL)
        return false;
    if (!bay_parse_length(text, units, &length)) {
        bay_element_refuse(element, name, text, "%s",
                           units == BAY_HEXES ? _("use a number of hex widths, such as 2.5, with no unit")
                                              : _("use a length, such as 2.5, 2in, 5cm or 50mm"));
        return false;
    }
    *inches = bay_length_settle(length, units);
    return true;
}

bool bay_element_words(BayElement *element, const char *name, const BayWord *words, uint32_t *set)
{
    const char *text = bay_element_text(element, name, false);
    g_auto(GStrv) typed = bay_split_words(text != NULL ? text : "");
    for (int i = 0; typed[i] != NULL; i++) {
        const int word = BAY_FIND(words, typed[i]);
        if (word != BAY_NONE)
            *set |= bay_bit(word);
        else
            bay_element_unknown(element, name, typed[i], BAY_NAMES(words));
    }
    return text != NULL;
}

int bay_element_choice(BayElement *element, const char *name, bool required, const void *list, size_t stride)
{
    const char *text = bay_element_text(element, name, required);
    const int index = text != NULL ? bay_list_find(list, stride, text) : BAY_NONE;
    if (text != NULL && index == BAY_NONE)
        bay_element_unknown(element, name, text, bay_list_names(list, stride));
    return index;
}
