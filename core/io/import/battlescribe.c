/* BattleScribe's and New Recruit's files, of schema 1.x or 2.x, as selections with datasheets; and telling
 * their game. */
#include "core/io/import/foreign.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIELD_MAX_CHARACTERS 2000
#define SHEETS_MAX 20000
/* The longest chain of catalogues that lean on one another. */
#define LIBRARIES_MAX 16
/* What old ids end in. */
#define ID_SUFFIX "###DATA###"
/* Enough to hold the root element's id. */
#define HEAD_BYTES 4096

typedef struct {
    BayImport *import;
    GPtrArray *documents;
    GHashTable *by_id;   /* elements of all of them */
    GHashTable *made;    /* a profile's element to its datasheet */
    GHashTable *visited; /* entries of a catalogue */
    BayList list;
} Reading;

static void sheet_free(gpointer data)
{
    BayDatasheet *sheet = data;
    g_hash_table_unref(sheet->fields);
    g_free(sheet);
}

static void selection_free(gpointer data)
{
    BaySelection *selection = data;
    g_free(selection->name);
    g_free(selection->own_name);
    g_ptr_array_unref(selection->sheets);
    g_string_free(selection->rules, TRUE);
    g_ptr_array_unref(selection->children);
    g_free(selection);
}

static void reading_clear(Reading *reading)
{
    g_ptr_array_unref(reading->list.forces);
    g_ptr_array_unref(reading->list.sheets);
    g_hash_table_unref(reading->visited);
    g_hash_table_unref(reading->made);
    g_hash_table_unref(reading->by_id);
    g_ptr_array_unref(reading->documents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

xmlDoc *bay_list_document(GBytes *bytes, const char *name, GError **error)
{
    if (!bay_is_zip(bytes))
        return bay_foreign_parse(bytes, name, error);
    g_autoptr(BayArchive) archive = bay_archive_open(bytes, name, error);
    const char *member = archive != NULL ? bay_archive_match(archive, BAY_LIST_SUFFIXES) : NULL;
    return member != NULL ? bay_archive_document(archive, member, error) : NULL;
}

static gpointer unconst(const void *pointer)
{
    return (gpointer)(guintptr)pointer;
}

/* Takes it over. */
static void add_document(Reading *reading, xmlDoc *document)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    g_ptr_array_add(reading->documents, document);
    for (const xmlNode *node = root; node != NULL; node = bay_foreign_next(node, root)) {
        const char *id = bay_foreign_text(node, "id");
        if (*id != '\0' && !g_hash_table_contains(reading->by_id, id))
            g_hash_table_insert(reading->by_id, unconst(id), unconst(node));
    }
}

static bool may_have_id(GBytes *bytes, const char *id)
{
    return bay_is_zip(bytes) || (g_bytes_get_size(bytes) > 0 &&
                                 g_strstr_len(g_bytes_get_data(bytes, NULL),
                                              (gssize)MIN(g_bytes_get_size(bytes), HEAD_BYTES), id) != NULL);
}

/* Adds the file in a folder whose name matches a pattern, and whose root has an id. */
static void add_neighbour(Reading *reading, GFile *folder, const char *pattern, const char *id,
                          const BayProgress *progress)
{
    g_autoptr(GFileEnumerator) files =
        folder != NULL
            ? g_file_enumerate_children(folder,
                                        G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME
                                        "," G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                        G_FILE_QUERY_INFO_NONE, NULL, NULL)
            : NULL;
    GFileInfo *info = NULL;
    GFile *file = NULL;
    while (files != NULL && *id != '\0' && !g_hash_table_contains(reading->by_id, id) &&
           !progress->cancelled && g_file_enumerator_iterate(files, &info, &file, NULL, NULL) &&
           info != NULL) {
        if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR ||
            !bay_says(g_file_info_get_display_name(info), pattern))
            continue;
        g_autoptr(GBytes) bytes = bay_file_read(file, NULL);
        g_autoptr(xmlDoc) document =
            bytes != NULL && g_bytes_get_size(bytes) <= BAY_FILE_BYTES_MAX && may_have_id(bytes, id)
                ? bay_list_document(bytes, "", NULL)
                : NULL;
        if (document != NULL && strcmp(bay_foreign_text(xmlDocGetRootElement(document), "id"), id) == 0)
            add_document(reading, g_steal_pointer(&document));
    }
}

