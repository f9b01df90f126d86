/* From a list's selections to profiles and groups. The game says what each datasheet means. */
#include "core/io/import/foreign.h"
#include "core/model/edit.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define LABEL_CHARACTERS 14
#define ID_CHARACTERS 24
/* The most profiles that one name is shared out among, and the most words that count against a name. */
#define NAMED_KINDS_MAX 16
#define NAME_WORDS 16

/* What the game made of a datasheet. */
typedef struct {
    BaySheetKind kind;
    BayTraits is;
} Meaning;

typedef struct {
    BayImport *import;
    BayScenario *army;
    const BayImporter *importer;
    BayScenario *bundled;
    GHashTable *meanings; /* by datasheet */
    bool too_many;

    /* Of the group in hand. */
    GArray *teams;         /* BayTraits */
    GPtrArray *paths;      /* by team */
    GPtrArray *characters; /* Meaning */
    GString *rules;
    bool any_sheet;
} Raising;

static void raising_clear(Raising *raising)
{
    bay_scenario_unref(raising->bundled);
    g_hash_table_unref(raising->meanings);
    g_array_unref(raising->teams);
    g_ptr_array_unref(raising->paths);
    g_ptr_array_unref(raising->characters);
    g_string_free(raising->rules, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Raising, raising_clear)

/* As many words as fit on a base: the first, if they are a mark such as M4, and else the last. */
static char *label_for(const char *name)
{
    g_auto(GStrv) words = g_regex_split_simple(
        "(?:,| with | [(\\[]).*| (?:team|squad|unit|(?:battle )?tank)$| ", name, G_REGEX_CASELESS, 0);
    int count = (int)g_strv_length(words);
    count -= count > 0 && *words[count - 1] == '\0';
    const bool from_the_end = count > 0 && strpbrk(words[0], "0123456789") == NULL;
    GString *label = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const char *word = words[from_the_end ? count - 1 - i : i];
        if (i > 0 && g_utf8_strlen(label->str, -1) + g_utf8_strlen(word, -1) >= LABEL_CHARACTERS)
            break;
        g_string_insert(label, from_the_end ? 0 : -1, i > 0 ? " " : "");
        g_string_insert(label, from_the_end ? 0 : -1, word);
    }
    return g_string_free(label, FALSE);
}

static BayTraits bare_traits(const BayScenario *army)
{
    BayTraits is = {.kind = BAY_NONE};
    bay_values_reset(army->game, army->game->team_fields, army->units, is.values);
    return is;
}

static void read_sheet(const Raising *raising, const BayDatasheet *sheet)
{
    BayScenario *army = raising->army;
    BayRecruit recruit = {army, raising->import->notes, bare_traits(army)};
    g_autofree char *label = label_for(sheet->name);
    recruit.is.name = bay_scenario_keep_text(army, sheet->name);
    recruit.is.label =
        *label != '\0' && strcmp(label, sheet->name) != 0 ? bay_scenario_keep_text(army, label) : NULL;
    Meaning *meaning = g_new(Meaning, 1);
    meaning->kind = raising->importer->read(&recruit, sheet);
    meaning->is = recruit.is;
    meaning->is.has_traits = recruit.is.traits != 0;
    meaning->is.weapons =
        bay_scenario_keep(army, recruit.weapons, sizeof(BayWeapon) * (size_t)recruit.is.n_weapons);
    g_hash_table_insert(raising->meanings, (gpointer)(guintptr)sheet, meaning);
}

static const Meaning *meaning_at(const Raising *raising, const BaySelection *selection, guint index)
{
    return g_hash_table_lookup(raising->meanings, selection->sheets->pdata[index]);
}

static void equip(const Raising *raising, BayTraits *is, const BayTraits *with)
{
    BayRecruit recruit = {raising->army, raising->import->notes, {.name = is->name}};
    for (int i = 0; i < is->n_weapons + with->n_weapons; i++)
        bay_recruit_arm(&recruit, i < is->n_weapons ? &is->weapons[i] : &with->weapons[i - is->n_weapons]);
    is->n_weapons = recruit.is.n_weapons;
    is->weapons =
        bay_scenario_keep(raising->army, recruit.weapons, sizeof(BayWeapon) * (size_t)is->n_weapons);
    is->traits |= with->traits;
    is->has_traits = is->traits != 0;
}

