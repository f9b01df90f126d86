/* Army lists. Only what counts in an assault is read from a weapon's line. */
#include "core/rules/epic/lists.h"

#include "core/rules/epic/description.h"

#include <glib/gi18n.h>

#define SHIELDS "(\\d+)\\s*(?:Sh\\b|(?:void )?shields?)"
#define EXTRA_ATTACKS                                                                                        \
    "(?:extra attacks?\\s*\\(?\\s*\\+?|\\bEA\\s*\\(?\\s*\\+?|\\+(?=\\S+A\\b))(D3\\+1|D3|D6|\\d+)"
#define TITAN_KILLER "(?:titan.?killer|\\bTK\\b)"
#define MACRO_WEAPON "macro.?weapon|\\bMW\\b"
#define FIRST_STRIKE "first.?strike"
/* In characters. */
#define LONGEST_ABILITY 28

static const BayPhrase abilities[] = {
    {"^leader$", BAY_LEADER},
    {"^inspiring$", EPIC_INSPIRING},
    {"^fearless$", EPIC_FEARLESS},
    {"^scouts?$", EPIC_SCOUT},
    {"^(supreme )?commander$", EPIC_COMMANDER},
    {"^reinforced armou?r$", EPIC_REINFORCED},
    {"^invulnerable( save)?$", EPIC_INVULNERABLE},
    {"^" FIRST_STRIKE "$", EPIC_STRIKES_FIRST},
    {"^infiltrators?$", EPIC_INFILTRATOR},
    {"^skimmers?$", EPIC_SKIMMER},
    {"^jump.?packs?$", EPIC_JUMP_PACKS},
    {"^mounted$", EPIC_MOUNTED},
    {"^walkers?\\b", EPIC_WALKER},
    {"^expendable$", EPIC_EXPENDABLE},
    {NULL, BAY_NONE},
};

/* A field has a line for each weapon. A blank line parts two weapons, and a single break two uses of one. */
static GStrv lines_of(const BayDatasheet *sheet, const char *key)
{
    return g_regex_split_simple("\\s*(?:(?:<br\\s*/?>|\\n)\\s*)+", bay_datasheet_text(sheet, key),
                                G_REGEX_CASELESS, 0);
}

static const char *line_at(GStrv lines, guint index)
{
    return index < g_strv_length(lines) ? lines[index] : "";
}

static void read_weapon(BayRecruit *recruit, const char *name, bool in_contact, const char *notes)
{
    g_autofree char *extra = bay_said(notes, EXTRA_ATTACKS);
    g_autofree char *damage = bay_said(notes, TITAN_KILLER "\\s*\\(\\s*([^)]+?)\\s*\\)");
    g_autofree char *times = bay_said(name, "^(\\d)\\s*[x×]\\s");
    BayWeapon weapon = bay_recruit_weapon(recruit, name);
    weapon.traits = (bay_says(notes, MACRO_WEAPON) ? bay_bit(EPIC_MACRO_WEAPON) : 0) |
                    (bay_says(notes, TITAN_KILLER) ? bay_bit(EPIC_TITAN_KILLER) : 0) |
                    (bay_says(notes, FIRST_STRIKE) ? bay_bit(EPIC_FIRST_STRIKE) : 0) |
                    (bay_says(notes, "sniper") ? bay_bit(EPIC_SNIPER) : 0);
    if (bay_says(notes, "ignores? cover|\\blance\\b"))
        bay_skipped(recruit->notes, recruit->is.name, "%s",
                    _("Bayonet does not play Ignore Cover or Lance in an assault."));
    if (weapon.traits == 0 && extra == NULL)
        return;
    bay_recruit_stat(recruit, &weapon, EPIC_USED_IN, in_contact ? "cc" : "ff");
    bay_recruit_stat(recruit, &weapon, EPIC_EXTRA_ATTACKS, extra);
    bay_recruit_stat(recruit, &weapon, EPIC_WEAPON_DAMAGE, damage);
    /* Each of several weapons gives its extra attacks. */
    for (int i = 0; i < (times != NULL && extra != NULL ? g_ascii_digit_value(*times) : 1); i++)
        bay_recruit_arm(recruit, &weapon);
}

