/* Sections 2 and 3 of the guide: Infantry that enters an enemy's Location. */
#include "tests/rules/asl/cases.h"

#define HIDING "status='concealed'"
#define PINNED_IN_BYPASS ORDERS("<move by='A' path='E4 E3' traits='bypass'/><fire by='d2' on='E4'/>")
#define LONE RED(LEADER(d1, E4, ""))
#define LURKING D1("status='hidden' traits='stealthy'")

static void who_may_move_and_when(void)
{
    expect(A1(""), D1(""), PHASE("prep-fire"), "", "refused=phase a1@E5 outcome=no-assault");
    expect(A1("status='pinned'"), D1(""), "", "", "refused=phase");
    expect(A1(""), D1(""), ORDERS("<move by='A' path='E6'/><move by='D' path='E3'/>"), "", "d1@E4");
    expect(A1("status='ti'"), D1(""), "", "", "refused=phase");
    expect(A1("fired='prep'"), D1(""), MOVE("E6", ""), "", "refused=phase");
    expect(A1("fired='prep'"), D1(""), "", "", "allowed=advance");
    expect(A1(""), D1(""), PHASE("advance") FIRE(""), "", "refused=phase fire=");
}

#define INTO_WOODS_THEN(path)                                                                                \
    TERRAIN(HEXES("woods", "E6")) ORDERS("<move by='A' path='E6'/><move by='a2' path='" path "'/>")

static void movement_is_paid_for(void)
{
    expect(A1(""), D1(""), TERRAIN(HEXES("woods", "E6 E7 E8")) MOVE("E6 E7", ""), "", "cost=4 a1@E7");
    expect(A1(""), D1(""), TERRAIN(HEXES("woods", "E6 E7 E8")) MOVE("E6 E7 E8", ""), "",
           "refused=cost a1@E5");
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E5, "")), D1(""),
           TERRAIN(HEXES("woods", "E6 E7 E8")) MOVE("E6 E7 E8", ""), "", "cost=6 a1@E8");
    expect(A1("traits='inexperienced'"), D1(""), MOVE("E6 E7 E8 E9", ""), "", "refused=cost");
    /* Each pays for its own way: of 4 MF, the squad spends 2 in the woods, whatever a tank pays there. */
    expect(BLUE(TANK(a1, E5, "") SQUAD(a2, E5, "")), D1(""), INTO_WOODS_THEN("E7 E8"), "", "then-refused=");
    expect(BLUE(TANK(a1, E5, "") SQUAD(a2, E5, "")), D1(""), INTO_WOODS_THEN("E7 E8 E9"), "",
           "then-refused=cost");
    expect(A_TANK(""), D1(""), MOVE("E6", ""), "", "cost=2");
    expect(A_TANK(""), D1(""), MOVE("E6", "reverse"), "", "cost=5");
    expect(A_TANK(""), D1(""), MOVE("E6", "stop"), "", "cost=3");
    expect(BLUE(TRUCK(a1, E5, "") ABOARD(a2, a1, "")), D1(""), MOVE("E5", "unload"), "", "cost=7");
    expect(A_TANK(""), RED(SQUAD(d1, E4, "") TRUCK(d2, E6, "status='destroyed'")), MOVE("E6", ""), "",
           "cost=3");
    expect(A1(""), D1(""), ORDERS("<move by='A' path='E6 E7 E8 E9'/><move by='A' path='E10'/>"), "", "a1@E9");
    expect(A1(""), D1(""), TERRAIN(HEXES("stone-rubble", "E6") HEXES("hill", "E6")) MOVE("E6", ""), "",
           "a1@E6 a1:pinned a1:cx");
}

static void a_known_enemy_bars_the_way(void)
{
    expect(A1(""), D1(""), MOVING, "", "refused=entry a1@E5");
    expect(A1(""), D1("status='broken'"), MOVING, "", "refused=entry");
    expect(A1(""), D1(""), MOVING ENTER("allowed"), "", "a1@E4");
    expect(BLUE(SQUAD(a1, E5, HIDING)), RED(SQUAD(d1, E4 @1, "")),
           TERRAIN("<hexes type='stone-building' at='E4' floors='1'/>") MOVE("E4", ""), "", "a1@E4 fire=");
}

