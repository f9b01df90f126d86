/* Sections 6.1 and 6.2 of the guide, and the fire table with its checks. */
#include "tests/rules/asl/cases.h"

#define AT(hex, more) BLUE(SQUAD(a1, hex, more))
#define MG WEAPON("traits='mg' firepower='3' range='8' breakdown='11'")
#define PAIR RED(SQUAD(d1, E4, "") SQUAD(d2, E4, ""))
#define LED RED(SQUAD(d1, E4, "") LEADER(d2, E4, ""))
#define HALFTRACK(more) UNIT(d1, E4, "kind='vehicle' traits='afv halftrack open-topped' armour='1/1' " more)
#define REPLY(path, traits)                                                                                  \
    ORDERS("<move by='A' path='" path "' traits='" traits "'/><fire by='D' on='" path "'/>")

static void firepower_goes_by_range(void)
{
    expect(AT(E10, ""), D1(""), FIRE(""), "", "fire=4:+0");
    expect(AT(E11, ""), D1(""), FIRE(""), "", "fire=2:+0");
    expect(AT(E16, ""), D1(""), FIRE(""), "", "fire=2:+0");
    expect(AT(E17, ""), D1(""), FIRE(""), "", "refused=firepower");
}

static void fire_needs_sight(void)
{
    expect(AT(E6, ""), D1(""), TERRAIN(HEXES("woods", "E5")) FIRE(""), "", "refused=sight");
    expect(AT(E6, ""), D1(""), TERRAIN(HEXES("woods", "E4 E6")) FIRE(""), "", "fire=4:+1");
}

static void hindrances_add_up(void)
{
    expect(AT(E7, ""), D1(""), TERRAIN(HEXES("grain", "E5 E6")) FIRE(""), "", "fire=4:+2");
    expect(AT(E4, ""), D1(""), IN_E4("smoke") FIRE(""), "", "fire=12:+4");
}

static void an_enemy_within_comes_first(void)
{
    expect(A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E5, "status='disrupted'")), FIRE(""), "",
           "refused=target-limits");
    expect(A1(""), RED(SQUAD(d1, E4, "") TANK(d2, E5, "")), FIRE(""), "", "refused=target-limits");
    expect(A1(""), RED(SQUAD(d1, E4, "") TRUCK(d2, E5, "")), FIRE(""), "", "fire=8:+0");
    expect(A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E5, "status='concealed'")), FIRE(""), "", "fire=8:+0");
    expect(A1(""), D1(""), IN_E4("wreck") FIRE(""), "", "fire=8:+1");
    expect(A1(""), RED(SQUAD(d1, E4, "") TRUCK(d2, E4, "status='destroyed'")), FIRE(""), "", "fire=8:+1");
    expect(A1(""), RED(SQUAD(d1, E4, "") TRUCK(d2, E4, "status='captured'")), FIRE(""), "", "fire=8:+0");
    expect(AT(E4, ""), D1(""), IN_E4("wreck") FIRE(""), "", "fire=12:+0");
}

#define TWICE ORDERS("<move by='A' path='E4'/><fire by='D' on='E4'/><fire by='D' on='E4'/>")
#define BOW(more) WITH(d1, E4, AFV more, WEAPON("traits='bow-mg' firepower='4'"))

