/* Sections 6.3 and 6.4 of the guide: flame, charges and guns. */
#include "tests/rules/asl/cases.h"

#define HAS(hex, more, weapon) BLUE(WITH(a1, hex, "profile='s' " more, weapon))
#define MOLOTOV WEAPON("traits='molotov'")
#define PLAIN_FLAME WEAPON("traits='flame-thrower' firepower='24'")
#define BAZOOKA WEAPON("traits='heat' to-kill='13' to-hit='10'")
#define AFV_WITH(hex, more, weapons) BLUE(WITH(a1, hex, AFV "facing='30' " more, weapons))
#define TURRET(more) WEAPON("traits='main-gun fast-turret' calibre='75' " more)
#define PAIR(more) RED(SQUAD(d1, E4, "") SQUAD(d2, E4, more))
#define WALL TERRAIN("<hexside type='wall' between='E4 E5'/>")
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
    expect(HAS(E5, "", FLAME), D1(""), FIRE("flame-thrower"), "fire=3,3", "fire=20:+0 -malfunction");
    expect(BLUE(WITH(a1, E4, AFV "status='motion'", FLAME)), D1(""), FIRE("flame-thrower"), "", "fire=12:+0");
    expect(A1(""), RED(WITH(d1, E4, "profile='s'", FLAME)), FIRE(""), "", "fire=8:-1");
    expect(HAS(E5, "", FLAME), D1("position='pillbox'"), FIRE("flame-thrower"), "", "fire=24:+5");
    expect(HAS(E3, "", FLAME), D1("position='pillbox'"), FIRE("flame-thrower"), "", "fire=24:+0");
    expect(HAS(E5, "", PLAIN_FLAME), D1(""), FIRE("flame-thrower"), "fire=3,5", "+malfunction");
    expect(HAS(E5, "traits='elite'", PLAIN_FLAME), D1(""), FIRE("flame-thrower"), "fire=4,5", "-malfunction");
    expect(HAS(E5, "traits='elite'", PLAIN_FLAME), D1(""), FIRE("flame-thrower"), "fire=4,6", "+malfunction");
}

static void a_check_and_then_the_throw(void)
{
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=2", "molotov=3:+1 fire=16:+0");
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=3", "fire=12:+0");
    expect(HAS(E4, "", MOLOTOV), D1(""), FIRE("molotov"), "molotov=1 fire=6,1", "a1:broken morale=");
    /* 8 halved, and 4. */
    expect(HAS(E5, "", MOLOTOV), D1("status='concealed'"), FIRE("molotov"), "molotov=1", "fire=8:+0");
    expect(BLUE(WITH(a1, E5, "profile='s'", MOLOTOV) WITH(a2, E5, "profile='s'", MOLOTOV)), D1(""),
           FIRE("molotov"), "molotov=1,1", "molotov=3:+1 fire=20:+0");
    expect(BLUE(WITH(a1, E5, "profile='h'", MOLOTOV)), D1(""), FIRE("molotov"), "molotov=6",
           "fire= a1.fired=prep");
    expect(HAS(E4, "", MOLOTOV), RED(TRUCK(d1, E4, "status='motion'")), FIRE("molotov"), "molotov=1",
           "fire=16:+2");
    expect(HAS(E5, "", MOLOTOV), D1(""), TERRAIN(HEXES("woods", "E4 E5")) FIRE("molotov"), "",
           "refused=molotov");
}

