/* Army lists with the stats of the second and third editions. */
#include "core/rules/fow2/lists.h"

#include "core/model/edit.h"
#include "core/rules/fow2/description.h"

#include <glib/gi18n.h>

#define TITLES "Flames of War|\\bFoW\\b"
#define NOTES "notes equipmentandnotes"
#define FOURTH_EDITION_ID "976a-b687-1fdb-07ef"

#define TANK_ASSAULT "Tank Assault\\s*(\\d+)"
#define PINNED_ROF "ROF\\s*(\\d+) (?:when|if) pinned"
#define VEHICLE_MG "\\bMGs?$"
#define FLAME "flame.?thrower"

static const char *other_edition(const BayListSystem *system)
{
    bool fourth = g_strcmp0(system->id, FOURTH_EDITION_ID) == 0;
    if (system->name != NULL && !bay_says(system->name, TITLES))
        return NULL;
    fourth |= system->name != NULL && bay_says(system->name, "\\bv\\.?\\s*4|\\b4th|\\bfourth");
    for (guint i = 0; i < system->sheets->len; i++)
        fourth |= bay_datasheet_find(system->sheets->pdata[i], "ishiton") != NULL ||
                  bay_datasheet_find(system->sheets->pdata[i], "haltedrof") != NULL;
    return fourth ? N_("Flames of War, 4th edition") : NULL;
}

static int kind_of(BayRecruit *recruit, const BayDatasheet *sheet)
{
    static const BayPhrase types[] = {{"bunker|nest|pillbox", FOW_BUNKER},
                                      {"transport", FOW_TRANSPORT},
                                      {"cavalry", FOW_CAVALRY},
                                      {"tank|\\bSP\\b|vehicle", FOW_TANK},
                                      {"gun", FOW_GUN},
                                      {"infantry", FOW_INFANTRY},
                                      {NULL, BAY_NONE}};
    static const BayPhrase gaits[] = {{"tracked|wheeled|jeep|tank|wagon", FOW_TANK},
                                      {"cavalry", FOW_CAVALRY},
                                      {"man.?packed|light|medium|heavy", FOW_GUN},
                                      {NULL, FOW_INFANTRY}};
    const int stated = bay_phrase_meaning(sheet->type, types);
    const int by_mobility = bay_phrase_meaning(bay_datasheet_text(sheet, "mobility"), gaits);
    if (stated != BAY_NONE && (stated != FOW_INFANTRY || by_mobility == FOW_INFANTRY))
        return stated;
    bay_guessed(recruit->notes, recruit->is.name, _("The kind of team goes by its mobility: %s."),
                _(recruit->army->game->kinds[by_mobility].label));
    return by_mobility;
}

static void read_mobility(BayRecruit *recruit, const BayDatasheet *sheet)
{
    static const BayPhrase gear[] = {
        {"very slow", FOW_VERY_SLOW}, {"slow tank", FOW_SLOW}, {"light tank", FOW_LIGHT}, {NULL, BAY_NONE}};
    static const BayPhrase vehicles[] = {
        {"immobile", FOW_IMMOBILE},           {"half.?track", FOW_HALF_TRACKED},
        {"jeep|motorcycle", FOW_JEEP},        {"wheel", FOW_WHEELED},
        {"cavalry wagon", FOW_CAVALRY_WAGON}, {"wagon", FOW_WAGON},
        {"track|tank", FOW_TRACKED},          {NULL, BAY_NONE}};
    static const BayPhrase guns[] = {
        {"immobile", FOW_IMMOBILE}, {"man.?packed", FOW_MAN_PACKED}, {"light", FOW_LIGHT}, {NULL, BAY_NONE}};
    const char *mobility = bay_datasheet_text(sheet, "mobility");
    const int kind = recruit->is.kind;
    const bool vehicle = kind == FOW_TANK || kind == FOW_TRANSPORT;
    g_autofree char *both = g_strconcat(mobility, ", ", bay_datasheet_text(sheet, NOTES), NULL);
    int trait = bay_phrase_meaning(mobility, vehicle ? vehicles : guns);
    if (trait == FOW_TRACKED && bay_phrase_meaning(both, gear) != BAY_NONE)
        trait = bay_phrase_meaning(both, gear);
    if (trait == BAY_NONE && !bay_says(mobility, "infantry|cavalry|medium|heavy") && kind != FOW_BUNKER)
        bay_guessed(recruit->notes, recruit->is.name,
                    _("The mobility “%s” is not known, so it moves as is usual for its kind."), mobility);
    if (vehicle && trait != FOW_HALF_TRACKED && bay_says(sheet->name, "half.?track"))
        bay_guessed(recruit->notes, recruit->is.name,
                    _("It is named as a half-track, but its mobility is “%s”. That is kept, but may be a "
                      "slip in the list."),
                    mobility);
    if (trait != BAY_NONE && (trait != FOW_TRACKED || kind != FOW_TANK))
        recruit->is.traits |= bay_bit(trait);
}

