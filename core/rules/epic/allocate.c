/* Giving out hits: nearest first, and one each before any takes two. */
#include "core/rules/epic/epic.h"

#define HITS_MAX 200

MESSAGE(ask_hit, ALLOCATE,
        BAY_PLURAL("{side} takes {n} more hit. These units are equally near: pick one.",
                   "{side} takes {n} more hits. These units are equally near: pick one for the next."));
MESSAGE(ask_snipe, SNIPER, N_("{team} is a sniper: pick who takes its hit."));
MESSAGE(hit, ALLOCATE, N_("{team} takes a hit."));
MESSAGE(macro_hit, MACRO, N_("{team} takes a macro-weapon hit."));
MESSAGE(killer_hit, MACRO, N_("{team} takes a titan killer hit."));
MESSAGE(sniper_hit, SNIPER, N_("{team} is picked out by {other}."));
MESSAGE(ask_damage, MACRO, N_("{team} rolls for the damage of its titan killer."));
MESSAGE(damage_rolled, MACRO, N_("{team} rolls {n} for the damage of its titan killer."));
MESSAGE(points, MACRO,
        BAY_PLURAL("That is {n} point of damage to {team}.", "That is {n} points of damage to {team}."));
MESSAGE(shielded, SHIELDS,
        BAY_PLURAL("A void shield of {team} stops it; {n} is left.",
                   "A void shield of {team} stops it; {n} are left."));
MESSAGE(wasted, ALLOCATE,
        BAY_PLURAL("{n} hit is lost: no unit is left that could take it.",
                   "{n} hits are lost: no unit is left that could take them."));
MESSAGE(not_in_reach, ALLOCATE,
        N_("{other} cannot take this hit: it is not in this fight, in range and in the line of fire."));
MESSAGE(
    not_next, ALLOCATE,
    N_("{other} is not next in turn: hits go to the nearest, and each unit takes one before any takes two."));

static const EpicPool *pool_at(const EpicTable *table, int pool)
{
    return &g_array_index(table->work->pools, EpicPool, pool);
}

/* Of the fighting formations, or of their supporters: as they stood when the dice were rolled. */
static BaySet list_shooters(const EpicTable *table, int side)
{
    const bool support = table->fight->blows == EPIC_SUPPORT_BLOWS;
    BaySet shooters = {0};
    for (int unit = 0; unit < table->scenario->n_teams; unit++) {
        const int flags = table->formations[epic_group(table, unit)].flags;
        if (epic_side(table, unit) == side && (table->units[unit].flags & EPIC_PRESENT) != 0 &&
            (support ? (flags & EPIC_INVOLVED) == 0 && (table->units[unit].flags & EPIC_ENGAGED) != 0
                     : (flags & EPIC_FIGHTING) != 0))
            bay_set_add(&shooters, unit);
    }
    return shooters;
}

/* The units that a pool can hit. The workspace's `front` gets the nearest enemy of each. */
static BaySet list_victims(const EpicTable *table, const EpicPool *pool)
{
    const int role = 1 - epic_role(table, pool->side);
    const BaySet shooters =
        pool->source != BAY_NONE ? bay_set_of(pool->source) : list_shooters(table, pool->side);
    BaySet victims =
        table->fight->blows == EPIC_SUPPORT_BLOWS ? epic_engaged(table, role) : epic_fighters(table, role);
    if (pool->source != BAY_NONE && epic_kind(table, pool->source) == EPIC_WAR_ENGINE) {
        const BaySet held = epic_held_by(table, pool->source, &victims);
        if (pool->range == EPIC_IN_CONTACT)
            victims = held;
        else
            bay_set_remove_all(&victims, &held);
    }
    BAY_SET_FOREACH (unit, &victims) {
        const BayShape base = epic_shape(table, unit);
        table->work->front[unit] = epic_quarry(table, unit, &base, &shooters);
        if (table->work->front[unit].team == BAY_NONE || (table->units[unit].flags & EPIC_PRESENT) == 0)
            bay_set_remove(&victims, unit);
    }
    return victims;
}

/* Those with the fewest hits, and of them the nearest. A war engine that has begun its share finishes it. */
static BaySet next_in_line(const EpicTable *table, const BaySet *victims)
{
    const EpicWorkspace *work = table->work;
    int fewest = G_MAXINT;
    double nearest = INFINITY;
    BaySet next = {0};
    BAY_SET_FOREACH (unit, victims) {
        const int rank =
            work->load[unit] / epic_size(table, unit) * 2 + (work->load[unit] % epic_size(table, unit) == 0);
        nearest = rank < fewest    ? work->front[unit].gap
                  : rank == fewest ? bay_min(nearest, work->front[unit].gap)
                                   : nearest;
        fewest = MIN(fewest, rank);
    }
    BAY_SET_FOREACH (unit, victims) {
        const int rank =
            work->load[unit] / epic_size(table, unit) * 2 + (work->load[unit] % epic_size(table, unit) == 0);
        if (rank == fewest && work->front[unit].gap <= nearest + EPIC_LEVEL)
            bay_set_add(&next, unit);
    }
    return next;
}

bool epic_is_no_choice(const EpicTable *table, const BaySet *units, int hits)
{
    BAY_SET_FOREACH (unit, units)
        hits -= epic_size(table, unit);
    return hits >= 0 || bay_set_count(units) == 1;
}