static void only_at_those_who_enter_from_ahead(void)
{
    expect(BLUE(WITH(a1, E4, AFV "status='immobile'", WEAPON("traits='bow-mg' firepower='4'"))), D1(""),
           FIRE(""), "", "refused=bow-weapons");
    expect(BLUE(WITH(a1, E4, AFV "status='newly-immobile'", WEAPON("traits='bow-mg' firepower='4'"))), D1(""),
           FIRE(""), "", "fire=12:+0");
    expect(A1("status='berserk'"), RED(BOW("status='immobile' facing='150'")), REPLY("E4", ""), "",
           "fire=12:-2");
    expect(A1("status='berserk'"), RED(BOW("status='immobile' facing='30'")), REPLY("E4", ""), "", "fire=");
    expect(
        BLUE(WITH(a1, E4, AFV "status='immobile'", WEAPON("traits='flame-thrower vca-only' firepower='24'"))),
        D1(""), FIRE("flame-thrower"), "", "refused=bow-weapons");
    /* Case E and buttoned up; and then Intensive Fire, if entering took 2 MF. */
    const char *gun =
        RED(WITH(d1, E4, AFV "status='immobile' facing='150'", WEAPON("traits='main-gun' calibre='75'")));
    expect(A1("status='berserk'"), gun, TWICE, "", "to-hit=8:+3");
    expect(A1("status='berserk'"), gun, IN_E4("brush") TWICE, "to-hit=4,5", "to-hit=8:+3,8:+5");
}

static void none_at_ones_own_hex(void)
{
    expect(AT(E4, ""), D1(""), FIRE("snap-shot"), "", "refused=snap-shot fire=");
}

static void defenders_must_fire(void)
{
    expect(A1("status='berserk'"), RED(SQUAD(d1, E4, "") SQUAD(d2, E4, "") LEADER(d3, E4, "")),
           MOVE("E4", ""), "", "+point-blank fire=24:-3 d1.fired=first");
    expect(A1("status='berserk'"), D1("status='broken'"), MOVE("E4", ""), "", "fire=");
    expect(A1("status='berserk'"), D1("status='melee'"), MOVE("E4", ""), "", "fire=");
    expect(BLUE(LEADER(a1, E5, "status='berserk'")), D1(""), MOVE("E4", ""), "", "fire=");
    expect(A1("status='berserk'"), D1("fired='final'"), MOVE("E4", ""), "", "fire=6:-2 d1:broken");
}

static void multiplied_and_halved(void)
{
    expect(A1(""), D1(""), FIRE(""), "", "fire=8:+0");
    expect(AT(E4, ""), D1(""), PHASE("advancing-fire") FIRE(""), "", "fire=6:+0");
    /* Only the squad that has moved is halved, whichever comes first in the order. */
    expect(BLUE(SQUAD(a1, E6, "") SQUAD(a2, E5, "")), D1(""),
           ORDERS("<move by='a1' path='E5'/><fire by='A' on='E4'/>"), "", "sum=8,4");
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E6, "")), D1(""),
           ORDERS("<move by='a2' path='E5'/><fire by='A' on='E4'/>"), "", "sum=8,4");
    expect(AT(E4, "status='pinned'"), D1("status='concealed'"), FIRE(""), "", "sum=6 fire=2:+0");
    expect(BLUE(WITH(a1, E5, "profile='s'", MG)), D1(""), FIRE(""), "", "sum=14");
    expect(BLUE(WITH(a1, E5, "profile='h'", MG)), D1(""), FIRE(""), "", "sum=6");
    expect(BLUE(SQUAD(a1, E5, "status='cx'") SQUAD(a2, E5, "") HERO(a3, E5, "")), D1(""), FIRE(""), "",
           "fire=16:+0");
    expect(A1(""), D1(""), TERRAIN("<hexes type='hill' at='E4' level='2'/>") FIRE(""), "", "fire=4:+1");
    expect(AT(E4, ""), RED(SQUAD(d1, E4 @1, "")),
           TERRAIN("<hexes type='stone-building' at='E4' floors='1'/>") ORDERS("<fire by='A' on='E4@1'/>"),
           "", "fire=8:+3");
    expect(BLUE(SQUAD(a1, E5, "") WITH(a2, E5, "profile='l'", MG)), D1(""), FIRE(""), "", "sum=11 fire=8:+0");
    expect(BLUE(SQUAD(a1, E9, "") HERO(a2, E9, "range='4'")), D1(""), FIRE(""), "", "fire=4:+0");
    expect(BLUE(WITH(a1, E5, "kind='hero'", MG)), D1(""), FIRE(""), "", "fire=6:+0");
    expect(BLUE(TANK(a1, E4, "leadership='-2'")), D1(""), FIRE("small-arms"), "", "fire=24:+0");
    expect(BLUE(WITH(a1, E4, AFV "leadership='-2'", WEAPON("traits='main-gun fast-turret' firepower='4'"))),
           D1(""), FIRE(""), "", "fire=12:-2");
    expect(AT(E4 @1, ""), RED(HALFTRACK("bypass='1'")),
           TERRAIN("<hexes type='stone-building' at='E4' floors='1'/>") FIRE(""), "", "fire=12:+2");
}

