/* One Close Combat attack on personnel. */
#include "core/rules/asl/asl.h"

MESSAGE(strength, COMBAT_ODDS, N_("{team} attacks with {total} against {half}: {items}."));
MESSAGE(rolls, COMBAT_ODDS,
        N_("{team} attacks {other} at {column}, for a kill number of {number}, at {modifier}."));
MESSAGE(kills, COMBAT_ODDS,
        N_("On column {column}, with a modifier of {modifier}, {team} totals {total}: under the kill number "
           "of {number}."));
MESSAGE(grazes, COMBAT_ODDS,
        N_("On column {column}, with a modifier of {modifier}, {team} totals {total}: exactly the kill "
           "number of {number}."));
MESSAGE(misses, COMBAT_ODDS,
        N_("On column {column}, with a modifier of {modifier}, {team} totals {total}: over the kill number "
           "of {number}."));
MESSAGE(joins, DECLARATION, N_("{team} joins {other} in one attack."));
MESSAGE(included, DECLARATION, N_("{team} is attacked along with {other}."));
MESSAGE(differs, COMBAT_MODIFIERS, N_("Against {team} it is {modifier}, and totals {total}."));
MESSAGE(slips, INFILTRATION,
        N_("An Original 2 lets {team} leave at once. For a MMC it may also make a leader, which Bayonet "
           "leaves to you."));
MESSAGE(fumbles, INFILTRATION, N_("An Original 12 lets {team} leave at once."));

#define COLUMNS 14

static const BayChart chart = {N_("Close Combat Table"),
                               COLUMNS,
                               2,
                               (const char *const[]){"<1-8", "1-8", "1-6", "1-4", "1-2", "1-1", "3-2", "2-1",
                                                     "3-1", "4-1", "6-1", "8-1", "10-1", ">10-1"},
                               (const char *const[]){N_("Kill number"), N_("Hand-to-hand")},
                               (const char *const[]){"0",  "1",  "2",  "3",  "4",  "5",  "6",  "7", "8", "9",
                                                     "10", "11", "12", "13", "2",  "3",  "4",  "5", "6", "7",
                                                     "8",  "9",  "10", "11", "12", "13", "14", "15"}};

static int odds_column(const BayBoard *board, int attack, int defence)
{
    static const int ratios[][2] = {{1, 8}, {1, 6}, {1, 4}, {1, 2}, {1, 1}, {3, 2},
                                    {2, 1}, {3, 1}, {4, 1}, {6, 1}, {8, 1}, {10, 1}};
    int column = 0;
    while (column < (int)G_N_ELEMENTS(ratios) && attack * ratios[column][1] >= defence * ratios[column][0])
        column++;
    return column + (bay_board_option(board, ASL_OPTION_OVER_TEN) != 0 ? attack > 10 * defence
                                                                       : attack >= 11 * defence);
}

static int worth(const BayBoard *board, int unit)
{
    return ASL_FP * (asl_is_smc(board, unit) || asl_is_unarmed(board, unit) ? 1 : asl_firepower(board, unit));
}

static BayRoll strength_of(const BayBoard *board, const BaySet *attackers, const BaySet *targets)
{
    BayRoll power = {.parts = ASL_FP};
    BAY_SET_FOREACH (unit, attackers) {
        BayRoll own = {0};
        if (asl_is_hull(board, unit))
            asl_add_vehicle_arms(board, unit, &own);
        else
            asl_add(&own, worth(board, unit),
                    asl_is_smc(board, unit)       ? N_("SMC")
                    : asl_is_unarmed(board, unit) ? N_("unarmed")
                                                  : N_("inherent"));
        asl_scale(&own, 1, bay_board_is(board, unit, ASL_PINNED) ? 2 : 1, N_("halved while pinned"));
        asl_scale(&own, 1, asl_is_rolling(board, unit) ? 2 : 1, N_("halved in Motion"));
        asl_scale(&own, 1, asl_counter(board, unit, ASL_MOUNT) == ASL_ON_SIDECAR ? 2 : 1,
                  N_("halved as Mounted Fire"));
        asl_scale(&own, 1, bay_board_has(board, unit, ASL_GUARD) ? 2 : 1,
                  N_("halved for guarding prisoners"));
        asl_add_all(&power, &own);
    }
    asl_scale(&power, 1, asl_find(board, targets, asl_is_concealed) != BAY_NONE ? 2 : 1,
              N_("halved against concealed units"));
    return power;
}