static void infantry_bypasses_only_the_concealed(void)
{
    expect(A1(""), D1(""), IN_E4("woods") MOVE("E4 E3", "bypass"), "", "refused=entry-bypass");
    expect(A1(""), D1(HIDING), IN_E4("woods") MOVE("E4 E3", "bypass"), "", "a1@E3 d1:concealed");
    expect(A1(""), D1(HIDING), IN_E4("woods") MOVE("E4", "bypass"), "", "a1@E5");
    expect(A1(""), RED(SQUAD(d1, E4, HIDING) SQUAD(d2, D4, "")), IN_E4("woods") PINNED_IN_BYPASS,
           "morale=3,4 fire=4,6", "a1@E4 d1:!concealed a1.bypass=none");
    expect(A1(""), RED(SQUAD(d1, E4, HIDING) SQUAD(d2, D4, "")),
           TERRAIN(HEXES("stone-building", "E4") HEXES("fortified", "E4")) PINNED_IN_BYPASS,
           "morale=3,4 fire=4,6", "a1@E5");
    /* 4 tripled, with no TEM from the woods, at a unit moving in the open. */
    expect(A1(""), D1(HIDING),
           IN_E4("woods") ORDERS("<move by='A' path='E4 E3' traits='bypass'/><fire by='D' on='E4'/>"), "",
           "fire=12:-2");
}

static void a_real_unit_forces_it_back(void)
{
    expect(A1(HIDING), D1(HIDING), MOVING, "",
           "allowed=detection a1@E5 a1:!concealed d1:!concealed outcome=repulsed close-combat=");
    expect(A1(""), D1("status='hidden'"), MOVING, "", "a1@E5 d1:!hidden d1:!concealed");
    expect(A1(HIDING), RED(DUMMY(d1, E4)), MOVE("E4 E3", ""), "", "a1@E3 d1:destroyed a1:concealed");
    expect(BLUE(DUMMY(a1, E5)), D1(HIDING), MOVE("E4", ""), "", "a1:destroyed d1:concealed");
    expect(A1(""), RED(SQUAD(d1, E4, "status='concealed unarmed'") SQUAD(d2, E4, HIDING)), MOVE("E4 E3", ""),
           "", "a1@E5 d2:!concealed");
    expect(A1(""), D1(HIDING), ORDERS("<move by='A' path='E4'/><fire by='A' on='E4'/>"), "", "fire=4:+0");
}

static void random_selection_shows_one(void)
{
    expect(A1(""), RED(SQUAD(d1, E4, HIDING) SQUAD(d2, E4, "status='hidden'")), MOVING, "selection=2,5",
           "d1:concealed d2:!concealed");
    expect(A1(""), RED(SQUAD(d1, E4, HIDING) SQUAD(d2, E4, HIDING)), MOVING, "selection=3,3",
           "d1:!concealed d2:!concealed");
    expect(A1(""), RED(LEADER(d1, E4, HIDING) SQUAD(d2, E4, HIDING)), MOVING, "",
           "asks=overrun task=7:+0 d2:!concealed a1@E5");
    expect(A1(""), RED(LEADER(d1, E4, HIDING)), MOVING, "", "a1@E4");
}

static void the_way_back_may_be_dangerous(void)
{
    expect(A1(""), D1(HIDING), TERRAIN("<hexes type='residual-fire' at='E5' firepower='4'/>") MOVING, "",
           "fire=4:-2");
    expect(A1(""), D1(HIDING),
           TERRAIN(HEXES("woods", "E5") "<hexes type='minefield' at='E5' firepower='6'/>") MOVING, "",
           "fire=6:+0");
}

static void nobody_is_forced_back_in_the_dark(void)
{
    expect(A1(HIDING), D1(HIDING), OPTION("night", "nvr-0") MOVE("E4 E3", ""), "",
           "a1@E4 a1:cc a1:!concealed d1:!concealed fire=12:-2");
    expect(A1(""), D1(HIDING), OPTION("night", "nvr-0") MOVE("E4 E3", ""), "night-fire=no", "a1@E3 fire=");
    expect(A1(""), D1(HIDING), OPTION("night", "yes") MOVE("E4 E3", ""), "", "a1@E5");
    expect(BLUE(LEADER(a1, E5, "")), D1(HIDING), OPTION("night", "nvr-0") MOVE("E4", ""), "", "fire=12:-2");
}