static void add_libraries(Reading *reading, GFile *folder, const char *system_id, const BayProgress *progress)
{
    add_neighbour(reading, folder, "\\.gstz?$", system_id, progress);
    int tried = 0;
    for (guint i = 0; i < reading->documents->len; i++) {
        BAY_FOREIGN_CHILDREN (
            link, bay_foreign_child(xmlDocGetRootElement(reading->documents->pdata[i]), "catalogueLinks")) {
            if (tried++ < LIBRARIES_MAX)
                add_neighbour(reading, folder, "\\.catz?$", bay_foreign_text(link, "targetId"), progress);
        }
    }
}

static char *field_key(const char *name)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (const char *c = name; *c != '\0'; c++) {
        if (g_ascii_isalnum(*c))
            g_string_append_c(key, g_ascii_tolower(*c));
    }
    g_string_replace(key, "armor", "armour", 0);
    return g_strdup(key->str);
}

/* Old ids are a name and a suffix, which were later written in hexadecimal. */
static char *name_in_id(const char *id)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const bool in_hexadecimal =
        g_str_has_suffix(id, "232323") && strlen(id) % 2 == 0 && strspn(id, "0123456789abcdef") == strlen(id);
    for (const char *c = id; *c != '\0'; c += in_hexadecimal ? 2 : 1)
        g_string_append_c(
            text, (char)(in_hexadecimal ? g_ascii_xdigit_value(c[0]) << 4 | g_ascii_xdigit_value(c[1]) : *c));
    return g_str_has_suffix(text->str, ID_SUFFIX)
               ? g_utf8_make_valid(text->str, (gssize)(strlen(text->str) - strlen(ID_SUFFIX)))
               : g_strdup("");
}

/* A name that an element gives itself, or failing that through an id. */
static char *name_by(const Reading *reading, const xmlNode *node, const char *const attributes[4])
{
    for (int i = 0; i < 2; i++) {
        if (*bay_foreign_text(node, attributes[i]) != '\0')
            return g_strdup(bay_foreign_text(node, attributes[i]));
    }
    const char *id =
        bay_foreign_text(node, attributes[*bay_foreign_text(node, attributes[2]) != '\0' ? 2 : 3]);
    const xmlNode *type = g_hash_table_lookup(reading->by_id, id);
    return type != NULL ? g_strdup(bay_foreign_text(type, "name")) : name_in_id(id);
}

static void read_fields(const Reading *reading, const xmlNode *profile, BayDatasheet *sheet)
{
    BAY_FOREIGN_CHILDREN (field, bay_foreign_child(profile, "characteristics")) {
        g_autofree char *name =
            name_by(reading, field, (const char *const[]){"name", "name", "typeId", "characteristicId"});
        xmlChar *content = xmlNodeGetContent(field);
        const char *text = *bay_foreign_text(field, "value") != '\0' || content == NULL
                               ? bay_foreign_text(field, "value")
                               : (const char *)content;
        g_hash_table_insert(
            sheet->fields, field_key(name),
            g_strstrip(g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), FIELD_MAX_CHARACTERS))));
        xmlFree(content);
    }
}

/* A roster has them applied already. */
static void note_modifiers(const Reading *reading, const xmlNode *node, const BayDatasheet *sheet)
{
    BAY_FOREIGN_WITHIN (each, node) {
        if (bay_foreign_is(each, "modifier") &&
            !bay_says(bay_foreign_text(each, "field"), "^(hidden|name|page)$")) {
            bay_skipped(reading->import->notes, sheet->name, "%s",
                        _("Options of the list can change these profiles. They have the figures from before "
                          "any; a roster has the chosen ones."));
            return;
        }
    }
}