static void read_weapons(BayRecruit *recruit, const BayDatasheet *sheet)
{
    g_auto(GStrv) names = lines_of(sheet, "weapons");
    g_auto(GStrv) ranges = lines_of(sheet, "range");
    g_auto(GStrv) uses = lines_of(sheet, "firepower");
    g_auto(GStrv) notes = lines_of(sheet, "notes");
    const guint count = MAX(g_strv_length(ranges), g_strv_length(uses));
    const char *name = sheet->name;
    for (guint i = 0; i < count; i++) {
        g_autofree char *use = g_strconcat(line_at(ranges, i), " ", line_at(uses, i), NULL);
        g_autofree char *said = g_strconcat(line_at(notes, i), ", ", line_at(uses, i), NULL);
        const bool in_contact = bay_says(use, "contact|assault weapon|\\(bc\\)");
        if (!bay_says(line_at(names, i), "^(and|or|-)?$"))
            name = names[i];
        if (!in_contact && !bay_says(use, "small arms|\\(15\\s*cm\\)"))
            continue;
        if (notes[0] != NULL && g_strv_length(notes) != count)
            bay_guessed(recruit->notes, recruit->is.name, "%s",
                        _("The notes do not have a line for each weapon, and are matched from the top."));
        if (bay_says(use, "^or\\b") && bay_says(said, EXTRA_ATTACKS))
            bay_guessed(recruit->notes, recruit->is.name, "%s",
                        _("A weapon that is used one way or another is given both uses."));
        read_weapon(recruit, name, in_contact, said);
    }
}

/* Older lists have only one field of notes. */
static void read_abilities(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const char *notes = bay_datasheet_text(
        sheet, bay_datasheet_find(sheet, "weapons") != NULL ? "unitnotes" : "unitnotes notes");
    g_autofree char *shields = bay_said(notes, SHIELDS);
    bay_recruit_stat(recruit, NULL, EPIC_SHIELDS, shields);
    g_auto(GStrv) items =
        g_regex_split_simple("\\s*(?:[,;\\n]|\\.\\s|\\.$|<br\\s*/?>)\\s*", notes, G_REGEX_CASELESS, 0);
    for (int i = 0; items[i] != NULL; i++) {
        const int trait = bay_phrase_meaning(items[i], abilities);
        if (trait != BAY_NONE)
            recruit->is.traits |= bay_bit(trait);
        else if (g_utf8_strlen(items[i], -1) > LONGEST_ABILITY)
            bay_skipped(recruit->notes, recruit->is.name, "%s",
                        _("Its notes have sentences, which are not read."));
        else if (!bay_says(items[i], "^$|" SHIELDS))
            bay_skipped(recruit->notes, items[i], "%s", _("Bayonet does not play these special rules."));
    }
}

static void read_speed(BayRecruit *recruit, const char *speed)
{
    g_autofree char *figure = bay_said(speed, "^(\\d+)\\s*(?:cm)?$");
    g_autofree char *length = figure != NULL ? g_strconcat(figure, "cm", NULL) : NULL;
    if (*speed == '\0')
        bay_guessed(recruit->notes, recruit->is.name, "%s",
                    _("No speed is given, so it has the usual 15 cm."));
    bay_recruit_stat(recruit, NULL, EPIC_SPEED,
                     bay_says(speed, "immobile") ? "0cm"
                     : length != NULL            ? length
                                                 : speed);
}

static void read_war_engine(BayRecruit *recruit, const BayDatasheet *sheet)
{
    static const BayPhrase criticals[] = {{"^(destroyed|crash|explosion)$", EPIC_CRITICAL_DESTROYS},
                                          {"^damaged$", EPIC_CRITICAL_EXTRA},
                                          {NULL, EPIC_CRITICAL_ASK}};
    const char *critical = bay_datasheet_text(sheet, "crit critical");
    g_autofree char *noted =
        bay_said(bay_datasheet_text(sheet, "unitnotes notes"), "(?:damage capacity|\\bDC)\\W*(\\d+)");
    const char *capacity = *bay_datasheet_text(sheet, "dc damagecapacity") != '\0'
                               ? bay_datasheet_text(sheet, "dc damagecapacity")
                               : noted;
    const int effect = bay_phrase_meaning(critical, criticals);
    if (capacity == NULL)
        bay_guessed(recruit->notes, recruit->is.name, "%s", _("No damage capacity is given, so it has 1."));
    bay_recruit_stat(recruit, NULL, EPIC_CAPACITY, capacity);
    bay_recruit_stat(recruit, NULL, EPIC_CRITICAL,
                     recruit->army->game->team_fields[EPIC_CRITICAL].words[effect].name);
    if (effect == EPIC_CRITICAL_ASK)
        bay_skipped(recruit->notes, recruit->is.name, "%s",
                    _("Its critical hit is not one that Bayonet plays, so you are asked each time."));
    else if (bay_says(critical, "explosion"))
        bay_guessed(recruit->notes, recruit->is.name, "%s",
                    _("An explosion destroys it, but does not hit the units nearby."));
}

