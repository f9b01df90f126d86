/* The usual arguments, settled for the table as it stands: the formation counts as having charged the enemy
 * formation that its order names, or else the nearest. A lesson's quizzes ask the same of an assault in
 * progress. */
#include "core/engine/report.h"
#include "core/rules/epic/epic.h"

MESSAGE(nobody, TARGET, N_("{group} has no enemy formation to engage."));
MESSAGE(in_contact, ATTACK, N_("{team} is in contact with {other}: close combat, {n}+."));
MESSAGE(at_range, ATTACK, N_("{team} is {length} from {other}: firefight, {n}+."));
MESSAGE(aboard, TRANSPORT, N_("{team} is aboard a vehicle, and does not fight."));
MESSAGE(supports, SUPPORT, N_("{team} gives supporting fire: it is {length} from {other}, which fights."));
MESSAGE(too_far, SUPPORT, N_("{team} is {length} from {other}, outside {limit} by {margin}."));
MESSAGE(no_line, SUPPORT, N_("{team} has no line of fire to an enemy that fights within {limit}."));
MESSAGE(unfit, SUPPORT, N_("{team} may not: its formation is broken, or has marched."));
MESSAGE(no_others, SUPPORT, N_("There is no other formation to give supporting fire."));
MESSAGE(mingled, INTERMINGLED, N_("{group} may be declared intermingled: {team} is {length} from {other}."));
MESSAGE(apart, INTERMINGLED,
        N_("{group} may not: {team} is {length} from {other}, outside {limit} by {margin}."));
MESSAGE(alone, INTERMINGLED, N_("{group} has no other formation on its side."));
MESSAGE(caught, WITHDRAW, N_("{team} would be caught: it is {length} from {other}, within {limit}."));
MESSAGE(clear, WITHDRAW, N_("{team} is clear: {length} from {other}, outside {limit} by {margin}."));
MESSAGE(quiz_attack, ATTACK, N_("Which units, on both sides, attack?"));
MESSAGE(quiz_support, SUPPORT, N_("Which units give supporting fire?"));
MESSAGE(quiz_allocate, ALLOCATE, N_("Which units may take the next hit?"));
MESSAGE(may_take, ALLOCATE, N_("{other} may: no unit with as few hits is nearer the enemy."));

static int target_of(const EpicTable *table, int group)
{
    for (int order = 0; order < table->scenario->n_orders; order++) {
        g_autoptr(GArray) by = bay_scenario_groups_in(table->scenario, table->scenario->orders[order].by);
        g_autoptr(GArray) on = bay_scenario_groups_in(table->scenario, table->scenario->orders[order].on);
        if (on->len > 0 && g_array_index(by, int, 0) == group &&
            epic_strength(table, g_array_index(on, int, 0)) > 0)
            return g_array_index(on, int, 0);
    }
    return epic_nearest_formation(table, group);
}

/* Returns the target, or BAY_NONE. */
static int set_the_scene(BayRun *run, int group, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int target = target_of(&table, group);
    if (target == BAY_NONE)
        bay_claim(argument, false, SAY(nobody, .group = group), NULL);
    else
        epic_begin_assault(run, group, target);
    return target;
}

static void claim_attack(const EpicTable *table, int unit, const BaySet *enemies, BayArgument *argument)
{
    EpicRange range = EPIC_AT_RANGE;
    const BayNearest quarry = epic_stance(table, unit, enemies, &range);
    const int needs = epic_stat(table, unit, range == EPIC_IN_CONTACT ? EPIC_CC : EPIC_FF);
    if (epic_is_aboard(table, unit))
        bay_claim(argument, false, SAY(aboard, .team = unit), NULL);
    else if (quarry.team == BAY_NONE || needs == 0)
        bay_claim(argument, false, epic_why_no_attack(table, unit, enemies), NULL);
    else
        bay_claim(argument, true,
                  BAY_REMARK(range == EPIC_IN_CONTACT ? &in_contact : &at_range, .team = unit,
                             .other = quarry.team, .n = needs, .length = quarry.gap,
                             .limit = epic_cm(table, EPIC_FIREFIGHT), .cue = BAY_CUE_TAPE),
                  NULL);
}

static void claim_attacks(const EpicTable *table, bool passengers, BayArgument *argument)
{
    for (int role = 0; role < 2; role++) {
        const BaySet groups = epic_formations(table, role, EPIC_FIGHTING);
        const BaySet enemies = epic_fighters(table, 1 - role);
        BAY_SET_FOREACH (group, &groups) {
            const BaySet units = passengers ? epic_members(table, group) : epic_units_of(table, group);
            BAY_SET_FOREACH (unit, &units)
                claim_attack(table, unit, &enemies, argument);
        }
    }
}

static void who_attacks(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (set_the_scene(run, group, argument) != BAY_NONE)
        claim_attacks(&table, true, argument);
}

