/* Army lists with the stats of the second and third editions. */
#include "core/rules/fow2/lists.h"

#include "core/model/edit.h"
#include "core/rules/fow2/description.h"

#include <glib/gi18n.h>

#define TITLES "Flames of War|\\bFoW\\b"
#define NOTES "notes equipmentandnotes"
#define FOURTH_EDITION_ID "976a-b687-1fdb-07ef"

#define FIELDS                                                                                               \
    "mobility|weapon|(range|rof|antitank|firepower|(equipmentand)?notes)2?|(front|side|top)(armour)?"

/* Each of these is a whole item of the notes. */
#define TANK_ASSAULT "^Tank Assault:?\\s*(\\d+)$"
#define PINNED_ROF "^ROF\\s*(\\d+) (?:when|if) pinned(?: down)?$"
#define ANTI_AIRCRAFT "^(?:self.defen[cs]e )?anti.?aircraft$"
#define HULL_MOUNTED "^hull.mounted$"
#define IS_FLAME "^" FLAME "$"
#define CANNOT_SHOOT "^cannot shoot$"
#define GEAR "^(very slow(?: tank)?|slow tank|light tank)$"

#define VEHICLE_MG "\\bMGs?$"
#define FLAME "flame.?thrower"
#define MOTIVATIONS "\\b(reluctant|confident|fearless)\\b"
#define SKILLS "\\b(conscript|trained|veteran)"
#define RECCE "\\brecon+ais|\\brecce"

static GStrv items_of(const BayDatasheet *sheet)
{
    return g_regex_split_simple("\\s*(?:[,;\\n]|\\.\\s|\\.$|<br\\s*/?>)\\s*",
                                bay_datasheet_text(sheet, NOTES), G_REGEX_CASELESS, 0);
}

/* The first item that matches, or "". */
static const char *item_like(GStrv items, const char *pattern)
{
    while (*items != NULL && !bay_says(*items, pattern))
        items++;
    return *items != NULL ? *items : "";
}

static bool has_item(GStrv items, const char *pattern)
{
    return *item_like(items, pattern) != '\0';
}

static bool is_vehicle(int kind)
{
    return kind == FOW_TANK || kind == FOW_TRANSPORT;
}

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
                                      {"(?<!anti.|anti)tank|\\bSP\\b|vehicle", FOW_TANK},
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
        {"very slow", FOW_VERY_SLOW}, {"slow", FOW_SLOW}, {"light tank", FOW_LIGHT}, {NULL, BAY_NONE}};
    static const BayPhrase vehicles[] = {
        {"immobile", FOW_IMMOBILE},           {"half.?track", FOW_HALF_TRACKED},
        {"jeep|motorcycle", FOW_JEEP},        {"wheel", FOW_WHEELED},
        {"cavalry wagon", FOW_CAVALRY_WAGON}, {"wagon", FOW_WAGON},
        {"track|tank", FOW_TRACKED},          {NULL, BAY_NONE}};
    static const BayPhrase guns[] = {
        {"immobile", FOW_IMMOBILE}, {"man.?packed", FOW_MAN_PACKED}, {"light", FOW_LIGHT}, {NULL, BAY_NONE}};
    const char *mobility = bay_datasheet_text(sheet, "mobility");
    const int kind = recruit->is.kind;
    const bool vehicle = is_vehicle(kind);
    g_auto(GStrv) items = items_of(sheet);
    g_autofree char *both = g_strconcat(mobility, ", ", item_like(items, GEAR), NULL);
    g_autofree char *pace = bay_said(both, "(very slow|slow(?: tank)?|light tank)");
    int trait = bay_phrase_meaning(mobility, vehicle ? vehicles : guns);
    if (pace != NULL && trait == FOW_TRACKED)
        trait = bay_phrase_meaning(pace, gear);
    else if (pace != NULL)
        bay_skipped(recruit->notes, recruit->is.name, _("“%s” is played only for fully tracked vehicles."),
                    pace);
    const char *usual = kind == FOW_GUN ? "medium|heavy" : kind == FOW_CAVALRY ? "cavalry" : "infantry";
    if (trait == BAY_NONE && kind != FOW_BUNKER && (vehicle || !bay_says(mobility, usual)))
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

static uint32_t machine_gun_traits(const char *name)
{
    return bay_bit(FOW_MG) | (bay_says(name, "\\bAA\\b") ? bay_bit(FOW_AA) : 0) |
           (bay_says(name, "hull") ? bay_bit(FOW_HULL) : 0);
}

