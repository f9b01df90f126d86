/* Defensive fire: who may shoot, and the rolls to hit. Guide III. */
#include "core/rules/fow2/fow2.h"

#include <glib/gi18n.h>

/* The concealing area in which a team began its charge, or BAY_NONE. */
static int lurking_place(const FowTable *table, int team)
{
    const BayShape start =
        bay_shape_of_base(table->scenario->teams[team].is.base, table->fight->teams[team].origin);
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_grow(bay_shape_bounds(&start), BAY_TOLERANCE)) {
        const int piece = near.item;
        const int cover = fow_terrain_value(table, piece, FOW_COVER);
        const bool conceals =
            cover != FOW_COVER_NONE && (cover != FOW_COVER_LOW || fow_kind(table, team) == FOW_INFANTRY);
        if (conceals && !fow_terrain_type(table, piece)->raised && !fow_is_linear_obstacle(table, piece) &&
            fow_is_in(table, piece, &start))
            return piece;
    }
    return BAY_NONE;
}

static bool lay_low(const FowTable *table, int team)
{
    return !fow_status(table, team, FOW_MOVED) && !fow_status(table, team, FOW_SHOT) &&
           !fow_status(table, team, FOW_FULL_ROF) && bay_set_is_empty(&table->work->team_shot_at[team]);
}

static BayRemark find_stalker(const FowTable *table, int vehicle)
{
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        const BayShape base = fow_shape(table, team);
        if (!fow_fights_as_infantry(table, team) || !lay_low(table, team) ||
            !fow_contact(table, &base, vehicle).made)
            continue;
        const int piece = lurking_place(table, team);
        if (piece != BAY_NONE)
            return FOW_SAY(SAY_FIRE_SNEAKED, .team = vehicle, .other = team, .terrain = piece);
    }
    return BAY_NO_REMARK;
}

/* What silences a team whatever it could aim at. */
static BayRemark why_silenced(const FowTable *table, int team)
{
    if (fow_is_stalled(table, team))
        return FOW_SAY(SAY_STAYS_STALLED, .team = team);
    if (fow_status(table, team, FOW_DOUBLED))
        return FOW_SAY(SAY_FIRE_DOUBLED, .team = team);
    return fow_is_vehicle(table, team) ? find_stalker(table, team) : BAY_NO_REMARK;
}

static BaySet bunkers_among(const FowTable *table, const BaySet *teams)
{
    BaySet bunkers = {0};
    BAY_SET_FOREACH (team, teams) {
        if (fow_kind(table, team) == FOW_BUNKER)
            bay_set_add(&bunkers, team);
    }
    return bunkers;
}

static void add_supporting_bunkers(BayRun *run, const BaySet *defenders, BaySet *firers)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet involved = bunkers_among(&table, defenders);
    const BayPair assaulted = fow_nearest_pair(&table, &involved, &table.fight->assaulting);
    if (!bay_within(assaulted.gap, fow_inches(&table, FOW_CHARGE)))
        return;
    const BaySet enemies = fow_enemies_of(&table, run->scenario->groups[table.fight->attacker].side);
    const BaySet bunkers = bunkers_among(&table, &enemies);
    BAY_SET_FOREACH (bunker, &bunkers) {
        const BayShape base = fow_shape(&table, bunker);
        if (bay_set_has(defenders, bunker) || fow_side(&table, bunker) != fow_side(&table, assaulted.team) ||
            !bay_within(fow_nearest(&table, &base, &table.fight->assaulting).gap,
                        fow_inches(&table, FOW_DEFENSIVE_FIRE)))
            continue;
        bay_note(run, FOW_SAY(SAY_BUNKER_SUPPORTS, .team = bunker, .other = assaulted.team));
        bay_set_add(firers, bunker);
    }
}

BayRemark fow_why_no_fire(const BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    BayRemark why = why_silenced(&table, team);
    if (why.message == NULL) {
        const FowSalvo unhindered = fow_aim(&table, team, (FowAim){.one_will_do = true});
        why = unhindered.dice > 0 ? FOW_SAY(SAY_FIRE_FRIENDS, .team = team) : unhindered.why_not;
    }
    if (why.message == FOW_MESSAGE(SAY_FIRE_HIDDEN)) {
        why.terrain = fow_blocked_by(&table, team, why.other);
        why.message = FOW_MESSAGE(why.terrain != BAY_NONE ? SAY_FIRE_HIDDEN_BY : SAY_FIRE_HIDDEN);
    }
    return why;
}