static int excess_squads(const BayBoard *board, int unit)
{
    BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    friends = asl_only(board, &friends, asl_is_troops);
    return MAX(asl_squads_in(board, &friends) - 5, 0) / 2;
}

/* A unit in Crest status protects the hexside that it faces, and the two beside it. */
static bool is_outflanked(const BayBoard *board, int unit)
{
    const int place = bay_board_hex(board, unit);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    BAY_SET_FOREACH (enemy, &enemies) {
        const int from = asl_read(board, asl_body(board, enemy))->from;
        if (asl_can_fight(board, enemy) && (from == BAY_NO_HEX || asl_flag(board, enemy, ASL_WAS_IN_MELEE) ||
                                            bay_hex_range(board->grid, place, from) != 1 ||
                                            fabs(bay_facing_turn(board->state->teams[unit].pose.facing,
                                                                 asl_bearing(board, place, from))) > 61))
            return true;
    }
    return false;
}

void asl_add_footing(const BayBoard *board, const BaySet *units, int sign, BayRoll *drm)
{
    static const BayModifier causes[] = {
        {1, N_("CX")},           {1, N_("TI")},           {1, N_("rider")},
        {1, N_("on wire")},      {1, N_("above Panjis")}, {1, N_("above a Bank")},
        {2, N_("Crest status")}, {2, N_("on skis")},      {2, N_("passenger")}};
    bool found[G_N_ELEMENTS(causes)] = {false};
    BAY_SET_FOREACH (unit, units) {
        const int position = asl_counter(board, unit, ASL_POSITION);
        const bool has[G_N_ELEMENTS(causes)] = {bay_board_is(board, unit, ASL_CX),
                                                bay_board_is(board, unit, ASL_TI),
                                                asl_is_rider(board, unit),
                                                position == ASL_AT_WIRE,
                                                position == ASL_AT_PANJI,
                                                position == ASL_AT_BANK,
                                                position == ASL_AT_CREST && is_outflanked(board, unit),
                                                asl_counter(board, unit, ASL_MOUNT) == ASL_ON_SKIS,
                                                asl_carrier(board, unit) != BAY_NONE &&
                                                    !asl_is_rider(board, unit)};
        for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
            found[i] |= has[i] && asl_is_personnel(board, unit);
    }
    /* What hinders the one and exposes the other are separate items. */
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        bay_roll_add_bonus(drm, found[i] ? sign * causes[i].value : 0, causes[i].why);
    bay_roll_add_bonus(drm, sign * excess_squads(board, bay_set_next(units, 0)), N_("overstacked"));
}

void asl_add_direction(const BayBoard *board, const BaySet *attackers, BayRoll *drm)
{
    const int leader = asl_best_leader(board, attackers, BAY_NONE);
    bool berserk = false;
    BAY_SET_FOREACH (unit, attackers) {
        berserk |= bay_board_is(board, unit, ASL_BERSERK);
        asl_add(drm, -(asl_kind(board, unit) == ASL_KIND_HERO), N_("hero"));
    }
    bay_roll_add_bonus(
        drm,
        leader != BAY_NONE && bay_set_count(attackers) > 1 && !berserk ? asl_leadership(board, leader) : 0,
        N_("leader"));
}

static bool is_fierce(const BayBoard *board, int unit)
{
    return (asl_is_of(board, unit, ASL_NATION_JAPANESE) || bay_board_has(board, unit, ASL_GURKHA) ||
            bay_board_has(board, unit, ASL_DARE_DEATH)) &&
           !bay_board_is(board, unit, ASL_PINNED) && !asl_is_unarmed(board, unit);
}

static bool wants_prisoners(const BayBoard *board, int unit)
{
    return asl_flag(board, unit, ASL_CAPTURES) && asl_is_personnel(board, unit);
}

static bool is_berserk(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_BERSERK);
}

static bool stays(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && !asl_flag(board, unit, ASL_WITHDRAWS);
}