static void read_weapon(BayRecruit *recruit, const BayDatasheet *sheet)
{
    g_auto(GStrv) items = items_of(sheet);
    const char *rof = bay_datasheet_text(sheet, "rof");
    const char *named = bay_datasheet_text(sheet, "weapon");
    g_autofree char *range = range_in(bay_datasheet_text(sheet, "range"));
    g_autofree char *pinned = bay_said(item_like(items, PINNED_ROF), PINNED_ROF);
    if (*bay_datasheet_text(sheet, "range2") != '\0' || (*range != '\0' && *rof == '\0'))
        bay_skipped(recruit->notes, recruit->is.name, "%s",
                    _("A line without a rate of fire, or a second line, is a bombardment, which takes no "
                      "part in an assault."));
    if (*range == '\0' && *rof != '\0')
        bay_skipped(recruit->notes, recruit->is.name, "%s", _("Its weapon has no range."));
    if (*range == '\0' || *rof == '\0' || has_item(items, CANNOT_SHOOT))
        return;
    BayWeapon weapon = bay_recruit_weapon(recruit, *named != '\0' ? named : sheet->name);
    if (!bay_recruit_stat(recruit, &weapon, FOW_RANGE, range) ||
        !bay_recruit_stat(recruit, &weapon, FOW_ROF, rof))
        return;
    bay_recruit_stat(recruit, &weapon, FOW_ANTI_TANK, bay_datasheet_text(sheet, "antitank"));
    bay_recruit_stat(recruit, &weapon, FOW_FIREPOWER, bay_datasheet_text(sheet, "firepower"));
    bay_recruit_stat(recruit, &weapon, FOW_PINNED_ROF, pinned);
    const bool flame = has_item(items, IS_FLAME) ||
                       (!is_vehicle(recruit->is.kind) && bay_says(bay_weapon_name(&weapon), FLAME));
    const bool mounted_mg =
        (recruit->is.kind == BAY_NONE || *named != '\0') && bay_says(bay_weapon_name(&weapon), VEHICLE_MG);
    if (!flame && *bay_datasheet_text(sheet, "antitank") == '\0')
        bay_guessed(recruit->notes, recruit->is.name, "%s", _("No anti-tank rating is given, so it has 0."));
    if (*bay_datasheet_text(sheet, "firepower") == '\0')
        bay_guessed(recruit->notes, recruit->is.name, "%s", _("No firepower is given, so it has 6."));
    weapon.traits = (mounted_mg                     ? machine_gun_traits(weapon.name)
                     : recruit->is.kind == FOW_TANK ? bay_bit(FOW_MAIN_GUN)
                                                    : 0) |
                    (has_item(items, ANTI_AIRCRAFT) ? bay_bit(FOW_AA) : 0) |
                    (has_item(items, HULL_MOUNTED) ? bay_bit(FOW_HULL) : 0) |
                    (flame ? bay_bit(FOW_FLAME) : 0);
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
    weapon.traits = machine_gun_traits(name);
    bay_recruit_arm(recruit, &weapon);
    bay_guessed(
        recruit->notes, recruit->is.name, "%s",
        _("A machine-gun that is only named in the notes has the figures of those in the Catalogue."));
    if (bay_says(name, "MGs$|\\b(twin|two|three|four|quad|\\d\\s*x|and)\\b"))
        bay_guessed(recruit->notes, recruit->is.name, _("“%s” is taken as one machine-gun."), name);
    if (bay_says(name, "passenger"))
        bay_guessed(recruit->notes, recruit->is.name, "%s",
                    _("A passenger-fired machine-gun fires even with nobody aboard."));
}

static void read_notes(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const int kind = recruit->is.kind;
    g_auto(GStrv) items = items_of(sheet);
    for (int i = 0; items[i] != NULL; i++) {
        g_autofree char *tank_assault = bay_said(items[i], TANK_ASSAULT);
        if (bay_says(items[i],
                     "^$|" PINNED_ROF "|" IS_FLAME "|" ANTI_AIRCRAFT "|" HULL_MOUNTED "|" CANNOT_SHOOT))
            continue;
        if (kind == BAY_NONE)
            bay_skipped(recruit->notes, items[i], "%s",
                        _("These rules on a weapon's own profile are not read."));
        else if (tank_assault != NULL)
            bay_recruit_stat(recruit, NULL, FOW_TANK_ASSAULT, tank_assault);
        else if (bay_says(items[i], "^turntable$"))
            recruit->is.traits |= bay_bit(FOW_TURNTABLE);
        else if (is_vehicle(kind) && bay_says(items[i], VEHICLE_MG) &&
                 !bay_says(items[i], "\\b(optional|no|may|can)\\b"))
            mount_machine_gun(recruit, items[i]);
        else if (!bay_says(items[i], GEAR))
            bay_skipped(recruit->notes, items[i], "%s", _("Bayonet does not play these special rules."));
    }
    if (kind != FOW_INFANTRY || !bay_says(sheet->name, "pioneer"))
        return;
    recruit->is.traits |= bay_bit(FOW_PIONEER);
    bay_guessed(recruit->notes, recruit->is.name, "%s", _("These are taken to be pioneers by their name."));
}

