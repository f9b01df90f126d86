/* Which of the defenders fire, when some stand in the way of others. Guide III.D. */
#include "core/rules/fow2/fow2.h"

static int dice_past(const FowTable *table, int team, const BaySet *in_the_way)
{
    return fow_aim(table, team, (FowAim){in_the_way, .one_will_do = true}).dice;
}

/* The friends that block fire even when they do not fire themselves, of those near enough to be in the way.
 */
static BaySet solid_friends(const FowTable *table)
{
    BaySet teams = fow_enemies_of(table, table->scenario->groups[table->fight->attacker].side);
    const BayBounds ground = fow_ground_of_fight(table);
    BAY_SET_FOREACH (team, &teams) {
        if (!bay_bounds_hold(ground, bay_bounds_around(table->state->teams[team].pose.at, 0)) ||
            fow_on_foot(table, team))
            bay_set_remove(&teams, team);
    }
    return teams;
}

/* A team that cannot fire can be fired through, so the front ranks are settled before those behind them. */
static FowVolley plan_volley(const FowTable *table, const BaySet *willing)
{
    const uint64_t key = bay_digest_set(fow_digest_table(table, FOW_MEMO_VOLLEY), willing);
    FowVolley volley;
    if (bay_memo_recall(table->world->memo, key, &volley))
        return volley;
    volley = (FowVolley){.firing = *willing, .in_the_way = solid_friends(table)};
    BAY_SET_FOREACH (team, willing)
        bay_set_add(&volley.in_the_way, team);
    for (BaySet left = *willing; !bay_set_is_empty(&left);) {
        const int team = fow_nearest_pair(table, &left, &table->fight->assaulting).team;
        const int dice = dice_past(table, team, &volley.in_the_way);
        bay_set_remove(&left, team);
        volley.dice += dice;
        if (dice == 0)
            bay_set_remove(&volley.firing, team);
        if (dice == 0 && fow_on_foot(table, team))
            bay_set_remove(&volley.in_the_way, team);
    }
    bay_memo_keep(table->world->memo, key, &volley, sizeof volley);
    return volley;
}

/* The willing teams, less a set with no spare member that must hold fire for this one to get its shot. */
static BaySet make_way_for(const FowTable *table, const BaySet *willing, int firer)
{
    BaySet left = *willing;
    BaySet in_the_way = solid_friends(table);
    BAY_SET_FOREACH (team, willing) {
        if (team == firer || !fow_on_foot(table, team))
            continue;
        bay_set_add(&in_the_way, team);
        if (dice_past(table, firer, &in_the_way) == 0) {
            bay_set_remove(&in_the_way, team);
            bay_set_remove(&left, team);
        }
    }
    return left;
}

/* One of the teams whose holding fire would free the most dice, or BAY_NONE if nothing would be gained. */
static int suggest_holder(const FowTable *table, const BaySet *willing, const FowVolley *volley,
                          const BaySet *options)
{
    const uint64_t key = bay_digest_set(fow_digest_table(table, FOW_MEMO_HOLDER), willing);
    int holder = BAY_NONE;
    if (bay_memo_recall(table->world->memo, key, &holder))
        return holder;
    int most = volley->dice;
    BAY_SET_FOREACH (blocked, willing) {
        if (bay_set_has(&volley->firing, blocked))
            continue;
        const BaySet left = make_way_for(table, willing, blocked);
        const int dice = plan_volley(table, &left).dice;
        BAY_SET_FOREACH (team, options) {
            if (dice > most && !bay_set_has(&left, team)) {
                most = dice;
                holder = team;
            }
        }
    }
    bay_memo_keep(table->world->memo, key, &holder, sizeof holder);
    return holder;
}

/* Asks who holds fire, for as long as that could help. `willing` loses those teams. */
static FowVolley ask_who_holds(BayRun *run, BaySet *willing)
{
    const FowTable table = fow_still_table(run);
    for (;;) {
        const FowVolley volley = plan_volley(&table, willing);
        BaySet options = {0};
        BAY_SET_FOREACH (team, &volley.firing) {
            if (fow_on_foot(&table, team))
                bay_set_add(&options, team);
        }
        if (bay_set_count(&volley.firing) == bay_set_count(willing) || bay_set_is_empty(&options))
            return volley;

        const int suggested = suggest_holder(&table, willing, &volley, &options);
        int blocked = bay_set_next(willing, 0);
        while (bay_set_has(&volley.firing, blocked))
            blocked = bay_set_next(willing, blocked + 1);
        const int holder = bay_choose(run, FOW_ASK_HOLD_FIRE, fow_side(&table, blocked),
                                      FOW_SAY(SAY_ASK_HOLD, .team = blocked), &options, suggested);
        if (holder == BAY_NONE)
            return volley;
        bay_set_remove(willing, holder);
        bay_note(run, FOW_SAY(SAY_HOLDS_FIRE, .team = holder));
    }
}

BaySet fow_able_to_fire(const FowTable *table, const BaySet *firers)
{
    const uint64_t key = bay_digest_set(fow_digest_table(table, FOW_MEMO_FIRERS), firers);
    BaySet able = {0};
    if (bay_memo_recall_set(table->world->memo, key, &able))
        return able;
    const BaySet solid = solid_friends(table);
    BAY_SET_FOREACH (team, firers) {
        if (dice_past(table, team, &solid) > 0)
            bay_set_add(&able, team);
    }
    bay_memo_keep_set(table->world->memo, key, &able);
    return able;
}

FowVolley fow_choose_volley(BayRun *run, const BaySet *firers)
{
    const FowTable table = fow_still_table(run);
    const BaySet able = fow_able_to_fire(&table, firers);
    BaySet willing = able;
    FowVolley volley = ask_who_holds(run, &willing);
    volley.holding = able;
    bay_set_remove_all(&volley.holding, &willing);
    return volley;
}