static void stealthy_defenders_may_lie_low(void)
{
    expect(A1(""), LURKING, IN_E4("jungle") MOVE("E4 E3", ""), "jungle=hide", "a1@E3 d1:hidden fire=");
    expect(A1(""), LURKING, IN_E4("jungle") MOVE("E4", ""), "jungle=fire", "a1@E4 fire=12:+1");
    expect(A1(""), LURKING, IN_E4("jungle") MOVE("E4", ""), "", "asks=jungle a1@E5");
    expect(A1(""), LURKING, IN_E4("woods") MOVE("E4", ""), "", "asks= a1@E5");
    expect(A1(""), D1("status='hidden'"), IN_E4("jungle") MOVE("E4", ""), "", "asks=");
    expect(BLUE(LEADER(a1, E5, "")), LURKING, IN_E4("jungle") MOVE("E4", ""), "jungle=fire", "fire=12:+1");
    expect(A_TANK(""), LURKING, IN_E4("kunai") MOVE("E4", ""), "jungle=hide", "paatc= d1:hidden");
}

static void a_hidden_hunter_stops_nobody(void)
{
    expect(A1(""), RED(HERO(d1, E4, "traits='tank-hunter' status='hidden'")), MOVE("E4 E3", ""), "",
           "d1:destroyed a1@E3");
    expect(A1("status='berserk'"), RED(HERO(d1, E4, "traits='tank-hunter' status='hidden'")), "", "",
           "d1:destroyed close-combat=");
}

static void a_mmc_may_overrun_one_smc(void)
{
    expect(A1(""), LONE, IN_E4("woods") MOVING, "", "allowed=infantry-overrun cost=4 task=7:+1 a1@E4");
    expect(A1(""), LONE, TERRAIN(HEXSIDE("wall", "E4 E5") HEXES("dispersed-smoke", "E4")) MOVING, "",
           "task=7:+4");
    expect(A1(""), LONE, MOVING, "task=4,4", "a1@E5");
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E5, "") LEADER(a3, E5, "")), LONE, MOVING, "task=4,5",
           "task=8:+0 a1@E5 a2@E5");
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E5, "")), LONE, MOVING, "task=4,5,1,2", "a1@E5 a2@E4");
    expect(BLUE(LEADER(a1, E5, "")), LONE, MOVING, "", "refused=entry");
    expect(A1(""), RED(LEADER(d1, E4, "") LEADER(d2, E4, "")), MOVING, "", "refused=entry");
    expect(A1(""), LONE, IN_E4("grain") MOVING, "", "task=7:+1");
    expect(A1(""), RED(LEADER(d1, E4, "position='entrenched'")), MOVING, "", "task=7:+2");
}

static void he_fights_or_gives_ground(void)
{
    expect(A1(""), RED(HERO(d1, E4, "")), MOVE("E4", ""), "", "fire=2:-3 close-combat=4-1:+0,1-4:-1");
    expect(A1(""), LONE, MOVE("E4", ""), "give-ground=yes push=D3", "d1@D3 close-combat=");
    expect(A1(""), RED(LEADER(d1, E4, "status='pinned'")), MOVE("E4", ""), "", "asks=");
}

static void winners_go_on(void)
{
    expect(A1(""), LONE, MOVE("E4 E3", ""), "close-combat=3,4", "d1:destroyed a1@E3");
    expect(A1(""), LONE, MOVE("E4 E3", ""), "", "a1@E4 a1:melee d1:melee");
}

static void berserk_units_charge_in(void)
{
    expect(A1("status='berserk'"), D1(""), "", "", "allowed=berserk a1@E4 fire=12:-2 morale=10:+0");
    expect(A1("status='berserk'"), D1(""), "", "morale=5,6", "a1:reduced a1:!broken");
    expect(A1("status='berserk'"), D1(HIDING), "", "", "a1@E4 d1:!concealed");
    expect(A1("status='berserk'"), D1(""), MOVE("E4 E3", ""), "", "refused=wave");
    expect(A1("status='berserk'"), D1(HIDING), MOVE("E4 E3", ""), "", "a1@E4 a1:cc");
    expect(A1("status='berserk'"), D1(""), PHASE("advance"), "", "refused=berserk");
}

static void no_check_and_no_escape(void)
{
    expect(A1("status='berserk'"), LONE, MOVE("E4", ""), "", "cost=1 task= asks= close-combat=4-1:+0,1-4:+0");
}

static void a_wave_enters(void)
{
    expect(A1(""), D1(""), ENTER("wave"), "morale=4,4", "allowed=wave a1@E4 morale=8:+0 a1:!pinned");
    expect(BLUE(SQUAD(a1, E12, "")), D1(""), MOVE("E11 E10 E9 E8 E7 E6 E5 E4", "wave"), "", "cost=8 a1@E4");
    expect(A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E3, "")),
           ORDERS("<move by='A' path='E4' traits='wave'/><assault by='A' on='E3'/>"), "", "a1@E4");
}

