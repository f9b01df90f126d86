/* Section 7 of the guide: those who ride, row, swim or fall. */
#include "tests/rules/asl/cases.h"

#define LOADED(more) BLUE(TRUCK(a1, E5, "") ABOARD(a2, a1, more))
#define RIDDEN(more) BLUE(TANK(a1, E5, "") ABOARD(a2, a1, "position='rider' " more))
#define HORSE A1("mount='horse'")
#define BOAT(id, hex, kind) UNIT(id, hex, "kind='" kind "' movement='4'")
#define WATER(hexes) TERRAIN(HEXES("water", hexes))

static void getting_off_among_the_enemy(void)
{
    expect(LOADED(""), D1(""), MOVE("E4", "unload"), "reaction=hold", "allowed=unloading fire=12:-2");
    expect(RIDDEN(""), D1(""), MOVE("E4", "unload"), "reaction=hold", "fire=12:-1 a2.position=ground");
    expect(RIDDEN(""), D1(""), OVERRUN("unload"), "reaction=hold", "a2.position=rider");
    expect(BLUE(TRUCK(a1, E4, "") ABOARD(a2, a1, "")), D1(""), PHASE("advance") MOVE("E4", "unload"), "",
           "refused=phase");
    expect(LOADED(""), RED(SQUAD(d1, E2, "")),
           ORDERS("<move by='A' path='E4' traits='unload'/><fire by='D' on='a2'/>"), "fire=3,6",
           "morale=7:+0");
    expect(BLUE(TANK(a1, E4, "") "<team id='a2' profile='c' aboard='a1'/>"), D1(""), MOVE("E4", "abandon"),
           "", "a1:abandoned fire=12:-1");
}

static void beneath_or_aboard(void)
{
    expect(BLUE(TRUCK(a1, E4, "") ABOARD(a2, a1, "status='broken'")), D1(""),
           PHASE("rout") ORDERS("<move by='a2' path='E4'/>"), "", "allowed=broken-passengers a2:!destroyed");
    expect(BLUE(TRUCK(a1, E4, "status='motion'") ABOARD(a2, a1, "status='broken'")), D1(""),
           PHASE("rout") ORDERS("<move by='a2' path='E4'/>"), "", "refused=broken-passengers");
    expect(BLUE(TRUCK(a1, E4, "status='abandoned'") ABOARD(a2, a1, "status='broken'")), D1(""),
           PHASE("rout") ORDERS("<move by='a2' path='E4'/>"), "", "a2:destroyed");
}

static void pinned_riders_jump(void)
{
    expect(A1(""), RED(TANK(d1, E4, "") ABOARD(d2, d1, "position='rider'")), FIRE(""), "fire=3,5 morale=3,4",
           "d2.position=ground morale=7:+0,7:+0");
    expect(RIDDEN(""), D1(""), MOVE("E4", "bail-out"), "reaction=hold", "a2@E4 a2.position=ground");
    expect(A1(""), D1("mount='horse'"), FIRE(""), "fire=4,6 morale=4,4", "d1:broken d1.mount=foot");
    expect(RIDDEN(""), D1(""), IN_E4("woods") OVERRUN(""), "reaction=hold", "a2@E5 a2.fired=prep sum=16");
}

static void walking_horses_keep_out(void)
{
    expect(HORSE, D1(""), "", "", "refused=cavalry");
    expect(HORSE, D1("status='disrupted'"), MOVE("E4 E3", ""), "", "a1@E3");
    expect(HORSE, D1("status='concealed'"), "", "", "a1@E5");
    expect(A1(""), D1("mount='horse'"), FIRE(""), "", "fire=8:-2");
}

static void the_charge_strikes_at_triple(void)
{
    expect(HORSE, D1(""), MOVE("E4 E3", "charge"), "fire=3,4",
           "allowed=charge fire=6:-2,12:+0 a1.fired=prep a1@E3");
    expect(HORSE, D1(""), MOVE("E4", "charge dismount"), "fire=3,4", "a1.mount=foot");
    expect(HORSE, D1(""), MOVE("E4", "charge"), "fire=3,4 morale=5,5", "fire=6:-2");
    expect(BLUE(WITH(a1, E5, "profile='s' mount='horse'", WEAPON("traits='molotov'"))), D1(""),
           MOVE("E4", "charge"), "fire=3,4 molotov=1", "fire=6:-2,16:+0");
    expect(A1(""), D1(""), ENTER("charge"), "", "refused=charge");
    expect(HORSE, D1(""), MOVE("E4", "charge"), "", "cost=4");
}