static void not_in_ones_own_location(void)
{
    expect(HAS(E5, "", CHARGE), D1(""), IN_E4("stone-building") FIRE("place"), "", "fire=30:+3");
    expect(HAS(E5, "", CHARGE), D1(""), FIRE("throw"), "fire=4,5", "fire=30:+2,30:+3");
    expect(HAS(E5, "", CHARGE), D1(""), FIRE("throw"), "fire=4,6", "fire=30:+2");
    /* The thrower's 10 is no dud: at +4 it is a NMC. */
    expect(HAS(E5, "", CHARGE), D1(""), PHASE("advancing-fire") FIRE("throw"), "fire=4,5,4,6",
           "fire=30:+3,30:+4 morale=7:+1,7:+0");
    expect(HAS(E5, "", CHARGE), D1(""), WALL FIRE("place"), "", "fire=30:+0");
    expect(HAS(E5, "", CHARGE), D1(""), WALL FIRE("throw"), "", "fire=30:+4");
    expect(HAS(E5, "", CHARGE), RED(TRUCK(d1, E4, "status='motion'")), FIRE("place"), "", "fire=30:+2");
    expect(HAS(E5, "", CHARGE), D1(""), TERRAIN("<hexes type='hill' at='E4' level='1'/>") FIRE("throw"), "",
           "refused=demolition");
    expect(HAS(E5, "status='berserk'", CHARGE), D1(""), FIRE("place"), "", "refused=demolition");
    expect(HAS(E5, "", CHARGE), D_TANK(""), FIRE("place"), "paatc=4,4", "a1:pinned placement=");
    expect(HAS(E4, "", CHARGE), RED(TANK(d1, E4, "bypass='1'") SQUAD(d2, E4, "")),
           IN_E4("woods") FIRE("place"), "target=d2", "asks= placement=8:-3");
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
    expect(JAPANESE HAS(E4, "", CHARGE), D1(""), PHASE("advancing-fire") FIRE("detonate"), "",
           "refused=phase");
    expect(JAPANESE HAS(E4, "", CHARGE), D_TANK(""), FIRE("detonate"), "", "a1:destroyed");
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
    expect(HAS(E5, "", CHARGE), D_TANK("status='crew-exposed'"), FIRE("place"), "placement=5,5",
           "fire=30:+2");
    expect(HAS(E3, "", CHARGE), D_TANK("status='crew-exposed'"), FIRE("place"), "placement=5,5", "fire=");
    expect(HAS(E3, "", CHARGE), RED(TANK(d1, E4, "") SQUAD(d2, E4, "")), FIRE("place"), "placement=6,6",
           "fire=12:+1");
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
    expect(GUN_AT(E4, ""), D_TANK(""), IN_E4("wreck") FIRE(""), "", "to-hit=10:+3");
    expect(GUN_AT(E4, ""), RED(TANK(d1, E4, "") TANK(d2, E4, "")), FIRE(""), "", "to-hit=10:+3");
    expect(BLUE(WITH(a1, E4, "kind='vehicle' traits='afv open-topped' status='buttoned-up'", TURRET(""))),
           D1(""), FIRE(""), "", "to-hit=8:+2");
    /* Cases E, F and I, and no MGs. */
    expect(BLUE(TANK(a1, E4, "fired='prep'")), D1(""), FIRE(""), "", "to-hit=8:+5 fire= a1.fired=intensive");
    expect(BLUE(WITH(a1, E5, "profile='s'", BAZOOKA) LEADER(a2, E5, "")), D_TANK(""), FIRE(""), "",
           "to-hit=10:-1 a2.fired=prep");
    expect(HAS(E5, "", WEAPON("traits='atr'")), D_TANK(""), FIRE(""), "", "to-hit=10:-2");
    expect(GUN_AT(E7, ""), D1("mount='horse'"), FIRE(""), "", "to-hit=8:-2");
}