static void claim_support(const EpicTable *table, int unit, const BaySet *enemies, BayArgument *argument)
{
    const BayShape base = epic_shape(table, unit);
    const BayNearest quarry = epic_quarry(table, unit, &base, enemies);
    const BayNearest nearest = quarry.team != BAY_NONE ? quarry : epic_nearest(table, &base, enemies);
    const double limit = epic_cm(table, EPIC_FIREFIGHT);
    const int group = epic_group(table, unit);
    if (epic_status(table, group, EPIC_BROKEN) || epic_status(table, group, EPIC_MARCHED))
        bay_claim(argument, false, SAY(unfit, .team = unit), NULL);
    else if (quarry.team == BAY_NONE && (nearest.team == BAY_NONE || bay_within(nearest.gap, limit)))
        bay_claim(argument, false, SAY(no_line, .team = unit, .limit = limit), NULL);
    else
        bay_claim(argument, quarry.team != BAY_NONE,
                  BAY_REMARK(quarry.team != BAY_NONE ? &supports : &too_far, .team = unit,
                             .other = nearest.team, .length = nearest.gap, .limit = limit,
                             .cue = BAY_CUE_TAPE),
                  NULL);
}

static void quiz_supporters(BayRun *run, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    for (int role = 0; role < 2; role++) {
        const BaySet enemies = epic_engaged(&table, 1 - role);
        const BaySet units = epic_units_on(&table, table.fight->sides[role]);
        BAY_SET_FOREACH (unit, &units) {
            if ((table.formations[epic_group(&table, unit)].flags & EPIC_INVOLVED) == 0)
                claim_support(&table, unit, &enemies, argument);
        }
    }
}

static void who_supports(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (set_the_scene(run, group, argument) == BAY_NONE)
        return;
    for (int role = 0; role < 2; role++) {
        const BaySet units = epic_fighters(&table, role);
        const BaySet enemies = epic_fighters(&table, 1 - role);
        BAY_SET_FOREACH (unit, &units) {
            const BayShape base = epic_shape(&table, unit);
            epic_unit(run, unit)->flags |=
                epic_quarry(&table, unit, &base, &enemies).team != BAY_NONE ? EPIC_ENGAGED : 0;
        }
    }
    quiz_supporters(run, argument);
    if (argument->claims->len == 0)
        bay_claim(argument, false, SAY(no_others, .n = 0), NULL);
}

static void who_is_intermingled(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int target = set_the_scene(run, group, argument);
    if (target == BAY_NONE)
        return;
    argument->zone = epic_units_of(&table, target);
    argument->reach = epic_cm(&table, EPIC_COHERENCY);
    for (int other = 0; other < run->scenario->n_groups; other++) {
        const BayPair pair = epic_formation_gap(&table, other, target);
        const bool near = bay_within(pair.gap, argument->reach);
        if (other != target && run->scenario->groups[other].side == run->scenario->groups[target].side &&
            pair.team != BAY_NONE)
            bay_claim(argument, near,
                      BAY_REMARK(near ? &mingled : &apart, .group = other, .team = pair.team,
                                 .other = pair.other, .length = pair.gap, .limit = argument->reach,
                                 .cue = BAY_CUE_TAPE),
                      NULL);
    }
    if (argument->claims->len == 0)
        bay_claim(argument, false, SAY(alone, .group = target), NULL);
}

static void who_would_be_caught(BayRun *run, int group, G_GNUC_UNUSED int team, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int target = set_the_scene(run, group, argument);
    if (target == BAY_NONE)
        return;
    const BaySet units = epic_units_of(&table, target);
    argument->zone = epic_enemies_of(&table, run->scenario->groups[target].side);
    argument->reach = epic_cm(&table, EPIC_FIREFIGHT);
    BAY_SET_FOREACH (unit, &units) {
        const BayShape base = epic_shape(&table, unit);
        const BayNearest nearest = epic_nearest(&table, &base, &argument->zone);
        const double limit = epic_danger_range(&table, unit);
        if (nearest.team == BAY_NONE)
            continue;
        bay_claim(argument, bay_within(nearest.gap, limit),
                  BAY_REMARK(bay_within(nearest.gap, limit) ? &caught : &clear, .team = unit,
                             .other = nearest.team, .length = nearest.gap, .limit = limit,
                             .cue = BAY_CUE_TAPE),
                  NULL);
        g_array_index(argument->claims, BayClaim, argument->claims->len - 1).dire = true;
    }
}

const BayArgumentType epic_arguments[] = {
    {"attack", N_("Who attacks, and how?"), who_attacks},
    {"support", N_("Who gives supporting fire?"), who_supports},
    {"intermingled", N_("Who is intermingled with the target?"), who_is_intermingled},
    {"withdraw", N_("Who would be caught withdrawing?"), who_would_be_caught},
    {NULL},
};

/* Not after a first strike, when some units have attacked already. */
static void quiz_attackers(BayRun *run, BayArgument *argument)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (table.fight->blows == EPIC_BEFORE_BLOWS)
        claim_attacks(&table, false, argument);
}

const BayQuizType epic_quizzes[] = {
    {"attack", N_("Which units attack?"), &quiz_attack, EPIC_STAGE_ATTACK, quiz_attackers},
    {"allocate", N_("Which units may take the next hit?"), &quiz_allocate, .question = EPIC_ASK_ALLOCATE,
     .allowed = &may_take},
    {"support", N_("Which units give supporting fire?"), &quiz_support, EPIC_STAGE_SUPPORT, quiz_supporters},
    {NULL},
};
