/* Sections 6.3 and 6.4 of the guide: flame, charges and guns. */
#include "tests/rules/asl/cases.h"

#define HAS(hex, more, weapon) BLUE(WITH(a1, hex, "profile='s' " more, weapon))
#define MOLOTOV WEAPON("traits='molotov'")
#define GUN_AT(hex, more) BLUE(GUN(a1, hex, more) CREW(a2, hex, ""))

static void flame_ignores_cover_and_armour(void)
{
    expect(HAS(E4, "", FLAME), D1(""), IN_E4("stone-building") FIRE("flame-thrower"), "",
           "fire=24:+0 +malfunction");
    expect(HAS(E6, "", FLAME), D1(""), FIRE("flame-thrower"), "", "fire=12:+0");
    expect(HAS(E3, "", FLAME), D_TANK(""), FIRE("flame-thrower"), "to-kill=3,5",
           "to-kill=8:+0 d1:destroyed d1:!burning");
    expect(HAS(E4, "", FLAME), D_TANK("bypass='1'"), FIRE("flame-thrower"), "to-kill=3,5",
           "to-kill=9:+0 d1:burning");
    expect(HAS(E5, "status='pinned'", FLAME), D1(""), FIRE("flame-thrower"), "", "refused=flame-thrower");
}

static void a_check_and_then_the_throw(void)
{
    expect(HAS(E4, "", MOLOTOV), D_TANK(""), FIRE("molotov"), "molotov=3 to-kill=3,4",
           "molotov=3:+0 to-kill=7:+0 d1:destroyed");
    expect(HAS(E4, "", MOLOTOV), D_TANK("status='non-stopped'"), FIRE("molotov"), "molotov=3",
           "to-kill=7:+2");
    expect(HAS(E4, "", MOLOTOV), D_TANK(""), FIRE("molotov"), "molotov=4", "to-kill=");
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=2", "molotov=3:+1 fire=16:+0");
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=3", "fire=12:+0");
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=1 fire=6,1", "a1:broken morale=");
}

static void not_in_ones_own_location(void)
{
    expect(HAS(E5, "", CHARGE), D1(""), IN_E4("stone-building") FIRE("place"), "", "fire=30:+3");
    expect(HAS(E5, "", CHARGE), D1(""), FIRE("throw"), "", "fire=30:+2,30:+3");
    expect(HAS(E5, "", CHARGE), D1(""), FIRE("place"), "fire=4,6", "morale=");
    expect(HAS(E5, "traits='elite'", CHARGE), D1(""), FIRE("place"), "fire=4,6", "morale=7:+2");
    expect(HAS(E4, "", CHARGE), D1(""), FIRE("place"), "", "refused=demolition");
    expect(HAS(E4, "", CHARGE), D_TANK(""), FIRE("throw"), "", "refused=demolition");
    expect(HAS(E4, "", CHARGE), D_TANK("bypass='1'"), FIRE("place"), "", "allowed=demolition");
}

static void placed_within_or_set_off_in_hand(void)
{
    expect(JAPANESE HAS(E4, "", CHARGE), D1(""), FIRE("place"), "fire=1,2", "d1:destroyed a1:!destroyed");
    expect(JAPANESE HAS(E4, "", CHARGE), D1(""), FIRE("detonate"), "", "fire=30:+0 a1:destroyed");
    expect(JAPANESE HAS(E4, "position='bank'", CHARGE), D1(""), FIRE("detonate"), "", "fire=30:+2");
    expect(HAS(E4, "", CHARGE), D1(""), FIRE("detonate"), "", "refused=demolition-japanese");
}

static void where_it_lies(void)
{
    /* 16 and 1 from the rear, less 4. */
    expect(JAPANESE HAS(E4, "", CHARGE), D_TANK(""), FIRE("place"), "placement=5,3",
           "placement=8:-1 to-kill=13:+0");
    expect(JAPANESE HAS(E4, "", CHARGE), D_TANK("status='non-stopped'"), FIRE("place"), "placement=5,3",
           "placement=8:+1 to-kill=");
    /* From above, armour of 4 counts as 3. */
    expect(JAPANESE HAS(E4, "", CHARGE), D_TANK(""), FIRE("place"), "placement=3,2", "to-kill=14:+0");
    expect(HAS(E3, "", CHARGE), D_TANK(""), FIRE("place"), "placement=4,3", "placement=8:+1 to-kill=8:+0");
}

