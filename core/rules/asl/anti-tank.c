/* The To Kill roll of a shot that has hit a vehicle. */
#include "core/rules/asl/asl.h"

MESSAGE(on_front, TARGET_FACING, N_("{team} is struck from the front."));
MESSAGE(on_side, TARGET_FACING, N_("{team} is struck in the side."));
MESSAGE(on_rear, TARGET_FACING, N_("{team} is struck from the rear."));
MESSAGE(on_weakest, TARGET_FACING,
        N_("{team} is struck from above or below, where its weakest armour decides."));
MESSAGE(no_number, TO_KILL,
        N_("The {weapon} of {team} has no To Kill number entered or on our table, so it fires HE."));
MESSAGE(no_armour, TO_KILL, N_("The armour of {team} has not been entered, and was left at zero."));
MESSAGE(number, TO_KILL, N_("The To Kill number is {total}: {items}."));
MESSAGE(rolls, TO_KILL, N_("{team} rolls to kill {other}, against {number}."));
MESSAGE(no_effect, TO_KILL, N_("{team} rolls {total} against {number}, and does not harm {other}."));
MESSAGE(dud, TO_KILL, N_("{team} rolls an Original 12: a dud."));
MESSAGE(pierces, TO_KILL, N_("{team} rolls {total} against {number}, and harms {other}."));
MESSAGE(rattles, TO_KILL, N_("{team} rolls {total} against {number}, and may have shocked {other}."));
MESSAGE(wrecked, TO_KILL, N_("{team} is destroyed."));
MESSAGE(stopped, TO_KILL, N_("{team} is immobilised."));
MESSAGE(shocked, TO_KILL, N_("{team} is shocked."));
MESSAGE(test, TO_KILL, N_("The crew of {team} takes a task check against {number}, at {modifier}."));
MESSAGE(passes, TO_KILL, N_("The crew of {team} passes its task check: {total} against {number}."));
MESSAGE(fails, TO_KILL, N_("The crew of {team} fails its task check: {total} against {number}."));

#define CHARGE_TO_KILL 16

/* 0 if it is not on the table. */
static int piercing_number(const BayBoard *board, int unit, int weapon)
{
    static const struct {
        int calibre, barrel, number;
    } guns[] = {{20, ASL_BARREL_L, 6},      {37, ASL_BARREL_PLAIN, 8},  {37, ASL_BARREL_L, 9},
                {75, ASL_BARREL_SHORT, 10}, {40, ASL_BARREL_L, 10},     {45, ASL_BARREL_L, 10},
                {37, ASL_BARREL_LL, 11},    {45, ASL_BARREL_LL, 11},    {47, ASL_BARREL_L, 11},
                {50, ASL_BARREL_PLAIN, 11}, {76, ASL_BARREL_PLAIN, 12}, {50, ASL_BARREL_L, 13},
                {75, ASL_BARREL_PLAIN, 14}, {57, ASL_BARREL_L, 15},     {75, ASL_BARREL_L, 17},
                {76, ASL_BARREL_L, 17},     {85, ASL_BARREL_L, 17},     {88, ASL_BARREL_L, 20},
                {90, ASL_BARREL_L, 21},     {75, ASL_BARREL_LL, 23},    {122, ASL_BARREL_L, 25},
                {88, ASL_BARREL_LL, 27},    {128, ASL_BARREL_L, 33}};
    const int calibre = asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE);
    const int barrel = asl_weapon_value(board, unit, weapon, ASL_WEAPON_BARREL);
    const bool russian = asl_is_of(board, unit, ASL_NATION_RUSSIAN);
    if (asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_KILL) > 0 ||
        asl_weapon_is(board, unit, weapon, ASL_IS_HEAT))
        return asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_KILL);
    if (asl_weapon_is(board, unit, weapon, ASL_IS_ATR))
        return russian ? 6 : 5;
    if (russian && calibre == 76 && barrel == ASL_BARREL_L)
        return 13;
    for (size_t i = 0; i < G_N_ELEMENTS(guns); i++) {
        if (guns[i].calibre == calibre && guns[i].barrel == barrel)
            return guns[i].number;
    }
    return 0;
}

static int explosive_number(int calibre, bool armoured)
{
    static const int rows[][3] = {{20, 3, 6},  {30, 4, 8},    {40, 5, 9},    {50, 6, 10},  {70, 7, 12},
                                  {80, 8, 14}, {100, 10, 16}, {120, 12, 18}, {150, 16, 20}};
    int found = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(rows) && rows[i][0] <= calibre; i++)
        found = rows[i][armoured ? 1 : 2];
    return found;
}

