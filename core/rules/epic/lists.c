/* Army lists. Only what counts in an assault is read from a weapon's line. */
#include "core/rules/epic/lists.h"

#include "core/rules/epic/description.h"

#include <glib/gi18n.h>

#define FIELDS "type|speed|armour|cc|ff|weapons|range|firepower|(unit)?notes|dc|damagecapacity|crit(ical)?"

/* Whole items of a unit's notes. */
#define SHIELDS "^(?|(\\d+)\\s*(?:Sh|(?:void )?shields?)|void shields?\\W*(\\d+)\\)?)$"
#define CAPACITY "^(?:damage capacity|DC)\\W*(\\d+)\\)?$"

/* Any dice are taken whole, so that those that cannot be played are reported. */
#define AMOUNT "((?:\\d*D\\d+(?:\\s*[+-]\\s*\\d+)?|\\d+))"
#define EXTRA_ATTACKS                                                                                        \
    "(?|(?:extra attacks?|\\bEA)\\s*\\(?\\s*\\+?" AMOUNT "|\\+" AMOUNT "\\s*(?:E?A|(?:extra )?attacks?)\\b)"
#define TITAN_KILLER "(?:titan.?killer|\\bTK\\b)"
#define MACRO_WEAPON "macro.?weapon|\\bMW\\b"
#define FIRST_STRIKE "first.?strike"
#define UNPLAYED "ignores? cover|\\blance\\b"
#define KNOW_NO_FEAR "know no fear"
#define HIT_AND_RUN "hit (and|&) run"
/* Rules that give the text of what is read from a profile's other fields. */
#define GLOSSES                                                                                              \
    "^critical hit|^void shields?$|^extra attacks?|^sniper|" FIRST_STRIKE "|" MACRO_WEAPON "|" TITAN_KILLER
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

/* What is in brackets stays together, as does a list of passengers or one after a colon. */
static GStrv items_of(const char *notes)
{
    return g_regex_split_simple(
        "(?:\\([^()]*\\)|(?::(?!\\s*\\d)|\\bcarr(?:y|ies)\\b|\\btransports? (?=[^(]))[^.\\n<]*)(*SKIP)(*F)|"
        "\\s*(?:[,;\\n]|\\.\\s|\\.$|<br\\s*/?>)\\s*",
        notes, G_REGEX_CASELESS, 0);
}

static void note_weapon_rules(const BayRecruit *recruit, const char *notes)
{
    g_auto(GStrv) items = items_of(notes);
    for (int i = 0; items[i] != NULL; i++) {
        if (!bay_says(items[i], "^(and|or)?\\s*(-*|n/a)$|sniper|" EXTRA_ATTACKS "|" MACRO_WEAPON
                                "|" TITAN_KILLER "|" FIRST_STRIKE "|" UNPLAYED))
            bay_skipped(recruit->notes, items[i], "%s", _("Bayonet does not play these special rules."));
    }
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
    if (bay_says(notes, UNPLAYED))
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
        const bool at_range = bay_says(use, "small arms|\\(15\\s*cm\\)");
        if (!bay_says(line_at(names, i), "^(and|or|-)?$"))
            name = names[i];
        if (!in_contact && !at_range)
            continue;
        if ((notes[0] != NULL && g_strv_length(notes) != count) ||
            (ranges[0] != NULL && uses[0] != NULL && g_strv_length(ranges) != g_strv_length(uses)))
            bay_guessed(recruit->notes, recruit->is.name, "%s",
                        _("Not every field has a line for each weapon, so they are matched from the top."));
        if (bay_says(use, "\\bor\\b") && bay_says(said, EXTRA_ATTACKS))
            bay_guessed(recruit->notes, recruit->is.name, "%s",
                        _("A weapon that is used one way or another is given both uses."));
        note_weapon_rules(recruit, line_at(notes, i));
        if (in_contact)
            read_weapon(recruit, name, true, said);
        if (at_range)
            read_weapon(recruit, name, false, said);
    }
}