static BaySheetKind read_sheet(BayRecruit *recruit, const BayDatasheet *sheet)
{
    if (bay_says(sheet->type, "aircraft|aerial") || bay_datasheet_find(sheet, "tohit") != NULL) {
        bay_skipped(recruit->notes, sheet->name, "%s", _("Aircraft take no part in an assault."));
        return BAY_SHEET_SKIPPED;
    }
    if (bay_datasheet_find(sheet, "mobility") == NULL && bay_datasheet_find(sheet, "rof") != NULL) {
        read_weapon(recruit, sheet);
        read_notes(recruit, sheet);
        bay_recruit_note_unread(recruit, sheet, "^(" FIELDS ")$");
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
    bay_recruit_note_unread(recruit, sheet, "^(" FIELDS ")$");
    return BAY_SHEET_TEAM;
}

/* The platoon's own rating comes before the company's. */
static void rate(BayMuster *muster, int field, const char *words)
{
    const BayField *meant = &muster->army->game->group_fields[field];
    g_autofree char *own = g_strconcat(muster->own_rules, "\n", muster->group->name, NULL);
    const char *said = bay_says(own, words) ? own : muster->force_rules;
    g_autofree char *word = bay_said(said, words);
    if (word == NULL) {
        bay_guessed(muster->notes, muster->group->name, _("%s is not given, and is taken to be %s."),
                    _(meant->label), _(meant->words[(int)meant->fallback].label));
        return;
    }
    g_free(bay_scenario_set_value(muster->army, meant, word, &muster->group->values[field]));
    g_autofree char *others = g_strdup_printf("(?!%s)%s", word, words);
    if (bay_says(said, others))
        bay_guessed(muster->notes, muster->group->name,
                    _("%s is given more than once, and is taken to be %s."), _(meant->label),
                    _(meant->words[(int)muster->group->values[field].number].label));
}

/* A transport leads only if it is named as the command team. */
static int first_with(const BayMuster *muster, const char *pattern, bool even_transport)
{
    for (int i = 0; i < muster->n_teams; i++) {
        if (bay_says(muster->paths[i], pattern) &&
            (even_transport || muster->army->profiles[muster->teams[i].profile].is.kind != FOW_TRANSPORT))
            return i;
    }
    return BAY_NONE;
}

static void appoint_leader(BayMuster *muster)
{
    int leader = first_with(muster, "\\n(?!.*\\b2iC\\b).*\\b(command|cmd)\\b.*$", true);
    if (leader == BAY_NONE) {
        leader = first_with(muster, "\\bHQ\\b", false);
        leader = leader != BAY_NONE ? leader : MAX(first_with(muster, "", false), 0);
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
    rate(muster, FOW_MOTIVATION, MOTIVATIONS);
    rate(muster, FOW_SKILL, SKILLS);
    if (bay_says(muster->own_rules, RECCE))
        muster->group->traits |= bay_bit(FOW_RECCE);
    appoint_leader(muster);
    g_autofree char *all = g_strconcat(muster->own_rules, muster->force_rules, NULL);
    g_auto(GStrv) rules = g_strsplit(all, "\n", -1);
    for (int i = 0; rules[i] != NULL; i++) {
        if (!bay_says(rules[i], "^$|" MOTIVATIONS "|" SKILLS "|" RECCE))
            bay_skipped(muster->notes, rules[i], "%s",
                        _("These rules and options of the roster are not read."));
    }
}

const BayImporter fow_importer = {
    TITLES,
    .read = read_sheet,
    .muster = muster_platoon,
    .system_id = "6f905f96-08d9-4b54-8ed7-cd0a2a747bf4",
    .keys = "mobility rof antitank firepower",
    .other_edition = other_edition,
    .list_caveat = N_("Base sizes go by the kind of team, and the figures are the list's own, unchecked. "
                      "Change either in the Catalogue."),
};