static char *id_for(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *id = g_string_new(NULL);
    for (const char *c = ascii; *c != '\0' && id->len < ID_CHARACTERS; c++) {
        if (g_ascii_isalnum(*c))
            g_string_append_printf(id, "%s%c", id->len > 0 && !g_ascii_isalnum(c[-1]) ? "-" : "",
                                   g_ascii_tolower(*c));
    }
    return g_string_free(id->len > 0 ? id : g_string_append(id, "unnamed"), FALSE);
}

/* The profile that is just so, which is added if there is none. BAY_NONE at the limit. */
static int enrol(Raising *raising, BayTraits is)
{
    BayScenario *army = raising->army;
    g_autofree char *stem = id_for(is.name);
    const char *name = is.name;
    for (int number = 1, namesakes = 1;; number++) {
        g_autofree char *id = number > 1 ? g_strdup_printf("%s-%d", stem, number) : g_strdup(stem);
        const int index = bay_scenario_find_profile(army, id);
        if (index != BAY_NONE && bay_traits_equal(army->game, &army->profiles[index].is, &is))
            return index;
        if (index != BAY_NONE && army->profiles[index].is.name == is.name) {
            g_autofree char *numbered = g_strdup_printf("%s (%d)", name, ++namesakes);
            is.name = bay_scenario_keep_text(army, numbered);
        }
        if (index != BAY_NONE || bay_scenario_find_profile(raising->bundled, id) != BAY_NONE)
            continue;
        raising->too_many |= army->n_profiles == BAY_TEAMS_MAX;
        if (raising->too_many)
            return BAY_NONE;
        if (namesakes > 1)
            bay_guessed(raising->import->notes, name, "%s",
                        _("The list has other figures under the same name. All are kept, and numbered."));
        army->profiles = g_renew(BayProfile, army->profiles, (gsize)++army->n_profiles);
        army->profiles[army->n_profiles - 1] = (BayProfile){bay_scenario_keep_text(army, id), is};
        return army->n_profiles - 1;
    }
}

static int count_sheets(const Raising *raising, const BaySelection *selection, BaySheetKind kind)
{
    int count = 0;
    for (guint i = 0; i < selection->sheets->len; i++)
        count += meaning_at(raising, selection, i)->kind == kind;
    return count;
}

static int count_bearers(const Raising *raising, const BaySelection *selection)
{
    return count_sheets(raising, selection, BAY_SHEET_TEAM) +
           count_sheets(raising, selection, BAY_SHEET_CHARACTER);
}

/* Whether what it has goes to the selection that holds it. */
static bool is_upgrade(const Raising *raising, const BaySelection *selection)
{
    return count_sheets(raising, selection, BAY_SHEET_EQUIPMENT) == (int)selection->sheets->len;
}

/* Notes the weapons of a selection that has nobody to carry them. */
static void leave_equipment(const Raising *raising, const BaySelection *selection, const char *why)
{
    if (count_bearers(raising, selection) > 0)
        return;
    for (guint i = 0; i < selection->sheets->len; i++) {
        const Meaning *meaning = meaning_at(raising, selection, i);
        if (meaning->kind == BAY_SHEET_EQUIPMENT && meaning->is.n_weapons > 0)
            bay_skipped(raising->import->notes, meaning->is.name, "%s", why);
    }
}

static void equip_from(const Raising *raising, BayTraits *is, const BaySelection *selection, int times)
{
    for (guint i = 0; i < selection->sheets->len; i++) {
        for (int k = 0; k < MIN(times, BAY_WEAPONS_MAX) &&
                        meaning_at(raising, selection, i)->kind == BAY_SHEET_EQUIPMENT;
             k++)
            equip(raising, is, &meaning_at(raising, selection, i)->is);
    }
}

/* With what is listed beside it, and as its upgrades. Where that could be another's too, it is left out. */
static BayTraits equipped(const Raising *raising, const BaySelection *selection, const Meaning *meaning)
{
    BayTraits is = meaning->is;
    const bool alone = count_bearers(raising, selection) == 1;
    equip_from(raising, &is, selection, 1);
    for (guint i = 0; i < selection->children->len; i++) {
        const BaySelection *child = selection->children->pdata[i];
        const div_t each = div(child->number, MAX(selection->number, 1));
        const int before = is.n_weapons;
        if (is_upgrade(raising, child))
            equip_from(raising, &is, child, each.quot + (each.rem > 0));
        if (alone && each.rem > 0 && is.n_weapons > before)
            bay_guessed(raising->import->notes, child->name, "%s",
                        _("There are too few of these weapons to share evenly, so the share is rounded up."));
    }
    if (alone || is.n_weapons == meaning->is.n_weapons)
        return is;
    bay_skipped(raising->import->notes, is.name, "%s",
                _("Weapons that are listed for several profiles at once. Give them out in the Catalogue."));
    return meaning->is;
}