/* Older lists have only one field of notes. */
static void read_abilities(BayRecruit *recruit, const BayDatasheet *sheet)
{
    const bool lists_weapons = bay_datasheet_find(sheet, "weapons") != NULL;
    if (lists_weapons && bay_datasheet_find(sheet, "unitnotes") == NULL &&
        *bay_datasheet_text(sheet, "notes") != '\0')
        bay_guessed(recruit->notes, recruit->is.name, "%s",
                    _("Its notes are taken to be about its weapons, not the unit."));
    g_auto(GStrv) items =
        items_of(bay_datasheet_text(sheet, lists_weapons ? "unitnotes" : "unitnotes notes"));
    for (int i = 0; items[i] != NULL; i++) {
        const int trait = bay_phrase_meaning(items[i], abilities);
        g_autofree char *shields = bay_said(items[i], SHIELDS);
        g_autofree char *capacity = bay_said(items[i], CAPACITY);
        bay_recruit_stat(recruit, NULL, EPIC_SHIELDS, shields);
        bay_recruit_stat(recruit, NULL, EPIC_CAPACITY, capacity);
        if (trait != BAY_NONE)
            recruit->is.traits |= bay_bit(trait);
        else if (bay_says(items[i], "^snipers?$"))
            bay_skipped(recruit->notes, recruit->is.name, "%s",
                        _("Sniper is read only where it is noted on an assault weapon or small arms."));
        else if (bay_says(items[i], KNOW_NO_FEAR "|" HIT_AND_RUN))
            bay_skipped(recruit->notes, recruit->is.name,
                        _("“%s” is a formation's rule, and is not read from a unit's notes."), items[i]);
        else if (g_utf8_strlen(items[i], -1) > LONGEST_ABILITY)
            bay_skipped(recruit->notes, recruit->is.name, "%s",
                        _("Its notes have sentences, which are not read."));
        else if (*items[i] != '\0' && shields == NULL && capacity == NULL)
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
    const char *capacity = bay_datasheet_text(sheet, "dc damagecapacity");
    const int effect = bay_phrase_meaning(critical, criticals);
    if (*capacity == '\0' && recruit->is.values[EPIC_CAPACITY].text == NULL)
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

static int kind_of(const BayRecruit *recruit, const BayDatasheet *sheet)
{
    static const BayPhrase kinds[] = {{"^(war.?engine|WE)$", EPIC_WAR_ENGINE},
                                      {"^(light vehicle|LV)$", EPIC_LIGHT_VEHICLE},
                                      {"^(armou?red vehicle|AV)$", EPIC_ARMOURED_VEHICLE},
                                      {"^(infantry|INF)$", EPIC_INFANTRY},
                                      {NULL, BAY_NONE}};
    static const BayPhrase hints[] = {{"war.?engine|\\bWE\\b", EPIC_WAR_ENGINE},
                                      {"infantry|\\b(INF|LI)\\b", EPIC_INFANTRY},
                                      {"light|\\bLV\\b", EPIC_LIGHT_VEHICLE},
                                      {NULL, EPIC_ARMOURED_VEHICLE}};
    const char *type = bay_datasheet_text(sheet, "type");
    const int stated = bay_phrase_meaning(*type != '\0' ? type : sheet->type, kinds);
    if (stated != BAY_NONE)
        return stated;
    g_autofree char *both = g_strconcat(type, " ", sheet->type, NULL);
    const int kind = bay_phrase_meaning(both, hints);
    bay_guessed(recruit->notes, sheet->name, _("The type “%s” is not known, and is taken as: %s."), type,
                _(recruit->army->game->kinds[kind].label));
    return kind;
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
    bay_recruit_note_unread(recruit, sheet, "^(" FIELDS ")$");
    if (bay_says(type, "character|^CH$")) {
        if (*bay_datasheet_text(sheet, "speed armour cc ff") != '\0')
            bay_skipped(
                recruit->notes, sheet->name, "%s",
                _("A character's own speed, armour, close combat and firefight. It has those of its unit."));
        return BAY_SHEET_CHARACTER;
    }
    recruit->is.kind = kind_of(recruit, sheet);
    read_speed(recruit, speed);
    bay_recruit_stat(recruit, NULL, EPIC_ARMOUR, bay_datasheet_text(sheet, "armour"));
    bay_recruit_stat(recruit, NULL, EPIC_CC, bay_datasheet_text(sheet, "cc"));
    bay_recruit_stat(recruit, NULL, EPIC_FF, bay_datasheet_text(sheet, "ff"));
    if (recruit->is.kind == EPIC_WAR_ENGINE)
        read_war_engine(recruit, sheet);
    bay_traits_set_base(&recruit->is, base_for(&recruit->is));
    return BAY_SHEET_TEAM;
}

/* A roster repeats its units' abilities as rules, to give their text. */
static bool has_ability(const BayMuster *muster, const char *rule)
{
    const int trait = bay_phrase_meaning(rule, abilities);
    for (int i = 0; trait != BAY_NONE && i < muster->n_teams; i++) {
        if (bay_has(muster->army->profiles[muster->teams[i].profile].is.traits, trait))
            return true;
    }
    return false;
}

static void muster_formation(BayMuster *muster)
{
    static const BayPhrase rules[] = {{KNOW_NO_FEAR, EPIC_KNOW_NO_FEAR}, {HIT_AND_RUN, EPIC_HIT_AND_RUN}};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        const bool own = bay_says(muster->own_rules, rules[i].pattern);
        if (!own && !bay_says(muster->force_rules, rules[i].pattern))
            continue;
        muster->group->traits |= bay_bit(rules[i].word);
        if (!own)
            bay_guessed(muster->notes, NULL, _("The army has the rule “%s”, so every formation is given it."),
                        _(muster->army->game->group_traits[rules[i].word].label));
    }
    g_autofree char *all = g_strconcat(muster->own_rules, muster->force_rules, NULL);
    g_auto(GStrv) names = g_strsplit(all, "\n", -1);
    for (int i = 0; names[i] != NULL; i++) {
        if (!bay_says(names[i], "^$|" KNOW_NO_FEAR "|" HIT_AND_RUN "|" GLOSSES) &&
            !has_ability(muster, names[i]))
            bay_skipped(muster->notes, names[i], "%s",
                        _("These rules and options of the roster are not read."));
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
