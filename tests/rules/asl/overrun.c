/* Sections 4.3 to 4.5 of the guide: the overrun. */
#include "tests/rules/asl/cases.h"

#define GUN_AND_CREW(more) RED(GUN(d1, E4, "facing='150' " more) CREW(d2, E4, ""))
#define HALFTRACK(more)                                                                                      \
    UNIT(a1, E5, "kind='vehicle' traits='afv halftrack open-topped' armour='1/1' movement='16' " more)
#define THEN_FIRE ORDERS("<overrun by='A' on='E4'/><fire by='D' on='E4'/>")

static void cost_cover_and_leaders(void)
{
    /* 1 to start, 1 to enter, and a quarter of 13. */
    expect(A_TANK(""), D1(""), OVERRUN(""), "", "allowed=overrun cost=6 overrun=16:-1 a1.fired=bounding");
    expect(A_TANK(""), D1("position='entrenched'"), OVERRUN(""), "", "overrun=16:+3");
    expect(A_TANK(""), D1(""), TERRAIN(HEXSIDE("wall", "E4 E5")) OVERRUN(""), "", "overrun=16:+1");
    expect(A_TANK(""), D1(""), TERRAIN(HEXSIDE("wall", "E4 E3")) OVERRUN(""), "", "overrun=16:-1");
    expect(A_TANK(""), D1(""), IN_E4("shellholes") OVERRUN(""), "", "overrun=16:+0");
    expect(A_TANK(""), D1(""), IN_E4("brush") OVERRUN(""), "", "overrun=16:+0");
    expect(A_TANK("leadership='-2'"), D1(""), OVERRUN(""), "", "overrun=16:-3");
    expect(BLUE(TRUCK(a1, E5, "") "<team id='a2' profile='l' aboard='a1'/>"), D1(""), OVERRUN(""), "",
           "overrun=1:-2");
    expect(BLUE(WITH(a1, E5, AFV, FLAME)), D1(""), IN_E4("woods") OVERRUN("flame-thrower"), "",
           "overrun=24:+0");
    expect(A_TANK("fired='bounding'"), D1(""), OVERRUN(""), "", "refused=overrun");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E3, "")),
           ORDERS("<overrun by='A' on='E4'/><overrun by='A' on='E3'/>"), "reaction=hold",
           "overrun=16:-1,16:-1");
    expect(A_TANK(""), D1(""), OVERRUN(""), "overrun=1,2", "d1:destroyed outcome=attacker-wins");
}

static void it_decides_after_the_paatc(void)
{
    expect(A_TANK(""), D1("status='concealed'"), OVERRUN(""), "", "asks=show,overrun,reaction overrun=8:-1");
    expect(A_TANK(""), D1("status='concealed'"), OVERRUN(""), "paatc=5,6", "overrun=16:-1");
    expect(A_TANK(""), D1("status='concealed'"), OVERRUN(""), "overrun=no", "overrun=");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "status='concealed'") SQUAD(d2, E4, "")), OVERRUN(""), "overrun=no",
           "overrun=8:-1");
}

static void what_may_not_overrun(void)
{
    expect(A_TANK(""), D1(""), OVERRUN("reverse"), "", "refused=overrun-limits");
    expect(A_TANK(""), D1(""), IN_E4("woods") OVERRUN("bypass"), "", "refused=overrun-limits");
    expect(A_TANK(""), D1("position='pillbox'"), OVERRUN(""), "", "refused=overrun-limits");
    expect(BLUE(TANK(a1, E4, "")), D1(""), OVERRUN(""), "", "refused=overrun-limits");
    expect(BLUE(TANK(a1, E4, "")), D1(""), ORDERS("<overrun by='A' on='E4' path='E5'/>"), "",
           "overrun=16:-1");
}

static void firepower_is_itemised(void)
{
    /* The rules page's example: a gun and 11 of MGs. */
    expect(BLUE(WITH(a1, E5, AFV,
                     WEAPON("traits='main-gun' calibre='75'") WEAPON("traits='bow-mg' firepower='3'") WEAPON(
                         "traits='coaxial-mg' firepower='8'") WEAPON("traits='rear-mg' firepower='2'"))),
           D1(""), OVERRUN(""), "reaction=hold", "sum=20.5 overrun=20:-1");
    expect(BLUE(WITH(a1, E5, AFV, WEAPON("traits='main-gun' calibre='20' firepower='4'"))), D1(""),
           OVERRUN(""), "reaction=hold", "sum=8");
    expect(BLUE(WITH(a1, E5, AFV,
                     WEAPON("traits='main-gun malfunctioned' calibre='75'")
                         WEAPON("traits='aa-mg' firepower='4'"))),
           D1(""), OVERRUN(""), "reaction=hold", "sum=2");
    expect(BLUE(WITH(a1, E5, AFV, FLAME)), D1(""), OVERRUN(""), "reaction=hold", "sum=26");
    expect(BLUE(TRUCK(a1, E5, "traits='bulldozer'")), D1(""), OVERRUN(""), "reaction=hold", "sum=2");
    expect(BLUE(TRUCK(a1, E5, "") ABOARD(a2, a1, "")), D1(""), OVERRUN(""), "reaction=hold", "sum=4");
    expect(BLUE(HALFTRACK("status='crew-exposed'") ABOARD(a2, a1, "")), D1(""), OVERRUN(""), "reaction=hold",
           "sum=8");
    expect(BLUE(HALFTRACK("status='buttoned-up'") ABOARD(a2, a1, "")), D1(""), OVERRUN(""), "reaction=hold",
           "sum=2");
    /* The riders are killed first, and still count. */
    expect(BLUE(TANK(a1, E5, "") ABOARD(a2, a1, "position='rider'")),
           RED(SQUAD(d1, E4, "") SQUAD(d2, E3, "firepower='8'")), THEN_FIRE, "reaction=hold fire=1,2",
           "a2:destroyed sum=16,19");
}