static const char *base_for(const BayRecruit *recruit, const BayDatasheet *sheet)
{
    const bool jeep = bay_has(recruit->is.traits, FOW_JEEP);
    switch (recruit->is.kind) {
    case FOW_INFANTRY:
        return bay_says(sheet->name, "command|observer|sniper|bazooka|piat|" FLAME) ? "small" : "medium";
    case FOW_GUN:
        if (bay_has(recruit->is.traits, FOW_MAN_PACKED))
            return "medium";
        return bay_says(bay_datasheet_text(sheet, "mobility"), "heavy|immobile") ? "large" : "32x50mm";
    case FOW_TANK:
        return jeep ? "16x34mm" : "27x58mm";
    case FOW_TRANSPORT:
        return jeep ? "16x34mm" : "22x60mm";
    case FOW_BUNKER:
        return "50x50mm";
    default:
        return "large";
    }
}

static void read_armour(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const char *front = bay_datasheet_text(sheet, "frontarmour front");
    const char *side = bay_datasheet_text(sheet, "sidearmour side");
    const char *top = bay_datasheet_text(sheet, "toparmour top");
    g_autofree char *armour = g_strjoin("/", front, side, top, NULL);
    if (*front == '\0' && *side == '\0' && *top == '\0')
        return;
    if (bay_recruit_stat(recruit, NULL, FOW_ARMOUR, armour) &&
        bay_value_part(&recruit->is.values[FOW_ARMOUR], 1) >
            bay_value_part(&recruit->is.values[FOW_ARMOUR], 0))
        bay_guessed(
            recruit->notes, recruit->is.name, "%s",
            _("The side armour is thicker than the front. It is kept, but may be a slip in the list."));
}

/* 8"/20cm, or a bare number of inches. */
static char *range_in(const char *text)
{
    g_autofree char *inches = bay_said(text, "^(\\d+(?:\\.\\d+)?)\\s*(?:\"|''|″|”|in\\b|/|$)");
    return inches != NULL ? g_strconcat(inches, "in", NULL) : g_strdup(text);
}

