/* The usual arguments, settled by the rules that play the assault; the teams count as having charged. A
 * lesson's quizzes ask the same of an assault in progress. */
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
        const BayPair nearest = fow_nearest_pair(&table, &teams, &table.fight->assaulting);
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

static FowVolley claim_firers(BayRun *run, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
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
    return volley;
}

static void who_may_fire(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    if (set_the_scene(run, group, argument, false))
        claim_firers(run, argument);
}

static bool has_too_few_slits(const FowTable *table, int enemy)
{
    int near = 0;
    BAY_SET_FOREACH (striker, &table->fight->assaulting)
        near += fow_is_within_arms_reach(table, striker, enemy);
    return fow_kind(table, enemy) == FOW_BUNKER && near > fow_stat(table, enemy, FOW_SLITS);
}

static void claim_slits(const FowTable *table, BayArgument *argument)
{
    BAY_SET_FOREACH (enemy, &table->fight->targets) {
        if (has_too_few_slits(table, enemy))
            bay_claim(argument, false,
                      FOW_SAY(SAY_ARGUE_SLITS, .other = enemy, .n = fow_stat(table, enemy, FOW_SLITS)), NULL);
    }
}

static void claim_strikers(const FowTable *table, const BaySet *opponents, BayArgument *argument)
{
    argument->reach = fow_inches(table, FOW_FIGHT);
    BAY_SET_FOREACH (striker, &table->fight->assaulting) {
        const BayShape base = fow_shape(table, striker);
        BaySet reach = {0};
        BAY_SET_FOREACH (enemy, opponents) {
            if (fow_is_within_arms_reach(table, striker, enemy))
                bay_set_add(&reach, enemy);
        }
        const BayNearest nearest = fow_nearest(table, &base, &reach);
        if (nearest.team == BAY_NONE)
            bay_claim(argument, false, fow_why_no_strike(table, striker, opponents), NULL);
        else
            bay_claim(argument, true,
                      FOW_SAY(SAY_ARGUE_STRIKES, .team = striker, .other = nearest.team,
                              .length = nearest.gap, .limit = argument->reach, .cue = BAY_CUE_TAPE),
                      &reach);
    }
}

static void who_may_strike(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!set_the_scene(run, group, argument, true))
        return;
    claim_strikers(&table, &table.fight->targets, argument);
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

static int why_it_is_safe(const FowTable *table, int team, BayNearest nearest)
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
    const BayNearest captor = fow_find_captor(table, team, &base);
    BayNearest nearest = fow_nearest(table, &base, &table->fight->assaulting);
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

static BayRemark how_it_charges(const FowTable *table, int team, bool *reaches)
{
    const BayShape base = fow_shape(table, team);
    const double limit = fow_charge_reach(table, team);
    const BaySet fair = fow_fair_game(table, team, &table->fight->targets);
    const int touched = fow_first_contact(table, &base, &fair);
    const FowCharge charge = fow_find_charge(table, team, &table->fight->targets, INFINITY);
    *reaches = touched != BAY_NONE || charge.enemy != BAY_NONE;
    if (touched != BAY_NONE)
        return FOW_SAY(SAY_IN_CONTACT, .team = team, .other = touched);
    if (charge.enemy != BAY_NONE)
        return FOW_SAY(SAY_QUIZ_REACHES, .team = team, .other = charge.enemy, .length = charge.gap,
                       .limit = limit, .cue = BAY_CUE_TAPE);
    if (charge.barred != BAY_NONE)
        return FOW_SAY(SAY_NOT_SHOT_AT, .team = team, .other = charge.barred);
    const BaySet prey = fow_prey(table, team, &table->fight->targets);
    const BayNearest nearest = fow_nearest(table, &base, &prey);
    if (nearest.team == BAY_NONE)
        return FOW_SAY(SAY_STAYS_TANK, .team = team);
    return FOW_SAY(bay_within(nearest.gap, limit) ? SAY_QUIZ_NO_PATH : SAY_QUIZ_TOO_FAR, .team = team,
                   .other = nearest.team, .length = nearest.gap, .limit = limit, .cue = BAY_CUE_TAPE);
}

