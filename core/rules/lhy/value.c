/* Total assault values, item by item. */
#include "core/rules/lhy/lhy.h"

MESSAGE(attack, VALUE, N_("{side} attacks with {total}: {items}."));
MESSAGE(defence, VALUE, N_("{side} defends with {total}: {items}."));
MESSAGE(unknown, VALUE,
        N_("What {team} is worth when disrupted has not been entered, and was left at zero."));

BaySet lhy_fighters(const BayBoard *board, bool attackers)
{
    BaySet units = {0};
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (lhy_flag(board, unit, LHY_FIGHTS) && bay_in_play(board->state, unit) &&
            (bay_board_side(board, unit) == lhy_read_turn(board)->side) == attackers)
            bay_set_add(&units, unit);
    }
    return units;
}

static int worth(const BayBoard *board, int unit)
{
    const bool moving = lhy_is_vehicle(board, unit) && bay_board_is(board, unit, LHY_MOTION);
    return lhy_assault_value(board, unit) + (moving ? bay_board_option(board, LHY_OPTION_ASSAULT_MOTION) : 0);
}

/* Moves the best of those that pass from one set to the other, and returns it; or BAY_NONE. */
static int take_best(const BayBoard *board, BaySet *from, BaySet *to, LhyTest test)
{
    int best = BAY_NONE;
    BAY_SET_FOREACH (unit, from) {
        if (test(board, unit) && (best == BAY_NONE || worth(board, unit) > worth(board, best)))
            best = unit;
    }
    if (best != BAY_NONE) {
        bay_set_remove(from, best);
        bay_set_add(to, best);
    }
    return best;
}

static bool is_squad(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_SQUAD;
}

static bool is_one_step(const BayBoard *board, int unit)
{
    return lhy_is_foot(board, unit) && lhy_steps(board, unit) == 1;
}

static bool is_leader(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_LEADER;
}

/* Tries each number of squads, and fills up with sections. */
static BaySet best_foot(const BayBoard *board, const BaySet *units)
{
    const int steps = bay_board_option(board, LHY_OPTION_ASSAULT_STEPS);
    BaySet best = {0};
    int most = -1;
    for (int squads = steps / 2; squads >= 0; squads--) {
        BaySet left = *units;
        BaySet counted = {0};
        int total = 0;
        for (int i = 0; i < steps - squads; i++)
            take_best(board, &left, &counted, i < squads ? is_squad : is_one_step);
        BAY_SET_FOREACH (unit, &counted)
            total += worth(board, unit);
        if (total > most || (total == most && bay_set_count(&counted) > bay_set_count(&best)))
            best = counted;
        most = MAX(most, total);
    }
    return best;
}

static int weapon_bonus(const BayBoard *board, int unit, bool against_works)
{
    const bool flame = lhy_kind(board, unit) == LHY_FLAMETHROWER;
    return against_works && lhy_in_good_order(board, unit)
               ? bay_board_option(board, flame ? LHY_OPTION_ASSAULT_FLAMETHROWER : LHY_OPTION_ASSAULT_LATW)
               : 0;
}

static int best_weapon(const BayBoard *board, const BaySet *units, bool against_works)
{
    int best = BAY_NONE;
    int most = -1;
    BAY_SET_FOREACH (unit, units) {
        const int value = worth(board, unit) + weapon_bonus(board, unit, against_works);
        if (!lhy_is_combat(board, unit) && !is_leader(board, unit) && (best == BAY_NONE || value > most)) {
            best = unit;
            most = value;
        }
    }
    return best;
}

static void add(const BayBoard *board, BayRoll *sum, bool applies, int option, const char *why)
{
    bay_roll_add_bonus(sum, applies ? bay_board_option(board, option) : 0, why);
}

static void add_units(BayRun *run, BayRoll *sum, const BaySet *units, bool against_works)
{
    const BayBoard board = bay_board(run);
    BaySet left = *units;
    BaySet counted = best_foot(&board, units);
    take_best(&board, &left, &counted, is_leader);
    const int vehicle = take_best(&board, &left, &counted, lhy_is_vehicle);
    const int weapon = best_weapon(&board, units, against_works);
    if (weapon != BAY_NONE)
        bay_set_add(&counted, weapon);
    BAY_SET_FOREACH (unit, &counted) {
        if (bay_board_is(&board, unit, LHY_DISRUPTED) &&
            bay_board_stat(&board, unit, LHY_STAT_DISRUPTED_ASSAULT)->text == NULL)
            bay_note(run, SAY(unknown, .team = unit));
        sum->modifiers[sum->n_modifiers++] =
            (BayModifier){lhy_assault_value(&board, unit), run->scenario->teams[unit].name};
        sum->bonus += lhy_assault_value(&board, unit);
    }
    add(&board, sum, vehicle != BAY_NONE && bay_board_is(&board, vehicle, LHY_MOTION),
        LHY_OPTION_ASSAULT_MOTION, N_("vehicle in motion"));
    if (weapon != BAY_NONE)
        bay_roll_add_bonus(sum, weapon_bonus(&board, weapon, against_works), N_("weapon against works"));
}

static bool is_regrouping(const BayBoard *board, int unit)
{
    return lhy_is_combat(board, unit) && bay_board_is(board, unit, LHY_REGROUPING);
}

static bool is_concealed(const BayBoard *board, int unit)
{
    return lhy_is_combat(board, unit) && bay_board_is(board, unit, LHY_CONCEALED);
}