static void firing_again(void)
{
    expect(A1("fired='prep'"), D1(""), FIRE(""), "", "refused=fire-marks");
    expect(A1(""), D1("fired='first'"), REPLY("E6", ""), "", "fire=2:-2 d1.fired=final");
    expect(A1(""), D1("fired='final'"), REPLY("E6", ""), "", "fire=");
    expect(A1("status='berserk'"), D1(""), FIRE(""), "", "refused=fire-marks");
    expect(BLUE(GUN(a1, E5, "fired='prep'") CREW(a2, E5, "")), D1(""), ORDERS("<fire by='a2' on='E4'/>"), "",
           "refused=fire-marks");
    /* 2, tripled and halved. */
    expect(A1("status='berserk'"), RED(GUN(d1, E4, "fired='first'") CREW(d2, E4, "")), MOVE("E4", ""), "",
           "sum=3");
}

static void results_are_read_from_the_table(void)
{
    expect(A1(""), PAIR, FIRE(""), "fire=1,1 selection=2,5", "d1:broken d2:destroyed");
    expect(A1(""), PAIR, FIRE(""), "fire=1,2", "d1:reduced d2:!reduced morale=7:+2,7:+2");
    expect(A1(""), D1(""), FIRE(""), "fire=3,5", "morale=7:+0");
    expect(A1(""), D1(""), FIRE(""), "fire=4,5 morale=4,4", "d1:pinned d1:!broken");
    expect(A1(""), D1("status='concealed'"), FIRE(""), "fire=3,4", "d1:!concealed");
    expect(A1(""), RED(SQUAD(d1, E4, "position='entrenched'") SQUAD(d2, E4, "")), FIRE(""), "fire=2,3",
           "morale=7:+1,7:+2");
    expect(A1(""), D1(""), REPLY("E6", "assault-move"), "", "fire=4:-1");
    expect(A1(""), D1(""), TERRAIN(HEXES("woods", "E6")) REPLY("E6", ""), "", "fire=4:+0");
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E4, "status='melee'")), D1("status='melee'"),
           ORDERS("<fire by='a1' on='E4'/>"), "fire=3,5", "morale=7:+0,7:+0");
    expect(BLUE(TANK(a1, E4, "") SQUAD(a2, E4, "status='melee'")), D1("status='melee'"),
           ORDERS("<fire by='a1' on='E4' traits='small-arms'/>"), "", "morale=7:+1,7:+1");
    expect(A1("mount='motorcycle'"), D1(""), REPLY("E6", ""), "", "fire=4:-1");
    expect(A1("mount='bicycle'"), D1(""), TERRAIN(HEXES("road", "E5 E6")) REPLY("E6", ""), "", "fire=4:-3");
    expect(A1(""), RED(GUN(d1, E4, "position='emplaced'") CREW(d2, E4, "")), FIRE(""), "", "fire=8:+2");
    expect(A1(""), RED(GUN(d1, E4, "position='emplaced'") SQUAD(d2, E4, "")), FIRE(""), "", "fire=8:+0");
}