static const BayDatasheet *sheet_of(Reading *reading, const xmlNode *profile)
{
    BayDatasheet *sheet = g_hash_table_lookup(reading->made, profile);
    if (sheet != NULL)
        return sheet;
    /* Its own name and type are kept among its fields, under keys that no field can have. */
    char *name = bay_foreign_name(bay_foreign_text(profile, "name"));
    char *type = name_by(reading, profile,
                         (const char *const[]){"typeName", "profileTypeName", "typeId", "profileTypeId"});
    sheet = g_new(BayDatasheet, 1);
    *sheet = (BayDatasheet){*name != '\0' ? name : _("Unnamed"), type,
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_hash_table_insert(sheet->fields, g_strdup("-name"), name);
    g_hash_table_insert(sheet->fields, g_strdup("-type"), type);
    read_fields(reading, profile, sheet);
    note_modifiers(reading, profile, sheet);
    g_ptr_array_add(reading->list.sheets, sheet);
    g_hash_table_insert(reading->made, unconst(profile), sheet);
    return sheet;
}

static BaySelection *add_selection(GPtrArray *siblings, const xmlNode *node)
{
    BaySelection *selection = g_new(BaySelection, 1);
    const double number = bay_foreign_number(node, "number", 1);
    *selection = (BaySelection){bay_foreign_name(bay_foreign_text(node, "name")),
                                (int)(number < 0 ? 1 : MIN(number, BAY_TEAMS_MAX + 1)),
                                strcmp(bay_foreign_text(node, "type"), "model") == 0,
                                g_ptr_array_new(),
                                g_string_new(NULL),
                                g_ptr_array_new_with_free_func(selection_free),
                                bay_foreign_name(bay_foreign_text(node, "customName"))};
    g_ptr_array_add(siblings, selection);
    return selection;
}

/* NULL, with a note, if it is in a file that is not there. */
static const xmlNode *target_of(const Reading *reading, const xmlNode *link)
{
    const xmlNode *target = g_hash_table_lookup(reading->by_id, bay_foreign_text(link, "targetId"));
    const char *type = bay_foreign_text(link, *bay_foreign_text(link, "type") != '\0' ? "type" : "linkType");
    g_autofree char *name = bay_foreign_name(bay_foreign_text(link->parent->parent, "name"));
    if (target == NULL && strcmp(type, "rule") != 0)
        bay_skipped(reading->import->notes, *name != '\0' ? name : NULL, "%s",
                    _("Some links lead into the game system (.gst) or another catalogue. Put that in the "
                      "same folder to have what they name."));
    return target;
}

static void read_contents(Reading *reading, const xmlNode *node, BaySelection *selection)
{
    BAY_FOREIGN_CHILDREN (holder, node) {
        BAY_FOREIGN_CHILDREN (each, holder) {
            const bool is_link = bay_foreign_is(each, "infoLink") || bay_foreign_is(each, "link");
            const xmlNode *meant = is_link ? target_of(reading, each) : each;
            if (meant == NULL ||
                (reading->import->kind == BAY_IMPORT_ROSTER && bay_foreign_flag(meant, "hidden", false)))
                continue;
            if (bay_foreign_is(meant, "rule")) {
                g_autofree char *name = bay_foreign_name(bay_foreign_text(meant, "name"));
                g_string_append_printf(selection->rules, "%s\n", name);
            }
            if (!bay_foreign_is(meant, "profile") || reading->list.sheets->len > SHEETS_MAX)
                continue;
            g_ptr_array_add(selection->sheets, unconst(sheet_of(reading, meant)));
            if (is_link)
                note_modifiers(reading, each, sheet_of(reading, meant));
        }
    }
}

static bool lies_in(const xmlNode *node, const char *holder, const char *name)
{
    return bay_foreign_is(node, name) && bay_foreign_is(node->parent, holder);
}

static void read_roster(Reading *reading, const xmlNode *root)
{
    g_autoptr(GHashTable) made = g_hash_table_new(NULL, NULL);
    BAY_FOREIGN_WITHIN (node, root) {
        const bool is_force = lies_in(node, "forces", "force");
        if (!is_force && !lies_in(node, "selections", "selection"))
            continue;
        /* Schema 1 has categories between a force and its selections. */
        const xmlNode *above = node->parent;
        while (above != root && !g_hash_table_contains(made, above))
            above = above->parent;
        const BaySelection *owner = g_hash_table_lookup(made, above);
        if (!is_force && owner == NULL)
            continue;
        BaySelection *selection = add_selection(is_force ? reading->list.forces : owner->children, node);
        if (!is_force && bay_foreign_number(node, "number", -1) < 0)
            bay_guessed(reading->import->notes, selection->name, "%s",
                        _("How many there are cannot be read, so there is one."));
        g_hash_table_insert(made, unconst(node), selection);
        read_contents(reading, node, selection);
        for (const xmlNode *rule = is_force ? bay_foreign_first(bay_foreign_child(root, "rules")) : NULL;
             rule != NULL; rule = bay_foreign_element(rule->next))
            g_string_append_printf(selection->rules, "%s\n", bay_foreign_text(rule, "name"));
    }
}

static bool is_entry(const xmlNode *node)
{
    static const char *const names[] = {"entry",     "entryGroup", "selectionEntry", "selectionEntryGroup",
                                        "infoGroup", NULL};
    return g_strv_contains(names, (const char *)node->name);
}

/* Every entry of its own, and those of other files that they link to. */
static void read_catalogue(Reading *reading, const xmlNode *root)
{
    BaySelection *all = add_selection(reading->list.forces, root);
    g_autoptr(GPtrArray) tops = g_ptr_array_new();
    g_ptr_array_add(tops, unconst(root));
    for (guint i = 0; i < tops->len; i++) {
        const xmlNode *top = tops->pdata[i];
        for (const xmlNode *node = top; node != NULL; node = bay_foreign_next(node, top)) {
            const bool is_link = bay_foreign_is(node, "entryLink") || bay_foreign_is(node, "link") ||
                                 bay_foreign_is(node, "infoLink");
            const xmlNode *target =
                is_link && node->parent != root && node != root ? target_of(reading, node) : NULL;
            if (target != NULL && is_entry(target) && target->doc != root->doc &&
                !g_ptr_array_find(tops, target, NULL))
                g_ptr_array_add(tops, unconst(target));
            if (is_entry(node) && g_hash_table_add(reading->visited, unconst(node)))
                read_contents(reading, node, add_selection(all->children, node));
        }
    }
    BAY_FOREIGN_CHILDREN (profile, bay_foreign_child(root, "sharedProfiles")) {
        if (!g_hash_table_contains(reading->made, profile) && reading->list.sheets->len <= SHEETS_MAX)
            g_ptr_array_add(add_selection(all->children, profile)->sheets,
                            unconst(sheet_of(reading, profile)));
    }
}

static bool has_own_sheet(const BayImporter *importer, const GPtrArray *sheets)
{
    g_auto(GStrv) keys = bay_split_words(importer->keys);
    for (guint i = 0; i < sheets->len; i++) {
        int key = 0;
        while (keys[key] != NULL && bay_datasheet_find(sheets->pdata[i], keys[key]) != NULL)
            key++;
        if (keys[key] == NULL)
            return true;
    }
    return false;
}

static char *games_with_lists(void)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; bay_import_game(i) != NULL; i++) {
        if (bay_import_game(i)->importer->read != NULL)
            g_string_append_printf(names, "%s%s", names->len > 0 ? "; " : "",
                                   _(bay_import_game(i)->game->name));
    }
    return g_string_free(names, FALSE);
}