static void it_turns_only_for_a_moving_target(void)
{
    expect(GUN_AT(E4, "facing='90'"), D_TANK(""), FIRE(""), "", "-covered-arc");
    /* Two hexspines without a turret, Case E, and a moving target. */
    expect(A_TANK(""), RED(GUN(d1, E4, "facing='30'") CREW(d2, E4, "")),
           ORDERS("<move by='A' path='E4'/><fire by='d1' on='E4'/>"), "reaction=hold",
           "to-hit=10:+8 +covered-arc");
    expect(BLUE(TANK(a1, E7, "turret='150'")), D1(""), FIRE("main-gun"), "", "to-hit=8:+3 a1.turret-turns=4");
    /* The coaxial MG pays for two hexspines, alone or after the gun; the bow MG does not bear. */
    expect(BLUE(UNIT(a1, E7, "profile='t' facing='150'")), D1(""), FIRE("small-arms"), "",
           "fire=4:+2 a1.turret-turns=4");
    expect(BLUE(UNIT(a1, E7, "profile='t' facing='150'")), D1(""), FIRE(""), "", "to-hit=8:+3 fire=4:+2");
    /* Cases B, C and I. */
    expect(BLUE(TANK(a1, E7, "turret='150'")), D1(""), MOVING FIRE("main-gun"), "", "to-hit=8:+5");
}

static void case_a_even_without_turning(void)
{
    /* Case A 1, Case E not doubled, buttoned up 1, and the woods 1. */
    expect(BLUE(TANK(a1, E4, "bypass='4'")), D1(""), IN_E4("woods") FIRE("main-gun"), "", "to-hit=8:+5");
    expect(BLUE(TANK(a1, E4, "bypass='4' turret='90'")), D1(""), IN_E4("woods") FIRE("main-gun"), "",
           "to-hit=8:+6");
    expect(BLUE(TANK(a1, E4, "bypass='4'")), D_TANK("bypass='1'"), IN_E4("woods") FIRE(""), "",
           "refused=bypass-fire");
    /* The coaxial MG alone, with Case A and the woods. */
    expect(BLUE(TANK(a1, E4, "bypass='4'")), D1(""), IN_E4("woods") FIRE("small-arms"), "", "fire=12:+2");
    expect(AFV_WITH(E4, "bypass='4'", WEAPON("traits='main-gun' calibre='75'")), D1(""),
           IN_E4("woods") FIRE(""), "", "refused=bypass-fire");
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
    expect(HAS(E5, "", WEAPON("traits='heat' to-hit='10'")), D_TANK(""), FIRE(""), "", "refused=to-kill");
}

static void six_and_one_from_the_rear(void)
{
    expect(HAS(E4, "", MOLOTOV), D_TANK(""), FIRE("molotov"), "molotov=3 to-kill=3,4",
           "molotov=3:+0 to-kill=7:+0 d1:destroyed");
    expect(HAS(E4, "", MOLOTOV), D_TANK("status='non-stopped'"), FIRE("molotov"), "molotov=3",
           "to-kill=7:+2");
    expect(HAS(E4, "", MOLOTOV), D_TANK(""), FIRE("molotov"), "molotov=4", "to-kill=");
}

static void one_or_two_off(void)
{
    expect(AFV_WITH(E4, "", TURRET("acquisition='-2'")), D1(""), FIRE(""), "", "to-hit=8:+1");
    expect(AFV_WITH(E4, "", TURRET("acquisition='-2'")), D1("status='concealed'"), FIRE(""), "",
           "to-hit=8:+5");
    expect(AFV_WITH(E4, "", TURRET("acquisition='-2'")), D1(""), MOVING FIRE(""), "", "to-hit=8:+7");
    /* Case E, buttoned up and the woods, but no Case A. */
    expect(AFV_WITH(E4, "bypass='4'", TURRET("acquisition='-1'")), D1(""), IN_E4("woods") FIRE(""), "",
           "to-hit=8:+3");
}

static void no_case_e_and_thin_armour(void)
{
    const char *gun = RED(GUN(d1, E4, "facing='150'") CREW(d2, E4, ""));
    const char *orders = WALL ORDERS("<move by='A' path='E4'/><fire by='d1' on='E4' traits='underbelly'/>");
    /* Case J alone. 13 and 1 for range, less 3 for the belly or 8 for the front. */
    expect(A_TANK(""), gun, orders, "to-hit=2,3 reaction=hold", "to-hit=10:+2 to-kill=11:+0");
    expect(A_TANK(""), gun, orders, "to-hit=3,2 reaction=hold", "to-kill=6:+0");
    expect(A_TANK(""), gun,
           WALL ORDERS("<overrun by='A' on='E4'/><fire by='d1' on='E4' traits='underbelly'/>"),
           "to-hit=2,3 to-kill=2,3", "a1:destroyed +underbelly");
}

