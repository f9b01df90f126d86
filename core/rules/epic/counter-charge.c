/* Counter-charges: the defender's before the first round, and both sides' before any other. */
#include "core/rules/epic/epic.h"

/* The cosine of 30 degrees. */
#define STRAIGHT 0.866

MESSAGE(ask_move, COUNTER, N_("{team} may counter-charge up to {limit}, straight at {other}."));
MESSAGE(ask_alight, TRANSPORT, N_("{team} may get off within {limit} of {other}, or stay aboard."));
MESSAGE(touches, COUNTER, N_("{team} counter-charges {length}, into contact with {other}."));
MESSAGE(closes, COUNTER, N_("{team} counter-charges {length} towards {other}."));
MESSAGE(alights, TRANSPORT, N_("{team} gets off {other}."));
MESSAGE(not_straight, COUNTER, N_("{team} must go straight at {other}, the nearest enemy with room for it."));
MESSAGE(drawn_in, COUNTER, N_("{group} is in contact with the enemy, and joins the assault."));
MESSAGE(hold, COUNTER, N_("No unit of {side} counter-charges."));

double epic_counter_reach(const EpicTable *table, int unit)
{
    const double speed = epic_speed(table, unit);
    if (speed <= 0)
        return 0;
    return epic_cm(table, bay_within(epic_cm(table, EPIC_FAST), speed) ? EPIC_FAST_STEP : EPIC_STEP);
}

static BayNearest nearest_with_room(const EpicTable *table, int unit, const BayShape *base, BaySet enemies)
{
    for (;;) {
        const BayNearest nearest = epic_nearest(table, base, &enemies);
        if (nearest.team == BAY_NONE || bay_within(nearest.gap, 0) ||
            epic_has_room(table, nearest.team, unit))
            return nearest;
        bay_set_remove(&enemies, nearest.team);
    }
}

static bool goes_straight(const EpicTable *table, int unit, const BayShape *end, const BaySet *enemies,
                          BayNearest quarry)
{
    const BayShape start = epic_shape(table, unit);
    const double moved = bay_distance(start.centre, end->centre);
    BAY_SET_FOREACH (enemy, enemies) {
        if (!epic_is_within(table, &start, enemy, quarry.gap + EPIC_LEVEL) ||
            !epic_has_room(table, enemy, unit))
            continue;
        const BayShape target = epic_shape(table, enemy);
        const double gap = bay_gap_distance(end, &target);
        if (bay_within(gap, 0) || quarry.gap - gap >= STRAIGHT * moved - EPIC_LEVEL)
            return true;
    }
    return false;
}

static BaySet opponents_of(const EpicTable *table, int unit)
{
    return epic_units_on(table, table->fight->sides[1 - epic_role(table, epic_side(table, unit))]);
}

static BayRemark judge_end(const EpicTable *table, int unit, const BayShape *end)
{
    const BaySet enemies = opponents_of(table, unit);
    const BayShape start = epic_shape(table, unit);
    const BayRemark refusal = epic_judge_place(table, unit, end, &enemies);
    if (refusal.message != NULL || epic_is_aboard(table, unit))
        return refusal;
    const BayNearest quarry = nearest_with_room(table, unit, &start, enemies);
    return goes_straight(table, unit, end, &enemies, quarry)
               ? BAY_NO_REMARK
               : SAY(not_straight, .team = unit, .other = quarry.team, .cue = BAY_CUE_TAPE);
}

BayRemark epic_judge_counter_charge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                    const BayAnswer *answer, BayPath *path)
{
    const EpicTable table = epic_table(world, state);
    if (bay_pose_same(answer->pose, state->teams[answer->team].pose))
        return BAY_NO_REMARK;
    const BaySpots spots = epic_plan(&table, answer->team, question->reach, NULL, NULL);
    const BayShape end = epic_shape_at(&table, answer->team, answer->pose);
    const BayRemark refusal = epic_judge_path(&table, &spots, answer->team, answer->pose, path);
    return refusal.message != NULL ? refusal : judge_end(&table, answer->team, &end);
}

typedef struct {
    const EpicTable *table;
    int unit, quarry;
    bool contact;
    BaySet rest; /* of its formation */
    const BaySet *enemies;
} Search;

static double price(const void *data, const BayShape *base, G_GNUC_UNUSED BayPose pose)
{
    const Search *search = data;
    const EpicTable *table = search->table;
    const BayLinks links = epic_links(table);
    const BayShape target = epic_shape(table, search->quarry);
    const double gap = bay_gap_distance(base, &target);
    if (bay_within(gap, 0) != search->contact ||
        bay_chain_shortfall(&links, search->unit, base, &search->rest) > 0)
        return INFINITY;
    /* To touch the nearest enemy is to have gone straight at it. */
    const BayRemark refusal = search->contact ? epic_judge_place(table, search->unit, base, search->enemies)
                                              : judge_end(table, search->unit, base);
    if (refusal.message != NULL)
        return INFINITY;
    return search->contact || epic_is_aboard(table, search->unit) ? 0 : 2 * gap;
}

/* Into contact if it fights better there, or closer if it has nobody to shoot at; but never so as to break up
 * its formation, or to draw another enemy formation in. Passengers get off. */