static bool find_game(BayImport *import, const BayListSystem *system, GError **error)
{
    g_autofree char *known = games_with_lists();
    for (int i = 0; bay_import_game(i) != NULL; i++) {
        const BayImporter *importer = bay_import_game(i)->importer;
        if (importer->read == NULL)
            continue;
        const char *edition = importer->other_edition != NULL ? importer->other_edition(system) : NULL;
        if (edition != NULL)
            return bay_import_fail(
                error, import->file,
                _("this is for %s, whose stats mean something else; Bayonet reads lists for: %s"), _(edition),
                known);
        const bool named = strcmp(system->id, importer->system_id) == 0 ||
                           (system->name != NULL && bay_says(system->name, importer->titles));
        if (named && system->sheets->len == 0)
            return bay_import_fail(
                error, import->file, "%s",
                _("this holds no profiles; import a catalogue (.cat) or a roster (.ros) that has them"));
        if ((!named && system->name != NULL) || !has_own_sheet(importer, system->sheets))
            continue;
        import->game = bay_import_game(i)->game;
        if (!named)
            bay_guessed(import->notes, NULL, _("The list does not name its game, but has the stats of %s."),
                        _(import->game->name));
        return true;
    }
    if (system->name != NULL)
        return bay_import_fail(error, import->file,
                               _("this is for %s, whose stats Bayonet does not know; it reads lists for: %s"),
                               system->name, known);
    return bay_import_fail(error, import->file,
                           _("“%s” has the stats of another game; Bayonet reads lists for: %s"),
                           import->title, known);
}