int epic_by_worth(const EpicTable *table, const BaySet *units, bool dearest)
{
    int best = BAY_NONE;
    double least = INFINITY;
    BAY_SET_FOREACH (unit, units) {
        double worth = table->work->profiles[unit].worth;
        if (table->state->has_passengers) {
            const BaySet passengers = bay_passengers(table->world, table->state, unit);
            worth += 0.5 * bay_set_count(&passengers);
        }
        if ((dearest ? -worth : worth) < least - BAY_EPSILON) {
            least = dearest ? -worth : worth;
            best = unit;
        }
    }
    return best;
}

static int choose_victim(BayRun *run, const EpicPool *pool, const BaySet *victims, int left)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet options = pool->aimed ? *victims : next_in_line(&table, victims);
    const int suggested = epic_by_worth(&table, &options, pool->aimed);
    if (pool->aimed ? bay_set_count(&options) == 1 : epic_is_no_choice(&table, &options, left))
        return suggested;
    if (pool->aimed)
        return bay_choose(run, EPIC_ASK_SNIPE, pool->side, SAY(ask_snipe, .team = pool->source), &options,
                          suggested);
    return bay_choose_among(run, EPIC_ASK_ALLOCATE, epic_side(&table, suggested),
                            SAY(ask_hit, .team = table.work->front[suggested].team,
                                .group = epic_group(&table, suggested), .n = left),
                            &options, victims, suggested);
}

static void give_hit(BayRun *run, const EpicPool *pool, int unit, int by)
{
    static const BayMessage *const messages[] = {
        [EPIC_ORDINARY] = &hit, [EPIC_MACRO] = &macro_hit, [EPIC_KILLER] = &killer_hit};
    const EpicTable table = epic_table(run->world, run->state);
    int count = 1;
    bay_hit(run, BAY_REMARK(pool->aimed ? &sniper_hit : messages[pool->power], .team = unit, .other = by));
    if (pool->damage > 1 && epic_kind(&table, unit) == EPIC_WAR_ENGINE) {
        count = epic_roll_amount(run, pool->damage, SAY(ask_damage, .team = by), &damage_rolled);
        bay_note(run, SAY(points, .team = unit, .n = count));
    }
    table.work->load[unit] += count;
    for (int shields = bay_state_counter(run->state, unit, BAY_NONE, EPIC_SLOT_SHIELDS);
         pool->range == EPIC_AT_RANGE && count > 0 && shields > 0; count--) {
        shields--;
        bay_change(run, SAY(shielded, .team = unit, .n = shields), EPIC_SLOT_SHIELDS, shields);
    }
    uint8_t *hits = &epic_unit(run, unit)->hits[pool->power][pool->aimed];
    *hits = (uint8_t)MIN(*hits + count, HITS_MAX);
}

static void allocate(BayRun *run, int index)
{
    const EpicTable table = epic_table(run->world, run->state);
    const EpicPool *pool = pool_at(&table, index);
    const BaySet victims = list_victims(&table, pool);
    int left = epic_hits(run)[index];
    epic_hits(run)[index] = 0;
    if (bay_set_is_empty(&victims)) {
        bay_note(run, SAY(wasted, .n = left));
        return;
    }
    for (; left > 0; left--) {
        const int unit = choose_victim(run, pool, &victims, left);
        /* The referee may have picked a unit that is out of reach. */
        give_hit(run, pool, unit,
                 table.work->front[bay_set_has(&victims, unit) ? unit : bay_set_next(&victims, 0)].team);
    }
}

static bool has_hits(const BayRun *run, bool ordinary)
{
    const EpicTable table = epic_table(run->world, run->state);
    for (int pool = 0; pool < (int)table.work->pools->len; pool++) {
        if (epic_hits(run)[pool] > 0 && (pool_at(&table, pool)->power == EPIC_ORDINARY) == ordinary)
            return true;
    }
    return false;
}

int epic_stage_allocate(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const bool ordinary = has_hits(run, true);
    memset(table.work->load, 0, sizeof *table.work->load * (size_t)run->scenario->n_teams);
    /* The attacker's hits, then the defender's; and of each, those with less choice of victim first. */
    for (int turn = 0; turn < 4; turn++) {
        for (int index = 0; index < (int)table.work->pools->len; index++) {
            const EpicPool *pool = pool_at(&table, index);
            if (epic_hits(run)[index] > 0 && (pool->power == EPIC_ORDINARY) == ordinary &&
                epic_role(&table, pool->side) == turn / 2 && (pool->source == BAY_NONE) == (turn % 2 == 1))
                allocate(run, index);
        }
    }
    return EPIC_STAGE_SAVE;
}

BayRemark epic_judge_allocation(G_GNUC_UNUSED const BayWorld *world, G_GNUC_UNUSED const BayState *state,
                                const BayQuestion *question, const BayAnswer *answer,
                                G_GNUC_UNUSED BayPath *path)
{
    return BAY_REMARK(bay_set_has(&question->landmarks, answer->choice) ? &not_next : &not_in_reach,
                      .other = answer->choice);
}

int epic_after_blows(BayRun *run)
{
    if (has_hits(run, true) || has_hits(run, false))
        return EPIC_STAGE_ALLOCATE;
    if (epic_fight(run)->blows == EPIC_FIRST_BLOWS)
        return EPIC_STAGE_ATTACK;
    return epic_fight(run)->blows == EPIC_MAIN_BLOWS ? epic_check_stall(run) : EPIC_STAGE_RESULT;
}