static BayMove suggest(const EpicTable *table, int unit, double reach, BayNearest quarry,
                       const BaySet *enemies, const BaySet *fighters)
{
    BayMove move = bay_stay(table->state, unit);
    const BayShape base = epic_shape(table, unit);
    const bool aboard = epic_is_aboard(table, unit);
    const bool contact = bay_within(quarry.gap, reach) && epic_prefers_contact(table, unit, quarry.team);
    if (!aboard && (!bay_set_has(fighters, quarry.team) ||
                    (!contact && epic_quarry(table, unit, &base, fighters).team != BAY_NONE)))
        return move;
    Search search = {table,
                     unit,
                     quarry.team,
                     contact && bay_set_has(fighters, quarry.team),
                     epic_units_of(table, epic_group(table, unit)),
                     enemies};
    bay_set_remove(&search.rest, unit);
    const BaySet body = epic_main_body(table, &search.rest);
    if (bay_set_count(&body) < bay_set_count(&search.rest))
        return move;
    const BaySpots spots = epic_plan(table, unit, reach, NULL, NULL);
    const BayShape target = epic_shape(table, quarry.team);
    const BaySpotSearch wanted = {.tidiness = 1, .per_inch = 1, .price = price, .data = &search};
    if (search.contact) {
        bay_spots_add_touching(&spots, &target);
        if (bay_spots_best(&spots, table->work->planner, &wanted, &move) || !aboard)
            return move;
        bay_spots_clear(&spots);
        search.contact = false;
    }
    const BayVec heading = bay_away(&base, &target);
    if (aboard)
        bay_spots_add_around(&spots, heading, spots.start.facing, BAY_SPOT_RINGS);
    for (int halves = 1; !aboard && halves <= 2; halves++)
        bay_spots_add(&spots,
                      (BayPose){bay_along(base.centre, heading, reach * halves / 2), spots.start.facing}, 0);
    bay_spots_best(&spots, table->work->planner, &wanted, &move);
    return move;
}

void epic_draw_in(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    for (int group = 0; group < run->scenario->n_groups; group++) {
        const int side = run->scenario->groups[group].side;
        if ((table.formations[group].flags & EPIC_INVOLVED) != 0 ||
            side != table.fight->sides[epic_role(&table, side)])
            continue;
        const BaySet units = epic_units_of(&table, group);
        const BaySet enemies = epic_fighters(&table, 1 - epic_role(&table, side));
        if (!bay_within(bay_nearest_pair(run->world, run->state, &units, &enemies).gap, 0))
            continue;
        epic_involve(run, group);
        bay_note(run, SAY(drawn_in, .group = group));
    }
}

static bool may_alight(const EpicTable *table, int unit, const BaySet *enemies)
{
    const BayShape vehicle = epic_shape(table, table->state->teams[unit].carrier);
    const BaySet touching = epic_touching(table, &vehicle, enemies);
    return bay_set_count(&touching) < 2;
}

static bool counter_charge_with(BayRun *run, int unit, const BaySet *enemies, const BaySet *fighters)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int carrier = run->state->teams[unit].carrier;
    const double reach =
        carrier != BAY_NONE ? epic_alighting_reach(&table, unit) : epic_counter_reach(&table, unit);
    const BayShape base = epic_shape(&table, unit);
    const BayNearest quarry = nearest_with_room(&table, unit, &base, *enemies);
    if (quarry.team == BAY_NONE || reach <= 0 ||
        (carrier != BAY_NONE ? !may_alight(&table, unit, enemies) : bay_within(quarry.gap, 0)))
        return false;
    const BayMove suggested = suggest(&table, unit, reach, quarry, enemies, fighters);
    const BayRemark prompt =
        carrier != BAY_NONE
            ? SAY(ask_alight, .team = unit, .other = carrier, .limit = epic_cm(&table, EPIC_STEP))
            : SAY(ask_move, .team = unit, .other = quarry.team, .limit = reach);
    const BayMove move = bay_choose_move(run, EPIC_ASK_COUNTER_CHARGE, prompt, reach, enemies, &suggested);
    if (bay_pose_same(move.pose, run->state->teams[unit].pose))
        return false;
    const BayShape end = epic_shape_at(&table, unit, move.pose);
    const BayNearest nearest = epic_nearest(&table, &end, enemies);
    if (carrier != BAY_NONE)
        epic_move(run, SAY(alights, .team = unit, .other = carrier), &move);
    else if (bay_within(nearest.gap, 0))
        epic_move(run, SAY(touches, .team = unit, .other = nearest.team, .limit = reach), &move);
    else
        epic_move(run, SAY(closes, .team = unit, .other = quarry.team, .limit = reach), &move);
    return true;
}

static void counter_charge(BayRun *run, int role)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, role, EPIC_FIGHTING);
    const BaySet enemies = epic_units_on(&table, table.fight->sides[1 - role]);
    const BaySet fighters = epic_fighters(&table, 1 - role);
    bool any = false;
    BAY_SET_FOREACH (group, &groups) {
        BaySet passengers = epic_members(&table, group);
        const BaySet units = epic_units_of(&table, group);
        bay_set_remove_all(&passengers, &units);
        BAY_SET_FOREACH (unit, &units)
            any |= counter_charge_with(run, unit, &enemies, &fighters);
        BAY_SET_FOREACH (unit, &passengers)
            any |= counter_charge_with(run, unit, &enemies, &fighters);
        epic_end_move(run, group);
        /* One that has broken on the way fights on as a broken formation. */
        epic_formation(run, group)->flags &= (uint16_t)~EPIC_LEAVING;
    }
    epic_draw_in(run);
    if (!any && !bay_set_is_empty(&groups))
        bay_note(run, SAY(hold, .group = bay_set_next(&groups, 0)));
}

int epic_stage_counter_charge(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int first = table.fight->loser == EPIC_ATTACKER ? EPIC_DEFENDER : EPIC_ATTACKER;
    run->state->round += table.fight->fought;
    if (!table.fight->fought)
        epic_draw_in(run);
    if (run->state->round > 1)
        counter_charge(run, first);
    counter_charge(run, run->state->round > 1 ? 1 - first : EPIC_DEFENDER);
    return EPIC_STAGE_ATTACK;
}