static void the_vehicle_line(void)
{
    /* On column 8 the number is 7. */
    expect(A1(""), RED(TRUCK(d1, E4, "")), FIRE(""), "fire=3,4", "d1:immobile d1:!destroyed");
    expect(A1(""), RED(TRUCK(d1, E4, "")), FIRE(""), "fire=1,3", "d1:destroyed d1:!burning");
    expect(A1(""), RED(TRUCK(d1, E4, "")), FIRE(""), "fire=1,2", "d1:burning");
    expect(A1(""), D_TANK("status='crew-exposed'"), FIRE(""), "fire=2,3 morale=4,5", "fire=8:+2 d1:stunned");
    expect(A1(""), D_TANK(""), FIRE(""), "", "refused=firepower");
    expect(A1(""), D_TANK("status='crew-exposed motion'"), FIRE(""), "fire=2,3 morale=4,5",
           "d1:stunned d1:!motion");
    expect(A1(""), RED(HALFTRACK("")), FIRE(""), "", "fire=8:+2");
    expect(A1(""), RED(HALFTRACK("status='buttoned-up'")), FIRE(""), "", "refused=firepower");
    expect(AT(E4, ""), RED(HALFTRACK("status='buttoned-up'") ABOARD(d2, d1, "")), FIRE(""), "fire=3,4",
           "fire=12:+2 morale=7:+0,7:+0");
    /* On column 4 the number is 5, and the DR totals 6. */
    expect(AT(E9, "status='cx fanatic'"), RED(TRUCK(d1, E4, "")), IN_E4("stone-building") FIRE(""),
           "fire=1,1 further=2", "d1:destroyed d1:!burning");
    expect(AT(E9, "status='cx fanatic'"), RED(TRUCK(d1, E4, "")), IN_E4("stone-building") FIRE(""),
           "fire=1,1 further=4", "d1:!destroyed d1:!immobile");
}

static void doubles_drop_a_column(void)
{
    expect(A1(""), D1(""), FIRE(""), "fire=5,5", "fire=6:+0");
    expect(A1("traits='inexperienced'"), D1(""), FIRE(""), "fire=5,5", "fire=4:+0");
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E5, "")), D1(""), FIRE(""), "fire=5,5", "fire=8:-1");
    expect(A1("status='fanatic'"), D1(""), FIRE(""), "fire=5,5", "fire=8:+0");
}

static void weapons_break_down(void)
{
    expect(BLUE(WITH(a1, E5, "profile='s'", MG)), D1(""), FIRE(""), "", "+malfunction");
    expect(BLUE(WITH(a1, E5, "profile='s'", MG)), D1(""), FIRE(""), "fire=4,6", "-malfunction");
    expect(BLUE(WITH(a1, E5, "profile='s' traits='inexperienced'", MG)), D1(""), FIRE(""), "fire=4,6",
           "+malfunction");
}

#define ONE_MOVES ORDERS("<move by='a1' path='E6'/><fire by='D' on='E6'/>")