static bool begins_as_xml(GBytes *bytes)
{
    const size_t size = MIN(g_bytes_get_size(bytes), 16);
    return size == 0 || memchr(g_bytes_get_data(bytes, NULL), '<', size) != NULL;
}

static bool refuse_as_foreign(const BayImport *import, GError **error)
{
    return bay_import_fail(
        error, import->file, "%s",
        _("this is not a VASL board, a VASSAL module, or a BattleScribe or New Recruit list"));
}

static const char *find_system_name(const Reading *reading, const xmlNode *root, const char *id)
{
    const xmlNode *system = g_hash_table_lookup(reading->by_id, id);
    const char *name =
        system != NULL ? bay_foreign_text(system, "name") : bay_foreign_text(root, "gameSystemName");
    return *name != '\0' ? name : NULL;
}

bool bay_read_list(BayImport *import, GBytes *bytes, GFile *folder, BayProgress *progress, GError **error)
{
    if (!bay_is_zip(bytes) && !begins_as_xml(bytes))
        return refuse_as_foreign(import, error);
    progress->total += 2;
    xmlDoc *document = bay_list_document(bytes, import->file, error);
    if (document == NULL)
        return false;
    g_auto(Reading) reading = {
        import,
        g_ptr_array_new_with_free_func((GDestroyNotify)xmlFreeDoc),
        g_hash_table_new(g_str_hash, g_str_equal),
        g_hash_table_new(NULL, NULL),
        g_hash_table_new(NULL, NULL),
        {g_ptr_array_new_with_free_func(sheet_free), g_ptr_array_new_with_free_func(selection_free)}};
    add_document(&reading, document);
    const xmlNode *root = xmlDocGetRootElement(document);
    const bool is_system = bay_foreign_is(root, "gameSystem");
    const bool is_roster = bay_foreign_is(root, "roster");
    if (bay_foreign_is(root, "scenario"))
        return bay_import_fail(error, import->file, "%s", _("this is a scenario already; open it instead"));
    if (!is_system && !is_roster && !bay_foreign_is(root, "catalogue"))
        return refuse_as_foreign(import, error);
    const char *system_id = bay_foreign_text(root, is_system ? "id" : "gameSystemId");
    import->kind = is_roster ? BAY_IMPORT_ROSTER : BAY_IMPORT_CATALOGUE;
    import->title = bay_foreign_name(*bay_foreign_text(root, "name") != '\0' ? bay_foreign_text(root, "name")
                                                                             : _("Unnamed"));
    if (!bay_import_goes_on(progress, error))
        return false;
    add_libraries(&reading, folder, system_id, progress);
    (is_roster ? read_roster : read_catalogue)(&reading, root);
    if (reading.list.sheets->len > SHEETS_MAX)
        return bay_import_fail(error, import->file, _("there are more than the limit of %d profiles"),
                               SHEETS_MAX);
    const BayListSystem system = {system_id, find_system_name(&reading, root, system_id),
                                  reading.list.sheets};
    return bay_import_goes_on(progress, error) && find_game(import, &system, error) &&
           bay_raise_army(import, &reading.list, progress, error);
}
