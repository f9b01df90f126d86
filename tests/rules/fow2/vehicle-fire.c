/* Defensive fire by and at vehicles, and by bunkers. Guide III.G-J and IV. */
#include "tests/rules/fow2/cases.h"

#define MG WEAPON("rof='3' anti-tank='2' traits='mg'")
#define GUN WEAPON("rof='2' anti-tank='10' firepower='3' traits='main-gun'")
#define VEHICLE(weapons) RED(TEAM(d1, 10, 16, "facing='180'" TANK, weapons))
/* A tank that backs up the infantry being charged. */
#define SUPPORT(weapons) RED(R(d1, 10, 16, "status='doubled'") TEAM(d2, 20, 16, "facing='270'" TANK, weapons))
#define MGS "defensive-fire.machine-guns"
#define SIDE "defensive-fire.side-armour"
#define TO_HIT "defensive-fire.to-hit"

static int dice(const Table *table, const char *rule, int index)
{
    return nth(table, BAY_EVENT_ROLL, rule, NULL, index)->roll.count;
}

static void every_result_of_the_save(void)
{
    /* Side 4 against Anti-tank 8: a 5 beats it, a 4 ties. Front 6 would tie on a 2. Firepower is 3+. */
    const struct {
        const char *dice;
        bool bailed, destroyed;
    } cases[] = {{"defensive-fire=6 save=5 firepower=6", false, false},
                 {"defensive-fire=6 save=4 firepower=2", false, false},
                 {"defensive-fire=6 save=4 firepower=3", true, false},
                 {"defensive-fire=6 save=3 firepower=2", true, false},
                 {"defensive-fire=6 save=3 firepower=3", false, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        PLAYED(table, A1(TANK), RED(ARMED(d1, 10, 16, "", "range='16' rof='1' anti-tank='8' firepower='3'")),
               "", cases[i].dice);
        g_assert_cmpint(has_status(&table, "a1", "bailed"), ==, cases[i].bailed);
        g_assert_cmpint(has_status(&table, "a1", "destroyed"), ==, cases[i].destroyed);
        assert_outcome(table, cases[i].bailed || cases[i].destroyed ? "repulsed" : "attacker-wins");
    }
}

static void cavalry_save_as_infantry(void)
{
    PLAYED(saved, A1(CAVALRY), D1(""), "", "defensive-fire=6 save=3");
    assert_is_not(saved, "a1", "destroyed");
    PLAYED(lost, A1(CAVALRY), D1(""), "", "defensive-fire=6 save=2");
    assert_is(lost, "a1", "destroyed");
}

static void one_in_full_and_the_rest_at_one(void)
{
    PLAYED(table, A1(""), VEHICLE(GUN MG MG), "", "");
    g_assert_cmpint(dice(&table, MGS, 0), ==, 3);
    g_assert_cmpint(dice(&table, MGS, 1), ==, 1);
    assert_who(table, ROLL, TO_HIT, "");
    PLAYED(with_gun, A1(TANK), SUPPORT(GUN MG MG), "", "");
    g_assert_cmpint(dice(&with_gun, TO_HIT, 0), ==, 2);
    g_assert_cmpint(dice(&with_gun, MGS, 0) + dice(&with_gun, MGS, 1), ==, 2);
    PLAYED(pinned, A1(""), PLATOON(D, "status='pinned'", TEAM(d1, 10, 16, TANK, MG)), "", "");
    g_assert_cmpint(dice(&pinned, MGS, 0), ==, 3);
}

static void aa_guns_need_rof_four(void)
{
    PLAYED(rapid, A1(""), VEHICLE(WEAPON("rof='4' traits='aa'")), "", "defensive-fire=6*");
    assert_who(rapid, HIT, "defensive-fire.allocate", "a1 a1 a1 a1");
    PLAYED(slow, A1(""), VEHICLE(WEAPON("rof='3' traits='aa'")), "", "defensive-fire=6*");
    assert_who(slow, HIT, "defensive-fire.allocate", "");
    PLAYED(not_aa, A1(""), VEHICLE(WEAPON("rof='4'")), "", "defensive-fire=6*");
    assert_who(not_aa, HIT, "defensive-fire.allocate", "");
}

static void main_guns_neither_hit_nor_pin_infantry(void)
{
    PLAYED(table, A1(""), VEHICLE(GUN MG MG), "", "defensive-fire=6*");
    assert_who(table, NOTE, "defensive-fire.main-gun", "d1");
    assert_is_not(table, "A", "pinned");
    PLAYED(towed, A1(""), RED(TEAM(d1, 10, 16, "facing='180' kind='gun'", GUN)), "", "defensive-fire=6*");
    assert_who(towed, HIT, "defensive-fire.allocate", "a1 a1");
    SET_UP(mixed, BLUE(B(a1, 10, 20, "") B(a2, 13, 19, TANK)), SUPPORT(GUN), "");
    table_play_until(&mixed, "defensive-fire=6*", "allocate");
    assert_team(mixed, "a1", "defensive-fire.main-gun");
    assert_team(mixed, "a2", "legal");
}

static void against_armour_the_defender_picks_the_weapon(void)
{
    const char *red =
        RED(TEAM(d1, 10, 16, "", WEAPON("rof='3' anti-tank='1'") WEAPON("rof='1' anti-tank='12'")));
    PLAYED(heavy, A1(TANK), red, "", "");
    g_assert_cmpint(dice(&heavy, TO_HIT, 0), ==, 1);
    PLAYED(many, A1(TANK), red, "", "weapon=most-dice");
    g_assert_cmpint(dice(&many, TO_HIT, 0), ==, 3);
    PLAYED(soft, A1(""), red, "", "weapon=anti-tank");
    g_assert_cmpint(dice(&soft, TO_HIT, 0), ==, 3);
}

static void hull_weapons_cover_the_front_half(void)
{
    const char *behind = BLUE(B(a1, 10, 12, ""));
    PLAYED(rear, behind, VEHICLE(MG WEAPON("rof='3' traits='mg hull'")), "", "");
    assert_who(rear, ROLL, MGS, "d1");
    PLAYED(front, A1(""), VEHICLE(MG WEAPON("rof='3' traits='mg hull'")), "", "");
    assert_who(front, ROLL, MGS, "d1 d1");
}

static void all_three_conditions_must_hold(void)
{
    const char *woods = TERRAIN(AREA(w, woods, "2,19 18,19 18,26 2,26"));
    const char *red = RED(TEAM(d1, 10, 16, TANK, MG) TEAM(d2, 13, 16, TANK, MG));
    PLAYED(unseen, A1(""), red, woods, "");
    assert_who(unseen, NOTE, "defensive-fire.sneaking-up", "d1");
    assert_who(unseen, ROLL, MGS, "d2");
    const char *const noisy[] = {A1("status='moved'"), A1("status='shot'"), A1("shot-at='D'"),
                                 PLATOON(A, "shot-at='D'", B(a1, 10, 20, ""))};
    for (size_t i = 0; i < G_N_ELEMENTS(noisy); i++) {
        PLAYED(seen, noisy[i], red, woods, "");
        assert_who(seen, ROLL, MGS, "d1 d2");
    }
    PLAYED(open, A1(""), red, TERRAIN(AREA(w, woods, "2,20.6 18,20.6 18,26 2,26")), "");
    assert_who(open, ROLL, MGS, "d1 d2");
    PLAYED(on_foot, A1(""), D1(""), woods, "");
    assert_who(on_foot, ROLL, TO_HIT, "d1");
}

static void other_bunkers_within_sixteen_inches(void)
{
    const char *others = PLATOON(E, "", R(e1, 28, 17, BUNKER) R(e2, 10, 34.01, BUNKER) R(e3, 2, 22, ""));
    g_autofree char *red = g_strconcat(D1(BUNKER), others, NULL);
    PLAYED(bunker, A1(""), red, "", "strike=6");
    assert_who(bunker, ROLL, TO_HIT, "d1 e1");
    assert_who(bunker, NOTE, "charge.assaulted", "D");
    g_autofree char *plain = g_strconcat(D1(""), others, NULL);
    PLAYED(infantry, A1(""), plain, "", "strike=6");
    assert_who(infantry, ROLL, TO_HIT, "d1");
}

static void five_hits_stop_only_open_tops(void)
{
    const char *red = RED(ARMED(d1, 10, 16, "", "range='16' rof='5' anti-tank='2'"));
    PLAYED(closed, A1(TANK), red, "", "defensive-fire=6*");
    assert_who(closed, ROLL, "strike", "a1");
    assert_is_not(closed, "A", "pinned");
    PLAYED(open, A1(OPEN_TOPPED), red, "", "defensive-fire=6*");
    assert_outcome(open, "repulsed");
    assert_close(pose_of(&open, "a1").at.y, 20);
    PLAYED(four, A1(OPEN_TOPPED), red, "", "defensive-fire=6,6,6,6,1");
    assert_who(four, ROLL, "strike", "a1");
    PLAYED(mixed, BLUE(B(a1, 10, 20, TANK) B(a2, 13, 19, "")), red, "", "defensive-fire=6*");
    assert_outcome(mixed, "repulsed");
}

static void a_bailed_vehicle_is_left_and_not_fallen_back_on(void)
{
    /* a2 closes up on to the spot where a1 began, and is bailed out there. */
    SET_UP(table, BLUE(B(a1, 10, 20, OPEN_TOPPED) B(a2, 10, 23, OPEN_TOPPED)),
           RED(ARMED(d1, 10, 16, "", "range='16' rof='5' anti-tank='4'")), "");
    table_play_until(&table, "", "close-up");
    answer_move(&table, 10, 20, 0, BAY_BY_PLAYER);
    table_play(&table, "defensive-fire=6* allocate=a2 save=1,6*");
    assert_is(table, "a2", "bailed");
    assert_close(pose_of(&table, "a2").at.y, 20);
    g_assert_cmpfloat_with_epsilon(pose_of(&table, "a1").at.y, 19, 0.002);
}

static void pinning_cuts_no_armoured_gun(void)
{
    PLAYED(armoured, A1(TANK),
           PLATOON(D, "status='pinned'", R(d1, 10, 16, "status='doubled'") TEAM(d2, 20, 16, TANK, GUN)), "",
           "");
    g_assert_cmpint(dice(&armoured, TO_HIT, 0), ==, 2);
    PLAYED(soft, A1(TANK),
           PLATOON(D, "status='pinned'", R(d1, 10, 16, "status='doubled'") TEAM(d2, 20, 16, UNARMOURED, GUN)),
           "", "");
    g_assert_cmpint(dice(&soft, TO_HIT, 0), ==, 1);
}

const RuleCase vehicle_fire_cases[] = {
    CASE("defensive-fire.side-armour", every_result_of_the_save),
    CASE("defensive-fire.save", cavalry_save_as_infantry),
    CASE("defensive-fire.machine-guns", one_in_full_and_the_rest_at_one),
    CASE("defensive-fire.machine-guns", aa_guns_need_rof_four),
    CASE("defensive-fire.main-gun", main_guns_neither_hit_nor_pin_infantry),
    CASE("defensive-fire.who", against_armour_the_defender_picks_the_weapon),
    CASE("defensive-fire.arc", hull_weapons_cover_the_front_half),
    CASE("defensive-fire.sneaking-up", all_three_conditions_must_hold),
    CASE("defensive-fire.bunkers", other_bunkers_within_sixteen_inches),
    CASE("fall-back.armour", five_hits_stop_only_open_tops),
    CASE("fall-back", a_bailed_vehicle_is_left_and_not_fallen_back_on),
    CASE("defensive-fire.to-hit", pinning_cuts_no_armoured_gun),
    {NULL},
};