/* A plural counts. */
static bool has_word(GStrv words, const char *word)
{
    for (int i = 0; words[i] != NULL; i++) {
        if (g_str_has_prefix(word, words[i]) && strlen(word) <= strlen(words[i]) + 1)
            return true;
    }
    return false;
}

/* A word counts by its length, and by how many of the other names lack it. Then the shorter name wins. */
static int likeness(const char *part, const GPtrArray *names, guint index)
{
    g_auto(GStrv) words = g_str_tokenize_and_fold(part, NULL, NULL);
    int score = 0;
    for (int i = 0; words[i] != NULL; i++) {
        for (guint k = 0; k < names->len && has_word(names->pdata[index], words[i]); k++)
            score += k == index ? 1 : has_word(names->pdata[k], words[i]) ? 0 : (int)strlen(words[i]);
    }
    return (score + 1) * NAME_WORDS - (int)MIN(g_strv_length(names->pdata[index]), NAME_WORDS);
}

/* "Command Tank, 9x Battle Tank": each part goes to the profile that is most like it, the best matches first.
 * `counts` is by sheet. */
static bool count_by_name(const Raising *raising, const BaySelection *selection, int *counts)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    guint sheets[NAMED_KINDS_MAX] = {0};
    for (guint i = 0; i < selection->sheets->len && names->len < NAMED_KINDS_MAX; i++) {
        const Meaning *meaning = meaning_at(raising, selection, i);
        sheets[names->len] = i;
        if (meaning->kind == BAY_SHEET_TEAM)
            g_ptr_array_add(names, g_str_tokenize_and_fold(meaning->is.name, NULL, NULL));
    }
    g_auto(GStrv) parts =
        g_regex_split_simple(names->len > 1 ? ",\\s+|\\s+(?:and|&|\\+)\\s+" : "$^", selection->name, 0, 0);
    const guint n_parts = g_strv_length(parts);
    bool any_figure = false;
    for (guint round = 0; round < n_parts; round++) {
        int best = -1;
        guint part = 0;
        guint sheet = 0;
        for (guint i = 0; i < n_parts * names->len; i++) {
            const int score = counts[sheets[i / n_parts]] == 0 && *parts[i % n_parts] != '\0'
                                  ? likeness(parts[i % n_parts], names, i / n_parts)
                                  : -1;
            part = score > best ? i % n_parts : part;
            sheet = score > best ? sheets[i / n_parts] : sheet;
            best = MAX(best, score);
        }
        if (best < 0)
            break;
        g_autofree char *figure = bay_said(parts[part], "^(\\d{1,3})\\s*[x×]\\s");
        counts[sheet] = figure != NULL ? MAX((int)g_ascii_strtoll(figure, NULL, 10), 1) : 1;
        any_figure |= figure != NULL;
        *parts[part] = '\0';
    }
    return any_figure;
}

/* The models below a selection that has their profile for them. */
static int count_models(const Raising *raising, const BaySelection *selection, const Meaning *meaning,
                        bool *listed_below)
{
    int models = 0;
    for (guint i = 0; i < selection->children->len; i++) {
        const BaySelection *child = selection->children->pdata[i];
        models += child->is_model && child->sheets->len == 0 && !selection->is_model ? child->number : 0;
        for (guint k = 0; k < child->sheets->len; k++)
            *listed_below |= child->is_model && !selection->is_model &&
                             meaning_at(raising, child, k)->is.name == meaning->is.name;
    }
    return MIN(models, BAY_TEAMS_MAX + 1);
}

static bool repeats_a_name(const Raising *raising, const BaySelection *selection, guint index)
{
    const BayTraits *is = &meaning_at(raising, selection, index)->is;
    for (guint i = 0; i < index; i++) {
        const Meaning *earlier = meaning_at(raising, selection, i);
        if (earlier->kind != BAY_SHEET_TEAM || earlier->is.name != is->name)
            continue;
        if (!bay_traits_equal(raising->army->game, &earlier->is, is))
            bay_guessed(raising->import->notes, is->name, "%s",
                        _("A selection has different profiles of one name. The first is taken."));
        return true;
    }
    return false;
}