static void checks_pin_break_and_reduce(void)
{
    expect(A1(""), D1(""), FIRE(""), "fire=3,5 morale=3,4", "d1:pinned");
    expect(A1(""), D1(""), FIRE(""), "fire=3,5 morale=4,4", "d1:broken d1:!reduced");
    expect(A1(""), D1("status='broken'"), FIRE(""), "fire=3,5 morale=4,4", "d1:reduced");
    expect(A1(""), D1(""), FIRE(""), "fire=3,5 morale=6,6", "d1:broken d1:reduced");
    expect(A1(""), D1("status='broken'"), FIRE(""), "fire=3,5 morale=6,6", "d1:destroyed");
    expect(A1(""), LED, FIRE(""), "fire=3,5", "morale=8:+0,7:-1");
    expect(A1(""), LED, FIRE(""), "fire=3,5 morale=4,5", "d2:broken morale=8:+0,7:+0,7:+1");
    expect(A1(""), LED, FIRE(""), "fire=1,2 selection=1,6 wound=5", "d2:destroyed morale=7:+2,7:+1");
    expect(A1(""), LED, FIRE(""), "fire=3,5 morale=6,6 wound=1", "d2:broken morale=8:+0,7:+0,7:+1");
    /* The 9-2 helps with the fire's check, and not with that for the 8-1's fall. */
    expect(A1(""), RED(SQUAD(d1, E4, "") LEADER(d2, E4, "") LEADER(d3, E4, "morale='9' leadership='-2'")),
           FIRE(""), "fire=3,5 morale=1,3,5,6", "morale=9:+0,8:-2,7:-2,7:+1");
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E6, "")), D1(""), ONE_MOVES, "fire=3,5", "morale=7:+0");
    expect(BLUE(LEADER(a1, E5, "") SQUAD(a2, E6, "")), D1(""), ONE_MOVES, "fire=1,2", "a1:destroyed morale=");
    expect(A1(""), D1("mount='horse'"), FIRE(""), "fire=4,6 morale=3,4", "morale=7:+0 d1:!pinned");
    expect(A1(""), D1("mount='motorcycle'"), FIRE(""), "fire=4,6", "morale=");
    expect(A1(""), RED(SQUAD(d1, E4, "mount='horse'") LEADER(d2, E4, "")), FIRE(""), "fire=3,5 morale=4,5",
           "d2:broken morale=8:+0,7:+1");
    expect(A1("mount='horse'"), D1(""), REPLY("E6", "wave"), "fire=3,5", "morale=7:+0");
    expect(A1(""), RED(HERO(d1, E4, "")), FIRE(""), "fire=3,5 morale=6,6 wound=3", "wound=4:+1 d1:wounded");
    expect(A1(""), RED(LEADER(d1, E4, "status='berserk'")), FIRE(""), "fire=3,5 morale=6,6 wound=3",
           "wound=4:+1 d1:wounded");
    expect(A1(""), RED(HERO(d1, E4, "status='wounded'")), FIRE(""), "fire=3,5 morale=5,6",
           "wound= d1:destroyed");
    expect(A1(""), D1("status='unarmed'"), FIRE(""), "fire=3,5 morale=6,6", "d1:destroyed");
}

static void an_original_two(void)
{
    expect(A1(""), D1(""), FIRE(""), "fire=3,5 morale=1,1 heat-of-battle=4,5", "d1:berserk");
    expect(A1(""), "nationality='russian'>" D1(""), FIRE(""), "fire=3,5 morale=1,1 heat-of-battle=4,6",
           "heat-of-battle=:+2 d1:disrupted");
    expect(A1(""), D1("traits='elite'"), FIRE(""), "fire=3,5 morale=1,1 heat-of-battle=4,5", "d1:!berserk");
    expect(A1(""), "nationality='italian'>" D1(""), FIRE(""), "fire=3,5 morale=1,1 heat-of-battle=3,4",
           "d1:disrupted");
    expect(A1(""), "nationality='italian'>" D1("traits='elite'"), FIRE(""),
           "fire=3,5 morale=1,1 heat-of-battle=4,4", "d1:berserk");
}

static void you_say_whether_they_break(void)
{
    expect(A1(""), JAPANESE D1(""), FIRE(""), "fire=3,5 morale=4,4", "asks=breaks d1:!broken");
    expect(A1(""), JAPANESE D1(""), FIRE(""), "fire=3,5 morale=4,4 breaks=yes", "d1:broken");
    expect(A1(""), JAPANESE D1(""), FIRE(""), "fire=3,5 morale=6,6", "asks=breaks d1:reduced d1:!broken");
}