static void each_by_its_own_modifiers(void)
{
    /* 7 hits the squad in the open, and not the one at +2. The shell is a K/2. */
    expect(GUN_AT(E7, ""), PAIR("position='entrenched'"), FIRE(""), "to-hit=3,4 fire=1,2",
           "d1:reduced d2:!reduced morale=7:+2");
    expect(GUN_AT(E7, ""), RED(SQUAD(d1, E4, "position='entrenched'") SQUAD(d2, E4, "")), FIRE(""),
           "to-hit=3,4 fire=1,2", "to-hit=8:+0 d2:reduced morale=7:+2");
    /* A 4 is a 2MC on column 6, and a 3MC on column 12. */
    expect(GUN_AT(E7, ""), PAIR(""), FIRE(""), "to-hit=1,2 selection=1,6 fire=1,3", "morale=7:+2,7:+3");
    expect(GUN_AT(E4, ""), D1(""), FIRE(""), "to-hit=1,1 further=4", "further=4:+0 fire=12:+0");
    expect(GUN_AT(E4, ""), D1(""), FIRE(""), "to-hit=1,1 further=5", "fire=6:+0");
    expect(BLUE(SQUAD(a1, E3, "")), RED(GUN(d1, E7, "facing='30'") CREW(d2, E7, "")),
           ORDERS("<move by='A' path='E4'/><fire by='d1' on='E4'/>"), "to-hit=1,2", "fire=12:-2");
    expect(GUN_AT(E7, ""), RED(GUN(d1, E4, "") CREW(d2, E4, "")), FIRE(""), "to-hit=1,2",
           "d1:destroyed d2:destroyed fire=");
}

static void what_the_pinned_may_not(void)
{
    expect(HAS(E5, "status='pinned'", FLAME), D1(""), FIRE("flame-thrower"), "", "refused=pinned-fire");
    expect(HAS(E5, "status='pinned'", CHARGE), D1(""), FIRE("throw"), "", "refused=pinned-fire");
    expect(HAS(E5, "status='pinned'", MOLOTOV), D1(""), FIRE("molotov"), "", "refused=pinned-fire");
    expect(BLUE(GUN(a1, E4, "fired='prep'") CREW(a2, E4, "status='pinned'")), D_TANK(""), FIRE(""), "",
           "refused=pinned-fire");
    expect(BLUE(GUN(a1, E6, "facing='210'") CREW(a2, E6, "status='pinned'")), D_TANK(""), FIRE(""), "",
           "refused=pinned-fire");
}

const RuleCase weapon_cases[] = {
    CASE("flame-thrower", flame_ignores_cover_and_armour),
    CASE("molotov", a_check_and_then_the_throw),
    CASE("molotov-vehicles", six_and_one_from_the_rear),
    CASE("demolition", not_in_ones_own_location),
    CASE("demolition-japanese", placed_within_or_set_off_in_hand),
    CASE("demolition-vehicles", where_it_lies),
    CASE("to-hit", case_e_and_the_rest),
    CASE("acquisition", one_or_two_off),
    CASE("underbelly", no_case_e_and_thin_armour),
    CASE("critical", each_by_its_own_modifiers),
    CASE("pinned-fire", what_the_pinned_may_not),
    CASE("covered-arc", it_turns_only_for_a_moving_target),
    CASE("bypass-fire", case_a_even_without_turning),
    CASE("target-facing", the_coloured_die_decides),
    CASE("to-kill", degrees_of_damage),
    {NULL},
};