static void add_teams(Raising *raising, const BaySelection *selection, const char *path)
{
    BayImportNotes *notes = raising->import->notes;
    g_autofree int *counts = g_new0(int, selection->sheets->len + 1);
    const int kinds = count_sheets(raising, selection, BAY_SHEET_TEAM);
    const bool named = kinds > 0 && kinds <= NAMED_KINDS_MAX && count_by_name(raising, selection, counts);
    if (named)
        bay_guessed(notes, selection->name, "%s", _("How many there are is read from the name."));
    for (guint i = 0; i < selection->sheets->len && !raising->too_many; i++) {
        const Meaning *meaning = meaning_at(raising, selection, i);
        for (int k = 0; meaning->kind == BAY_SHEET_CHARACTER && k < selection->number &&
                        raising->characters->len < BAY_TEAMS_MAX;
             k++)
            g_ptr_array_add(
                raising->characters,
                g_memdup2(&(Meaning){meaning->kind, equipped(raising, selection, meaning)}, sizeof(Meaning)));
        bool listed_below = false;
        const int models =
            meaning->kind == BAY_SHEET_TEAM ? count_models(raising, selection, meaning, &listed_below) : 0;
        if (meaning->kind != BAY_SHEET_TEAM || listed_below || repeats_a_name(raising, selection, i))
            continue;
        if (!named && kinds > 1)
            bay_guessed(
                notes, selection->name, "%s",
                _("The list does not say how many there are of each profile, so there is one of each."));
        const int count =
            models > 0 && kinds == 1 && !named ? models : selection->number * (named ? MAX(counts[i], 1) : 1);
        const BayTraits is = equipped(raising, selection, meaning);
        raising->too_many |= raising->army->n_teams + (int)raising->teams->len + count > BAY_TEAMS_MAX;
        for (int k = 0; k < count && !raising->too_many; k++) {
            g_array_append_val(raising->teams, is);
            g_ptr_array_add(raising->paths, g_strdup(path));
        }
    }
}

/* A selection and all that it holds, in the list's order. */
static void gather(Raising *raising, const BaySelection *top)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(waiting, (gpointer)(guintptr)top);
    g_ptr_array_add(paths, g_strdup(""));
    const char *ownerless =
        _("The list does not say who carries these weapons. Give them out in the Catalogue.");
    leave_equipment(raising, top, ownerless);
    while (waiting->len > 0 && !raising->too_many) {
        const BaySelection *selection = g_ptr_array_steal_index(waiting, waiting->len - 1);
        g_autofree char *path = g_ptr_array_steal_index(paths, paths->len - 1);
        g_string_append(raising->rules, selection->rules->str);
        if (selection->sheets->len == 0 && selection->children->len == 0 && !selection->is_model)
            g_string_append_printf(raising->rules, "%s\n", selection->name);
        raising->any_sheet |= selection->sheets->len > 0;
        add_teams(raising, selection, path);
        const bool has_bearer = count_bearers(raising, selection) > 0;
        for (guint i = selection->children->len; i-- > 0;) {
            const BaySelection *child = selection->children->pdata[i];
            if (!has_bearer || !is_upgrade(raising, child))
                leave_equipment(raising, child, ownerless);
            g_ptr_array_add(waiting, selection->children->pdata[i]);
            g_ptr_array_add(paths, g_strconcat(path, "\n", child->name, NULL));
        }
    }
}

/* Teams of the game's first kind take them before the others do. */
static void attach_characters(const Raising *raising, const char *group)
{
    const guint count = raising->teams->len;
    guint next = 0;
    for (guint i = 0; i < raising->characters->len; i++, next++) {
        const Meaning *character = raising->characters->pdata[i];
        while (next < 2 * count &&
               (g_array_index(raising->teams, BayTraits, next % count).kind == 0) != (next < count))
            next++;
        if (next >= 2 * count) {
            bay_skipped(raising->import->notes, character->is.name, "%s",
                        _("A character has no unit to join."));
            continue;
        }
        BayTraits *is = &g_array_index(raising->teams, BayTraits, next % count);
        g_autofree char *name = g_strdup_printf("%s + %s", is->name, character->is.name);
        g_autofree char *subject = g_strdup_printf("%s (%s)", name, group);
        equip(raising, is, &character->is);
        is->name = bay_scenario_keep_text(raising->army, name);
        is->label = character->is.label != NULL ? character->is.label : character->is.name;
        bay_guessed(raising->import->notes, subject, "%s",
                    _("The list does not say which unit a character is with."));
    }
}