static void an_original_twelve(void)
{
    expect(A_TANK(""), D1(""), OVERRUN(""), "overrun=6,6 selection=1,5,2",
           "+overrun-malfunction selection=:+0,:+0,:+0 a1:!immobile");
    expect(BLUE(TRUCK(a1, E5, "")), D1(""), OVERRUN(""), "overrun=6,6", "a1:immobile");
    expect(A_TANK(""), RED(GUN(d1, E4, "")), OVERRUN(""), "overrun=6,6", "a1:immobile");
}

static void nothing_stops_an_overrun(void)
{
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") GUN(d2, E2, "facing='150'") CREW(d3, E2, "")), THEN_FIRE,
           "to-hit=2,1 to-kill=1,2", "a1:destroyed overrun=8:-1 outcome=defender-wins");
    expect(BLUE(TRUCK(a1, E5, "")), D1(""), THEN_FIRE, "reaction=hold", "fire= +overrun-defensive-fire");
}

static void a_gun_fires_first(void)
{
    /* Case E, and a moving target. 13 and 1 for range, less the front armour of 8. */
    expect(A_TANK(""), GUN_AND_CREW(""), OVERRUN(""), "to-hit=3,2 to-kill=2,3",
           "to-hit=10:+4 to-kill=6:+0 a1:destroyed overrun=8:-1 d1.fired=first");
    expect(A_TANK(""), GUN_AND_CREW("fired='final'"), OVERRUN(""), "to-hit=3,4 reaction=close-combat",
           "to-hit=10:+6 d1.fired=no-fire");
    expect(A_TANK(""), RED(GUN(d1, E4, "facing='150'") CREW(d2, E4, "morale='5'")), OVERRUN(""), "to-hit=3,2",
           "+fpf to-kill=");
    expect(A_TANK(""), GUN_AND_CREW(""), OVERRUN(""), "to-hit=6,6", "d2:destroyed +malfunction");
    expect(A_TANK(""), RED(GUN(d1, E4, "facing='30' fired='first'") CREW(d2, E4, "")),
           IN_E4("woods") OVERRUN(""), "", "to-hit=");
    expect(A_TANK(""),
           RED(WITH(d1, E4, "kind='gun' fired='first'",
                    WEAPON("traits='main-gun no-intensive-fire' calibre='75'")) CREW(d2, E4, "")),
           OVERRUN(""), "", "to-hit=");
}

static void survivors_answer(void)
{
    expect(A_TANK(""), D1(""), OVERRUN(""), "", "asks=reaction");
    expect(A_TANK(""), D1(""), OVERRUN(""), "overrun=4,5 morale=5,6", "d1:broken asks=");
}

static void close_combat_with_no_answer(void)
{
    expect(A_TANK(""), D1(""), OVERRUN(""), "", "paatc=7:+0 close-combat=5:+2 d1.fired=first d1:!melee");
    expect(A_TANK(""), D1("fired='first'"), OVERRUN(""), "", "close-combat=4:+2");
    expect(A_TANK(""), D1(""), OVERRUN(""), "paatc=4,4", "close-combat= d1:pinned");
    expect(A_TANK(""), D1("status='pinned'"), OVERRUN(""), "", "close-combat=");
    expect(A_TANK(""), D1("status='concealed'"), MOVE("E4", ""), "reaction=close-combat",
           "paatc=7:+0 close-combat=5:+2");
    expect(BLUE(TANK(a1, E5, "") SQUAD(a2, E4, "")), D1(""), ORDERS("<move by='a1' path='E4'/>"), "",
           "close-combat=5:+2");
    expect(A_TANK(""), D1(""), MOVE("E4", ""), "", "d1:cc");
    expect(A_TANK(""), D1(""), MOVE("E4 E3", ""), "", "d1:!cc");
    expect(BLUE(TANK(a1, E5, "") TANK(a2, D4, "")), D1(""), MOVE("E4", ""), "", "paatc=7:+0,7:+0");
}