static int range_change(int calibre, int range)
{
    static const int changes[3][8] = {
        {2, 1, 1, 0, -1, -2, -3, -4}, {1, 1, 0, 0, -1, -2, -2, -3}, {1, 0, 0, 0, -1, -1, -2, -2}};
    const int band = range <= 2 ? range / 2 : range <= 6 ? 2 : range <= 18 ? 3 : MIN((range - 1) / 6 + 1, 7);
    return changes[calibre <= 25 ? 0 : calibre <= 57 ? 1 : 2][band];
}

static int armour_struck(const BayBoard *board, int target, int strike)
{
    const BayValue *armour = bay_board_stat(board, target, ASL_STAT_ARMOUR);
    const int facing = strike % ASL_ON_TURRET;
    const int turret = bay_value_part(armour, 2) != 0 ? 2 : 0;
    if (armour->text == NULL)
        return 0;
    if (facing <= ASL_REAR)
        return bay_value_part(armour, ((strike & ASL_ON_TURRET) != 0 ? turret : 0) + (facing != ASL_FRONT));
    const int weakest =
        MIN(MIN(bay_value_part(armour, 0), bay_value_part(armour, 1)), bay_value_part(armour, turret + 1));
    return weakest <= 3 ? MAX(weakest - 1, 0) : weakest <= 6 ? 3 : 4;
}

static bool is_explosive(const BayBoard *board, int unit, int weapon)
{
    return asl_weapon_is(board, unit, weapon, ASL_IS_DEMOLITION_CHARGE) ||
           piercing_number(board, unit, weapon) == 0;
}

/* A soft target gets the best that the gun has. */
static int basic_number(const BayBoard *board, int unit, int weapon, bool armoured)
{
    const int calibre = asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE);
    if (asl_weapon_is(board, unit, weapon, ASL_IS_DEMOLITION_CHARGE))
        return CHARGE_TO_KILL;
    if (armoured)
        return is_explosive(board, unit, weapon) ? explosive_number(calibre, true)
                                                 : piercing_number(board, unit, weapon);
    if (asl_weapon_is(board, unit, weapon, ASL_IS_HEAT))
        return 11;
    return MAX(explosive_number(calibre, false), calibre <= 28   ? 7
                                                 : calibre <= 57 ? 8
                                                 : calibre <= 83 ? 9
                                                 : calibre <= 95 ? 10
                                                                 : 11);
}

static BayRoll to_kill(const BayBoard *board, int unit, int weapon, int target, int strike, int range)
{
    const bool armoured = asl_is_afv(board, target);
    BayRoll sum = {0};
    bay_roll_add_bonus(&sum, basic_number(board, unit, weapon, armoured), N_("basic"));
    asl_scale(&sum, (strike & ASL_IS_CRITICAL) != 0 ? 2 : 1, 1, N_("doubled by a critical hit"));
    if (!armoured)
        return sum;
    const int facing = strike % ASL_ON_TURRET;
    const bool on_top = facing == ASL_WEAKEST && asl_weapon_is(board, unit, weapon, ASL_IS_DEMOLITION_CHARGE);
    bay_roll_add_bonus(&sum, facing == ASL_REAR || on_top, N_("from the rear"));
    if (!is_explosive(board, unit, weapon) && !asl_weapon_is(board, unit, weapon, ASL_IS_HEAT))
        bay_roll_add_bonus(&sum,
                           range_change(asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE), range),
                           N_("range"));
    bay_roll_add_bonus(&sum, -armour_struck(board, target, strike),
                       (strike & ASL_ON_TURRET) != 0 ? N_("turret armour") : N_("hull armour"));
    return sum;
}

bool asl_could_kill(const BayBoard *board, int unit, int target)
{
    const int gun = asl_ordnance(board, unit);
    const int facing = asl_counter(board, target, ASL_BYPASS) != 0 ? ASL_SIDE : ASL_REAR;
    const int weakest =
        MIN(armour_struck(board, target, facing), armour_struck(board, target, facing | ASL_ON_TURRET));
    bool could = asl_weapon(board, unit, ASL_IS_FLAME_THROWER) != BAY_NONE;
    if (gun != BAY_NONE && !asl_weapon_is(board, unit, gun, ASL_IS_DEPLETABLE))
        could |= to_kill(board, unit, gun, target, facing, 0).bonus > 5 ||
                 to_kill(board, unit, gun, target, facing | ASL_ON_TURRET, 0).bonus >= 5;
    /* Only as the main armament may a machine gun try, and at its To Kill number it merely stuns. */
    const int main_gun = asl_weapon(board, unit, ASL_IS_MAIN_GUN);
    return could || (main_gun != BAY_NONE && asl_is_machine_gun(board, unit, main_gun) &&
                     4 + (facing == ASL_REAR) + range_change(0, 0) - weakest > 5);
}