static void add_modifier(BayRoll *roll, const char *why)
{
    roll->modifiers[roll->n_modifiers++] = (BayModifier){1, why};
    roll->needs++;
}

static BaySet exposed_to(const FowTable *table, int team, const BaySet *targets)
{
    const uint64_t key =
        bay_digest_set(bay_digest(fow_digest_table(table, FOW_MEMO_EXPOSED), (uint64_t)team), targets);
    BaySet exposed = {0};
    if (bay_memo_recall_set(table->world->memo, key, &exposed))
        return exposed;
    BAY_SET_FOREACH (target, targets) {
        if (fow_cover_from(table->world, table->state, team, target) == FOW_IN_THE_OPEN)
            bay_set_add(&exposed, target);
    }
    bay_memo_keep_set(table->world->memo, key, &exposed);
    return exposed;
}

static void roll_to_hit(BayRun *run, FowTable table, int team, const FowShot *shot)
{
    const bool mg = fow_is_vehicle_mg(&table, team, shot->weapon);
    const BaySet exposed = exposed_to(&table, team, &shot->targets);
    /* Conscript 2+, Trained 3+, Veteran 4+. */
    BayRoll roll = {FOW_ROLL_FIRE, shot->dice, 2 + fow_rating(&table, table.fight->attacker, FOW_SKILL),
                    .scores = true};
    const bool pinned = fow_fires_pinned(&table, team, shot->weapon);
    if (bay_set_is_empty(&exposed))
        add_modifier(&roll, N_("concealed"));
    if (pinned && fow_weapon(&table, team, shot->weapon)->values[FOW_ROF].number == 1 &&
        fow_option(&table, FOW_OPTION_PINNED_PENALTY) != 0)
        add_modifier(&roll, N_("pinned"));

    const BayShape base = fow_shape(&table, team);
    const int aimed_at =
        bay_recording(run)
            ? fow_nearest(&table, &base, bay_set_is_empty(&exposed) ? &shot->targets : &exposed).team
            : BAY_NONE;
    const bool named = mg || run->scenario->teams[team].is.n_weapons > 1;
    int result = pinned ? SAY_FIRES_PINNED : SAY_FIRES;
    if (named)
        result = mg ? SAY_FIRES_MG : SAY_FIRES_WEAPON;
    const BayRemark prompt = FOW_SAY(named ? SAY_ASK_FIRE_WEAPON : SAY_ASK_FIRE, .team = team,
                                     .other = aimed_at, .weapon = shot->weapon, .cue = BAY_CUE_FIRE);
    const int hits = bay_roll(run, fow_side(&table, team), roll, prompt, FOW_MESSAGE(result));
    fow_fight(run)->fire_hits += hits;
    bay_matching_add_hits(table.work->matching, team, shot->weapon, hits, &shot->targets);
}

static int find_aa_weapon(const FowTable *table, int team, const FowSalvo *salvo)
{
    for (int i = 0; i < salvo->count && fow_is_vehicle(table, team); i++) {
        if (bay_has(fow_weapon(table, team, salvo->shots[i].weapon)->traits, FOW_AA))
            return salvo->shots[i].weapon;
    }
    return BAY_NONE;
}

/* Asks only what makes a difference: the weapon to use against armour, and whether to open the hatches. */
static FowSalvo choose_salvo(BayRun *run, FowTable table, int team, const BaySet *in_the_way)
{
    const int side = fow_side(&table, team);
    FowAim aim = {in_the_way};
    FowSalvo salvo = fow_aim(&table, team, aim);
    if (run->scenario->teams[team].is.n_weapons > 1 &&
        fow_find_working_tank(&table, &table.fight->assaulting) != BAY_NONE) {
        const FowSalvo heavy = fow_aim(&table, team, (FowAim){in_the_way, .anti_tank = true});
        const int weapon = heavy.count > 0 ? heavy.shots[0].weapon : BAY_NONE;
        aim.anti_tank = heavy.count > 0 && salvo.count > 0 && weapon != salvo.shots[0].weapon &&
                        fow_find_working_tank(&table, &heavy.shots[0].targets) != BAY_NONE &&
                        bay_choose_word(run, FOW_ASK_WEAPON, side,
                                        FOW_SAY(SAY_ASK_WEAPON, .team = team, .weapon = weapon),
                                        FOW_DO_ANTI_TANK) == FOW_DO_ANTI_TANK;
        if (aim.anti_tank)
            salvo = heavy;
    }
    const int aa = find_aa_weapon(&table, team, &salvo);
    if (aa == BAY_NONE || !fow_is_armoured(&table, team) || fow_hatches_are_open(&table, team) ||
        bay_choose_word(run, FOW_ASK_AA, side, FOW_SAY(SAY_ASK_AA, .team = team, .weapon = aa),
                        FOW_DO_FIRE_AA) == FOW_DO_FIRE_AA)
        return salvo;
    bay_note(run, FOW_SAY(SAY_HOLDS_AA, .team = team, .weapon = aa));
    aim.hold_aa = true;
    return fow_aim(&table, team, aim);
}

