/* The usual arguments, settled by the rules that play the assault. The teams count as having charged. */
#include "core/engine/report.h"
#include "core/rules/fow2/fow2.h"

#include <glib/gi18n.h>

/* A platoon that no order sends in is counterattacking, so its guns and bunkers take part, and what it did in
 * its own turn is no matter. */
static bool is_ordered_in(const FowTable *table, int group)
{
    bool ordered = table->work->attacks->len == 0;
    for (guint i = 0; i < table->work->attacks->len; i++)
        ordered |= g_array_index(table->work->attacks, FowAttack, i).group == group;
    return ordered;
}

/* With `explain`, says why each of the platoon's other teams is left out. False if there is nobody. */
static bool set_the_scene(BayRun *run, int group, BayArgument *argument, bool explain)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet members = fow_members_of(&table, group);
    fow_begin_assault(run, group, false);
    BAY_SET_FOREACH (team, &members) {
        const bool counters = !is_ordered_in(&table, group);
        const int stays =
            counters ? fow_why_it_never_charges(&table, team) : fow_why_it_stays(&table, team, false);
        if (counters && (stays == BAY_NONE || stays == SAY_STAYS_GUN || stays == SAY_STAYS_BUNKER))
            bay_set_add(&fight->assaulting, team);
        else if (stays != BAY_NONE && explain)
            bay_claim(argument, false, FOW_SAY(stays, .team = team), NULL);
    }
    if (bay_set_is_empty(&fight->assaulting)) {
        bay_claim(argument, false, FOW_SAY(SAY_ARGUE_NOBODY, .group = group), NULL);
        return false;
    }
    fow_find_assaulted(run);
    argument->zone = fight->assaulting;
    return true;
}

static void who_is_assaulted(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!set_the_scene(run, group, argument, true))
        return;
    argument->reach = fow_inches(&table, FOW_CHARGE);
    const BaySet fighters = fow_fighters(&table, false);
    for (int enemy = 0; enemy < run->scenario->n_groups; enemy++) {
        const BaySet teams = fow_teams_of(&table, enemy);
        const FowPair nearest = fow_nearest_pair(&table, &teams, &table.fight->assaulting);
        if (run->scenario->groups[enemy].side == run->scenario->groups[group].side ||
            nearest.team == BAY_NONE)
            continue;
        const bool assaulted = bay_set_has(&table.fight->assaulted, enemy);
        bay_claim(argument, assaulted,
                  FOW_SAY(assaulted ? SAY_ARGUE_ASSAULTED : SAY_ARGUE_NOT_ASSAULTED, .team = nearest.team,
                          .other = nearest.other, .group = enemy, .length = nearest.gap,
                          .limit = argument->reach, .cue = BAY_CUE_TAPE),
                  NULL);
        BAY_SET_FOREACH (each, &teams) {
            const bool in = bay_set_has(&fighters, each);
            if (each != nearest.team)
                bay_claim(argument, in,
                          FOW_SAY(in ? SAY_ARGUE_WITH_PLATOON : SAY_ARGUE_BYSTANDER, .team = each), NULL);
        }
    }
}

static void claim_fire(const FowTable *table, int team, const BaySet *in_the_way, BayArgument *argument)
{
    BaySet targets = {0};
    for (int anti_tank = 0; anti_tank < 2; anti_tank++) {
        const FowSalvo salvo = fow_aim(table, team, (FowAim){in_the_way, .anti_tank = anti_tank});
        for (int i = 0; i < salvo.count; i++)
            bay_set_add_all(&targets, &salvo.shots[i].targets);
    }
    bay_claim(argument, true, FOW_SAY(SAY_ARGUE_FIRES, .team = team), &targets);
}

static void who_may_fire(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!set_the_scene(run, group, argument, false))
        return;
    BaySet defenders;
    const FowVolley volley = fow_plan_fire(run, &defenders);
    const BaySet fighters = fow_fighters(&table, false);
    BAY_SET_FOREACH (enemy, &table.fight->targets) {
        if (bay_set_has(&volley.firing, enemy))
            claim_fire(&table, enemy, &volley.in_the_way, argument);
        else if (bay_set_has(&volley.holding, enemy))
            bay_claim(argument, false, FOW_SAY(SAY_HOLDS_FIRE, .team = enemy), NULL);
        else if (bay_set_has(&defenders, enemy))
            bay_claim(argument, false, fow_why_no_fire(run, enemy), NULL);
        else
            bay_claim(argument, false,
                      FOW_SAY(bay_set_has(&fighters, enemy) ? SAY_FIRE_DISENGAGED : SAY_ARGUE_BYSTANDER,
                              .team = enemy),
                      NULL);
    }
}

static void claim_slits(const FowTable *table, BayArgument *argument)
{
    BAY_SET_FOREACH (enemy, &table->fight->targets) {
        int near = 0;
        BAY_SET_FOREACH (striker, &table->fight->assaulting)
            near += fow_is_within_arms_reach(table, striker, enemy);
        if (fow_kind(table, enemy) == FOW_BUNKER && near > fow_stat(table, enemy, FOW_SLITS))
            bay_claim(argument, false,
                      FOW_SAY(SAY_ARGUE_SLITS, .other = enemy, .n = fow_stat(table, enemy, FOW_SLITS)), NULL);
    }
}

