/* Defensive fire: who can shoot, at whom, and the rolls to hit. Guide III.A-E. */
#include "core/rules/fow2/fow2.h"

#include <glib/gi18n.h>

typedef struct {
    int weapon; /* or BAY_NONE */
    int dice;
    BaySet targets;
    BayRemark why_not;
} Shot;

/* Who fires when some teams hold their fire. */
typedef struct {
    BaySet firing;
    BaySet in_the_way; /* the firing teams, and the friends that can never be fired through */
    int dice;
} Volley;

static const BayWeapon *weapon_of(const FowTable *table, int team, int weapon)
{
    return &table->scenario->teams[team].is.weapons[weapon];
}

static int rate_of_fire(const FowTable *table, int team, const BayWeapon *weapon)
{
    return (int)weapon->values[fow_status(table, team, FOW_PINNED) ? FOW_PINNED_ROF : FOW_ROF].number;
}

static double field_of_fire(const FowTable *table, int team, const BayWeapon *weapon)
{
    if (weapon->values[FOW_ARC].text != NULL)
        return weapon->values[FOW_ARC].number;
    if (fow_kind(table, team) != FOW_GUN || fow_trait(table, team, FOW_TURNTABLE))
        return 360;
    return fow_trait(table, team, FOW_MAN_PACKED) ? 180 : 90;
}

/* With `one_will_do`, stops at the first target. A shot with none has the reason of its most nearly good one.
 */
static Shot aim_weapon(const FowTable *table, int team, int index, const BaySet *in_the_way, bool one_will_do)
{
    const BayWeapon *weapon = weapon_of(table, team, index);
    const BayShape base = fow_shape(table, team);
    const double range = fmin(weapon->values[FOW_RANGE].number, fow_inches(table, FOW_DEFENSIVE_FIRE));
    Shot shot = {BAY_NONE, 0, {{0}}, FOW_SAY(SAY_FIRE_FLAME, .team = team)};
    if (bay_has(weapon->traits, FOW_FLAME))
        return shot;
    if (rate_of_fire(table, team, weapon) == 0) {
        shot.why_not = FOW_SAY(SAY_FIRE_UNARMED, .team = team);
        return shot;
    }

    const FowNearest nearest = fow_nearest(table, &base, &table->fight->assaulting);
    shot.why_not = FOW_SAY(bay_within(nearest.gap, range) ? SAY_FIRE_ARC : SAY_FIRE_TOO_FAR, .team = team,
                           .other = nearest.team, .length = nearest.gap, .limit = range, .cue = BAY_CUE_TAPE);
    BAY_SET_FOREACH (target, &table->fight->assaulting) {
        const BayShape shape = fow_shape(table, target);
        if (!bay_gap_within(&base, &shape, range) ||
            !bay_in_arc(table->state->teams[team].pose, field_of_fire(table, team, weapon), &shape))
            continue;
        shot.why_not = FOW_SAY(SAY_FIRE_HIDDEN, .team = team, .other = target, .cue = BAY_CUE_TAPE);
        if (!fow_has_shot(table, team, target, field_of_fire(table, team, weapon), in_the_way))
            continue;
        bay_set_add(&shot.targets, target);
        shot.weapon = index;
        shot.dice = rate_of_fire(table, team, weapon);
        if (one_will_do)
            break;
    }
    return shot;
}

/* A team fires the weapon that gives it most dice. */
static Shot aim(const FowTable *table, int team, const BaySet *in_the_way, bool one_will_do)
{
    Shot best = {BAY_NONE, 0, {{0}}, FOW_SAY(SAY_FIRE_UNARMED, .team = team)};
    if (fow_status(table, team, FOW_DOUBLED)) {
        best.why_not = FOW_SAY(SAY_FIRE_DOUBLED, .team = team);
        return best;
    }
    for (int weapon = 0; weapon < table->scenario->teams[team].is.n_weapons; weapon++) {
        const Shot shot = aim_weapon(table, team, weapon, in_the_way, one_will_do);
        if (weapon == 0 || shot.dice > best.dice)
            best = shot;
    }
    return best;
}

/* The friends that block fire even when they do not fire themselves. */
static BaySet solid_friends(const FowTable *table)
{
    BaySet teams = fow_enemies_of(table, table->scenario->groups[table->fight->attacker].side);
    BAY_SET_FOREACH (team, &teams) {
        if (fow_on_foot(table, team))
            bay_set_remove(&teams, team);
    }
    return teams;
}