static void reduction_by_kind(void)
{
    expect(A1(""), RED(HALF(d1, E4, "")), FIRE(""), "fire=1,2", "d1:destroyed");
    expect(A1(""), RED(LEADER(d1, E4, "")), FIRE(""), "fire=1,2 wound=4", "d1:wounded morale=7:+2");
    expect(A1(""), RED(LEADER(d1, E4, "status='wounded'")), FIRE(""), "fire=1,2 wound=4", "d1:destroyed");
    expect(A1("status='reduced' half-firepower='3'"), D1(""), FIRE(""), "", "fire=6:+0");
}

static void ties_all_count(void)
{
    expect(A1(""), PAIR, FIRE(""), "fire=1,2 selection=4,4", "d1:reduced d2:reduced");
    /* 2KIA among three. */
    expect(A1("firepower='8' traits='steady'"), RED(SQUAD(d1, E4, "") SQUAD(d2, E4, "") SQUAD(d3, E4, "")),
           ORDERS("<fire by='A' on='E4'/>"), "fire=1,1 selection=5,1,3",
           "d1:destroyed d2:!destroyed d3:destroyed");
}

static void by_its_number_or_your_word(void)
{
    expect(A1(""), RED(TRUCK(d1, E4, "") ABOARD(d2, d1, "")), FIRE(""), "fire=2,4 survival=yes",
           "d1:destroyed d2:!destroyed");
    expect(A1(""), RED(TRUCK(d1, E4, "") ABOARD(d2, d1, "")), FIRE(""), "fire=1,2 survival=yes",
           "asks= d2:destroyed");
    expect(A1(""), RED(TRUCK(d1, E4, "survival='5'") ABOARD(d2, d1, "")), FIRE(""),
           "fire=2,4 crew-survival=2,3", "asks= crew-survival=5:+0 d2:!destroyed morale=");
    expect(A1(""), RED(TRUCK(d1, E4, "survival='5'") ABOARD(d2, d1, "status='broken'")), FIRE(""),
           "fire=2,4 crew-survival=2,3", "crew-survival=5:+1 d2:destroyed");
    expect(BLUE(GUN(a1, E4, "") CREW(a2, E4, "")), D_TANK("survival='6' status='stunned'"), FIRE(""),
           "to-hit=5,1 to-kill=2,3", "crew-survival=6:+1");
}

static void the_leader_checks_first(void)
{
    const char *led = RED(SQUAD(d1, E4, "fired='final'") LEADER(d2, E4, "fired='final'"));
    expect(A1("status='berserk'"), led, MOVE("E4", ""), "fire=3,4", "d1:!pinned d2:!pinned");
    expect(A1("status='berserk'"), led, MOVE("E4", ""), "fire=3,5", "d1:broken d2:pinned");
    expect(A1("status='berserk'"), RED(SQUAD(d1, E4, "fired='final'") SQUAD(d2, E4, "fired='final'")),
           MOVE("E4", ""), "fire=6,6 selection=2,5", "d1:broken d1:!reduced d2:broken d2:reduced");
}

const RuleCase fire_cases[] = {
    CASE("range", firepower_goes_by_range),
    CASE("sight", fire_needs_sight),
    CASE("sight.hindrance", hindrances_add_up),
    CASE("target-limits", an_enemy_within_comes_first),
    CASE("bow-weapons", only_at_those_who_enter_from_ahead),
    CASE("snap-shot", none_at_ones_own_hex),
    CASE("point-blank", defenders_must_fire),
    CASE("firepower", multiplied_and_halved),
    CASE("fire-marks", firing_again),
    CASE("fire-table", results_are_read_from_the_table),
    CASE("fire-vehicles", the_vehicle_line),
    CASE("cowering", doubles_drop_a_column),
    CASE("malfunction", weapons_break_down),
    CASE("morale", checks_pin_break_and_reduce),
    CASE("own-check", the_leader_checks_first),
    CASE("heat-of-battle", an_original_two),
    CASE("japanese", you_say_whether_they_break),
    CASE("casualty", reduction_by_kind),
    CASE("selection", ties_all_count),
    CASE("survival", by_its_number_or_your_word),
    {NULL},
};