static void who_may_strike(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!set_the_scene(run, group, argument, true))
        return;
    argument->reach = fow_inches(&table, FOW_FIGHT);
    BAY_SET_FOREACH (striker, &table.fight->assaulting) {
        const BayShape base = fow_shape(&table, striker);
        BaySet reach = {0};
        BAY_SET_FOREACH (enemy, &table.fight->targets) {
            if (fow_is_within_arms_reach(&table, striker, enemy))
                bay_set_add(&reach, enemy);
        }
        const FowNearest nearest = fow_nearest(&table, &base, &reach);
        if (nearest.team == BAY_NONE)
            bay_claim(argument, false, fow_why_no_strike(&table, striker, &table.fight->targets), NULL);
        else
            bay_claim(argument, true,
                      FOW_SAY(SAY_ARGUE_STRIKES, .team = striker, .other = nearest.team,
                              .length = nearest.gap, .limit = argument->reach, .cue = BAY_CUE_TAPE),
                      &reach);
    }
    claim_slits(&table, argument);
}

static void where_it_may_go(BayRun *run, int group, int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    if (!set_the_scene(run, group, argument, false))
        return;
    argument->reach = fow_capture_reach(&table);
    if (!bay_set_has(&fight->targets, team)) {
        bay_claim(argument, false, FOW_SAY(SAY_ARGUE_PICK_TEAM, .group = group), NULL);
        return;
    }
    if (!fow_can_move(&table, team)) {
        bay_claim(argument, false,
                  FOW_SAY(fow_is_stalled(&table, team) ? SAY_STAYS_STALLED : SAY_CANNOT_MOVE, .team = team),
                  NULL);
        return;
    }
    fight->breaking = bay_set_of(team);
    fight->steady = bay_set_of(fow_platoon_of(&table, team));
    fow_map_retreat(&table, team, argument);
    const int yes = fow_leaves_at_will(&table, team) ? SAY_ARGUE_TANK_ESCAPES : SAY_ARGUE_MAY_ESCAPE;
    bay_claim(argument, argument->footholds->len > 0,
              FOW_SAY(argument->footholds->len > 0 ? yes : SAY_NO_WAY_OUT, .team = team), NULL);
}

static int why_it_is_safe(const FowTable *table, int team, FowNearest nearest)
{
    if (!bay_within(nearest.gap, fow_charge_reach(table, nearest.team)))
        return SAY_ARGUE_CLEAR;
    if (!fow_may_assault(table, nearest.team, team) && !fow_is_stalled(table, team))
        return SAY_ARGUE_TANK_SAFE;
    return fow_sees(table, team, nearest.team) ? SAY_ARGUE_SHELTERED : SAY_ARGUE_UNSEEN;
}

static BayRemark fate_of(const FowTable *table, int team)
{
    const BayShape base = fow_shape(table, team);
    const FowNearest captor = fow_find_captor(table, team, &base);
    FowNearest nearest = fow_nearest(table, &base, &table->fight->assaulting);
    if (fow_is_stalled(table, team) && bay_within(nearest.gap, fow_inches(table, FOW_CHARGE)))
        return FOW_SAY(SAY_ARGUE_HELPLESS, .team = team, .other = nearest.team, .length = nearest.gap,
                       .limit = fow_inches(table, FOW_CHARGE), .cue = BAY_CUE_TAPE, .n = true);
    if (fow_kind(table, team) == FOW_BUNKER && !fow_is_stalled(table, team))
        return FOW_SAY(SAY_ARGUE_BUNKER_SAFE, .team = team);
    nearest = captor.team != BAY_NONE ? captor : nearest;
    const int message = captor.team != BAY_NONE ? SAY_ARGUE_CAPTURED : why_it_is_safe(table, team, nearest);
    const bool by_distance = message == SAY_ARGUE_CAPTURED || message == SAY_ARGUE_CLEAR;
    return FOW_SAY(message, .team = team, .other = nearest.team, .length = nearest.gap,
                   .limit = fow_charge_reach(table, nearest.team),
                   .cue = by_distance ? BAY_CUE_TAPE : BAY_CUE_NONE, .n = captor.team != BAY_NONE);
}

static void who_would_be_captured(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!set_the_scene(run, group, argument, false))
        return;
    argument->reach = fow_capture_reach(&table);
    const BaySet fighters = fow_fighters(&table, false);
    BAY_SET_FOREACH (enemy, &table.fight->targets) {
        const BayRemark fate = bay_set_has(&fighters, enemy) ? fate_of(&table, enemy)
                                                             : FOW_SAY(SAY_ARGUE_BYSTANDER, .team = enemy);
        bay_claim(argument, fate.n != 0, fate, NULL);
        g_array_index(argument->claims, BayClaim, argument->claims->len - 1).dire = true;
    }
}

const BayArgumentType fow_arguments[] = {
    {"assaulted", N_("Who is assaulted?"), who_is_assaulted},
    {"defensive-fire", N_("Who may fire defensively?"), who_may_fire},
    {"strike", N_("Who may strike whom?"), who_may_strike},
    {"break-off", N_("Where may it break off to?"), where_it_may_go},
    {"capture", N_("Who would be captured?"), who_would_be_captured},
    {NULL},
};