static const char *base_for(const BayTraits *is)
{
    static const char *const bases[] = {[EPIC_INFANTRY] = "40x12mm",
                                        [EPIC_LIGHT_VEHICLE] = "20mm",
                                        [EPIC_ARMOURED_VEHICLE] = "18x26mm",
                                        [EPIC_WAR_ENGINE] = "30x46mm"};
    if (is->kind != EPIC_WAR_ENGINE || !bay_has(is->traits, EPIC_WALKER))
        return bases[is->kind];
    return is->values[EPIC_CAPACITY].number > 3 ? "60mm" : "40mm";
}

static BaySheetKind read_sheet(BayRecruit *recruit, const BayDatasheet *sheet)
{
    static const BayPhrase kinds[] = {{"war.?engine|^WE$", EPIC_WAR_ENGINE},
                                      {"light|^LV$", EPIC_LIGHT_VEHICLE},
                                      {"armou?red|^AV$", EPIC_ARMOURED_VEHICLE},
                                      {"infantry|^INF$", EPIC_INFANTRY},
                                      {NULL, BAY_NONE}};
    const char *type = bay_datasheet_text(sheet, "type");
    const char *speed = bay_datasheet_text(sheet, "speed");
    if (bay_datasheet_find(sheet, "cc") == NULL && bay_datasheet_find(sheet, "firepower") != NULL) {
        read_weapons(recruit, sheet);
        return BAY_SHEET_EQUIPMENT;
    }
    if (bay_datasheet_find(sheet, "cc") == NULL) {
        bay_skipped(recruit->notes, sheet->name, "%s", _("This is not the profile of a unit."));
        return BAY_SHEET_SKIPPED;
    }
    if (bay_says(type, "aircraft|spacecraft|^(AC|SC)\\b") || bay_says(speed, "bomber|fighter")) {
        bay_skipped(recruit->notes, sheet->name, "%s", _("Bayonet does not play aircraft or spacecraft."));
        return BAY_SHEET_SKIPPED;
    }
    read_abilities(recruit, sheet);
    read_weapons(recruit, sheet);
    if (bay_says(type, "character|^CH$"))
        return BAY_SHEET_CHARACTER;
    recruit->is.kind = bay_phrase_meaning(type, kinds);
    if (recruit->is.kind == BAY_NONE) {
        recruit->is.kind = bay_says(sheet->type, "war.?engine") ? EPIC_WAR_ENGINE : EPIC_ARMOURED_VEHICLE;
        bay_guessed(recruit->notes, sheet->name, _("The type “%s” is not known, and is taken as: %s."), type,
                    _(recruit->army->game->kinds[recruit->is.kind].label));
    }
    read_speed(recruit, speed);
    bay_recruit_stat(recruit, NULL, EPIC_ARMOUR, bay_datasheet_text(sheet, "armour"));
    bay_recruit_stat(recruit, NULL, EPIC_CC, bay_datasheet_text(sheet, "cc"));
    bay_recruit_stat(recruit, NULL, EPIC_FF, bay_datasheet_text(sheet, "ff"));
    if (recruit->is.kind == EPIC_WAR_ENGINE)
        read_war_engine(recruit, sheet);
    bay_traits_set_base(&recruit->is, base_for(&recruit->is));
    return BAY_SHEET_TEAM;
}

static void muster_formation(BayMuster *muster)
{
    static const BayPhrase rules[] = {{"know no fear", EPIC_KNOW_NO_FEAR},
                                      {"hit (and|&) run", EPIC_HIT_AND_RUN}};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        const bool own = bay_says(muster->own_rules, rules[i].pattern);
        if (!own && !bay_says(muster->force_rules, rules[i].pattern))
            continue;
        muster->group->traits |= bay_bit(rules[i].word);
        if (!own)
            bay_guessed(muster->notes, NULL, _("The army has the rule “%s”, so every formation is given it."),
                        _(muster->army->game->group_traits[rules[i].word].label));
    }
    bay_skipped(muster->notes, NULL, "%s",
                _("Initiative is not among a list's figures. Until you enter it, a formation has passed its "
                  "action test."));
}

const BayImporter epic_importer = {
    "\\bEpic\\b|NetEA",
    .read = read_sheet,
    .muster = muster_formation,
    .system_id = "8f10-ee06-8dc1-beb6",
    .keys = "speed armour cc ff",
    .list_caveat = N_("Base sizes go by the kind of unit, and the figures are the list's own, unchecked. "
                      "Change either in the Catalogue. Shooting is left out."),
};
