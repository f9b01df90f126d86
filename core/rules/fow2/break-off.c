/* Breaking off, and the capture of those who do not get clear. Guide VIII.B.1, VIII.E and VIII.F. */
#include "core/rules/fow2/fow2.h"

bool fow_leaves_at_will(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_TANK && !fow_is_stalled(table, team) &&
           bay_set_has(&table->fight->steady, fow_platoon_of(table, team));
}

int fow_find_tank_hunter(const FowTable *table, int team, const BayShape *base)
{
    BaySet hunters = fow_enemies_of(table, fow_side(table, team));
    BAY_SET_FOREACH (enemy, &hunters) {
        if (!fow_fights_as_infantry(table, enemy) && fow_kind(table, enemy) != FOW_GUN)
            bay_set_remove(&hunters, enemy);
    }
    const BayNearest nearest = fow_nearest(table, base, &hunters);
    return bay_within(nearest.gap, fow_inches(table, FOW_FIGHT)) ? nearest.team : BAY_NONE;
}

/* In rough terrain, or behind a wall, a hedge or a watercourse. */
static bool is_safe_from_horses(const FowTable *table, const BayShape *base, const BayShape *rider)
{
    const BayShape line = bay_shape_strip(rider->centre, base->centre, 0);
    BAY_TERRAIN_FOREACH (near, table->world,
                         bay_bounds_grow(bay_bounds_join(bay_shape_bounds(base), bay_shape_bounds(&line)),
                                         2 * BAY_TOLERANCE)) {
        const int piece = near.item;
        const BayOutline outline = table->scenario->terrain[piece].outline;
        const bool rough = fow_terrain_value(table, piece, FOW_GOING) != FOW_GOING_OPEN;
        if (rough && !fow_is_linear_obstacle(table, piece) && fow_is_in(table, piece, base))
            return true;
        if ((rough || fow_is_linear_obstacle(table, piece)) && !outline.closed &&
            bay_within(bay_outline_gap(outline, &line), 0))
            return true;
    }
    return false;
}

static bool would_capture(const FowTable *table, int captor, int team, const BayShape *base, double gap)
{
    const BayShape shape = fow_shape(table, captor);
    if (!bay_within(gap, fow_charge_reach(table, captor)) || fow_is_stalled(table, captor) ||
        (!fow_may_assault(table, captor, team) && !fow_is_stalled(table, team)))
        return false;
    return (bay_within(gap, fow_inches(table, FOW_CHARGE)) || !is_safe_from_horses(table, base, &shape)) &&
           fow_sees_from(table, team, base, captor);
}

static BayNearest find_captor(const FowTable *table, int team, const BayShape *base, bool any)
{
    BayNearest captor = {BAY_NONE, INFINITY};
    if (fow_option(table, FOW_OPTION_TANK_CAPTURE) != 0 && fow_leaves_at_will(table, team) &&
        fow_find_tank_hunter(table, team, base) == BAY_NONE)
        return captor;
    const double outer = bay_shape_outer_radius(base);
    BAY_SET_FOREACH (enemy, &table->fight->assaulting) {
        if (fow_is_well_beyond(table, base->centre, outer, enemy,
                               bay_min(captor.gap, fow_charge_reach(table, enemy))))
            continue;
        const BayShape shape = fow_shape(table, enemy);
        const double gap = bay_gap_distance(base, &shape);
        if (gap < captor.gap && would_capture(table, enemy, team, base, gap))
            captor = (BayNearest){enemy, gap};
        if (any && captor.team != BAY_NONE)
            break;
    }
    return captor;
}

BayNearest fow_find_captor(const FowTable *table, int team, const BayShape *base)
{
    return find_captor(table, team, base, false);
}

bool fow_escapes_capture(const FowTable *table, int team, const BayShape *base)
{
    return find_captor(table, team, base, true).team == BAY_NONE;
}

double fow_capture_reach(const FowTable *table)
{
    double reach = fow_inches(table, FOW_CHARGE);
    BAY_SET_FOREACH (team, &table->fight->assaulting)
        reach = bay_max(reach, fow_charge_reach(table, team));
    return reach;
}

int fow_stage_break_off(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    BAY_SET_FOREACH (group, &fight->fighting) {
        BaySet staying = fow_teams_of(&table, group);
        const int all = bay_set_count(&staying);
        bay_set_remove_all(&staying, &fight->breaking);
        if (bay_set_count(&staying) < all)
            bay_note_zone(run,
                          FOW_SAY(bay_set_is_empty(&staying) ? SAY_MUST_CLEAR : SAY_PART_MUST_CLEAR,
                                  .group = group, .limit = fow_capture_reach(&table)),
                          &fight->assaulting);
    }
    fow_retreat(run, &fight->breaking, FOW_ASK_BREAK_OFF);
    return FOW_STAGE_CAPTURE;
}

static void capture(BayRun *run, int message, int team, BayNearest captor, double limit)
{
    fow_remove(run,
               FOW_SAY(message, .team = team, .other = captor.team, .length = captor.gap, .limit = limit,
                       .cue = BAY_CUE_TAPE),
               BAY_CAPTURED);
}

static void capture_stragglers(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    bool captured = false;
    BAY_SET_FOREACH (team, &table.fight->breaking) {
        const BayShape base = fow_shape(&table, team);
        const BayNearest captor = fow_find_captor(&table, team, &base);
        if (captor.team == BAY_NONE || !bay_in_play(run->state, team))
            continue;
        captured = true;
        if (!bay_within(captor.gap, limit))
            capture(run, SAY_RIDDEN_DOWN, team, captor, fow_charge_reach(&table, captor.team));
        else
            capture(run, fow_may_assault(&table, captor.team, team) ? SAY_CAPTURED : SAY_CAPTURED_BY_TANK,
                    team, captor, limit);
    }
    if (!captured)
        bay_note_zone(run, FOW_SAY(SAY_NONE_CAPTURED, .limit = fow_capture_reach(&table)),
                      &table.fight->assaulting);
}

static void capture_helpless(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    const int winner = fow_side(&table, bay_set_next(&table.fight->assaulting, 0));
    BaySet losers = fow_fighters(&table, false);
    BAY_SET_FOREACH (team, &table.fight->withdrawn) {
        if (fow_side(&table, team) != winner && bay_in_play(run->state, team))
            bay_set_add(&losers, team);
    }
    fow_drop_stalled(run);
    BAY_SET_FOREACH (team, &losers) {
        const BayShape base = fow_shape(&table, team);
        const BayNearest captor = fow_nearest(&table, &base, &table.fight->assaulting);
        if (fow_is_stalled(&table, team) && bay_within(captor.gap, limit))
            capture(run,
                    fow_may_assault(&table, captor.team, team) ? SAY_CAPTURED_HELPLESS : SAY_CAPTURED_BY_TANK,
                    team, captor, limit);
    }
}

/* Follows every break-off, and every win. */
int fow_stage_capture(BayRun *run)
{
    FowState *fight = fow_fight(run);
    if (fight->outcome != BAY_UNDECIDED) {
        capture_helpless(run);
        return FOW_STAGE_PIN;
    }
    capture_stragglers(run);
    bay_set_add_all(&fight->withdrawn, &fight->breaking);
    fow_close_ranks(run);
    return fow_check_win(run, FOW_STAGE_COUNTERATTACK);
}