static void case_e_and_the_rest(void)
{
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "", "to-hit=10:+2");
    expect(GUN_AT(E4, ""), D_TANK(""), IN_E4("woods") FIRE(""), "", "to-hit=10:+5");
    expect(GUN_AT(E5, ""), D_TANK("size='-1'"), FIRE(""), "", "to-hit=10:-3");
    expect(GUN_AT(E11, ""), D_TANK("status='motion concealed'"), FIRE(""), "", "to-hit=9:+4");
    expect("to-hit='red'>" GUN_AT(E11, ""), D1(""), FIRE(""), "", "to-hit=6:+0");
    /* 8 at 13 hexes, 1 more for the barrel and 1 less for the calibre. */
    expect(GUN_AT(E17, ""), D_TANK(""), FIRE(""), "", "to-hit=8:+0");
    expect(A1("status='berserk'"), RED(GUN(d1, E4, "facing='150'") CREW(d2, E4, "")),
           ORDERS("<move by='A' path='E4'/><fire by='d1' on='E4'/>"), "", "to-hit=8:+2");
    expect(GUN_AT(E7, ""), D1(""), IN_E4("woods") FIRE(""), "to-hit=3,4", "to-hit=8:+1 fire=6:+0");
    expect(GUN_AT(E7, ""), D1(""), IN_E4("woods") FIRE(""), "to-hit=1,1", "fire=12:-1");
    /* Twice 13, less the side's 4 and with 1 for the rear. */
    expect(GUN_AT(E7, ""), D_TANK(""), FIRE(""), "to-hit=1,1", "to-kill=23:+0");
    expect(GUN_AT(E4, "fired='prep'"), D_TANK("status='concealed' size='2'"), IN_E4("woods") FIRE(""),
           "to-hit=1,1 further=3", "to-hit=10:+11 to-kill=11:+0");
    expect(BLUE(WITH(a1, E4, "profile='s'", WEAPON("traits='heat' to-kill='13'"))), D_TANK(""), FIRE(""), "",
           "refused=to-hit");
    expect(BLUE(WITH(a1, E4, "profile='s'", WEAPON("traits='heat' to-kill='13' to-hit='11'"))), D_TANK(""),
           FIRE(""), "to-hit=5,1", "to-hit=11:+2 to-kill=5:+0");
}

static void it_turns_only_for_a_moving_target(void)
{
    expect(GUN_AT(E4, "facing='90'"), D_TANK(""), FIRE(""), "", "-covered-arc");
    /* Two hexspines without a turret, Case E, and a moving target. */
    expect(A_TANK(""), RED(GUN(d1, E4, "facing='30'") CREW(d2, E4, "")),
           ORDERS("<move by='A' path='E4'/><fire by='d1' on='E4'/>"), "reaction=hold",
           "to-hit=10:+8 +covered-arc");
    expect(BLUE(TANK(a1, E7, "turret='150'")), D1(""), FIRE("main-gun"), "", "to-hit=8:+3 a1.turret-turns=4");
}

static void case_a_even_without_turning(void)
{
    /* Case A 1, Case E not doubled, buttoned up 1, and the woods 1. */
    expect(BLUE(TANK(a1, E4, "bypass='4'")), D1(""), IN_E4("woods") FIRE("main-gun"), "", "to-hit=8:+5");
    expect(BLUE(TANK(a1, E4, "bypass='4' turret='90'")), D1(""), IN_E4("woods") FIRE("main-gun"), "",
           "to-hit=8:+6");
    expect(BLUE(TANK(a1, E4, "bypass='4'")), D_TANK("bypass='1'"), IN_E4("woods") FIRE(""), "",
           "refused=bypass-fire");
}

static void the_coloured_die_decides(void)
{
    /* 13 and 1 for range. */
    expect(GUN_AT(E4, ""), D_TANK("armour='8/4/6/3'"), FIRE(""), "to-hit=2,1", "to-kill=11:+0");
    expect(GUN_AT(E4, ""), D_TANK("armour='8/4/6/3'"), FIRE(""), "to-hit=3,1", "to-kill=10:+0");
    expect(GUN_AT(E4, ""), D_TANK("armour='8/4/6/3'"), FIRE(""), "to-hit=3,4", "to-kill=11:+0");
    expect(GUN_AT(E4, ""), D_TANK("armour='8/4/6/3'"), FIRE(""), "to-hit=5,1", "to-kill=6:+0");
    expect(GUN_AT(E4, ""), D_TANK("bypass='1'"), FIRE(""), "to-hit=5,1", "to-kill=10:+0");
    expect(GUN_AT(E2, "facing='150'"), D_TANK(""), FIRE(""), "to-hit=2,1", "to-kill=6:+0");
}

static void degrees_of_damage(void)
{
    /* Against the front, 6. */
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=5,1 to-kill=1,2", "d1:burning");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=5,1 to-kill=2,3", "d1:destroyed d1:!burning");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=5,1 to-kill=2,4", "d1:immobile d1:!shocked");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=5,1 to-kill=3,4 task=4,4", "d1:shocked");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=5,1 to-kill=4,4", "task= d1:!immobile");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=3,4 to-kill=4,6", "d1:shocked d1:!immobile");
    expect(GUN_AT(E4, ""), D_TANK(""), FIRE(""), "to-hit=1,1 to-kill=6,6", "d1:!destroyed");
    expect(BLUE(WITH(a1, E4, AFV, WEAPON("traits='main-gun' calibre='105'"))), D_TANK(""), FIRE(""),
           "to-hit=3,1 to-kill=3,4", "to-kill=6:+0 d1:immobile");
}

const RuleCase weapon_cases[] = {
    CASE("flame-thrower", flame_ignores_cover_and_armour),
    CASE("molotov", a_check_and_then_the_throw),
    CASE("demolition", not_in_ones_own_location),
    CASE("demolition-japanese", placed_within_or_set_off_in_hand),
    CASE("demolition-vehicles", where_it_lies),
    CASE("to-hit", case_e_and_the_rest),
    CASE("covered-arc", it_turns_only_for_a_moving_target),
    CASE("bypass-fire", case_a_even_without_turning),
    CASE("target-facing", the_coloured_die_decides),
    CASE("to-kill", degrees_of_damage),
    {NULL},
};