#define UPSTAIRS TERRAIN("<hexes type='stone-building' at='E5' floors='1'/>") ENTER("wave")

static void only_banzai_starts_in_an_enemy_hex(void)
{
    expect(A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E5 @1, "")), UPSTAIRS, "", "refused=banzai-start");
    expect(JAPANESE A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E5 @1, "")), UPSTAIRS, "", "allowed=wave");
    expect(JAPANESE A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E5, "")), UPSTAIRS, "", "refused=banzai-start");
}

static void a_wave_must_go_beneath(void)
{
    expect(A1(""), D1("position='entrenched'"), ENTER("wave"), "", "+wave-entrenchments");
    expect(A1(""), D1(""), ENTER("wave"), "", "-wave-entrenchments");
}

static void others_need_not_follow(void)
{
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, D4, "")), D1(""), ENTER("wave"), "", "+wave-ignorable a2@E4");
    expect(A1(""), D1(""), ENTER("wave"), "", "-wave-ignorable");
}

static void a_wave_passes_the_disrupted(void)
{
    expect(A1(""), D1("status='disrupted'"), MOVE("E4 E3", "wave"), "", "+wave-harmless a1@E3");
}

#define DARING SQUAD(a1, E5, "traits='dare-death' status='berserk'")

static void smc_go_along(void)
{
    expect("nationality='chinese'>" BLUE(DARING LEADER(a2, E5, "") HERO(a3, E5, "")), D1(""), MOVE("E4", ""),
           "", "a2@E4 a2:berserk a3@E4 a3:!berserk");
    expect("nationality='chinese'>" BLUE(DARING HERO(a3, E5, "")), D1(""),
           ORDERS("<move by='A' path='D4'/><assault by='a3' on='E4'/>"), "", "a3@D4 +dare-death");
    expect(BLUE(DARING LEADER(a2, E5, "")), D1(""), MOVE("E4", ""), "", "a2@E5");
}

static void routing_into_the_enemy(void)
{
    expect(A1("status='broken'"), D1(""), PHASE("rout"), "", "refused=rout");
    expect(A1("status='broken'"), D1("status='hidden'"), PHASE("rout"), "", "a1:destroyed d1:!concealed");
    expect(A1("status='disrupted'"), D1(HIDING), PHASE("rout"), "", "a1:captured");
    expect(A1("status='broken encircled'"), D1(HIDING), PHASE("rout"), "", "a1:captured");
    expect(A1(""), D1(HIDING), PHASE("rout"), "", "refused=rout");
    expect(A1("status='broken'"), D1("status='disrupted concealed'"), PHASE("rout"), "", "a1:destroyed");
    expect(JAPANESE A1("status='disrupted'"), D1(HIDING), PHASE("rout"), "", "a1:destroyed");
}

static void an_advance_draws_no_fire(void)
{
    expect(A1(""), D1(""), "", "", "allowed=advance a1@E4 fire=");
    expect(BLUE(SQUAD(a1, E6, "")), D1(""), PHASE("advance") ORDERS("<assault by='A' on='E4' path='E5'/>"),
           "", "refused=advance");
}

#define FORT(more) TERRAIN(HEXES("stone-building", "E4") "<hexes type='fortified' at='E4' " more "/>")

static void a_squad_keeps_them_out(void)
{
    expect(A1(""), D1(""), FORT(""), "", "refused=fortified");
    expect(A1("status='berserk'"), RED(HALF(d1, E4, "") HALF(d2, E4, "")), FORT(""), "", "refused=fortified");
    expect(A1(""), D1("status='pinned'"), FORT(""), "", "a1@E4");
    expect(A1(""), D1(""), FORT("breached='yes'"), "", "a1@E4");
    expect(A1(""), RED(GUN(d1, E4, "") CREW(d2, E4, "") HALF(d3, E4, "")), FORT(""), "", "a1@E4");
    expect(A1(HIDING), D1(HIDING), FORT(""), "", "a1@E5 a1:!concealed d1:!concealed outcome=repulsed");
}

static void only_a_charge_moves_in_with_a_vehicle(void)
{
    expect(A1(""), D_TANK(""), MOVING, "", "refused=entry-vehicle");
    expect(A1("status='berserk'"), D_TANK(""), "", "", "a1@E4 paatc=");
    expect(A1(""), D_TANK(""), ENTER("wave"), "", "a1@E4");
}