static void read_weapon(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const char *notes = bay_datasheet_text(sheet, NOTES);
    const char *rof = bay_datasheet_text(sheet, "rof");
    const char *named = bay_datasheet_text(sheet, "weapon");
    g_autofree char *range = range_in(bay_datasheet_text(sheet, "range"));
    g_autofree char *pinned = bay_said(notes, PINNED_ROF);
    if (*bay_datasheet_text(sheet, "range2") != '\0' || (*range != '\0' && *rof == '\0'))
        bay_skipped(recruit->notes, recruit->is.name, "%s",
                    _("A line without a rate of fire, or a second line, is a bombardment, which takes no "
                      "part in an assault."));
    if (*range == '\0' && *rof != '\0')
        bay_skipped(recruit->notes, recruit->is.name, "%s", _("Its weapon has no range."));
    if (*range == '\0' || *rof == '\0')
        return;
    BayWeapon weapon = bay_recruit_weapon(recruit, *named != '\0' ? named : sheet->name);
    if (!bay_recruit_stat(recruit, &weapon, FOW_RANGE, range) ||
        !bay_recruit_stat(recruit, &weapon, FOW_ROF, rof))
        return;
    bay_recruit_stat(recruit, &weapon, FOW_ANTI_TANK, bay_datasheet_text(sheet, "antitank"));
    bay_recruit_stat(recruit, &weapon, FOW_FIREPOWER, bay_datasheet_text(sheet, "firepower"));
    bay_recruit_stat(recruit, &weapon, FOW_PINNED_ROF, pinned);
    weapon.traits = (recruit->is.kind == FOW_TANK ? bay_bit(FOW_MAIN_GUN) : 0) |
                    (bay_says(notes, "anti.?aircraft") ? bay_bit(FOW_AA) : 0) |
                    (bay_says(notes, "hull.mounted") ? bay_bit(FOW_HULL) : 0) |
                    (bay_says(notes, FLAME) || bay_says(sheet->name, FLAME) ? bay_bit(FOW_FLAME) : 0);
    bay_recruit_arm(recruit, &weapon);
}

static void mount_machine_gun(BayRecruit *recruit, const char *name)
{
    const bool heavy = bay_says(name, "\\.50|50.?cal");
    BayWeapon weapon = bay_recruit_weapon(recruit, name);
    bay_recruit_stat(recruit, &weapon, FOW_RANGE, "16in");
    bay_recruit_stat(recruit, &weapon, FOW_ROF, "3");
    bay_recruit_stat(recruit, &weapon, FOW_ANTI_TANK, heavy ? "4" : "2");
    bay_recruit_stat(recruit, &weapon, FOW_FIREPOWER, heavy ? "5+" : "6");
    weapon.traits = bay_bit(FOW_MG) | (bay_says(name, "\\bAA\\b") ? bay_bit(FOW_AA) : 0) |
                    (bay_says(name, "hull") ? bay_bit(FOW_HULL) : 0);
    bay_recruit_arm(recruit, &weapon);
    bay_guessed(
        recruit->notes, recruit->is.name, "%s",
        _("A machine-gun that is only named in the notes has the figures of those in the Catalogue."));
    if (bay_says(name, "passenger"))
        bay_guessed(recruit->notes, recruit->is.name, "%s",
                    _("A passenger-fired machine-gun fires even with nobody aboard."));
}

static void read_notes(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const char *notes = bay_datasheet_text(sheet, NOTES);
    g_autofree char *tank_assault = bay_said(notes, TANK_ASSAULT);
    bay_recruit_stat(recruit, NULL, FOW_TANK_ASSAULT, tank_assault);
    if (recruit->is.kind == FOW_INFANTRY && bay_says(sheet->name, "pioneer"))
        recruit->is.traits |= bay_bit(FOW_PIONEER);
    g_auto(GStrv) items = g_regex_split_simple("\\s*(?:[,;\\n]|\\.\\s|\\.$)\\s*", notes, 0, 0);
    for (int i = 0; items[i] != NULL; i++) {
        if (bay_says(items[i], "turntable"))
            recruit->is.traits |= bay_bit(FOW_TURNTABLE);
        else if (bay_says(items[i], VEHICLE_MG) && !bay_says(items[i], "optional|^no "))
            mount_machine_gun(recruit, items[i]);
        else if (!bay_says(items[i], "^$|" TANK_ASSAULT "|" PINNED_ROF "|" FLAME
                                     "|anti.?aircraft|hull.mounted|very slow|(slow|light) tank|cannot shoot"))
            bay_skipped(recruit->notes, items[i], "%s", _("Bayonet does not play these special rules."));
    }
}