static void facing_a_charge(void)
{
    expect(HORSE, D1(""), MOVE("E4", "charge"), "fire=4,5", "d1:broken d1.fired=final");
    expect(HORSE, RED(GUN(d1, E4, "facing='150'") CREW(d2, E4, "")), MOVE("E4", "charge"), "",
           "asks= to-hit=8:+0 d2:broken");
}

static void riding_in_and_over(void)
{
    expect(A1("mount='motorcycle'"), D1(""), MOVE("E4", ""), "", "allowed=motorcycles a1@E4");
    expect(A1("mount='motorcycle'"), D1(""), MOVE("E4", "dismount"), "", "refused=motorcycles");
    expect(A1("mount='sidecar'"), D1(""), OVERRUN(""), "reaction=hold", "sum=4 overrun=4:-1");
    expect(A1("mount='motorcycle'"), D1(""), OVERRUN(""), "", "refused=overrun");
    expect(A1("mount='motorcycle'"), D1("status='concealed'"), MOVE("E4 E3", ""), "", "a1@E3");
    expect(BLUE(SQUAD(a1, E4, "mount='motorcycle'")), D1(""), MOVE("E4", "dismount"), "",
           "refused=motorcycles");
    expect(BLUE(SQUAD(a1, E4, "mount='motorcycle'")), D1("status='melee'"), MOVE("E4", "dismount"), "",
           "a1.mount=foot");
    expect(A1("mount='sidecar'"), D_TANK(""), OVERRUN(""), "", "refused=overrun-vehicles");
    expect(A1("mount='sidecar'"), D1(""), OVERRUN("reverse"), "", "refused=overrun-limits");
}

static void bicycles_keep_out(void)
{
    expect(A1("mount='bicycle'"), D1(""), TERRAIN(HEXES("road", "E4 E5")), "", "refused=bicycles");
    expect(A1("mount='bicycle'"), D1(""), TERRAIN(HEXES("road", "E4 E5")) OVERRUN(""), "",
           "refused=bicycles");
    expect(A1("mount='bicycle'"), D1("status='concealed'"), TERRAIN(HEXES("road", "E4 E5")), "",
           "allowed=detection a1@E5");
}

static void only_the_japanese_go_in(void)
{
    expect(A1("status='unarmed'"), D1(""), "", "", "refused=unarmed");
    expect(JAPANESE A1("status='unarmed'"), D1(""), "", "", "allowed=unarmed close-combat=1-4:+0,4-1:+0");
}

static void the_unarmed_stop_nobody(void)
{
    expect(A1(""), D1("status='unarmed'"), MOVE("E4 E3", ""), "", "a1@E3 close-combat=");
    expect(A1(""), JAPANESE D1("status='unarmed'"), MOVE("E4 E3", ""), "", "refused=entry");
    expect(A1(""), D1("status='unarmed'"), MOVE("E4 E3", "capture"), "close-combat=2,3", "d1:captured a1@E3");
    expect(A1(""), D1("status='unarmed'"), MOVE("E4 E3", "capture"), "", "a1:melee a1@E4");
}

static void they_bar_only_a_rout(void)
{
    expect(A1(""), D1("status='disrupted'"), MOVE("E4 E3", ""), "", "allowed=disrupted a1@E3");
    expect(A1("status='broken'"), D1("status='disrupted'"), PHASE("rout"), "", "refused=disrupted");
}

static void boats_pass_through(void)
{
    expect(BLUE(BOAT(a1, E5, "boat") ABOARD(a2, a1, "")), D1(""), WATER("E3 E4 E5") MOVE("E4 E3", ""), "",
           "allowed=boats a2@E3 fire=");
}

#define LANDING(phase) WATER("E5") PHASE(phase) ORDERS("<assault by='a2' on='E4'/>")

static void landing_on_the_enemy(void)
{
    expect(BLUE(BOAT(a1, E5, "boat") ABOARD(a2, a1, "")), D1(""), LANDING("movement"), "",
           "refused=boat-unloading");
    expect(BLUE(BOAT(a1, E5, "boat") ABOARD(a2, a1, "")), D1(""), LANDING("advance"), "", "a2@E4 a1@E5");
    expect(BLUE(BOAT(a1, E5, "boat") ABOARD(a2, a1, "")), D1("status='hidden'"), LANDING("movement"), "",
           "a2@E5 a2.position=water-line");
}

