/* What the rules make of where two units stand, beyond their gap and their line of fire. */
#include "core/rules/epic/epic.h"

MESSAGE(linked, COHERENCY, N_("Yes: {length}, within {limit} by {margin}."));
MESSAGE(unlinked, COHERENCY, N_("No: {length}, outside {limit} by {margin}."));
MESSAGE(mingled, INTERMINGLED, N_("Yes: {length}, within {limit} by {margin}."));
MESSAGE(apart, INTERMINGLED, N_("Not by these two: {length}, outside {limit} by {margin}."));
MESSAGE(inside, ZONE, N_("Yes: within {limit} by {margin}."));
MESSAGE(outside, ZONE, N_("No: outside {limit} by {margin}."));
MESSAGE(touching, CHARGE, N_("They are in contact already."));
MESSAGE(reaches, CHARGE, N_("Yes: {length} of its {limit}."));
MESSAGE(falls_short, CHARGE, N_("No: it has {limit}, which is {margin} too little."));
MESSAGE(no_way, CHARGE, N_("No: there is no way there within {limit}, or no room."));
MESSAGE(in_the_way, ZONE, N_("No: on the shortest way it enters the zone of control of {other} first."));
MESSAGE(covered, COVER, N_("{n}+ in {terrain}, unless it charges."));
MESSAGE(watchful, COVER, N_("{n}+, on overwatch."));
MESSAGE(uncovered, COVER, N_("None."));

static BayFinding yes_or_no(const char *name, const char *label, bool yes, BayRemark remark)
{
    return (BayFinding){name, label, yes ? "yes" : "no", yes ? BAY_YES : BAY_NO, remark};
}

static BayFinding by_distance(const char *name, const char *label, double gap, double limit,
                              const BayMessage *yes, const BayMessage *no)
{
    return yes_or_no(name, label, bay_within(gap, limit),
                     BAY_REMARK(bay_within(gap, limit) ? yes : no, .length = gap, .limit = limit));
}

static BayFinding find_charge(const EpicTable *table, int from, int to, double gap)
{
    const char *const label = N_("Charge gets there");
    const double reach = epic_charge_reach(table, from);
    if (bay_within(gap, 0))
        return yes_or_no("charge", label, true, SAY(touching, .n = 0));
    if (!bay_within(gap, reach))
        return yes_or_no("charge", label, false, SAY(falls_short, .length = gap, .limit = reach));
    const BaySet targets = epic_units_of(table, epic_group(table, to));
    const EpicCharge charge = epic_begin_charge(table, from, &targets, reach);
    BayMove move;
    if (!epic_find_contact(&charge, to, &move))
        return yes_or_no("charge", label, false, SAY(no_way, .limit = reach));
    const BayRemark refusal = epic_judge_zones(&charge, &move);
    BayFinding finding =
        yes_or_no("charge", label, refusal.message == NULL,
                  refusal.message == NULL
                      ? SAY(reaches, .length = bay_max(bay_path_length(&move.path), gap), .limit = reach)
                      : SAY(in_the_way, .other = refusal.other));
    finding.path = move.path;
    return finding;
}

static BayFinding find_cover(const EpicTable *table, int unit)
{
    static const char *const answers[] = {"none", "1+", "2+", "3+", "4+", "5+", "6+"};
    int piece = BAY_NONE;
    const int cover = epic_cover(table, unit, &piece);
    const BayMessage *saved = piece != BAY_NONE ? &covered : &watchful;
    return (BayFinding){"cover", N_("The target's cover save"), answers[cover], BAY_PLAIN,
                        BAY_REMARK(cover > 0 ? saved : &uncovered, .terrain = piece, .n = cover)};
}

int epic_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings)
{
    const EpicTable table = epic_table(world, state);
    const BayLinks links = epic_links(&table);
    const double gap = bay_team_gap(world, state, from, to);
    int count = 0;
    if (epic_group(&table, from) == epic_group(&table, to)) {
        findings[count++] = by_distance("coherency", N_("In coherency"), gap,
                                        links.limit(links.data, from, to), &linked, &unlinked);
    } else if (epic_side(&table, from) == epic_side(&table, to)) {
        findings[count++] = by_distance("intermingled", N_("Intermingled"), gap,
                                        epic_cm(&table, EPIC_COHERENCY), &mingled, &apart);
    } else {
        /* Any other unit's zone is one of the bands. */
        if (epic_trait(&table, to, EPIC_SCOUT))
            findings[count++] = by_distance("scout-zone", N_("In the scout's zone of control"), gap,
                                            epic_zone(&table, to), &inside, &outside);
        if (bay_on_table(state, from) && bay_on_table(state, to))
            findings[count++] = find_charge(&table, from, to, gap);
        findings[count++] = find_cover(&table, to);
    }
    return count;
}
