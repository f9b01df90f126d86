/* The house rule: a lost round costs blast markers, and only they break a formation. */
#include "core/rules/epic/epic.h"

#define ROUNDS 3

MESSAGE(for_losses, ATTRITION,
        BAY_PLURAL("{group} takes {n} blast marker for this round's losses.",
                   "{group} takes {n} blast markers for this round's losses."));
MESSAGE(for_margin, ATTRITION,
        BAY_PLURAL("{group} takes {n} blast marker for losing the roll.",
                   "{group} takes {n} blast markers for losing the roll."));
MESSAGE(in_excess, EXCESS,
        BAY_PLURAL("{group} is {n} blast marker over its break point: that is a hit with no save.",
                   "{group} is {n} blast markers over its break point: each is a hit with no save."));
MESSAGE(all_hits, EXCESS,
        BAY_PLURAL("{group} was broken already, so its {n} blast marker is a hit with no save.",
                   "{group} was broken already, so its {n} blast markers are hits with no save."));
MESSAGE(overwhelmed, EXCESS, N_("{team} is lost to an excess blast marker."));
MESSAGE(again, ROUNDS, N_("Both sides have unbroken formations, so they fight another round."));
MESSAGE(both_gone, ROUNDS, N_("Neither side has an unbroken formation left, so nobody wins."));
MESSAGE(spent, PUSH, N_("Three rounds have been fought, and neither side has broken."));

/* Returns whether it is still in the fight. */
static bool apply_markers(BayRun *run, int group, int margin)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicFormation *formation = epic_formation(run, group);
    const bool was_broken = epic_status(&table, group, EPIC_BROKEN);
    const int losses = formation->due;
    formation->due = 0;
    int excess = losses + margin;
    if (!was_broken) {
        epic_add_markers(run, SAY(for_losses, .group = group, .n = losses));
        epic_add_markers(run, SAY(for_margin, .group = group, .n = margin));
        excess = epic_markers(&table, group) - epic_break_point(&table, group);
        epic_check_breaking(run, group);
    }
    if (excess > 0 && epic_strength(&table, group) > 0) {
        bay_note(run, BAY_REMARK(was_broken ? &all_hits : &in_excess, .group = group, .n = excess));
        epic_markers_hit(run, group, excess, &overwhelmed);
    }
    if (epic_strength(&table, group) > 0 && !epic_status(&table, group, EPIC_BROKEN))
        return true;
    formation->flags = (uint16_t)((formation->flags & ~EPIC_FIGHTING) | EPIC_LEAVING);
    return false;
}

int epic_wear_down(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicFight *fight = epic_fight(run);
    /* If both are wiped out the attack has failed, as in the standard rules. */
    const bool attackers = epic_side_strength(&table, EPIC_ATTACKER) > 0;
    const bool left[] = {attackers, !attackers || epic_side_strength(&table, EPIC_DEFENDER) > 0};
    bool stands[] = {false, false};
    for (int role = 0; role < 2; role++) {
        const BaySet groups = epic_formations(&table, role, EPIC_FIGHTING);
        BAY_SET_FOREACH (group, &groups)
            stands[role] |= apply_markers(run, group, role == fight->loser ? fight->margin : 0);
    }
    /* To wipe the enemy out is to win, even if the losses then break the winner. */
    const bool *wins = left[EPIC_ATTACKER] != left[EPIC_DEFENDER] ? left : stands;
    if (wins[EPIC_ATTACKER] != wins[EPIC_DEFENDER]) {
        fight->outcome = wins[EPIC_ATTACKER] ? BAY_ATTACKER_WINS : BAY_DEFENDER_WINS;
        epic_mark_supporters(run, wins[EPIC_ATTACKER] ? EPIC_DEFENDER : EPIC_ATTACKER);
        return epic_withdraw_then(run, EPIC_STAGE_CONSOLIDATE);
    }
    if (!stands[EPIC_ATTACKER]) {
        bay_note(run, SAY(both_gone, .n = 0));
        return epic_withdraw_then(run, EPIC_STAGE_OUTCOME);
    }
    bay_note(run, BAY_REMARK(run->state->round < ROUNDS ? &again : &spent, .n = 0));
    if (run->state->round >= ROUNDS)
        return epic_withdraw_then(run, EPIC_STAGE_CONSOLIDATE);
    epic_next_round(run);
    return epic_withdraw_then(run, EPIC_STAGE_COUNTER_CHARGE);
}
