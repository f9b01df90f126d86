/* Saving throws. */
#include "core/rules/epic/epic.h"
#include "core/table/ground.h"

#define OVERWATCH_COVER 5
#define WRECK_COVER 6
#define INVULNERABLE_SAVE 6

MESSAGE(ask_armour, SAVE, N_("{team} rolls {dice} to save, needing {needs}."));
MESSAGE(armour_saves, SAVE,
        BAY_PLURAL("{team} needs {needs} for its armour, and saves {n} hit.",
                   "{team} needs {needs} for its armour, and saves {n} hits."));
MESSAGE(ask_cover, COVER, N_("{team} rolls {dice} for its cover save, needing {needs}."));
MESSAGE(cover_saves, COVER,
        BAY_PLURAL("{team} needs {needs} for its cover, and saves {n} hit.",
                   "{team} needs {needs} for its cover, and saves {n} hits."));
MESSAGE(ask_reinforced, REINFORCED, N_("{team} rolls {dice} for its reinforced armour, needing {needs}."));
MESSAGE(reinforced_saves, REINFORCED,
        BAY_PLURAL("{team} needs {needs} for its reinforced armour, and saves {n} hit.",
                   "{team} needs {needs} for its reinforced armour, and saves {n} hits."));
MESSAGE(ask_invulnerable, INVULNERABLE,
        N_("{team} rolls {dice} for its invulnerable save, needing {needs}."));
MESSAGE(invulnerable_saves, INVULNERABLE,
        BAY_PLURAL("{team} needs {needs} for its invulnerable save, and saves {n} hit.",
                   "{team} needs {needs} for its invulnerable save, and saves {n} hits."));
MESSAGE(killed, SAVE, N_("{team} is destroyed."));
MESSAGE(killed_unarmoured, SAVE, N_("{team} has no save, and is destroyed."));
MESSAGE(killed_by_macro, MACRO, N_("{team} is destroyed: that weapon allows no ordinary save."));

int epic_cover(const EpicTable *table, int unit, int *piece)
{
    const BayShape spot = bay_shape_disc(table->state->teams[unit].pose.at, 2 * BAY_TOLERANCE);
    int best = epic_status(table, epic_group(table, unit), EPIC_OVERWATCH) ? OVERWATCH_COVER : 0;
    *piece = BAY_NONE;
    if (epic_kind(table, unit) != EPIC_INFANTRY || epic_trait(table, unit, EPIC_MOUNTED))
        return 0;
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(spot.centre, 0)) {
        const BayTerrain *terrain = &table->scenario->terrain[near.item];
        const int cover = (int)terrain->values[EPIC_COVER].number;
        if (cover > 0 && (best == 0 || cover < best) &&
            (terrain->outline.closed ? bay_terrain_holds(terrain, spot.centre)
                                     : bay_terrain_overlaps(terrain, &spot))) {
            best = cover;
            *piece = near.item;
        }
    }
    return best;
}

/* The hits that are still unsaved afterwards. A score of 0 is no save. */
static int try_save(BayRun *run, BayRemark prompt, const BayMessage *result, int hits, int score, bool aimed)
{
    BayRoll roll = {EPIC_ROLL_SAVE, .needs = score + (aimed ? 1 : 0)};
    int unsaved = hits;
    if (aimed)
        roll.modifiers[roll.n_modifiers++] = (BayModifier){-1, N_("sniper")};
    for (; score > 0 && roll.needs <= 6 && hits > 0; hits -= roll.count) {
        roll.count = MIN(hits, BAY_DICE_MAX);
        unsaved -= bay_roll(run, run->scenario->teams[prompt.team].side, roll, prompt, result);
    }
    return unsaved;
}

static int cover_of(const EpicTable *table, int unit)
{
    int piece = BAY_NONE;
    if (epic_is_aboard(table, unit))
        return WRECK_COVER;
    return epic_role(table, epic_side(table, unit)) == EPIC_DEFENDER ? epic_cover(table, unit, &piece) : 0;
}

int epic_roll_saves(BayRun *run, int unit, int hits, EpicPower power, bool aimed)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int armour = epic_stat(&table, unit, EPIC_ARMOUR);
    const int cover = power == EPIC_ORDINARY ? cover_of(&table, unit) : 0;
    if (cover > 0 && (armour == 0 || cover < armour))
        hits = try_save(run, SAY(ask_cover, .team = unit), &cover_saves, hits, cover, aimed);
    else if (power == EPIC_ORDINARY)
        hits = try_save(run, SAY(ask_armour, .team = unit), &armour_saves, hits, armour, aimed);
    if (power != EPIC_KILLER && epic_trait(&table, unit, EPIC_REINFORCED))
        hits = try_save(run, SAY(ask_reinforced, .team = unit), &reinforced_saves, hits, armour, aimed);
    if (epic_trait(&table, unit, EPIC_INVULNERABLE))
        hits = try_save(run, SAY(ask_invulnerable, .team = unit), &invulnerable_saves, hits,
                        INVULNERABLE_SAVE, false);
    return hits;
}

static const BayMessage *epitaph(const EpicTable *table, int unit, EpicPower power)
{
    if (power == EPIC_KILLER || (power == EPIC_MACRO && !epic_trait(table, unit, EPIC_REINFORCED)))
        return &killed_by_macro;
    return epic_stat(table, unit, EPIC_ARMOUR) == 0 && cover_of(table, unit) == 0 &&
                   !epic_trait(table, unit, EPIC_INVULNERABLE)
               ? &killed_unarmoured
               : &killed;
}

static void save_against_hits(BayRun *run, int unit)
{
    const EpicTable table = epic_table(run->world, run->state);
    for (EpicPower power = EPIC_ORDINARY; power < EPIC_N_POWERS; power++) {
        for (int aimed = 0; aimed < 2; aimed++) {
            const int hits = table.units[unit].hits[power][aimed];
            epic_unit(run, unit)->hits[power][aimed] = 0;
            const int unsaved = hits > 0 && bay_in_play(run->state, unit)
                                    ? epic_roll_saves(run, unit, hits, power, aimed != 0)
                                    : 0;
            if (unsaved > 0)
                epic_wound(run, BAY_REMARK(epitaph(&table, unit, power), .team = unit), unsaved, EPIC_KILLED,
                           power);
        }
    }
}

int epic_stage_save(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    for (int role = EPIC_DEFENDER; role >= EPIC_ATTACKER; role--) {
        const BaySet units = epic_units_on(&table, table.fight->sides[role]);
        BAY_SET_FOREACH (unit, &units)
            save_against_hits(run, unit);
    }
    return epic_after_blows(run);
}