/* A team that cannot fire can be fired through, so the front ranks are settled before those behind them. */
static Volley plan_volley(const FowTable *table, const BaySet *willing)
{
    Volley volley = {.firing = *willing, .in_the_way = solid_friends(table)};
    BAY_SET_FOREACH (team, willing)
        bay_set_add(&volley.in_the_way, team);
    for (BaySet left = *willing; !bay_set_is_empty(&left);) {
        const int team = fow_nearest_pair(table, &left, &table->fight->assaulting).team;
        const int dice = aim(table, team, &volley.in_the_way, true).dice;
        bay_set_remove(&left, team);
        volley.dice += dice;
        if (dice == 0)
            bay_set_remove(&volley.firing, team);
        if (dice == 0 && fow_on_foot(table, team))
            bay_set_remove(&volley.in_the_way, team);
    }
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
        if (aim(table, firer, &in_the_way, true).dice == 0) {
            bay_set_remove(&in_the_way, team);
            bay_set_remove(&left, team);
        }
    }
    return left;
}

/* One of the teams whose holding fire would free the most dice, or BAY_NONE if nothing would be gained. */
static int suggest_holder(const FowTable *table, const BaySet *willing, const Volley *volley,
                          const BaySet *options)
{
    int holder = BAY_NONE;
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
    return holder;
}

/* Asks who holds fire, for as long as that could help. `willing` loses those teams. */
static Volley choose_volley(BayRun *run, BaySet *willing)
{
    const FowTable table = fow_table(run->world, run->state);
    for (;;) {
        const Volley volley = plan_volley(&table, willing);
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

static void explain_silence(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const Shot unhindered = aim(&table, team, NULL, true);
    BayRemark why = unhindered.dice > 0 ? FOW_SAY(SAY_FIRE_FRIENDS, .team = team) : unhindered.why_not;
    if (why.message == FOW_MESSAGE(SAY_FIRE_HIDDEN) && run->events != NULL) {
        why.terrain = fow_blocked_by(&table, team, why.other);
        why.message = FOW_MESSAGE(why.terrain != BAY_NONE ? SAY_FIRE_HIDDEN_BY : SAY_FIRE_HIDDEN);
    }
    bay_note(run, why);
}

static void add_modifier(BayRoll *roll, const char *why)
{
    roll->modifiers[roll->n_modifiers++] = (BayModifier){1, why};
    roll->needs++;
}

static void fire(BayRun *run, int team, const Shot *shot)
{
    const FowTable table = fow_table(run->world, run->state);
    const BayWeapon *weapon = weapon_of(&table, team, shot->weapon);
    BaySet exposed = {0};
    BAY_SET_FOREACH (target, &shot->targets) {
        if (fow_cover_from(run->world, run->state, team, target) == FOW_IN_THE_OPEN)
            bay_set_add(&exposed, target);
    }
    /* Conscript 2+, Trained 3+, Veteran 4+. */
    BayRoll roll = {FOW_ROLL_FIRE, shot->dice, 2 + fow_rating(&table, table.fight->attacker, FOW_SKILL)};
    const bool pinned = fow_status(&table, team, FOW_PINNED);
    if (bay_set_is_empty(&exposed))
        add_modifier(&roll, N_("concealed"));
    if (pinned && weapon->values[FOW_ROF].number == 1 && fow_option(&table, FOW_OPTION_PINNED_PENALTY) != 0)
        add_modifier(&roll, N_("pinned"));

    const BayShape base = fow_shape(&table, team);
    const int aimed_at =
        fow_nearest(&table, &base, bay_set_is_empty(&exposed) ? &shot->targets : &exposed).team;
    const int hits = bay_roll(run, fow_side(&table, team), roll,
                              FOW_SAY(SAY_ASK_FIRE, .team = team, .other = aimed_at, .cue = BAY_CUE_FIRE),
                              FOW_MESSAGE(pinned ? SAY_FIRES_PINNED : SAY_FIRES));
    table.work->fired[team] = shot->weapon;
    fow_fight(run)->teams[team].scored = hits;
    fow_fight(run)->fire_hits += hits;
    bay_matching_add_hits(table.work->matching, team, hits, &shot->targets);
}

int fow_stage_fire(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet defenders = fow_opponents(&table);
    if (bay_set_is_empty(&defenders))
        return FOW_STAGE_SAVE;
    BAY_SET_FOREACH (group, &table.fight->assaulted) {
        if (bay_has(run->scenario->groups[group].traits, FOW_RECCE))
            bay_note(run, FOW_SAY(SAY_RECCE_STANDS, .group = group));
    }

    const BaySet solid = solid_friends(&table);
    BaySet able = {0};
    BAY_SET_FOREACH (team, &defenders) {
        if (aim(&table, team, &solid, true).dice > 0)
            bay_set_add(&able, team);
    }
    BaySet willing = able;
    const Volley volley = choose_volley(run, &willing);

    bay_matching_clear(table.work->matching);
    BAY_SET_FOREACH (team, &defenders) {
        if (bay_set_has(&volley.firing, team)) {
            const Shot shot = aim(&table, team, &volley.in_the_way, false);
            fire(run, team, &shot);
        } else if (bay_set_has(&willing, team) || !bay_set_has(&able, team)) {
            explain_silence(run, team);
        }
    }
    return fow_resolve_fire(run, &volley.firing);
}
