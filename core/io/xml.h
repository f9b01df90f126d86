/* Reading XML strictly but kindly: names in any case, every error collected with its line, and nothing that
 * the reader did not ask for passed over in silence. Private to core/io. */
#pragma once

#include "core/model/game.h"

#include <libxml/tree.h>

typedef struct {
    GArray *list;
} BayProblems;

/* An element whose attributes are being taken. */
typedef struct {
    BayProblems *problems;
    const xmlNode *node;
    GArray *asked;    /* attribute names */
    GPtrArray *texts; /* values handed out */
} BayElement;

BayProblems bay_problems(void);
void bay_problems_clear(BayProblems *problems);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BayProblems, bay_problems_clear)
void bay_problem(BayProblems *problems, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* NULL if there are none. */
char *bay_problems_first(const BayProblems *problems);
/* "NAME:LINE: problem" for each, in the file's order; NULL if there are none. */
char *bay_problems_text(const BayProblems *problems, const char *name);

/* parse.c. NULL, with a problem, unless it is well formed and has no DTD. */
xmlDoc *bay_xml_parse(GBytes *bytes, BayProblems *problems);
/* The same for another program's file. */
xmlDoc *bay_xml_parse_foreign(GBytes *bytes, BayProblems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

int bay_xml_line(const xmlNode *node);
bool bay_xml_is_named(const xmlChar *typed, const char *name);
bool bay_xml_is(const xmlNode *node, const char *name);
/* Reports stray text, and children with other names than these (a list with spaces between). */
void bay_xml_allow_children(BayProblems *problems, const xmlNode *node, const char *names);
/* The next child of a name after `previous`, or with NULL the first. */
const xmlNode *bay_xml_child(const xmlNode *node, const char *name, const xmlNode *previous);
/* The first child of a name; a second is a problem. */
const xmlNode *bay_xml_only_child(BayProblems *problems, const xmlNode *node, const char *name);

/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is being declared. */
#define BAY_XML_FOREACH(child, node, name)                                                                   \
    for (const xmlNode *child = bay_xml_child((node), (name), NULL); child != NULL;                          \
         child = bay_xml_child((node), (name), child))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Clearing it reports the attributes that were never asked for. */
BayElement bay_element(BayProblems *problems, const xmlNode *node, const char *children);
void bay_element_clear(BayElement *element);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BayElement, bay_element_clear)

/* These return NULL or false for an attribute that is absent or wrong. A string lives as long as the element.
 */

/* Without outer spaces. A missing or empty one is a problem if it is required. */
const char *bay_element_text(BayElement *element, const char *name, bool required);
bool bay_element_number(BayElement *element, const char *name, bool required, double *number);
bool bay_element_whole(BayElement *element, const char *name, bool required, int min, int max, int *whole);
bool bay_element_length(BayElement *element, const char *name, bool required, BayUnits units, double *inches);
bool bay_element_words(BayElement *element, const char *name, const BayWord *words, uint32_t *set);
/* An index in a list (see BAY_FIND), or BAY_NONE. */
int bay_element_choice(BayElement *element, const char *name, bool required, const void *list, size_t stride);
#define BAY_ELEMENT_CHOICE(element, name, required, list)                                                    \
    bay_element_choice((element), (name), (required), (list), sizeof *(list))

/* Reports 'name="value": ...'. */
void bay_element_refuse(BayElement *element, const char *name, const char *value, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* The same, suggesting the nearest of `valid`, which it takes over. */
void bay_element_unknown(BayElement *element, const char *name, const char *value, GStrv valid);