static BayRoll common_modifiers(const BayBoard *board, const BaySet *attackers)
{
    const int lead = bay_set_next(attackers, 0);
    const BaySet aboard = asl_aboard(board, lead);
    BayRoll roll = {ASL_ROLL_COMBAT, .paired = true, .below = true, .chart = &chart,
                    .chart_row = asl_read_turn(board)->hand_to_hand};
    asl_add_direction(board, attackers, &roll);
    asl_add_footing(board, attackers, 1, &roll);
    bay_roll_add_bonus(&roll, asl_is_vehicle(board, lead) ? asl_leadership(board, lead) : 0,
                       N_("armour leader"));
    bay_roll_add_bonus(&roll, -asl_is_ambusher(board, lead), N_("ambush"));
    bay_roll_add_bonus(&roll, -(roll.chart_row != 0 && asl_find(board, attackers, is_fierce) != BAY_NONE),
                       N_("trained for hand-to-hand"));
    bay_roll_add_bonus(&roll, asl_find(board, &aboard, asl_is_rider) != BAY_NONE, N_("rider"));
    bay_roll_add_bonus(&roll,
                       asl_weapon(board, lead, ASL_IS_COAXIAL_MG) != BAY_NONE &&
                           asl_lies_in(board->scenario, bay_board_hex(board, lead), ASL_NARROW_STREET),
                       N_("Narrow Street"));
    return roll;
}

static BayRoll against(const BayBoard *board, const BayRoll *common, int lead, int target, bool capture)
{
    const BaySet alone = bay_set_of(target);
    BayRoll roll = *common;
    asl_add_footing(board, &alone, -1, &roll);
    bay_roll_add_bonus(&roll, asl_is_ambusher(board, target), N_("ambushed"));
    bay_roll_add_bonus(&roll, asl_is_hull(board, lead) && asl_is_street_fighter(board, target),
                       N_("Street Fighting"));
    bay_roll_add_bonus(&roll, bay_board_is(board, target, ASL_BROKEN) ? -2 : 0, N_("broken target"));
    if (asl_flag(board, target, ASL_WITHDRAWS)) {
        const BaySet friends = asl_fighters(board, bay_board_side(board, target), true);
        const BaySet staying = asl_only(board, &friends, stays);
        bay_roll_add_bonus(&roll, -2, N_("withdrawing"));
        bay_roll_add_bonus(&roll, bay_set_count(&staying), N_("covered by friends"));
    }
    bay_roll_add_bonus(&roll,
                       !capture                                          ? 0
                       : bay_board_has(board, target, ASL_INEXPERIENCED) ? -1
                                                                         : 1,
                       N_("capture attempt"));
    return roll;
}

typedef struct {
    const int *margins; /* by target: the Original DR that equals the kill number */
    int count;
} Blow;

static uint64_t judge(const void *data, BayFaces faces)
{
    const Blow *blow = data;
    const int sum = asl_sum(faces);
    uint64_t meaning = sum == 2 || sum == 12 ? (uint64_t)sum : 0;
    for (int i = 0; i < blow->count; i++)
        meaning = bay_digest(meaning, (uint64_t)(sum >= blow->margins[i]) + (sum > blow->margins[i]));
    return meaning;
}

static void tell(BayRun *run, BayRoll *roll, BayFaces faces, BayRemark remark)
{
    const int over = bay_roll_total(roll) - roll->needs;
    roll->result = over < 0 ? "eliminated" : over == 0 ? "reduced" : "none";
    remark.message = over < 0 ? &kills : over == 0 ? &grazes : &misses;
    bay_tell_roll(run, roll, faces, remark, over <= 0);
}

/* Against a vehicle's attack. */
static int defending_value(const BayBoard *board, const BaySet *targets, int unit)
{
    if (asl_is_smc(board, unit) && asl_find(board, targets, asl_is_mmc) != BAY_NONE)
        return 1;
    return MAX(asl_combat_value(board, unit) - bay_board_is(board, unit, ASL_PINNED), 1);
}

static void name_others(BayRun *run, const BayMessage *message, const BaySet *units, int first)
{
    BAY_SET_FOREACH (unit, units) {
        if (unit != first)
            bay_note(run, BAY_REMARK(message, .team = unit, .other = first));
    }
}

