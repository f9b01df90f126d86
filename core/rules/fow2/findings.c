/* What the rules make of where two teams stand, beyond their gap and their sight. */
#include "core/rules/fow2/fow2.h"

#include <glib/gi18n.h>

/* How far beyond its reach a way round is still worked out, to say how long it is. */
#define DETOUR_MAX 8
#define ANGLE_STEPS 20

static BayFinding find_arc(const BayWorld *world, const FowTable *table, int from, int to)
{
    BayFinding finding = {"arc", N_("In its field of fire"), "yes", BAY_YES,
                          FOW_SAY(SAY_FIND_ALL_ROUND, .team = from)};
    int weapon = 0;
    while (weapon < table->scenario->teams[from].is.n_weapons && fow_arc(world, from, weapon) >= 360)
        weapon++;
    if (weapon == table->scenario->teams[from].is.n_weapons)
        return finding;

    const BayPose apex = table->state->teams[from].pose;
    const BayShape target = fow_shape(table, to);
    const double arc = fow_arc(world, from, weapon);
    double too_narrow = 0;
    double enough = 360;
    for (int step = 0; step < ANGLE_STEPS; step++) {
        const double middle = (too_narrow + enough) / 2;
        *(bay_in_arc(apex, middle, &target) ? &enough : &too_narrow) = middle;
    }
    const bool inside = bay_in_arc(apex, arc, &target);
    const double margin = fabs(arc - enough) / 2;
    finding.answer = inside ? "yes" : "no";
    finding.tone = inside ? BAY_YES : BAY_NO;
    finding.remark = FOW_SAY(inside ? SAY_FIND_IN_ARC : SAY_FIND_OUT_OF_ARC, .team = from, .weapon = weapon,
                             .n = (int)bay_max(round(margin), inside ? 0 : 1));
    return finding;
}

/* Of the weapon that reaches furthest. */
static BayFinding find_range(const FowTable *table, int from, int to)
{
    const BayTraits *is = &table->scenario->teams[from].is;
    int weapon = 0;
    for (int i = 1; i < is->n_weapons; i++)
        weapon = is->weapons[i].values[FOW_RANGE].number > is->weapons[weapon].values[FOW_RANGE].number
                     ? i
                     : weapon;
    const double range = is->weapons[weapon].values[FOW_RANGE].number;
    const double gap = fow_gap(table, from, to);
    const bool within = bay_within(gap, range);
    return (BayFinding){"weapon-range", N_("In range of its weapon"), within ? "yes" : "no",
                        within ? BAY_YES : BAY_NO,
                        FOW_SAY(within ? SAY_FIND_IN_RANGE : SAY_FIND_OUT_OF_RANGE, .team = from,
                                .weapon = weapon, .length = gap, .limit = range)};
}

static BayFinding find_facing(const FowTable *table, int from, int to)
{
    const BayShape hull = fow_shape(table, to);
    const BayVec forward = bay_shape_normal(&hull, 3);
    const double ahead = bay_dot(bay_sub(table->state->teams[from].pose.at, hull.centre), forward) -
                         bay_shape_extent(&hull, forward);
    const bool front = !bay_within(ahead, 0);
    return (BayFinding){"armour", N_("Armour facing it"), front ? "front" : "side", BAY_PLAIN,
                        FOW_SAY(front ? SAY_FIND_FRONT : SAY_FIND_SIDE,
                                .n = fow_armour(table, to, front ? FOW_FRONT : FOW_SIDE),
                                .length = fabs(ahead))};
}

static BayRemark trace_charge(const FowTable *table, int from, int to, BayPath *path)
{
    const double reach = fow_charge_reach(table, from);
    const BayShape base = fow_shape(table, from);
    const FowContact contact = fow_contact(table, &base, to);
    BayMove move;
    if (contact.made)
        return FOW_SAY(contact.across != BAY_NONE ? SAY_FIND_ACROSS : SAY_FIND_TOUCHING,
                       .terrain = contact.across, .n = true);
    if (fow_why_it_never_charges(table, from) != BAY_NONE || !bay_on_table(table->state, to))
        return FOW_SAY(SAY_FIND_NEVER, .team = from);
    if (!fow_may_assault(table, from, to))
        return FOW_SAY(SAY_FIND_NOT_PREY, .team = from);
    if (!bay_within(fow_gap(table, from, to), reach))
        return FOW_SAY(SAY_FIND_TOO_FAR, .limit = reach);
    const bool gets_there = fow_shortest_charge(table, from, to, reach, &move);
    if (!gets_there && !fow_shortest_charge(table, from, to, reach + DETOUR_MAX, &move))
        return FOW_SAY(SAY_FIND_NO_WAY, .team = from);

    const BayShape end = bay_shape_of_base(table->scenario->teams[from].is.base, move.pose);
    const int across = fow_contact(table, &end, to).across;
    const int yes = across != BAY_NONE ? SAY_FIND_PATH_ACROSS : SAY_FIND_PATH;
    *path = move.path;
    /* A base that turns as it goes is still charged for the whole gap. */
    return FOW_SAY(gets_there ? yes : SAY_FIND_LONG_WAY, .terrain = across, .n = gets_there,
                   .length = bay_max(bay_path_length(path), fow_gap(table, from, to)), .limit = reach);
}

static BayFinding find_charge(const FowTable *table, int from, int to)
{
    BayFinding finding = {"charge", N_("Charge gets there")};
    finding.remark = trace_charge(table, from, to, &finding.path);
    finding.answer = finding.remark.n ? "yes" : "no";
    finding.tone = finding.remark.n ? BAY_YES : BAY_NO;
    return finding;
}

static BayFinding find_command(const FowTable *table, int from, int to)
{
    const BayShape base = fow_shape(table, from);
    const BaySet other = bay_set_of(to);
    const BayTie tie = fow_tie(table, from, &base, &other);
    const bool held = tie.kind == BAY_TIE_HELD;
    return (BayFinding){
        "command", N_("Command distance"), held ? "yes" : "no", held ? BAY_YES : BAY_NO,
        FOW_SAY(held ? SAY_FIND_LINKED : SAY_FIND_UNLINKED, .length = tie.gap, .limit = tie.limit)};
}

int fow_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings)
{
    const FowTable table = fow_table(world, state);
    int count = 0;
    if (fow_side(&table, from) == fow_side(&table, to)) {
        findings[count++] = find_command(&table, from, to);
        return count;
    }
    findings[count++] = find_charge(&table, from, to);
    if (world->scenario->teams[from].is.n_weapons > 0) {
        findings[count++] = find_range(&table, from, to);
        findings[count++] = find_arc(world, &table, from, to);
    }
    if (fow_is_vehicle(&table, to) && fow_is_armoured(&table, to))
        findings[count++] = find_facing(&table, from, to);
    return count;
}