static void note_idle_main_gun(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!bay_recording(run) || fow_find_working_tank(&table, &table.fight->assaulting) != BAY_NONE)
        return;
    for (int weapon = 0; weapon < run->scenario->teams[team].is.n_weapons; weapon++) {
        if (!fow_can_hit_infantry(&table, team, weapon) &&
            !bay_has(fow_weapon(&table, team, weapon)->traits, FOW_FLAME))
            bay_note(run, FOW_SAY(SAY_FIRE_MAIN_GUN, .team = team, .weapon = weapon));
    }
}

/* Opening its hatches is the one change to a team while they fire, and no aim turns on that. */
static void fire(BayRun *run, FowTable table, int team, const BaySet *in_the_way)
{
    note_idle_main_gun(run, team);
    const FowSalvo salvo = choose_salvo(run, table, team, in_the_way);
    for (int i = 0; i < salvo.count; i++)
        roll_to_hit(run, table, team, &salvo.shots[i]);
    const int aa = find_aa_weapon(&table, team, &salvo);
    if (aa != BAY_NONE && fow_is_armoured(&table, team))
        bay_set_status(run, FOW_SAY(SAY_OPENS_HATCHES, .team = team, .weapon = aa), FOW_FIRED_AA, true);
}

/* The teams of the assaulted platoons, less recce that are not to fire. */
static BaySet list_defenders(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet platoons = fow_platoons(&table, false);
    BaySet defenders = {0};
    BAY_SET_FOREACH (group, &platoons) {
        const BaySet teams = fow_teams_of(&table, group);
        if (bay_set_has(&table.fight->caught, group))
            bay_note(run, FOW_SAY(SAY_FIRE_CAUGHT, .group = group));
        else if (bay_has(bay_state_group_status(run->state, group), FOW_DISENGAGED))
            bay_note(run, FOW_SAY(SAY_FIRE_DISENGAGED, .group = group));
        else
            bay_set_add_all(&defenders, &teams);
    }
    bay_set_remove_all(&defenders, &table.fight->withdrawn);
    return defenders;
}

FowVolley fow_plan_fire(BayRun *run, BaySet *defenders)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet opponents = fow_fighters(&table, false);
    *defenders = list_defenders(run);
    add_supporting_bunkers(run, &opponents, defenders);
    BaySet firers = {0};
    BAY_SET_FOREACH (team, defenders) {
        if (why_silenced(&table, team).message == NULL)
            bay_set_add(&firers, team);
    }
    return fow_choose_volley(run, &firers);
}

int fow_stage_fire(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    fow_offer_disengaging(run);
    const BaySet opponents = fow_fighters(&table, false);
    const BaySet told = fow_take_told_losses(run, &table.fight->assaulting);
    if (bay_set_is_empty(&opponents))
        return FOW_STAGE_SAVE;
    if (table.fight->told)
        return fow_resolve_told_fire(run, &told);

    BaySet defenders;
    const FowVolley volley = fow_plan_fire(run, &defenders);
    const FowTable still = fow_still_table(run);
    bay_matching_clear(table.work->matching);
    BAY_SET_FOREACH (team, &defenders) {
        if (bay_set_has(&volley.firing, team))
            fire(run, still, team, &volley.in_the_way);
        else if (!bay_set_has(&volley.holding, team) && bay_recording(run))
            bay_note(run, fow_why_no_fire(run, team));
    }
    return fow_resolve_fire(run);
}