#define AFLOAT RED(BOAT(d1, E4, "boat") ABOARD(d2, d1, ""))

static void the_boat_goes_with_its_passengers(void)
{
    expect(BLUE(SQUAD(a1, E4, "")), AFLOAT, WATER("E4"), "", "close-combat=1-1:-2,1-1:+2 d2:!melee");
    expect(BLUE(SQUAD(a1, E4, "")), AFLOAT, WATER("E4"), "close-combat=2,3", "d1:destroyed");
    expect(BLUE(SQUAD(a1, E4, "")), AFLOAT, WATER("E4") ENTER("capture"), "close-combat=2,3", "d1:captured");
}

static void out_of_reach(void)
{
    expect(BLUE(BOAT(a1, E5, "landing-craft") ABOARD(a2, a1, "")), D1(""),
           WATER("E4 E5") MOVE("E4", "unload"), "", "allowed=landing-craft +unloading");
    expect(A_TANK(""), RED(BOAT(d1, E4, "landing-craft") ABOARD(d2, d1, "")), OVERRUN(""), "",
           "refused=landing-craft");
    expect(A1(""), RED(BOAT(d1, E4, "landing-craft") ABOARD(d2, d1, "")), "", "", "close-combat=");
}

static void swimmers_are_unarmed(void)
{
    expect(BLUE(SQUAD(a1, E4, "position='swimming'")), AFLOAT, WATER("E4"), "",
           "+swimming close-combat=1-4:-2,4-1:+2");
    expect(BLUE(SQUAD(a1, E4, "position='swimming' mount='horse'")), AFLOAT, WATER("E4"), "",
           "close-combat=1-1:-2,1-1:+2");
}

static void no_close_combat_at_sea(void)
{
    expect(BLUE(SQUAD(a1, E4, "position='wading'")), D1("position='wading'"), IN_E4("ocean"), "",
           "close-combat= +wading");
}

static void out_in_time_to_fire(void)
{
    expect(BLUE(UNIT(a1, E4, "kind='glider'") ABOARD(a2, a1, "")), D1(""),
           PHASE("advancing-fire") ORDERS("<fire by='a2' on='E4'/>"), "", "+gliders fire=6:+0");
    /* Unarmoured, immobile, and without a MG. */
    expect(A1(""), RED(UNIT(d1, E4, "kind='glider'")), "", "", "close-combat=5:-5");
}

static void those_below_must_fire(void)
{
    expect(BLUE(SQUAD(a1, E4, "position='parachute'")),
           RED(SQUAD(d1, E4, "") SQUAD(d2, E3, "status='broken'")),
           PHASE("defensive-fire") ORDERS("<fire by='d2' on='E4'/>"), "", "fire=12:+0 a1:cc d1.fired=final");
}

static void they_become_ordinary_units(void)
{
    expect(A1("position='parachute'"), D1(""), "", "", "+parachutes-advance a1@E4");
    expect(A1("position='parachute'"), D1(""), MOVE("E6", ""), "", "refused=parachutes-advance");
}

const RuleCase passenger_cases[] = {
    CASE("unloading", getting_off_among_the_enemy),
    CASE("broken-passengers", beneath_or_aboard),
    CASE("bailing-out", pinned_riders_jump),
    CASE("cavalry", walking_horses_keep_out),
    CASE("charge", the_charge_strikes_at_triple),
    CASE("cavalry-fpf", facing_a_charge),
    CASE("motorcycles", riding_in_and_over),
    CASE("bicycles", bicycles_keep_out),
    CASE("unarmed", only_the_japanese_go_in),
    CASE("unarmed-location", the_unarmed_stop_nobody),
    CASE("disrupted", they_bar_only_a_rout),
    CASE("boats", boats_pass_through),
    CASE("boat-unloading", landing_on_the_enemy),
    CASE("boat-combat", the_boat_goes_with_its_passengers),
    CASE("landing-craft", out_of_reach),
    CASE("swimming", swimmers_are_unarmed),
    CASE("wading", no_close_combat_at_sea),
    CASE("gliders", out_in_time_to_fire),
    CASE("parachutes", those_below_must_fire),
    CASE("parachutes-advance", they_become_ordinary_units),
    {NULL},
};