static BaySheetKind read_sheet(BayRecruit *recruit, const BayDatasheet *sheet)
{
    if (bay_says(sheet->type, "aircraft|aerial") || bay_datasheet_find(sheet, "tohit") != NULL) {
        bay_skipped(recruit->notes, sheet->name, "%s", _("Aircraft take no part in an assault."));
        return BAY_SHEET_SKIPPED;
    }
    if (bay_datasheet_find(sheet, "mobility") == NULL && bay_datasheet_find(sheet, "rof") != NULL) {
        read_weapon(recruit, sheet);
        return BAY_SHEET_EQUIPMENT;
    }
    if (bay_datasheet_find(sheet, "mobility") == NULL) {
        bay_skipped(recruit->notes, sheet->name, "%s", _("This is not the profile of a team."));
        return BAY_SHEET_SKIPPED;
    }
    recruit->is.kind = kind_of(recruit, sheet);
    read_mobility(recruit, sheet);
    bay_traits_set_base(&recruit->is, base_for(recruit, sheet));
    read_armour(recruit, sheet);
    read_weapon(recruit, sheet);
    read_notes(recruit, sheet);
    return BAY_SHEET_TEAM;
}

/* The platoon's own rating comes before the company's. */
static void rate(BayMuster *muster, int field, const char *words)
{
    const BayField *meant = &muster->army->game->group_fields[field];
    g_autofree char *own = g_strconcat(muster->own_rules, "\n", muster->group->name, NULL);
    g_autofree char *word = bay_said(bay_says(own, words) ? own : muster->force_rules, words);
    if (word != NULL)
        g_free(bay_scenario_set_value(muster->army, meant, word, &muster->group->values[field]));
    else
        bay_guessed(muster->notes, muster->group->name, _("%s is not given, and is taken to be %s."),
                    _(meant->label), _(meant->words[(int)meant->fallback].label));
}

static int first_with(const BayMuster *muster, const char *pattern)
{
    for (int i = 0; i < muster->n_teams; i++) {
        if (bay_says(muster->paths[i], pattern))
            return i;
    }
    return BAY_NONE;
}

static void appoint_leader(BayMuster *muster)
{
    int leader = first_with(muster, "\\b(command|cmd)\\b[^\\n]*$");
    if (leader == BAY_NONE) {
        leader = MAX(first_with(muster, "\\bHQ\\b"), 0);
        bay_guessed(
            muster->notes, muster->group->name, "%s",
            _("No command team is named, so the first of the HQ section leads, or else the first of all."));
    }
    BayTeam *team = &muster->teams[leader];
    team->own.has_traits = true;
    team->own.traits = bay_bit(BAY_LEADER);
    if (muster->army->profiles[team->profile].is.kind == FOW_INFANTRY)
        bay_traits_set_base(&team->own, "small");
    if (!bay_says(muster->group->name, "(company|squadron|battalion|kompanie) (HQ|headquarters)"))
        return;
    team->own.traits |= bay_bit(FOW_INDEPENDENT) | bay_bit(FOW_COMMANDER);
    bay_guessed(muster->notes, muster->group->name, "%s",
                _("Its leader is taken to be the company commander."));
}

static void muster_platoon(BayMuster *muster)
{
    rate(muster, FOW_MOTIVATION, "\\b(reluctant|confident|fearless)\\b");
    rate(muster, FOW_SKILL, "\\b(conscript|trained|veteran)");
    if (bay_says(muster->own_rules, "\\brecon+ais|\\brecce"))
        muster->group->traits |= bay_bit(FOW_RECCE);
    appoint_leader(muster);
}

const BayImporter fow_importer = {
    TITLES,
    .read = read_sheet,
    .muster = muster_platoon,
    .system_id = "6f905f96-08d9-4b54-8ed7-cd0a2a747bf4",
    .keys = "mobility",
    .other_edition = other_edition,
    .list_caveat = N_("Base sizes go by the kind of team, and the figures are the list's own, unchecked. "
                      "Change either in the Catalogue."),
};
