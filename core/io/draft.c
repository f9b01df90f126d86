#include "core/io/draft.h"

#include "core/io/reader.h"
#include "core/model/edit.h"

#include <libxml/chvalid.h>
#include <string.h>

struct BayDraft {
    BayScenario *original;
    xmlDoc *document, *catalogue;
    bool regridded;
};

static const xmlChar *xml_text(const char *text)
{
    return (const xmlChar *)text;
}

BayDraft *bay_draft_new(const BayWorld *world)
{
    char *xml = bay_write_xml(world, NULL, false);
    g_autoptr(GBytes) bytes = g_bytes_new_take(xml, strlen(xml));
    g_auto(BayProblems) problems = bay_problems();
    BayDraft *draft = g_new(BayDraft, 1);
    *draft = (BayDraft){bay_scenario_ref(world->scenario), bay_xml_parse(bytes, &problems),
                        bay_catalogue_document(world->scenario->game)};
    g_assert(draft->document != NULL);
    return draft;
}

void bay_draft_free(BayDraft *draft)
{
    bay_scenario_unref(draft->original);
    xmlFreeDoc(draft->document);
    xmlFreeDoc(draft->catalogue);
    g_free(draft);
}

static char *take_text(xmlChar *text)
{
    char *copy = g_strdup((const char *)text);
    xmlFree(text);
    return copy;
}

static char *attribute_of(const xmlNode *node, const char *name)
{
    return node != NULL ? take_text(xmlGetProp(node, xml_text(name))) : NULL;
}

/* The element after this one in the order of the file, or NULL. */
static xmlNode *next_element(xmlNode *node)
{
    xmlNode *next = xmlFirstElementChild(node);
    for (; next == NULL && node != NULL && node->type == XML_ELEMENT_NODE; node = node->parent)
        next = xmlNextElementSibling(node);
    return next;
}

static xmlNode *find_element(xmlDoc *document, const char *name, const char *id)
{
    const bool piece = strcmp(name, "terrain") == 0;
    for (xmlNode *node = xmlDocGetRootElement(document); node != NULL; node = next_element(node)) {
        if (!bay_xml_is(piece ? node->parent : node, name))
            continue;
        g_autofree char *own = attribute_of(node, strcmp(name, "default") == 0 ? "type" : "id");
        if (g_strcmp0(own, id) == 0)
            return node;
    }
    return NULL;
}

static xmlNode *nth_child(xmlNode *node, int index)
{
    xmlNode *child = node != NULL ? xmlFirstElementChild(node) : NULL;
    for (; child != NULL && index > 0; index--)
        child = xmlNextElementSibling(child);
    return child;
}

static xmlNode *find_profile(const BayDraft *draft, const char *id)
{
    xmlNode *own = id != NULL ? find_element(draft->document, "profile", id) : NULL;
    return own != NULL || id == NULL ? own : find_element(draft->catalogue, "profile", id);
}

static xmlNode *profile_of(const BayDraft *draft, const xmlNode *team)
{
    g_autofree char *id = attribute_of(team, "profile");
    return find_profile(draft, id);
}

/* The element itself, and not one of its weapons. */
static xmlNode *find_owner(const BayDraft *draft, BayPlace place)
{
    if (strcmp(place.name, "order") == 0)
        return find_element(draft->document, "orders", NULL);
    return strcmp(place.name, "profile") == 0 ? find_profile(draft, place.id)
                                              : find_element(draft->document, place.name, place.id);
}

static xmlNode *armoury_of(const BayDraft *draft, xmlNode *owner)
{
    return owner != NULL && xmlFirstElementChild(owner) == NULL && bay_xml_is(owner, "team")
               ? profile_of(draft, owner)
               : owner;
}

bool bay_draft_has(const BayDraft *draft, BayPlace place)
{
    xmlNode *owner = find_owner(draft, place);
    return strcmp(place.name, "default") == 0 ||
           (place.index != BAY_NONE ? nth_child(armoury_of(draft, owner), place.index) : owner) != NULL;
}

char *bay_draft_get(const BayDraft *draft, BayPlace place, const char *attribute)
{
    xmlNode *owner = find_owner(draft, place);
    if (strcmp(attribute, "notes") == 0) {
        const xmlNode *notes = find_element(draft->document, "notes", NULL);
        return notes != NULL ? take_text(xmlNodeGetContent(notes)) : NULL;
    }
    return attribute_of(place.index != BAY_NONE ? nth_child(armoury_of(draft, owner), place.index) : owner,
                        attribute);
}

char *bay_draft_inherited(const BayDraft *draft, BayPlace place, const char *attribute)
{
    if (strcmp(place.name, "team") != 0 || place.index != BAY_NONE)
        return NULL;
    return attribute_of(profile_of(draft, find_owner(draft, place)), attribute);
}

static xmlNode *add_copy(const BayDraft *draft, xmlNode *parent, xmlNode *node)
{
    return xmlAddChild(parent, xmlDocCopyNode(node, draft->document, 1));
}