static void strike(BayRun *run, const BaySet *attackers, const BaySet *targets)
{
    const BayBoard board = bay_board(run);
    const int lead = asl_lead(&board, attackers);
    const int first = asl_lead(&board, targets);
    const bool capture = asl_find(&board, attackers, wants_prisoners) != BAY_NONE &&
                         asl_find(&board, attackers, is_berserk) == BAY_NONE;
    const BayRoll power = strength_of(&board, attackers, targets);
    BayRoll common = common_modifiers(&board, attackers);
    g_autofree int *margins = g_new0(int, bay_set_count(targets) + 1);
    int defence = 0;
    int count = 0;
    BAY_SET_FOREACH (unit, targets)
        defence +=
            asl_is_hull(&board, lead) ? ASL_FP * defending_value(&board, targets, unit) : worth(&board, unit);
    common.chart_column = odds_column(&board, power.bonus, MAX(defence, 1));
    common.needs = common.chart_column + 2 * common.chart_row;
    BAY_SET_FOREACH (unit, targets)
        margins[count++] = common.needs - against(&board, &common, lead, unit, capture).bonus;
    name_others(run, &joins, attackers, lead);
    name_others(run, &included, targets, first);
    bay_note_sum(run, SAY(strength, .team = lead, .n = 2 * defence / ASL_FP), &power);
    BayRoll roll = against(&board, &common, lead, first, capture);
    const BayRemark prompt = SAY(rolls, .team = lead, .other = first, .cue = BAY_CUE_STRIKE);
    const BayFaces faces =
        asl_roll(run, bay_board_side(&board, lead), &roll, prompt, judge, &(Blow){margins, count});
    const AslHarm part = capture ? ASL_HARM_SEIZE : ASL_HARM_REDUCE;
    bool wiped_out = true;
    tell(run, &roll, faces, prompt);
    count = 0;
    BAY_SET_FOREACH (unit, targets) {
        const int over = asl_sum(faces) - margins[count++];
        if (bay_recording(run) && over != bay_roll_total(&roll) - roll.needs) {
            BayRoll own = against(&board, &common, lead, unit, capture);
            own.face = roll.face;
            own.chart = NULL;
            bay_note_sum(run, SAY(differs, .team = unit), &own);
        }
        asl_doom(run, unit, over >= 0 ? ASL_UNHARMED : capture ? ASL_HARM_CAPTURE : ASL_HARM_KILL);
        asl_unit(run, unit)->candidate = (uint8_t)(over == 0 ? part : ASL_UNHARMED);
        wiped_out &= over < 0;
    }
    BAY_SET_FOREACH (unit, attackers)
        asl_doom(run, unit, !wiped_out && asl_is_concealed(&board, unit) ? ASL_HARM_REVEAL : ASL_UNHARMED);
    if ((asl_sum(faces) == 2 && !asl_is_hull(&board, lead)) || asl_sum(faces) == 12) {
        bay_note(run, asl_sum(faces) == 2 ? SAY(slips, .team = lead) : SAY(fumbles, .team = first));
        asl_infiltrate(run, asl_sum(faces) == 2 ? attackers : targets);
    }
    NEXT(run, TASK(SELECT, 0, .other = (int16_t)part, .n = 1));
    if (asl_sum(faces) == 12 && asl_is_hull(&board, lead))
        asl_jam_vehicle_arms(run, lead);
}

/* The next attack that the side `unit` has declared. Those who have left make none, and suffer none. */
void asl_do_strikes(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    BaySet attackers = {0};
    BaySet targets = {0};
    int tag = 0;
    for (int unit = 0; unit < run->scenario->n_teams && tag == 0; unit++)
        tag = bay_board_side(&board, unit) == task.unit ? asl_unit(run, unit)->strikes : 0;
    if (tag == 0)
        return;
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        AslUnit *own = asl_unit(run, unit);
        if ((own->strikes == tag || own->struck == tag) && asl_flag(&board, unit, ASL_FIGHTS) &&
            bay_in_play(run->state, unit))
            bay_set_add(own->strikes == tag ? &attackers : &targets, unit);
        own->flags |= own->struck == tag && !asl_is_hull(&board, tag - 1) ? ASL_WAS_STRUCK : 0;
        own->strikes = (int16_t)(own->strikes == tag ? 0 : own->strikes);
        own->struck = (int16_t)(own->struck == tag ? 0 : own->struck);
    }
    NEXT(run, task);
    if (bay_set_is_empty(&attackers) || bay_set_is_empty(&targets))
        return;
    if (asl_is_hull(&board, bay_set_next(&targets, 0)))
        asl_strike_vehicle(run, &attackers, bay_set_next(&targets, 0), 0);
    else
        strike(run, &attackers, &targets);
}