static void fire_strikes_the_rear(void)
{
    /* No Case A or E. 13, 1 from the rear and 1 for range, less 4. */
    expect(A_TANK(""), RED(GUN(d1, E4, "facing='30'") CREW(d2, E4, "")), OVERRUN(""),
           "prevention=no to-hit=3,2", "to-hit=10:+2 to-kill=11:+0");
    expect(A_TANK(""), RED(WITH(d1, E4, "profile='s'", FLAME)), OVERRUN(""), "", "to-kill=9:+0");
    /* Not stopped, thrown, and from the rear. */
    expect(A_TANK(""), RED(WITH(d1, E4, "profile='s'", CHARGE)), OVERRUN(""), "", "placement=8:+3");
    expect(BLUE(TRUCK(a1, E5, "")), D1(""), OVERRUN(""), "fire=3,4", "fire=12:+0 a1:destroyed");
    expect(A_TANK(""), RED(WITH(d1, E4, "profile='s' status='cc'", FLAME)), OVERRUN(""), "", "to-kill=");
}

static void those_who_have_fired_must_answer(void)
{
    expect(A_TANK(""), D1("fired='final'"), OVERRUN(""), "", "asks= close-combat=4:+2 d1:broken");
    expect(A_TANK(""), D1("fired='final' status='pinned'"), OVERRUN(""), "close-combat=2,3",
           "close-combat=3:+2 d1:!broken");
    expect(A_TANK("status='crew-exposed'"), D1("fired='final'"), OVERRUN(""), "reaction=fire",
           "fire=6:+2 d1:broken");
    expect(A_TANK(""), RED(WITH(d1, E4, "profile='s' fired='final' status='pinned'", FLAME)), OVERRUN(""), "",
           "to-kill=");
    expect(BLUE(TRUCK(a1, E5, "")), D1("fired='final'"), OVERRUN(""), "reaction=hold", "fire= close-combat=");
    expect(A_TANK(""), D1("fired='final'"), OVERRUN(""), "paatc=5,6", "close-combat=3:+2");
}

static void a_crew_must_fight_on(void)
{
    expect(A_TANK(""), GUN_AND_CREW("fired='first'"), OVERRUN(""), "prevention=no",
           "asks=prevention to-hit=10:+4 d2:broken d1.fired=intensive");
    expect(A_TANK(""), GUN_AND_CREW("fired='no-fire'"), OVERRUN(""), "",
           "to-hit= close-combat=3:+2 d2:broken");
}

#define DROPPED UNIT(d2, E4, "kind='weapon'")
#define AND_ON ORDERS("<overrun by='A' on='E4'/><move by='A' path='E3'/>")

static void weapons_are_crushed(void)
{
    /* On column 16 a 3 is a KIA, and a 4 a K. */
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") DROPPED), AND_ON, "overrun=1,2 destruction=4",
           "destruction=16:-1 d2:destroyed");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") DROPPED), AND_ON, "overrun=1,2 destruction=5",
           "d2:malfunctioned d2:!destroyed");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") DROPPED), AND_ON, "", "destruction=");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") DROPPED), OVERRUN(""), "", "destruction=16:-1");
    expect(A_TANK(""), RED(DROPPED), OVERRUN(""), "", "d2:destroyed");
    expect(A_TANK(""), RED(GUN(d1, E4, "position='entrenched'")), OVERRUN(""), "", "d1:!destroyed");
    expect(BLUE(TRUCK(a1, E5, "")), RED(DROPPED), OVERRUN(""), "", "d2:!destroyed");
}

static void only_what_is_exposed(void)
{
    expect(A_TANK(""), D_TANK(""), OVERRUN(""), "", "refused=overrun-vehicles");
    expect(A_TANK(""), D_TANK("status='crew-exposed'"), OVERRUN(""), "", "overrun=16:+2");
    expect(A_TANK(""), RED(TRUCK(d1, E4, "status='motion'")), OVERRUN(""), "overrun=2,4",
           "overrun=16:+2 d1:destroyed");
}

const RuleCase overrun_cases[] = {
    CASE("overrun", cost_cover_and_leaders),
    CASE("overrun-concealed", it_decides_after_the_paatc),
    CASE("overrun-limits", what_may_not_overrun),
    CASE("overrun-firepower", firepower_is_itemised),
    CASE("overrun-malfunction", an_original_twelve),
    CASE("overrun-defensive-fire", nothing_stops_an_overrun),
    CASE("overrun-prevention", a_gun_fires_first),
    CASE("reaction", survivors_answer),
    CASE("reaction-combat", close_combat_with_no_answer),
    CASE("reaction-fire", fire_strikes_the_rear),
    CASE("fpf", those_who_have_fired_must_answer),
    CASE("reaction-gun-crews", a_crew_must_fight_on),
    CASE("overrun-weapons", weapons_are_crushed),
    CASE("overrun-vehicles", only_what_is_exposed),
    {NULL},
};
