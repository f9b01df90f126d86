/* What comes between the charge and the counter-charge: losses on the way, overwatch, and being in range. */
#include "core/rules/epic/epic.h"

MESSAGE(ask_overwatch, OVERWATCH,
        N_("{group} is on overwatch. Does it fire? Bayonet does not roll shooting: you give the losses."));
MESSAGE(fires, OVERWATCH, N_("{group} fires, and is no longer on overwatch."));
MESSAGE(ask_loss, OVERWATCH,
        N_("Pick a unit that the overwatch fire destroyed, or a war engine for each point of damage."));
MESSAGE(shot, OVERWATCH, N_("{team} is destroyed by overwatch fire."));
MESSAGE(under_fire, OVERWATCH,
        BAY_PLURAL("{group} takes {n} blast marker for coming under fire.",
                   "{group} takes {n} blast markers for coming under fire."));
MESSAGE(in_range, REACH,
        N_("{team} is {length} from {other}, within {limit} and in its line of fire: the assault is on."));
MESSAGE(too_far, REACH,
        N_("Nobody is in range: {team} is {length} from {other}, outside {limit} by {margin}."));
MESSAGE(unseen, REACH, N_("No attacker within {limit} has a line of fire to the target."));

/* The fire is at the formation that is nearest. */
static void offer_overwatch(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int side = run->scenario->groups[group].side;
    const BaySet firers = epic_units_of(&table, group);
    const BaySet attackers = epic_fighters(&table, EPIC_ATTACKER);
    const BayPair pair = bay_nearest_pair(run->world, run->state, &firers, &attackers);
    if (pair.team == BAY_NONE ||
        bay_choose_word(run, EPIC_ASK_OVERWATCH, side, SAY(ask_overwatch, .group = group), false) == false)
        return;
    const int target = epic_group(&table, pair.other);
    bay_set_status(run, SAY(fires, .group = group), EPIC_OVERWATCH, false);
    for (BaySet units = epic_units_of(&table, target); !bay_set_is_empty(&units);
         units = epic_units_of(&table, target)) {
        const int unit =
            bay_choose(run, EPIC_ASK_OVERWATCH_LOSS, side, SAY(ask_loss, .group = group), &units, BAY_NONE);
        if (unit == BAY_NONE)
            break;
        epic_wound(run, SAY(shot, .team = unit), 1, EPIC_MISSED, EPIC_ORDINARY);
    }
    if (epic_strength(&table, target) > 0)
        epic_add_markers(run, SAY(under_fire, .group = target, .n = 1));
    epic_settle_markers(run);
    epic_check_breaking(run, target);
}

/* Takes broken and destroyed attackers out of the fight. False if that is all of them. */
static bool attackers_go_on(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, EPIC_ATTACKER, EPIC_FIGHTING);
    BAY_SET_FOREACH (group, &groups) {
        if (epic_status(&table, group, EPIC_BROKEN) || epic_strength(&table, group) == 0)
            epic_formation(run, group)->flags &= (uint16_t) ~(EPIC_FIGHTING | EPIC_INVOLVED);
    }
    return epic_side_strength(&table, EPIC_ATTACKER) > 0;
}

static bool are_in_range(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet attackers = epic_fighters(&table, EPIC_ATTACKER);
    const BaySet defenders = epic_fighters(&table, EPIC_DEFENDER);
    const double limit = epic_cm(&table, EPIC_FIREFIGHT);
    BayPair best = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (unit, &attackers) {
        const BayShape base = epic_shape(&table, unit);
        const BayNearest quarry = epic_quarry(&table, unit, &base, &defenders);
        if (quarry.gap < best.gap - BAY_EPSILON)
            best = (BayPair){unit, quarry.team, quarry.gap};
    }
    const BayPair pair =
        best.team != BAY_NONE ? best : bay_nearest_pair(run->world, run->state, &attackers, &defenders);
    const bool hidden = best.team == BAY_NONE && (pair.team == BAY_NONE || bay_within(pair.gap, limit));
    if (hidden)
        bay_note(run, SAY(unseen, .limit = limit));
    else if (!bay_within(pair.gap, 0))
        bay_note(run,
                 BAY_REMARK(best.team != BAY_NONE ? &in_range : &too_far, .team = pair.team,
                            .other = pair.other, .length = pair.gap, .limit = limit, .cue = BAY_CUE_TAPE));
    return best.team != BAY_NONE;
}

int epic_stage_arrival(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, EPIC_ATTACKER, EPIC_FIGHTING);
    BAY_SET_FOREACH (group, &groups)
        epic_end_move(run, group);
    BayOutcome outcome = BAY_NO_ASSAULT;
    if (attackers_go_on(run)) {
        for (int group = 0; group < run->scenario->n_groups; group++) {
            if (run->scenario->groups[group].side != table.fight->sides[EPIC_ATTACKER] &&
                epic_status(&table, group, EPIC_OVERWATCH) && !epic_status(&table, group, EPIC_BROKEN))
                offer_overwatch(run, group);
        }
        if (!attackers_go_on(run))
            outcome = BAY_REPULSED;
        else if (are_in_range(run))
            return epic_withdraw_then(run, EPIC_STAGE_COUNTER_CHARGE);
    }
    epic_fight(run)->outcome = (int16_t)outcome;
    return epic_withdraw_then(run, EPIC_STAGE_OUTCOME);
}