static void form_group(Raising *raising, const BaySelection *selection, const char *force_rules)
{
    BayScenario *army = raising->army;
    const int count = (int)raising->teams->len;
    g_autofree char *stem = id_for(selection->name);
    const char *name = *selection->own_name != '\0' ? selection->own_name : selection->name;
    BayGroup group = {bay_scenario_fresh_id(army, stem),
                      bay_scenario_keep_text(army, *name != '\0' ? name : _(army->game->group_label))};
    bay_values_reset(army->game, army->game->group_fields, army->units, group.values);
    army->groups = g_renew(BayGroup, army->groups, (gsize)++army->n_groups);
    army->groups[army->n_groups - 1] = group;
    army->teams = g_renew(BayTeam, army->teams, (gsize)(army->n_teams + count));
    BayTeam *teams = &army->teams[army->n_teams];
    for (int i = 0; i < count; i++) {
        g_autofree char *id = g_strdup_printf("%s.%d", group.id, i + 1);
        teams[i] = (BayTeam){bay_scenario_keep_text(army, id), army->n_groups - 1,
                             enrol(raising, g_array_index(raising->teams, BayTraits, i)), bare_traits(army)};
    }
    if (raising->too_many)
        return;
    army->n_teams += count;
    raising->importer->muster(&(BayMuster){army, raising->import->notes, &army->groups[army->n_groups - 1],
                                           teams, (const char *const *)raising->paths->pdata, count,
                                           raising->rules->str, force_rules});
}

static void begin_group(Raising *raising, const BaySelection *selection)
{
    g_array_set_size(raising->teams, 0);
    g_ptr_array_set_size(raising->paths, 0);
    g_ptr_array_set_size(raising->characters, 0);
    g_string_truncate(raising->rules, 0);
    raising->any_sheet = false;
    gather(raising, selection);
}

static void raise_force(Raising *raising, const BaySelection *force)
{
    /* What is chosen apart from any profile, such as a rating, is said of the whole force. */
    g_autoptr(GString) rules = g_string_new(force->rules->str);
    for (guint i = 0; i < force->children->len; i++) {
        begin_group(raising, force->children->pdata[i]);
        if (!raising->any_sheet)
            g_string_append(rules, raising->rules->str);
    }
    for (guint i = 0; i < force->children->len && !raising->too_many; i++) {
        const BaySelection *selection = force->children->pdata[i];
        begin_group(raising, selection);
        attach_characters(raising, selection->name);
        if (raising->teams->len > 0)
            form_group(raising, selection, rules->str);
        else
            bay_skipped(raising->import->notes, selection->name, "%s",
                        _("These selections have nothing to put on the table. A rating or rule that they "
                          "name still counts, if Bayonet plays it."));
    }
}

/* Most rules are there only to explain a profile's word: "Critical Hit: Fire", "Transport (Army)". */
static bool explains_a_profile(const BaySelection *entry, const char *rule)
{
    g_autofree char *word = bay_said(rule, "^(?:[^:]*:\\s*)?(.+?)(?:\\s*\\(.*)?$");
    for (guint i = 0; word != NULL && i < entry->sheets->len; i++) {
        const BayDatasheet *sheet = entry->sheets->pdata[i];
        g_autoptr(GList) texts = g_hash_table_get_values(sheet->fields);
        for (const GList *text = texts; text != NULL; text = text->next) {
            if (strstr(text->data, word) != NULL)
                return true;
        }
    }
    return false;
}

static void leave_rules(const Raising *raising, const BaySelection *entry)
{
    g_auto(GStrv) rules = g_strsplit(entry->rules->str, "\n", -1);
    for (int i = 0; rules[i] != NULL; i++) {
        if (*rules[i] != '\0' && !explains_a_profile(entry, rules[i]))
            bay_skipped(
                raising->import->notes, rules[i], "%s",
                _("Rules that are listed beside a profile count only where its own notes have them."));
    }
}

