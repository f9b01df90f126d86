/* Making a profile of an army list's loosely written one. */
#include "core/engine/importer.h"
#include "core/model/edit.h"

#include <glib/gi18n.h>

const char *bay_datasheet_find(const BayDatasheet *sheet, const char *key)
{
    return g_hash_table_lookup(sheet->fields, key);
}

const char *bay_datasheet_text(const BayDatasheet *sheet, const char *keys)
{
    static const char *const blanks[] = {"", "-", "--", "–", "—", "n/a", "N/A", "N/a", NULL};
    g_auto(GStrv) each = bay_split_words(keys);
    for (int i = 0; each[i] != NULL; i++) {
        const char *text = bay_datasheet_find(sheet, each[i]);
        if (text != NULL && !g_strv_contains(blanks, text))
            return text;
    }
    return "";
}

bool bay_says(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

char *bay_said(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

int bay_phrase_meaning(const char *text, const BayPhrase *phrases)
{
    while (phrases->pattern != NULL && !bay_says(text, phrases->pattern))
        phrases++;
    return phrases->word;
}

bool bay_recruit_stat(BayRecruit *recruit, BayWeapon *weapon, int field, const char *typed)
{
    const BayGame *game = recruit->army->game;
    const BayField *meant = &(weapon != NULL ? game->weapon_fields : game->team_fields)[field];
    BayValue *value = &(weapon != NULL ? weapon->values : recruit->is.values)[field];
    BayValue read = *value;
    if (typed == NULL || *typed == '\0')
        return true;
    g_autofree char *problem = bay_scenario_set_value(recruit->army, meant, typed, &read);
    if (problem == NULL)
        *value = read;
    else
        bay_skipped(recruit->notes, recruit->is.name, _("%s “%s” cannot be read. Enter it in the Catalogue."),
                    _(meant->label), typed);
    return problem == NULL;
}

BayWeapon bay_recruit_weapon(BayRecruit *recruit, const char *name)
{
    BayScenario *army = recruit->army;
    BayWeapon weapon = {*name != '\0' ? bay_scenario_keep_text(army, name) : NULL};
    bay_values_reset(army->game, army->game->weapon_fields, army->units, weapon.values);
    return weapon;
}

void bay_recruit_arm(BayRecruit *recruit, const BayWeapon *weapon)
{
    if (recruit->is.n_weapons < BAY_WEAPONS_MAX)
        recruit->weapons[recruit->is.n_weapons++] = *weapon;
    else
        bay_skipped(recruit->notes, recruit->is.name, _("Weapons past the limit of %d."), BAY_WEAPONS_MAX);
}

void bay_traits_set_base(BayTraits *is, const char *base)
{
    is->base_text = base;
    bay_parse_base(base, BAY_INCHES, &is->base);
}

void bay_recruit_note_unread(const BayRecruit *recruit, const BayDatasheet *sheet, const char *read)
{
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(sheet->fields), (GCompareFunc)g_strcmp0);
    for (const GList *key = keys; key != NULL; key = key->next) {
        if (*(const char *)key->data != '-' && !bay_says(key->data, read) &&
            *bay_datasheet_text(sheet, key->data) != '\0')
            bay_skipped(recruit->notes, key->data, "%s", _("These fields of a profile are not read."));
    }
}