AslTask asl_to_kill(int unit, int weapon, int target, int strike)
{
    return TASK(TO_KILL, 0, .unit = (int16_t)unit, .other = (int16_t)target,
                .n = (int16_t)(16 * weapon + strike));
}

typedef enum {
    NO_EFFECT,
    DUD,
    RATTLED,
    DAMAGED,
    DESTROYED,
    BURNT,
} Damage;

typedef struct {
    int number;
    Damage one_over;
} Blow;

static uint64_t judge(const void *data, BayFaces faces)
{
    const Blow *blow = data;
    const int total = asl_sum(faces);
    if (total == 12)
        return DUD;
    if (total < blow->number)
        return 2 * total <= blow->number ? BURNT : DESTROYED;
    return total == blow->number ? DAMAGED : total == blow->number + 1 ? blow->one_over : NO_EFFECT;
}

static void shock(BayRun *run, int unit)
{
    bay_set_status(run, SAY(shocked, .team = unit), ASL_SHOCKED, true);
    bay_set_status(run, SAY(shocked, .team = unit, .quiet = true), ASL_MOTION, false);
    bay_set_status(run, SAY(shocked, .team = unit, .quiet = true), ASL_NON_STOPPED, false);
}

static void explain(BayRun *run, int unit, int weapon, int target, int strike)
{
    static const BayMessage *const facings[] = {&on_front, &on_side, &on_rear, &on_weakest};
    const BayBoard board = bay_board(run);
    if (!asl_is_afv(&board, target))
        return;
    bay_note(run, BAY_REMARK(facings[strike % ASL_ON_TURRET], .team = target));
    if (is_explosive(&board, unit, weapon) && !asl_weapon_is(&board, unit, weapon, ASL_IS_DEMOLITION_CHARGE))
        bay_note(run, SAY(no_number, .team = unit, .weapon = weapon));
    if (bay_board_stat(&board, target, ASL_STAT_ARMOUR)->text == NULL)
        bay_note(run, SAY(no_armour, .team = target));
}

void asl_do_to_kill(BayRun *run, AslTask task)
{
    static const BayRow rows[] = {
        [NO_EFFECT] = {"none", &no_effect},       [DUD] = {"dud", &dud},
        [RATTLED] = {"possible-shock", &rattles}, [DAMAGED] = {"immobilised", &pierces},
        [DESTROYED] = {"destroyed", &pierces},    [BURNT] = {"burnt", &pierces}};
    const BayBoard board = bay_board(run);
    const int target = task.other;
    const int weapon = task.n / 16;
    const int strike = task.n % 16;
    const bool armoured = asl_is_afv(&board, target);
    const BayRoll sum = to_kill(&board, task.unit, weapon, target, strike,
                                bay_board_range(&board, task.unit, bay_board_hex(&board, target)));
    const Blow blow = {sum.bonus, !armoured                                 ? NO_EFFECT
                                  : is_explosive(&board, task.unit, weapon) ? DAMAGED
                                                                            : RATTLED};
    BayRoll roll = {ASL_ROLL_TO_KILL, .needs = sum.bonus, .paired = true, .below = true};
    BayRemark remark = SAY(rolls, .team = task.unit, .other = target);
    asl_reveal(run, target);
    explain(run, task.unit, weapon, target, strike);
    bay_note_sum(run, SAY(number, .team = task.unit), &sum);
    const BayFaces faces = asl_roll(run, bay_board_side(&board, task.unit), &roll, remark, judge, &blow);
    const uint64_t damage = judge(&blow, faces);
    const bool shocks = damage == DAMAGED && armoured && (strike & ASL_ON_TURRET) != 0;
    roll.result = shocks ? "shocked" : rows[damage].name;
    remark.message = rows[damage].message;
    bay_tell_roll(run, &roll, faces, remark, damage >= RATTLED);
    if (damage >= DESTROYED)
        asl_wreck(run, SAY(wrecked, .team = target), damage == BURNT, false);
    else if (shocks)
        shock(run, target);
    else if (damage == DAMAGED)
        asl_immobilise(run, SAY(stopped, .team = target));
    else if (damage == RATTLED && asl_is_manned_vehicle(&board, target))
        NEXT(run, TASK(SHOCK, 0, .unit = task.other));
}

void asl_do_shock(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    if (!asl_test(run, asl_check_of(&board, task.unit, ASL_ROLL_TASK, 0, NULL), SAY(test, .team = task.unit),
                  &passes, &fails))
        shock(run, task.unit);
}