static void raise_catalogue(Raising *raising, const BaySelection *all)
{
    for (guint i = 0; i < all->children->len && !raising->too_many; i++) {
        const BaySelection *entry = all->children->pdata[i];
        for (guint k = 0; k < entry->sheets->len && !raising->too_many; k++) {
            const Meaning *meaning = meaning_at(raising, entry, k);
            if (meaning->kind == BAY_SHEET_TEAM)
                enrol(raising, equipped(raising, entry, meaning));
            else if (meaning->kind == BAY_SHEET_CHARACTER)
                bay_skipped(raising->import->notes, meaning->is.name, "%s",
                            _("A character is no unit of its own. In a roster it is added to one."));
        }
        leave_equipment(raising, entry,
                        _("A weapon that is an option of its own. A roster gives it to whoever chose it."));
        leave_rules(raising, entry);
    }
}

static BayScenario *bare_table(const BayGame *game, int times)
{
    const BayUnits units = game->usual_units;
    const BayVec size = bay_scale(units == BAY_CENTIMETRES ? bay_vec(180, 120) : bay_vec(72, 48), times);
    return bay_edit_blank(game, units, bay_from_units(size.x, units), bay_from_units(size.y, units));
}

bool bay_raise_army(BayImport *import, const BayList *list, BayProgress *progress, GError **error)
{
    import->army = bare_table(import->game, 1);
    g_auto(Raising) raising = {import,
                               import->army,
                               bay_registry_find(import->game->id)->importer,
                               bay_file_catalogue(import->game),
                               g_hash_table_new_full(NULL, NULL, NULL, g_free),
                               .teams = g_array_new(FALSE, FALSE, sizeof(BayTraits)),
                               .paths = g_ptr_array_new_with_free_func(g_free),
                               .characters = g_ptr_array_new_with_free_func(g_free),
                               .rules = g_string_new(NULL)};
    bay_guessed(import->notes, NULL, "%s", _(raising.importer->list_caveat));
    progress->total += (int)list->sheets->len;
    for (guint i = 0; i < list->sheets->len; i++) {
        read_sheet(&raising, list->sheets->pdata[i]);
        if (!bay_import_goes_on(progress, error))
            return false;
    }
    for (guint i = 0; i < list->forces->len && !raising.too_many; i++)
        (import->kind == BAY_IMPORT_ROSTER ? raise_force : raise_catalogue)(&raising, list->forces->pdata[i]);
    if (raising.too_many)
        return bay_import_fail(error, import->file,
                               _("there are more than the limit of %d teams or profiles"), BAY_TEAMS_MAX);
    if (import->army->n_profiles == 0)
        return bay_import_fail(error, import->file, "%s",
                               _("this holds nothing that can take part in an assault"));
    bay_scenario_finish(import->army);
    return true;
}

BayScenario *bay_import_lists_onto(const BayScenario *table, int side, const GPtrArray *imports,
                                   GError **error)
{
    g_autoptr(BayScenario) filled = NULL;
    for (guint i = 0; i < imports->len; i++) {
        const BayImport *import = imports->pdata[i];
        g_autofree char *problem = NULL;
        BayScenario *next = bay_edit_muster(filled != NULL ? filled : table, import->army, side, &problem);
        if (next == NULL) {
            bay_import_fail(error, import->file, "%s", problem);
            return NULL;
        }
        g_clear_pointer(&filled, bay_scenario_unref);
        filled = next;
        side = import->kind == BAY_IMPORT_ROSTER ? (side + 1) % table->n_sides : side;
    }
    return g_steal_pointer(&filled);
}

BayScenario *bay_import_lists(const GPtrArray *imports, GError **error)
{
    const BayImport *first = imports->pdata[0];
    const int most = 8;
    for (int times = 1;; times *= 2) {
        g_autoptr(BayScenario) table = bare_table(first->game, times);
        table->title = bay_scenario_keep_text(table, first->title);
        for (int i = 0, side = 0; i < (int)imports->len && side < table->n_sides; i++) {
            const BayImport *import = imports->pdata[i];
            if (import->kind == BAY_IMPORT_ROSTER)
                table->sides[side++].name = bay_scenario_keep_text(table, import->title);
        }
        BayScenario *filled = bay_import_lists_onto(table, 0, imports, times == most ? error : NULL);
        if (filled != NULL || times == most)
            return filled;
    }
}