static void quiz_chargers(BayRun *run, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet members = fow_members_of(&table, table.fight->attacker);
    BAY_SET_FOREACH (team, &members) {
        bool reaches = false;
        const int stays = fow_why_it_stays(&table, team, false);
        if (bay_set_has(&table.fight->assaulting, team)) {
            const BayRemark how = how_it_charges(&table, team, &reaches);
            bay_claim(argument, reaches, how, NULL);
        } else if (stays != BAY_NONE) {
            bay_claim(argument, false, FOW_SAY(stays, .team = team), NULL);
        }
    }
}

/* Whether a team that holds its fire does so, and so whether the friend behind it fires, is up to the player.
 */
static void quiz_firers(BayRun *run, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowVolley volley = claim_firers(run, argument);
    BaySet all_firing = volley.in_the_way;
    bay_set_add_all(&all_firing, &volley.holding);
    for (guint i = 0; i < argument->claims->len; i++) {
        BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
        const BaySet team = bay_set_of(claim->remark.team);
        const BaySet able = fow_able_to_fire(&table, &team);
        claim->too_close =
            (claim->yes && fow_aim(&table, claim->remark.team, (FowAim){&all_firing}).count == 0) ||
            claim->remark.message == FOW_MESSAGE(SAY_HOLDS_FIRE) ||
            (claim->remark.message == FOW_MESSAGE(SAY_FIRE_FRIENDS) && !bay_set_is_empty(&able));
    }
}

/* So is which teams get a bunker's slits. */
static void quiz_strikers(BayRun *run, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet opponents = fow_fighters(&table, false);
    claim_strikers(&table, &opponents, argument);
    for (guint i = 0; i < argument->claims->len; i++) {
        BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
        claim->too_close = claim->yes;
        BAY_SET_FOREACH (enemy, &claim->others)
            claim->too_close &= has_too_few_slits(&table, enemy);
    }
}

static void quiz_captives(BayRun *run, BayArgument *argument)
{
    const FowTable table = fow_table(run->world, run->state);
    if (table.fight->outcome != BAY_UNDECIDED)
        return;
    argument->zone = table.fight->assaulting;
    argument->reach = fow_capture_reach(&table);
    BAY_SET_FOREACH (team, &table.fight->breaking) {
        const BayRemark fate = fate_of(&table, team);
        const BayShape base = fow_shape(&table, team);
        if (!bay_on_table(run->state, team))
            continue;
        bay_claim(argument, fate.n != 0, fate, NULL);
        /* A helpless vehicle out of sight is taken only if the fight is then won. */
        g_array_index(argument->claims, BayClaim, argument->claims->len - 1).too_close =
            fate.n != 0 && fow_find_captor(&table, team, &base).team == BAY_NONE;
    }
}

const BayQuizType fow_quizzes[] = {
    {"charge", N_("Which teams can reach an enemy?"), FOW_MESSAGE(SAY_QUIZ_CHARGE), FOW_STAGE_CHARGE,
     quiz_chargers},
    {"defensive-fire", N_("Which teams may fire defensively?"), FOW_MESSAGE(SAY_QUIZ_FIRE), FOW_STAGE_FIRE,
     quiz_firers},
    {"strike", N_("Which teams may roll to hit?"), FOW_MESSAGE(SAY_QUIZ_STRIKE), FOW_STAGE_STRIKE,
     quiz_strikers},
    {"allocate", N_("Which teams may take the next hit?"), FOW_MESSAGE(SAY_QUIZ_ALLOCATE),
     .question = FOW_ASK_ALLOCATE, .allowed = FOW_MESSAGE(SAY_QUIZ_MAY_TAKE)},
    {"capture", N_("Which teams are captured?"), FOW_MESSAGE(SAY_QUIZ_CAPTURE), FOW_STAGE_CAPTURE,
     quiz_captives},
    {NULL},
};