static bool is_heroic(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, LHY_HEROIC);
}

static bool came_uphill(const BayBoard *board, int unit)
{
    const LhyUnit *own = lhy_read_unit(board, unit);
    return lhy_is_combat(board, unit) && lhy_flag(board, unit, LHY_ENTERED) &&
           bay_hex_level(board->scenario, own->from) < bay_hex_level(board->scenario, own->target);
}

static double company_of(const BayBoard *board, int unit)
{
    return board->scenario->groups[board->scenario->teams[unit].group].values[LHY_GROUP_COMPANY].number;
}

static void add_attack(const BayBoard *board, BayRoll *sum, const BaySet *attackers, const BaySet *defenders)
{
    const int hex = lhy_read_turn(board)->hex;
    /* The marker stays, whatever fire has done to those who earned it. */
    BaySet entered = {0};
    bool mixed = false;
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (bay_board_side(board, unit) == lhy_read_turn(board)->side && lhy_flag(board, unit, LHY_ENTERED))
            bay_set_add(&entered, unit);
    }
    BAY_SET_FOREACH (unit, attackers)
        mixed |= company_of(board, unit) != company_of(board, bay_set_next(attackers, 0));
    add(board, sum, lhy_encircles(board, &entered, hex), LHY_OPTION_ASSAULT_ENCIRCLEMENT,
        bay_board_option(board, LHY_OPTION_EDITION) == 0 ? N_("encirclement") : N_("envelopment"));
    add(board, sum, lhy_find(board, defenders, is_regrouping) != BAY_NONE, LHY_OPTION_ASSAULT_REGROUPING,
        N_("defenders regrouping"));
    add(board, sum,
        lhy_find(board, attackers, is_heroic) != BAY_NONE &&
            lhy_find_kind(board, defenders, LHY_FORTIFICATION) != BAY_NONE,
        LHY_OPTION_ASSAULT_HEROIC, N_("heroic"));
    add(board, sum, mixed, LHY_OPTION_ASSAULT_COMPANIES, N_("different companies"));
}

static void keep_greater(const BayBoard *board, BayModifier *best, int value, int piece)
{
    if (value != 0 && (best->why == NULL || value > best->value))
        *best = (BayModifier){value, bay_terrain_name(board->scenario, piece)};
}

static void add_defence(const BayBoard *board, BayRoll *sum, const BaySet *attackers, const BaySet *defenders)
{
    const int hex = lhy_read_turn(board)->hex;
    BayModifier rural = {0};
    BayModifier urban = {0};
    BAY_FEATURE_FOREACH (feature, board->scenario, hex) {
        if (feature->side == BAY_NONE)
            keep_greater(board, bay_feature_value(board, feature, LHY_TERRAIN_URBAN) != 0 ? &urban : &rural,
                         bay_feature_value(board, feature, LHY_TERRAIN_ASSAULT), feature->piece);
    }
    BAY_SET_FOREACH (unit, attackers) {
        int piece = BAY_NONE;
        const int wall =
            lhy_flag(board, unit, LHY_ENTERED)
                ? lhy_hexside(board, hex, lhy_read_unit(board, unit)->from, LHY_TERRAIN_ASSAULT, &piece)
                : 0;
        keep_greater(board, &rural, wall, piece);
    }
    if (lhy_find(board, defenders, lhy_is_foot) != BAY_NONE)
        bay_roll_add_bonus(sum, rural.value, rural.why);
    bay_roll_add_bonus(sum, urban.value, urban.why);
    add(board, sum, lhy_find(board, attackers, came_uphill) != BAY_NONE, LHY_OPTION_ASSAULT_UPHILL,
        N_("attacked from below"));
    add(board, sum, lhy_find(board, defenders, is_concealed) != BAY_NONE, LHY_OPTION_ASSAULT_CONCEALED,
        N_("concealed"));
}

int lhy_total_value(BayRun *run, bool attackers)
{
    const BayBoard board = bay_board(run);
    const int hex = lhy_turn(run)->hex;
    const BaySet own = lhy_fighters(&board, attackers);
    const BaySet other = lhy_fighters(&board, !attackers);
    const bool works = bay_hex_piece(run->scenario, hex, BAY_NONE, LHY_URBAN_BUILDING) != BAY_NONE ||
                       lhy_find_kind(&board, &other, LHY_GUN) != BAY_NONE ||
                       lhy_find_kind(&board, &other, LHY_FORTIFICATION) != BAY_NONE;
    BayRoll sum = {.opposed = true};
    add_units(run, &sum, &own, attackers && works);
    const int ours = lhy_steadiest(&board, &own, lhy_is_foot_combat);
    const int theirs = lhy_steadiest(&board, &other, lhy_is_foot_combat);
    const int lead = ours != BAY_NONE && theirs != BAY_NONE
                         ? lhy_cohesion(&board, ours) - lhy_cohesion(&board, theirs)
                         : 0;
    bay_roll_add_bonus(&sum, CLAMP(lead, 0, bay_board_option(&board, LHY_OPTION_ASSAULT_COHESION)),
                       N_("better cohesion"));
    if (attackers)
        add_attack(&board, &sum, &own, &other);
    else
        add_defence(&board, &sum, &other, &own);
    bay_note_sum(run,
                 BAY_REMARK(attackers ? &attack : &defence,
                            .group = run->scenario->teams[bay_set_next(&own, 0)].group, .hex = hex,
                            .cue = BAY_CUE_HEX),
                 &sum);
    return sum.bonus;
}