static xmlNode *add_default(BayDraft *draft, const char *type)
{
    xmlNode *terrain = xmlFirstElementChild(xmlDocGetRootElement(draft->document));
    while (terrain != NULL && !bay_xml_is(terrain, "terrain"))
        terrain = xmlNextElementSibling(terrain);
    if (terrain == NULL)
        terrain = xmlNewChild(xmlDocGetRootElement(draft->document), NULL, xml_text("terrain"), NULL);
    xmlNode *node = xmlNewChild(terrain, NULL, xml_text("default"), NULL);
    xmlSetProp(node, xml_text("type"), xml_text(type));
    return node;
}

/* Makes the element the draft's own, and with `armed` its weapons too. */
static xmlNode *own(BayDraft *draft, BayPlace place, bool armed)
{
    xmlNode *owner = find_owner(draft, place);
    if (owner == NULL && strcmp(place.name, "default") == 0)
        return add_default(draft, place.id);
    g_assert(owner != NULL);
    if (owner->doc != draft->document)
        owner = add_copy(draft, xmlDocGetRootElement(draft->document), owner);
    xmlNode *armoury = armoury_of(draft, owner);
    for (xmlNode *weapon = armed && armoury != owner ? nth_child(armoury, 0) : NULL; weapon != NULL;
         weapon = xmlNextElementSibling(weapon))
        add_copy(draft, owner, weapon);
    return owner;
}

char *bay_fit_for_xml(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    GString *text = g_string_new(NULL);
    for (const char *c = g_strstrip(valid); *c != '\0'; c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        g_string_append_unichar(text, xmlIsCharQ(letter) ? letter : ' ');
    }
    return g_string_free(text, FALSE);
}

static void discard(xmlNode *node)
{
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

void bay_draft_set(BayDraft *draft, BayPlace place, const char *attribute, const char *typed)
{
    g_autofree char *text = bay_fit_for_xml(typed);
    xmlNode *node = own(draft, place, place.index != BAY_NONE);
    node = place.index != BAY_NONE ? nth_child(node, place.index) : node;
    draft->regridded |= strcmp(place.name, "hexmap") == 0;
    if (strcmp(attribute, "notes") == 0) {
        discard(find_element(draft->document, "notes", NULL));
        if (*text != '\0')
            xmlNewTextChild(node, NULL, xml_text("notes"), xml_text(text));
    } else if (*text == '\0') {
        xmlUnsetProp(node, xml_text(attribute));
    } else {
        xmlSetProp(node, xml_text(attribute), xml_text(text));
    }
    /* Doors go when a building becomes something else. */
    const BayTerrainType *types = draft->original->game->terrain_types;
    const bool retyped = strcmp(place.name, "terrain") == 0 && strcmp(attribute, "type") == 0;
    const int type = retyped ? BAY_FIND(types, text) : BAY_NONE;
    while (type != BAY_NONE && !types[type].has_openings && nth_child(node, 0) != NULL)
        discard(nth_child(node, 0));
}

void bay_draft_add_weapon(BayDraft *draft, BayPlace place)
{
    xmlNode *weapon = xmlNewChild(own(draft, place, true), NULL, xml_text("weapon"), NULL);
    for (const BayField *field = draft->original->game->weapon_fields; field->name != NULL; field++) {
        if (field->required)
            xmlSetProp(weapon, xml_text(field->name), xml_text(bay_format_number(MAX(field->min, 1)).text));
    }
}

void bay_draft_remove_weapon(BayDraft *draft, BayPlace place)
{
    discard(nth_child(own(draft, place, true), place.index));
}

char *bay_draft_copy_profile(BayDraft *draft, const char *id, const char *name)
{
    char *fresh = g_strdup(id);
    for (int number = 2; find_profile(draft, fresh) != NULL; number++) {
        g_free(fresh);
        fresh = g_strdup_printf("%s-%d", id, number);
    }
    xmlNode *copy = add_copy(draft, xmlDocGetRootElement(draft->document), find_profile(draft, id));
    xmlSetProp(copy, xml_text("id"), xml_text(fresh));
    xmlSetProp(copy, xml_text("name"), xml_text(name));
    xmlUnsetProp(copy, xml_text("label"));
    return fresh;
}

BayScenario *bay_draft_finish(const BayDraft *draft, char **problem)
{
    g_auto(BayProblems) problems = bay_problems();
    g_auto(BayFile) file = {0};
    /* Another numbering must not move what stands on the map. */
    if (draft->regridded) {
        BayHexMap map;
        bay_read_hex_map(&problems, find_element(draft->document, "hexmap", NULL), &map);
        *problem = bay_problems_first(&problems);
        return *problem == NULL ? bay_edit_set_map(draft->original, &map, problem) : NULL;
    }
    bay_read_scenario(&problems, xmlDocGetRootElement(draft->document), &file);
    *problem = bay_problems_first(&problems);
    if (*problem == NULL)
        *problem = bay_scenario_over_limit(file.scenario);
    if (*problem != NULL)
        return NULL;
    file.scenario->picture = draft->original->picture;
    if (file.scenario->picture.data != NULL)
        g_bytes_ref(file.scenario->picture.data);
    if (draft->original->artwork != NULL)
        file.scenario->artwork = bay_artwork_ref(draft->original->artwork);
    return g_steal_pointer(&file.scenario);
}