static void infantry_darts_out_and_back(void)
{
    /* The rules page's example: a squad and an 8-1 have 6 against a moving tank, at a net 0. */
    expect(A_TANK(""), RED(SQUAD(d1, D3, "") LEADER(d2, D3, "")), STREET MOVE("E4", ""), "close-combat=2,4",
           "paatc=7:-1 close-combat=6:+0 a1:immobile d1@D3 d2@D3");
    expect(A_TANK(""), RED(SQUAD(d1, D3, "") LEADER(d2, D3, "")), STREET MOVE("E4", ""), "close-combat=2,3",
           "a1:destroyed a1:!burning");
    expect(A_TANK(""), RED(SQUAD(d1, D3, "") LEADER(d2, D3, "")), STREET MOVE("E4", ""), "close-combat=2,1",
           "a1:burning");
    expect(A_TANK(""), RED(SQUAD(d1, D3, "")), STREET MOVE("E4", ""), "close-combat=6,6", "d1:reduced");
    expect(A_TANK(""), RED(SQUAD(d1, D3, "fired='first'")), STREET MOVE("E4", ""), "", "close-combat=");
    expect(A_TANK(""), RED(SQUAD(d1, D3, "")),
           TERRAIN(HEXES("road", "E3 E4 E5") HEXES("stone-building", "D3")) MOVE("E4", ""), "",
           "close-combat=");
}

static void a_mmc_must_dare(void)
{
    expect(A1(""), D_TANK(""), "", "paatc=3,4", "paatc=7:+0 a1@E4");
    expect(A1(""), D_TANK(""), "", "paatc=4,4", "a1@E5 a1:pinned outcome=no-assault");
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E5, "")), D_TANK(""), "", "paatc=5,6", "asks=alone a2@E5");
    expect(A1("traits='inexperienced'"), D_TANK(""), "", "", "paatc=7:+1");
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E5, "")), D_TANK(""), ORDERS("<assault by='a1' on='E4'/>"), "",
           "paatc=7:-1 a2@E5");
    expect(BLUE(LEADER(a1, E5, "") SQUAD(a2, E5, "status='fanatic'")), D_TANK(""), "", "", "paatc=");
    expect(JAPANESE A1(""), D_TANK(""), "", "", "paatc=");
    expect(BLUE(SQUAD(a1, E4, "")), D_TANK(""), "", "", "paatc= +paatc");
    expect(A1(""), D_TANK("status='abandoned'"), "", "", "paatc=");
    expect(A1(""), D_TANK("status='concealed'"), "", "", "paatc=");
    expect(A1(""), RED(TRUCK(d1, E4, "")), "", "", "paatc=");
}

const RuleCase entry_cases[] = {
    CASE("phase", who_may_move_and_when),
    CASE("cost", movement_is_paid_for),
    CASE("entry", a_known_enemy_bars_the_way),
    CASE("entry-bypass", infantry_bypasses_only_the_concealed),
    CASE("detection", a_real_unit_forces_it_back),
    CASE("multiple-concealed", random_selection_shows_one),
    CASE("hazards", the_way_back_may_be_dangerous),
    CASE("night", nobody_is_forced_back_in_the_dark),
    CASE("jungle", stealthy_defenders_may_lie_low),
    CASE("tank-hunter", a_hidden_hunter_stops_nobody),
    CASE("infantry-overrun", a_mmc_may_overrun_one_smc),
    CASE("lone-smc", he_fights_or_gives_ground),
    CASE("lone-combat", winners_go_on),
    CASE("berserk", berserk_units_charge_in),
    CASE("berserk-overrun", no_check_and_no_escape),
    CASE("wave", a_wave_enters),
    CASE("banzai-start", only_banzai_starts_in_an_enemy_hex),
    CASE("wave-entrenchments", a_wave_must_go_beneath),
    CASE("wave-ignorable", others_need_not_follow),
    CASE("wave-harmless", a_wave_passes_the_disrupted),
    CASE("dare-death", smc_go_along),
    CASE("rout", routing_into_the_enemy),
    CASE("advance", an_advance_draws_no_fire),
    CASE("fortified", a_squad_keeps_them_out),
    CASE("entry-vehicle", only_a_charge_moves_in_with_a_vehicle),
    CASE("street-reaction", infantry_darts_out_and_back),
    CASE("paatc", a_mmc_must_dare),
    {NULL},
};
